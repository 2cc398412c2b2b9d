//! What became of each card that lay face down.

use sealbound_rules::{
    Action, CardId, CardSet, CardType, Event, Face, HeldCard, Id, Seat, VisibleState,
};

/// One stay of a card among the face-down ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FaceDownCard {
    pub(crate) owner: Seat,
    /// `None` if it was never shown, and its owner's cards are not revealed.
    pub(crate) card: Option<CardId>,
    pub(crate) fate: Fate,
    /// Whether the opponent called it. The call was right if it is a bluff.
    pub(crate) was_called: bool,
    pub(super) face: Face,
    id: Id,
}

/// How a card stopped being face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// It lay there to the end.
    Stayed,
    /// A seal that answered an action.
    Broken,
    /// It was played, or put into play.
    Unveiled,
    TakenBack,
    /// It was discarded or stolen, after a call or by an effect.
    Lost,
}

impl FaceDownCard {
    pub(super) fn new(owner: Seat, &HeldCard { id, face, .. }: &HeldCard) -> Self {
        Self { owner, card: face.known(), fate: Fate::Stayed, was_called: false, face, id }
    }

    /// `None` while the card is unknown.
    pub(crate) fn is_bluff(&self, cards: &CardSet) -> Option<bool> {
        self.card.map(|card| cards[card].kind() != CardType::Seal)
    }
}

/// Updates `all` by `event`, which has yet to be applied to `before`.
pub(super) fn follow(all: &mut Vec<FaceDownCard>, event: Event, before: &VisibleState) {
    if let Event::Set(seat, id) = event {
        let held = before.sides[seat].hand.iter().find(|held| held.id == id);
        all.extend(held.map(|held| FaceDownCard::new(seat, held)));
    }
    // A card keeps its id, so showing it also tells what it was in an earlier stay.
    if let Some((id, card)) = shown_card(event) {
        for set in all.iter_mut().filter(|set| set.id == id) {
            set.card.get_or_insert(card);
        }
    }
    let mut lying = all.iter_mut().filter(|set| set.fate == Fate::Stayed);
    if let Event::CallDecided { id, .. } = event {
        lying.filter(|set| set.id == id).for_each(|set| set.was_called = true);
    } else if let Some((id, fate)) = departure(event)
        && let Some(set) = lying.find(|set| set.id == id)
    {
        set.fate = fate;
    }
}

fn shown_card(event: Event) -> Option<(Id, CardId)> {
    match event {
        Event::Declared(Action::Play { id, card, .. } | Action::Break { id, card, .. })
        | Event::CallDecided { id, card, .. }
        | Event::Lost { id, card, .. } => Some((id, card)),
        Event::HeldChanged(_, held) => Some((held.id, held.face.known()?)),
        Event::Summoned { minion: unit, .. } | Event::Equipped(unit) => Some((unit.id, unit.card)),
        _ => None,
    }
}

/// The card that leaves a hand or the face-down cards in `event`.
fn departure(event: Event) -> Option<(Id, Fate)> {
    match event {
        Event::Declared(Action::Break { id, .. }) => Some((id, Fate::Broken)),
        Event::Unveiled { id, .. } | Event::Deployed { id, .. } => Some((id, Fate::Unveiled)),
        Event::TookBack(_, id) => Some((id, Fate::TakenBack)),
        Event::Lost { id, .. } => Some((id, Fate::Lost)),
        _ => None,
    }
}
