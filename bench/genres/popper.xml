<!-- Popper. Left and Right aim, and Space shoots. Three or more bubbles of a colour pop, and any that hung from them
     fall. Every eighth miss brings a new row, and so does a thin board. A bubble over the red line ends the game. -->
<game>
  <window name="Popper">
    <width>406</width><height>520</height><background>#181c38</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="misses">0</variable>
    <variable name="top">40</variable>
    <!-- Rows are staggered; this is 1 while the top one is indented. -->
    <variable name="stagger">0</variable>
    <!-- A turn goes through: 0 aiming, 1 in flight, 2 finding the match, 3 finding what still hangs. -->
    <variable name="phase">0</variable>
    <variable name="loaded">1</variable>
    <variable name="next">2</variable>
    <formula name="roll"><random min="1" max="5" /></formula>
    <formula name="searching">remaining(bubble, it.mark == 1)</formula>
  </variables>
  <objects>
    <trait name="coloured">
      <sprite><circle><radius>13</radius></circle></sprite>
      <modes>
        <mode name="red"><sprite><circle><radius>13</radius><color>#f05060</color></circle></sprite></mode>
        <mode name="green"><sprite><circle><radius>13</radius><color>#58d070</color></circle></sprite></mode>
        <mode name="blue"><sprite><circle><radius>13</radius><color>#5090f8</color></circle></sprite></mode>
        <mode name="yellow"><sprite><circle><radius>13</radius><color>#f8d848</color></circle></sprite></mode>
      </modes>
    </trait>
    <group name="ceiling" class="table">
      <sprite><rectangle><width>29</width><height>6</height><color>#8088b0</color></rectangle></sprite>
      <position><x>(index - 1) * 29</x><y>top - 6</y></position>
      <collisions><enabled>true</enabled></collisions>
      <count>14</count>
    </group>
    <object name="limit" class="table">
      <sprite><rectangle><width>406</width><height>2</height><color>#c03040</color></rectangle></sprite>
      <position><x>0</x><y>top + 15 * 24 + 4</y></position>
    </object>
    <group name="opening" class="bubble" like="coloured">
      <position>
        <x>(index - 1) % 14 * 28 + floor((index - 1) / 14) % 2 * 14</x><y>top + floor((index - 1) / 14) * 24</y>
      </position>
      <collisions><enabled>true</enabled></collisions>
      <!-- A search marks a bubble 1 when it reaches it, and 2 once it has tried the neighbours. -->
      <variables><variable name="colour">0</variable><variable name="mark">0</variable></variables>
      <conditions>
        <condition>
          <when>self.mark == 1</when>
          <set variable="self.mark">2</set>
          <with class="bubble">
            <when>it.mark == 0 and (phase == 3 or it.colour == self.colour) and distance(self, it) under 32</when>
            <set variable="it.mark">1</set>
          </with>
        </condition>
      </conditions>
      <arrives>
        <set variable="self.colour">self.colour ? self.colour : floor(roll)</set><become>self.colour</become>
      </arrives>
      <dies><spawn object="falling"><become object="it">self.colour</become></spawn></dies>
      <count>98</count>
    </group>
    <group name="spares" like="opening"><hidden>true</hidden><count>130</count></group>
    <group name="falling" class="table" like="coloured">
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" draw="each" /></x><y>-2</y></velocity>
      <acceleration><x>0</x><y>0.35</y></acceleration>
      <hidden>true</hidden>
      <conditions><condition><when>self.y over window.bottom</when><die /></condition></conditions>
      <opacity>0.5</opacity>
      <count>60</count>
    </group>
    <object name="cannon" class="table" like="coloured">
      <position><x>190</x><y>474</y></position>
      <actions>
        <action name="left"><set variable="self.aim">max(-75, self.aim - 1.5)</set></action>
        <action name="right"><set variable="self.aim">min(75, self.aim + 1.5)</set></action>
        <action name="shoot">
          <when>phase == 0</when>
          <spawn object="shot">
            <set variable="it.speed">10</set><set variable="it.course">self.aim</set>
            <set variable="it.colour">loaded</set><become object="it">loaded</become>
          </spawn>
          <set variable="phase">1</set><set variable="loaded">next</set><set variable="next">floor(roll)</set>
          <become>loaded</become><become object="preview">next</become>
        </action>
      </actions>
      <variables><variable name="aim">0</variable></variables>
      <timers>
        <timer><when>held(left)</when><every>0</every><trigger action="left" /></timer>
        <timer><when>held(right)</when><every>0</every><trigger action="right" /></timer>
      </timers>
      <tether>
        <from><x>203 + 70 * sin(self.aim * pi / 180)</x><y>487 - 70 * cos(self.aim * pi / 180)</y></from>
        <thickness>4</thickness>
      </tether>
    </object>
    <object name="preview" class="table" like="coloured">
      <position><x>130</x><y>486</y></position>
      <arrives><become>next</become></arrives>
    </object>
    <object name="shot" class="table" like="coloured">
      <position><x>190</x><y>474</y></position>
      <velocity><x>0</x><y>-10</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision class="bubble"><die /></collision>
        <collision object="ceiling"><die /></collision>
      </collisions>
      <variables>
        <variable name="colour">1</variable>
        <formula name="line">max(0, round((self.y - top) / 24))</formula>
        <formula name="indent">(self.line + stagger) % 2 * 14</formula>
      </variables>
      <dies>
        <spawn class="bubble">
          <position>
            <x>self.indent + 28 * clamp(0, round((self.x - self.indent) / 28), 13)</x><y>top + self.line * 24</y>
          </position>
          <set variable="it.colour">self.colour</set><set variable="it.mark">1</set>
        </spawn>
        <set variable="phase">2</set>
      </dies>
    </object>
    <object name="status" class="table">
      <sprite><text><template>Score {score}    New row in {8 - misses}</template><size>20</size></text></sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="welcome">
      <sprite><text><content>POPPER: press Space</content><size>30</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>420</y></position>
    </object>
    <object name="farewell" like="welcome">
      <sprite><text><content>Game over. Press Space</content><size>30</size></text></sprite>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="welcome" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows><show class="table" /><show class="bubble" /></shows>
      <inputs>
        <input button="left"><trigger object="cannon" action="left" /></input>
        <input button="right"><trigger object="cannon" action="right" /></input>
        <input button="space"><trigger object="cannon" action="shoot" /></input>
      </inputs>
      <conditions>
        <condition>
          <when>phase == 2 and not searching and remaining(bubble, it.mark == 2) atleast 3</when>
          <with class="bubble"><when>it.mark == 2</when><die object="it" /><inc variable="score">10</inc></with>
          <with class="bubble"><when>it.y == top</when><set variable="it.mark">1</set></with>
          <set variable="phase">3</set>
        </condition>
        <condition>
          <when>phase == 2 and not searching</when>
          <with class="bubble"><set variable="it.mark">0</set></with>
          <inc variable="misses" /><set variable="phase">0</set>
        </condition>
        <condition>
          <when>phase == 3 and not searching</when>
          <with class="bubble"><when>it.mark == 0</when><die object="it" /><inc variable="score">20</inc></with>
          <with class="bubble"><set variable="it.mark">0</set></with>
          <set variable="phase">0</set>
        </condition>
        <condition>
          <when>phase == 0 and remaining(bubble, it.y + it.height over limit.y)</when>
          <goto state="lost" />
        </condition>
        <condition>
          <when>phase == 0 and (misses atleast 8 or remaining(bubble) under 50)</when>
          <set variable="misses">0</set><set variable="stagger">1 - stagger</set>
          <with class="bubble"><inc variable="it.y">24</inc></with>
          <with object="ceiling">
            <spawn class="bubble"><position><x>(it.index - 1) * 28 + stagger * 14</x><y>top</y></position></spawn>
          </with>
        </condition>
      </conditions>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="farewell" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
