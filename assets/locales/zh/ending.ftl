## The face-down cards of a game

ending-you = 你
ending-set = { $count ->
        [0] 没有盖放过牌。
       *[other] 盖放了 { $count } 张牌。
    }
ending-bluffs = { $bluffs ->
        [0] 没有虚张声势。
       *[other] { $bluffs } 张是虚张声势。
    }
ending-unknown = { $unknown } 张仍未公开。
ending-calls = { $who ->
        [you] { $calls ->
            [0] 对手没有质疑。
           *[other] 对手质疑：猜对 { $right }/{ $calls }。
        }
       *[they] { $calls ->
            [0] 你没有质疑。
           *[other] 你质疑：猜对 { $right }/{ $calls }。
        }
    }
ending-bluff = 虚张声势
ending-seal = 封印
ending-secret = 未公开
ending-called-right = 质疑成功
ending-called-wrong = 质疑失败
ending-stayed = 始终未用
ending-broken = 已揭开
ending-unveiled = 已启封
ending-taken-back = 已收回
ending-lost = 被移除

## The board, the statistics and the deck

ending-no-minions = 场上没有随从
ending-damage = 造成伤害
ending-biggest-hit = 最高一击
ending-cards-played = 出牌数
ending-minions-lost = 阵亡随从
ending-right-calls = 质疑成功
ending-their-deck = 对手的牌组
ending-copy-deck = 复制牌组代码
ending-deck-closed = 对手尚未公开这副牌组。

## An opponent who is away

absent-left = { $name } 已离开
absent-left-text = 对局已保存。对方选择继续后，就会在这里接着进行。
absent-away = { $name } 已离开太久。
absent-silent = { $name } 仍在线，但已超时未作回应。
absent-claim-note = 你可以继续等待，也可以申告缺席后离开。申告与胜场分开统计；双方继续对局后即失效。
absent-claim = 申告缺席（F4）
