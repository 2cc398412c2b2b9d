//! The screen between two games of a series: the last game's ending, and the choices for the next.

use egui::{Align, Label, Layout, RichText, Ui, UiBuilder};
use sealbound_net::{DeckPrompt, Stage};
use sealbound_rules::Deck;

use super::own_decks::OwnDecks;
use super::{MatchSession, series_score};
use crate::session::Request;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::pool_panels::{Countdown, PoolBuilder, is_nearly_due};
use crate::window::ui::{self, ChatBox, EndingAreas, EndingHeading, EndingPanel, theme};

pub(super) struct BetweenGames {
    panel: EndingPanel,
    countdown: Countdown,
    starts: bool,
    /// `None` until the session asks for a deck.
    deck: Option<Deck>,
    own_decks: Option<OwnDecks>,
    /// It covers the ending while the player changes a deck from a pool.
    builder: Option<Box<PoolBuilder>>,
}

impl BetweenGames {
    /// The ending of a game that `was_seen` in an earlier run does not play again.
    pub(super) fn new(was_seen: bool) -> Self {
        Self {
            panel: if was_seen { EndingPanel::at_rest() } else { EndingPanel::default() },
            countdown: Countdown::default(),
            starts: true,
            deck: None,
            own_decks: None,
            builder: None,
        }
    }

    pub(super) fn is_building(&self) -> bool {
        self.builder.is_some()
    }

    /// `own_buttons` fills the start of the footer.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        online: &MatchSession,
        chat: &mut ChatBox,
        own_buttons: impl FnOnce(&mut Ui, &AppState),
    ) {
        let prompt = match &online.stage {
            Stage::ChooseDeck(prompt) => Some(prompt),
            _ => None,
        };
        self.deck = self.deck.take().or_else(|| prompt?.last_deck.clone());
        self.builder.take_if(|_| prompt.is_none());
        let deadline = online.connection.deadline;
        let mut is_ready = is_nearly_due(deadline);
        if let Some(builder) = &mut self.builder {
            let done = builder.show(ui, app, deadline, own_buttons);
            self.deck = builder.deck().cloned().or(self.deck.take());
            if done.is_some() {
                self.builder = None;
                ui.ctx().request_repaint();
            }
        } else if let Some(mut footer) = self.show_ending(ui, app, online, chat) {
            is_ready |= self.show_choices(&mut footer, app, online, prompt);
            let left = Layout::left_to_right(Align::Center);
            own_buttons(&mut footer.new_child(UiBuilder::new().id_salt("own").layout(left)), app);
        }
        if is_ready {
            self.send_choice(online);
        }
    }

    /// Sends the deck as it stands, if one is asked for.
    pub(super) fn send_choice(&self, online: &MatchSession) {
        if let (Some(deck), Stage::ChooseDeck(_)) = (self.deck.clone(), &online.stage) {
            let first = if self.starts { online.seat() } else { online.seat().other() };
            online.send(Request::ChooseDeck { deck, first });
        }
    }

    /// Returns the footer, once the ending has made room for it.
    fn show_ending(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        online: &MatchSession,
        chat: &mut ChatBox,
    ) -> Option<Ui> {
        let summary = online.summary.as_ref()?;
        let mut heading = EndingHeading::of(summary, &online.start.opponent.name, app.locale);
        let game = [("game", online.results.len().into()), ("mood", heading.mood.name().into())];
        heading.title = app.locale.format("series-game-title", &game);
        let EndingAreas { mut side, footer } = self.panel.show(ui, app, summary, &heading)?;
        series_score::show(&mut side, online, heading.mood, app.locale);
        chat.expose_lines(app.locale);
        heading.mood.frame().show(&mut side, |ui| {
            let is_connected = !online.connection.is_lost;
            online.send_chat(chat.show_column(ui, online.names(), is_connected, app.locale));
        });
        Some(footer)
    }

    /// Fills the footer from the right, and returns whether the player is ready.
    fn show_choices(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        online: &MatchSession,
        prompt: Option<&DeckPrompt>,
    ) -> bool {
        let locale = app.locale;
        let variables = [
            ("name", online.start.opponent.name.as_str().into()),
            ("game", (online.results.len() + 1).into()),
        ];
        let note = |ui: &mut Ui, id: &str, colour| {
            let text = RichText::new(locale.format(id, &variables)).color(colour);
            ui.add(Label::new(text).truncate());
        };
        automation::expose("is_ready", || online.stage == Stage::Waiting);
        let Some(prompt) = prompt else {
            if online.stage == Stage::Waiting {
                note(ui, "series-waiting", theme::CREAM);
            }
            return false;
        };
        let is_ready = ui::primary_button(ui, app, "series-ready").clicked();
        self.countdown.show(ui, app, online.connection.deadline);
        if prompt.chooses_first {
            let options = [(true, "series-i-start"), (false, "series-they-start")];
            let row = ui::segmented(
                ui,
                280.0,
                &mut self.starts,
                &options.map(|(starts, id)| (starts, locale.text(id))),
            );
            ui::register_options(row, app, "series-first", options.len());
        }
        if prompt.may_change {
            self.show_deck_choice(ui, app, online, prompt);
        }
        let id = match (
            prompt.chooses_first,
            online.results.last().and_then(|it| it.outcome.winner()),
        ) {
            (true, _) => "series-you-choose",
            (false, Some(_)) => "series-they-choose",
            (false, None) => "series-after-draw",
        };
        note(ui, id, theme::MUTED);
        is_ready
    }

    fn show_deck_choice(
        &mut self,
        ui: &mut Ui,
        app: &AppState,
        online: &MatchSession,
        prompt: &DeckPrompt,
    ) {
        let (cards, Some(deck)) = (&online.start.cards, &mut self.deck) else { return };
        automation::expose("next_deck", || {
            Vec::from_iter(deck.cards().iter().map(|&it| cards[it].id()))
        });
        let Some(pool) = &prompt.pool else {
            let own_decks = self.own_decks.get_or_insert_with(|| OwnDecks::new(deck, cards, app));
            return own_decks.show(ui, app, deck);
        };
        if ui::button(ui, app, "series-change-deck").clicked() {
            let builder = PoolBuilder::new(cards.clone(), pool.clone(), Some(deck.clone()));
            self.builder = Some(Box::new(builder));
            ui.ctx().request_repaint();
        }
    }
}
