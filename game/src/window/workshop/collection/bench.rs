//! The side sheet while a deck is open: its name, mana curve, cards and what can be done with it.

use egui::{Align, Align2, Layout, Rect, RichText, Sense, Ui, Vec2, pos2, vec2};
use sealbound_rules::decklist;
use sealbound_rules::{CardId, CardSet, Class, Deck, Format};

use super::filter::TOP_COST;
use super::work::Work;
use super::{Collection, class_options};
use crate::art::Sprite;
use crate::library::LibraryError;
use crate::sound::Sound;
use crate::window::screens::decks::{contents, problems};
use crate::window::screens::{page, pictures};
use crate::window::workshop::trial::Trial;
use crate::window::workshop::widgets::{self, Note, Sign};
use crate::window::{Shared, Transition, probe, theme};

const ROW: f32 = 25.0;
const CHORES: [&str; 5] = ["copy-list", "copy-code", "duplicate", "folder", "delete"];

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
        mana_curve(ui, shared, &deck);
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

    fn actions(&mut self, ui: &mut Ui, shared: &mut Shared, is_legal: bool) -> Transition {
        let Some(work) = &self.work else { return Transition::Stay };
        let locale = shared.locale;
        ui.spacing_mut().item_spacing.x = 6.0;
        let more = widgets::small_action(ui, shared, "builder-more", false);
        let chores =
            CHORES.into_iter().filter(|chore| *chore != "delete" || work.saved.file.is_some());
        let chore = widgets::pick(&more, locale, || {
            chores.map(|chore| (chore, locale.text(&format!("builder-{chore}")))).collect()
        });
        let [test, choose] = ui
            .add_enabled_ui(is_legal, |ui| {
                [("builder-test", false), ("builder-use", true)].map(|(id, primary)| {
                    let button = widgets::small_action(ui, shared, id, primary);
                    button.on_hover_text(locale.text(&format!("{id}-hint"))).clicked()
                })
            })
            .inner;
        if test {
            return Transition::Push(Box::new(Trial::start(&shared.library, &work.saved)));
        } else if choose {
            shared.settings.last_deck = Some(work.saved.id.clone());
            shared.save_settings();
            return Transition::Pop;
        }
        if let Some(Err(error)) = chore.map(|chore| self.do_chore(chore, shared)) {
            self.complain(&error, shared);
        }
        Transition::Stay
    }

    fn do_chore(&mut self, chore: &str, shared: &Shared) -> Result<(), LibraryError> {
        let Some(work) = &self.work else { return Ok(()) };
        let (library, locale) = (&shared.library, shared.locale);
        let about = |id: &str| locale.format(id, &[("name", work.name.as_str().into())]);
        let note = Note::news(about(&format!("builder-{chore}-done")));
        match chore {
            "copy-list" => shared.egui.copy_text(work.text(work.deck(), &work.name, library)),
            "copy-code" => shared.egui.copy_text(decklist::code(work.deck(), library.cards())),
            "duplicate" => {
                let text = work.text(work.deck(), &about("builder-copy-name"), library);
                self.open(Work::open(library.add_deck(&text, None)?, locale.language())?);
            }
            "folder" => widgets::reveal(library.deck_folder())?,
            _ => {
                self.deleted.push(library.discard_deck(&work.saved)?);
                self.close();
            }
        }
        self.note = note;
        Ok(())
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
                work.name =
                    locale.format("builder-copy-name", &[("name", work.name.as_str().into())]);
            }
            self.note = Note::news(locale.text("builder-starter-copied"));
        }
        if let Err(error) = work.save(deck, &shared.library) {
            self.complain(&error, shared);
        }
        shared.egui.request_repaint();
    }
}

/// How many cards the deck has at each cost.
fn costs(deck: &Deck, cards: &CardSet) -> [u16; TOP_COST as usize + 1] {
    let mut counts = [0; _];
    for card in deck.cards() {
        counts[usize::from(cards[*card].cost().min(TOP_COST))] += 1;
    }
    counts
}

fn mana_curve(ui: &mut Ui, shared: &mut Shared, deck: &Deck) {
    let counts = costs(deck, shared.library.cards());
    probe::fact("curve", || counts.to_vec());
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 92.0), Sense::hover());
    let (pitch, floor) = (area.width() / counts.len() as f32, area.bottom() - 27.0);
    let unit = 46.0 / f32::from(counts.into_iter().fold(8, u16::max));
    for (cost, count) in (0..).zip(counts) {
        let (x, top) =
            (area.left() + pitch * (f32::from(cost) + 0.5), floor - unit * f32::from(count));
        let bar = Rect::from_x_y_ranges(x - 11.0..=x + 11.0, top - 1.0..=floor);
        ui.painter().rect_filled(bar, 2, theme::WAX);
        if count > 0 {
            ui.painter().text(
                pos2(x, top),
                Align2::CENTER_BOTTOM,
                count,
                theme::bold(16.0),
                theme::INK,
            );
        }
        let gem = Rect::from_center_size(pos2(x, floor + 14.0), Vec2::splat(25.0));
        page::sprite(ui, shared, Sprite::ManaFull, gem);
        let label = if cost == TOP_COST { format!("{cost}+") } else { cost.to_string() };
        ui.painter().text(
            gem.center(),
            Align2::CENTER_CENTER,
            label,
            theme::bold(15.0),
            egui::Color32::WHITE,
        );
    }
}
