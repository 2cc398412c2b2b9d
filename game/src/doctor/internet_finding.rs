//! What a step of internet play can come to, and how the report words it.

use std::fmt;
use std::time::Duration;

use sealbound_net::link::{DEFAULT_PORT, RelayError};

/// None holds an address or a server's name, which the report must not show.
#[derive(Clone, Copy, Debug)]
pub(crate) enum InternetFinding {
    PortMapped,
    /// STUN saw the computer's own IPv4 address.
    NoRouterNeeded,
    SecondRouter,
    MappingRefused,
    NoMapping,

    AddressSeen,
    NoStunNamed,
    PortVaries,
    StunSilent,

    /// With the time that a ping took.
    RelayAnswers(Duration),
    NoRelayNamed,
    RelayFails(RelayError),
}

impl InternetFinding {
    pub(super) fn is_ok(self) -> bool {
        matches!(
            self,
            Self::PortMapped
                | Self::NoRouterNeeded
                | Self::AddressSeen
                | Self::NoStunNamed
                | Self::RelayAnswers(_)
                | Self::NoRelayNamed
        )
    }
}

impl fmt::Display for InternetFinding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mapping_advice = format_args!(
            "most matches work without one; for more direct ones, turn UPnP on in the router, or \
             forward UDP port {DEFAULT_PORT} to this computer"
        );
        match self {
            Self::PortMapped => f.write_str("the router forwards a port on request"),
            Self::NoRouterNeeded => f.write_str(
                "this computer has a public address, so no router has to forward a port",
            ),
            Self::SecondRouter => f.write_str(
                "the router sits behind a second one, so its ports are not public; most matches \
                 work without one; if both routers are yours, put one in bridge mode",
            ),
            Self::MappingRefused => {
                write!(f, "the router refused to forward a port; {mapping_advice}")
            }
            Self::NoMapping => {
                write!(f, "no router offered a port through UPnP, NAT-PMP or PCP; {mapping_advice}")
            }
            Self::AddressSeen => f.write_str("STUN gave this computer's public address"),
            Self::NoStunNamed => f.write_str("not checked, as no server was named with --stun"),
            Self::PortVaries => f.write_str(
                "the public port changes with each peer; unless either player has a forwarded port \
                 or both have IPv6, a match needs the relay",
            ),
            Self::StunSilent => f.write_str(
                "no STUN server answered, so a match may need the relay; check that the firewall \
                 lets UDP out, or name another server with --stun",
            ),
            Self::RelayAnswers(round_trip) => {
                write!(f, "a relay answers in {} ms", round_trip.as_millis())
            }
            Self::NoRelayNamed => {
                f.write_str("not checked, as no relay is set; a guest may need a reply code")
            }
            Self::RelayFails(error) => {
                let advice = match error {
                    RelayError::UnknownName => "check the internet connection and the relay's URL",
                    RelayError::Tls | RelayError::Refused => {
                        "check the relay's URL and this computer's date, and sign in to the \
                         network if it has a login page"
                    }
                    _ => "check the internet connection, and that the firewall lets the game out",
                };
                write!(
                    f,
                    "the relay cannot be used, as {error}; {advice}, or name another with --relay"
                )
            }
        }
    }
}
