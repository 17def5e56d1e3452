<!-- Guards, selections and timers in the wrong shape. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
  </variables>
  <objects>
    <object name="ship">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision><die /><when>score</when></collision>
        <collision when="score over 0"><die /></collision>
        <collision once="true"><stick /></collision>
        <collision edge="all" side="top"><bounce /></collision>
        <collision edge="all"><deflect>60</deflect></collision>
      </collisions>
      <actions>
        <action name="go"><move direction="up">1</move></action>
        <action name="go"><when>score</when></action>
        <action name="all"><with object="ship"><move direction="up">1</move></with></action>
      </actions>
      <timers>
        <timer><die /></timer>
        <timer><every>1</every><after>2</after></timer>
        <timer><after>-1</after></timer>
        <timer><every>1</every><trigger action="go" /></timer>
        <timer><every>1</every><bounce /></timer>
      </timers>
      <conditions>
        <condition><die /></condition>
        <condition object="ship"><when>score</when></condition>
      </conditions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
      <inputs>
        <input button="a b"><with><die object="it" /></with></input>
        <input button="b" />
        <input button="c, d" />
        <input button="mouse.x" />
        <input button="e"><with object="ship"><with object="ship" /></with></input>
        <input button="f"><with object="ship" pick="nearest" /></input>
        <input button="g"><with object="ship"><die /></with></input>
      </inputs>
    </state>
  </states>
</game>
