## The collection

menu-collection = Collection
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
collection-undelete = Undo delete
collection-new-card = Make a card
collection-hint = Open a deck to build it, or click a card to make your own version of it. You can paste a deck or drop its file here.
collection-left-out = Some of your card files are left out until you mend them:
collection-large-file = { $path } is larger than the limit of { $most } bytes.
picker-search = Type to search

## The deck builder

builder-hint = Click a card to add it. Right-click it, or click it in the list, to take it out. Changes are saved as you go.
builder-name = Deck name
builder-new-name = My { $class } deck
builder-copy-name = { $name } (copy)
builder-class = Choose a class
builder-legal = Ready to play
builder-short = Draft: { $count } to go
builder-draft = Draft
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

trial-title = Test this deck
trial-all = All starters
trial-note = How often your deck wins in { $games } games against each, with the same quick bot on both sides.
trial-progress = { $played } of { $games } games

## A host's own cards

offer-title = The host’s cards
offer-note = The host plays with other cards than yours. If you accept, they serve for this match and its rematches, and your collection stays as it is. Cards that differ: { $count }.
offer-standard = The host plays with the standard cards. Cards of your own can come along only when you are the host.
offer-other-deck = Your deck cannot be played with the host’s cards. Choose another below.
offer-no-deck = None of your decks can be played with the host’s cards.
offer-new = New
offer-changed = Changed
offer-missing = Left out
offer-yours = Yours
offer-theirs = The host’s
offer-deck = Your deck
offer-given-deck = The deck that you came with
offer-accept = Accept and play
offer-decline = Decline
offer-hosting = Your deck holds cards of your own. Your guest will see them and be asked to accept.
offer-declined = Your guest left without accepting your cards. The invite still works.
offer-too-large = Your cards take more than the 1 MiB that a host can offer. Put some card files aside.
offer-rematch = This deck holds cards that this match lacks. Choose another, or host a new match.

## The card editor

editor-new-name = New Card
editor-copy-name = My { $name }
editor-is-copy = This is your own copy. The original stays.
editor-hint = A saved card joins your collection.
editor-unsaved = Not saved yet.
editor-leaving = Not saved. Press Back again to drop your changes.
editor-save = Save
editor-saved = Saved in your collection as { $file }.
editor-try = Save and try
editor-undo = Undo
editor-delete = Delete this card
editor-deleted = Deleted. Save brings it back.
editor-mend-first = First mend what is marked in red.
editor-would-break = Not done: a card in { $file } would stop working.
editor-reloaded = The file changed. Undo has your version.
editor-file-in-the-way = { $path } no longer holds this card as it was saved. Mend or remove that file first.
editor-lacks-art = This picture cannot be drawn, so a stand-in is shown. The figure must be one emoji, and a file must be a PNG or SVG in your cards folder.
editor-no-text = The card’s rules text appears here, written from its keywords and abilities.
editor-no-abilities = None yet. An ability is a moment, such as a Battlecry, and the effects that then happen.
editor-type = Type
editor-traits = Other traits
editor-rarely = Seldom used
editor-figure = Figure
editor-add = Add
editor-more = Detail
editor-more-enchant = Stat or keyword
editor-more-query = Filter
editor-more-cardfilter = Filter
editor-more-costrule = Limit
editor-more-statbound = Bound
editor-more-condition = Bound
editor-remove = Remove
editor-raise = Move up
editor-new-tribe = A new tribe…
editor-tribe-name = Its name, then Enter
editor-add-tag = Keyword or tribe
