//! Which cards the collection shows, and the controls that decide it.

use egui::{Key, Modifiers, Ui};
use sealbound_rules::{CardId, CardType, Class, Rarity};

use super::card_index::{CardIndex, normalise};
use crate::library::Library;
use crate::locale::Locale;
use crate::window::app_state::AppState;
use crate::window::ui::mana_curve::{MAX_COST, cost_label};
use crate::window::ui::{self, CHIP_HEIGHT, ChipIcon, theme};

const COSTS_WIDTH: f32 = 504.0;
const MENU_WIDTH: f32 = 158.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    search: String,
    origin: Option<Origin>,
    cost: Option<u8>,
    kind: Option<CardType>,
    rarity: Option<Rarity>,
    tag: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    Class(Class),
    Own,
    /// Tokens, heroes and their powers.
    Uncollectible,
}

impl Filter {
    /// The cards that pass, and that a deck of `class` can hold if there is one.
    pub(super) fn apply(
        &self,
        card_index: &CardIndex,
        library: &Library,
        class: Option<Class>,
    ) -> Vec<CardId> {
        let (cards, search) = (&card_index.cards, normalise(&self.search));
        let passes = |id: &CardId| {
            let card = &cards[*id];
            let is_listed = card.is_collectible() || library.is_own(card);
            let has_origin = match self.origin {
                None => is_listed,
                Some(Origin::Class(class)) => is_listed && card.class() == class,
                Some(Origin::Own) => library.is_own(card),
                Some(Origin::Uncollectible) => !card.is_collectible(),
            };
            let has_tag = |wanted: &String| {
                let mut below =
                    cards.tag_names(card.tags()).filter_map(|tag| tag.strip_prefix(wanted));
                below.any(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            let has_word = |word| card_index.search_index().search_texts[id.index()].contains(word);
            has_origin
                && class.is_none_or(|class| card.copies_allowed(class) > 0)
                && self.cost.is_none_or(|cost| card.cost().min(MAX_COST) == cost)
                && self.kind.is_none_or(|kind| card.kind() == kind)
                && self.rarity.is_none_or(|rarity| card.rarity() == rarity)
                && self.tag.as_ref().is_none_or(has_tag)
                && search.split_whitespace().all(has_word)
        };
        card_index.order.iter().copied().filter(passes).collect()
    }

    /// Two rows of controls. `class` is that of the open deck.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        card_index: &CardIndex,
        class: Option<Class>,
    ) {
        ui.horizontal(|ui| self.search_and_cost(ui, app));
        ui.horizontal(|ui| self.menus(ui, app.locale, card_index, class));
    }

    fn search_and_cost(&mut self, ui: &mut Ui, app: &AppState) {
        let size = [ui.available_width() - COSTS_WIDTH - 10.0, CHIP_HEIGHT + 2.0];
        let field = ui::text_field(&mut self.search, app.locale.text("collection-search"));
        let field = ui.add_sized(size, field.char_limit(80).font(theme::body(18.0)));
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
            field.request_focus();
        }
        ui::register(field, app, "collection-search");
        let costs = (0..=MAX_COST).map(|cost| (cost, cost_label(cost)));
        let costs = or_any(app.locale, "cost", costs);
        let costs = ui::segmented(ui, COSTS_WIDTH, &mut self.cost, &costs);
        ui::register(costs, app, "collection-cost");
    }

