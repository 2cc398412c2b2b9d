//! The side sheet while no deck is open: the decks, and the ways to get another.

use egui::{Align2, Event, Ui, UiBuilder, vec2};
use sealbound_rules::{Class, Format};

use super::work::Work;
use super::{Collection, class_options};
use crate::library::{LibraryError, SavedDeck};
use crate::sound::Sound;
use crate::window::screens::decks::{self, import::Import};
use crate::window::screens::page;
use crate::window::workshop::widgets::{self, Note};
use crate::window::{Shared, Transition, probe, theme};

const ROW: f32 = 55.0;

impl Collection {
    pub(super) fn shelf(&mut self, [body, foot]: &mut [Ui; 2], shared: &mut Shared) -> Transition {
        page::heading(body, shared.locale.text("collection-decks"));
        if !self.deleted.is_empty()
            && widgets::small_action(body, shared, "collection-undelete", true).clicked()
        {
            self.undelete(shared);
        }
        let decks = self.decks.get_or_insert_with(|| decks::by_class(shared.library.decks()));
        probe::fact("decks", || decks.iter().map(|deck| deck.id.as_str()).collect::<Vec<_>>());
        let pressed =
            self.side.show(body, "collection.decks", (decks.len(), 1, ROW), |ui, cell| {
                let deck = &decks[cell.index];
                probe::mark(format_args!("collection.deck.{}", deck.id), cell.rect);
                let place = UiBuilder::new().id_salt(cell.index).max_rect(cell.rect.shrink(2.5));
                let row = decks::row(&mut ui.new_child(place), shared, deck, cell.is_pointed).rect;
                if !deck.problems(shared.library.cards(), Format::STANDARD).is_empty() {
                    let colour = if cell.is_pointed { theme::BAD } else { theme::WAX };
                    let (corner, font) = (row.max - vec2(8.0, 4.0), theme::bold(16.0));
                    let text = shared.locale.text("builder-draft");
                    ui.painter().text(corner, Align2::RIGHT_BOTTOM, text, font, colour);
                }
            });
        if let Some((index, _)) = pressed {
            let deck = decks[index].clone();
            self.take_up(Ok(deck), shared);
        }

        let create = widgets::small_action(foot, shared, "collection-new-deck", true);
        if let Some(class) = widgets::pick(&create, shared.locale, || class_options(shared.locale))
        {
            self.create(class, shared);
        }
        if widgets::small_action(foot, shared, "collection-import", false).clicked() {
            return Transition::Push(Box::new(Import::new(self.imported.clone())));
        }
        Transition::Stay
    }

    /// Takes in a deck from the import screen, the clipboard or a dropped file.
    pub(super) fn receive_decks(&mut self, ui: &Ui, shared: &Shared) {
        let library = &shared.library;
        let pasted = |event: &Event| match event {
            Event::Paste(text) => Some(text.clone()),
            _ => None,
        };
        let pasted = ui.input(|input| input.events.iter().find_map(pasted));
        let imported = self.imported.take().map(|id| library.find_deck(&id));
        let pasted = pasted.filter(|_| !ui.ctx().text_edit_focused());
        for deck in imported.into_iter().chain(pasted.map(|text| library.save_deck(&text))) {
            self.welcome(deck, None, shared);
        }
        let dropped = ui.ctx().input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        for path in dropped.into_iter().filter_map(|file| file.path) {
            let name = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
            self.welcome(library.import_deck(&path), name, shared);
        }
    }

    /// Opens a deck that has just come. One with no title gets `name`, or a stock one.
    fn welcome(
        &mut self,
        deck: Result<SavedDeck, LibraryError>,
        name: Option<String>,
        shared: &Shared,
    ) {
        if !self.take_up(deck, shared) {
            return;
        }
        let is_untitled =
            |work: &&mut Work| work.saved.list.title(shared.locale.language()).is_none();
        if let Some(work) = self.work.as_mut().filter(is_untitled) {
            let deck = work.deck().clone();
            work.name = name.unwrap_or_else(|| stock_name(deck.class(), shared));
            self.store(&deck, shared);
        }
        self.note = Note::news(shared.locale.text("collection-imported"));
    }

    /// Opens a deck, and says whether that worked.
    fn take_up(&mut self, deck: Result<SavedDeck, LibraryError>, shared: &Shared) -> bool {
        let work = deck.and_then(|deck| Work::open(deck, shared.locale.language()));
        self.begin(work, shared)
    }

    fn create(&mut self, class: Class, shared: &Shared) {
        let (name, language) = (stock_name(class, shared), shared.locale.language());
        self.begin(Work::create(&shared.library, class, &name, language), shared);
    }

    fn begin(&mut self, work: Result<Work, LibraryError>, shared: &Shared) -> bool {
        match work {
            Ok(work) => {
                shared.audio.play(Sound::Shuffle);
                self.open(work);
                true
            }
            Err(error) => {
                self.complain(&error, shared);
                false
            }
        }
    }

    fn undelete(&mut self, shared: &Shared) {
        let Some(deleted) = self.deleted.last() else { return };
        match shared.library.restore_deck(deleted) {
            Ok(()) => {
                self.deleted.pop();
                self.close();
            }
            Err(error) => self.complain(&error, shared),
        }
    }
}

fn stock_name(class: Class, shared: &Shared) -> String {
    let language = shared.locale.language();
    let name = shared.locale.format("builder-new-name", &[("class", class.name(language).into())]);
    shared.library.free_deck_name(&name, language)
}
