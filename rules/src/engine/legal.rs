//! Which commands are legal. The list and the check are built from the same tests, so they agree.

use super::combat::{Reach, check_attacker};
use super::costs::Market;
use super::{Position, Purchase};
use crate::cards::{CardFilter, Expense, Query, Trigger};
use crate::effects::Effect;
use crate::state::{Cast, Task};
use crate::{CardId, CardType, Command, Face, Held, Id, Ledger, Need, Prompt, Refusal, Seat, Slot};
use crate::{Tag, Thing, Unit, limits};

type Verdict = Result<(), Refusal>;

pub(super) fn ensure(holds: bool, refusal: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(refusal) }
}

impl<'a> Position<'a> {
    pub(crate) fn slot_opened_by(self, command: Command) -> Option<Slot> {
        let Need::Command(seat, _) = self.state.flow.need else { return None };
        match command {
            Command::Play { card: id, .. } | Command::Break(id) | Command::Show(id) => {
                self.state.held_by(seat).find(|held| held.id == id)?.face.slot()
            }
            Command::Fetch(slot) => self.state.decks[seat].slots().find(|&left| left == slot),
            _ => None,
        }
    }

    /// `opened` is the card in the slot that the command opens.
    pub(crate) fn check(self, seat: Seat, command: Command, opened: Option<CardId>) -> Verdict {
        let prompt = match self.state.flow.need {
            Need::Command(asked, prompt) if asked == seat => prompt,
            Need::Over(_) => return Err(Refusal::MatchOver),
            _ => return Err(Refusal::NotYourMove),
        };
        let (hand, seals) = (&self.state.hands[seat], &self.state.seals[seat]);
        let opened =
            opened.filter(|&card| self.cards.get(card).is_some()).ok_or(Refusal::NoSuchCard);
        let among = |zone: &[Held], id: Id| {
            zone.iter().copied().find(|held| held.id == id).ok_or(Refusal::NoSuchCard)
        };
        let card_of = |held: Held| held.face.known().map_or(opened, Ok);
        match (prompt, command) {
            (Prompt::Mulligan, Command::Mulligan { replace }) => {
                ensure(usize::from(replace) >> hand.len() == 0, Refusal::NoSuchCard)
            }
            (Prompt::Main, Command::Play { card: id, position, target, mode }) => {
                let held = among(hand, id)?;
                let card = card_of(held)?;
                let places = self.places_for(self.market(seat), &held, card)?;
                ensure(position < places, Refusal::NoSuchPlace)?;
                ensure(mode < self.cards[card].modes(), Refusal::NoSuchOption)?;
                self.check_aim(Thing { id, seat, card: Some(card) }, mode, target)
            }
            (Prompt::Main, Command::Attack { attacker, target }) => {
                let attacker = self.character(seat, attacker);
                let attacker = attacker.ok_or(Refusal::NotYourCharacter)?;
                check_attacker(attacker)?;
                let target = self.character(seat.other(), target).ok_or(Refusal::BadTarget)?;
                Reach::of(attacker, &self.state.boards[seat.other()]).check(target)
            }
            (Prompt::Main, Command::Power { target }) => {
                self.check_aim(self.usable_power(self.market(seat))?, 0, target)
            }
            (Prompt::Main, Command::Set(id)) => {
                among(hand, id).and_then(|_| self.check_setting(self.market(seat)))
            }
            (Prompt::Main, Command::TakeBack(id)) => {
                among(seals, id).and_then(|_| ensure(!hand.is_full(), Refusal::HandFull))
            }
            (Prompt::Answer, Command::Break(id)) => {
                self.check_break(seat, id, card_of(among(seals, id)?)?)
            }
            (Prompt::Pick, Command::Pick(index)) => {
                ensure(usize::from(index) < self.state.flow.offer.len(), Refusal::NoSuchOption)
            }
            (Prompt::Show, Command::Show(id)) => self.check_asked_for(card_of(among(hand, id)?)?),
            (Prompt::Search, Command::Fetch(_)) => {
                ensure(self.slot_opened_by(command).is_some(), Refusal::NoSuchCard)?;
                self.check_asked_for(opened?)
            }
            (Prompt::Main, Command::EndTurn)
            | (Prompt::Answer | Prompt::Search | Prompt::Show, Command::Pass) => Ok(()),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(crate) fn list(
        self,
        seat: Seat,
        prompt: Prompt,
        ledger: &Ledger,
        commands: &mut Vec<Command>,
    ) {
        let (hand, seals) = (&self.state.hands[seat], &self.state.seals[seat]);
        let mut offer = |command: Command, face: Face| {
            if self.check(seat, command, ledger.card(face)).is_ok() {
                commands.push(command);
            }
        };
        match prompt {
            Prompt::Main => return self.list_main(seat, ledger, commands),
            Prompt::Mulligan => {
                let choices = (0..=u8::MAX).take(1 << hand.len());
                return commands.extend(choices.map(|replace| Command::Mulligan { replace }));
            }
            Prompt::Pick => {
                return commands.extend((0..).take(self.state.flow.offer.len()).map(Command::Pick));
            }
            Prompt::Answer => {
                seals.iter().for_each(|held| offer(Command::Break(held.id), held.face))
            }
            Prompt::Show => hand.iter().for_each(|held| offer(Command::Show(held.id), held.face)),
            Prompt::Search => self.state.decks[seat]
                .slots()
                .for_each(|slot| offer(Command::Fetch(slot), Face::Hidden(slot))),
        }
        commands.push(Command::Pass);
    }

    fn list_main(self, seat: Seat, ledger: &Ledger, commands: &mut Vec<Command>) {
        let (hand, market) = (&self.state.hands[seat], self.market(seat));
        for held in hand {
            let Some(card) = ledger.card(held.face) else { continue };
            let Ok(places) = self.places_for(market, held, card) else { continue };
            for mode in 0..self.cards[card].modes() {
                self.for_each_aim(Thing { id: held.id, seat, card: Some(card) }, mode, |target| {
                    commands.extend((0..places).map(|position| Command::Play {
                        card: held.id,
                        position,
                        target,
                        mode,
                    }));
                });
            }
        }
        self.list_attacks(seat, commands);
        if let Ok(power) = self.usable_power(market) {
            self.for_each_aim(power, 0, |target| commands.push(Command::Power { target }));
        }
        if self.check_setting(market).is_ok() {
            commands.extend(hand.iter().map(|held| Command::Set(held.id)));
        }
        if !hand.is_full() {
            commands.extend(self.state.seals[seat].iter().map(|held| Command::TakeBack(held.id)));
        }
        commands.push(Command::EndTurn);
    }

    fn list_attacks(self, seat: Seat, commands: &mut Vec<Command>) {
        let (enemy, defenders) =
            (&self.state.heroes[seat.other()], &self.state.boards[seat.other()]);
        let mut offer = |attacker: &Unit| {
            let reach = Reach::of(attacker, defenders);
            let mut aim_at = |target: &Unit| {
                if reach.check(target).is_ok() {
                    commands.push(Command::Attack { attacker: attacker.id, target: target.id });
                }
            };
            aim_at(enemy);
            defenders.iter().for_each(aim_at);
        };
        for side in [std::slice::from_ref(&self.state.heroes[seat]), &self.state.boards[seat]] {
            side.iter().filter(|unit| check_attacker(unit).is_ok()).for_each(&mut offer);
        }
    }

    fn character(self, seat: Seat, id: Id) -> Option<&'a Unit> {
        self.state.unit(id).filter(|unit| unit.seat == seat && !unit.tags.has(Tag::Weapon))
    }

    /// How many positions a card can be played to, if it can be played.
    #[inline(always)]
    fn places_for(self, market: Market, held: &Held, card: CardId) -> Result<u8, Refusal> {
        let minions = self.state.boards[market.seat].len();
        let places = match self.cards[card].kind {
            CardType::Minion if minions == limits::BOARD => return Err(Refusal::BoardFull),
            CardType::Minion => minions as u8 + 1,
            CardType::Spell | CardType::Weapon => 1,
            CardType::Seal => return Err(Refusal::SealsAreSet),
            CardType::Hero | CardType::Power => return Err(Refusal::NoSuchCard),
        };
        self.check_mana(market, Purchase::card(held, card)).map(|()| places)
    }

    #[inline(always)]
    fn usable_power(self, market: Market) -> Result<Thing, Refusal> {
        ensure(!self.state.players[market.seat].power_used, Refusal::PowerUsed)?;
        self.check_mana(market, Purchase::other(Expense::Power))?;
        Ok(self.power(market.seat))
    }

    /// A hero power is no unit and no card in any zone, so it has the id that nothing else has.
    pub(super) fn power(self, seat: Seat) -> Thing {
        Thing { id: Id(0), seat, card: Some(self.state.players[seat].power) }
    }

    #[inline(always)]
    fn check_setting(self, market: Market) -> Verdict {
        ensure(!self.state.seals[market.seat].is_full(), Refusal::SealsFull)?;
        self.check_mana(market, Purchase::other(Expense::Setting))
    }

    /// What a card must be aimed at, if anything.
    fn aim(self, cast: &Cast, mode: u8) -> Option<&'a Query> {
        let card = &self.cards[cast.card()];
        if card.triggers & Trigger::Played.bit() == 0 {
            return None;
        }
        card.played_abilities(mode).find_map(|ability| {
            ability.target.as_ref().filter(|_| self.all_hold(&ability.conditions, cast))
        })
    }

