//! The title and the headline of a match's result.

use sealbound_net::{Report, Verdict};

use crate::locale::Locale;
use crate::window::game_summary::GameSummary;
use crate::window::ui::{EndingHeading, Mood};

/// Only a verified match is a victory, a defeat or a draw.
pub(super) fn of(
    report: &Report,
    summary: &GameSummary,
    opponent: &str,
    locale: Locale,
) -> EndingHeading {
    let heading = EndingHeading::of(summary, opponent, locale);
    let (title, headline) = match report.verdict {
        Verdict::Verified => return heading,
        Verdict::Unverified => ("result-no-result", "result-unverified"),
        Verdict::Unfinished => ("result-no-result", "result-unfinished"),
        Verdict::Desync => ("result-out-of-step", "result-disagreed"),
        Verdict::Violation => ("result-rules-broken", "result-broke-rule"),
    };
    let who = if report.blamed == Some(summary.seat) { "you" } else { "they" };
    let variables = [("who", who.into()), ("name", opponent.into()), ("turn", report.turns.into())];
    EndingHeading {
        mood: Mood::Undecided,
        title: locale.text(title),
        headline: locale.format(headline, &variables),
        ..heading
    }
}
