//! Tests that the form covers the card language, and that cards are saved to the profile.

use std::fs;

use sealbound_rules::{CardProblem, CardSet, Class, Format, Language, Seat};
use serde_json::{Value, json};

use super::catalogue::Catalogue;
use super::defaults::{change_type, fix_dependent_fields, remove};
use super::draft::Draft;
use super::form::Form;
use super::form_pickers::{is_offered, type_of};
use super::schema::{SchemaName, Shape, all_definitions, items};
use super::test_board;
use crate::art;
use crate::library::Library;
use crate::locale::Locale;
use crate::window::test_support::empty_library;
use crate::window::texture_cache::TextureCache;
use crate::window::ui::library_error_text::explain_library;
use crate::window::ui::theme;

fn english() -> Locale {
    Locale::new(Language::English)
}

fn new_draft(library: &Library) -> Draft {
    Draft::open(library, None, Class::Neutral, english())
}

/// Turns the form's `value` into `wanted`, using only what the form's controls offer.
fn fill_in(shape: &Shape, value: &mut Value, wanted: &Value, at: &str, catalogue: &Catalogue) {
    match shape.resolved() {
        Shape::Flag => *value = wanted.as_bool().unwrap().into(),
        Shape::Number(range) => {
            *value = wanted.as_i64().unwrap().clamp(*range.start(), *range.end()).into()
        }
        Shape::Text | Shape::Named(_) => *value = wanted.as_str().unwrap().into(),
        Shape::Card => {
            *value =
                catalogue.cards.iter().map(|(_, card)| card.id()).find(|id| wanted == id).into()
        }
        Shape::Tags => {
            let is_type = |tag: &str| at == "/tags" && tag.starts_with("type.");
            let offered =
                catalogue.declared.options(english(), |tag| is_offered(tag, at) || is_type(tag));
            *value = items(wanted)
                .filter(|tag| offered.iter().any(|(it, _)| *tag == it))
                .cloned()
                .collect();
        }
        Shape::List(item) => {
            *value = items(wanted).map(|_| item.default_value()).collect();
            for (index, wanted) in items(wanted).enumerate() {
                fill_in(item, &mut value[index], wanted, &format!("{at}/{index}"), catalogue);
            }
        }
        Shape::Object(fields) => {
            for field in fields {
                let key = &field.name.key;
                if let Some(wanted) = wanted.get(key) {
                    value[key] = field.shape.default_value();
                    fill_in(
                        &field.shape,
                        &mut value[key],
                        wanted,
                        &format!("{at}/{key}"),
                        catalogue,
                    );
                } else if !field.is_required {
                    remove(value, key);
                }
            }
        }
        Shape::Choice(variants) => {
            let variant = variants.iter().find(|variant| variant.is_variant_of(wanted)).expect(at);
            *value = variant.default_value();
            match variant.payload() {
                Some((shape, Some(key))) => {
                    fill_in(shape, &mut value[key], &wanted[key], at, catalogue)
                }
                Some((shape, None)) => fill_in(shape, value, wanted, at, catalogue),
                None => {}
            }
        }
    }
}

#[test]
fn every_shipped_card_rebuilt_from_the_forms_fields_is_the_same_card() {
    let (_home, library) = empty_library();
    let (catalogue, default_value) = (Catalogue::of(library.cards()), new_draft(&library).card);
    let rebuilt: Vec<_> = (catalogue.definitions.values())
        .map(|shipped| {
            let mut card = default_value.clone();
            fill_in(Shape::named("definition"), &mut card, shipped, "", &catalogue);
            assert_eq!(card, *shipped);
            assert_eq!(catalogue.check(&card).err(), None);
            card
        })
        .collect();
    let file = json!({"version": 2, "tags": catalogue.declared.tags, "cards": rebuilt}).to_string();
    assert_eq!(
        CardSet::load([("rebuilt", file.as_str())]).unwrap().digest(),
        library.cards().digest()
    );
}

#[test]
fn the_form_of_every_shipped_card_fits_the_sheet_and_changes_nothing() {
    let (_home, library) = empty_library();
    let (mut catalogue, context) = (Catalogue::of(library.cards()), egui::Context::default());
    theme::install(&context);
    for shipped in catalogue.definitions.clone().into_values() {
        let mut card = shipped.clone();
        let (catalogue, textures) = (&mut catalogue, &mut TextureCache::default());
        let mut form = Form {
            locale: english(),
            catalogue,
            textures,
            errors: Vec::new(),
            chosen: None,
            wants_picture: false,
        };
        let _ = context.run_ui(egui::RawInput::default(), |ui| {
            let sheet =
                ui.allocate_ui(egui::vec2(840.0, 600.0), |ui| form.show_card(ui, &mut card));
            assert!(sheet.response.rect.width() <= 841.0, "{}", shipped["id"]);
        });
        assert_eq!(card, shipped);
    }
}

