## The collection

collection-search = Search names and text
collection-any-cost = All
collection-any-class = All classes
collection-any-type = All types
collection-any-rarity = All rarities
collection-any-tag = All tags
collection-own = My cards
collection-tokens = Tokens and heroes
collection-clear = Clear
collection-none = No card fits this search and these filters.
collection-decks = Decks
collection-new-deck = New deck
collection-import = Import
collection-imported = The deck is now among yours.
collection-imported-main = The deck is imported, without its side board.
collection-undelete = Undo delete
collection-new-card = Make a card
collection-hint = Open a deck to build it, or click a card to make your own version of it. You can paste a deck here.
collection-drop-hint = Open a deck to build it, or click a card to make your own version of it. You can paste a deck or drop its file here.
collection-left-out = Some of your card files are left out until you mend them:
collection-large-file = { $path } is larger than the limit of { $most } bytes.

## The deck builder

builder-hint = Click a card to add it. Right-click it, or click it in the list, to take it out. Changes are saved as you go.
builder-name = Deck name
builder-new-name = My { $class } deck
builder-copy-name = { $name } (copy)
builder-class = Choose a class
builder-cancel = Cancel
builder-style-pyromancer = Spells and Burn. Deals damage from afar, and borrows tomorrow's mana to win today.
builder-style-warden = Armour, Taunt and weapons. Outlasts an attack, and then marches on the enemy hero.
builder-style-wildcaller = Beasts and Tempo. Fills the board with minions that grow as the rounds go by.
builder-style-trickster = Bluffs, Freeze and theft. Keeps the opponent guessing, and wins with their cards.
builder-legal = Ready to play
builder-short = { $count } to go
builder-draft = Unfinished
builder-drop-lines = Drop the unread lines
builder-empty = Click cards on the left to put them in this deck. “Fill up” chooses the rest for you.
builder-full = The deck is full. Take a card out first.
builder-copies = A deck holds at most { $count } of this card.
builder-starter-copied = The starter deck stays as it is. You are now changing your own copy.
builder-more = More
builder-test = Test
builder-test-hint = Test this deck against the starter decks
builder-use = Use
builder-use-hint = Play your next matches with this deck
builder-copy-list = Copy as a list
builder-copy-list-done = The list of { $name } is on the clipboard.
builder-copy-code = Copy as a deck code
builder-copy-code-done = The code of { $name } is on the clipboard.
builder-duplicate = Make a copy
builder-duplicate-done = You are now changing a copy of { $name }.
builder-folder = Show the folder
builder-folder-done = Each of your decks is a text file in that folder.
builder-delete = Delete this deck
builder-delete-done = { $name } is deleted. “Undo delete” brings it back.
builder-fill = Fill up
builder-fill-hint = Fill the free places with cards of a starter deck

## Testing a deck

deck-test-title = Test this deck
deck-test-all = All starters
deck-test-note = How often your deck wins in { $games } games against each, with the same quick bot on both sides.
deck-test-progress = { $played } of { $games } games
