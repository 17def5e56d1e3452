<!-- A value is text or one complete tag. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="a">5 <random min="1" max="2" /></variable>
    <variable name="b"><random min="1" max="2" /><random min="1" max="2" /></variable>
    <variable name="c"><random min="1" /></variable>
    <variable name="d"><random min="1" max="speed" /></variable>
    <variable name="e"><rand min="1" max="2" /></variable>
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
