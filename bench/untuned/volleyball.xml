<!-- Beach volleyball for two. A and D run and W jumps on the left, and the arrows do the same on the right. A side
     loses the rally if the ball lands on its sand, or if it hits the ball four times running. Fifteen points win. -->
<game>
  <window name="Volleyball">
    <width>640</width><height>400</height><background>#68b8e8</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="reds">0</variable>
    <variable name="blues">0</variable>
    <variable name="hits">0</variable>
    <!-- A side is -1 for the left, and 1 for the right. -->
    <variable name="last">0</variable>
    <variable name="server">-1</variable>
  </variables>
  <objects>
    <group name="clouds">
      <sprite>
        <bitmap>
          <row>..***...</row><row>.******.</row><row>********</row><scale>9</scale><color>#ffffffb0</color>
        </bitmap>
      </sprite>
      <position><x>210 * index - 170</x><y>30 + 25 * index</y></position>
      <velocity><x>0.1 * index</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="right"><wrap /></collision></collisions>
      <count>3</count>
    </group>
    <object name="sea">
      <sprite><rectangle><width>640</width><height>50</height><color>#2880b8</color></rectangle></sprite>
      <position><x>0</x><y>310</y></position>
    </object>
    <object name="sand">
      <sprite><rectangle><width>640</width><height>40</height><color>#ecd490</color></rectangle></sprite>
      <position><x>0</x><y>360</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="net">
      <sprite><rectangle><width>8</width><height>120</height></rectangle></sprite>
      <position><x>316</x><y>240</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="red" class="player">
      <sprite><circle><radius>26</radius><color>#e04040</color></circle></sprite>
      <position><x>124</x><y>308</y></position>
      <acceleration><x>0</x><y>0.45</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
        <collision object="sand"><stick /></collision>
        <collision object="net"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">4</move></action>
        <action name="right"><move direction="right">4</move></action>
        <action name="leap"><jump>9</jump></action>
      </actions>
      <variables><variable name="side">-1</variable></variables>
    </object>
    <object name="blue" like="red">
      <sprite><circle><radius>26</radius><color>#3040c0</color></circle></sprite>
      <position><x>464</x><y>308</y></position>
      <variables><variable name="side">1</variable></variables>
    </object>
    <group name="grains">
      <sprite><rectangle><width>4</width><height>4</height><color>#d8b860</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" /></x><y><random min="-4" max="-2" /></y></velocity>
      <acceleration><x>0</x><y>0.2</y></acceleration>
      <hidden>true</hidden>
      <timers><timer><after>0.6</after><die /></timer></timers>
      <arrives><set variable="self.vy"><random min="-4" max="-2" /></set></arrives>
      <count>10</count>
    </group>
    <object name="ball">
      <sprite><circle><radius>13</radius><color>#fff080</color></circle></sprite>
      <position><x>147</x><y>120</y></position>
      <acceleration><x>0</x><y>0.16</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision object="net"><reflect /></collision>
        <collision class="player" once="true">
          <set variable="hits">last == other.side ? hits + 1 : 1</set><set variable="last">other.side</set>
          <set variable="self.vx">(self.x + 13 - other.x - 26) / 7 + other.vx / 4</set>
          <set variable="self.vy">min(other.vy, 0) / 4 - 7.5</set>
        </collision>
        <collision object="sand">
          <set variable="server">self.x + 13 under 320 ? 1 : -1</set><release object="grains">10</release><die />
        </collision>
      </collisions>
      <conditions>
        <condition><when>hits over 3</when><set variable="server">-last</set><die /></condition>
      </conditions>
      <dies>
        <inc variable="reds">server under 0</inc><inc variable="blues">server over 0</inc>
        <set variable="hits">0</set>
      </dies>
    </object>
    <object name="hud">
      <sprite><text><template>{reds} : {blues}</template><size>32</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>12</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>Volleyball</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>130</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>A, D and W against the arrows. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><template>Match over. Press Space.</template><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>130</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="clouds" /><show object="sea" /><show object="sand" /><show object="net" />
        <show class="player" /><show object="grains" /><show object="ball" /><show object="hud" />
      </shows>
      <inputs>
        <input button="a"><trigger object="red" action="left" /></input>
        <input button="d"><trigger object="red" action="right" /></input>
        <input button="w"><trigger object="red" action="leap" /></input>
        <input button="left"><trigger object="blue" action="left" /></input>
        <input button="right"><trigger object="blue" action="right" /></input>
        <input button="up"><trigger object="blue" action="leap" /></input>
      </inputs>
      <conditions><condition><when>max(reds, blues) atleast 15</when><goto state="over" /></condition></conditions>
      <timers>
        <timer>
          <when>not ball.alive</when>
          <every>0.8</every>
          <spawn object="ball"><position><x>307 + 160 * server</x></position></spawn>
        </timer>
      </timers>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
