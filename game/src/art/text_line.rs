//! A line of text as outlines.

use std::sync::LazyLock;

use harfrust::{ShaperData, UnicodeBuffer};
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use skrifa::instance::{Location, LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::canvas::Canvas;
use super::colour::{INK, Rgb};
use super::fonts::{FONTS, Typeface, WEIGHT_AXIS};

/// From the middle of a capital or a Chinese character down to the baseline, in ems.
const MIDDLE_TO_BASELINE: f32 = 0.32;
/// Chinese characters fill their em, so at the same size they would look larger than Latin letters.
const CHINESE_SCALE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

struct Font {
    tables: FontRef<'static>,
    shaping: ShaperData,
    /// Where on its axes a variable font is drawn.
    location: Location,
    em: f32,
}

impl Font {
    fn new(typeface: Typeface, scale: f32) -> Option<Self> {
        let tables = typeface.parse()?;
        let units = tables.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
        let location = tables.axes().location([WEIGHT_AXIS]);
        Some(Self {
            shaping: ShaperData::new(&tables),
            tables,
            location,
            em: f32::from(units) / scale,
        })
    }
}

static REGULAR: LazyLock<Option<Font>> = LazyLock::new(|| Font::new(FONTS.regular, 1.0));
static BOLD: LazyLock<Option<Font>> = LazyLock::new(|| Font::new(FONTS.bold, 1.0));
static CHINESE: LazyLock<Option<Font>> = LazyLock::new(|| Font::new(FONTS.chinese?, CHINESE_SCALE));

/// Shaped text, one em high, that starts at the origin on its baseline.
pub(super) struct TextLine {
    outline: Option<Path>,
    pub(super) width: f32,
}

impl TextLine {
    pub(super) fn new(text: &str, weight: Weight) -> Self {
        let latin = if weight == Weight::Bold { &*BOLD } else { &*REGULAR }.as_ref();
        let charmap = latin.map(|font| font.tables.charmap());
        let is_latin = |c: &char| charmap.as_ref().is_some_and(|map| map.map(*c).is_some());
        let characters: Vec<char> = text.chars().filter(|c| !c.is_control()).collect();
        let mut builder = OutlineBuilder { path: PathBuilder::new(), x: 0.0, em: 1.0 };
        for run in characters.chunk_by(|a, b| is_latin(a) == is_latin(b)) {
            if let Some(font) = if is_latin(&run[0]) { latin } else { CHINESE.as_ref().or(latin) } {
                builder.write(font, &String::from_iter(run));
            }
        }
        Self { outline: builder.path.finish(), width: builder.x }
    }

    /// The outline at `size`, with the middle of its left edge at `x`, `y`.
    pub(super) fn placed(&self, [x, y]: [f32; 2], size: f32) -> Option<Path> {
        let place = Transform::from_row(size, 0.0, 0.0, size, x, y + MIDDLE_TO_BASELINE * size);
        self.outline.clone()?.transform(place)
    }

    /// The outline at `size`, centred on `x`, `y`.
    pub(super) fn centred(&self, [x, y]: [f32; 2], size: f32) -> Option<Path> {
        self.placed([x - self.width * size / 2.0, y], size)
    }

    /// The largest size up to `size` at which the line is no wider than `width`.
    pub(super) fn size_within(&self, size: f32, width: f32) -> f32 {
        size.min(width / self.width)
    }

    /// Draws the line centred, with a dark edge `edge` ems thick that keeps it readable on anything.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        centre: [f32; 2],
        size: f32,
        colour: Rgb,
        edge: f32,
    ) {
        if let Some(outline) = self.centred(centre, size) {
            canvas.stroke(&outline, INK, 2.0 * edge * size);
            canvas.fill(&outline, colour);
            canvas.stroke(&outline, colour, 0.016 * size);
        }
    }
}

struct OutlineBuilder {
    path: PathBuilder,
    x: f32,
    em: f32,
}

impl OutlineBuilder {
    fn write(&mut self, font: &Font, text: &str) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let shaped = font.shaping.shaper(&font.tables).build().shape(buffer, &[]);
        let outlines = font.tables.outline_glyphs();
        self.em = font.em;
        for (glyph, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            if let Some(outline) = outlines.get(GlyphId::new(glyph.glyph_id)) {
                // A damaged glyph in a system font is left blank.
                let _ =
                    outline.draw(DrawSettings::unhinted(Size::unscaled(), &font.location), self);
            }
            self.x += position.x_advance as f32 / font.em;
        }
    }

    fn point(&self, x: f32, y: f32) -> (f32, f32) {
        (self.x + x / self.em, -y / self.em)
    }
}

impl OutlinePen for OutlineBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.point(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.point(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.point(x1, y1), self.point(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) =
            (self.point(x1, y1), self.point(x2, y2), self.point(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
