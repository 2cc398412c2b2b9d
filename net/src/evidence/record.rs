//! The record file: a match's card set and every signed message.

use std::fmt;
use std::sync::Arc;

use sealbound_rules::{CardErrors, CardSet, Format, Hash, PerSeat, Seat};

use super::series::Series;
use super::{AppliedFrame, AppliedStep, Desync, Handled, HashLog, Referee, Report, Verdict};
use crate::protocol::{Frame, FrameBody, Message, RELEASE, SignedHello, encode};
use crate::{BadInput, PROTOCOL_VERSION, PlayerInfo, Terms};

const MAGIC: &[u8] = b"SEALBOUND RECORD";
/// The owner's byte in a record that is neither seat's own.
const NO_OWNER: u8 = 2;
/// A game has at most two frames for each input that the engine takes, and a few other messages.
const MAX_GAME_MESSAGES: usize = 25_000;

/// Every message that was signed in one match. It can be judged with no key and no network.
#[derive(Clone)]
pub struct Record {
    cards: Arc<CardSet>,
    /// The seat whose copy this is.
    owner: Option<Seat>,
    hellos: PerSeat<SignedHello>,
    messages: Vec<Message>,
    allows_slow_cards: bool,
}

/// Why a file cannot be judged. None of these blames a player.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum RecordError {
    #[error("it is not a Sealbound record")]
    NotARecord,
    #[error(
        "it is larger than any record: over {} bytes or {MAX_GAME_MESSAGES} messages a game",
        Record::MAX_BYTES
    )]
    TooLarge,
    #[error("it needs release {release} or later, which reads record version {version}")]
    Newer { release: String, version: u8 },
    #[error("it is cut short")]
    CutShort,
    #[error("its card set is damaged: {}", .0.0.first().map_or("", |problem| &problem.message))]
    Cards(CardErrors),
    #[error("the two copies are of different matches")]
    DifferentMatches,
    #[error(transparent)]
    BadInput(#[from] BadInput),
}

impl Record {
    /// The size of the largest record file. A usual one has about 150 KB.
    pub const MAX_BYTES: usize = 48 << 20;

    pub(crate) fn of(referee: &Referee, owner: Option<Seat>) -> Self {
        let (cards, hellos) = (referee.series.cards.clone(), referee.hellos.clone());
        Self { cards, owner, hellos, messages: referee.messages.clone(), allows_slow_cards: true }
    }

    /// The record for a desync report, the same on both sides whatever order messages arrived in.
    pub(super) fn for_report(referee: &Referee) -> Self {
        let mut record = Self::of(referee, None);
        // An audit holds a match secret, and may have been sent before the desync was seen.
        // Claims and concessions of a game can cross a frame, and so be on one side only.
        let is_common = |message: &Message| match message {
            Message::Side(_) => message.state().is_some(),
            _ => !message.is_audit(),
        };
        record.messages.retain(is_common);
        record.messages.sort_by_key(|message| match message {
            Message::End(end) => Some((0, end.seat)),
            _ => message.state().map(|(seat, ..)| (1, seat)),
        });
        record
    }

