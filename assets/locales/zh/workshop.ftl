## The collection

menu-collection = 收藏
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
collection-undelete = 撤销删除
collection-new-card = 制作卡牌
collection-hint = 打开牌组即可编辑；点击卡牌可制作你自己的版本。也可以在此粘贴牌组或拖入牌组文件。
collection-left-out = 以下卡牌文件有误，修正之前不会载入：
collection-large-file = { $path } 超过了 { $most } 字节的上限。
picker-search = 输入文字以搜索

## The deck builder

builder-hint = 点击卡牌加入牌组；右键点击或在列表中点击即可移除。所有改动都会自动保存。
builder-name = 牌组名称
builder-new-name = 我的{ $class }牌组
builder-copy-name = { $name }（副本）
builder-class = 选择职业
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

trial-title = 测试牌组
trial-all = 全部入门牌组
trial-note = 双方由同一个快速电脑操作，与每套牌组对战 { $games } 局，图中为你的胜率。
trial-progress = 已完成 { $played } / { $games } 局

## A host's own cards

offer-title = 房主的卡牌
offer-note = 房主使用的卡牌与你的不同，共有 { $count } 张存在差异。接受后，它们仅用于本场对局及再战，你的收藏不会改变。
offer-standard = 房主使用标准卡牌。只有当你是房主时，才能使用自制卡牌。
offer-other-deck = 你的牌组无法在房主的卡牌下使用，请在下方另选一套。
offer-no-deck = 你没有能在房主的卡牌下使用的牌组。
offer-new = 新增
offer-changed = 有改动
offer-missing = 未包含
offer-yours = 你的版本
offer-theirs = 房主的版本
offer-deck = 你的牌组
offer-given-deck = 你带来的牌组
offer-accept = 接受并开始
offer-decline = 拒绝
offer-hosting = 你的牌组包含自制卡牌，对方会先看到这些卡牌，并决定是否接受。
offer-declined = 对方没有接受你的卡牌就离开了。邀请仍然有效。
offer-too-large = 你的卡牌超过了房主可提供的上限（1 MiB），请移走部分卡牌文件。
offer-rematch = 这套牌组含有本场对局没有的卡牌。请另选一套，或创建新对局。

## The card editor

editor-new-name = 新卡牌
editor-copy-name = 我的{ $name }
editor-is-copy = 这是你自己的副本，原卡牌不会改变。
editor-hint = 保存后，卡牌会加入你的收藏。
editor-unsaved = 尚未保存。
editor-leaving = 尚未保存。再按一次“返回”将放弃改动。
editor-save = 保存
editor-saved = 已保存到收藏：{ $file }
editor-try = 保存并试玩
editor-undo = 撤销
editor-delete = 删除这张卡牌
editor-deleted = 已删除。点击“保存”即可恢复。
editor-mend-first = 请先修正标红的问题。
editor-would-break = 未执行：{ $file } 中的卡牌会因此失效。
editor-reloaded = 文件已更改。“撤销”可恢复你的版本。
editor-file-in-the-way = { $path } 中已不是保存时的这张卡牌，请先修正或移除该文件。
editor-lacks-art = 无法绘制该图片，现以默认图片代替。主体须为一个表情符号；图片文件须为卡牌文件夹中的 PNG 或 SVG。
editor-no-text = 卡牌描述会根据关键词和能力自动生成，并显示在这里。
editor-no-abilities = 暂无能力。能力由一个时机（如战吼）和随之发生的效果组成。
editor-type = 类型
editor-traits = 其他特性
editor-rarely = 不常用
editor-figure = 主体
editor-add = 添加
editor-more = 细节
editor-more-enchant = 属性或关键词
editor-more-query = 筛选
editor-more-cardfilter = 筛选
editor-more-costrule = 限制
editor-more-statbound = 界限
editor-more-condition = 界限
editor-remove = 移除
editor-raise = 上移
editor-new-tribe = 新种族…
editor-tribe-name = 输入名称后按回车
editor-add-tag = 关键词或种族
