<!-- Mazes of a wrong size or with wrong characters. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
    </object>
    <map name="even">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#"><columns>10</columns><rows>1</rows><loops>2</loops></maze>
    </map>
    <map name="unknown">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="W" floor="o"><columns>5</columns><rows>5</rows></maze>
    </map>
    <map name="placing">
      <cell>20</cell>
      <legend><tile char="#" /><place char="H" object="hero" /></legend>
      <maze wall="#"><columns>5</columns><rows>5</rows></maze>
    </map>
    <map name="both">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#"><columns>5</columns><rows>5</rows></maze>
      <row>#</row>
    </map>
    <map name="sizeless">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#" />
    </map>
    <map name="rowless">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#" char="?" />
    </map>
    <map name="sized">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#" char="?"><columns>5</columns><rows>5</rows></maze>
      <row>???</row>
      <row>???</row>
    </map>
    <map name="taken">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#" char="#" />
      <row>###</row>
      <row>###</row>
    </map>
    <map name="absent">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#" char="?" />
      <row>###</row>
      <row>###</row>
    </map>
    <map name="filed">
      <maze wall="#" char="?" />
      <tiled>assets/hills.tmx</tiled>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="even" /></shows>
    </state>
  </states>
</game>
