## Settings

settings-name = 你的名字
settings-default-name = 玩家
settings-language = 语言
settings-system = 跟随系统
settings-no-font = 显示中文需要 Noto Sans CJK SC 等字体，本系统尚未安装；在此之前，中文会显示为方框。
settings-effects = 音效
settings-music = 音乐
settings-speed = 动画速度
settings-reduced-motion = 减少动态效果
settings-scale = 窗口缩放
settings-scale-too-large = 这个尺寸超出了屏幕，窗口实际为 { $percent }。
settings-automatic = 自动
settings-full-screen = 全屏
settings-confirm = 尚可行动时确认结束回合
settings-timer = 对局中你的回合限时
settings-details = 显示步数与哈希值
settings-internet-invites = 互联网邀请不再询问
settings-relay = 你自己的中继
settings-relay-public = 留空则使用公共中继
settings-relay-mistake = 请填写普通的网址，例如 https://relay.example.org。在此之前不会使用任何中继。
settings-off = 关闭
settings-seconds = { $seconds } 秒
