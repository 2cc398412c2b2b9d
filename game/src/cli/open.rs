//! `sealbound open`, which the desktop runs for an invite link or a record file.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use sealbound_net::link::{CodeError, InviteCode};
use url::Url;

use super::{CliResult, Options, graphics};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// A sealbound:// link, or a record's path or file:// URL
    #[arg(value_name = "LINK-or-FILE")]
    target: OsString,
}

#[derive(Debug, PartialEq, Eq)]
enum Target {
    /// Any web page can send a link, so it is never read as an address or a path.
    Link(Result<InviteCode, CodeError>),
    Record(PathBuf),
}

impl Target {
    fn of(argument: &OsStr) -> Self {
        let text = argument.to_string_lossy();
        let scheme = text.split_once(':').map(|(scheme, _)| scheme.to_ascii_lowercase());
        let local_path = || Url::parse(&text).ok()?.to_file_path().ok();
        match scheme.as_deref() {
            Some(InviteCode::LINK_SCHEME) => Self::Link(text.parse()),
            Some("file") => Self::Record(local_path().unwrap_or_else(|| argument.into())),
            _ => Self::Record(argument.into()),
        }
    }
}

/// The window says what is wrong with the target, as there is no terminal.
pub(super) fn run(arguments: &Arguments, options: &Options) -> CliResult {
    match Target::of(&arguments.target) {
        Target::Link(invite) => graphics::open_link(options, invite),
        Target::Record(path) => graphics::open_record_file(options, path),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INVITE: &str = "seal-ah3qulagwtykaw73dcq3qgqite4acaicamcakagaaabacwhf2a";

    fn target(argument: &str) -> Target {
        Target::of(argument.as_ref())
    }

    #[test]
    fn a_link_survives_what_browsers_do_to_it() {
        let invite: InviteCode = INVITE.parse().unwrap();
        let link = invite.link();
        assert_eq!(link, format!("sealbound://join/{INVITE}"));
        for sent in [format!("{link}/"), link.to_uppercase(), format!("sealbound://{INVITE}/")] {
            assert_eq!(target(&sent), Target::Link(Ok(invite.clone())), "{sent}");
        }
    }

    #[test]
    fn a_link_names_no_address_and_no_file() {
        for link in ["sealbound://den.example:7777", "sealbound:../a.record", "sealbound:"] {
            assert_eq!(target(link), Target::Link(Err(CodeError::Mistyped)), "{link}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_record_is_a_path_or_a_file_url() {
        for (argument, path) in [
            ("file:///games/last%20night%E5%A5%BD.record", "/games/last night好.record"),
            ("FILE://localhost/a.record", "/a.record"),
            ("games/100%25: won.record", "games/100%25: won.record"),
        ] {
            assert_eq!(target(argument), Target::Record(path.into()));
        }
    }
}
