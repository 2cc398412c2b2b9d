//! The page that is shown while there is nothing to decide and no game to look back on.

use egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, Vec2, pos2, vec2};
use sealbound_net::Stage;
use sealbound_rules::pools::DeckFormat;

use super::MatchSession;
use crate::art::Sprite;
use crate::window::app_state::AppState;
use crate::window::display::stage;
use crate::window::ui::{self, theme};

/// Where the draft and the builder have their own buttons too.
const FOOTER: Rect = Rect::from_min_max(pos2(32.0, 646.0), pos2(640.0, 692.0));

/// Returns the footer.
pub(super) fn show(ui: &mut Ui, app: &mut AppState, online: &MatchSession) -> Ui {
    ui::paint_backdrop(ui, app);
    let is_built = matches!(online.start.terms.format(), DeckFormat::Draft | DeckFormat::Sealed);
    let text = if !is_built || online.stage != Stage::Waiting {
        app.locale.text("table-dealing")
    } else if online.has_pool {
        app.locale
            .format("series-building", &[("name", online.start.opponent.name.as_str().into())])
    } else {
        app.locale.text("series-dealing")
    };
    let seal = Rect::from_center_size(ui.max_rect().center() - vec2(0.0, 30.0), Vec2::splat(140.0));
    ui::paint_sprite(ui, app, Sprite::WaxSeal, seal);
    let font = theme::bold(28.0);
    ui.painter().text(seal.center_bottom(), Align2::CENTER_TOP, text, font, theme::CREAM);

    let footer = FOOTER.translate(stage(ui.max_rect()).min.to_vec2());
    let row = Layout::left_to_right(Align::Center);
    ui.new_child(UiBuilder::new().id_salt("waiting").max_rect(footer).layout(row))
}
