//! How each event looks and sounds, and how long the eye gets for it.

use std::cmp::Ordering;
use std::mem::discriminant;

use egui::{Color32, Pos2};
use sealbound_rules::{
    Action, CardId, CardType, EntityRef, Event, HeldCard, Id, Seat, Tag, Unit, View,
};

use super::particles::{FLIGHT_SECONDS, Particle};
use super::pieces::LUNGE_SECONDS;
use super::{Animator, Expiring};
use crate::art::{Icon, Sprite};
use crate::sound::Sound;
use crate::window::table::layout;
use crate::window::ui::keywords::KEYWORDS;
use crate::window::ui::theme::{GOLD, GOOD};

const FIRE: Color32 = Color32::from_rgb(255, 140, 50);
const FROST: Color32 = Color32::from_rgb(160, 220, 255);
const ARCANE: Color32 = Color32::from_rgb(200, 140, 255);
const ASH: Color32 = Color32::from_rgb(70, 62, 60);

/// The seconds that the opponent's card is shown before it does anything.
const READING_TIME: f32 = 1.4;

/// Whether an event only brings numbers up to date.
pub(super) fn is_bookkeeping(event: Event) -> bool {
    use Event::{Buried, Changed, DeckSize, HeldChanged, Made, Resources};
    matches!(
        event,
        Changed(_) | Resources(..) | DeckSize(..) | Buried(..) | Made(..) | HeldChanged(..)
    )
}

/// The source and target of a hit or a healing.
fn hit(event: Event) -> Option<(EntityRef, Id)> {
    match event {
        Event::Damaged { source, target, .. }
        | Event::Healed { source, target, .. }
        | Event::ShieldBroken { source, target } => Some((source, target)),
        _ => None,
    }
}

impl Animator {
    /// Sends bolts ahead of the next hits of one source, all at once, and says whether it did.
    pub(super) fn launch_projectiles(&mut self) -> bool {
        let Some((source, target)) = self.pending.front().copied().and_then(hit) else {
            return false;
        };
        let is_blow = self.combatants.is_some_and(|combatants| combatants.contains(&source.id));
        if self.hits_in_flight > 0 || is_blow || source.card.is_none() || source.id == target {
            return false;
        }
        let hero = self.layout.hero(source.seat).centre;
        let is_on_table = self.shown.unit(source.id).is_some() || self.held(source.id).is_some();
        let from = if is_on_table { self.centre(source.id) } else { hero };
        let mut targets = Vec::new();
        for &event in self.pending.iter().filter(|&&event| !is_bookkeeping(event)) {
            match hit(event) {
                Some((next, target)) if next == source && !targets.contains(&target) => {
                    targets.push(target);
                    let colour = if matches!(event, Event::Healed { .. }) { GOOD } else { FIRE };
                    self.particles
                        .start(Particle::Projectile { from, colour }, self.centre(target));
                }
                _ => break,
            }
        }
        self.sounds.push(Sound::Projectile);
        (self.hits_in_flight, self.pause) = (targets.len(), FLIGHT_SECONDS);
        true
    }

    /// Starts what goes with an event that is about to be applied, and gives the pause after it.
    pub(super) fn cue(&mut self, event: Event, view: View<'_>) -> f32 {
        if hit(event).is_some() {
            return self.cue_hit(event);
        }
        if !is_bookkeeping(event) {
            self.combatants = None;
        }
        let pause = (self.cue_turn(event))
            .or_else(|| self.cue_call(event))
            .or_else(|| self.cue_card(event, view))
            .or_else(|| self.cue_stack(event, view))
            .or_else(|| self.cue_unit(event))
            .unwrap_or(0.0);
        let comes_in_bunches = matches!(
            event,
            Event::Died(_) | Event::Enchanted { .. } | Event::Silenced(_) | Event::Replaced(..)
        );
        let next_is_alike = || self.next().map(|next| discriminant(&next));
        if comes_in_bunches && next_is_alike() == Some(discriminant(&event)) { 0.0 } else { pause }
    }

