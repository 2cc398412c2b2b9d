//! The list of cards on the right page.

use egui::{Rect, Ui, vec2};
use sealbound_rules::{CardId, CardSet};

use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::{self, VirtualList};

const ROW: f32 = 25.0;

#[derive(Default)]
pub(super) struct CardList {
    list: VirtualList,
    /// The card under the mouse or the keyboard in the last frame, and its row.
    pub(super) pointed: Option<(CardId, Rect)>,
    /// The card to scroll to in the next frame.
    pub(super) just_added: Option<CardId>,
}

impl CardList {
    /// Shows each card with its copies, and returns the one that was pressed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        cards: &CardSet,
        counts: &[(CardId, usize)],
    ) -> Option<CardId> {
        let added = self.just_added.take();
        if let Some(index) = counts.iter().position(|&(card, _)| Some(card) == added) {
            self.list.set_cursor(index);
        }
        self.pointed = None;
        let pressed = self.list.show(ui, "pool.list", (counts.len(), 1, ROW), |ui, cell| {
            let (card, copies) = counts[cell.index];
            cell.item.say_copies(ui, app.locale, cards, (card, copies));
            automation::expose_rect(format_args!("pool.row.{}", cards[card].id()), cell.rect);
            let row = cell.rect.with_max_x(cell.rect.right() - ROW);
            ui::card_row(ui, app, row, &cards[card], copies, cell.is_pointed);
            // A neutral card has no hero, and so no portrait.
            let portrait = row.right_center() + vec2(ROW / 2.0 - 2.0, 0.0);
            ui::paint_hero(ui, app, cards[card].class(), portrait, ROW);
            if cell.is_pointed {
                self.pointed = Some((card, cell.rect));
            }
        });
        pressed.map(|(index, _)| counts[index].0)
    }
}
