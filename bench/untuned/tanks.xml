<!-- Guard the eagle against enemy tanks, which come in at the top, six at a time. Shells break bricks, stop at
     steel and fly over water. The game ends with the eagle or the last life. -->
<game>
  <window name="Tanks">
    <width>520</width><height>520</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="gate">0</variable>
  </variables>
  <objects>
    <map name="field">
      <cell>20</cell>
      <legend>
        <tile char="B" class="brick">
          <sprite>
            <bitmap>
              <row>****.</row><row>****.</row><row>.....</row><row>**.**</row>
              <row>**.**</row>
              <scale>4</scale><color>#c05020</color>
            </bitmap>
          </sprite>
        </tile>
        <tile char="S" class="steel">
          <sprite><rectangle><width>20</width><height>20</height><color>color.lightgrey</color></rectangle></sprite>
        </tile>
        <tile char="W" class="water">
          <sprite><rectangle><width>20</width><height>20</height><color>#2050d0</color></rectangle></sprite>
        </tile>
      </legend>
      <row>..........................</row>
      <row>..........................</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..BBSSBB..BB..BB..</row>
      <row>..BB..BB..BBSSBB..BB..BB..</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..........BB..BB..</row>
      <row>..BB..BB..........BB..BB..</row>
      <row>..........BB..BB..........</row>
      <row>..........BB..BB..........</row>
      <row>SS..BBBB..........BBBB..SS</row>
      <row>SS..BBBB..........BBBB..SS</row>
      <row>WWWW......BBBBBB......WWWW</row>
      <row>WWWW......BBBBBB......WWWW</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..BB..BB..BB..BB..</row>
      <row>..BB..BB..........BB..BB..</row>
      <row>..BB..BB..........BB..BB..</row>
      <row>..BB..BB..........BB..BB..</row>
      <row>..BB..BB...BBBB...BB..BB..</row>
      <row>...........B..B...........</row>
      <row>...........B..B...........</row>
    </map>
    <object name="eagle">
      <sprite>
        <bitmap>
          <row>*.**.*</row><row>******</row><row>.****.</row><row>..**..</row>
          <row>.****.</row><row>.*..*.</row>
          <scale>6</scale><color>color.white</color>
        </bitmap>
      </sprite>
      <position><x>242</x><y>482</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="shell"><die /><set variable="lives">0</set></collision>
      </collisions>
    </object>
    <trait name="armoured" class="tank">
      <sprite>
        <bitmap>
          <row>...**...</row><row>...**...</row><row>*..**..*</row><row>********</row>
          <row>********</row><row>********</row><row>********</row><row>*......*</row>
          <scale>3</scale><color>color.white</color>
        </bitmap>
      </sprite>
      <heading>0</heading>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision class="brick"><stick /></collision>
        <collision class="steel"><stick /></collision>
        <collision class="water"><stick /></collision>
        <collision class="tank"><stick /></collision>
        <collision object="eagle"><stick /></collision>
      </collisions>
    </trait>
    <object name="player" like="armoured">
      <inks><ink char="*">color.yellow</ink></inks>
      <position><x>163</x><y>483</y></position>
      <collisions>
        <collision object="enemyShells">
          <release object="blasts" /><dec variable="lives" /><reset object="self" />
        </collision>
      </collisions>
      <actions>
        <action name="left">
          <set variable="self.heading">270</set><move direction="left">2</move>
        </action>
        <action name="right">
          <set variable="self.heading">90</set><move direction="right">2</move>
        </action>
        <action name="up">
          <set variable="self.heading">0</set><move direction="up">2</move>
        </action>
        <action name="down">
          <set variable="self.heading">180</set><move direction="down">2</move>
        </action>
        <action name="shoot"><fire object="shells" /></action>
      </actions>
    </object>
    <group name="enemies" like="armoured">
      <inks><ink char="*">#80c0a0</ink></inks>
      <position><x>3</x><y>3</y></position>
      <heading>180</heading>
      <hidden>true</hidden>
      <collisions>
        <collision object="shells"><release object="blasts" /><die /><inc variable="score">100</inc></collision>
      </collisions>
      <actions>
        <action name="veer">
          <set variable="self.heading">pick(self.die, 0, 90, 180, 180, 270)</set>
          <set variable="self.speed">1.2</set><set variable="self.course">self.heading</set>
        </action>
      </actions>
      <variables><formula name="die"><random min="0.5" max="5.5" /></formula></variables>
      <timers>
        <timer><every><random min="1" max="3" /></every><trigger action="veer" /></timer>
        <timer><when>self.speed under 0.1</when><every>0.3</every><trigger action="veer" /></timer>
        <timer><every><random min="0.8" max="2" /></every><fire object="enemyShells" /></timer>
      </timers>
      <count>6</count>
    </group>
    <trait name="flying" class="shell">
      <sprite><rectangle><width>6</width><height>6</height><color>color.white</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-5</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
        <collision class="brick"><die object="other" /><release object="blasts" /><die /></collision>
        <collision class="steel"><die /></collision>
        <collision class="shell"><die /></collision>
      </collisions>
    </trait>
    <group name="shells" like="flying">
      <collisions><collision object="enemies"><die /></collision></collisions>
      <count>2</count>
    </group>
    <group name="enemyShells" like="flying">
      <collisions><collision object="player"><die /></collision></collisions>
      <count>8</count>
    </group>
    <group name="blasts">
      <sprite><circle><radius>12</radius><color>#ffa000c0</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.15</after><die /></timer></timers>
      <count>8</count>
    </group>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Lives {lives}</template><size>18</size></text>
      </sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Tanks</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>173</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows drive, Space fires. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>243</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>28</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>173</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="field" /><show object="eagle" /><show object="player" /><show object="enemies" />
        <show object="shells" /><show object="enemyShells" /><show object="blasts" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="player" action="left" /></input>
        <input button="right d"><trigger object="player" action="right" /></input>
        <input button="up w"><trigger object="player" action="up" /></input>
        <input button="down s"><trigger object="player" action="down" /></input>
        <input button="space"><trigger object="player" action="shoot" /></input>
      </inputs>
      <conditions><condition><when>lives atmost 0</when><goto state="lost" /></condition></conditions>
      <timers>
        <timer>
          <every>1</every>
          <spawn object="enemies"><position><x>3 + 240 * gate</x><y>3</y></position></spawn>
          <set variable="gate">(gate + 1) % 3</set>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
