//! Pictures of cards, heroes and the table, composed at any size from the SVG sheets in
//! `assets/art`. Every function is pure and may run on any thread.

mod backgrounds;
mod canvas;
mod card_face;
mod card_sheet;
mod colour;
mod custom_picture;
mod figure;
pub(crate) mod fonts;
mod frames;
mod illustration;
mod light;
mod logo;
mod noise;
mod paragraph;
mod random;
mod scene;
mod shading;
mod sprite;
mod text_line;

pub(crate) use backgrounds::{backdrop, parchment, table};
pub(crate) use canvas::Bitmap;
pub(crate) use card_face::CardFace;
pub(crate) use card_sheet::{SheetError, write_sheets};
pub(crate) use custom_picture::check_picture;
pub(crate) use frames::{
    CARD, FrameLayout, MINION, Numbers, PORTRAIT, POWER, WEAPON, card, minion, plain_portrait,
    portrait, power, thumbnail, weapon,
};
pub(crate) use illustration::check;
pub(crate) use light::light_names;
pub(crate) use logo::logo;
pub(crate) use scene::scene_names;
pub(crate) use sprite::{ButtonState, GLOW_SCALE, GLYPH_ADVANCE, Icon, Sprite, label, sprite};
