//! Deck lists that come from a spreadsheet.

use super::LineProblemKind;
use super::name_lookup::key;
use super::side_board;

const SEPARATORS: [u8; 4] = *b"\t;|,";
const NAME_LABELS: &str = "name cardname card cards id cardid 名称 名字 卡名 卡牌 卡牌名称";
const COUNT_LABELS: &str = "count qty quantity copies amount main deck number num n 数量 张数 #";

const OTHER_LABELS: &str = "cost mana class type rarity attack health text 费用 职业 类型 稀有度";

/// The columns that a header row names.
#[derive(Clone, Copy)]
pub(super) struct Header {
    separator: u8,
    name: usize,
    count: Option<usize>,
    /// A column that says whether, or how often, a card is in the side board.
    side: Option<usize>,
}

/// A row's count, if it has one, and name.
pub(super) type Row = (Option<String>, String);

impl Header {
    /// In a sheet that `is_numbered`, the first column holds no counts.
    pub(super) fn read(line: &str, is_numbered: bool) -> Option<Self> {
        let separator = separator(line).unwrap_or(b',');
        let label = |cell: &String| if cell == "#" { cell.clone() } else { key(cell) };
        let mut labels: Vec<_> = cells(line, separator).iter().map(label).collect();
        if is_numbered && labels.len() > 1 {
            labels[0].clear();
        }
        let column = |known: &str| {
            known.split(' ').find_map(|known| labels.iter().position(|label| label == known))
        };
        let side = labels.iter().position(|label| side_board::is_label(label));
        let header =
            Self { separator, name: column(NAME_LABELS)?, count: column(COUNT_LABELS), side };
        // Without a column of counts, one with an unknown label might hold them.
        let is_known = |label: &String| {
            label.is_empty()
                || NAME_LABELS.split(' ').chain(OTHER_LABELS.split(' ')).any(|known| known == label)
        };
        (header.count.is_some() || labels.iter().all(is_known)).then_some(header)
    }

    /// Whether a cell such as `true` puts the whole row on `line` in the side board.
    pub(super) fn is_side_row(self, line: &str) -> bool {
        let cell = self.side.and_then(|side| cells(line, self.separator).into_iter().nth(side));
        cell.is_some_and(|cell| matches!(key(&cell).as_str(), "true" | "yes" | "y" | "x" | "是"))
    }

    /// The row on `line`, unless its name is empty.
    pub(super) fn row(self, line: &str) -> Option<Row> {
        let cells = cells(line, self.separator);
        let name = cells.get(self.name).filter(|name| !name.is_empty())?;
        Some((self.count.and_then(|column| cells.get(column).cloned()), name.clone()))
    }
}

/// Whether the line starts with a spreadsheet's failed formula, which looks like a comment.
pub(super) fn starts_with_error(line: &str) -> bool {
    let errors = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!"];
    errors.iter().any(|error| line.starts_with(error))
}

/// Whether the line is a header row whose labels do not say which column is which.
pub(super) fn is_ambiguous_header(line: &str) -> bool {
    let is_label = |cell: &String| {
        NAME_LABELS.split(' ').chain(COUNT_LABELS.split(' ')).any(|label| label == key(cell))
    };
    separator(line).is_some_and(|separator| cells(line, separator).iter().any(is_label))
}

/// Reads a row without a header: its one number is the count, and the cell that names a card is the
/// name.
pub(super) fn headerless_row(
    line: &str,
    is_card: impl Fn(&str) -> bool,
) -> Option<Result<Row, LineProblemKind>> {
    let is_number = |cell: &String| {
        cell.contains(|c: char| c.is_ascii_digit())
            && cell.chars().all(|c| matches!(c, '0'..='9' | '.' | ',' | '-' | 'x' | 'X'))
    };
    let filled = cells(line, separator(line)?).into_iter().filter(|cell| !cell.is_empty());
    let (mut numbers, words): (Vec<_>, Vec<_>) = filled.partition(is_number);
    let mut named = words.iter().filter(|word| is_card(word));
    let name = match (named.next(), named.next()) {
        (Some(name), None) if words.len() == 1 || !numbers.is_empty() => name.clone(),
        _ if numbers.is_empty() => return None,
        _ => words.join(", "),
    };
    Some(if numbers.len() > 1 {
        Err(LineProblemKind::UnclearCount)
    } else {
        Ok((numbers.pop(), name))
    })
}

/// The value in a row such as `Class,Warden`.
pub(super) fn class_row(line: &str) -> Option<String> {
    let mut filled = cells(line, separator(line)?).into_iter().filter(|cell| !cell.is_empty());
    let is_class = matches!(key(&filled.next()?).as_str(), "class" | "职业");
    filled.next().filter(|_| is_class && filled.next().is_none())
}

/// The line without the quotes and empty cells that a spreadsheet puts around a lone text.
pub(super) fn single_cell(line: &str) -> Option<String> {
    let cells = cells(line, separator(line).unwrap_or(b','));
    let mut filled = cells.into_iter().filter(|cell| !cell.is_empty());
    filled.next().filter(|_| filled.next().is_none())
}

fn separator(line: &str) -> Option<u8> {
    SEPARATORS.into_iter().find(|separator| line.as_bytes().contains(separator))
}

fn cells(line: &str, separator: u8) -> Vec<String> {
    // Building a CSV reader costs far more than reading a line, and only quotes need one.
    if !line.contains('"') {
        return line.split(char::from(separator)).map(|cell| cell.trim().to_owned()).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .trim(csv::Trim::All)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(str::to_owned).collect()
}
