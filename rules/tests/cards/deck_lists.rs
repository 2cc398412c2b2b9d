//! Deck lists as players type, paste and export them.

use std::sync::LazyLock;

use sealbound_rules::decklist::{self, DeckList, LineProblemKind};
use sealbound_rules::{CardSet, Class, Deck, Language};

/// Names that are hard to tell from counts, columns and each other.
pub(crate) static AMBIGUOUS: LazyLock<CardSet> = LazyLock::new(|| {
    let cards = [
        ("ash_wolf", "Ash Wolf", "灰烬狼", "wildcaller"),
        ("edda", "Edda, the Grey", "灰盔埃达", "warden"),
        ("pike", "Watchman's Pike", "更夫长枪", "warden"),
        ("ox", "Ox", "牛", "neutral"),
        ("xorn", "Xylo Box", "木盒", "neutral"),
        ("thieves", "40 Thieves", "四十大盗", "neutral"),
        ("unit", "Unit 7", "七号", "neutral"),
        ("twin_a", "Twin", "甲", "neutral"),
        ("twin_b", "Twin", "乙", "neutral"),
    ];
    let cards = cards.map(|(id, en, zh, class)| {
        serde_json::json!({"id": id, "name": {"en": en, "zh": zh}, "class": class, "tags": ["type.minion"], "health": 1})
    });
    let file = serde_json::json!({"version": 1, "cards": cards}).to_string();
    CardSet::load([("awkward.json", file.as_str())]).expect("the cards load")
});

fn read(text: &str) -> DeckList {
    DeckList::read(text, &AMBIGUOUS)
}

/// The list's cards as "2 ash_wolf, 1 ox".
fn cards(text: &str) -> String {
    let list = read(text);
    let problems =
        list.problems().iter().filter(|problem| problem.kind != LineProblemKind::NoClass);
    assert_eq!(problems.collect::<Vec<_>>(), [] as [&decklist::LineProblem; 0], "{text:?}");
    let counts =
        list.deck().counts().map(|(card, count)| format!("{count} {}", AMBIGUOUS[card].id()));
    counts.collect::<Vec<_>>().join(", ")
}

fn problems(text: &str) -> Vec<String> {
    read(text).problems().iter().map(ToString::to_string).collect()
}

#[test]
fn every_way_to_write_two_copies() {
    let forms = "2 @|2x @|2X @|x2 @|@ x2|2,@|2\t@|- 2 @|# 2x (3) @|@ 2x|@ (x2)|@ ×2|2 x @|* 2x @|\
        • 2 @|2;@|@\t2|@,2|2, @|  2   @  |2 @ // good|2 @ # good|2 @ (3)|2\u{a0}@|@\n@|1 @\n1x @|\
        **2x** @|> 2 @|> > 2x @|[2] @|(2) @|@ (2)|@ [2]|@（2）|2 @ (SB1) 11|2x @ (sb1) 7 [Ramp]|\
        \u{200b}2 @|`2 @`|(2x) @|2 copies of @|@ (2 copies)|🃏 2x @|2 [SB1] @|\
        - [x] 2 @|2 __@__|\"2\",\"@\"|2,\"@\",|2.0,@|2 @\n0 @|2张 @|２ @";
    let names = [
        ("Ash Wolf", "ash_wolf"),
        ("ash  WOLF", "ash_wolf"),
        ("ash_wolf", "ash_wolf"),
        ("灰烬狼", "ash_wolf"),
        ("Edda, the Grey", "edda"),
        ("Watchman’s Pike", "pike"),
        ("watchmans pike", "pike"),
        ("Ox", "ox"),
        ("Xylo Box", "xorn"),
        ("40 Thieves", "thieves"),
        ("Unit 7", "unit"),
    ];
    for (name, id) in names {
        for form in forms.split('|') {
            let text = form.replace('@', name);
            assert_eq!(cards(&text), format!("2 {id}"), "{text:?}");
        }
    }
    assert_eq!(cards("2灰烬狼\n牛x2"), "2 ash_wolf, 2 ox");
}

