//! The pool builder: the pool's cards on the left, and the deck on the right.

use std::sync::Arc;
use std::time::Instant;

use egui::{Align, Layout, Rect, RichText, Sense, Ui, vec2};
use sealbound_rules::pools::Pool;
use sealbound_rules::{CardId, CardSet, Deck};

use super::card_list::CardList;
use super::countdown::Countdown;
use super::pool_deck::{AddError, PoolDeck};
use super::{deck_size, open_pages};
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::ui::{self, EnlargedCard, ListCell, Press, StatusLine, VirtualList, theme};

const COLUMNS: usize = 6;
const ROW: f32 = 208.0;

pub(crate) struct PoolBuilder {
    built: PoolDeck,
    grid: VirtualList,
    list: CardList,
    countdown: Countdown,
    status: StatusLine,
}

impl PoolBuilder {
    /// Starts from `deck`, or else from the suggested build.
    pub(crate) fn new(cards: Arc<CardSet>, pool: Pool, deck: Option<Deck>) -> Self {
        Self {
            built: PoolDeck::new(cards, pool, deck),
            grid: VirtualList::default(),
            list: CardList::default(),
            countdown: Countdown::default(),
            status: StatusLine::default(),
        }
    }

    /// The deck as it stands, if it is complete.
    pub(crate) fn deck(&self) -> Option<&Deck> {
        self.built.is_complete().then(|| self.built.deck())
    }

    /// Returns the deck once the player is done with it.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppState,
        deadline: Option<Instant>,
        own_buttons: impl FnOnce(&mut Ui, &AppState),
    ) -> Option<Deck> {
        let before = self.built.deck().clone();
        let [[mut body, mut footer], [mut side, mut side_footer]] = open_pages(ui, app, "builder");
        self.show_header(&mut body, app, deadline);
        let in_grid = self.show_grid(&mut body, app).filter(|_| ui::is_mouse_resting(ui));
        own_buttons(&mut footer, app);
        self.show_tools(&mut footer, app);
        let power = self.show_summary(&mut side, app);
        let cards = &self.built.cards().clone();
        let counts = ui::sorted_cards(self.built.deck(), cards, app.locale.language());
        if let Some(card) = self.list.show(&mut side, app, cards, &counts) {
            self.remove(card, app);
        }
        if let Some((card, beside)) = self.list.pointed.or(power).or(in_grid) {
            EnlargedCard { cards, card }.show_beside(ui, app, beside);
        }
        let is_done = side_footer.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = |ui: &mut Ui| ui::primary_button(ui, app, "pool-done");
            ui.add_enabled_ui(self.built.is_complete(), button).inner.clicked()
        });

        let deck = self.built.deck();
        automation::expose("class", || deck.class().to_string());
        automation::expose("built", || {
            Vec::from_iter(deck.cards().iter().map(|&it| cards[it].id()))
        });
        if *deck != before {
            self.status = StatusLine::default();
            ui.ctx().request_repaint();
        }
        self.deck().filter(|_| is_done.inner).cloned()
    }

    fn show_header(&mut self, ui: &mut Ui, app: &AppState, deadline: Option<Instant>) {
        let (language, mut class) = (app.locale.language(), self.built.deck().class());
        let classes = self.built.pool().buildable_classes(self.built.cards());
        let classes = Vec::from_iter(classes.into_iter().map(|it| (it, it.name(language).into())));
        let size = vec2(ui.available_width(), 40.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 22.0;
            ui::heading(ui, app.locale.text("pool-title"));
            if classes.len() > 1 {
                let row = ui::segmented(ui, 300.0, &mut class, &classes);
                ui::register_options(row, app, "pool-class", classes.len());
            } else {
                let class = class.name(language).into();
                ui::hint(ui, app.locale.format("pool-one-class", &[("class", class)]));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.countdown.show(ui, app, deadline);
            });
        });
        if class != self.built.deck().class() {
            self.built.change_class(class);
            self.grid.set_cursor(0);
        }
    }

    /// Returns the card that is pointed at, with its cell.
    fn show_grid(&mut self, ui: &mut Ui, app: &mut AppState) -> Option<(CardId, Rect)> {
        let (built, cards, mut pointed) = (&self.built, self.built.cards(), None);
        let usable = ui::sorted_cards(&built.usable(), cards, app.locale.language());
        let draw = |ui: &mut Ui, cell: ListCell| {
            let (card, copies) = usable[cell.index];
            let rect = ui::card_cell(ui, app, cards, card, &cell);
            automation::expose_rect(format_args!("pool.card.{}", cards[card].id()), rect);
            let held = built.copies(card);
            if held == 0 {
                ui::fade_card(ui, rect, 0.45);
            }
            let colour = if held == 0 { theme::SEPIA } else { theme::MOSS };
            let badge = format!("{held} / {copies}");
            cell.item.say(ui, &badge);
            ui::card_badge(ui, rect, &badge, colour);
            if cell.is_pointed {
                pointed = Some((card, cell.rect));
            }
        };
        match self.grid.show(ui, "pool.cards", (usable.len(), COLUMNS, ROW), draw) {
            Some((index, Press::Primary)) => self.add(usable[index].0, app),
            Some((index, Press::Secondary)) => self.remove(usable[index].0, app),
            None => {}
        }
        pointed
    }

    fn show_tools(&mut self, ui: &mut Ui, app: &AppState) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui::small_button(ui, app, "pool-suggest", false).clicked() {
                self.built.use_suggestion();
            }
            if ui::small_button(ui, app, "pool-clear", false).clicked() {
                self.built.clear();
            }
            self.status.show(ui, app.locale.text("pool-hint"));
        });
    }

    /// The hero, the count and the curve. Returns the hero's power while the mouse is on the hero.
    fn show_summary(&self, ui: &mut Ui, app: &mut AppState) -> Option<(CardId, Rect)> {
        let (deck, cards) = (self.built.deck(), self.built.cards());
        let hero = ui.horizontal(|ui| {
            let (place, hero) = ui.allocate_exact_size(vec2(38.0, 42.0), Sense::hover());
            ui::paint_hero(ui, app, deck.class(), place.center(), 46.0);
            ui::truncated_line(ui, deck.class().name(app.locale.language()), 22.0);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let count = RichText::new(format!("{} / {}", deck.cards().len(), deck_size()));
                let colour = if self.built.is_complete() { theme::MOSS } else { theme::WAX };
                ui.label(count.font(theme::bold(22.0)).color(colour));
            });
            hero
        });
        ui::mana_curve::show(ui, app, deck, cards);
        ui.separator();
        let power = cards[cards.hero(deck.class())?].power()?;
        hero.inner.hovered().then_some((power, hero.inner.rect))
    }

    fn add(&mut self, card: CardId, app: &AppState) {
        let refusal = match self.built.add(card) {
            Ok(()) => {
                self.list.just_added = Some(card);
                return app.audio.play(Sound::Draw);
            }
            Err(AddError::DeckIsFull) => app.locale.text("builder-full"),
            Err(AddError::NoCopyLeft) => app.locale.text("pool-no-copy"),
        };
        app.audio.play(Sound::Refuse);
        self.status = StatusLine::error(refusal);
    }

    fn remove(&mut self, card: CardId, app: &AppState) {
        if self.built.remove(card) {
            app.audio.play(Sound::Click);
        }
    }
}
