failure-no-driver = Sealbound 找不到可用的显卡驱动。游戏需要 Vulkan、Metal 或 DirectX 12。请尝试安装或更新显卡驱动。
failure-other = Sealbound 无法运行：{ $reason }
