<!-- A centipede winds down through a field of mushrooms, dropping a row whenever it is blocked. A segment that is shot
     becomes a mushroom, which splits the chain. Fleas plant more mushrooms, and a spider eats them. -->
<game>
  <window name="Crawler">
    <width>480</width><height>560</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="wave">0</variable>
    <variable name="waiting">0</variable>
    <formula name="anyColumn"><random min="0" max="30" /></formula>
  </variables>
  <objects>
    <group name="mushrooms" class="mushroom">
      <sprite>
        <bitmap>
          <row>..****..</row><row>.******.</row><row>********</row><row>********</row>
          <row>...**...</row><row>...**...</row><row>...**...</row><row>........</row>
          <scale>2</scale><color>#f08050</color>
        </bitmap>
      </sprite>
      <position><x>16 * floor(self.across)</x><y>16 * floor(self.down)</y></position>
      <collisions><enabled>true</enabled></collisions>
      <variables>
        <variable name="hp">3</variable>
        <variable name="across"><random min="0" max="30" draw="each" /></variable>
        <variable name="down"><random min="3" max="31" draw="each" /></variable>
      </variables>
      <conditions>
        <condition><when>self.hp atmost 0</when><inc variable="score" /><die /></condition>
      </conditions>
      <opacity>0.25 + self.hp / 4</opacity>
      <count>60</count>
    </group>
    <group name="sprouts" like="mushrooms">
      <hidden>true</hidden>
      <count>120</count>
    </group>
    <group name="segments" class="pest">
      <sprite><circle><radius>7</radius><color>#60f060</color></circle></sprite>
      <position><x>1</x><y>33</y></position>
      <velocity><x>2</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="left"><when>self.vx under 0</when><trigger action="turn" /></collision>
        <collision edge="right"><when>self.vx over 0</when><trigger action="turn" /></collision>
        <collision class="mushroom">
          <when>(other.x - self.x) * self.vx over 8 * abs(self.vx)</when><trigger action="turn" />
        </collision>
      </collisions>
      <actions>
        <action name="turn">
          <set variable="self.drop">self.y over 540 ? -16 : (self.y under 464 ? 16 : self.drop)</set>
          <inc variable="self.y">self.drop</inc><reverse />
        </action>
      </actions>
      <variables><variable name="drop">16</variable><variable name="worth">10</variable></variables>
      <dies>
        <spawn object="sprouts"><position><x>16 * round(self.x / 16)</x><y>self.y - 1</y></position></spawn>
      </dies>
      <count>30</count>
    </group>
    <object name="flea" class="pest">
      <sprite>
        <bitmap>
          <row>.***.</row><row>*****</row><row>*****</row><row>*.*.*</row>
          <row>*.*.*</row>
          <scale>3</scale><color>color.magenta</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>32</y></position>
      <velocity><x>0</x><y>4</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision edge="bottom"><die /></collision></collisions>
      <variables><variable name="worth">200</variable></variables>
      <timers>
        <timer>
          <when>self.y under 512</when><every><random min="0.15" max="0.7" /></every>
          <spawn object="sprouts"><position><x>self.x</x><y>16 * round(self.y / 16)</y></position></spawn>
        </timer>
      </timers>
    </object>
    <object name="spider" class="pest">
      <sprite>
        <bitmap>
          <row>*.......*</row><row>.*.***.*.</row><row>..*****..</row><row>.*.***.*.</row>
          <row>*.......*</row>
          <scale>3</scale><color>color.cyan</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>400</y></position>
      <velocity><x>1.2</x><y>2</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><bounce /></collision>
        <collision edge="right"><die /></collision>
        <collision class="mushroom"><die object="other" /></collision>
      </collisions>
      <variables><variable name="worth">600</variable></variables>
      <timers><timer><every><random min="0.3" max="1" /></every><set variable="self.vy">-self.vy</set></timer></timers>
      <conditions><condition><when>self.y under 380</when><set variable="self.vy">2</set></condition></conditions>
    </object>
    <object name="dart">
      <sprite><rectangle><width>2</width><height>10</height><color>color.white</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-14</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision class="mushroom"><dec variable="other.hp" /><die /></collision>
        <collision class="pest"><inc variable="score">other.worth</inc><die object="other" /><die /></collision>
      </collisions>
    </object>
    <object name="gunner">
      <sprite>
        <bitmap>
          <row>..*..</row><row>.***.</row><row>*****</row><row>*****</row>
          <row>.***.</row>
          <scale>3</scale><color>color.white</color>
        </bitmap>
      </sprite>
      <position><x>232</x><y>540</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision class="mushroom"><stick /></collision>
        <collision class="pest">
          <dec variable="lives" /><reset object="segments" /><reset object="spider" /><reset object="flea" /><reset />
          <set variable="waiting">10 + 2 * wave</set>
        </collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="up"><when>self.y over 450</when><move direction="up">3</move></action>
        <action name="down"><move direction="down">3</move></action>
        <action name="shoot"><fire object="dart" /></action>
      </actions>
      <timers><timer><when>held(shoot)</when><every>0.05</every><fire object="dart" /></timer></timers>
    </object>
    <object name="status">
      <sprite>
        <text><template>Score {score}    Wave {wave}    Lives {lives}</template><size>18</size></text>
      </sprite>
      <position><x>8</x><y>8</y></position>
    </object>
    <object name="logo">
      <sprite>
        <text><content>Crawler</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>186</y></position>
    </object>
    <object name="help">
      <sprite>
        <text><content>Arrows move. Space starts, and shoots.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>280</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>280</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="logo" /><show object="help" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="mushrooms" /><show object="sprouts" /><show object="segments" /><show object="flea" />
        <show object="spider" /><show object="dart" /><show object="gunner" /><show object="status" />
      </shows>
      <inputs>
        <input button="left"><trigger object="gunner" action="left" /></input>
        <input button="right"><trigger object="gunner" action="right" /></input>
        <input button="up"><trigger object="gunner" action="up" /></input>
        <input button="down"><trigger object="gunner" action="down" /></input>
        <input button="space"><trigger object="gunner" action="shoot" /></input>
      </inputs>
      <conditions>
        <condition><when>lives atmost 0</when><goto state="lost" /></condition>
        <condition>
          <when>waiting == 0 and remaining(segments) == 0</when>
          <inc variable="wave" /><set variable="waiting">10 + 2 * wave</set>
        </condition>
      </conditions>
      <timers>
        <timer>
          <when>waiting over 0</when><every>7 / 60</every>
          <spawn object="segments"><dec variable="waiting" /></spawn>
        </timer>
        <timer><every>9</every><spawn object="spider" /></timer>
        <timer>
          <every>7</every><spawn object="flea"><position><x>16 * floor(anyColumn)</x><y>32</y></position></spawn>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
