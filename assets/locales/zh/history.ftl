## The history

past-matches = 对局
past-friends = 好友
past-decks = 牌组
past-alone = 单人
past-choose-match = 选择一场对局即可观看回放。
past-choose-group = 选择一项即可查看相关对局。
past-empty = 你与朋友的对局会列在这里，可以随时回看。
past-empty-alone = 你与电脑和首领的对局会列在这里，可以随时回看。
past-open = 打开记录…
past-no-record = 这场对局还没有记录。在主菜单继续对局后就会生成。
past-won = 胜
past-lost = 负
past-drawn = 平
past-claimed = 申告缺席
past-undecided = 无结果
past-claimed-by-them = 对方申告缺席
past-turns = { $count } 回合
past-count = { $count } 场对局

## Record files

picker-open-title = 打开记录
picker-open-hint = 也可以输入或粘贴路径
picker-drop-hint = 也可以输入或粘贴路径，或把文件拖进窗口
picker-open = 打开
picker-export-title = 导出记录
picker-export-hint = 文件名或完整路径
picker-export = 导出
picker-up = 上一级
picker-picture-title = 选择图片
picker-picture-empty = 此文件夹中没有 PNG 或 SVG 图片。
picker-open-empty = 此文件夹中没有对局记录。
picker-no-picture = { $path } 不能用作卡牌图片：{ $detail }
picker-saved = 已保存为 { $path }
picker-exists = { $path } 已存在，未作改动。请换一个名字。
picker-unsaved = 无法写入 { $path }：{ $detail }
record-missing = 找不到文件 { $path }
record-unreadable = 无法读取 { $path }：{ $detail }
record-foreign = { $path } 不是 Sealbound 的对局记录。
record-cut-short = { $path } 不完整，请重新获取一份。
record-newer = { $path } 需要 Sealbound { $detail } 或更新的版本。
record-damaged = { $path } 已损坏：{ $detail }
record-empty = { $path } 中的对局在第一步之前就中断了。
record-too-slow = { $path } 中的卡牌在 0.1.0 版规则下运算极慢。仍可用“sealbound replay --allow-slow”打开。
