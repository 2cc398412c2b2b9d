//! A frame of the table as plain data: a list of pictures, back to front.

use std::sync::Arc;

use egui::{Color32, Pos2, Rect, vec2};

use super::Picture;
use crate::art::{GLYPH_ADVANCE, Sprite};
use crate::window::table::pose::Pose;

/// How wide a quad is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Width {
    /// The width that keeps the picture's aspect ratio.
    Natural,
    Exactly(f32),
    /// Its natural width, or scaled down evenly to fit this.
    AtMost(f32),
}

/// One picture on the stage.
#[derive(Clone, Debug)]
pub(crate) struct Quad {
    pub(super) picture: Picture,
    pub(super) centre: Pos2,
    pub(super) height: f32,
    pub(super) raster_height: f32,
    pub(super) width: Width,
    pub(super) angle: f32,
    pub(super) tint: Color32,
}

impl Quad {
    pub(crate) fn tint(&mut self, colour: Color32) -> &mut Self {
        self.tint = self.tint * colour;
        self
    }

    /// Tints it, and blends it additively.
    pub(crate) fn additive(&mut self, colour: Color32) -> &mut Self {
        self.tint = (self.tint * colour).additive();
        self
    }

    pub(crate) fn width(&mut self, width: f32) -> &mut Self {
        self.width = Width::Exactly(width);
        self
    }
}

/// The quads of one frame. Its buffers are reused, so that a frame allocates nothing.
#[derive(Default)]
pub(crate) struct DrawList {
    quads: Vec<Quad>,
    preloads: Vec<(Picture, f32)>,
}

impl DrawList {
    pub(crate) fn clear(&mut self) {
        self.quads.clear();
        self.preloads.clear();
    }

    pub(crate) fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub(super) fn preloads(&self) -> &[(Picture, f32)] {
        &self.preloads
    }

    /// Has a picture composed ahead of the frame that will need it.
    pub(crate) fn preload(&mut self, picture: impl Into<Picture>, height: f32) {
        self.preloads.push((picture.into(), height));
    }

    pub(crate) fn draw(&mut self, picture: impl Into<Picture>, pose: Pose) -> &mut Quad {
        let Pose { centre, height, raster_height, angle, opacity } = pose;
        let tint = Color32::from_white_alpha((opacity.clamp(0.0, 1.0) * 255.0) as u8);
        let (picture, width) = (picture.into(), Width::Natural);
        self.quads.push_mut(Quad { picture, centre, height, raster_height, width, angle, tint })
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Color32) {
        let pose = Pose::at(rect.center(), rect.height());
        self.draw(Picture::Solid, pose).width(rect.width()).tint(colour);
    }

    /// One line of text, shrunk if it is wider than `max_width`.
    pub(crate) fn label(&mut self, text: &Arc<str>, pose: Pose, max_width: f32) -> &mut Quad {
        let quad = self.draw(Picture::Label(Arc::clone(text)), pose);
        quad.width = Width::AtMost(max_width);
        quad
    }

    pub(crate) fn number(&mut self, number: impl Into<i32>, pose: Pose, colour: Color32) {
        let number = number.into();
        let shrink = if number.abs() < 100 { 1.0 } else { 0.7 };
        self.glyphs(format_args!("{number}"), pose.scaled(shrink), colour);
    }

    /// Digits and signs, centred on `pose`.
    pub(crate) fn glyphs(&mut self, text: std::fmt::Arguments<'_>, pose: Pose, colour: Color32) {
        use std::io::Write;
        let mut buffer = std::io::Cursor::new([0; 16]);
        // Longer text is cut off. No number that the rules can reach is that long.
        let _ = buffer.write_fmt(text);
        let glyphs = &buffer.get_ref()[..buffer.position() as usize];
        for (index, &glyph) in glyphs.iter().enumerate() {
            let step = index as f32 - (glyphs.len() - 1) as f32 / 2.0;
            let pose = pose.offset(vec2(step * GLYPH_ADVANCE, 0.0));
            self.draw(Sprite::Glyph(glyph.into()), pose).tint(colour);
        }
    }
}
