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
replay-life = 生命值
replay-board = 场面
replay-turn = 第 { $turn } 回合
replay-position = 第 { $step } / { $last } 步 · 第 { $turn } 回合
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
