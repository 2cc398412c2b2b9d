//! Adding a deck from a pasted list or code.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Margin, TextEdit, Ui, vec2};
use sealbound_rules::decklist::MAX_BYTES;

use super::super::page::{self, Page};
use super::problems::explain_library;
use crate::library::LibraryError;
use crate::window::{Screen, Shared, Transition};

pub(in crate::window) struct Import {
    added: Rc<Cell<Option<String>>>,
    text: String,
    error: Option<LibraryError>,
}

impl Import {
    pub(in crate::window) fn new(added: Rc<Cell<Option<String>>>) -> Self {
        Self { added, text: String::new(), error: None }
    }
}

impl Screen for Import {
    fn name(&self) -> &'static str {
        "import"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let locale = shared.locale;
        let mut page = Page::open(ui, shared, &locale.text("decks-add"), vec2(900.0, 620.0));
        page.body.label(locale.text("import-note"));
        if let Some(error) = &self.error {
            page::trouble(&mut page.body, &explain_library(error, locale));
        }
        let size = page.body.available_size() - vec2(28.0, 16.0);
        page::scrolling(&mut page.body, |ui| {
            // One past the limit, so that a longer list is refused and not cut.
            let field = TextEdit::multiline(&mut self.text).char_limit(MAX_BYTES + 1);
            let field =
                field.hint_text(locale.text("import-text")).margin(Margin::symmetric(10, 8));
            page::keep_focus(&page::control(ui.add_sized(size, field), shared, "import-text"));
        });
        if page::main_action(&mut page.footer, shared, "import-save").clicked() {
            match shared.library.save_deck(&self.text) {
                Ok(deck) => {
                    self.added.set(Some(deck.id));
                    return Transition::Pop;
                }
                Err(error) => self.error = Some(error),
            }
        }
        if page.back(shared, "page-back") { Transition::Pop } else { Transition::Stay }
    }
}
