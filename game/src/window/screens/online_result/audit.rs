//! The badge of the audit, and the dialog with its details.

use egui::accesskit::Role;
use egui::{Align, Align2, CursorIcon, Layout, Modal, Rect, RichText, Sense, Ui, Vec2, vec2};
use sealbound_net::{Report, Verdict};
use sealbound_rules::Language;

use super::desync_fields;
use super::report_text::ReportText;
use crate::art::Sprite;
use crate::locale::Locale;
use crate::session::Ending;
use crate::window::app_state::AppState;
use crate::window::loaded_replay::LoadedReplay;
use crate::window::ui::error_text::message;
use crate::window::ui::{self, accessibility, theme};

const BADGE_HEIGHT: f32 = 54.0;
const DETAILS: Vec2 = vec2(780.0, 430.0);

#[derive(Default)]
pub(super) struct Audit {
    is_open: bool,
    /// The action in the step of a desync. Cached, as translating it reads the record.
    desync_action: Option<String>,
    /// Why the record or its folder did not open.
    error: Option<String>,
}

/// The action in the step of a desync. The desync report's text is more detailed, but only English.
fn describe_desync_step(ending: &Ending, locale: Locale) -> Option<String> {
    let desync = ending.desync.as_ref()?;
    let record = ending.record.as_ref().filter(|_| locale.language() != Language::English);
    let replay = record.and_then(|path| LoadedReplay::open(path).ok());
    let translated = replay.and_then(|replay| Some(replay.describe_step(replay.fault()?, locale)));
    Some(translated.unwrap_or_else(|| desync.command.clone()))
}

impl Audit {
    /// Opens the details, with `error` above them.
    pub(super) fn show_error(&mut self, error: String) {
        (self.is_open, self.error) = (true, Some(error));
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        text: ReportText<'_>,
        ending: &Ending,
    ) {
        self.is_open |= badge(ui, app, &ending.report);
        if let Some(remark) = text.remark() {
            ui.label(RichText::new(remark).size(17.0).color(theme::CREAM));
        }
        if self.is_open {
            let frame = theme::parchment().inner_margin(24);
            let dialog = Modal::new("audit".into()).frame(frame).show(ui.ctx(), |ui| {
                theme::use_ink(ui);
                ui.set_width(DETAILS.x);
                ui.allocate_ui(DETAILS, |ui| self.show_details(ui, app, text, ending));
                let row = vec2(DETAILS.x, 48.0);
                ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                    let close =
                        ui.add(ui::Button::new(app.locale.text("result-close")).primary(true));
                    ui::focus_by_default(&close);
                    self.is_open = !ui::is_clicked(ui, close, app, "result-close");
                    self.folder_button(ui, app, ending);
                });
            });
            self.is_open &= !dialog.should_close();
        }
    }

    fn show_details(&mut self, ui: &mut Ui, app: &AppState, text: ReportText<'_>, ending: &Ending) {
        self.desync_action =
            self.desync_action.take().or_else(|| describe_desync_step(ending, app.locale));
        ui::scroll_area(ui, |ui| {
            if let Some(error) = &self.error {
                ui::error_box(ui, error);
            }
            ui.label(RichText::new(text.heading().headline).font(theme::bold(26.0)));
            if let Some((desync, action)) =
                ending.desync.as_ref().zip(self.desync_action.as_deref())
            {
                ui.label(app.locale.format("desync-command", &[("command", action.into())]));
                desync_fields::show(ui, text, desync);
            } else {
                ui::heading(ui, app.locale.text("result-checked"));
            }
            for (mark, sentence) in text.checks() {
                ui::checklist_item(ui, mark, sentence);
            }
            ui::hint(ui, app.locale.text("result-hash"));
            ui.label(RichText::new(ending.report.hash.to_string()).font(theme::mono(14.0)));
        });
    }

    /// Opens the folder of the desync report, or else of the record.
    fn folder_button(&mut self, ui: &mut Ui, app: &AppState, ending: &Ending) {
        let record_folder = ending.record.as_deref().and_then(|record| record.parent());
        let (id, folder) = match (&ending.desync_report, record_folder) {
            (Some(report), _) => ("result-open-report", report.as_path()),
            (None, Some(folder)) => ("result-open-record", folder),
            (None, None) => return,
        };
        if ui::button(ui, app, id).clicked() {
            let failed =
                |_| message(app.locale, "result-open-failed", &[("path", &folder.display())]);
            self.error = open::that_detached(folder).err().map(failed);
        }
    }
}

/// A wax seal, whole or broken, beside the verdict. Returns whether it was clicked.
fn badge(ui: &mut Ui, app: &mut AppState, report: &Report) -> bool {
    let size = vec2(ui.available_width(), BADGE_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let response =
        ui::register(response.on_hover_cursor(CursorIcon::PointingHand), app, "result-audit");
    let colour = match report.verdict {
        Verdict::Verified => theme::GOOD,
        Verdict::Unverified | Verdict::Unfinished => theme::MUTED,
        Verdict::Desync | Verdict::Violation => theme::BAD,
    };
    let fill = theme::LEATHER.lerp_to_gamma(colour, if response.hovered() { 0.2 } else { 0.08 });
    ui.painter().rect(rect, 27, fill, (1.5, colour), egui::StrokeKind::Inside);
    if response.has_focus() {
        ui::focus_ring(ui, rect);
    }
    let wax = Rect::from_center_size(rect.left_center() + vec2(30.0, 0.0), Vec2::splat(44.0));
    if report.verdict == Verdict::Verified {
        ui::paint_sprite(ui, app, Sprite::WaxSeal, wax);
    } else {
        ui::paint_sprite(ui, app, Sprite::WaxLeft, wax.translate(vec2(-3.0, 1.0)));
        ui::paint_sprite(ui, app, Sprite::WaxRight, wax.translate(vec2(3.0, -1.0)));
    }
    let verdict = if report.claimed_by.is_some() { "claim" } else { report.verdict.name() };
    let verdict = app.locale.text(&format!("verdict-{verdict}"));
    let (left, right) =
        (rect.left_center() + vec2(62.0, 0.0), rect.right_center() - vec2(22.0, 0.0));
    ui.painter().text(left, Align2::LEFT_CENTER, &verdict, theme::bold(23.0), colour);
    let details = app.locale.text("result-details");
    accessibility::describe(&response, Role::Button, format_args!("{verdict}, {details}"));
    ui.painter().text(right, Align2::RIGHT_CENTER, details, theme::body(17.0), theme::CREAM);
    response.clicked()
}
