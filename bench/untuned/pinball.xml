<!-- Pinball. Space launches, and Left and Right work the flippers. Knock down all six targets for two extra balls on
     the table, and light the four lamps to raise the multiplier. A game has five balls. -->
<game>
  <window name="Pinball">
    <width>430</width><height>640</height><background>#14203c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="spare">5</variable>
    <variable name="times">1</variable>
  </variables>
  <objects>
    <group name="guides" class="guide">
      <collisions><enabled>true</enabled></collisions>
      <member>
        <sprite>
          <polygon>
            <point><x>0</x><y>0</y></point><point><x>122</x><y>82</y></point>
            <point><x>112</x><y>170</y></point><point><x>0</x><y>170</y></point><color>#40589c</color>
          </polygon>
        </sprite>
        <position><x>0</x><y>470</y></position>
      </member>
      <member>
        <sprite>
          <polygon>
            <point><x>122</x><y>0</y></point><point><x>0</x><y>82</y></point>
            <point><x>10</x><y>170</y></point><point><x>122</x><y>170</y></point><color>#40589c</color>
          </polygon>
        </sprite>
        <position><x>278</x><y>470</y></position>
      </member>
    </group>
    <group name="walls" class="wall">
      <collisions><enabled>true</enabled></collisions>
      <member>
        <sprite><rectangle><width>6</width><height>490</height><color>#40589c</color></rectangle></sprite>
        <position><x>398</x><y>150</y></position>
      </member>
      <member>
        <sprite>
          <polygon>
            <point><x>0</x><y>0</y></point><point><x>90</x><y>0</y></point><point><x>90</x><y>90</y></point>
            <color>#40589c</color>
          </polygon>
        </sprite>
        <position><x>340</x><y>0</y></position>
      </member>
      <member>
        <sprite>
          <polygon>
            <point><x>0</x><y>0</y></point><point><x>70</x><y>0</y></point><point><x>0</x><y>130</y></point>
            <color>#40589c</color>
          </polygon>
        </sprite>
        <position><x>0</x><y>0</y></position>
      </member>
    </group>
    <object name="plunger">
      <sprite><rectangle><width>26</width><height>20</height><color>color.orange</color></rectangle></sprite>
      <position><x>404</x><y>620</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <group name="lamps">
      <sprite><circle><radius>10</radius><color>#505030</color></circle></sprite>
      <position><x>40 + 60 * index</x><y>85</y></position>
      <collisions><enabled>true</enabled></collisions>
      <modes>
        <mode name="dark"><collisions><collision class="ball"><become mode="lit" /></collision></collisions></mode>
        <mode name="lit"><sprite><circle><radius>10</radius><color>color.yellow</color></circle></sprite></mode>
      </modes>
      <count>4</count>
    </group>
    <group name="bumpers" class="bumper">
      <sprite><circle><radius>20</radius><color>#e04070</color></circle></sprite>
      <position><x>pick(index, 100, 260, 180, 50, 310)</x><y>pick(index, 150, 150, 215, 390, 390)</y></position>
      <collisions><enabled>true</enabled><collision class="ball"><become mode="hit" /></collision></collisions>
      <modes>
        <mode name="idle" />
        <mode name="hit">
          <sprite><circle><radius>20</radius></circle></sprite>
          <timers><timer><after>0.1</after><become mode="idle" /></timer></timers>
        </mode>
      </modes>
      <count>5</count>
    </group>
    <group name="targets" class="target">
      <sprite><rectangle><width>10</width><height>28</height><color>#40e0a0</color></rectangle></sprite>
      <position><x>index over 3 ? 388 : 0</x><y>220 + 34 * ((index - 1) % 3)</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="ball"><die /><inc variable="score">50 * times</inc></collision>
      </collisions>
      <count>6</count>
    </group>
    <trait name="flipper" class="flipper">
      <sprite>
        <bitmap>
          <row>............*********.....</row>
          <row>............**************</row>
          <row>............*********.....</row>
          <scale>5</scale><color>#ffd040</color>
        </bitmap>
        <shape><box><x>60</x><y>1</y><width>70</width><height>13</height></box></shape>
      </sprite>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="flip" /></actions>
      <variables><variable name="tilt">30</variable></variables>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.tilt">clamp(-24, self.tilt + (held(flip) ? -9 : 6), 30)</set>
          <set variable="self.heading">self.inward over 0 ? self.tilt : 180 - self.tilt</set>
        </timer>
      </timers>
    </trait>
    <object name="west" like="flipper">
      <position><x>120 - self.width / 2</x><y>562 - self.height / 2</y></position>
      <heading>30</heading>
      <variables>
        <variable name="inward">1</variable><formula name="rising">held(flip) and self.tilt over -24</formula>
      </variables>
    </object>
    <object name="east" like="west">
      <position><x>280 - self.width / 2</x><y>562 - self.height / 2</y></position>
      <heading>150</heading>
      <variables><variable name="inward">-1</variable></variables>
    </object>
    <group name="balls" class="ball">
      <sprite><circle><radius>8</radius><color>#e0e8ff</color></circle></sprite>
      <position><x>409</x><y>590</y></position>
      <acceleration><x>0</x><y>0.14</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="top"><bounce /></collision>
        <collision edge="bottom"><die /></collision>
        <collision object="plunger"><set variable="self.vy"><random min="-16" max="-13" /></set></collision>
        <collision class="guide"><stick /></collision>
        <collision class="wall"><reflect /><set variable="self.speed">max(1, self.speed * 0.8)</set></collision>
        <collision class="target"><bounce /></collision>
        <collision class="ball"><reflect /></collision>
        <collision class="bumper">
          <reflect /><set variable="self.speed">6</set><inc variable="score">10 * times</inc>
        </collision>
        <collision class="flipper"><stick /></collision>
        <collision class="flipper">
          <when>other.rising</when>
          <set variable="self.vy">-12</set>
          <set variable="self.vx">other.inward * (distance(self, other) - 25) / 9</set>
        </collision>
      </collisions>
      <count>3</count>
    </group>
    <object name="hud">
      <sprite><text><template>Score {score}   x{times}   Balls {spare}</template><size>18</size></text></sprite>
      <position><x>84</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>Pinball</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>290</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Left and Right flip. Space starts and launches.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>360</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><template>Game over. Press Space.</template><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>290</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="guides" /><show object="walls" /><show object="plunger" /><show object="lamps" />
        <show object="bumpers" /><show object="targets" /><show class="flipper" /><show object="balls" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="left"><trigger object="west" action="flip" /></input>
        <input button="right"><trigger object="east" action="flip" /></input>
        <input button="space">
          <when>remaining(balls) == 0 and spare over 0</when>
          <spawn object="balls" /><dec variable="spare" />
        </input>
      </inputs>
      <conditions>
        <condition><when>spare == 0 and remaining(balls) == 0</when><goto state="over" /></condition>
        <condition>
          <when>remaining(lamps, is(it, dark)) == 0</when><inc variable="times" /><reset object="lamps" />
        </condition>
        <condition object="targets">
          <remaining>0</remaining>
          <reset object="targets" />
          <spawn object="balls"><position><x>110</x><y>40</y></position></spawn>
          <spawn object="balls"><position><x>280</x><y>40</y></position></spawn>
        </condition>
      </conditions>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
