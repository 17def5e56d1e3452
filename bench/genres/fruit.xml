<!-- Catch the falling fruit in the basket. It falls faster as the score grows, and five misses end the game. -->
<game>
  <window name="Fruit">
    <width>400</width><height>400</height><background>#4080c0</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">5</variable>
  </variables>
  <objects>
    <object name="basket">
      <sprite><rectangle><width>70</width><height>18</height><color>color.brown</color></rectangle></sprite>
      <position><x>165</x><y>370</y></position>
      <collisions><enabled>true</enabled><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">6</move></action>
        <action name="right"><move direction="right">6</move></action>
      </actions>
    </object>
    <group name="fruit">
      <sprite><circle><radius>10</radius><color>color.red</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="basket"><die /><inc variable="score" /></collision>
        <collision edge="bottom"><die /><dec variable="lives" /></collision>
      </collisions>
      <count>6</count>
    </group>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Lives {lives}</template><size>18</size></text>
      </sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Fruit</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>133</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows move. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>203</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>28</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>133</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="basket" /><show object="fruit" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="basket" action="left" /></input>
        <input button="right d"><trigger object="basket" action="right" /></input>
      </inputs>
      <conditions><condition><when>lives atmost 0</when><goto state="lost" /></condition></conditions>
      <timers>
        <timer>
          <every>0.8</every>
          <spawn object="fruit">
            <position><x><random min="0" max="380" /></x><y>-20</y></position>
            <velocity><y>2 + score / 20</y></velocity>
          </spawn>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
