//! Choosing a deck, and for practice a bot to play it against.

pub(in crate::window) mod contents;
pub(in crate::window) mod import;
pub(in crate::window) mod problems;

use std::cell::Cell;
use std::rc::Rc;

use egui::{Align, Key, Layout, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::page::{self, Page};
use super::pictures;
use super::practice::Practice;
use crate::library::SavedDeck;
use crate::sound::Sound;
use crate::window::theme::{self, Axis};
use crate::window::{Screen, Shared, Transition, probe};
use contents::Contents;
use import::Import;

const LIST_WIDTH: f32 = 320.0;
const ROW_HEIGHT: f32 = 50.0;

pub(super) struct Decks {
    /// Read again whenever another screen has been on top.
    decks: Option<Vec<SavedDeck>>,
    selected: String,
    /// Whether the list has yet to scroll to the selected deck.
    just_selected: bool,
    contents: Contents,
    /// The bot's settings, if the deck is wanted for practice.
    practice: Option<Practice>,
    /// Whether the player has pressed Remove once.
    removing: bool,
    error: Option<String>,
    /// Where the import screen leaves the id of the deck that it saved.
    added: Rc<Cell<Option<String>>>,
}

impl Decks {
    pub(super) fn choose(shared: &Shared) -> Self {
        let selected = shared.current_deck().id;
        Self {
            decks: None,
            selected,
            just_selected: true,
            contents: Contents::default(),
            practice: None,
            removing: false,
            error: None,
            added: Rc::default(),
        }
    }

    pub(super) fn practice(shared: &Shared, bot: Practice) -> Self {
        Self { practice: Some(bot), ..Self::choose(shared) }
    }

    fn select(&mut self, id: &str) {
        id.clone_into(&mut self.selected);
        self.just_selected = true;
        (self.contents, self.removing, self.error) = (Contents::default(), false, None);
    }

    /// Shows the list, and says whether the player confirmed a deck in it.
    fn list(&mut self, ui: &mut Ui, shared: &mut Shared, decks: &[SavedDeck]) -> bool {
        // The list is one stop for the keyboard, in which the arrows move the selection.
        let keys =
            ui.interact(ui.clip_rect(), ui.id().with("keys"), Sense::focusable_noninteractive());
        page::keep_focus(&keys);
        let keys = page::control(keys, shared, "decks-list");
        let step = theme::arrow_step(ui, &keys, Axis::Vertical);
        let index = decks.iter().position(|deck| deck.id == self.selected).unwrap_or(0);
        if let Some(deck) = decks.get(index.saturating_add_signed(step)).filter(|_| step != 0) {
            self.select(&deck.id);
            shared.audio.play(Sound::Hover);
        }
        let mut confirmed = keys.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.spacing_mut().item_spacing.y = 5.0;
        for deck in decks {
            let selected = deck.id == self.selected;
            let response = page::control(
                row(ui, shared, deck, selected),
                shared,
                &format!("decks-deck.{}", deck.id),
            );
            if selected && keys.has_focus() {
                theme::focus_ring(ui, response.rect);
            }
            if selected && std::mem::take(&mut self.just_selected) {
                response.scroll_to_me(None);
                ui.ctx().request_repaint();
            }
            confirmed |= selected && response.double_clicked();
            if response.clicked() {
                self.select(&deck.id);
                ui.ctx().request_repaint();
            }
        }
        confirmed
    }

    fn remove(&mut self, ui: &mut Ui, shared: &Shared, deck: &SavedDeck) {
        if page::action(ui, shared, if self.removing { "decks-really" } else { "decks-remove" })
            .clicked()
        {
            self.removing = !self.removing;
            if !self.removing {
                let error = shared.library.delete_deck(deck).err();
                self.error = error.map(|error| problems::explain_library(&error, shared.locale));
                self.decks = None;
            }
        }
    }
}

impl Screen for Decks {
    fn name(&self) -> &'static str {
        "decks"
    }

    fn ui(&mut self, ui: &mut Ui, shared: &mut Shared) -> Transition {
        let title = if self.practice.is_some() { "menu-practice" } else { "decks-title" };
        let mut page = Page::open(ui, shared, &shared.locale.text(title), vec2(1250.0, 680.0));
        if let Some(added) = self.added.take() {
            self.select(&added);
        }
        let decks = self.decks.get_or_insert_with(|| by_class(shared.library.decks())).clone();
        let deck = decks
            .iter()
            .find(|deck| deck.id == self.selected)
            .cloned()
            .unwrap_or_else(|| shared.current_deck());
        self.selected.clone_from(&deck.id);
        probe::fact("deck", || deck.id.as_str());

        let body = page.body.max_rect();
        let (list, details) = body.split_left_right_at_x(body.left() + LIST_WIDTH);
        let mut list = page.body.new_child(UiBuilder::new().id_salt("list").max_rect(list));
        let confirmed = page::scrolling(&mut list, |ui| self.list(ui, shared, &decks));
        let mut details = page.body.new_child(
            UiBuilder::new().id_salt("details").max_rect(details.with_min_x(details.left() + 22.0)),
        );
        let mut problems = problems::of(&deck, shared);
        let playable = problems.is_empty();
        problems.extend(self.error.clone());
        self.contents.show(&mut details, shared, &deck, &problems);
        if let Some(practice) = &mut self.practice {
            let strip = details.max_rect().with_min_y(body.bottom() - 40.0);
            practice.controls(
                &mut page::inked(ui, "bot", strip, Layout::left_to_right(Align::Center)),
                shared,
            );
        }

        let label = if self.practice.is_some() { "decks-play" } else { "decks-use" };
        let go =
            page.footer.add_enabled_ui(playable, |ui| page::main_action(ui, shared, label)).inner;
        let import = page::action(&mut page.footer, shared, "decks-add").clicked();
        if deck.file.is_some() {
            self.remove(&mut page.footer, shared, &deck);
        }
        if page.back(shared, "page-back") {
            Transition::Pop
        } else if import {
            Transition::Push(Box::new(Import::new(self.added.clone())))
        } else if playable && (go.clicked() || confirmed) {
            shared.settings.last_deck = Some(deck.id);
            shared.save_settings();
            self.practice
                .map_or(Transition::Pop, |practice| Transition::Replace(practice.table(shared)))
        } else {
            Transition::Stay
        }
    }

    fn covered(&mut self, _: &mut Shared) {
        self.decks = None;
    }
}