    fn next(&self) -> Option<Event> {
        self.pending.iter().copied().find(|&event| !is_bookkeeping(event))
    }

    fn held(&self, id: Id) -> Option<&HeldCard> {
        let mut cards =
            self.shown.sides.0.iter().flat_map(|side| side.hand.iter().chain(&side.seals));
        cards.find(|held| held.id == id)
    }

    fn centre(&self, id: Id) -> Pos2 {
        self.pieces.pose_of(id).unwrap_or(layout::BANNER).centre
    }

    /// Starts `particle` on the piece `id`.
    fn particle(&mut self, id: Id, particle: Particle) {
        self.particles.start(particle, self.centre(id));
    }

    /// Starts `sound`, and gives `pause` as the result of a cue.
    pub(super) fn sounded(&mut self, sound: Sound, pause: f32) -> Option<f32> {
        self.sounds.push(sound);
        Some(pause)
    }

    fn cue_hit(&mut self, event: Event) -> f32 {
        let sound = match event {
            Event::Damaged { source, target, amount } => {
                self.pieces.shake(target);
                self.particle(target, Particle::Burst(Sprite::Spark, FIRE));
                self.particle(target, Particle::Damage(amount.into()));
                if source.card.is_some() { Sound::Hit } else { Sound::Burn }
            }
            Event::Healed { target, amount, .. } => {
                self.particle(target, Particle::Ripple(GOOD));
                self.particle(target, Particle::Heal(amount.into()));
                Sound::Heal
            }
            Event::ShieldBroken { target, .. } => {
                self.particle(target, Particle::Ripple(GOLD));
                self.particle(target, Particle::Burst(Sprite::Shard, GOLD));
                Sound::ShieldBurst
            }
            _ => return 0.0,
        };
        self.sounds.push(sound);
        self.hits_in_flight = self.hits_in_flight.saturating_sub(1);
        let more_blows = self.combatants.is_some() && self.next().and_then(hit).is_some();
        if self.hits_in_flight > 0 || more_blows { 0.0 } else { 0.4 }
    }

    fn cue_turn(&mut self, event: Event) -> Option<f32> {
        let me = self.layout.me;
        let (text_id, sound, pause) = match event {
            Event::TurnStarted { seat, .. } if seat == me => {
                ("table-your-turn", Sound::TurnStart, 0.9)
            }
            Event::TurnStarted { .. } => ("table-their-turn", Sound::TurnEnd, 0.6),
            Event::Fatigue(_) => ("table-fatigue", Sound::Shuffle, 0.9),
            Event::Ended(outcome) => {
                self.call = None;
                for seat in Seat::BOTH.into_iter().filter(|&seat| outcome.winner() != Some(seat)) {
                    let hero = self.shown.sides[seat].hero.id;
                    self.pieces.shake(hero);
                    self.particle(hero, Particle::Burst(Sprite::Smoke, ASH));
                    self.particle(hero, Particle::Burst(Sprite::Shard, FIRE));
                }
                return self.sounded(Sound::Death, 1.2);
            }
            _ => return None,
        };
        self.last_called = None;
        self.banner = Expiring::new(text_id, pause + 0.2);
        self.sounded(sound, pause)
    }

    /// Shows `card` large with a caption, and gives the time to read it.
    fn announce(&mut self, card: CardId, text_id: &'static str, sound: Sound) -> Option<f32> {
        self.announced_card = Expiring::new((card, text_id), READING_TIME + 0.2);
        self.sounded(sound, READING_TIME)
    }

