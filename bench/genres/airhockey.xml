<!-- Air hockey. The arrows move the lower mallet. The computer gets quicker with each goal that you score,
     and the game ends when it has seven. -->
<game>
  <window name="Air hockey">
    <width>360</width><height>560</height><background>#16405c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="conceded">0</variable>
    <formula name="inMouth">abs(puck.x + 12 - 180) under 58</formula>
    <formula name="skill">min(6, 2 + score * 0.3)</formula>
  </variables>
  <objects>
    <object name="halfway">
      <sprite><rectangle><width>360</width><height>2</height><color>#6090b0</color></rectangle></sprite>
      <position><x>0</x><y>279</y></position>
    </object>
    <group name="goals">
      <sprite><rectangle><width>140</width><height>5</height><color>#ffd040</color></rectangle></sprite>
      <position><x>110</x></position>
      <member><position><y>0</y></position></member>
      <member><position><y>555</y></position></member>
    </group>
    <object name="puck">
      <sprite><circle><radius>12</radius><color>#ffffff</color></circle></sprite>
      <position><x>168</x><y>268</y></position>
      <velocity><x><random min="-3" max="3" draw="each" /></x><y>3</y></velocity>
      <drag>0.004</drag>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="vertical"><when>not inMouth</when><bounce /></collision>
        <collision class="mallet">
          <set variable="self.speed">clamp(3, self.speed * 0.8 + other.speed, 13)</set>
          <set variable="self.course">bearing(other, self)</set>
        </collision>
      </collisions>
      <conditions>
        <!-- The air keeps the puck drifting. -->
        <condition><when>self.speed under 2</when><set variable="self.speed">2</set></condition>
        <condition><when>self.y under -24</when><inc variable="score" /><reset object="self" /></condition>
        <condition><when>self.y over 560</when><inc variable="conceded" /><reset object="self" /></condition>
      </conditions>
    </object>
    <object name="player" class="mallet">
      <sprite><circle><radius>22</radius><color>#40d0ff</color></circle></sprite>
      <position><x>158</x><y>480</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">5</move></action>
        <action name="right"><move direction="right">5</move></action>
        <action name="up"><move direction="up">5</move></action>
        <action name="down"><move direction="down">5</move></action>
      </actions>
      <conditions><condition><when>self.y under 280</when><set variable="self.y">280</set></condition></conditions>
    </object>
    <object name="computer" class="mallet">
      <sprite><circle><radius>22</radius><color>#ff5050</color></circle></sprite>
      <position><x>158</x><y>36</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
      </collisions>
      <conditions><condition><when>self.y over 236</when><set variable="self.y">236</set></condition></conditions>
      <steering>
        <!-- Strike a puck in its own half from behind; otherwise guard the goal. -->
        <chase object="puck">
          <when>puck.y under 270 and puck.y over self.y + 10</when>
          <speed>skill</speed><y>-8</y>
        </chase>
        <chase><speed>skill</speed><x>clamp(125, puck.x + 12, 235)</x><y>50</y></chase>
      </steering>
    </object>
    <object name="hud">
      <sprite><text><template>{score} : {conceded}</template><size>18</size></text></sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>AIR HOCKEY</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Arrows move your mallet</content><size>16</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
    <object name="ending">
      <sprite><text><content>YOU LOSE</content><size>36</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Space</content><size>20</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>280</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="help" /><show object="prompt" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="halfway" /><show object="goals" /><show object="puck" />
        <show class="mallet" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left"><trigger object="player" action="left" /></input>
        <input button="right"><trigger object="player" action="right" /></input>
        <input button="up"><trigger object="player" action="up" /></input>
        <input button="down"><trigger object="player" action="down" /></input>
      </inputs>
      <conditions><condition variable="conceded"><atleast>7</atleast><goto state="lost" /></condition></conditions>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /><show object="prompt" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
