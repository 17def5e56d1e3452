<!-- A road racer. Left and right steer, up and down set the speed. The two left lanes come towards you.
     Pass cars for points, pick up fuel, and keep off the oil and the grass. -->
<game>
  <window name="Highway">
    <width>480</width><height>640</height><background>#2e7d32</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="fuel">100</variable>
    <variable name="pace">5</variable>
    <variable name="lane">0</variable>
    <formula name="anyLane"><random min="0" max="6" /></formula>
  </variables>
  <objects>
    <object name="road">
      <sprite><rectangle><width>336</width><height>640</height><color>#3a3a40</color></rectangle></sprite>
      <position><x>72</x><y>0</y></position>
    </object>
    <object name="divider">
      <sprite><rectangle><width>4</width><height>640</height><color>#e8c030</color></rectangle></sprite>
      <position><x>182</x><y>0</y></position>
    </object>
    <trait name="roadside" class="scenery">
      <timers><timer><every>0</every><set variable="self.vy">pace</set></timer></timers>
    </trait>
    <group name="dashes" like="roadside">
      <sprite><rectangle><width>3</width><height>32</height><color>#d0d0d0</color></rectangle></sprite>
      <position><x>pick(1 + index % 4, 127, 239, 295, 351)</x><y>floor((index - 1) / 4) * 84</y></position>
      <collisions><enabled>true</enabled><collision edge="bottom"><wrap /></collision></collisions>
      <count>32</count>
    </group>
    <group name="trees" like="roadside">
      <sprite><circle><radius>14</radius><color>#14501a</color></circle></sprite>
      <position><x>(index % 2) * 412 + index * 7 % 36</x><y>index * 46 - 46</y></position>
      <collisions><enabled>true</enabled><collision edge="bottom"><wrap /></collision></collisions>
      <count>14</count>
    </group>
    <trait name="litter" like="roadside">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <conditions><condition><when>self.y over window.height</when><die /></condition></conditions>
    </trait>
    <group name="slicks" like="litter">
      <sprite><circle><radius>15</radius><color>#101014</color></circle></sprite>
      <count>4</count>
    </group>
    <group name="cans" like="litter">
      <sprite>
        <bitmap>
          <row>.**..</row><row>*****</row><row>*w*w*</row><row>**w**</row>
          <row>*w*w*</row><row>*****</row>
          <scale>4</scale><color>#e03030</color><ink char="w">#ffffff</ink>
        </bitmap>
      </sprite>
      <count>3</count>
    </group>
    <trait name="vehicle" class="traffic">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <!-- Two that meet in a lane go on at the speed of the slower. -->
        <collision class="traffic">
          <when>abs(self.cruise) over abs(other.cruise)</when>
          <set variable="self.cruise">other.cruise</set>
        </collision>
      </collisions>
      <variables><variable name="cruise">0</variable><variable name="goal">0</variable></variables>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.vy">pace - self.cruise</set>
          <set variable="self.vx">clamp(-1, self.goal - self.x, 1)</set>
        </timer>
      </timers>
      <conditions>
        <condition><when>self.y over window.height</when><inc variable="score">10</inc><die /></condition>
        <condition><when>self.y under -300</when><die /></condition>
      </conditions>
      <arrives>
        <set variable="self.goal">self.x</set>
        <set variable="self.cruise"><random min="1.5" max="3.2" /></set>
        <with object="self"><when>self.x under 182</when><set variable="self.cruise">-self.cruise / 2</set></with>
      </arrives>
    </trait>
    <group name="cars" like="vehicle">
      <sprite>
        <bitmap>
          <row>.*****.</row><row>k*****k</row><row>k*www*k</row><row>.*****.</row>
          <row>.*****.</row><row>.*****.</row><row>k*www*k</row><row>k*****k</row>
          <row>.*****.</row>
          <scale>4</scale><color>#40a0ff</color><ink char="w">#203040</ink><ink char="k">#000000</ink>
        </bitmap>
      </sprite>
      <timers>
        <!-- Pull out to overtake, if the next lane is free. -->
        <timer>
          <when>self.cruise over 0 and self.vx == 0</when>
          <every>0.5</every>
          <with object="self">
            <when>self.x under 350 and at(self.x + 14, self.y - 50, traffic)
              and not at(self.x + 70, self.y + 18, traffic)</when>
            <inc variable="self.goal">56</inc>
          </with>
        </timer>
      </timers>
      <count>20</count>
    </group>
    <group name="trucks" like="vehicle">
      <sprite>
        <bitmap>
          <row>.*****.</row><row>.*www*.</row><row>.*****.</row><row>ggggggg</row>
          <row>ggggggg</row><row>ggggggg</row><row>ggggggg</row><row>ggggggg</row>
          <row>ggggggg</row><row>ggggggg</row><row>ggggggg</row><row>ggggggg</row>
          <row>ggggggg</row><row>ggggggg</row><row>ggggggg</row><row>ggggggg</row>
          <scale>4</scale><color>#ff9020</color><ink char="w">#203040</ink><ink char="g">#d8d8d8</ink>
        </bitmap>
      </sprite>
      <count>8</count>
    </group>
    <object name="player">
      <sprite>
        <bitmap>
          <row>..***..</row><row>k*****k</row><row>k*****k</row><row>.*www*.</row>
          <row>.*****.</row><row>.*****.</row><row>k*****k</row><row>k*****k</row>
          <row>*******</row>
          <scale>4</scale><color>#ff3030</color><ink char="w">#ffffff</ink><ink char="k">#000000</ink>
        </bitmap>
      </sprite>
      <position><x>310</x><y>540</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
        <collision class="traffic">
          <when>is(self, driving)</when>
          <dec variable="lives" /><set variable="pace">3.5</set><die object="other" /><become mode="shaken" />
        </collision>
        <collision object="slicks" once="true">
          <inc variable="self.x"><random min="-35" max="35" draw="each" /></inc>
        </collision>
        <collision object="cans">
          <set variable="fuel">min(100, fuel + 30)</set><inc variable="score">50</inc><die object="other" />
        </collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">4</move></action>
        <action name="right"><move direction="right">4</move></action>
        <action name="up" />
        <action name="down" />
      </actions>
      <conditions>
        <condition><when>held(up)</when><set variable="pace">min(10, pace + 0.06)</set></condition>
        <condition>
          <when>held(down) or not touching(self, road)</when>
          <set variable="pace">max(3.5, pace - 0.1)</set>
        </condition>
      </conditions>
      <modes>
        <mode name="driving" />
        <mode name="shaken"><timers><timer><after>2</after><become mode="driving" /></timer></timers></mode>
      </modes>
      <opacity>is(self, shaken) ? 0.5 : 1</opacity>
    </object>
    <object name="hud">
      <sprite><text>
        <template>Score {score}   Cars {lives}   Fuel {fuel}   {round(pace * 20)} km/h</template><size>18</size>
      </text></sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>HIGHWAY</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Arrows steer, speed up and brake</content><size>16</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
    <object name="ending">
      <sprite><text><content>END OF THE ROAD</content><size>36</size></text></sprite>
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
        <show object="road" /><show object="divider" /><show class="scenery" />
        <show class="traffic" /><show object="player" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left"><trigger object="player" action="left" /></input>
        <input button="right"><trigger object="player" action="right" /></input>
        <input button="up"><trigger object="player" action="up" /></input>
        <input button="down"><trigger object="player" action="down" /></input>
      </inputs>
      <conditions><condition><when>lives atmost 0 or fuel atmost 0</when><goto state="lost" /></condition></conditions>
      <timers>
        <timer>
          <every>1.3 / pace</every>
          <set variable="lane">86 + 56 * floor(anyLane)</set>
          <spawn class="traffic" pick="random">
            <!-- Trucks keep to our side of the road. -->
            <when>(lane over 182 or it.height under 40)
              and remaining(traffic, abs(it.x - lane) under 40 and it.y under 20) == 0</when>
            <position><x>lane</x><y>-70</y></position>
          </spawn>
        </timer>
        <timer><every>0.5</every><dec variable="fuel" /><inc variable="score">floor(pace)</inc></timer>
        <timer>
          <every>2.5</every>
          <spawn object="slicks"><position><x><random min="80" max="370" /></x><y>-40</y></position></spawn>
        </timer>
        <timer>
          <every>6</every>
          <spawn object="cans"><position><x><random min="80" max="380" /></x><y>-40</y></position></spawn>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /><show object="prompt" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
