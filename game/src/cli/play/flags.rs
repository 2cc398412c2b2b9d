//! The flags that `host`, `join`, `resume` and `room` share.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

use sealbound_net::Terms;
use sealbound_net::link::{Bind, DEFAULT_PORT, Destination};
use sealbound_rules::bots::BotKind;
use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{Format, Language};

use crate::cli::internet_flags::InternetFlags;
use crate::cli::{CliResult, Context, Options, Output};
use crate::profile::Profile;
use crate::session::{AskAboutTerms, BotSetup, Setup};
use crate::settings::{Settings, SettingsFile};

pub(super) const HEADLESS_OPPONENT_TIMEOUT: Duration = Duration::from_secs(120);
/// A year: longer than anyone waits, and safe to add to any clock.
const MAX_SECONDS: f64 = 365.0 * 86_400.0;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct BindFlag {
    /// Listen on this address alone; port 0 picks a free one
    #[arg(long = "bind", value_name = "ADDR", value_parser = parse_bind)]
    pub(super) address: Option<SocketAddr>,
}

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct TermsFlags {
    /// Where the decks come from
    #[arg(long, value_name = "constructed|draft|sealed|random", default_value_t, value_parser = parse_format)]
    format: DeckFormat,
    /// Play a series of at most this many games: 1, 3, 5 or 7
    #[arg(long, value_name = "N", value_parser = parse_best_of)]
    pub(super) best_of: Option<u8>,
    /// The time for a turn, for both players
    #[arg(long, value_name = "SECONDS", value_parser = parse_clock)]
    clock: Option<NonZeroU16>,
    /// Let others watch; they see no hidden card
    #[arg(long)]
    spectators: bool,
}

impl TermsFlags {
    pub(super) fn terms(&self) -> Terms {
        let terms = Terms::default()
            .with_format(self.format)
            .with_clock(self.clock)
            .with_spectators(self.spectators);
        self.best_of.and_then(|games| terms.with_best_of(games)).unwrap_or(terms)
    }
}

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct MatchFlags {
    /// Let a bot play in the terminal, with no window
    #[arg(long)]
    pub(super) headless: bool,
    /// With --headless, agree to play with the host's own cards
    #[arg(long, requires = "headless")]
    pub(super) accept_cards: bool,
    /// The name that the opponent sees
    #[arg(long)]
    name: Option<String>,
    /// A deck's file, name or code [default: the one last chosen in the window]
    #[arg(long)]
    deck: Option<String>,
    /// The bot that plays for you [default with --headless: greedy]
    #[arg(long, value_name = "random|greedy|search|expert")]
    bot: Option<BotKind>,
    /// The bot's pause before each command
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u32,
    /// Write the record of the match, or of a room's tournament, to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the hash log to this file
    #[arg(long, value_name = "FILE")]
    hash_log: Option<PathBuf>,
    /// Change your own hero's life at this step, to rehearse a desync
    #[arg(long, value_name = "STEP")]
    drift: Option<u32>,
    /// How long to wait for an opponent whose link is lost [default with --headless: 120]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    wait: Option<Duration>,
    /// End your own turns after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    turn_timer: Option<Duration>,
    #[command(flatten)]
    internet: InternetFlags,
}

/// The defaults, with a note, if the player's settings cannot be read.
pub(super) fn read_settings(profile: &Profile, output: Output) -> Settings {
    let (_, settings, unread) = SettingsFile::open(profile.dir());
    if let Some(error) = unread {
        output.note(format_args!("sealbound: {error}; going on with the defaults"));
    }
    settings
}

