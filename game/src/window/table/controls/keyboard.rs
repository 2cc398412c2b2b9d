//! Keyboard navigation and shortcuts.

use egui::{Key, Vec2};
use sealbound_rules::{Command, Prompt};

use super::{Button, Controls, DialogKind, Drag, Hitbox, Hotspot, Intent, MatchContext};
use crate::window::table::layout;

impl Controls {
    /// The hitboxes that can take the keyboard focus. During a drag, those are only the drop
    /// targets.
    fn focus_stops(&self) -> impl DoubleEndedIterator<Item = &Hitbox> + Clone {
        let is_free = self.drag.is_none() || self.is_dialog_open();
        self.hitboxes.iter().filter(move |hitbox| {
            (is_free || self.drop_targets.contains(&hitbox.hotspot))
                && self.hitbox(hitbox.hotspot).is_some_and(|first| std::ptr::eq(first, *hitbox))
        })
    }

    /// The hotspot that gets the focus first: the one most likely to be pressed.
    fn first_focus(&self, context: MatchContext<'_>) -> Option<Hotspot> {
        let can_use =
            |hotspot| matches!(hotspot, Hotspot::Piece(id) if self.can_use(id, context.view));
        let is_enemy = |hotspot| match hotspot {
            Hotspot::Piece(id) => {
                context.animator.shown.unit(id).is_some_and(|it| it.seat != context.view.seat())
            }
            _ => false,
        };
        let mut hotspots = self.focus_stops().map(|hitbox| hitbox.hotspot);
        let likeliest = match self.drag {
            _ if self.is_dialog_open() => None,
            Some(_) => (hotspots.clone().find(|&hotspot| is_enemy(hotspot))).or_else(|| {
                hotspots
                    .clone()
                    .rfind(|hotspot| !matches!(hotspot, Hotspot::SealArea | Hotspot::HandArea))
            }),
            None => hotspots
                .clone()
                .find(|&hotspot| can_use(hotspot))
                .or(Some(Hotspot::Button(Button::Turn))),
        };
        likeliest.or_else(|| hotspots.next())
    }

    pub(super) fn navigate(&mut self, key: Key, backwards: bool, context: MatchContext<'_>) {
        let page = layout::LOG.height() / 2.0;
        let direction = match key {
            Key::ArrowLeft => Vec2::LEFT,
            Key::ArrowRight => Vec2::RIGHT,
            Key::ArrowUp => Vec2::UP,
            Key::ArrowDown => Vec2::DOWN,
            Key::Tab => return self.pointer.focus = self.next_usable(backwards, context),
            Key::PageDown => return self.scroll_back(-page),
            Key::PageUp => return self.scroll_back(page),
            _ => return,
        };
        let here = self.hovered.and_then(|hotspot| self.hitbox(hotspot));
        self.pointer.focus = here.map_or_else(
            || self.first_focus(context),
            |here| {
                let from = here.pose.centre;
                let ahead =
                    self.focus_stops().filter_map(|it| Some((it.distance(from, direction)?, it)));
                Some(
                    ahead
                        .min_by(|a, b| a.0.total_cmp(&b.0))
                        .map_or(here, |(_, hitbox)| hitbox)
                        .hotspot,
                )
            },
        );
    }

    /// The next hotspot on which Enter would do something, wrapping around.
    fn next_usable(&self, backwards: bool, context: MatchContext<'_>) -> Option<Hotspot> {
        let has_power = self.legal.iter().any(|legal| matches!(legal, Command::Power { .. }));
        let is_usable = |hotspot: &Hotspot| match *hotspot {
            Hotspot::Piece(id) if self.drag.is_none() => {
                let moves = [Command::Set(id), Command::TakeBack(id), Command::Call(id)];
                self.can_use(id, context.view) || moves.iter().any(|it| self.legal.contains(it))
            }
            Hotspot::Power(seat) => has_power && seat == context.view.seat(),
            Hotspot::Button(button) => !matches!(button, Button::Menu | Button::Chat),
            Hotspot::DialogCard(_) | Hotspot::Mark(_) => true,
            _ => self.drag.is_some(),
        };
        let mut hotspots: Vec<_> =
            self.focus_stops().map(|hitbox| hitbox.hotspot).filter(is_usable).collect();
        if backwards {
            hotspots.reverse();
        }
        let here = hotspots.iter().position(|&hotspot| Some(hotspot) == self.hovered);
        hotspots.get(here.map_or(0, |index| (index + 1) % hotspots.len())).copied()
    }

    pub(super) fn shortcut(&mut self, key: Key, context: MatchContext<'_>) {
        let (me, sides) = (context.view.seat(), &context.animator.shown.sides);
        let open_kind = self.dialog.as_ref().map(|dialog| dialog.kind);
        let hotspot = match key {
            Key::Escape if self.cancel() => return,
            Key::Escape => return self.intents.push(Intent::OpenMenu),
            Key::Enter | Key::Space => self.hovered,
            Key::E if self.is_dialog_open() => Some(Hotspot::Button(Button::Dialog)),
            Key::E if !context.animator.layout.is_spectating => {
                return self.press(Some(Hotspot::Button(Button::Turn)), context);
            }
            Key::M => self.card_for_key(&sides[me].seals, Hotspot::Mark),
            Key::C if context.has_wax() => {
                self.card_for_key(&sides[me.other()].seals, Hotspot::Piece)
            }
            Key::P => Some(Hotspot::Power(me)),
            Key::V => Some(Hotspot::Button(Button::Peek)),
            Key::T => Some(Hotspot::Button(Button::Chat)),
            Key::S => return self.set_hovered_card(context),
            Key::G if open_kind == Some(DialogKind::Graveyard(me)) => {
                return self.browse(DialogKind::Graveyard(me.other()), context);
            }
            Key::G | Key::D if self.dialog.take_if(|dialog| dialog.is_read_only()).is_some() => {
                return;
            }
            Key::G => Some(Hotspot::Graveyard(me)),
            Key::D => Some(Hotspot::Deck(me)),
            _ => {
                let Some(hotspot) = self.hotspot_for_digit(key, context) else { return };
                return self.pointer.focus = Some(hotspot);
            }
        };
        let Some(hotspot) = hotspot.filter(|&hotspot| self.hitbox(hotspot).is_some()) else {
            return;
        };
        let before = (self.drag, self.is_dialog_open());
        self.press(Some(hotspot), context);
        if (self.drag.is_some() || self.is_dialog_open())
            && (self.drag, self.is_dialog_open()) != before
        {
            self.pointer.focus = self.first_focus(context);
        }
    }

    /// The card that a digit selects: in the dialog, among the seals that may answer, or in the
    /// hand.
    fn hotspot_for_digit(&mut self, key: Key, context: MatchContext<'_>) -> Option<Hotspot> {
        let index = (key.name().parse::<usize>().ok()? + 9) % 10;
        if self.is_dialog_open() {
            return Some(Hotspot::DialogCard(index));
        }
        let side = &context.animator.shown.sides[context.view.seat()];
        let cards = if self.prompt == Some(Prompt::Answer) { &side.seals } else { &side.hand };
        self.drag = None;
        cards.get(index).map(|held| Hotspot::Piece(held.id))
    }

    fn set_hovered_card(&mut self, context: MatchContext<'_>) {
        if let (Some(Drag::Card(id)), _) | (None, Some(Hotspot::Piece(id))) =
            (self.drag, self.hovered)
        {
            self.try_send(Command::Set(id), context);
        }
    }
}
