<!-- Required children and attributes are left out. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
    </object>
    <object name="bat">
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="wall">
      <sprite><circle /></sprite>
      <position><x>1</x></position>
      <collisions><collision><die /></collision></collisions>
    </object>
    <object>
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="blank">
      <sprite />
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
    <state name="paused" />
  </states>
</game>
