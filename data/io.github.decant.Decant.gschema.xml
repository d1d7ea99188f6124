<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="decant">
  <schema id="io.github.decant.Decant" path="/io/github/decant/Decant/">
    <key name="window-size" type="(ii)">
      <default>(1366, 740)</default>
      <summary>Window size</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="last-puzzle" type="s">
      <default>""</default>
      <summary>The last puzzle, as a .jugs file</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>Recent files</summary>
    </key>
  </schema>
</schemalist>
