<!-- Tiled maps that are missing, lack their tile set or have a legend. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <map name="missing">
      <tiled>nowhere.tmx</tiled>
    </map>
    <map name="setless">
      <tiled>setless.tmx</tiled>
    </map>
    <map name="both">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <tiled>setless.tmx</tiled>
    </map>
    <!-- Its classes may be on the maps that could not be read, so nothing is said of them. -->
    <object name="hero">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>1</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="ground"><when>remaining(coin) over 0</when><stick /></collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="missing" /></shows>
    </state>
  </states>
</game>
