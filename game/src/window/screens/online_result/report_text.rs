//! Words a report from one player's point of view.

use sealbound_net::{Report, Verdict};
use sealbound_rules::Seat;

use crate::locale::Locale;
use crate::window::ui::{self, CheckMark, EndingHeading, Mood};

#[derive(Clone, Copy)]
pub(super) struct ReportText<'a> {
    pub(super) locale: Locale,
    pub(super) seat: Seat,
    pub(super) opponent: &'a str,
    pub(super) report: &'a Report,
}

impl ReportText<'_> {
    /// The message `id`. `seat` is the player that it is about, if any.
    pub(super) fn message(self, id: &str, seat: Option<Seat>) -> String {
        let who = seat.map_or("nobody", |seat| if seat == self.seat { "you" } else { "they" });
        let Report { steps, turns, fault_step, .. } = *self.report;
        let wins = self.report.wins();
        let variables = [
            ("who", who.into()),
            ("name", self.opponent.into()),
            ("steps", steps.into()),
            ("turn", turns.into()),
            ("step", fault_step.unwrap_or(steps).into()),
            ("won", wins[self.seat].into()),
            ("lost", wins[self.seat.other()].into()),
        ];
        self.locale.format(id, &variables)
    }

    /// Only a verified match is a victory, a defeat or a draw.
    pub(super) fn heading(self) -> EndingHeading {
        let report = self.report;
        let outcome = report.outcome.filter(|_| report.verdict == Verdict::Verified);
        let mood = Mood::of(outcome, self.seat);
        let title = match report.verdict {
            Verdict::Desync => "out-of-step",
            Verdict::Violation => "rules-broken",
            _ if report.claimed_by.is_some() => "claimed",
            _ => mood.name(),
        };
        let title = self.locale.text(&format!("result-{title}"));
        EndingHeading { mood, title, headline: self.headline(), opponent: self.opponent.to_owned() }
    }

    fn headline(self) -> String {
        let report = self.report;
        let (is_series, winner) = (report.terms.best_of() > 1, report.winner());
        // Conceding the deciding game is an ordinary end to a series.
        let is_cut_short =
            |&seat: &Seat| !is_series || report.wins()[seat] <= report.terms.best_of() / 2;
        let conceder = winner.filter(|_| report.conceded).filter(is_cut_short).map(Seat::other);
        let (id, subject) = match report.verdict {
            Verdict::Verified if conceder.is_some() && is_series => {
                ("result-series-conceded", conceder)
            }
            Verdict::Verified if conceder.is_some() => ("result-conceded", conceder),
            Verdict::Verified if is_series => ("result-series-won", winner),
            Verdict::Verified => ("result-won", winner),
            Verdict::Unverified => ("result-unverified", None),
            Verdict::Unfinished if report.claimed_by.is_some() => {
                ("result-claim", report.claimed_by)
            }
            Verdict::Unfinished if is_series => ("result-series-unfinished", None),
            Verdict::Unfinished => ("result-unfinished", None),
            Verdict::Desync => ("result-disagreed", None),
            Verdict::Violation => ("result-broke-rule", report.blamed),
        };
        self.message(id, subject)
    }

    /// What the badge alone would not tell: a claim, or a rule that the loser broke.
    pub(super) fn remark(self) -> Option<String> {
        match *self.report {
            Report { claimed_by: Some(_), .. } => Some(self.message("check-claim", None)),
            Report { verdict: Verdict::Verified, blamed: blamed @ Some(_), .. } => {
                Some(self.message("check-win-stands", blamed))
            }
            _ => None,
        }
    }

    /// What passed and what failed, for the details of the audit.
    pub(super) fn checks(self) -> Vec<(CheckMark, String)> {
        let report = self.report;
        let passed = |id| (CheckMark::Passed, self.message(id, None));
        let info = |id, seat| (CheckMark::Info, self.message(id, seat));
        let so_far = ["check-steps", "check-cards", "check-randomness"].map(passed);
        let mut checks = Vec::from_iter(report.breach.map(|breach| {
            let sentences = [
                self.message("result-violation", report.blamed),
                ui::explain_breach(breach, self.locale),
            ];
            (CheckMark::Failed, sentences.join(" "))
        }));
        checks.extend(self.remark().map(|remark| (CheckMark::Info, remark)));
        match report.verdict {
            Verdict::Verified | Verdict::Unverified => {
                let honest = [self.seat.other(), self.seat]
                    .into_iter()
                    .filter(|&it| report.blamed != Some(it));
                checks.extend(so_far.into_iter().chain(honest.map(|seat| self.audit(seat))));
                checks
                    .extend((report.verdict == Verdict::Verified).then(|| passed("check-record")));
            }
            Verdict::Unfinished => {
                checks.extend(so_far.into_iter().chain([info("check-resume", None)]))
            }
            Verdict::Desync => checks.extend([
                info("result-desync", None),
                info("check-replay", report.blamed),
                info("check-no-blame", None),
            ]),
            Verdict::Violation => checks.push(passed("check-proof")),
        }
        checks
    }

    fn audit(self, seat: Seat) -> (CheckMark, String) {
        let (mark, id) = match self.report.audited[seat] {
            true => (CheckMark::Passed, "check-audit"),
            false if self.report.verdict == Verdict::Verified => {
                (CheckMark::Info, "check-audit-not-needed")
            }
            false => (CheckMark::Failed, "check-audit-missing"),
        };
        (mark, self.message(id, Some(seat)))
    }
}

