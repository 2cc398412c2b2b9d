//! A frame of the table as plain data: a list of pictures, back to front.

use std::sync::Arc;

use egui::{Color32, Pos2, Rect, vec2};

use super::Picture;
use crate::art::{GLYPH_ADVANCE, Sprite};
use crate::window::table::pose::Pose;

/// How wide a quad is.
#[derive(Clone, Copy, Debug)]
pub(super) enum Width {
    /// The width that goes with its height.
    Natural,
    Exactly(f32),
    /// Its own width, or smaller all round to fit this.
    AtMost(f32),
}

/// One picture on the stage.
#[derive(Clone, Debug)]
pub(crate) struct Quad {
    pub(super) picture: Picture,
    pub(super) centre: Pos2,
    pub(super) height: f32,
    pub(super) detail: f32,
    pub(super) width: Width,
    pub(super) angle: f32,
    pub(super) tint: Color32,
}

impl Quad {
    pub(crate) fn tint(&mut self, colour: Color32) -> &mut Self {
        self.tint = self.tint * colour;
        self
    }

    /// Adds its light to what lies behind, instead of covering that.
    pub(crate) fn shine(&mut self, colour: Color32) -> &mut Self {
        self.tint = (self.tint * colour).additive();
        self
    }

    pub(crate) fn width(&mut self, width: f32) -> &mut Self {
        self.width = Width::Exactly(width);
        self
    }
}

/// Collects a frame. It keeps its memory from one frame to the next.
#[derive(Default)]
pub(crate) struct Brush {
    quads: Vec<Quad>,
    expected: Vec<(Picture, f32)>,
}

impl Brush {
    pub(crate) fn clear(&mut self) {
        self.quads.clear();
        self.expected.clear();
    }

    pub(super) fn quads(&self) -> &[Quad] {
        &self.quads
    }

    pub(super) fn expected(&self) -> &[(Picture, f32)] {
        &self.expected
    }

    /// Has a picture composed ahead of the frame that will need it.
    pub(crate) fn expect(&mut self, picture: impl Into<Picture>, height: f32) {
        self.expected.push((picture.into(), height));
    }

    pub(crate) fn draw(&mut self, picture: impl Into<Picture>, pose: Pose) -> &mut Quad {
        let Pose { centre, height, detail, angle, opacity } = pose;
        let tint = Color32::from_white_alpha((opacity.clamp(0.0, 1.0) * 255.0) as u8);
        let (picture, width) = (picture.into(), Width::Natural);
        self.quads.push_mut(Quad { picture, centre, height, detail, width, angle, tint })
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Color32) {
        let pose = Pose::at(rect.center(), rect.height());
        self.draw(Picture::Solid, pose).width(rect.width()).tint(colour);
    }

    /// One line of text, shrunk if it is wider than `room`.
    pub(crate) fn label(&mut self, text: &Arc<str>, pose: Pose, room: f32) -> &mut Quad {
        let quad = self.draw(Picture::Label(Arc::clone(text)), pose);
        quad.width = Width::AtMost(room);
        quad
    }

    pub(crate) fn number(&mut self, number: impl Into<i32>, pose: Pose, colour: Color32) {
        let number = number.into();
        let shrink = if number.abs() < 100 { 1.0 } else { 0.7 };
        self.glyphs(format_args!("{number}"), pose.part(shrink), colour);
    }

    /// Digits and signs, centred on `pose`.
    pub(crate) fn glyphs(&mut self, text: std::fmt::Arguments<'_>, pose: Pose, colour: Color32) {
        use std::io::Write;
        let mut buffer = std::io::Cursor::new([0; 16]);
        // What does not fit is no number that the rules can reach.
        let _ = buffer.write_fmt(text);
        let glyphs = &buffer.get_ref()[..buffer.position() as usize];
        for (index, &glyph) in glyphs.iter().enumerate() {
            let step = index as f32 - (glyphs.len() - 1) as f32 / 2.0;
            let pose = pose.beside(vec2(step * GLYPH_ADVANCE, 0.0));
            self.draw(Sprite::Glyph(glyph.into()), pose).tint(colour);
        }
    }
}
