<!-- Commands where they can mean nothing. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision><wrap /></collision>
        <collision edge="all"><carry /></collision>
        <collision><accelerate direction="up">1</accelerate></collision>
        <collision><trigger object="ball" action="up" /></collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">1</move></action>
        <action name="back"><bounce /></action>
      </actions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
      <inputs>
        <input button="w"><move direction="up">1</move></input>
      </inputs>
      <conditions>
        <condition object="ball"><remaining>0</remaining><die /></condition>
        <condition object="ball"><remaining>0</remaining><trigger object="ball" action="up" /></condition>
      </conditions>
    </state>
  </states>
</game>
