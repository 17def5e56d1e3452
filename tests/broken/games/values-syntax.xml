<!-- Expressions that cannot be read. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="a">1 +</variable>
    <variable name="b">(1 + 2</variable>
    <variable name="c">1 + 2)</variable>
    <variable name="d">3 $ 4</variable>
    <variable name="e"></variable>
    <variable name="f">1,5</variable>
    <variable name="g">1.2.3</variable>
    <variable name="h">10px</variable>
    <variable name="i">a b</variable>
    <variable name="fine">a + b</variable>
  </variables>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
