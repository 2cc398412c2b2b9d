//! The numbers of a deck list whose meaning only the whole list shows.

use crate::{CardId, CardSet};

/// The most copies that a legal deck has of a card.
const LEGAL_COPIES: usize = 2;
const NUMBER_MARKS: [char; 5] = ['.', ')', ']', '、', '．'];

/// The number that starts `line` and the rest, unless the number is marked as a count, as in `2x`.
pub(super) fn split_line_number(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start_matches([' ', '\t', '(', '[']);
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = line[..line.len() - rest.len()].parse().ok()?;
    let is_separator = |letter| NUMBER_MARKS.contains(&letter) || " \t,;:".contains(letter);
    rest.starts_with(is_separator).then(|| (number, rest.trim_start_matches(is_separator)))
}

/// Whether the lines are numbered 1, 2, 3 and so on, so that those numbers are no counts.
pub(super) fn is_numbered(lines: &[String]) -> bool {
    let numbered = lines.iter().filter_map(|line| {
        let mark = line.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
        Some((split_line_number(line)?.0, mark.starts_with(NUMBER_MARKS)))
    });
    let mut run = 0;
    numbered.into_iter().any(|(number, has_mark)| {
        run = if number == run + 1 || number == 1 { number } else { 0 };
        // A draft could have one, two and three copies in a row.
        run > LEGAL_COPIES + usize::from(!has_mark)
    })
}

/// Whether lines with only a number in brackets, such as `Ash Wolf (2)`, give costs and not counts.
pub(super) fn are_costs(lines: &[(CardId, usize)], cards: &CardSet) -> bool {
    let is_cost = |&&(card, number): &&(CardId, usize)| usize::from(cards[card].cost()) == number;
    let costs = lines.iter().filter(is_cost).count();
    // A list may be older than a change to some costs.
    let has_large_number = lines.iter().any(|&(_, number)| number > LEGAL_COPIES);
    costs == lines.len() || (has_large_number && 2 * costs > lines.len())
}
