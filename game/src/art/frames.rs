//! A card's picture in each of its frames: in the hand, on the board, and around the hero.

use sealbound_rules::{CardType, Rarity};

use super::canvas::{Bitmap, Canvas, Sheets, part, part_at};
use super::colour::{INK, Rgb, WHITE, hex};
use super::face::Face;
use super::paragraph::{Paragraph, Room};
use super::picture;
use super::sprite::draw_number;
use super::text::{Line, Weight};

/// Where a frame's numbers go, as shares of its width and height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Width over height.
    pub(crate) aspect: f32,
    pub(crate) cost: Option<[f32; 2]>,
    pub(crate) attack: Option<[f32; 2]>,
    /// Health, life or durability.
    pub(crate) health: Option<[f32; 2]>,
    /// The height at which to draw a [`Sprite::Glyph`](super::Sprite::Glyph).
    pub(crate) digit_height: f32,
    size: [f32; 2],
}

/// The height of a glyph on a badge drawn at scale 1, in units.
const BADGE_DIGIT: f32 = 58.0;

impl Layout {
    /// `badges` are the centres of cost, attack and health, in units.
    const fn new(size: [f32; 2], badges: [Option<[f32; 2]>; 3], badge_scale: f32) -> Self {
        const fn share(point: Option<[f32; 2]>, size: [f32; 2]) -> Option<[f32; 2]> {
            match point {
                Some([x, y]) => Some([x / size[0], y / size[1]]),
                None => None,
            }
        }
        Self {
            aspect: size[0] / size[1],
            cost: share(badges[0], size),
            attack: share(badges[1], size),
            health: share(badges[2], size),
            digit_height: BADGE_DIGIT * badge_scale / size[1],
            size,
        }
    }
}

pub(crate) const CARD: Layout = Layout::new(
    [300.0, 420.0],
    [Some([39.0, 41.0]), Some([38.0, 382.0]), Some([262.0, 382.0])],
    1.0,
);
pub(crate) const TOKEN: Layout =
    Layout::new([200.0, 240.0], [None, Some([41.0, 199.0]), Some([159.0, 199.0])], 1.08);
pub(crate) const PORTRAIT: Layout =
    Layout::new([240.0, 260.0], [None, None, Some([197.0, 217.0])], 1.12);
pub(crate) const POWER: Layout =
    Layout::new([200.0, 200.0], [Some([100.0, 40.0]), None, None], 1.04);
pub(crate) const WEAPON: Layout =
    Layout::new([200.0, 200.0], [None, Some([41.0, 159.0]), Some([159.0, 159.0])], 1.08);

/// Whether a card's badges show its printed numbers, or leave room for changed ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Numbers {
    Printed,
    Blank,
}

const NICHE: [f32; 4] = [26.0, 22.0, 188.0, 214.0];
const NAME_SIZE: f32 = 28.0;
const NAME_WIDTH: f32 = 232.0;
const TEXT_SIZE: f32 = 25.0;
const TEXT_TOP: f32 = 259.0;
const CREAM: Rgb = hex(0xfff4dc);
const KEYWORD: Rgb = hex(0x64160e);

/// The whole card, `height` pixels high.
pub(crate) fn card(face: &Face, numbers: Numbers, height: u32) -> Bitmap {
    let (shape, paper) = match face.kind {
        CardType::Minion | CardType::Hero => ("arch", "panel"),
        CardType::Spell | CardType::Power => ("pane", "scroll"),
        CardType::Weapon => ("shield", "panel"),
        CardType::Seal => ("wafer", "letter"),
    };
    let mut frame = Frame::new(face, "card", CARD, height);
    let watermark = part(if face.text.is_empty() { "device" } else { "watermark" });
    frame.draw(&[part("body"), part(face.style().ornament), part(paper), watermark].concat());
    frame.canvas.grain([0.6, 0.6], 0.09, None);
    frame.picture(shape, [26.0, 22.0, 248.0, 180.0]);
    let crest = if face.rarity == Some(Rarity::Legendary) { part("crest") } else { String::new() };
    let gem = face.rarity.map(|rarity| part_at(gem(rarity), [150.0, 246.0], 1.0));
    let plate = if face.caption.is_empty() { String::new() } else { part("plate") };
    frame.draw(&[crest, part("ribbon"), gem.unwrap_or_default(), plate].concat());

    let name = Line::new(&face.name, Weight::Bold);
    name.draw(
        &mut frame.canvas,
        [150.0, 219.0],
        name.size_within(NAME_SIZE, NAME_WIDTH),
        CREAM,
        0.075,
    );
    let caption = Line::new(&face.caption, Weight::Bold);
    caption.draw(&mut frame.canvas, [150.0, 396.0], caption.size_within(19.0, 108.0), CREAM, 0.05);
    let (text, room) = (Paragraph::new(&face.text), text_room(face));
    let centre = [150.0, TEXT_TOP + room.height / 2.0];
    text.draw(&mut frame.canvas, centre, text.size_within(TEXT_SIZE, room), room, [INK, KEYWORD]);
    frame.finish(numbers)
}

