<!-- Shoot the centipede as it winds down through the mushrooms. Each segment that is hit becomes a mushroom, fleas
     plant more, and a spider eats them. -->
<game>
  <window name="Centipede">
    <width>480</width><height>560</height><background>#080810</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="wave">0</variable>
    <variable name="due">0</variable>
    <formula name="anyColumn"><random min="1" max="29" /></formula>
    <formula name="anyRow"><random min="3" max="31" /></formula>
  </variables>
  <objects>
    <group name="mushrooms">
      <sprite>
        <bitmap>
          <row>..***..</row><row>.*w***.</row><row>****w**</row><row>*******</row>
          <row>..www..</row><row>..www..</row><row>..www..</row>
          <scale>2</scale><color>#e05050</color><ink char="w">#f0e8d0</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="darts"><dec variable="self.hp" /></collision>
        <collision object="spider"><die /></collision>
      </collisions>
      <variables><variable name="hp">3</variable></variables>
      <conditions><condition><when>self.hp atmost 0</when><die /><inc variable="score" /></condition></conditions>
      <opacity>0.25 + self.hp / 4</opacity>
      <count>140</count>
    </group>
    <group name="segments" class="bug">
      <sprite><circle><radius>7</radius><color>#60e060</color></circle></sprite>
      <position><x>1</x><y>33</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="left"><when>self.vx under 0</when><trigger action="turn" /></collision>
        <collision edge="right"><when>self.vx over 0</when><trigger action="turn" /></collision>
        <collision object="mushrooms">
          <when>(other.x - self.x) * sgn(self.vx) over 12</when><trigger action="turn" />
        </collision>
        <collision object="darts">
          <die /><inc variable="score">10</inc>
          <spawn object="mushrooms"><position><x>16 * round(self.x / 16) + 1</x><y>self.y</y></position></spawn>
        </collision>
      </collisions>
      <actions>
        <action name="turn">
          <reverse />
          <set variable="self.drop">self.y over 540 ? -16 : (self.y under 460 ? 16 : self.drop)</set>
          <inc variable="self.y">self.drop</inc>
        </action>
      </actions>
      <variables><variable name="drop">16</variable></variables>
      <count>30</count>
    </group>
    <object name="spider" class="bug">
      <sprite>
        <bitmap>
          <row>*.......*</row><row>.*.***.*.</row><row>..*****..</row><row>.*.***.*.</row><row>*.......*</row>
          <scale>3</scale><color>#d070ff</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>400</y></position>
      <velocity><x>1.2</x><y>2.5</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><bounce /></collision>
        <collision edge="right"><die /></collision>
        <collision object="darts"><die /><inc variable="score">300</inc></collision>
      </collisions>
      <timers><timer><every><random min="0.4" max="1" /></every><set variable="self.vy">-self.vy</set></timer></timers>
      <conditions><condition><when>self.y under 370</when><set variable="self.vy">2.5</set></condition></conditions>
    </object>
    <object name="flea" class="bug">
      <sprite><circle><radius>6</radius><color>color.orange</color></circle></sprite>
      <position><x>0</x><y>32</y></position>
      <velocity><x>0</x><y>4</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><die /></collision>
        <collision object="darts"><die /><inc variable="score">200</inc></collision>
      </collisions>
      <timers>
        <timer>
          <when>self.y under 490</when><every><random min="0.15" max="0.5" /></every>
          <spawn object="mushrooms"><position><x>self.x - 1</x><y>16 * round(self.y / 16) + 1</y></position></spawn>
        </timer>
      </timers>
    </object>
    <group name="darts">
      <sprite><rectangle><width>2</width><height>10</height><color>color.yellow</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-10</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision class="bug"><die /></collision>
        <collision object="mushrooms"><die /></collision>
      </collisions>
      <count>3</count>
    </group>
    <object name="gun">
      <sprite>
        <bitmap><row>.*.</row><row>***</row><row>***</row><scale>4</scale><color>color.cyan</color></bitmap>
      </sprite>
      <position><x>234</x><y>540</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision object="mushrooms"><stick /></collision>
        <collision class="bug"><die object="other" /><dec variable="lives" /><reset /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="up"><move direction="up">3</move></action>
        <action name="down"><move direction="down">3</move></action>
        <action name="shoot"><fire object="darts" /></action>
      </actions>
      <conditions><condition><when>self.y under 448</when><set variable="self.y">448</set></condition></conditions>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Lives {lives}   Wave {wave}</template><size>16</size></text>
      </sprite>
      <position><x>10</x><y>6</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Centipede</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>186</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows move. Space starts and shoots.</content><size>15</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>256</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>186</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="mushrooms" /><show object="segments" /><show object="spider" />
        <show object="flea" /><show object="darts" /><show object="gun" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="gun" action="left" /></input>
        <input button="right d"><trigger object="gun" action="right" /></input>
        <input button="up w"><trigger object="gun" action="up" /></input>
        <input button="down s"><trigger object="gun" action="down" /></input>
        <input button="space"><trigger object="gun" action="shoot" /></input>
      </inputs>
      <conditions>
        <condition><when>lives atmost 0</when><goto state="lost" /></condition>
        <condition>
          <when>wave == 0 and remaining(mushrooms) under 60</when>
          <spawn object="mushrooms">
            <position><x>16 * floor(anyColumn) + 1</x><y>16 * floor(anyRow) + 1</y></position>
          </spawn>
        </condition>
        <condition>
          <when>due == 0 and remaining(segments) == 0</when>
          <inc variable="wave" /><set variable="due">min(30, 12 + 2 * wave)</set>
        </condition>
      </conditions>
      <timers>
        <timer>
          <when>due over 0</when><every>0.12</every>
          <spawn object="segments"><velocity><x>min(4, 1.75 + wave / 4)</x></velocity></spawn>
          <dec variable="due" />
        </timer>
        <timer><every>9</every><spawn object="spider" /></timer>
        <timer>
          <every>7</every><spawn object="flea"><position><x>16 * floor(anyColumn) + 2</x></position></spawn>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="lostText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <action name="shoot" tap="space" />
    <reward>score</reward>
    <lost state="lost" />
  </agent>
</game>