#[test]
fn an_export_with_its_cards_in_comments() {
    let text = "### Night Pack\n# Class: Warden\n# Format: Standard\n# Year of the Ox\n#\n\
        # 2x (3) Ash Wolf\n# 1x (4) Ox\n#\nAAECAQcC0wHFBA6RBvsM+wz7DAA=\n#\n# To use this deck, copy it";
    let list = read(text);
    assert_eq!(cards(text), "2 ash_wolf, 1 ox");
    assert_eq!(list.title(Language::Chinese), Some("Night Pack"));
    assert_eq!(list.deck().class(), Class::Warden);
    assert_eq!(list.skipped_lines(), [(9, "AAECAQcC0wHFBA6RBvsM+wz7DAA=".to_owned())]);
}

#[test]
fn titles_headings_comments_line_ends_and_a_byte_order_mark() {
    let text = "我的套牌\n\n// for Friday\nDeck\nMinions (3):\n2 Ash Wolf\n-----\nOx\nTotal: 3\n";
    for text in [
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
    ] {
        assert_eq!(cards(&text), "2 ash_wolf, 1 ox");
        assert_eq!(read(&text).title(Language::English), Some("我的套牌"));
        assert_eq!(read(&text).skipped_lines(), []);
    }
}

#[test]
fn spreadsheets() {
    for text in [
        "Count,Name\n2,Ash Wolf\n1,\"Edda, the Grey\"",
        "Count,Name\n2,Ash Wolf\n1,Edda, the Grey",
        "name;cost;qty\nAsh Wolf;3;2\nEdda, the Grey;6;1\n;;\nTotal;;3",
        "My deck,,\n,,\nCost,Card Name,Copies\n3,Ash Wolf,2\n6,\"Edda, the Grey\",1",
        "sep=;\n数量;名称\n2;灰烬狼\n1;灰盔埃达",
        "\tQuantity\tCard\n\t2\tAsh Wolf\n\t1\tEdda, the Grey",
        "Name,Cost\nAsh Wolf,3\nAsh Wolf,3\n\"Edda, the Grey\",6",
        "Card,How many\nAsh Wolf,2\n\"Edda, the Grey\",1",
        "#,Card\n2,Ash Wolf\n1,\"Edda, the Grey\"",
        "#,Card,Qty\n7,Ash Wolf,2\n9,\"Edda, the Grey\",1",
        "Name\nAsh Wolf\nAsh Wolf\nEdda, the Grey",
        "| Count | Name |\n|---|---|\n| 2 | Ash Wolf |\n| 1 | Edda, the Grey |",
    ] {
        assert_eq!(cards(text), "2 ash_wolf, 1 edda", "{text:?}");
    }
}

#[test]
fn a_spreadsheet_whose_counts_are_unclear_is_not_guessed() {
    for text in ["2,Ash Wolf,3", "Name,Cost,Owned\nAsh Wolf,3,2"] {
        let list = read(text);
        assert_eq!(list.problems()[0].kind, LineProblemKind::UnclearCount, "{text:?}");
    }
}

#[test]
fn the_class_follows_from_the_cards_unless_a_line_gives_it() {
    assert_eq!(read("2 Ox\nAsh Wolf").deck().class(), Class::Wildcaller);
    assert_eq!(read("Ash Wolf\n2 pike").deck().class(), Class::Warden);
    assert_eq!(read("职业：诡术师\nAsh Wolf").deck().class(), Class::Trickster);
    assert_eq!(read("Class,Trickster\nAsh Wolf").deck().class(), Class::Trickster);
    assert_eq!(read("2 Ox").problems()[0].kind, LineProblemKind::NoClass);
    assert_eq!(
        problems("Class: Wardn"),
        ["line 1: no class is called \"Wardn\"; the nearest is Warden"]
    );
    assert_eq!(
        problems("Class: Warden\nClass: Trickster"),
        ["line 2: an earlier line names another class"]
    );
}

