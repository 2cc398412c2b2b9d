//! The finish of a tournament: its first three, each with their last hero or else their initial.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::epaint::{Mesh, PathShape};
use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use sealbound_net::tournament::{Basis, PlayerId, Reason, Standing, Tournament};
use sealbound_rules::{Class, SeededRng};

use super::centred_line;
use crate::art::Sprite;
use crate::session::RoomView;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::display::{STAGE, stage};
use crate::window::screens::room::text;
use crate::window::ui::{self, theme};

/// After this the picture stands still, for a photograph.
const CELEBRATION: Duration = Duration::from_secs(8);
const FLOOR: f32 = 650.0;
const RAYS: usize = 18;
const CONFETTI: usize = 170;
const SILVER: Color32 = Color32::from_rgb(0xd8, 0xdc, 0xe4);
const BRONZE: Color32 = Color32::from_rgb(0xd8, 0x92, 0x58);

/// One of the three places.
struct Step {
    x: f32,
    size: Vec2,
    portrait: f32,
    metal: Color32,
}

const STEPS: [Step; 3] = [
    Step { x: 640.0, size: vec2(400.0, 210.0), portrait: 300.0, metal: theme::GOLD },
    Step { x: 284.0, size: vec2(300.0, 160.0), portrait: 190.0, metal: SILVER },
    Step { x: 996.0, size: vec2(300.0, 135.0), portrait: 190.0, metal: BRONZE },
];

pub(super) fn show(
    ui: &Ui,
    app: &mut AppState,
    view: &RoomView,
    tournament: &Tournament,
    elapsed: Duration,
) {
    let is_moving = elapsed < CELEBRATION && !app.settings.reduced_motion;
    if is_moving {
        app.egui.request_repaint();
    }
    // It slows to a stop.
    let time =
        if is_moving { 1.0 - (1.0 - elapsed.div_duration_f32(CELEBRATION)).powi(2) } else { 1.0 };
    let (origin, locale) = (stage(ui.max_rect()).min, app.locale);
    ui.painter().rect_filled(ui.max_rect(), 0, Color32::from_black_alpha(110));
    paint_rays(ui, origin + vec2(STEPS[0].x, 290.0), time);
    paint_confetti(ui, origin, time);

    let standings = tournament.standings();
    automation::expose("champion", || {
        standings.first().map(|it| tournament.player(it.player).name.as_str())
    });
    for (index, (step, standing)) in STEPS.iter().zip(&standings).enumerate() {
        step.paint(ui, app, tournament, standing, index + 1);
    }
    let banner = Rect::from_center_size(origin + vec2(640.0, 74.0), vec2(560.0, 112.0));
    ui::paint_sprite(ui, app, Sprite::Banner, banner);
    centred_line(
        ui,
        banner.center() - vec2(0.0, 5.0),
        400.0,
        &locale.text("room-champion"),
        theme::bold(48.0),
        theme::CREAM,
    );

    // A removal is one ruling, whether or not it decided a table.
    let bases = tournament.rounds().iter().flatten().filter_map(|it| Some(it.decision?.basis));
    let ruled = bases.filter(|it| matches!(it, Basis::Ruling(why) if *why != Reason::Removal));
    let facts = [
        ("room", text::room_title(view, locale).into()),
        ("system", text::system(tournament.system(), locale).into()),
        ("players", tournament.players().len().into()),
        ("rulings", (ruled.count() + tournament.removals().len()).into()),
    ];
    let line = locale.format("room-finish-facts", &facts);
    centred_line(ui, origin + vec2(640.0, 686.0), 1220.0, &line, theme::body(25.0), theme::CREAM);
}

