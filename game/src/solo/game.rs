//! A game against a bot, as its setup and its commands, from which it can be played again.

use std::sync::Arc;

use rayon::prelude::*;
use sealbound_rules::bots::{Bot, BotKind, Job, UnknownBot};
use sealbound_rules::{
    CardId, CardSet, Class, Command, Dealer, Deck, Event, Format, Game, Hash, Outcome, PerSeat,
    Refusal, RulesVersion, Seat, SetupError, UnknownRulesVersion, View,
};
use serde::{Deserialize, Serialize};

use super::Content;

/// The seat of the player. The bot has the other.
pub(crate) const PLAYER: Seat = Seat::Host;
/// Two hundred for each of the turns that a game can have.
const MAX_COMMANDS: usize = 20_000;

/// A kind of bot, stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Level(pub(crate) BotKind);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotOpponent {
    pub(crate) level: Level,
    pub(crate) budget: u32,
    /// The id of its card, if it is a boss of a run.
    pub(crate) boss: Option<String>,
}

/// All of a game but its cards. The bot's commands are in it, so a later bot may play otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameLog {
    rules: u16,
    format: Format,
    seed: Hash,
    pub(crate) classes: PerSeat<Class>,
    decks: PerSeat<Vec<String>>,
    pub(crate) opponent: BotOpponent,
    pub(crate) commands: Vec<Command>,
    /// One that the commands do not reach is a concession.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) turns: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct SoloGame {
    pub(crate) log: GameLog,
    pub(crate) cards: Arc<CardSet>,
}

/// Why a game cannot be played from its log.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error(transparent)]
    Rules(#[from] UnknownRulesVersion),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Command(#[from] Refusal),
    #[error("a deck has an unknown card")]
    UnknownCard,
    #[error("it has more than {MAX_COMMANDS} commands")]
    TooLong,
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.0.to_string()
    }
}

impl TryFrom<String> for Level {
    type Error = UnknownBot;

    fn try_from(name: String) -> Result<Self, UnknownBot> {
        name.parse().map(Self)
    }
}

impl BotOpponent {
    pub(crate) fn practice(kind: BotKind) -> Self {
        Self { level: Level(kind), budget: Bot::DEFAULT_BUDGET, boss: None }
    }

    /// Its card among the [cards of runs](Content::cards), if it is a boss.
    pub(crate) fn boss_card(&self) -> Option<CardId> {
        self.boss.as_ref().and_then(|id| Content::get().cards.find(id))
    }

    pub(crate) fn bot(&self, seed: u64) -> Bot {
        Bot::new(self.level.0, seed).with_budget(self.budget)
    }
}

pub(crate) fn choose_on_all_cores(bot: &mut Bot, view: View<'_>) -> Command {
    bot.choose_with(view, |jobs| jobs.par_iter_mut().for_each(Job::run))
}

impl SoloGame {
    pub(crate) fn new(
        cards: Arc<CardSet>,
        format: Format,
        decks: &PerSeat<Deck>,
        opponent: BotOpponent,
        seed: Hash,
    ) -> Result<Self, SetupError> {
        let dealt = PerSeat(decks.0.each_ref());
        Dealer::with_rules(RulesVersion::LATEST, Arc::clone(&cards), format, dealt, seed, None)?;
        let ids = |seat| decks[seat].cards().iter().map(|&it| cards[it].id().to_owned()).collect();
        let log = GameLog {
            rules: RulesVersion::LATEST.into(),
            format,
            seed,
            classes: PerSeat::from_fn(|seat| decks[seat].class()),
            decks: PerSeat::from_fn(ids),
            opponent,
            commands: Vec::new(),
            outcome: None,
            turns: 0,
        };
        Ok(Self { log, cards })
    }

    /// The game before the deal.
    pub(crate) fn undealt(&self) -> Result<Game, Unplayable> {
        let GameLog { rules, format, classes, .. } = self.log;
        Ok(Game::with_rules(rules.try_into()?, Arc::clone(&self.cards), format, classes)?)
    }

    /// Deals, and plays every command. `on_step` gets the deal and then each command, with its
    /// events and the game after it.
    pub(crate) fn replay(
        &self,
        mut on_step: impl FnMut(Option<(Seat, Command)>, Vec<Event>, &Game),
    ) -> Result<Dealer, Unplayable> {
        let Self { log, cards } = self;
        if log.commands.len() > MAX_COMMANDS {
            return Err(Unplayable::TooLong);
        }
        let deck = |seat: Seat| {
            let ids: Option<Vec<_>> = log.decks[seat].iter().map(|id| cards.find(id)).collect();
            ids.map(|ids| Deck::new(log.classes[seat], ids)).ok_or(Unplayable::UnknownCard)
        };
        let (decks, mut events) = (PerSeat([&deck(Seat::Host)?, &deck(Seat::Guest)?]), Vec::new());
        let (rules, cards) = (log.rules.try_into()?, Arc::clone(cards));
        let mut dealer =
            Dealer::with_rules(rules, cards, log.format, decks, log.seed, Some(&mut events))?;
        on_step(None, events, dealer.game());
        for &command in &log.commands {
            let (seat, mut events) = (dealer.to_move(), Vec::new());
            dealer.play(command, Some(&mut events))?;
            on_step(seat.zip(Some(command)), events, dealer.game());
        }
        Ok(dealer)
    }
}
