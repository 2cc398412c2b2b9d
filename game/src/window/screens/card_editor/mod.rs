//! The card editor: a form on the left, and the card that it makes on the right.

mod catalogue;
mod defaults;
mod draft;
mod draft_error;
mod form;
mod form_pickers;
mod form_sections;
mod preview;
mod schema;
mod test_board;
#[cfg(test)]
mod tests;

use egui::{Align, Key, Layout, Modifiers, Rect, RichText, Ui, UiBuilder, vec2};
use sealbound_rules::bots::BotKind;
use sealbound_rules::{CardId, Class, Seat};

use crate::art::{self, CardFace};
use crate::library::{LibraryError, open_folder};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::display::stage;
use crate::window::route::Route;
use crate::window::screen::{Screen, Transition};
use crate::window::ui::library_error_text::explain_library;
use crate::window::ui::{self, StatusLine, theme};

use draft::Draft;
use draft_error::DraftError;
use form::Form;
use preview::Preview;

const CARD_HEIGHT: f32 = 450.0;
const CARD_X: f32 = 1102.0;

pub(crate) struct CardEditor {
    draft: Draft,
    errors: Vec<DraftError>,
    /// The rules text of the last valid draft.
    text: String,
    /// Whether the art names something that cannot be drawn, so that a placeholder is shown.
    lacks_art: bool,
    preview: Preview,
    status: StatusLine,
    /// Whether the player has been warned that leaving loses the changes.
    has_warned: bool,
    /// Escape takes the focus from a text field before the frame starts, and must do only that.
    was_typing: bool,
}

impl CardEditor {
    /// Opens `card`, or a new card of `class`.
    pub(crate) fn open(app: &AppState, card: Option<CardId>, class: Class) -> Self {
        let draft = Draft::open(&app.library, card, class, app.locale);
        let is_copy = card.is_some() && !draft.is_saved;
        let mut editor = Self {
            draft,
            errors: Vec::new(),
            text: String::new(),
            lacks_art: false,
            preview: Preview::default(),
            status: StatusLine::default(),
            has_warned: false,
            was_typing: false,
        };
        editor.check(app);
        if is_copy {
            editor.status = StatusLine::success(app.locale.text("editor-is-copy"));
        }
        editor
    }

    fn check(&mut self, app: &AppState) {
        (self.status, self.has_warned) = (StatusLine::default(), false);
        app.egui.request_repaint();
        let cards = match self.draft.check() {
            Ok(cards) => cards,
            Err(errors) => return self.errors = errors,
        };
        let Some(card) = cards.find(self.draft.id()) else { return };
        let folder = app.library.art_folder(&cards[card]);
        let face = CardFace::of(&cards, card, app.locale.language(), Some(folder));
        (self.errors, self.text) = (Vec::new(), cards.text(card, app.locale.language()));
        self.lacks_art = art::check(&face).is_err();
        self.preview.set(face);
    }

    /// Returns whether the player wants to choose a picture file.
    fn form(&mut self, ui: &mut Ui, app: &mut AppState) -> bool {
        if let Some(Err(error)) = ui::dropped_file(ui).map(|path| ui::import_picture(&path, app)) {
            self.status = StatusLine::error(error);
        }
        let Draft { card, catalogue, .. } = &mut self.draft;
        let before = card.clone();
        if let Some(file) = app.imported_picture.take() {
            card["art"]["file"] = file.into();
        }
        let (locale, textures, errors) = (app.locale, &mut app.textures, self.errors.clone());
        let mut form =
            Form { locale, catalogue, textures, errors, chosen: None, wants_picture: false };
        ui::scroll_area(ui, |ui| form.show_card(ui, card));
        let wants_picture = form.wants_picture;
        if let Some(path) = form.chosen {
            app.audio.play(Sound::Click);
            defaults::fix_dependent_fields(card, &path, catalogue);
        }
        if *card != before {
            self.draft.record_change(before, &app.library);
            self.check(app);
        }
        wants_picture
    }

