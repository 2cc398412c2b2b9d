## Words that several screens use

language-name = 简体中文
page-back = 返回
page-copy = 复制
page-copied = 已复制

## The menu

menu-tagline = 卡牌、封印与虚实的对决
menu-resume = 继续对局
menu-host = 创建对局
menu-join = 加入对局
menu-practice = 人机练习
menu-settings = 设置
menu-quit = 退出
menu-deck = 更换牌组

## Decks and practice

decks-title = 选择牌组
decks-use = 使用此牌组
decks-play = 开始
decks-add = 添加牌组
decks-remove = 删除
decks-really = 确定删除？
decks-own = { $class } · 自建
decks-draft = 此牌组还是草稿
import-note = 粘贴牌组代码，或每行一张牌的列表。牌名可用中文或英文。
import-text = 牌组代码或列表
import-save = 保存
practice-bot = 对手
practice-random = 简单
practice-greedy = 普通
practice-search = 困难
practice-any = 随机职业

## Settings

settings-name = 你的名字
settings-nameless = 玩家
settings-language = 语言
settings-system = 跟随系统
settings-no-font = 显示中文需要 Noto Sans CJK SC 等字体，本系统尚未安装；在此之前，中文会显示为方框。
settings-effects = 音效
settings-music = 音乐
settings-speed = 动画速度
settings-reduced-motion = 减少动态效果
settings-scale = 窗口缩放
settings-automatic = 自动
settings-full-screen = 全屏
settings-confirm = 尚可行动时确认结束回合
settings-timer = 对局中你的回合限时
settings-off = 关闭
settings-seconds = { $seconds } 秒

## Hosting

lobby-internet = 通过互联网对战
lobby-versus = 对阵
lobby-stopped = 未能对局
lobby-retry = 重试
host-heading = 把这份邀请发给朋友
host-opening = 正在摆开牌桌…
host-opening-internet = 正在向路由器申请端口，并向 STUN 服务器查询公网地址…
host-busy-port = 端口 { $port } 已被占用，邀请改用了其他端口。
host-waiting = 正在等待客人。持邀请者可直接入座，其他人须经你同意。
host-internet-note = 适用于不在同一网络的朋友。游戏会向路由器申请端口、向公共 STUN 服务器查询你的地址，并生成新的邀请。对局本身不经过任何服务器。
host-reply-note = 如果仅凭邀请连不上，朋友会得到一个回执码，请对方发给你。
host-reply = 粘贴回执码
host-punch = 连接
host-punching = 正在打通双方的路由器…
host-knock = { $name } 请求加入
host-accept = 同意加入
host-decline = 拒绝

## Joining

join-heading = 粘贴朋友的邀请
join-invite = 邀请，或形如 192.168.1.20:7777 的地址
join-connect = 加入
join-internet-note = 仅凭邀请连不上时，向公共 STUN 服务器查询你的地址并生成回执码。
join-nearby = 局域网中的牌桌
join-searching = 暂无牌桌。同一网络中有人创建对局后，会立即显示在这里。
join-open = 虚位以待
join-resuming = 正在继续对局
join-incompatible = 版本或卡牌不同
join-connecting = 正在连接
join-connecting-note = 正在尝试房主的各个地址，最多需要十秒。
join-moved = 如果房主的地址变了，请粘贴新的邀请。
join-redirected = 正在同时尝试该地址……
host-moved = 如果对手没能重新连上你，请把这份邀请发给对方。
join-awaiting = 正在等待 { $name } 同意
join-reply-heading = 把这个回执码发给房主
join-reply-note = 仅凭邀请未能连通。房主粘贴此码后，双方会自动连接。请留在此页面。

## The other player

friend-stranger = 你们此前没有交过手。
friend-known = 熟人：你曾与此密钥的持有者对战。
friend-renamed = 熟人：你曾与此密钥的持有者对战，当时对方名叫 { $name }。
friend-new-key = 你认识这个名字，但密钥不同。可能是换了电脑或档案，也可能是别人：请核对口令。
friend-words = 双方屏幕上应显示相同的核对口令：
friend-words-note = 请当面或通过聊天核对。如果不同，说明连上的不是对方。

## Unfinished matches

resume-note = 双方都选择继续后，对局会从中断的那一步接着进行。搁置的对局会从此列表移除，但仍保留在战绩中。
resume-against = 对手：{ $name }
resume-details = 第 { $turn } 回合 · { $seat ->
        [host] 你是房主
       *[guest] 你是客人
    } · { $ago }
resume-unsettled = 第 { $turn } 回合结束，尚待交换凭证 · { $seat ->
        [host] 你是房主
       *[guest] 你是客人
    } · { $ago }
resume-minutes = { $count ->
        [0] 刚刚
       *[other] { $count } 分钟前
    }
resume-hours = { $count } 小时前
resume-days = { $count } 天前
resume-go = 继续
resume-aside = 搁置
