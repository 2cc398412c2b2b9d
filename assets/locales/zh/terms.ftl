## A new player's name

name-title = 你的名字
name-heading = 朋友该怎么称呼你？
name-field = 输入名字
name-note = 对手会看到这个名字。以后可以在设置中修改。
name-confirm = 继续
name-skip = 跳过

## The terms of a match

terms-format = 模式
terms-constructed = 构筑
terms-constructed-note = 双方各带一套牌组：预设的或自己组的都可以。
terms-draft = 轮抽
terms-draft-note = 双方从共用的卡包中轮流选牌，再用选到的牌组成牌组，约需五分钟。
terms-sealed = 现开
terms-sealed-note = 双方各开一份只有自己可见的牌池，并用它组成牌组。
terms-random = 随机牌组
terms-random-note = 双方各得一套现成牌组，无需组牌，立即开始。
terms-series = 局数
terms-best-of = { $games ->
        [1] 单局
        [3] 三局两胜
        [5] 五局三胜
       *[7] 七局四胜
    }
terms-best-of-note = { $games ->
        [1] 一局定胜负。
       *[other] 先赢 { $wins } 局者获胜。每局的败者决定下一局谁先手。
    }
terms-clock = 计时
terms-no-clock = 不限时
terms-no-clock-note = 双方想思考多久都可以。
terms-seconds = 每回合 { $seconds } 秒
terms-seconds-note = 对双方都有效：时间一到，回合自动结束。
terms-open = 摆开牌桌
terms-host-deck = 你的牌组 · { $class }
terms-guest-deck = 你的牌组（房主选择构筑时使用）· { $class }
terms-no-deck = 此模式无需自带牌组。客人入座后才会发牌。
terms-hosting = 你定的赛制：{ $terms }
terms-title = 房主的赛制
terms-proposal = { $name } 邀请你对战
terms-accept = 接受并开始
terms-decline = 拒绝
