# 供屏幕阅读器朗读，不会显示。

spoken-minion = { $type }，费用 { $cost }，攻击力 { $attack }，生命值 { $health }。{ $text }
spoken-weapon = { $type }，费用 { $cost }，攻击力 { $attack }，耐久度 { $health }。{ $text }
spoken-card = { $type }，费用 { $cost }。{ $text }
spoken-puzzle = 谜题 { $number }：{ $title }
spoken-puzzle-solved = 谜题 { $number }：{ $title }，已解开
spoken-item = 第 { $number } 项

## `spoken-ID` 是屏幕上没有标签的控件 ID 的名称。

spoken-builder-cards = 牌组中的卡牌
spoken-collection-cards = 卡牌
spoken-collection-cost = 费用
spoken-collection-decks = 牌组
spoken-decks-cards = 牌组中的卡牌
spoken-decks-format = 赛制
spoken-decks-level = 电脑的水平
spoken-decks-list = 牌组
spoken-decks-opponent = 电脑的牌组
spoken-run-class = 你的英雄
spoken-draft-pack = 可选的卡牌
spoken-draft-whose = 谁选的牌
spoken-ending-board = 最终的战场
spoken-ending-deck = 对手的牌组
spoken-ending-face-down = 盖放的卡牌
spoken-host-internet = { lobby-internet }
spoken-join-internet = { lobby-internet }
spoken-offer-cards = 不同的卡牌
spoken-offer-details = 不同之处
spoken-offer-side = 谁的卡牌
spoken-past-list = 战绩
spoken-past-tabs = 分组方式
spoken-picker = 选项
spoken-picker-list = 文件夹和文件
spoken-picker-name = 文件名
spoken-pool-cards = 你的牌池
spoken-pool-class = 职业
spoken-pool-list = 已选的卡牌
spoken-result-tabs = 侧栏
spoken-resume-internet = { lobby-internet }
spoken-series-first = 谁先手
spoken-terms-format = 赛制
