<!-- Filters that match nothing; the game still loads. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball" class="balls">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="brick"><bounce /></collision>
        <collision object="wal"><bounce /></collision>
        <collision class="balls" object="wall"><bounce /></collision>
        <collision unless="logs"><die /></collision>
      </collisions>
    </object>
    <object name="wall" class="bricks">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /><show object="wall" /></shows>
      <conditions>
        <condition class="aliens"><remaining>0</remaining><pop /></condition>
      </conditions>
    </state>
  </states>
</game>
