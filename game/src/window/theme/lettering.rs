//! The game's typefaces, as egui takes them.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, TextFormat};
use egui::{Ui, Widget, vec2};

use super::{GOLD, WAX};
use crate::art::fonts::{FONTS, Typeface};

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

/// A label with keywords between `**`.
pub(crate) fn rich(marked: &str, size: f32, colour: Color32) -> impl Widget {
    move |ui: &mut Ui| {
        let (painter, width) = (ui.painter().clone(), ui.available_width());
        let lay_out = |plain: Color32, keyword: &dyn Fn(&str) -> Color32| {
            let mut job = LayoutJob::default();
            job.wrap.max_width = width;
            for (span, is_keyword) in marked.split("**").zip([false, true].into_iter().cycle()) {
                let format = match is_keyword {
                    true => TextFormat::simple(bold(size), keyword(span)),
                    false => TextFormat::simple(body(size), plain),
                };
                job.append(span, 0.0, format);
            }
            painter.layout_job(job)
        };
        let (accent, clear) =
            (if colour.intensity() > 0.5 { GOLD } else { WAX }, Color32::TRANSPARENT);
        let label = ui.label(lay_out(colour, &|_| accent));
        // Few systems have a bold Chinese face, so those keywords are struck a second time.
        let again = lay_out(clear, &|span| if span.is_ascii() { clear } else { accent });
        painter.galley(label.rect.min + vec2(size / 24.0, 0.0), again, accent);
        label
    }
}

pub(super) fn definitions() -> FontDefinitions {
    // egui's own faces stay at the end of each family, for the emoji that players type.
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let mut add = |name: &str, typeface: Typeface, scale| {
        let tweak = FontTweak { scale, ..FontTweak::default() };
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
