//! The result screen: who won, what was checked, and the way to a rematch.

mod grounds;
mod rematch;

use egui::{Align, Align2, Layout, Rect, RichText, Ui, UiBuilder, Vec2, vec2};
use sealbound_net::{Report, Verdict};
use sealbound_rules::{Class, Outcome, PerSeat, Seat};

use super::decks::Decks;
use super::page::{self, Page};
use super::{Practice, pictures};
use crate::art::Sprite;
use crate::session::{Ending, MatchStart, Session};
use crate::window::{Screen, Shared, Transition, probe, study, theme};
pub(in crate::window) use grounds::explain_breach;
use rematch::Rematch;

const SIDE_WIDTH: f32 = 270.0;

pub(in crate::window) struct Summary {
    seat: Seat,
    classes: PerSeat<Class>,
    played: Played,
}

enum Played {
    /// `again` is `None` for a game that began from a scenario.
    Practice {
        outcome: Outcome,
        again: Option<Practice>,
    },
    Sealed {
        opponent: String,
        ending: Box<Ending>,
        rematch: Rematch,
        folder_error: Option<String>,
    },
}

impl Summary {
    pub(in crate::window) fn practice(
        again: Option<Practice>,
        seat: Seat,
        winner: Option<Seat>,
        classes: PerSeat<Class>,
    ) -> Self {
        let outcome = winner.map_or(Outcome::Draw, Outcome::Win);
        Self { seat, classes, played: Played::Practice { outcome, again } }
    }

    pub(in crate::window) fn sealed(
        session: Session,
        start: MatchStart,
        ending: Ending,
        classes: PerSeat<Class>,
    ) -> Self {
        let played = Played::Sealed {
            opponent: start.opponent.name,
            ending: Box::new(ending),
            rematch: Rematch::new(session, start.cards),
            folder_error: None,
        };
        Self { seat: start.seat.seat, classes, played }
    }

    fn title(&self) -> &'static str {
        let outcome = match &self.played {
            Played::Practice { outcome, .. } => *outcome,
            Played::Sealed { ending, .. } => match ending.report {
                Report { verdict: Verdict::Verified, outcome: Some(outcome), .. } => outcome,
                Report { verdict: Verdict::Desync, .. } => return "result-out-of-step",
                Report { verdict: Verdict::Violation, .. } => return "result-rules-broken",
                _ => return "result-no-result",
            },
        };
        match outcome.winner() {
            Some(seat) if seat == self.seat => "result-victory",
            Some(_) => "result-defeat",
            None => "result-draw",
        }
    }

    /// The winner's hero, or the player's own, over the seal of the verdict and the final hash.
    fn keepsake(&self, ui: &Ui, shared: &mut Shared, winner: Option<Seat>, report: &Report) {
        let top = ui.max_rect().left_top() + vec2(SIDE_WIDTH / 2.0, 0.0);
        pictures::hero(
            ui,
            shared,
            self.classes[winner.unwrap_or(self.seat)],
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
        probe::fact("hash", || hash);
    }

    fn practice_page(
        &self,
        ui: &mut Ui,
        shared: &mut Shared,
        outcome: Outcome,
        again: Option<Practice>,
    ) -> Transition {
        let mut page =
            Page::open(ui, shared, &shared.locale.text(self.title()), vec2(760.0, 600.0));
        let top = page.body.max_rect().center_top();
        for (seat, side) in [(self.seat, -1.0), (self.seat.other(), 1.0)] {
            let height = if outcome == Outcome::Win(seat.other()) { 190.0 } else { 290.0 };
            let centre = top + vec2(165.0 * side, 165.0);
            pictures::hero(&page.body, shared, self.classes[seat], centre, height);
            if outcome == Outcome::Win(seat.other()) {
                let skull = Rect::from_center_size(centre + vec2(0.0, 84.0), Vec2::splat(70.0));
                page::sprite(&page.body, shared, Sprite::Skull, skull);
            }
        }
        page.body.add_space(332.0);
        page.body.vertical_centered(|ui| {
            ui.label(
                RichText::new(shared.locale.text(&format!("{}-practice", self.title())))
                    .font(theme::bold(28.0)),
            );
            page::aside(ui, shared.locale.text("result-practice-note"));
        });
        probe::fact("winner", || outcome.winner().map(u8::from));
        let Some(practice) = again else {
            return if page.back(shared, "page-back") { Transition::Pop } else { Transition::Stay };
        };

        if page::main_action(&mut page.footer, shared, "result-again").clicked() {
            return Transition::Replace(practice.table(shared));
        }
        if page::action(&mut page.footer, shared, "result-deck").clicked() {
            return Transition::Replace(Box::new(Decks::practice(shared, practice)));
        }
        if page.back(shared, "result-menu") { Transition::Home } else { Transition::Stay }
    }
}

impl Screen for Summary {
    fn name(&self) -> &'static str {
        "result"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let report = match &self.played {
            Played::Practice { outcome, again } => {
                return self.practice_page(ui, shared, *outcome, *again);
            }
            Played::Sealed { ending, .. } => ending.report.clone(),
        };
        let mut page =
            Page::open(ui, shared, &shared.locale.text(self.title()), vec2(1080.0, 660.0));
        self.keepsake(&page.body, shared, report.winner(), &report);
        probe::fact("winner", || report.winner().map(u8::from));
        let Played::Sealed { opponent, ending, rematch, folder_error } = &mut self.played else {
            return Transition::Stay;
        };

        let body = page.body.max_rect();
        let (text, status) = body
            .with_min_x(body.left() + SIDE_WIDTH + 28.0)
            .split_top_bottom_at_y(body.bottom() - 48.0);
        page::scrolling(
            &mut page.body.new_child(UiBuilder::new().id_salt("grounds").max_rect(text)),
            |ui| {
                if let Some(error) = folder_error {
                    page::trouble(ui, error);
                }
                grounds::show(ui, shared.locale, self.seat, opponent, ending);
            },
        );
        let mut status = page::inked(ui, "status", status, Layout::right_to_left(Align::Center));
        let next = rematch.show(&mut status, &mut page.footer, shared, opponent, ending);

        if let Some(record) = &ending.record
            && page::action(&mut page.footer, shared, "result-replay").clicked()
        {
            match study::watch_file(record, shared) {
                Ok(viewer) => return Transition::Push(viewer),
                Err(trouble) => *folder_error = Some(trouble),
            }
        }
        let (id, folder) = match &ending.desync_report {
            Some(report) => ("result-open-report", Some(report.as_path())),
            None => {
                ("result-open-record", ending.record.as_deref().and_then(|record| record.parent()))
            }
        };
        if let Some(folder) = folder
            && page::action(&mut page.footer, shared, id).clicked()
        {
            let unopened = |_| {
                shared
                    .locale
                    .format("result-unopened", &[("path", folder.to_string_lossy().into())])
            };
            *folder_error = open::that_detached(folder).err().map(unopened);
        }
        if page.back(shared, "result-menu") { Transition::Home } else { next }
    }
}
