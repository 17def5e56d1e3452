<!-- Commands that do not exist, or lack a part. -->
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
        <collision><explode /></collision>
        <collision><bounse /></collision>
        <collision><inc /></collision>
        <collision><move>5</move></collision>
        <collision><move direction="up" /></collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
      <inputs>
        <input button="p"><push /></input>
        <input button="w"><trigger object="ball" /></input>
      </inputs>
    </state>
  </states>
</game>
