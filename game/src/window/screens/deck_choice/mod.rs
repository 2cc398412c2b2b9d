//! The screen for choosing a deck and, for practice, the bot to play against.

mod bot_options;
mod deck_preview;
mod format_choice;

use egui::{Align, Key, Layout, Rect, Sense, Ui, UiBuilder, vec2};
use sealbound_rules::pools::DeckFormat;

use crate::library::SavedDeck;
use crate::solo::Level;
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::route::{PracticeOptions, Route};
use crate::window::screen::{Screen, Transition};
use crate::window::ui::accessibility::Choices;
use crate::window::ui::library_error_text::{deck_problems, explain_library};
use crate::window::ui::{self, Axis, Page};
use deck_preview::DeckPreview;

const LIST_WIDTH: f32 = 340.0;
const FORMAT_ROW: f32 = 42.0;

pub(crate) struct DeckChoice {
    /// Read again whenever another screen has been on top.
    decks: Option<Vec<SavedDeck>>,
    selected: String,
    /// Whether the list has yet to scroll to the selected deck.
    just_selected: bool,
    preview: DeckPreview,
    /// The bot's settings, if the deck is wanted for practice.
    practice: Option<PracticeOptions>,
    /// Whether the player has pressed Remove once.
    removing: bool,
    error: Option<String>,
}

impl DeckChoice {
    pub(crate) fn new(app: &AppState, practice: Option<PracticeOptions>) -> Self {
        let selected = app.current_deck().id;
        Self {
            decks: None,
            selected,
            just_selected: true,
            preview: DeckPreview::default(),
            practice: practice.map(|options| PracticeOptions { built: None, ..options }),
            removing: false,
            error: None,
        }
    }

    fn select(&mut self, id: &str) {
        id.clone_into(&mut self.selected);
        self.just_selected = true;
        (self.preview, self.removing, self.error) = (DeckPreview::default(), false, None);
    }

    /// Shows the list, and returns whether the player confirmed a deck in it.
    fn list(&mut self, ui: &mut Ui, app: &mut AppState, decks: &[SavedDeck]) -> bool {
        // The list is a single Tab stop, in which the arrow keys move the selection.
        let focus =
            ui.interact(ui.clip_rect(), ui.id().with("keys"), Sense::focusable_noninteractive());
        ui::focus_by_default(&focus);
        let focus = ui::register(focus, app, "decks-list");
        let step = ui::arrow_step(ui, &focus, Axis::Vertical);
        let index = decks.iter().position(|deck| deck.id == self.selected).unwrap_or(0);
        if let Some(deck) = decks.get(index.saturating_add_signed(step)).filter(|_| step != 0) {
            self.select(&deck.id);
            app.audio.play(Sound::Hover);
        }
        let mut confirmed = focus.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.spacing_mut().item_spacing.y = 5.0;
        let choices = Choices::list(&focus, decks.len());
        for (index, deck) in decks.iter().enumerate() {
            let selected = deck.id == self.selected;
            let response = ui::register(
                ui::deck_row(ui, app, deck, selected),
                app,
                &format!("decks-deck.{}", deck.id),
            );
            let item = choices.item(index, response.rect, selected);
            ui::say_deck(ui, app, item, deck);
            if selected && focus.has_focus() {
                ui::focus_ring(ui, response.rect);
            }
            if selected && std::mem::take(&mut self.just_selected) {
                response.scroll_to_me(None);
                ui.ctx().request_repaint();
            }
            confirmed |= selected && response.double_clicked();
            if response.clicked() || item.is_clicked || item.wants_focus {
                self.select(&deck.id);
                ui.ctx().request_repaint();
            }
        }
        confirmed
    }

