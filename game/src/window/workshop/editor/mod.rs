//! The card editor: a form on the left, and the card that it makes on the right.

mod defaults;
mod draft;
mod faults;
mod form;
mod layout;
mod pickers;
mod preview;
mod range;
mod shape;
mod stock;
#[cfg(test)]
mod tests;

use egui::{Align, Key, Layout, Modifiers, Rect, RichText, Ui, UiBuilder, vec2};
use sealbound_rules::bots::BotKind;
use sealbound_rules::{CardId, Class};

use super::widgets::{self, Note};
use crate::art::{self, Face};
use crate::library::{LibraryError, reveal};
use crate::sound::Sound;
use crate::window::screens::decks::problems::explain_library;
use crate::window::screens::page;
use crate::window::table::Table;
use crate::window::{Screen, Shared, Transition, probe, stage, theme};
use draft::Draft;
use faults::Fault;
use form::Form;
use preview::Preview;

const CARD_HEIGHT: f32 = 450.0;
const CARD_X: f32 = 1102.0;

pub(super) struct Editor {
    draft: Draft,
    faults: Vec<Fault>,
    /// The rules text of the last draft that had no fault.
    text: String,
    /// Whether the picture names something that cannot be drawn, and has a stand-in.
    lacks_art: bool,
    preview: Preview,
    note: Note,
    /// Whether the player has been warned that leaving loses the changes.
    is_leaving: bool,
}

impl Editor {
    /// Opens `card`, or a new card of `class`.
    pub(super) fn open(shared: &Shared, card: Option<CardId>, class: Class) -> Self {
        let draft = Draft::open(&shared.library, card, class, shared.locale);
        let is_copy = card.is_some() && !draft.is_kept;
        let mut editor = Self {
            draft,
            faults: Vec::new(),
            text: String::new(),
            lacks_art: false,
            preview: Preview::default(),
            note: Note::default(),
            is_leaving: false,
        };
        editor.check(shared);
        if is_copy {
            editor.note = Note::news(shared.locale.text("editor-is-copy"));
        }
        editor
    }

    fn check(&mut self, shared: &Shared) {
        (self.note, self.is_leaving) = (Note::default(), false);
        shared.egui.request_repaint();
        let cards = match self.draft.check() {
            Ok(cards) => cards,
            Err(faults) => return self.faults = faults,
        };
        let Some(card) = cards.find(self.draft.id()) else { return };
        let folder = shared.library.art_folder(&cards[card]);
        let face = Face::of(&cards, card, shared.locale.language(), Some(folder));
        (self.faults, self.text) = (Vec::new(), cards.text(card, shared.locale.language()));
        self.lacks_art = art::check(&face).is_err();
        self.preview.set(face);
    }

    fn form(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Draft { card, stock, .. } = &mut self.draft;
        let before = card.clone();
        let (locale, gallery, faults) = (shared.locale, &mut shared.gallery, self.faults.clone());
        let mut form = Form { locale, stock, gallery, faults, chosen: None };
        page::scrolling(ui, |ui| form.whole_card(ui, card));
        if let Some(place) = form.chosen {
            shared.audio.play(Sound::Click);
            defaults::follow_choice(card, &place, stock);
        }
        if *card != before {
            self.draft.changed(before, &shared.library);
            self.check(shared);
        }
    }

