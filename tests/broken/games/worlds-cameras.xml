<!-- Cameras that follow nothing or themselves, and scrolls out of range. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="all"><width>800</width><height>600</height></world>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <scroll>-1</scroll>
    </object>
    <object name="dust">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <scroll>0.001</scroll>
    </object>
    <object name="sky">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <scroll><random min="0" max="1" /></scroll>
    </object>
    <map name="level">
      <scroll>17</scroll>
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="hero" /></shows>
      <camera follow="hreo" within="map" />
    </state>
    <state name="circular"><shows /><camera><x>camera.x + 1</x></camera></state>
    <state name="selfish"><shows /><camera follow="self"><y>self.y</y></camera></state>
    <state name="writing">
      <shows />
      <inputs><input button="a"><set variable="camera.x">5</set><set variable="world.width">5</set></input></inputs>
    </state>
  </states>
</game>
