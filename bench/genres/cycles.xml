<!-- Light cycles. Outlast three computer riders: the walls and every trail are deadly, and a trail fades after seven
     seconds. A rival's crash scores a point, and it soon rides again. Ten points win. -->
<game>
  <window name="Cycles">
    <width>600</width><height>470</height><background>#060a18</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">5</variable>
    <variable name="swap">0</variable>
    <variable name="hand">1</variable>
    <formula name="chance"><random min="0" max="1" /></formula>
  </variables>
  <objects>
    <map name="arena">
      <position><x>0</x><y>30</y></position>
      <cell>10</cell>
      <legend>
        <tile char="#" class="wall">
          <sprite><rectangle><width>10</width><height>10</height><color>#405080</color></rectangle></sprite>
        </tile>
      </legend>
      <row>############################################################</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#.............##............................##.............#</row>
      <row>#.............##............................##.............#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#...........................####...........................#</row>
      <row>#...........................####...........................#</row>
      <row>#...........................####...........................#</row>
      <row>#...........................####...........................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#.............##............................##.............#</row>
      <row>#.............##............................##.............#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>#..........................................................#</row>
      <row>############################################################</row>
    </map>
    <trait name="trail" class="wall">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <timers><timer><after>7</after><die /></timer></timers>
    </trait>
    <!-- A rider crosses a cell in five frames. Then it walls up the cell behind it and may turn. -->
    <trait name="rider" class="rider">
      <sprite><rectangle><width>7</width><height>7</height><color>color.white</color></rectangle></sprite>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><die /></collision>
        <collision class="rider"><die /></collision>
      </collisions>
      <actions><action name="think" /></actions>
      <variables><variable name="lastX">self.x</variable><variable name="lastY">self.y</variable></variables>
      <timers>
        <timer>
          <every>5 / 60</every>
          <with object="self"><when>self.speed over 0</when><trigger action="lay" /></with>
          <set variable="self.lastX">self.x</set><set variable="self.lastY">self.y</set>
          <trigger action="think" />
          <set variable="self.vx">2 * self.dx</set><set variable="self.vy">2 * self.dy</set>
        </timer>
      </timers>
    </trait>
    <trait name="rival" like="rider">
      <actions>
        <action name="think">
          <when>chance under 0.06 or at(self.x + 3 + 10 * self.dx, self.y + 3 + 10 * self.dy, wall)</when>
          <set variable="hand">chance under 0.5 ? 1 : -1</set>
          <with object="self">
            <when>at(self.x + 3 - 10 * hand * self.dy, self.y + 3 + 10 * hand * self.dx, wall)</when>
            <set variable="hand">-hand</set>
          </with>
          <set variable="swap">self.dx</set>
          <set variable="self.dx">-hand * self.dy</set><set variable="self.dy">hand * swap</set>
        </action>
      </actions>
      <dies><inc variable="score" /></dies>
    </trait>
    <group name="playerTrail" like="trail">
      <sprite><rectangle><width>9</width><height>9</height><color>#20c0f0</color></rectangle></sprite>
      <count>90</count>
    </group>
    <object name="player" like="rider">
      <position><x>61</x><y>291</y></position>
      <actions>
        <action name="lay">
          <spawn object="playerTrail"><position><x>self.lastX - 1</x><y>self.lastY - 1</y></position></spawn>
        </action>
        <action name="left">
          <when>self.vx == 0</when><set variable="self.dx">-1</set><set variable="self.dy">0</set>
        </action>
        <action name="right">
          <when>self.vx == 0</when><set variable="self.dx">1</set><set variable="self.dy">0</set>
        </action>
        <action name="up">
          <when>self.vy == 0</when><set variable="self.dx">0</set><set variable="self.dy">-1</set>
        </action>
        <action name="down">
          <when>self.vy == 0</when><set variable="self.dx">0</set><set variable="self.dy">1</set>
        </action>
      </actions>
      <variables><variable name="dx">1</variable><variable name="dy">0</variable></variables>
      <dies><die object="playerTrail" /></dies>
    </object>
    <group name="redTrail" like="trail">
      <sprite><rectangle><width>9</width><height>9</height><color>#f04040</color></rectangle></sprite>
      <count>90</count>
    </group>
    <object name="red" like="rival">
      <position><x>531</x><y>201</y></position>
      <actions>
        <action name="lay">
          <spawn object="redTrail"><position><x>self.lastX - 1</x><y>self.lastY - 1</y></position></spawn>
        </action>
      </actions>
      <variables><variable name="dx">-1</variable><variable name="dy">0</variable></variables>
      <dies><die object="redTrail" /></dies>
    </object>
    <group name="greenTrail" like="trail">
      <sprite><rectangle><width>9</width><height>9</height><color>#40d060</color></rectangle></sprite>
      <count>90</count>
    </group>
    <object name="green" like="rival">
      <position><x>241</x><y>71</y></position>
      <actions>
        <action name="lay">
          <spawn object="greenTrail"><position><x>self.lastX - 1</x><y>self.lastY - 1</y></position></spawn>
        </action>
      </actions>
      <variables><variable name="dx">0</variable><variable name="dy">1</variable></variables>
      <dies><die object="greenTrail" /></dies>
    </object>
    <group name="amberTrail" like="trail">
      <sprite><rectangle><width>9</width><height>9</height><color>#f0b020</color></rectangle></sprite>
      <count>90</count>
    </group>
    <object name="amber" like="rival">
      <position><x>361</x><y>421</y></position>
      <actions>
        <action name="lay">
          <spawn object="amberTrail"><position><x>self.lastX - 1</x><y>self.lastY - 1</y></position></spawn>
        </action>
      </actions>
      <variables><variable name="dx">0</variable><variable name="dy">-1</variable></variables>
      <dies><die object="amberTrail" /></dies>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Lives {lives}</template><size>16</size></text>
      </sprite>
      <position><x>10</x><y>6</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Cycles</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>156</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>You are blue. Arrows turn. Space starts.</content><size>15</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>226</y></position>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>You win! Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>156</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>You lose. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>156</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="arena" /><show object="player" /><show object="playerTrail" />
        <show object="red" /><show object="redTrail" /><show object="green" />
        <show object="greenTrail" /><show object="amber" /><show object="amberTrail" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="player" action="left" /></input>
        <input button="right d"><trigger object="player" action="right" /></input>
        <input button="up w"><trigger object="player" action="up" /></input>
        <input button="down s"><trigger object="player" action="down" /></input>
      </inputs>
      <conditions>
        <condition><when>score atleast 10</when><goto state="won" /></condition>
        <condition><when>lives atmost 0</when><goto state="lost" /></condition>
      </conditions>
      <timers>
        <timer>
          <when>not player.alive</when><every>1</every><dec variable="lives" /><reset object="player" />
        </timer>
        <timer><when>not red.alive</when><every>2</every><reset object="red" /></timer>
        <timer><when>not green.alive</when><every>2</every><reset object="green" /></timer>
        <timer><when>not amber.alive</when><every>2</every><reset object="amber" /></timer>
      </timers>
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
    <action name="left" tap="left" />
    <action name="right" tap="right" />
    <action name="up" tap="up" />
    <action name="down" tap="down" />
    <reward>score + lives</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
