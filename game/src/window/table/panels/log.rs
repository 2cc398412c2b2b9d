//! The log at the left of the table: the history as text, with the newest line at the bottom.

use egui::text::LayoutJob;
use egui::{Color32, Painter, Rect, Stroke, StrokeKind, TextFormat, Ui, Vec2, pos2, vec2};
use sealbound_rules::Seat;

use crate::locale::Locale;
use crate::window::display::stage;
use crate::window::table::controls::{Controls, Hotspot};
use crate::window::table::history::{Entry, EntryKind, Line, Wording};
use crate::window::table::layout;
use crate::window::ui::theme;
use crate::window::{automation, ui};

const MARGIN: Vec2 = vec2(8.0, 5.0);
const TEXT_WIDTH: f32 = layout::LOG.max.x - layout::LOG.min.x - 2.0 * MARGIN.x;
/// How far consequences are set in from their heading.
const INDENT: f32 = 8.0;
/// The space above and below each entry.
const PADDING: f32 = 4.0;
/// The players' colours, made light enough for small text.
const OWN_TEXT: Color32 = Color32::from_rgb(140, 200, 255);
const OPPONENT_TEXT: Color32 = Color32::from_rgb(255, 150, 130);

/// Keeps the text of each entry, so that a frame words only what has changed.
#[derive(Default)]
pub(crate) struct Log {
    /// The language and the seat that the rows were made for.
    key: Option<(Locale, Seat)>,
    rows: Vec<Row>,
}

struct Row {
    entry: Entry,
    /// Each sentence, and its indent.
    sentences: Vec<(LayoutJob, f32)>,
    height: f32,
}

impl Log {
    /// Paints `entries` as the player in seat `me` reads them, and tells `controls` where they are.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        entries: &[Entry],
        (wording, me): (Wording<'_>, Seat),
        controls: &mut Controls,
    ) {
        let growth = self.update_rows(ui.painter(), entries, wording, me);
        let origin = stage(ui.max_rect()).min.to_vec2();
        let mut panel = layout::LOG.translate(origin);
        if let Some(lesson) = ui::lesson_panel_rect(ui) {
            panel.set_top(lesson.bottom() + 6.0);
        }
        let edge = Stroke::new(1.0, theme::BRASS.gamma_multiply(0.5));
        ui.painter().rect(
            panel,
            6,
            Color32::from_rgba_unmultiplied(16, 10, 8, 235),
            edge,
            StrokeKind::Inside,
        );
        automation::expose_rect("log", panel);
        automation::expose("log", || {
            let sentences = self.rows.iter().flat_map(|row| &row.sentences);
            Vec::from_iter(sentences.map(|(job, _)| job.text.as_str()))
        });

        let page = panel.shrink2(vec2(3.0, MARGIN.y));
        if entries.is_empty() {
            let (text, font) = (wording.locale.text("log-empty"), theme::body(15.0));
            let note = ui.painter().layout(text, font, theme::MUTED, TEXT_WIDTH);
            ui.painter().galley(panel.min + MARGIN, note, theme::MUTED);
        }
        let height: f32 = self.rows.iter().map(|row| row.height).sum();
        let hidden = (height - page.height()).max(0.0);
        // A reader who has scrolled back keeps their place while the log grows.
        let kept = if controls.log_scroll > 0.0 { growth } else { 0.0 };
        controls.log_scroll = (controls.log_scroll + kept).clamp(0.0, hidden);
        let above = hidden - controls.log_scroll;
        let (painter, mut top) = (ui.painter().with_clip_rect(page), page.top() - above);
        controls.log_rows.clear();
        for (index, row) in self.rows.iter().enumerate() {
            let rect = Rect::from_x_y_ranges(page.x_range(), top..=top + row.height);
            top = rect.bottom();
            let visible = rect.intersect(page);
            if visible.is_positive() {
                row.paint(&painter, rect, me, controls.hovered == Some(Hotspot::History(index)));
                let has_card = row.entry.card().is_some();
                controls.log_rows.extend(has_card.then_some((index, visible.translate(-origin))));
            }
        }
        if hidden > 0.0 {
            let y = |offset: f32| page.top() + page.height() * offset / height;
            let thumb = y(above)..=y(above + page.height());
            ui.painter().vline(panel.right() - 3.0, thumb, Stroke::new(2.5, theme::BRASS));
        }
    }

    /// Makes the rows match `entries`, and returns how much taller they have become.
    fn update_rows(
        &mut self,
        painter: &Painter,
        entries: &[Entry],
        wording: Wording<'_>,
        me: Seat,
    ) -> f32 {
        if self.key.replace((wording.locale, me)) != Some((wording.locale, me)) {
            self.rows.clear();
        }
        let unchanged =
            self.rows.iter().zip(entries).take_while(|(row, it)| row.entry == **it).count();
        let before: f32 = self.rows.drain(unchanged..).map(|row| row.height).sum();
        self.rows.extend(entries[unchanged..].iter().map(|it| Row::new(it, painter, wording, me)));
        self.rows[unchanged..].iter().map(|row| row.height).sum::<f32>() - before
    }
}

fn colour_of(seat: Seat, me: Seat) -> Color32 {
    if seat == me { OWN_TEXT } else { OPPONENT_TEXT }
}

impl Row {
    fn new(entry: &Entry, painter: &Painter, wording: Wording<'_>, me: Seat) -> Self {
        let sentence = |line: Line, font: egui::FontId, plain, indent| {
            let mut job = LayoutJob::default();
            job.wrap.max_width = TEXT_WIDTH - indent;
            for (text, owner) in line {
                let colour = owner.map_or(plain, |seat| colour_of(seat, me));
                job.append(&text, 0.0, TextFormat::simple(font.clone(), colour));
            }
            (job, indent)
        };
        let is_divider = matches!(entry.kind, EntryKind::Turn(_));
        let (font, plain) = if is_divider {
            (theme::bold(15.0), theme::GOLD)
        } else {
            (theme::body(15.0), theme::CREAM)
        };
        let heading = wording.heading(entry).map(|line| sentence(line, font, plain, 0.0));
        let indent = if heading.is_some() { INDENT } else { 0.0 };
        let consequences = (wording.consequences(entry))
            .map(|line| sentence(line, theme::body(14.0), theme::MUTED, indent));
        let sentences = Vec::from_iter(heading.into_iter().chain(consequences));
        let heights = sentences.iter().map(|(job, _)| painter.layout_job(job.clone()).size().y);
        let height = heights.sum::<f32>() + 2.0 * PADDING;
        Self { entry: entry.clone(), sentences, height }
    }

    fn paint(&self, painter: &Painter, rect: Rect, me: Seat, is_pointed: bool) {
        if matches!(self.entry.kind, EntryKind::Turn(_)) {
            let colour = colour_of(self.entry.seat, me);
            painter.rect_filled(rect.shrink2(vec2(0.0, 1.0)), 3, colour.gamma_multiply(0.2));
        } else if is_pointed {
            painter.rect_filled(rect, 3, theme::BRASS.gamma_multiply(0.3));
        } else {
            painter.hline(rect.x_range(), rect.bottom(), (1.0, theme::BRASS.gamma_multiply(0.22)));
        }
        let mut corner = pos2(rect.center().x - TEXT_WIDTH / 2.0, rect.top() + PADDING);
        for (job, indent) in &self.sentences {
            let galley = painter.layout_job(job.clone());
            let height = galley.size().y;
            painter.galley(corner + vec2(*indent, 0.0), galley, theme::CREAM);
            corner.y += height;
        }
    }
}
