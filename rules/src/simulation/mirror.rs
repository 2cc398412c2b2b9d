//! The visible state, followed through events alone, as a table follows it.

use super::Fault;
use crate::{Action, Buried, CardId, Event, Held, Id, PerSeat, Player, Seat, State, Unit};

#[derive(Clone, Debug)]
pub(super) struct Mirror {
    sides: PerSeat<Side>,
    stack: Vec<Action>,
}

#[derive(Clone, Debug)]
struct Side {
    hero: Unit,
    player: Player,
    weapon: Option<Unit>,
    board: Vec<Unit>,
    hand: Vec<Held>,
    seals: Vec<Held>,
    graveyard: Vec<Buried>,
    deck: usize,
}

impl Mirror {
    pub(super) fn of(state: &State) -> Self {
        let side = |seat| Side {
            hero: state.heroes[seat],
            player: state.players[seat],
            weapon: state.weapons[seat],
            board: state.boards[seat].to_vec(),
            hand: state.hands[seat].to_vec(),
            seals: state.seals[seat].to_vec(),
            graveyard: state.graveyards[seat].clone(),
            deck: state.decks[seat].len(),
        };
        Self { sides: PerSeat::from_fn(side), stack: state.stack.clone() }
    }

    pub(super) fn agrees_with(&self, state: &State) -> Result<(), Fault> {
        let parts = Seat::BOTH.into_iter().flat_map(|seat| {
            let side = &self.sides[seat];
            [
                ("heroes", side.hero == state.heroes[seat]),
                ("players", side.player == state.players[seat]),
                ("weapons", side.weapon == state.weapons[seat]),
                ("boards", side.board == *state.boards[seat]),
                ("hands", side.hand == *state.hands[seat]),
                ("seals", side.seals == *state.seals[seat]),
                ("graveyards", side.graveyard == state.graveyards[seat]),
                ("decks", side.deck == state.decks[seat].len()),
            ]
        });
        let mut parts = parts.chain([("stack", self.stack == state.stack)]);
        parts.find(|(_, agrees)| !agrees).map_or(Ok(()), |(part, _)| Err(Fault::EventsDiffer(part)))
    }

    pub(super) fn card_in_play(&mut self, id: Id) -> Option<CardId> {
        self.unit(id).map(|unit| unit.card)
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match *event {
            Event::Resources(seat, player) => self.sides[seat].player = player,
            Event::Changed(new) => self.replace(new.id, new),
            Event::Transformed { old, new } => self.replace(old, new),
            Event::DeckSize(seat, size) => self.sides[seat].deck = size.into(),
            Event::Drew(seat, held) | Event::Gained(seat, held) => self.sides[seat].hand.push(held),
            Event::HeldChanged(seat, new) => {
                let Side { hand, seals, .. } = &mut self.sides[seat];
                let held = hand.iter_mut().chain(seals);
                held.filter(|held| held.id == new.id).for_each(|held| *held = new);
            }
            Event::Replaced(seat, id) | Event::Lost { seat, id, .. } => {
                self.sides[seat].take(id);
            }
            Event::Buried(seat, buried) => self.sides[seat].graveyard.push(buried),
            Event::Set(seat, id) => {
                let held = self.sides[seat].take(id);
                self.sides[seat].seals.extend(held);
            }
            Event::TookBack(seat, id) => {
                let held = self.sides[seat].take(id);
                self.sides[seat].hand.extend(held);
            }
            Event::Declared(action) => {
                if let Action::Play { seat, id, .. } | Action::Break { seat, id, .. } = action {
                    self.sides[seat].take(id);
                }
                self.stack.push(action);
            }
            Event::Resolved(_) | Event::Fizzled(_) | Event::Countered(_) => {
                self.stack.pop();
            }
            Event::Redirected(action) => {
                self.stack.pop();
                self.stack.push(action);
            }
            Event::Summoned { minion, position } => {
                let board = &mut self.sides[minion.seat].board;
                board.insert(usize::from(position).min(board.len()), minion);
            }
            Event::Equipped(weapon) => self.sides[weapon.seat].weapon = Some(weapon),
            Event::Stolen(minion) => {
                self.remove(minion.id);
                self.sides[minion.seat].board.push(minion);
            }
            Event::Returned(id) | Event::Died(id) => self.remove(id),
            _ => {}
        }
    }

    fn unit(&mut self, id: Id) -> Option<&mut Unit> {
        let mut units = self.sides.0.iter_mut().flat_map(|side| {
            std::iter::once(&mut side.hero).chain(&mut side.weapon).chain(&mut side.board)
        });
        units.find(|unit| unit.id == id)
    }

    fn replace(&mut self, id: Id, new: Unit) {
        if let Some(unit) = self.unit(id) {
            *unit = new;
        }
    }

    fn remove(&mut self, id: Id) {
        for side in &mut self.sides.0 {
            side.board.retain(|minion| minion.id != id);
            side.weapon.take_if(|weapon| weapon.id == id);
        }
    }
}

impl Side {
    fn take(&mut self, id: Id) -> Option<Held> {
        [&mut self.hand, &mut self.seals].into_iter().find_map(|zone| {
            zone.iter().position(|held| held.id == id).map(|index| zone.remove(index))
        })
    }
}
