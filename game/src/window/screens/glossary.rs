//! The glossary screen: every keyword and term of the game, explained.

use egui::{Key, Rect, RichText, Ui, Vec2, vec2};
use sealbound_rules::{Language, Tag};

use crate::art::{Icon, Sprite};
use crate::locale::Locale;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::keywords::{KEYWORDS, keyword_id};
use crate::window::ui::{self, Page, theme};

/// What the rules name besides keywords.
const TERMS: [(&str, Sprite); 13] = [
    ("term-set", Sprite::SealedCard),
    ("term-wax", Sprite::WaxSeal),
    ("term-call", Sprite::Icon(Icon::Known)),
    ("term-mark", Sprite::Icon(Icon::Pacified)),
    ("term-bluff", Sprite::WaxLeft),
    ("term-stack", Sprite::Icon(Icon::Trigger)),
    ("term-counter", Sprite::WaxRight),
    ("term-armour", Sprite::ArmourBadge),
    ("term-aura", Sprite::Icon(Icon::Aura)),
    ("term-fatigue", Sprite::Skull),
    ("term-mana", Sprite::ManaFull),
    ("term-round", Sprite::Icon(Icon::Tempo)),
    ("term-audit", Sprite::WaxSeal),
];

pub(crate) struct Glossary;

/// Each entry's message id and icon. The id with `-text` added is that of its explanation.
fn entries(locale: Locale) -> Vec<(String, Sprite)> {
    let keywords = KEYWORDS.map(|(tag, mark)| {
        let icon = match tag {
            Tag::Seal => Sprite::WaxSeal,
            Tag::Unveil => Sprite::Icon(Icon::Unveil),
            Tag::Called => Sprite::Icon(Icon::Called),
            Tag::Overload => Sprite::ManaLocked,
            Tag::Battlecry => Sprite::Icon(Icon::Battlecry),
            _ => Sprite::Icon(mark.unwrap_or(Icon::Trigger)),
        };
        (keyword_id(tag), icon)
    });
    let terms = TERMS.map(|(id, icon)| (id.to_owned(), icon));
    let mut entries: Vec<_> = keywords.into_iter().chain(terms).collect();
    // Code point order means nothing in Chinese, so that keeps the order by topic.
    if locale.language() == Language::English {
        entries.sort_by_cached_key(|(id, _)| locale.text(id));
    }
    entries
}

impl Screen for Glossary {
    fn name(&self) -> &'static str {
        "glossary"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let (locale, entries) = (app.locale, entries(app.locale));
        automation::expose("entries", || {
            Vec::from_iter(entries.iter().map(|(id, _)| locale.text(id)))
        });
        let mut page = Page::open(ui, app, &locale.text("learn-glossary"), vec2(1180.0, 660.0));
        ui::scroll_area(&mut page.body, |ui| {
            let [up, down] =
                [Key::ArrowUp, Key::ArrowDown].map(|key| ui.input(|it| it.num_presses(key)) as f32);
            if up != down {
                ui.scroll_with_delta(vec2(0.0, 80.0 * (up - down)));
            }
            for row in entries.chunks(3) {
                ui.columns(3, |columns| {
                    for (ui, (id, icon)) in columns.iter_mut().zip(row) {
                        ui.horizontal_top(|ui| entry(ui, app, id, *icon));
                    }
                });
            }
        });
        if page.back(app, "page-back") { Transition::Pop } else { Transition::Stay }
    }
}

fn entry(ui: &mut Ui, app: &mut AppState, id: &str, icon: Sprite) {
    let centre = ui.allocate_space(Vec2::splat(40.0)).1.center();
    let place = Rect::from_center_size(centre, vec2(icon.aspect(), 1.0) * 38.0);
    ui::paint_sprite(ui, app, icon, place);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(RichText::new(app.locale.text(id)).font(theme::bold(20.0)).color(theme::WAX));
        ui.label(RichText::new(app.locale.text(&format!("{id}-text"))).font(theme::body(17.0)));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_has_a_name_and_a_meaning() {
        for locale in Language::ALL.map(Locale::new) {
            for (id, _) in entries(locale) {
                assert!(locale.has(&id) && locale.has(&format!("{id}-text")), "{id}");
            }
        }
    }
}
