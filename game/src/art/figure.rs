//! Turns a flat drawing into a figure that is inked, rounded and lit like its scene.

use resvg::tiny_skia::{Pixmap, Rect, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use twemoji_assets::svg::SvgTwemojiAsset;

use super::canvas::blank;
use super::colour::{INK, Rgb, WHITE, hex, recolour};
use super::light::Light;
use super::noise::{self, Dice};

/// The room left around a figure for its glow, as a share of its size.
pub(super) const MARGIN: f32 = 0.12;

/// Twemoji's yellow skin, its shade, hair, eyes and lips, which give a drawing away as an emoji.
const YELLOW_PERSON: [&str; 5] = ["#FFDC5D", "#F9CA55", "#FFAC33", "#662113", "#DF1F32"];
const SKINS: [[Rgb; 2]; 4] = [
    [hex(0xf3d2b5), hex(0xdcab8a)],
    [hex(0xe6b88c), hex(0xcc9668)],
    [hex(0xc58f62), hex(0xa87248)],
    [hex(0xa87450), hex(0x8a5838)],
];
const HAIRS: [Rgb; 4] = [hex(0x3a2a24), hex(0x7a3f1e), hex(0xb5541f), hex(0xd8d2c4)];
const FURS: [Rgb; 4] = [hex(0x8894a4), hex(0x9a7452), hex(0x5c5866), hex(0xc4bcb0)];
const EYES: Rgb = hex(0x24140e);
const LIPS: Rgb = hex(0x8e3a34);
const DYES: [Rgb; 4] = [hex(0xffffff), hex(0x101018), hex(0xe0a020), hex(0x20a0b0)];

pub(super) struct Figure {
    tree: Tree,
    bounds: Rect,
}

impl Figure {
    /// `name` is an emoji, or a file of `assets/art/figures`, which is then dressed in `cloth`.
    pub(super) fn new(name: &str, cloth: Rgb, light: Light, dice: &mut Dice) -> Option<Self> {
        let ([skin, shade], hair) = (dice.pick(SKINS), dice.pick(HAIRS));
        let fur = dice.pick(FURS);
        let cloth = cloth.mix(dice.pick(DYES), dice.between(0.0, 0.3));
        let svg = match drawn(name) {
            Some(own) => recolour(
                own,
                &[
                    ("skin", skin),
                    ("shade", shade),
                    ("hair", hair),
                    ("cloth", cloth),
                    ("fold", cloth.mix(INK, 0.45)),
                    ("magic", light.glow),
                    ("fur", fur),
                    ("undercoat", fur.mix(WHITE, 0.55)),
                    ("mane", fur.mix(INK, 0.45)),
                ],
            ),
            None => with_natural_colours(twemoji(name)?, [skin, shade, hair, EYES, LIPS]),
        };
        let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default()).ok()?;
        Some(Self { bounds: tree.root().abs_stroke_bounding_box()?, tree })
    }

    pub(super) fn exists(name: &str) -> bool {
        drawn(name).or_else(|| twemoji(name)).is_some()
    }

    /// Whether the drawing is cut off flat below, like a bust, and so must rise from the frame.
    pub(super) fn is_cut_off(&self) -> bool {
        const SIDE: usize = 72;
        let mut probe = blank(SIDE as f32, SIDE as f32);
        let scale = SIDE as f32 / self.tree.size().height();
        resvg::render(&self.tree, Transform::from_scale(scale, scale), &mut probe.as_mut());
        let last_row = &probe.pixels()[SIDE * (SIDE - 1)..];
        last_row.iter().filter(|pixel| pixel.alpha() > 240).count() > SIDE / 2
    }

    /// The figure `size` pixels across, standing at the bottom middle of a square with [`MARGIN`]
    /// around it, turned by `tilt` degrees and lit from the left (-1) or the right (1).
    pub(super) fn paint(&self, size: f32, tilt: f32, light: Light, side: f32) -> Pixmap {
        let full = size * (1.0 + 2.0 * MARGIN);
        let mut pixmap = blank(full, full);
        let bounds = self.bounds;
        let scale = size / bounds.width().max(bounds.height()).min(self.tree.size().height());
        let bottom = bounds.bottom().min(self.tree.size().height());
        let place = Transform::from_translate(-(bounds.left() + bounds.right()) / 2.0, -bottom)
            .post_scale(scale, scale)
            .post_translate(full / 2.0, size * (1.0 + MARGIN))
            .post_rotate_at(tilt, full / 2.0, full / 2.0);
        resvg::render(&self.tree, place, &mut pixmap.as_mut());
        relight(&mut pixmap, light, side);
        pixmap
    }

    /// The drawing's height as a share of its size.
    pub(super) fn stature(&self) -> f32 {
        let bounds = self.bounds;
        (bounds.height() / bounds.width()).min(1.0)
    }
}

fn drawn(name: &str) -> Option<&'static str> {
    sealbound_assets::ART.file(&format!("figures/{name}.svg"))
}

fn twemoji(emoji: &str) -> Option<&'static str> {
    // Keyboards differ in whether they add the selector that asks for colour.
    let bare = emoji.trim().replace('\u{fe0f}', "");
    let spellings = [emoji.trim(), &bare, &format!("{bare}\u{fe0f}")];
    spellings.into_iter().find_map(SvgTwemojiAsset::from_emoji).map(|asset| asset.data.0)
}

fn with_natural_colours(svg: &str, colours: [Rgb; 5]) -> String {
    let is_person = svg.contains(YELLOW_PERSON[0]);
    let swaps = YELLOW_PERSON.into_iter().zip(colours).filter(|_| is_person);
    swaps.fold(svg.to_owned(), |svg, (from, to)| svg.replace(from, &to.to_string()))
}

