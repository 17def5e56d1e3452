<!-- A twin-stick arena shooter. W, A, S and D move, and the arrows shoot. Red grunts hunt you, green hulks hunt the
     people and cannot be killed, and blue enforcers shoot. Rescue the people; when none is left, a new wave starts. -->
<game>
  <window name="Robot riot">
    <width>960</width><height>720</height><background>#08080c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">5</variable>
    <variable name="wave">0</variable>
    <variable name="chain">0</variable>
    <variable name="arriving">0</variable>
    <variable name="angle">0</variable>
    <formula name="reach"><random min="260" max="350" /></formula>
  </variables>
  <objects>
    <trait name="walker">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
      </collisions>
    </trait>
    <trait name="robot" class="enemy" like="walker">
      <!-- Robots appear in a ring, well away from the hero. -->
      <arrives>
        <set variable="angle"><random min="0" max="2 * pi" /></set>
        <set variable="self.x">(hero.x + 940 + 1.3 * reach * cos(angle)) % 940</set>
        <set variable="self.y">(hero.y + 700 + reach * sin(angle)) % 700</set>
      </arrives>
      <dies><release object="sparks">5</release></dies>
    </trait>
    <group name="people" like="walker">
      <sprite>
        <bitmap>
          <row>.ss.</row><row>.ss.</row><row>****</row><row>.**.</row>
          <row>.**.</row><row>*..*</row>
          <scale>3</scale><color>#ff90d0</color><ink char="s">#ffe0b0</ink>
        </bitmap>
      </sprite>
      <position>
        <x><random min="20" max="920" draw="each" /></x><y><random min="40" max="680" draw="each" /></y>
      </position>
      <steering><wander><speed>0.6</speed></wander></steering>
      <count>12</count>
    </group>
    <group name="grunts" like="robot">
      <sprite name="left">
        <bitmap>
          <row>.www.</row><row>.***.</row><row>*****</row><row>*.*.*</row>
          <row>.*.*.</row><row>.*..*</row>
          <scale>3</scale><color>#ff3030</color><ink char="w">#ffff60</ink>
        </bitmap>
      </sprite>
      <sprite name="right">
        <bitmap>
          <row>.www.</row><row>.***.</row><row>*****</row><row>*.*.*</row>
          <row>.*.*.</row><row>*..*.</row>
          <scale>3</scale><color>#ff3030</color><ink char="w">#ffff60</ink>
        </bitmap>
      </sprite>
      <animation><interval>0.2</interval><frame sprite="left" /><frame sprite="right" /></animation>
      <variables>
        <variable name="worth">100</variable>
        <variable name="pace"><random min="0.3" max="0.8" /></variable>
      </variables>
      <steering><chase object="hero"><speed>self.pace + wave * 0.05</speed></chase></steering>
      <count>70</count>
    </group>
    <group name="hulks" like="robot">
      <sprite>
        <bitmap>
          <row>..ww..</row><row>******</row><row>******</row><row>*.**.*</row>
          <row>..**..</row><row>.*..*.</row>
          <scale>4</scale><color>#30d040</color><ink char="w">#ffffff</ink>
        </bitmap>
      </sprite>
      <collisions><collision object="people"><die object="other" /></collision></collisions>
      <steering>
        <chase object="people"><when>distance(self, people) under 90</when><speed>0.5</speed></chase>
        <wander><speed>0.5</speed><turn>6</turn></wander>
      </steering>
      <count>14</count>
    </group>
    <group name="enforcers" like="robot">
      <sprite>
        <bitmap>
          <row>..*..</row><row>.*w*.</row><row>*****</row><row>..*..</row>
          <row>*****</row>
          <scale>4</scale><color>#5080ff</color><ink char="w">#ffffff</ink>
        </bitmap>
      </sprite>
      <variables><variable name="worth">200</variable></variables>
      <timers>
        <timer>
          <every><random min="2" max="5" /></every>
          <spawn object="bolts"><set variable="it.course">bearing(self, hero)</set></spawn>
        </timer>
      </timers>
      <steering>
        <chase object="hero"><when>distance(self, hero) under 160</when><speed>-1.2</speed></chase>
        <wander><speed>1.4</speed></wander>
      </steering>
      <count>16</count>
    </group>
    <group name="bolts">
      <sprite>
        <bitmap>
          <row>*.*</row><row>.*.</row><row>*.*</row>
          <scale>3</scale><color>#80ffff</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-2.5</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision edge="all"><die /></collision></collisions>
      <count>30</count>
    </group>
    <group name="shots">
      <sprite><circle><radius>3</radius><color>#ffffff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-11</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
        <collision class="enemy"><die /></collision>
        <collision object="grunts"><inc variable="score">other.worth</inc><die object="other" /></collision>
        <collision object="enforcers"><inc variable="score">other.worth</inc><die object="other" /></collision>
        <collision object="hulks">
          <inc variable="other.x">self.vx / 2</inc><inc variable="other.y">self.vy / 2</inc>
        </collision>
        <collision object="bolts"><die object="other" /><die /></collision>
      </collisions>
      <count>16</count>
    </group>
    <group name="sparks">
      <sprite><rectangle><width>3</width><height>3</height><color>#ffc040</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity>
        <x><random min="-4" max="4" draw="each" /></x><y><random min="-4" max="4" draw="each" /></y>
      </velocity>
      <hidden>true</hidden>
      <timers><timer><after>0.3</after><die /></timer></timers>
      <count>50</count>
    </group>
    <object name="hero">
      <sprite>
        <bitmap>
          <row>.***.</row><row>.c*c.</row><row>*****</row><row>*.*.*</row>
          <row>.***.</row><row>.*.*.</row>
          <scale>3</scale><color>#ffffff</color><ink char="c">#00c0ff</ink>
        </bitmap>
      </sprite>
      <position><x>472</x><y>350</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision object="people">
          <die object="other" /><set variable="chain">min(5, chain + 1)</set><inc variable="score">1000 * chain</inc>
        </collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3.2</move></action>
        <action name="right"><move direction="right">3.2</move></action>
        <action name="up"><move direction="up">3.2</move></action>
        <action name="down"><move direction="down">3.2</move></action>
        <action name="aimLeft" /><action name="aimRight" /><action name="aimUp" /><action name="aimDown" />
        <action name="hurt">
          <dec variable="lives" /><set variable="chain">0</set><become mode="shielded" />
          <with object="grunts"><when>distance(self, it) under 70</when><die object="it" /></with>
        </action>
      </actions>
      <variables>
        <formula name="aimX">held(aimRight) - held(aimLeft)</formula>
        <formula name="aimY">held(aimDown) - held(aimUp)</formula>
      </variables>
      <timers>
        <timer>
          <when>self.aimX or self.aimY</when>
          <every>0.12</every>
          <spawn object="shots"><set variable="it.course">atan2(self.aimX, -self.aimY) * 180 / pi</set></spawn>
        </timer>
      </timers>
      <modes>
        <mode name="shielded"><timers><timer><after>2.5</after><become mode="exposed" /></timer></timers></mode>
        <mode name="exposed">
          <collisions>
            <collision class="enemy"><trigger action="hurt" /></collision>
            <collision object="bolts"><die object="other" /><trigger action="hurt" /></collision>
          </collisions>
        </mode>
      </modes>
      <opacity>is(self, shielded) ? 0.6 : 1</opacity>
    </object>
    <object name="hud">
      <sprite><text>
        <template>Score {score}   Lives {lives}   Wave {wave}   People {remaining(people)}</template><size>18</size>
      </text></sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>ROBOT RIOT</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="help">
      <sprite><text><content>W, A, S and D move, the arrows shoot</content><size>16</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
    <object name="ending">
      <sprite><text><content>GAME OVER</content><size>36</size></text></sprite>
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
        <show object="people" /><show class="enemy" /><show object="bolts" />
        <show object="shots" /><show object="sparks" /><show object="hero" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="a"><trigger object="hero" action="left" /></input>
        <input button="d"><trigger object="hero" action="right" /></input>
        <input button="w"><trigger object="hero" action="up" /></input>
        <input button="s"><trigger object="hero" action="down" /></input>
        <input button="left"><trigger object="hero" action="aimLeft" /></input>
        <input button="right"><trigger object="hero" action="aimRight" /></input>
        <input button="up"><trigger object="hero" action="aimUp" /></input>
        <input button="down"><trigger object="hero" action="aimDown" /></input>
      </inputs>
      <conditions>
        <condition variable="lives"><atmost>0</atmost><goto state="lost" /></condition>
        <condition object="people">
          <remaining>0</remaining>
          <inc variable="wave" />
          <reset object="grunts" /><reset object="hulks" /><reset object="enforcers" /><reset object="bolts" />
          <become object="hero" mode="shielded" />
          <set variable="arriving">80</set>
          <spawn object="people" />
        </condition>
        <!-- A wave beams in one figure a frame. -->
        <condition>
          <when>arriving over 0 and remaining(people) under 12</when>
          <spawn object="people" />
        </condition>
        <condition>
          <when>arriving over 0</when>
          <dec variable="arriving" /><spawn class="enemy" pick="random" />
        </condition>
      </conditions>
      <timers>
        <timer>
          <when>remaining(enemy) under min(100, 80 + 4 * wave)</when>
          <every>0.3</every>
          <spawn class="enemy" pick="random" />
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /><show object="prompt" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
