<!-- Places for objects that are missing, single or counted. -->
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
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <count>3</count>
    </group>
    <map name="level">
      <cell>20</cell>
      <legend>
        <place char="H" object="hero" on="o" />
        <place char="b" object="bats" align="top" />
        <place char="x" object="hreo" />
        <place char="y" />
      </legend>
      <row>H.b</row>
      <row>x.H</row>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="level" /></shows>
    </state>
  </states>
</game>
