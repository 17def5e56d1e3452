<!-- Objects that count on a map for their place, and get none. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite>
    </object>
    <group name="bats">
      <sprite><circle><radius>5</radius></circle></sprite>
    </group>
    <map name="level">
      <cell>20</cell>
      <legend><place char="H" object="hero" /><place char="b" object="bats" /></legend>
      <row>...</row>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="level" /></shows>
    </state>
  </states>
</game>
