//! Paints the rows of the history.

use egui::{Color32, Rect, Ui, vec2};
use sealbound_net::Verdict;
use sealbound_rules::pools::DeckFormat;
use sealbound_rules::{Class, Language, Outcome};

use crate::profile::{Group, MatchResult, StoredMatch, Tally};
use crate::solo::{Content, KeptGame, PLAYER};
use crate::window::app_state::AppState;
use crate::window::ui::{self, ListCell, terms_text, theme};

const CLAIM: Color32 = Color32::from_rgb(0x2c, 0x4a, 0x78);

pub(super) fn background(ui: &Ui, row: &ListCell) {
    let shade = match row.index % 2 {
        _ if row.is_pointed => 0.24,
        0 => 0.1,
        _ => 0.0,
    };
    ui.painter().rect_filled(row.rect, 4, theme::SEPIA.gamma_multiply(shade));
}

/// Two lines in the part of `row` that starts at `left` and is `width` wide.
fn cell(
    ui: &Ui,
    row: &ListCell,
    [left, width]: [f32; 2],
    colour: Color32,
    [main, detail]: [&str; 2],
) {
    row.item.say(ui, main);
    row.item.say(ui, detail);
    let corner = row.rect.min + vec2(left, 5.0);
    ui::paint_line(ui, corner, width, main, theme::bold(20.0), colour);
    ui::paint_line(ui, corner + vec2(0.0, 23.0), width, detail, theme::body(16.0), theme::SEPIA);
}

fn hero(ui: &Ui, app: &mut AppState, row: &ListCell, left: f32, class: Class) {
    ui::paint_hero(ui, app, class, row.rect.left_center() + vec2(left + 24.0, 0.0), 48.0);
}

fn colour_of(result: MatchResult) -> Color32 {
    match result {
        MatchResult::Won => theme::MOSS,
        MatchResult::Lost => theme::WAX,
        MatchResult::Drawn | MatchResult::Undecided => theme::SEPIA,
        MatchResult::Claimed => CLAIM,
    }
}

/// Translates the name of a starter, or of a format that deals the deck. The profile has it in English.
fn deck_name(name: &str, app: &AppState) -> String {
    if let Some(&format) = DeckFormat::ALL.iter().find(|format| format.to_string() == name) {
        return terms_text::format(format, app.locale).name;
    }
    let starter = app.library.starters().iter().find(|it| it.name(Language::English) == name);
    starter.map_or(name, |starter| starter.name(app.locale.language())).to_owned()
}

pub(super) fn name_of(tally: &Tally, app: &AppState) -> String {
    match tally.group {
        Group::Friend(_) => tally.name.clone(),
        Group::Deck(..) => deck_name(&tally.name, app),
    }
}

pub(super) fn paint_match(ui: &Ui, app: &mut AppState, row: &ListCell, stored: &StoredMatch) {
    let (locale, details, result) = (app.locale, &stored.details, stored.result());
    let [mine, theirs] = [stored.seat.seat, stored.seat.seat.other()].map(|it| details.classes[it]);
    let (wins, seat, best_of) = (details.progress.wins, stored.seat.seat, details.terms.best_of());
    let length = match best_of {
        1 => locale.format("past-turns", &[("count", details.progress.turns.into())]),
        _ => format!(
            "{}–{} · {}",
            wins[seat],
            wins[seat.other()],
            terms_text::series(best_of, locale).name
        ),
    };
    let result_text = locale.text(&format!("past-{}", result.name()));
    cell(ui, row, [14.0, 124.0], colour_of(result), [&result_text, &length]);

    // A class is neutral until its player has shown it.
    let name =
        |class: Class| if class == Class::Neutral { "" } else { class.name(locale.language()) };
    hero(ui, app, row, 140.0, mine);
    let deck = deck_name(&details.deck, app);
    cell(ui, row, [196.0, 220.0], theme::INK, [&deck, name(mine)]);
    hero(ui, app, row, 430.0, theirs);
    let against = locale.format("resume-against", &[("name", stored.opponent().into())]);
    cell(ui, row, [486.0, 340.0], theme::INK, [&against, name(theirs)]);

    let verdict = details.progress.verdict;
    let colour = match verdict {
        Verdict::Verified => theme::INK,
        Verdict::Unverified | Verdict::Unfinished => theme::SEPIA,
        Verdict::Desync | Verdict::Violation => theme::WAX,
    };
    let verdict = match details.progress.claimed_by == Some(seat.other()) {
        true => locale.text("past-claimed-by-them"),
        false => locale.text(&format!("verdict-{verdict}")),
    };
    cell(ui, row, [850.0, 160.0], colour, [&verdict, &ui::time_ago(stored.updated, locale)]);
}

