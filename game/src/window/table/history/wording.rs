//! The history's entries as sentences, in which each name knows whose it is.

use std::sync::Arc;

use fluent_bundle::FluentValue;
use sealbound_rules::{CardSet, PerSeat, Seat, Tag};

use super::entry::{Cause, Change, Consequence, Entry, EntryKind, Subject};
use crate::locale::Locale;

/// Surrounds the index of a name in a formatted message. Names are put in afterwards, so that a
/// player's text is never parsed.
const NAME_MARK: char = '\u{1}';

/// A piece of a sentence, with its owner if it is a name.
pub(crate) type Span = (String, Option<Seat>);
pub(crate) type Line = Vec<Span>;

#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub(crate) locale: Locale,
    pub(crate) cards: &'a CardSet,
    pub(crate) names: &'a PerSeat<Arc<str>>,
    /// The seat that is called "you". A spectator has none.
    pub(crate) reader: Option<Seat>,
}

impl Wording<'_> {
    /// What was done, unless nobody did anything.
    pub(crate) fn heading(self, entry: &Entry) -> Option<Line> {
        let id = match (entry.kind, entry.target) {
            (EntryKind::Unprompted, _) => return None,
            (EntryKind::Turn(turn), _) => {
                let who = [("who", self.player(entry.seat))];
                return Some(self.line("log-turn", &who, &[("turn", turn.into())]));
            }
            (EntryKind::Played, None) => "log-played",
            (EntryKind::Played, Some(_)) => "log-played-on",
            (EntryKind::Unveiled, None) => "log-unveiled",
            (EntryKind::Unveiled, Some(_)) => "log-unveiled-on",
            (EntryKind::CalledRight, _) => "log-called-right",
            (EntryKind::CalledWrong, _) => "log-called-wrong",
            (EntryKind::UsedPower, None) => "log-power",
            (EntryKind::UsedPower, Some(_)) => "log-power-on",
            (EntryKind::Attacked, _) => "log-attacked",
            (EntryKind::Broke, _) => "log-broke",
            (EntryKind::Set, _) => "log-set",
            (EntryKind::TookBack, _) => "log-took-back",
            (EntryKind::Triggered, _) => "log-triggered",
            (EntryKind::Showed, _) => "log-showed",
            (EntryKind::Lost, _) => "log-lost",
            (EntryKind::Fatigue, _) => "log-fatigue",
        };
        let hidden = || (self.locale.text("log-hidden-card"), Some(entry.seat));
        let name = |subject: Option<Subject>| subject.map_or_else(hidden, |it| self.name(it));
        let who = self.player(entry.seat);
        let names = [("who", who), ("card", name(entry.source)), ("target", name(entry.target))];
        Some(self.line(id, &names, &[]))
    }

    pub(crate) fn consequences(self, entry: &Entry) -> impl Iterator<Item = Line> {
        entry.consequences.iter().map(move |&consequence| self.consequence(consequence, entry))
    }

    fn consequence(self, Consequence { subject, change, .. }: Consequence, entry: &Entry) -> Line {
        let mut names = vec![("card", self.name(subject))];
        let mut values: Vec<(_, FluentValue<'_>)> = match change {
            Change::Damaged(amount, _) | Change::Healed(amount) | Change::Armoured(amount) => {
                vec![("amount", amount.into())]
            }
            Change::Became { attack, life } => {
                vec![("attack", attack.into()), ("life", life.into())]
            }
            Change::Gained(tag) => vec![("keyword", tag.title(self.locale.language()).into())],
            _ => Vec::new(),
        };
        let cause = match change {
            // The heading has just named these.
            Change::Damaged(_, Cause::Combat) => None,
            Change::Damaged(_, Cause::Effect(source)) if entry.source == Some(source) => None,
            Change::Damaged(_, cause) => Some(cause),
            Change::Destroyed(cause) => cause,
            _ => None,
        };
        values.push(("cause", cause.map_or("none", cause_key).into()));
        if let (Some(Cause::Effect(other)), _) | (_, Change::Transformed(other)) = (cause, change) {
            names.push(("other", self.name(other)));
        }
        self.line(self.message_id(change), &names, &values)
    }

    fn message_id(self, change: Change) -> &'static str {
        match change {
            Change::Damaged(..) => "log-damaged",
            Change::Healed(_) => "log-healed",
            Change::Armoured(_) => "log-armoured",
            Change::Shielded => "log-shielded",
            Change::Became { .. } => "log-became",
            Change::Gained(Tag::Frozen) => "log-frozen",
            Change::Gained(Tag::Burning) => "log-burning",
            Change::Gained(tag) if tag.title(self.locale.language()).is_some() => "log-gained",
            Change::Gained(_) | Change::Enchanted => "log-enchanted",
            Change::Silenced => "log-silenced",
            Change::Summoned => "log-summoned",
            Change::Equipped => "log-equipped",
            Change::Transformed(_) => "log-transformed",
            Change::Stolen => "log-stolen",
            Change::Returned => "log-returned",
            Change::Destroyed(_) => "log-destroyed",
            Change::Countered => "log-countered",
            Change::Fizzled => "log-fizzled",
            Change::Discarded => "log-discarded",
        }
    }

    fn player(self, seat: Seat) -> Span {
        let is_reader = self.reader == Some(seat);
        (
            if is_reader { self.locale.text("log-you") } else { self.names[seat].to_string() },
            Some(seat),
        )
    }

    fn name(self, subject: Subject) -> Span {
        let (text, seat) = match subject {
            Subject::Card(seat, card) => {
                (self.cards[card].name(self.locale.language()).into(), seat)
            }
            Subject::Hero(seat) if self.reader == Some(seat) => {
                (self.locale.text("log-your-hero"), seat)
            }
            Subject::Hero(seat) => {
                (self.locale.format("log-hero-of", &[("name", (*self.names[seat]).into())]), seat)
            }
        };
        (text, Some(seat))
    }

    /// The message `id`, split at its `names`.
    fn line(self, id: &str, names: &[(&str, Span)], values: &[(&str, FluentValue<'_>)]) -> Line {
        let marks = (names.iter().enumerate())
            .map(|(index, (name, _))| (*name, format!("{NAME_MARK}{index}{NAME_MARK}").into()));
        let text = self.locale.format(id, &Vec::from_iter(marks.chain(values.iter().cloned())));
        let span = |(position, piece): (usize, &str)| match piece.parse::<usize>() {
            Ok(index) if position % 2 == 1 => names[index].1.clone(),
            _ => (piece.to_owned(), None),
        };
        let spans = text.split(NAME_MARK).enumerate().map(span);
        let mut line: Line = spans.filter(|(text, _)| !text.is_empty()).collect();
        // "Your hero" is the one name that has no capital within a sentence.
        if let Some((first, _)) = line.first_mut()
            && *first == self.locale.text("log-your-hero")
        {
            *first = self.locale.text("log-your-hero-first");
        }
        line
    }
}

/// The variant for `cause` in the messages `log-damaged` and `log-destroyed`.
fn cause_key(cause: Cause) -> &'static str {
    match cause {
        Cause::Combat => "combat",
        Cause::Trample => "trample",
        Cause::Poison => "poison",
        Cause::Burn => "burn",
        Cause::Fatigue => "fatigue",
        Cause::WrongCall => "call",
        Cause::Effect(_) => "effect",
        Cause::NoHealth => "health",
        Cause::WornOut => "worn",
        Cause::Replaced => "replaced",
    }
}
