//! Checks whether this computer can run the game, for a report that is safe to publish.
//!
//! No check changes the profile, and only [`internet_checks`] sends anything to another computer.

mod finding;
#[cfg(feature = "window")]
mod graphics;
mod internet;
mod internet_finding;
mod network;
mod private_paths;
mod profile;
#[cfg(feature = "window")]
mod sound;
mod system;

use std::path::Path;
use std::{env, fmt};

use crate::profile::Profile;
use crate::session::InternetPlay;
pub(crate) use finding::Finding;
pub(crate) use internet_finding::InternetFinding;
use private_paths::PrivatePaths;

/// What a check is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    System,
    Graphics,
    Sound,
    Profile,
    Network,
    Router,
    Stun,
    Relay,
}

impl Subject {
    pub(crate) const LOCAL: [Self; 5] =
        [Self::System, Self::Graphics, Self::Sound, Self::Profile, Self::Network];
    pub(crate) const INTERNET: [Self; 3] = [Self::Router, Self::Stun, Self::Relay];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Graphics => "graphics",
            Self::Sound => "sound",
            Self::Profile => "profile",
            Self::Network => "network",
            Self::Router => "router",
            Self::Stun => "stun",
            Self::Relay => "relay",
        }
    }
}

/// Where the checks are run from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caller {
    /// The main thread of a process that has no window.
    Terminal,
    /// Any thread of a process whose window is open, which shows that the display works.
    Window,
}

/// One finished check. It prints as its line of the report.
#[derive(Debug)]
pub(crate) struct Check {
    pub(crate) subject: Subject,
    pub(crate) finding: Finding,
    private_paths: PrivatePaths,
}

impl Check {
    /// The finding in English, with no path that names the user.
    pub(crate) fn message(&self) -> String {
        self.private_paths.hide(&self.finding.to_string())
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.finding.is_ok() { "ok" } else { "FAILED" };
        write!(f, "{verdict:<7}{:<10}{}", self.subject.name(), self.message())
    }
}

/// Runs each of the [local](Subject::LOCAL) checks as the iterator reaches it. One can take
/// several seconds.
pub(crate) fn checks(
    data_dir: Option<&Path>,
    caller: Caller,
) -> impl Iterator<Item = Check> + use<> {
    // A relative path may be any short word, which could not be told from the rest of a message.
    let data_dir = data_dir.map(|dir| std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned()));
    let profile = Profile::locate(data_dir.as_deref());
    let private_paths =
        PrivatePaths::new(env::home_dir().as_deref(), profile.as_ref().ok().map(Profile::dir));
    Subject::LOCAL.into_iter().filter_map(move |subject| {
        let finding = match (subject, caller) {
            (Subject::System, _) => system::check(),
            #[cfg(feature = "window")]
            (Subject::Graphics, caller) => graphics::check(caller),
            #[cfg(feature = "window")]
            (Subject::Sound, _) => sound::check(),
            #[cfg(not(feature = "window"))]
            (Subject::Graphics | Subject::Sound, _) => Finding::NotInThisBuild,
            (Subject::Profile, _) => profile::check(profile.clone()),
            (Subject::Network, _) => network::check(),
            (Subject::Router | Subject::Stun | Subject::Relay, _) => return None,
        };
        Some(Check { subject, finding, private_paths: private_paths.clone() })
    })
}

/// Contacts the router and `servers`, which takes several seconds.
pub(crate) fn internet_checks(servers: &InternetPlay) -> impl Iterator<Item = Check> + use<> {
    let findings = Subject::INTERNET.into_iter().zip(internet::check(servers));
    findings.map(|(subject, finding)| Check {
        subject,
        finding,
        private_paths: PrivatePaths::new(None, None),
    })
}
