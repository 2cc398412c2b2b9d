//! Widgets that change a value. Each takes one Tab stop, and the arrow keys where it has steps.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, Color32, CursorIcon, Margin, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind,
    TextEdit, Ui, pos2, vec2,
};

use super::accessibility::{self, Choices, Number};
use super::theme::{BRASS, CREAM, GOLD, INK, SEPIA, WAX, bold};
use super::{Axis, arrow_step, focus_ring, register};
use crate::window::app_state::AppState;
use crate::window::automation;

const HEIGHT: f32 = 32.0;

/// A one-line field.
pub(crate) fn text_field(text: &mut String, hint: String) -> TextEdit<'_> {
    TextEdit::singleline(text).hint_text(hint).margin(Margin::symmetric(10, 6))
}

/// Selects all of a field's text when it gains focus, so that typing replaces a default name.
pub(crate) fn select_on_focus(field: &Response) {
    let state = TextEdit::load_state(&field.ctx, field.id).filter(|_| field.gained_focus());
    if let Some(mut state) = state {
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX))));
        state.store(&field.ctx, field.id);
    }
}

/// A row of options, of which one is selected.
pub(crate) fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    width: f32,
    value: &mut T,
    options: &[(T, String)],
) -> Response {
    let (rect, mut response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    let cell = width / options.len() as f32;
    let current = options.iter().position(|(option, _)| option == value);
    let index = current.unwrap_or(0);
    let mut wanted = match (
        response.clicked(),
        response.interact_pointer_pos(),
        arrow_step(ui, &response, Axis::Horizontal),
    ) {
        (true, Some(pointer), _) => options.get(((pointer.x - rect.left()) / cell) as usize),
        (true, None, _) => options.get((index + 1) % options.len()),
        (false, _, 0) => None,
        (false, _, step) => options.get(index.saturating_add_signed(step)),
    };
    let place_of = |index: usize| {
        Rect::from_min_size(rect.min + vec2(cell * index as f32, 0.0), vec2(cell, HEIGHT))
    };
    let choices = Choices::radio_buttons(&response, options.len());
    for (index, option @ (_, label)) in options.iter().enumerate() {
        let item = choices.item(index, place_of(index), current == Some(index));
        item.say(ui, label);
        wanted = wanted.or(item.is_clicked.then_some(option));
    }
    if let Some((option, _)) = wanted {
        *value = *option;
        response.mark_changed();
    }

    let (painter, visuals) = (ui.painter(), ui.visuals());
    painter.rect(
        rect,
        6,
        visuals.widgets.inactive.bg_fill,
        Stroke::new(1.2, BRASS),
        StrokeKind::Inside,
    );
    for (index, (option, label)) in options.iter().enumerate() {
        let place = place_of(index);
        let chosen = option == value;
        if chosen {
            painter.rect(place, 6, WAX, Stroke::new(1.2, INK), StrokeKind::Inside);
        } else if response.hover_pos().is_some_and(|pointer| place.contains(pointer)) {
            painter.rect_filled(place.shrink(2.0), 5, visuals.widgets.active.bg_fill);
        }
        let colour = if chosen { CREAM } else { visuals.text_color() };
        painter.text(place.center(), Align2::CENTER_CENTER, label, bold(17.0), colour);
    }
    finish(ui, response)
}

/// Registers a [`segmented`] row, and exposes each of its `count` options by its index.
pub(crate) fn register_options(row: Response, app: &AppState, id: &str, count: usize) -> Response {
    let size = vec2(row.rect.width() / count as f32, HEIGHT);
    for index in 0..count {
        let option = Rect::from_min_size(row.rect.min + vec2(size.x * index as f32, 0.0), size);
        automation::expose_rect(format_args!("{}.{index}", id.replacen('-', ".", 1)), option);
    }
    register(row, app, id)
}

/// A slider that moves in steps of `step`.
pub(crate) fn slider(
    ui: &mut Ui,
    width: f32,
    value: &mut f32,
    range: RangeInclusive<f32>,
    step: f32,
) -> Response {
    let (rect, mut response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click_and_drag());
    let travel = rect.x_range().shrink(HEIGHT / 2.0);
    let limits = f64::from(*range.start())..=f64::from(*range.end());
    let number = Number { role: Role::Slider, range: limits, step: step.into() };
    let wanted =
        match (response.interact_pointer_pos(), arrow_step(ui, &response, Axis::Horizontal)) {
            (Some(pointer), _) => Some(egui::remap(pointer.x, travel, range.clone())),
            (None, 0) => number.requested(&response, f64::from(*value)).map(|it| it as f32),
            (None, steps) => Some(*value + steps as f32 * step),
        };
    let snapped =
        wanted.map(|wanted| ((wanted / step).round() * step).clamp(*range.start(), *range.end()));
    if let Some(new) = snapped.filter(|new| new != value) {
        *value = new;
        response.mark_changed();
    }
    number.describe(&response, f64::from(*value));

    let centre = pos2(egui::remap_clamp(*value, range, travel), rect.center().y);
    let track = rect.shrink2(vec2(6.0, 11.5));
    ui.painter().rect(
        track,
        5,
        ui.visuals().widgets.inactive.bg_fill,
        Stroke::new(1.2, BRASS),
        StrokeKind::Inside,
    );
    ui.painter().rect_filled(track.with_max_x(centre.x), 5, WAX);
    knob(ui.painter(), centre, response.hovered());
    finish(ui, response)
}

/// On or off.
pub(crate) fn switch(ui: &mut Ui, on: &mut bool) -> Response {
    let (rect, mut response) = ui.allocate_exact_size(vec2(62.0, HEIGHT), Sense::click());
    if response.clicked() {
        *on = !*on;
        response.mark_changed();
    }
    accessibility::edit(&response, |node| {
        node.set_role(Role::Switch);
        node.set_toggled((*on).into());
    });
    let (fill, edge) =
        if *on { (WAX, INK) } else { (ui.visuals().widgets.inactive.bg_fill, BRASS) };
    ui.painter().rect(rect.shrink(2.0), 14, fill, Stroke::new(1.2, edge), StrokeKind::Inside);
    let offset = vec2(if *on { 15.0 } else { -15.0 }, 0.0);
    if *on {
        let tick = [vec2(-6.0, 0.0), vec2(-1.0, 5.0), vec2(7.0, -5.0)];
        ui.painter().line(
            tick.map(|point| rect.center() - offset * 0.8 + point).into(),
            Stroke::new(2.2, CREAM),
        );
    }
    knob(ui.painter(), rect.center() + offset, response.hovered());
    finish(ui, response)
}

fn knob(painter: &Painter, centre: Pos2, is_hovered: bool) {
    painter.circle_filled(centre + vec2(0.0, 1.5), 12.0, Color32::from_black_alpha(70));
    painter.circle(centre, 11.0, if is_hovered { GOLD } else { BRASS }, Stroke::new(1.2, INK));
    painter.circle(centre, 6.5, GOLD, Stroke::new(1.0, SEPIA));
}

fn finish(ui: &Ui, response: Response) -> Response {
    if response.has_focus() {
        focus_ring(ui, response.rect);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}
