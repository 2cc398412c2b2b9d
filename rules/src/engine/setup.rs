//! Sets a match up: the initial state, the deal and the mulligan.

use super::{Destination, Engine, Suspendable};
use crate::state::{Agenda, Task};
use crate::{
    CardSet, Class, Event, Flow, Format, Id, Need, PerSeat, Phase, Pile, Player, Randomness,
};
use crate::{Seat, SetupError, State, Unit, limits};

/// The initial capacity of lists, so that an ordinary match never allocates again.
const USUAL_ENTRIES: usize = 48;
/// The same for tasks and enchantments. They are large, and the allocator is slower above a kilobyte.
const USUAL_LARGE_ENTRIES: usize = 16;

/// Inlined, the state is built where it will lie.
#[inline(always)]
pub(crate) fn set_up(
    cards: &CardSet,
    format: Format,
    classes: PerSeat<Class>,
) -> Result<State, SetupError> {
    if !format.is_valid() {
        return Err(SetupError::BadFormat(format));
    }
    let hero = |seat: Seat| {
        let card = cards.hero(classes[seat]).ok_or(SetupError::NoHero(classes[seat]))?;
        let (id, life) = (Id(1 + u16::from(u8::from(seat))), format.life().into());
        Ok(Unit { life, max_life: life, ..Unit::printed(id, seat, card, &cards[card], id) })
    };
    let heroes = PerSeat([hero(Seat::Host)?, hero(Seat::Guest)?]);
    let mut agenda = Agenda {
        tasks: Vec::with_capacity(USUAL_LARGE_ENTRIES),
        raised: Vec::with_capacity(USUAL_LARGE_ENTRIES),
        ..Agenda::default()
    };
    agenda.schedule([Task::Deal]);
    Ok(State {
        flow: Flow {
            turn: 0,
            active: Seat::Host,
            first: Seat::Host,
            first_is_chosen: false,
            phase: Phase::Mulligan,
            need: Need::Commit(Seat::Host),
            offer: Default::default(),
            hero_life: format.life(),
            last_id: heroes[Seat::Guest].id.0,
            inputs: 0,
            work: 0,
            total_work: 0,
        },
        heroes,
        players: PerSeat::from_fn(|seat| Player {
            power: cards[heroes[seat].card].power().unwrap_or_default(),
            ..Player::default()
        }),
        weapons: PerSeat::default(),
        boards: PerSeat::default(),
        hands: PerSeat::default(),
        seals: PerSeat::default(),
        decks: PerSeat::from_fn(|_| Pile::new(format.deck_size())),
        graveyards: PerSeat::from_fn(|_| Vec::with_capacity(USUAL_ENTRIES)),
        stack: Vec::new(),
        enchantments: Vec::with_capacity(USUAL_LARGE_ENTRIES),
        costs: Vec::new(),
        random: Randomness::default(),
        agenda,
    })
}

impl Engine<'_> {
    pub(super) fn deal(&mut self) -> Suspendable {
        self.decks_committed()?;
        let Flow { first, first_is_chosen, .. } = self.state.flow;
        let first = if first_is_chosen { first } else { Seat::BOTH[self.roll(2)?] };
        let second = first.other();
        self.state.flow.first = first;
        self.state.flow.active = first;
        self.emit(Event::FirstPlayer(first));
        let agenda = &mut self.state.agenda;
        agenda.schedule([Task::Mulligan(first), Task::Mulligan(second), Task::StartGame]);
        agenda.schedule([Task::Draw(second); limits::FIRST_HAND + 1]);
        agenda.schedule([Task::Draw(first); limits::FIRST_HAND]);
        Ok(())
    }

    /// Replacements are drawn before the cards go back, so that none is drawn again at once.
    pub(super) fn mulligan(&mut self, seat: Seat, replace: u8) {
        for index in (0..u8::BITS as usize).rev().filter(|index| replace >> index & 1 == 1) {
            let held = self.state.hands[seat].remove(index);
            self.emit(Event::Replaced(seat, held.id));
            self.state.agenda.schedule([Task::PutBack(seat, held.face)]);
        }
        for _ in 0..replace.count_ones() {
            self.state.agenda.schedule([Task::Draw(seat)]);
        }
    }

    pub(super) fn start_game(&mut self) -> Suspendable {
        self.decks_committed()?;
        let first = self.state.flow.first;
        if let Some(gift) = self.cards.second_player_gift() {
            self.create_card(first.other(), gift, Destination::Hand, None);
        }
        self.state.agenda.schedule([Task::StartTurn(first)]);
        Ok(())
    }
}
