//! Tells the deck from the cards that a list keeps beside it.

use super::name_lookup::key;

/// These mean a side board wherever they stand.
const SIDE_WORDS: &str = "sideboard sidedeck maybeboard sb 备牌 备牌区 备选牌 副牌组";
/// These mean one as a heading or a cell, but could be a remark in a comment or a deck's title.
const LOOSE_SIDE_WORDS: &str = "side maybe considering bench reserve reserves spares extra extras \
    extradeck companion tokens wishlist cut cuts nodeck 备选 候补 替补";
const MAIN_WORDS: &str = "deck decklist main maindeck mainboard 套牌 卡组 主牌 主卡组";

/// The part of a list that a heading starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Main,
    Side,
}

/// The part that `line` heads, if it is only such a heading, which may be a comment or have a count.
pub(super) fn heading(line: &str) -> Option<Part> {
    let is_comment = line.trim_start().starts_with(['#', '/']);
    if is_one_of(SIDE_WORDS, line) || (!is_comment && is_one_of(LOOSE_SIDE_WORDS, line)) {
        Some(Part::Side)
    } else {
        is_one_of(MAIN_WORDS, line).then_some(Part::Main)
    }
}

/// Whether a label, a cell or a bracket marks the line, as in `SB: 2 Ash Wolf` or `2,Ash Wolf,Maybe`.
pub(super) fn is_marked(line: &str, is_card: impl Fn(&str) -> bool) -> bool {
    let separators = [':', '：', ',', ';', '\t', '|', '(', ')', '（', '）', '[', ']', '{', '}'];
    let is_mark = |part: &str| {
        (is_one_of(SIDE_WORDS, part) || is_one_of(LOOSE_SIDE_WORDS, part))
            // A set's code may be `SB1`.
            && !part.contains(|letter: char| letter.is_ascii_digit())
            && !is_card(part)
    };
    line.contains(separators) && line.split(separators).any(is_mark)
}

/// Whether the line ends with a comment such as `// sideboard`.
pub(super) fn has_comment(line: &str) -> bool {
    line.rsplit_once(['/', '#']).is_some_and(|(_, comment)| is_one_of(SIDE_WORDS, comment))
}

/// Whether a spreadsheet's column with this label holds the cards of the side board.
pub(super) fn is_label(label: &str) -> bool {
    is_one_of(SIDE_WORDS, label) || matches!(label, "side" | "maybe")
}

fn is_one_of(words: &str, text: &str) -> bool {
    let word = without_digits(text);
    let word = word.strip_suffix("cards").or(word.strip_suffix('张')).unwrap_or(&word);
    words.split_whitespace().any(|known| known == word)
}

fn without_digits(text: &str) -> String {
    key(text).replace(|letter: char| letter.is_ascii_digit(), "")
}
