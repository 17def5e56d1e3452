<!-- Words for objects, where they mean nothing. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <formula name="mine">self.x</formula>
  </variables>
  <objects>
    <object name="ship">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die object="other" /></collision>
        <collision><inc variable="score">other.worth</inc></collision>
        <collision><inc variable="score">other</inc></collision>
        <collision><inc variable="self.owner.lives" /></collision>
        <collision><when>lives over 0</when><die /></collision>
        <collision><dec variable="self.lifes" /></collision>
        <collision><die object="slef" /></collision>
      </collisions>
      <variables><variable name="lives">3</variable></variables>
      <dies><die object="it" /></dies>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
      <inputs>
        <input button="a"><inc variable="score">index</inc></input>
        <input button="b"><die /></input>
        <input button="c"><fire object="ship" /></input>
        <input button="d"><trigger action="go" /></input>
      </inputs>
    </state>
  </states>
</game>
