//! The selected deck: its plan, its cards, and one of them enlarged.

use egui::{Rect, Sense, Ui, Vec2, vec2};

use crate::library::SavedDeck;
use crate::window::app_state::AppState;
use crate::window::ui::accessibility::Choices;
use crate::window::ui::{self, Axis};

const LIST: Vec2 = vec2(510.0, 360.0);
const TALLEST_ROW: f32 = 36.0;
const CARD_HEIGHT: f32 = 380.0;

#[derive(Default)]
pub(super) struct DeckPreview {
    /// The index of the enlarged card. The hero power is shown until one is chosen.
    shown: Option<usize>,
}

impl DeckPreview {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        deck: &SavedDeck,
        problems: &[String],
    ) {
        let (language, area) = (app.locale.language(), ui.max_rect());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui::truncated_line(ui, deck.name(language), 30.0);
        ui::truncated_paragraph(ui, deck.plan(language).unwrap_or_default(), 2);
        let list = Rect::from_min_size(area.min + vec2(0.0, 92.0), LIST);
        if !problems.is_empty() {
            let mut ui = ui.new_child(
                egui::UiBuilder::new().id_salt("problems").max_rect(list.with_max_x(area.right())),
            );
            ui::heading(&mut ui, app.locale.text("decks-draft"));
            return ui::scroll_area(&mut ui, |ui| ui::error_box(ui, &problems.join("\n")));
        }

        let cards = app.library.cards().clone();
        let counts = ui::sorted_cards(deck.deck(), &cards, language);
        let rows = counts.len().div_ceil(2).max(1);
        let size = vec2(LIST.x / 2.0, (LIST.y / rows as f32).min(TALLEST_ROW));
        let cell = |index: usize| {
            Rect::from_min_size(
                list.min + size * vec2((index / rows) as f32, (index % rows) as f32),
                size,
            )
        };
        let response = ui::register(
            ui.interact(list, ui.id().with("cards"), Sense::focusable_noninteractive()),
            app,
            "decks-cards",
        );

        if let Some(pointer) =
            response.hover_pos().filter(|_| ui.input(|input| input.pointer.is_moving()))
        {
            self.shown =
                (0..counts.len()).find(|index| cell(*index).contains(pointer)).or(self.shown);
        }
        if response.has_focus() {
            let step = ui::arrow_step(ui, &response, Axis::Vertical);
            let shown = self
                .shown
                .unwrap_or(0)
                .saturating_add_signed(step)
                .min(counts.len().saturating_sub(1));
            ui::focus_ring(ui, cell(shown).shrink(2.0));
            self.shown = Some(shown);
        }
        let choices = Choices::list(&response, counts.len());
        for (index, (card, copies)) in counts.iter().enumerate() {
            let item = choices.item(index, cell(index), self.shown == Some(index));
            item.say_copies(ui, app.locale, &cards, (*card, *copies));
            if item.is_clicked || item.wants_focus {
                self.shown = Some(index);
            }
            ui::card_row(ui, app, cell(index), &cards[*card], *copies, self.shown == Some(index));
        }

        let power = cards.hero(deck.deck().class()).and_then(|hero| cards[hero].power());
        if let Some(card) =
            self.shown.and_then(|index| counts.get(index)).map(|(card, _)| *card).or(power)
        {
            let centre =
                egui::pos2((list.right() + area.right()) / 2.0 + 8.0, list.center().y - 4.0);
            let rect = Rect::from_center_size(centre, ui::card_size(CARD_HEIGHT));
            ui::paint_card(ui.painter(), app, &cards, card, rect, 0.0);
        }
    }
}
