<!-- A downhill ski run. Left and Right carve, and Down tucks for speed. Pass between the flags of thirty gates, and
     keep clear of the trees, the rocks and the snowboarders. A ramp throws you over them all. -->
<game>
  <window name="Ski">
    <width>480</width><height>560</height><background>#f0f6fc</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>800</width><height>10000</height></world>
  <variables>
    <variable name="passed">0</variable>
    <variable name="falls">0</variable>
    <variable name="seconds">0</variable>
  </variables>
  <objects>
    <group name="tracks">
      <sprite><bitmap><row>*..*</row><row>*..*</row><scale>3</scale><color>#c4d4e8</color></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>1.2</after><die /></timer></timers>
      <count>25</count>
    </group>
    <group name="gates">
      <sprite>
        <bitmap>
          <row>*rrr......................*bbb</row>
          <row>*rr.......................*bb.</row>
          <row>*.........................*...</row>
          <row>*.........................*...</row>
          <scale>4</scale><color>#303040</color><ink char="r">#e03030</ink><ink char="b">#3050e0</ink>
        </bitmap>
      </sprite>
      <position><x>340 + 110 * sin(index * 1.3)</x><y>200 + 310 * index</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision object="skier">
          <when>not self.done</when><set variable="self.done">1</set><inc variable="passed" />
        </collision>
      </collisions>
      <variables><variable name="done">0</variable></variables>
      <opacity>self.done ? 0.3 : 1</opacity>
      <count>30</count>
    </group>
    <group name="ramps">
      <sprite><rectangle><width>44</width><height>10</height><color>#40c0e0</color></rectangle></sprite>
      <position><x><random min="150" max="610" /></x><y>40 + 620 * index</y></position>
      <collisions><enabled>true</enabled></collisions>
      <count>15</count>
    </group>
    <group name="rocks" class="hazard">
      <sprite>
        <bitmap><row>.***.</row><row>*****</row><row>*****</row><scale>4</scale><color>#808890</color></bitmap>
      </sprite>
      <position><x><random min="100" max="680" /></x><y>345 + 310 * index</y></position>
      <collisions><enabled>true</enabled></collisions>
      <count>30</count>
    </group>
    <!-- The wood lines both sides of the piste. -->
    <group name="trees" class="hazard">
      <sprite>
        <bitmap>
          <row>...*...</row><row>..***..</row><row>.*****.</row><row>..***..</row>
          <row>.*****.</row><row>*******</row><row>...t...</row><row>...t...</row>
          <scale>4</scale><color>#207848</color><ink char="t">color.brown</ink>
        </bitmap>
        <shape><box><x>6</x><y>18</y><width>16</width><height>14</height></box></shape>
      </sprite>
      <position><x><random min="560 * (index % 2)" max="210 + 560 * (index % 2)" /></x><y>40 * index</y></position>
      <collisions><enabled>true</enabled></collisions>
      <count>240</count>
    </group>
    <group name="boarders" class="hazard">
      <sprite>
        <bitmap>
          <row>..*..</row><row>*****</row><row>..*..</row><row>.*.*.</row><row>bbbbb</row>
          <scale>4</scale><color>#9040c0</color><ink char="b">color.orange</ink>
        </bitmap>
      </sprite>
      <position><x><random min="260" max="520" /></x><y>600 * index</y></position>
      <velocity><x>1.5</x><y><random min="0.8" max="1.6" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="bottom"><die /></collision>
        <collision object="trees"><bounce /><set variable="self.vy">1.2</set></collision>
      </collisions>
      <timers><timer><every><random min="1" max="2.5" /></every><set variable="self.vx">-self.vx</set></timer></timers>
      <count>12</count>
    </group>
    <object name="finish">
      <sprite><rectangle><width>800</width><height>12</height><color>#e03030</color></rectangle></sprite>
      <position><x>0</x><y>9780</y></position>
    </object>
    <object name="skier">
      <sprite name="upright">
        <bitmap>
          <row>..*..</row><row>*****</row><row>.***.</row><row>.s.s.</row><row>.s.s.</row><row>.s.s.</row>
          <scale>4</scale><color>#e04020</color><ink char="s">#203060</ink>
        </bitmap>
      </sprite>
      <sprite name="heap">
        <bitmap>
          <row>s...s</row><row>.s.s.</row><row>..s..</row><row>.***.</row><row>*****</row><row>*...*</row>
          <scale>4</scale><color>#e04020</color><ink char="s">#203060</ink>
        </bitmap>
      </sprite>
      <position><x>390</x><y>80</y></position>
      <acceleration><x>0</x><y>0.12</y></acceleration>
      <drag>0.03</drag>
      <collisions><enabled>true</enabled><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><accelerate direction="left">0.14</accelerate></action>
        <action name="right"><accelerate direction="right">0.14</accelerate></action>
        <action name="tuck"><accelerate direction="down">0.08</accelerate></action>
      </actions>
      <modes align="center">
        <mode name="skiing">
          <collisions>
            <collision class="hazard" once="true"><inc variable="falls" /><become mode="fallen" /></collision>
            <collision object="ramps"><inc variable="self.vy">2</inc><become mode="flying" /></collision>
          </collisions>
          <timers><timer><every>0.05</every><spawn object="tracks" /></timer></timers>
        </mode>
        <mode name="fallen">
          <animation><frame sprite="heap" /></animation>
          <drag>0.25</drag>
          <timers><timer><after>1</after><become mode="skiing" /></timer></timers>
        </mode>
        <mode name="flying">
          <inks><ink char="s">#40c0e0</ink></inks>
          <drag>0.015</drag>
          <timers><timer><after>0.7</after><become mode="skiing" /></timer></timers>
        </mode>
      </modes>
    </object>
    <object name="hud">
      <sprite>
        <text>
          <template>Gates {passed}   Falls {falls}   Time {seconds}</template><size>18</size><color>#203060</color>
        </text>
      </sprite>
      <position><x>120</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite><text><content>Ski</content><size>44</size><color>#203060</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>190</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text>
          <content>Left and Right carve, Down tucks. Space starts.</content><size>16</size><color>#203060</color>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>260</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text>
          <template>{seconds + 5 * (30 - passed)} s with penalties. Press Space.</template><size>26</size>
          <color>#203060</color>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>190</y></position>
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
        <show object="tracks" /><show object="gates" /><show object="ramps" /><show class="hazard" />
        <show object="finish" /><show object="skier" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="skier" action="left" /></input>
        <input button="right d"><trigger object="skier" action="right" /></input>
        <input button="down s"><trigger object="skier" action="tuck" /></input>
      </inputs>
      <conditions><condition><when>skier.y over finish.y</when><goto state="over" /></condition></conditions>
      <timers><timer><every>1</every><inc variable="seconds" /></timer></timers>
      <camera follow="skier"><y>140</y></camera>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
