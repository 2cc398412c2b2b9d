## The face-down cards of a game

ending-you = You
ending-set = { $count ->
        [0] No face-down cards.
        [one] 1 face-down card.
       *[other] { $count } face-down cards.
    }
ending-bluffs = { $bluffs ->
        [0] No bluff.
        [one] 1 was a bluff.
       *[other] { $bluffs } were bluffs.
    }
ending-unknown = { $unknown ->
        [one] 1 is still a secret.
       *[other] { $unknown } are still secret.
    }
ending-calls = { $who ->
        [you] { $calls ->
            [0] They never called.
           *[other] Their calls: { $right } of { $calls } right.
        }
       *[they] { $calls ->
            [0] You never called.
           *[other] Your calls: { $right } of { $calls } right.
        }
    }
ending-bluff = Bluff
ending-seal = Seal
ending-secret = Secret
ending-called-right = Called: right
ending-called-wrong = Called: wrong
ending-stayed = Never used
ending-broken = Sprung
ending-unveiled = Unveiled
ending-taken-back = Taken back
ending-lost = Removed

## The board, the statistics and the deck

ending-no-minions = No minions left
ending-damage = Damage dealt
ending-biggest-hit = Biggest hit
ending-cards-played = Cards played
ending-minions-lost = Minions lost
ending-right-calls = Right calls
ending-their-deck = Their deck
ending-copy-deck = Copy the deck code
ending-deck-closed = Your opponent has not opened this deck.

## An opponent who is away

absent-left = { $name } has left
absent-left-text = The match is saved, and goes on here if they resume it.
absent-away = { $name } has been away for too long.
absent-silent = { $name } is connected, but is past the time to answer.
absent-claim-note = You can keep waiting, or claim the match and leave. A claim is counted apart from your wins, and lapses if the match goes on.
absent-claim = Claim the match (F4)
