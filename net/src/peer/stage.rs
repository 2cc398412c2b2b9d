//! What a player does outside a game: picking in a draft, and choosing a deck.

use sealbound_rules::pools::{DeckFormat, Draft, Pool};
use sealbound_rules::{CardId, Deck, DeckProblem, Seat};

use super::Peer;
use crate::evidence::ExpectedFrame;
use crate::protocol::FrameBody;

/// Where a match stands, for one seat. A match that has stopped stays at its last stage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// No game is being played, and the other side is due.
    Waiting,
    /// The draft is open. When it needs this seat's pick, call [`Peer::pick`].
    Draft(Box<Draft>),
    /// Call [`Peer::choose_deck`].
    ChooseDeck(DeckPrompt),
    /// The game with this number, from 1, is being played.
    Game(u8),
}

/// What a player may choose before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeckPrompt {
    /// The number of that game, from 1.
    pub game: u8,
    /// The cards to build from, unless the format is constructed.
    pub pool: Option<Pool>,
    /// The deck of the game before.
    pub last_deck: Option<Deck>,
    /// False for the winner of the game before, and for a random deck: then it must be `last_deck`.
    pub may_change: bool,
    /// Whether this player lost the game before, and so says who starts.
    pub chooses_first: bool,
}

/// The next frame of a match that goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextFrame {
    /// The frames before it.
    pub number: u32,
    /// Who must sign it.
    pub seat: Seat,
    /// Whether it waits for a person. A client sends any other at once.
    pub needs_thought: bool,
}

/// Why a pick or a deck was refused. Nothing is signed then.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ChoiceRefusal {
    #[error("that choice is not open now")]
    NotNow,
    #[error("the card is not in the pack")]
    NotInPack,
    #[error("the deck has a card that is not in the pool")]
    OutsidePool,
    #[error("the deck must stay as it was")]
    MustKeepDeck,
    #[error(transparent)]
    IllegalDeck(#[from] DeckProblem),
}

/// A player's choice for one game.
#[derive(Clone)]
pub(super) struct DeckChoice {
    pub(super) deck: Deck,
    pub(super) first: Option<Seat>,
}

impl Peer {
    /// Where the match stands.
    pub fn stage(&self) -> Stage {
        let series = &self.referee.series;
        let draft = series.pool_deal.as_ref().and_then(|deal| deal.draft());
        if series.is_in_game() || series.expected_frame().is_none() {
            return Stage::Game(series.games_begun());
        }
        match draft.filter(|draft| series.is_dealing_pools() && draft.pack_number() > 0) {
            Some(draft) => Stage::Draft(Box::new(draft.clone())),
            None => self.deck_prompt().map_or(Stage::Waiting, Stage::ChooseDeck),
        }
    }

    /// The frame that is due, unless the match has stopped.
    pub fn next_frame(&self) -> Option<NextFrame> {
        let series = &self.referee.series;
        let (seat, expected) = series.expected_frame().filter(|_| self.is_running())?;
        let is_built = matches!(self.terms().format(), DeckFormat::Draft | DeckFormat::Sealed);
        let needs_thought = match expected {
            ExpectedFrame::Command => self.referee.game_concession(seat.other()).is_none(),
            ExpectedFrame::Deck => is_built || series.game_number() > 1,
            other => other == ExpectedFrame::DraftPick,
        };
        Some(NextFrame { number: self.frames(), seat, needs_thought })
    }

    /// This seat's pool, once it is complete.
    pub fn pool(&self) -> Option<Pool> {
        self.referee.series.pool_deal.as_ref()?.pool(self.cards(), self.seat, &self.secret)
    }

    /// Takes a card in a draft.
    ///
    /// # Errors
    /// If it is not this seat's pick, or the card is not in the pack.
    pub fn pick(&mut self, card: CardId) -> Result<(), ChoiceRefusal> {
        let is_due = self.own_expected_frame() == Some(ExpectedFrame::DraftPick);
        match self.stage() {
            Stage::Draft(draft) if is_due && draft.cards_left().contains(&card) => {}
            _ if is_due => return Err(ChoiceRefusal::NotInPack),
            _ => return Err(ChoiceRefusal::NotNow),
        }
        self.send_frame(FrameBody::DraftPick(card));
        self.advance();
        Ok(())
    }

    /// Answers a [`DeckPrompt`]. `first` counts only if this player chooses who starts.
    ///
    /// # Errors
    /// If there is no prompt, or it does not allow the deck.
    pub fn choose_deck(&mut self, deck: Deck, first: Seat) -> Result<(), ChoiceRefusal> {
        let prompt =
            self.deck_prompt().filter(|_| self.is_running()).ok_or(ChoiceRefusal::NotNow)?;
        let problems = deck.problems(self.cards(), self.referee.series.format);
        if let Some(problem) = problems.into_iter().next() {
            return Err(problem.into());
        }
        if prompt.pool.is_some_and(|pool| pool.missing_card(&deck).is_some()) {
            return Err(ChoiceRefusal::OutsidePool);
        }
        if !prompt.may_change && prompt.last_deck.is_some_and(|last| last != deck) {
            return Err(ChoiceRefusal::MustKeepDeck);
        }
        self.store_choice(DeckChoice { deck, first: prompt.chooses_first.then_some(first) });
        self.advance();
        Ok(())
    }

    /// A random deck needs no decision.
    pub(super) fn take_random_deck(&mut self) {
        let is_due = self.choices.is_empty() && self.terms().format() == DeckFormat::Random;
        if let Some(pool) = is_due.then(|| self.pool()).flatten() {
            let class = pool.classes().first().copied().unwrap_or_default();
            let deck = Deck::new(class, pool.cards().iter().copied());
            self.store_choice(DeckChoice { deck, first: None });
        }
    }

    fn deck_prompt(&self) -> Option<DeckPrompt> {
        let series = &self.referee.series;
        let (game, has_chosen) = (series.game_number(), self.choices.len() > series.results.len());
        if has_chosen || series.is_dealing_pools() || series.expected_frame().is_none() {
            return None;
        }
        let winner = series.winner_before(game);
        Some(DeckPrompt {
            game,
            pool: self.pool(),
            last_deck: self.choices.last().map(|choice| choice.deck.clone()),
            may_change: winner != Some(self.seat) && self.terms().format() != DeckFormat::Random,
            chooses_first: winner == Some(self.seat.other()),
        })
    }
}
