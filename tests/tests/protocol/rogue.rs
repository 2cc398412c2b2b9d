//! A client that signs whatever it is told to. Left alone it is honest, and so also shows that the
//! protocol can be implemented from its description.

use ed25519_dalek::SigningKey;
use sealbound_rules::{
    CardId, Command, Dice, Face, Game, Hash, Input, Ledger, Need, PerSeat, Seat, Slot, View,
};

use crate::setting::{Setting, decide, key_seed};
use crate::wire::{
    Body, Ending, Head, Hello, Message, Opening, Remark, Signature, encode, hash, sign,
};

#[derive(Clone)]
pub(crate) struct Rogue {
    pub(crate) seat: Seat,
    pub(crate) game: Game,
    pub(crate) head: Head,
    pub(crate) secret: Hash,
    pub(crate) ledger: Ledger,
    pub(crate) deck: Vec<CardId>,
    key: SigningKey,
    match_id: Hash,
    /// The commit round of each of its slots.
    slot_rounds: Vec<u8>,
    beacon_round: u32,
    first_value: Option<Hash>,
    last_speaker: Seat,
}

pub(crate) fn signing_key(seat: Seat) -> SigningKey {
    SigningKey::from_bytes(&key_seed(seat))
}

pub(crate) fn hello(setting: &Setting, seat: Seat) -> Hello {
    Hello {
        protocol: 1,
        rules: 1,
        release: "0.1.0".to_owned(),
        seat,
        cards: setting.cards.digest(),
        format: setting.format,
        name: "rogue".to_owned(),
        class: setting.decks[seat].class(),
        key: signing_key(seat).verifying_key().to_bytes(),
        nonce: hash("nonce", &[&setting.secret(seat).0]),
    }
}

impl Rogue {
    pub(crate) fn new(setting: &Setting, seat: Seat, theirs: &Hello) -> Self {
        let hellos =
            PerSeat::from_fn(|of| if of == seat { hello(setting, seat) } else { theirs.clone() });
        let match_id =
            hash("match id", &[&encode(&hellos[Seat::Host]), &encode(&hellos[Seat::Guest])]);
        Self {
            seat,
            game: Game::new(
                setting.cards.clone(),
                setting.format,
                PerSeat(hellos.0.map(|hello| hello.class)),
            )
            .unwrap(),
            head: Head { steps: 0, hash: match_id },
            secret: setting.secret(seat),
            ledger: Ledger::new(&setting.decks[seat]),
            deck: setting.decks[seat].cards().to_vec(),
            key: signing_key(seat),
            match_id,
            slot_rounds: Vec::new(),
            beacon_round: 0,
            first_value: None,
            last_speaker: Seat::Host,
        }
    }

