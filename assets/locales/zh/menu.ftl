## The menu

menu-tagline = 卡牌、封印与虚实的对决
menu-resume = 继续对局
menu-host = 创建对局
menu-join = 加入对局
menu-friends = 好友
menu-friends-online = 好友（{ $count }）
menu-practice = 人机练习
menu-settings = 设置
menu-quit = 退出
menu-deck = 更换牌组
menu-learn = 学习
menu-history = 战绩
menu-collection = 收藏

crash-notice = 游戏上次运行时崩溃了。如需反馈，请附上这个文件：{ $log }
crash-match-saved = 你与 { $name } 的对局已保存。
crash-resume = 继续这场对局
crash-dismiss = 关闭
