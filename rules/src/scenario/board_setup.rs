//! Builds a match in progress from a [`BoardSpec`].

use std::sync::Arc;

use super::ErrorMessage;
use super::board_spec::{BoardSpec, SideSpec, Zone};
use super::card_list::ListedCard;
use crate::engine::Engine;
use crate::state::{Agenda, Task};
use crate::{
    CardSet, Class, Dealer, Enchantment, Face, Format, Game, GraveyardCard, HeldCard, PrivateCards,
    SeededRng,
};
use crate::{PerSeat, Pile, RulesVersion, Seat, Slot, State, Tag, Tags, Unit, limits};

impl BoardSpec {
    pub(super) fn build(
        &self,
        rules: RulesVersion,
        cards: &Arc<CardSet>,
    ) -> Result<Dealer, ErrorMessage> {
        let mut face_down = self.sides.0.iter().flat_map(|side| side.zone(Zone::Seals));
        if !rules.has_wax() && face_down.any(|item| item.details.wax.is_some()) {
            return Err("`wax` needs `version 2`".into());
        }
        let default = Class::PLAYABLE.into_iter().find(|&class| cards.hero(class).is_some());
        let classes =
            PerSeat::from_fn(|seat| self.sides[seat].class.or(default).unwrap_or_default());
        let mut game = Game::with_rules(rules, Arc::clone(cards), Format::STANDARD, classes)
            .map_err(|error| error.to_string())?;
        let mut engine = Engine::without_events(rules, cards, game.tamper());
        let private_cards = PerSeat::from_fn(|seat| {
            self.sides[seat].set_resources(seat, self.turn == Some(0), engine.state);
            self.sides[seat].set_units(seat, &mut engine);
            self.sides[seat].set_cards(seat, cards, engine.state)
        });
        self.set_flow(engine.state);
        engine.refresh_stats();
        game.stop_if_slow();
        Engine::with(&mut game, None, None, Engine::run);
        if game.is_too_slow() {
            return Err("the cards on this board take too long before its first command".into());
        }
        Ok(Dealer::resume(game, private_cards, SeededRng::from_number(self.seed).seed()))
    }

    fn set_flow(&self, state: &mut State) {
        let (turn, first) = (self.turn.unwrap_or(1), self.first.unwrap_or(Seat::Host));
        state.flow.turn = turn;
        state.flow.first = first;
        state.flow.active = if turn > 0 && turn % 2 == 0 { first.other() } else { first };
        state.agenda = Agenda::default();
        if turn == 0 {
            let mulligans = [Task::Mulligan(first), Task::Mulligan(first.other()), Task::StartGame];
            state.agenda.schedule(mulligans);
        }
        state.agenda.schedule([Task::Deaths, Task::WinCheck]);
    }
}

impl SideSpec {
    fn set_resources(&self, seat: Seat, is_mulligan: bool, state: &mut State) {
        let hero = &mut state.heroes[seat];
        hero.life = self.life.map_or(hero.life, i16::from);
        hero.armor = self.armor.into();
        let player = &mut state.players[seat];
        let default = if is_mulligan { 0 } else { limits::MANA };
        player.crystals = self.crystals.or(self.mana).unwrap_or(default);
        player.mana = self.mana.unwrap_or(player.crystals);
        player.power = self.power.unwrap_or(player.power);
        (player.overload, player.fatigue) = (self.overload, self.fatigue);
    }

    fn set_units(&self, seat: Seat, engine: &mut Engine) {
        for weapon in self.zone(Zone::Weapon) {
            engine.state.weapons[seat] = Some(unit(weapon, seat, engine));
        }
        for minion in self.zone(Zone::Board) {
            let minion = unit(minion, seat, engine);
            engine.state.boards[seat].push(minion);
        }
    }

    /// Held cards take the first slots, as if drawn before the deck's latest commitment.
    fn set_cards(&self, seat: Seat, cards: &CardSet, state: &mut State) -> PrivateCards {
        let mut slots = Vec::new();
        let mut hold = |ListedCard { card, details }: &ListedCard, state: &mut State| {
            let hidden = Face::Hidden(Slot(slots.len() as u16));
            slots.push(*card);
            let change = |cost| i16::from(cost) - i16::from(cards[*card].cost());
            HeldCard {
                id: state.fresh_id(),
                face: if details.known == Some(true) { Face::Known(*card) } else { hidden },
                cost_change: details.cost.map_or(0, change).try_into().unwrap_or(i8::MIN),
                wax: details.wax.unwrap_or(0),
            }
        };
        state.hands[seat] = self.zone(Zone::Hand).iter().map(|item| hold(item, state)).collect();
        state.seals[seat] = self.zone(Zone::Seals).iter().map(|item| hold(item, state)).collect();
        for item in self.zone(Zone::Graveyard) {
            let id = state.fresh_id();
            state.graveyards[seat].push(GraveyardCard { id, card: item.card });
        }
        let deck = self.zone(Zone::Deck);
        state.decks[seat] =
            Pile { commits: 1, first: slots.len() as u16, ..Pile::new(deck.len() as u8) };
        slots.extend(deck.iter().map(|item| item.card));
        PrivateCards { slots }
    }
}

/// A unit that is ready to attack. Stats that differ other than by damage become an enchantment.
fn unit(ListedCard { card, details }: &ListedCard, seat: Seat, engine: &mut Engine) -> Unit {
    let id = engine.state.fresh_id();
    let mut unit = engine.new_unit(seat, id, *card);
    let (attack, life) = details.stats.unwrap_or((unit.attack, unit.life));
    let enchantment = Enchantment {
        attack: attack - unit.attack,
        health: (life - unit.life).max(0),
        ..Enchantment::empty(id, *card)
    };
    engine.state.enchantments.extend(Some(enchantment).filter(|change| !change.is_empty()));
    unit.life = life.min(unit.life);
    unit.gauge = details.gauge.unwrap_or(0);
    let mut tags = unit.own_tags - Tag::Asleep;
    for &(tag, has_it) in &details.tags {
        let lost =
            if tag == Tag::Silenced && has_it { Tags::REMOVED_BY_SILENCE } else { Tags::NONE };
        let tag = Tags::from(tag) - Tags::TYPES;
        tags = if has_it { (tags - lost) | tag } else { tags - tag };
    }
    Unit { tags, own_tags: tags, ..unit }
}
