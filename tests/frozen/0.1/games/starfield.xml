<!--
  Clear five sectors of a universe that has no edge. The radar shows all of it, and the arrow points to the nearest foe.

  A and D, or Left and Right, turn; W or Up thrusts; S or Down holds up the shield, which crystals recharge. Space
  starts, and fires for as long as it is held; P pauses. Rockets and sentries attack only what they can see, so a
  spinning hulk is cover as well as a target.

  It shows a wrapping world, a camera, layers that scroll, shapes that turn, chase, wander and the question sees.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Starfield">
    <width>960</width><height>680</height><background>#060716</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="all"><width>2400</width><height>2400</height></world>

  <variables>
    <variable name="margin">20</variable>
    <variable name="degree">pi / 180</variable>
    <variable name="sectors">5</variable>
    <!-- How far a foe can see. -->
    <variable name="sight">420</variable>
    <variable name="fullEnergy">100</variable>
    <!-- Each layer's share of the camera's motion. A layer repeats after that share of the world. -->
    <variable name="far">0.25</variable>
    <variable name="middle">0.5</variable>
    <variable name="near">0.75</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">3</variable>
    <variable name="energy">fullEnergy</variable>
    <variable name="sector">1</variable>
    <!-- The heading of the latest formation of rockets. -->
    <variable name="raid">0</variable>

    <formula name="wobble"><random min="-1" max="1" /></formula>
    <formula name="anyAngle"><random min="0" max="360" /></formula>
    <formula name="foes">remaining(hulk) + remaining(raider)</formula>
  </variables>

  <sounds>
    <sound name="shoot" wave="sawtooth"><volume>0.1</volume><note pitch="E7" to="E5">0.08</note></sound>
    <sound name="rumble" wave="noise"><volume>0.2</volume><note pitch="G2">0.1</note></sound>
    <sound name="hum" wave="sine"><volume>0.18</volume><note pitch="A3" to="E4">0.1</note></sound>
    <sound name="clang"><volume>0.14</volume><note pitch="F#4" to="C4">0.07</note></sound>
    <sound name="burst" wave="noise"><note pitch="C5" to="C3">0.2</note></sound>
    <sound name="boom" wave="noise"><volume>0.45</volume><note pitch="C3" to="C1">0.5</note></sound>
    <sound name="wreck" wave="noise"><volume>0.5</volume><note pitch="C5" to="C1">1.2</note></sound>
    <sound name="ignite" wave="sawtooth"><volume>0.14</volume><note pitch="C3" to="C6">0.35</note></sound>
    <sound name="zap"><volume>0.12</volume><note pitch="A5" to="A3">0.16</note></sound>
    <sound name="charge" wave="sine">
      <note pitch="E5">0.06</note><note pitch="B5">0.06</note><note pitch="E6">0.15</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="E4">0.13</note><note pitch="A4">0.13</note><note pitch="B4">0.13</note><note pitch="E5">0.4</note>
    </sound>
    <sound name="victory" wave="triangle">
      <note pitch="E4">0.15</note><note pitch="G#4">0.15</note><note pitch="B4">0.15</note><note pitch="E5">0.3</note>
      <note pitch="D#5">0.15</note><note pitch="E5">0.15</note><note pitch="G#5">0.8</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="E4">0.3</note><note pitch="C4">0.3</note><note pitch="A3">0.8</note>
    </sound>
  </sounds>

  <objects>
    <group name="farStars">
      <sprite><rectangle><width>2</width><height>2</height><color>#333b68</color></rectangle></sprite>
      <position>
        <x><random min="0" max="world.width * far" /></x><y><random min="0" max="world.height * far" /></y>
      </position>
      <scroll>far</scroll>
      <count>60</count>
    </group>
    <group name="middleStars">
      <sprite><rectangle><width>2</width><height>2</height><color>#8592cc</color></rectangle></sprite>
      <position>
        <x><random min="0" max="world.width * middle" /></x><y><random min="0" max="world.height * middle" /></y>
      </position>
      <scroll>middle</scroll>
      <count>90</count>
    </group>
    <object name="planet">
      <sprite><image><path>assets/starfield-planet.png</path><scale>3</scale></image></sprite>
      <position><x>950</x><y>665</y></position>
      <scroll>middle</scroll>
    </object>
    <group name="nearStars">
      <sprite>
        <bitmap><row>.b.</row><row>b*b</row><row>.b.</row><scale>2</scale><ink char="b">#6070b8</ink></bitmap>
      </sprite>
      <position>
        <x><random min="0" max="world.width * near" /></x><y><random min="0" max="world.height * near" /></y>
      </position>
      <scroll>near</scroll>
      <count>80</count>
    </group>

    <!-- The model for every hulk. Each collides as its true outline, so a shot can fly between its arms. -->
    <group name="pinwheels" class="hulk">
      <sprite>
        <polygon>
          <point><x>44</x><y>0</y></point><point><x>80</x><y>12</y></point>
          <point><x>68</x><y>44</y></point><point><x>120</x><y>44</y></point>
          <point><x>108</x><y>80</y></point><point><x>76</x><y>68</y></point>
          <point><x>76</x><y>120</y></point><point><x>40</x><y>108</y></point>
          <point><x>52</x><y>76</y></point><point><x>0</x><y>76</y></point>
          <point><x>12</x><y>40</y></point><point><x>44</x><y>52</y></point>
          <color>#f2a541</color>
        </polygon>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <heading><random min="0" max="360" draw="each" /></heading>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="hurt">
          <when>self.armour over 1</when><dec variable="self.armour" /><play sound="clang" />
          <set variable="self.spin">-1.25 * self.spin</set>
        </action>
        <action name="hurt"><inc variable="score">100</inc><die /></action>
      </actions>
      <variables>
        <variable name="armour">0</variable><variable name="spin">0</variable><variable name="side">0</variable>
      </variables>
      <!-- It appears out of sight, on any side of the ship. -->
      <arrives>
        <set variable="self.armour">4</set><set variable="self.spin">sgn(wobble) * (1.6 + wobble / 2)</set>
        <set variable="self.side">anyAngle * degree</set>
        <set variable="self.x">ship.x + (800 + 130 * wobble) * sin(self.side)</set>
        <set variable="self.y">ship.y - (800 + 130 * wobble) * cos(self.side)</set>
        <set variable="self.speed">0.6 + sector / 5</set>
        <set variable="self.course">bearing(self, ship) + 60 * wobble</set>
        <spawn object="hulkBlips" />
      </arrives>
      <dies>
        <release object="shards">8</release><spawn object="blasts" /><spawn object="crystals" /><play sound="boom" />
      </dies>
      <count>3</count>
    </group>
    <group name="claws" like="pinwheels">
      <sprite>
        <polygon>
          <point><x>36</x><y>0</y></point><point><x>90</x><y>0</y></point>
          <point><x>124</x><y>40</y></point><point><x>80</x><y>26</y></point>
          <point><x>48</x><y>30</y></point><point><x>32</x><y>60</y></point>
          <point><x>48</x><y>90</y></point><point><x>80</x><y>94</y></point>
          <point><x>124</x><y>80</y></point><point><x>90</x><y>120</y></point>
          <point><x>36</x><y>120</y></point><point><x>0</x><y>60</y></point>
          <color>#a678f0</color>
        </polygon>
      </sprite>
    </group>
    <group name="girders" like="pinwheels">
      <sprite>
        <bitmap>
          <row>*****d...................</row>
          <row>*yd.*sd..................</row>
          <row>*sd..*sd.................</row>
          <row>*sd...*sd................</row>
          <row>*yd....*sd...............</row>
          <row>*sd.....*sd...........*sd</row>
          <row>*sd......*sd..........*sd</row>
          <row>*yd.......*sd.........*yd</row>
          <row>*sd........*sd........*sd</row>
          <row>*sd.........*sd.......*sd</row>
          <row>*yd..........*sd......*yd</row>
          <row>*sd...........*sd.....*sd</row>
          <row>...............*sd....*sd</row>
          <row>................*sd...*yd</row>
          <row>.................*sd..*sd</row>
          <row>..................*sd.*sd</row>
          <row>...................*ddddd</row>
          <scale>6</scale><color>#8ff5e0</color><ink char="s">#38b8a8</ink><ink char="d">#217a80</ink>
          <ink char="y">#ffd75e</ink>
        </bitmap>
        <shape>
          <line><from><x>9</x><y>0</y></from><to><x>9</x><y>72</y></to><thickness>18</thickness></line>
          <line><from><x>27</x><y>3</y></from><to><x>123</x><y>99</y></to><thickness>14</thickness></line>
          <line><from><x>141</x><y>30</y></from><to><x>141</x><y>102</y></to><thickness>18</thickness></line>
        </shape>
      </sprite>
      <count>2</count>
    </group>
    <group name="stations" like="pinwheels">
      <sprite>
        <bitmap>
          <row>ddddd...........ddddd</row>
          <row>dbcbd...........dbcbd</row>
          <row>dcbcd...........dcbcd</row>
          <row>dbcbd...........dbcbd</row>
          <row>ddddd...........ddddd</row>
          <row>dbcbd***********dbcbd</row>
          <row>dcbcdss*yy*yy*ssdcbcd</row>
          <row>dbcbdsssssssssssdbcbd</row>
          <row>ddddd...........ddddd</row>
          <row>dbcbd...........dbcbd</row>
          <row>dcbcd...........dcbcd</row>
          <row>dbcbd...........dbcbd</row>
          <row>ddddd...........ddddd</row>
          <scale>7</scale><color>#d5dcee</color><ink char="s">#8791b0</ink><ink char="d">#66739e</ink>
          <ink char="b">#2a55c0</ink><ink char="c">#4f8df0</ink><ink char="y">#ffd75e</ink>
        </bitmap>
        <shape>
          <box><x>0</x><y>0</y><width>35</width><height>91</height></box>
          <box><x>35</x><y>35</y><width>77</width><height>21</height></box>
          <box><x>112</x><y>0</y><width>35</width><height>91</height></box>
        </shape>
      </sprite>
      <count>2</count>
    </group>

    <group name="crystals">
      <sprite>
        <bitmap>
          <row>...*...</row>
          <row>..**g..</row>
          <row>.***gg.</row>
          <row>****ggg</row>
          <row>gggdddd</row>
          <row>.ggddd.</row>
          <row>..gdd..</row>
          <row>...d...</row>
          <scale>3</scale><color>#e0ffe8</color><ink char="g">#5cf08c</ink><ink char="d">#22a060</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <drag>0.05</drag>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <timers><timer><after>12</after><die /></timer></timers>
      <steering><chase object="ship"><when>distance(self, ship) under 160</when><speed>5</speed></chase></steering>
      <count>3</count>
    </group>

    <!-- They cruise in a wedge until the state's timer sends them, one by one, after the ship. -->
    <group name="rockets" class="raider">
      <sprite>
        <bitmap>
          <row>...r...</row>
          <row>..rrr..</row>
          <row>..rrr..</row>
          <row>..**s..</row>
          <row>..*cs..</row>
          <row>..**s..</row>
          <row>..**s..</row>
          <row>.r**sr.</row>
          <row>rr**srr</row>
          <row>rr.f.rr</row>
          <row>..fgf..</row>
          <row>...g...</row>
          <scale>3</scale><color>#e8eeff</color><ink char="s">#9aa4c8</ink><ink char="r">#c2456c</ink>
          <ink char="c">#30385c</ink><ink char="f">color.transparent</ink><ink char="g">color.transparent</ink>
        </bitmap>
        <shape><box><x>3</x><y>0</y><width>15</width><height>30</height></box></shape>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="hurt"><inc variable="score">is(self, ranked) ? 100 : 50</inc><die /></action></actions>
      <variables>
        <!-- Its place in the wedge, from the ship and along the raid's heading. -->
        <formula name="across">floor(index / 2) * (index % 2 ? 40 : -40)</formula>
        <formula name="behind">1000 + floor(index / 2) * 34</formula>
      </variables>
      <modes>
        <mode name="ranked" />
        <mode name="homing">
          <inks><ink char="r">#ff4d4d</ink><ink char="f">#ff8a3c</ink><ink char="g">#ffe066</ink></inks>
          <collisions>
            <collision class="hulk"><trigger object="other" action="hurt" /><trigger action="hurt" /></collision>
          </collisions>
          <steering>
            <chase object="ship"><speed>3 + sector / 4</speed><turn>1.4 + sector / 5</turn></chase>
          </steering>
        </mode>
      </modes>
      <arrives>
        <set variable="self.x">ship.x + self.across * cos(raid * degree) - self.behind * sin(raid * degree)</set>
        <set variable="self.y">ship.y + self.across * sin(raid * degree) + self.behind * cos(raid * degree)</set>
        <set variable="self.heading">raid</set><set variable="self.speed">1.8</set>
        <spawn object="raiderBlips" />
      </arrives>
      <dies><release object="sparks">4</release><spawn object="blasts" /><play sound="burst" /></dies>
      <count>3 + 2 * sectors</count>
    </group>

    <group name="sentries" class="raider">
      <sprite>
        <bitmap>
          <row>m....mmm....m</row>
          <row>.m.mm***mm.m.</row>
          <row>..m*******m..</row>
          <row>.m***www***m.</row>
          <row>.m**wwkww**m.</row>
          <row>m***wkkkw***m</row>
          <row>.m**wwkww**m.</row>
          <row>.mm**www**mm.</row>
          <row>..mm*****mm..</row>
          <row>.m.mmmmmmm.m.</row>
          <row>m....mmm....m</row>
          <scale>3</scale><color>#ff5d8f</color><ink char="m">#a82f5a</ink><ink char="w">#fff0c0</ink>
          <ink char="k">#301030</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="hurt"><inc variable="score">250</inc><die /></action></actions>
      <timers>
        <timer>
          <every>2.2 - sector / 5</every>
          <with object="ship">
            <when>distance(self, it) under sight and not is(it, wrecked) and sees(self, it)</when>
            <spawn object="bolts"><set variable="it.course">bearing(self, ship)</set><play sound="zap" /></spawn>
          </with>
        </timer>
      </timers>
      <arrives>
        <set variable="self.x">ship.x + world.width / 2 + 400 * wobble</set>
        <set variable="self.y">ship.y + world.height / 2 * wobble</set>
        <spawn object="raiderBlips" />
      </arrives>
      <dies><release object="sparks">8</release><spawn object="blasts" /><play sound="boom" /></dies>
      <steering><wander><speed>1.5</speed><turn>6</turn></wander></steering>
      <count>sectors - 1</count>
    </group>
    <group name="bolts">
      <sprite><circle><radius>5</radius><color>#ff5d8f</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-5</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision class="hulk"><die /></collision></collisions>
      <timers><timer><after>2</after><die /></timer></timers>
      <count>4</count>
    </group>

    <group name="exhaust">
      <sprite name="hot"><circle><radius>5</radius><color>#d8f6ff</color></circle></sprite>
      <sprite name="warm"><circle><radius>4</radius><color>#4fb8f5</color></circle></sprite>
      <sprite name="cool"><circle><radius>2</radius><color>#3a5cc8</color></circle></sprite>
      <animation once="true" align="center">
        <interval>0.05</interval>
        <frame sprite="hot" /><frame sprite="hot" /><frame sprite="warm" /><frame sprite="cool" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>4</y></velocity>
      <hidden>true</hidden>
      <timers><timer><after>0.2</after><die /></timer></timers>
      <count>4</count>
    </group>
    <group name="shots">
      <sprite><circle><radius>3</radius><color>#fff3a8</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-12</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision class="hulk">
          <trigger object="other" action="hurt" /><release object="sparks">2</release><die />
        </collision>
        <collision class="raider"><trigger object="other" action="hurt" /><die /></collision>
      </collisions>
      <timers><timer><after>0.6</after><die /></timer></timers>
      <arrives><inc variable="self.vx">ship.vx</inc><inc variable="self.vy">ship.vy</inc></arrives>
      <count>4</count>
    </group>

    <object name="ship">
      <sprite>
        <bitmap>
          <row>........*........</row>
          <row>.......***.......</row>
          <row>.......***.......</row>
          <row>......**c**......</row>
          <row>......*ccc*......</row>
          <row>..y...*ccc*...y..</row>
          <row>..b..***c***..b..</row>
          <row>..b..*******..b..</row>
          <row>.bb.b*******b.bb.</row>
          <row>.bbbb**b*b**bbbb.</row>
          <row>bb***b*b*b*b***bb</row>
          <row>bb***b*b*b*b***bb</row>
          <row>bb*bb.bbbbb.bb*bb</row>
          <row>bbb...yy.yy...bbb</row>
          <row>b...............b</row>
          <scale>2</scale><color>#e8eeff</color><ink char="c">#35b8e8</ink><ink char="b">#5878d8</ink>
          <ink char="y">#ffd75e</ink>
        </bitmap>
        <shape>
          <polygon>
            <point><x>17</x><y>0</y></point><point><x>33</x><y>26</y></point>
            <point><x>1</x><y>26</y></point>
          </polygon>
        </shape>
      </sprite>
      <position><x>world.width.center</x><y>world.height.center</y></position>
      <heading>0</heading>
      <drag>0.022</drag>
      <collisions>
        <enabled>true</enabled>
        <collision object="crystals">
          <set variable="energy">min(energy + 35, fullEnergy)</set><inc variable="score">25</inc>
          <die object="other" /><play sound="charge" />
        </collision>
        <!-- That the ship sticks to hulks also makes them block the line of sight. -->
        <collision class="hulk"><reflect /><stick /></collision>
        <collision class="hulk" once="true"><trigger action="hurt" /></collision>
        <collision class="raider"><trigger object="other" action="hurt" /><trigger action="hurt" /></collision>
        <collision object="bolts"><die object="other" /><trigger action="hurt" /></collision>
      </collisions>
      <actions>
        <action name="left"><turn direction="left">4</turn></action>
        <action name="right"><turn direction="right">4</turn></action>
        <action name="thrust"><when>not is(self, wrecked)</when><thrust>0.15</thrust></action>
        <action name="fire">
          <when>self.loaded and not is(self, wrecked)</when>
          <fire object="shots" /><set variable="self.loaded">false</set><play sound="shoot" />
        </action>
        <action name="shield"><when>is(self, flying) and energy over 0</when><become mode="shielded" /></action>
        <action name="hurt">
          <when>is(self, flying)</when>
          <dec variable="lives" /><become mode="wrecked" />
          <release object="sparks">12</release><spawn object="blasts" /><play sound="wreck" />
        </action>
        <action name="hurt"><set variable="energy">max(energy - 5, 0)</set><play sound="clang" /></action>
      </actions>
      <variables><variable name="loaded">true</variable></variables>
      <timers>
        <timer><when>not self.loaded</when><every>1 / 6</every><set variable="self.loaded">true</set></timer>
        <timer>
          <when>held(thrust) and not is(self, wrecked)</when>
          <every>0.05</every>
          <spawn object="exhaust">
            <set variable="it.course">self.heading + 180 + 8 * wobble</set>
            <inc variable="it.vx">self.vx</inc><inc variable="it.vy">self.vy</inc>
          </spawn>
          <play sound="rumble" />
        </timer>
      </timers>
      <conditions><condition><when>self.loaded and held(fire)</when><trigger action="fire" /></condition></conditions>
      <modes align="center">
        <mode name="flying">
          <timers><timer><every>0.5</every><set variable="energy">min(energy + 1, fullEnergy)</set></timer></timers>
        </mode>
        <mode name="shielded">
          <timers>
            <timer><every>0.1</every><set variable="energy">max(energy - 2, 0)</set><play sound="hum" /></timer>
          </timers>
          <conditions>
            <condition><when>energy == 0 or not held(shield)</when><become mode="flying" /></condition>
          </conditions>
        </mode>
        <mode name="wrecked">
          <sprite>
            <bitmap>
              <row>.......**......</row>
              <row>.......*o......</row>
              <row>...............</row>
              <row>...**o....o*...</row>
              <row>...*......***..</row>
              <row>...............</row>
              <row>.*o....o.......</row>
              <row>***...***...o*.</row>
              <row>**.....*....***</row>
              <scale>3</scale><color>#5878d8</color><ink char="o">#ff8a3c</ink>
            </bitmap>
          </sprite>
          <drag>0.06</drag>
          <collisions><enabled>false</enabled></collisions>
          <timers>
            <timer>
              <when>lives over 0</when>
              <after>1.5</after>
              <set variable="energy">fullEnergy</set><become mode="fresh" /><play sound="charge" />
            </timer>
            <timer><when>lives == 0</when><after>2</after><play sound="defeat" /><goto state="lost" /></timer>
          </timers>
        </mode>
        <!-- A new ship is shielded at no cost for a while, and then for as long as the key is held. -->
        <mode name="fresh">
          <actions><action name="hurt"><play sound="clang" /></action></actions>
          <timers><timer><after>3</after><become mode="shielded" /></timer></timers>
        </mode>
      </modes>
      <arrives>
        <attach object="bubble"><x>(self.width - bubble.width) / 2</x><y>(self.height - bubble.height) / 2</y></attach>
      </arrives>
    </object>
    <object name="bubble">
      <sprite name="wide"><circle><radius>29</radius><color>#5cf08c58</color></circle></sprite>
      <sprite name="narrow"><circle><radius>27</radius><color>#5cf0c840</color></circle></sprite>
      <animation align="center"><interval>0.08</interval><frame sprite="wide" /><frame sprite="narrow" /></animation>
      <position><x>0</x><y>0</y></position>
      <while>is(ship, shielded) or is(ship, fresh)</while>
    </object>

    <group name="sparks">
      <sprite><rectangle><width>4</width><height>4</height><color>#ffb454</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-5" max="5" draw="each" /></x><y><random min="-5" max="5" draw="each" /></y></velocity>
      <drag>0.04</drag>
      <hidden>true</hidden>
      <timers><timer><after><random min="0.3" max="0.7" /></after><die /></timer></timers>
      <count>14</count>
    </group>
    <group name="shards" like="sparks">
      <sprite>
        <polygon>
          <point><x>0</x><y>0</y></point><point><x>18</x><y>5</y></point>
          <point><x>6</x><y>14</y></point>
          <color>#b8c0dc</color>
        </polygon>
      </sprite>
      <heading><random min="0" max="360" draw="each" /></heading>
      <count>8</count>
    </group>
    <group name="blasts">
      <sprite name="flash"><circle><radius>14</radius><color>#fff8e0</color></circle></sprite>
      <sprite name="fire"><circle><radius>24</radius><color>#ffc850d0</color></circle></sprite>
      <sprite name="glow"><circle><radius>32</radius><color>#ff6a3c80</color></circle></sprite>
      <sprite name="smoke"><circle><radius>38</radius><color>#c2453c30</color></circle></sprite>
      <animation once="true" align="center">
        <interval>0.06</interval>
        <frame sprite="flash" /><frame sprite="fire" /><frame sprite="glow" /><frame sprite="smoke" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.25</after><die /></timer></timers>
      <count>3</count>
    </group>

    <!-- From here on, everything stays in its place in the window. -->
    <object name="arrow">
      <sprite>
        <polygon>
          <point><x>8</x><y>0</y></point><point><x>16</x><y>16</y></point>
          <point><x>8</x><y>11</y></point><point><x>0</x><y>16</y></point>
          <color>#ffd75ec0</color>
        </polygon>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
      <while>foes over 0</while>
      <actions>
        <action name="point">
          <set variable="self.heading">
            distance(ship, hulk) under distance(ship, raider) ? bearing(ship, hulk) : bearing(ship, raider)
          </set>
          <set variable="self.x">window.width.center - self.width / 2 + 70 * sin(self.heading * degree)</set>
          <set variable="self.y">window.height.center - self.height / 2 - 70 * cos(self.heading * degree)</set>
        </action>
      </actions>
      <scroll>0</scroll>
    </object>
    <object name="radar">
      <sprite>
        <bitmap>
          <row>eeeeeeeeeeeeeee</row>
          <row>e*************e</row>
          <row>e*************e</row>
          <row>e*************e</row>
          <row>e*************e</row>
          <row>e****vvvvv****e</row>
          <row>e****vvvvv****e</row>
          <row>e****vvvvv****e</row>
          <row>e****vvvvv****e</row>
          <row>e****vvvvv****e</row>
          <row>e*************e</row>
          <row>e*************e</row>
          <row>e*************e</row>
          <row>e*************e</row>
          <row>eeeeeeeeeeeeeee</row>
          <scale>10</scale><color>#101838d8</color><ink char="e">#18244cd8</ink><ink char="v">#203468d8</ink>
        </bitmap>
      </sprite>
      <position><x>window.right - margin - self.width</x><y>window.bottom - margin - self.height</y></position>
      <scroll>0</scroll>
    </object>
    <object name="shipBlip">
      <sprite><circle><radius>2</radius></circle></sprite>
      <position><x>radar.x + radar.width / 2 - 2</x><y>radar.y + radar.height / 2 - 2</y></position>
      <scroll>0</scroll>
    </object>
    <!-- Each foe spawns a blip, and so is its owner. The ship is always in the radar's middle. -->
    <group name="hulkBlips" class="blip">
      <sprite><circle><radius>3</radius><color>#f2a541</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <actions>
        <action name="track">
          <when>self.owner.alive</when>
          <set variable="self.x">radar.x + ((self.owner.x - ship.x) / world.width + 2.5) % 1 * self.range</set>
          <set variable="self.y">radar.y + ((self.owner.y - ship.y) / world.height + 2.5) % 1 * self.range</set>
        </action>
        <action name="track"><die /></action>
      </actions>
      <variables><link name="owner" /><variable name="range">radar.width - self.width</variable></variables>
      <arrives><trigger action="track" /></arrives>
      <scroll>0</scroll>
      <count>10</count>
    </group>
    <group name="raiderBlips" like="hulkBlips">
      <sprite><rectangle><width>3</width><height>3</height><color>#ff5d8f</color></rectangle></sprite>
      <count>2 + 3 * sectors</count>
    </group>

    <object name="scoreLabel">
      <sprite><text><template>SCORE {score}</template><size>24</size></text></sprite>
      <position><x>margin</x><y>16</y></position>
      <scroll>0</scroll>
    </object>
    <object name="bestLabel" like="scoreLabel">
      <sprite><text><template>BEST {best}</template><size>24</size><color>#ffd75e</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>16</y></position>
      <conditions><condition><when>score over best</when><set variable="best">score</set></condition></conditions>
    </object>
    <object name="sectorLabel" like="scoreLabel">
      <sprite>
        <text><template>SECTOR {sector} OF {sectors}</template><size>24</size><color>#8fa3d0</color></text>
      </sprite>
      <position><x>window.right - margin - self.width</x><y>16</y></position>
    </object>
    <object name="shieldLabel" like="scoreLabel">
      <sprite><text><content>SHIELD</content><size>18</size><color>#5cf08c</color></text></sprite>
      <position><x>margin</x><y>window.bottom - margin - self.height</y></position>
    </object>
    <group name="energyBar">
      <sprite><rectangle><width>13</width><height>14</height><color>#5cf08c</color></rectangle></sprite>
      <position><x>80 + 16 * index</x><y>window.bottom - margin - self.height</y></position>
      <while>energy over (index - 1) * fullEnergy / 10</while>
      <scroll>0</scroll>
      <count>10</count>
    </group>
    <group name="spares">
      <sprite>
        <bitmap>
          <row>....*....</row>
          <row>...*c*...</row>
          <row>b..*c*..b</row>
          <row>b.*****.b</row>
          <row>bb*****bb</row>
          <row>bb.b.b.bb</row>
          <scale>2</scale><color>#e8eeff</color><ink char="c">#35b8e8</ink><ink char="b">#5878d8</ink>
        </bitmap>
      </sprite>
      <position><x>margin + 24 * (index - 1)</x><y>48</y></position>
      <while>index under lives</while>
      <scroll>0</scroll>
      <count>4</count>
    </group>

    <!-- It shows before each sector, and then lets the foes in. -->
    <object name="banner" like="scoreLabel">
      <sprite><text><template>SECTOR {sector}</template><size>56</size><color>#35b8e8</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>190</y></position>
      <actions>
        <!-- Every second sector earns a ship. -->
        <action name="moveOn">
          <when>sector under sectors</when>
          <inc variable="lives">sector % 2 == 0</inc><inc variable="sector" /><reset object="banner" />
        </action>
        <action name="moveOn"><play sound="victory" /><goto state="won" /></action>
      </actions>
      <timers>
        <timer>
          <after>1.5</after>
          <release object="pinwheels">pick(sector, 1, 2, 2, 2, 3)</release>
          <release object="claws">pick(sector, 1, 1, 2, 2, 3)</release>
          <release object="girders">pick(sector, 1, 1, 1, 2, 2)</release>
          <release object="stations">pick(sector, 1, 1, 1, 2, 2)</release>
          <release object="sentries">sector - 1</release>
          <set variable="raid">anyAngle</set><release object="rockets">3 + 2 * sector</release>
          <trigger object="arrow" action="point" /><die />
        </timer>
      </timers>
      <arrives><play sound="fanfare" /></arrives>
    </object>

    <object name="panel" like="scoreLabel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#141a38e8</color></rectangle></sprite>
      <position><x>0</x><y>130</y></position>
    </object>
    <group name="pausedText">
      <position><x>window.width.center - self.width / 2</x><y>panel.y + pick(index, 28, 96)</y></position>
      <scroll>0</scroll>
      <member><sprite><text><content>PAUSED</content><size>56</size></text></sprite></member>
      <member>
        <sprite><text><content>P to play on</content><size>22</size><color>#8fa3d0</color></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pausedText">
      <member>
        <sprite><text><content>GAME OVER</content><size>56</size><color>#ff5d6c</color></text></sprite>
      </member>
      <member>
        <sprite>
          <text><content>Space to play again, Escape for the title</content><size>22</size><color>#8fa3d0</color></text>
        </sprite>
      </member>
    </group>
    <group name="wonText" like="pausedText">
      <member>
        <sprite><text><content>THE STARS ARE SAFE</content><size>56</size><color>#5cf08c</color></text></sprite>
      </member>
      <member>
        <sprite>
          <text><content>Space to play again, Escape for the title</content><size>22</size><color>#8fa3d0</color></text>
        </sprite>
      </member>
    </group>

    <object name="logo" like="scoreLabel">
      <sprite>
        <bitmap>
          <row>.****.******..***..****..*****.****.*****.**....****.</row>
          <row>**......**...**.**.**.**.**.....**..**....**....**.**</row>
          <row>aa......aa...aa.aa.aa.aa.aa.....aa..aa....aa....aa.aa</row>
          <row>.aaa....aa...aaaaa.aaaa..aaaa...aa..aaaa..aa....aa.aa</row>
          <row>...bb...bb...bb.bb.bb.bb.bb.....bb..bb....bb....bb.bb</row>
          <row>...bb...bb...bb.bb.bb.bb.bb.....bb..bb....bb....bb.bb</row>
          <row>bbbb....bb...bb.bb.bb.bb.bb....bbbb.bbbbb.bbbbb.bbbb.</row>
          <scale>13</scale><color>#fff3c8</color><ink char="a">#ffc850</ink><ink char="b">#f2784b</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
      <!-- The ship flies on behind the title, and the stars stream past. -->
      <timers>
        <timer><every>0</every><set variable="ship.heading">90</set><set variable="ship.speed">3</set></timer>
      </timers>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 460, 530, 563, 616)</y></position>
      <scroll>0</scroll>
      <member><sprite><text><content>Press Space to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>Left and Right, or A and D, turn.   Up or W thrusts.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>Hold Space to fire.   Hold Down or S for the shield.   P pauses.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On a gamepad, the stick turns, B thrusts, A fires, X shields and Start pauses.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="farStars" /><show object="middleStars" /><show object="planet" /><show object="nearStars" />
        <show object="ship" /><show object="bestLabel" /><show object="logo" /><show object="titleText" />
      </shows>
      <inputs><input button="space enter pad.a pad.start"><reset /><goto state="playing" /></input></inputs>
      <camera follow="ship" />
    </state>

    <state name="playing">
      <shows>
        <show object="farStars" /><show object="middleStars" /><show object="planet" /><show object="nearStars" />
        <show object="pinwheels" /><show object="claws" /><show object="girders" /><show object="stations" />
        <show object="crystals" /><show object="rockets" /><show object="sentries" /><show object="bolts" />
        <show object="exhaust" /><show object="shots" /><show object="ship" /><show object="bubble" />
        <show object="sparks" /><show object="shards" /><show object="blasts" /><show object="arrow" />
        <show object="radar" /><show object="shipBlip" /><show object="hulkBlips" /><show object="raiderBlips" />
        <show object="scoreLabel" /><show object="bestLabel" /><show object="sectorLabel" />
        <show object="shieldLabel" /><show object="energyBar" /><show object="spares" /><show object="banner" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="ship" action="left" /></input>
        <input button="d right pad.right"><trigger object="ship" action="right" /></input>
        <input button="w up pad.up pad.b"><trigger object="ship" action="thrust" /></input>
        <input button="s down pad.x"><trigger object="ship" action="shield" /></input>
        <input button="space pad.a"><trigger object="ship" action="fire" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <timers>
        <timer>
          <every>1 / 30</every><with class="hulk"><inc variable="it.heading">it.spin</inc></with>
        </timer>
        <timer><every>0.05</every><trigger object="arrow" action="point" /></timer>
        <timer><every>0.2</every><with class="blip"><trigger object="it" action="track" /></with></timer>
        <timer>
          <when>not is(ship, wrecked)</when>
          <every>0.8 - sector / 15</every>
          <with object="rockets" pick="random">
            <when>is(it, ranked) and distance(it, ship) under sight and sees(it, ship)</when>
            <become object="it" mode="homing" /><play sound="ignite" />
          </with>
        </timer>
        <timer>
          <when>foes == 0 and not banner.alive and lives over 0</when>
          <every>1</every>
          <inc variable="score">5 * energy</inc><set variable="best">max(best, score)</set>
          <trigger object="banner" action="moveOn" />
        </timer>
      </timers>
      <camera follow="ship" />
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="panel" /><show object="pausedText" /></shows>
      <inputs><input button="p escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="panel" /><show object="lostText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="won">
      <shows><show state="playing" /><show object="panel" /><show object="wonText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="thrust" hold="w" />
    <action name="leftThrust" hold="a w" />
    <action name="rightThrust" hold="d w" />
    <action name="fire" hold="space" />
    <action name="leftFire" hold="a space" />
    <action name="rightFire" hold="d space" />
    <action name="thrustFire" hold="w space" />
    <action name="leftThrustFire" hold="a w space" />
    <action name="rightThrustFire" hold="d w space" />
    <action name="shield" hold="s" />
    <action name="thrustShield" hold="w s" />
    <action name="fireShield" hold="space s" />
    <action name="leftFireShield" hold="a space s" />
    <action name="rightFireShield" hold="d space s" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="ship hulk raider bolts crystals" />
    <observe>lives</observe><observe>energy</observe><observe>bubble.alive</observe>
    <observe>arrow.heading</observe>
  </agent>
</game>
