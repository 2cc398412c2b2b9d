//! Deck codes.

use sealbound_rules::decklist::{self, DeckList, LineProblemKind};
use sealbound_rules::{CardSet, Class};

use crate::SHIPPED;
use crate::deck_lists::AMBIGUOUS;

/// Two Ash Wolves for a Warden. Codes that players have shared must go on working.
const CODE: &str = "deck1-akxovzlqjpea";

fn first_problem(text: &str, cards: &CardSet) -> Option<LineProblemKind> {
    DeckList::read(text, cards).problems().first().map(|problem| problem.kind.clone())
}

#[test]
fn a_code_is_the_same_in_any_card_set_and_any_letter_case() {
    for cards in [&*SHIPPED, &*AMBIGUOUS] {
        let deck = DeckList::read("Class: Warden\n2 Ash Wolf", cards).into_deck();
        assert_eq!(decklist::code(&deck, cards), CODE);
        assert_eq!(DeckList::read(&format!(" {}\r\n", CODE.to_uppercase()), cards).deck(), &deck);
    }
}

#[test]
fn a_starter_has_a_short_code() {
    for (name, text) in sealbound_assets::DECKS.files() {
        let code = decklist::code(DeckList::read(text, &SHIPPED).deck(), &SHIPPED);
        assert!(code.len() <= 120, "{name}: {code}");
    }
}

#[test]
fn any_wrong_character_is_noticed() {
    for index in "deck1-".len()..CODE.len() {
        let mut code = CODE.to_owned();
        code.replace_range(index..=index, if &CODE[index..=index] == "q" { "a" } else { "q" });
        assert_eq!(first_problem(&code, &SHIPPED), Some(LineProblemKind::MistypedCode), "{code}");
    }
    let cut_short = &CODE[..CODE.len() - 2];
    assert_eq!(first_problem(cut_short, &SHIPPED), Some(LineProblemKind::MistypedCode));
}

#[test]
fn a_newer_code_and_a_card_of_another_set_say_so() {
    let newer = CODE.replace("deck1", "deck2");
    assert_eq!(first_problem(&newer, &SHIPPED), Some(LineProblemKind::NewerCode(2)));
    let foreign = decklist::code(DeckList::read("2 edda", &AMBIGUOUS).deck(), &AMBIGUOUS);
    assert_eq!(first_problem(&foreign, &SHIPPED), Some(LineProblemKind::ForeignCard));
}

#[test]
fn a_code_below_its_list_adds_nothing_and_must_agree() {
    let list = DeckList::read(&format!("2 Ash Wolf\n{CODE}"), &SHIPPED);
    assert_eq!((list.problems(), list.deck().class()), (&[][..], Class::Warden));
    assert_eq!(list.deck().cards().len(), 2);
    let edited = format!("1 Ash Wolf\n{CODE}");
    assert_eq!(first_problem(&edited, &SHIPPED), Some(LineProblemKind::ConflictingCode));
}

#[test]
fn a_code_is_found_anywhere_in_a_message() {
    let deck = DeckList::read(CODE, &SHIPPED).into_deck();
    let (head, tail) = CODE.split_at(10);
    let long_mail = "How are you?\n".repeat(100);
    for pasted in [
        format!("Try {CODE}. It wins!"),
        format!("Deck: `{CODE}`"),
        format!("# {CODE}"),
        format!("Hi Bo,\n\n> {head}\r\n> {tail}\n-- \nAnn\nSent from my phone"),
        format!("{long_mail}[{CODE}](https://den.example/{CODE})"),
        format!("我的套牌{head}\u{200b}{tail}试试看"),
    ] {
        let list = DeckList::read(&pasted, &SHIPPED);
        assert_eq!((list.deck(), list.problems()), (&deck, &[][..]), "{pasted}");
        assert!(decklist::is_code(&pasted), "{pasted}");
    }
}

#[test]
fn a_code_that_is_commented_out_gives_way_to_one_that_is_not() {
    let old = DeckList::read("Class: Warden\n1 Ash Wolf", &SHIPPED);
    let text = format!("# old: {}\n{CODE}", decklist::code(old.deck(), &SHIPPED));
    let list = DeckList::read(&text, &SHIPPED);
    assert_eq!((list.deck(), list.problems()), (DeckList::read(CODE, &SHIPPED).deck(), &[][..]));
}

#[test]
fn a_message_with_a_mistyped_code_or_two_codes_says_only_that() {
    let other =
        decklist::code(DeckList::read("Class: Warden\n1 Ash Wolf", &SHIPPED).deck(), &SHIPPED);
    for (codes, problem) in [
        (format!("{CODE}aaaa").replace("kx", "xk"), LineProblemKind::MistypedCode),
        (format!("{CODE} or {other}"), LineProblemKind::ConflictingCode),
    ] {
        let list = DeckList::read(&format!("Hi,\nit is me.\nTry {codes}.\nYours, Ann"), &SHIPPED);
        let problems: Vec<_> = list.problems().iter().map(|p| (p.line, &p.kind)).collect();
        assert_eq!(problems, [(3, &problem)]);
    }
}

#[test]
fn beside_a_list_a_code_excuses_no_mistake_and_a_comment_does_not_count() {
    let typo = first_problem(&format!("2 Ash Wolf\n1 Ash Wlof\nCode: {CODE}"), &SHIPPED);
    assert!(matches!(typo, Some(LineProblemKind::UnknownCard { .. })));
    assert_eq!(first_problem(&format!("Class: Warden\n1 Ash Wolf\n# was {CODE}"), &SHIPPED), None);
}
