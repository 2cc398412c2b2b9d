//! The pointer, the mouse's buttons and wheel, and the entry point for input events.

use egui::{Event, PointerButton, Pos2};

use super::{Controls, Hitbox, Hotspot, MatchContext};
use crate::window::table::layout;

/// A second press within this time and [`DRAG_THRESHOLD`] is a double click, and is ignored.
const DOUBLE_CLICK_SECONDS: f64 = 0.35;
/// The distance in points that the mouse must move for a press to be a drag.
const DRAG_THRESHOLD: f32 = 10.0;
/// The points by which a notch of the wheel scrolls.
const WHEEL_STEP: f32 = 54.0;
const TOOLTIP_DELAY_SECONDS: f32 = 0.3;

/// The mouse or the keyboard focus, whichever was used last.
#[derive(Debug, Default)]
pub(crate) struct Pointer {
    mouse: Option<Pos2>,
    pub(super) focus: Option<Hotspot>,
    /// Where and when the button last went down.
    press: Option<(Pos2, f64)>,
    /// That press started a drag, and the button is still down.
    drops_on_release: bool,
    /// Where the mouse was at the last command. No tooltip is shown until it moves away.
    acted_at: Option<Pos2>,
    /// The last hovered hotspot, and for how many seconds.
    hover: (Option<Hotspot>, f32),
}

impl Pointer {
    pub(crate) fn is_keyboard(&self) -> bool {
        self.focus.is_some()
    }

    /// Called after a command, so that no tooltip covers its animation.
    pub(super) fn suppress_tooltip(&mut self) {
        if self.focus.take().is_some() {
            self.mouse = None;
        }
        self.acted_at = self.mouse;
    }

    pub(super) fn track_hover(&mut self, hotspot: Option<Hotspot>, seconds: f32) {
        self.hover = (hotspot, if self.hover.0 == hotspot { self.hover.1 + seconds } else { 0.0 });
    }

    /// The seconds that the mouse must still hover before the tooltip appears.
    pub(crate) fn tooltip_delay_left(&self) -> Option<f32> {
        let left = TOOLTIP_DELAY_SECONDS - self.hover.1;
        (self.hover.0.is_some() && left > 0.0 && !self.is_keyboard()).then_some(left)
    }

    /// Whether the hovered hotspot's tooltip is due.
    pub(crate) fn wants_tooltip(&self) -> bool {
        self.is_keyboard() || self.acted_at.is_none() && self.tooltip_delay_left().is_none()
    }

    pub(super) fn hotspot(&self, hitboxes: &[Hitbox]) -> Option<Hotspot> {
        let is_hovered = |hitbox: &&Hitbox| match self.focus {
            Some(focus) => hitbox.hotspot == focus,
            None => self.mouse.is_some_and(|mouse| hitbox.contains(mouse)),
        };
        hitboxes.iter().rfind(is_hovered).map(|hitbox| hitbox.hotspot)
    }
}

impl Controls {
    /// The mouse's position, or the centre of the focused hotspot.
    pub(crate) fn pointer_position(&self) -> Option<Pos2> {
        match self.pointer.focus {
            Some(focus) => self.hitbox(focus).map(|hitbox| hitbox.pose.centre),
            None => self.pointer.mouse,
        }
    }

    /// Moves the mouse to a point on the stage. `None` means that it is off the table.
    pub(crate) fn move_mouse(&mut self, mouse: Option<Pos2>, context: MatchContext<'_>) {
        self.pointer.focus.take_if(|_| mouse.is_some());
        self.pointer.mouse = mouse;
        self.pointer
            .acted_at
            .take_if(|then| mouse.is_none_or(|now| now.distance(*then) > DRAG_THRESHOLD));
        self.refresh_hotspots(context);
    }

    /// Acts on a button, the wheel or a key, at the time `now` in seconds.
    pub(crate) fn handle(&mut self, event: &Event, now: f64, context: MatchContext<'_>) {
        match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed, .. } => {
                self.primary_button(pressed, now, context);
            }
            Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
                self.cancel();
            }
            Event::MouseWheel { delta, .. } if delta.y != 0.0 && self.takes_wheel() => {
                self.scroll_back(WHEEL_STEP * delta.y.signum());
            }
            Event::Key { key, pressed: true, repeat, modifiers, .. } if !modifiers.command => {
                self.navigate(key, modifiers.shift, context);
                if !repeat {
                    self.shortcut(key, context);
                }
            }
            _ => return,
        }
        self.refresh_hotspots(context);
    }

    fn takes_wheel(&self) -> bool {
        self.tooltip_scroll.is_some()
            || self.pointer.mouse.is_some_and(|it| layout::LOG.contains(it))
    }

    /// Scrolls a long tooltip towards its start, or else the log.
    pub(super) fn scroll_back(&mut self, points: f32) {
        match &mut self.tooltip_scroll {
            Some((_, scroll)) => *scroll -= points,
            None => self.log_scroll += points,
        }
    }

    fn primary_button(&mut self, pressed: bool, now: f64, context: MatchContext<'_>) {
        let Some(mouse) = self.pointer.mouse else { return };
        let near = self.pointer.press.filter(|(point, _)| point.distance(mouse) < DRAG_THRESHOLD);
        if !pressed {
            // After a click without movement the drag goes on, and a second click drops.
            if std::mem::take(&mut self.pointer.drops_on_release) && near.is_none() {
                self.drop_on(self.hovered, context);
            }
        } else if near.is_none_or(|(_, then)| now - then > DOUBLE_CLICK_SECONDS) {
            let was_empty = self.drag.is_none();
            self.pointer.press = Some((mouse, now));
            self.press(self.hovered, context);
            self.pointer.drops_on_release = was_empty && self.drag.is_some();
        }
    }
}
