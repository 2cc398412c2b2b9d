//! An online match outside its games: the draft, the first build, waiting, and the pause between games.

use std::sync::Arc;
use std::time::Duration;

use egui::{Key, Modifiers, Popup, Rect, Ui, pos2};
use sealbound_net::Stage;
use sealbound_rules::{OwnedView, PerSeat};

use super::between_games::BetweenGames;
use super::{MatchSession, waiting};
use crate::session::Request;
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::pool_panels::{DraftPanel, DraftView, PoolBuilder, is_nearly_due};
use crate::window::route::Route;
use crate::window::screen::Transition;
use crate::window::table::driver::Update;
use crate::window::table::panels::{Chat, Menu, MenuChoice, MenuContext};
use crate::window::ui;

/// The column for the panels about an absent opponent.
const ABSENCE_PANEL: Rect = Rect::from_min_max(pos2(275.0, 8.0), pos2(1005.0, 604.0));

const DEADLINE_CHECK: Duration = Duration::from_millis(400);

pub(super) struct Interlude {
    page: Page,
    menu: Menu,
    chat: Chat,
    /// Escape takes the focus from a text field before the frame starts, and must do only that.
    was_typing: bool,
}

enum Page {
    Waiting,
    Draft(Box<DraftPanel>),
    FirstBuild(Box<PoolBuilder>),
    BetweenGames(Box<BetweenGames>),
}

impl Interlude {
    pub(super) fn new(mut chat: Chat) -> Self {
        if chat.is_open() {
            chat.toggle();
        }
        Self { page: Page::Waiting, menu: Menu::Closed, chat, was_typing: false }
    }

