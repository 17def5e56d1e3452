<!-- Survive on a wide moor while a horde closes in. The weapons work by themselves: a wand that shoots the nearest
     monster, circling blades and a shock wave. Gems bring levels, which make all three stronger; hearts heal. -->
<game>
  <window name="Horde">
    <width>800</width><height>600</height><background>#18241c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>3000</width><height>3000</height></world>
  <variables>
    <variable name="score">0</variable>
    <variable name="health">100</variable>
    <variable name="xp">0</variable>
    <variable name="level">1</variable>
    <variable name="seconds">0</variable>
    <variable name="spin">0</variable>
    <formula name="chance"><random min="0" max="1" /></formula>
  </variables>
  <objects>
    <group name="tufts">
      <sprite>
        <bitmap>
          <row>*.*.*</row><row>.***.</row>
          <scale>3</scale><color>#305038</color>
        </bitmap>
      </sprite>
      <position><x><random min="0" max="world.width" /></x><y><random min="0" max="world.height" /></y></position>
      <count>250</count>
    </group>
    <group name="gems">
      <sprite>
        <bitmap>
          <row>.*.</row><row>***</row><row>.*.</row>
          <scale>3</scale><color>color.cyan</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="hero"><inc variable="xp" /><inc variable="score">5</inc><die /></collision>
      </collisions>
      <timers><timer><after>40</after><die /></timer></timers>
      <steering>
        <chase object="hero"><when>distance(self, hero) under 90</when><speed>5</speed></chase>
      </steering>
      <count>200</count>
    </group>
    <group name="hearts">
      <sprite>
        <bitmap>
          <row>**.**</row><row>*****</row><row>.***.</row><row>..*..</row>
          <scale>3</scale><color>color.red</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="hero"><set variable="health">min(100, health + 25)</set><die /></collision>
      </collisions>
      <timers><timer><after>30</after><die /></timer></timers>
      <count>6</count>
    </group>
    <trait name="monster" class="monster">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="blades" once="true">
          <dec variable="self.hp">1 + level / 4</dec><trigger action="recoil" />
        </collision>
      </collisions>
      <actions>
        <action name="recoil">
          <inc variable="self.x">30 * sgn(self.x - hero.x)</inc><inc variable="self.y">30 * sgn(self.y - hero.y)</inc>
        </action>
      </actions>
      <variables>
        <variable name="hp">2</variable>
        <variable name="pace"><random min="0.4" max="0.9" /></variable>
        <variable name="angle"><random min="0" max="2 * pi" draw="each" /></variable>
      </variables>
      <conditions><condition><when>self.hp atmost 0</when><die /></condition></conditions>
      <arrives>
        <set variable="self.x">hero.x + 520 * cos(self.angle)</set>
        <set variable="self.y">hero.y + 520 * sin(self.angle)</set>
        <set variable="self.hp">self.hp * (1 + seconds / 30)</set>
      </arrives>
      <dies>
        <inc variable="score">10</inc><spawn object="gems" />
        <with object="hero"><when>chance under 0.02</when><spawn object="hearts" /></with>
      </dies>
      <steering><chase object="hero"><speed>self.pace</speed></chase></steering>
    </trait>
    <group name="ghouls" like="monster">
      <sprite>
        <bitmap>
          <row>.***.</row><row>*.*.*</row><row>*****</row><row>.***.</row>
          <row>.*.*.</row>
          <scale>3</scale><color>#88b868</color>
        </bitmap>
      </sprite>
      <count>240</count>
    </group>
    <group name="bats" like="monster">
      <sprite>
        <bitmap>
          <row>*...*</row><row>*****</row><row>.*.*.</row>
          <scale>3</scale><color>#b080e0</color>
        </bitmap>
      </sprite>
      <variables>
        <variable name="hp">1</variable><variable name="pace"><random min="1" max="1.5" /></variable>
      </variables>
      <count>100</count>
    </group>
    <group name="ogres" like="monster">
      <sprite>
        <bitmap>
          <row>*...*</row><row>*****</row><row>*.*.*</row><row>*****</row>
          <row>**.**</row>
          <scale>6</scale><color>#c87850</color>
        </bitmap>
      </sprite>
      <variables><variable name="hp">10</variable><variable name="pace">0.4</variable></variables>
      <count>40</count>
    </group>
    <object name="shock">
      <sprite><circle><radius>110</radius><color>#80c0ff40</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.2</after><die /></timer></timers>
      <arrives>
        <with class="monster">
          <when>distance(self, it) under 115</when>
          <dec variable="it.hp">2 + level / 2</dec><trigger object="it" action="recoil" />
        </with>
      </arrives>
    </object>
    <object name="hero">
      <sprite>
        <bitmap>
          <row>..*..</row><row>.***.</row><row>*****</row><row>.***.</row>
          <row>.*.*.</row>
          <scale>4</scale><color>color.white</color>
        </bitmap>
      </sprite>
      <position><x>world.width.center</x><y>world.height.center</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">2.2</move></action>
        <action name="right"><move direction="right">2.2</move></action>
        <action name="up"><move direction="up">2.2</move></action>
        <action name="down"><move direction="down">2.2</move></action>
      </actions>
      <timers>
        <timer>
          <when>distance(self, monster) under 350</when><every>max(0.1, 0.4 - 0.03 * level)</every>
          <spawn object="bolts">
            <set variable="it.speed">8</set><set variable="it.course">bearing(self, monster)</set>
          </spawn>
        </timer>
        <timer><every>2.5</every><spawn object="shock" /></timer>
        <timer><when>touching(self, monster)</when><every>0.2</every><dec variable="health">3</dec></timer>
      </timers>
    </object>
    <group name="blades">
      <sprite><circle><radius>8</radius><color>color.lightgrey</color></circle></sprite>
      <position><x>hero.x</x><y>hero.y</y></position>
      <while>index atmost 2 + level / 2</while>
      <collisions><enabled>true</enabled></collisions>
      <variables><formula name="angle">spin + 2 * pi * index / remaining(blades)</formula></variables>
      <steering>
        <chase object="hero"><speed>12</speed><x>60 * cos(self.angle)</x><y>60 * sin(self.angle)</y></chase>
      </steering>
      <count>6</count>
    </group>
    <group name="bolts">
      <sprite><circle><radius>4</radius><color>color.yellow</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision class="monster"><dec variable="other.hp">2 + level / 2</dec><die /></collision>
      </collisions>
      <timers><timer><after>1</after><die /></timer></timers>
      <count>12</count>
    </group>
    <object name="status">
      <sprite>
        <text>
          <template>Score {score}    Health {health}    Level {level}    Time {seconds}</template>
          <size>18</size>
        </text>
      </sprite>
      <position><x>8</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
    <object name="logo">
      <sprite>
        <text><content>Horde</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
      <scroll>0</scroll>
    </object>
    <object name="help">
      <sprite>
        <text><content>Arrows move; the weapons fire by themselves. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>300</y></position>
      <scroll>0</scroll>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>300</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="logo" /><show object="help" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="tufts" /><show object="gems" /><show object="hearts" /><show object="ghouls" />
        <show object="bats" /><show object="ogres" /><show object="shock" /><show object="hero" />
        <show object="blades" /><show object="bolts" /><show object="status" />
      </shows>
      <inputs>
        <input button="left"><trigger object="hero" action="left" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
        <input button="up"><trigger object="hero" action="up" /></input>
        <input button="down"><trigger object="hero" action="down" /></input>
      </inputs>
      <conditions>
        <condition><when>health atmost 0</when><goto state="lost" /></condition>
        <condition>
          <when>xp atleast 20 * level</when><dec variable="xp">20 * level</dec><inc variable="level" />
        </condition>
      </conditions>
      <timers>
        <timer><every>1</every><inc variable="seconds" /></timer>
        <timer><every>0</every><inc variable="spin">0.07</inc></timer>
        <timer>
          <when>remaining(monster) under 260 + 2 * seconds</when><every>0</every><spawn class="monster" pick="random" />
        </timer>
      </timers>
      <camera follow="hero" />
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
