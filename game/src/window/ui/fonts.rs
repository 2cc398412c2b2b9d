//! The game's fonts for egui.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

use crate::art::fonts::{FONTS, Typeface, WEIGHT_AXIS};

const BOLD: &str = "bold";

pub(crate) fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub(crate) fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

pub(super) fn definitions() -> FontDefinitions {
    // egui's own faces stay at the end of each family, for the emoji that players type.
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let mut add = |name: &str, typeface: Typeface, scale| {
        let tweak = FontTweak {
            scale,
            coords: VariationCoords::new([WEIGHT_AXIS]),
            ..FontTweak::default()
        };
        let data = FontData { font: typeface.bytes.into(), index: typeface.index, tweak };
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        name.to_owned()
    };
    if let Some(chinese) = FONTS.chinese {
        fallbacks.insert(0, add("chinese", chinese, 0.9));
    }
    let families = [
        (FontFamily::Proportional, add("regular", FONTS.regular, 1.0)),
        (FontFamily::Name(BOLD.into()), add(BOLD, FONTS.bold, 1.0)),
        (FontFamily::Monospace, add("mono", FONTS.mono, 1.0)),
    ];
    fonts.families =
        families.map(|(family, first)| (family, [&[first], &fallbacks[..]].concat())).into();
    fonts
}
