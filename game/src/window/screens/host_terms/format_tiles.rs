//! The choice of where the decks come from, as a row of tiles that each explain a format.

use egui::{CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use sealbound_rules::pools::DeckFormat;

use crate::window::app_state::AppState;
use crate::window::ui::accessibility::Choices;
use crate::window::ui::terms_text::{self, TermText};
use crate::window::ui::{self, Axis, theme};

const HEIGHT: f32 = 158.0;
const GAP: f32 = 10.0;
const PADDING: f32 = 14.0;

/// The row is a single Tab stop, in which the arrow keys move the selection.
pub(super) fn show(ui: &mut Ui, app: &AppState, chosen: &mut DeckFormat) {
    let formats = DeckFormat::ALL;
    let size = vec2(ui.available_width(), HEIGHT);
    let (row, focus) = ui.allocate_exact_size(size, Sense::focusable_noninteractive());
    let focus = ui::register(focus, app, "terms-format");
    let step = ui::arrow_step(ui, &focus, Axis::Horizontal);
    let index = formats.iter().position(|format| format == chosen).unwrap_or(0);
    *chosen = *formats.get(index.saturating_add_signed(step)).unwrap_or(chosen);

    let choices = Choices::radio_buttons(&focus, formats.len());
    let stride = (row.width() + GAP) / formats.len() as f32;
    for (index, &format) in formats.iter().enumerate() {
        let corner = row.min + vec2(stride * index as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(stride - GAP, HEIGHT));
        let tile = ui.interact(rect, focus.id.with(index), Sense::CLICK);
        let tile = ui::register(tile, app, &format!("terms-{format}"));
        let item = choices.item(index, rect, format == *chosen);
        if tile.clicked() || item.is_clicked {
            *chosen = format;
        }
        let text = terms_text::format(format, app.locale);
        item.say(ui, format_args!("{}, {}", text.name, text.note));
        paint_tile(ui, rect, text, format == *chosen, tile.hovered());
        if format == *chosen && focus.has_focus() {
            ui::focus_ring(ui, rect);
        }
        tile.on_hover_cursor(CursorIcon::PointingHand);
    }
}

fn paint_tile(ui: &Ui, rect: Rect, text: TermText, is_chosen: bool, is_hovered: bool) {
    let [fill, edge, name_colour, note_colour] = if is_chosen {
        [theme::WAX, theme::INK, theme::GOLD, theme::CREAM]
    } else {
        let fill = theme::BRASS.gamma_multiply(if is_hovered { 0.4 } else { 0.16 });
        [fill, theme::BRASS, theme::INK, theme::SEPIA]
    };
    let (painter, inner) = (ui.painter(), rect.shrink2(vec2(PADDING, 10.0)));
    painter.rect(rect, 6, fill, Stroke::new(1.2, edge), StrokeKind::Inside);
    ui::paint_line(ui, inner.min, inner.width(), &text.name, theme::bold(25.0), name_colour);
    let note = painter.layout(text.note, theme::body(18.0), note_colour, inner.width());
    painter.galley(inner.min + vec2(0.0, 38.0), note, note_colour);
}
