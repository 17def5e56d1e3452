<!-- Fly the helicopter to the end of the cave, past turrets, rockets and bats. Up lifts, Left and Right change speed,
     and Space fires and drops a bomb. Hit the fuel tanks to refuel. -->
<game>
  <window name="Copter">
    <width>640</width><height>432</height><background>#141020</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>3600</width><height>432</height></world>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">5</variable>
    <variable name="fuel">100</variable>
  </variables>
  <objects>
    <group name="pillars">
      <sprite><rectangle><width>50</width><height>432</height><color>#1e1830</color></rectangle></sprite>
      <position><x>170 * index - 120</x><y>0</y></position>
      <scroll>0.4</scroll>
      <count>11</count>
    </group>
    <map name="cave">
      <cell>36</cell>
      <legend>
        <tile char="#" class="rock">
          <sprite><rectangle><width>36</width><height>36</height><color>#6a4a38</color></rectangle></sprite>
        </tile>
        <tile char="E" class="exit">
          <sprite><rectangle><width>36</width><height>36</height><color>#80e0ff80</color></rectangle></sprite>
        </tile>
        <tile char="o" class="gem">
          <sprite><circle><radius>5</radius><color>color.yellow</color></circle></sprite>
        </tile>
        <place char="H" object="copter" />
        <place char="B" object="bats" />
        <place char="T" object="turrets" align="bottom" />
        <place char="R" object="rockets" align="bottom" />
        <place char="F" object="tanks" align="bottom" />
      </legend>
      <row>####################################################################################################</row>
      <row>........#######...........################...........#################..........#################.E.</row>
      <row>........#####..B........B....###########..B........B....###########...........B....###########....E.</row>
      <row>................o.o.......................o..........................B..o.o.......................E.</row>
      <row>....................o...o........B......o...o.o.o.o.........B.........o................B..........E.</row>
      <row>..H.......o...o.......o...o.........................o...........o.o.o.......o.o.o.o.......o...o...E.</row>
      <row>........o...o...............o...o.o.o.o...............o.o.o.............................o...o.....E.</row>
      <row>................R..TF.........o...........F...RT............o.o........R............o.o...........E.</row>
      <row>............T..######R..................TR######..................R.T######FR...................####</row>
      <row>.........F.R############..T.........R..############R.F..........F.############.............R.#######</row>
      <row>.........##################....F.T..##################T.R....T.##################RT...F..T##########</row>
      <row>####################################################################################################</row>
    </map>
    <trait name="target" class="foe">
      <collisions>
        <enabled>true</enabled>
        <collision class="weapon"><die /><inc variable="score">50</inc></collision>
      </collisions>
      <dies><release object="sparks">8</release></dies>
    </trait>
    <group name="turrets" like="target">
      <sprite><rectangle><width>24</width><height>14</height><color>#d04040</color></rectangle></sprite>
      <timers>
        <timer>
          <when>distance(self, copter) under 340</when><every>1.3</every>
          <spawn object="flak"><set variable="it.course">bearing(self, copter)</set></spawn>
        </timer>
      </timers>
    </group>
    <group name="rockets" like="target">
      <sprite><rectangle><width>8</width><height>26</height><color>#e0e0f0</color></rectangle></sprite>
      <collisions><collision class="rock" side="top"><die /></collision></collisions>
      <conditions>
        <condition once="true"><when>self.x - copter.x under 130</when><set variable="self.ay">-0.04</set></condition>
      </conditions>
    </group>
    <group name="bats" like="target">
      <sprite name="up"><bitmap><row>*...*</row><row>.***.</row><row>..*..</row><scale>4</scale></bitmap></sprite>
      <sprite name="down"><bitmap><row>..*..</row><row>.***.</row><row>*...*</row><scale>4</scale></bitmap></sprite>
      <animation><interval>0.15</interval><frame sprite="up" /><frame sprite="down" /></animation>
      <collisions><collision class="rock"><bounce /></collision></collisions>
      <steering><wander><speed>1</speed></wander></steering>
    </group>
    <group name="tanks" like="target">
      <sprite><rectangle><width>28</width><height>22</height><color>#40c060</color></rectangle></sprite>
      <dies><set variable="fuel">min(100, fuel + 30)</set></dies>
    </group>
    <trait name="missile">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision class="rock"><die /></collision></collisions>
      <timers><timer><after>2.5</after><die /></timer></timers>
    </trait>
    <group name="flak" class="foe" like="missile">
      <sprite><circle><radius>3</radius><color>#ff8060</color></circle></sprite>
      <velocity><x>0</x><y>-2.5</y></velocity>
      <count>12</count>
    </group>
    <group name="shots" class="weapon" like="missile">
      <sprite><rectangle><width>10</width><height>3</height><color>color.cyan</color></rectangle></sprite>
      <velocity><x>8</x><y>0</y></velocity>
      <collisions><collision class="foe"><die /></collision></collisions>
      <timers><timer><after>0.9</after><die /></timer></timers>
      <count>5</count>
    </group>
    <group name="bombs" class="weapon" like="missile">
      <sprite><circle><radius>4</radius><color>color.lightgrey</color></circle></sprite>
      <acceleration><x>0</x><y>0.15</y></acceleration>
      <collisions><collision class="foe"><die /></collision></collisions>
      <count>2</count>
    </group>
    <group name="sparks">
      <sprite><circle><radius>2</radius><color>color.orange</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>3 * cos(index * pi / 4)</x><y>3 * sin(index * pi / 4)</y></velocity>
      <drag>0.05</drag>
      <hidden>true</hidden>
      <timers><timer><after>0.4</after><die /></timer></timers>
      <count>32</count>
    </group>
    <object name="copter">
      <sprite>
        <bitmap>
          <row>..*********</row><row>......*....</row><row>*...****ww.</row>
          <row>*********ww</row><row>....******.</row>
          <scale>3</scale><color>#f0c040</color><ink char="w">#a0e0ff</ink>
        </bitmap>
      </sprite>
      <acceleration><x>0</x><y>0.08</y></acceleration>
      <drag>0.03</drag>
      <collisions>
        <enabled>true</enabled>
        <collision class="rock"><stick /></collision>
        <collision class="gem"><die object="other" /><inc variable="score">10</inc></collision>
        <collision class="exit"><goto state="won" /></collision>
      </collisions>
      <actions>
        <action name="lift"><accelerate direction="up">0.22</accelerate></action>
        <action name="slow" />
        <action name="fast" />
        <action name="shoot">
          <spawn object="shots" /><spawn object="bombs"><velocity><x>self.vx + 1</x></velocity></spawn>
        </action>
        <action name="hurt"><dec variable="lives" /><release object="sparks">8</release><become mode="safe" /></action>
      </actions>
      <timers><timer><every>0</every><set variable="self.vx">1.7 + held(fast) - held(slow)</set></timer></timers>
      <modes>
        <mode name="safe"><timers><timer><after>2</after><become mode="flying" /></timer></timers></mode>
        <mode name="flying">
          <collisions>
            <collision class="rock"><when>is(self, flying)</when><trigger action="hurt" /></collision>
            <collision class="foe"><die object="other" /><trigger action="hurt" /></collision>
          </collisions>
        </mode>
      </modes>
      <opacity>is(self, safe) ? 0.6 : 1</opacity>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Lives {lives}   Fuel {fuel}</template><size>16</size></text>
      </sprite>
      <position><x>10</x><y>6</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Copter</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>144</y></position>
      <scroll>0</scroll>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Up lifts. Left and Right change speed. Space starts and fires.</content><size>15</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>214</y></position>
      <scroll>0</scroll>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>You got through! Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>144</y></position>
      <scroll>0</scroll>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>144</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="pillars" /><show object="cave" /><show object="flak" />
        <show object="shots" /><show object="bombs" /><show object="sparks" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="up w"><trigger object="copter" action="lift" /></input>
        <input button="left a"><trigger object="copter" action="slow" /></input>
        <input button="right d"><trigger object="copter" action="fast" /></input>
        <input button="space"><trigger object="copter" action="shoot" /></input>
      </inputs>
      <conditions><condition><when>lives atmost 0 or fuel atmost 0</when><goto state="lost" /></condition></conditions>
      <timers><timer><every>0.25</every><dec variable="fuel" /></timer></timers>
      <camera follow="copter"><x>170</x></camera>
    </state>
    <state name="won">
      <shows><show state="playing" /><show object="wonText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="lostText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="up" />
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="shoot" tap="space" />
    <action name="climbShooting" hold="up" tap="space" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
