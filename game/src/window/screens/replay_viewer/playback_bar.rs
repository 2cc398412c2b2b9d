//! The bar at the bottom of the viewer: the playback buttons and the timeline.

use egui::epaint::PathShape;
use egui::{Align, Align2, Color32, CursorIcon, Key, Layout, Rect, Response, Sense, Stroke, Ui};
use egui::{Vec2, pos2, vec2};

use super::charts::colour_of;
use super::playback::{Control, Playback};
use super::review::CostlyDecision;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::table::overlay::{self, OverlayContext};
use crate::window::ui::{Button, theme};

const RECT: Rect = Rect::from_min_max(pos2(4.0, 662.0), pos2(1276.0, 718.0));
const BUTTON: Vec2 = vec2(42.0, 38.0);
const MARK_RADIUS: f32 = 9.0;

/// One part of a button's icon, with its horizontal offset from the centre.
#[derive(Clone, Copy)]
enum IconPart {
    Left(f32),
    Right(f32),
    Bar(f32),
}

/// Shows the bar, with `exits` at its right end.
pub(super) fn show<R>(
    ui: &Ui,
    (playback, costly): (&Playback, &[CostlyDecision]),
    app: &AppState,
    table: OverlayContext<'_>,
    exits: impl FnOnce(&mut Ui) -> R,
) -> (Option<Control>, R) {
    table.panel(ui, "playback bar", RECT, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let contents = |ui: &mut Ui| {
            let pressed = buttons(ui, playback, app);
            let rest = |ui: &mut Ui| (exits(ui), timeline(ui, playback, costly));
            let (exit, seek) = ui.with_layout(Layout::right_to_left(Align::Center), rest).inner;
            (pressed.or(seek), exit)
        };
        ui.horizontal_centered(contents).inner
    })
}

fn buttons(ui: &mut Ui, playback: &Playback, app: &AppState) -> Option<Control> {
    use IconPart::{Bar, Left, Right};
    let run: &[_] = if playback.is_running { &[Bar(-4.0), Bar(4.0)] } else { &[Right(1.0)] };
    let buttons: [(_, _, _, &[_]); 6] = [
        ("replay-turn-back", Key::ArrowUp, Control::TurnBack, &[Left(-6.0), Left(4.0)]),
        ("replay-step-back", Key::ArrowLeft, Control::StepBack, &[Left(-4.0), Bar(6.0)]),
        ("replay-run", Key::Space, Control::PlayOrPause, run),
        ("replay-step-on", Key::ArrowRight, Control::StepForward, &[Bar(-6.0), Right(4.0)]),
        ("replay-turn-on", Key::ArrowDown, Control::TurnForward, &[Right(-4.0), Right(6.0)]),
        ("replay-speed", Key::F, Control::NextSpeed, &[]),
    ];
    let ends = [(Key::Home, 0), (Key::End, playback.replay.last())];
    let end = ends.into_iter().find(|&(key, _)| overlay::take_key(ui, key));
    let mut pressed = end.map(|(_, step)| Control::Seek(step));
    for (id, key, control, icon) in buttons {
        let button = match icon {
            [] => Button::new(format!("{}×", playback.speed)).size(BUTTON + vec2(36.0, 0.0)),
            _ => Button::new("").primary(control == Control::PlayOrPause).size(BUTTON),
        };
        let response = ui.add(button).on_hover_text(app.locale.text(id));
        icon.iter().for_each(|&part| paint(ui, response.rect, part));
        if overlay::is_pressed(ui, response, app, id, key) {
            pressed = Some(control);
        }
    }
    pressed
}

fn paint(ui: &Ui, button: Rect, part: IconPart) {
    let corners = match part {
        IconPart::Left(x) => vec![vec2(x - 5.0, 0.0), vec2(x + 5.0, -8.0), vec2(x + 5.0, 8.0)],
        IconPart::Right(x) => vec![vec2(x + 5.0, 0.0), vec2(x - 5.0, 8.0), vec2(x - 5.0, -8.0)],
        IconPart::Bar(x) => {
            vec![vec2(x - 2.0, -8.0), vec2(x + 2.0, -8.0), vec2(x + 2.0, 8.0), vec2(x - 2.0, 8.0)]
        }
    };
    let corners = corners.into_iter().map(|corner| button.center() + corner).collect();
    ui.painter().add(PathShape::convex_polygon(corners, theme::CREAM, Stroke::NONE));
}

/// The match from end to end, each turn in its player's colour, with the coach's marks.
fn timeline(ui: &mut Ui, playback: &Playback, costly: &[CostlyDecision]) -> Option<Control> {
    let (replay, size) = (&playback.replay, vec2(ui.available_width(), BUTTON.y));
    let (whole, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    automation::expose_widget(ui, "replay.timeline", &response);
    let track = whole.shrink2(vec2(12.0, 7.0));
    let (painter, x) = (ui.painter(), |step| x_of(step, track, playback));
    let starts = || std::iter::once(0).chain(replay.turn_starts());
    for (start, end) in starts().zip(starts().skip(1).chain([replay.last()])) {
        let flow = &replay.steps()[start].game.state().flow;
        let colour = if flow.turn == 0 { theme::MUTED } else { colour_of(flow.active, playback) };
        let span = Rect::from_x_y_ranges(x(start)..=x(end), track.y_range());
        painter.rect_filled(span.shrink2(vec2(0.5, 0.0)), 2, colour.gamma_multiply(0.45));
        if flow.turn > 0 && span.width() > 15.0 {
            let font = theme::body(14.0);
            painter.text(span.center(), Align2::CENTER_CENTER, flow.turn, font, theme::CREAM);
        }
    }
    painter.rect_filled(track.with_min_x(x(playback.step)), 0, Color32::from_black_alpha(90));
    if let Some(fault) = replay.fault() {
        painter.circle_filled(pos2(x(fault), track.center().y), 9.0, theme::BAD);
    }
    let knob = Rect::from_center_size(pos2(x(playback.step), track.center().y), vec2(6.0, 36.0));
    painter.rect(knob, 3, theme::GOLD, (1.0, theme::INK), egui::StrokeKind::Outside);
    let mut on_mark = None;
    for (rank, decision) in (1..).zip(costly) {
        let centre = pos2(x(decision.step), track.top() + 1.0);
        painter.circle(centre, MARK_RADIUS, theme::WAX, (1.2, theme::GOLD));
        painter.text(centre, Align2::CENTER_CENTER, rank, theme::bold(15.0), theme::CREAM);
        if response.interact_pointer_pos().is_some_and(|it| it.distance(centre) <= MARK_RADIUS) {
            on_mark = Some(Control::Show(decision.step));
        }
    }
    on_mark.or(seek(response, track, playback))
}

/// The x position of `step` on a `track` that spans the replay.
pub(super) fn x_of(step: usize, track: Rect, playback: &Playback) -> f32 {
    egui::lerp(track.x_range(), step as f32 / playback.replay.last().max(1) as f32)
}

/// A seek to the step under the mouse, while it is pressed on `track`.
pub(super) fn seek(response: Response, track: Rect, playback: &Playback) -> Option<Control> {
    let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    let step = egui::remap_clamp(pointer.x, track.x_range(), 0.0..=playback.replay.last() as f32);
    Some(Control::Seek(step.round() as usize))
}
