//! The title of an ending and the sentence under it: large in the opening, and then at the top.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use sealbound_rules::Outcome;

use super::{Mood, Scene};
use crate::art::Sprite;
use crate::locale::Locale;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::display::stage;
use crate::window::game_summary::GameSummary;
use crate::window::ui::{accessibility, paint_hero, paint_line, paint_sprite, theme};

/// What an ending says. A screen may change any of it, as for a series or a match that does not count.
pub(crate) struct EndingHeading {
    pub(crate) mood: Mood,
    pub(crate) title: String,
    pub(crate) headline: String,
    pub(crate) opponent: String,
}

impl EndingHeading {
    /// Tells who won the game of `summary`, and when.
    pub(crate) fn of(summary: &GameSummary, opponent: &str, locale: Locale) -> Self {
        let mood = Mood::of(summary.outcome, summary.seat);
        let (id, subject) = match summary.outcome {
            Some(Outcome::Win(winner)) if summary.is_conceded => {
                ("result-conceded", Some(winner.other()))
            }
            Some(outcome) => ("result-won", outcome.winner()),
            None => ("result-unfinished", None),
        };
        let who = subject.map_or("nobody", |it| if it == summary.seat { "you" } else { "they" });
        let variables =
            [("who", who.into()), ("name", opponent.into()), ("turn", summary.board.turn.into())];
        Self {
            mood,
            title: locale.text(&format!("result-{}", mood.name())),
            headline: locale.format(id, &variables),
            opponent: opponent.to_owned(),
        }
    }

    pub(super) fn expose(&self) {
        automation::expose("mood", || self.mood.name());
        automation::expose("headline", || self.headline.as_str());
    }

    /// The title around `centre`, and the headline under it.
    pub(super) fn paint_large(&self, ui: &Ui, centre: Pos2) {
        self.paint_title(ui, centre, Align2::CENTER_CENTER, 104.0);
        let (place, font) = (centre + vec2(0.0, 82.0), theme::bold(26.0));
        ui.painter().text(place, Align2::CENTER_CENTER, &self.headline, font, theme::CREAM);
    }

    fn paint_title(&self, ui: &Ui, place: Pos2, anchor: Align2, size: f32) {
        let shadow = (size / 22.0, Color32::from_black_alpha(200));
        for (drop, colour) in [shadow, (0.0, self.mood.accent())] {
            ui.painter().text(
                place + vec2(0.0, drop),
                anchor,
                &self.title,
                theme::bold(size),
                colour,
            );
        }
    }
}

/// The player's hero over the title, in the middle of the window.
pub(super) fn paint_opening(ui: &Ui, app: &mut AppState, scene: Scene<'_>, seconds: f32) {
    let centre = stage(ui.max_rect()).center();
    let travel = 40.0 * (1.0 - (seconds / 0.7).min(1.0)).powi(3);
    // The hero rises in a victory, and otherwise sinks.
    let offset = if scene.heading.mood == Mood::Victory { travel } else { -travel };
    paint_emblem(ui, app, scene, centre + vec2(0.0, offset - 90.0), 300.0);
    scene.heading.paint_large(ui, centre + vec2(0.0, 150.0));
}

/// The same in one strip, whose left edge has its middle at `left`.
pub(super) fn paint(ui: &Ui, app: &mut AppState, scene: Scene<'_>, left: Pos2, width: f32) {
    paint_emblem(ui, app, scene, left + vec2(46.0, 0.0), 88.0);
    scene.heading.paint_title(ui, left + vec2(108.0, -16.0), Align2::LEFT_CENTER, 54.0);
    let (corner, headline) = (left + vec2(110.0, 18.0), &scene.heading.headline);
    let strip = Rect::from_center_size(left + vec2(width / 2.0, 0.0), vec2(width, 88.0));
    accessibility::painted_text(ui, strip, format_args!("{}, {headline}", scene.heading.title));
    paint_line(ui, corner, width - 110.0, headline, theme::bold(21.0), theme::CREAM);
}

/// The player's hero, with a skull in a defeat.
fn paint_emblem(ui: &Ui, app: &mut AppState, scene: Scene<'_>, centre: Pos2, height: f32) {
    let summary = scene.summary;
    let class = summary.cards[summary.board.sides[summary.seat].hero.card].class();
    paint_hero(ui, app, class, centre, height);
    if scene.heading.mood == Mood::Defeat {
        let size = Vec2::splat(0.42 * height);
        let skull = Rect::from_center_size(centre + vec2(0.0, 0.34 * height), size);
        paint_sprite(ui, app, Sprite::Skull, skull);
    }
}
