//! The score of a series, between two of its games.

use std::cmp::Ordering;

use egui::{Label, RichText, Ui};

use super::MatchSession;
use crate::locale::Locale;
use crate::window::automation;
use crate::window::ui::{Mood, theme};

pub(super) fn show(ui: &mut Ui, online: &MatchSession, mood: Mood, locale: Locale) {
    let [own, theirs] =
        [online.seat(), online.seat().other()].map(|seat| online.score().wins[seat]);
    automation::expose("score", || vec![own, theirs]);
    let after =
        [("games", online.start.terms.best_of().into()), ("game", online.results.len().into())];
    let standing = match own.cmp(&theirs) {
        Ordering::Greater => "series-you-lead",
        Ordering::Equal => "series-level",
        Ordering::Less => "series-they-lead",
    };
    let standing = locale.format(standing, &[("name", online.start.opponent.name.as_str().into())]);
    mood.frame().inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.vertical_centered(|ui| {
            ui.label(
                RichText::new(locale.format("series-after", &after)).size(17.0).color(theme::MUTED),
            );
            let score = RichText::new(format!("{own} – {theirs}")).font(theme::bold(44.0));
            ui.label(score.color(mood.accent()));
            ui.add(Label::new(standing).truncate());
        });
    });
}
