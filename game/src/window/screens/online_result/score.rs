//! The running score against the opponent, over all of the profile's matches with that key.

use egui::{Label, RichText, Ui};

use crate::locale::Locale;
use crate::profile::{MatchResult, Profile, SeatId, StoredMatch, Tally};
use crate::window::automation;
use crate::window::ui::{EndingHeading, theme};

pub(super) struct Score(Tally);

impl Score {
    /// `None` if the profile cannot be read.
    pub(super) fn read(profile: &Profile, played: &SeatId) -> Option<Self> {
        let mut matches = profile.matches().ok()?;
        let friend = matches.iter().find(|stored| stored.seat == *played)?.friend();
        matches.retain(|stored| stored.friend() == friend);
        Tally::all(&matches, StoredMatch::friend).pop().map(Self)
    }

    pub(super) fn show(&self, ui: &mut Ui, locale: Locale, heading: &EndingHeading) {
        let [won, lost, drawn] =
            [MatchResult::Won, MatchResult::Lost, MatchResult::Drawn].map(|it| self.0.count(it));
        automation::expose("friend_score", || vec![won, lost, drawn]);
        automation::expose("friend_claims", || self.0.count(MatchResult::Claimed));
        let variables = [
            ("name", heading.opponent.as_str().into()),
            ("won", won.into()),
            ("lost", lost.into()),
            ("drawn", drawn.into()),
        ];
        heading.mood.frame().inner_margin(8).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                let against = RichText::new(locale.format("result-score-against", &variables));
                ui.add(Label::new(against.size(17.0).color(theme::MUTED)).truncate());
                let score = RichText::new(locale.format("result-score", &variables));
                ui.label(score.font(theme::bold(26.0)).color(heading.mood.accent()));
                if let claims @ 1.. = self.0.count(MatchResult::Claimed) {
                    let claims = locale.format("result-score-claims", &[("count", claims.into())]);
                    ui.label(RichText::new(claims).size(17.0).color(theme::MUTED));
                }
            });
        });
    }
}
