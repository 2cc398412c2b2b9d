//! The sections of a card's form: the basic fields, the abilities, then the other fields.

use egui::Ui;
use serde_json::Value;

use super::defaults::change_type;
use super::form::{Form, caption, labelled};
use super::form_pickers::type_of;
use super::schema::{Field, Shape};
use crate::window::ui::{self, ChipIcon};

/// The fields that have a fixed place. The id follows from the name.
const FIXED_FIELDS: [&str; 10] =
    ["id", "name", "class", "rarity", "tags", "cost", "attack", "health", "abilities", "art"];

impl Form<'_> {
    pub(super) fn show_card(&mut self, ui: &mut Ui, card: &mut Value) {
        ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
        self.basics(ui, card);
        ui.separator();
        if let Some(field) = field("abilities") {
            ui.horizontal(|ui| {
                ui::heading(ui, field.name.label(self.locale));
                self.head_or_default(ui, field, card, "");
            });
            match card.get_mut("abilities") {
                Some(abilities) => self.body(ui, &field.shape, abilities, "/abilities"),
                None => ui::hint(ui, self.locale.text("editor-no-abilities")),
            }
        }
        ui.separator();
        let fields = Shape::named("definition").fields().iter();
        let rest = fields.filter(|field| !FIXED_FIELDS.contains(&field.name.key.as_str()));
        ui.horizontal(|ui| {
            ui::heading(ui, self.locale.text("editor-traits"));
            self.add_field_menu(ui, &self.locale.text("editor-add"), rest.clone(), card, "");
        });
        rest.for_each(|field| self.line(ui, field, card, ""));
        ui.separator();
        labelled(ui, &self.locale.text("editor-advanced"), |ui| {
            self.optional_text(ui, card, ["name", "en_plural"]);
        });
    }

    fn basics(&mut self, ui: &mut Ui, card: &mut Value) {
        let locale = self.locale;
        labelled(ui, &locale.text("form-name"), |ui| {
            let mut codes = ["en", "zh"];
            codes.sort_by_key(|code| *code != locale.language().code());
            codes.into_iter().for_each(|code| self.optional_text(ui, card, ["name", code]));
        });
        self.show_errors_within(ui, "/name");
        labelled(ui, &locale.text("editor-type"), |ui| {
            let declared = &self.catalogue.declared;
            let button = ui::chip(
                ui,
                "card.type",
                &declared.title(type_of(card), locale),
                ChipIcon::Dropdown,
                0.0,
            );
            let types = || declared.options(locale, |tag| tag.starts_with("type."));
            if let Some(tag) =
                ui::popup_menu(&button, locale, types).filter(|tag| tag != type_of(card))
            {
                change_type(card, &tag, self.catalogue);
            }
            self.field_row(ui, card, &["class", "rarity"], true);
        });
        let numbers: &[_] = match type_of(card) {
            "type.minion" | "type.weapon" => &["cost", "attack", "health"],
            "type.spell" | "type.power" => &["cost"],
            _ => &[],
        };
        for keys in [numbers, &["tags"]] {
            if let Some(first) = keys.first().and_then(|key| field(key)) {
                labelled(ui, &first.name.label(locale), |ui| self.field_row(ui, card, keys, false));
            }
            keys.iter().for_each(|key| self.show_errors_within(ui, &format!("/{key}")));
        }
        labelled(ui, &locale.text("form-art"), |ui| self.art_controls(ui, card));
        self.show_errors_within(ui, "/art");
    }

    /// Several fields on one line. The first may have its label already.
    fn field_row(&mut self, ui: &mut Ui, card: &mut Value, keys: &[&str], label_first: bool) {
        for (index, field) in keys.iter().filter_map(|key| field(key)).enumerate() {
            if index == 0 && !label_first {
                self.head_or_default(ui, field, card, "");
                continue;
            }
            let label = field.name.label(self.locale);
            ui.add_space(16.0);
            caption(ui, &label, 0.0);
            ui.scope(|ui| {
                ui::accessibility::name_group(ui, label);
                self.head_or_default(ui, field, card, "");
            });
        }
    }
}

fn field(key: &str) -> Option<&'static Field> {
    Shape::named("definition").fields().iter().find(|field| field.name.key == key)
}
