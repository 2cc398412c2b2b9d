//! The collection: every card on one sheet, and the decks or the open deck on another.

mod bench;
mod filter;
mod shelf;
mod work;

use std::cell::Cell;
use std::rc::Rc;

use egui::{Align, Align2, Color32, Id, LayerId, Layout, Order, Rect, Ui, pos2, vec2};
use sealbound_rules::{CardId, Class};

use super::editor::Editor;
use super::widgets::{self, Note, Press, Roster};
use crate::library::{DeletedDeck, LibraryError, SavedDeck};
use crate::locale::Locale;
use crate::sound::Sound;
use crate::window::screens::decks::problems::explain_library;
use crate::window::screens::page;
use crate::window::{Screen, Shared, Transition, probe, stage, theme};
use filter::{Catalogue, Filter};
use work::{NoRoom, Work};

const COLUMNS: usize = 5;
const ROW: f32 = 252.0;
const CARD_HEIGHT: f32 = 232.0;
const LARGE_HEIGHT: f32 = 400.0;
/// How long the mouse rests on a card before it is shown large.
const LINGER_SECONDS: f32 = 0.45;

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

    /// The filters and the cards. Gives the card that the player wants in the editor.
    fn cards(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<CardId> {
        let catalogue = self.catalogue.as_ref()?;
        let (class, before) =
            (self.work.as_ref().map(|work| work.deck().class()), self.filter.clone());
        self.filter.show(ui, shared, catalogue, class);
        if self.filter != before {
            self.shown = None;
            self.grid.go_to(0);
        }
        left_out(ui, shared);
        let shown =
            self.shown.get_or_insert_with(|| self.filter.apply(catalogue, &shared.library, class));
        probe::fact("shown", || shown.len());
        if shown.is_empty() {
            ui.add_space(180.0);
            ui.vertical_centered(|ui| page::aside(ui, shared.locale.text("collection-none")));
            return None;
        }
        let cards = &catalogue.cards;
        let (index, press) =
            self.grid.show(ui, "collection.cards", (shown.len(), COLUMNS, ROW), |ui, cell| {
                let card = shown[cell.index];
                let rect = Rect::from_center_size(
                    cell.rect.center() - vec2(0.0, 5.0),
                    widgets::card_size(CARD_HEIGHT),
                );
                probe::mark(format_args!("collection.card.{}", cards[card].id()), rect);
                if cell.is_pointed {
                    ui.painter().rect_filled(
                        cell.rect.shrink(1.0),
                        10,
                        theme::BRASS.gamma_multiply(0.45),
                    );
                    self.pointed = Some((card, cell.rect));
                }
                let blank = rect.shrink(14.0);
                ui.painter().rect_filled(blank, 8, theme::LEATHER);
                let name = cards[card].name(shared.locale.language());
                page::line_at(
                    ui,
                    blank.left_center() + vec2(6.0, -8.0),
                    blank.width() - 12.0,
                    name,
                    theme::bold(15.0),
                    theme::MUTED,
                );
                if !cell.is_passing {
                    widgets::card(ui.painter(), shared, cards, card, rect);
                }
                if let Some(work) = &self.work {
                    copies(
                        ui,
                        rect,
                        work.copies(card),
                        cards[card].copies_allowed(work.deck().class()),
                    );
                }
            })?;
        let card = shown[index];
        match (&self.work, press) {
            (None, _) => return Some(card),
            (_, Press::Main) => self.add(card, shared),
            (_, Press::Other) => self.remove(card, shared),
        }
        None
    }

    fn add(&mut self, card: CardId, shared: &Shared) {
        let Some(work) = &self.work else { return };
        let refusal = match work.with(card, &shared.library) {
            Ok(deck) => {
                shared.audio.play(Sound::Draw);
                self.just_added = Some(card);
                return self.store(&deck, shared);
            }
            Err(NoRoom::Full) => shared.locale.text("builder-full"),
            Err(NoRoom::Copies(count)) => {
                shared.locale.format("builder-copies", &[("count", count.into())])
            }
        };
        shared.audio.play(Sound::Refuse);
        self.note = Note::trouble(refusal);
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

    fn show_large(&mut self, ui: &Ui, shared: &mut Shared) {
        let Some((card, beside)) = self.pointed.take() else { return };
        let stage = stage(ui.max_rect());
        let is_in_deck = beside.height() < ROW / 2.0;
        let rested = ui.input(|input| input.pointer.time_since_last_movement());
        if rested < LINGER_SECONDS && !is_in_deck {
            return ui.ctx().request_repaint_after_secs(LINGER_SECONDS - rested);
        }
        let size = widgets::card_size(LARGE_HEIGHT);
        let side = if beside.center().x > stage.left() + 500.0 { -1.0 } else { 1.0 };
        let x = beside.center().x + side * (beside.width() + size.x + 12.0) / 2.0;
        let y = stage.y_range().shrink(size.y / 2.0 + 8.0).clamp(beside.center().y);
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::new("large card")));
        let cards = shared.library.cards().clone();
        widgets::card(&painter, shared, &cards, card, Rect::from_center_size(pos2(x, y), size));
    }
}

/// The mistakes that keep some of the player's card files out of the game.
fn left_out(ui: &mut Ui, shared: &Shared) {
    let errors = shared.library.left_out().iter();
    let errors: Vec<_> = errors.map(|error| explain_library(error, shared.locale)).collect();
    if !errors.is_empty() {
        let text = format!("{}\n{}", shared.locale.text("collection-left-out"), errors.join("\n"));
        egui::ScrollArea::vertical()
            .id_salt("left out")
            .max_height(110.0)
            .show(ui, |ui| page::trouble(ui, &text));
    }
}

/// Says under a card how many copies the deck holds, and greys it if that is all that it may.
fn copies(ui: &Ui, card: Rect, held: usize, allowed: usize) {
    if held == 0 {
        return;
    }
    if held >= allowed {
        ui.painter().rect_filled(card.shrink(5.0), 10, theme::PARCHMENT.gamma_multiply(0.45));
    }
    let plate = Rect::from_center_size(card.center_bottom() + vec2(0.0, 3.0), vec2(58.0, 22.0));
    ui.painter().rect_filled(plate, 11, if held >= allowed { theme::WAX } else { theme::MOSS });
    let text = format!("{held} / {allowed}");
    ui.painter().text(
        plate.center(),
        Align2::CENTER_CENTER,
        text,
        theme::bold(16.0),
        Color32::WHITE,
    );
}

fn class_options(locale: Locale) -> Vec<(Class, String)> {
    Class::PLAYABLE.map(|class| (class, class.name(locale.language()).to_owned())).into()
}
