## Invites and addresses

error-empty = 请粘贴房主的邀请，或输入对方的地址。
error-port = 端口必须是 1 到 65535 之间的数字。
error-no-destination = 这既不是邀请，也不是形如 192.168.1.20:7777 的地址。
error-mistyped = 这段代码有误或不完整，请重新完整复制。
error-too-long = 这段文字太长，不可能是邀请或地址。
error-several-codes = 这段文字里有几段不同的代码，请只粘贴要用的那一段。
error-newer-code = 这段代码来自更新版本的 Sealbound，请先更新。
error-reply-for-invite = 这是回执码，应由房主粘贴。加入对局需要房主的邀请。
error-invite-for-reply = 这是邀请。回执码是客人发回给你的那一段。

## Connecting

error-port-busy = UDP 端口 { $port } 已被其他程序占用。
error-not-local = { $address } 不是本机的地址。
error-cannot-listen = 无法在 { $address } 上监听：{ $cause }
error-unknown-name = 找不到名为 { $name } 的电脑。请检查拼写，或改用房主的邀请。
error-no-answer = { $addresses } 没有房主应答。请确认房主正在等待、防火墙允许 UDP 进入，且途中的 VPN 或隧道的 MTU 不小于 1228。若不在同一网络，双方都要打开“通过互联网对战”。
error-wrong-key = { $address } 上的房主不是发出这份邀请的人，请索取新的邀请。
error-lan = 无法在局域网中发布或查找牌桌：{ $cause }
error-table-full = 牌桌已满：房主正在与别人对战。
error-invite-only = 这位房主只接受持有最新邀请的客人，请向对方索取。
error-unknown-match = 房主没有这场对局。请开始新的对局。
error-other-match = 房主还没有继续这场对局。
error-declined = 房主没有同意你加入。
error-mismatch = 双方的游戏无法对战：这边的{ $term }是 { $ours }，对方的是 { $theirs }。
error-other-version = { $older ->
        [theirs] 对方的游戏版本较旧（{ $release } 版），无法与你对战。请对方更新。
       *[ours] 对方的游戏版本较新（{ $release } 版）。请先更新你的游戏。
    }这边的{ $term }是 { $ours }，对方的是 { $theirs }。
error-illegal-deck = 你的牌组不能用于对局：{ $cause }
term-protocol = 协议版本
term-rules = 规则版本
term-cards = 牌库
term-format = 赛制
term-terms = 对局条件
error-no-way =
    数据无法穿过双方的路由器，其中一台可能对每个对象都换用新端口。
    { $steps }
    请开启 UPnP 或转发房主的 UDP 端口，也可以换对方创建对局，或改用 IPv6 或 VPN。
error-reply-code-unused =
    房主没有及时连上。如果对方已粘贴你的回执码，那就是数据包没能穿过双方的路由器。
    { $steps }
error-needs-internet = 房主不在你的局域网内。请开启互联网对战后重新加入。
error-host-not-at-relay = 房主没有通过中继回应。请向对方要一份新的邀请。
error-friend-offline = { $name } 现在不在线。
error-challenge-declined = { $name } 现在不想对战。
error-challenge-unanswered = { $name } 在线，但没有及时回应。
error-no-public-address =
    房主没有应答，也没有可用于回执码的公网地址。
    { $steps }
    请检查网络连接，或请房主转发 UDP 端口。
error-lost-early = 对局未能开始。{ $cause }
error-left = 对方已离开。
error-silent = 对方不再应答。
error-not-reading = 对方的游戏不再接收数据。
error-oversized = 对方的游戏发来了过长的消息。
error-terms-declined = 对方没有接受你的对局条件就离开了。邀请仍然有效。
error-cannot-deal = 这些卡牌太少，无法轮抽、发现开卡池或随机牌组。
error-opponent-silent = 对方的游戏仍然在线，但没有回应。你可以稍后从菜单继续这场对局。
error-opponent-gone = 对方没有及时回来。你可以稍后从菜单继续这场对局。
error-unreadable = 对方的游戏发来了无法解读的内容：{ $cause }
error-cannot-start = 对局无法开始：{ $cause }
error-panic = 游戏遇到了内部错误。已经开始的对局已保存，可以从菜单继续。
error-system = 系统无法使用网络：{ $cause }