    fn menus(&mut self, ui: &mut Ui, locale: Locale, card_index: &CardIndex, class: Option<Class>) {
        let language = locale.language();
        let classes = class.map_or(Class::PLAYABLE.to_vec(), |class| vec![class]);
        let classes =
            classes.into_iter().filter(|it| *it != Class::Neutral).chain([Class::Neutral]);
        let mut origins =
            Vec::from_iter(classes.map(|it| (Origin::Class(it), it.name(language).to_owned())));
        origins.push((Origin::Own, locale.text("collection-own")));
        if class.is_none() {
            origins.push((Origin::Uncollectible, locale.text("collection-tokens")));
        }
        menu(ui, locale, "class", &mut self.origin, origins);

        let kinds = [CardType::Minion, CardType::Spell, CardType::Weapon, CardType::Seal];
        menu(ui, locale, "type", &mut self.kind, kinds.map(|it| (it, it.name(language).into())));
        let rarities = [Rarity::Common, Rarity::Rare, Rarity::Epic, Rarity::Legendary];
        let rarities = rarities.map(|it| (it, it.name(language).into()));
        menu(ui, locale, "rarity", &mut self.rarity, rarities);
        self.tag_menu(ui, locale, card_index);

        let clear = locale.text("collection-clear");
        if *self != Self::default()
            && ui::chip(ui, "collection.clear", &clear, ChipIcon::Remove, 0.0).clicked()
        {
            *self = Self::default();
        }
    }

    /// Uses the search index only once the menu is opened or a tag is set, as that may block.
    fn tag_menu(&mut self, ui: &mut Ui, locale: Locale, card_index: &CardIndex) {
        let (any, declared) =
            (locale.text("collection-any-tag"), || &card_index.search_index().tags);
        let shown = self.tag.as_ref().map_or(any.clone(), |tag| declared().title(tag, locale));
        let button = ui::chip(ui, "collection.tag", &shown, ChipIcon::Dropdown, MENU_WIDTH);
        let is_printed =
            |tag: &str| tag.starts_with("keyword.") || declared().tags.contains_key(tag);
        let options =
            || [vec![(String::new(), any)], declared().options(locale, is_printed)].concat();
        if let Some(tag) = ui::popup_menu(&button, locale, options) {
            self.tag = Some(tag).filter(|tag| !tag.is_empty());
        }
    }
}

fn menu<T: PartialEq + Clone>(
    ui: &mut Ui,
    locale: Locale,
    name: &str,
    value: &mut Option<T>,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options = or_any(locale, name, options);
    ui::dropdown(ui, (&format!("collection.{name}"), MENU_WIDTH), locale, value, &options);
}

/// `options`, with "any" in front.
fn or_any<T>(
    locale: Locale,
    name: &str,
    options: impl IntoIterator<Item = (T, String)>,
) -> Vec<(Option<T>, String)> {
    let any = (None, locale.text(&format!("collection-any-{name}")));
    [any].into_iter().chain(options.into_iter().map(|(value, text)| (Some(value), text))).collect()
}

#[cfg(test)]
mod tests {
    use sealbound_rules::Language;

    use super::*;
    use crate::window::test_support::empty_library;

    #[test]
    fn each_filter_narrows_the_cards_and_a_search_reads_both_languages() {
        let (_home, library) = empty_library();
        let (card_index, cards) = (CardIndex::of(&library, Language::English), library.cards());
        let id = cards.find("ash_wolf").unwrap();
        let wolf = &cards[id];
        let all = Filter::default().apply(&card_index, &library, None);
        assert_eq!(all.len(), cards.iter().filter(|(_, card)| card.is_collectible()).count());
        let any = Filter::default;
        for filter in [
            Filter { search: " WOLF  ash".into(), ..any() },
            Filter { search: wolf.name(Language::Chinese).into(), ..any() },
            Filter { origin: Some(Origin::Class(wolf.class())), ..any() },
            Filter { cost: Some(wolf.cost()), ..any() },
            Filter { kind: Some(CardType::Minion), ..any() },
            Filter { rarity: Some(wolf.rarity()), ..any() },
            Filter { tag: Some("tribe.beast".into()), ..any() },
        ] {
            let shown = filter.apply(&card_index, &library, None);
            assert!(shown.contains(&id) && shown.len() < all.len(), "{filter:?}");
        }
        let by_text = Filter { search: "deathrattle: summon".into(), ..any() };
        let found = by_text.apply(&card_index, &library, Some(Class::Wildcaller));
        assert!(!found.is_empty());
        assert!(found.iter().all(|card| cards[*card].copies_allowed(Class::Wildcaller) > 0));
    }
}
