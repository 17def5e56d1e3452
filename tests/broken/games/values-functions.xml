<!-- Unknown functions and wrong numbers of arguments. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="a">sqr(4)</variable>
    <variable name="b">clamp(1, 2)</variable>
    <variable name="c">abs(1, 2)</variable>
    <variable name="d">min()</variable>
    <variable name="e">random(1, 2)</variable>
    <variable name="f">sqrt 4</variable>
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
