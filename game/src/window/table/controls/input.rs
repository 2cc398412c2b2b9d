//! The mouse and the keyboard.

use egui::{Event, Key, PointerButton, Pos2, Vec2};
use sealbound_rules::{Command, Prompt};

use super::{Button, Controls, Grip, Purpose, Situation, Spot, Wish, Zone};
use crate::window::table::layout;

/// A second press this soon and this near is the rest of a double click, and does nothing.
const DOUBLE_CLICK_SECONDS: f64 = 0.35;
/// A mouse that has moved farther than this, in points, is being dragged.
const SLIP: f32 = 10.0;
const DWELL_SECONDS: f32 = 0.3;

/// What points at the table: whichever of mouse and keyboard was used last.
#[derive(Debug, Default)]
pub(crate) struct Pointer {
    mouse: Option<Pos2>,
    focus: Option<Spot>,
    /// Where and when the button last went down.
    press: Option<(Pos2, f64)>,
    /// That press picked something up, and the button is still down.
    is_dragging: bool,
    /// Where the mouse was at the last command. It asks about nothing until it has left there.
    acted_at: Option<Pos2>,
    /// The spot last pointed at, and for how many seconds.
    dwell: (Option<Spot>, f32),
}

impl Pointer {
    pub(crate) fn is_keyboard(&self) -> bool {
        self.focus.is_some()
    }

    /// Steps back after a command, so that no explanation covers what comes of it.
    pub(super) fn step_back(&mut self) {
        if self.focus.take().is_some() {
            self.mouse = None;
        }
        self.acted_at = self.mouse;
    }

    pub(super) fn dwell_on(&mut self, spot: Option<Spot>, seconds: f32) {
        self.dwell = (spot, if self.dwell.0 == spot { self.dwell.1 + seconds } else { 0.0 });
    }

    /// The seconds that the mouse has yet to rest on its spot to have that explained.
    pub(crate) fn patience(&self) -> Option<f32> {
        let left = DWELL_SECONDS - self.dwell.1;
        (self.dwell.0.is_some() && left > 0.0 && !self.is_keyboard()).then_some(left)
    }

    /// Whether the player means to learn about the pointed spot, and is not just passing over it.
    pub(crate) fn is_asking(&self) -> bool {
        self.is_keyboard() || self.acted_at.is_none() && self.patience().is_none()
    }

    pub(super) fn spot(&self, zones: &[Zone]) -> Option<Spot> {
        let is_pointed_at = |zone: &&Zone| match self.focus {
            Some(focus) => zone.spot == focus,
            None => self.mouse.is_some_and(|mouse| zone.contains(mouse)),
        };
        zones.iter().rfind(is_pointed_at).map(|zone| zone.spot)
    }
}

impl Controls {
    /// The point that the player points at.
    pub(crate) fn aim(&self) -> Option<Pos2> {
        match self.pointer.focus {
            Some(focus) => self.zone(focus).map(|zone| zone.pose.centre),
            None => self.pointer.mouse,
        }
    }

    /// Moves the mouse to a point on the stage, or off the table.
    pub(crate) fn point(&mut self, mouse: Option<Pos2>, at: Situation<'_>) {
        self.pointer.focus.take_if(|_| mouse.is_some());
        self.pointer.mouse = mouse;
        self.pointer.acted_at.take_if(|then| mouse.is_none_or(|now| now.distance(*then) > SLIP));
        self.survey(at);
    }

