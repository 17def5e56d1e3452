<!-- Bouncing balls that split. Left and right walk, and Space or up fires a harpoon. A ball that touches the rope
     splits in two, and the smallest burst. Clear the room for a level with more balls. -->
<game>
  <window name="Bubble burst">
    <width>800</width><height>520</height><background>#182848</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">5</variable>
    <variable name="level">0</variable>
    <variable name="toDrop">0</variable>
    <variable name="ground">480</variable>
    <formula name="chance"><random min="0" max="1" /></formula>
  </variables>
  <objects>
    <!-- A harpoon is as long as the room is high, and rises from behind the floor. -->
    <group name="harpoons">
      <sprite><rectangle><width>4</width><height>480</height><color>#e0e0e0</color></rectangle></sprite>
      <position><x>0</x><y>ground</y></position>
      <velocity><x>0</x><y>-8</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision class="ball"><die /><die object="other" /></collision>
      </collisions>
      <count>2</count>
    </group>
    <object name="floor">
      <sprite><rectangle><width>800</width><height>40</height><color>#705038</color></rectangle></sprite>
      <position><x>0</x><y>ground</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <group name="ledges">
      <sprite><rectangle><width>110</width><height>14</height><color>#60a0c0</color></rectangle></sprite>
      <position><y>220</y></position>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>130</x></position></member>
      <member><position><x>560</x></position></member>
    </group>
    <trait name="bouncing" class="ball">
      <position><x>0</x><y>0</y></position>
      <velocity><x>1.5</x><y>-3</y></velocity>
      <acceleration><x>0</x><y>0.14</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="top"><bounce /></collision>
        <collision object="floor"><set variable="self.vy">-self.leap</set></collision>
        <collision object="ledges"><reflect /></collision>
      </collisions>
      <dies>
        <inc variable="score">self.worth</inc>
        <release object="drops">6</release>
        <spawn object="fruit"><when>chance under 0.05</when></spawn>
      </dies>
    </trait>
    <group name="huge" like="bouncing">
      <sprite><circle><radius>36</radius><color>#ff4040</color></circle></sprite>
      <variables><variable name="leap">9.8</variable><variable name="worth">50</variable></variables>
      <dies>
        <spawn object="large"><velocity><x>-1.5</x></velocity></spawn>
        <spawn object="large"><velocity><x>1.5</x></velocity></spawn>
      </dies>
      <count>6</count>
    </group>
    <group name="large" like="bouncing">
      <sprite><circle><radius>22</radius><color>#ff9030</color></circle></sprite>
      <variables><variable name="leap">8.6</variable><variable name="worth">100</variable></variables>
      <dies>
        <spawn object="small"><velocity><x>-1.5</x></velocity></spawn>
        <spawn object="small"><velocity><x>1.5</x></velocity></spawn>
      </dies>
      <count>12</count>
    </group>
    <group name="small" like="bouncing">
      <sprite><circle><radius>12</radius><color>#50d060</color></circle></sprite>
      <variables><variable name="leap">7.4</variable><variable name="worth">150</variable></variables>
      <dies>
        <spawn object="tiny"><velocity><x>-1.5</x></velocity></spawn>
        <spawn object="tiny"><velocity><x>1.5</x></velocity></spawn>
      </dies>
      <count>24</count>
    </group>
    <group name="tiny" like="bouncing">
      <sprite><circle><radius>6</radius><color>#60c0ff</color></circle></sprite>
      <variables><variable name="leap">6</variable><variable name="worth">200</variable></variables>
      <count>48</count>
    </group>
    <group name="drops">
      <sprite><circle><radius>2</radius><color>#ffffff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity>
        <x><random min="-3" max="3" draw="each" /></x><y><random min="-4" max="1" draw="each" /></y>
      </velocity>
      <acceleration><x>0</x><y>0.2</y></acceleration>
      <hidden>true</hidden>
      <timers><timer><after>0.4</after><die /></timer></timers>
      <count>24</count>
    </group>
    <group name="fruit">
      <sprite>
        <bitmap>
          <row>..g.</row><row>.**.</row><row>****</row><row>.**.</row>
          <scale>4</scale><color>#ffe040</color><ink char="g">#40c040</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <acceleration><x>0</x><y>0.1</y></acceleration>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision object="floor"><stick /></collision></collisions>
      <timers><timer><after>6</after><die /></timer></timers>
      <count>3</count>
    </group>
    <object name="hero">
      <sprite>
        <bitmap>
          <row>.****.</row><row>******</row><row>.ssss.</row><row>.bbbb.</row>
          <row>sbbbbs</row><row>.bbbb.</row><row>.b..b.</row><row>.*..*.</row>
          <scale>4</scale><color>#ffffff</color><ink char="s">#ffd0a0</ink><ink char="b">#4070ff</ink>
        </bitmap>
      </sprite>
      <position><x>388</x><y>ground - 32</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
        <collision class="ball">
          <when>is(self, exposed)</when>
          <dec variable="lives" /><become mode="shielded" />
        </collision>
        <collision object="fruit"><die object="other" /><inc variable="score">500</inc></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3.5</move></action>
        <action name="right"><move direction="right">3.5</move></action>
        <action name="shoot"><spawn object="harpoons"><position><y>self.y</y></position></spawn></action>
      </actions>
      <modes>
        <mode name="shielded"><timers><timer><after>2.5</after><become mode="exposed" /></timer></timers></mode>
        <mode name="exposed" />
      </modes>
      <opacity>is(self, shielded) ? 0.5 : 1</opacity>
    </object>
    <object name="hud">
      <sprite><text><template>Score {score}   Lives {lives}   Level {level}</template><size>18</size></text></sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>BUBBLE BURST</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Left and right walk, Space fires</content><size>16</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
    <object name="ending">
      <sprite><text><content>GAME OVER</content><size>36</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Space</content><size>20</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>280</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="help" /><show object="prompt" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="harpoons" /><show object="floor" /><show object="ledges" />
        <show class="ball" /><show object="drops" /><show object="fruit" />
        <show object="hero" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left"><trigger object="hero" action="left" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
        <input button="space up"><trigger object="hero" action="shoot" /></input>
      </inputs>
      <conditions>
        <condition variable="lives"><atmost>0</atmost><goto state="lost" /></condition>
        <condition>
          <when>toDrop over 0</when>
          <spawn object="huge">
            <position><x>toDrop * 120 - 60</x><y>60</y></position>
            <velocity><x>toDrop % 2 ? 1.5 : -1.5</x><y>0</y></velocity>
          </spawn>
          <dec variable="toDrop" />
        </condition>
        <condition class="ball">
          <remaining>0</remaining>
          <inc variable="level" /><set variable="toDrop">min(6, 2 + level)</set>
          <become object="hero" mode="shielded" />
        </condition>
      </conditions>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /><show object="prompt" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
