//! What the history holds.

use sealbound_rules::{CardId, Id, Seat, Tag, Unit};

/// A card or a character that an entry speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Hero(Seat),
    /// A card, and who controlled it.
    Card(Seat, CardId),
}

impl Subject {
    pub(super) fn of(unit: &Unit) -> Self {
        if unit.tags.has(Tag::Hero) {
            Self::Hero(unit.seat)
        } else {
            Self::Card(unit.seat, unit.card)
        }
    }

    pub(crate) fn card(self) -> Option<CardId> {
        match self {
            Self::Hero(_) => None,
            Self::Card(_, card) => Some(card),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    /// The divider before the turn with this number.
    Turn(u8),
    Played,
    Unveiled,
    CalledRight,
    CalledWrong,
    Attacked,
    Broke,
    UsedPower,
    Set,
    TookBack,
    Triggered,
    Showed,
    Lost,
    Fatigue,
    /// What follows from no action, such as Burn at the end of a round.
    Unprompted,
}

/// Why a character was damaged or destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Combat,
    Trample,
    Poison,
    Burn,
    Fatigue,
    WrongCall,
    /// A spell, a seal, a power or an ability.
    Effect(Subject),
    /// An aura or an enchantment came or went, and left it no health.
    NoHealth,
    /// A weapon has no durability left.
    WornOut,
    /// Another weapon took its place.
    Replaced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Damaged(i16, Cause),
    Healed(i16),
    Armoured(i16),
    Shielded,
    /// An enchantment that neither of the next two describes.
    Enchanted,
    Became {
        attack: i16,
        life: i16,
    },
    Gained(Tag),
    Silenced,
    Summoned,
    Equipped,
    Transformed(Subject),
    Stolen,
    Returned,
    Destroyed(Option<Cause>),
    Countered,
    Fizzled,
    Discarded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Consequence {
    /// Tells two copies of a card apart.
    pub(super) id: Id,
    pub(super) subject: Subject,
    pub(super) change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) seat: Seat,
    pub(crate) kind: EntryKind,
    /// `None` for a face-down card.
    pub(crate) source: Option<Subject>,
    pub(super) target: Option<Subject>,
    pub(super) consequences: Vec<Consequence>,
}

impl Entry {
    pub(super) fn new(seat: Seat, kind: EntryKind, source: Option<Subject>) -> Self {
        Self { seat, kind, source, target: None, consequences: Vec::new() }
    }

    /// The card that is shown large while the entry is pointed at.
    pub(crate) fn card(&self) -> Option<CardId> {
        self.source?.card()
    }

    /// Whether the entry's heading already says this.
    pub(super) fn implies(&self, consequence: Consequence) -> bool {
        use Change::{Discarded, Equipped, Summoned};
        self.source == Some(consequence.subject)
            && matches!(
                (self.kind, consequence.change),
                (EntryKind::Played | EntryKind::Unveiled, Summoned | Equipped)
                    | (EntryKind::Lost, Discarded)
            )
    }
}
