# Read out by screen readers, and never shown.

spoken-minion = { $type }, cost { $cost }, attack { $attack }, health { $health }. { $text }
spoken-weapon = { $type }, cost { $cost }, attack { $attack }, durability { $health }. { $text }
spoken-card = { $type }, cost { $cost }. { $text }
spoken-puzzle = Puzzle { $number }: { $title }
spoken-puzzle-solved = Puzzle { $number }: { $title }, solved
spoken-item = Entry { $number }

## `spoken-ID` names the widget ID, which has no label on the screen.

spoken-builder-cards = Cards in the deck
spoken-collection-cards = Cards
spoken-collection-cost = Cost
spoken-collection-decks = Decks
spoken-decks-cards = Cards in the deck
spoken-decks-format = Format
spoken-decks-level = The bot's level
spoken-decks-list = Decks
spoken-decks-opponent = The bot's deck
spoken-run-class = Your hero
spoken-draft-pack = Cards to pick from
spoken-draft-whose = Whose picks
spoken-ending-board = The final board
spoken-ending-deck = The opponent's deck
spoken-ending-face-down = Face-down cards
spoken-host-internet = { lobby-internet }
spoken-join-internet = { lobby-internet }
spoken-offer-cards = Cards that differ
spoken-offer-details = What differs
spoken-offer-side = Whose card
spoken-past-list = History
spoken-past-tabs = Group by
spoken-picker = Options
spoken-picker-list = Folders and files
spoken-picker-name = File name
spoken-pool-cards = Your pool
spoken-pool-class = Class
spoken-pool-list = Chosen cards
spoken-result-tabs = Side panel
spoken-resume-internet = { lobby-internet }
spoken-series-first = Who starts
spoken-terms-format = Format
