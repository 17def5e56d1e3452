<!-- 'bonus' and 'tally' lead only to each other, and 'credits' follows from them. -->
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
    <state name="title"><shows><show object="dot" /></shows></state>
    <state name="credits"><shows><show object="dot" /></shows></state>
    <state name="bonus">
      <shows><show object="dot" /></shows>
      <timers><timer><after>5</after><goto state="tally" /></timer></timers>
    </state>
    <state name="tally">
      <shows><show object="dot" /></shows>
      <inputs>
        <input button="a"><goto state="bonus" /></input>
        <input button="b"><goto state="credits" /></input>
      </inputs>
    </state>
  </states>
</game>
