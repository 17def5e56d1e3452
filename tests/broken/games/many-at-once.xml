<!-- Problems of every stage come in one run, in file order. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="size">5</variable>
    <variable name="loop">loop + 1</variable>
  </variables>
  <objects>
    <object name="ball">
      <sprite><circle><radius>sise</radius><color>color.rde</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocty><x>1</x><y>1</y></velocty>
      <drag>3</drag>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /><explode /><push state="over" /></collision>
      </collisions>
    </object>
    <object name="bat">
      <sprite><bitmap><row>*x*</row></bitmap></sprite>
      <position><x>ball.width</x><y>1 / 0</y></position>
    </object>
    <object name="logo">
      <sprite><image><path>logo.png</path></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /><show object="bats" /></shows>
      <inputs>
        <input button="spacebar"><trigger object="bat" action="up" /></input>
      </inputs>
    </state>
    <state name="gameover">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
