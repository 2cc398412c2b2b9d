//! Checks that the pinned games used every part of the rules.
//!
//! No event names an effect, a trigger or a condition. So each card of `probes.json` enchants
//! something only once the part that it probes has worked: in an effect's `then`, in a trigger,
//! under a condition, by an amount. The event of that enchantment names the card.

use std::collections::{BTreeSet, HashSet};
use std::mem::{Discriminant, discriminant};

use sealbound_rules::{Action, CardSet, CardType, Event, Outcome, Prompt, State, Tags, View};
use serde_json::Value;

use crate::releases::Release;

const PROMPTS: [Prompt; 6] =
    [Prompt::Mulligan, Prompt::Main, Prompt::Answer, Prompt::Pick, Prompt::Search, Prompt::Show];

/// What has happened in the games so far.
pub(crate) struct Coverage<'a> {
    cards: &'a CardSet,
    /// By card index: it was played, broken as a seal, or used as a hero power.
    used: Vec<bool>,
    /// By card index: it enchanted a unit, or its aura reached one.
    enchanted: Vec<bool>,
    tags_in_play: Tags,
    prompts: Vec<Prompt>,
    events: HashSet<Discriminant<Event>>,
    endings: BTreeSet<&'static str>,
}

impl<'a> Coverage<'a> {
    pub(crate) fn new(cards: &'a CardSet) -> Self {
        Self {
            cards,
            used: vec![false; cards.iter().len()],
            enchanted: vec![false; cards.iter().len()],
            tags_in_play: Tags::default(),
            prompts: Vec::new(),
            events: HashSet::new(),
            endings: BTreeSet::new(),
        }
    }

    pub(crate) fn add_state(&mut self, state: &State) {
        state.units().for_each(|unit| self.tags_in_play |= unit.tags);
    }

    pub(crate) fn add_decision(&mut self, view: View<'_>) {
        self.prompts.extend(view.prompt().filter(|prompt| !self.prompts.contains(prompt)));
        let units = view.state().units();
        let mut in_play = units.clone().map(|unit| unit.card);
        if in_play.any(|card| self.cards[card].has_aura() && !self.enchanted[card.index()]) {
            for aura in units.flat_map(|unit| view.auras(unit.id)) {
                self.enchanted[aura.source.index()] = true;
            }
        }
    }

    pub(crate) fn add_event(&mut self, event: Event) {
        self.events.insert(discriminant(&event));
        match event {
            Event::Resolved(Action::Play { card, .. } | Action::Break { card, .. })
            | Event::PowerUsed { power: card, .. } => self.used[card.index()] = true,
            Event::Enchanted { source, .. } => {
                source.card.into_iter().for_each(|card| self.enchanted[card.index()] = true);
            }
            Event::Changed(unit) => self.tags_in_play |= unit.tags,
            _ => {}
        }
    }

    pub(crate) fn add_end(&mut self, outcome: Outcome, state: &State) {
        self.endings.insert(match outcome {
            Outcome::Win(_) => "a win",
            Outcome::Draw if state.heroes.0.iter().all(|hero| hero.is_dying()) => {
                "both heroes dead"
            }
            Outcome::Draw if state.flow.turn == 99 => "the turn limit",
            Outcome::Draw => "an endless loop",
        });
    }

    /// Each part of the rules that no game used.
    pub(crate) fn gaps(&self, release: &Release) -> Vec<String> {
        let mut gaps = Vec::new();
        let mut require = |holds: bool, part: String| gaps.extend((!holds).then_some(part));

        for (id, card) in self.cards.iter().filter(|(_, card)| card.kind() != CardType::Hero) {
            require(self.used[id.index()], format!("the card {}", card.id()));
        }
        let cards_in = |text: String| {
            let file: Value = serde_json::from_str(&text).expect("it is JSON");
            file["cards"].as_array().expect("it has cards").clone()
        };
        let probes: Vec<_> = release.probe_files().into_iter().flat_map(cards_in).collect();
        let words = |list: fn(&Release) -> &'static str| {
            release.with_earlier().map(list).flat_map(str::split_whitespace)
        };
        for id in probes.iter().filter_map(|probe| probe["id"].as_str()) {
            let worked = self.cards.find(id).is_some_and(|card| self.enchanted[card.index()]);
            let is_replaced = words(|it| it.replaced_probes).any(|replaced| replaced == id);
            require(worked || is_replaced, format!("the probe {id}"));
        }
        let ability = |id: String| {
            let probe = probes.iter().find(|probe| probe["id"] == id);
            probe.map_or(&Value::Null, |probe| &probe["abilities"][0])
        };
        for effect in words(|it| it.effects) {
            let step = &ability(format!("effect_{effect}"))["effects"][0];
            let is_probed = step["do"] == effect || !step["do"][effect].is_null();
            require(is_probed && step["then"].is_array(), format!("the effect {effect}"));
        }
        for trigger in words(|it| it.triggers) {
            let is_probed = ability(format!("trigger_{trigger}"))["when"] == trigger;
            require(is_probed, format!("the trigger {trigger}"));
        }
        for tag in words(|it| it.keywords_and_statuses) {
            let mut in_play = self.tags_in_play.built_in();
            let was_in_play = in_play.any(|seen| seen.name().ends_with(&format!(".{tag}")));
            require(was_in_play, format!("the tag {tag}"));
        }
        for prompt in PROMPTS {
            require(self.prompts.contains(&prompt), format!("the prompt {prompt:?}"));
        }
        for ending in ["a win", "both heroes dead", "the turn limit", "an endless loop"] {
            require(self.endings.contains(ending), format!("an ending by {ending}"));
        }
        let kinds_of_event = release.with_earlier().map(|it| it.kinds_of_event).sum();
        require(self.events.len() >= kinds_of_event, "some kind of event".to_owned());
        gaps
    }
}
