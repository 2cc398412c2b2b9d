//! The game with its commitments: checks each frame's body before the engine sees it.

use std::collections::BTreeMap;

use sealbound_rules::{
    CardId, Class, Command, Event, Game, Hash, Input, Language, Need, PerSeat, Pile, Prompt, Seat,
    Slot,
};

use super::beacon::Beacon;
use super::{Breach, ExpectedFrame};
use crate::protocol::{DeckContents, FrameBody, MatchSeat, Opening, Protocol};

/// One seat's commitments so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Commitments {
    /// By slot: its commit round and its commitment.
    pub(super) slots: Vec<(u8, Hash)>,
    /// By commit round: the frame, and the deck before it.
    pub(super) decks: Vec<(u32, Pile)>,
    /// For each card, its openings less the copies publicly put into the deck.
    opened: BTreeMap<CardId, isize>,
}

/// A game, with the commitments and beacon values that its inputs are checked against.
#[derive(Clone, Debug)]
pub(crate) struct SealedGame {
    pub(crate) game: Game,
    pub(super) classes: PerSeat<Class>,
    pub(super) commitments: PerSeat<Commitments>,
    pub(super) beacon: Beacon,
    protocol: Protocol,
    /// What its commitments name: the game id, or under protocol 1 the match id.
    id: Hash,
    last_signer: Seat,
    /// The description of the last command other than a pass. Its effect may come steps later.
    last_move: String,
    /// The commands given under the main prompt in the present turn.
    turn_commands: u16,
}

impl SealedGame {
    pub(super) fn new(protocol: Protocol, game: Game, id: Hash, classes: PerSeat<Class>) -> Self {
        Self {
            game,
            classes,
            commitments: PerSeat::default(),
            beacon: Beacon::new(protocol, id),
            protocol,
            id,
            last_signer: Seat::Host,
            last_move: "the deal".to_owned(),
            turn_commands: 0,
        }
    }

    pub(crate) fn match_seat(&self, seat: Seat) -> MatchSeat {
        MatchSeat { match_id: self.id, seat }
    }

    /// The seat and kind of the next frame, unless the game is over.
    pub(super) fn expected_frame(&self) -> Option<(Seat, ExpectedFrame)> {
        let is_at_limit = self.protocol.turn_command_limit() == Some(self.turn_commands);
        Some(match self.game.need() {
            Need::Command(seat, Prompt::Main) if is_at_limit => (seat, ExpectedFrame::EndTurn),
            Need::Command(seat, _) => (seat, ExpectedFrame::Command),
            Need::Reveal(seat, slot) => (seat, ExpectedFrame::Reveal(slot)),
            Need::Commit(seat)
                if self.protocol.recommits_name_contents()
                    && self.game.state().decks[seat].commits() > 0 =>
            {
                (seat, ExpectedFrame::Recommit)
            }
            Need::Commit(seat) => (seat, ExpectedFrame::Commit),
            Need::Seed => (
                self.beacon.next_seat(self.last_signer),
                ExpectedFrame::Beacon { round: self.beacon.round() },
            ),
            Need::Over(_) => return None,
        })
    }

    pub(crate) fn round_of(&self, seat: Seat, slot: Slot) -> Option<u8> {
        self.commitments[seat].slots.get(usize::from(slot.0)).map(|&(round, _)| round)
    }