    /// The card, and under it its whole text or all of its faults.
    fn result(&mut self, ui: &mut Ui, shared: &Shared) {
        let (origin, locale) = (stage(ui.max_rect()).min, shared.locale);
        let card =
            Rect::from_center_size(origin + vec2(CARD_X, 245.0), widgets::card_size(CARD_HEIGHT));
        self.preview.show(ui, card, !self.faults.is_empty());
        let mut faults: Vec<_> = self.faults.iter().map(|fault| fault.explain(locale)).collect();
        probe::fact("card", || self.draft.card.clone());
        probe::fact("text", || self.text.as_str());
        probe::fact("faults", || faults.clone());
        faults.extend(self.lacks_art.then(|| locale.text("editor-lacks-art")));
        faults.extend(shared.library.left_out().iter().map(|error| explain_library(error, locale)));
        let below = Rect::from_min_max(
            card.left_bottom() + vec2(0.0, 14.0),
            origin + vec2(card.right() - origin.x, 704.0),
        );
        let mut ui = ui.new_child(UiBuilder::new().id_salt("result").max_rect(below));
        theme::panel().show(&mut ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for fault in faults {
                    ui.label(RichText::new(fault).font(theme::body(18.0)).color(theme::BAD));
                }
                match (self.faults.is_empty(), self.text.is_empty()) {
                    (false, _) => {}
                    (_, true) => drop(ui.weak(locale.text("editor-no-text"))),
                    (_, false) => drop(ui.add(theme::rich(&self.text, 19.0, theme::CREAM))),
                }
            });
        });
    }

    fn actions(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let locale = shared.locale;
        let shortcut =
            |ui: &Ui, key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let save = widgets::small_action(ui, shared, "editor-save", true).clicked()
            || shortcut(ui, Key::S);
        let try_it = widgets::small_action(ui, shared, "editor-try", false).clicked();
        let undo = ui.add_enabled_ui(!self.draft.history.is_empty(), |ui| {
            widgets::small_action(ui, shared, "editor-undo", false).clicked()
        });
        if undo.inner || (!ui.ctx().text_edit_focused() && shortcut(ui, Key::Z)) {
            self.draft.undo();
            self.check(shared);
        }
        let more = widgets::small_action(ui, shared, "builder-more", false);
        let chores = ["builder-folder", "editor-delete"]
            .into_iter()
            .take(1 + usize::from(self.draft.is_kept));
        match widgets::pick(&more, locale, || chores.map(|id| (id, locale.text(id))).collect()) {
            Some("editor-delete") => {
                let deleted = self.draft.delete(&mut shared.library);
                self.report(deleted.map(|()| locale.text("editor-deleted")), shared);
            }
            Some(_) => {
                let shown = reveal(shared.library.card_folder());
                self.report(shown.map(|()| String::new()), shared);
            }
            None => {}
        }
        let is_saved = (save || try_it) && self.save(shared);
        if is_saved && try_it {
            return self.practise(shared);
        }
        self.note.show(
            ui,
            locale.text(if self.draft.is_changed() { "editor-unsaved" } else { "editor-hint" }),
        );
        Transition::Stay
    }

    /// Says whether the card is now in the profile as it is shown.
    fn save(&mut self, shared: &mut Shared) -> bool {
        shared.egui.request_repaint();
        if !self.faults.is_empty() {
            shared.audio.play(Sound::Refuse);
            self.note = Note::trouble(shared.locale.text("editor-mend-first"));
            return false;
        }
        let saved = self.draft.save(&mut shared.library).map(|path| {
            let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            shared.locale.format("editor-saved", &[("file", file.into())])
        });
        self.report(saved, shared)
    }

    fn report(&mut self, outcome: Result<String, LibraryError>, shared: &Shared) -> bool {
        let worked = outcome.is_ok();
        shared.audio.play(if worked { Sound::SealPress } else { Sound::Refuse });
        self.note = match outcome {
            Ok(news) => Note::news(news),
            Err(LibraryError::Cards(errors)) => {
                let file = errors.0.first().map(|problem| std::path::Path::new(&problem.file));
                let file =
                    file.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
                Note::trouble(shared.locale.format("editor-would-break", &[("file", file.into())]))
            }
            Err(error) => Note::trouble(explain_library(&error, shared.locale)),
        };
        worked
    }

    fn practise(&mut self, shared: &Shared) -> Transition {
        let cards = shared.library.cards();
        match cards.find(self.draft.id()).map(|card| range::board(cards, &cards[card])) {
            Some(Ok(dealer)) => {
                let table = Table::position(shared, dealer, BotKind::Greedy);
                return Transition::Push(Box::new(table));
            }
            Some(Err(error)) => self.note = Note::trouble(error.message),
            None => {}
        }
        Transition::Stay
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let escaped = widgets::escaped(ui);
        if shared.follow_profile()
            && self.draft.stock.cards.digest() != shared.library.cards().digest()
        {
            let is_edited = self.draft.follow_file(&shared.library);
            self.check(shared);
            if is_edited {
                self.note = Note::news(shared.locale.text("editor-reloaded"));
            }
        }
        page::backdrop(ui, shared);
        let [mut body, mut foot] = widgets::sheet(ui, shared, "form", 2.0..=934.0);
        self.form(&mut body, shared);
        let back =
            widgets::small_action(&mut foot, shared, "page-back", false).clicked() || escaped;
        let next = foot
            .with_layout(Layout::right_to_left(Align::Center), |ui| self.actions(ui, shared))
            .inner;
        self.result(ui, shared);
        if !back {
            next
        } else if self.draft.is_changed() && !self.is_leaving {
            (self.note, self.is_leaving) =
                (Note::trouble(shared.locale.text("editor-leaving")), true);
            ui.ctx().request_repaint();
            Transition::Stay
        } else {
            Transition::Pop
        }
    }
}
