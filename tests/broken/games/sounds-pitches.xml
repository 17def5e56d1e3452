<game>
  <window name="Sounds">
    <width>64</width><height>64</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <sounds>
    <sound name="slips">
      <note pitch="C">1</note>
      <note pitch="C4#">1</note>
      <note pitch="H4">1</note>
      <note pitch="440 Hz">1</note>
      <note pitch="A4" to="high">1</note>
      <note pitch="0" to="30000">1</note>
      <note>1</note>
      <note wave="noise" to="A4">1</note>
      <note wave="nose">1</note>
    </sound>
  </sounds>
  <objects>
    <object name="dot">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="dot" /></shows>
    </state>
  </states>
</game>