    /// Checks and applies the body of the frame that is `expected` of `seat`, and describes it.
    pub(super) fn apply(
        &mut self,
        frame: u32,
        (seat, expected): (Seat, ExpectedFrame),
        body: &FrameBody,
        events: &mut Vec<Event>,
    ) -> Result<String, Breach> {
        let (need, turn) = (self.game.need(), self.game.state().flow.turn);
        let (input, description) = match (expected, body) {
            (ExpectedFrame::Commit, FrameBody::Commit { slots, beacon }) => {
                (Some(Input::Commit), self.commit(frame, seat, slots, *beacon)?)
            }
            (ExpectedFrame::Recommit, FrameBody::Recommit { contents, slots })
                if *contents == DeckContents::of(&self.game.state().decks[seat]) =>
            {
                (Some(Input::Commit), self.commit(frame, seat, slots, None)?)
            }
            (ExpectedFrame::Beacon { .. }, &FrameBody::Beacon { value, next }) => (
                self.beacon.reveal(frame, seat, value, next)?.map(Input::Seed),
                format!("reveals a beacon value, for: {}", self.last_move),
            ),
            (ExpectedFrame::EndTurn, &FrameBody::Command { command, .. })
                if command != Command::EndTurn =>
            {
                return Err(Breach::TooManyCommands);
            }
            (
                ExpectedFrame::Command | ExpectedFrame::EndTurn,
                &FrameBody::Command { command, opening },
            ) => {
                let opened = match (self.game.slot_opened_by(command), opening) {
                    (Some(slot), Some(opening)) => Some(self.open(seat, slot, opening)?),
                    (Some(_), None) => return Err(Breach::FalseOpening),
                    (None, _) => None,
                };
                if opened.is_none() && opening.is_some() {
                    // Name the rule that it breaks, such as a card not in hand, if there is one.
                    let refusal =
                        self.game.clone().apply(Input::Command(command, None), None).err();
                    return Err(refusal.map_or(Breach::FalseOpening, Breach::IllegalCommand));
                }
                (Some(Input::Command(command, opened)), self.describe(command, opened))
            }
            (ExpectedFrame::Reveal(slot), &FrameBody::Reveal(opening)) => {
                let card = self.open(seat, slot, opening)?;
                let name = self.game.cards()[card].name(Language::English);
                (Some(Input::Reveal(card)), format!("reveals {name}"))
            }
            _ => return Err(Breach::WrongFrame),
        };
        if let Some(input) = input {
            self.game.apply(input, Some(events)).map_err(Breach::IllegalCommand)?;
        }
        self.last_signer = seat;
        if self.game.state().flow.turn != turn {
            self.turn_commands = 0;
        } else if matches!(need, Need::Command(_, Prompt::Main)) {
            self.turn_commands += 1;
        }
        Ok(description)
    }

    fn describe(&mut self, command: Command, opened: Option<CardId>) -> String {
        let description = self.game.describe(command, opened);
        if command == Command::Pass {
            return format!("{description}, on: {}", self.last_move);
        }
        self.last_move.clone_from(&description);
        description
    }

    fn commit(
        &mut self,
        frame: u32,
        seat: Seat,
        slots: &[Hash],
        beacon: Option<Hash>,
    ) -> Result<String, Breach> {
        let pile = &self.game.state().decks[seat];
        if slots.len() != pile.len() || beacon.is_some() != (pile.commits() == 0) {
            return Err(Breach::WrongFrame);
        }
        let own = &mut self.commitments[seat];
        own.slots.extend(slots.iter().map(|&slot| (pile.commits(), slot)));
        own.decks.push((frame, pile.clone()));
        if let Some(commitment) = beacon {
            self.beacon.commit(frame, seat, commitment);
        }
        for card in pile.incoming().iter().filter_map(|face| face.known()) {
            *own.opened.entry(card).or_default() -= 1;
        }
        Ok("seals the deck".to_owned())
    }

    fn open(&mut self, seat: Seat, slot: Slot, opening: Opening) -> Result<CardId, Breach> {
        let match_seat = self.match_seat(seat);
        let own = &mut self.commitments[seat];
        let committed = own.slots.get(usize::from(slot.0));
        if committed.is_none_or(|&(round, commitment)| {
            commitment != match_seat.slot_commitment(round, slot, opening)
        }) {
            return Err(Breach::FalseOpening);
        }
        let card = self.game.cards().get(opening.card).ok_or(Breach::IllegalDeck)?;
        let opened = own.opened.entry(opening.card).or_default();
        *opened += 1;
        if *opened > card.copies_allowed(self.classes[seat]) as isize {
            return Err(Breach::TooManyCopies);
        }
        Ok(opening.card)
    }
}
