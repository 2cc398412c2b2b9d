## 好友与挑战

friends-relay = 也通过互联网与好友见面
friends-relay-note = 同一网络的好友总能看到你。开启后，游戏会与中继保持连接，让别处的好友也能看到你。只有好友才会知道你在线。
friends-terms-note = 你的挑战赛制：{ $terms }
friends-terms = 更改
friends-none = 与你对战过的人会成为好友，以后再战无需邀请。
friends-offline = 不在线
friends-nearby = 在你的网络中
friends-online = 在线
friends-hosting = 已开桌
friends-waiting = 正等你继续对局
friends-playing = 对战中
friends-details = { $state } · { $won } 胜 { $lost } 负{ $drawn ->
        [0] {""}
       *[other] {" "}{ $drawn } 平
    }
friends-challenge = 挑战
friends-join = 加入
friends-rename = 改名
friends-name = 你给这位好友起的名字
friends-save = 保存
friends-remove = 删除
friends-removal = 删除 { $name }？你们将不再看到对方在线。对战记录仍会保留。
friends-cancel = 取消

challenge-alert = { $name } 向你发起挑战！
challenge-unfinished = { $name } 想继续你们未完成的对局。
challenge-leaves = 接受后你将离开当前牌桌。
challenge-accept = 接受（F5）
challenge-decline = 下次吧（F6）
challenge-heading = 正在等待 { $name }
challenge-waiting = 你的挑战会一直显示在对方的游戏中，直到对方回应或你返回。
challenge-calling = 正在寻找对方的牌桌。
challenge-asked = 已请对方开桌。
