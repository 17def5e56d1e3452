<!-- Things that are touched where they are not drawn. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>800</width><height>600</height></world>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hill">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
      <scroll>0.5</scroll>
    </object>
    <map name="clouds">
      <scroll>0.5</scroll>
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled><collision object="clouds.wal"><stick /></collision></collisions>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="hill" /><show object="clouds" /><show object="hero" /></shows>
    </state>
  </states>
</game>
