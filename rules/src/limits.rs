//! The fixed numbers of the game, and the bounds that keep any match finite.

/// Cards in a hand. One more burns.
pub const HAND: usize = 10;
/// Minions on one side of the board.
pub const BOARD: usize = 7;
/// Face-down cards on one side.
pub const SEALS: usize = 3;
/// Wax on one face-down card.
pub const WAX: u8 = 3;
/// Mana crystals.
pub const MANA: u8 = 10;
/// Cards in a deck, counting those shuffled in.
pub(crate) const DECK: usize = 60;
/// The turn at whose start the match is a draw.
pub(crate) const TURNS: u8 = 100;
/// What a Tempo gauge must reach for its minion to act.
pub const FULL_GAUGE: u8 = 10;
/// Bytes in one card file.
pub const CARD_FILE_BYTES: usize = 1 << 22;

pub(crate) const CALL_COST: i32 = 1;
pub(crate) const RIGHT_CALL_MANA: u8 = 1;
pub(crate) const FIRST_HAND: usize = 3;
/// The largest magnitude of a computed amount or stat.
pub(crate) const NUMBER: i32 = 9_999;

/// How much less a card with `wax` costs. One without is in a hand, or cannot be unveiled yet.
pub(crate) fn unveil_discount(wax: u8) -> u8 {
    if wax == 0 { 0 } else { 1 + wax }
}

// Past any of the next bounds the match ends as a draw. Real matches stay far below them.

/// Tasks that follow from one command.
pub(crate) const WORK: u16 = 5_000;
/// Tasks in one match.
pub(crate) const TOTAL_WORK: u32 = 200_000;
/// Inputs to the engine in one match.
pub(crate) const INPUTS: u16 = 10_000;
/// Cards that ever get an id.
pub(crate) const IDS: u16 = 4_000;
/// Commitments to one deck.
pub(crate) const COMMITS: u8 = 200;
/// Waiting tasks, enchantments and cost rules together.
pub(crate) const BACKLOG: usize = 1_000;

// A task counts as more than one when cards take long to evaluate.

/// The tests of single things that count as one more task.
pub(crate) const TESTS_PER_TASK: u64 = 2_500;
/// The tests of one card, with the fullest graveyards, from which on it is costly.
pub(crate) const COSTLY_CARD_TESTS: u64 = 10_000;
/// The tasks of a command that count once each, in a set with no costly card.
pub(crate) const SHORT_COMMAND_WORK: u16 = 1_000;
/// The extra tasks after which a game under rules 1, which do not count them, is too slow.
pub(crate) const SLOW_GAME_WORK: u32 = 100_000;