pub(super) fn solo_result(kept: &KeptGame) -> MatchResult {
    match kept.log.outcome {
        Some(Outcome::Win(PLAYER)) => MatchResult::Won,
        Some(Outcome::Win(_)) => MatchResult::Lost,
        Some(Outcome::Draw) => MatchResult::Drawn,
        None => MatchResult::Undecided,
    }
}

pub(super) fn paint_solo_game(ui: &Ui, app: &mut AppState, row: &ListCell, kept: &KeptGame) {
    let (locale, log, result) = (app.locale, &kept.log, solo_result(kept));
    let [mine, theirs] = [PLAYER, PLAYER.other()].map(|seat| log.classes[seat]);
    let result_text = locale.text(&format!("past-{}", result.name()));
    let length = locale.format("past-turns", &[("count", log.turns.into())]);
    cell(ui, row, [14.0, 124.0], colour_of(result), [&result_text, &length]);

    hero(ui, app, row, 140.0, mine);
    let purpose =
        locale.text(if log.opponent.boss.is_some() { "menu-run" } else { "menu-practice" });
    cell(ui, row, [196.0, 220.0], theme::INK, [&purpose, mine.name(locale.language())]);
    match log.opponent.boss_card() {
        Some(boss) => {
            let centre = row.rect.left_center() + vec2(454.0, 0.0);
            ui::paint_portrait(ui, app, (&Content::get().cards, boss), centre, 48.0);
        }
        None => hero(ui, app, row, 430.0, theirs),
    }
    let name = ui::opponent_name(&log.opponent, locale);
    let against = locale.format("resume-against", &[("name", name.into())]);
    cell(ui, row, [486.0, 340.0], theme::INK, [&against, theirs.name(locale.language())]);
    cell(ui, row, [850.0, 160.0], theme::INK, ["", &ui::time_ago(kept.ended, locale)]);
}

pub(super) fn paint_tally(ui: &Ui, app: &mut AppState, row: &ListCell, tally: &Tally) {
    let locale = app.locale;
    hero(ui, app, row, 8.0, tally.class);
    let count = locale.format("past-count", &[("count", tally.matches().into())]);
    cell(ui, row, [66.0, 280.0], theme::INK, [&name_of(tally, app), &count]);

    const DECIDED: [MatchResult; 3] = [MatchResult::Won, MatchResult::Lost, MatchResult::Drawn];
    let decided: usize = DECIDED.map(|result| tally.count(result)).iter().sum();
    let mut bar = Rect::from_min_size(row.rect.min + vec2(770.0, 18.0), vec2(0.0, 16.0));
    for (result, column) in MatchResult::ALL.into_iter().zip(0_u8..) {
        let (count, colour) = (tally.count(result), colour_of(result));
        let label = locale.text(&format!("past-{}", result.name()));
        let left = 356.0 + 80.0 * f32::from(column);
        cell(ui, row, [left, 78.0], colour, [&count.to_string(), &label]);
        if DECIDED.contains(&result) && count > 0 {
            let width = 230.0 * count as f32 / decided as f32;
            bar = Rect::from_min_size(bar.right_top(), vec2(width, bar.height()));
            ui.painter().rect_filled(bar, 0, colour);
        }
    }
}
