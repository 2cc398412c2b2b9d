//! Every screen that can be opened, with the data that it starts from.
//!
//! A screen names the next one by a [`Route`], so that no screen imports another. `router.rs`
//! builds the screen.

use std::path::PathBuf;
use std::rc::Rc;

use sealbound_net::link::{CodeError, InviteCode, LinkLost, PathKind, Sighting, Status};
use sealbound_net::{PublicKey, Record};
use sealbound_rules::Deck;
use sealbound_rules::bots::BotKind;
use sealbound_rules::pools::{DeckFormat, Pool};
use sealbound_rules::{CardId, Class, Dealer, PerSeat, Seat};

use super::game_summary::GameSummary;
use super::lessons::Puzzle;
use super::loaded_replay::LoadedReplay;
use super::ui::ChatBox;
use crate::library::SavedDeck;
use crate::profile::{Profile, ProfileError, StoredMatch};
use crate::session::{
    Ending, MatchStart, Resume, RoomStart, Session, SessionError, Setup, Start, WatchSetup,
};
use crate::settings::Settings;
use crate::solo::{BotOpponent, Run, SoloGame};

pub(crate) enum Route {
    Menu,
    Settings,
    Doctor,

    /// Asks for the player's name, and goes on to this route.
    NamePrompt(Box<Route>),
    HostTerms,
    /// The same screen, only to set the terms of later challenges.
    ChallengeTerms,
    /// The same screen, to open a room.
    RoomTerms,
    Friends,
    Join,
    /// The join screen with what a link held. Nobody is contacted until the player says so.
    JoinByLink(Result<InviteCode, CodeError>),
    UnfinishedMatches(Vec<StoredMatch>),
    /// Starts a session with the player's name, deck and turn timer.
    Lobby {
        start: Start,
        internet: bool,
    },
    /// Starts a session that the command line or a room has set up.
    LobbyWithSetup {
        start: Start,
        setup: Box<Setup>,
    },
    /// Says why a session stopped.
    SessionFailed(SessionError),
    OnlineMatch {
        session: Session,
        start: Box<MatchStart>,
    },
    /// The session stays open, for a rematch. `summary` is of the last game, if one has begun.
    OnlineResult {
        session: Session,
        /// Why the link was down when the match ended, if it was.
        lost: Option<LinkLost>,
        start: Box<MatchStart>,
        ending: Box<Ending>,
        summary: Option<Box<GameSummary>>,
        chat: ChatBox,
    },

    Room {
        start: RoomStart,
        setup: Box<Setup>,
    },
    Watch(Box<WatchSetup>),

    /// The choice of a deck and a bot.
    PracticeSetup(PracticeOptions),
    /// A new game against a bot, after the draft or the build that its format needs.
    Practice(PracticeOptions),
    /// A new game against a bot. The player's deck is the first.
    PracticeWithDecks(PerSeat<Deck>, PracticeOptions),
    /// A game against a bot from the dealer's position, with the player in `seat`.
    PracticeFrom {
        dealer: Box<Dealer>,
        seat: Seat,
        bot: BotKind,
    },
    PracticeResult(Box<SoloResult>),
    /// The run in the profile, or the start of a new one.
    SavedRun,
    /// A run as a game has just left it.
    Run(Box<Run>),
    RunGame(Box<Run>, Box<SoloGame>),

    DeckChoice,
    DeckImport,
    DeckWinRates(Box<SavedDeck>),
    Collection,
    /// Edits `card`, or a new card of `class`.
    CardEditor {
        card: Option<CardId>,
        class: Class,
    },

    Learn,
    Tutorial,
    Puzzle(Puzzle),
    Glossary,

    History,
    ReplayViewer(Box<LoadedReplay>),
    /// The replay viewer, or the file browser with the reason why this file does not open.
    RecordFile(PathBuf),
    OpenRecord,
    ChoosePicture,
    ExportRecord(Box<Record>),
    /// `name` is the one that is offered, and gives the extension.
    ExportFile {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Route {
    /// To the match that a friend waits to finish, or their table, or else one that is opened for them.
    ///
    /// `None` if they wait in a match that the player has put aside, or never had with them.
    pub(crate) fn to_friend(
        profile: &Profile,
        key: PublicKey,
        sighting: &Sighting,
    ) -> Option<Self> {
        let start = match &sighting.status {
            Status { unfinished: Some(id), .. } => {
                let is_theirs =
                    |it: &StoredMatch| it.seat.id == *id && it.details.opponent_key == key;
                let stored =
                    profile.unfinished_matches(u32::MAX).ok()?.into_iter().find(is_theirs)?;
                Start::Resume(Resume::of(stored.seat))
            }
            Status { table: Some(_), .. } => Start::Call(key),
            _ => Start::Challenge(key),
        };
        Some(Self::Lobby { start, internet: sighting.path == PathKind::Relay })
    }
}

/// The opponent and the format of a practice game.
#[derive(Clone, Debug)]
pub(crate) struct PracticeOptions {
    pub(crate) bot: BotKind,
    /// The id of the bot's deck. `None` picks a starter at random.
    pub(crate) bot_deck: Option<String>,
    pub(crate) format: DeckFormat,
    /// The decks of the last game in a draft or in sealed play, which "play again" starts from.
    pub(crate) built: Option<Rc<BuiltDecks>>,
}

/// The player's pool, and the decks of the player and the bot.
#[derive(Debug)]
pub(crate) struct BuiltDecks {
    pub(crate) pool: Pool,
    pub(crate) decks: PerSeat<Deck>,
}

impl PracticeOptions {
    /// With the bot that the player chose last.
    pub(crate) fn remembered(settings: &Settings) -> Self {
        let (bot, bot_deck) = (settings.bot_level.0, settings.bot_deck.clone());
        Self { bot, bot_deck, format: DeckFormat::Constructed, built: None }
    }
}

/// What a game against a bot is played for, and so what follows it.
#[derive(Clone, Debug)]
pub(crate) enum Purpose {
    Practice(PracticeOptions),
    Run(Run),
}

/// A game against a bot that has ended.
pub(crate) struct SoloResult {
    pub(crate) summary: GameSummary,
    pub(crate) opponent: BotOpponent,
    /// `None` for a game that began from a position, which is not kept.
    pub(crate) saved: Option<SavedGame>,
}

pub(crate) struct SavedGame {
    pub(crate) game: SoloGame,
    /// A run has moved on past this game.
    pub(crate) purpose: Purpose,
    /// Why the profile does not have it after all.
    pub(crate) error: Option<ProfileError>,
}
