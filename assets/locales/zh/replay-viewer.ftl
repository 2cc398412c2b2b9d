## The viewer

replay-turn-back = 上一回合（↑）。按 Home 回到开头。
replay-step-back = 后退一步（←）
replay-run = 播放或暂停（空格）。按住 Shift 再按方向键可查看卡牌。
replay-step-on = 前进一步（→）
replay-turn-on = 下一回合（↓）。按 End 跳到结尾。
replay-speed = 速度（F）
replay-other-seat = 切换视角
replay-both-hands = 双方手牌
replay-one-hand = 单方手牌
replay-play-on = 从这里接着玩
replay-next-game = 第 { $number } / { $count } 局 (N)
replay-claim = { $name } 申告对方缺席。
replay-breach = { $name } 的游戏违反了规则。{ $rule }
replay-export = 导出
replay-back = 返回
replay-chance = 胜率
replay-life = 生命值
replay-board = 场面
replay-turn = 第 { $turn } 回合
replay-position = { $played } / { $count } 步 · 第 { $turn } 回合
replay-hash = 步骤 { $step }：{ $hash }
replay-hidden-hands = { $count ->
        [1] { $name } 的牌组没有公开，因此看不到其手牌。
       *[other] 双方的牌组都没有公开，因此看不到手牌。
    }
step-seals = { $name } 封存了牌库
step-rolls = { $name } 提供了一份随机数
step-reveals = { $name } 展示了一张牌
step-keeps = { $name } 确定了起手牌
step-plays = { $name } 打出了{ $card }
step-unveils = { $name } 启封了{ $card }
step-calls = { $name } 质疑了一张盖牌
step-shows-bluff = { $name } 亮出了{ $card }：不是封印
step-shows-seal = { $name } 亮出了{ $card }：是封印
step-breaks = { $name } 揭开了{ $card }
step-attacks = { $name } 用{ $card }发起攻击
step-uses = { $name } 使用了{ $card }
step-sets = { $name } 盖放了一张牌
step-takes-back = { $name } 收回了一张牌
step-passes = { $name } 放弃响应
step-chooses = { $name } 做出了选择
step-ends = { $name } 结束了回合

## The coach

coach-thinking = 教练思考中…
coach-content = 没有失误
coach-next = 查看失误
coach-played = 失误 { $rank }：{ $move }（胜率 { $chance }%）
coach-better = 更好的选择：{ $move }（{ $chance }%）
move-play = { $aimed ->
        [yes] 对{ $target }打出{ $card }
       *[no] 打出{ $card }
    }
move-unveil = { $aimed ->
        [yes] 对{ $target }启封{ $card }
       *[no] 启封{ $card }
    }
move-power = { $aimed ->
        [yes] 对{ $target }使用{ $card }
       *[no] 使用{ $card }
    }
move-option = { $card }（第 { $number } 项）
move-attack = 用{ $card }攻击{ $target }
move-call = 质疑左起第 { $number } 张盖牌
move-set = 盖放{ $card }
move-take-back = 收回{ $card }
move-break = 揭开{ $card }
move-choose = 选择{ $card }
move-end = 结束回合
move-pass = 放弃响应
move-own-hero = 你的英雄
move-enemy-hero = 敌方英雄
move-own-unit = 你的{ $card }
move-enemy-unit = 敌方的{ $card }
