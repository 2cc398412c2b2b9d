//! Prints how a host's cards differ from the standard ones, and answers the offer.

use sealbound_rules::{CardSet, Language};
use serde_json::{Value, json};

use crate::card_differences::{
    self, CardName, Change, Difference, Field, FieldDifference, Subject,
};
use crate::cli::Output;
use crate::session::{CardOffer, Request};

pub(super) fn answer(
    offer: CardOffer,
    standard: &CardSet,
    accept: bool,
    output: Output,
) -> Request {
    let differences = card_differences::compare(standard, &offer.cards, Language::English);
    if !differences.is_empty() {
        output.note("The host's cards differ from the standard ones:");
    }
    for difference in &differences {
        output.note(describe(difference));
        output.json_only("card_difference", event_fields(difference));
    }
    if differences.iter().any(|it| matches!(it.change, Change::Added | Change::Removed)) {
        output.note("Random effects and dealt decks draw from the host's cards too.");
    }
    output.note(match (&offer.deck, accept) {
        (None, _) => "The host plays with other cards, among which your deck is not legal.",
        (_, false) => "The host plays with other cards. Add --accept-cards to agree to them.",
        (_, true) => "Playing with the host's cards.",
    });
    Request::AcceptCards(offer.deck.filter(|_| accept))
}

/// A heading, and an indented line for each field.
fn describe(difference: &Difference) -> String {
    let named = |CardName { id, name }: &CardName| format!("{name} ({id})");
    let card = difference.card.as_ref().map(named).unwrap_or_default();
    let mut lines = vec![match (difference.subject, difference.change) {
        (Subject::Gift, _) => "Changed: the card that the second player starts with".to_owned(),
        (Subject::Hero(class), _) => format!("Changed: the {class}'s hero"),
        (Subject::Power(class), _) => format!("Changed: the {class}'s hero power"),
        (Subject::FileVersion, _) => "Changed: the card format".to_owned(),
        (Subject::Card, Change::Changed) => format!("Changed: {card}"),
        (Subject::Card, Change::Affected) => format!("Affected: {card}"),
        (Subject::Card, Change::Added) => format!("New: {card}"),
        (Subject::Card, Change::Removed) => format!("Left out: {card}"),
    }];
    for field in &difference.fields {
        let label = match &field.field {
            Field::Definition(path) => path,
            Field::Copies => "copies in a deck",
            other => other.key(),
        };
        let [ours, theirs] = plain_values(field).map(|value| value.unwrap_or("(none)".into()));
        lines.push(match difference.change {
            Change::Added => format!("  {label}: {theirs}"),
            _ => format!("  {label}: {ours} -> {theirs}"),
        });
    }
    lines.extend(difference.uses.iter().map(|it| format!("  uses {}, which differs", named(it))));
    lines.join("\n")
}

fn event_fields(difference: &Difference) -> Value {
    let (subject, class) = match difference.subject {
        Subject::Gift => ("gift", None),
        Subject::Hero(class) => ("hero", Some(class)),
        Subject::Power(class) => ("power", Some(class)),
        Subject::FileVersion => ("file_version", None),
        Subject::Card => ("card", None),
    };
    let field = |difference: &FieldDifference| {
        let path = if let Field::Definition(path) = &difference.field { Some(path) } else { None };
        let [ours, theirs] = plain_values(difference);
        json!({ "field": difference.field.key(), "path": path, "ours": ours, "theirs": theirs })
    };
    json!({
        "subject": subject,
        "class": class,
        "change": difference.change,
        "card": difference.card,
        "fields": Value::from_iter(difference.fields.iter().map(field)),
        "uses": difference.uses,
    })
}

/// Both values, without the marks around the keywords of rules text.
fn plain_values(FieldDifference { field, ours, theirs }: &FieldDifference) -> [Option<String>; 2] {
    let plain = |value: &String| match field {
        Field::Text => value.replace("**", ""),
        _ => value.clone(),
    };
    [ours, theirs].map(|value| value.as_ref().map(plain))
}
