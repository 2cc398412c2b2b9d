//! A draft against the bot, which takes the suggested card without delay.

use std::sync::Arc;

use sealbound_rules::bots::suggest_pick;
use sealbound_rules::pools::{Draft, DraftNeed};
use sealbound_rules::{CardId, CardSet};

use super::fresh_seed;
use crate::solo::PLAYER;

/// It always waits for the player, or is over.
pub(super) struct BotDraft {
    pub(super) cards: Arc<CardSet>,
    pub(super) draft: Draft,
}

impl BotDraft {
    pub(super) fn new(cards: Arc<CardSet>) -> Self {
        let mut new = Self { cards, draft: Draft::default() };
        new.advance();
        new
    }

    pub(super) fn pick(&mut self, card: CardId) {
        if self.draft.pick(card).is_ok() {
            self.advance();
        }
    }

    fn advance(&mut self) {
        loop {
            match self.draft.need() {
                DraftNeed::Seed => self.draft.deal(&self.cards, fresh_seed()),
                DraftNeed::Pick(PLAYER) | DraftNeed::Over => return,
                DraftNeed::Pick(bot) => {
                    let card = suggest_pick(&self.cards, &self.draft, bot);
                    if card.is_none_or(|card| self.draft.pick(card).is_err()) {
                        return;
                    }
                }
            }
        }
    }
}
