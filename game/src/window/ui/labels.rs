//! Headings, hints, error boxes, checklists and other text.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, FontId, Frame, Galley, Label, Margin, Painter, Pos2, RichText, Stroke, TextFormat, Ui,
    Vec2, Widget, vec2,
};

use super::theme;
use crate::window::automation;

pub(crate) fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(theme::bold(23.0)).color(theme::WAX));
}

/// Secondary text, smaller and paler.
pub(crate) fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).font(theme::body(18.0)).color(theme::SEPIA));
}

/// Bold text on one line, cut off if it is too long.
pub(crate) fn truncated_line(ui: &mut Ui, text: impl Into<String>, size: f32) {
    ui.add(Label::new(RichText::new(text).font(theme::bold(size))).truncate());
}

/// Secondary text, cut off after `rows` lines.
pub(crate) fn truncated_paragraph(ui: &mut Ui, text: &str, rows: usize) {
    let mut job =
        LayoutJob::simple(text.to_owned(), theme::body(18.0), theme::SEPIA, ui.available_width());
    job.wrap.max_rows = rows;
    ui.label(ui.painter().layout_job(job));
}

/// Paints one line from `corner`, cut off at `width`.
pub(crate) fn paint_line(
    ui: &Ui,
    corner: Pos2,
    width: f32,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().galley(corner, ui.painter().layout_job(job), colour);
}

/// A box across the page, tinted with `colour`.
pub(crate) fn tinted_box(ui: &mut Ui, colour: Color32, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(colour.gamma_multiply(0.1))
        .stroke(Stroke::new(1.2, colour.gamma_multiply(0.7)));
    frame.corner_radius(5).inner_margin(Margin::symmetric(14, 9)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui);
    });
}

/// An error message in a red box.
pub(crate) fn error_box(ui: &mut Ui, text: &str) {
    automation::expose("error", || text);
    tinted_box(ui, theme::WAX, |ui| {
        drop(ui.label(RichText::new(text).font(theme::body(19.0)).color(theme::WAX)))
    });
}

/// The icon of a checklist item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CheckMark {
    Passed,
    Failed,
    Pending,
    /// Neither good nor bad.
    Info,
}

/// One line of a checklist.
pub(crate) fn checklist_item(ui: &mut Ui, mark: CheckMark, text: impl Into<String>) {
    ui.horizontal_top(|ui| {
        let centre = ui.allocate_space(vec2(22.0, 22.0)).1.center();
        let (colour, strokes): (_, &[[f32; 4]]) = match mark {
            CheckMark::Passed => (theme::MOSS, &[[-5.0, 0.0, -1.0, 4.5], [-2.0, 4.5, 5.0, -4.0]]),
            CheckMark::Failed => (theme::WAX, &[[-4.0, -4.0, 4.0, 4.0], [4.0, -4.0, -4.0, 4.0]]),
            CheckMark::Info => (theme::SEPIA, &[[0.0, -6.0, 0.0, -3.5], [0.0, -1.5, 0.0, 6.0]]),
            CheckMark::Pending => (theme::SEPIA, &[[0.0, -6.0, 0.0, 1.0], [0.0, 0.0, 4.5, 3.0]]),
        };
        ui.painter().circle_filled(centre, 10.0, colour);
        for [x, y, to_x, to_y] in strokes {
            ui.painter().line_segment(
                [centre + vec2(*x, *y), centre + vec2(*to_x, *to_y)],
                Stroke::new(2.0, theme::CREAM),
            );
        }
        ui.add(Label::new(RichText::new(text).font(theme::body(19.0))).wrap());
    });
}

/// Laid-out text with keywords between `**`.
pub(super) struct MarkedText {
    text: Arc<Galley>,
    /// Few systems have a bold Chinese font, so those keywords are drawn twice, slightly offset.
    second_stroke: Arc<Galley>,
    offset: f32,
}

impl MarkedText {
    pub(super) fn new(
        painter: &Painter,
        marked: &str,
        size: f32,
        colour: Color32,
        width: f32,
    ) -> Self {
        let lay_out = |plain: Color32, keyword: &dyn Fn(&str) -> Color32| {
            let mut job = LayoutJob::default();
            job.wrap.max_width = width;
            for (span, is_keyword) in marked.split("**").zip([false, true].into_iter().cycle()) {
                let format = match is_keyword {
                    true => TextFormat::simple(theme::bold(size), keyword(span)),
                    false => TextFormat::simple(theme::body(size), plain),
                };
                job.append(span, 0.0, format);
            }
            painter.layout_job(job)
        };
        let (accent, clear) =
            (if colour.intensity() > 0.5 { theme::GOLD } else { theme::WAX }, Color32::TRANSPARENT);
        Self {
            text: lay_out(colour, &|_| accent),
            second_stroke: lay_out(clear, &|span| if span.is_ascii() { clear } else { accent }),
            offset: size / 24.0,
        }
    }

    pub(super) fn size(&self) -> Vec2 {
        self.text.size()
    }

    pub(super) fn paint(self, painter: &Painter, corner: Pos2) {
        painter.galley(corner, self.text.clone(), Color32::PLACEHOLDER);
        self.paint_second_stroke(painter, corner);
    }

    fn paint_second_stroke(self, painter: &Painter, corner: Pos2) {
        painter.galley(corner + vec2(self.offset, 0.0), self.second_stroke, Color32::PLACEHOLDER);
    }
}

/// A label with keywords between `**`.
pub(crate) fn rich_text(marked: &str, size: f32, colour: Color32) -> impl Widget {
    move |ui: &mut Ui| {
        let marked = MarkedText::new(ui.painter(), marked, size, colour, ui.available_width());
        let label = ui.label(marked.text.clone());
        marked.paint_second_stroke(ui.painter(), label.rect.min);
        label
    }
}
