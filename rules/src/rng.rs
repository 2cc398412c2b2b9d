//! A seeded random number generator that gives the same numbers in every build.

use std::fmt;

use chacha20::cipher::array::Array;
use chacha20::cipher::{KeyIvInit, StreamCipherCore};
use chacha20::variants::Ietf;
use chacha20::{ChaChaCore, R8};

use crate::Hash;

const BLOCK_BYTES: usize = 64;
const WORD_BYTES: usize = 4;
const SEED_WORDS: usize = 8;

/// Ranges and shuffles over ChaCha8's raw output.
///
/// They are written out here because the `rand` crate's helpers change between its versions.
#[derive(Clone, Debug)]
pub struct SeededRng(KeyStream<4>);

/// The numbers of a [`SeededRng`], for a seed from which only a few will be taken.
pub(crate) type ShortRng = KeyStream<1>;

/// ChaCha8's key stream for a nonce of zeros, made `BLOCKS` at a time.
#[derive(Clone)]
pub(crate) struct KeyStream<const BLOCKS: usize> {
    key: Hash,
    next_block: u32,
    buffer: [[u8; BLOCK_BYTES]; BLOCKS],
    /// The words of the buffer that have been taken.
    used: usize,
}

impl<const BLOCKS: usize> KeyStream<BLOCKS> {
    const WORDS: usize = BLOCKS * BLOCK_BYTES / WORD_BYTES;

    pub(crate) fn new(key: Hash) -> Self {
        Self { key, next_block: 0, buffer: [[0; BLOCK_BYTES]; BLOCKS], used: Self::WORDS }
    }

    /// Starts the stream of another key, without clearing the buffer.
    pub(crate) fn restart(&mut self, key: Hash) {
        (self.key, self.next_block, self.used) = (key, 0, Self::WORDS);
    }

    #[inline(never)]
    fn refill(&mut self) {
        let mut cipher = ChaChaCore::<R8, Ietf>::new(&self.key.0.into(), &Default::default());
        cipher.set_block_pos(self.next_block);
        match Array::cast_slice_from_core_mut(&mut self.buffer) {
            [block] => cipher.write_keystream_block(block),
            blocks => cipher.write_keystream_blocks(blocks),
        }
        self.next_block = self.next_block.wrapping_add(BLOCKS as u32);
    }

    fn words(&self) -> &[[u8; WORD_BYTES]] {
        self.buffer.as_flattened().as_chunks().0
    }

    #[inline(always)]
    fn word(&mut self) -> u32 {
        if self.used >= Self::WORDS {
            std::hint::cold_path();
            self.refill();
            self.used = 0;
        }
        self.used += 1;
        u32::from_le_bytes(self.words()[self.used - 1])
    }

    #[inline(always)]
    fn seed(&mut self) -> Hash {
        if self.used >= Self::WORDS {
            self.refill();
            self.used = 0;
        }
        let Some(&seed) = self.words()[self.used..].as_flattened().first_chunk() else {
            return self.seed_across_refill();
        };
        self.used += SEED_WORDS;
        Hash(seed)
    }

    #[cold]
    fn seed_across_refill(&mut self) -> Hash {
        let mut seed = Hash::default();
        for word in seed.0.as_chunks_mut().0 {
            *word = self.word().to_le_bytes();
        }
        seed
    }

    /// See [`SeededRng::below`].
    #[inline(always)]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        match u32::try_from(count).unwrap_or(u32::MAX) {
            0 | 1 => 0,
            count => self.below_two_or_more(count),
        }
    }

    #[inline(always)]
    fn below_two_or_more(&mut self, count: u32) -> usize {
        loop {
            // Words above the last whole multiple of `count` would favour the low numbers.
            let word = self.word();
            let number = word % count;
            if word - number <= count.wrapping_neg() {
                return number as usize;
            }
        }
    }
}

/// It shows no key, since one decides the order of a hidden deck.
impl<const BLOCKS: usize> fmt::Debug for KeyStream<BLOCKS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeyStream").finish_non_exhaustive()
    }
}

impl SeededRng {
    /// The stream with this key.
    pub fn new(seed: Hash) -> Self {
        Self(KeyStream::new(seed))
    }

    /// The stream for a small seed, such as one that a person typed.
    pub fn from_number(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::new(Hash(key))
    }

    /// A number from 0 to `count - 1`, each as likely. A `count` below 2 gives 0 and uses nothing.
    #[inline(always)]
    pub fn below(&mut self, count: usize) -> usize {
        self.0.below(count)
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..u32::try_from(items.len()).unwrap_or(u32::MAX)).rev() {
            items.swap(last as usize, self.0.below_two_or_more(last + 1));
        }
    }

    /// The key of a new, independent stream.
    #[inline(always)]
    pub fn seed(&mut self) -> Hash {
        self.0.seed()
    }

    /// A number from `-most` to `most`.
    pub(crate) fn spread(&mut self, most: i32) -> i32 {
        self.below(2 * most as usize + 1) as i32 - most
    }
}

#[cfg(test)]
mod tests {
    use super::{SeededRng, ShortRng};

    #[test]
    fn the_stream_is_the_same_however_it_is_buffered_or_taken() {
        let key = SeededRng::from_number(1).seed();
        let (mut long, mut short) = (SeededRng::new(key), ShortRng::new(key));
        // Nine words a round put a seed across the end of the buffer at every offset.
        for _ in 0..64 {
            assert_eq!(long.below(1_000), short.below(1_000));
            assert_eq!(long.seed().0, [(); 8].map(|()| short.word().to_le_bytes()).as_flattened());
        }
    }
}
