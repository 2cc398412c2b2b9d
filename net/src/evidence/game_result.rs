//! The result of one game, and how such results decide a series.

use sealbound_rules::{Class, Hash, Outcome, PerSeat, Seat};

use crate::Terms;

/// How one game of a match ended. It counts only once the audits have passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameResult {
    /// Its place in the series, from 1.
    pub number: u8,
    /// Who won.
    pub outcome: Outcome,
    /// Whether a concession decided that.
    pub conceded: bool,
    /// The classes that played it.
    pub classes: PerSeat<Class>,
    /// The steps of the match up to its end, counting earlier games.
    pub steps: u32,
    /// Its last turn.
    pub turns: u8,
    /// The hash of its last state.
    pub hash: Hash,
    /// The frames of the match up to its end.
    pub(super) frames: u32,
}

/// The games that each seat has won.
pub(super) fn wins(outcomes: impl Iterator<Item = Outcome> + Clone) -> PerSeat<u8> {
    PerSeat::from_fn(|seat| {
        outcomes.clone().filter(|&game| game == Outcome::Win(seat)).count() as u8
    })
}

/// A series is over when the games left cannot change who leads. A drawn game uses one up.
pub(super) fn series_outcome(
    terms: Terms,
    outcomes: impl Iterator<Item = Outcome> + Clone,
) -> Option<Outcome> {
    let left = terms.best_of().saturating_sub(outcomes.clone().count() as u8);
    let wins = wins(outcomes);
    let winner = Seat::BOTH.into_iter().find(|&seat| wins[seat] > wins[seat.other()] + left);
    winner.map(Outcome::Win).or((left == 0).then_some(Outcome::Draw))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_ends_when_the_games_left_cannot_change_who_leads() {
        let outcome = |letter| match letter {
            'h' => Outcome::Win(Seat::Host),
            'g' => Outcome::Win(Seat::Guest),
            _ => Outcome::Draw,
        };
        for (best_of, games, expected) in [
            (1, "", None),
            (1, "g", Some('g')),
            (1, "d", Some('d')),
            (3, "hg", None),
            (3, "hh", Some('h')),
            (3, "hd", None),
            (3, "hdd", Some('h')),
            (3, "hdg", Some('d')),
            (5, "gdgd", Some('g')),
            (7, "hhhggg", None),
        ] {
            let terms = Terms::default().with_best_of(best_of).unwrap();
            let found = series_outcome(terms, games.chars().map(outcome));
            assert_eq!(found, expected.map(outcome), "{games} in a best of {best_of}");
        }
    }
}
