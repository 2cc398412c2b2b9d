//! A card's illustration: sky, scene, figure, foreground and weather under one light.

use std::ops::Range;

use resvg::tiny_skia::Pixmap;
use sealbound_rules::CardType;

use super::canvas::{Canvas, Sheets, part, part_at};
use super::colour::hex;
use super::face::Face;
use super::figure::{Figure, MARGIN};
use super::light::{LIGHTS, Light, SCENES, light_names, scene_names};
use super::noise::Dice;
use super::own_picture::{self, PictureError};

/// Scenes are drawn in a square of this many units, and cut to the shape of each frame.
const SIDE: f32 = 300.0;
const MIDDLE: f32 = SIDE / 2.0;
/// Where a standing figure's feet are.
const GROUND: f32 = 242.0;
const MOTES: usize = 22;

/// Why a card would not get the picture that it names, and gets one of its class instead.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ArtError {
    #[error("the figure of {card}, \"{name}\", is neither one emoji nor a drawn figure")]
    Figure { card: String, name: String },
    #[error("the {part} of {card}, \"{name}\", is none of: {known}")]
    Unknown { card: String, part: &'static str, name: String, known: String },
    #[error("the picture of {card}, {name}, cannot be shown: {cause}")]
    File { card: String, name: String, cause: PictureError },
}

/// Checks that everything that the card's `art` names can be drawn.
pub(crate) fn check(face: &Face) -> Result<(), ArtError> {
    let card = || face.id.clone();
    let among = |part, name: &Option<String>, known: &[&str]| match name.clone() {
        Some(name) if !known.contains(&name.as_str()) => {
            Err(ArtError::Unknown { card: card(), part, name, known: known.join(", ") })
        }
        _ => Ok(()),
    };
    among("scene", &face.art.scene, &scene_names())?;
    among("light", &face.art.light, &light_names())?;
    if let Some(name) = face.art.figure.clone().filter(|name| !Figure::exists(name)) {
        return Err(ArtError::Figure { card: card(), name });
    }
    match (face.art.file.clone(), &face.folder) {
        (Some(name), Some(folder)) => own_picture::load(folder, &name, 8.0, 8.0)
            .map(drop)
            .map_err(|cause| ArtError::File { card: card(), name, cause }),
        _ => Ok(()),
    }
}

/// The picture of `face`, filling `width` by `height` pixels.
pub(super) fn paint(face: &Face, width: f32, height: f32) -> Pixmap {
    let own = face.art.file.as_deref().zip(face.folder.as_deref());
    let own = own.and_then(|(file, folder)| own_picture::load(folder, file, width, height).ok());
    own.unwrap_or_else(|| compose(face, width, height))
}