#[test]
fn every_field_and_choice_has_a_label_in_each_language() {
    fn collect_names<'a>(shape: &'a Shape, found: &mut Vec<&'a SchemaName>) {
        match shape {
            Shape::List(item) => collect_names(item, found),
            Shape::Object(fields) => fields.iter().for_each(|field| {
                found.push(&field.name);
                collect_names(&field.shape, found);
            }),
            Shape::Choice(variants) => variants.iter().for_each(|variant| {
                found.push(&variant.name);
                variant.payload().into_iter().for_each(|(shape, _)| collect_names(shape, found));
            }),
            _ => {}
        }
    }
    let mut found = Vec::new();
    all_definitions().for_each(|(_, shape)| collect_names(shape, &mut found));
    assert!(found.len() > 150);
    let (_home, library) = empty_library();
    for locale in Language::ALL.map(Locale::new) {
        let mut labels: Vec<_> =
            found.iter().filter(|name| name.key != "id").map(|name| name.label(locale)).collect();
        labels.retain(|label| label.starts_with("form-"));
        let tags = Catalogue::of(library.cards()).declared.options(locale, |_| true);
        labels.extend(tags.into_iter().filter_map(|(tag, title)| (tag == title).then_some(tag)));
        let scenes = art::scene_names().map(|name| format!("scene-{name}"));
        let lights = art::light_names().map(|name| format!("light-{name}"));
        labels.extend(scenes.into_iter().chain(lights).filter(|id| !locale.has(id)));
        assert_eq!(labels, [""; 0]);
    }
}

#[test]
fn every_new_effect_and_trigger_is_valid_or_has_an_error_at_its_field() {
    let (_home, library) = empty_library();
    let catalogue = Catalogue::of(library.cards());
    let mut start = new_draft(&library).card;
    start["abilities"] = json!([Shape::named("ability").default_value()]);
    fix_dependent_fields(&mut start, "/abilities/0", &catalogue);
    let mut invalid = Vec::new();
    for (name, path) in [("trigger", "/abilities/0/when"), ("effect", "/abilities/0/effects/0/do")]
    {
        let Shape::Choice(variants) = Shape::named(name) else { panic!("{name} is no choice") };
        for variant in variants {
            let mut card = start.clone();
            *card.pointer_mut(path).unwrap() = variant.default_value();
            fix_dependent_fields(&mut card, path, &catalogue);
            for error in catalogue.check(&card).err().unwrap_or_default() {
                assert!(error.is_within(path), "{error:?}");
                assert!(!error.explain(Locale::new(Language::Chinese)).is_ascii(), "{error:?}");
                invalid.push(variant.name.key.as_str());
            }
        }
    }
    // The first needs a weapon picked, and the others work only in a seal.
    assert_eq!(invalid, ["equip", "counter", "redirect"]);
}

#[test]
fn a_card_of_each_type_can_be_saved_and_tried_at_once() {
    let (_home, mut library) = empty_library();
    for tag in ["type.minion", "type.spell", "type.weapon", "type.seal", "type.power"] {
        let mut draft = new_draft(&library);
        change_type(&mut draft.card, tag, &draft.catalogue);
        assert_eq!((type_of(&draft.card), draft.check().err()), (tag, None));
        draft.save(&mut library).unwrap();
        let cards = library.cards();
        test_board::board(cards, &cards[cards.find(draft.id()).unwrap()]).unwrap();
    }
    assert_eq!(library.cards().iter().len(), library.standard_cards().iter().len() + 5);
    assert!(
        library
            .starters()
            .iter()
            .all(|deck| deck.problems(library.cards(), Format::STANDARD).is_empty())
    );
}

#[test]
fn a_card_about_face_down_play_is_tried_face_down_with_wax() {
    let (_home, mut library) = empty_library();
    let mut draft = new_draft(&library);
    draft.card["abilities"] = json!([Shape::named("ability").default_value()]);
    draft.card["abilities"][0]["when"] = "unveil".into();
    fix_dependent_fields(&mut draft.card, "/abilities/0/when", &draft.catalogue);
    draft.save(&mut library).unwrap();
    let (cards, id) = (library.cards(), library.cards().find(draft.id()).unwrap());
    assert_eq!(cards.text(id, Language::English), "**Unveil:** Deal 1 damage to a minion.");
    let dealer = test_board::board(cards, &cards[id]).unwrap();
    let wax = |seat| Vec::from_iter(dealer.game().state().seals[seat].iter().map(|it| it.wax));
    assert_eq!((wax(Seat::Host), wax(Seat::Guest)), (vec![2], vec![1, 2]));
}

