## The checks of this computer

doctor-open = 检查本机
doctor-title = 本机检查
doctor-again = 重新检查
doctor-checking = 正在检查…
doctor-note = “复制”会给出英文结果，可贴入问题报告，其中不含密钥、地址和用户名。
doctor-system = 系统
doctor-graphics = 图形
doctor-sound = 声音
doctor-profile = 档案
doctor-network = 局域网
doctor-software-graphics = { $words }。画面由处理器绘制；如果游戏卡顿，请安装显卡驱动。
doctor-no-driver = 没有找到合适的图形驱动。请安装或更新显卡驱动。
doctor-sound-works = 默认设备可以打开，采样率为 { $rate } Hz。
doctor-no-sound = 无法打开默认设备。请连接设备，或在系统设置中另选一个。
doctor-profile-works = { $path } 完好，可以写入。
doctor-no-profile = { $path } 将在下次启动时创建。
doctor-network-works = 本机可以通过 UDP 端口 { $port } 连上自己。如果朋友连不上，请在防火墙中允许 Sealbound。
doctor-other-port = UDP 端口 { $usual } 已被占用，创建对局时会改用其他端口。{ doctor-network-works }
doctor-no-network = 本机没有接入网络。请连接 Wi-Fi 或网线。
doctor-no-socket = 无法打开 UDP 套接字（{ $words }）。请在防火墙或安全软件中允许 Sealbound。
doctor-blocked = 本机无法通过 UDP 端口 { $port } 连上自己。请在防火墙中允许 Sealbound。