    pub(crate) fn view(&self) -> View<'_> {
        View::new(&self.game, self.seat, &self.ledger)
    }

    pub(crate) fn is_due(&self) -> bool {
        match self.game.need() {
            Need::Command(seat, _) | Need::Reveal(seat, _) | Need::Commit(seat) => {
                seat == self.seat
            }
            Need::Seed => (self.last_speaker == self.seat) == self.first_value.is_none(),
            Need::Over(_) => false,
        }
    }

    /// What an honest client would say now.
    pub(crate) fn honest_body(&mut self) -> Body {
        match self.game.need() {
            Need::Seed => Body::Beacon {
                value: self.beacon_value(self.beacon_round),
                next: self.sealed_value(self.beacon_round + 1),
            },
            Need::Reveal(_, slot) => Body::Reveal(self.opening(slot)),
            Need::Commit(_) => self.commit(),
            _ => self.command(decide(self.view())),
        }
    }

    pub(crate) fn command(&self, command: Command) -> Body {
        Body::Command(command, self.game.slot_opened_by(command).map(|slot| self.opening(slot)))
    }

    fn commit(&mut self) -> Body {
        let pile = self.game.state().decks[self.seat].clone();
        let round = pile.commits();
        self.ledger.commit(&pile, &mut Dice::new(hash("permutation", &[&self.secret.0, &[round]])));
        self.slot_rounds.resize(pile.next_slots().end.into(), round);
        let slots = pile
            .next_slots()
            .map(|slot| self.slot_commitment(Slot(slot), self.opening(Slot(slot))))
            .collect();
        Body::Commit { slots, beacon: (round == 0).then(|| self.sealed_value(0)) }
    }

    pub(crate) fn slot_commitment(
        &self,
        Slot(slot): Slot,
        Opening { card, salt }: Opening,
    ) -> Hash {
        let (round, card) = (self.slot_rounds[usize::from(slot)], card.index() as u16);
        hash(
            "slot",
            &[
                &self.match_id.0,
                &[self.seat.into(), round],
                &slot.to_le_bytes(),
                &card.to_le_bytes(),
                &salt.0,
            ],
        )
    }

    pub(crate) fn opening(&self, slot: Slot) -> Opening {
        let salt = hash(
            "salt",
            &[&self.secret.0, &[self.slot_rounds[usize::from(slot.0)]], &slot.0.to_le_bytes()],
        );
        Opening { card: self.ledger.card(Face::Hidden(slot)).unwrap(), salt }
    }

    fn beacon_value(&self, round: u32) -> Hash {
        hash("beacon value", &[&self.secret.0, &round.to_le_bytes()])
    }

    fn sealed_value(&self, round: u32) -> Hash {
        self.beacon_commitment(round, self.beacon_value(round))
    }

    pub(crate) fn beacon_commitment(&self, round: u32, value: Hash) -> Hash {
        hash("beacon", &[&self.match_id.0, &[self.seat.into()], &round.to_le_bytes(), &value.0])
    }

    /// Follows a message of the other side.
    pub(crate) fn hear(&mut self, message: &Message) {
        if let Message::Frame { seat, step, body, state, .. } = message
            && *step == self.head.steps
        {
            self.apply(*seat, body);
            self.link(*seat, body, *state);
        }
    }

    /// Applies a body, if the engine takes it, and signs it with the resulting hash.
    pub(crate) fn frame(&mut self, body: Body) -> Message {
        self.frame_with(body, |_| {})
    }

    pub(crate) fn frame_with(&mut self, body: Body, tamper: impl FnOnce(&mut Game)) -> Message {
        self.apply(self.seat, &body);
        tamper(&mut self.game);
        let (step, state) = (self.head.steps, self.game.state().hashes().whole());
        self.link(self.seat, &body, state);
        Message::Frame {
            seat: self.seat,
            step,
            body,
            state,
            signature: self.sign(1, self.head.hash),
        }
    }

    pub(crate) fn note(&self, remark: Remark) -> Message {
        let signature = self.sign(2, hash("note", &[&encode(&(self.head, &remark))]));
        Message::Note { seat: self.seat, head: self.head, remark, signature }
    }

    pub(crate) fn audit(&self, ending: Ending) -> Message {
        self.note(Remark::Audit { secret: self.secret, deck: self.deck.clone(), ending })
    }

    fn sign(&self, kind: u8, content: Hash) -> Signature {
        sign(
            &self.key,
            &[b"sealbound 1 message\0", &[kind], &self.match_id.0, &[self.seat.into()], &content.0],
        )
    }

    fn link(&mut self, seat: Seat, body: &Body, state: Hash) {
        self.head = Head {
            steps: self.head.steps + 1,
            hash: hash("frame", &[&encode(&(seat, self.head, body, state))]),
        };
    }

    fn apply(&mut self, seat: Seat, body: &Body) {
        self.last_speaker = seat;
        let input = match *body {
            Body::Commit { .. } => Input::Commit,
            Body::Command(command, opening) => {
                Input::Command(command, opening.map(|opening| opening.card))
            }
            Body::Reveal(opening) => Input::Reveal(opening.card),
            Body::Beacon { value, .. } => {
                let Some(first) = self.first_value.take() else {
                    return self.first_value = Some(value);
                };
                let [host, guest] =
                    if seat == Seat::Host { [value, first] } else { [first, value] };
                let seed = hash(
                    "seed",
                    &[&self.match_id.0, &self.beacon_round.to_le_bytes(), &host.0, &guest.0],
                );
                self.beacon_round += 1;
                Input::Seed(seed)
            }
        };
        // What the engine refuses, a rogue signs all the same.
        let _ = self.game.apply(input, None);
    }
}
