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

## The steps of internet play

doctor-internet = 检查互联网
doctor-internet-note = “检查互联网”会向路由器申请端口，并联系公共 STUN 服务器和中继，它们会看到你的网络地址。其余检查只在本机进行。
doctor-router = 路由器
doctor-stun = 公网地址（STUN）
doctor-relay = 中继
doctor-port-mapped = 路由器可以按请求转发端口。
doctor-no-router-needed = 本机拥有公网地址，无需路由器转发端口。
doctor-second-router = 路由器外面还有一层路由器，它的端口不在公网上。多数对局不受影响。如果两台都是你的，请把其中一台设为桥接模式。
doctor-mapping-refused = 路由器拒绝转发端口。{ doctor-mapping-advice }
doctor-no-mapping = 没有路由器通过 UPnP、NAT-PMP 或 PCP 提供端口。{ doctor-mapping-advice }
doctor-mapping-advice = 多数对局不受影响。想更容易直连，请在路由器中打开 UPnP，或把 UDP 端口 { $port } 转发到本机。
doctor-address-seen = 已通过 STUN 查到本机的公网地址。
doctor-port-varies = 你的公网端口会随对方而变。除非有一方转发了端口，或双方都有 IPv6，否则对局需要经过中继。
doctor-stun-silent = 没有 STUN 服务器应答，对局可能需要经过中继。请确认防火墙允许 UDP 发出。
doctor-relay-answers = 中继在 { $ms } 毫秒内应答。
doctor-no-relay = 设置中没有可用的中继，未作检查。客人可能需要使用回执码。
doctor-relay-unknown = 找不到中继的域名。请检查互联网连接；如果自行设置了中继，请检查它的网址。
doctor-relay-silent = 中继没有应答。请检查互联网连接，并确认防火墙允许 Sealbound 对外连接。
doctor-relay-tls = 中继的证书无效。请检查本机日期；如果所在网络有登录页面，请先登录。
doctor-relay-refused = 中继拒绝了连接。如果自行设置了中继，请检查它的网址；如果所在网络有登录页面，请先登录。
