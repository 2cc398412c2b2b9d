//! A run: eight games against bosses, with a reward after each win. Its seed decides all chance.

mod bot_run;
mod content;
mod heroes;
mod rewards;
#[cfg(test)]
mod tests;

use sealbound_rules::{Class, Deck, Format, Hash, Outcome, PerSeat, SeededRng};
use serde::{Deserialize, Serialize};

use super::{BotOpponent, PLAYER, SoloGame};
pub(crate) use bot_run::BotRun;
pub(crate) use content::Content;
pub(crate) use rewards::Reward;

pub(crate) const MAX_SEED_CHARACTERS: usize = 24;

/// Cards are held by their ids, so that a run goes on after they have been rebalanced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: String,
    pub(crate) class: Class,
    /// In the order in which they are met.
    pub(crate) bosses: Vec<String>,
    pub(crate) wins: usize,
    deck: Vec<String>,
    pub(crate) gifts: Vec<String>,
    pub(crate) stage: Stage,
}

/// What comes next in a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Boss,
    Reward(Vec<Reward>),
    Won,
    Lost,
}

impl Run {
    /// Case and surrounding spaces in `seed` do not count, as friends pass it on by word of mouth.
    pub(crate) fn new(seed: &str, class: Class) -> Self {
        let content = Content::get();
        let mut run = Self {
            seed: seed.trim().to_lowercase(),
            class,
            bosses: Vec::new(),
            wins: 0,
            deck: content.starting_deck(class).to_vec(),
            gifts: Vec::new(),
            stage: Stage::Boss,
        };
        run.bosses = content.draw_bosses(class, &mut run.rng("bosses"));
        run
    }

    /// Random numbers for one purpose at this point of the run, whatever was drawn before.
    fn rng(&self, purpose: &str) -> SeededRng {
        let key = format!("{purpose}/{}/{}/{}", self.wins, self.class, self.seed);
        SeededRng::new(Hash::derive("sealbound run", &[key.as_bytes()]))
    }

    /// Whether this release has all that it names. Every other method relies on that.
    pub(super) fn is_playable(&self) -> bool {
        let content = Content::get();
        let offers = if let Stage::Reward(offers) = &self.stage { &offers[..] } else { &[] };
        let mut ids = self.deck.iter().chain(offers.iter().flat_map(Reward::ids));
        let offered_gifts = offers.iter().filter_map(Reward::gift);
        let largest_deck = self.deck.len() + self.most_cards_to_come(offers);
        Class::PLAYABLE.contains(&self.class)
            && self.bosses.len() == content.stages.len()
            && self
                .bosses
                .iter()
                .all(|id| content.boss(id).is_some_and(|it| it.class != self.class))
            && (self.wins < self.bosses.len()) != (self.stage == Stage::Won)
            && self.wins <= self.bosses.len()
            && self.gifts.len() <= rewards::MAX_GIFTS
            && self.gifts.iter().chain(offered_gifts).all(|id| content.gifts.contains(id))
            && ids.all(|id| content.cards.find(id).is_some())
            && u8::try_from(largest_deck).is_ok_and(|size| Format::new(size, 1).is_some())
            && !self.deck.is_empty()
    }

    fn most_cards_to_come(&self, offers: &[Reward]) -> usize {
        let offered = offers.iter().map(|offer| offer.ids().len()).max().unwrap_or(0);
        offered + rewards::CARDS * self.bosses.len().saturating_sub(self.wins + 1)
    }

    /// The player's deck, in the [cards of every run](Content::cards).
    pub(crate) fn deck(&self) -> Deck {
        Deck::new(self.class, self.deck.iter().map(|id| Content::get().card(id)))
    }

    /// The next boss, or after the end the last one met.
    pub(crate) fn boss(&self) -> &str {
        &self.bosses[self.stage_index()]
    }

    fn stage_index(&self) -> usize {
        self.wins.min(self.bosses.len() - 1)
    }

    /// The deck size and the life of both sides in the next game.
    pub(crate) fn format(&self) -> Format {
        let life = Content::get().stages[self.stage_index()].life;
        Format::new(self.deck.len() as u8, life).expect("a playable run has a deck that fits")
    }

    pub(crate) fn next_game(&self) -> SoloGame {
        let (content, mut rng) = (Content::get(), self.rng("game"));
        let stage = &content.stages[self.stage_index()];
        let boss = content.boss(self.boss()).expect("a playable run has known bosses");
        let mut list = content.starter(&boss.deck).deck().cards().to_vec();
        rng.shuffle(&mut list);
        let added = stage.cards.iter().flat_map(|(id, &copies)| vec![content.card(id); copies]);
        let list = added.chain(list.into_iter().cycle());
        let boss_deck = Deck::new(boss.class, list.take(self.deck.len()));
        let opponent =
            BotOpponent { level: stage.bot, budget: stage.budget, boss: Some(boss.id.clone()) };
        let cards = heroes::cards_for_game(self.class, &self.gifts, boss);
        let decks = PerSeat([self.deck(), boss_deck]);
        SoloGame::new(cards, self.format(), &decks, opponent, rng.seed()).expect("the decks fit")
    }

    /// Anything but a win ends the run.
    pub(crate) fn end_game(&mut self, outcome: Outcome) {
        let has_won = outcome == Outcome::Win(PLAYER);
        self.wins += usize::from(has_won);
        self.stage = match has_won {
            false => Stage::Lost,
            true if self.wins == self.bosses.len() => Stage::Won,
            true => Stage::Reward(rewards::offer(self)),
        };
    }

    pub(crate) fn take(&mut self, reward: Reward) {
        match reward {
            Reward::Cards { cards, .. } => self.deck.extend(cards),
            Reward::Gift(id) => self.gifts.push(id),
        }
        self.stage = Stage::Boss;
    }
}
