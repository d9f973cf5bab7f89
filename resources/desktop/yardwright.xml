<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yardwright-scene">
    <comment>Yardwright scene</comment>
    <comment xml:lang="ja">Yardwright シーン</comment>
    <sub-class-of type="application/json"/>
    <icon name="yardwright"/>
    <glob pattern="*.yard"/>
    <magic><match type="string" offset="0:32" value="&quot;yardwright-scene&quot;"/></magic>
  </mime-type>
</mime-info>
