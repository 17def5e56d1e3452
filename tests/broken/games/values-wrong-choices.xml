<!-- Words that are not among the choices. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
      <hidden>no</hidden>
      <collisions>
        <enabled>true</enabled><type>circle</type>
        <collision edge="lefft"><bounce /></collision>
        <collision edge="sides"><move direction="north">1</move></collision>
      </collisions>
      <actions>
        <action name="spin"><turn direction="up">1</turn></action>
      </actions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
