//! What the tutorial and the puzzles share: their files, their cards, and the end of a lesson.

use std::sync::{Arc, LazyLock};

use egui::{Align, Align2, Event, Layout, Modal, RichText, Ui, Vec2, pos2, vec2};
use sealbound_assets::{CARDS, PUZZLES};
use sealbound_rules::scenario::Scenario;
use sealbound_rules::{CardSet, Command, PerSeat, Seat, View};

use crate::sound::Sound;
use crate::window::screens::{self, page};
use crate::window::table::overlay;
use crate::window::{Shared, probe, theme};

/// A scenario's "you".
pub(super) const LEARNER: Seat = Seat::Host;
/// The least room on a slip with text, which then hides all of the opponent's mana and not half.
const SLIP: Vec2 = vec2(440.0, 109.0);

/// The shipped heroes, and cards that only lessons use, so that no rebalancing can spoil one.
pub(super) static LESSON_CARDS: LazyLock<Arc<CardSet>> = LazyLock::new(|| {
    let own = PUZZLES.folder("cards").into_iter().flat_map(|folder| folder.files());
    Arc::new(CardSet::load(CARDS.files().chain(own)).expect("a test loads these cards"))
});

pub(super) fn scenario(text: &str) -> Scenario {
    Scenario::parse(text, &LESSON_CARDS).expect("a test plays every lesson")
}

pub(super) fn legal_commands(view: View<'_>) -> Vec<Command> {
    let mut commands = Vec::new();
    view.legal_commands(&mut commands);
    commands
}

pub(super) fn names(shared: &Shared) -> PerSeat<String> {
    PerSeat([shared.player_name(), shared.locale.text("learn-opponent")])
}

/// The slip of parchment at the top right of the table, on which a lesson speaks. `beside` adds
/// to the title's line, and `text` may have keywords between `**`.
pub(super) fn slip<R>(
    ui: &Ui,
    title: &str,
    text: Option<&str>,
    beside: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = overlay::area(ui, "slip", Align2::RIGHT_TOP, pos2(1274.0, 6.0));
    let top_line = |ui: &mut Ui| {
        page::heading(ui, title);
        ui.with_layout(Layout::right_to_left(Align::Center), beside).inner
    };
    let inked = |ui: &mut Ui| {
        theme::use_ink(ui);
        ui.set_width(SLIP.x);
        ui.spacing_mut().item_spacing.y = 3.0;
        if text.is_some() {
            ui.set_min_height(SLIP.y);
        }
        let across = Layout::left_to_right(Align::Center);
        let answer = ui.allocate_ui_with_layout(vec2(SLIP.x, 36.0), across, top_line).inner;
        if let Some(text) = text {
            ui.add(theme::rich(text, 19.0, theme::INK));
        }
        answer
    };
    area.show(ui.ctx(), |ui| theme::parchment().show(ui, inked).inner).inner
}

/// The dialog that closes a lesson.
pub(super) struct Closing {
    is_success: bool,
    /// Why the success could not be kept.
    trouble: Option<String>,
}

impl Closing {
    /// Keeps the lesson `id` as done.
    pub(super) fn success(id: &str, shared: &Shared) -> Self {
        shared.audio.play(Sound::Victory);
        let error = shared.profile.finish_lesson(id).err();
        let trouble = error.map(|error| screens::explain(&error.into(), shared.locale));
        Self { is_success: true, trouble }
    }

    pub(super) fn failure(shared: &Shared) -> Self {
        shared.audio.play(Sound::Defeat);
        Self { is_success: false, trouble: None }
    }

    pub(super) fn is_success(&self) -> bool {
        self.is_success
    }

    /// Shows the messages `id` and `id-text` over a button for each choice. Escape is the last.
    pub(super) fn show<T: Copy>(
        &self,
        ui: &Ui,
        shared: &Shared,
        id: &str,
        choices: &[(&str, T)],
    ) -> Option<T> {
        probe::fact("closing", || id);
        let (locale, mut chosen) = (shared.locale, None);
        let frame = theme::parchment().inner_margin(28);
        Modal::new(egui::Id::new(id)).frame(frame).show(ui.ctx(), |ui| {
            theme::use_ink(ui);
            ui.set_width(440.0);
            ui.vertical_centered(|ui| {
                let colour = if self.is_success { theme::MOSS } else { theme::WAX };
                ui.label(RichText::new(locale.text(id)).font(theme::bold(36.0)).color(colour));
                ui.label(locale.text(&format!("{id}-text")));
                self.trouble.iter().for_each(|trouble| page::trouble(ui, trouble));
                ui.add_space(10.0);
                for (index, &(id, choice)) in choices.iter().enumerate() {
                    let button = theme::Button::new(locale.text(id)).primary(index == 0);
                    let button = ui.add(button.size(vec2(300.0, 44.0)));
                    page::keep_focus(&button);
                    chosen =
                        chosen.or(overlay::is_clicked(ui, button, shared, id).then_some(choice));
                }
            });
        });
        let escape = choices.last().filter(|_| ui.input(|it| it.key_pressed(egui::Key::Escape)));
        // The table under the dialog must not act on its keys.
        ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        chosen.or(escape.map(|&(_, choice)| choice))
    }
}

#[cfg(test)]
mod tests {
    use sealbound_rules::Language;

    use super::*;
    use crate::art::{self, Face};

    #[test]
    fn every_card_of_the_lessons_has_art_and_a_chinese_name() {
        let shipped = CardSet::load(CARDS.files()).unwrap();
        let own = LESSON_CARDS.iter().filter(|(_, card)| shipped.find(card.id()).is_none());
        let own: Vec<_> = own.collect();
        assert!(!own.is_empty());
        for (id, card) in own {
            assert!(!card.name(Language::Chinese).is_ascii(), "{}", card.id());
            assert!(card.art().figure.is_some(), "{}", card.id());
            art::check(&Face::of(&LESSON_CARDS, id, Language::English, None)).unwrap();
        }
    }
}
