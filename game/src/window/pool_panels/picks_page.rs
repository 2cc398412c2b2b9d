//! The draft's right page: either player's picks, and how near they are to a deck.

use egui::{Align2, Sense, Ui, vec2};
use sealbound_rules::{CardId, Class, Deck};

use super::card_list::CardList;
use super::{DraftView, deck_size};
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::{self, EnlargedCard, theme};

/// The keywords cover the curve, so they wait for longer than usual, in seconds.
const KEYWORDS_DELAY: f32 = 1.5;

#[derive(Default)]
pub(super) struct PicksPage {
    shows_opponent: bool,
    pub(super) list: CardList,
}

impl PicksPage {
    /// An `enlarged` card takes the place of the list, so that it hides none of the pack.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        view: DraftView<'_>,
        enlarged: Option<CardId>,
    ) {
        let (locale, cards) = (app.locale, view.cards);
        let tabs = [(false, locale.text("draft-yours")), (true, locale.text("draft-theirs"))];
        let tabs = ui::segmented(ui, ui.available_width(), &mut self.shows_opponent, &tabs);
        ui::register_options(tabs, app, "draft-whose", 2);
        let seat = if self.shows_opponent { view.seat.other() } else { view.seat };
        let picks = Deck::new(Class::Neutral, view.draft.picks(seat).iter().copied());
        automation::expose("listed", || picks.cards().len());
        for &class in view.draft.classes() {
            let usable =
                picks.cards().iter().filter(|&&card| cards[card].copies_allowed(class) > 0);
            show_progress(ui, app, class, usable.count());
        }
        ui::mana_curve::show(ui, app, &picks, cards);
        ui.separator();
        if let Some(card) = enlarged {
            let enlarged = EnlargedCard { cards, card };
            let rect = enlarged.show_at(ui, app, ui.available_rect_before_wrap().center());
            if ui::has_mouse_rested(ui, KEYWORDS_DELAY) {
                enlarged.show_keywords(ui, app, Align2::CENTER_BOTTOM, rect.center_top());
            }
            return;
        }
        if picks.cards().is_empty() {
            return ui::hint(ui, locale.text("draft-rules"));
        }
        self.list.show(ui, app, cards, &ui::sorted_cards(&picks, cards, locale.language()));
        if let Some((card, row)) = self.list.pointed {
            EnlargedCard { cards, card }.show_beside(ui, app, row);
        }
    }
}

/// How many of the picks a deck of `class` could hold.
fn show_progress(ui: &mut Ui, app: &mut AppState, class: Class, usable: usize) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    ui::paint_hero(ui, app, class, row.left_center() + vec2(17.0, 0.0), 34.0);
    let class = class.name(app.locale.language());
    let name = app.locale.format("draft-for-class", &[("class", class.into())]);
    let (painter, start) = (ui.painter(), row.left_center() + vec2(40.0, 0.0));
    painter.text(start, Align2::LEFT_CENTER, name, theme::body(18.0), theme::INK);
    let colour = if usable >= deck_size() { theme::MOSS } else { theme::SEPIA };
    let count = format!("{usable} / {}", deck_size());
    painter.text(row.right_center(), Align2::RIGHT_CENTER, count, theme::bold(19.0), colour);
}
