<!-- Names that are used twice. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions>
        <action name="go" />
        <action name="go" />
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="score">1</variable>
      </variables>
    </object>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <group name="row">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <member name="ball" />
      <member name="row.3" />
      <member />
    </group>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
      <inputs>
        <input button="space" />
        <input button="Space" />
      </inputs>
    </state>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