    /// Acts on a button, the wheel or a key, at the time `now` in seconds.
    pub(crate) fn handle(&mut self, event: &Event, now: f64, at: Situation<'_>) {
        match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                self.primary_button(pressed, now, at);
            }
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
                self.cancel();
            }
            Event::MouseWheel { delta, .. } if matches!(self.pointed, Some(Spot::History(_))) => {
                self.scroll_history(-delta.y.signum() as isize, at);
            }
            Event::Key { key, pressed: true, repeat, modifiers, .. } if !modifiers.command => {
                self.navigate(key, modifiers.shift, at);
                if !repeat {
                    self.shortcut(key, at);
                }
            }
            _ => return,
        }
        self.survey(at);
    }

    fn primary_button(&mut self, pressed: bool, now: f64, at: Situation<'_>) {
        let Some(mouse) = self.pointer.mouse else { return };
        let near = self.pointer.press.filter(|(point, _)| point.distance(mouse) < SLIP);
        if !pressed {
            // A click without a drag leaves the thing in hand, for a second click to place.
            if std::mem::take(&mut self.pointer.is_dragging) && near.is_none() {
                self.drop_on(self.pointed, at);
            }
        } else if near.is_none_or(|(_, then)| now - then > DOUBLE_CLICK_SECONDS) {
            let was_empty = self.grip.is_none();
            self.pointer.press = Some((mouse, now));
            self.press(self.pointed, at);
            self.pointer.is_dragging = was_empty && self.grip.is_some();
        }
    }

    fn scroll_history(&mut self, by: isize, at: Situation<'_>) {
        let most = at.show.history.entries.len().saturating_sub(layout::HISTORY_TILES);
        self.history_scroll = self.history_scroll.saturating_add_signed(by).min(most);
    }

    /// The zones that the keyboard visits: with something in hand, only where that can go.
    fn stops(&self) -> impl DoubleEndedIterator<Item = &Zone> + Clone {
        let is_free = self.grip.is_none() || self.is_tray_up();
        self.zones.iter().filter(move |zone| {
            (is_free || self.drops.contains(&zone.spot))
                && self.zone(zone.spot).is_some_and(|first| std::ptr::eq(first, *zone))
        })
    }

    /// Where the keyboard starts: on the likeliest thing to press.
    fn first_stop(&self, at: Situation<'_>) -> Option<Spot> {
        let is_ready = |spot| matches!(spot, Spot::Piece(id) if self.is_ready(id, at.view));
        let is_enemy = |spot| match spot {
            Spot::Piece(id) => at.show.scene.unit(id).is_some_and(|it| it.seat != at.view.seat()),
            _ => false,
        };
        let mut spots = self.stops().map(|zone| zone.spot);
        let likeliest = match self.grip {
            _ if self.is_tray_up() => None,
            Some(_) => (spots.clone().find(|&spot| is_enemy(spot)))
                .or_else(|| spots.clone().rfind(|&spot| spot != Spot::SealArea)),
            None => spots.clone().find(|&spot| is_ready(spot)).or(Some(Spot::Button(Button::Turn))),
        };
        likeliest.or_else(|| spots.next())
    }

    fn navigate(&mut self, key: Key, backwards: bool, at: Situation<'_>) {
        let page = layout::HISTORY_TILES as isize;
        let direction = match key {
            Key::ArrowLeft => Vec2::LEFT,
            Key::ArrowRight => Vec2::RIGHT,
            Key::ArrowUp => Vec2::UP,
            Key::ArrowDown => Vec2::DOWN,
            Key::Tab => return self.pointer.focus = self.next_usable(backwards, at),
            Key::PageDown => return self.scroll_history(page, at),
            Key::PageUp => return self.scroll_history(-page, at),
            _ => return,
        };
        let here = self.pointed.and_then(|spot| self.zone(spot));
        self.pointer.focus = here.map_or_else(
            || self.first_stop(at),
            |here| {
                let from = here.pose.centre;
                let ahead = self.stops().filter_map(|it| Some((it.distance(from, direction)?, it)));
                Some(ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(here, |(_, zone)| zone).spot)
            },
        );
    }

    /// The next spot, round and round, on which Enter would do something.
    fn next_usable(&self, backwards: bool, at: Situation<'_>) -> Option<Spot> {
        let has_power = self.legal.iter().any(|legal| matches!(legal, Command::Power { .. }));
        let is_usable = |spot: &Spot| match *spot {
            Spot::Piece(id) if self.grip.is_none() => {
                let moves = [Command::Set(id), Command::TakeBack(id)];
                self.is_ready(id, at.view) || moves.iter().any(|it| self.legal.contains(it))
            }
            Spot::Power(seat) => has_power && seat == at.view.seat(),
            Spot::Button(button) => !matches!(button, Button::Menu | Button::Chat),
            Spot::Tray(_) => true,
            _ => self.grip.is_some(),
        };
        let mut spots: Vec<_> = self.stops().map(|zone| zone.spot).filter(is_usable).collect();
        if backwards {
            spots.reverse();
        }
        let here = spots.iter().position(|&spot| Some(spot) == self.pointed);
        spots.get(here.map_or(0, |index| (index + 1) % spots.len())).copied()
    }

    fn shortcut(&mut self, key: Key, at: Situation<'_>) {
        let me = at.view.seat();
        let browsed = self.tray.as_ref().map(|tray| tray.purpose);
        let spot = match key {
            Key::Escape if self.cancel() => return,
            Key::Escape => return self.wishes.push(Wish::OpenMenu),
            Key::Enter | Key::Space => self.pointed,
            Key::E if self.is_tray_up() => Some(Spot::Button(Button::Tray)),
            Key::E if !at.show.layout.is_watched => {
                return self.press(Some(Spot::Button(Button::Turn)), at);
            }
            Key::H if self.prompt != Some(Prompt::Main) => Some(Spot::Button(Button::Hold)),
            Key::P => Some(Spot::Power(me)),
            Key::V => Some(Spot::Button(Button::Peek)),
            Key::T => Some(Spot::Button(Button::Chat)),
            Key::S => return self.set_pointed_card(at),
            Key::G if browsed == Some(Purpose::Graveyard(me)) => {
                return self.browse(Purpose::Graveyard(me.other()), at);
            }
            Key::G | Key::D if self.tray.take_if(|tray| tray.is_browsed()).is_some() => return,
            Key::G => Some(Spot::Graveyard(me)),
            Key::D => Some(Spot::Deck(me)),
            _ => {
                let Some(spot) = self.numbered(key, at) else { return };
                return self.pointer.focus = Some(spot);
            }
        };
        let Some(spot) = spot.filter(|&spot| self.zone(spot).is_some()) else { return };
        let before = (self.grip, self.is_tray_up());
        self.press(Some(spot), at);
        if (self.grip.is_some() || self.is_tray_up()) && (self.grip, self.is_tray_up()) != before {
            self.pointer.focus = self.first_stop(at);
        }
    }

    /// The card that a digit stands for: on the tray, among the seals that may answer, or in hand.
    fn numbered(&mut self, key: Key, at: Situation<'_>) -> Option<Spot> {
        let index = (key.name().parse::<usize>().ok()? + 9) % 10;
        if self.is_tray_up() {
            return Some(Spot::Tray(index));
        }
        let side = &at.show.scene.sides[at.view.seat()];
        let cards = if self.prompt == Some(Prompt::Answer) { &side.seals } else { &side.hand };
        self.grip = None;
        cards.get(index).map(|held| Spot::Piece(held.id))
    }

    fn set_pointed_card(&mut self, at: Situation<'_>) {
        if let (Some(Grip::Card(id)), _) | (None, Some(Spot::Piece(id))) = (self.grip, self.pointed)
        {
            self.attempt(Command::Set(id), at);
        }
    }
}
