//! The draft and the pool builder before a practice game.

use std::rc::Rc;

use egui::Ui;
use sealbound_rules::pools::{DeckFormat, Pool};
use sealbound_rules::{Deck, PerSeat};

use super::bot_draft::BotDraft;
use super::{best_deck, fresh_seed};
use crate::solo::PLAYER;
use crate::window::app_state::AppState;
use crate::window::pool_panels::{DraftPanel, DraftView, PoolBuilder};
use crate::window::route::{BuiltDecks, PracticeOptions, Route};
use crate::window::screen::{Screen, Transition};
use crate::window::table::{Menu, MenuChoice, MenuContext};
use crate::window::ui;

pub(super) struct PoolScreen {
    options: PracticeOptions,
    stage: Stage,
    menu: Menu,
}

enum Stage {
    Drafting(BotDraft, DraftPanel),
    Building { builder: PoolBuilder, pool: Pool, bots_deck: Deck },
}

impl Stage {
    fn building(pool: Pool, deck: Option<Deck>, bots_deck: Deck, app: &AppState) -> Self {
        let builder = PoolBuilder::new(app.library.cards().clone(), pool.clone(), deck);
        Self::Building { builder, pool, bots_deck }
    }

    /// The player's pool is the first.
    fn from_pools(PerSeat([own, bots]): PerSeat<Pool>, app: &AppState) -> Self {
        Self::building(own, None, best_deck(&bots, app), app)
    }
}

impl PoolScreen {
    /// Deals new cards, unless `options` has those of the game before.
    pub(super) fn new(options: PracticeOptions, app: &AppState) -> Self {
        let cards = app.library.cards();
        let stage = if let Some(BuiltDecks { pool, decks }) = options.built.as_deref() {
            let [own, bots] = decks.0.clone();
            Stage::building(pool.clone(), Some(own), bots, app)
        } else if options.format == DeckFormat::Draft {
            Stage::Drafting(BotDraft::new(cards.clone()), DraftPanel::default())
        } else {
            Stage::from_pools(PerSeat::from_fn(|_| Pool::sealed(cards, fresh_seed())), app)
        };
        Self { options, stage, menu: Menu::Closed }
    }

    /// Returns the decks once the player has built one.
    fn show_stage(&mut self, ui: &mut Ui, app: &mut AppState) -> Option<BuiltDecks> {
        let menu_button = |ui: &mut Ui, app: &AppState| {
            if ui::small_button(ui, app, "pool-menu", false).clicked() || ui::escape_pressed(ui) {
                self.menu = Menu::Open;
                ui.ctx().request_repaint();
            }
        };
        match &mut self.stage {
            Stage::Drafting(bot_draft, panel) => {
                let opponent = &app.locale.text(&format!("table-bot-{}", self.options.bot));
                let BotDraft { cards, draft } = &bot_draft;
                let view = DraftView { cards, draft, seat: PLAYER, opponent, deadline: None };
                bot_draft.pick(panel.show(ui, app, view, menu_button)?);
                ui.ctx().request_repaint();
                self.stage = Stage::from_pools(bot_draft.draft.pools(&bot_draft.cards)?, app);
                None
            }
            Stage::Building { builder, pool, bots_deck } => {
                let deck = builder.show(ui, app, None, menu_button)?;
                Some(BuiltDecks { pool: pool.clone(), decks: PerSeat([deck, bots_deck.clone()]) })
            }
        }
    }
}

impl Screen for PoolScreen {
    fn name(&self) -> &'static str {
        match self.stage {
            Stage::Drafting(..) => "draft",
            Stage::Building { .. } => "pool",
        }
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        // The menu comes first, to take the Escape that closes it.
        let choice = self.menu.show(ui, app.locale, MenuContext::away_from_table(false));
        match (choice, self.show_stage(ui, app)) {
            (Some(MenuChoice::Settings), _) => Transition::Push(Route::Settings),
            (Some(_), _) => Transition::Pop,
            (None, Some(built)) => {
                let decks = built.decks.clone();
                let options =
                    PracticeOptions { built: Some(Rc::new(built)), ..self.options.clone() };
                Transition::Replace(Route::PracticeWithDecks(decks, options))
            }
            (None, None) => Transition::Stay,
        }
    }
}
