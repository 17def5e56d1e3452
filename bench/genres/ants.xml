<!-- Ants. The colony forages in a garden and carries crumbs home, while spiders creep in from the hedges.
     The arrows move your boot and Space stamps. Crumbs score and hatch new ants; with under 100 ants, you lose. -->
<game>
  <window name="Ants">
    <width>800</width><height>600</height><background>#7d9a52</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>1600</width><height>1200</height></world>
  <variables>
    <variable name="score">0</variable>
    <variable name="larder">0</variable>
    <formula name="anyX"><random min="60" max="world.width - 90" /></formula>
    <formula name="anyY"><random min="60" max="world.height - 90" /></formula>
    <formula name="coin"><random min="0" max="1" /></formula>
  </variables>
  <objects>
    <group name="tufts" class="garden">
      <sprite>
        <bitmap><row>*.*.*</row><row>*.*.*</row><row>.***.</row><scale>3</scale><color>#5c7c38</color></bitmap>
      </sprite>
      <position><x><random min="0" max="1580" /></x><y><random min="0" max="1180" /></y></position>
      <count>60</count>
    </group>
    <object name="nest" class="garden">
      <sprite><circle><radius>40</radius><color>#8a6238</color></circle></sprite>
      <position><x>760</x><y>560</y></position>
      <collisions><enabled>true</enabled></collisions>
      <timers>
        <timer>
          <when>larder atleast 3 and remaining(ants) under 150</when>
          <every>0.5</every>
          <spawn object="ants"><dec variable="larder">3</dec></spawn>
        </timer>
      </timers>
    </object>
    <group name="stones" class="garden">
      <sprite><circle><radius>16 + index % 3 * 6</radius><color>#9a9a94</color></circle></sprite>
      <position>
        <x>780 + cos(index * 2.4) * (220 + index * 30)</x><y>580 + sin(index * 2.4) * (180 + index * 22)</y>
      </position>
      <collisions><enabled>true</enabled></collisions>
      <count>14</count>
    </group>
    <group name="food" class="garden">
      <sprite><circle><radius>13</radius><color>#f5dc78</color></circle></sprite>
      <position><x><random min="60" max="1510" /></x><y><random min="60" max="1110" /></y></position>
      <collisions><enabled>true</enabled></collisions>
      <variables><variable name="crumbs">25</variable></variables>
      <conditions><condition><when>self.crumbs atmost 0 or touching(self, stones)</when><die /></condition></conditions>
      <opacity>0.4 + self.crumbs / 42</opacity>
      <count>14</count>
    </group>
    <group name="ants" class="garden">
      <sprite>
        <bitmap>
          <row>*.c.*</row><row>.*c*.</row><row>..*..</row><row>*****</row><row>..*..</row><row>*****</row>
          <row>.***.</row><scale>2</scale><color>#301408</color><ink char="c">#301408</ink>
        </bitmap>
      </sprite>
      <position><x><random min="660" max="930" /></x><y><random min="480" max="710" /></y></position>
      <heading><random min="0" max="360" /></heading>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision object="stones"><stick /></collision>
      </collisions>
      <variables><variable name="laden">0</variable><link name="find" /></variables>
      <conditions>
        <condition><when>not is(self, fleeing) and distance(self, spiders) under 80</when><become mode="fleeing" />
        </condition>
      </conditions>
      <modes>
        <mode name="foraging">
          <collisions>
            <collision object="food">
              <dec variable="other.crumbs" /><set variable="self.laden">1</set><set variable="self.find">other</set>
              <become mode="carrying" />
            </collision>
          </collisions>
          <steering>
            <chase object="food"><when>distance(self, food) under 130</when><speed>1.5</speed><turn>12</turn></chase>
            <chase object="self.find"><when>self.find.alive</when><speed>1.5</speed><turn>8</turn></chase>
            <wander><speed>1.3</speed></wander>
          </steering>
        </mode>
        <mode name="carrying">
          <inks><ink char="c">#fff0a0</ink></inks>
          <collisions>
            <collision object="nest">
              <inc variable="score" /><inc variable="larder" /><set variable="self.laden">0</set>
              <become mode="foraging" />
            </collision>
          </collisions>
          <steering><chase object="nest"><speed>1.1</speed><turn>10</turn></chase></steering>
        </mode>
        <mode name="fleeing">
          <conditions>
            <condition><when>distance(self, spiders) over 140</when><become>1 + self.laden</become></condition>
          </conditions>
          <steering><chase object="spiders"><speed>-1.8</speed><turn>20</turn></chase></steering>
        </mode>
      </modes>
      <count>150</count>
    </group>
    <group name="spiders" class="garden">
      <sprite>
        <bitmap>
          <row>*..r.r..*</row><row>.*.***.*.</row><row>..*****..</row><row>*********</row><row>..*****..</row>
          <row>.*******.</row><row>*.*****.*</row><row>*..***..*</row>
          <scale>3</scale><color>#281838</color><ink char="r">color.red</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision object="stones"><stick /></collision>
      </collisions>
      <modes>
        <mode name="hunting">
          <collisions><collision object="ants"><die object="other" /><become mode="eating" /></collision></collisions>
          <steering><chase object="ants"><speed>2</speed><turn>6</turn></chase></steering>
        </mode>
        <mode name="eating">
          <timers><timer><after>3</after><become mode="hunting" /></timer></timers>
          <steering><wander><speed>0.2</speed></wander></steering>
        </mode>
      </modes>
      <dies><spawn object="splats" /><inc variable="score">50</inc></dies>
      <count>10</count>
    </group>
    <group name="splats" class="garden">
      <sprite><circle><radius>14</radius><color>#58306890</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>4</after><die /></timer></timers>
      <count>10</count>
    </group>
    <object name="boot" class="garden">
      <sprite><circle><radius>34</radius><color>#20202060</color></circle></sprite>
      <position><x>766</x><y>440</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">6</move></action>
        <action name="right"><move direction="right">6</move></action>
        <action name="up"><move direction="up">6</move></action>
        <action name="down"><move direction="down">6</move></action>
        <action name="stamp">
          <when>is(self, raised)</when>
          <with object="spiders"><when>touching(self, it)</when><die object="it" /></with>
          <become mode="lowered" />
        </action>
      </actions>
      <modes align="center">
        <mode name="raised" />
        <mode name="lowered">
          <sprite><circle><radius>30</radius><color>#402c20</color></circle></sprite>
          <timers><timer><after>0.25</after><become mode="raised" /></timer></timers>
        </mode>
      </modes>
    </object>
    <object name="status" class="garden">
      <sprite>
        <text>
          <template>Score {score}   Ants {remaining(ants)}   Spiders {remaining(spiders)}</template><size>22</size>
        </text>
      </sprite>
      <position><x>12</x><y>10</y></position>
      <scroll>0</scroll>
    </object>
    <object name="welcome">
      <sprite><text><content>ANTS: press Space</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>260</y></position>
      <scroll>0</scroll>
    </object>
    <object name="farewell" like="welcome">
      <sprite><text><content>The colony has fallen. Press Space</content><size>36</size></text></sprite>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="welcome" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows><show class="garden" /></shows>
      <inputs>
        <input button="left"><trigger object="boot" action="left" /></input>
        <input button="right"><trigger object="boot" action="right" /></input>
        <input button="up"><trigger object="boot" action="up" /></input>
        <input button="down"><trigger object="boot" action="down" /></input>
        <input button="space"><trigger object="boot" action="stamp" /></input>
      </inputs>
      <conditions><condition><when>remaining(ants) under 100</when><goto state="lost" /></condition></conditions>
      <timers>
        <timer><every>2</every><spawn object="food"><position><x>anyX</x><y>anyY</y></position></spawn></timer>
        <timer>
          <every>max(2, 6 - score / 500)</every>
          <spawn object="spiders"><position><x>coin under 0.5 ? 0 : world.width - 40</x><y>anyY</y></position></spawn>
        </timer>
      </timers>
      <camera follow="boot" />
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="farewell" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
