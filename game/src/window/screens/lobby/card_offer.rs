//! Shows a guest how the host's cards differ from the standard ones, to accept or decline.

use std::sync::Arc;

use egui::{Align2, Rect, Ui, UiBuilder, vec2};
use sealbound_rules::CardSet;
use sealbound_rules::pools::DeckFormat;

use super::deck_options::DeckOptions;
use super::difference_details::{self, change_label, title};
use crate::card_differences::{self, Change, Difference};
use crate::session::{CardOffer, Request};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::{self, Page, VirtualList, theme};

const LIST_WIDTH: f32 = 310.0;
const FACE_WIDTH: f32 = 270.0;
const ROW: f32 = 32.0;
/// Indices into a pair of sets or of cards.
const OURS: usize = 0;
const THEIRS: usize = 1;

pub(super) struct CardOfferPrompt {
    /// The guest's standard cards, and the host's.
    sets: [Arc<CardSet>; 2],
    differences: Vec<Difference>,
    decks: DeckOptions,
    format: DeckFormat,
    /// Whether the deck that the guest came with is not legal with the host's cards.
    needs_other_deck: bool,
    list: VirtualList,
    /// Whose face is shown of a card that both sets have.
    face_side: usize,
}

impl CardOfferPrompt {
    pub(super) fn new(offer: CardOffer, format: DeckFormat, app: &AppState) -> Self {
        let standard = app.library.standard_cards();
        Self {
            differences: card_differences::compare(standard, &offer.cards, app.locale.language()),
            needs_other_deck: offer.deck.is_none(),
            decks: DeckOptions::new(app, &offer.cards, offer.deck),
            format,
            sets: [standard.clone(), offer.cards],
            list: VirtualList::focused_by_default(),
            face_side: THEIRS,
        }
    }

    /// Returns the player's answer once there is one: the request that accepts, or `None` to decline.
    pub(super) fn show(&mut self, ui: &mut Ui, app: &mut AppState) -> Option<Option<Request>> {
        let (locale, escaped) = (app.locale, ui::escape_pressed(ui));
        let mut page = Page::open(ui, app, &locale.text("offer-title"), vec2(1250.0, 680.0));
        self.show_summary(&mut page.body, app);
        // The list takes the focus, so that an Enter meant for the previous screen does not accept.
        self.compare(&mut page.body, app);

        let left = egui::Layout::left_to_right(egui::Align::Center);
        let mut corner = ui::ink_area(ui, "decline", page.footer.max_rect(), left);
        let decline = ui::button(&mut corner, app, "offer-decline");
        ui::focus_by_default(&decline);
        let has_deck = self.decks.chosen().is_some();
        let accept =
            page.footer.add_enabled_ui(has_deck, |ui| ui::primary_button(ui, app, "offer-accept"));
        if has_deck && self.format == DeckFormat::Constructed {
            self.decks.show(&mut page.footer, app, "offer.deck");
            page.footer.label(locale.text("offer-deck"));
        }
        if accept.inner.clicked() {
            Some(Some(Request::AcceptCards(self.decks.chosen().cloned())))
        } else {
            (decline.clicked() || escaped).then_some(None)
        }
    }

    fn show_summary(&self, ui: &mut Ui, app: &AppState) {
        let count = |changes: &[Change]| {
            self.differences.iter().filter(|it| changes.contains(&it.change)).count().into()
        };
        let counts = [
            ("changed", count(&[Change::Changed, Change::Affected])),
            ("added", count(&[Change::Added])),
            ("removed", count(&[Change::Removed])),
        ];
        let is_standard = self.sets[OURS].digest() == self.sets[THEIRS].digest();
        let id = if is_standard { "offer-standard" } else { "offer-note" };
        ui.label(app.locale.format(id, &counts));
        if self.needs_other_deck {
            let id = self.decks.chosen().map_or("offer-no-deck", |_| "offer-other-deck");
            ui::error_box(ui, &app.locale.text(id));
        }
    }

    fn compare(&mut self, ui: &mut Ui, app: &mut AppState) {
        automation::expose("differences", || {
            Vec::from_iter(self.differences.iter().map(|it| title(it, app.locale)))
        });
        if self.differences.is_empty() {
            return;
        }
        let area = ui.available_rect_before_wrap();
        let (list, rest) = area.split_left_right_at_x(area.left() + LIST_WIDTH);
        let (face, details) = rest.split_left_right_at_x(rest.left() + FACE_WIDTH);
        let mut column = |name, rect| ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        self.show_list(&mut column("differences", list), app);
        self.show_face(&mut column("face", face.shrink2(vec2(8.0, 0.0))), app);
        // Keyed by row, so that each starts at its top.
        column("details", details).push_id(self.list.cursor, |ui| {
            difference_details::show(ui, app.locale, &self.differences[self.list.cursor]);
        });
    }

    fn show_list(&mut self, ui: &mut Ui, app: &AppState) {
        let (selected, rows) = (self.list.cursor, (self.differences.len(), 1, ROW));
        self.list.show(ui, "offer.cards", rows, |ui, cell| {
            let difference = &self.differences[cell.index];
            automation::expose_rect(format_args!("offer.card.{}", cell.index), cell.rect);
            if cell.index == selected || cell.is_pointed {
                ui::highlight_row(ui, cell.rect);
            }
            let (label, colour) = change_label(difference.change, app.locale);
            let (end, font) = (cell.rect.right_center() - vec2(10.0, 0.0), theme::bold(16.0));
            let place = ui.painter().text(end, Align2::RIGHT_CENTER, &label, font, colour);
            let (corner, title) = (cell.rect.min + vec2(10.0, 4.0), title(difference, app.locale));
            cell.item.say(ui, format_args!("{title}, {label}"));
            let width = place.left() - corner.x - 6.0;
            ui::paint_line(ui, corner, width, &title, theme::bold(19.0), theme::INK);
        });
        if self.list.cursor != selected {
            self.face_side = THEIRS;
            ui.ctx().request_repaint();
        }
    }

    fn show_face(&mut self, ui: &mut Ui, app: &mut AppState) {
        let cards = self.differences[self.list.cursor].cards;
        let side = [self.face_side, THEIRS, OURS].into_iter().find(|side| cards[*side].is_some());
        let Some((side, card)) = side.and_then(|side| Some((side, cards[side]?))) else { return };
        let size = ui::card_size((ui.available_height() - 44.0).min(360.0));
        let (_, space) = ui.allocate_space(vec2(ui.available_width(), size.y));
        let rect = Rect::from_center_size(space.center(), size);
        ui::paint_card(ui.painter(), app, &self.sets[side], card, rect, 0.0);
        if cards.iter().all(Option::is_some) {
            let sides = [(OURS, "offer-yours"), (THEIRS, "offer-theirs")];
            let sides = sides.map(|(side, id)| (side, app.locale.text(id)));
            let choice = ui::segmented(ui, space.width(), &mut self.face_side, &sides);
            if ui::register(choice, app, "offer-side").changed() {
                ui.ctx().request_repaint();
            }
        }
    }
}