    fn cue_card(&mut self, event: Event, view: View<'_>) -> Option<f32> {
        let layout = self.layout;
        match event {
            Event::Drew(seat, held) => {
                self.pieces.enter_from(held.id, layout.deck(seat));
                self.sounded(Sound::Draw, if self.shown.turn == 0 { 0.15 } else { 0.4 })
            }
            Event::Gained(_, held) => {
                self.pieces.enter_from(held.id, layout::BANNER.zoomed(2.5));
                self.sounded(Sound::Draw, 0.4)
            }
            Event::Replaced(seat, id) => {
                self.pieces.leave_to(id, Some(layout.deck(seat)), 0.0);
                self.sounded(Sound::Shuffle, 0.4)
            }
            Event::Set(..) if view.game().rules_version().has_wax() => {
                self.sounded(Sound::Play, 0.45)
            }
            Event::Set(seat, _) => {
                let place = layout.seal(seat, self.shown.sides[seat].seals.len());
                self.particles.start(Particle::WaxPressed, place.centre);
                self.sounded(Sound::SealPress, 0.65)
            }
            Event::HeldChanged(_, new) => {
                let old = *self.held(new.id)?;
                let (particle, sound) = match new.wax.cmp(&old.wax) {
                    Ordering::Greater => (Particle::WaxPressed, Sound::SealPress),
                    Ordering::Less => (Particle::Burst(Sprite::Shard, FIRE), Sound::Burn),
                    Ordering::Equal => return None,
                };
                self.particle(new.id, particle);
                self.sounded(sound, 0.0)
            }
            Event::Unveiled { id, .. } => {
                self.particle(id, Particle::Ripple(GOLD));
                self.particle(id, Particle::WaxBroken);
                self.sounded(Sound::Unveil, 0.3)
            }
            Event::Deployed { id, .. } => {
                self.particle(id, Particle::Burst(Sprite::Spark, GOLD));
                self.sounded(Sound::Play, 0.0)
            }
            Event::TookBack(..) => self.sounded(Sound::Draw, 0.35),
            Event::Showed(_, card) => self.announce(card, "table-shown", Sound::Play),
            Event::Lost { card, .. } => self.announce(card, "table-lost", Sound::Shuffle),
            Event::Burned(_, card) => self.announce(card, "table-burned", Sound::Burn),
            Event::ShuffledIn(_, card) if !matches!(self.next(), Some(Event::ShuffledIn(..))) => {
                self.announce(card, "table-shuffled-in", Sound::Shuffle)
            }
            _ => None,
        }
    }

    fn cue_stack(&mut self, event: Event, view: View<'_>) -> Option<f32> {
        let is_theirs = |seat: Seat| seat != view.seat();
        match event {
            Event::Declared(Action::Play { seat, .. }) => {
                self.sounded(Sound::Play, if is_theirs(seat) { READING_TIME } else { 0.0 })
            }
            Event::Declared(Action::Attack { seat, .. }) if is_theirs(seat) => Some(0.5),
            Event::Declared(Action::Break { seat, id, .. }) => {
                self.particle(id, Particle::Burst(Sprite::Spark, GOLD));
                self.particle(id, Particle::WaxBroken);
                self.sounded(
                    Sound::SealBreak,
                    if is_theirs(seat) { READING_TIME + 0.4 } else { 0.7 },
                )
            }
            Event::Resolved(
                Action::Play { seat, id, card, .. } | Action::Break { seat, id, card },
            ) if !matches!(view.cards()[card].kind(), CardType::Minion | CardType::Weapon) => {
                self.pieces.leave_to(id, None, if is_theirs(seat) { 0.7 } else { 0.0 });
                self.particles.start(Particle::Ripple(ARCANE), self.layout.hero(seat).centre);
                self.sounded(Sound::Spell, 0.2)
            }
            Event::Countered(action) | Event::Fizzled(action) => {
                let (Action::Play { id, .. }
                | Action::Break { id, .. }
                | Action::Attack { attacker: id, .. }) = action;
                self.particle(id, Particle::Burst(Sprite::Smoke, ARCANE));
                let countered = matches!(event, Event::Countered(_));
                let text_id = if countered { "table-countered" } else { "table-fizzled" };
                self.banner = Expiring::new(text_id, 1.0);
                self.sounded(Sound::Silence, 0.9)
            }
            Event::Redirected(_) => self.sounded(Sound::Spell, 0.8),
            Event::PowerUsed { seat, power, .. } => {
                self.particles.start(Particle::Ripple(GOLD), self.layout.power(seat).centre);
                if is_theirs(seat) {
                    self.announce(power, "table-hero-power", Sound::Power).map(|pause| pause * 0.7)
                } else {
                    self.sounded(Sound::Power, 0.15)
                }
            }
            Event::Triggered(thing) => {
                let is_gone = self.shown.unit(thing.id).is_none() && self.held(thing.id).is_none();
                if let Some(card) = thing.card.filter(|_| is_gone) {
                    let caption = if self.last_called == Some(thing.id) {
                        "keyword-called"
                    } else if view.cards()[card].tags().has(Tag::Deathrattle) {
                        "keyword-deathrattle"
                    } else {
                        "table-triggered"
                    };
                    self.announced_card = Expiring::new((card, caption), 1.2);
                    return Some(0.7);
                }
                self.particle(thing.id, Particle::Ripple(GOLD));
                self.particle(thing.id, Particle::Icon(Icon::Trigger));
                Some(0.4)
            }
            _ => None,
        }
    }