    fn check_target(self, query: &Query, cast: &Cast, target: &Unit) -> Verdict {
        ensure(self.passes(query, cast, target.into()), Refusal::BadTarget)?;
        ensure(target.seat == cast.owner() || !target.tags.has(Tag::Stealth), Refusal::Stealthed)
    }

    /// Visits each way to aim a card. A minion or weapon with nothing to aim at is played anyway.
    fn for_each_aim(self, source: Thing, mode: u8, mut visit: impl FnMut(Option<Id>)) {
        let cast = Cast::of(source);
        let Some(query) = self.aim(&cast, mode) else { return visit(None) };
        let mut is_optional = self.cards[cast.card()].kind.stays_in_play();
        self.state.each_unit(|unit| {
            if self.check_target(query, &cast, unit).is_ok() {
                is_optional = false;
                visit(Some(unit.id));
            }
        });
        if is_optional {
            visit(None);
        }
    }

    fn check_aim(self, source: Thing, mode: u8, target: Option<Id>) -> Verdict {
        let cast = Cast::of(source);
        if let Some(target) = target {
            let aim = self.aim(&cast, mode).zip(self.state.unit(target));
            return aim.map_or(Err(Refusal::BadTarget), |(query, unit)| {
                self.check_target(query, &cast, unit)
            });
        }
        let mut verdict = Err(Refusal::NoTargets);
        self.for_each_aim(source, mode, |target| {
            verdict = ensure(target.is_none(), Refusal::NeedsTarget)
        });
        verdict
    }

    /// The kind of card that the waiting search or show asks for.
    fn asked_for(self) -> Option<&'a CardFilter> {
        let Task::Apply(step, _) = self.state.agenda.tasks.last()? else { return None };
        match &self.cards.step(*step).effect {
            Effect::Search(filter) | Effect::Show(filter) => Some(filter),
            _ => None,
        }
    }

    fn check_asked_for(self, card: CardId) -> Verdict {
        ensure(
            self.asked_for().is_some_and(|filter| self.cards[card].fits(filter)),
            Refusal::CardDoesNotFit,
        )
    }
}
