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
