//! The form's controls for text, tags, cards and the card's art.

use std::collections::BTreeSet;

use egui::{Key, Ui};
use sealbound_rules::Tag;
use serde_json::{Value, json};

use super::catalogue::strings_in;
use super::defaults::{identifier, remove};
use super::form::Form;
use crate::art::{self, CardFace};
use crate::window::automation;
use crate::window::ui::{self, CHIP_HEIGHT, ChipIcon, theme};

const NEW_TRIBE: &str = "new-tribe";
/// The keywords that follow from a card's abilities and fields, and cannot be given.
const IMPLIED: [Tag; 8] = [
    Tag::Battlecry,
    Tag::Deathrattle,
    Tag::Overload,
    Tag::SpellDamage,
    Tag::Tempo,
    Tag::ChooseOne,
    Tag::Unveil,
    Tag::Called,
];

/// Whether the tag menu at `path` offers `tag`.
pub(super) fn is_offered(tag: &str, path: &str) -> bool {
    let is_given = path == "/tags" || path.ends_with("/add");
    let cannot_be_given = tag.starts_with("type.")
        || !tag.contains('.')
        || IMPLIED.iter().any(|it| it.name() == tag)
        || tag == Tag::Borrowed.name();
    !(is_given && cannot_be_given)
}

impl Form<'_> {
    pub(super) fn text(&self, ui: &mut Ui, value: &mut Value, at: &str, hint: &str) {
        let mut text = value.as_str().unwrap_or_default().to_owned();
        let field =
            ui::text_field(&mut text, hint.to_owned()).char_limit(48).font(theme::body(18.0));
        let width = if at.ends_with("figure") { 150.0 } else { 270.0 };
        let field = ui.add_sized([width, CHIP_HEIGHT], field.id_salt(at));
        automation::expose_rect(format_args!("card{at}.text"), field.rect);
        ui::select_on_focus(&field);
        if field.changed() {
            *value = text.into();
        }
    }

    /// The text field for `card[within][key]`. An empty value is removed from the card.
    pub(super) fn optional_text(&self, ui: &mut Ui, card: &mut Value, [within, key]: [&str; 2]) {
        let mut value = card[within][key].clone();
        let hint = self.locale.text(&format!("form-{within}-{key}"));
        self.text(ui, &mut value, &format!("/{within}/{key}"), &hint);
        if value == "" && key != "en" {
            remove(&mut card[within], key);
        } else if !value.is_null() {
            card[within][key] = value;
        }
    }

    pub(super) fn tags(&mut self, ui: &mut Ui, list: &mut Value, at: &str) {
        let Some(tags) = list.as_array_mut() else { return };
        let (locale, declared) = (self.locale, &self.catalogue.declared);
        tags.retain(|tag| {
            let tag = tag.as_str().unwrap_or_default();
            let (name, title) = (format!("card{at}.{tag}"), declared.title(tag, locale));
            let is_type = at == "/tags" && tag.starts_with("type.");
            is_type || !ui::chip(ui, &name, &title, ChipIcon::Remove, 0.0).clicked()
        });
        let text = locale.text(if at == "/tags" { "editor-add-tag" } else { "editor-add" });
        let button = ui::chip(ui, &format!("card{at}.add"), &text, ChipIcon::Add, 0.0);
        let picked = ui::popup_menu(&button, locale, || {
            let mut options = declared
                .options(locale, |tag| is_offered(tag, at) && tags.iter().all(|it| it != tag));
            options.sort_by_key(|(tag, _)| tag.starts_with("status.") || tag.starts_with("role."));
            options.extend(
                (at == "/tags").then(|| (NEW_TRIBE.to_owned(), locale.text("editor-new-tribe"))),
            );
            options
        });
        let (draft, is_new) = (button.id.with(NEW_TRIBE), picked.as_deref() == Some(NEW_TRIBE));
        if is_new {
            ui.data_mut(|data| data.insert_temp(draft, String::new()));
        }
        tags.extend(
            picked
                .filter(|_| !is_new)
                .or_else(|| self.new_tribe(ui, draft, is_new))
                .map(Value::from),
        );
    }

    /// The field for a new tribe's name, while one is being typed. Returns its tag when it is done.
    fn new_tribe(&mut self, ui: &mut Ui, draft: egui::Id, is_new: bool) -> Option<String> {
        let mut name: String = ui.data(|data| data.get_temp(draft))?;
        let field = ui::text_field(&mut name, self.locale.text("editor-tribe-name")).char_limit(24);
        let field = ui.add_sized([200.0, CHIP_HEIGHT], field.font(theme::body(18.0)).id(draft));
        if is_new {
            field.request_focus();
        }
        if field.has_focus() {
            ui.data_mut(|data| data.insert_temp(draft, name));
            return None;
        }
        ui.data_mut(|data| data.remove::<String>(draft));
        let name = name.replace('*', "").trim().to_owned();
        if name.is_empty() || ui.input(|input| input.key_pressed(Key::Escape)) {
            return None;
        }
        let word = identifier(&name)
            .unwrap_or_else(|| blake3::hash(name.as_bytes()).to_hex()[..8].to_owned());
        let tag = format!("tribe.{word}");
        self.catalogue.declared.tags.entry(&tag).or_insert(json!({"en": name}));
        Some(tag)
    }

    pub(super) fn card(&mut self, ui: &mut Ui, value: &mut Value, at: &str) {
        let (cards, language) = (&self.catalogue.cards, self.locale.language());
        let id = value.as_str().unwrap_or_default();
        let name = cards.find(id).map_or(id, |card| cards[card].name(language));
        let button = ui::chip(ui, &format!("card{at}.card"), name, ChipIcon::Dropdown, 0.0);
        let picked = ui::popup_menu(&button, self.locale, || {
            let named = cards.iter().map(|(_, card)| {
                (card.id(), format!("{} · {}", card.name(language), card.kind().name(language)))
            });
            let mut options: Vec<_> = named.collect();
            options.sort_by(|a, b| a.1.cmp(&b.1));
            options
        });
        if let Some(id) = picked {
            *value = id.into();
        }
    }

    /// Menus for the figure, the scene and the light, and the player's own picture.
    pub(super) fn art_controls(&mut self, ui: &mut Ui, card: &mut Value) {
        let (locale, cards) = (self.locale, &self.catalogue.cards);
        let button =
            ui::chip(ui, "card/art/figure", &locale.text("editor-figure"), ChipIcon::Dropdown, 0.0);
        let figures = || {
            // Each figure is shown by the first card that has it.
            let mut seen = BTreeSet::new();
            let figures =
                cards.iter().filter_map(|(id, card)| Some((card.art().figure.as_deref()?, id)));
            figures.filter(|(figure, _)| seen.insert(*figure)).collect()
        };
        let picked = ui::popup_grid(&button, figures, |ui, id, rect| {
            let (key, cards) = (("figure", cards[*id].art().figure.as_deref()), cards.clone());
            let (id, language) = (*id, locale.language());
            let paint =
                move |_, height| art::thumbnail(&CardFace::of(&cards, id, language, None), height);
            self.textures.show(ui.painter(), key, (rect, 0.0), paint);
        });
        if let Some(figure) = picked {
            card["art"]["figure"] = figure.into();
        }
        self.optional_text(ui, card, ["art", "figure"]);
        for (key, names) in
            [("scene", art::scene_names().as_slice()), ("light", &art::light_names())]
        {
            let named = names
                .iter()
                .map(|name| (Value::from(*name), locale.text(&format!("{key}-{name}"))));
            let options: Vec<_> = [(Value::Null, locale.text(&format!("form-art-{key}")))]
                .into_iter()
                .chain(named)
                .collect();
            let (name, mut value) = (format!("card/art/{key}"), card["art"][key].clone());
            if ui::dropdown(ui, (&name, 140.0), locale, &mut value, &options) {
                card["art"][key] = value;
            }
        }
        self.own_picture(ui, card);
    }

    fn own_picture(&mut self, ui: &mut Ui, card: &mut Value) {
        if let Some(file) = card["art"]["file"].as_str() {
            if ui::chip(ui, "card/art/file", &format!("{file:.24}"), ChipIcon::Remove, 0.0)
                .clicked()
            {
                remove(&mut card["art"], "file");
            }
        } else {
            let text = self.locale.text("form-art-file");
            self.wants_picture = ui::chip(ui, "card/art/file", &text, ChipIcon::Add, 0.0).clicked();
        }
    }
}

/// The tag of the card's type.
pub(super) fn type_of(card: &Value) -> &str {
    strings_in(&card["tags"]).into_iter().find(|tag| tag.starts_with("type.")).unwrap_or_default()
}
