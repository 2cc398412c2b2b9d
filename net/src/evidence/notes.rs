//! The messages that stand beside the chain: concessions, audits and desync notices.

use sealbound_rules::{Hash, Ledger, Need, Outcome, Seat};

use super::Breach;
use super::referee::{Admitted, Referee};
use crate::protocol::{Ending, Head, Message, Note, Remark};
use crate::{BadInput, Identity, MatchSecret};

/// The notes of one seat. An honest one signs at most one of each kind.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) concession: Option<Note>,
    pub(super) audit: Option<Note>,
    pub(super) notice: Option<Note>,
    /// What a passed audit showed.
    pub(super) ledger: Option<Ledger>,
}

impl Notes {
    pub(super) fn has_any(&self) -> bool {
        self.concession.is_some() || self.audit.is_some() || self.notice.is_some()
    }

    fn of_kind(&mut self, remark: &Remark) -> &mut Option<Note> {
        match remark {
            Remark::Concede => &mut self.concession,
            Remark::Audit { .. } => &mut self.audit,
            Remark::Desync { .. } => &mut self.notice,
        }
    }

    /// The step that the seat's desync notice is about, and its own hash there.
    pub(super) fn disputed(&self) -> Option<(u32, Hash)> {
        match self.notice.as_ref()? {
            &Note { head, remark: Remark::Desync { state }, .. } => {
                Some((head.steps.checked_sub(1)?, state))
            }
            _ => None,
        }
    }
}

impl Referee {
    /// Signs a note of an honest `seat`. It is then the last of the messages.
    pub(crate) fn remark(&mut self, identity: &Identity, seat: Seat, remark: Remark) {
        let head = self.head();
        let signature = identity.sign(&self.table.signer(seat).note_bytes(head, &remark));
        let note = Note { seat, head, remark, signature };
        self.weigh(&note);
        self.messages.push(Message::Note(note));
    }

    pub(super) fn admit_note(&mut self, note: &Note) -> Result<Admitted, BadInput> {
        let is_known = self.notes[note.seat].of_kind(&note.remark).as_ref();
        if is_known.is_some_and(|known| (known.head, &known.remark) == (note.head, &note.remark)) {
            return Ok(Admitted::Ignored);
        }
        let signed = self.table.signer(note.seat).note_bytes(note.head, &note.remark);
        self.verifiers[note.seat].verify(&signed, note.signature)?;
        // Past a disputed step there is no common game, so only the notice about it counts.
        let is_notice = matches!(note.remark, Remark::Desync { .. });
        let common_steps = self.head().steps.saturating_sub(u32::from(!is_notice));
        if self.disputed_hash().is_some() && note.head.steps > common_steps {
            return Ok(Admitted::Ignored);
        }
        if self.head_at(note.head.steps) != Some(note.head) {
            return Err(BadInput::BrokenLink);
        }
        self.weigh(note);
        Ok(Admitted::Kept)
    }

    /// Takes in a validly signed note whose head is on the chain.
    fn weigh(&mut self, note: &Note) {
        if let Err((step, breach)) = self.check_note(note) {
            self.convict(note.seat, step, breach);
        }
        self.notes[note.seat].of_kind(&note.remark).get_or_insert_with(|| note.clone());
    }

    fn check_note(&mut self, note: &Note) -> Result<(), (u32, Breach)> {
        let &Note { seat, head, .. } = note;
        let ensure = |holds: bool, breach| if holds { Ok(()) } else { Err((head.steps, breach)) };
        ensure(self.notes[seat].of_kind(&note.remark).is_none(), Breach::SignedTwice)?;
        let mut later = self.chain.iter().zip(0..).skip(head.steps as usize);
        if let Some((_, step)) = later.find(|(link, _)| link.seat == seat) {
            return Err((step, Breach::FrameAfterNote));
        }
        match &note.remark {
            Remark::Concede => ensure(self.outcome_at(head).is_none(), Breach::LateConcession),
            Remark::Desync { state } => {
                let disputed =
                    head.steps.checked_sub(1).and_then(|step| self.chain.get(step as usize));
                ensure(
                    disputed.is_some_and(|link| link.seat != seat && link.signed_state != *state),
                    Breach::BaselessNotice,
                )
            }
            Remark::Audit { secret, deck, ending } => {
                ensure(self.has_happened(*ending, head), Breach::FalseEnding)?;
                let format = self.hellos[seat].hello.format;
                self.notes[seat].ledger =
                    Some(self.table.audit(seat, format, &MatchSecret(*secret), deck)?);
                Ok(())
            }
        }
    }

    fn has_happened(&mut self, ending: Ending, by: Head) -> bool {
        match ending {
            Ending::Played(outcome) => self.outcome_at(by) == Some(outcome),
            Ending::Conceded { seat, head, signature } => {
                head.steps <= by.steps
                    && self
                        .admit_note(&Note { seat, head, remark: Remark::Concede, signature })
                        .is_ok()
            }
        }
    }

    /// The engine's outcome, if the chain had reached it at `head`.
    pub(super) fn outcome_at(&self, head: Head) -> Option<Outcome> {
        match self.table.game.need() {
            Need::Over(outcome) if head == self.head() && self.disputed_hash().is_none() => {
                Some(outcome)
            }
            _ => None,
        }
    }

    /// The grounds for an audit, once there are any.
    pub(crate) fn ending(&self) -> Option<Ending> {
        let concession = self.notes.0.iter().find_map(|notes| notes.concession.as_ref());
        let conceded = concession.map(|&Note { seat, head, signature, .. }| Ending::Conceded {
            seat,
            head,
            signature,
        });
        let is_sound = !self.has_proof() && self.disputed_hash().is_none();
        conceded.or(self.outcome_at(self.head()).map(Ending::Played)).filter(|_| is_sound)
    }

    pub(crate) fn has_audit_of(&self, seat: Seat) -> bool {
        self.notes[seat].audit.is_some()
    }

    /// Whether the last frame is the other seat's, and `seat` has not yet disputed any.
    pub(crate) fn owes_notice(&self, seat: Seat) -> bool {
        self.notes[seat].notice.is_none() && self.chain.last().is_some_and(|link| link.seat != seat)
    }

    /// The first step at which signed hashes differ from each other or from this referee's.
    pub(crate) fn desync_step(&self) -> Option<u32> {
        let noticed = self.notes.0.iter().filter_map(|notes| Some(notes.disputed()?.0));
        noticed.chain(self.disputed_hash().map(|_| self.head().steps - 1)).min()
    }
}
