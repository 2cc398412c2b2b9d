## Before the first game

series-dealing = Dealing the cards…
series-building = { $name } is still building a deck…

## During a game

series-concede-ask = What do you give up?
series-concede-game = This game
series-concede-match = The whole match

## Between two games

series-game-title = { $mood ->
        [victory] You win game { $game }
        [defeat] You lose game { $game }
       *[other] Game { $game } is drawn
    }
series-after = Best of { $games } · after game { $game }
series-you-lead = You lead
series-level = All level
series-they-lead = { $name } leads
series-you-choose = For game { $game }:
series-they-choose = { $name } chooses who starts game { $game }.
series-after-draw = Chance decides who starts game { $game }.
series-i-start = I start
series-they-start = They start
series-change-deck = Change deck
series-same-deck = The same deck
series-ready = Ready
series-waiting = You are ready for game { $game }. Waiting for { $name }…
