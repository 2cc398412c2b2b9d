//! The side panel while a deck is open: its name, its legality and its cards.

use egui::{Align, Layout, RichText, Ui, vec2};
use sealbound_rules::{CardId, Class, Deck, Format};

use super::Collection;
use super::open_deck::AddError;
use crate::sound::Sound;
use crate::window::app_state::AppState;
use crate::window::automation;
use crate::window::screen::Transition;
use crate::window::ui::library_error_text::deck_problems;
use crate::window::ui::{self, ChipIcon, StatusLine, theme};

const ROW: f32 = 25.0;

impl Collection {
    pub(super) fn deck_panel(
        &mut self,
        [body, footer]: &mut [Ui; 2],
        app: &mut AppState,
    ) -> Transition {
        let Some(open_deck) = &self.open_deck else { return Transition::Stay };
        let problems = deck_problems(&open_deck.saved, app);
        automation::expose("deck", || open_deck.saved.id.as_str());
        automation::expose("deck_size", || open_deck.deck().cards().len());
        automation::expose("problems", || problems.clone());
        self.title(body, app);
        self.legality(body, app, &problems);
        self.contents(body, app);
        self.actions(footer, app, problems.is_empty())
    }

    fn title(&mut self, ui: &mut Ui, app: &mut AppState) {
        let Some(open_deck) = &mut self.open_deck else { return };
        let (deck, locale) = (open_deck.deck().clone(), app.locale);
        let renamed = ui.horizontal(|ui| {
            let place = ui.allocate_space(vec2(38.0, 42.0)).1;
            ui::paint_hero(ui, app, deck.class(), place.center(), 46.0);
            let field =
                ui::text_field(&mut open_deck.name, locale.text("builder-name")).char_limit(48);
            let field = ui.add_sized([ui.available_width(), 34.0], field.font(theme::bold(19.0)));
            ui::select_on_focus(&field);
            ui::register(field, app, "builder-name").changed()
        });
        if renamed.inner {
            self.save_deck(&deck, app);
        }
        if deck.class() == Class::Neutral {
            let button = ui::chip(
                ui,
                "builder.class",
                &locale.text("builder-class"),
                ChipIcon::Dropdown,
                0.0,
            );
            self.is_choosing_class |= button.clicked();
        }
    }

    /// The mana curve, the card count, and the problems that make the deck illegal.
    fn legality(&mut self, ui: &mut Ui, app: &mut AppState, problems: &[String]) {
        let Some(open_deck) = &mut self.open_deck else { return };
        let (deck, locale) = (open_deck.deck().clone(), app.locale);
        ui::mana_curve::show(ui, app, &deck, &app.library.cards().clone());
        let (found, needed) = (deck.cards().len(), usize::from(Format::STANDARD.deck_size()));
        let (label, colour) = match problems {
            [] => (locale.text("builder-legal"), theme::MOSS),
            [_] if found < needed => (
                locale.format("builder-short", &[("count", (needed - found).into())]),
                theme::SEPIA,
            ),
            _ => (locale.text("builder-draft"), theme::WAX),
        };
        ui.horizontal(|ui| {
            ui.label(
                RichText::new(format!("{found} / {needed}")).font(theme::bold(22.0)).color(colour),
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(label).font(theme::bold(17.0)).color(colour));
            });
        });
        if colour == theme::WAX {
            egui::ScrollArea::vertical().id_salt("problems").max_height(110.0).show(ui, |ui| {
                ui.label(RichText::new(problems.join("\n")).font(theme::body(16.0)).color(colour));
            });
        }
        let text = locale.text("builder-drop-lines");
        if !open_deck.saved.list.mistakes().is_empty()
            && !open_deck.comments.unread.is_empty()
            && ui::chip(ui, "builder.drop-lines", &text, ChipIcon::Remove, 0.0).clicked()
        {
            open_deck.comments.unread.clear();
            self.save_deck(&deck, app);
        }
        ui.separator();
    }

    fn contents(&mut self, ui: &mut Ui, app: &mut AppState) {
        let Some(open_deck) = &self.open_deck else { return };
        let (cards, language) = (app.library.cards().clone(), app.locale.language());
        let counts = ui::sorted_cards(open_deck.deck(), &cards, language);
        if counts.is_empty() {
            return ui::hint(ui, app.locale.text("builder-empty"));
        }
        if let Some(added) = self.just_added.take() {
            self.side_list
                .set_cursor(counts.iter().position(|(card, _)| *card == added).unwrap_or(0));
        }
        let pressed =
            self.side_list.show(ui, "builder.cards", (counts.len(), 1, ROW), |ui, cell| {
                let (card, copies) = counts[cell.index];
                cell.item.say_copies(ui, app.locale, &cards, (card, copies));
                automation::expose_rect(
                    format_args!("builder.card.{}", cards[card].id()),
                    cell.rect,
                );
                ui::card_row(ui, app, cell.rect, &cards[card], copies, cell.is_pointed);
                if cell.is_pointed {
                    self.pointed = Some((card, cell.rect));
                }
            });
        if let Some((index, _)) = pressed {
            self.remove(counts[index].0, app);
        }
    }

    pub(super) fn add(&mut self, card: CardId, app: &AppState) {
        let Some(open_deck) = &self.open_deck else { return };
        let refusal = match open_deck.with(card, &app.library) {
            Ok(deck) => {
                app.audio.play(Sound::Draw);
                self.just_added = Some(card);
                return self.save_deck(&deck, app);
            }
            Err(AddError::Full) => app.locale.text("builder-full"),
            Err(AddError::Copies(count)) => {
                app.locale.format("builder-copies", &[("count", count.into())])
            }
        };
        app.audio.play(Sound::Refuse);
        self.status = StatusLine::error(refusal);
    }

    pub(super) fn remove(&mut self, card: CardId, app: &AppState) {
        if let Some(deck) = self.open_deck.as_ref().and_then(|open_deck| open_deck.without(card)) {
            app.audio.play(Sound::Click);
            self.save_deck(&deck, app);
        }
    }

    pub(super) fn save_deck(&mut self, deck: &Deck, app: &AppState) {
        let Some(open_deck) = &mut self.open_deck else { return };
        let (locale, is_starter) = (app.locale, open_deck.saved.file.is_none());
        self.status = StatusLine::default();
        if is_starter {
            if open_deck.name == open_deck.saved.name(locale.language()) {
                let name =
                    locale.format("builder-copy-name", &[("name", open_deck.name.as_str().into())]);
                open_deck.name = app.library.free_deck_name(&name, locale.language());
            }
            self.status = StatusLine::success(locale.text("builder-starter-copied"));
        }
        if let Err(error) = open_deck.save(deck, &app.library) {
            self.show_error(&error, app);
        }
        app.egui.request_repaint();
    }
}
