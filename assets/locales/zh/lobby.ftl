## Hosting

lobby-internet = 通过互联网对战
lobby-versus = 对阵
lobby-stopped = 未能对局
lobby-retry = 重试
host-heading = 把这份邀请发给朋友
host-opening = 正在摆开牌桌…
host-opening-internet = 正在连接中继，并向路由器申请端口…
host-busy-port = 端口 { $port } 已被占用，邀请改用了其他端口。
host-link = 复制为链接
host-link-note = 如果朋友已安装游戏，点击链接即可打开。
host-no-network = 本机没有接入网络，这份邀请只能在本机使用。连接 Wi-Fi 或网线后，会生成新的邀请。
host-waiting = 正在等待客人接受你的赛制。没有邀请的人须先经你同意。
host-internet-note = 适用于不在同一网络的朋友。游戏会联系中继、STUN 服务器和你的路由器，并生成新的邀请。没有任何服务器能读取、保存或裁定对局。
host-reply-note = 如果朋友连不上并发来回执码，请粘贴到这里。
host-reply = 粘贴回执码
host-punch = 连接
host-punching = 正在打通双方的路由器…
host-join-request = { $name } 请求加入
host-accept = 同意加入
host-decline = 拒绝

## Joining

join-heading = 粘贴朋友的邀请
join-invite = 邀请，或形如 192.168.1.20:7777 的地址
join-connect = 加入
join-internet-note = 允许邀请通过房主的中继连到你的网络之外。关闭时会先征求你的同意。
relay-connected = 朋友在任何地方都能通过中继 { $relay } 连上你。
relay-failed = 无法使用中继：{ $cause ->
        [name] 找不到它的域名。请检查网络连接或设置中的中继。
        [tls] 它的证书无效。请检查这台电脑的日期。
        [refused] 它拒绝了连接，或者它不是中继。
       *[other] 它没有回应。
    }
consent-heading = 这份邀请通往你的网络之外
consent-relay = 游戏将连接房主的中继 { $relay }。中继能看到双方的地址，但无法读取对局。
consent-stun = 游戏会向路由器申请端口，并向公共 STUN 服务器查询你的地址，以寻找直连路径。
consent-private = 房主会得知你的地址。没有任何服务器保存或裁定对局。
consent-remember = 以后不再询问
consent-allow = 连接
consent-local = 只尝试我的网络
join-link = 通过链接打开
join-link-note = 目前还没有联系任何人。房主会看到你的名字和网络地址，请确认链接来自你认识的人再加入。
join-nearby = 局域网中的牌桌
join-searching = 暂无牌桌。同一网络中有人创建对局后，会立即显示在这里。
join-not-listed = 如果朋友已经创建了对局，请在上方粘贴对方的邀请。也可以确认双方在同一网络，并在本机防火墙中允许 Sealbound。访客 Wi-Fi 通常会隔离各台设备。
join-no-network = 本机没有接入网络，这里只会显示本机的牌桌。请连接 Wi-Fi 或网线。
join-open = 虚位以待
join-resuming = 正在继续对局
join-incompatible = 版本或卡牌不同
join-connecting = 正在连接
join-connecting-note = 正在尝试通往房主的各条路径，需要几秒钟。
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
friend-check-words = 双方屏幕上应显示相同的核对口令：
friend-check-words-note = 请当面或通过聊天核对。如果不同，说明连上的不是对方。

## Unfinished matches

resume-note = 双方都选择继续后，对局会从中断的那一步接着进行。搁置的对局会从此列表移除，但仍保留在战绩中。
resume-internet-note = 同时通过中继寻找对手，以防你们中有人换了网络。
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

## A host's own cards

offer-title = 房主的卡牌
offer-note = 房主使用的卡牌与你的不同：{ $changed } 项改动，{ $added } 张新增，{ $removed } 张未包含。接受后，它们仅用于本场对局及再战（包括随机效果和发放的牌组），你的收藏不会改变。
offer-standard = 房主使用标准卡牌。只有当你是房主时，才能使用自制卡牌。
offer-other-deck = 你的牌组无法在房主的卡牌下使用，请在下方另选一套。
offer-no-deck = 你没有能在房主的卡牌下使用的牌组。
offer-new = 新增
offer-changed = 有改动
offer-missing = 未包含
offer-affected = 受影响
offer-new-note = 只有房主有这张牌（{ $id }）。
offer-changed-note = 这张牌（{ $id }）与你的版本有以下不同。
offer-affected-note = 这张牌（{ $id }）本身没有变，但它用到的牌变了。
offer-missing-note = 房主的卡牌中没有这张牌（{ $id }）。
offer-uses = 它会用到{ $name }（{ $id }），那张牌也在此列表中。
offer-gift = 后手的赠牌
offer-gift-note = 无论使用什么牌组，后手玩家开局获得的牌都与平时不同。
offer-hero = { $class }的英雄
offer-power = { $class }的技能
offer-class-note = 该职业的所有牌组都会改用另一张牌。
offer-file-version = 卡牌格式
offer-file-version-note = 房主的卡牌是为另一版规则编写的。封印的费用，以及卡牌所查找的关键词和状态，都可能因此不同。
offer-field-name = 名称
offer-field-id = 标识
offer-field-text = 描述
offer-field-type = 类型
offer-field-class = 职业
offer-field-rarity = 稀有度
offer-field-copies = 可带张数
offer-field-cost = 费用
offer-field-attack = 攻击力
offer-field-health = 生命值
offer-field-tempo = 蓄势
offer-field-tribes = 种族
offer-field-tags = 标签
offer-field-version = 版本
offer-field-definition = 定义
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
