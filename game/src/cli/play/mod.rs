//! `sealbound host`, `join` and `resume`.

mod card_offer;
mod flags;
mod headless;
mod notice_printer;
mod reply_input;

use sealbound_net::Terms;
use sealbound_net::control::AdmissionPolicy;
use sealbound_net::link::{Bind, DEFAULT_PORT};

use super::{CliResult, Options, Output, graphics};
use crate::profile::Profile;
use crate::session::{self, Resume, Setup, Start};
pub(super) use flags::parse_seconds;
use flags::{BindFlag, MatchFlags, TermsFlags};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Host a match, and show the invite
    Host {
        #[command(flatten)]
        bind: BindFlag,
        /// Let in only a guest who has the invite
        #[arg(long)]
        invite_only: bool,
        #[command(flatten)]
        terms: TermsFlags,
        #[command(flatten)]
        flags: MatchFlags,
    },
    /// Join a match
    Join {
        /// The host's invite, or an address such as 192.168.1.20:7777
        #[arg(value_name = "INVITE-or-ADDRESS", required_unless_present = "friend")]
        destination: Option<String>,
        /// Call this friend instead, by name or by the beginning of their key
        #[arg(long, value_name = "NAME", conflicts_with = "destination")]
        friend: Option<String>,
        #[command(flatten)]
        flags: MatchFlags,
    },
    /// Go on with an unfinished match
    Resume {
        /// The match's id, or its beginning [default: the latest]
        #[arg(value_name = "MATCH")]
        id: Option<String>,
        #[command(flatten)]
        bind: BindFlag,
        /// As the guest, look for the host at this fresh invite or address too
        #[arg(long)]
        invite: Option<String>,
        #[command(flatten)]
        flags: MatchFlags,
    },
}

pub(super) fn run(command: Command, options: &Options, output: Output) -> CliResult {
    let (terms, asks_for_series) = match &command {
        Command::Host { terms, .. } => (terms.terms(), terms.best_of.is_some()),
        Command::Join { .. } | Command::Resume { .. } => (Terms::default(), false),
    };
    let (start, flags) = match command {
        Command::Host { bind, invite_only, flags, .. } => {
            let admission = match (invite_only, flags.headless) {
                (true, _) => AdmissionPolicy::InviteOnly,
                (false, true) => AdmissionPolicy::Anyone,
                (false, false) => AdmissionPolicy::Ask,
            };
            let bind = bind.address.map_or(Bind::Everywhere(DEFAULT_PORT), Bind::Exactly);
            (Start::Host { bind, admission }, flags)
        }
        Command::Join { friend: Some(name), flags, .. } => {
            let friends = Profile::open(options.data_dir.as_deref())?.friends()?;
            (Start::Call(friends.find(&name)?.key), flags)
        }
        Command::Join { destination, flags, .. } => {
            (Start::Join(destination.unwrap_or_default().parse()?), flags)
        }
        Command::Resume { id, bind, invite, flags } => {
            let host = invite.map(|invite| invite.parse()).transpose()?;
            (Start::Resume(Resume { id, bind: bind.address, host, ..Resume::default() }), flags)
        }
    };
    let (headless, accept_cards) = (flags.headless, flags.accept_cards);
    let setup = Setup { terms, ..flags.into_setup(options, &start, output)? };
    let outcome = if headless {
        headless::play(setup, start, headless::Flags { accept_cards, asks_for_series }, output)
    } else {
        graphics::open_session(options, setup, start)
    };
    session::wait_for_shutdown();
    outcome
}
