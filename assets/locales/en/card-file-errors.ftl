## Mistakes in card files, by their codes in rules/src/cards/problem_kind.rs

flaw-location = { $file }, line { $line }: { $flaw }

## Files and sets

flaw-syntax = This cannot be read as JSON: { $detail }
flaw-stray-character = JSON has no “{ $character }” ({ $code }) here. Type quotes, commas and spaces as plain ASCII.
flaw-comment = JSON has no comments. Remove this one.
flaw-other-version = This card file has version { $found }, and this release reads up to version { $read }.
flaw-large-file = A card file takes at most { $most } bytes.
flaw-large-set = Together, the card files take more than { $most } bytes.
flaw-large-card = This card takes more than { $most } bytes. Remove some of its effects.
flaw-many-cards = There can be at most { $most } cards.
flaw-many-effects = All cards together can have at most 65,536 effects.
flaw-many-tags = There is room for { $most } tribes and other new tags.
flaw-other = This card cannot be used: { $detail }

## Shapes

flaw-deep = This is nested more than { $most } levels deep.
flaw-wrong-type = Expected { $wanted }, found { $found }.
flaw-out-of-range = This needs a whole number from { $least } to { $most } with no decimal point, not { $number }.
flaw-missing-field = The field “{ $field }” is missing.
flaw-needs-value = “{ $name }” needs a value: write { "{" }"{ $name }": …{ "}" }.
flaw-takes-no-value = “{ $name }” takes no value: write "{ $name }" alone.
flaw-unknown-field = There is no field “{ $word }”. Did you mean “{ $nearest }”?
flaw-unknown-name = There is no name “{ $word }”. Did you mean “{ $nearest }”?
flaw-unknown-tag = There is no tag “{ $word }”. Did you mean “{ $nearest }”?
flaw-unknown-card = There is no card “{ $word }”. Did you mean “{ $nearest }”?
flaw-no-such-field = There is no field “{ $word }”. The fields here are { $choices }.
flaw-no-such-name = There is no name “{ $word }”. The choices here are { $choices }.
flaw-no-such-card = No card has the id “{ $word }”.
flaw-undeclared-tag = There is no tag “{ $word }”. Declare it beside “cards”, as "tags": { "{" }"{ $word }": { "{" }"en": "Name"{ "}}" }.
flaw-other-spelling = “{ $word }” is written like this: { $example }

## Names and tags

flaw-bad-id = An id is 1 to 48 lower-case letters, digits and _.
flaw-repeated-id = Another card has the id “{ $id }”, in { $other }.
flaw-bad-name = A name needs 1 to { $most } characters, and no *.
flaw-picture-elsewhere = Give only the name of a file in your cards folder.
flaw-bad-tag = A tag is lower-case words joined by dots, such as “tribe.beast”.
flaw-reserved-tag = “{ $tag }” lies among the built-in tags. Start it with “tribe.” or a new word.
flaw-renamed-tag = The tag “{ $tag }” already has another name.
flaw-tag-family = This names a family of tags. Give one of its members.
flaw-not-one-type = A card has exactly one tag that starts with “type.”.
flaw-implied-keyword = Leave this keyword out: it follows from the card’s abilities and fields.

## Cards

flaw-misplaced-field = A card of this type has no “{ $field }”.
flaw-no-health = A minion or weapon needs at least 1 health.
flaw-no-ability = This card needs an ability.
flaw-mode-count = “Choose one” needs 2 to 4 abilities that happen when played.
flaw-no-power = A hero needs a “power”.
flaw-second-hero = Each class already has its one hero.
flaw-second-target = The player picks only once, unless the card is “Choose one”.
flaw-lone-tempo = The field “tempo” and a “tempo” ability go together.
flaw-wrong-card-type = “{ $card }” is a card of the wrong type for this.

## Abilities

flaw-no-effect = An ability needs an effect.
flaw-nothing-to-test = This moment has nothing to test here.
flaw-unplayed-target = The player can pick a target only when the card is played or unveiled.
flaw-unaimable-zone = A player can pick only minions and heroes.
flaw-after-outside-seal = Only a seal’s answer can wait for the action.
flaw-spell-trigger = A spell acts only when played, unveiled or called, and a hero power only when used.
flaw-seal-trigger = A seal answers “card_played”, “card_unveiled”, “attacks” or “seal_broken”.
flaw-hero-trigger = A hero has no Battlecry, Deathrattle, Unveil or Called ability.
flaw-held-trigger = “while_held” needs a card that can be held, and a trigger that watches other things.
flaw-aura-tag = An aura cannot give a tag that play uses up, such as Shield.
flaw-aura-limit = An aura has no “once” or “for”.
flaw-aura-wax = An aura can read wax only on face-down cards.

## Effects

flaw-no-receiver = This effect needs a “to”.
flaw-wrong-receiver = This effect cannot be done to what its “to” names.
flaw-aimed-split = Split damage needs "pick": "random".
flaw-lone-else = “else” needs an “if”.
flaw-late-counter = Only a seal can counter, and only before the action happens.
flaw-late-redirect = Only a seal that answers a card or an attack in time can do this.
flaw-enchanted-type = This cannot change a card’s type. Transform it instead.
flaw-empty-enchantment = This changes nothing yet. Add a stat or a keyword.
flaw-no-rounds = This needs at least one round.
flaw-empty-roll = “to” must be above “from”.
flaw-tagged-power = Tags apply only to the cost of playing cards.

## Selectors and conditions

flaw-reads-hidden = This would look at a hidden card. Show, search or reveal it first.
flaw-no-target = There is no target here. Give the ability a “target”.
flaw-no-subject = This trigger has no “subject”.
flaw-no-it = “it” exists only in the “then” of an effect that touches something.
flaw-no-each = “each” exists only in the amounts of an effect or aura.
flaw-no-damage-source = “damage_source” exists only in a “damaged” ability.
flaw-cards-outside-test = The zone “cards” is only for “on”, “against” and “is”.
flaw-pile-in-test = To test a card, use the zone “cards”.
flaw-misplaced-pick = This “pick” belongs in an effect’s “to”.
flaw-no-bound = Give “at_least” or “at_most”.
flaw-costly-bound = A computed limit cannot hold another one, or look through a graveyard.
flaw-empty-any = This list needs a condition.
flaw-unprinted-stat = A printed card has only cost, attack and health.
