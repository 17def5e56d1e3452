<!-- Run for as long as you can: jump the cacti, keep under the birds, and take the ledges for coins. The road comes
     ever faster. A second jump is allowed in the air. -->
<game>
  <window name="Runner">
    <width>800</width><height>360</height><background>#5090d0</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="metres">0</variable>
    <formula name="pace">min(9, 4 + metres / 300)</formula>
  </variables>
  <objects>
    <group name="clouds">
      <sprite>
        <bitmap>
          <row>..***...</row><row>.******.</row><row>********</row>
          <scale>8</scale><color>#ffffffb0</color>
        </bitmap>
      </sprite>
      <position><x>index * 140 - 100</x><y><random min="30" max="130" /></y></position>
      <velocity><x>-0.4</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="left"><wrap /></collision></collisions>
      <count>6</count>
    </group>
    <group name="hills">
      <sprite>
        <polygon>
          <point><x>0</x><y>100</y></point><point><x>110</x><y>0</y></point><point><x>220</x><y>100</y></point>
          <color>#407860</color>
        </polygon>
      </sprite>
      <position><x>index * 204 - 220</x><y>210</y></position>
      <velocity><x>-1</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="left"><wrap /></collision></collisions>
      <count>5</count>
    </group>
    <object name="road">
      <sprite><rectangle><width>800</width><height>50</height><color>#b08850</color></rectangle></sprite>
      <position><x>0</x><y>310</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <trait name="passing">
      <position><x>800</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <conditions><condition><when>self.x + self.width under 0</when><die /></condition></conditions>
      <arrives><set variable="self.vx">-pace</set></arrives>
    </trait>
    <group name="cacti" class="hazard" like="passing">
      <sprite>
        <bitmap>
          <row>..*..</row><row>*.*.*</row><row>*.*.*</row><row>*****</row>
          <row>..*..</row><row>..*..</row><row>..*..</row>
          <scale>6</scale><color>color.darkgreen</color>
        </bitmap>
      </sprite>
      <count>6</count>
    </group>
    <group name="birds" class="hazard" like="passing">
      <sprite>
        <bitmap>
          <row>...**..</row><row>**.**..</row><row>.******</row><row>..***..</row>
          <scale>5</scale><color>#302030</color>
        </bitmap>
      </sprite>
      <count>3</count>
    </group>
    <group name="ledges" class="ledge" like="passing">
      <sprite><rectangle><width>170</width><height>12</height><color>color.brown</color></rectangle></sprite>
      <count>3</count>
    </group>
    <group name="coins" class="coin" like="passing">
      <sprite><circle><radius>7</radius><color>color.yellow</color></circle></sprite>
      <count>30</count>
    </group>
    <object name="runner">
      <sprite name="stride">
        <bitmap>
          <row>.**.</row><row>.**.</row><row>****</row><row>.**.</row>
          <row>*..*</row><row>*..*</row>
          <scale>6</scale><color>color.red</color>
        </bitmap>
      </sprite>
      <sprite name="pass">
        <bitmap>
          <row>.**.</row><row>.**.</row><row>****</row><row>.**.</row>
          <row>.**.</row><row>.**.</row>
          <scale>6</scale><color>color.red</color>
        </bitmap>
      </sprite>
      <animation><interval>0.12</interval><frame sprite="stride" /><frame sprite="pass" /></animation>
      <position><x>120</x><y>274</y></position>
      <acceleration><x>0</x><y>0.6</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision object="road"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
        <collision class="coin"><die object="other" /><inc variable="score">10</inc></collision>
        <collision class="hazard"><die object="other" /><dec variable="lives" /></collision>
      </collisions>
      <actions>
        <action name="leap"><when>self.grounded</when><jump>11</jump><set variable="self.spare">1</set></action>
        <action name="leap">
          <when>self.spare</when>
          <set variable="self.vy">-9</set><set variable="self.spare">0</set>
        </action>
      </actions>
      <variables><variable name="spare">0</variable></variables>
      <conditions>
        <!-- A ledge carries the runner back, so he makes up the ground. -->
        <condition><when>self.x != 120</when><set variable="self.x">120</set></condition>
      </conditions>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Metres {metres}   Lives {lives}</template><size>18</size></text>
      </sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Runner</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>120</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Space jumps. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>190</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>28</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>120</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="clouds" /><show object="hills" /><show object="road" /><show object="cacti" />
        <show object="birds" /><show object="ledges" /><show object="coins" /><show object="runner" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="space up w"><trigger object="runner" action="leap" /></input>
      </inputs>
      <conditions><condition><when>lives atmost 0</when><goto state="lost" /></condition></conditions>
      <timers>
        <timer><every>0.2</every><inc variable="metres" /></timer>
        <timer>
          <every><random min="1" max="2.2" /></every>
          <spawn object="cacti"><position><x>800</x><y>268</y></position></spawn>
        </timer>
        <timer>
          <every><random min="3" max="6" /></every>
          <spawn object="birds"><position><x>800</x><y><random min="90" max="190" /></y></position></spawn>
        </timer>
        <timer>
          <every><random min="2.5" max="5" /></every>
          <spawn object="ledges"><position><x>800</x><y>225</y></position></spawn>
        </timer>
        <timer>
          <when>metres % 15 under 10</when>
          <every>0.15</every>
          <spawn object="coins"><position><x>800</x><y>200 + 85 * sin(metres / 4)</y></position></spawn>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
