//! The versions of the rules, and every difference between them.
//!
//! A difference is a named switch: a method of [`RulesVersion`] in this file that says what holds,
//! and that the engine asks through its `rules` field. No other file compares versions.

use std::fmt;

/// A version of the rules that this release can play.
///
/// A version never changes once it is released, so old records and scenarios replay exactly.
///
/// ```
/// # use sealbound_rules::RulesVersion;
/// assert_eq!(RulesVersion::try_from(1), Ok(RulesVersion::V1));
/// assert_eq!(u16::from(RulesVersion::V1), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RulesVersion(u16);

impl RulesVersion {
    /// The rules of release 0.1.0. Every constructor that takes no version uses these.
    pub const V1: Self = Self(1);
    /// Adds wax, unveiling and calls, and corrects the order of deaths and triggers.
    pub const V2: Self = Self(2);
    /// The newest rules, for new matches.
    pub const LATEST: Self = Self::V2;

    /// Whether face-down cards gain wax, and can be unveiled and called.
    pub fn has_wax(self) -> bool {
        self >= Self::V2
    }

    /// The mana to lay a card face down.
    pub(crate) fn setting_cost(self) -> u8 {
        if self >= Self::V2 { 1 } else { 2 }
    }

    /// The damage to the hero who calls a seal that has `wax`.
    pub(crate) fn wrong_call_damage(self, wax: u8) -> u8 {
        2 * wax
    }

    /// The cards in a deck after a mulligan. Under rules 1 it is all that a deck's slots can hold.
    pub(crate) fn largest_deck(self) -> usize {
        if self >= Self::V2 { crate::limits::DECK } else { u64::BITS as usize }
    }

    /// The tasks of a command that a bot's budget counts as one node. Each further one is a node.
    pub(crate) fn tasks_in_node(self) -> u32 {
        if self >= Self::V2 { 64 } else { 300 }
    }

    /// The rules that cards of a file version are written for.
    pub(crate) fn of_card_file(version: u32) -> Self {
        if version == 1 { Self::V1 } else { Self::V2 }
    }

    /// The newest card file format that these rules give a meaning to in full.
    pub(crate) fn card_file_version(self) -> u32 {
        if self >= Self::V2 { 2 } else { 1 }
    }
}

