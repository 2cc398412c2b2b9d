//! The standings as rows of text, on the room's page and on the projector.

use egui::{Align2, Color32, FontId, Rect, Ui, pos2, vec2};
use sealbound_net::tournament::{Standing, System, Tournament};

use crate::session::RoomView;
use crate::window::app_state::AppState;
use crate::window::ui::{self, accessibility, theme};

const ROW_HEIGHT: f32 = 28.0;

/// The place, the name, the wins with the draws and losses, the first tie-break, and the points.
pub(super) type Cells = [String; 5];

pub(super) fn show(ui: &mut Ui, app: &AppState, view: &RoomView, tournament: &Tournament) {
    ui::scroll_area(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let next_row = |ui: &mut Ui| ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT)).1;
        let row = next_row(ui);
        paint_row(ui, row, &headings(app, tournament), theme::body(15.0), theme::SEPIA);
        for (index, standing) in tournament.standings().iter().enumerate() {
            let (row, player) = (next_row(ui), tournament.player(standing.player));
            if Some(player.key) == view.own_key {
                ui::highlight_row(ui, row);
            }
            let colour = if player.is_active { theme::INK } else { theme::MUTED };
            paint_row(ui, row, &cells(tournament, index, standing), theme::bold(19.0), colour);
        }
    });
}

pub(super) fn headings(app: &AppState, tournament: &Tournament) -> Cells {
    let tie_break = if tournament.system() == System::Swiss {
        "room-buchholz"
    } else {
        "room-sonneborn-berger"
    };
    let [results, tie_break, points] =
        ["room-results", tie_break, "room-points"].map(|id| app.locale.text(id));
    [String::new(), String::new(), results, tie_break, points]
}

pub(super) fn cells(tournament: &Tournament, index: usize, standing: &Standing) -> Cells {
    let Standing { player, points, buchholz, sonneborn_berger, won, drawn, lost, .. } = *standing;
    let tie_break = if tournament.system() == System::Swiss { buchholz } else { sonneborn_berger };
    let name = tournament.player(player).name.clone();
    [
        (index + 1).to_string(),
        name,
        format!("{won}-{drawn}-{lost}"),
        tie_break.to_string(),
        points.to_string(),
    ]
}

/// The columns scale with the height of `row`.
pub(super) fn paint_row(ui: &Ui, row: Rect, cells: &Cells, font: FontId, colour: Color32) {
    let [place, name, results, tie_break, points] = cells;
    accessibility::painted_text(ui, row, cells.join(" ").trim());
    let unit = row.height();
    for (text, x) in [
        (place, row.left() + unit),
        (results, row.right() - 4.6 * unit),
        (tie_break, row.right() - 2.1 * unit),
        (points, row.right() - 0.2 * unit),
    ] {
        ui.painter().text(
            pos2(x, row.center().y),
            Align2::RIGHT_CENTER,
            text,
            font.clone(),
            colour,
        );
    }
    let corner = pos2(row.left() + 1.4 * unit, row.center().y - 0.58 * font.size);
    ui::paint_line(ui, corner, row.width() - 8.2 * unit, name, font, colour);
}
