//! The side panel while no deck is open: the list of decks, New deck and Import.

use egui::{Align2, Event, Ui, UiBuilder, vec2};
use sealbound_rules::{Class, Format};

use super::Collection;
use super::open_deck::OpenDeck;
use crate::library::{LibraryError, SavedDeck};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::Route;
use crate::window::screen::Transition;
use crate::window::ui::{self, StatusLine, theme};

const ROW: f32 = 55.0;

impl Collection {
    pub(super) fn deck_list(
        &mut self,
        [body, footer]: &mut [Ui; 2],
        app: &mut AppState,
    ) -> Transition {
        ui::heading(body, app.locale.text("collection-decks"));
        if !self.deleted.is_empty()
            && ui::small_button(body, app, "collection-undelete", true).clicked()
        {
            self.undelete(app);
        }
        let decks = self.decks.get_or_insert_with(|| ui::sorted_decks(app.library.decks()));
        automation::expose("decks", || {
            decks.iter().map(|deck| deck.id.as_str()).collect::<Vec<_>>()
        });
        let pressed =
            self.side_list.show(body, "collection.decks", (decks.len(), 1, ROW), |ui, cell| {
                let deck = &decks[cell.index];
                automation::expose_rect(format_args!("collection.deck.{}", deck.id), cell.rect);
                ui::say_deck(ui, app, cell.item, deck);
                let place = UiBuilder::new().id_salt(cell.index).max_rect(cell.rect.shrink(2.5));
                let row = ui::deck_row(&mut ui.new_child(place), app, deck, cell.is_pointed).rect;
                if !deck.problems(app.library.cards(), Format::STANDARD).is_empty() {
                    let colour = if cell.is_pointed { theme::BAD } else { theme::WAX };
                    let (corner, font) = (row.max - vec2(8.0, 4.0), theme::bold(16.0));
                    let text = app.locale.text("builder-draft");
                    cell.item.say(ui, &text);
                    ui.painter().text(corner, Align2::RIGHT_BOTTOM, text, font, colour);
                }
            });
        if let Some((index, _)) = pressed {
            let deck = decks[index].clone();
            self.open_saved(Ok(deck), app);
        }

        self.is_choosing_class |=
            ui::small_button(footer, app, "collection-new-deck", true).clicked();
        if ui::small_button(footer, app, "collection-import", false).clicked() {
            return Transition::Push(Route::DeckImport);
        }
        Transition::Stay
    }

    /// Opens a deck from the import screen, the clipboard or a dropped file.
    pub(super) fn import_decks(&mut self, ui: &Ui, app: &mut AppState) {
        let imported = app.imported_deck.take();
        let library = &app.library;
        let pasted = |event: &Event| match event {
            Event::Paste(text) => Some(text.clone()),
            _ => None,
        };
        let pasted = ui.input(|input| input.events.iter().find_map(pasted));
        let imported = imported.map(|id| library.find_deck(&id));
        let pasted = pasted.filter(|_| !ui.ctx().text_edit_focused());
        for deck in imported.into_iter().chain(pasted.map(|text| library.save_deck(&text))) {
            self.open_imported(deck, None, app);
        }
        let dropped = ui.ctx().input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        for path in dropped.into_iter().filter_map(|file| file.path) {
            let name = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
            self.open_imported(library.import_deck(&path), name, app);
        }
    }

    /// Opens a newly imported deck. One with no title gets `name`, or a default one.
    fn open_imported(
        &mut self,
        deck: Result<SavedDeck, LibraryError>,
        name: Option<String>,
        app: &AppState,
    ) {
        let has_side_board = deck.as_ref().is_ok_and(|deck| !deck.list.side_board().is_empty());
        if !self.open_saved(deck, app) {
            return;
        }
        let is_untitled =
            |open_deck: &&mut OpenDeck| open_deck.saved.list.title(app.locale.language()).is_none();
        if let Some(open_deck) = self.open_deck.as_mut().filter(is_untitled) {
            let deck = open_deck.deck().clone();
            open_deck.name = name.unwrap_or_else(|| default_name(deck.class(), app));
            self.save_deck(&deck, app);
        }
        let id = if has_side_board { "collection-imported-main" } else { "collection-imported" };
        self.status = StatusLine::success(app.locale.text(id));
    }

    /// Opens a deck, and returns whether that worked.
    fn open_saved(&mut self, deck: Result<SavedDeck, LibraryError>, app: &AppState) -> bool {
        let open_deck = deck.and_then(|deck| OpenDeck::open(deck, app.locale.language()));
        self.try_open(open_deck, app)
    }

    pub(super) fn create(&mut self, class: Class, app: &AppState) {
        let (name, language) = (default_name(class, app), app.locale.language());
        self.try_open(OpenDeck::create(&app.library, class, &name, language), app);
    }

    fn try_open(&mut self, open_deck: Result<OpenDeck, LibraryError>, app: &AppState) -> bool {
        match open_deck {
            Ok(open_deck) => {
                app.audio.play(Sound::Shuffle);
                self.open(open_deck);
                true
            }
            Err(error) => {
                self.show_error(&error, app);
                false
            }
        }
    }

    fn undelete(&mut self, app: &AppState) {
        let Some(deleted) = self.deleted.last() else { return };
        match app.library.restore_deck(deleted) {
            Ok(()) => {
                self.deleted.pop();
                self.close();
            }
            Err(error) => self.show_error(&error, app),
        }
    }
}

fn default_name(class: Class, app: &AppState) -> String {
    let language = app.locale.language();
    let name = app.locale.format("builder-new-name", &[("class", class.name(language).into())]);
    app.library.free_deck_name(&name, language)
}
