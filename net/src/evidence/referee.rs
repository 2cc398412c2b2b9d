//! Follows the signed messages of one match. Live play, the history and `verify` all run on it.

use std::sync::Arc;

use sealbound_rules::{CardSet, Event, Game, Hash, PerSeat, Seat, State, StateHashes};

use super::notes::Notes;
use super::table::Table;
use super::{Breach, LogLine};
use crate::identity::Verifier;
use crate::protocol::{Body, Frame, Head, Message, SignedHello};
use crate::{BadInput, Identity, Mismatch, Term};

const USUAL_EVENTS: usize = 8;

/// A change to the state just before the hash of one step is taken.
pub(crate) type Tamper = (u32, Box<dyn FnOnce(&mut State) + Send>);

/// What the referee keeps of each frame in the chain.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) seat: Seat,
    pub(super) hash: Hash,
    pub(super) signed_state: Hash,
    /// The state hash and the turn, as this referee has them.
    pub(super) state: Hash,
    pub(super) turn: u8,
}

/// Signed proof that a seat broke a rule.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub(super) seat: Seat,
    pub(super) step: u32,
    pub(super) breach: Breach,
}

/// One applied frame.
pub(crate) struct Stepped {
    pub(crate) step: u32,
    pub(crate) seat: Seat,
    pub(crate) words: String,
    pub(crate) hashes: StateHashes,
    pub(crate) events: Vec<Event>,
}

impl Stepped {
    /// Its line and its events. `state` is the one after this step.
    pub(crate) fn into_parts(self, state: &State) -> (LogLine, Vec<Event>) {
        (LogLine::new(self.step, self.seat, self.words, state, self.hashes), self.events)
    }
}

/// What became of a message that was not bad input.
pub(crate) enum Admitted {
    /// It is known already, or comes after the match was stopped.
    Ignored,
    /// It is now part of the record.
    Kept,
    /// It is now part of the record, and moved the game on.
    Stepped(Stepped),
}

pub(crate) struct Referee {
    pub(crate) hellos: PerSeat<SignedHello>,
    pub(crate) table: Table,
    /// Every message kept, after the `Hello`s.
    pub(crate) messages: Vec<Message>,
    pub(crate) tamper: Option<Tamper>,
    pub(super) verifiers: PerSeat<Verifier>,
    pub(super) chain: Vec<Link>,
    pub(super) notes: PerSeat<Notes>,
    pub(super) proof: Option<Proof>,
}

impl Referee {
    /// The `Hello`s have had their signatures checked.
    pub(crate) fn new(cards: Arc<CardSet>, hellos: PerSeat<SignedHello>) -> Result<Self, BadInput> {
        let [host, guest] = hellos.0.each_ref().map(|signed| &signed.hello);
        host.agrees_with(guest)?;
        Mismatch::check(Term::Cards, cards.digest(), host.cards)?;
        let classes = PerSeat([host.class, guest.class]);
        Ok(Self {
            table: Table::new(
                Game::new(cards, host.format, classes)?,
                SignedHello::match_id(&hellos),
                classes,
            ),
            verifiers: PerSeat([host.key.verifier()?, guest.key.verifier()?]),
            hellos,
            messages: Vec::new(),
            tamper: None,
            chain: Vec::new(),
            notes: PerSeat::default(),
            proof: None,
        })
    }

    pub(crate) fn match_id(&self) -> Hash {
        self.table.match_id
    }

    pub(crate) fn head(&self) -> Head {
        let hash = self.chain.last().map_or(self.match_id(), |link| link.hash);
        Head { steps: self.chain.len() as u32, hash }
    }

    /// The head that the chain had when it was `steps` long.
    pub(crate) fn head_at(&self, steps: u32) -> Option<Head> {
        let hash = match steps.checked_sub(1) {
            Some(last) => self.chain.get(last as usize)?.hash,
            None => self.match_id(),
        };
        Some(Head { steps, hash })
    }

    /// This referee's hash of the last step, if the frame's signer has another.
    pub(crate) fn disputed_hash(&self) -> Option<Hash> {
        self.chain.last().filter(|link| link.state != link.signed_state).map(|link| link.state)
    }

