<!-- Images that are rotated or turned wrongly. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="askew">
      <sprite><image><path>assets/tall.png</path><rotate>45</rotate></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="unsure">
      <sprite><image turns="yes"><path>assets/tall.png</path></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="drawn">
      <sprite><bitmap turns="true"><row>*</row><rotate>90</rotate></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="askew" /></shows>
    </state>
  </states>
</game>