/// Treats the silhouette as a cushion and each change of colour as a crease, and lights that.
fn relight(pixmap: &mut Pixmap, light: Light, side: f32) {
    let width = pixmap.width() as usize;
    let unit = width as f32 / 100.0;
    let cover = Plane {
        width,
        values: pixmap.pixels().iter().map(|p| f32::from(p.alpha()) / 255.0).collect(),
    };
    let creases = creases(pixmap);
    let (edge, body, folds) =
        (cover.blurred(0.7 * unit), cover.blurred(5.0 * unit), creases.blurred(1.6 * unit));
    let towards_light = |distance: f32| {
        ((side * distance * unit).round() as isize, -(distance * unit).round() as isize)
    };
    let (near, far) = (towards_light(1.7), towards_light(4.5));
    let (lit, unlit) =
        (WHITE.mix(light.glow, 0.25), light.sky.mix(light.haze, 0.3).mix(WHITE, 0.12));
    let ink = light.shadow.mix(INK, 0.5);
    for (index, pixel) in pixmap.data_mut().chunks_exact_mut(4).enumerate() {
        let aura = (body.values[index] * 1.1).min(0.55);
        if aura < 0.004 {
            continue;
        }
        let outline = (edge.values[index] * 7.0 - 0.5).clamp(0.0, 1.0);
        let mut colour = light.glow.mix(light.haze, 0.3).mix(ink, outline);
        let coverage = cover.values[index];
        if coverage > 0.0 {
            let (x, y) = (index % width, index / width);
            let (across, down) = (x as f32 / unit, y as f32 / unit);
            let full = 255.0 * coverage;
            let own = Rgb([
                f32::from(pixel[0]) / full,
                f32::from(pixel[1]) / full,
                f32::from(pixel[2]) / full,
            ]);
            let rounding = body.at(x, y, (-far.0, -far.1)) - body.at(x, y, far);
            let folding = folds.at(x, y, (-near.0, -near.1)) - folds.at(x, y, near);
            let brush = noise::at((across + down) * 3.2, (100.0 + across - down) * 0.7);
            let exposure = 1.22 - 0.0066 * down
                + 0.0075 * side * (across - 50.0)
                + 0.8 * rounding
                + 0.6 * folding
                + 0.2 * brush;
            let rim = (1.0 - edge.at(x, y, near)) * 0.8 + (exposure - 1.0).max(0.0) * 0.4;
            let shaded =
                own.under(unlit.mix(lit, exposure.clamp(0.0, 1.0))).mix(light.glow, rim.min(0.85));
            let inked = shaded.mix(own.under(ink.mix(unlit, 0.4)), creases.values[index] * 0.6);
            colour = colour.mix(inked, coverage);
        }
        let alpha = aura.max(outline).max(coverage);
        let [red, green, blue] = colour.under(Rgb([alpha; 3])).bytes();
        let alpha = (alpha * 255.0) as u8;
        pixel.copy_from_slice(&[red.min(alpha), green.min(alpha), blue.min(alpha), alpha]);
    }
}

/// How sharply the colour changes at each pixel inside the figure, from 0 to 1.
fn creases(pixmap: &Pixmap) -> Plane {
    let (width, pixels) = (pixmap.width() as usize, pixmap.pixels());
    let reach = (width / 320).max(1);
    let change = |index: usize, step: usize| match (
        pixels.get(index.wrapping_sub(step)),
        pixels.get(index + step),
    ) {
        (Some(a), Some(b)) if a.is_opaque() && b.is_opaque() => {
            f32::from(a.red().abs_diff(b.red()))
                + f32::from(a.green().abs_diff(b.green()))
                + f32::from(a.blue().abs_diff(b.blue()))
        }
        _ => 0.0,
    };
    // Small figures get fainter lines, since a line cannot be thinner than a pixel.
    let strength = (width as f32 / 320.0).min(1.0);
    let crease =
        |index| ((change(index, reach) + change(index, reach * width)) / 150.0).min(1.0) * strength;
    Plane { width, values: (0..pixels.len()).map(crease).collect() }
}

/// One number for each pixel of a square.
struct Plane {
    width: usize,
    values: Vec<f32>,
}

impl Plane {
    #[inline]
    fn at(&self, x: usize, y: usize, (right, down): (isize, isize)) -> f32 {
        let (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
        if x < self.width && y < self.width { self.values[y * self.width + x] } else { 0.0 }
    }

    /// Two box blurs each way, which is near enough to a Gaussian.
    fn blurred(&self, radius: f32) -> Self {
        let radius = (radius.round() as usize).max(1);
        self.smeared_and_turned(radius)
            .smeared_and_turned(radius)
            .smeared_and_turned(radius)
            .smeared_and_turned(radius)
    }

    /// Averages along rows and writes them as columns, so that a second call does the other way.
    fn smeared_and_turned(&self, radius: usize) -> Self {
        let (width, share) = (self.width, 1.0 / (2 * radius + 1) as f32);
        let mut values = vec![0.0; self.values.len()];
        for (y, row) in self.values.chunks_exact(width).enumerate() {
            let mut sum: f32 = row.iter().take(radius).sum();
            for x in 0..width {
                sum += if x + radius < width { row[x + radius] } else { 0.0 };
                values[x * width + y] = sum * share;
                sum -= if x >= radius { row[x - radius] } else { 0.0 };
            }
        }
        Self { width, values }
    }
}
