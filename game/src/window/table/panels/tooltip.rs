//! The tooltip beside the hovered card, unit or pile.

use egui::text::LayoutJob;
use egui::{Align2, LayerId, Order, TextFormat, Ui};
use sealbound_rules::CardId;

use super::tooltip_text::{self, Section};
use crate::locale::Locale;
use crate::window::automation;
use crate::window::display::stage;
use crate::window::table::controls::{Controls, Hotspot, MatchContext};
use crate::window::table::driver::ConnectionStatus;
use crate::window::table::inspected::Inspected;
use crate::window::ui::theme;

/// With its frame.
pub(crate) const TOOLTIP_WIDTH: f32 = 260.0;
/// A longer text scrolls.
pub(crate) const TOOLTIP_MAX_HEIGHT: f32 = 700.0;
/// The line under a text that scrolls, which says how.
const HINT_HEIGHT: f32 = 26.0;

/// The tooltip's text is cached, so that it is not rebuilt in every frame.
#[derive(Default)]
pub(crate) struct Tooltip {
    key: Option<(Hotspot, Option<CardId>, Locale)>,
    sections: Vec<Section>,
}

impl Tooltip {
    /// Has the text rebuilt, after the match has changed.
    pub(crate) fn invalidate(&mut self) {
        self.key = None;
    }

    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        inspected: &Inspected,
        controls: &mut Controls,
        context: MatchContext<'_>,
        connection: Option<&ConnectionStatus>,
        locale: Locale,
    ) {
        let key = (inspected.hotspot, inspected.card, locale);
        if self.key.replace(key) != Some(key) {
            let marks = &controls.marks;
            self.sections = tooltip_text::sections(inspected, marks, context, connection, locale);
        }
        automation::expose("notes", || {
            Vec::from_iter(self.sections.iter().map(|(heading, text)| format!("{heading}: {text}")))
        });
        let scroll = controls.tooltip_scroll.take().filter(|(of, _)| *of == inspected.hotspot);
        if !self.sections.is_empty() {
            let scroll = scroll.map_or(0.0, |(_, points)| points);
            let scroll = paint_sections(ui, inspected, &self.sections, scroll, locale);
            controls.tooltip_scroll = scroll.map(|points| (inspected.hotspot, points));
        }
    }
}

/// The text is measured first, since its place depends on its height. If it is too long,
/// returns `scroll`, kept within its length.
fn paint_sections(
    ui: &Ui,
    inspected: &Inspected,
    sections: &[Section],
    scroll: f32,
    locale: Locale,
) -> Option<f32> {
    let frame = theme::parchment();
    let margin = frame.total_margin();
    let mut job = LayoutJob::default();
    job.wrap.max_width = TOOLTIP_WIDTH - margin.sum().x;
    for (heading, text) in sections {
        if !job.is_empty() {
            job.append("\n\n", 0.0, TextFormat::simple(theme::body(7.0), theme::INK));
        }
        job.append(heading, 0.0, TextFormat::simple(theme::bold(18.0), theme::WAX));
        if !text.is_empty() {
            job.append(
                &format!("\n{text}"),
                0.0,
                TextFormat::simple(theme::body(16.0), theme::INK),
            );
        }
    }
    let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, "notes".into()));
    let galley = painter.layout_job(job);
    let height = galley.size().y + margin.sum().y;
    let size = egui::vec2(TOOLTIP_WIDTH, height.min(TOOLTIP_MAX_HEIGHT));
    let content = inspected.tooltip(size).translate(stage(ui.max_rect()).min.to_vec2()) - margin;
    painter.add(frame.paint(content));
    if height <= TOOLTIP_MAX_HEIGHT {
        painter.galley(content.min, galley, theme::INK);
        return None;
    }
    let page = content.with_max_y(content.bottom() - HINT_HEIGHT);
    let hidden = galley.size().y - page.height();
    let scroll = scroll.clamp(0.0, hidden);
    automation::expose("notes_below", || hidden - scroll);
    painter.with_clip_rect(page).galley(page.min - egui::vec2(0.0, scroll), galley, theme::INK);
    painter.hline(page.x_range(), page.bottom(), (1.0, theme::SEPIA));
    if scroll < hidden {
        let (hint, font) = (locale.text("note-scroll"), theme::bold(15.0));
        painter.text(content.center_bottom(), Align2::CENTER_BOTTOM, hint, font, theme::WAX);
    }
    Some(scroll)
}
