//! Reads and writes the signed lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use sealbound_rules::{CardSet, Hash, RULES_VERSION};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::entry::{Entry, Header, HexSignature};
use super::{FileError, MAX_NAME_CHARS, Phase, Problem, Tournament};
use crate::control::single_line;
use crate::{Identity, PublicKey, RecordError};

pub(super) const VERSION: u16 = 1;
const MARK: &[u8] = b"sealbound_tournament";
/// The mark lies within this many bytes of the start.
const MARK_WITHIN: usize = 64;
const MAX_CAUSE_CHARS: usize = 200;

impl Tournament {
    /// The size of the largest file. A Swiss of eight has under 1 MB.
    pub const MAX_BYTES: usize = 256 << 20;
    /// The size of the longest line, which holds the cards or one record.
    pub const MAX_LINE_BYTES: usize = 4 << 20;

    /// Whether `bytes` start as a tournament's file does.
    pub fn is_file(bytes: &[u8]) -> bool {
        bytes.windows(MARK.len()).take(MARK_WITHIN).any(|window| window == MARK)
    }

    /// Reads and checks a whole file.
    ///
    /// # Errors
    /// At the first line that is unreadable, changed or untrue.
    pub fn read(text: &str) -> Result<Self, FileError> {
        if text.len() > Self::MAX_BYTES {
            return Err(unreadable(1, Problem::TooLarge));
        }
        let mut lines =
            text.trim_start_matches('\u{feff}').lines().filter(|it| !it.trim().is_empty());
        let mut tournament = Self::read_header(lines.next().unwrap_or_default())?;
        lines.try_for_each(|line| tournament.read_line(line))?;
        Ok(tournament)
    }

    fn read_header(line: &str) -> Result<Self, FileError> {
        let (entry, signature) = parse(line).map_err(|problem| unreadable(1, problem))?;
        let Entry::SealboundTournament(header) = &entry else {
            return Err(unreadable(1, Problem::OutOfPlace));
        };
        // Its records could not be judged here, which must not count against the organiser.
        if header.rules > RULES_VERSION {
            return Err(unreadable(1, needs_release(&header.release)));
        }
        let head = chain(Hash::default(), &entry);
        judge(1, &entry, is_signed(header.key, head, signature), Self::from_header(header, head))
    }

    /// Checks the next line, and goes on from it.
    ///
    /// # Errors
    /// If it is unreadable, changed or untrue. Nothing changes then.
    pub fn read_line(&mut self, line: &str) -> Result<(), FileError> {
        let number = self.lines + 1;
        let (entry, signature) = parse(line).map_err(|problem| unreadable(number, problem))?;
        let is_signed = is_signed(self.organiser, chain(self.head, &entry), signature);
        *self = judge(number, &entry, is_signed, self.after(&entry))?;
        Ok(())
    }

    /// Applies and signs `entry`, and gives its line.
    pub(super) fn write(&mut self, identity: &Identity, entry: &Entry) -> Result<String, Problem> {
        let next = self.after(entry)?;
        let line = signed_line(identity, next.head, entry);
        check_length(&line)?;
        *self = next;
        Ok(line)
    }

    fn after(&self, entry: &Entry) -> Result<Self, Problem> {
        let mut next =
            Self { head: chain(self.head, entry), lines: self.lines + 1, ..self.clone() };
        next.apply(entry)?;
        Ok(next)
    }

    pub(super) fn from_header(header: &Header, id: Hash) -> Result<Self, Problem> {
        if !header.terms.is_valid() || header.terms.table().is_some() {
            return Err(Problem::OutOfPlace);
        }
        let cards = CardSet::load([("tournament", header.cards.as_str())]);
        Ok(Self {
            id,
            head: id,
            lines: 1,
            organiser: header.key,
            organiser_name: single_line(&header.organiser, MAX_NAME_CHARS),
            system: header.system,
            terms: header.terms,
            rules: header.rules,
            cards: Arc::new(cards.map_err(|it| damaged(RecordError::Cards(it)))?),
            phase: Phase::Entering,
            players: Vec::new(),
            requests: BTreeMap::new(),
            closed_at: Hash::default(),
            draw: Vec::new(),
            round_count: 0,
            rounds: Vec::new(),
            removals: Vec::new(),
            ranked_round: 0,
        })
    }
}

/// What a line says is judged before its signature, since that names what was changed.
fn judge<T>(
    line: usize,
    entry: &Entry,
    is_signed: bool,
    applied: Result<T, Problem>,
) -> Result<T, FileError> {
    applied
        .and_then(|next| if is_signed { Ok(next) } else { Err(Problem::OrganiserSignature) })
        .map_err(|problem| FileError { line, subject: Some(entry.to_string()), problem, is_signed })
}

fn unreadable(line: usize, problem: Problem) -> FileError {
    FileError { line, subject: None, problem, is_signed: false }
}

fn needs_release(release: &str) -> Problem {
    Problem::Newer(single_line(release, MAX_NAME_CHARS))
}

/// The cause may quote the file.
pub(super) fn damaged(cause: impl ToString) -> Problem {
    Problem::Unreadable(single_line(&cause.to_string(), MAX_CAUSE_CHARS))
}

fn check_length(line: &str) -> Result<(), Problem> {
    let fits = line.len() <= Tournament::MAX_LINE_BYTES;
    fits.then_some(()).ok_or_else(|| damaged("the line is longer than 4 MiB"))
}

fn parse(line: &str) -> Result<(Entry, HexSignature), Problem> {
    check_length(line)?;
    let mut fields: Map<String, Value> = serde_json::from_str(line).map_err(damaged)?;
    if let (Some(version), Some(release)) = (fields.get("version"), fields.get("release"))
        && version.as_u64() > Some(VERSION.into())
    {
        return Err(needs_release(release.as_str().unwrap_or("?")));
    }
    let signature = fields.remove("signature").ok_or_else(|| damaged("it has no signature"))?;
    let signature = HexSignature::deserialize(signature).map_err(damaged)?;
    Ok((Entry::deserialize(Value::Object(fields)).map_err(damaged)?, signature))
}

/// The entry is hashed as this release would write it, so spaces and line ends change nothing.
pub(super) fn chain(head: Hash, entry: &Entry) -> Hash {
    Hash::derive("sealbound 1 tournament line", &[&head.0, json!(entry).to_string().as_bytes()])
}

fn signed_bytes(head: Hash) -> Vec<u8> {
    [b"sealbound 1 tournament\0".as_slice(), &head.0].concat()
}

fn is_signed(organiser: PublicKey, head: Hash, signature: HexSignature) -> bool {
    organiser.verifier().and_then(|it| it.verify(&signed_bytes(head), signature.0)).is_ok()
}

pub(super) fn signed_line(identity: &Identity, head: Hash, entry: &Entry) -> String {
    let mut line = json!(entry);
    line["signature"] = json!(HexSignature(identity.sign(&signed_bytes(head))));
    format!("{line}\n")
}
