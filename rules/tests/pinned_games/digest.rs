//! Hashes states, legal commands and events in a form that no Rust identifier is part of.

use sealbound_rules::{Command, Event, Player, State, Thing, Unit};
use serde::Serialize;

#[derive(Default)]
pub(crate) struct Digest {
    hasher: blake3::Hasher,
    /// What has been added since the last state. Hashing in larger pieces is quicker.
    pending: Vec<u8>,
}

// Structs are written field by field, so that a field added for a later version changes nothing.

fn unit(unit: Unit) -> impl Serialize {
    let Unit { id, seat, card, attack, life, max_life, armor, gauge, tags, .. } = unit;
    (id, seat, card, attack, life, max_life, armor, gauge, tags)
}

fn player(player: Player) -> impl Serialize {
    let Player { mana, crystals, locked, overload, power, power_used, fatigue, .. } = player;
    (mana, crystals, locked, overload, power, power_used, fatigue)
}

fn entity(entity: Thing) -> impl Serialize {
    (entity.id, entity.seat, entity.card)
}

impl Digest {
    fn add(&mut self, kind: u8, value: impl Serialize) {
        let config = bincode::config::standard();
        bincode::serde::encode_into_std_write((kind, value), &mut self.pending, config)
            .expect("plain data can be encoded");
    }

    pub(crate) fn add_state(&mut self, state: &State) {
        self.add(0, state.hashes().whole());
        self.hasher.update(&self.pending);
        self.pending.clear();
    }

    pub(crate) fn add_commands(&mut self, commands: &[Command]) {
        self.add(1, commands);
    }

    pub(crate) fn add_event(&mut self, event: Event) {
        match event {
            Event::FirstPlayer(seat) => self.add(2, seat),
            Event::TurnStarted { seat, turn } => self.add(3, (seat, turn)),
            Event::RoundEnded => self.add(4, ()),
            Event::Resources(seat, now) => self.add(5, (seat, player(now))),
            Event::Changed(now) => self.add(6, unit(now)),
            Event::DeckSize(seat, size) => self.add(7, (seat, size)),
            Event::Made(seat, card) => self.add(8, (seat, card)),
            Event::Drew(seat, held) => self.add(9, (seat, held.id, held.face)),
            Event::Gained(seat, held) => self.add(10, (seat, held.id, held.face)),
            Event::HeldChanged(seat, held) => self.add(11, (seat, held.id, held.face)),
            Event::Showed(seat, card) => self.add(12, (seat, card)),
            Event::Replaced(seat, id) => self.add(13, (seat, id)),
            Event::Lost { seat, id, card } => self.add(14, (seat, id, card)),
            Event::ShuffledIn(seat, card) => self.add(15, (seat, card)),
            Event::Burned(seat, card) => self.add(16, (seat, card)),
            Event::Buried(seat, buried) => self.add(17, (seat, buried.id, buried.card)),
            Event::Fatigue(seat) => self.add(18, seat),
            Event::Set(seat, id) => self.add(19, (seat, id)),
            Event::TookBack(seat, id) => self.add(20, (seat, id)),
            Event::Declared(action) => self.add(21, action),
            Event::Passed(seat) => self.add(22, seat),
            Event::Resolved(action) => self.add(23, action),
            Event::Fizzled(action) => self.add(24, action),
            Event::Countered(action) => self.add(25, action),
            Event::Redirected(action) => self.add(26, action),
            Event::PowerUsed { seat, power, target } => self.add(27, (seat, power, target)),
            Event::Triggered(source) => self.add(28, entity(source)),
            Event::Summoned { minion, position } => self.add(29, (unit(minion), position)),
            Event::Equipped(weapon) => self.add(30, unit(weapon)),
            Event::Attacked { attacker, target } => self.add(31, (attacker, target)),
            Event::Damaged { source, target, amount } => {
                self.add(32, (entity(source), target, amount))
            }
            Event::ShieldBroken { source, target } => self.add(33, (entity(source), target)),
            Event::Healed { source, target, amount } => {
                self.add(34, (entity(source), target, amount))
            }
            Event::ArmorGained { target, amount } => self.add(35, (target, amount)),
            Event::Enchanted { source, target } => self.add(36, (entity(source), target)),
            Event::Silenced(id) => self.add(37, id),
            Event::Transformed { old, new } => self.add(38, (old, unit(new))),
            Event::Stolen(minion) => self.add(39, unit(minion)),
            Event::Returned(id) => self.add(40, id),
            Event::Died(id) => self.add(41, id),
            Event::Ended(outcome) => self.add(42, outcome),
            Event::Called { seat, id } => self.add(43, (seat, id)),
            Event::CallDecided { seat, id, card, is_right } => {
                self.add(44, (seat, id, card, is_right))
            }
            Event::Unveiled { seat, id, wax } => self.add(45, (seat, id, wax)),
            Event::Deployed { seat, id } => self.add(46, (seat, id)),
            // A later release may report more about the same game.
            _ => {}
        }
    }

    pub(crate) fn finish(mut self) -> String {
        self.hasher.update(&self.pending).finalize().to_string()
    }
}
