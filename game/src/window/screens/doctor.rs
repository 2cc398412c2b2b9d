//! The screen that runs the checks of `sealbound doctor`, and copies their report.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use egui::{Align, Ui, vec2};
use sealbound_net::link::{DEFAULT_PORT, RelayError};

use crate::doctor::{self, Caller, Check, Finding, InternetFinding, Subject};
use crate::locale::Locale;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::error_text::{about_file, explain_profile, explain_settings, message};
use crate::window::ui::{self, Button, CheckMark, Page};

pub(crate) struct Doctor {
    /// The checks that were asked for.
    subjects: Vec<Subject>,
    /// The finished ones, in the same order.
    checks: Vec<Check>,
    pending: Receiver<Check>,
    is_copied: bool,
    /// Whether the list has grown at its end, which may be out of view.
    must_scroll: bool,
}

impl Doctor {
    pub(crate) fn start(app: &AppState) -> Self {
        let dir = app.profile.dir().to_owned();
        Self {
            subjects: Subject::LOCAL.into(),
            checks: Vec::new(),
            pending: in_background(app, move || doctor::checks(Some(&dir), Caller::Window)),
            is_copied: false,
            must_scroll: false,
        }
    }

    fn check_internet(&mut self, app: &AppState) {
        let servers = app.internet_play();
        self.subjects = [&Subject::LOCAL[..], &Subject::INTERNET].concat();
        self.checks.truncate(Subject::LOCAL.len());
        self.pending = in_background(app, move || doctor::internet_checks(&servers));
        (self.is_copied, self.must_scroll) = (false, true);
    }

    fn list(&self, ui: &mut Ui, locale: Locale) {
        for (index, subject) in self.subjects.iter().enumerate() {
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
        for check in self.pending.try_iter() {
            self.must_scroll |= Subject::INTERNET.contains(&check.subject);
            self.checks.push(check);
        }
        let locale = app.locale;
        let mut page = Page::open(ui, app, &locale.text("doctor-title"), vec2(900.0, 660.0));
        ui::hint(&mut page.body, locale.text("doctor-internet-note"));
        ui::scroll_area(&mut page.body, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.list(ui, locale);
            ui::hint(ui, locale.text("doctor-note"));
            if std::mem::take(&mut self.must_scroll) {
                ui.scroll_to_cursor(Some(Align::BOTTOM));
            }
        });
        let back = page.back(app, "page-back");
        if self.checks.len() == self.subjects.len() {
            let label = locale.text(if self.is_copied { "page-copied" } else { "page-copy" });
            let copy = page.footer.add(Button::new(label).primary(true));
            if ui::register(copy, app, "doctor-copy").clicked() {
                ui.ctx().copy_text(self.checks.iter().map(|check| format!("{check}\n")).collect());
                self.is_copied = true;
            }
            if ui::button(&mut page.footer, app, "doctor-again").clicked() {
                *self = Self::start(app);
            }
            if ui::button(&mut page.footer, app, "doctor-internet").clicked() {
                self.check_internet(app);
            }
        }
        if back { Transition::Pop } else { Transition::Stay }
    }
}

/// Runs `checks` on a thread of their own, and passes each on when it is done.
fn in_background<Checks: Iterator<Item = Check>>(
    app: &AppState,
    checks: impl FnOnce() -> Checks + Send + 'static,
) -> Receiver<Check> {
    let (sender, pending) = mpsc::channel();
    let wake = app.waker();
    thread::spawn(move || checks().try_for_each(|check| sender.send(check).map(|()| wake()).ok()));
    pending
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
        Finding::Internet(finding) => explain_internet(*finding, locale),
    }
}

fn explain_internet(finding: InternetFinding, locale: Locale) -> String {
    let id = match finding {
        InternetFinding::PortMapped => "doctor-port-mapped",
        InternetFinding::NoRouterNeeded => "doctor-no-router-needed",
        InternetFinding::SecondRouter => "doctor-second-router",
        InternetFinding::MappingRefused => "doctor-mapping-refused",
        InternetFinding::NoMapping => "doctor-no-mapping",
        InternetFinding::AddressSeen => "doctor-address-seen",
        // Only a terminal's flags leave STUN out.
        InternetFinding::NoStunNamed => return finding.to_string(),
        InternetFinding::PortVaries => "doctor-port-varies",
        InternetFinding::StunSilent => "doctor-stun-silent",
        InternetFinding::RelayAnswers(round_trip) => {
            return message(locale, "doctor-relay-answers", &[("ms", &round_trip.as_millis())]);
        }
        InternetFinding::NoRelayNamed => "doctor-no-relay",
        InternetFinding::RelayFails(RelayError::UnknownName) => "doctor-relay-unknown",
        InternetFinding::RelayFails(RelayError::Tls) => "doctor-relay-tls",
        InternetFinding::RelayFails(RelayError::Refused) => "doctor-relay-refused",
        InternetFinding::RelayFails(_) => "doctor-relay-silent",
    };
    message(locale, id, &[("port", &DEFAULT_PORT)])
}
