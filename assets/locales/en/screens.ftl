host-knock = { $name } asks to join
