//! The collection: every card on one sheet, and the decks or the open deck on another.

mod bench;
mod catalogue;
mod chores;
mod curve;
mod filter;
mod grid;
mod shelf;
mod work;

use std::cell::Cell;
use std::rc::Rc;

use egui::{Align, Layout, Rect, Ui};
use sealbound_rules::{CardId, Class};

use super::editor::Editor;
use super::widgets::{self, Note};
use crate::library::{DeletedDeck, LibraryError, SavedDeck};
use crate::locale::Locale;
use crate::sound::Sound;
use crate::window::roster::Roster;
use crate::window::screens::decks::problems::explain_library;
use crate::window::screens::page;
use crate::window::{Screen, Shared, Transition};
use catalogue::Catalogue;
use filter::Filter;
use work::Work;

#[derive(Default)]
pub(in crate::window) struct Collection {
    /// This and the next two are made again when what they show may have changed.
    catalogue: Option<Catalogue>,
    shown: Option<Vec<CardId>>,
    decks: Option<Vec<SavedDeck>>,
    /// False until the first frame, and whenever another screen has been on top.
    is_fresh: bool,
    filter: Filter,
    grid: Roster,
    side: Roster,
    work: Option<Work>,
    just_added: Option<CardId>,
    /// The card to show large in this frame, and what it must not cover.
    pointed: Option<(CardId, Rect)>,
    note: Note,
    /// The latest last.
    deleted: Vec<DeletedDeck>,
    /// Where the import screen leaves the id of the deck that it saved.
    imported: Rc<Cell<Option<String>>>,
}

impl Screen for Collection {
    fn name(&self) -> &'static str {
        "collection"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let escaped = widgets::escaped(ui);
        if shared.follow_profile() || !self.is_fresh {
            self.refresh(shared);
        }
        self.receive_decks(ui, shared);
        page::backdrop(ui, shared);
        let [mut body, mut foot] = widgets::sheet(ui, shared, "cards", 2.0..=934.0);
        let mut side = widgets::sheet(ui, shared, "decks", 930.0..=1278.0);
        let edit = self.cards(&mut body, shared);
        let next = match self.work {
            Some(_) => self.bench(&mut side, shared),
            None => self.shelf(&mut side, shared),
        };
        let (back, create) = self.footer(&mut foot, shared);
        self.show_large(ui, shared);

        if create || edit.is_some() {
            let class = self.work.as_ref().map(|work| work.deck().class()).unwrap_or_default();
            self.note = Note::default();
            Transition::Push(Box::new(Editor::open(shared, edit, class)))
        } else if (back || escaped) && self.work.is_some() {
            self.close();
            ui.ctx().request_repaint();
            Transition::Stay
        } else if back || escaped {
            Transition::Pop
        } else {
            next
        }
    }

    fn covered(&mut self, _: &mut Shared) {
        self.is_fresh = false;
    }
}

impl Collection {
    /// Follows the cards and decks, which the editor or another program may have changed.
    fn refresh(&mut self, shared: &Shared) {
        let (library, language) = (&shared.library, shared.locale.language());
        let old = self.catalogue.as_ref().map(|old| &old.cards);
        if old.is_some_and(|old| old.iter().len() < library.cards().iter().len()) {
            // The player's cards come first, so this shows the new one.
            self.filter = Filter::default();
            self.grid.go_to(0);
        }
        if old.is_none_or(|old| old.digest() != library.cards().digest()) {
            self.catalogue = Some(Catalogue::of(library, language));
        }
        (self.decks, self.shown, self.is_fresh) = (None, None, true);
        let Some(old) = self.work.take() else { return };
        let is_same = |deck: &SavedDeck| (&deck.id, &deck.file) == (&old.saved.id, &old.saved.file);
        let deck = library.decks().into_iter().find(is_same);
        self.work = deck.and_then(|deck| Work::open(deck, language).ok());
        if let Some(work) = self.work.as_mut().filter(|work| work.name == old.saved.name(language))
        {
            work.name = old.name;
        }
    }

    fn open(&mut self, work: Work) {
        self.close();
        self.work = Some(work);
    }

    fn close(&mut self) {
        (self.work, self.decks, self.shown) = (None, None, None);
        (self.note, self.filter) = (Note::default(), Filter::default());
        self.grid.go_to(0);
        self.side.go_to(0);
    }

    fn complain(&mut self, error: &LibraryError, shared: &Shared) {
        shared.audio.play(Sound::Refuse);
        self.note = Note::trouble(explain_library(error, shared.locale));
    }

    /// Says whether the player wants to go back, and whether to make a card.
    fn footer(&self, ui: &mut Ui, shared: &Shared) -> (bool, bool) {
        let back = widgets::small_action(ui, shared, "page-back", false).clicked();
        let hint = if self.work.is_some() { "builder-hint" } else { "collection-hint" };
        let create = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let create = widgets::small_action(ui, shared, "collection-new-card", false);
            self.note.show(ui, shared.locale.text(hint));
            create.clicked()
        });
        (back, create.inner)
    }
}

fn class_options(locale: Locale) -> Vec<(Class, String)> {
    Class::PLAYABLE.map(|class| (class, class.name(locale.language()).to_owned())).into()
}
