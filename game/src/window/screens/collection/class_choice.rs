//! The dialog in which a deck gets its class: each hero's portrait, style of play and power.

use egui::accesskit::Role;
use egui::{Align, Key, Layout, Modal, RichText, Sense, Ui, UiBuilder, Vec2, vec2};
use sealbound_rules::{Class, Deck};

use super::Collection;
use crate::window::app_state::AppState;
use crate::window::ui::{self, accessibility, theme};

const COLUMN: Vec2 = vec2(250.0, 520.0);
const PORTRAIT_HEIGHT: f32 = 140.0;
const POWER_HEIGHT: f32 = 240.0;

impl Collection {
    /// Shows the dialog. The class goes to the open deck, or else to a new one.
    pub(super) fn choose_class(&mut self, ui: &Ui, app: &mut AppState) {
        let frame = theme::parchment().inner_margin(20);
        let dialog = Modal::new("class choice".into()).frame(frame).show(ui.ctx(), |ui| {
            theme::use_ink(ui);
            let gaps = ui.spacing().item_spacing.x * (Class::PLAYABLE.len() - 1) as f32;
            ui.set_width(COLUMN.x * Class::PLAYABLE.len() as f32 + gaps);
            ui.vertical_centered(|ui| ui::heading(ui, app.locale.text("builder-class")));
            let columns = |ui: &mut Ui| Class::PLAYABLE.map(|it| column(ui, app, it).then_some(it));
            let chosen = ui.horizontal(columns).inner.into_iter().flatten().next();
            let cancel =
                ui.vertical_centered(|ui| ui::small_button(ui, app, "builder-cancel", false));
            (chosen, cancel.inner.clicked())
        });
        let (chosen, is_cancelled) = dialog.inner;
        let is_dismissed =
            dialog.backdrop_response.clicked() || ui.input(|it| it.key_pressed(Key::Escape));
        if chosen.is_some() || is_cancelled || is_dismissed {
            self.is_choosing_class = false;
            ui.ctx().request_repaint();
        }
        match (chosen, &self.open_deck) {
            (None, _) => {}
            (Some(class), None) => self.create(class, app),
            (Some(class), Some(open_deck)) => {
                let deck = Deck::new(class, open_deck.deck().cards().iter().copied());
                self.save_deck(&deck, app);
                self.shown = None;
            }
        }
    }
}

/// One class, as a large button. Returns whether it was pressed.
fn column(ui: &mut Ui, app: &mut AppState, class: Class) -> bool {
    let (rect, response) = ui.allocate_exact_size(COLUMN, Sense::click());
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand);
    accessibility::describe(&response, Role::Button, class.name(app.locale.language()));
    ui::focus_by_default(&response);
    let tint = if response.hovered() || response.has_focus() { 0.35 } else { 0.12 };
    ui.painter().rect_filled(rect, 8, theme::BRASS.gamma_multiply(tint));
    if response.has_focus() {
        ui::focus_ring(ui, rect.shrink(2.0));
    }
    let inner = rect.shrink(10.0);
    let portrait = inner.center_top() + vec2(0.0, PORTRAIT_HEIGHT / 2.0);
    ui::paint_hero(ui, app, class, portrait, PORTRAIT_HEIGHT);

    let key = class.name(sealbound_rules::Language::English).to_lowercase();
    let place = UiBuilder::new().max_rect(inner.with_min_y(inner.top() + PORTRAIT_HEIGHT));
    let mut text = ui.new_child(place.layout(Layout::top_down(Align::Center)));
    text.spacing_mut().item_spacing.y = 2.0;
    ui::heading(&mut text, class.name(app.locale.language()));
    text.label(RichText::new(app.locale.text(&format!("builder-style-{key}"))).size(17.0));

    let cards = app.library.cards().clone();
    if let Some(power) = cards.hero(class).and_then(|hero| cards[hero].power()) {
        let place =
            egui::Align2::CENTER_BOTTOM.align_size_within_rect(ui::card_size(POWER_HEIGHT), inner);
        ui::paint_card(ui.painter(), app, &cards, power, place, 0.0);
    }
    ui::is_clicked(ui, response, app, &format!("class-{key}"))
}
