//! The kinds of problem in a card file, each with its code and English message.

use std::fmt;

macro_rules! problem_kinds {
    ($($variant:ident $({ $($field:ident: $type:ty),* })? = $code:literal: $message:literal,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum ProblemKind {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl ProblemKind {
            pub(super) const CODES: &[&str] = &[$($code,)*];

            /// Its code, and each of its values by name.
            pub(super) fn parts(&self) -> (&'static str, Vec<(&'static str, String)>) {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        ($code, vec![$($((stringify!($field), $field.to_string())),*)?])
                    })*
                }
            }
        }

        impl fmt::Display for ProblemKind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => write!(f, $message),)*
                }
            }
        }
    };
}

// Each code has a message `flaw-CODE` in every folder of `assets/locales`.
problem_kinds! {
    // Files and sets
    Syntax { detail: String } = "syntax": "{detail}",
    StrayCharacter { character: char, code: String } = "stray-character":
        "JSON has no `{character}` ({code}) here; type quotes, commas and spaces as plain ASCII",
    Comment = "comment": "JSON has no comments; remove this one",
    OtherVersion { found: u64, read: u32 } = "other-version":
        "this card file has version {found}, and this release reads up to version {read}",
    LargeFile { most: usize } = "large-file": "a card file takes at most {most} bytes",
    LargeSet { most: usize } = "large-set": "together they take more than {most} bytes",
    LargeCard { most: usize } = "large-card": "a card takes at most {most} bytes, spaces aside",
    ManyCards { most: usize } = "many-cards": "a set holds at most {most} cards",
    ManyEffects = "many-effects": "a set holds at most 65,536 effects",
    ManyTags { most: usize } = "many-tags": "a set declares at most {most} tags",
    Other { detail: String } = "other": "{detail}",

    // Schema
    Deep { most: usize } = "deep": "this is nested more than {most} levels deep",
    WrongType { wanted: String, found: &'static str } = "wrong-type":
        "expected {wanted}, found {found}",
    OutOfRange { number: String, least: i64, most: i64 } = "out-of-range":
        "expected a whole number from {least} to {most} with no decimal point, found {number}",
    MissingField { field: String } = "missing-field": "the field `{field}` is missing",
    NeedsValue { name: String } = "needs-value":
        "`{name}` needs a value: write {{\"{name}\": ...}}",
    TakesNoValue { name: String } = "takes-no-value":
        "`{name}` takes no value: write \"{name}\" alone",
    UnknownField { word: String, nearest: String } = "unknown-field":
        "unknown field `{word}`; the nearest is `{nearest}`",
    UnknownName { word: String, nearest: String } = "unknown-name":
        "unknown name `{word}`; the nearest is `{nearest}`",
    UnknownTag { word: String, nearest: String } = "unknown-tag":
        "unknown tag `{word}`; the nearest is `{nearest}`",
    UnknownCard { word: String, nearest: String } = "unknown-card":
        "unknown card `{word}`; the nearest is `{nearest}`",
    NoSuchField { word: String, choices: String } = "no-such-field":
        "unknown field `{word}`; the fields here are {choices}",
    NoSuchName { word: String, choices: String } = "no-such-name":
        "unknown name `{word}`; the choices here are {choices}",
    NoSuchCard { word: String } = "no-such-card": "no card has the id `{word}`",
    UndeclaredTag { word: String } = "undeclared-tag":
        "unknown tag `{word}`; declare it beside `cards`, as \"tags\": {{\"{word}\": {{\"en\": \"Name\"}}}}",
    OtherSpelling { word: String, example: String } = "other-spelling":
        "`{word}` is written like this: {example}",

    // Names and tags
    BadId = "bad-id": "an id is 1 to 48 lower-case letters, digits and `_`",
    RepeatedId { id: String, other: String } = "repeated-id":
        "another card has the id `{id}`, in {other}",
    BadName { most: usize } = "bad-name":
        "a name is 1 to {most} characters on one line, with no `*`",
    PictureElsewhere = "picture-elsewhere":
        "a picture lies beside its card file: give its name, with no folder",
    BadTag = "bad-tag": "a tag is lower-case words joined by dots, such as `tribe.beast`",
    ReservedTag { tag: String } = "reserved-tag":
        "`{tag}` lies among the built-in tags; start it with `tribe.` or a new word",
    RenamedTag { tag: String } = "renamed-tag": "the tag `{tag}` already has another name",
    TagFamily = "tag-family": "this names a family of tags; give one of its children",
    NotOneType = "not-one-type": "a card has exactly one `type.*` tag",
    ImpliedKeyword = "implied-keyword":
        "leave this keyword out: it follows from the card's abilities and fields",

    // Cards
    MisplacedField { field: &'static str } = "misplaced-field":
        "a card of this type has no `{field}`",
    NoHealth = "no-health": "a minion or weapon needs `health`",
    NoAbility = "no-ability": "this card needs an ability",
    ModeCount = "mode-count": "`choose_one` needs 2 to 4 `played` abilities",
    NoPower = "no-power": "a hero needs a `power`",
    SecondHero = "second-hero": "each class but neutral has one hero",
    SecondTarget = "second-target": "a card has one `target`, unless it is `choose_one`",
    LoneTempo = "lone-tempo": "`tempo` and a `tempo` ability go together",
    WrongCardType { card: String, wanted: String } = "wrong-card-type":
        "`{card}` must be a {wanted}",

    // Abilities
    NoEffect = "no-effect": "an ability needs an effect",
    NothingToTest = "nothing-to-test": "this trigger has nothing to test here",
    UnplayedTarget = "unplayed-target": "only a `played` or `unveil` ability has a `target`",
    UnaimableZone = "unaimable-zone": "a player aims at minions, heroes or characters",
    AfterOutsideSeal = "after-outside-seal": "only a seal's answer has `after`",
    SpellTrigger = "spell-trigger":
        "a spell has only `played`, `unveil` and `called` abilities, and a power only `played`",
    SealTrigger = "seal-trigger":
        "a seal answers `card_played`, `card_unveiled`, `attacks` or `seal_broken`",
    HeroTrigger = "hero-trigger": "a hero is never played and has no Deathrattle",
    HeldTrigger = "held-trigger":
        "`while_held` needs a card that can be held, and a trigger that watches other things",
    AuraWax = "aura-wax": "an aura can read wax only on face-down cards",
    AuraTag = "aura-tag": "an aura cannot give a type, or a tag that play uses up",
    AuraLimit = "aura-limit": "an aura has no `once` or `for`",

    // Effects
    NoReceiver = "no-receiver": "this effect needs a `to`",
    WrongReceiver { wanted: String, found: String } = "wrong-receiver":
        "this effect is done to {wanted}, not to {found}",
    AimedSplit = "aimed-split": "split damage needs `\"pick\": \"random\"`",
    LoneElse = "lone-else": "`else` needs an `if`",
    LateCounter = "late-counter": "only a seal can `counter`, and not with `after`",
    LateRedirect = "late-redirect":
        "only a seal that answers an attack or a card can `redirect`, and not with `after`",
    EnchantedType = "enchanted-type": "an enchantment cannot change a type; use `transform`",
    EmptyEnchantment = "empty-enchantment": "this enchantment changes nothing",
    NoRounds = "no-rounds": "this needs at least one round",
    EmptyRoll = "empty-roll": "`to` must be above `from`",
    TaggedPower = "tagged-power": "`tags` is only for `cards`",

    // Selectors and conditions
    ReadsHidden = "reads-hidden":
        "this would read a hidden card; use `show` or `search`, or `reveal` it first",
    NoTarget = "no-target": "there is no `target` here; give the ability one",
    NoSubject = "no-subject": "this trigger has no `subject`",
    NoDamageSource = "no-damage-source": "`damage_source` exists only in a `damaged` ability",
    NoIt = "no-it": "`it` exists only in the `then` of an effect that touches something",
    NoEach = "no-each": "`each` exists only in the amounts of an effect or aura",
    CardsOutsideTest = "cards-outside-test": "`cards` is only for `on`, `against` and `is`",
    PileInTest = "pile-in-test": "use the zone `cards` to test a card",
    MisplacedPick = "misplaced-pick": "this `pick` belongs in an effect's `to`",
    NoBound = "no-bound": "give `at_least` or `at_most`",
    CostlyBound = "costly-bound":
        "a computed bound cannot hold another, or look through a graveyard",
    EmptyAny = "empty-any": "`any` needs a condition",
    UnprintedStat = "unprinted-stat": "a printed card has only `cost`, `attack` and `health`",
}
