<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-decant-jugs">
    <comment>Jug puzzles</comment>
    <comment xml:lang="zh_CN">倒水谜题</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.jugs"/>
  </mime-type>
</mime-info>
