<!-- A bullet-hell boss fight. The boss spins spirals, its orbs throw rings, and it aims fans at the ship, which is hit
     only at its bright core. A bomb clears the air. Each boss that falls is followed by a tougher one. -->
<game>
  <window name="Barrage">
    <width>480</width><height>640</height><background>#0c0820</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">5</variable>
    <variable name="bombs">2</variable>
    <variable name="stage">1</variable>
  </variables>
  <objects>
    <object name="boss">
      <sprite>
        <bitmap>
          <row>*...***...*</row><row>**.*****.**</row><row>***********</row><row>***.***.***</row>
          <row>.*********.</row><row>..**.*.**..</row><row>.*...*...*.</row>
          <scale>7</scale><color>#d050e0</color>
        </bitmap>
      </sprite>
      <position><x>200</x><y>90</y></position>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="arm">
          <inc variable="self.spin">72</inc>
          <spawn object="petals"><set variable="it.speed">1.7</set><set variable="it.course">self.spin</set></spawn>
        </action>
        <action name="dart">
          <spawn object="darts">
            <set variable="it.speed">3</set>
            <set variable="it.course">bearing(self, core) + 12 * (self.darts % 5 - 2)</set>
          </spawn>
          <inc variable="self.darts" />
        </action>
      </actions>
      <variables>
        <variable name="hp">300</variable><variable name="spin">0</variable><variable name="darts">0</variable>
      </variables>
      <timers>
        <timer>
          <every>0.05</every>
          <inc variable="self.spin">self.hp over 150 ? 7 : -11</inc>
          <trigger action="arm" /><trigger action="arm" /><trigger action="arm" /><trigger action="arm" />
          <trigger action="arm" />
        </timer>
        <timer>
          <every>max(0.4, 1.1 - 0.1 * stage)</every>
          <trigger action="dart" /><trigger action="dart" /><trigger action="dart" /><trigger action="dart" />
          <trigger action="dart" />
        </timer>
      </timers>
      <conditions>
        <condition>
          <when>self.hp atmost 0</when>
          <inc variable="score">5000</inc><inc variable="stage" /><inc variable="bombs" />
          <set variable="self.hp">200 + 100 * stage</set><with class="bullet"><die object="it" /></with>
        </condition>
      </conditions>
      <steering>
        <follow>
          <speed>0.6</speed>
          <point><x>280</x><y>150</y></point><point><x>120</x><y>150</y></point><point><x>200</x><y>90</y></point>
        </follow>
      </steering>
    </object>
    <group name="orbs">
      <sprite><circle><radius>12</radius><color>#50a0ff</color></circle></sprite>
      <position><x>index * 280 - 192</x><y>200</y></position>
      <actions>
        <action name="pearl">
          <inc variable="self.angle">90</inc>
          <spawn object="pearls"><set variable="it.speed">1.3</set><set variable="it.course">self.angle</set></spawn>
        </action>
        <action name="cross">
          <inc variable="self.angle">15</inc>
          <trigger action="pearl" /><trigger action="pearl" /><trigger action="pearl" /><trigger action="pearl" />
        </action>
      </actions>
      <variables><variable name="angle">0</variable></variables>
      <timers>
        <timer>
          <every>0.8</every>
          <inc variable="self.angle">6</inc>
          <trigger action="cross" /><trigger action="cross" /><trigger action="cross" />
          <trigger action="cross" /><trigger action="cross" /><trigger action="cross" />
        </timer>
      </timers>
      <count>2</count>
    </group>
    <object name="ship">
      <sprite>
        <bitmap>
          <row>...*...</row><row>..***..</row><row>..***..</row><row>*.***.*</row>
          <row>*******</row><row>**.*.**</row>
          <scale>4</scale><color>#308878</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <opacity>is(core, shielded) ? 0.4 : 1</opacity>
    </object>
    <object name="core">
      <sprite><circle><radius>3</radius><color>color.white</color></circle></sprite>
      <position><x>237</x><y>570</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="up"><move direction="up">3</move></action>
        <action name="down"><move direction="down">3</move></action>
        <action name="shoot" />
        <action name="bomb">
          <when>bombs over 0</when>
          <dec variable="bombs" /><with class="bullet"><die object="it" /><inc variable="score" /></with>
        </action>
      </actions>
      <timers><timer><when>held(shoot)</when><every>0.08</every><fire object="shots" /></timer></timers>
      <modes>
        <mode name="shielded"><timers><timer><after>3</after><become mode="bare" /></timer></timers></mode>
        <mode name="bare">
          <collisions>
            <collision class="bullet"><dec variable="lives" /><become mode="shielded" /></collision>
            <collision object="boss"><dec variable="lives" /><become mode="shielded" /></collision>
          </collisions>
        </mode>
      </modes>
      <arrives><attach object="ship"><x>-11</x><y>-10</y></attach></arrives>
    </object>
    <group name="shots">
      <sprite><rectangle><width>4</width><height>12</height><color>#80ffd0</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-12</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision object="boss"><dec variable="boss.hp" /><inc variable="score">10</inc><die /></collision>
      </collisions>
      <count>16</count>
    </group>
    <trait name="bullet" class="bullet">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision edge="all"><die /></collision></collisions>
    </trait>
    <group name="petals" like="bullet">
      <sprite><circle><radius>4</radius><color>#ff70b0</color></circle></sprite>
      <count>350</count>
    </group>
    <group name="pearls" like="bullet">
      <sprite><circle><radius>5</radius><color>#70b8ff</color></circle></sprite>
      <count>220</count>
    </group>
    <group name="darts" like="bullet">
      <sprite><circle><radius>3</radius><color>color.yellow</color></circle></sprite>
      <count>30</count>
    </group>
    <object name="status">
      <sprite>
        <text>
          <template>Score {score}    Boss {boss.hp}    Lives {lives}    Bombs {bombs}</template>
          <size>18</size>
        </text>
      </sprite>
      <position><x>8</x><y>8</y></position>
    </object>
    <object name="logo">
      <sprite>
        <text><content>Barrage</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>213</y></position>
    </object>
    <object name="help">
      <sprite>
        <text><content>Arrows move. Z shoots. X bombs. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>320</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>320</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="logo" /><show object="help" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="boss" /><show object="orbs" /><show object="ship" /><show object="core" /><show object="shots" />
        <show object="petals" /><show object="pearls" /><show object="darts" /><show object="status" />
      </shows>
      <inputs>
        <input button="left"><trigger object="core" action="left" /></input>
        <input button="right"><trigger object="core" action="right" /></input>
        <input button="up"><trigger object="core" action="up" /></input>
        <input button="down"><trigger object="core" action="down" /></input>
        <input button="z"><trigger object="core" action="shoot" /></input>
        <input button="x"><trigger object="core" action="bomb" /></input>
      </inputs>
      <conditions><condition><when>lives atmost 0</when><goto state="lost" /></condition></conditions>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
