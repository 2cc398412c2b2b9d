//! The two players' statistics, side by side.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Rect, Ui, pos2, vec2};

use super::Scene;
use crate::window::app_state::AppState;
use crate::window::game_summary::Statistics;
use crate::window::ui::theme;

const TALLEST_ROW: f32 = 62.0;

/// Each row's message id and number.
fn rows(statistics: Statistics) -> [(&'static str, u32); 5] {
    [
        ("ending-damage", statistics.damage),
        ("ending-biggest-hit", statistics.biggest_hit),
        ("ending-cards-played", statistics.cards_played),
        ("ending-minions-lost", statistics.minions_lost),
        ("ending-right-calls", statistics.right_calls),
    ]
}

pub(super) fn paint(ui: &Ui, app: &AppState, scene: Scene<'_>, area: Rect) {
    let (painter, accent) = (ui.painter(), scene.heading.mood.accent());
    scene.heading.mood.paint_panel(ui, area, None);
    let (inner, [opponent, player]) = (area.shrink2(vec2(16.0, 8.0)), scene.seats());
    let height = (inner.height() / 6.0).min(TALLEST_ROW);
    let middle_of = |row: usize| inner.center().y + height * (row as f32 - 2.5);
    let columns = [
        (player, inner.left(), Align2::LEFT_CENTER),
        (opponent, inner.right(), Align2::RIGHT_CENTER),
    ];

    for (seat, x, anchor) in columns {
        let mut job =
            LayoutJob::simple_singleline(scene.name(seat, app), theme::bold(19.0), accent);
        job.wrap = TextWrapping::truncate_at_width(0.7 * inner.width());
        let name = painter.layout_job(job);
        painter.galley(anchor.anchor_size(pos2(x, middle_of(0)), name.size()).min, name, accent);
        for (row, (_, number)) in (1..).zip(rows(scene.summary.statistics[seat])) {
            painter.text(pos2(x, middle_of(row)), anchor, number, theme::bold(21.0), theme::CREAM);
        }
    }
    for (row, (id, _)) in (1..).zip(rows(Statistics::default())) {
        let (centre, label) = (pos2(inner.center().x, middle_of(row)), app.locale.text(id));
        painter.text(centre, Align2::CENTER_CENTER, label, theme::body(17.0), theme::MUTED);
        painter.hline(inner.x_range(), centre.y - height / 2.0, (1.0, accent.gamma_multiply(0.12)));
    }
}
