host-knock = { $name } 请求加入
