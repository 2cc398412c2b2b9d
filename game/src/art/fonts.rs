//! The typefaces: Libertinus Serif for Latin text, and the system's own for Chinese.

use std::sync::LazyLock;

use fontdb::{Database, Family, Query, Weight};
use sealbound_rules::Language;
use skrifa::{FontRef, MetadataProvider};

/// Chinese families, the best suited first, as Linux, macOS and Windows name them.
const CHINESE_FAMILIES: [&str; 10] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Noto Serif CJK SC",
    "SimHei",
];

/// The weight for a variable font. Noto's Chinese ones, which Windows has, default to a hairline.
pub(crate) const WEIGHT_AXIS: (&str, f32) = ("wght", Weight::MEDIUM.0 as f32);

/// A character that only a font for Simplified Chinese has.
const CHINESE_PROBE: char = '伤';

/// One face of a font file.
#[derive(Clone, Copy)]
pub(crate) struct Typeface {
    pub(crate) bytes: &'static [u8],
    pub(crate) index: u32,
}

impl Typeface {
    pub(super) fn parse(self) -> Option<FontRef<'static>> {
        FontRef::from_index(self.bytes, self.index).ok()
    }
}

/// The fonts that the game uses.
pub(crate) struct Fonts {
    pub(crate) regular: Typeface,
    pub(crate) bold: Typeface,
    pub(crate) mono: Typeface,
    /// `None` on a system without a Chinese font.
    pub(crate) chinese: Option<Typeface>,
}

pub(crate) static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts {
    regular: Typeface { bytes: include_bytes!(concat!(env!("OUT_DIR"), "/regular")), index: 0 },
    bold: Typeface { bytes: include_bytes!(concat!(env!("OUT_DIR"), "/bold")), index: 0 },
    mono: Typeface { bytes: include_bytes!(concat!(env!("OUT_DIR"), "/mono")), index: 0 },
    chinese: system_chinese(),
});

pub(crate) fn can_write(language: Language) -> bool {
    language != Language::Chinese || FONTS.chinese.is_some()
}

fn system_chinese() -> Option<Typeface> {
    let mut database = Database::new();
    database.load_system_fonts();
    let families = CHINESE_FAMILIES.map(Family::Name);
    let is_chinese = |bytes: &[u8], index| {
        FontRef::from_index(bytes, index)
            .is_ok_and(|font| font.charmap().map(CHINESE_PROBE).is_some())
    };
    let query = Query { families: &families, weight: Weight::MEDIUM, ..Query::default() };
    let id = database.query(&query).or_else(|| {
        let mut ids = database.faces().map(|face| face.id);
        ids.find(|id| database.with_face_data(*id, is_chinese) == Some(true))
    })?;
    // Loaded once, and needed until the process ends.
    database.with_face_data(id, |bytes, index| Typeface { bytes: bytes.to_vec().leak(), index })
}

/// The characters of `text` that no face can draw.
#[cfg(test)]
pub(crate) fn missing_glyphs(text: &str) -> std::collections::BTreeSet<char> {
    let maps = |latin| -> Vec<_> {
        let faces = [Some(latin), FONTS.chinese].into_iter().flatten();
        faces.filter_map(Typeface::parse).map(|font| font.charmap()).collect()
    };
    let weights = [maps(FONTS.regular), maps(FONTS.bold)];
    let drawable = |c: char| weights.iter().all(|maps| maps.iter().any(|map| map.map(c).is_some()));
    text.chars().filter(|c| !c.is_control() && !drawable(*c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_faces_are_the_credited_ones() {
        let mut database = Database::new();
        for typeface in [FONTS.regular, FONTS.bold, FONTS.mono] {
            database.load_font_data(typeface.bytes.to_vec());
        }
        let names: Vec<_> = database.faces().map(|face| &face.post_script_name).collect();
        assert_eq!(names, ["LibertinusSerif-Regular", "LibertinusSerif-Bold", "DejaVuSansMono"]);
    }
}
