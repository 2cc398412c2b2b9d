//! The result screen: who won, what was checked, and the way to a rematch.

mod grounds;
mod practice;
mod rematch;

use egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, Vec2, vec2};
use sealbound_net::{Report, Verdict};
use sealbound_rules::{Class, Language, Outcome, PerSeat, Seat};

use super::explain::say;
use super::page::{self, Page};
use super::pictures;
use crate::art::Sprite;
use crate::locale::Locale;
use crate::session::{Ending, MatchStart, Session};
use crate::sound::Sound;
use crate::window::{Screen, Shared, Transition, probe, study, theme};
pub(in crate::window) use grounds::explain_breach;
pub(in crate::window) use practice::PracticeSummary;
use rematch::Rematch;

const SIDE_WIDTH: f32 = 270.0;

pub(in crate::window) struct Summary {
    seat: Seat,
    classes: PerSeat<Class>,
    opponent: String,
    ending: Ending,
    rematch: Rematch,
    fanfare: Fanfare,
    /// What was done in the step of a desync, once the record has been read for it.
    deed: Option<String>,
    /// Why the record or its folder did not open.
    trouble: Option<String>,
}

/// The id of the word for `outcome`, as the player in `seat` takes it.
fn outcome_id(outcome: Outcome, seat: Seat) -> &'static str {
    match outcome.winner() {
        Some(winner) if winner == seat => "result-victory",
        Some(_) => "result-defeat",
        None => "result-draw",
    }
}

/// What was done in the step of a desync. The report's own words are the fullest, but only English.
fn desync_deed(ending: &Ending, locale: Locale) -> Option<String> {
    let desync = ending.desync.as_ref()?;
    let record = ending.record.as_ref().filter(|_| locale.language() != Language::English);
    let translated = record.and_then(|record| study::deed_in_file(record, desync.step, locale));
    Some(translated.unwrap_or_else(|| desync.command.clone()))
}

/// The sound of winning or losing, which is played once.
#[derive(Default)]
struct Fanfare {
    is_played: bool,
}

impl Fanfare {
    fn play(&mut self, winner: Option<Seat>, seat: Seat, shared: &Shared) {
        if let Some(winner) = winner.filter(|_| !self.is_played) {
            shared.audio.play(if winner == seat { Sound::Victory } else { Sound::Defeat });
            self.is_played = true;
        }
    }
}

impl Summary {
    pub(in crate::window) fn new(
        session: Session,
        start: MatchStart,
        ending: Ending,
        classes: PerSeat<Class>,
    ) -> Self {
        Self {
            seat: start.seat.seat,
            classes,
            opponent: start.opponent.name,
            ending,
            rematch: Rematch::new(session, start.cards),
            fanfare: Fanfare::default(),
            deed: None,
            trouble: None,
        }
    }

    fn title(&self) -> &'static str {
        match self.ending.report {
            Report { verdict: Verdict::Verified, outcome: Some(outcome), .. } => {
                outcome_id(outcome, self.seat)
            }
            Report { verdict: Verdict::Desync, .. } => "result-out-of-step",
            Report { verdict: Verdict::Violation, .. } => "result-rules-broken",
            _ => "result-no-result",
        }
    }

    /// The winner's hero, or the player's own, over the seal of the verdict and the final hash.
    fn keepsake(&self, ui: &Ui, shared: &mut Shared) {
        let report = &self.ending.report;
        let top = ui.max_rect().left_top() + vec2(SIDE_WIDTH / 2.0, 0.0);
        pictures::hero(
            ui,
            shared,
            self.classes[report.winner().unwrap_or(self.seat)],
            top + vec2(0.0, 128.0),
            250.0,
        );
        let wax = Rect::from_center_size(top + vec2(0.0, 266.0), Vec2::splat(104.0));
        if report.verdict == Verdict::Verified {
            page::sprite(ui, shared, Sprite::WaxSeal, wax);
        } else {
            page::sprite(ui, shared, Sprite::WaxLeft, wax.translate(vec2(-7.0, 3.0)));
            page::sprite(ui, shared, Sprite::WaxRight, wax.translate(vec2(7.0, -2.0)));
        }
        let colour = if report.verdict == Verdict::Verified { theme::MOSS } else { theme::WAX };
        let hash = report.hash.to_string();
        let (first, second) = hash.split_at(hash.len() / 2);
        let lines = [
            (
                342.0,
                shared.locale.text(&format!("verdict-{}", report.verdict)),
                theme::bold(32.0),
                colour,
            ),
            (386.0, shared.locale.text("result-hash"), theme::body(17.0), theme::SEPIA),
            (408.0, first.to_owned(), theme::mono(13.0), theme::INK),
            (425.0, second.to_owned(), theme::mono(13.0), theme::INK),
        ];
        for (down, text, font, colour) in lines {
            ui.painter().text(top + vec2(0.0, down), Align2::CENTER_CENTER, text, font, colour);
        }
        probe::fact("verdict", || report.verdict.name());
        probe::fact("winner", || report.winner().map(u8::from));
        probe::fact("hash", || hash);
    }

    /// The buttons that lead to the record and the desync report.
    fn evidence(&mut self, footer: &mut Ui, shared: &Shared) -> Option<Box<dyn Screen>> {
        let Ending { record, desync_report, .. } = &self.ending;
        if let Some(record) = record
            && page::action(footer, shared, "result-replay").clicked()
        {
            match study::watch_file(record, shared) {
                Ok(viewer) => return Some(viewer),
                Err(trouble) => self.trouble = Some(trouble),
            }
        }
        let (id, folder) = match desync_report {
            Some(report) => ("result-open-report", report.as_path()),
            None => ("result-open-record", record.as_deref()?.parent()?),
        };
        if page::action(footer, shared, id).clicked() {
            let unopened =
                |_| say(shared.locale, "result-unopened", &[("path", &folder.display())]);
            self.trouble = open::that_detached(folder).err().map(unopened);
        }
        None
    }
}

impl Screen for Summary {
    fn name(&self) -> &'static str {
        "result"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let mut page =
            Page::open(ui, shared, &shared.locale.text(self.title()), vec2(1080.0, 660.0));
        self.keepsake(&page.body, shared);
        self.fanfare.play(self.ending.report.winner(), self.seat, shared);

        let body = page.body.max_rect();
        let (text, status) = body
            .with_min_x(body.left() + SIDE_WIDTH + 28.0)
            .split_top_bottom_at_y(body.bottom() - 48.0);
        let mut text = page.body.new_child(UiBuilder::new().id_salt("grounds").max_rect(text));
        self.deed = self.deed.take().or_else(|| desync_deed(&self.ending, shared.locale));
        page::scrolling(&mut text, |ui| {
            if let Some(trouble) = &self.trouble {
                page::trouble(ui, trouble);
            }
            let deed = self.deed.as_deref().unwrap_or_default();
            grounds::show(ui, shared.locale, self.seat, &self.opponent, &self.ending, deed);
        });
        let mut status = page::inked(ui, "status", status, Layout::right_to_left(Align::Center));
        let footer = &mut page.footer;
        let next = self.rematch.show(&mut status, footer, shared, &self.opponent, &mut self.ending);
        if let Some(viewer) = self.evidence(footer, shared) {
            return Transition::Push(viewer);
        }
        if page.back(shared, "result-menu") { Transition::Home } else { next }
    }
}