#[test]
fn a_version_1_file_opens_and_is_saved_whole_as_version_2() {
    let (_home, mut library) = empty_library();
    let card = |id| json!({"id": id, "name": {"en": id}, "tags": ["type.minion", "tribe.pet"], "health": 1});
    let mut file = json!({
        "$schema": "cards.schema.json", "version": 1, "class": "warden",
        "tags": {"tribe.pet": {"en": "Pet"}}, "cards": [card("tabby"), card("ginger")],
    });
    let path = library.card_folder().join("pets.json");
    fs::create_dir_all(library.card_folder()).unwrap();
    fs::write(&path, file.to_string()).unwrap();
    library.reload_cards();

    let mut draft = Draft::open(&library, library.cards().find("tabby"), Class::Neutral, english());
    draft.card["abilities"] = json!([{"when": "called", "effects": [{"do": "draw"}]}]);
    assert_eq!(draft.save(&mut library).unwrap(), path);
    assert_eq!(draft.card["class"], "warden");
    (file["version"], file["cards"][0]) = (2.into(), draft.card);
    assert_eq!(fs::read_to_string(&path).unwrap().parse::<Value>().unwrap(), file);
}

#[test]
fn an_error_points_at_its_field() {
    let (_home, library) = empty_library();
    let mut draft = new_draft(&library);
    draft.card["name"]["en"] = "ash  wolf".into();
    draft.card["abilities"] =
        json!([{"when": "death", "effects": [{"do": "draw"}, {"do": "destroy", "to": "it"}]}]);
    let paths: Vec<_> = draft.check().unwrap_err().into_iter().map(|error| error.path).collect();
    assert_eq!(paths, ["/name", "/abilities/0/effects/1/to"]);
}

#[test]
fn every_error_in_a_card_file_has_a_message_in_each_language() {
    let (_home, mut library) = empty_library();
    let path = new_draft(&library).save(&mut library).unwrap();
    let card = r#"{"id": "a", "name": {"en": "A"}, "tags": ["type.minion"], "helth": 1}"#;
    fs::write(path, format!("{{\"version\": 1, \"cards\": [\n{card}]}}")).unwrap();
    library.reload_cards();
    let expected = [
        "new_card.json, line 2: There is no field “helth”. Did you mean “health”?",
        "new_card.json 第 2 行：没有“helth”这个字段，是不是“health”？",
    ];
    for (locale, expected) in Language::ALL.map(Locale::new).into_iter().zip(expected) {
        assert_eq!(explain_library(&library.skipped_files()[0], locale), expected);
        for code in CardProblem::CODES {
            assert!(locale.has(&format!("flaw-{code}")), "{code}");
        }
    }
}

#[test]
fn an_outside_edit_is_reloaded_and_a_broken_file_is_left_alone() {
    let (_home, mut library) = empty_library();
    let mut draft = new_draft(&library);
    let path = draft.save(&mut library).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(
        &path,
        format!("\u{feff}{}", text.replace("\"cost\": 2", "\"cost\": 7").replace('\n', "\r\n")),
    )
    .unwrap();
    library.reload_cards();
    assert!(draft.reload_from_file(&library));
    assert_eq!(draft.card["cost"], 7);

    fs::write(&path, &text[..40]).unwrap();
    library.reload_cards();
    assert_eq!((library.cards().find(draft.id()), library.skipped_files().len()), (None, 1));
    assert!(draft.save(&mut library).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), text[..40]);
}

#[test]
fn decks_follow_a_renamed_card_and_a_needed_card_cannot_be_deleted() {
    let (_home, mut library) = empty_library();
    let mut kitten = new_draft(&library);
    kitten.save(&mut library).unwrap();
    let deck = library.save_deck("Class: Warden\n2 New Card\n").unwrap();
    for name in ["Mouser", "Kitten"] {
        kitten.card["name"]["en"] = name.into();
        kitten.save(&mut library).unwrap();
        assert!(deck.text().unwrap().contains(&format!("2 {name}")));
    }

    let mut cat = new_draft(&library);
    cat.card["abilities"] =
        json!([{"when": "death", "effects": [{"do": {"summon": kitten.id()}}]}]);
    cat.save(&mut library).unwrap();
    assert!(kitten.delete(&mut library).is_err());
    cat.delete(&mut library).unwrap();
    kitten.delete(&mut library).unwrap();
    assert_eq!(fs::read_dir(library.card_folder()).unwrap().count(), 0);
}
