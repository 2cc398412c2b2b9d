## The checks of this computer

doctor-open = Check this computer
doctor-title = Computer check
doctor-again = Check again
doctor-checking = Checking…
doctor-note = Copy gives these results for a bug report, with no key, address or user name.
doctor-system = System
doctor-graphics = Graphics
doctor-sound = Sound
doctor-profile = Profile
doctor-network = Local network
doctor-software-graphics = { $words }. The processor draws, so if the game is slow, install the graphics card’s driver.
doctor-no-driver = No suitable graphics driver was found. Install or update the graphics card’s driver.
doctor-sound-works = The default device opens, at { $rate } Hz.
doctor-no-sound = The default device does not open. Connect one, or choose another in the system’s settings.
doctor-profile-works = { $path } is undamaged and writable.
doctor-no-profile = { $path } will be made at the next start.
doctor-network-works = This computer reaches itself on UDP port { $port }. If a friend cannot, allow Sealbound in the firewall.
doctor-other-port = UDP port { $usual } is in use, so a host takes another. { doctor-network-works }
doctor-no-network = This computer is on no network. Connect it by Wi-Fi or cable.
doctor-no-socket = No UDP socket can be opened ({ $words }). Allow Sealbound in the firewall or the security software.
doctor-blocked = This computer cannot reach itself on UDP port { $port }. Allow Sealbound in the firewall.

## The steps of internet play

doctor-internet = Check the internet
doctor-internet-note = “Check the internet” asks your router for a port, and contacts public STUN servers and a relay, which see your network address. The other checks stay on this computer.
doctor-router = Router
doctor-stun = Public address (STUN)
doctor-relay = Relay
doctor-port-mapped = Your router forwards a port on request.
doctor-no-router-needed = This computer has a public address, so no router has to forward a port.
doctor-second-router = Your router sits behind a second one, so its ports are not public. Most matches work without one. If both routers are yours, put one in bridge mode.
doctor-mapping-refused = Your router refused to forward a port. { doctor-mapping-advice }
doctor-no-mapping = No router offered a port through UPnP, NAT-PMP or PCP. { doctor-mapping-advice }
doctor-mapping-advice = Most matches work without one. For more direct ones, turn UPnP on in the router, or forward UDP port { $port } to this computer.
doctor-address-seen = STUN gave this computer’s public address.
doctor-port-varies = Your public port changes with each peer. Unless either player has a forwarded port or both have IPv6, a match needs the relay.
doctor-stun-silent = No STUN server answered, so a match may need the relay. Check that the firewall lets UDP out.
doctor-relay-answers = A relay answers in { $ms } ms.
doctor-no-relay = Not checked, as the settings name no usable relay. A guest may need a reply code.
doctor-relay-unknown = The relay’s name was not found. Check the internet connection, and the relay’s URL if you have set one.
doctor-relay-silent = The relay does not answer. Check the internet connection, and that the firewall lets Sealbound out.
doctor-relay-tls = The relay’s certificate is not valid. Check this computer’s date, and sign in to the network if it has a login page.
doctor-relay-refused = The relay refused the connection. Check its URL if you have set one, and sign in to the network if it has a login page.
