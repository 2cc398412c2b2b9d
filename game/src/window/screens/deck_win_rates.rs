//! The screen that measures a deck's win rates against the starters, in games between two bots.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use egui::{Align2, ProgressBar, Rect, Sense, Stroke, Ui, pos2, vec2};
use sealbound_rules::RulesVersion;
use sealbound_rules::bots::{Bot, BotKind};
use sealbound_rules::simulation::{DeckChoice, GameOptions, Series};
use sealbound_rules::{Class, Format};

use crate::library::{Library, SavedDeck};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::{self, Page, accessibility, theme};

const GAMES_EACH: u16 = 200;
const BAR_LEFT: f32 = 250.0;
const PERCENT_WIDTH: f32 = 70.0;

pub(crate) struct DeckWinRates {
    deck: SavedDeck,
    /// Each game's starter and whether the deck won. `None` after the last. Dropping it stops the
    /// games.
    results: Option<Receiver<(usize, bool)>>,
    /// Against each starter.
    scores: Vec<Score>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Score {
    wins: u32,
    games: u32,
}

impl DeckWinRates {
    pub(crate) fn start(library: &Library, deck: &SavedDeck) -> Self {
        let (cards, field) = (library.cards().clone(), library.starters().len());
        let decks = library.starters().iter().chain([deck]).map(|deck| deck.deck().clone());
        let series = Series {
            format: Format::STANDARD,
            decks: decks.collect(),
            field,
            choices: [DeckChoice::Fixed(field), DeckChoice::Field],
            bots: [BotKind::Greedy; 2],
            budget: Bot::DEFAULT_BUDGET,
            seed: 0,
        };
        let (sender, results) = mpsc::channel();
        thread::spawn(move || {
            (0..u64::from(GAMES_EACH) * field as u64).try_for_each(|game| {
                let pairing = series.pairing(&cards, game);
                let winner = pairing
                    .duel
                    .play_with(GameOptions::new(RulesVersion::LATEST), &cards)
                    .ok()?
                    .outcome
                    .winner();
                let starter = pairing.decks[pairing.seat_of_a.other()]?;
                sender.send((starter, winner == Some(pairing.seat_of_a))).ok()
            })
        });
        Self { deck: deck.clone(), results: Some(results), scores: vec![Score::default(); field] }
    }

    fn receive_results(&mut self) {
        while let Some(results) = &self.results {
            match results.try_recv() {
                Ok((starter, won)) => {
                    self.scores[starter].games += 1;
                    self.scores[starter].wins += u32::from(won);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.results = None,
            }
        }
    }
}

impl Screen for DeckWinRates {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        self.receive_results();
        let (locale, language) = (app.locale, app.locale.language());
        let mut page = Page::open(ui, app, &locale.text("deck-test-title"), vec2(940.0, 680.0));
        let total = self.scores.iter().fold(Score::default(), |sum, score| Score {
            wins: sum.wins + score.wins,
            games: sum.games + score.games,
        });
        let planned = u32::from(GAMES_EACH) * self.scores.len() as u32;
        automation::expose("games", || total.games);
        automation::expose("finished", || self.results.is_none());
        ui::truncated_line(&mut page.body, self.deck.name(language), 26.0);
        page.body.spacing_mut().item_spacing.y = 2.0;
        for (starter, score) in app.library.starters().to_vec().iter().zip(&self.scores) {
            let (class, name) = (starter.deck().class(), starter.name(language));
            bar(&mut page.body, app, Some(class), name, *score);
        }
        page.body.separator();
        bar(&mut page.body, app, None, &locale.text("deck-test-all"), total);
        ui::hint(&mut page.body, locale.format("deck-test-note", &[("games", GAMES_EACH.into())]));

        let progress = ProgressBar::new(total.games as f32 / planned as f32).fill(theme::BRASS);
        let text = locale.format(
            "deck-test-progress",
            &[("played", total.games.into()), ("games", planned.into())],
        );
        page.footer.add(
            progress
                .text(egui::RichText::new(text).color(theme::INK))
                .desired_width(680.0)
                .desired_height(28.0),
        );
        if self.results.is_some() {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        if page.back(app, "page-back") { Transition::Pop } else { Transition::Stay }
    }
}

fn bar(ui: &mut Ui, app: &mut AppState, class: Option<Class>, name: &str, score: Score) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 43.0), Sense::hover());
    if let Some(class) = class {
        ui::paint_hero(ui, app, class, row.left_center() + vec2(20.0, 0.0), 42.0);
    }
    let corner = row.min + vec2(50.0, 9.0);
    ui::paint_line(ui, corner, BAR_LEFT - 60.0, name, theme::bold(20.0), theme::INK);
    let across = row.left() + BAR_LEFT..=row.right() - PERCENT_WIDTH;
    let track = Rect::from_x_y_ranges(across, row.y_range().shrink(10.0));
    let painter = ui.painter();
    painter.rect_filled(track, 4, theme::BRASS.gamma_multiply(0.25));
    if score.games > 0 {
        let rate = score.wins as f32 / score.games as f32;
        let colour = if rate >= 0.5 { theme::MOSS } else { theme::WAX };
        painter.rect_filled(track.with_max_x(track.left() + track.width() * rate), 4, colour);
        let percent = format!("{:.0}%", rate * 100.0);
        accessibility::painted_text(ui, row, format_args!("{name}, {percent}"));
        painter.text(row.right_center(), Align2::RIGHT_CENTER, percent, theme::bold(22.0), colour);
    }
    let half = [row.top() + 4.0, row.bottom() - 4.0].map(|y| pos2(track.center().x, y));
    painter.line_segment(half, Stroke::new(1.2, theme::INK));
}
