//! The hash of a state, whole and by part.

use std::ops::Range;

use serde::Serialize;

use super::State;
use super::encode::Encoder;
use crate::Hash;

const USUAL_BYTES: usize = 2_560;
const USUAL_PARTS: usize = 16;

/// The hashes of one state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateHashes {
    whole: Hash,
    bytes: Vec<u8>,
    parts: Vec<(&'static str, Range<usize>)>,
}

impl StateHashes {
    /// The hash that players sign and compare.
    pub fn whole(&self) -> Hash {
        self.whole
    }

    /// The name and hash of each field of [`State`].
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, Hash)> {
        let hash = |range: &Range<usize>| Hash(blake3::hash(&self.bytes[range.clone()]).into());
        self.parts.iter().map(move |(name, range)| (*name, hash(range)))
    }
}

impl State {
    /// Hashes the state's canonical encoding.
    pub fn hashes(&self) -> StateHashes {
        let mut encoder = Encoder::default();
        encoder.bytes.reserve(USUAL_BYTES);
        encoder.parts.reserve(USUAL_PARTS);
        self.serialize(&mut encoder).expect("a state holds only what the encoder supports");
        let Encoder { bytes, parts, .. } = encoder;
        StateHashes { whole: Hash::derive("sealbound 1 state", &[&bytes]), bytes, parts }
    }
}