impl Step {
    fn paint(
        &self,
        ui: &Ui,
        app: &mut AppState,
        tournament: &Tournament,
        standing: &Standing,
        place: usize,
    ) {
        let foot = stage(ui.max_rect()).min + vec2(self.x, FLOOR);
        let block = Align2::CENTER_BOTTOM.anchor_size(foot, self.size);
        let centre = block.center_top() - vec2(0.0, self.portrait / 2.0 + 8.0);
        let name = &tournament.player(standing.player).name;
        match last_class(tournament, standing.player) {
            Some(class) => ui::paint_hero(ui, app, class, centre, self.portrait),
            None => self.paint_initial(ui, centre, name),
        }
        ui.painter().rect(
            block,
            10,
            theme::LEATHER,
            Stroke::new(3.0, self.metal),
            StrokeKind::Inside,
        );
        ui.painter().rect_stroke(
            block.shrink(8.0),
            6,
            (1.0, self.metal.gamma_multiply(0.4)),
            StrokeKind::Inside,
        );
        let scale = self.size.x / STEPS[0].size.x;
        let medal = block.center_top() + vec2(0.0, 6.0);
        ui.painter().circle(medal, 34.0 * scale, self.metal, Stroke::new(3.0, theme::INK));
        ui.painter().circle_stroke(
            medal,
            27.0 * scale,
            Stroke::new(1.2, theme::INK.gamma_multiply(0.5)),
        );
        ui.painter().text(
            medal,
            Align2::CENTER_CENTER,
            place,
            theme::bold(42.0 * scale),
            theme::INK,
        );

        let width = block.width() - 36.0;
        let large = 60.0 * scale;
        let needed =
            ui.painter().layout_no_wrap(name.clone(), theme::bold(large), self.metal).size().x;
        let font = theme::bold((large * (width / needed).clamp(0.4, 1.0)).floor());
        centred_line(ui, block.center() + vec2(0.0, 2.0), width, name, font, self.metal);
        let Standing { won, drawn, lost, points, .. } = *standing;
        let values = [
            ("points", f64::from(points).into()),
            ("won", won.into()),
            ("drawn", drawn.into()),
            ("lost", lost.into()),
        ];
        let line = app.locale.format("room-finish-score", &values);
        centred_line(
            ui,
            block.center() + vec2(0.0, 54.0 * scale),
            width,
            &line,
            theme::body(26.0 * scale),
            theme::CREAM,
        );
    }

    /// A disc with the initial of `name`, in the place of a portrait.
    fn paint_initial(&self, ui: &Ui, centre: Pos2, name: &str) {
        let (painter, radius) = (ui.painter(), 0.42 * self.portrait);
        painter.circle(centre, radius, theme::LEATHER, Stroke::new(0.06 * radius, self.metal));
        let ring = Stroke::new(1.5, self.metal.gamma_multiply(0.5));
        painter.circle_stroke(centre, 0.86 * radius, ring);
        let font = theme::bold(radius.round());
        painter.text(centre, Align2::CENTER_CENTER, initial(name), font, self.metal);
    }
}

/// The first letter or digit of `name` in upper case, or else its first character.
fn initial(name: &str) -> String {
    let first = name.chars().find(|it| it.is_alphanumeric()).or(name.chars().next());
    first.into_iter().flat_map(char::to_uppercase).collect()
}

/// `None` for a player who has no verified match.
fn last_class(tournament: &Tournament, player: PlayerId) -> Option<Class> {
    tournament.rounds().iter().flatten().rev().find_map(|table| match table.decision?.basis {
        Basis::Record { classes, .. } => {
            Some(classes[table.seat_of(player)?]).filter(|&it| it != Class::Neutral)
        }
        _ => None,
    })
}

fn paint_rays(ui: &Ui, centre: Pos2, time: f32) {
    let mut mesh = Mesh::default();
    for ray in 0..RAYS {
        let edge = |part: f32| {
            centre + 760.0 * Vec2::angled((ray as f32 + part + 2.0 * time) * TAU / RAYS as f32)
        };
        let first = mesh.vertices.len() as u32;
        mesh.colored_vertex(centre, theme::GOLD.gamma_multiply(0.55));
        mesh.colored_vertex(edge(-0.25), Color32::TRANSPARENT);
        mesh.colored_vertex(edge(0.25), Color32::TRANSPARENT);
        mesh.add_triangle(first, first + 1, first + 2);
    }
    ui.painter().add(mesh);
}

fn paint_confetti(ui: &Ui, origin: Pos2, time: f32) {
    let colours =
        [theme::GOLD, theme::BAD, theme::CREAM, theme::GOOD, Color32::from_rgb(110, 170, 255)];
    let mut rng = SeededRng::from_number(0);
    let mut fraction = || rng.below(1000) as f32 / 1000.0;
    for colour in colours.into_iter().cycle().take(CONFETTI) {
        let (rest, fall, spin) = (
            pos2(fraction() * STAGE.x, fraction() * FLOOR),
            700.0 + 900.0 * fraction(),
            fraction(),
        );
        let centre = origin + rest.to_vec2() - vec2(0.0, fall * (1.0 - time));
        let along = Vec2::angled(TAU * spin * (1.0 + 5.0 * time));
        let corners = [(-7.0, -3.0), (7.0, -3.0), (7.0, 3.0), (-7.0, 3.0)]
            .map(|(x, y)| centre + along * x - along.rot90() * y);
        ui.painter().add(PathShape::convex_polygon(
            corners.into(),
            colour.gamma_multiply(0.85),
            Stroke::NONE,
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::initial;

    #[test]
    fn an_initial_is_the_first_letter_in_any_script() {
        assert_eq!(["olga", "_émile", "安安", ":-)", ""].map(initial), ["O", "É", "安", ":", ""]);
    }
}