impl MatchFlags {
    /// What the flags leave open comes from the player's settings. `bind` is where a host listens.
    pub(super) fn into_setup(
        self,
        options: &Options,
        bind: Option<Bind>,
        output: Output,
    ) -> CliResult<Setup> {
        let Context { profile, library } = Context::open(options, output)?;
        let settings = read_settings(&profile, output);
        let legal = |asked: Option<&str>| library.legal_deck(asked, Format::STANDARD);
        let deck = match self.deck.as_deref() {
            None => legal(settings.last_deck.as_deref()).or_else(|_| legal(None)),
            asked => legal(asked),
        }?;

        let is_local = matches!(bind, Some(Bind::Exactly(at)) if at.ip().is_loopback());
        let names_a_server = self.internet.names_a_server();
        let internet =
            self.internet.internet_play(&settings).filter(|_| names_a_server || !is_local);
        let named_relay = internet.as_ref().and_then(|internet| internet.own_relay().cloned());
        let own_relay = named_relay.or(settings.own_relay().ok().flatten());
        let name = self.name.unwrap_or(settings.name);
        let bot = self.bot.or(self.headless.then_some(BotKind::Greedy));
        let usual_timer = settings.turn_timer.filter(|_| bot.is_none());
        Ok(Setup {
            ask_about_terms: bot.map_or(AskAboutTerms::UnlessDefault, |_| AskAboutTerms::Never),
            internet,
            own_relay,
            shows_table_through_relay: true,
            turn_timer: self
                .turn_timer
                .or(usual_timer.map(|seconds| Duration::from_secs(seconds.into()))),
            opponent_timeout: self.wait.or(self.headless.then_some(HEADLESS_OPPONENT_TIMEOUT)),
            bot: bot.map(|kind| BotSetup { kind, pace: Duration::from_millis(self.pace.into()) }),
            drift: self.drift,
            record: self.record,
            hash_log: self.hash_log,
            deck_name: deck.name(Language::English).to_owned(),
            ..Setup::new(profile, &library, deck.deck().clone(), name)
        })
    }
}

pub(in crate::cli) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, 0 or more")?;
    Ok(Duration::from_secs_f64(seconds.min(MAX_SECONDS)))
}

fn parse_format(text: &str) -> Result<DeckFormat, &'static str> {
    let named = |format: &DeckFormat| format.to_string().eq_ignore_ascii_case(text.trim());
    DeckFormat::ALL.iter().copied().find(named).ok_or("give constructed, draft, sealed or random")
}

fn parse_best_of(text: &str) -> Result<u8, &'static str> {
    let games = text.trim().parse().ok();
    games.filter(|games| Terms::SERIES_LENGTHS.contains(games)).ok_or("give 1, 3, 5 or 7")
}

fn parse_clock(text: &str) -> Result<NonZeroU16, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number of seconds from 1 to 65535")
}

fn parse_bind(text: &str) -> Result<SocketAddr, &'static str> {
    // The parser refuses port 0, so it is passed in as the default port.
    let text = text.trim();
    let (text, port) = text.strip_suffix(":0").map_or((text, DEFAULT_PORT), |host| (host, 0));
    match Destination::parse_address(text, port) {
        Ok(Destination::Address(address)) => Ok(address),
        Ok(Destination::Name(name, port)) if name == "localhost" => {
            Ok((Ipv4Addr::LOCALHOST, port).into())
        }
        _ => {
            Err("give an address of this computer, such as 0.0.0.0:7777, [::]:7777 or 127.0.0.1:0")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bind_address_may_lack_its_port_or_have_port_zero() {
        for (typed, meant) in [
            (" 127.0.0.1:0\n", "127.0.0.1:0"),
            ("127.0.0.1", "127.0.0.1:7777"),
            ("[::1]:0", "[::1]:0"),
            ("::1", "[::1]:7777"),
            ("localhost:9", "127.0.0.1:9"),
        ] {
            assert_eq!(parse_bind(typed).unwrap().to_string(), meant);
        }
        assert!(parse_bind("7777").is_err());
    }

    #[test]
    fn seconds_are_any_number_that_is_not_negative() {
        assert_eq!(parse_seconds("0.5"), Ok(Duration::from_millis(500)));
        assert_eq!(parse_seconds("1e300"), Ok(Duration::from_secs_f64(MAX_SECONDS)));
        assert!(["-1", "NaN", "soon"].into_iter().all(|text| parse_seconds(text).is_err()));
    }
}
