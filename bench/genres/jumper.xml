<!-- An endless jumper. Left and right steer, and up shoots. Green platforms stay, blue ones move, brown ones
     crumble after one bounce, and springs throw you high. Land on a monster or shoot it. -->
<game>
  <window name="Skyward">
    <width>400</width><height>640</height><background>#284870</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="horizontal"><width>400</width><height>100000000</height></world>
  <variables>
    <variable name="ground">world.height - 20</variable>
    <!-- The top of the view, and the height of the next platform. -->
    <variable name="view">world.height - 640</variable>
    <variable name="next">ground - 50</variable>
    <variable name="bonus">0</variable>
    <variable name="roll">0</variable>
    <formula name="climbed">world.height - 640 - view</formula>
    <formula name="score">floor(climbed / 10) + bonus</formula>
    <formula name="hardness">min(1, climbed / 20000)</formula>
    <formula name="anywhere"><random min="0" max="336" /></formula>
  </variables>
  <objects>
    <object name="grass" class="platform">
      <sprite><rectangle><width>400</width><height>20</height><color>#50a040</color></rectangle></sprite>
      <position><x>0</x><y>ground</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <trait name="passing">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <conditions><condition><when>self.y over view + 640</when><die /></condition></conditions>
    </trait>
    <trait name="swaying" like="passing">
      <velocity><x>1.5</x><y>0</y></velocity>
      <conditions>
        <condition>
          <when>(self.x under 4 and self.vx under 0) or (self.x + self.width over 396 and self.vx over 0)</when>
          <reverse />
        </condition>
      </conditions>
    </trait>
    <group name="steady" class="platform" like="passing">
      <sprite><rectangle><width>64</width><height>12</height><color>#70d050</color></rectangle></sprite>
      <count>30</count>
    </group>
    <group name="moving" class="platform" like="swaying">
      <sprite><rectangle><width>64</width><height>12</height><color>#50c0ff</color></rectangle></sprite>
      <count>16</count>
    </group>
    <group name="crumbling" class="platform" like="passing">
      <sprite><rectangle><width>64</width><height>12</height><color>#b07840</color></rectangle></sprite>
      <modes>
        <mode name="whole">
          <collisions>
            <collision object="hero" side="top"><when>hero.vy over 0</when><become mode="broken" /></collision>
          </collisions>
        </mode>
        <mode name="broken">
          <sprite>
            <bitmap>
              <row>****..***..****.</row><row>.**..*****..**.*</row><row>*..*..**..*...*.</row>
              <scale>4</scale><color>#b07840</color>
            </bitmap>
          </sprite>
          <acceleration><x>0</x><y>0.4</y></acceleration>
          <collisions><enabled>false</enabled></collisions>
        </mode>
      </modes>
      <count>16</count>
    </group>
    <group name="springs" like="passing">
      <sprite>
        <bitmap>
          <row>******</row><row>.*..*.</row><row>..**..</row><row>.*..*.</row>
          <scale>3</scale><color>#f0f0f0</color>
        </bitmap>
      </sprite>
      <count>8</count>
    </group>
    <group name="monsters" like="swaying">
      <sprite>
        <bitmap>
          <row>*......*</row><row>.******.</row><row>**w**w**</row><row>********</row>
          <row>.*.**.*.</row>
          <scale>4</scale><color>#e050c0</color><ink char="w">#ffffff</ink>
        </bitmap>
      </sprite>
      <count>4</count>
    </group>
    <group name="pellets">
      <sprite><circle><radius>4</radius><color>#ffffff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-14</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="monsters"><die object="other" /><die /><inc variable="bonus">50</inc></collision>
      </collisions>
      <conditions><condition><when>self.y under view</when><die /></condition></conditions>
      <count>4</count>
    </group>
    <object name="hero">
      <sprite>
        <bitmap>
          <row>.****..</row><row>**k*k*.</row><row>*******</row><row>*****..</row>
          <row>*****..</row><row>*****..</row><row>.*.*...</row><row>.**.**.</row>
          <scale>4</scale><color>#ffe040</color><ink char="k">#000000</ink>
        </bitmap>
      </sprite>
      <position><x>186</x><y>ground - 60</y></position>
      <acceleration><x>0</x><y>0.35</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision class="platform" side="bottom">
          <when>self.vy over 0</when>
          <set variable="self.vy">-10.5</set>
        </collision>
        <collision object="springs"><when>self.vy over 0</when><set variable="self.vy">-18</set></collision>
        <collision object="monsters">
          <when>self.vy over 0</when>
          <die object="other" /><set variable="self.vy">-12</set><inc variable="bonus">100</inc>
        </collision>
        <collision object="monsters"><when>self.vy atmost 0</when><die /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">4</move><set variable="self.mirrored">1</set></action>
        <action name="right"><move direction="right">4</move><set variable="self.mirrored">0</set></action>
        <action name="up"><fire object="pellets" /></action>
      </actions>
      <conditions>
        <condition><when>self.y under view + 260</when><set variable="view">self.y - 260</set></condition>
        <condition><when>self.y over view + 640</when><die /></condition>
      </conditions>
    </object>
    <object name="builder">
      <sprite><rectangle><width>1</width><height>1</height><color>color.transparent</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions>
        <action name="lay">
          <when>roll under 0.2 + 0.25 * hardness</when>
          <spawn object="moving">
            <position><x>anywhere</x><y>next</y></position>
            <velocity><x><random min="1" max="2 + 2 * hardness" /></x></velocity>
          </spawn>
        </action>
        <action name="lay">
          <when>roll under 0.4 + 0.4 * hardness</when>
          <spawn object="crumbling"><position><x>anywhere</x><y>next</y></position></spawn>
        </action>
        <action name="lay">
          <spawn object="steady">
            <position><x>anywhere</x><y>next</y></position>
            <spawn object="springs">
              <when>roll over 0.9</when>
              <position><x>it.x + 23</x><y>next - 12</y></position>
            </spawn>
          </spawn>
        </action>
      </actions>
      <timers>
        <timer>
          <when>climbed over 600</when>
          <every>6 - 3 * hardness</every>
          <spawn object="monsters"><position><x>anywhere</x><y>view - 60</y></position></spawn>
        </timer>
      </timers>
      <conditions>
        <condition>
          <when>next over view - 80</when>
          <set variable="roll"><random min="0" max="1" /></set>
          <trigger action="lay" />
          <dec variable="next"><random min="24" max="44 + 80 * hardness" /></dec>
        </condition>
      </conditions>
    </object>
    <object name="hud">
      <sprite><text><template>Score {score}</template><size>18</size></text></sprite>
      <position><x>10</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite><text><content>SKYWARD</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
      <scroll>0</scroll>
    </object>
    <object name="help">
      <sprite><text><content>Left and right steer, up shoots</content><size>16</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
      <scroll>0</scroll>
    </object>
    <object name="ending">
      <sprite><text><content>DOWN YOU GO</content><size>36</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
      <scroll>0</scroll>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Space</content><size>20</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>280</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="help" /><show object="prompt" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show class="platform" /><show object="springs" /><show object="monsters" />
        <show object="pellets" /><show object="hero" /><show object="builder" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="left"><trigger object="hero" action="left" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
        <input button="up"><trigger object="hero" action="up" /></input>
      </inputs>
      <conditions><condition><when>not hero.alive</when><goto state="lost" /></condition></conditions>
      <camera><x>0</x><y>view</y></camera>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /><show object="prompt" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