    /// The card's preview, and under it its rules text or its errors.
    fn show_preview(&mut self, ui: &mut Ui, app: &AppState) {
        let (origin, locale) = (stage(ui.max_rect()).min, app.locale);
        let card = Rect::from_center_size(origin + vec2(CARD_X, 245.0), ui::card_size(CARD_HEIGHT));
        self.preview.show(ui, card, !self.errors.is_empty());
        let mut errors: Vec<_> = self.errors.iter().map(|error| error.explain(locale)).collect();
        automation::expose("card", || self.draft.card.clone());
        automation::expose("text", || self.text.as_str());
        automation::expose("faults", || errors.clone());
        errors.extend(self.lacks_art.then(|| locale.text("editor-lacks-art")));
        errors
            .extend(app.library.skipped_files().iter().map(|error| explain_library(error, locale)));
        let below = Rect::from_min_max(
            card.left_bottom() + vec2(0.0, 14.0),
            origin + vec2(card.right() - origin.x, 704.0),
        );
        let mut ui = ui.new_child(UiBuilder::new().id_salt("result").max_rect(below));
        theme::panel().show(&mut ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for error in errors {
                    ui.label(RichText::new(error).font(theme::body(18.0)).color(theme::BAD));
                }
                match (self.errors.is_empty(), self.text.is_empty()) {
                    (false, _) => {}
                    (_, true) => drop(ui.weak(locale.text("editor-no-text"))),
                    (_, false) => drop(ui.add(ui::rich_text(&self.text, 19.0, theme::CREAM))),
                }
            });
        });
    }

    fn actions(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let locale = app.locale;
        let shortcut =
            |ui: &Ui, key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        let save = ui::small_button(ui, app, "editor-save", true).clicked() || shortcut(ui, Key::S);
        let try_it = ui::small_button(ui, app, "editor-try", false).clicked();
        let undo = ui.add_enabled_ui(!self.draft.history.is_empty(), |ui| {
            ui::small_button(ui, app, "editor-undo", false).clicked()
        });
        if undo.inner || (!ui.ctx().text_edit_focused() && shortcut(ui, Key::Z)) {
            self.draft.undo();
            self.check(app);
        }
        let more = ui::small_button(ui, app, "builder-more", false);
        let entries = ["builder-folder", "editor-delete"]
            .into_iter()
            .take(1 + usize::from(self.draft.is_saved));
        match ui::popup_menu(&more, locale, || entries.map(|id| (id, locale.text(id))).collect()) {
            Some("editor-delete") => {
                let deleted = self.draft.delete(&mut app.library);
                self.show_outcome(deleted.map(|()| locale.text("editor-deleted")), app);
            }
            Some(_) => {
                let shown = open_folder(app.library.card_folder());
                self.show_outcome(shown.map(|()| String::new()), app);
            }
            None => {}
        }
        let is_saved = (save || try_it) && self.save(app);
        if is_saved && try_it {
            return self.try_card(app);
        }
        self.status.show(
            ui,
            locale.text(if self.draft.is_changed() { "editor-unsaved" } else { "editor-hint" }),
        );
        Transition::Stay
    }

    /// Returns whether the card was saved.
    fn save(&mut self, app: &mut AppState) -> bool {
        app.egui.request_repaint();
        if !self.errors.is_empty() {
            app.audio.play(Sound::Refuse);
            self.status = StatusLine::error(app.locale.text("editor-fix-first"));
            return false;
        }
        let saved = self.draft.save(&mut app.library).map(|path| {
            let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            app.locale.format("editor-saved", &[("file", file.into())])
        });
        self.show_outcome(saved, app)
    }

    fn show_outcome(&mut self, outcome: Result<String, LibraryError>, app: &AppState) -> bool {
        let worked = outcome.is_ok();
        app.audio.play(if worked { Sound::SealPress } else { Sound::Refuse });
        self.status = match outcome {
            Ok(message) => StatusLine::success(message),
            Err(LibraryError::Cards(errors)) => {
                let file = errors.0.first().map(|problem| std::path::Path::new(&problem.file));
                let file =
                    file.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
                StatusLine::error(app.locale.format("editor-would-break", &[("file", file.into())]))
            }
            Err(error) => StatusLine::error(explain_library(&error, app.locale)),
        };
        worked
    }

    fn try_card(&mut self, app: &AppState) -> Transition {
        let cards = app.library.cards();
        match cards.find(self.draft.id()).map(|card| test_board::board(cards, &cards[card])) {
            Some(Ok(dealer)) => {
                let (dealer, seat, bot) = (Box::new(dealer), Seat::Host, BotKind::Greedy);
                return Transition::Push(Route::PracticeFrom { dealer, seat, bot });
            }
            Some(Err(error)) => self.status = StatusLine::error(error.message),
            None => {}
        }
        Transition::Stay
    }
}

impl Screen for CardEditor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let escaped = ui::escape_pressed(ui) && !self.was_typing;
        if app.reload_library()
            && self.draft.catalogue.cards.digest() != app.library.cards().digest()
        {
            let is_edited = self.draft.reload_from_file(&app.library);
            self.check(app);
            if is_edited {
                self.status = StatusLine::success(app.locale.text("editor-reloaded"));
            }
        }
        ui::paint_backdrop(ui, app);
        let [mut body, mut footer] = ui::column_page(ui, app, "form", 2.0..=934.0);
        let wants_picture = self.form(&mut body, app);
        let back = ui::small_button(&mut footer, app, "page-back", false).clicked() || escaped;
        let next = footer
            .with_layout(Layout::right_to_left(Align::Center), |ui| self.actions(ui, app))
            .inner;
        self.show_preview(ui, app);
        self.was_typing = ui.ctx().text_edit_focused();
        if wants_picture {
            Transition::Push(Route::ChoosePicture)
        } else if !back {
            next
        } else if self.draft.is_changed() && !self.has_warned {
            (self.status, self.has_warned) =
                (StatusLine::error(app.locale.text("editor-leaving")), true);
            ui.ctx().request_repaint();
            Transition::Stay
        } else {
            Transition::Pop
        }
    }
}
