## The draft

draft-pack = Pack { $pack } of { $packs }
draft-your-pick = Your pick
draft-their-pick = { $name } is picking…
draft-opening = Opening a pack…
draft-suggested = Suggested
draft-take-suggested = Take suggested
draft-taken-by-you = Yours
draft-hint = Click a card to take it.
draft-last-pick = { $name } took { $card }.
draft-yours = Your picks
draft-theirs = Their picks
draft-for-class = { $class } + neutral
draft-rules = You each take 40 cards, 4 from every pack. Your deck will have 30 of them: one class, and neutral cards. A card that you take is one that your opponent cannot have.

## Building from a pool

pool-title = Build your deck
pool-one-class = Your picks make a { $class } deck.
pool-hint = Click a card to add it. Right-click it, or click it in the list, to take it out.
pool-no-copy = Your pool has no more copies of this card.
pool-suggest = Suggested build
pool-clear = Clear
pool-done = Done
pool-menu = Menu

## Practice with dealt cards

practice-format-constructed = My deck
practice-format-draft = Draft
practice-format-sealed = Sealed
practice-format-random = Random
practice-about-draft = You and the bot pick in turn from ten open packs, until you each have 40 cards. Then you build a deck of 30. It takes about five minutes.
practice-about-sealed = You open 65 cards of two classes, and build a deck of 30 from them. The bot does the same with a pool of its own.
practice-about-random = You and the bot are each dealt a deck of a random class, with a sound mana curve. The game starts at once.
practice-cannot-deal = This card set has too few cards to deal from.
