## Mistakes in card files, by their codes in rules/src/cards/problem_kind.rs

flaw-location = { $file } 第 { $line } 行：{ $flaw }

## Files and sets

flaw-syntax = 无法按 JSON 读取：{ $detail }
flaw-stray-character = JSON 的这个位置不能有“{ $character }”（{ $code }）。引号、逗号和空格请用半角字符。
flaw-comment = JSON 不支持注释，请把它删掉。
flaw-other-version = 这个卡牌文件的版本是 { $found }，而当前游戏最高只能读取版本 { $read }。
flaw-large-file = 卡牌文件最多 { $most } 字节。
flaw-large-set = 全部卡牌文件合计超过了 { $most } 字节。
flaw-large-card = 这张卡牌超过了 { $most } 字节，请移除部分效果。
flaw-many-cards = 卡牌最多 { $most } 张。
flaw-many-effects = 全部卡牌合计最多 65,536 个效果。
flaw-many-tags = 种族和其他自定义标签最多 { $most } 个。
flaw-other = 这张卡牌无法使用：{ $detail }

## Shapes

flaw-deep = 嵌套超过了 { $most } 层。
flaw-wrong-type = 此处应为 { $wanted }，实际是 { $found }。
flaw-out-of-range = 这里需要 { $least } 到 { $most } 之间不带小数点的整数，而不是 { $number }。
flaw-missing-field = 缺少字段“{ $field }”。
flaw-needs-value = “{ $name }”需要一个值，请写成 { "{" }"{ $name }": …{ "}" }。
flaw-takes-no-value = “{ $name }”不带值，请只写 "{ $name }"。
flaw-unknown-field = 没有“{ $word }”这个字段，是不是“{ $nearest }”？
flaw-unknown-name = 没有“{ $word }”这个名称，是不是“{ $nearest }”？
flaw-unknown-tag = 没有“{ $word }”这个标签，是不是“{ $nearest }”？
flaw-unknown-card = 没有“{ $word }”这张卡牌，是不是“{ $nearest }”？
flaw-no-such-field = 没有“{ $word }”这个字段。这里可用的字段有 { $choices }。
flaw-no-such-name = 没有“{ $word }”这个名称。这里可选的有 { $choices }。
flaw-no-such-card = 没有 id 为“{ $word }”的卡牌。
flaw-undeclared-tag = 没有“{ $word }”这个标签。请在“cards”旁边声明它："tags": { "{" }"{ $word }": { "{" }"en": "Name"{ "}}" }。
flaw-other-spelling = “{ $word }”要这样写：{ $example }

## Names and tags

flaw-bad-id = id 须为 1 至 48 个小写字母、数字或 _。
flaw-repeated-id = { $other } 中已有卡牌使用 id“{ $id }”。
flaw-bad-name = 名称须为 1 至 { $most } 个字符，且不能包含 *。
flaw-picture-elsewhere = 只需填写卡牌文件夹中的文件名。
flaw-bad-tag = 标签由小写单词和点号组成，例如“tribe.beast”。
flaw-reserved-tag = “{ $tag }”属于内置标签，请以“tribe.”或新的单词开头。
flaw-renamed-tag = 标签“{ $tag }”已有别的名称。
flaw-tag-family = 这是一类标签，请指定其中的一个。
flaw-not-one-type = 每张卡牌须有且只有一个以“type.”开头的标签。
flaw-implied-keyword = 不必写这个关键词，它由卡牌的能力和字段决定。

## Cards

flaw-misplaced-field = 这种类型的卡牌不能有“{ $field }”。
flaw-no-health = 随从或武器至少需要 1 点生命值。
flaw-no-ability = 这张卡牌需要一个能力。
flaw-mode-count = “抉择”需要 2 至 4 个打出时的能力。
flaw-no-power = 英雄需要“power”。
flaw-second-hero = 每个职业只能有一个英雄，且都已存在。
flaw-second-target = 除非是“抉择”卡牌，玩家只能选择一次目标。
flaw-lone-tempo = 字段“tempo”与“tempo”能力必须同时存在。
flaw-wrong-card-type = “{ $card }”的卡牌类型不适用于此处。

## Abilities

flaw-no-effect = 能力至少需要一个效果。
flaw-nothing-to-test = 这个时机在此处没有可判断的对象。
flaw-unplayed-target = 只有打出或启封时的能力才能让玩家选择目标。
flaw-unaimable-zone = 玩家只能选择随从或英雄。
flaw-after-outside-seal = 只有封印的响应才能等待行动结算。
flaw-spell-trigger = 法术只能在打出、启封或被质疑时生效，英雄技能只能在使用时生效。
flaw-seal-trigger = 封印只能响应“card_played”“card_unveiled”“attacks”或“seal_broken”。
flaw-hero-trigger = 英雄没有战吼、亡语、启封或被质疑能力。
flaw-held-trigger = “while_held”只能用于能拿在手中的卡牌，且时机须与其他对象有关。
flaw-aura-tag = 光环不能赋予护盾等会被消耗的标签。
flaw-aura-limit = 光环不能有“once”或“for”。
flaw-aura-wax = 光环只能读取盖牌上的火漆。

## Effects

flaw-no-receiver = 这个效果需要“to”。
flaw-wrong-receiver = 这个效果不能作用于“to”所指的对象。
flaw-aimed-split = 随机分配伤害需要 "pick": "random"。
flaw-lone-else = “else”需要搭配“if”。
flaw-late-counter = 只有封印才能反制，且须在行动结算之前。
flaw-late-redirect = 只有及时响应卡牌或攻击的封印才能这样做。
flaw-enchanted-type = 这不能改变卡牌类型，请改用“变形”。
flaw-empty-enchantment = 目前没有任何改变，请添加属性或关键词。
flaw-no-rounds = 至少需要持续一轮。
flaw-empty-roll = “to”必须大于“from”。
flaw-tagged-power = 标签只适用于打出卡牌的费用。

## Selectors and conditions

flaw-reads-hidden = 这会查看隐藏的卡牌，请先检索或亮出它。
flaw-no-target = 这里没有目标，请为能力添加“target”。
flaw-no-subject = 这个时机没有“subject”。
flaw-no-it = “it”只能用在有作用对象的效果的“then”之中。
flaw-no-each = “each”只能用在效果或光环的数值中。
flaw-no-damage-source = “damage_source”只能用在“damaged”能力中。
flaw-cards-outside-test = 区域“cards”只能用于“on”“against”和“is”。
flaw-pile-in-test = 要判断一张卡牌，请使用区域“cards”。
flaw-misplaced-pick = 这种“pick”只能用在效果的“to”中。
flaw-no-bound = 请添加“at_least”或“at_most”。
flaw-costly-bound = 计算得出的限制不能再包含另一个，也不能查看墓地。
flaw-empty-any = 这个列表至少需要一个条件。
flaw-unprinted-stat = 卡面上只有费用、攻击力和生命值。
