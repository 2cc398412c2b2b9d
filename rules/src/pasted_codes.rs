//! Finds invites, reply codes and deck codes in pasted text.
//!
//! A code is a prefix that ends in a hyphen, then base 32 of some bytes and their checksum. Mail and
//! chat programs put line breaks, quote marks and invisible characters into it and words right after
//! it. So only ASCII letters and digits count, and the checksum says where the code ends.

use std::ops::Range;

use data_encoding::BASE32_NOPAD_NOCASE as BASE32;

/// The letters of a code after its prefix. This limit bounds the search for its end.
const MAX_LETTERS: usize = 2048;
/// More letters than follow the hyphen of `Reply-To` or `seal-breaking`.
const LONG_WORD: usize = 11;
/// A hyphen, and what word processors and Chinese input methods make of one.
const HYPHENS: [char; 7] = ['-', '\u{2010}', '\u{2011}', '–', '—', '−', '－'];

/// A whole code in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Where it stands in the text, in bytes.
    pub span: Range<usize>,
    /// What it holds before its checksum.
    pub payload: Vec<u8>,
}

/// The codes in `text` that start with `prefix` and whose checksum matches, in any letter case.
///
/// `prefix` is in lower case. The time is linear in the length of `text`, which the caller limits.
pub fn find(text: &str, prefix: &str, checksum: impl Fn(&[u8]) -> [u8; 3]) -> Vec<Found> {
    let (offsets, kept): (Vec<usize>, String) =
        text.char_indices().filter_map(|(offset, c)| Some((offset, significant(c)?))).unzip();
    let starts: Vec<usize> = kept.match_indices(prefix).map(|(start, _)| start).collect();
    let limits = starts.iter().skip(1).map(|next| next + prefix.len()).chain([kept.len()]);
    let code_at = |(&start, limit): (&usize, usize)| {
        let (ends, letters): (Vec<usize>, Vec<u8>) = (start + prefix.len()..limit)
            .map(|index| (offsets[index] + 1, kept.as_bytes()[index]))
            .filter(|&(_, letter)| letter != b'-')
            .take(MAX_LETTERS)
            .unzip();
        // Ends of words come first, so that a part of a code cannot pass for it by chance.
        let mut lengths: Vec<usize> = (1..=letters.len()).collect();
        lengths.sort_by_key(|&length| text[ends[length - 1]..].starts_with(is_letter));
        lengths.into_iter().find_map(|length| {
            let payload = checked_payload(&letters[..length], &checksum)?;
            Some(Found { span: offsets[start]..ends[length - 1], payload })
        })
    };
    starts.iter().zip(limits).filter_map(code_at).collect()
}

/// Whether `text` has `prefix` and then a word too long for prose, as a mistyped code has.
pub fn has_beginning(text: &str, prefix: &str) -> bool {
    let kept = |c: char| significant(c).or(c.is_ascii().then_some(' '));
    let text: String = text.chars().filter_map(kept).collect();
    let word_length = |rest: &str| rest.chars().take_while(|&c| is_letter(c)).count();
    text.split(prefix).skip(1).any(|rest| word_length(rest) >= LONG_WORD)
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphanumeric()
}

fn significant(c: char) -> Option<char> {
    if HYPHENS.contains(&c) { Some('-') } else { is_letter(c).then(|| c.to_ascii_lowercase()) }
}

fn checked_payload(letters: &[u8], checksum: impl Fn(&[u8]) -> [u8; 3]) -> Option<Vec<u8>> {
    let bytes = BASE32.decode(letters).ok()?;
    let (payload, sum) = bytes.split_last_chunk()?;
    (checksum(payload) == *sum).then(|| payload.to_vec())
}
