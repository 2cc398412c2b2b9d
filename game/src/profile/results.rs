//! How a profile's matches have gone, by friend and by deck.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sealbound_net::{PublicKey, Verdict};
use sealbound_rules::Class;

use super::StoredMatch;

/// How a match went for this profile. Only a verified one is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MatchResult {
    Won,
    Lost,
    Drawn,
    Undecided,
    /// It is unfinished, and this player has claimed that the other stayed away.
    Claimed,
}

/// What some matches have in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Group {
    /// A friend is a key, as names can change and be shared.
    Friend(PublicKey),
    Deck(Class, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally {
    pub(crate) group: Group,
    /// The name of the friend or deck in the latest of these matches, and the latest class that was shown.
    pub(crate) name: String,
    pub(crate) class: Class,
    counts: [usize; MatchResult::ALL.len()],
}

/// The decided matches against one friend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) won: usize,
    pub(crate) lost: usize,
    pub(crate) drawn: usize,
}

impl Score {
    pub(crate) fn against(friend: PublicKey, matches: &[StoredMatch]) -> Self {
        let theirs = matches.iter().filter(|stored| stored.details.opponent_key == friend);
        let count = |result| theirs.clone().filter(|stored| stored.result() == result).count();
        let [won, lost, drawn] =
            [MatchResult::Won, MatchResult::Lost, MatchResult::Drawn].map(count);
        Self { won, lost, drawn }
    }
}

impl MatchResult {
    pub(crate) const ALL: [Self; 5] =
        [Self::Won, Self::Lost, Self::Drawn, Self::Undecided, Self::Claimed];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Undecided => "undecided",
            Self::Claimed => "claimed",
        }
    }
}

impl StoredMatch {
    pub(crate) fn result(&self) -> MatchResult {
        let progress = &self.details.progress;
        match progress.winner {
            _ if progress.claimed_by == Some(self.seat.seat) => MatchResult::Claimed,
            _ if progress.verdict != Verdict::Verified => MatchResult::Undecided,
            Some(winner) if winner == self.seat.seat => MatchResult::Won,
            Some(_) => MatchResult::Lost,
            None => MatchResult::Drawn,
        }
    }

    pub(crate) fn friend(&self) -> Group {
        Group::Friend(self.details.opponent_key)
    }

    pub(crate) fn deck(&self) -> Group {
        Group::Deck(self.details.classes[self.seat.seat], self.details.deck.clone())
    }
}

impl Tally {
    /// Counts `matches`, the latest first, by their group. The largest group comes first.
    pub(crate) fn all(matches: &[StoredMatch], group_of: fn(&StoredMatch) -> Group) -> Vec<Self> {
        let mut tallies = BTreeMap::new();
        for stored in matches {
            let group = group_of(stored);
            let (name, class) = match &group {
                Group::Friend(_) => {
                    (stored.opponent(), stored.details.classes[stored.seat.seat.other()])
                }
                Group::Deck(class, name) => (name.as_str(), *class),
            };
            let tally = tallies.entry(group.clone()).or_insert_with(|| Self {
                group: group.clone(),
                name: name.to_owned(),
                class,
                counts: Default::default(),
            });
            // A match can end before the classes are shown.
            if tally.class == Class::Neutral {
                tally.class = class;
            }
            tally.counts[stored.result() as usize] += 1;
        }
        let mut tallies: Vec<_> = tallies.into_values().collect();
        tallies.sort_by_key(|tally| Reverse(tally.matches()));
        tallies
    }

    pub(crate) fn count(&self, result: MatchResult) -> usize {
        self.counts[result as usize]
    }

    pub(crate) fn matches(&self) -> usize {
        self.counts.iter().sum()
    }
}
