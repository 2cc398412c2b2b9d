//! The words that explain a card, a character, a pile or an entry of the history.

use sealbound_rules::{CardId, Enchantment, Expiry, Seat, Tag, Tags, Unit};

use crate::locale::Locale;
use crate::window::table::controls::{Situation, Spot};
use crate::window::table::duel::Link;
use crate::window::table::show::history::{Deed, Entry, Fate};
use crate::window::table::subject::Subject;
use crate::window::table::words::keywords_of;

/// More lines than this under one heading would run off the stage.
const MOST_LINES: usize = 9;

/// A heading and its text.
pub(super) type Note = (String, String);

struct Writer<'a> {
    at: Situation<'a>,
    locale: Locale,
    notes: Vec<Note>,
}

pub(super) fn explain(
    subject: &Subject,
    at: Situation<'_>,
    link: Option<&Link>,
    locale: Locale,
) -> Vec<Note> {
    let mut writer = Writer { at, locale, notes: Vec::new() };
    writer.collect(subject, link);
    writer.notes
}

impl Writer<'_> {
    fn name(&self, card: CardId) -> &str {
        self.at.view.cards()[card].name(self.locale.language())
    }

    /// Adds the note whose heading has this id, and whose text has it with `-text`.
    fn add(&mut self, id: &str, numbers: &[(&str, usize)]) {
        let variables = Vec::from_iter(numbers.iter().map(|&(name, value)| (name, value.into())));
        let text = self.locale.format(&format!("{id}-text"), &variables);
        self.notes.push((self.locale.format(id, &variables), text));
    }

    fn add_list(&mut self, heading: String, mut lines: Vec<String>) {
        if lines.len() > MOST_LINES {
            let more = lines.drain(MOST_LINES - 1..).count();
            lines.push(self.locale.format("table-and-more", &[("count", more.into())]));
        }
        self.notes.push((heading, lines.join("\n")));
    }

    fn collect(&mut self, subject: &Subject, link: Option<&Link>) {
        let (show, me) = (self.at.show, self.at.view.seat());
        match (subject.spot, link) {
            (Spot::History(index), _) => return self.entry(&show.history.entries[index]),
            (Spot::Mana(seat), _) => self.mana(seat),
            (Spot::Deck(seat), _) => {
                let side = &show.scene.sides[seat];
                let id = if seat == me { "note-your-deck" } else { "note-their-deck" };
                self.add(id, &[("deck", side.deck), ("hand", side.hand.len())]);
                if side.deck == 0 {
                    self.add("note-fatigue", &[("damage", usize::from(side.player.fatigue) + 1)]);
                }
            }
            (Spot::Graveyard(seat), _) => {
                self.add("note-graveyard", &[("count", show.scene.sides[seat].graveyard.len())]);
            }
            (Spot::Proof, Some(link)) => self.add("note-proof", &[("step", link.step as usize)]),
            _ => {}
        }
        if let Some(seat) = subject.sealed_by(self.at) {
            self.add(if seat == me { "note-your-seal" } else { "note-their-seal" }, &[]);
        }
        if let Some(card) = subject.card {
            self.keywords(card, subject.unit.as_ref());
        }
        if let Some(unit) = &subject.unit {
            self.unit(unit);
        }
    }

    fn keywords(&mut self, card: CardId, unit: Option<&Unit>) {
        let cards = self.at.view.cards();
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
            self.notes.insert(0, (self.name(unit.card).to_owned(), text));
        }
        let all = self.at.view.state().enchantments.iter();
        let borne = all.filter(|enchantment| enchantment.target == unit.id);
        self.enchantments("note-enchantments", borne);
        self.enchantments("note-auras", self.at.view.auras(unit.id).iter());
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
        self.sourced(enchantment.source, changes.join(", "), enchantment.expiry)
    }

    /// A lasting change, with the card that made it and its end.
    fn sourced(&self, source: CardId, change: String, expiry: Option<Expiry>) -> String {
        let (id, rounds) = match expiry {
            None => ("enchantment-lasting", 0),
            Some(Expiry::TurnEnd) => ("enchantment-this-turn", 0),
            Some(Expiry::TurnStart(seat)) if seat == self.at.view.seat() => {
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
        let player = self.at.show.scene.sides[seat].player;
        self.add(
            "note-mana",
            &[("mana", player.mana.into()), ("crystals", player.crystals.into())],
        );
        if player.locked + player.overload > 0 {
            let (locked, next) = (player.locked.into(), player.overload.into());
            self.add("note-overload", &[("locked", locked), ("next", next)]);
        }
        let (cards, language) = (self.at.view.cards(), self.locale.language());
        let changes = self.at.view.state().costs.iter().filter(|change| change.seat == seat);
        let lines: Vec<_> = changes
            .map(|change| {
                let text = cards.cost_change_text(change, language).replace("**", "");
                self.sourced(change.source, text, None)
            })
            .collect();
        if !lines.is_empty() {
            self.add_list(self.locale.text("note-costs"), lines);
        }
    }

    fn entry(&mut self, entry: &Entry) {
        let deed = match (entry.deed, entry.target) {
            (Deed::Played, None) => "history-played",
            (Deed::Played, Some(_)) => "history-played-on",
            (Deed::UsedPower, None) => "history-power",
            (Deed::UsedPower, Some(_)) => "history-power-on",
            (Deed::Attacked, _) => "history-attacked",
            (Deed::Broke, _) => "history-broke",
            (Deed::Set, _) => "history-set",
            (Deed::TookBack, _) => "history-took-back",
            (Deed::Triggered, _) => "history-triggered",
            (Deed::Showed, _) => "history-showed",
            (Deed::Lost, _) => "history-lost",
            (Deed::Fatigue, _) => "history-fatigue",
            (Deed::Burning, _) => "history-burning",
        };
        let name = |card: Option<CardId>| card.map_or("", |card| self.name(card)).into();
        let who = if entry.seat == self.at.view.seat() { "history-you" } else { "history-they" };
        let who = self.locale.text(who).into();
        let variables = [("who", who), ("card", name(entry.card)), ("target", name(entry.target))];
        let heading = self.locale.format(deed, &variables);
        let lines = entry.fates.iter().map(|&(card, fate)| {
            let (id, amount) = match fate {
                Fate::Damaged(amount) => ("history-damaged", amount),
                Fate::Healed(amount) => ("history-healed", amount),
                Fate::Armoured(amount) => ("history-armoured", amount),
                Fate::Shielded => ("history-shielded", 0),
                Fate::Enchanted => ("history-enchanted", 0),
                Fate::Silenced => ("history-silenced", 0),
                Fate::Summoned => ("history-summoned", 0),
                Fate::Transformed => ("history-transformed", 0),
                Fate::Stolen => ("history-stolen", 0),
                Fate::Returned => ("history-returned", 0),
                Fate::Died => ("history-died", 0),
                Fate::Countered => ("history-countered", 0),
                Fate::Fizzled => ("history-fizzled", 0),
            };
            self.locale.format(id, &[("card", name(Some(card))), ("amount", amount.into())])
        });
        self.add_list(heading, lines.collect());
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::Language;

    use super::*;
    use crate::window::table::testing::{board, situation};

    #[test]
    fn a_minion_lists_the_auras_that_reach_it_with_their_sources() {
        let (dealer, show) = board("version 1\nyou board: pack_elder, ash_wolf, levy");
        let notes_on = |index: usize| {
            let (at, locale) = (situation(&dealer, &show), Locale::new(Language::English));
            let mut writer = Writer { at, locale, notes: Vec::new() };
            writer.unit(&show.scene.sides[Seat::Host].board[index]);
            writer.notes
        };
        assert_eq!(notes_on(1), [("Auras".to_owned(), "Pack Elder: +1/+0, Trample".to_owned())]);
        assert_eq!(notes_on(2), []);
    }
}
