//! A few counts of what each player did in a game.

use sealbound_rules::{Action, Event, PerSeat, Tag, VisibleState};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    /// Those played from the hand or unveiled, and the seals broken.
    pub(crate) cards_played: u32,
    /// To enemy characters.
    pub(crate) damage: u32,
    pub(crate) biggest_hit: u32,
    pub(crate) minions_lost: u32,
    pub(crate) calls: u32,
    pub(crate) right_calls: u32,
}

/// Counts `event`, which has yet to be applied to `before`.
pub(super) fn count(all: &mut PerSeat<Statistics>, event: Event, before: &VisibleState) {
    match event {
        Event::Declared(Action::Play { seat, .. } | Action::Break { seat, .. }) => {
            all[seat].cards_played += 1;
        }
        Event::Damaged { source, target, amount }
            if before.unit(target).is_some_and(|victim| victim.seat != source.seat) =>
        {
            let (own, amount) = (&mut all[source.seat], u32::from(amount.unsigned_abs()));
            own.damage = own.damage.saturating_add(amount);
            own.biggest_hit = own.biggest_hit.max(amount);
        }
        Event::Died(id) => {
            if let Some(minion) = before.unit(id).filter(|unit| unit.tags.has(Tag::Minion)) {
                all[minion.seat].minions_lost += 1;
            }
        }
        Event::CallDecided { seat, is_right, .. } => {
            all[seat].calls += 1;
            all[seat].right_calls += u32::from(is_right);
        }
        _ => {}
    }
}