    fn cue_unit(&mut self, event: Event) -> Option<f32> {
        match event {
            Event::Summoned { minion, position } => {
                let count = self.shown.sides[minion.seat].board.len() + 1;
                let place = self.layout.minion(minion.seat, position.into(), count);
                self.particles.start(Particle::Ripple(GOLD), place.centre);
                self.sounded(Sound::Summon, 0.35)
            }
            Event::Equipped(_) => self.sounded(Sound::Equip, 0.35),
            Event::Attacked { attacker, target } => {
                self.combatants = Some([attacker, target]);
                self.pieces.lunge(attacker, self.centre(target));
                self.sounded(Sound::Lunge, LUNGE_SECONDS)
            }
            Event::ArmorGained { target, amount } => {
                self.particle(target, Particle::Armour(amount.into()));
                self.sounded(Sound::Armour, 0.4)
            }
            Event::Enchanted { target, .. } => {
                self.particle(target, Particle::Ripple(ARCANE));
                Some(0.4)
            }
            Event::Silenced(id) => {
                self.particle(id, Particle::Ripple(Color32::GRAY));
                self.sounded(Sound::Silence, 0.45)
            }
            Event::Transformed { old: id, .. } | Event::Stolen(Unit { id, .. }) => {
                self.particle(id, Particle::Burst(Sprite::Smoke, ARCANE));
                self.sounded(Sound::Spell, 0.55)
            }
            Event::Returned(id) => {
                let seat = self.shown.unit(id)?.seat;
                self.pieces.leave_to(id, Some(self.layout.hand_card(seat, 0, 1)), 0.0);
                self.sounded(Sound::Shuffle, 0.3)
            }
            Event::Died(id) => {
                let sunk = self.pieces.pose_of(id).map(|pose| pose.zoomed(0.6).rotated(0.5));
                self.pieces.leave_to(id, sunk, 0.0);
                self.particle(id, Particle::Burst(Sprite::Smoke, ASH));
                self.sounded(Sound::Death, 0.45)
            }
            Event::Changed(unit) => self.cue_change(*self.shown.unit(unit.id)?, unit),
            _ => None,
        }
    }

    fn cue_change(&mut self, old: Unit, new: Unit) -> Option<f32> {
        let gained = KEYWORDS.iter().find(|(tag, _)| new.tags.has(*tag) && !old.tags.has(*tag));
        if let Some(&(_, Some(icon))) = gained {
            self.particle(new.id, Particle::Icon(icon));
        }
        let has_grown = new.attack > old.attack || new.max_life > old.max_life;
        let (sprite, colour, sound) = match gained {
            Some((Tag::Frozen, _)) => (Sprite::Shard, FROST, Sound::Freeze),
            Some((Tag::Burning, _)) => (Sprite::Spark, FIRE, Sound::Burn),
            Some((Tag::Silenced, _)) => return None,
            None if !has_grown || new.tags.has(Tag::Hero) => return None,
            _ => (Sprite::Spark, GOOD, Sound::Buff),
        };
        self.particle(new.id, Particle::Burst(sprite, colour));
        self.sounded(sound, 0.0)
    }
}