#[cfg(test)]
mod tests {
    use sealbound_net::Breach;
    use sealbound_rules::Language;

    use super::*;
    use crate::window::test_support::conceded_series;

    fn text(report: &Report, seat: Seat) -> ReportText<'_> {
        ReportText { locale: Locale::new(Language::English), seat, opponent: "Bo", report }
    }

    #[test]
    fn a_series_is_told_with_the_players_own_wins_first() {
        let report =
            conceded_series(&[Seat::Guest, Seat::Host, Seat::Guest]).peer(Seat::Host).report();
        let [won, lost] = Seat::BOTH.map(|seat| text(&report, seat).heading());
        assert_eq!((won.mood, won.headline.as_str()), (Mood::Victory, "You win the series, 2–1."));
        assert_eq!(
            (lost.mood, lost.headline.as_str()),
            (Mood::Defeat, "You lose the series to Bo, 1–2.")
        );
        assert_eq!(text(&report, Seat::Host).remark(), None);
    }

    #[test]
    fn a_series_that_is_given_up_early_is_told_as_conceded() {
        let mut pair = conceded_series(&[Seat::Host]);
        pair.act(Seat::Guest, |peer| peer.concede());
        let heading = text(&pair.peer(Seat::Host).report(), Seat::Host).heading();
        assert_eq!(heading.headline, "Bo conceded the series, at 0–1.");
    }

    #[test]
    fn a_claim_is_no_victory() {
        let mut pair = conceded_series(&[Seat::Guest]);
        pair.act(Seat::Host, |peer| peer.claim());
        let report = pair.peer(Seat::Host).report();
        let [own, other] = Seat::BOTH.map(|seat| text(&report, seat).heading());
        assert_eq!((own.mood, own.title.as_str()), (Mood::Undecided, "Claimed"));
        assert_eq!(own.headline, "You claim the match, as Bo stayed away.");
        assert_eq!(other.headline, "Bo claims that you stayed away.");
    }

    #[test]
    fn a_win_stands_beside_the_losers_violation() {
        let mut report = conceded_series(&[Seat::Guest; 2]).peer(Seat::Host).report();
        (report.blamed, report.breach, report.fault_step) =
            (Some(Seat::Guest), Some(Breach::OutsidePool), Some(7));
        let text = text(&report, Seat::Host);
        assert_eq!(text.heading().mood, Mood::Victory);
        assert_eq!(text.remark().unwrap(), "The game of Bo broke a rule. Your win stands.");
        let failed = text.checks().into_iter().filter(|check| check.0 == CheckMark::Failed);
        assert_eq!(
            Vec::from_iter(failed.map(|check| check.1)),
            ["The game of Bo broke a rule at step 7. It played a card that is not in its pool."]
        );
    }
}
