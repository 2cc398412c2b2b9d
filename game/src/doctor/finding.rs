//! What a check can find, and how the report words it.

use std::fmt;
use std::path::PathBuf;

use sealbound_net::link::DEFAULT_PORT;

use super::InternetFinding;
use crate::profile::ProfileError;
use crate::settings::SettingsError;

/// Each text in a variant is a library's or the system's own.
#[derive(Debug)]
pub(crate) enum Finding {
    System(String),
    #[cfg(not(feature = "window"))]
    NotInThisBuild,

    Graphics(String),
    SoftwareGraphics(String),
    NoDisplay,
    DisplayFailed(String),
    NoDriver,

    Sound {
        rate: u32,
        channels: u16,
    },
    NoSound(String),

    Profile(PathBuf),
    NoProfileYet(PathBuf),
    BadProfile(ProfileError),
    BadSettings(SettingsError),

    /// A connection to this computer's own address worked on this port.
    Network(u16),
    NoNetwork,
    NoSocket(String),
    Blocked(u16),

    Internet(InternetFinding),
}

impl Finding {
    pub(crate) fn is_ok(&self) -> bool {
        if let Self::Internet(finding) = self {
            return finding.is_ok();
        }
        !matches!(
            self,
            Self::NoDisplay
                | Self::DisplayFailed(_)
                | Self::NoDriver
                | Self::NoSound(_)
                | Self::BadProfile(_)
                | Self::BadSettings(_)
                | Self::NoNetwork
                | Self::NoSocket(_)
                | Self::Blocked(_)
        )
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::System(text) | Self::Graphics(text) => f.write_str(text),
            #[cfg(not(feature = "window"))]
            Self::NotInThisBuild => f.write_str(
                "this build has no window and no sound; it plays with --headless, and needs neither",
            ),
            Self::SoftwareGraphics(adapter) => write!(
                f,
                "{adapter}; the processor draws, so if the game is slow, install the graphics \
                 card's driver"
            ),
            Self::NoDisplay => f.write_str(
                "there is no display; start the game from a desktop, or play with --headless",
            ),
            Self::DisplayFailed(cause) => {
                write!(f, "no window can be opened ({cause}); install any library that this names")
            }
            Self::NoDriver => f.write_str(
                "no graphics driver can run the game; install or update the graphics card's \
                 driver (on Debian, mesa-vulkan-drivers)",
            ),
            Self::Sound { rate, channels } => {
                write!(f, "the default device opens at {rate} Hz, with {channels} channel(s)")
            }
            Self::NoSound(cause) => write!(
                f,
                "the default device does not open ({cause}); connect one, or choose another in \
                 the system's settings; the game also runs without sound"
            ),
            Self::Profile(dir) => write!(f, "{} is undamaged and writable", dir.display()),
            Self::NoProfileYet(dir) => {
                write!(f, "{} will be made at the first start", dir.display())
            }
            Self::BadProfile(error) => error.fmt(f),
            Self::BadSettings(error) => write!(f, "{error}; mend the file, or move it away"),
            Self::Network(port) => {
                if *port != DEFAULT_PORT {
                    write!(f, "UDP port {DEFAULT_PORT} is in use, so a host takes another; ")?;
                }
                write!(
                    f,
                    "this computer reaches itself on UDP port {port}; if a friend cannot, allow \
                     Sealbound in the firewall"
                )
            }
            Self::NoNetwork => {
                f.write_str("this computer is on no network; connect it by Wi-Fi or cable")
            }
            Self::NoSocket(cause) => write!(
                f,
                "no UDP socket can be opened ({cause}); allow Sealbound in the firewall or the \
                 security software"
            ),
            Self::Blocked(port) => write!(
                f,
                "this computer cannot reach itself on UDP port {port}; allow Sealbound in the \
                 firewall"
            ),
            Self::Internet(finding) => finding.fmt(f),
        }
    }
}
