//! The tooltip's text for a card, a character or a pile.

use sealbound_rules::{CardId, Enchantment, Expiry, Id, Seat, Tag, Tags, Unit};

use crate::locale::Locale;
use crate::window::table::controls::{Hotspot, MatchContext};
use crate::window::table::driver::ConnectionStatus;
use crate::window::table::face_down_marks::Marks;
use crate::window::table::inspected::Inspected;
use crate::window::table::tempo_gauges;
use crate::window::ui::keywords::keywords_of;

/// More lines than this under one heading would run off the stage.
const MAX_LINES: usize = 9;

/// A card's face prints a longer text too small to read with ease, and in the end cuts it.
const MAX_LEGIBLE_BYTES: usize = 320;

/// A heading and its text.
pub(super) type Section = (String, String);

pub(super) struct TooltipBuilder<'a> {
    pub(super) context: MatchContext<'a>,
    pub(super) locale: Locale,
    pub(super) sections: Vec<Section>,
}

pub(super) fn sections(
    inspected: &Inspected,
    marks: &Marks,
    context: MatchContext<'_>,
    connection: Option<&ConnectionStatus>,
    locale: Locale,
) -> Vec<Section> {
    let mut builder = TooltipBuilder { context, locale, sections: Vec::new() };
    if let Hotspot::Mark(id) = inspected.hotspot
        && let Some(held) = context.face_down(context.view.seat(), id)
    {
        builder.mark(marks.of(held, context.view));
    }
    builder.collect(inspected, connection);
    builder.sections
}

