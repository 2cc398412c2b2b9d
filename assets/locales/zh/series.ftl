## Before the first game

series-dealing = 正在发牌……
series-building = { $name } 还在组牌……

## During a game

series-concede-ask = 要怎样认输？
series-concede-game = 只认输这一局
series-concede-match = 认输整场比赛

## Between two games

series-game-title = { $mood ->
        [victory] 第 { $game } 局获胜
        [defeat] 第 { $game } 局落败
       *[other] 第 { $game } 局平局
    }
series-after = { $games } 局制 · 第 { $game } 局结束
series-you-lead = 你领先
series-level = 双方战平
series-they-lead = { $name } 领先
series-you-choose = 第 { $game } 局：
series-they-choose = 第 { $game } 局由 { $name } 决定谁先手。
series-after-draw = 第 { $game } 局随机决定谁先手。
series-i-start = 我先手
series-they-start = 对手先手
series-change-deck = 调整牌组
series-same-deck = 原来的牌组
series-ready = 准备好了
series-waiting = 你已准备好第 { $game } 局，正在等待 { $name }……
