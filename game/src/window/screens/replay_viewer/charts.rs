//! The charts of both players' chance to win, life and board strength over the match.

use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, pos2, vec2};
use sealbound_rules::{PerSeat, Seat, State};

use super::playback::{Control, Playback};
use super::playback_bar::{seek, x_of};
use super::review::{Review, percent};
use crate::locale::Locale;
use crate::window::table::overlay::{OPPONENT_COLOUR, OWN_COLOUR, OverlayContext};
use crate::window::ui::theme;

const RECT: Rect = Rect::from_min_max(pos2(1068.0, 480.0), pos2(1276.0, 658.0));

/// One chart. A seat whose value is unknown has no line.
struct Chart<'a> {
    id: &'static str,
    value: &'a dyn Fn(usize, Seat) -> Option<i32>,
    /// Values are in percent, on a fixed scale.
    is_percent: bool,
}

pub(super) fn life(state: &State, seat: Seat) -> i32 {
    let hero = &state.heroes[seat];
    (i32::from(hero.life) + i32::from(hero.armor)).max(0)
}

/// The attack and health of all minions.
pub(super) fn board(state: &State, seat: Seat) -> i32 {
    let minions = state.boards[seat].iter();
    minions.map(|minion| i32::from(minion.attack) + i32::from(minion.life.max(0))).sum()
}

pub(super) fn colour_of(seat: Seat, playback: &Playback) -> Color32 {
    if seat == playback.seat { OWN_COLOUR } else { OPPONENT_COLOUR }
}

pub(super) fn show(
    ui: &Ui,
    playback: &Playback,
    reviews: PerSeat<Option<&Review>>,
    locale: Locale,
    table: OverlayContext<'_>,
) -> Option<Control> {
    let state = |step: usize| playback.replay.steps()[step].game.state();
    let chance = |step, seat: Seat| Some(percent(reviews[seat]?.chance(step)?).into());
    let charts = [
        Chart { id: "replay-chance", value: &chance, is_percent: true },
        Chart {
            id: "replay-life",
            value: &|at, seat| Some(life(state(at), seat)),
            is_percent: false,
        },
        Chart {
            id: "replay-board",
            value: &|at, seat| Some(board(state(at), seat)),
            is_percent: false,
        },
    ];
    // The chance is judged from a hand, so a match whose hands are hidden has none.
    let charts = &charts[usize::from(reviews.0.iter().all(Option::is_none))..];
    table.panel(ui, "charts", RECT, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.available_height() / charts.len() as f32;
        charts.iter().fold(None, |seek, chart| chart.show(ui, height, playback, locale).or(seek))
    })
}

impl Chart<'_> {
    fn show(
        &self,
        ui: &mut Ui,
        height: f32,
        playback: &Playback,
        locale: Locale,
    ) -> Option<Control> {
        let size = vec2(ui.available_width(), height);
        let (whole, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        let (painter, plot) = (ui.painter(), whole.with_min_y(whole.top() + 19.0));
        let font = theme::bold(16.0);
        painter.text(whole.min, Align2::LEFT_TOP, locale.text(self.id), font.clone(), theme::GOLD);
        painter.rect_filled(plot, 3, Color32::from_black_alpha(110));
        let (plot, last) = (plot.shrink(3.0), playback.replay.last());
        // More points than pixels would show nothing more.
        let samples = (0..last).step_by(last / 600 + 1).chain([last]);
        let values =
            samples.clone().flat_map(|step| Seat::BOTH.map(|seat| (self.value)(step, seat)));
        let top = if self.is_percent { 100 } else { values.flatten().fold(1, i32::max) } as f32;
        let mut corner = whole.right_top();
        for seat in [playback.seat.other(), playback.seat] {
            let colour = colour_of(seat, playback);
            let point = |step| {
                let y = plot.bottom() - plot.height() * (self.value)(step, seat)? as f32 / top;
                Some(pos2(x_of(step, plot, playback), y))
            };
            for pair in Vec::from_iter(samples.clone().filter_map(point)).windows(2) {
                painter.line_segment([pair[0], pair[1]], Stroke::new(1.6, colour));
            }
            if let Some(now) = (self.value)(playback.step, seat) {
                let text = format!("{now}{}", if self.is_percent { "%" } else { "" });
                painter.text(corner, Align2::RIGHT_TOP, text, font.clone(), colour);
            }
            corner.x -= 42.0;
        }
        painter.vline(x_of(playback.step, plot, playback), plot.y_range(), (1.5, theme::GOLD));
        seek(response, plot, playback)
    }
}
