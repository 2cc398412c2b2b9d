//! Compact controls for crowded rows: the chip, which is a flat button, and the number stepper.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Event, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use super::accessibility::{self, Number};
use super::{Axis, arrow_step, focus_ring, theme};
use crate::window::automation;

pub(crate) const CHIP_HEIGHT: f32 = 30.0;
const MAX_TEXT_WIDTH: f32 = 260.0;

/// The icon at one end of a [`chip`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ChipIcon {
    Dropdown,
    Add,
    Remove,
    MoveUp,
}

/// A flat button with an icon and optional text. Tests find it by `name`.
pub(crate) fn chip(
    ui: &mut Ui,
    name: &str,
    text: &str,
    icon: ChipIcon,
    min_width: f32,
) -> Response {
    let colour = if icon == ChipIcon::Add { theme::MOSS } else { ui.visuals().text_color() };
    let mut job =
        egui::text::LayoutJob::simple_singleline(text.to_owned(), theme::bold(17.0), colour);
    let text_width = if min_width > 0.0 { min_width - 36.0 } else { MAX_TEXT_WIDTH };
    job.wrap = egui::text::TextWrapping::truncate_at_width(text_width);
    let label = ui.painter().layout_job(job);
    let width = if text.is_empty() { 28.0 } else { label.size().x + 36.0 };
    let (rect, response) =
        ui.allocate_exact_size(vec2(width.max(min_width), CHIP_HEIGHT), Sense::click());
    describe_chip(&response, text, icon);
    let is_borderless = icon != ChipIcon::Dropdown && (text.is_empty() || icon == ChipIcon::Add);
    if response.hovered() || !is_borderless {
        paint_background(ui, rect, response.hovered());
    }
    let (text_x, icon_x) = match icon {
        ChipIcon::Add => (rect.left() + 27.0, rect.left() + 14.0),
        _ => (rect.left() + 9.0, rect.right() - 14.0),
    };
    ui.painter().galley(egui::pos2(text_x, rect.center().y - label.size().y / 2.0), label, colour);
    let strokes: &[[f32; 4]] = match icon {
        ChipIcon::Dropdown => &[[-5.0, -2.0, 0.4, 3.0], [-0.4, 3.0, 5.0, -2.0]],
        ChipIcon::MoveUp => {
            &[[-5.0, 0.0, 0.4, -5.0], [-0.4, -5.0, 5.0, 0.0], [0.0, -5.0, 0.0, 6.0]]
        }
        ChipIcon::Add => &[[-5.0, 0.0, 5.0, 0.0], [0.0, -5.0, 0.0, 5.0]],
        ChipIcon::Remove => &[[-4.0, -4.0, 4.0, 4.0], [4.0, -4.0, -4.0, 4.0]],
    };
    let centre = egui::pos2(icon_x, rect.center().y);
    let stroke = Stroke::new(1.8, if icon == ChipIcon::Remove { theme::WAX } else { colour });
    for [x, y, to_x, to_y] in strokes {
        ui.painter().line_segment([centre + vec2(*x, *y), centre + vec2(*to_x, *to_y)], stroke);
    }
    finish(ui, name, response)
}

/// A chip without text is named after its icon.
fn describe_chip(chip: &Response, text: &str, icon: ChipIcon) {
    let role = if icon == ChipIcon::Dropdown { Role::ComboBox } else { Role::Button };
    match (icon, text) {
        (ChipIcon::Remove, "") => accessibility::name_by_id(chip, "editor-remove"),
        (ChipIcon::MoveUp, "") => accessibility::name_by_id(chip, "editor-move-up"),
        _ => accessibility::describe(chip, role, text),
    }
    accessibility::edit(chip, |node| node.set_role(role));
}

/// A whole number between a minus and a plus. The arrow keys and the digits change it too.
pub(crate) fn stepper(ui: &mut Ui, name: &str, number: i64, range: &RangeInclusive<i64>) -> i64 {
    let (rect, response) = ui.allocate_exact_size(vec2(92.0, CHIP_HEIGHT), Sense::click());
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
    let step = clicked.map_or(0, |at| if at.x < rect.center().x { -1 } else { 1 });
    let mut wanted = number + step + arrow_step(ui, &response, Axis::Horizontal) as i64;
    if response.has_focus() {
        let typed = |event: &Event| match event {
            Event::Text(text) => text.parse().ok(),
            _ => None,
        };
        wanted = ui.input(|input| input.events.iter().find_map(typed)).unwrap_or(wanted);
    }
    let limits = *range.start() as f64..=*range.end() as f64;
    let spoken = Number { role: Role::SpinButton, range: limits, step: 1.0 };
    let wanted = spoken.requested(&response, number as f64).map_or(wanted, |it| it.round() as i64);
    let wanted = wanted.clamp(*range.start(), *range.end());
    spoken.describe(&response, wanted as f64);
    paint_background(ui, rect, response.hovered());
    for (offset, text) in [(-31.0, "−".to_owned()), (0.0, wanted.to_string()), (31.0, "+".into())]
    {
        let colour = if offset == 0.0 { theme::INK } else { theme::WAX };
        let at = rect.center() + vec2(offset, 0.0);
        ui.painter().text(at, Align2::CENTER_CENTER, text, theme::bold(20.0), colour);
    }
    automation::expose_rect(format_args!("{name}+"), rect.with_min_x(rect.right() - CHIP_HEIGHT));
    finish(ui, name, response);
    wanted
}

fn paint_background(ui: &Ui, rect: Rect, is_hovered: bool) {
    let widgets = &ui.visuals().widgets;
    let visuals = if is_hovered { widgets.hovered } else { widgets.inactive };
    ui.painter().rect(rect, 5, visuals.bg_fill, visuals.bg_stroke, StrokeKind::Inside);
}

/// Draws the focus ring, scrolls to the widget when it gains focus, and exposes it to tests.
fn finish(ui: &Ui, name: &str, response: Response) -> Response {
    automation::expose_rect(name, response.rect);
    if response.has_focus() {
        focus_ring(ui, response.rect.shrink(1.0));
        automation::expose("focus", || name);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}
