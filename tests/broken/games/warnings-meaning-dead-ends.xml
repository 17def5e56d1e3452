<!-- Neither 'won' nor 'lost' can be left. -->
<game>
  <window name="Test">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="dot">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>20</x><y>20</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="dot" /></shows>
      <inputs>
        <input button="a"><goto state="won" /></input>
        <input button="b"><goto state="lost" /></input>
      </inputs>
    </state>
    <state name="won"><shows><show object="dot" /></shows></state>
    <state name="lost"><shows><show object="dot" /></shows><inputs><input button="a"><pop /></input></inputs></state>
  </states>
</game>