    /// Whether `bytes` start as a record file does.
    pub fn is_record(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Reads a record file. Its frames are checked only when it is [judged](Self::judge).
    ///
    /// # Errors
    /// If it is no record, too large, damaged, or from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::read(bytes, |cards| {
            Ok(Arc::new(CardSet::load([("record", cards)]).map_err(RecordError::Cards)?))
        })
    }

    /// Reads what [`Self::to_bytes_without_cards`] wrote.
    pub(crate) fn from_bytes_with(bytes: &[u8], cards: &Arc<CardSet>) -> Result<Self, RecordError> {
        Self::read(bytes, |_| Ok(cards.clone()))
    }

    fn read(
        bytes: &[u8],
        load_cards: impl FnOnce(&str) -> Result<Arc<CardSet>, RecordError>,
    ) -> Result<Self, RecordError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(RecordError::NotARecord)?;
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let (&version, mut rest) = rest.split_first().ok_or(RecordError::CutShort)?;
        let release = take_chunk(&mut rest)?;
        if version == 0 {
            return Err(RecordError::NotARecord);
        }
        if u16::from(version) > PROTOCOL_VERSION {
            let release =
                release.iter().take(32).copied().collect::<Vec<_>>().escape_ascii().to_string();
            return Err(RecordError::Newer { release, version });
        }
        let owner = match *rest.split_off_first().ok_or(RecordError::CutShort)? {
            NO_OWNER => None,
            seat => Some(Seat::try_from(seat).map_err(|_| BadInput::Unreadable)?),
        };
        let host = SignedHello::read(take_chunk(&mut rest)?, Seat::Host)?;
        let guest = SignedHello::read(take_chunk(&mut rest)?, Seat::Guest)?;
        if u16::from(version) != host.hello.protocol {
            return Err(BadInput::Unreadable.into());
        }
        let max_messages = max_messages(host.hello.terms());
        let cards = str::from_utf8(take_chunk(&mut rest)?).map_err(|_| BadInput::Unreadable)?;
        let mut messages = Vec::new();
        while !rest.is_empty() {
            if messages.len() == max_messages {
                return Err(RecordError::TooLarge);
            }
            messages.push(Message::read(take_chunk(&mut rest)?)?);
        }
        Ok(Self {
            cards: load_cards(cards)?,
            owner,
            hellos: PerSeat([host, guest]),
            messages,
            allows_slow_cards: false,
        })
    }

    /// Lets it be judged and replayed however long that takes, and never be [too slow](BadInput::TooSlow).
    pub fn allow_slow_cards(&mut self) {
        self.allows_slow_cards = true;
    }

    /// The record file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write(self.cards.canonical())
    }

    /// The record file with an empty chunk for the cards, which a tournament holds only once.
    pub(crate) fn to_bytes_without_cards(&self) -> Vec<u8> {
        self.write("")
    }

    pub(crate) fn without_messages_over(&self, bytes: usize) -> Self {
        let mut record = self.clone();
        record.messages.retain(|message| encode(message).len() <= bytes);
        record
    }

    /// The bytes of a record file that come before its messages, once `bytes` holds them all.
    pub(super) fn header_length(bytes: &[u8]) -> Option<usize> {
        let mut rest = bytes.get(MAGIC.len() + 1..)?;
        take_chunk(&mut rest).ok()?;
        rest.split_off_first()?;
        (0..3).try_for_each(|_| take_chunk(&mut rest).map(drop)).ok()?;
        Some(bytes.len() - rest.len())
    }

    pub(crate) fn rules_number(&self) -> u16 {
        self.hellos[Seat::Host].hello.rules
    }

    fn write(&self, cards: &str) -> Vec<u8> {
        // A record has the version of its protocol, so that 0.1.0 still reads what it can judge.
        let mut bytes = [MAGIC, &[self.hellos[Seat::Host].hello.protocol as u8]].concat();
        put_chunk(&mut bytes, RELEASE.as_bytes());
        bytes.push(self.owner.map_or(NO_OWNER, u8::from));
        for hello in &self.hellos.0 {
            put_chunk(&mut bytes, &hello.to_bytes());
        }
        put_chunk(&mut bytes, cards.as_bytes());
        for message in &self.messages {
            put_chunk(&mut bytes, &encode(message));
        }
        bytes
    }

    /// The id of the match.
    pub fn match_id(&self) -> Hash {
        SignedHello::match_id(&self.hellos)
    }

    /// The seat whose copy this is. The field is not signed.
    pub fn owner(&self) -> Option<Seat> {
        self.owner
    }

    /// The name of [`Self::owner`] in release 0.1.0.
    #[doc(hidden)]
    pub fn keeper(&self) -> Option<Seat> {
        self.owner()
    }

    /// The player in `seat`.
    pub fn player(&self, seat: Seat) -> PlayerInfo {
        let shown = self.messages.iter().find_map(|message| match *message {
            Message::Frame(Frame {
                seat: signer, body: FrameBody::Class { class, .. }, ..
            }) => (signer == seat).then_some(class),
            _ => None,
        });
        self.hellos[seat].hello.player_info(shown)
    }

    /// The cards of the match.
    pub fn cards(&self) -> &Arc<CardSet> {
        &self.cards
    }

    /// The deck size and life.
    pub fn format(&self) -> Format {
        self.hellos[Seat::Host].hello.format
    }

    /// The terms of the match.
    pub fn terms(&self) -> Terms {
        self.hellos[Seat::Host].hello.terms()
    }

    /// Checks every signature, rule and hash.
    ///
    /// # Errors
    /// If a message is bad input.
    pub fn judge(&self) -> Result<Report, RecordError> {
        Ok(self.run_referee(|_, _| {})?.report())
    }

    /// Judges two copies of one match together, which exposes a take-back.
    ///
    /// # Errors
    /// If they are of different matches, or a message is bad input.
    pub fn judge_with(&self, other: &Self) -> Result<Report, RecordError> {
        if self.match_id() != other.match_id() {
            return Err(RecordError::DifferentMatches);
        }
        // A loser can put a violation early in their own copy, so either copy may come first.
        let report = self.judge_before(other)?;
        let is_verified = |report: &Report| report.verdict == Verdict::Verified;
        let reversed = (report.verdict == Verdict::Violation).then(|| other.judge_before(self));
        Ok(reversed.and_then(Result::ok).filter(is_verified).unwrap_or(report))
    }

    fn judge_before(&self, other: &Self) -> Result<Report, BadInput> {
        let mut referee = self.run_referee(|_, _| {})?;
        for message in &other.messages {
            referee.handle_message(message.clone())?;
        }
        Ok(referee.report())
    }

    /// The hash log of the owner. After a desync it ends with the owner's own state at that step.
    ///
    /// # Errors
    /// If a message is bad input.
    pub fn hash_log(&self) -> Result<HashLog, RecordError> {
        let (referee, log) = self.run_referee_with_log()?;
        let own =
            self.owner.zip(Desync::of(&referee, &log)).map(|(seat, desync)| desync.hash_log(seat));
        Ok(own.unwrap_or(log))
    }

    /// What differed, if the verdict is a desync.
    ///
    /// # Errors
    /// If a message is bad input.
    pub fn desync(&self) -> Result<Option<Desync>, RecordError> {
        let (referee, log) = self.run_referee_with_log()?;
        Ok(Desync::of(&referee, &log))
    }

    fn run_referee_with_log(&self) -> Result<(Referee, HashLog), BadInput> {
        let mut lines = Vec::new();
        let referee = self.run_referee(|step, series| {
            lines.push(step.into_parts(series.sealed().game.state()).0)
        })?;
        Ok((referee, HashLog(lines)))
    }

    pub(crate) fn run_referee(
        &self,
        mut on_step: impl FnMut(AppliedStep, &Series),
    ) -> Result<Referee, BadInput> {
        let mut referee = Referee::new(self.cards.clone(), self.hellos.clone())?;
        if !self.allows_slow_cards {
            referee.series.stop_if_slow();
        }
        for message in &self.messages {
            if let Handled::Applied(AppliedFrame { step: Some(step), .. }) =
                referee.handle_message(message.clone())?
            {
                on_step(step, &referee.series);
            }
        }
        Ok(referee)
    }
}

/// Leaves out the messages, since an audit holds a match secret and a deck.
impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("match", &self.match_id())
            .field("owner", &self.owner)
            .field("messages", &self.messages.len())
            .finish_non_exhaustive()
    }
}

pub(super) fn max_messages(terms: Terms) -> usize {
    MAX_GAME_MESSAGES * usize::from(terms.best_of())
}

pub(super) fn put_chunk(bytes: &mut Vec<u8>, chunk: &[u8]) {
    bytes.extend((chunk.len() as u32).to_le_bytes());
    bytes.extend(chunk);
}

pub(super) fn take_chunk<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], RecordError> {
    let (length, rest) = bytes.split_first_chunk().ok_or(RecordError::CutShort)?;
    *bytes = rest;
    bytes.split_off(..u32::from_le_bytes(*length) as usize).ok_or(RecordError::CutShort)
}
