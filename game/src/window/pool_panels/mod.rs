//! The draft and the pool builder, which practice and online matches both show.
//!
//! Each fills the window with two pages: cards on the left, and a list on the right. Its caller
//! adds buttons of its own at the start of the footer.

mod card_list;
mod countdown;
mod draft_header;
mod draft_panel;
mod picks_page;
mod pool_builder;
mod pool_deck;
mod repeat_guard;

use egui::Ui;
use sealbound_rules::Format;

use crate::window::app_state::AppState;
use crate::window::ui;
pub(crate) use countdown::{Countdown, is_nearly_due};
pub(crate) use draft_panel::{DraftPanel, DraftView};
pub(crate) use pool_builder::PoolBuilder;

const FOOTER_GAP: f32 = 8.0;

/// The body and the footer of the left page, and then those of the right one. Panels of another
/// `name` share no scroll position.
fn open_pages(ui: &mut Ui, app: &mut AppState, name: &str) -> [[Ui; 2]; 2] {
    ui::paint_backdrop(ui, app);
    [("cards", 2.0..=934.0), ("list", 930.0..=1278.0)].map(|(page, across)| {
        let [mut body, footer] = ui::column_page(ui, app, &format!("{name} {page}"), across);
        body.set_max_height(body.available_height() - FOOTER_GAP);
        [body, footer]
    })
}

/// Pools are dealt only for decks of the standard size.
fn deck_size() -> usize {
    Format::STANDARD.deck_size().into()
}
