## The history

past-matches = Matches
past-friends = Friends
past-decks = Decks
past-alone = Alone
past-choose-match = Choose a match to watch it again.
past-choose-group = Choose one to see its matches.
past-empty = Your matches with friends will be listed here, to watch again.
past-empty-alone = Your games against bots and bosses will be listed here, to watch again.
past-open = Open a record…
past-no-record = This match has no record yet. Resume it from the menu to get one.
past-won = Won
past-lost = Lost
past-drawn = Drawn
past-claimed = Claimed
past-undecided = No result
past-claimed-by-them = They claimed
past-turns = { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
past-count = { $count ->
        [one] 1 match
       *[other] { $count } matches
    }

## Record files

picker-open-title = Open a record
picker-open-hint = Or type or paste a path
picker-drop-hint = Or type or paste a path, or drop a file on this window
picker-open = Open
picker-export-title = Export the record
picker-export-hint = A name, or a whole path
picker-export = Export
picker-up = Up a folder
picker-picture-title = Choose a picture
picker-picture-empty = This folder has no PNG or SVG picture.
picker-open-empty = This folder has no record.
picker-no-picture = { $path } cannot be a card's picture: { $detail }
picker-saved = Saved as { $path }
picker-exists = { $path } exists already, and is left as it is. Choose another name.
picker-unsaved = { $path } cannot be written: { $detail }
record-missing = There is no file { $path }
record-unreadable = { $path } cannot be read: { $detail }
record-foreign = { $path } is not a Sealbound record.
record-cut-short = { $path } is cut short. Ask for another copy.
record-newer = { $path } needs Sealbound { $detail } or later.
record-damaged = { $path } is damaged: { $detail }
record-empty = { $path } holds a match that stopped before its first step.
record-too-slow = { $path } has cards that are very slow under the rules of release 0.1.0. “sealbound replay --allow-slow” opens it all the same.