/// A minion as it stands on the board, without numbers.
pub(crate) fn token(face: &Face, height: u32) -> Bitmap {
    let mut frame = Frame::new(face, "pieces", TOKEN, height);
    frame.picture("oval", [18.0, 16.0, 164.0, 204.0]);
    if face.rarity == Some(Rarity::Legendary) {
        frame.draw(&part("laurel"));
    }
    frame.finish(Numbers::Blank)
}

/// A hero, without its life.
pub(crate) fn portrait(face: &Face, height: u32) -> Bitmap {
    Frame::new(face, "pieces", PORTRAIT, height).around("niche", NICHE)
}

/// A hero away from the table, with no badge for its life.
pub(crate) fn likeness(face: &Face, height: u32) -> Bitmap {
    Frame::new(face, "pieces", Layout { health: None, ..PORTRAIT }, height).around("niche", NICHE)
}

/// A hero power, without its cost.
pub(crate) fn power(face: &Face, height: u32) -> Bitmap {
    Frame::new(face, "pieces", POWER, height).around("dial", [32.0, 42.0, 136.0, 136.0])
}

/// Any card's picture alone, in a round rim.
pub(crate) fn tile(face: &Face, height: u32) -> Bitmap {
    let layout = Layout::new([100.0, 100.0], [None; 3], 1.0);
    Frame::new(face, "pieces", layout, height).around("medallion", [4.0, 4.0, 92.0, 92.0])
}

/// An equipped weapon, without numbers.
pub(crate) fn weapon(face: &Face, height: u32) -> Bitmap {
    Frame::new(face, "pieces", WEAPON, height).around("buckler", [26.0, 20.0, 148.0, 148.0])
}

/// The sizes at which the name and the rules text are printed, in units of a card 420 high.
#[cfg(test)]
pub(super) fn letter_sizes(face: &Face) -> [f32; 2] {
    let name = Line::new(&face.name, Weight::Bold).size_within(NAME_SIZE, NAME_WIDTH);
    [name, Paragraph::new(&face.text).size_within(TEXT_SIZE, text_room(face))]
}

/// Badges at the foot take some of the paper.
fn text_room(face: &Face) -> Room {
    match face.kind {
        CardType::Minion | CardType::Weapon | CardType::Hero => {
            Room { width: 220.0, height: 102.0, foot_width: 178.0 }
        }
        CardType::Spell | CardType::Seal | CardType::Power => {
            Room { width: 224.0, height: 120.0, foot_width: 212.0 }
        }
    }
}

fn gem(rarity: Rarity) -> &'static str {
    match rarity {
        Rarity::Common => "gem-common",
        Rarity::Rare => "gem-rare",
        Rarity::Epic => "gem-epic",
        Rarity::Legendary => "gem-legendary",
    }
}

struct Frame<'a> {
    face: &'a Face,
    layout: Layout,
    sheets: Sheets,
    canvas: Canvas,
}

impl<'a> Frame<'a> {
    fn new(face: &'a Face, sheet: &str, layout: Layout, height: u32) -> Self {
        let leather = face.style().leather;
        let sheets = Sheets::new(&["materials", sheet]).coloured(&[
            ("leather", leather),
            ("leather-light", leather.mix(WHITE, 0.25)),
            ("leather-dark", leather.mix(INK, 0.62)),
        ]);
        Self { face, layout, sheets, canvas: Canvas::new(layout.size, height) }
    }

    fn draw(&mut self, markup: &str) {
        self.canvas.draw(&self.sheets, markup);
    }

    /// Paints the picture inside the part `shape`, whose bounds are given, and draws its rim.
    fn picture(&mut self, shape: &str, [x, y, width, height]: [f32; 4]) {
        let scale = self.canvas.scale();
        let image = picture::paint(self.face, width * scale, height * scale);
        let window = self.canvas.stencil(&self.sheets, &part(shape));
        self.canvas.paste(&image, [x, y], Some(&window));
        self.draw(&part(&format!("{shape}-rim")));
    }

    fn around(mut self, shape: &str, bounds: [f32; 4]) -> Bitmap {
        self.picture(shape, bounds);
        self.finish(Numbers::Blank)
    }

    fn finish(mut self, numbers: Numbers) -> Bitmap {
        let Layout { cost, attack, health, digit_height, size, .. } = self.layout;
        let Face { kind, .. } = *self.face;
        let fights = matches!(kind, CardType::Minion | CardType::Weapon);
        let toughness = if kind == CardType::Weapon { "durability" } else { "health" };
        let badges = [
            ("cost", cost.filter(|_| kind != CardType::Hero), self.face.cost),
            ("attack", attack.filter(|_| fights), self.face.attack),
            (toughness, health.filter(|_| fights || kind == CardType::Hero), self.face.health),
        ];
        let digit_height = digit_height * size[1];
        for (badge, place, number) in badges {
            let Some([x, y]) = place else { continue };
            let centre = [x * size[0], y * size[1]];
            self.draw(&part_at(badge, centre, digit_height / BADGE_DIGIT));
            if numbers == Numbers::Printed {
                draw_number(&mut self.canvas, &number.to_string(), centre, digit_height);
            }
        }
        self.canvas.finish()
    }
}
