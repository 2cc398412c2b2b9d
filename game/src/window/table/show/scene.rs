//! What lies on the table, as far as the events shown so far tell.

use sealbound_rules::{Action, Buried, Event, Held, Id, PerSeat, Player, Seat, State, Unit};

/// The visible part of a [`State`]. It lags behind the engine while events are being shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    /// 0 during the mulligan.
    pub(crate) turn: u8,
    pub(crate) active: Seat,
    pub(crate) sides: PerSeat<Side>,
    pub(crate) stack: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub(crate) hero: Unit,
    pub(crate) player: Player,
    pub(crate) weapon: Option<Unit>,
    pub(crate) board: Vec<Unit>,
    pub(crate) hand: Vec<Held>,
    pub(crate) seals: Vec<Held>,
    pub(crate) deck: usize,
    pub(crate) graveyard: Vec<Buried>,
}

impl Scene {
    pub(crate) fn of(state: &State) -> Self {
        let sides = PerSeat::from_fn(|seat| Side {
            hero: state.heroes[seat],
            player: state.players[seat],
            weapon: state.weapons[seat],
            board: state.boards[seat].to_vec(),
            hand: state.hands[seat].to_vec(),
            seals: state.seals[seat].to_vec(),
            deck: state.decks[seat].len(),
            graveyard: state.graveyards[seat].clone(),
        });
        Self { turn: state.flow.turn, active: state.flow.active, sides, stack: state.stack.clone() }
    }

    pub(crate) fn units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.sides
            .0
            .iter()
            .flat_map(|side| side.board.iter().chain(&side.weapon).chain([&side.hero]))
    }

    pub(crate) fn unit(&self, id: Id) -> Option<&Unit> {
        self.units().find(|unit| unit.id == id)
    }

    pub(super) fn apply(&mut self, event: Event) {
        let sides = &mut self.sides;
        match event {
            Event::FirstPlayer(seat) => self.active = seat,
            Event::TurnStarted { seat, turn } => (self.active, self.turn) = (seat, turn),
            Event::Resources(seat, player) => sides[seat].player = player,
            Event::DeckSize(seat, size) => sides[seat].deck = size.into(),
            Event::Buried(seat, buried) => sides[seat].graveyard.push(buried),
            Event::Changed(unit) => sides[unit.seat].replace(unit.id, unit),
            Event::Transformed { old, new } => sides[new.seat].replace(old, new),

            Event::Drew(seat, held) | Event::Gained(seat, held) => sides[seat].hand.push(held),
            Event::HeldChanged(seat, held) => {
                let Side { hand, seals, .. } = &mut sides[seat];
                let same = hand.iter_mut().chain(seals).filter(|old| old.id == held.id);
                same.for_each(|old| *old = held);
            }
            Event::Replaced(seat, id) | Event::Lost { seat, id, .. } => drop(sides[seat].take(id)),
            Event::Set(seat, id) => {
                let held = sides[seat].take(id);
                sides[seat].seals.extend(held);
            }
            Event::TookBack(seat, id) => {
                let held = sides[seat].take(id);
                sides[seat].hand.extend(held);
            }

            Event::Declared(action) => {
                if let Action::Play { seat, id, .. } | Action::Break { seat, id, .. } = action {
                    sides[seat].take(id);
                }
                self.stack.push(action);
            }
            Event::Resolved(_) | Event::Fizzled(_) | Event::Countered(_) => drop(self.stack.pop()),
            Event::Redirected(action) => {
                self.stack.pop();
                self.stack.push(action);
            }

            Event::Summoned { minion, position } => {
                let board = &mut sides[minion.seat].board;
                board.insert(board.len().min(position.into()), minion);
            }
            Event::Equipped(weapon) => sides[weapon.seat].weapon = Some(weapon),
            Event::Stolen(minion) => {
                sides[minion.seat.other()].remove(minion.id);
                sides[minion.seat].board.push(minion);
            }
            Event::Returned(id) | Event::Died(id) => {
                sides.0.iter_mut().for_each(|side| side.remove(id));
            }
            _ => {}
        }
    }
}

impl Side {
    fn replace(&mut self, id: Id, new: Unit) {
        let units = self.board.iter_mut().chain(&mut self.weapon).chain([&mut self.hero]);
        units.filter(|unit| unit.id == id).for_each(|unit| *unit = new);
    }

    fn remove(&mut self, id: Id) {
        self.board.retain(|minion| minion.id != id);
        self.weapon.take_if(|weapon| weapon.id == id);
    }

    fn take(&mut self, id: Id) -> Option<Held> {
        [&mut self.hand, &mut self.seals].into_iter().find_map(|zone| {
            let index = zone.iter().position(|held| held.id == id)?;
            Some(zone.remove(index))
        })
    }
}
