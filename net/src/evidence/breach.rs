//! The ways to break the protocol.

use sealbound_rules::Refusal;

/// A rule that a validly signed message broke. Each message continues "The guest ...".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Breach {
    #[error("spoke out of turn")]
    OutOfTurn,
    #[error("sent something other than what was due")]
    WrongFrame,
    #[error("gave an illegal command ({0})")]
    IllegalCommand(Refusal),
    #[error("showed a card other than the one that was sealed")]
    FalseOpening,
    #[error("showed more copies of a card than the deck may hold")]
    TooManyCopies,
    #[error("revealed a random value other than the one that was sealed")]
    WrongBeacon,
    #[error("signed two different frames for one step")]
    TakeBack,
    #[error("went on playing after signing an end to the match")]
    FrameAfterNote,
    #[error("signed two different ends to the match")]
    SignedTwice,
    #[error("conceded a match that was over")]
    LateConcession,
    #[error("sent an audit for an ending that had not happened")]
    FalseEnding,
    #[error("announced a desync where no hashes differ")]
    BaselessNotice,
    #[error("played an illegal deck")]
    IllegalDeck,
    #[error("sealed cards or random values that the audit does not give")]
    AuditMismatch,
    #[error("tried to steer a pack or a pool with a random value other than the sealed one")]
    SteeredPack,
    #[error("picked a card that is not in the pack")]
    NotInPack,
    #[error("played a card that is not in their pool")]
    OutsidePool,
    #[error("showed a class other than the one that was sealed")]
    FalseClass,
    #[error("changed decks after winning a game")]
    ChangedDeck,
    #[error("gave more commands than a turn may have")]
    TooManyCommands,
    #[error("ended a game with a concession that was never signed")]
    FalseConcession,
}
