## A new player's name

name-title = Your name
name-heading = What should your friends call you?
name-field = Type a name
name-note = The other player sees it. You can change it in the settings.
name-confirm = Continue
name-skip = Skip

## The terms of a match

terms-format = Format
terms-constructed = Constructed
terms-constructed-note = Each of you brings a deck: a starter deck, or one of your own.
terms-draft = Draft
terms-draft-note = Pick cards in turn from shared packs, then build a deck. It takes about five minutes.
terms-sealed = Sealed
terms-sealed-note = Each of you opens a private pool of cards, and builds a deck from it.
terms-random = Random deck
terms-random-note = Each of you is dealt a ready deck, and play starts at once.
terms-series = Series
terms-best-of = { $games ->
        [1] One game
       *[other] Best of { $games }
    }
terms-best-of-note = { $games ->
        [1] A single game decides the match.
       *[other] { $wins } wins take the match. The loser of a game chooses who starts the next.
    }
terms-clock = Clock
terms-no-clock = No clock
terms-no-clock-note = Both players may think for as long as they like.
terms-seconds = { $seconds } s a turn
terms-seconds-note = For both players, a turn ends by itself when its time is up.
terms-open = Open the table
terms-host-deck = Your deck · { $class }
terms-guest-deck = Your deck, if the host chooses Constructed · { $class }
terms-no-deck = You bring no deck in this format. Your cards are dealt once your guest has sat down.
terms-hosting = Your terms: { $terms }
terms-title = The host’s terms
terms-proposal = { $name } invites you to play
terms-accept = Accept and play
terms-decline = Decline
