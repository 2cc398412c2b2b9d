## The viewer

replay-turn-back = The turn before (↑). Home goes to the start.
replay-step-back = One move back (←)
replay-run = Play or pause (Space). Shift and the arrows read the cards.
replay-step-on = One move on (→)
replay-turn-on = The next turn (↓). End goes to the end.
replay-speed = Speed (F)
replay-other-seat = Other seat
replay-both-hands = Both hands
replay-one-hand = One hand
replay-play-on = Play on from here
replay-next-game = Game { $number } of { $count } (N)
replay-claim = { $name } claims that the other player stayed away.
replay-breach = The game of { $name } broke a rule. { $rule }
replay-export = Export
replay-back = Back
replay-chance = Win chance
replay-life = Life
replay-board = Board
replay-turn = Turn { $turn }
replay-position = { $played } of { $count } steps · Turn { $turn }
replay-hash = step { $step }: { $hash }
replay-hidden-hands = { $count ->
        [one] The deck of { $name } was not opened, so that hand stays hidden.
       *[other] Neither deck was opened, so both hands stay hidden.
    }
step-seals = { $name } seals the deck
step-rolls = { $name } adds a share to the next random number
step-reveals = { $name } reveals a card
step-keeps = { $name } settles on an opening hand
step-plays = { $name } plays { $card }
step-unveils = { $name } unveils { $card }
step-calls = { $name } calls a face-down card
step-shows-bluff = { $name } turns over { $card }: a bluff
step-shows-seal = { $name } turns over { $card }: a seal
step-breaks = { $name } breaks { $card }
step-attacks = { $name } attacks with { $card }
step-uses = { $name } uses { $card }
step-sets = { $name } sets a card face down
step-takes-back = { $name } takes a card back
step-passes = { $name } passes
step-chooses = { $name } makes a choice
step-ends = { $name } ends the turn

## The coach

coach-thinking = Coach thinks…
coach-content = No mistake
coach-next = Mistakes
coach-played = Mistake { $rank }: { $move } ({ $chance }% to win)
coach-better = Better: { $move } ({ $chance }%)
move-play = { $aimed ->
        [yes] play { $card } on { $target }
       *[no] play { $card }
    }
move-unveil = { $aimed ->
        [yes] unveil { $card } on { $target }
       *[no] unveil { $card }
    }
move-power = { $aimed ->
        [yes] use { $card } on { $target }
       *[no] use { $card }
    }
move-option = { $card } (option { $number })
move-attack = attack { $target } with { $card }
move-call = call face-down card { $number } from the left
move-set = set { $card } face down
move-take-back = take { $card } back
move-break = break { $card }
move-choose = choose { $card }
move-end = end the turn
move-pass = pass
move-own-hero = your hero
move-enemy-hero = the enemy hero
move-own-unit = your { $card }
move-enemy-unit = their { $card }
