## The draft

draft-pack = 第 { $pack } / { $packs } 包
draft-your-pick = 轮到你选牌
draft-their-pick = { $name } 正在选牌…
draft-opening = 正在开包…
draft-suggested = 推荐
draft-take-suggested = 选推荐的牌
draft-taken-by-you = 你已选
draft-hint = 点击一张牌即可选走。
draft-last-pick = { $name } 选走了“{ $card }”。
draft-yours = 你选的牌
draft-theirs = 对手选的牌
draft-for-class = { $class } + 中立
draft-rules = 双方各选 40 张牌，每包 4 张。牌组由其中 30 张组成：一个职业的牌，加上中立牌。你选走的牌，对手就拿不到了。

## Building from a pool

pool-title = 组建牌组
pool-one-class = 你选的牌可以组成{ $class }牌组。
pool-hint = 点击卡牌加入牌组；右键点击或在列表中点击即可移除。
pool-no-copy = 牌池里的这张牌已经全部用上了。
pool-suggest = 推荐构筑
pool-clear = 清空
pool-done = 完成
pool-menu = 菜单

## Practice with dealt cards

practice-format-constructed = 自带
practice-format-draft = 轮抽
practice-format-sealed = 现开
practice-format-random = 随机
practice-about-draft = 你和电脑轮流从十个公开的卡包中选牌，各选 40 张，再组成 30 张的牌组。约需五分钟。
practice-about-sealed = 你会开出两个职业的 65 张牌，并用它们组成 30 张的牌组。电脑也用自己的牌池组牌。
practice-about-random = 你和电脑各获得一套随机职业、费用曲线合理的牌组，对局立即开始。
practice-cannot-deal = 这套卡牌数量太少，无法发牌。
