<!-- Children out of order, repeated, or in the wrong parent. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <position><x>0</x><y>0</y></position>
      <sprite><circle><radius>5</radius></circle></sprite>
    </object>
    <object name="bat">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="wall">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collision edge="all"><bounce /></collision>
      <color>color.red</color>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