    pub(super) fn name(&self) -> &'static str {
        match &self.page {
            Page::Waiting => "dealing",
            Page::Draft(_) => "draft",
            Page::FirstBuild(_) => "pool",
            Page::BetweenGames(between) if between.is_building() => "pool",
            Page::BetweenGames(_) => "between",
        }
    }

    pub(super) fn take_chat(&mut self) -> Chat {
        std::mem::take(&mut self.chat)
    }

    /// Reads the session's notices. Returns the first view of a game that needs a table.
    pub(super) fn take_updates(
        &mut self,
        online: &mut MatchSession,
        app: &AppState,
    ) -> Option<OwnedView> {
        loop {
            online.is_game_over = false;
            match online.poll(app) {
                Some((_, Some(view))) if !online.is_in_past_game() => return Some(view),
                Some((Update::Chat(seat, message), _)) => {
                    app.audio.play(Sound::Chat);
                    self.chat.push(seat, message);
                }
                Some((Update::ChatTooFast, _)) => {
                    app.audio.play(Sound::Refuse);
                    self.chat.chat_box.warn_too_fast();
                }
                None if !online.is_game_over => break,
                _ => {}
            }
        }
        self.turn_page(online, app);
        None
    }

    /// Opens the page for the session's stage, unless it is open.
    fn turn_page(&mut self, online: &MatchSession, app: &AppState) {
        if online.is_restoring() || online.is_in_past_game() {
            return;
        }
        self.page = match (&online.stage, &self.page) {
            (_, Page::BetweenGames(_)) if online.summary.is_some() => return,
            (Stage::Draft(_), Page::Draft(_)) | (Stage::ChooseDeck(_), Page::FirstBuild(_)) => {
                return;
            }
            _ if online.summary.is_some() => {
                let was_seen = online.results.len() <= online.start.past_games.into();
                Page::BetweenGames(Box::new(BetweenGames::new(was_seen)))
            }
            (Stage::Draft(_), _) => Page::Draft(Box::default()),
            (Stage::ChooseDeck(prompt), _) if let Some(pool) = &prompt.pool => {
                app.request_attention();
                let cards = online.start.cards.clone();
                Page::FirstBuild(Box::new(PoolBuilder::new(cards, pool.clone(), None)))
            }
            _ => Page::Waiting,
        };
    }

    /// `slot` is emptied when the match ends.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        slot: &mut Option<MatchSession>,
    ) -> Transition {
        let Some(online) = slot else { return Transition::Stay };
        automation::expose("link_lost", || online.connection.is_lost);
        // These come before the page, as they take their keys from it.
        online.show_reconnect(ui, app, ABSENCE_PANEL);
        let choice = self.menu.show(ui, app.locale, MenuContext::away_from_table(true));
        let has_own_chat = self.name() == "between";
        self.show_page(ui, app, online, has_own_chat);
        if !has_own_chat {
            let names = PerSeat(online.names().0.map(Arc::from));
            online.send_chat(self.chat.show(ui, &names, app.locale));
        }
        self.was_typing = ui.ctx().text_edit_focused();

        match choice {
            Some(MenuChoice::Settings) => return Transition::Push(Route::Settings),
            Some(MenuChoice::Leave | MenuChoice::Quit) => return Transition::Home,
            Some(_) => online.send(Request::ConcedeMatch),
            None => {}
        }
        let ended = slot.take_if(|online| online.end.is_some());
        let route = ended.and_then(|online| online.into_route(&self.chat.chat_box));
        route.map_or(Transition::Stay, Transition::Replace)
    }

    /// While another screen is on top, still sends the deck that the player has built when it is due.
    pub(super) fn covered(&self, online: &MatchSession, app: &AppState) {
        let deadline = online.connection.deadline;
        if !is_nearly_due(deadline) {
            return deadline.map_or((), |_| app.egui.request_repaint_after(DEADLINE_CHECK));
        }
        match &self.page {
            Page::FirstBuild(builder) if let Some(deck) = builder.deck() => {
                online.send(Request::ChooseDeck { deck: deck.clone(), first: online.seat() });
            }
            Page::BetweenGames(between) => between.send_choice(online),
            _ => {}
        }
    }

    fn show_page(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        online: &MatchSession,
        has_own_chat: bool,
    ) {
        let (mut wants_menu, mut wants_chat) = (false, false);
        let takes_keys = !self.was_typing && self.menu == Menu::Closed;
        let escapes = takes_keys && !self.chat.is_open() && !Popup::is_any_open(ui.ctx());
        let mut buttons = |ui: &mut Ui, app: &AppState| {
            let key = |ui: &Ui, key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            wants_menu = ui::small_button(ui, app, "pool-menu", false).clicked()
                || escapes && key(ui, Key::Escape);
            wants_chat = !has_own_chat && ui::small_button(ui, app, "table-chat", false).clicked()
                || takes_keys && key(ui, Key::T);
        };
        let (seat, deadline) = (online.seat(), online.connection.deadline);
        match (&mut self.page, &online.stage) {
            (Page::Draft(panel), Stage::Draft(draft)) => {
                let (cards, opponent) = (&online.start.cards, &online.start.opponent.name);
                let view = DraftView { cards, draft, seat, opponent, deadline };
                if let Some(card) = panel.show(ui, app, view, buttons) {
                    online.send(Request::Pick(card));
                }
            }
            (Page::FirstBuild(builder), _) => {
                let done = builder.show(ui, app, deadline, buttons);
                let last_chance = builder.deck().filter(|_| is_nearly_due(deadline));
                if let Some(deck) = done.or_else(|| last_chance.cloned()) {
                    online.send(Request::ChooseDeck { deck, first: seat });
                }
            }
            (Page::BetweenGames(between), _) => {
                between.show(ui, app, online, &mut self.chat.chat_box, buttons);
            }
            _ => buttons(&mut waiting::show(ui, app, online), app),
        }

        if wants_menu {
            self.menu = Menu::Open;
        } else if wants_chat && has_own_chat {
            self.chat.chat_box.focus();
        } else if wants_chat {
            self.chat.toggle();
        }
        if wants_menu || wants_chat {
            ui.ctx().request_repaint();
        }
    }
}
