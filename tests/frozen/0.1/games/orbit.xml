<!--
  A duel round a sun that pulls on ships and shots alike. The first to seven points wins, and a fall into the sun
  gives one away.

  Blue turns with A and D, thrusts with W and fires with S or Space. The computer flies Red, and aims better as Blue
  scores, until a second player takes over: Left and Right turn, Up thrusts and Down fires. These keys and a gamepad
  each belong to the seats bluePlayer and redPlayer. Enter starts, as does Blue's Space; P pauses.

  It shows attraction, a screen that wraps, seats, and a computer pilot made of formulas.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Orbit">
    <width>900</width><height>720</height><background>#090718</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="all"><width>900</width><height>720</height></world>

  <variables>
    <variable name="margin">20</variable>
    <variable name="degree">pi / 180</variable>
    <variable name="goal">7</variable>
    <variable name="gravity">1000</variable>
    <!-- A ship starts on a circle of this radius, at the speed that keeps it there. -->
    <variable name="radius">240</variable>
    <variable name="orbitalSpeed">sqrt(gravity / radius)</variable>
    <variable name="topSpeed">6</variable>
    <variable name="shotSpeed">5</variable>
    <variable name="turnRate">4</variable>
    <variable name="power">0.06</variable>

    <variable name="players">1</variable>
    <!-- The most hits that one ship has made in a row. -->
    <variable name="best" keep="true">0</variable>

    <formula name="wobble"><random min="-1" max="1" /></formula>
  </variables>

  <sounds>
    <sound name="shoot" wave="sawtooth"><volume>0.12</volume><note pitch="G6" to="G4">0.12</note></sound>
    <sound name="rumble" wave="noise"><volume>0.2</volume><note pitch="G2">0.1</note></sound>
    <sound name="sizzle" wave="noise"><volume>0.1</volume><note pitch="C7" to="C6">0.12</note></sound>
    <sound name="wreck" wave="noise"><volume>0.5</volume><note pitch="C5" to="C1">0.9</note></sound>
    <sound name="ready" wave="sine"><note pitch="C4" to="C6">0.25</note></sound>
    <sound name="join"><volume>0.15</volume><note pitch="C5">0.08</note><note pitch="G5">0.2</note></sound>
    <sound name="victory" wave="triangle">
      <note pitch="C4">0.15</note><note pitch="G4">0.15</note><note pitch="C5">0.3</note><note pitch="E5">0.15</note>
      <note pitch="G5">0.7</note>
    </sound>
    <sound name="drone" wave="sine">
      <volume>0.14</volume><note pitch="C2" to="G2">3</note><note pitch="G2" to="C2">3</note>
    </sound>
  </sounds>

  <objects>
    <group name="stars">
      <sprite>
        <rectangle><width>index % 6 ? 2 : 3</width><height>index % 6 ? 2 : 3</height><color>#5c5a90</color></rectangle>
      </sprite>
      <position><x><random min="0" max="window.width" /></x><y><random min="0" max="window.height" /></y></position>
      <count>90</count>
    </group>
    <!-- Its disc burns, but not the glow round it. -->
    <object name="sun">
      <sprite name="flare1">
        <image>
          <path>assets/orbit-sun.png</path>
          <crop><x>0</x><y>0</y><width>64</width><height>64</height></crop><scale>2</scale>
        </image>
        <shape>
          <polygon>
            <point><x>50</x><y>30</y></point><point><x>78</x><y>30</y></point>
            <point><x>98</x><y>50</y></point><point><x>98</x><y>78</y></point>
            <point><x>78</x><y>98</y></point><point><x>50</x><y>98</y></point>
            <point><x>30</x><y>78</y></point><point><x>30</x><y>50</y></point>
          </polygon>
        </shape>
      </sprite>
      <sprite name="flare2">
        <image>
          <path>assets/orbit-sun.png</path>
          <crop><x>64</x><y>0</y><width>64</width><height>64</height></crop><scale>2</scale>
        </image>
      </sprite>
      <sprite name="flare3">
        <image>
          <path>assets/orbit-sun.png</path>
          <crop><x>128</x><y>0</y><width>64</width><height>64</height></crop><scale>2</scale>
        </image>
      </sprite>
      <sprite name="flare4">
        <image>
          <path>assets/orbit-sun.png</path>
          <crop><x>192</x><y>0</y><width>64</width><height>64</height></crop><scale>2</scale>
        </image>
      </sprite>
      <animation>
        <interval>0.15</interval>
        <frame sprite="flare1" /><frame sprite="flare2" /><frame sprite="flare3" /><frame sprite="flare4" />
      </animation>
      <position><x>window.width.center - self.width / 2</x><y>window.height.center - self.height / 2</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <group name="blueTrail">
      <sprite name="new"><circle><radius>2</radius><color>#4fb8f5b0</color></circle></sprite>
      <sprite name="old"><circle><radius>2</radius><color>#4fb8f550</color></circle></sprite>
      <animation once="true" align="center">
        <interval>0.8</interval><frame sprite="new" /><frame sprite="old" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>1.5</after><die /></timer></timers>
      <count>8</count>
    </group>
    <group name="redTrail" like="blueTrail">
      <sprite name="new"><circle><radius>2</radius><color>#ff5d6cb0</color></circle></sprite>
      <sprite name="old"><circle><radius>2</radius><color>#ff5d6c50</color></circle></sprite>
    </group>
    <group name="exhaust">
      <sprite name="hot"><circle><radius>4</radius><color>#ffe066</color></circle></sprite>
      <sprite name="cool"><circle><radius>3</radius><color>#ff8a3c</color></circle></sprite>
      <animation once="true" align="center">
        <interval>0.13</interval><frame sprite="hot" /><frame sprite="cool" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>3.5</y></velocity>
      <hidden>true</hidden>
      <timers><timer><after>0.2</after><die /></timer></timers>
      <count>8</count>
    </group>

    <!-- A shot leaves with its ship's velocity as well as its own, and can harm only the other ship. -->
    <group name="blueShots" class="shot">
      <sprite><circle><radius>3</radius><color>#a8e4ff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-shotSpeed</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision object="sun"><die /><play sound="sizzle" /></collision></collisions>
      <variables><link name="owner" /></variables>
      <timers><timer><after>2</after><die /></timer></timers>
      <arrives>
        <inc variable="self.vx">self.owner.vx</inc><inc variable="self.vy">self.owner.vy</inc><play sound="shoot" />
      </arrives>
      <tether>
        <from><x>self.x + 3 - 3 * self.vx</x><y>self.y + 3 - 3 * self.vy</y></from>
        <color>#ffffff50</color><thickness>2</thickness>
      </tether>
      <steering><attract object="sun"><strength>gravity</strength></attract></steering>
      <count>3</count>
    </group>
    <group name="redShots" like="blueShots">
      <sprite><circle><radius>3</radius><color>#ffb0a8</color></circle></sprite>
    </group>

    <object name="blue" class="ship">
      <sprite>
        <bitmap>
          <row>.......*.......</row>
          <row>......***......</row>
          <row>......***......</row>
          <row>.....**k**.....</row>
          <row>.....*kkk*.....</row>
          <row>....a*kkk*a....</row>
          <row>....a**k**a....</row>
          <row>...aa*****aa...</row>
          <row>..aaa*****aaa..</row>
          <row>.aaba**b**abaa.</row>
          <row>aaaba**b**abaaa</row>
          <row>aabba**b**abbaa</row>
          <row>abb..bbbbb..bba</row>
          <row>ab....y.y....ba</row>
          <scale>2</scale><color>#eef2ff</color><ink char="k">#242850</ink>
        </bitmap>
        <shape>
          <polygon>
            <point><x>15</x><y>0</y></point><point><x>30</x><y>26</y></point>
            <point><x>0</x><y>26</y></point>
          </polygon>
        </shape>
      </sprite>
      <inks><ink char="a">#4fb8f5</ink><ink char="b">#2f62c8</ink><ink char="y">#ffd75e</ink></inks>
      <position>
        <x>window.width.center - radius - self.width / 2</x><y>window.height.center - self.height / 2</y>
      </position>
      <velocity><x>0</x><y>-orbitalSpeed</y></velocity>
      <heading>0</heading>
      <collisions>
        <enabled>true</enabled>
        <collision object="sun"><inc variable="self.foe.score" /><trigger action="explode" /></collision>
        <collision class="ship"><trigger action="explode" /></collision>
        <collision class="shot">
          <when>other.owner != self and is(self, flying)</when>
          <inc variable="self.foe.score" /><inc variable="self.foe.run" />
          <set variable="best">max(best, self.foe.run)</set><die object="other" /><trigger action="explode" />
        </collision>
      </collisions>
      <actions>
        <action name="left"><turn direction="left">turnRate</turn></action>
        <action name="right"><turn direction="right">turnRate</turn></action>
        <action name="thrust"><when>not is(self, wrecked)</when><thrust>power</thrust></action>
        <action name="fire"><when>is(self, flying)</when><fire object="blueShots" /></action>
        <action name="mark"><spawn object="blueTrail" /></action>
        <action name="win"><goto state="leftwins" /></action>
        <action name="flame">
          <spawn object="exhaust">
            <set variable="it.course">self.heading + 180 + 8 * wobble</set>
            <inc variable="it.vx">self.vx</inc><inc variable="it.vy">self.vy</inc>
          </spawn>
          <set variable="self.speed">min(self.speed, topSpeed)</set><play sound="rumble" />
        </action>
        <action name="explode">
          <set variable="self.run">0</set><become mode="wrecked" />
          <release object="sparks">12</release><spawn object="blasts" /><play sound="wreck" />
        </action>
        <!-- It comes back in orbit, across the sun from its foe. -->
        <action name="return">
          <set variable="self.heading">bearing(sun, self.foe) + 180</set>
          <set variable="self.x">window.width.center - self.width / 2 + radius * sin(self.heading * degree)</set>
          <set variable="self.y">window.height.center - self.height / 2 - radius * cos(self.heading * degree)</set>
          <inc variable="self.heading">90</inc>
          <set variable="self.speed">orbitalSpeed</set><set variable="self.course">self.heading</set>
          <become mode="ghost" /><play sound="ready" />
        </action>
      </actions>
      <variables>
        <link name="foe">red</link>
        <variable name="score">0</variable>
        <variable name="run">0</variable>
      </variables>
      <timers>
        <timer><every>0.2</every><trigger action="mark" /></timer>
        <timer>
          <when>held(thrust) and not is(self, wrecked)</when><every>0.05</every><trigger action="flame" />
        </timer>
      </timers>
      <modes align="center">
        <mode name="flying" />
        <!-- For a moment after it returns, it neither fires nor can be shot. -->
        <mode name="ghost">
          <inks><ink char="*">#eef2ff30</ink><ink char="k">#eef2ff30</ink></inks>
          <timers><timer><after>1.5</after><become mode="flying" /></timer></timers>
        </mode>
        <mode name="wrecked">
          <sprite>
            <bitmap>
              <row>......**.....</row>
              <row>......*y.....</row>
              <row>.............</row>
              <row>..a*y....y*..</row>
              <row>..a......*aa.</row>
              <row>.............</row>
              <row>.by...y......</row>
              <row>bb...bbb...ab</row>
              <scale>3</scale><color>#8088a8</color>
            </bitmap>
          </sprite>
          <drag>0.05</drag>
          <collisions><enabled>false</enabled></collisions>
          <timers><timer><after>1.5</after><trigger action="return" /></timer></timers>
          <steering />
        </mode>
      </modes>
      <steering><attract object="sun"><strength>gravity</strength></attract></steering>
    </object>

    <object name="red" like="blue">
      <inks><ink char="a">#ff5d6c</ink><ink char="b">#b02c54</ink><ink char="y">#ffd75e</ink></inks>
      <position>
        <x>window.width.center + radius - self.width / 2</x><y>window.height.center - self.height / 2</y>
      </position>
      <velocity><x>0</x><y>orbitalSpeed</y></velocity>
      <heading>180</heading>
      <actions>
        <!-- Any of its player's keys takes it from the computer, even while it is a wreck. -->
        <action name="left"><trigger action="join" /><turn direction="left">turnRate</turn></action>
        <action name="right"><trigger action="join" /><turn direction="right">turnRate</turn></action>
        <action name="thrust"><when>not is(self, wrecked)</when><trigger action="join" /><thrust>power</thrust></action>
        <action name="thrust"><trigger action="join" /></action>
        <action name="fire"><trigger action="join" /><trigger action="shoot" /></action>
        <action name="shoot"><when>is(self, flying)</when><fire object="redShots" /></action>
        <action name="mark"><spawn object="redTrail" /></action>
        <action name="win"><goto state="rightwins" /></action>
        <action name="join"><when>players == 1</when><set variable="players">2</set><play sound="join" /></action>
      </actions>
      <variables>
        <link name="foe">blue</link>
        <!-- The computer's plan: the heading that it wants, and whether to climb from the sun or close in. -->
        <variable name="aim">180</variable>
        <variable name="climbing">false</variable>
        <variable name="closing">false</variable>
        <formula name="error">wobble * 2 * (goal - blue.score)</formula>
        <formula name="offAim">(self.aim - self.heading + 900) % 360 - 180</formula>
        <!-- Its angular momentum, clockwise. With too little, its orbit dips into the sun. -->
        <formula name="swing">
          (self.x + self.width / 2 - window.width.center) * self.vy
          - (self.y + self.height / 2 - window.height.center) * self.vx
        </formula>
        <!-- Both fall alike when they are close, so it need only lead Blue by their speed across the line between. -->
        <formula name="line">bearing(self, blue) * degree</formula>
        <formula name="drift">(blue.vx - self.vx) * cos(self.line) + (blue.vy - self.vy) * sin(self.line)</formula>
        <formula name="lead">(self.line + clamp(-1, self.drift / shotSpeed, 1)) / degree</formula>
      </variables>
      <timers>
        <timer>
          <when>players == 1</when>
          <every>0.25</every>
          <set variable="self.climbing">abs(self.swing) under 0.8 * radius * orbitalSpeed</set>
          <set variable="self.closing">distance(self, blue) over 300 and self.speed under 2.6</set>
          <set variable="self.aim">
            self.climbing ? bearing(sun, self) + (self.swing under 0 ? -80 : 80) : self.lead + self.error
          </set>
        </timer>
        <!-- It turns and thrusts no harder than a player can. -->
        <timer>
          <when>players == 1 and not is(self, wrecked)</when>
          <every>0.05</every>
          <inc variable="self.heading">clamp(-3 * turnRate, self.offAim, 3 * turnRate)</inc>
          <with object="self">
            <when>(self.climbing or self.closing) and abs(self.offAim) under 30</when>
            <inc variable="self.vx">3 * power * sin(self.heading * degree)</inc>
            <dec variable="self.vy">3 * power * cos(self.heading * degree)</dec>
            <trigger action="flame" />
          </with>
        </timer>
        <timer>
          <when>players == 1 and not self.climbing and is(blue, flying)</when>
          <every>1 + wobble / 4 - blue.score / 12</every>
          <trigger action="shoot" />
        </timer>
      </timers>
    </object>

    <seat name="bluePlayer" body="blue">
      <keys>
        <key button="a pad.left" action="left" /><key button="d pad.right" action="right" />
        <key button="w pad.up pad.b" action="thrust" /><key button="s space pad.a" action="fire" />
      </keys>
    </seat>
    <seat name="redPlayer" body="red">
      <keys>
        <key button="left pad2.left" action="left" /><key button="right pad2.right" action="right" />
        <key button="up pad2.up pad2.b" action="thrust" /><key button="down pad2.a" action="fire" />
      </keys>
    </seat>

    <group name="sparks">
      <sprite><rectangle><width>4</width><height>4</height><color>#ffb454</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-5" max="5" draw="each" /></x><y><random min="-5" max="5" draw="each" /></y></velocity>
      <drag>0.04</drag>
      <hidden>true</hidden>
      <timers><timer><after><random min="0.3" max="0.7" /></after><die /></timer></timers>
      <count>24</count>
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
      <count>2</count>
    </group>

    <object name="blueScore">
      <sprite><text><number>blue.score</number><size>56</size><color>#4fb8f5</color></text></sprite>
      <position><x>margin</x><y>margin</y></position>
    </object>
    <object name="redScore">
      <sprite><text><number>red.score</number><size>56</size><color>#ff5d6c</color></text></sprite>
      <position><x>window.right - margin - self.width</x><y>margin</y></position>
    </object>
    <object name="joinHint">
      <sprite>
        <text><content>Player two: press an arrow key</content><size>18</size><color>#a86878</color></text>
      </sprite>
      <position><x>window.right - margin - self.width</x><y>window.bottom - margin - self.height</y></position>
      <while>players == 1</while>
    </object>
    <object name="bestLabel">
      <sprite><text><template>MOST HITS IN A ROW {best}</template><size>20</size><color>#ffd75e</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>margin</y></position>
    </object>

    <object name="panel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#1a1638e8</color></rectangle></sprite>
      <position><x>0</x><y>130</y></position>
    </object>
    <group name="pausedText">
      <position><x>window.width.center - self.width / 2</x><y>panel.y + pick(index, 28, 96)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size></text></sprite></member>
      <member>
        <sprite><text><content>P to play on</content><size>22</size><color>#a9bbe4</color></text></sprite>
      </member>
    </group>
    <group name="blueText" like="pausedText">
      <member><sprite><text><content>BLUE WINS</content><size>56</size><color>#4fb8f5</color></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>Space or Enter for a rematch, Escape for the title</content>
            <size>22</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
    </group>
    <group name="redText" like="pausedText">
      <member><sprite><text><content>RED WINS</content><size>56</size><color>#ff5d6c</color></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>Space or Enter for a rematch, Escape for the title</content>
            <size>22</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
    </group>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>.***..****..****..****.******</row>
          <row>**.**.**.**.**.**..**....**..</row>
          <row>aa.aa.aa.aa.aa.aa..aa....aa..</row>
          <row>aa.aa.aaaa..aaaa...aa....aa..</row>
          <row>bb.bb.bb.bb.bb.bb..bb....bb..</row>
          <row>bb.bb.bb.bb.bb.bb..bb....bb..</row>
          <row>.bbb..bb.bb.bbbb..bbbb...bb..</row>
          <scale>16</scale><color>#fff3c8</color><ink char="a">#ffb454</ink><ink char="b">#ff5d6c</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>130</y></position>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 460, 530, 563, 596, 650)</y></position>
      <member><sprite><text><content>Press Space or Enter to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>Blue: A and D turn, W thrusts, S or Space fires.</content>
            <size>20</size><color>#8fd0f8</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>Red: Left and Right turn, Up thrusts, Down fires.</content>
            <size>20</size><color>#ff9aa4</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>The computer flies Red until you do.   First to seven wins.   P pauses.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On two gamepads, the stick turns, B thrusts, A fires and Start pauses.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="sun" /><show object="bestLabel" /><show object="logo" />
        <show object="titleText" />
      </shows>
      <inputs>
        <input button="space enter pad.a pad.start pad2.start" seats="all"><goto state="playing" /></input>
      </inputs>
      <music sound="drone" />
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="sun" /><show object="blueTrail" /><show object="redTrail" />
        <show object="exhaust" /><show object="blueShots" /><show object="redShots" /><show object="blue" />
        <show object="red" /><show object="sparks" /><show object="blasts" /><show object="blueScore" />
        <show object="redScore" /><show object="joinHint" /><show object="bestLabel" />
        <show object="bluePlayer" /><show object="redPlayer" />
      </shows>
      <inputs>
        <input button="p escape pad.start pad2.start" seats="all"><push state="paused" /></input>
      </inputs>
      <timers>
        <!-- The last explosion has a second to play out. A draw at the goal plays on. -->
        <timer>
          <when>max(blue.score, red.score) atleast goal</when>
          <every>1</every>
          <with class="ship">
            <when>it.score over it.foe.score</when><trigger object="it" action="win" /><play sound="victory" />
          </with>
        </timer>
      </timers>
      <music sound="drone" />
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="panel" /><show object="pausedText" /></shows>
      <inputs><input button="p escape pad.start pad2.start" seats="all"><pop /></input></inputs>
    </state>

    <state name="leftwins">
      <shows><show state="playing" /><show object="panel" /><show object="blueText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start pad2.start" seats="all"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="rightwins">
      <shows><show state="playing" /><show object="panel" /><show object="redText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start pad2.start" seats="all"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <!-- The first agent duels with the computer. The second's start takes Red over, with a turn each way. -->
  <agent seat="bluePlayer">
    <start><tap button="enter" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="thrust" hold="w" />
    <action name="leftThrust" hold="a w" />
    <action name="rightThrust" hold="d w" />
    <action name="fire" tap="s" />
    <action name="leftFire" hold="a" tap="s" />
    <action name="rightFire" hold="d" tap="s" />
    <action name="thrustFire" hold="w" tap="s" />
    <action name="leftThrustFire" hold="a w" tap="s" />
    <action name="rightThrustFire" hold="d w" tap="s" />
    <reward>blue.score - red.score</reward>
    <won state="leftwins" />
    <lost state="rightwins" />
    <observe object="blue red blueShots redShots" />
    <observe>blue.score</observe><observe>red.score</observe><observe>is(blue, flying)</observe>
    <observe>is(red, flying)</observe>
  </agent>

  <agent seat="redPlayer">
    <start><tap button="enter" /><tap button="left" /><tap button="right" /></start>
    <action name="wait" />
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="thrust" hold="up" />
    <action name="leftThrust" hold="left up" />
    <action name="rightThrust" hold="right up" />
    <action name="fire" tap="down" />
    <action name="leftFire" hold="left" tap="down" />
    <action name="rightFire" hold="right" tap="down" />
    <action name="thrustFire" hold="up" tap="down" />
    <action name="leftThrustFire" hold="left up" tap="down" />
    <action name="rightThrustFire" hold="right up" tap="down" />
    <reward>red.score - blue.score</reward>
    <won state="rightwins" />
    <lost state="leftwins" />
    <observe object="red blue redShots blueShots" />
    <observe>red.score</observe><observe>blue.score</observe><observe>is(red, flying)</observe>
    <observe>is(blue, flying)</observe>
  </agent>
</game>
