//! Each player's face-down cards in a row, turning over one by one, with what became of them.

use egui::text::LayoutJob;
use egui::{Rect, Ui, vec2};
use sealbound_rules::{CardId, Seat};

use super::Scene;
use super::face_down_card::{CAPTION_WIDTH, captions, paint_captions, paint_turning};
use super::timeline::Timeline;
use crate::art;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::{card_size, paint_line, theme};

const EMPTY_ROW: f32 = 62.0;
const FULL_HEIGHT: f32 = 346.0;
const LABEL_WIDTH: f32 = 190.0;
const CAPTIONS: f32 = 40.0;

fn has_cards(scene: Scene<'_>, seat: Seat) -> bool {
    scene.summary.face_down_of(seat).next().is_some()
}

pub(super) fn height(scene: Scene<'_>) -> f32 {
    if scene.summary.face_down.is_empty() { 2.0 * EMPTY_ROW } else { FULL_HEIGHT }
}

/// Returns the places of the cards that have turned over.
pub(super) fn paint(
    ui: &Ui,
    app: &mut AppState,
    scene: Scene<'_>,
    area: Rect,
    timeline: &Timeline,
) -> Vec<(Rect, CardId)> {
    let (summary, mood) = (scene.summary, scene.heading.mood);
    mood.paint_panel(ui, area, None);
    let divide = match scene.seats().map(|seat| has_cards(scene, seat)) {
        [true, false] => area.bottom() - EMPTY_ROW,
        [false, true] => area.top() + EMPTY_ROW,
        _ => area.center().y,
    };
    ui.painter().hline(
        area.x_range().shrink(14.0),
        divide,
        (1.0, mood.accent().gamma_multiply(0.2)),
    );

    let mut placed = Vec::new();
    let rows: [Rect; 2] = area.split_top_bottom_at_y(divide).into();
    for (seat, row) in scene.seats().into_iter().zip(rows) {
        let own = summary.face_down.iter().enumerate().filter(|(_, set)| set.owner == seat);
        let own: Vec<_> = own.map(|(index, set)| (set, timeline.turned(index))).collect();
        let is_told = own.iter().all(|(_, turned)| *turned == 1.0);
        paint_label(ui, app, scene, seat, row, is_told);
        let cells = row.with_min_x(row.left() + LABEL_WIDTH).shrink2(vec2(10.0, 7.0));
        let height = cells.height() - CAPTIONS;
        let widest = CAPTION_WIDTH.max(height * art::CARD.aspect) + 14.0;
        let width = widest.min(cells.width() / own.len() as f32);
        for (column, (set, turned)) in own.into_iter().enumerate() {
            let size = card_size(height.min((width - 4.0).max(40.0) / art::CARD.aspect));
            let centre = cells.min + vec2(width * (column as f32 + 0.5), height / 2.0);
            let rect = Rect::from_center_size(centre, size);
            if turned > 0.5 {
                paint_captions(ui, app.locale, scene, set, rect.center_bottom(), width);
            }
            placed.push((rect, set, turned));
        }
    }
    // The card that is turning grows over its neighbours.
    for is_turning in [false, true] {
        for &(rect, set, turned) in placed.iter().filter(|it| (it.2.fract() > 0.0) == is_turning) {
            paint_turning(ui, app, scene, set, rect, turned);
        }
    }
    placed.retain(|&(.., turned)| turned == 1.0);
    automation::expose("face_down", || {
        let told = placed.iter().map(|(_, set, _)| captions(app.locale, scene, set));
        Vec::from_iter(told.map(|[kind, fate]| format!("{}: {}", kind.0, fate.0)))
    });
    placed.into_iter().filter_map(|(rect, set, _)| Some((rect, set.card?))).collect()
}

/// Whose row it is, and once its cards have turned, how many were bluffs and how the calls went.
fn paint_label(ui: &Ui, app: &AppState, scene: Scene<'_>, seat: Seat, row: Rect, is_told: bool) {
    let (summary, corner) = (scene.summary, row.min + vec2(16.0, 8.0));
    let width = if has_cards(scene, seat) { LABEL_WIDTH - 16.0 } else { row.width() - 32.0 };
    let accent = scene.heading.mood.accent();
    paint_line(ui, corner, width, &scene.name(seat, app), theme::bold(21.0), accent);

    let own = summary.face_down_of(seat);
    let count = |kind| own.clone().filter(|set| set.is_bluff(&summary.cards) == kind).count();
    let (bluffs, unknown, caller) =
        (count(Some(true)), count(None), summary.statistics[seat.other()]);
    let variables = [
        ("who", if seat == summary.seat { "you" } else { "they" }.into()),
        ("count", own.clone().count().into()),
        ("bluffs", bluffs.into()),
        ("unknown", unknown.into()),
        ("calls", caller.calls.into()),
        ("right", caller.right_calls.into()),
    ];
    let has_verdict = is_told && has_cards(scene, seat);
    let sentences = [
        ("ending-set", true),
        ("ending-bluffs", has_verdict && (bluffs > 0 || unknown == 0)),
        ("ending-unknown", has_verdict && unknown > 0),
        ("ending-calls", has_verdict),
    ];
    let shown = sentences.into_iter().filter(|(_, is_shown)| *is_shown);
    let text = Vec::from_iter(shown.map(|(id, _)| app.locale.format(id, &variables))).join("\n");
    let job = LayoutJob::simple(text, theme::body(17.0), theme::CREAM, width);
    ui.painter().galley(corner + vec2(0.0, 26.0), ui.painter().layout_job(job), theme::CREAM);
}
