<!-- Misspelt tags and attributes, each of which should be reported once. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball" clas="round">
      <sprite><circle><radius>5</radius></circle></sprite>
      <postion><x>0</x><y>0</y></postion>
      <Velocity><x>1</x><y>1</y></Velocity>
    </object>
    <object name="bat">
      <sprite><rectangle><width>9</width><heigth>9</heigth><colour>color.red</colour></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="wall">
      <sprite><square><width>9</width></square></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /><show object="bat" /><show object="wall" /></shows>
      <inputs><input key="space"><pop /></input></inputs>
    </state>
  </states>
</game>
