//! What a player signs for a tournament: an entry, a share of the seed, or a drop.

use sealbound_rules::Hash;
use serde::{Deserialize, Serialize};

use super::entry::HexSignature;
use super::{
    Basis, MAX_NAME_CHARS, MAX_PLAYERS, Phase, Player, PlayerId, Problem, System, Tournament,
};
use crate::control::single_line;
use crate::identity::hex_key;
use crate::{Identity, PublicKey};

/// Entries and drops of one key. With the next limit it bounds the file.
const MAX_REQUESTS: u8 = 20;
const MAX_KEYS: usize = 256;

/// A player's signed wish, which the organiser puts in the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerRequest {
    #[serde(with = "hex_key")]
    key: PublicKey,
    action: Action,
    signature: HexSignature,
}

impl PlayerRequest {
    /// Whose it claims to be.
    pub fn key(&self) -> PublicKey {
        self.key
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Action {
    Enter { name: String, commitment: Hash },
    Reveal { share: Hash },
    Drop,
}

impl Tournament {
    /// Whether the player with this key could enter now, or come back after a drop.
    pub fn may_enter(&self, key: PublicKey) -> bool {
        let known = self.find_player(key);
        let has_place = known.is_some() || self.players.len() < MAX_PLAYERS;
        let has_requests_left = match self.requests.get(&key) {
            Some(&count) => count < MAX_REQUESTS,
            None => self.requests.len() < MAX_KEYS,
        };
        let is_open = match (self.phase, self.system) {
            (Phase::Entering, _) => true,
            (Phase::Playing, System::Swiss) => self.rounds.len() < self.round_count,
            (Phase::Playing, _) => known.is_some_and(|player| self.draw.contains(&player)),
            (Phase::Seeding | Phase::Finished, _) => false,
        };
        is_open && has_place && has_requests_left && !self.is_active(key)
    }

    /// The request to enter under `name`, if that [is possible](Self::may_enter).
    pub fn request_entry(&self, identity: &Identity, name: &str) -> Option<PlayerRequest> {
        let (key, name) = (identity.public_key(), single_line(name, MAX_NAME_CHARS));
        let commitment = self.commitment(key, self.share_of(identity));
        self.may_enter(key).then(|| self.sign_request(identity, Action::Enter { name, commitment }))
    }

    /// The player's share of the seed, if it is due. It is, once nobody else can enter the draw.
    pub fn request_reveal(&self, identity: &Identity) -> Option<PlayerRequest> {
        let player = self.player(self.find_player(identity.public_key())?);
        let reveal =
            || self.sign_request(identity, Action::Reveal { share: self.share_of(identity) });
        (self.phase == Phase::Seeding && player.owes_share()).then(reveal)
    }

    /// The request to drop, unless the player is not in the tournament.
    pub fn request_drop(&self, identity: &Identity) -> Option<PlayerRequest> {
        let is_in = self.phase != Phase::Finished && self.is_active(identity.public_key());
        is_in.then(|| self.sign_request(identity, Action::Drop))
    }

    /// It follows from the key, so a crash cannot lose it.
    fn share_of(&self, identity: &Identity) -> Hash {
        Hash::derive("sealbound 1 seed share", &[identity.signing_key().as_bytes(), &self.id.0])
    }

    fn commitment(&self, key: PublicKey, share: Hash) -> Hash {
        Hash::derive("sealbound 1 seed commitment", &[&self.id.0, &key.0, &share.0])
    }

    fn sign_request(&self, identity: &Identity, action: Action) -> PlayerRequest {
        let key = identity.public_key();
        let signature = HexSignature(identity.sign(&self.request_bytes(key, &action)));
        PlayerRequest { key, action, signature }
    }

    /// The count keeps a request from being used twice. A share also names the closed list, so that
    /// an organiser who has seen the shares cannot go back and change who is in the draw.
    fn request_bytes(&self, key: PublicKey, action: &Action) -> Vec<u8> {
        let count = self.requests.get(&key).copied().unwrap_or(0);
        let context = if let Action::Reveal { .. } = action { self.closed_at } else { self.id };
        let json = serde_json::json!(action).to_string();
        [b"sealbound 1 request\0".as_slice(), &context.0, &[count], json.as_bytes()].concat()
    }

    pub(super) fn apply_request(&mut self, request: &PlayerRequest) -> Result<(), Problem> {
        let PlayerRequest { key, action, signature } = request;
        let signed = self.request_bytes(*key, action);
        let verified = key.verifier().and_then(|verifier| verifier.verify(&signed, signature.0));
        verified.map_err(|_| Problem::PlayerSignature)?;
        match (action, self.find_player(*key)) {
            (Action::Enter { name, commitment }, known) if self.may_enter(*key) => {
                self.enter(known, *key, single_line(name, MAX_NAME_CHARS), *commitment);
            }
            (&Action::Reveal { share }, Some(player)) => self.reveal(player, share)?,
            (Action::Drop, Some(player)) => self.apply_drop(player, Basis::Drop)?,
            _ => return Err(Problem::OutOfPlace),
        }
        *self.requests.entry(*key).or_default() += 1;
        Ok(())
    }

    fn enter(&mut self, known: Option<PlayerId>, key: PublicKey, name: String, commitment: Hash) {
        let player = known.unwrap_or(PlayerId(self.players.len() as u8));
        match self.players.get_mut(player.index()) {
            Some(returning) => returning.is_active = true,
            None => {
                self.players.push(Player { name, key, is_active: true, commitment, share: None })
            }
        }
        if self.phase == Phase::Playing && !self.draw.contains(&player) {
            self.draw.push(player);
        }
    }

    fn reveal(&mut self, id: PlayerId, share: Hash) -> Result<(), Problem> {
        let player = self.player(id);
        if self.phase != Phase::Seeding || !player.owes_share() {
            return Err(Problem::OutOfPlace);
        }
        if self.commitment(player.key, share) != player.commitment {
            return Err(Problem::FalseShare);
        }
        self.players[id.index()].share = Some(share);
        self.draw_if_seeded();
        Ok(())
    }
}
