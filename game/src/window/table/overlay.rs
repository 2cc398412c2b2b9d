//! What a [`Duel`](super::Duel) lays over the table: its own panels, buttons and keys.

use egui::{Align2, Event, Key, Margin, Rect, Response, Ui, Vec2, vec2};

pub(crate) use super::controls::{Button, Spot};
use super::controls::{Controls, Situation};
use super::layout;
pub(crate) use super::paint::{MINE, THEIRS};
pub(crate) use super::panels::{area, mark};
use super::show::Show;
use super::subject::Subject;
use crate::art;
use crate::window::screens::page;
use crate::window::{Shared, theme};

/// The table as an overlay needs to know it. Rectangles are in the window's points.
#[derive(Clone, Copy)]
pub(crate) struct Glance<'a> {
    controls: &'a Controls,
    show: &'a Show,
    /// The stage's corner.
    origin: Vec2,
    /// Where a card is shown large, to be read.
    reading: Option<Rect>,
}

/// The place of the card that the player is reading, on the stage.
pub(super) fn reading(controls: &Controls, at: Situation<'_>) -> Option<Rect> {
    Subject::pointed(controls, at).filter(|it| it.card.is_some()).map(|it| it.room)
}

impl<'a> Glance<'a> {
    pub(super) fn new(
        controls: &'a Controls,
        show: &'a Show,
        stage: Rect,
        reading: Option<Rect>,
    ) -> Self {
        let origin = stage.min.to_vec2();
        Self { controls, show, origin, reading: reading.map(|room| room.translate(origin)) }
    }

    /// Whether every event has been shown.
    pub(crate) fn is_idle(self) -> bool {
        self.show.has_caught_up()
    }

    /// Whether cards are laid out over the table.
    pub(crate) fn is_covered(self) -> bool {
        self.controls.is_tray_up()
    }

    /// Whether a card that is being read reaches into `rect`.
    pub(crate) fn is_read_at(self, rect: Rect) -> bool {
        self.reading.is_some_and(|room| room.intersects(rect))
    }

    /// Where `spot` is. For the mat and the hand, that is a place in their middle.
    pub(crate) fn place(self, spot: Spot) -> Option<Rect> {
        let (layout, me) = (self.show.layout, self.show.layout.me);
        let on_stage = match spot {
            Spot::Field => layout.minion(me, 0, 1).rect(art::TOKEN.aspect),
            Spot::SealArea => layout.seal_area(),
            Spot::HandArea => layout::HAND_AREA.shrink2(vec2(200.0, 12.0)),
            _ => self.controls.zone(spot)?.rect(),
        };
        Some(on_stage.translate(self.origin))
    }

    /// A leather panel at `place` on the stage, which fades while a card is read under it.
    pub(crate) fn panel<R>(
        self,
        ui: &Ui,
        name: &'static str,
        place: Rect,
        contents: impl FnOnce(&mut Ui) -> R,
    ) -> R {
        let frame = theme::panel().inner_margin(Margin::symmetric(10, 6));
        let framed = |ui: &mut Ui| {
            if self.is_read_at(place.translate(self.origin).shrink(4.0)) {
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
        area(ui, name, Align2::LEFT_TOP, place.min).show(ui.ctx(), framed).inner
    }
}

/// Whether `key` was pressed alone. The table then does not see it.
pub(crate) fn take_key(ui: &Ui, key: Key) -> bool {
    let is_press = |event: &Event| {
        matches!(event, Event::Key { key: it, pressed: true, modifiers, .. }
            if *it == key && modifiers.is_none())
    };
    // The keyboard is the menu's while that is open.
    ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input_mut(|input| input.events.extract_if(.., |event| is_press(event)).count() > 0)
}

/// Whether a panel's widget was clicked. A panel's first frame only measures it.
pub(in crate::window) fn is_clicked(ui: &Ui, widget: Response, shared: &Shared, id: &str) -> bool {
    ui.is_visible() && page::control(widget, shared, id).clicked()
}

/// Whether a widget was clicked, or its `key` pressed. Tab and Enter stay with the table.
pub(in crate::window) fn is_pressed(
    ui: &Ui,
    widget: Response,
    shared: &Shared,
    id: &str,
    key: Key,
) -> bool {
    widget.surrender_focus();
    let is_enabled = widget.enabled();
    is_clicked(ui, widget, shared, id) || is_enabled && take_key(ui, key)
}

/// A button with the message `id` and the name of its `key`. Says whether either was pressed.
pub(in crate::window) fn button(
    ui: &mut Ui,
    shared: &Shared,
    id: &str,
    key: Key,
    is_enabled: bool,
    width: f32,
) -> bool {
    let name = if key == Key::Escape { "Esc" } else { key.name() };
    let button = theme::Button::new(format!("{} ({name})", shared.locale.text(id)));
    let button = button.primary(key == Key::Enter).size(vec2(width, 36.0));
    let response = ui.add_enabled(is_enabled, button);
    is_pressed(ui, response, shared, id, key)
}
