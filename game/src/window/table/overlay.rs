//! Helpers for the panels, buttons and keys that a [`Driver`](super::Driver) adds to the table.

use egui::{Align2, Event, Key, Margin, Rect, Response, Ui, Vec2, vec2};
use sealbound_rules::View;

use super::animator::Animator;
pub(crate) use super::controls::{Button, Hotspot};
use super::controls::{Controls, DialogKind, MatchContext};
use super::face_down_marks::Mark;
use super::inspected::Inspected;
use super::layout;
pub(crate) use super::paint::{OPPONENT_COLOUR, OWN_COLOUR};
use crate::art;
use crate::window::app_state::AppState;
use crate::window::ui;
use crate::window::ui::theme;

/// What an overlay can ask about the table. Rectangles are in the window's points.
#[derive(Clone, Copy)]
pub(crate) struct OverlayContext<'a> {
    controls: &'a Controls,
    animator: &'a Animator,
    /// The stage's top left corner.
    origin: Vec2,
    /// Where a card is shown large, to be read.
    close_up_bounds: Option<Rect>,
}

/// The area of the hovered card's close-up, or of the card itself if it has none, on the stage.
pub(super) fn close_up_bounds(controls: &Controls, context: MatchContext<'_>) -> Option<Rect> {
    let inspected = Inspected::hovered(controls, context).filter(|it| it.card.is_some())?;
    Some(inspected.close_up.map_or(inspected.source, |card| card.rect(art::CARD.aspect)))
}

impl<'a> OverlayContext<'a> {
    pub(super) fn new(
        controls: &'a Controls,
        animator: &'a Animator,
        stage: Rect,
        close_up_bounds: Option<Rect>,
    ) -> Self {
        let origin = stage.min.to_vec2();
        Self {
            controls,
            animator,
            origin,
            close_up_bounds: close_up_bounds.map(|bounds| bounds.translate(origin)),
        }
    }

    /// Whether every event has been shown.
    pub(crate) fn is_idle(self) -> bool {
        self.animator.has_caught_up()
    }

    /// Whether the card dialog covers the table.
    pub(crate) fn is_dialog_open(self) -> bool {
        self.controls.is_dialog_open()
    }

    /// Whether the stakes of a call are shown.
    pub(crate) fn is_calling(self) -> bool {
        self.controls
            .dialog
            .as_ref()
            .is_some_and(|dialog| matches!(dialog.kind, DialogKind::Call(_)))
    }

    /// Whether a dialog needs the place of a lesson's panel.
    pub(crate) fn hides_lesson(self) -> bool {
        self.is_dialog_open() && !self.is_calling()
    }

    /// The marks of the player's face-down cards in `view`.
    pub(crate) fn marks(self, view: View<'a>) -> impl Iterator<Item = Mark> {
        view.state().seals[view.seat()].iter().map(move |held| self.controls.marks.of(held, view))
    }

    /// Whether the card that is shown large overlaps `rect`.
    pub(crate) fn close_up_overlaps(self, rect: Rect) -> bool {
        self.close_up_bounds.is_some_and(|bounds| bounds.intersects(rect))
    }

    /// Where `hotspot` is. For the mat and the hand, that is a rectangle in their middle.
    pub(crate) fn rect_of(self, hotspot: Hotspot) -> Option<Rect> {
        let (layout, me) = (self.animator.layout, self.animator.layout.me);
        let on_stage = match hotspot {
            Hotspot::Field => layout.minion(me, 0, 1).rect(art::MINION.aspect),
            Hotspot::SealArea => layout.seal_area(),
            Hotspot::HandArea => layout::HAND_AREA.shrink2(vec2(200.0, 12.0)),
            Hotspot::Piece(id) if let Some(mark) = self.controls.hitbox(Hotspot::Mark(id)) => {
                self.controls.hitbox(hotspot)?.rect().union(mark.rect())
            }
            _ => self.controls.hitbox(hotspot)?.rect(),
        };
        Some(on_stage.translate(self.origin))
    }

    /// A panel at `place` on the stage, which fades while a close-up overlaps it.
    pub(crate) fn panel<R>(
        self,
        ui: &Ui,
        name: &'static str,
        place: Rect,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let frame = theme::panel().inner_margin(Margin::symmetric(10, 6));
        let framed = |ui: &mut Ui| {
            if self.close_up_overlaps(place.translate(self.origin).shrink(4.0)) {
                ui.set_opacity(0.1);
            }
            let sized = |ui: &mut Ui| {
                let size = place.size() - frame.total_margin().sum();
                ui.set_min_size(size);
                ui.set_max_size(size);
                contents(ui)
            };
            frame.show(ui, sized).inner
        };
        ui::stage_area(ui, name, Align2::LEFT_TOP, place.min).show(ui.ctx(), framed).inner
    }
}

/// Whether `key` was pressed alone. The table then does not see it.
pub(crate) fn take_key(ui: &Ui, key: Key) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key: it, pressed: true, modifiers, .. }
            if *it == key && modifiers.is_none())
    };
    // An open menu takes all keys.
    ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input_mut(|input| input.events.extract_if(.., |event| is_press(event)).count() > 0)
}

/// Whether a widget was clicked, or its `key` pressed. Tab and Enter stay with the table.
pub(in crate::window) fn is_pressed(
    ui: &Ui,
    widget: Response,
    app: &AppState,
    id: &str,
    key: Key,
) -> bool {
    widget.surrender_focus();
    let is_enabled = widget.enabled();
    ui::is_clicked(ui, widget, app, id) || is_enabled && take_key(ui, key)
}

/// A button with the message `id` and the name of its `key`. Says whether either was pressed.
pub(in crate::window) fn button(
    ui: &mut Ui,
    app: &AppState,
    id: &str,
    key: Key,
    is_enabled: bool,
    width: f32,
) -> bool {
    let name = if key == Key::Escape { "Esc" } else { key.name() };
    let button = ui::Button::new(format!("{} ({name})", app.locale.text(id)));
    let button = button.primary(key == Key::Enter).size(vec2(width, 36.0));
    let response = ui.add_enabled(is_enabled, button);
    is_pressed(ui, response, app, id, key)
}
