//! The screen that runs the checks of `sealbound doctor`, and copies their report.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use egui::{Ui, vec2};
use sealbound_net::link::DEFAULT_PORT;

use crate::doctor::{self, Caller, Check, Finding, Subject};
use crate::locale::Locale;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::{about_file, explain_profile, explain_settings, message};
use crate::window::ui::{self, Button, CheckMark, Page};

pub(crate) struct Doctor {
    /// In the order of [`Subject::ALL`].
    checks: Vec<Check>,
    pending: Receiver<Check>,
    is_copied: bool,
}

impl Doctor {
    pub(crate) fn start(app: &AppState) -> Self {
        let (sender, pending) = mpsc::channel();
        let (dir, wake) = (app.profile.dir().to_owned(), app.waker());
        thread::spawn(move || {
            doctor::checks(Some(&dir), Caller::Window)
                .try_for_each(|check| sender.send(check).map(|()| wake()).ok())
        });
        Self { checks: Vec::new(), pending, is_copied: false }
    }

    fn list(&self, ui: &mut Ui, locale: Locale) {
        for (index, subject) in Subject::ALL.into_iter().enumerate() {
            ui::heading(ui, locale.text(&format!("doctor-{}", subject.name())));
            let (mark, text) = match self.checks.get(index) {
                None => (CheckMark::Pending, locale.text("doctor-checking")),
                Some(check) => (
                    if check.finding.is_ok() { CheckMark::Passed } else { CheckMark::Failed },
                    explain(&check.finding, locale),
                ),
            };
            automation::expose(subject.name(), || text.as_str());
            ui::checklist_item(ui, mark, text);
            ui.add_space(6.0);
        }
    }
}

impl Screen for Doctor {
    fn name(&self) -> &'static str {
        "doctor"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        self.checks.extend(self.pending.try_iter());
        let locale = app.locale;
        let mut page = Page::open(ui, app, &locale.text("doctor-title"), vec2(900.0, 660.0));
        ui::scroll_area(&mut page.body, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.list(ui, locale);
            ui::hint(ui, locale.text("doctor-note"));
        });
        let back = page.back(app, "page-back");
        if self.checks.len() == Subject::ALL.len() {
            let label = locale.text(if self.is_copied { "page-copied" } else { "page-copy" });
            let copy = page.footer.add(Button::new(label).primary(true));
            if ui::register(copy, app, "doctor-copy").clicked() {
                ui.ctx().copy_text(self.checks.iter().map(|check| format!("{check}\n")).collect());
                self.is_copied = true;
            }
            if ui::button(&mut page.footer, app, "doctor-again").clicked() {
                *self = Self::start(app);
            }
        }
        if back { Transition::Pop } else { Transition::Stay }
    }
}

fn explain(finding: &Finding, locale: Locale) -> String {
    let quoting = |id, words: &String| message(locale, id, &[("words", words)]);
    let on_port = |id, port: &u16| message(locale, id, &[("port", port), ("usual", &DEFAULT_PORT)]);
    match finding {
        Finding::System(text) | Finding::Graphics(text) => text.clone(),
        Finding::SoftwareGraphics(adapter) => quoting("doctor-software-graphics", adapter),
        Finding::NoDriver => locale.text("doctor-no-driver"),
        // Only a terminal looks for the display.
        Finding::NoDisplay | Finding::DisplayFailed(_) => finding.to_string(),
        Finding::Sound { rate, .. } => message(locale, "doctor-sound-works", &[("rate", rate)]),
        Finding::NoSound(_) => locale.text("doctor-no-sound"),
        Finding::Profile(dir) => about_file("doctor-profile-works", dir, "", locale),
        Finding::NoProfileYet(dir) => about_file("doctor-no-profile", dir, "", locale),
        Finding::BadProfile(error) => explain_profile(error, locale),
        Finding::BadSettings(error) => explain_settings(error, locale),
        Finding::Network(DEFAULT_PORT) => on_port("doctor-network-works", &DEFAULT_PORT),
        Finding::Network(port) => on_port("doctor-other-port", port),
        Finding::NoNetwork => locale.text("doctor-no-network"),
        Finding::NoSocket(cause) => quoting("doctor-no-socket", cause),
        Finding::Blocked(port) => on_port("doctor-blocked", port),
    }
}
