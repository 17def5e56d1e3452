<!-- Fishing. Left and Right row, Down lets out the line, and Up reels it in. The deeper a fish swims, the more it
     weighs, but a jellyfish or the shark takes it off the hook. Land as much as you can in ninety seconds. -->
<game>
  <window name="Fishing">
    <width>640</width><height>480</height><background>#78b8e0</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="landed">0</variable>
    <variable name="time">90</variable>
    <variable name="surface">90</variable>
  </variables>
  <objects>
    <object name="lake">
      <sprite><rectangle><width>640</width><height>390</height><color>#185888</color></rectangle></sprite>
      <position><x>0</x><y>surface</y></position>
    </object>
    <group name="weeds">
      <sprite>
        <rectangle><width>5</width><height>18 + index * 17 % 30</height><color>#208858</color></rectangle>
      </sprite>
      <position><x><random min="0" max="635" /></x><y>480 - self.height</y></position>
      <count>14</count>
    </group>
    <object name="boat">
      <sprite>
        <bitmap>
          <row>.....h.....rrr</row><row>....hhh..rr...</row><row>....hhhrr.....</row>
          <row>************..</row><row>.**********...</row>
          <scale>6</scale><color>color.brown</color><ink char="h">#ffd040</ink><ink char="r">#303030</ink>
        </bitmap>
      </sprite>
      <position><x>260</x><y>surface - 26</y></position>
      <drag>0.05</drag>
      <collisions><enabled>true</enabled><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><accelerate direction="left">0.15</accelerate></action>
        <action name="right"><accelerate direction="right">0.15</accelerate></action>
      </actions>
    </object>
    <object name="hook">
      <sprite><bitmap><row>..*.</row><row>..*.</row><row>*.*.</row><row>***.</row><scale>3</scale></bitmap></sprite>
      <position><x>336</x><y>120</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><stick /></collision>
        <collision class="fish">
          <when>not self.catch and is(other, swimming)</when>
          <set variable="self.catch">other</set><become object="other" mode="hooked" /><attach object="other" />
        </collision>
        <collision class="thief">
          <when>self.catch</when>
          <die object="self.catch" /><set variable="self.catch">nobody</set>
        </collision>
      </collisions>
      <actions>
        <action name="sink"><move direction="down">3</move></action>
        <action name="reel"><when>self.y over surface - 10</when><move direction="up">3</move></action>
      </actions>
      <variables><link name="catch" /></variables>
      <timers><timer><every>0</every><set variable="self.vx">(boat.x + 76 - self.x) * 0.06</set></timer></timers>
      <conditions>
        <condition>
          <when>self.catch and self.y under surface</when>
          <inc variable="landed">self.catch.weight</inc><die object="self.catch" />
          <set variable="self.catch">nobody</set>
        </condition>
      </conditions>
      <tether><from><x>boat.x + 82</x><y>boat.y + 2</y></from></tether>
    </object>
    <trait name="swimmer">
      <collisions><enabled>true</enabled><collision edge="horizontal"><wrap /></collision></collisions>
      <arrives><set variable="self.mirrored">self.vx under 0</set></arrives>
    </trait>
    <group name="roach" class="fish" like="swimmer">
      <sprite>
        <bitmap><row>*..***.</row><row>.******</row><row>*..***.</row><scale>3</scale><color>#d0d8e0</color></bitmap>
      </sprite>
      <position><x><random min="0" max="620" /></x><y><random min="130" max="240" draw="each" /></y></position>
      <velocity><x>(index % 2 ? 1 : -1) * (0.8 + index / 15)</x><y>0</y></velocity>
      <variables><variable name="weight">1</variable></variables>
      <modes>
        <mode name="swimming">
          <timers>
            <timer>
              <every><random min="3" max="9" /></every>
              <reverse /><set variable="self.mirrored">self.vx under 0</set>
            </timer>
          </timers>
        </mode>
        <mode name="hooked">
          <timers><timer><every>0.12</every><set variable="self.mirrored">not self.mirrored</set></timer></timers>
        </mode>
      </modes>
      <count>12</count>
    </group>
    <group name="perch" like="roach">
      <sprite>
        <bitmap>
          <row>*..****.</row><row>********</row><row>********</row><row>*..****.</row><scale>4</scale>
          <color>#f09030</color>
        </bitmap>
      </sprite>
      <position><y><random min="250" max="350" draw="each" /></y></position>
      <variables><variable name="weight">3</variable></variables>
      <count>7</count>
    </group>
    <group name="pike" like="roach">
      <sprite>
        <bitmap>
          <row>*...******..</row><row>.***********</row><row>*...*******.</row><scale>5</scale><color>#90c050</color>
        </bitmap>
      </sprite>
      <position><y><random min="380" max="440" draw="each" /></y></position>
      <variables><variable name="weight">8</variable></variables>
      <count>3</count>
    </group>
    <group name="jellyfish" class="thief" like="swimmer">
      <sprite>
        <bitmap>
          <row>.***.</row><row>*****</row><row>*.*.*</row><row>*.*.*</row><scale>4</scale><color>#f090e0c0</color>
        </bitmap>
      </sprite>
      <position><x>150 * index - 90</x><y>130 + 55 * index</y></position>
      <velocity><x>0.3</x><y>0.4</y></velocity>
      <timers><timer><every>1.5</every><set variable="self.vy">-self.vy</set></timer></timers>
      <count>4</count>
    </group>
    <object name="shark" class="thief" like="swimmer">
      <sprite>
        <bitmap>
          <row>*......**......</row><row>**..*********..</row><row>.**************</row><row>*....********..</row>
          <scale>6</scale><color>#8898a8</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>240</y></position>
      <velocity><x>1.8</x><y>0</y></velocity>
    </object>
    <object name="hud">
      <sprite><text><template>Landed {landed} kg   Time {time}</template><size>18</size></text></sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>Fishing</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Left and Right row, Down and Up work the line. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><template>You landed {landed} kg. Press Space.</template><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="lake" /><show object="weeds" /><show object="boat" /><show object="hook" />
        <show class="fish" /><show class="thief" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="boat" action="left" /></input>
        <input button="right d"><trigger object="boat" action="right" /></input>
        <input button="down s"><trigger object="hook" action="sink" /></input>
        <input button="up w"><trigger object="hook" action="reel" /></input>
      </inputs>
      <conditions><condition><when>time == 0</when><goto state="over" /></condition></conditions>
      <timers>
        <timer><every>1</every><dec variable="time" /></timer>
        <timer><every>3</every><spawn class="fish" pick="random"><position><x>-60</x></position></spawn></timer>
      </timers>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
