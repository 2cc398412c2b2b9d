//! A dealer that tests the invariants of the rules after every step.

use super::invariants;
use crate::VisibleState;
use crate::{CardId, Command, Dealer, Event, Hash, Input, Need, Refusal, SeededRng, SetupError};

/// Something that the rules should never let happen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{0:?} is refused: {1}")]
    Refused(Command, Refusal),
    #[error("{0:?} is accepted, and not among the legal commands")]
    Unlisted(Command),
    #[error("the game stopped while it needed {0:?}")]
    Stuck(Need),
    #[error("the game should hold {expected} of the card {card}, and holds {found}")]
    NotConserved { card: String, expected: i32, found: i32 },
    #[error("it does not hold that {0}")]
    Broken(&'static str),
    #[error("the events alone do not give the {0}")]
    EventsDiffer(&'static str),
    #[error(
        "these cards take too long under rules 1, which do not limit that; --allow-slow goes on"
    )]
    TooSlow,
}

/// Runs a match like a [`Dealer`], and stops at the first [`Fault`].
#[derive(Clone, Debug)]
pub(crate) struct CheckedDealer {
    dealer: Dealer,
    /// The state as the events alone give it.
    visible: VisibleState,
    /// How many of each card there should be, by the card's index.
    card_counts: Vec<i32>,
    /// Picks the commands to try. It is separate from the game's generator, so checks change no
    /// game.
    rng: SeededRng,
    events: Vec<Event>,
}

impl CheckedDealer {
    /// Checks a match from this point on.
    pub(crate) fn new(dealer: Dealer) -> Self {
        let state = dealer.game.state();
        Self {
            visible: VisibleState::of(state),
            card_counts: invariants::card_counts(&dealer),
            rng: SeededRng::new(Hash::derive("sealbound 1 inspector", &[&state.random.seed.0])),
            events: Vec::new(),
            dealer,
        }
    }

    /// The match.
    pub(crate) fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    /// Makes a decision for the seat to move, and runs to the next one.
    ///
    /// # Errors
    /// If the command is not legal, or an invariant does not hold.
    pub(crate) fn play(&mut self, command: Command) -> Result<(), Fault> {
        let refused = |refusal| Fault::Refused(command, refusal);
        let view = self.dealer.view(self.dealer.to_move().ok_or(refused(Refusal::MatchOver))?);
        invariants::list_agrees_with_check(view, &mut self.rng)?;
        self.step(Input::Command(command, view.opened_by(command)), refused)?;
        while let Some(input) = self.dealer.next_input() {
            let need = self.dealer.game.need();
            self.step(input, |_| Fault::Stuck(need))?;
        }
        Ok(())
    }

    fn step(&mut self, input: Input, refused: impl Fn(Refusal) -> Fault) -> Result<(), Fault> {
        self.events.clear();
        self.dealer.game.apply(input, Some(&mut self.events)).map_err(refused)?;
        if self.dealer.game.is_too_slow() {
            return Err(Fault::TooSlow);
        }
        for &event in &self.events {
            let mut count = |card: CardId, change| self.card_counts[card.index()] += change;
            match event {
                Event::Made(_, card) => count(card, 1),
                Event::Transformed { old, new } => {
                    self.visible.unit(old).into_iter().for_each(|unit| count(unit.card, -1));
                    count(new.card, 1);
                }
                _ => {}
            }
            self.visible.apply(event);
        }
        let game = &self.dealer.game;
        if let Some(part) = self.visible.first_difference(game.state()) {
            return Err(Fault::EventsDiffer(part));
        }
        invariants::cards_conserved(&self.dealer, &self.card_counts)?;
        invariants::limits_held(game)?;
        invariants::snapshot_restores(game.state())
    }
}