impl TooltipBuilder<'_> {
    pub(super) fn name(&self, card: CardId) -> &str {
        self.context.view.cards()[card].name(self.locale.language())
    }

    /// Adds a section. `id` is the message id of its heading and, with `-text`, of its text.
    pub(super) fn add(&mut self, id: &str, numbers: &[(&str, usize)]) {
        let variables = Vec::from_iter(numbers.iter().map(|&(name, value)| (name, value.into())));
        let text = self.locale.format(&format!("{id}-text"), &variables);
        self.sections.push((self.locale.format(id, &variables), text));
    }

    fn add_list(&mut self, heading: String, mut lines: Vec<String>) {
        if lines.len() > MAX_LINES {
            let more = lines.drain(MAX_LINES - 1..).count();
            lines.push(self.locale.format("table-and-more", &[("count", more.into())]));
        }
        self.sections.push((heading, lines.join("\n")));
    }

    fn collect(&mut self, inspected: &Inspected, connection: Option<&ConnectionStatus>) {
        let (animator, me) = (self.context.animator, self.context.view.seat());
        match (inspected.hotspot, connection) {
            (Hotspot::Mana(seat), _) => self.mana(seat),
            (Hotspot::Deck(seat), _) => {
                let side = &animator.shown.sides[seat];
                let id = if seat == me { "note-your-deck" } else { "note-their-deck" };
                self.add(id, &[("deck", side.deck), ("hand", side.hand.len())]);
                if side.deck == 0 {
                    self.add("note-fatigue", &[("damage", usize::from(side.player.fatigue) + 1)]);
                }
            }
            (Hotspot::Graveyard(seat), _) => {
                self.add(
                    "note-graveyard",
                    &[("count", animator.shown.sides[seat].graveyard.len())],
                );
            }
            (Hotspot::StateHash, Some(connection)) => {
                self.add("note-proof", &[("step", connection.step as usize)])
            }
            _ => {}
        }
        if let Some(card) = inspected.card {
            self.long_text(card, inspected.mode);
        }
        if let Some((owner, held)) = inspected.face_down(self.context) {
            self.face_down(owner, held);
        }
        if let (Some(card), None) = (inspected.card, inspected.mode) {
            self.keywords(card, inspected.unit.as_ref());
        }
        if let Some(unit) = &inspected.unit {
            self.unit(unit);
        }
        if let Some(id) = inspected.held() {
            self.own_enchantments(id);
        }
    }

    /// The whole text of the card, or of its option `mode`, if its face has no room for that.
    /// A hero shows no face.
    fn long_text(&mut self, card: CardId, mode: Option<u8>) {
        let (cards, language) = (self.context.view.cards(), self.locale.language());
        let text = match mode {
            Some(mode) => cards.mode_text(card, mode, language),
            None => cards.text(card, language),
        };
        let room = if cards[card].tags().has(Tag::Hero) { 0 } else { MAX_LEGIBLE_BYTES };
        if text.len() > room {
            self.sections.push((self.locale.text("note-card-text"), text.replace("**", "")));
        }
    }

    fn keywords(&mut self, card: CardId, unit: Option<&Unit>) {
        let cards = self.context.view.cards();
        let tags = unit.map_or(cards[card].tags(), |unit| unit.tags);
        for id in keywords_of(cards, card, tags, self.locale) {
            self.add(&id, &[]);
        }
    }

    fn unit(&mut self, unit: &Unit) {
        let count = |number: i16| usize::try_from(number).unwrap_or(0);
        if unit.tags.has(Tag::Hero) {
            let (life, armour) = (count(unit.life).into(), count(unit.armor).into());
            let text = self.locale.format("note-hero", &[("life", life), ("armour", armour)]);
            self.sections.insert(0, (self.name(unit.card).to_owned(), text));
        }
        if unit.tags.has(Tag::Tempo) {
            let rounds = tempo_gauges::rounds_to_go(unit, self.context.view.cards());
            self.add("note-tempo", &[("rounds", rounds.into())]);
        }
        let is_active = self.context.animator.shown.active == unit.seat;
        if unit.tags.has(Tag::Weapon) && !is_active && self.context.has_wax() {
            self.add("note-sheathed", &[]);
        }
        self.own_enchantments(unit.id);
        self.enchantments("note-auras", self.context.view.auras(unit.id).iter());
    }

    fn own_enchantments(&mut self, id: Id) {
        let all = self.context.view.state().enchantments.iter();
        self.enchantments("note-enchantments", all.filter(|enchantment| enchantment.target == id));
    }

    fn enchantments<'e>(&mut self, heading: &str, all: impl Iterator<Item = &'e Enchantment>) {
        let lines: Vec<_> = all.map(|enchantment| self.enchantment(enchantment)).collect();
        if !lines.is_empty() {
            self.add_list(self.locale.text(heading), lines);
        }
    }

    fn enchantment(&self, enchantment: &Enchantment) -> String {
        let Enchantment { attack, health, spell_damage, burn, .. } = *enchantment;
        let numbered = |id, number: i16| self.locale.format(id, &[("number", number.into())]);
        let tagged = |id, tags: Tags| {
            let titles = tags.built_in().filter_map(|tag| tag.title(self.locale.language()));
            titles.map(move |title| self.locale.format(id, &[("keyword", title.into())]))
        };
        let changes: Vec<_> = [
            enchantment.set_attack.map(|attack| numbered("enchantment-attack", attack)),
            enchantment.set_health.map(|health| numbered("enchantment-health", health)),
            ((attack, health) != (0, 0)).then(|| format!("{attack:+}/{health:+}")),
            (spell_damage > 0).then(|| numbered("enchantment-spell-damage", spell_damage.into())),
            (burn > 0).then(|| numbered("enchantment-burn", burn.into())),
        ]
        .into_iter()
        .flatten()
        .chain(tagged("enchantment-gains", enchantment.add - Tag::Burning - Tag::SpellDamage))
        .chain(tagged("enchantment-loses", enchantment.remove))
        .collect();
        self.with_source(enchantment.source, changes.join(", "), enchantment.expiry)
    }

    /// The line for a lasting change, with the card that made it and when it expires.
    fn with_source(&self, source: CardId, change: String, expiry: Option<Expiry>) -> String {
        let (id, rounds) = match expiry {
            None => ("enchantment-lasting", 0),
            Some(Expiry::TurnEnd) => ("enchantment-this-turn", 0),
            Some(Expiry::TurnStart(seat)) if seat == self.context.view.seat() => {
                ("enchantment-until-your-turn", 0)
            }
            Some(Expiry::TurnStart(_)) => ("enchantment-until-their-turn", 0),
            Some(Expiry::Rounds(rounds)) => ("enchantment-rounds", rounds),
        };
        let source = self.name(source).into();
        self.locale
            .format(id, &[("source", source), ("change", change.into()), ("rounds", rounds.into())])
    }

    fn mana(&mut self, seat: Seat) {
        let player = self.context.animator.shown.sides[seat].player;
        self.add(
            "note-mana",
            &[("mana", player.mana.into()), ("crystals", player.crystals.into())],
        );
        if player.locked > 0 || player.overload > 0 {
            let (locked, next) = (player.locked.into(), player.overload.into());
            self.add("note-overload", &[("locked", locked), ("next", next)]);
        }
        let (cards, language) = (self.context.view.cards(), self.locale.language());
        let changes = self.context.view.state().costs.iter().filter(|change| change.seat == seat);
        let lines: Vec<_> = changes
            .map(|change| {
                let text = cards.cost_change_text(change, language).replace("**", "");
                self.with_source(change.source, text, None)
            })
            .collect();
        if !lines.is_empty() {
            self.add_list(self.locale.text("note-costs"), lines);
        }
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::Language;

    use super::*;
    use crate::window::table::test_support::{board, match_context};

    #[test]
    fn a_minion_lists_the_auras_that_reach_it_with_their_sources() {
        let (dealer, animator) = board("version 1\nyou board: pack_elder, ash_wolf, levy");
        let sections_on = |index: usize| {
            let (context, locale) =
                (match_context(&dealer, &animator), Locale::new(Language::English));
            let mut builder = TooltipBuilder { context, locale, sections: Vec::new() };
            builder.unit(&animator.shown.sides[Seat::Host].board[index]);
            builder.sections
        };
        assert_eq!(sections_on(1), [("Auras".to_owned(), "Pack Elder: +1/+0, Trample".to_owned())]);
        assert_eq!(sections_on(2), []);
    }

    #[test]
    fn the_largest_overload_is_explained_beside_locked_crystals() {
        let (dealer, mut animator) = board("version 1\nyou board: levy");
        let player = &mut animator.shown.sides[Seat::Host].player;
        (player.locked, player.overload) = (1, u8::MAX);
        let (context, locale) = (match_context(&dealer, &animator), Locale::new(Language::English));
        let mut builder = TooltipBuilder { context, locale, sections: Vec::new() };
        builder.mana(Seat::Host);
        assert_eq!(builder.sections[1].0, "Overload");
    }
}