    /// Shows the list and the selected `deck`. Returns whether that can be played, and whether the
    /// player confirmed it in the list.
    fn show_decks(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        [list, details]: [Rect; 2],
        decks: &[SavedDeck],
        deck: &SavedDeck,
    ) -> (bool, bool) {
        let mut list = ui.new_child(UiBuilder::new().id_salt("list").max_rect(list));
        let confirmed = ui::scroll_area(&mut list, |ui| self.list(ui, app, decks));
        let mut details = ui.new_child(UiBuilder::new().id_salt("details").max_rect(details));
        let mut problems = deck_problems(deck, app);
        let playable = problems.is_empty();
        problems.extend(self.error.clone());
        self.preview.show(&mut details, app, deck, &problems);
        (playable, confirmed)
    }

    fn remove(&mut self, ui: &mut Ui, app: &AppState, deck: &SavedDeck) {
        let button =
            ui::button(ui, app, if self.removing { "decks-really" } else { "decks-remove" });
        if ui::is_single_click(&button) {
            self.removing = !self.removing;
            if !self.removing {
                let error = app.library.delete_deck(deck).err();
                self.error = error.map(|error| explain_library(&error, app.locale));
                self.decks = None;
            }
        }
    }
}

impl Screen for DeckChoice {
    fn name(&self) -> &'static str {
        "decks"
    }

    fn ui(&mut self, ui: &mut Ui, app: &mut AppState) -> Transition {
        let title = if self.practice.is_some() { "menu-practice" } else { "decks-title" };
        let mut page = Page::open(ui, app, &app.locale.text(title), vec2(1250.0, 680.0));
        if let Some(added) = app.imported_deck.take() {
            self.select(&added);
        }
        let decks = self.decks.get_or_insert_with(|| ui::sorted_decks(app.library.decks())).clone();
        let deck = decks
            .iter()
            .find(|deck| deck.id == self.selected)
            .cloned()
            .unwrap_or_else(|| app.current_deck());
        self.selected.clone_from(&deck.id);
        automation::expose("deck", || deck.id.as_str());

        let body = page.body.max_rect();
        let (mut list, details) = body.split_left_right_at_x(body.left() + LIST_WIDTH);
        let details = details.with_min_x(details.left() + 12.0);
        if let Some(practice) = &mut self.practice {
            let row = &mut page.body.new_child(UiBuilder::new().id_salt("format").max_rect(list));
            format_choice::show(&mut practice.format, row, app);
            list.min.y += FORMAT_ROW;
        }
        let format = self.practice.as_ref().map(|practice| practice.format).unwrap_or_default();
        let brings_deck = format == DeckFormat::Constructed;
        let (playable, confirmed) = if brings_deck {
            self.show_decks(&mut page.body, app, [list, details], &decks, &deck)
        } else {
            page.body.add_space(FORMAT_ROW);
            (format_choice::explain(format, &mut page.body, app), false)
        };
        if let Some(practice) = &mut self.practice {
            let strip = details.with_min_y(body.bottom() - 40.0);
            bot_options::show(
                (practice, &decks),
                &mut ui::ink_area(ui, "bot", strip, Layout::left_to_right(Align::Center)),
                app,
            );
        }

        let label = if self.practice.is_some() { "decks-play" } else { "decks-use" };
        let go =
            page.footer.add_enabled_ui(playable, |ui| ui::primary_button(ui, app, label)).inner;
        let import = brings_deck && ui::button(&mut page.footer, app, "decks-add").clicked();
        if brings_deck && deck.file.is_some() {
            self.remove(&mut page.footer, app, &deck);
        }
        if page.back(app, "page-back") {
            Transition::Pop
        } else if import {
            Transition::Push(Route::DeckImport)
        } else if playable && (go.clicked() || confirmed) {
            app.settings.last_deck = Some(deck.id);
            if let Some(practice) = &self.practice {
                app.settings.bot_level = Level(practice.bot);
                app.settings.bot_deck.clone_from(&practice.bot_deck);
            }
            app.save_settings();
            self.practice
                .clone()
                .map_or(Transition::Pop, |practice| Transition::Replace(Route::Practice(practice)))
        } else {
            Transition::Stay
        }
    }

    fn covered(&mut self, _: &mut AppState) {
        self.decks = None;
    }
}
