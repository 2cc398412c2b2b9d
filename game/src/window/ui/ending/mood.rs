//! The colours, light and sound that set a victory, a defeat and a draw apart.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use sealbound_rules::{Outcome, Seat};

use super::timeline::{PARTICLES, Timeline};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::display::stage;
use crate::window::ui::{paint_backdrop, theme};

const STEEL: Color32 = Color32::from_rgb(0xa9, 0xb8, 0xcf);
const RAYS: u8 = 18;
const PARTICLE_COUNT: u8 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Victory,
    Defeat,
    Draw,
    /// Nobody has won yet, or the game does not count.
    Undecided,
}

impl Mood {
    /// How `outcome` feels from `seat`.
    pub(crate) fn of(outcome: Option<Outcome>, seat: Seat) -> Self {
        match outcome {
            Some(Outcome::Win(winner)) if winner == seat => Self::Victory,
            Some(Outcome::Win(_)) => Self::Defeat,
            Some(Outcome::Draw) => Self::Draw,
            None => Self::Undecided,
        }
    }

    /// Its title is the message `result-` and this name.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Victory => "victory",
            Self::Defeat => "defeat",
            Self::Draw => "draw",
            Self::Undecided => "no-result",
        }
    }

    pub(super) fn sound(self) -> Option<Sound> {
        match self {
            Self::Victory => Some(Sound::Victory),
            Self::Defeat => Some(Sound::Defeat),
            Self::Draw => Some(Sound::Stalemate),
            Self::Undecided => None,
        }
    }

    /// The colour of titles and borders.
    pub(crate) fn accent(self) -> Color32 {
        match self {
            Self::Victory => theme::GOLD,
            Self::Defeat => STEEL,
            Self::Draw | Self::Undecided => theme::CREAM,
        }
    }

    /// A dark panel in the mood's colours.
    pub(crate) fn frame(self) -> egui::Frame {
        let fill = match self {
            Self::Victory => Color32::from_rgb(0x33, 0x1c, 0x0c),
            Self::Defeat => Color32::from_rgb(0x14, 0x18, 0x22),
            Self::Draw | Self::Undecided => theme::LEATHER,
        };
        theme::panel().fill(fill).stroke(Stroke::new(1.5, self.accent().gamma_multiply(0.55)))
    }

    pub(super) fn paint_panel(self, ui: &Ui, rect: Rect, fill: Option<Color32>) {
        let frame = self.frame();
        let fill = fill.unwrap_or(frame.fill);
        ui.painter().rect(rect, frame.corner_radius, fill, frame.stroke, StrokeKind::Inside);
    }

    pub(super) fn paint_backdrop(self, ui: &Ui, app: &mut AppState, timeline: &Timeline) {
        paint_backdrop(ui, app);
        let (red, green, blue, alpha) = match self {
            Self::Victory => (0xb0, 0x60, 0x10, 70),
            Self::Defeat => (0x08, 0x0e, 0x1c, 205),
            Self::Draw | Self::Undecided => (0x20, 0x20, 0x20, 110),
        };
        let tint = Color32::from_rgba_unmultiplied(red, green, blue, alpha);
        ui.painter().rect_filled(ui.max_rect(), 0, tint);
        if self == Self::Victory {
            // The rays follow the hero from the middle of the opening to the heading.
            let stage = stage(ui.max_rect());
            let (from, to) = (stage.center() - vec2(0.0, 90.0), stage.min + vec2(66.0, 52.0));
            let turn = if timeline.has_motion() { timeline.seconds() } else { PARTICLES };
            paint_rays(ui, from.lerp(to, timeline.arrival()), 0.12 * turn.min(PARTICLES));
        }
        if timeline.has_motion() {
            self.paint_particles(ui, timeline.seconds());
        }
    }

    /// Sparks that rise in a victory, and ash that falls in a defeat.
    fn paint_particles(self, ui: &Ui, seconds: f32) {
        let speed = match self {
            Self::Victory => -0.3,
            Self::Defeat => 0.12,
            Self::Draw | Self::Undecided => return,
        };
        let (area, opacity) = (ui.max_rect(), (PARTICLES - seconds).clamp(0.0, 1.0));
        for index in (0..PARTICLE_COUNT).map(f32::from) {
            // Multiples of irrational numbers spread evenly, with no generator.
            let [across, down, size] =
                [0.618_034, 0.754_878, 0.414_214].map(|it| (index * it) % 1.0);
            let sway = 0.012 * (2.0 * seconds + index).sin();
            let down = (down + speed * (0.5 + size) * seconds).rem_euclid(1.0);
            let colour = self.accent().gamma_multiply(opacity * (0.25 + 0.6 * size));
            let centre = area.min + area.size() * vec2(across + sway, down);
            ui.painter().circle_filled(centre, 1.2 + 2.6 * size, colour);
        }
    }
}

fn paint_rays(ui: &Ui, centre: Pos2, turn: f32) {
    let mut mesh = Mesh::default();
    for ray in 0..RAYS {
        let first = mesh.vertices.len() as u32;
        mesh.colored_vertex(centre, theme::GOLD.gamma_multiply(0.45));
        for edge in [0.0, 0.5] {
            let angle = turn + TAU * (f32::from(ray) + edge) / f32::from(RAYS);
            mesh.colored_vertex(centre + 900.0 * Vec2::angled(angle), Color32::TRANSPARENT);
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
    ui.painter().add(mesh);
}
