//! `sealbound host`, `join`, `resume`, `watch` and `room`.

mod card_offer;
mod flags;
mod headless;
mod interruption;
mod notice_printer;
mod reply_input;
mod room;
mod watch;
mod watch_printer;
pub(super) mod window_events;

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
    #[command(flatten)]
    Match(MatchCommand),
    /// Watch a match whose players allow it
    Watch(watch::Arguments),
    /// Open or join a room, for challenges and tournaments
    #[command(subcommand)]
    Room(room::Command),
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum MatchCommand {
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
    let outcome = match command {
        Command::Match(command) => run_match(command, options, output),
        Command::Watch(arguments) => watch::run(arguments, options, output),
        Command::Room(command) => room::run(command, options, output),
    };
    session::wait_for_shutdown();
    outcome
}

fn run_match(command: MatchCommand, options: &Options, output: Output) -> CliResult {
    let (terms, asks_for_series) = match &command {
        MatchCommand::Host { terms, .. } => (terms.terms(), terms.best_of.is_some()),
        MatchCommand::Join { .. } | MatchCommand::Resume { .. } => (Terms::default(), false),
    };
    let (start, flags) = match command {
        MatchCommand::Host { bind, invite_only, flags, .. } => {
            let admission = match (invite_only, flags.headless) {
                (true, _) => AdmissionPolicy::InviteOnly,
                (false, true) => AdmissionPolicy::Anyone,
                (false, false) => AdmissionPolicy::Ask,
            };
            let bind = bind.address.map_or(Bind::Everywhere(DEFAULT_PORT), Bind::Exactly);
            (Start::Host { bind, admission }, flags)
        }
        MatchCommand::Join { friend: Some(name), flags, .. } => {
            let friends = Profile::open(options.data_dir.as_deref())?.friends()?;
            (Start::Call(friends.find(&name)?.key), flags)
        }
        MatchCommand::Join { destination, flags, .. } => {
            (Start::Join(destination.unwrap_or_default().parse()?), flags)
        }
        MatchCommand::Resume { id, bind, invite, flags } => {
            let host = invite.map(|invite| invite.parse()).transpose()?;
            (Start::Resume(Resume { id, bind: bind.address, host, ..Resume::default() }), flags)
        }
    };
    let (headless, accept_cards) = (flags.headless, flags.accept_cards);
    let bind = if let Start::Host { bind, .. } = start { Some(bind) } else { None };
    let setup = Setup { terms, ..flags.into_setup(options, bind, output)? };
    if headless {
        headless::play(setup, start, headless::Flags { accept_cards, asks_for_series }, output)
    } else {
        graphics::open_session(options, setup, start)
    }
}
