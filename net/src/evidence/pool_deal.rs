//! The frames before the first game that deal the pools: a beacon, and in a draft the picks.

use sealbound_rules::pools::{DeckFormat, Draft, DraftNeed, Pool};
use sealbound_rules::{CardSet, Hash, Seat};

use super::beacon::Beacon;
use super::{Breach, ExpectedFrame};
use crate::MatchSecret;
use crate::protocol::{FrameBody, Protocol};

/// The dealing of both pools, in a format that has them.
#[derive(Clone, Debug)]
pub(crate) struct PoolDeal {
    pub(super) beacon: Beacon,
    method: Method,
    last_signer: Seat,
}

#[derive(Clone, Debug)]
enum Method {
    Draft(Box<Draft>),
    /// Each pool follows from the seed and its owner's secret, so only the audit shows it.
    Private {
        deal: fn(&CardSet, Hash) -> Pool,
        seed: Option<Hash>,
    },
}

impl PoolDeal {
    pub(super) fn new(protocol: Protocol, id: Hash, format: DeckFormat) -> Option<Self> {
        let method = match format {
            DeckFormat::Draft => Method::Draft(Box::default()),
            DeckFormat::Sealed => Method::Private { deal: Pool::sealed, seed: None },
            DeckFormat::Random => Method::Private { deal: Pool::random_deck, seed: None },
            _ => return None,
        };
        Some(Self { beacon: Beacon::new(protocol, id), method, last_signer: Seat::Host })
    }

    /// The seat and kind of the next frame, until the pools are complete.
    pub(super) fn expected_frame(&self) -> Option<(Seat, ExpectedFrame)> {
        let uncommitted = Seat::BOTH.into_iter().find(|&seat| !self.beacon.has_commitment_of(seat));
        if let Some(seat) = uncommitted {
            return Some((seat, ExpectedFrame::PoolCommit));
        }
        let need = match &self.method {
            Method::Draft(draft) => draft.need(),
            Method::Private { seed: None, .. } => DraftNeed::Seed,
            Method::Private { seed: Some(_), .. } => DraftNeed::Over,
        };
        match need {
            DraftNeed::Seed => Some((
                self.beacon.next_seat(self.last_signer),
                ExpectedFrame::PoolBeacon { round: self.beacon.round() },
            )),
            DraftNeed::Pick(seat) => Some((seat, ExpectedFrame::DraftPick)),
            DraftNeed::Over => None,
        }
    }

    /// Checks and applies the body of the frame that is `expected` of `seat`.
    pub(super) fn apply(
        &mut self,
        cards: &CardSet,
        frame: u32,
        (seat, expected): (Seat, ExpectedFrame),
        body: &FrameBody,
    ) -> Result<(), Breach> {
        match (expected, body, &mut self.method) {
            (ExpectedFrame::PoolCommit, FrameBody::Commit { slots, beacon: Some(beacon) }, _)
                if slots.is_empty() =>
            {
                self.beacon.commit(frame, seat, *beacon);
            }
            (ExpectedFrame::PoolBeacon { .. }, &FrameBody::Beacon { value, next }, method) => {
                let revealed = self.beacon.reveal(frame, seat, value, next);
                match (revealed.map_err(|_| Breach::SteeredPack)?, method) {
                    (Some(seed), Method::Draft(draft)) => draft.deal(cards, seed),
                    (revealed, Method::Private { seed, .. }) => *seed = revealed,
                    (None, Method::Draft(_)) => {}
                }
            }
            (ExpectedFrame::DraftPick, &FrameBody::DraftPick(card), Method::Draft(draft)) => {
                draft.pick(card).map_err(|_| Breach::NotInPack)?;
            }
            _ => return Err(Breach::WrongFrame),
        }
        self.last_signer = seat;
        Ok(())
    }

    pub(crate) fn draft(&self) -> Option<&Draft> {
        match &self.method {
            Method::Draft(draft) => Some(draft),
            Method::Private { .. } => None,
        }
    }

    /// The pool of the seat that has the match secret `secret`, once it is complete.
    pub(crate) fn pool(&self, cards: &CardSet, seat: Seat, secret: &MatchSecret) -> Option<Pool> {
        match &self.method {
            Method::Draft(draft) => Some(draft.pools(cards)?[seat].clone()),
            Method::Private { deal, seed } => Some(deal(cards, secret.pool_key(seat, (*seed)?))),
        }
    }
}
