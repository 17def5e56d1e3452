<!-- Starting values that depend on themselves. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="a">b + 1</variable>
    <variable name="b">c + 1</variable>
    <variable name="c">a + 1</variable>
    <variable name="innocent">a</variable>
    <variable name="own">own</variable>
  </variables>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>bat.x + 1</x><y>0</y></position>
    </object>
    <object name="bat">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>ball.x - 1</x><y>0</y></position>
    </object>
    <object name="wall">
      <sprite><circle><radius>wall.width</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