macro_rules! switches_since_v2 {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        impl RulesVersion {
            $($(#[$doc])* pub(crate) fn $name(self) -> bool { self >= Self::V2 })*
        }
    };
}

switches_since_v2! {
    /// The dead leave before a `then` step, a summon that needs their place, and the triggers that
    /// follow a played card. What has left play no longer reacts to others.
    dead_leave_first,
    /// A Deathrattle takes its minion's place in the order of play among the other death triggers.
    deathrattles_wait_their_turn,
    /// A copy in play has the enchantments and damage of its original.
    copies_keep_changes,
    /// A card locks mana when it resolves, and so not if it is countered.
    overload_waits_for_resolution,
    /// A seal's subject is whatever that has been transformed into.
    seals_follow_transforms,
    /// A weapon gives its hero nothing on the other player's turn.
    weapons_work_only_on_own_turn,
    /// A stolen minion with Charge or Rush can attack at once.
    stolen_minions_may_attack,
    /// A stolen minion is returned to the hand of the player who first had it.
    tracks_owners,
    /// Setting a hero's life leaves its maximum alone.
    heroes_keep_their_maximum,
    /// A card in a hand or face down can be enchanted.
    enchants_held_cards,
    /// The state keeps the source of damage for triggers, and the cards played last turn.
    keeps_history,
    /// A task counts as more than one when the cards around it take long to evaluate.
    work_counts_tests,
    /// A unit that an enchantment has put to sleep does not wake at the start of its turn.
    enchanted_sleep_lasts,
    /// A simulated game is summed up by the fingerprint of its last state, and not by its hash.
    simulations_use_fingerprints,
    /// The `random` bot rolls among more numbers than it has commands, and again if it gets none.
    random_bot_rolls_again,
}

/// The number of [`RulesVersion::LATEST`].
pub const RULES_VERSION: u16 = RulesVersion::LATEST.0;

/// A number that is no [`RulesVersion`] of this release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("rules version {found} is unknown; the newest in this release is {RULES_VERSION}")]
#[non_exhaustive]
pub struct UnknownRulesVersion {
    /// The number.
    pub found: u16,
}

impl TryFrom<u16> for RulesVersion {
    type Error = UnknownRulesVersion;

    fn try_from(number: u16) -> Result<Self, UnknownRulesVersion> {
        let is_known = (Self::V1.0..=Self::LATEST.0).contains(&number);
        is_known.then_some(Self(number)).ok_or(UnknownRulesVersion { found: number })
    }
}

impl From<RulesVersion> for u16 {
    fn from(version: RulesVersion) -> Self {
        version.0
    }
}

impl fmt::Display for RulesVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::{RULES_VERSION, RulesVersion, UnknownRulesVersion};
    use crate::bots::BotKind;
    use crate::simulation::{BotGame, GameOptions, random_deck};
    use crate::{CardSet, Class, Dealer, Format, Game, Hash, PerSeat, SeededRng};

    impl RulesVersion {
        /// Differs from every real version, so a test can tell that it was passed on.
        pub(crate) const UNRELEASED: Self = Self(u16::MAX);
    }

    fn cards() -> Arc<CardSet> {
        Arc::new(CardSet::load(sealbound_assets::CARDS.files()).unwrap())
    }

    #[test]
    fn only_released_numbers_are_versions() {
        for number in 1..=RULES_VERSION {
            assert_eq!(RulesVersion::try_from(number).map(u16::from), Ok(number));
        }
        for found in [0, RULES_VERSION + 1, u16::MAX] {
            assert_eq!(RulesVersion::try_from(found), Err(UnknownRulesVersion { found }));
        }
    }

    #[test]
    fn a_game_keeps_its_version_outside_the_hashed_state() {
        let (rules, classes) = (RulesVersion::UNRELEASED, PerSeat([Class::Warden; 2]));
        let old = Game::new(cards(), Format::STANDARD, classes).unwrap();
        let new = Game::with_rules(rules, cards(), Format::STANDARD, classes).unwrap();
        assert_eq!((old.rules_version(), new.rules_version()), (RulesVersion::V1, rules));
        assert_eq!(new.evaluator().rules, rules);
        assert_eq!(old.state().hashes(), new.state().hashes());
    }

    #[test]
    fn a_dealer_passes_its_version_to_the_game() {
        let (rules, format, seed) = (RulesVersion::UNRELEASED, Format::STANDARD, Hash::default());
        let deck = random_deck(&cards(), format, &mut SeededRng::from_number(0));
        let old = Dealer::new(cards(), format, PerSeat([&deck; 2]), seed, None).unwrap();
        let new =
            Dealer::with_rules(rules, cards(), format, PerSeat([&deck; 2]), seed, None).unwrap();
        assert_eq!(old.game().rules_version(), RulesVersion::V1);
        assert_eq!(Dealer::resume(new.game, new.private_cards, seed).game().rules_version(), rules);
    }

    #[test]
    fn a_simulation_passes_its_version_to_the_game() {
        let (cards, format, mut rng) = (cards(), Format::STANDARD, SeededRng::from_number(0));
        let decks = PerSeat::from_fn(|_| random_deck(&cards, format, &mut rng));
        let bots = PerSeat([BotKind::Random; 2]);
        let game = BotGame { format, decks, bots, budget: 0, seed: rng.seed() };
        let (mut old, mut new) = (None, None);
        game.play_checked(&cards, |view, _| old = Some(view.game().rules_version())).unwrap();
        let rules = RulesVersion::UNRELEASED;
        game.play_checked_with(GameOptions::new(rules), &cards, |view, _| {
            new = Some(view.game().rules_version())
        })
        .unwrap();
        assert_eq!((old, new), (Some(RulesVersion::V1), Some(rules)));
    }
}
