<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sealbound-record">
    <comment>Sealbound match record</comment>
    <comment xml:lang="zh_CN">Sealbound 对局记录</comment>
    <icon name="sealbound"/>
    <glob pattern="*.record"/>
    <magic>
      <match type="string" offset="0" value="SEALBOUND RECORD"/>
    </magic>
  </mime-type>
</mime-info>