    pub(crate) fn has_proof(&self) -> bool {
        self.proof.is_some()
    }

    pub(crate) fn admit(&mut self, message: Message) -> Result<Admitted, BadInput> {
        let admitted = match &message {
            _ if self.has_proof() => Admitted::Ignored,
            Message::Frame(frame) => self.admit_frame(frame)?,
            Message::Note(note) => self.admit_note(note)?,
            Message::State { seat, .. }
                if self.desync_step().is_some() && self.state_of(*seat).is_none() =>
            {
                Admitted::Kept
            }
            Message::State { .. } => Admitted::Ignored,
            Message::Hello(_) | Message::Resume(_) => return Err(BadInput::Unexpected),
        };
        if !matches!(admitted, Admitted::Ignored) {
            self.messages.push(message);
        }
        Ok(admitted)
    }

    fn admit_frame(&mut self, frame: &Frame) -> Result<Admitted, BadInput> {
        let &Frame { seat, step, state, .. } = frame;
        if self.disputed_hash().is_some() && step >= self.head().steps {
            return Ok(Admitted::Ignored);
        }
        let signer = self.table.signer(seat);
        let hash =
            signer.frame_hash(self.head_at(step).ok_or(BadInput::BrokenLink)?, &frame.body, state);
        let earlier = self.chain.get(step as usize).copied();
        if earlier.is_some_and(|link| link.hash == hash) {
            return Ok(Admitted::Ignored);
        }
        self.verifiers[seat].verify(&signer.frame_bytes(hash), frame.signature)?;
        let stepped = match earlier {
            Some(link) if link.seat == seat => Err(Breach::TakeBack),
            Some(_) => Err(Breach::OutOfTurn),
            None if self.notes[seat].has_any() => Err(Breach::FrameAfterNote),
            None => self.advance(seat, &frame.body),
        };
        Ok(match stepped {
            Ok(stepped) => {
                self.link(&stepped, hash, state);
                Admitted::Stepped(stepped)
            }
            Err(breach) => self.convict(seat, step, breach),
        })
    }

    /// Applies and signs the next frame of an honest `seat`. It is then the last of the messages.
    pub(crate) fn speak(
        &mut self,
        identity: &Identity,
        seat: Seat,
        body: Body,
    ) -> Result<Stepped, Breach> {
        let (signer, head) = (self.table.signer(seat), self.head());
        let stepped = self.advance(seat, &body)?;
        let state = stepped.hashes.whole();
        let hash = signer.frame_hash(head, &body, state);
        let signature = identity.sign(&signer.frame_bytes(hash));
        self.link(&stepped, hash, state);
        self.messages.push(Message::Frame(Frame {
            seat,
            step: head.steps,
            body,
            state,
            signature,
        }));
        Ok(stepped)
    }

    fn advance(&mut self, seat: Seat, body: &Body) -> Result<Stepped, Breach> {
        let (step, mut events) = (self.head().steps, Vec::with_capacity(USUAL_EVENTS));
        let words = self.table.apply(step, seat, body, &mut events)?;
        if let Some((_, tamper)) = self.tamper.take_if(|(at, _)| *at == step) {
            tamper(self.table.game.tamper());
        }
        Ok(Stepped { step, seat, words, hashes: self.table.game.state().hashes(), events })
    }

    fn link(&mut self, stepped: &Stepped, hash: Hash, signed_state: Hash) {
        let turn = self.table.game.state().flow.turn;
        self.chain.push(Link {
            seat: stepped.seat,
            hash,
            signed_state,
            state: stepped.hashes.whole(),
            turn,
        });
    }

    pub(super) fn convict(&mut self, seat: Seat, step: u32, breach: Breach) -> Admitted {
        self.proof.get_or_insert(Proof { seat, step, breach });
        Admitted::Kept
    }

    /// The state that `seat` sent after a desync.
    pub(crate) fn state_of(&self, seat: Seat) -> Option<&str> {
        self.messages.iter().rev().find_map(|message| match message {
            Message::State { seat: sender, json } if *sender == seat => Some(json.as_str()),
            _ => None,
        })
    }
}
