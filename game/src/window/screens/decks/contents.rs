//! One deck in full: its plan, its cards, and one of them large.

use egui::{Align2, Rect, Sense, Ui, Vec2, vec2};
use sealbound_rules::{CardId, Rarity};

use super::super::{page, pictures};
use crate::art::Sprite;
use crate::library::SavedDeck;
use crate::window::{Shared, theme};

const LIST: Vec2 = vec2(510.0, 360.0);
const TALLEST_ROW: f32 = 36.0;
const CARD_HEIGHT: f32 = 380.0;

#[derive(Default)]
pub(super) struct Contents {
    /// The place in the list of the card that is shown large; the hero power until there is one.
    shown: Option<usize>,
}

impl Contents {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shared: &mut Shared,
        deck: &SavedDeck,
        problems: &[String],
    ) {
        let (language, area) = (shared.locale.language(), ui.max_rect());
        ui.spacing_mut().item_spacing.y = 2.0;
        page::one_line(ui, deck.name(language), 30.0);
        page::few_lines(ui, deck.plan(language).unwrap_or_default(), 2);
        let list = Rect::from_min_size(area.min + vec2(0.0, 92.0), LIST);
        if !problems.is_empty() {
            let mut ui = ui.new_child(
                egui::UiBuilder::new().id_salt("problems").max_rect(list.with_max_x(area.right())),
            );
            page::heading(&mut ui, shared.locale.text("decks-draft"));
            return page::scrolling(&mut ui, |ui| page::trouble(ui, &problems.join("\n")));
        }

        let cards = shared.library.cards().clone();
        let mut counts: Vec<_> = deck.deck().counts().collect();
        counts.sort_by_key(|(card, _)| (cards[*card].cost(), cards[*card].name(language)));
        let rows = counts.len().div_ceil(2).max(1);
        let size = vec2(LIST.x / 2.0, (LIST.y / rows as f32).min(TALLEST_ROW));
        let cell = |index: usize| {
            Rect::from_min_size(
                list.min + size * vec2((index / rows) as f32, (index % rows) as f32),
                size,
            )
        };
        let response = page::control(
            ui.interact(list, ui.id().with("cards"), Sense::focusable_noninteractive()),
            shared,
            "decks-cards",
        );

        if let Some(pointer) =
            response.hover_pos().filter(|_| ui.input(|input| input.pointer.is_moving()))
        {
            self.shown =
                (0..counts.len()).find(|index| cell(*index).contains(pointer)).or(self.shown);
        }
        if response.has_focus() {
            let step = theme::arrow_step(ui, &response, theme::Axis::Vertical);
            let shown = self
                .shown
                .unwrap_or(0)
                .saturating_add_signed(step)
                .min(counts.len().saturating_sub(1));
            theme::focus_ring(ui, cell(shown).shrink(2.0));
            self.shown = Some(shown);
        }
        for (index, (card, copies)) in counts.iter().enumerate() {
            line(ui, shared, cell(index), *card, *copies, self.shown == Some(index));
        }

        let power = cards.hero(deck.deck().class()).and_then(|hero| cards[hero].power());
        if let Some(card) =
            self.shown.and_then(|index| counts.get(index)).map(|(card, _)| *card).or(power)
        {
            let centre =
                egui::pos2((list.right() + area.right()) / 2.0 + 8.0, list.center().y - 4.0);
            pictures::card(ui, shared, card, centre, CARD_HEIGHT, 0.0);
        }
    }
}

pub(in crate::window) fn line(
    ui: &Ui,
    shared: &mut Shared,
    rect: Rect,
    card: CardId,
    copies: usize,
    shown: bool,
) {
    if shown {
        ui.painter().rect_filled(rect, 4, theme::BRASS.gamma_multiply(0.35));
    }
    let gem = Rect::from_center_size(
        rect.left_center() + vec2(17.0, 0.0),
        Vec2::splat(rect.height().clamp(25.0, 30.0)),
    );
    page::sprite(ui, shared, Sprite::ManaFull, gem);
    let card = &shared.library.cards()[card];
    for (drop, colour) in [(1.0, theme::INK), (0.0, egui::Color32::WHITE)] {
        ui.painter().text(
            gem.center() + vec2(0.0, drop),
            Align2::CENTER_CENTER,
            card.cost(),
            theme::bold(17.0),
            colour,
        );
    }
    let (font, colour) = match card.rarity() {
        Rarity::Legendary => (theme::bold(19.0), theme::WAX),
        _ => (theme::body(19.0), theme::INK),
    };
    page::line_at(
        ui,
        rect.left_center() + vec2(36.0, -11.0),
        rect.width() - if copies > 1 { 70.0 } else { 40.0 },
        card.name(shared.locale.language()),
        font,
        colour,
    );
    if copies > 1 {
        let place = rect.right_center() - vec2(12.0, 0.0);
        ui.painter().text(
            place,
            Align2::RIGHT_CENTER,
            format!("×{copies}"),
            theme::bold(17.0),
            theme::SEPIA,
        );
    }
}
