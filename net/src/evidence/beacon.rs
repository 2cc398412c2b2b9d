//! The beacon: random seeds that neither seat can choose or foresee.

use sealbound_rules::{Hash, PerSeat, Seat};

use super::Breach;
use crate::MatchSecret;
use crate::protocol::{MatchSeat, Protocol};

/// The rounds of one beacon. Each game has its own, and so has the dealing of pools.
#[derive(Clone, Debug)]
pub(super) struct Beacon {
    protocol: Protocol,
    id: Hash,
    /// By round: the frame that made the commitment, and the commitment.
    commitments: PerSeat<Vec<(u32, Hash)>>,
    round: u32,
    /// The value revealed first in this round, until the second arrives.
    first: Option<(Seat, Hash)>,
}

impl Beacon {
    pub(super) fn new(protocol: Protocol, id: Hash) -> Self {
        Self { protocol, id, commitments: PerSeat::default(), round: 0, first: None }
    }

    pub(super) fn round(&self) -> u32 {
        self.round
    }

    pub(super) fn has_commitment_of(&self, seat: Seat) -> bool {
        !self.commitments[seat].is_empty()
    }

    /// Who reveals next. Whoever signed last goes first, in the same flight, to save a trip.
    pub(super) fn next_seat(&self, last_signer: Seat) -> Seat {
        match self.first {
            Some((first, _)) => first.other(),
            None if self.round == 0 && self.protocol.host_reveals_first() => Seat::Host,
            None => last_signer,
        }
    }

    pub(super) fn commit(&mut self, frame: u32, seat: Seat, commitment: Hash) {
        self.commitments[seat].push((frame, commitment));
    }

    /// Takes a value and the commitment to the next. Gives the seed once both values are in.
    pub(super) fn reveal(
        &mut self,
        frame: u32,
        seat: Seat,
        value: Hash,
        next: Hash,
    ) -> Result<Option<Hash>, Breach> {
        let match_seat = MatchSeat { match_id: self.id, seat };
        let expected = match_seat.beacon_commitment(self.round, value);
        if self.commitments[seat].last().is_none_or(|&(_, committed)| committed != expected) {
            return Err(Breach::WrongBeacon);
        }
        self.commit(frame, seat, next);
        let Some((_, first)) = self.first.take() else {
            self.first = Some((seat, value));
            return Ok(None);
        };
        let values = PerSeat::from_fn(|of| if of == seat { value } else { first });
        let seed = match_seat.seed(self.round, values);
        self.round += 1;
        Ok(Some(seed))
    }

    /// The first frame of `seat` with a commitment that `secret` does not give.
    pub(super) fn first_mismatch(&self, seat: Seat, secret: &MatchSecret) -> Option<u32> {
        let match_seat = MatchSeat { match_id: self.id, seat };
        let mut rounds = self.commitments[seat].iter().zip(0..);
        let wrong = rounds.find(|&(&(_, commitment), round)| {
            commitment != match_seat.beacon_commitment(round, secret.beacon_value(round))
        });
        wrong.map(|(&(frame, _), _)| frame)
    }
}