#[test]
fn a_misspelt_name_gets_its_line_and_the_nearest_card_and_the_rest_is_kept() {
    let text = "Ash Wolff\n\n2 pike\n2 灰尽狼\n# 2x (3) Ashen Wolf\nLands";
    assert_eq!(
        problems(text)[..3],
        [
            "line 1: no card is called \"Ash Wolff\"; the nearest is Ash Wolf",
            "line 4: no card is called \"灰尽狼\"; the nearest is 灰烬狼",
            "line 5: no card is called \"Ashen Wolf\"; the nearest is Ash Wolf",
        ]
    );
    assert_eq!(read(text).problems()[3].line, 6);
    assert_eq!(read(text).deck().cards().len(), 2);
}

#[test]
fn no_line_is_dropped_silently() {
    let list = read("My deck\nby Ada\n2 Ash Wolf");
    assert_eq!(list.skipped_lines(), [(2, "by Ada".to_owned())]);
    assert_eq!(read("Count,Name\n2,Ash Wolf\n2,").problems()[0].line, 3);
    assert_eq!(read("Ash Wolf\n# 2 Ox").skipped_lines(), [(2, "# 2 Ox".to_owned())]);
}

#[test]
fn a_struck_out_card_and_a_remark_about_copies_add_nothing() {
    for line in ["~~2 Ox~~", "~~2x Ox~~", "~~Ox x2~~", "~~2 copies of Ox~~"] {
        let text = format!("2 Ash Wolf\n{line}");
        assert_eq!(cards(&text), "2 ash_wolf", "{text:?}");
        assert_eq!(read(&text).skipped_lines().len(), 1, "{text:?}");
    }
    assert_eq!(cards("2 Ash Wolf\n# 2 copies of Ox\n# 1 copy is too few"), "2 ash_wolf");
}

#[test]
fn invalid_counts_are_refused() {
    for count in ["-2", "1.5", "100", "99999999999999999999999"] {
        let list = read(&format!("{count} Ash Wolf"));
        assert_eq!(list.problems()[0].kind, LineProblemKind::BadCount(count.into()));
    }
    for cell in ["", "#N/A", "two"] {
        let list = read(&format!("Count,Name\n{cell},Ash Wolf"));
        assert_eq!(list.problems()[0].kind, LineProblemKind::BadCount(cell.into()));
    }
}

#[test]
fn cards_that_share_a_name_go_by_id() {
    let message = "line 1: several cards are called \"Twin\"; write one of the ids twin_a, twin_b";
    assert_eq!(problems("2 Twin"), [message]);
    let deck = Deck::new(Class::Warden, AMBIGUOUS.iter().map(|(id, _)| id));
    let text = decklist::write(&deck, Some("Odd\nones // 1"), &AMBIGUOUS, Language::English);
    assert_eq!((read(&text).problems(), read(&text).deck()), (&[][..], &deck));
    assert_eq!(read(&text).title(Language::English), Some("Odd ones // 1"));
}

#[test]
fn a_side_board_is_left_out_with_a_note() {
    let headings = "Sideboard|SIDEBOARD:|Side board (2)|// Sideboard|## Maybeboard|### Sideboard|\
        [Sideboard]|**Sideboard**|Considering|备牌：";
    let headed = headings.split('|').flat_map(|side| {
        [format!("2 Ash Wolf\n\n{side}\n2 Ox"), format!("{side}\n2 Ox\n\nDeck\n2 Ash Wolf")]
    });
    let marked = [
        "2 Ash Wolf\nSB: 2 Ox",
        "Sideboard: 2 Ox\n2 Ash Wolf",
        "2 Ash Wolf\n2 Ox (maybe)",
        "2 Ox // sideboard\n2 Ash Wolf",
        "2x Ash Wolf [Beasts]\n2x Ox [Maybeboard{noDeck}]",
        "Count,Name,Board\n2,Ox,side\n2,Ash Wolf,main",
        "Count,Name,Sideboard\n2,Ox,TRUE\n2,Ash Wolf,FALSE",
    ];
    for text in headed.chain(marked.map(str::to_owned)) {
        assert_eq!(cards(&text), "2 ash_wolf", "{text:?}");
        assert!(matches!(read(&text).side_board(), [(_, line)] if line.contains("Ox")), "{text:?}");
    }
}

