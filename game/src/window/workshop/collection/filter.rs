//! Which cards the collection shows, and the controls that decide it.

use std::cell::OnceCell;
use std::sync::Arc;

use egui::{Key, Modifiers, Ui};
use sealbound_rules::{Card, CardId, CardSet, CardType, Class, Language, Rarity};

use crate::library::Library;
use crate::window::screens::page;
use crate::window::workshop::tags::Declared;
use crate::window::workshop::widgets::{self, HEIGHT, Sign};
use crate::window::{Shared, theme};

/// Dearer cards count as costing this much.
pub(super) const TOP_COST: u8 = 7;
const MENU_WIDTH: f32 = 158.0;

/// The cards of a set in the collection's order.
pub(super) struct Catalogue {
    pub(super) cards: Arc<CardSet>,
    tags: Declared,
    order: Vec<CardId>,
    /// Each card's names and texts in both languages, made at the first search.
    words: OnceCell<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Filter {
    search: String,
    origin: Origin,
    cost: Option<u8>,
    kind: Option<CardType>,
    rarity: Option<Rarity>,
    tag: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Origin {
    #[default]
    Any,
    Class(Class),
    Own,
    /// Tokens, heroes and their powers.
    Uncollectible,
}

impl Catalogue {
    /// The player's own cards come first and the neutral ones last, each part by cost.
    pub(super) fn of(library: &Library, language: Language) -> Self {
        let cards = library.cards().clone();
        let mut order: Vec<_> = cards.iter().map(|(id, _)| id).collect();
        order.sort_by_cached_key(|&id| {
            let card = &cards[id];
            (
                !library.is_own(card),
                card.class() == Class::Neutral,
                card.class(),
                card.cost(),
                card.name(language),
            )
        });
        Self { tags: Declared::of(&cards), cards, order, words: OnceCell::new() }
    }

    fn words(&self, card: CardId) -> &str {
        let cards = &self.cards;
        let words_of = |(id, card): (CardId, &Card)| {
            let texts = Language::ALL.map(|language| {
                [card.name(language), &cards.text(id, language), &cards.tribe_line(id, language)]
                    .join(" ")
            });
            plain(&texts.join(" "))
        };
        &self.words.get_or_init(|| cards.iter().map(words_of).collect())[card.index()]
    }
}

/// Text without what players type in several ways, or not at all.
fn plain(text: &str) -> String {
    text.to_lowercase().replace(['*', '\'', '’'], "")
}

impl Filter {
    /// The cards that pass, and that a deck of `class` can hold if there is one.
    pub(super) fn apply(
        &self,
        catalogue: &Catalogue,
        library: &Library,
        class: Option<Class>,
    ) -> Vec<CardId> {
        let (cards, search) = (&catalogue.cards, plain(&self.search));
        let passes = |id: &CardId| {
            let card = &cards[*id];
            let is_listed = card.is_collectible() || library.is_own(card);
            let has_origin = match self.origin {
                Origin::Any => is_listed,
                Origin::Class(class) => is_listed && card.class() == class,
                Origin::Own => library.is_own(card),
                Origin::Uncollectible => !card.is_collectible(),
            };
            let has_tag = |wanted: &String| {
                let mut below =
                    cards.tag_names(card.tags()).filter_map(|tag| tag.strip_prefix(wanted));
                below.any(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            has_origin
                && class.is_none_or(|class| card.copies_allowed(class) > 0)
                && self.cost.is_none_or(|cost| card.cost().min(TOP_COST) == cost)
                && self.kind.is_none_or(|kind| card.kind() == kind)
                && self.rarity.is_none_or(|rarity| card.rarity() == rarity)
                && self.tag.as_ref().is_none_or(has_tag)
                && search.split_whitespace().all(|word| catalogue.words(*id).contains(word))
        };
        catalogue.order.iter().copied().filter(passes).collect()
    }

    /// Two rows of controls. `class` is that of the open deck.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shared: &Shared,
        catalogue: &Catalogue,
        class: Option<Class>,
    ) {
        let (locale, language) = (shared.locale, shared.locale.language());
        ui.horizontal(|ui| {
            let field = theme::text_field(&mut self.search, locale.text("collection-search"))
                .char_limit(80);
            let field = ui.add_sized(
                [ui.available_width() - 514.0, HEIGHT + 2.0],
                field.font(theme::body(18.0)),
            );
            if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
                field.request_focus();
            }
            page::control(field, shared, "collection-search");
            let name = |cost| if cost == TOP_COST { format!("{cost}+") } else { format!("{cost}") };
            let costs = or_any(
                locale.text("collection-any-cost"),
                (0..=TOP_COST).map(|cost| (cost, name(cost))),
            );
            page::control(
                theme::choice(ui, 504.0, &mut self.cost, &costs),
                shared,
                "collection-cost",
            );
        });
        ui.horizontal(|ui| {
            let classes = Class::PLAYABLE
                .into_iter()
                .filter(|other| class.is_none_or(|class| class == *other));
            let mut origins = vec![(Origin::Any, locale.text("collection-any-class"))];
            origins.extend(
                classes
                    .chain([Class::Neutral])
                    .map(|class| (Origin::Class(class), class.name(language).to_owned())),
            );
            origins.push((Origin::Own, locale.text("collection-own")));
            origins.extend(
                class.is_none().then(|| (Origin::Uncollectible, locale.text("collection-tokens"))),
            );
            widgets::choose(
                ui,
                ("collection.class", MENU_WIDTH),
                locale,
                &mut self.origin,
                &origins,
            );

            let kinds = [CardType::Minion, CardType::Spell, CardType::Weapon, CardType::Seal];
            let kinds = or_any(
                locale.text("collection-any-type"),
                kinds.map(|kind| (kind, kind.name(language).to_owned())),
            );
            widgets::choose(ui, ("collection.type", MENU_WIDTH), locale, &mut self.kind, &kinds);

            let rarities = [Rarity::Common, Rarity::Rare, Rarity::Epic, Rarity::Legendary];
            let rarities = or_any(
                locale.text("collection-any-rarity"),
                rarities.map(|rarity| (rarity, rarity.name(language).to_owned())),
            );
            widgets::choose(
                ui,
                ("collection.rarity", MENU_WIDTH),
                locale,
                &mut self.rarity,
                &rarities,
            );

            let is_printed =
                |tag: &str| tag.starts_with("keyword.") || catalogue.tags.tags.contains_key(tag);
            let tags = or_any(
                locale.text("collection-any-tag"),
                catalogue.tags.options(locale, is_printed),
            );
            widgets::choose(ui, ("collection.tag", MENU_WIDTH), locale, &mut self.tag, &tags);

            let clear = locale.text("collection-clear");
            if *self != Self::default()
                && widgets::chip(ui, "collection.clear", &clear, Sign::Remove, 0.0).clicked()
            {
                *self = Self::default();
            }
        });
    }
}

fn or_any<T>(
    any: String,
    options: impl IntoIterator<Item = (T, String)>,
) -> Vec<(Option<T>, String)> {
    [(None, any)]
        .into_iter()
        .chain(options.into_iter().map(|(value, text)| (Some(value), text)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::workshop::empty_library;

    #[test]
    fn each_filter_narrows_the_cards_and_a_search_reads_both_languages() {
        let (_home, library) = empty_library();
        let (catalogue, cards) = (Catalogue::of(&library, Language::English), library.cards());
        let id = cards.find("ash_wolf").unwrap();
        let wolf = &cards[id];
        let all = Filter::default().apply(&catalogue, &library, None);
        assert_eq!(all.len(), cards.iter().filter(|(_, card)| card.is_collectible()).count());
        let any = Filter::default;
        for filter in [
            Filter { search: " WOLF  ash".into(), ..any() },
            Filter { search: wolf.name(Language::Chinese).into(), ..any() },
            Filter { origin: Origin::Class(wolf.class()), ..any() },
            Filter { cost: Some(wolf.cost()), ..any() },
            Filter { kind: Some(CardType::Minion), ..any() },
            Filter { rarity: Some(wolf.rarity()), ..any() },
            Filter { tag: Some("tribe.beast".into()), ..any() },
        ] {
            let shown = filter.apply(&catalogue, &library, None);
            assert!(shown.contains(&id) && shown.len() < all.len(), "{filter:?}");
        }
        let by_text = Filter { search: "deathrattle: summon".into(), ..any() };
        let found = by_text.apply(&catalogue, &library, Some(Class::Wildcaller));
        assert!(!found.is_empty());
        assert!(found.iter().all(|card| cards[*card].copies_allowed(Class::Wildcaller) > 0));
    }
}
