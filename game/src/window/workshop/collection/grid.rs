//! The sheet of cards.

use egui::{Align2, Area, Color32, Id, LayerId, Order, Pos2, Rect, Ui, pos2, vec2};
use sealbound_rules::CardId;

use super::Collection;
use crate::window::roster::{Cell, Press};
use crate::window::screens::decks::problems::explain_library;
use crate::window::screens::page;
use crate::window::table::keywords_of;
use crate::window::workshop::widgets;
use crate::window::{Shared, probe, stage, theme};

const COLUMNS: usize = 5;
const ROW: f32 = 252.0;
const CARD_HEIGHT: f32 = 232.0;
const LARGE_HEIGHT: f32 = 400.0;
const KEYWORDS_WIDTH: f32 = 250.0;
/// The strip with the buttons and the hint, which a large card leaves free.
const FOOT: f32 = 66.0;
/// How long the mouse rests on a card before it is shown large.
const LINGER_SECONDS: f32 = 0.45;

impl Collection {
    /// The filters and the cards. Gives the card that the player wants in the editor.
    pub(super) fn cards(&mut self, ui: &mut Ui, shared: &mut Shared) -> Option<CardId> {
        let catalogue = self.catalogue.as_ref()?;
        let class = self.work.as_ref().map(|work| work.deck().class());
        let before = self.filter.clone();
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
        let draw = |ui: &mut Ui, cell: Cell| {
            let card = shown[cell.index];
            let rect = face(ui, shared, card, &cell);
            if cell.is_pointed {
                self.pointed = Some((card, cell.rect));
            }
            if let Some(work) = &self.work {
                let allowed = catalogue.cards[card].copies_allowed(work.deck().class());
                copies(ui, rect, work.copies(card), allowed);
            }
        };
        let (index, press) =
            self.grid.show(ui, "collection.cards", (shown.len(), COLUMNS, ROW), draw)?;
        let card = shown[index];
        match (&self.work, press) {
            (None, _) => return Some(card),
            (_, Press::Main) => self.add(card, shared),
            (_, Press::Other) => self.remove(card, shared),
        }
        None
    }

    pub(super) fn show_large(&mut self, ui: &Ui, shared: &mut Shared) {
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
        let room = stage.with_max_y(stage.bottom() - FOOT).y_range();
        let centre = pos2(x, room.shrink(size.y / 2.0 + 8.0).clamp(beside.center().y));
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::new("large card")));
        let (cards, rect) = (shared.library.cards().clone(), Rect::from_center_size(centre, size));
        widgets::card(&painter, shared, &cards, card, rect);
        let x = centre.x + side * (size.x + KEYWORDS_WIDTH) / 2.0;
        keywords(ui, shared, card, pos2(x, rect.top() + 16.0));
    }
}

/// Explains the keywords of `card` in a panel that hangs from `top`.
fn keywords(ui: &Ui, shared: &Shared, card: CardId, top: Pos2) {
    let (cards, locale) = (shared.library.cards(), shared.locale);
    let ids = Vec::from_iter(keywords_of(cards, card, cards[card].tags(), locale));
    if ids.is_empty() {
        return;
    }
    let contents = |ui: &mut Ui| {
        ui.set_width(KEYWORDS_WIDTH - 36.0);
        for id in ids {
            let (name, meaning) = (locale.text(&id), locale.text(&format!("{id}-text")));
            ui.add(theme::rich(&format!("**{name}**\n{meaning}"), 17.0, theme::CREAM));
        }
    };
    let area = Area::new(Id::new("keywords")).pivot(Align2::CENTER_TOP).fixed_pos(top);
    area.interactable(false).fade_in(false).show(ui.ctx(), |ui| theme::panel().show(ui, contents));
}

/// Shows `card` in its cell, and gives its place. Until it is painted, its name stands in.
fn face(ui: &Ui, shared: &mut Shared, card: CardId, cell: &Cell) -> Rect {
    let (cards, centre) = (shared.library.cards().clone(), cell.rect.center() - vec2(0.0, 5.0));
    let rect = Rect::from_center_size(centre, widgets::card_size(CARD_HEIGHT));
    probe::mark(format_args!("collection.card.{}", cards[card].id()), rect);
    if cell.is_pointed {
        ui.painter().rect_filled(cell.rect.shrink(1.0), 10, theme::BRASS.gamma_multiply(0.45));
    }
    let (blank, name) = (rect.shrink(14.0), cards[card].name(shared.locale.language()));
    ui.painter().rect_filled(blank, 8, theme::LEATHER);
    let corner = blank.left_center() + vec2(6.0, -8.0);
    page::line_at(ui, corner, blank.width() - 12.0, name, theme::bold(15.0), theme::MUTED);
    if !cell.is_passing {
        widgets::card(ui.painter(), shared, &cards, card, rect);
    }
    rect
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
    let (text, font) = (format!("{held} / {allowed}"), theme::bold(16.0));
    ui.painter().text(plate.center(), Align2::CENTER_CENTER, text, font, Color32::WHITE);
}
