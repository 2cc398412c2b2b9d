//! The deck that the player will bring to a match, in one row.

use egui::{Align, Layout, Ui, UiBuilder, vec2};

use super::{Button, hint, paint_hero, register, theme, tinted_box, truncated_line};
use crate::library::SavedDeck;
use crate::window::app_state::AppState;
use crate::window::automation;

const HEIGHT: f32 = 62.0;

/// Shows the deck's hero and name over the message `note`, and returns whether the player asked to
/// change the deck.
pub(crate) fn deck_summary(ui: &mut Ui, app: &mut AppState, deck: &SavedDeck, note: &str) -> bool {
    automation::expose("deck", || deck.id.as_str());
    let (locale, class) = (app.locale, deck.deck().class());
    let mut is_clicked = false;
    tinted_box(ui, theme::SEPIA, |ui| {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        paint_hero(ui, app, class, row.left_center() + vec2(30.0, 0.0), HEIGHT + 10.0);
        let from_right = Layout::right_to_left(Align::Center);
        let button = (ui.new_child(UiBuilder::new().max_rect(row).layout(from_right)))
            .add(Button::new(locale.text("menu-deck")).size(vec2(150.0, 38.0)));
        let text = row.with_min_x(row.left() + 78.0).with_max_x(button.rect.left() - 10.0);
        is_clicked = register(button, app, "deck-change").clicked();

        let mut text = ui.new_child(UiBuilder::new().max_rect(text.shrink2(vec2(0.0, 4.0))));
        text.spacing_mut().item_spacing.y = 2.0;
        truncated_line(&mut text, deck.name(locale.language()), 24.0);
        hint(&mut text, locale.format(note, &[("class", class.name(locale.language()).into())]));
    });
    is_clicked
}
