//! The format of a practice game, and what stands in for the decks when the cards are dealt.

use egui::{Rect, RichText, Ui, pos2};
use sealbound_rules::Format;
use sealbound_rules::pools::DeckFormat;

use crate::art::Sprite;
use crate::window::app_state::AppState;
use crate::window::ui::{self, theme};

const CARD_HEIGHT: f32 = 230.0;
const CARD_PITCH: f32 = 110.0;

/// The row of formats, as wide as `ui`.
pub(super) fn show(format: &mut DeckFormat, ui: &mut Ui, app: &AppState) {
    let name = |format: &DeckFormat| app.locale.text(&format!("practice-format-{format}"));
    let formats = Vec::from_iter(DeckFormat::ALL.iter().map(|format| (*format, name(format))));
    let row = ui::segmented(ui, ui.available_width(), format, &formats);
    ui::register_options(row, app, "decks-format", formats.len());
}

/// Explains a format that deals the cards, and returns whether it can be played.
pub(super) fn explain(format: DeckFormat, ui: &mut Ui, app: &mut AppState) -> bool {
    let area = ui.available_rect_before_wrap();
    for place in -2..=2 {
        let centre = pos2(area.center().x + CARD_PITCH * place as f32, area.top() + 150.0);
        let back = Rect::from_center_size(centre, ui::card_size(CARD_HEIGHT));
        ui::paint_sprite(ui, app, Sprite::CardBack, back);
    }
    ui.add_space(300.0);
    let can_deal = format.check(app.library.cards(), Format::STANDARD).is_ok();
    ui.vertical_centered(|ui| {
        ui.set_max_width(720.0);
        let about = app.locale.text(&format!("practice-about-{format}"));
        ui.label(RichText::new(about).font(theme::body(24.0)));
        if !can_deal {
            ui::error_box(ui, &app.locale.text("practice-cannot-deal"));
        }
    });
    can_deal
}
