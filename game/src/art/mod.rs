//! Pictures of cards, heroes and the table, composed at any size from the SVG sheets in
//! `assets/art`. Every function is pure and may run on any thread.

mod canvas;
mod colour;
mod face;
mod figure;
pub(crate) mod fonts;
mod frames;
mod light;
mod noise;
mod own_picture;
mod paragraph;
mod picture;
mod relief;
mod scenery;
mod sheet;
mod sprite;
mod text;

pub(crate) use canvas::Bitmap;
pub(crate) use face::Face;
pub(crate) use frames::{
    CARD, Layout, Numbers, PORTRAIT, POWER, TOKEN, WEAPON, card, likeness, portrait, power, tile,
    token, weapon,
};
pub(crate) use light::{light_names, scene_names};
pub(crate) use picture::check;
pub(crate) use scenery::{backdrop, logo, parchment, table};
pub(crate) use sheet::write_sheets;
pub(crate) use sprite::{GLYPH_ADVANCE, HALO, Lit, Mark, Sprite, label, sprite};
