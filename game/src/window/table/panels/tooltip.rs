//! The tooltip beside the hovered card, unit or pile.

use egui::text::LayoutJob;
use egui::{LayerId, Order, TextFormat, Ui};
use sealbound_rules::CardId;

use super::tooltip_text::{self, Section};
use crate::locale::Locale;
use crate::window::automation;
use crate::window::display::stage;
use crate::window::table::controls::{Hotspot, MatchContext};
use crate::window::table::driver::ConnectionStatus;
use crate::window::table::face_down_marks::Marks;
use crate::window::table::inspected::Inspected;
use crate::window::ui::theme;

/// With its frame.
pub(crate) const TOOLTIP_WIDTH: f32 = 260.0;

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
        marks: &Marks,
        context: MatchContext<'_>,
        connection: Option<&ConnectionStatus>,
        locale: Locale,
    ) {
        let key = (inspected.hotspot, inspected.card, locale);
        if self.key.replace(key) != Some(key) {
            self.sections = tooltip_text::sections(inspected, marks, context, connection, locale);
        }
        automation::expose("notes", || {
            Vec::from_iter(self.sections.iter().map(|(heading, text)| format!("{heading}: {text}")))
        });
        if !self.sections.is_empty() {
            paint_sections(ui, inspected, &self.sections);
        }
    }
}

/// The text is measured first, since its place depends on its height.
fn paint_sections(ui: &Ui, inspected: &Inspected, sections: &[Section]) {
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
    let size = egui::vec2(TOOLTIP_WIDTH, galley.size().y + margin.sum().y);
    let content = inspected.tooltip(size).translate(stage(ui.max_rect()).min.to_vec2()) - margin;
    painter.add(frame.paint(content));
    painter.galley(content.min, galley, theme::INK);
}
