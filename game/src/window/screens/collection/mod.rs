//! The collection and deck builder: all cards on the left, the decks or the open deck on the right.

mod card_grid;
mod card_index;
mod class_choice;
mod deck_actions;
mod deck_list;
mod deck_panel;
mod filter;
mod open_deck;

use egui::{Align, Layout, Rect, Ui};
use sealbound_rules::CardId;

use crate::library::{DeletedDeck, LibraryError, SavedDeck};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::library_error_text::explain_library;
use crate::window::ui::{self, StatusLine, VirtualList};
use card_index::CardIndex;
use filter::Filter;
use open_deck::OpenDeck;

#[derive(Default)]
pub(crate) struct Collection {
    /// This and the next two are caches, reset when their contents may have changed.
    card_index: Option<CardIndex>,
    shown: Option<Vec<CardId>>,
    decks: Option<Vec<SavedDeck>>,
    /// False until the first frame, and whenever another screen has been on top.
    is_up_to_date: bool,
    filter: Filter,
    grid: VirtualList,
    side_list: VirtualList,
    open_deck: Option<OpenDeck>,
    is_choosing_class: bool,
    just_added: Option<CardId>,
    /// The card to enlarge in this frame, and the rectangle that it must not cover.
    pointed: Option<(CardId, Rect)>,
    status: StatusLine,
    /// The latest last.
    deleted: Vec<DeletedDeck>,
}

impl Screen for Collection {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let escaped = ui::escape_pressed(ui) && !self.is_choosing_class;
        if app.reload_library() || !self.is_up_to_date {
            self.refresh(app);
        }
        self.import_decks(ui, app);
        ui::paint_backdrop(ui, app);
        let [mut body, mut footer] = ui::column_page(ui, app, "cards", 2.0..=934.0);
        let mut side = ui::column_page(ui, app, "decks", 930.0..=1278.0);
        let edit = self.cards(&mut body, app);
        let next = match self.open_deck {
            Some(_) => self.deck_panel(&mut side, app),
            None => self.deck_list(&mut side, app),
        };
        let (back, create) = self.footer(&mut footer, app);
        self.show_enlarged(ui, app);
        if self.is_choosing_class {
            self.choose_class(ui, app);
        }

        if create || edit.is_some() {
            let class = self
                .open_deck
                .as_ref()
                .map(|open_deck| open_deck.deck().class())
                .unwrap_or_default();
            self.status = StatusLine::default();
            Transition::Push(Route::CardEditor { card: edit, class })
        } else if (back || escaped) && self.open_deck.is_some() {
            self.close();
            ui.ctx().request_repaint();
            Transition::Stay
        } else if back || escaped {
            Transition::Pop
        } else {
            next
        }
    }

    fn covered(&mut self, _: &mut AppState) {
        self.is_up_to_date = false;
    }
}

impl Collection {
    /// Reloads the cards and decks, which the editor or another program may have changed.
    fn refresh(&mut self, app: &AppState) {
        let (library, language) = (&app.library, app.locale.language());
        let old = self.card_index.as_ref().map(|old| &old.cards);
        if old.is_some_and(|old| old.iter().len() < library.cards().iter().len()) {
            // The player's cards come first, so this shows the new one.
            self.filter = Filter::default();
            self.grid.set_cursor(0);
        }
        if old.is_none_or(|old| old.digest() != library.cards().digest()) {
            self.card_index = Some(CardIndex::of(library, language));
        }
        (self.decks, self.shown, self.is_up_to_date) = (None, None, true);
        let Some(old) = self.open_deck.take() else { return };
        let is_same = |deck: &SavedDeck| (&deck.id, &deck.file) == (&old.saved.id, &old.saved.file);
        let deck = library.decks().into_iter().find(is_same);
        self.open_deck = deck.and_then(|deck| OpenDeck::open(deck, language).ok());
        if let Some(open_deck) =
            self.open_deck.as_mut().filter(|open_deck| open_deck.name == old.saved.name(language))
        {
            open_deck.name = old.name;
        }
    }

    fn open(&mut self, open_deck: OpenDeck) {
        self.close();
        self.open_deck = Some(open_deck);
    }

    fn close(&mut self) {
        (self.open_deck, self.decks, self.shown) = (None, None, None);
        (self.status, self.filter) = (StatusLine::default(), Filter::default());
        self.grid.set_cursor(0);
        self.side_list.set_cursor(0);
    }

    fn show_error(&mut self, error: &LibraryError, app: &AppState) {
        app.audio.play(Sound::Refuse);
        self.status = StatusLine::error(explain_library(error, app.locale));
    }

    /// Returns whether Back was pressed, and whether "Make a card" was.
    fn footer(&self, ui: &mut Ui, app: &AppState) -> (bool, bool) {
        let back = ui::small_button(ui, app, "page-back", false).clicked();
        let hint = match self.open_deck {
            Some(_) => "builder-hint",
            None if ui::can_drop_files(ui) => "collection-drop-hint",
            None => "collection-hint",
        };
        let create = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let create = ui::small_button(ui, app, "collection-new-card", false);
            self.status.show(ui, app.locale.text(hint));
            create.clicked()
        });
        (back, create.inner)
    }
}