/// The player's own decks first, and those of a class together.
pub(in crate::window) fn by_class(mut decks: Vec<SavedDeck>) -> Vec<SavedDeck> {
    decks.sort_by_key(|deck| (deck.file.is_none(), deck.deck().class()));
    decks
}

pub(in crate::window) fn row(
    ui: &mut Ui,
    shared: &mut Shared,
    deck: &SavedDeck,
    selected: bool,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::CLICK);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (fill, ink, pale) = match (selected, response.hovered()) {
        (true, _) => (theme::LEATHER, theme::CREAM, theme::GOLD),
        (false, hovered) => (
            theme::BRASS.gamma_multiply(if hovered { 0.4 } else { 0.16 }),
            theme::INK,
            theme::SEPIA,
        ),
    };
    ui.painter().rect(rect, 6, fill, Stroke::new(1.2, theme::BRASS), StrokeKind::Inside);

    let (class, language) = (deck.deck().class(), shared.locale.language());
    pictures::hero(ui, shared, class, rect.left_center() + vec2(29.0, 0.0), ROW_HEIGHT - 4.0);
    let words = Rect::from_min_max(rect.min + vec2(60.0, 3.0), rect.max - vec2(8.0, 0.0));
    page::line_at(ui, words.min, words.width(), deck.name(language), theme::bold(21.0), ink);
    let class = class.name(language);
    let kind = deck.file.as_ref().map_or_else(
        || class.to_owned(),
        |_| shared.locale.format("decks-own", &[("class", class.into())]),
    );
    page::line_at(ui, words.min + vec2(0.0, 24.0), words.width(), &kind, theme::body(16.0), pale);
    response
}
