//! The viewer's text panels: the current move or step, and the verdict.

use egui::text::LayoutJob;
use egui::{Align2, Label, Rect, RichText, Ui, pos2};
use sealbound_net::{Report, Verdict};
use sealbound_rules::{Need, Outcome, Seat};

use super::playback::Playback;
use crate::locale::Locale;
use crate::window::automation;
use crate::window::loaded_replay::{Evidence, LoadedReplay};
use crate::window::table::overlay::OverlayContext;
use crate::window::ui::{self, theme};

const STEP_RECT: Rect = Rect::from_min_max(pos2(856.0, 2.0), pos2(1080.0, 78.0));
/// The start of the hash, in hexadecimal digits.
const HASH_DIGITS: usize = 20;
/// `sealbound desync` lists them all.
const MAX_FIELDS: usize = 4;

pub(super) fn show(ui: &Ui, playback: &Playback, locale: Locale, table: OverlayContext<'_>) {
    let (replay, step) = (&playback.replay, playback.step);
    table.panel(ui, "step", STEP_RECT, |ui| position(ui, playback, locale));
    // The games of a running series have no verdict until the audits at its end.
    if playback.is_live {
        return;
    }
    if replay.fault().map_or(playback.is_at_end(), |fault| fault == step) && table.is_idle() {
        match replay.evidence.as_ref().zip(replay.report()) {
            Some((evidence, report)) => verdict(ui, replay, (evidence, report), locale),
            None => solo_outcome(ui, replay, locale),
        }
    }
    let sealed =
        [playback.seat, playback.seat.other()].into_iter().filter(|&it| !replay.is_revealed(it));
    let names: Vec<_> = sealed.map(|seat| replay.name(seat)).collect();
    if let Some(name) = names.first() {
        let arguments = [("count", names.len().into()), ("name", name.as_str().into())];
        let note =
            RichText::new(locale.format("replay-hidden-hands", &arguments)).font(theme::body(15.0));
        let place = Rect::from_min_max(pos2(208.0, 2.0), pos2(426.0, 62.0));
        table.panel(ui, "hidden hands", place, |ui| ui.label(note.color(theme::MUTED)));
    }
}

/// The turn and the latest move. With details, it is the latest step, with its number and hash.
fn position(ui: &mut Ui, playback: &Playback, locale: Locale) {
    let (replay, step) = (&playback.replay, playback.step);
    let now = &replay.steps()[step];
    ui.spacing_mut().item_spacing.y = 0.0;
    let id = if playback.shows_details { "replay-position" } else { "replay-turn" };
    let place = [
        ("played", (step + 1).into()),
        ("count", replay.steps().len().into()),
        ("turn", now.turn().into()),
    ];
    let place = locale.format(
        if now.turn() == 0 && !playback.shows_details { "table-mulligan" } else { id },
        &place,
    );
    ui.label(RichText::new(place).font(theme::bold(16.0)).color(theme::GOLD));
    let action = playback.described_step().map(|step| replay.describe_step(step, locale));
    automation::expose("deed", || action.clone());
    let font = theme::body(if playback.shows_details { 14.0 } else { 16.0 });
    let mut action =
        LayoutJob::simple(action.unwrap_or_default(), font, theme::CREAM, ui.available_width());
    action.wrap.max_rows = 2;
    ui.label(ui.painter().layout_job(action));
    if playback.shows_details {
        let hash = now.game.state().hashes().whole();
        let hash: String = hash.to_string().chars().take(HASH_DIGITS).collect();
        // As in a hash log, the steps are numbered from 0.
        let hash = locale.format("replay-hash", &[("step", step.into()), ("hash", hash.into())]);
        ui.label(RichText::new(hash).font(theme::mono(10.0)).color(theme::MUTED));
    }
}

