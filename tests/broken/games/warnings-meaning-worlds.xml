<game>
  <window name="Worlds">
    <width>100</width><height>100</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="horizontal"><width>110</width><height>100</height></world>
  <objects>
    <map name="attic">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>##</row>
    </map>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <mass>3</mass>
      <conditions><condition><when>self.crushed</when><die /></condition></conditions>
      <arrives><jump>4</jump></arrives>
    </object>
    <object name="rat">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <cell>20</cell>
    </object>
  </objects>
  <states>
    <state name="main"><shows><show object="hero" /><show object="rat" /></shows></state>
  </states>
</game>
