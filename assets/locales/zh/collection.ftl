## The collection

collection-search = 搜索名称和描述
collection-any-cost = 全部
collection-any-class = 全部职业
collection-any-type = 全部类型
collection-any-rarity = 全部稀有度
collection-any-tag = 全部标签
collection-own = 我的卡牌
collection-tokens = 衍生牌与英雄
collection-clear = 清除筛选
collection-none = 没有符合搜索和筛选条件的卡牌。
collection-decks = 牌组
collection-new-deck = 新建牌组
collection-import = 导入
collection-imported = 牌组已加入你的牌组列表。
collection-imported-main = 套牌已导入，备牌未计入。
collection-undelete = 撤销删除
collection-new-card = 制作卡牌
collection-hint = 打开牌组即可编辑；点击卡牌可制作你自己的版本。也可以在此粘贴牌组。
collection-drop-hint = 打开牌组即可编辑；点击卡牌可制作你自己的版本。也可以在此粘贴牌组或拖入牌组文件。
collection-left-out = 以下卡牌文件有误，修正之前不会载入：
collection-large-file = { $path } 超过了 { $most } 字节的上限。

## The deck builder

builder-hint = 点击卡牌加入牌组；右键点击或在列表中点击即可移除。所有改动都会自动保存。
builder-name = 牌组名称
builder-new-name = 我的{ $class }牌组
builder-copy-name = { $name }（副本）
builder-class = 选择职业
builder-cancel = 取消
builder-style-pyromancer = 法术与灼烧。从远处造成伤害，透支明天的法力赢下今天。
builder-style-warden = 护甲、嘲讽与武器。先顶住攻势，再直取敌方英雄。
builder-style-wildcaller = 野兽与蓄势。用随从铺满战场，让它们一轮比一轮强。
builder-style-trickster = 虚张声势、冻结与偷窃。让对手猜不透，再用对手的牌取胜。
builder-legal = 可以出战
builder-short = 草稿：还差 { $count } 张
builder-draft = 草稿
builder-drop-lines = 删除无法识别的行
builder-empty = 点击左侧的卡牌，把它们加入牌组。“补满”会替你选好其余的牌。
builder-full = 牌组已满，请先移除一张牌。
builder-copies = 这张牌在牌组中最多只能有 { $count } 张。
builder-starter-copied = 入门牌组保持不变，你现在修改的是自己的副本。
builder-more = 更多
builder-test = 测试
builder-test-hint = 让这套牌组与各入门牌组对战，测试胜率
builder-use = 使用
builder-use-hint = 在接下来的对局中使用这套牌组
builder-copy-list = 复制牌组列表
builder-copy-list-done = 已将“{ $name }”的列表复制到剪贴板。
builder-copy-code = 复制牌组代码
builder-copy-code-done = 已将“{ $name }”的代码复制到剪贴板。
builder-duplicate = 创建副本
builder-duplicate-done = 你现在修改的是“{ $name }”的副本。
builder-folder = 打开所在文件夹
builder-folder-done = 你的每套牌组都是该文件夹中的一个文本文件。
builder-delete = 删除这套牌组
builder-delete-done = 已删除“{ $name }”。点击“撤销删除”即可恢复。
builder-fill = 补满
builder-fill-hint = 用入门牌组中的卡牌补满空位

## Testing a deck

deck-test-title = 测试牌组
deck-test-all = 全部入门牌组
deck-test-note = 双方由同一个快速电脑操作，与每套牌组对战 { $games } 局，图中为你的胜率。
deck-test-progress = 已完成 { $played } / { $games } 局