/// A game against a bot has no verdict, only a winner.
fn solo_outcome(ui: &Ui, replay: &LoadedReplay, locale: Locale) {
    let (last, winner) =
        (&replay.steps()[replay.last()], replay.outcome().and_then(Outcome::winner));
    let (id, subject) = match last.game.need() {
        Need::Over(_) => ("result-won", winner),
        _ => ("result-conceded", winner.map(Seat::other)),
    };
    let arguments = [
        ("who", if subject.is_some() { "they" } else { "nobody" }.into()),
        ("name", subject.map(|seat| replay.name(seat)).unwrap_or_default().into()),
        ("turn", last.turn().into()),
    ];
    let sentence = RichText::new(locale.format(id, &arguments)).font(theme::bold(18.0));
    between_rows(ui, "verdict", |ui| drop(ui.add(Label::new(sentence).truncate())));
}

/// A strip between the two rows of minions, where one line of text fits.
pub(super) fn between_rows(ui: &Ui, name: &'static str, contents: impl FnOnce(&mut Ui)) {
    let area = ui::stage_area(ui, name, Align2::CENTER_CENTER, pos2(640.0, 306.0));
    let frame = theme::panel().inner_margin(egui::Margin::symmetric(14, 2));
    let strip = |ui: &mut Ui| {
        ui.set_max_width(840.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    };
    area.interactable(false).show(ui.ctx(), |ui| frame.show(ui, strip));
}

fn verdict(
    ui: &Ui,
    replay: &LoadedReplay,
    (evidence, report): (&Evidence, &Report),
    locale: Locale,
) {
    let conceder = report.winner().filter(|_| report.conceded).map(Seat::other);
    let subject = conceder.or(report.winner()).or(report.blamed).or(report.claimed_by);
    let arguments = [
        ("who", if subject.is_some() { "they" } else { "nobody" }.into()),
        ("name", subject.map(|seat| replay.name(seat)).unwrap_or_default().into()),
        ("turn", report.turns.into()),
        ("step", report.fault_step.unwrap_or(report.steps).into()),
    ];
    let (id, colour) = match report.verdict {
        Verdict::Verified if conceder.is_some() => ("result-conceded".to_owned(), theme::GOOD),
        Verdict::Verified => ("result-won".to_owned(), theme::GOOD),
        _ if report.claimed_by.is_some() => ("replay-claim".to_owned(), theme::BAD),
        other => (format!("result-{other}"), theme::BAD),
    };
    let title = locale.text(&format!("verdict-{}", report.verdict));
    automation::expose("verdict", || report.verdict.name());
    let whole = &evidence.report;
    let breach = whole.breach.zip(whole.blamed).filter(|_| replay.fault().is_some());
    let breach = breach.map(|(breach, seat)| {
        let rule = ui::explain_breach(breach, locale);
        let variables = [("name", replay.name(seat).into()), ("rule", rule.as_str().into())];
        // Beside a result, the sentence names the winner and not who broke the rule.
        let beside_result = report.outcome.map(|_| locale.format("replay-breach", &variables));
        RichText::new(beside_result.as_ref().unwrap_or(&rule))
    });
    let fields = evidence.desync.iter().flat_map(|desync| &desync.fields).take(MAX_FIELDS);
    let mut details = breach.into_iter().chain(fields.map(|field| {
        let [host, guest] =
            Seat::BOTH.map(|it| format!("{} ({})", field.shown(it), replay.name(it)));
        RichText::new(format!("{}: {host}, {guest}", field.path))
    }));
    let mut detail = |ui: &mut Ui| {
        let text = details.next()?.font(theme::body(16.0)).color(theme::GOLD);
        Some(ui.add(Label::new(text).truncate()))
    };
    let contents = |ui: &mut Ui| {
        // Only one line fits, so the first detail shares it.
        ui.horizontal(|ui| {
            ui.label(RichText::new(title).font(theme::bold(18.0)).color(colour));
            let sentence = RichText::new(locale.format(&id, &arguments)).font(theme::body(16.0));
            ui.add(Label::new(sentence).truncate());
            detail(ui);
        });
        while detail(ui).is_some() {}
    };
    between_rows(ui, "verdict", contents);
}