fn compose(face: &Face, width: f32, height: f32) -> Pixmap {
    let mut dice = Dice::new(&face.id);
    let style = face.style();
    let scenes = [face.art.scene.as_deref(), Some(dice.pick(style.scenes))];
    let lights = [face.art.light.as_deref(), Some(dice.pick(style.lights))];
    let scene = first_named(SCENES, scenes, |scene| scene.name);
    let light = varied(first_named(LIGHTS, lights, |light| light.name), &mut dice);
    let sheets =
        Sheets::new(&["props", &format!("scenes/{}", scene.name)]).coloured(&light.on(scene));

    let side = dice.pick([-1.0, 1.0]);
    let zoom = dice.between(1.0, 1.2);
    let pan = dice.between(-MIDDLE, MIDDLE) * (zoom - 1.0);
    let camera = |id| {
        let (x, mirrored) = (MIDDLE + pan, side * zoom);
        let view = format!(
            "translate({x} {GROUND}) scale({mirrored} {zoom}) translate(-{MIDDLE} -{GROUND})"
        );
        format!(r#"<g transform="{view}">{}</g>"#, part(id))
    };
    let source = [MIDDLE + side * dice.between(55.0, 95.0), dice.between(65.0, 105.0)];
    let heaven = part_at(light.heaven, source, dice.between(0.8, 1.2));
    let figure = [face.art.figure.as_deref(), Some(stand_in(face.kind))];
    let figure = figure
        .into_iter()
        .flatten()
        .find_map(|name| Figure::new(name, style.leather, light, &mut dice));

    let mut canvas = Canvas::within([SIDE, SIDE], width, height);
    // A wide frame cuts more off the sky than off the ground.
    let spare = SIDE - height / canvas.scale();
    canvas.view = canvas.view.pre_translate(0.0, -spare * 0.15);
    let visible = spare * 0.65..SIDE - spare * 0.35;
    canvas.draw(
        &sheets,
        &[part("sky"), heaven, camera("back"), part(dice.pick(halos(face.kind)))].concat(),
    );
    if let Some(figure) = figure {
        let pose = Pose::new(&figure, face.kind, visible, &mut dice);
        let image = figure.paint(pose.size * canvas.scale(), pose.tilt, light, side);
        let corner = [MIDDLE - pose.size * (0.5 + MARGIN), pose.foot - pose.size * (1.0 + MARGIN)];
        canvas.paste(&image, corner, None);
    }
    canvas.draw(
        &sheets,
        &[part("mist"), camera("front"), weather(light, &mut dice), part("vignette")].concat(),
    );
    canvas.grain([0.7, 0.7], 0.1, None);
    canvas.pixmap
}

/// The figure of a card that names none.
fn stand_in(kind: CardType) -> &'static str {
    match kind {
        CardType::Minion => "acolyte",
        CardType::Spell | CardType::Power => "🔮",
        CardType::Weapon => "🗡",
        CardType::Seal => "📜",
        CardType::Hero => "monarch",
    }
}

/// The parts of `props.svg` of which one lies just behind the figure.
fn halos(kind: CardType) -> [&'static str; 3] {
    match kind {
        CardType::Minion => ["footing"; 3],
        CardType::Spell | CardType::Power => ["burst", "ripples", "streaks"],
        CardType::Weapon => ["burst", "streaks", "streaks"],
        CardType::Seal | CardType::Hero => ["sigil"; 3],
    }
}

/// The entry of `all` with the first of `names` that any has.
fn first_named<T: Copy, const N: usize>(
    all: [T; N],
    names: [Option<&str>; 2],
    name: fn(&T) -> &str,
) -> T {
    let named = |wanted| all.into_iter().find(|entry| name(entry) == wanted);
    names.into_iter().flatten().find_map(named).unwrap_or(all[0])
}

/// Two cards under one light still get different skies.
fn varied(light: Light, dice: &mut Dice) -> Light {
    let tint = dice.pick([hex(0xc02060), hex(0x108090), hex(0x3030b0), hex(0xc07010)]);
    let share = dice.between(0.03, 0.16);
    Light { sky: light.sky.mix(tint, share), haze: light.haze.mix(tint, share / 2.0), ..light }
}

fn weather(light: Light, dice: &mut Dice) -> String {
    let mote = |_| {
        // Motes keep to the sides and the ground, and so off the figure's face.
        let y = dice.between(20.0, 280.0);
        let x = MIDDLE
            + dice.pick([-1.0, 1.0]) * dice.between(if y < 190.0 { 60.0 } else { 0.0 }, MIDDLE);
        part_at(light.mote, [x, y], dice.between(0.6, 1.25).powi(2))
    };
    (0..MOTES).map(mote).collect()
}

struct Pose {
    size: f32,
    /// The height of the figure's lowest point.
    foot: f32,
    tilt: f32,
}

impl Pose {
    /// `visible` is the part, from top to bottom, of the scene that the frame shows.
    fn new(figure: &Figure, kind: CardType, visible: Range<f32>, dice: &mut Dice) -> Self {
        let height = visible.end - visible.start;
        let alive = matches!(kind, CardType::Minion | CardType::Hero);
        if alive && figure.is_cut_off() {
            Self { size: height * 0.88, foot: visible.end, tilt: 0.0 }
        } else if alive {
            Self { size: dice.between(168.0, 180.0), foot: GROUND, tilt: dice.between(-3.0, 3.0) }
        } else {
            let size = height * dice.between(0.64, 0.72);
            Self {
                size,
                foot: visible.start + (height + size * figure.stature()) / 2.0,
                tilt: dice.between(-10.0, 10.0),
            }
        }
    }
}