#[test]
fn cards_above_the_deck_under_an_unknown_heading_are_not_guessed() {
    let list = read("For later\n2 Ox\nDeck\n2 Ash Wolf");
    assert_eq!(
        (list.problems()[0].line, &list.problems()[0].kind),
        (3, &LineProblemKind::CardsAboveDeck)
    );
}

#[test]
fn a_deck_reads_back_whatever_its_title() {
    let deck = read("2 Ash Wolf").into_deck();
    for title in ["Sideboard", "Deck", "Bench", "Wolves x2", "~~**A**~~ 2 copies"] {
        let list = read(&decklist::write(&deck, Some(title), &AMBIGUOUS, Language::English));
        assert_eq!((list.deck(), list.title(Language::English)), (&deck, Some(title)));
    }
}

#[test]
fn line_numbers_are_no_counts() {
    for text in [
        "1. Ash Wolf\n2. Ash Wolf\n3. Ox\n4. pike",
        "(1) Ash Wolf\n(2) Ash Wolf\n(3) Ox\n(4) pike",
        "1) 2x Ash Wolf\n2) Ox\n3) pike",
        "1 Ash Wolf\n2 Ash Wolf\n3 Ox\n4 pike",
        "#,Card\n1,Ash Wolf\n2,Ash Wolf\n3,Ox\n4,pike",
        "Minions\n1、灰烬狼\n2、灰烬狼\n3、牛\nWeapons\n1、更夫长枪",
    ] {
        assert_eq!(cards(text), "2 ash_wolf, 1 ox, 1 pike", "{text:?}");
    }
    assert_eq!(cards("1 Ash Wolf\n2 Ox\n3 pike"), "1 ash_wolf, 2 ox, 3 pike");
}

#[test]
fn a_deck_whose_counts_look_like_line_numbers_reads_back() {
    let deck = read("1x Ash Wolf\n2x edda\n3x Ox\n4x pike").into_deck();
    let text = decklist::write(&deck, None, &AMBIGUOUS, Language::English);
    assert_eq!(cards(&text), "1 ash_wolf, 2 edda, 3 ox, 4 pike");
}

#[test]
fn numbers_in_brackets_are_costs_if_they_fit_the_cards() {
    let copies = |text| DeckList::read(text, &crate::SHIPPED).deck().cards().len();
    assert_eq!(copies("Elder Oak (5)\nFairy Ring (2)\nFairy Ring (2)"), 3);
    assert_eq!(copies("Elder Oak (2)\nFairy Ring (2)"), 4);
}

#[test]
fn one_line_can_hold_the_whole_list() {
    for text in
        ["灰烬狼×2、灰盔埃达×1、牛", "2 Ash Wolf, 1 Edda, the Grey, Ox.", "Ash Wolf x2; edda; Ox;"]
    {
        assert_eq!(cards(text), "2 ash_wolf, 1 edda, 1 ox", "{text:?}");
    }
    assert!(problems("2 Ox, 2 pike, 2 Ash Wlof")[0].contains("\"Ash Wlof\""));
}

#[test]
fn a_broken_first_card_is_no_title() {
    for text in ["Grey x2\npike x2", "Grey 2\npike 2", "Grey (2)\npike (2)", "Grey ×1\n2 pike"] {
        assert_eq!(read(text).problems().first().map(|problem| problem.line), Some(1), "{text:?}");
    }
    for title in ["Midrange 2", "Aggro v2", "Tempo (30)", "Phoenix2"] {
        assert_eq!(read(&format!("{title}\n2 pike")).title(Language::English), Some(title));
    }
}

#[test]
fn limits() {
    let last = |text: String| read(&text).problems().last().map(|problem| problem.kind.clone());
    assert_eq!(last(" ".repeat(decklist::MAX_BYTES + 1)), Some(LineProblemKind::TooLong));
    assert_eq!(last("99 Ox\n".repeat(11)), Some(LineProblemKind::TooManyCards));
    assert_eq!(last("2 Nobody\n".repeat(1_000)), Some(LineProblemKind::TooManyMistakes));
}