## The steps of internet play

reach-mapped = 路由器已把 { $address } 转发给本游戏。
reach-second-router = 你的路由器之上还有一层路由器，它的端口不在公网上。
reach-refused = 路由器拒绝开放端口。
reach-no-router = 没有路由器支持自动开放端口（UPnP、NAT-PMP 或 PCP）。
reach-seen = 你的公网地址是 { $address }。
reach-varies = 你的路由器对每个对象都换用新端口，别人很难连上你。
reach-no-stun = STUN 服务器没有应答，无法得知你的公网地址。

## The profile

error-nothing-to-resume = 没有这样一场未完成的对局。
error-unrestorable = 无法继续已保存的对局：{ $cause }
error-file = 无法使用 { $path }：{ $cause }
error-no-home = 此账户没有主目录，请用 --data-dir 指定档案文件夹。
error-seat-taken = 这场对局已在另一个窗口或终端中打开。
error-disk-full = { $path } 所在的磁盘已满。请腾出空间后继续对局。
error-read-only = { $path } 是只读的。请允许写入，或用 --data-dir 选择其他档案。
error-damaged = { $path } 已损坏，文件保持原样。把它移走即可重新开始。
error-damaged-match = 对局 { $id } 的存档已损坏，无法继续。你的密钥、好友和其他对局均未受影响。
error-deleted = { $path } 在使用期间被删除或移走了。请把它放回原处，再继续对局。
error-emptied = { $path } 在使用期间被清空了。
error-newer-profile = { $path } 由更新版本的 Sealbound 写入，请先更新。
error-settings-damaged = 无法读取 { $path }：{ $cause }文件保持原样；修复或移走之前，设置不会保存。
error-settings-newer = { $path } 来自更新的版本。文件保持原样，设置不会保存。
error-settings-unsaved = 无法把设置保存到 { $path }：{ $cause }
error-no-font = 系统中没有中文字体，因此游戏以英文显示。请安装 Noto Sans CJK SC 或文泉驿微米黑等字体。

## What the system said

cause-not-found = 该路径不存在。
cause-denied = 没有权限。
cause-read-only = 磁盘是只读的。
cause-full = 磁盘已满。
cause-folder = 这是一个文件夹。
cause-no-folder = 路径中有一段不是文件夹。
cause-other = 原始信息为“{ $words }”。

## Deck lists

deck-size = 牌组有 { $found } 张牌，需要 { $needed } 张。
deck-no-class = 牌组需要职业：请加一行，例如“Class: Warden”。
deck-not-allowed = 该职业的牌组不能放入{ $name }。
deck-copies = { $name }有 { $found } 张，最多只能放 { $allowed } 张。
deck-line = 第 { $line } 行：{ $fault }
deck-unknown-card = 没有名为“{ $name }”的牌，最接近的是 { $nearest }。
deck-unknown-class = 没有名为“{ $name }”的职业，最接近的是 { $nearest }。
deck-shared-name = 有多张牌名为“{ $name }”，请改写为以下编号之一：{ $ids }。
deck-bad-count = “{ $count }”不是有效的张数。
deck-second-class = 前面已有一行写了别的职业。
deck-unclear-count = 这一行有多个数字，请在上方加上表头，例如“Count,Name,Cost”。
deck-cards-above-deck = 这个标题上方的卡牌可能是备牌。请在它们前面加上“备牌”或“主牌”。
deck-mistyped-code = 这段牌组代码有误或不完整。
deck-foreign-card = 这段牌组代码含有你的牌库中没有的牌。
deck-conflicting-code = 这段牌组代码与列表的其余部分不是同一副牌，请删去其一。
deck-too-long = 列表太长，不可能是一副牌组。
deck-too-many-mistakes = 出错的行太多，此行之后的内容未读取。
deck-not-utf8 = { $path } 不是 UTF-8 文本，请以 UTF-8 编码重新保存。
deck-other-file = 未读取 { $path }：牌表文件须以 .txt、.csv、.tsv 或 .deck 结尾。
deck-misplaced-card-file = 未读取 { $path }：卡牌文件须直接放在卡牌文件夹中，并以 .json 结尾。
deck-no-list = 这段文字中没有任何牌名，也没有有效的牌组代码。
