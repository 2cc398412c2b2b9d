//! The fields in which the two games of a desync differ.

use egui::{Grid, Label, RichText, Ui};
use sealbound_net::Desync;

use super::report_text::ReportText;
use crate::window::automation;
use crate::window::ui::{self, CheckMark, theme};

/// The report in the folder lists them all.
const MAX_FIELDS: usize = 12;

pub(super) fn show(ui: &mut Ui, text: ReportText<'_>, desync: &Desync) {
    let ReportText { locale, seat: own, .. } = text;
    automation::expose("fields", || {
        desync.fields.iter().map(|field| field.path.as_str()).collect::<Vec<_>>()
    });
    ui::tinted_box(ui, theme::WAX, |ui| {
        if desync.fields.is_empty() {
            ui.label(locale.text("desync-no-fields"));
            return;
        }
        let column = ui.available_width() / 3.0 - 10.0;
        Grid::new("fields").min_col_width(column).max_col_width(column).show(ui, |ui| {
            for id in ["desync-field", "desync-here", "desync-there"] {
                ui.label(RichText::new(locale.text(id)).font(theme::bold(18.0)));
            }
            ui.end_row();
            for field in desync.fields.iter().take(MAX_FIELDS) {
                let value = |seat| match field.values[seat].is_null() {
                    true => locale.text("desync-absent"),
                    false => field.shown(seat),
                };
                for text in [field.path.clone(), value(own), value(own.other())] {
                    ui.add(Label::new(RichText::new(text).font(theme::mono(14.0))).wrap());
                }
                ui.end_row();
            }
        });
        if let Some(more @ 1..) = desync.fields.len().checked_sub(MAX_FIELDS) {
            ui::hint(ui, locale.format("desync-more", &[("count", more.into())]));
        }
    });
    if !desync.sides[own.other()].is_trusted {
        ui::checklist_item(ui, CheckMark::Failed, text.message("desync-untrusted", None));
    }
}
