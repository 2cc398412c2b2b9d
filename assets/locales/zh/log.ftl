## The table's log: what was done

log-empty = 对局记录会显示在这里。
log-you = 你
log-your-hero = 你的英雄
log-your-hero-first = 你的英雄
log-hero-of = { $name }的英雄
log-hidden-card = 一张暗牌
log-turn = 第 { $turn } 回合 · { $who }
log-played = { $who }打出了{ $card }
log-played-on = { $who }对{ $target }打出了{ $card }
log-unveiled = { $who }启封了{ $card }
log-unveiled-on = { $who }对{ $target }启封了{ $card }
log-called-right = { $who }质疑成功：{ $card }不是封印
log-called-wrong = { $who }质疑失败：{ $card }是封印
log-power = { $who }使用了{ $card }
log-power-on = { $who }对{ $target }使用了{ $card }
log-attacked = { $card }攻击了{ $target }
log-broke = { $who }揭开了封印{ $card }
log-set = { $who }盖放了一张牌
log-took-back = { $who }收回了一张盖牌
log-triggered = { $card }的效果触发了
log-showed = { $who }展示了{ $card }
log-lost = { $who }失去了{ $card }
log-fatigue = { $who }从空牌库中抽牌

## What came of it

log-damaged = { $card }{ $cause ->
        [trample] 因践踏受到
        [burn] 因灼烧受到
        [fatigue] 因疲劳受到
        [call] 因质疑失败受到
        [effect] 因{ $other }受到
       *[none] 受到
    } { $amount } 点伤害
log-destroyed = { $card }{ $cause ->
        [combat] 在战斗中被消灭
        [trample] 被践踏消灭
        [poison] 被剧毒消灭
        [burn] 被灼烧消灭
        [fatigue] 因疲劳而倒下
        [call] 因质疑失败而倒下
        [effect] 被{ $other }消灭
        [health] 因生命值归零被消灭
        [worn] 的耐久耗尽了
        [replaced] 被替换了
       *[none] 被消灭
    }
log-healed = { $card }恢复了 { $amount } 点生命
log-armoured = { $card }获得了 { $amount } 点护甲
log-shielded = { $card }失去了护盾
log-became = { $card }变为 { $attack }/{ $life }
log-gained = { $card }获得了{ $keyword }
log-frozen = { $card }被冻结了
log-burning = { $card }开始灼烧
log-enchanted = { $card }获得了附魔
log-silenced = { $card }被沉默了
log-summoned = 召唤了{ $card }
log-equipped = 装备了{ $card }
log-transformed = { $card }变成了{ $other }
log-stolen = { $card }的控制权改变了
log-returned = { $card }被移回了手牌
log-discarded = { $card }被弃掉了
log-countered = 它被反制了
log-fizzled = 它未能生效
