<!-- Drop balls through 85 pegs and past two bumpers, and catch them in the sliding cup to win more. Each ball costs
     one from the tray; the game ends when the tray and the table are empty. -->
<game>
  <window name="Pachinko">
    <width>480</width><height>640</height><background>#181038</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="tray">40</variable>
  </variables>
  <objects>
    <group name="pegs" class="peg">
      <sprite><circle><radius>5</radius><color>#e0c060</color></circle></sprite>
      <position>
        <x>19 + 54 * ((index - 1) % 17 % 9) + 27 * ((index - 1) % 17 atleast 9)</x>
        <y>110 + 76 * floor((index - 1) / 17) + 38 * ((index - 1) % 17 atleast 9)</y>
      </position>
      <collisions><enabled>true</enabled></collisions>
      <modes>
        <mode name="dark">
          <collisions><collision class="ball"><become mode="lit" /><inc variable="score" /></collision></collisions>
        </mode>
        <mode name="lit">
          <sprite><circle><radius>5</radius><color>color.white</color></circle></sprite>
          <timers><timer><after>0.3</after><become mode="dark" /></timer></timers>
        </mode>
      </modes>
      <count>85</count>
    </group>
    <group name="bumpers" class="bumper">
      <sprite><circle><radius>22</radius><color>#ff4080</color></circle></sprite>
      <position><x>index * 240 - 142</x><y>500</y></position>
      <collisions><enabled>true</enabled></collisions>
      <count>2</count>
    </group>
    <object name="cup">
      <sprite>
        <bitmap>
          <row>*......*</row><row>*......*</row><row>********</row>
          <scale>8</scale><color>#40e080</color>
        </bitmap>
      </sprite>
      <position><x>20</x><y>605</y></position>
      <velocity><x>2</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="horizontal"><bounce /></collision></collisions>
    </object>
    <group name="balls" class="ball">
      <sprite><circle><radius>7</radius><color>#d0e0ff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <acceleration><x>0</x><y>0.12</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="bottom"><die /></collision>
        <collision class="peg"><reflect /><set variable="self.speed">max(1.2, self.speed * 0.7)</set></collision>
        <collision class="ball"><reflect /></collision>
        <collision class="bumper">
          <reflect /><set variable="self.speed">5</set><inc variable="score">10</inc>
        </collision>
        <collision object="cup"><die /><inc variable="score">100</inc><inc variable="tray">4</inc></collision>
      </collisions>
      <count>12</count>
    </group>
    <object name="chute">
      <sprite>
        <bitmap>
          <row>******</row><row>.****.</row><row>..**..</row>
          <scale>5</scale><color>color.orange</color>
        </bitmap>
      </sprite>
      <position><x>225</x><y>40</y></position>
      <collisions><enabled>true</enabled><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">4</move></action>
        <action name="right"><move direction="right">4</move></action>
        <action name="drop">
          <when>tray over 0 and not touching(self, ball)</when>
          <spawn object="balls">
            <velocity><x><random min="-1" max="1" /></x><y>1</y></velocity>
            <dec variable="tray" />
          </spawn>
        </action>
      </actions>
      <timers><timer><when>held(drop)</when><every>0.3</every><trigger action="drop" /></timer></timers>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Balls {tray}</template><size>18</size></text>
      </sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Pachinko</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>213</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows aim, Space drops. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>283</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>28</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>213</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="pegs" /><show object="bumpers" /><show object="cup" /><show object="balls" />
        <show object="chute" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="chute" action="left" /></input>
        <input button="right d"><trigger object="chute" action="right" /></input>
        <input button="space"><trigger object="chute" action="drop" /></input>
      </inputs>
      <conditions>
        <condition><when>tray == 0 and remaining(balls) == 0</when><goto state="lost" /></condition>
      </conditions>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
