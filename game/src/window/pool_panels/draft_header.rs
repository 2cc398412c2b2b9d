//! The top of the draft's left page: the pack's number, whose pick it is, and the order of picks.

use egui::{Align, Color32, Label, Layout, RichText, Sense, Stroke, Ui, vec2};
use sealbound_rules::Seat;
use sealbound_rules::pools::{Draft, DraftNeed};

use super::DraftView;
use super::countdown::Countdown;
use crate::window::app_state::AppState;
use crate::window::ui::{self, theme};

const DOT_PITCH: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, app: &AppState, view: DraftView<'_>, countdown: &mut Countdown) {
    let (locale, draft) = (app.locale, view.draft);
    let (status, colour) = match draft.need() {
        DraftNeed::Pick(seat) if seat == view.seat => (locale.text("draft-your-pick"), theme::MOSS),
        DraftNeed::Pick(_) => {
            (locale.format("draft-their-pick", &[("name", view.opponent.into())]), theme::SEPIA)
        }
        DraftNeed::Seed | DraftNeed::Over => (locale.text("draft-opening"), theme::SEPIA),
    };
    let size = vec2(ui.available_width(), 40.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 22.0;
        let numbers = [("pack", draft.pack_number().max(1).into()), ("packs", Draft::PACKS.into())];
        ui::heading(ui, locale.format("draft-pack", &numbers));
        show_order(ui, view);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            countdown.show(ui, app, view.deadline);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let status = RichText::new(status).font(theme::bold(30.0)).color(colour);
                ui.add(Label::new(status).truncate());
            });
        });
    });
}

/// The colour that stands for the picks of `seat`.
pub(super) fn colour_of(seat: Seat, view: DraftView<'_>) -> Color32 {
    if seat == view.seat { theme::MOSS } else { theme::WAX }
}

/// A dot for each pick that is left in this pack, in its seat's colour. The player's are filled.
fn show_order(ui: &mut Ui, view: DraftView<'_>) {
    let picks_in_pack = 2 * Draft::PICKS / Draft::PACKS;
    let size = vec2(DOT_PITCH * picks_in_pack as f32, DOT_PITCH);
    let (area, _) = ui.allocate_exact_size(size, Sense::hover());
    let coming = coming_picks(view.draft);
    let made = picks_in_pack - coming.len();
    for index in 0..picks_in_pack {
        let centre = area.left_center() + vec2(DOT_PITCH * (index as f32 + 0.5), 0.0);
        let Some(&seat) = index.checked_sub(made).and_then(|index| coming.get(index)) else {
            ui.painter().circle_filled(centre, 3.0, theme::BRASS);
            continue;
        };
        let colour = colour_of(seat, view);
        let fill = if seat == view.seat { colour } else { Color32::TRANSPARENT };
        ui.painter().circle(centre, 7.0, fill, Stroke::new(2.0, colour));
    }
}

/// The seats that have yet to pick from the open pack, in order.
fn coming_picks(draft: &Draft) -> Vec<Seat> {
    let mut draft = draft.clone();
    std::iter::from_fn(|| {
        let DraftNeed::Pick(seat) = draft.need() else { return None };
        draft.pick(*draft.cards_left().first()?).ok()?;
        Some(seat)
    })
    .collect()
}
