//! The side sheet while a deck is open: its name, how it stands, and its cards.

use egui::{Align, Layout, RichText, Ui, vec2};
use sealbound_rules::{CardId, Class, Deck, Format};

use super::work::NoRoom;
use super::{Collection, class_options, curve};
use crate::sound::Sound;
use crate::window::screens::decks::{contents, problems};
use crate::window::screens::{page, pictures};
use crate::window::workshop::widgets::{self, Note, Sign};
use crate::window::{Shared, Transition, probe, theme};

const ROW: f32 = 25.0;

impl Collection {
    pub(super) fn bench(&mut self, [body, foot]: &mut [Ui; 2], shared: &mut Shared) -> Transition {
        let Some(work) = &self.work else { return Transition::Stay };
        let problems = problems::of(&work.saved, shared);
        probe::fact("deck", || work.saved.id.as_str());
        probe::fact("deck_size", || work.deck().cards().len());
        probe::fact("problems", || problems.clone());
        self.title(body, shared);
        self.standing(body, shared, &problems);
        self.contents(body, shared);
        self.actions(foot, shared, problems.is_empty())
    }

    fn title(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(work) = &mut self.work else { return };
        let (deck, locale) = (work.deck().clone(), shared.locale);
        let renamed = ui.horizontal(|ui| {
            let place = ui.allocate_space(vec2(38.0, 42.0)).1;
            pictures::hero(ui, shared, deck.class(), place.center(), 46.0);
            let field =
                theme::text_field(&mut work.name, locale.text("builder-name")).char_limit(48);
            let field = ui.add_sized([ui.available_width(), 34.0], field.font(theme::bold(19.0)));
            theme::select_on_focus(&field);
            page::control(field, shared, "builder-name").changed()
        });
        if renamed.inner {
            self.store(&deck, shared);
        }
        if deck.class() == Class::Neutral {
            let button =
                widgets::chip(ui, "builder.class", &locale.text("builder-class"), Sign::Open, 0.0);
            if let Some(class) = widgets::pick(&button, locale, || class_options(locale)) {
                self.store(&Deck::new(class, deck.cards().iter().copied()), shared);
                self.shown = None;
            }
        }
    }

    /// The curve, the count, and all that keeps the deck a draft.
    fn standing(&mut self, ui: &mut Ui, shared: &mut Shared, problems: &[String]) {
        let Some(work) = &mut self.work else { return };
        let (deck, locale) = (work.deck().clone(), shared.locale);
        curve::show(ui, shared, &deck);
        let (found, needed) = (deck.cards().len(), usize::from(Format::STANDARD.deck_size()));
        let (verdict, colour) = match problems {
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
                ui.label(RichText::new(verdict).font(theme::bold(17.0)).color(colour));
            });
        });
        if colour == theme::WAX {
            egui::ScrollArea::vertical().id_salt("problems").max_height(110.0).show(ui, |ui| {
                ui.label(RichText::new(problems.join("\n")).font(theme::body(16.0)).color(colour));
            });
        }
        let text = locale.text("builder-drop-lines");
        if !work.saved.list.mistakes().is_empty()
            && !work.margin.unread.is_empty()
            && widgets::chip(ui, "builder.drop-lines", &text, Sign::Remove, 0.0).clicked()
        {
            work.margin.unread.clear();
            self.store(&deck, shared);
        }
        ui.separator();
    }

    fn contents(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(work) = &self.work else { return };
        let (cards, language) = (shared.library.cards().clone(), shared.locale.language());
        let mut counts: Vec<_> = work.deck().counts().collect();
        counts.sort_by_key(|(card, _)| (cards[*card].cost(), cards[*card].name(language)));
        if counts.is_empty() {
            return page::aside(ui, shared.locale.text("builder-empty"));
        }
        if let Some(added) = self.just_added.take() {
            self.side.go_to(counts.iter().position(|(card, _)| *card == added).unwrap_or(0));
        }
        let pressed = self.side.show(ui, "builder.cards", (counts.len(), 1, ROW), |ui, cell| {
            let (card, copies) = counts[cell.index];
            probe::mark(format_args!("builder.card.{}", cards[card].id()), cell.rect);
            contents::line(ui, shared, cell.rect, card, copies, cell.is_pointed);
            if cell.is_pointed {
                self.pointed = Some((card, cell.rect));
            }
        });
        if let Some((index, _)) = pressed {
            self.remove(counts[index].0, shared);
        }
    }

    pub(super) fn add(&mut self, card: CardId, shared: &Shared) {
        let Some(work) = &self.work else { return };
        let refusal = match work.with(card, &shared.library) {
            Ok(deck) => {
                shared.audio.play(Sound::Draw);
                self.just_added = Some(card);
                return self.store(&deck, shared);
            }
            Err(NoRoom::Full) => shared.locale.text("builder-full"),
            Err(NoRoom::Copies(count)) => {
                shared.locale.format("builder-copies", &[("count", count.into())])
            }
        };
        shared.audio.play(Sound::Refuse);
        self.note = Note::trouble(refusal);
    }

    pub(super) fn remove(&mut self, card: CardId, shared: &Shared) {
        if let Some(deck) = self.work.as_ref().and_then(|work| work.without(card)) {
            shared.audio.play(Sound::Click);
            self.store(&deck, shared);
        }
    }

    pub(super) fn store(&mut self, deck: &Deck, shared: &Shared) {
        let Some(work) = &mut self.work else { return };
        let (locale, is_starter) = (shared.locale, work.saved.file.is_none());
        self.note = Note::default();
        if is_starter {
            if work.name == work.saved.name(locale.language()) {
                let name =
                    locale.format("builder-copy-name", &[("name", work.name.as_str().into())]);
                work.name = shared.library.free_deck_name(&name, locale.language());
            }
            self.note = Note::news(locale.text("builder-starter-copied"));
        }
        if let Err(error) = work.save(deck, &shared.library) {
            self.complain(&error, shared);
        }
        shared.egui.request_repaint();
    }
}
