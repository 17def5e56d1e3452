<!--
  Light every lantern over the lake before the balls run out, on three nights. Each lantern that one ball lights is
  worth more than the last. You earn a ball for four lanterns with one shot, for the firefly, and for the boat.

  The mouse, or A and D, or Left and Right, aim; a click or Space starts and shoots; P pauses.

  It shows gravity, reflect on circles, corners and turning polygons, a picture behind the play, a sprite sheet,
  levels drawn as maps, and wander.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Bounce">
    <width>800</width><height>640</height><background>#0a0c28</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="margin">20</variable>
    <variable name="degree">pi / 180</variable>
    <variable name="nights">3</variable>
    <variable name="gravity">0.13</variable>
    <variable name="launchSpeed">7</variable>
    <!-- The share of its speed into a surface that a ball leaves with. -->
    <variable name="spring">0.88</variable>
    <variable name="waterline">610</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="night">1</variable>
    <variable name="stock">10</variable>

    <formula name="wobble"><random min="-1" max="1" /></formula>
  </variables>

  <sounds>
    <sound name="pop" wave="sine"><note pitch="G4" to="G2">0.12</note></sound>
    <sound name="knock" wave="triangle"><note pitch="D3" to="A2">0.06</note></sound>
    <sound name="chime" wave="sine"><volume>0.2</volume><note pitch="D5">0.05</note><note pitch="A5">0.16</note></sound>
    <sound name="peal" wave="sine"><volume>0.2</volume><note pitch="A5">0.05</note><note pitch="E6">0.22</note></sound>
    <sound name="splash" wave="noise"><volume>0.2</volume><note pitch="C6" to="C4">0.25</note></sound>
    <sound name="gift" wave="triangle">
      <note pitch="D5">0.07</note><note pitch="F#5">0.07</note><note pitch="A5">0.07</note><note pitch="D6">0.18</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="A4">0.15</note><note pitch="B4">0.15</note><note pitch="D5">0.15</note><note pitch="F#5">0.3</note>
      <note pitch="E5">0.15</note><note pitch="A5">0.6</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="F#4">0.3</note><note pitch="D4">0.3</note><note pitch="B3">0.8</note>
    </sound>
    <sound name="lullaby" wave="sine">
      <volume>0.08</volume>
      <note pitch="D3">0.6</note><note pitch="A3">0.6</note><note pitch="F#4">1.2</note>
      <note pitch="B2">0.6</note><note pitch="F#3">0.6</note><note pitch="D4">1.2</note>
      <note pitch="G2">0.6</note><note pitch="D3">0.6</note><note pitch="B3">1.2</note>
      <note pitch="A2">0.6</note><note pitch="E3">0.6</note><note pitch="A3">0.6</note><rest>0.6</rest>
    </sound>
  </sounds>

  <objects>
    <object name="lake">
      <sprite><image><path>assets/bounce-lake.jpg</path></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>

    <!-- A lantern that is lit leaves the map, and one of these floats away in its place. -->
    <group name="glows">
      <sprite name="bright">
        <image>
          <path>assets/bounce-sheet.png</path>
          <crop><x>16</x><y>0</y><width>24</width><height>24</height></crop><scale>2</scale>
        </image>
      </sprite>
      <sprite name="dim">
        <image>
          <path>assets/bounce-sheet.png</path>
          <crop><x>40</x><y>0</y><width>24</width><height>24</height></crop><scale>2</scale>
        </image>
      </sprite>
      <animation><interval>0.2</interval><frame sprite="bright" /><frame sprite="dim" /></animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-0.4" max="0.4" draw="each" /></x><y>-0.3</y></velocity>
      <acceleration><x>0</x><y>-0.012</y></acceleration>
      <hidden>true</hidden>
      <timers><timer><after>5</after><die /></timer></timers>
      <count>16</count>
    </group>

    <map name="firstNight">
      <position><x>0</x><y>112</y></position>
      <while>night == 1</while>
      <cell>32</cell>
      <legend>
        <tile char="L" class="lantern">
          <sprite>
            <image>
              <path>assets/bounce-sheet.png</path>
              <crop><x>0</x><y>0</y><width>12</width><height>12</height></crop><scale>2</scale>
            </image>
            <shape>
              <polygon>
                <point><x>8</x><y>0</y></point><point><x>16</x><y>0</y></point>
                <point><x>24</x><y>8</y></point><point><x>24</x><y>16</y></point>
                <point><x>16</x><y>24</y></point><point><x>8</x><y>24</y></point>
                <point><x>0</x><y>16</y></point><point><x>0</x><y>8</y></point>
              </polygon>
            </shape>
          </sprite>
        </tile>
        <tile char="o" class="solid"><sprite><circle><radius>14</radius><color>#8f9ce0</color></circle></sprite></tile>
        <place char="V" object="vanes" />
      </legend>
      <row>.........................</row>
      <row>.........................</row>
      <row>...L.................L...</row>
      <row>....L....LLLLLLL....L....</row>
      <row>.....LL...........LL.....</row>
      <row>.........................</row>
      <row>..o...................o..</row>
      <row>......V...........V......</row>
      <row>..L...................L..</row>
      <row>...LL...............LL...</row>
      <row>.........................</row>
      <row>..o...o...o...o...o...o..</row>
      <row>.........................</row>
    </map>
    <map name="secondNight" like="firstNight">
      <while>night == 2</while>
      <row>.........................</row>
      <row>.........................</row>
      <row>...V......L.L.L......V...</row>
      <row>......L...........L......</row>
      <row>.......L..o...o..L.......</row>
      <row>..LL....L.......L....LL..</row>
      <row>.........................</row>
      <row>...o.L.............L.o...</row>
      <row>......LL.........LL......</row>
      <row>..L...................L..</row>
      <row>...L...V.........V...L...</row>
      <row>.........................</row>
      <row>..o.......o...o.......o..</row>
    </map>
    <map name="thirdNight" like="firstNight">
      <while>night == 3</while>
      <row>.........................</row>
      <row>.......V....L....V.......</row>
      <row>...LL......L.L......LL...</row>
      <row>..L.......L...L.......L..</row>
      <row>.....o.LL.......LL.o.....</row>
      <row>.........................</row>
      <row>...V....L.......L....V...</row>
      <row>......L...........L......</row>
      <row>......L.o.......o.L......</row>
      <row>..LL.................LL..</row>
      <row>....L...LL.....LL...L....</row>
      <row>.........................</row>
      <row>..o...o....o.o....o...o..</row>
    </map>

    <object name="brick" class="solid">
      <sprite>
        <image>
          <path>assets/bounce-sheet.png</path>
          <crop><x>0</x><y>24</y><width>64</width><height>24</height></crop><scale>2</scale>
        </image>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>312</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <group name="vanes" class="solid">
      <sprite>
        <polygon>
          <point><x>0</x><y>10</y></point><point><x>40</x><y>0</y></point>
          <point><x>80</x><y>10</y></point><point><x>40</x><y>20</y></point>
          <color>#6fd8c8</color>
        </polygon>
      </sprite>
      <heading>0</heading>
      <collisions><enabled>true</enabled></collisions>
      <variables><formula name="spin">self.x under window.width.center ? 2 : -2</formula></variables>
      <timers><timer><every>1 / 30</every><inc variable="self.heading">self.spin</inc></timer></timers>
    </group>

    <object name="firefly">
      <sprite name="up">
        <image>
          <path>assets/bounce-sheet.png</path>
          <crop><x>64</x><y>0</y><width>12</width><height>12</height></crop><scale>2</scale>
        </image>
      </sprite>
      <sprite name="down">
        <image>
          <path>assets/bounce-sheet.png</path>
          <crop><x>76</x><y>0</y><width>12</width><height>12</height></crop><scale>2</scale>
        </image>
      </sprite>
      <animation><interval>0.1</interval><frame sprite="up" /><frame sprite="down" /></animation>
      <position><x><random min="100" max="700" draw="each" /></x><y>480</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <timers><timer><after>14</after><die /></timer></timers>
      <steering>
        <chase object="brick"><when>distance(self, brick) over 240</when><speed>1</speed><turn>6</turn></chase>
        <wander><speed>1</speed><turn>12</turn></wander>
      </steering>
    </object>

    <!-- The first part of the path that a ball would take, after 4 frames, 8 and so on. -->
    <group name="guide">
      <sprite><circle><radius>2</radius><color>#ffffff90</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables>
        <variable name="frames">4 * index</variable>
        <variable name="reach">cannon.width / 2 + launchSpeed * self.frames</variable>
        <variable name="fall">gravity * self.frames * (self.frames + 1) / 2</variable>
      </variables>
      <count>9</count>
    </group>

    <group name="balls" class="solid">
      <sprite><circle><radius>10</radius><color>#fff0c8</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>launchSpeed</y></velocity>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="bottom"><release object="spray">6</release><play sound="splash" /><die /></collision>
        <!-- Before each bounce, it notes the velocity that it came with. -->
        <collision><set variable="self.inX">self.vx</set><set variable="self.inY">self.vy</set></collision>
        <collision class="solid"><reflect /><trigger action="soften" /><stick /></collision>
        <collision class="solid" once="true"><play sound="knock" /></collision>
        <!-- The brick is rough, so that no ball can settle on it. -->
        <collision object="brick" side="bottom"><inc variable="self.vx">self.vx under 0 ? -0.3 : 0.3</inc></collision>
        <collision class="lantern">
          <reflect /><trigger action="soften" /><trigger action="count" /><die object="other" />
          <spawn object="glows"><position><x>other.x - 12</x><y>other.y - 12</y></position></spawn>
        </collision>
        <collision object="firefly"><die object="other" /><trigger action="earn" /></collision>
        <collision object="boat"><trigger action="earn" /><die /></collision>
      </collisions>
      <actions>
        <!-- A reflection loses nothing. This takes back a part of it, and leaves the speed along the surface. -->
        <action name="soften">
          <inc variable="self.vx">(self.inX - self.vx) * (1 - spring) / 2</inc>
          <inc variable="self.vy">(self.inY - self.vy) * (1 - spring) / 2</inc>
        </action>
        <action name="count">
          <inc variable="self.lit" /><inc variable="score">10 * self.lit</inc>
          <spawn object="tallies"><set variable="it.points">10 * self.lit</set></spawn><trigger action="ring" />
        </action>
        <action name="ring"><when>self.lit % 4 == 0</when><trigger action="earn" /></action>
        <action name="ring"><when>self.lit under 3</when><play sound="chime" /></action>
        <action name="ring"><play sound="peal" /></action>
        <action name="earn"><inc variable="stock" /><spawn object="giftNote" /><play sound="gift" /></action>
      </actions>
      <variables>
        <variable name="lit">0</variable><variable name="inX">0</variable><variable name="inY">0</variable>
      </variables>
      <arrives><set variable="self.lit">0</set><dec variable="stock" /><play sound="pop" /></arrives>
      <count>3</count>
    </group>

    <object name="cannon">
      <sprite>
        <image turns="true">
          <path>assets/bounce-sheet.png</path>
          <crop><x>72</x><y>24</y><width>10</width><height>28</height></crop><scale>2</scale>
        </image>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>16</y></position>
      <heading>180</heading>
      <actions>
        <action name="left"><turn direction="right">1</turn></action>
        <action name="right"><turn direction="left">1</turn></action>
        <action name="shoot"><when>stock over 0 and remaining(lantern) over 0</when><fire object="balls" /></action>
      </actions>
      <variables>
        <variable name="middleX">self.x + self.width / 2</variable>
        <variable name="middleY">self.y + self.height / 2</variable>
        <variable name="aimX">0</variable>
        <variable name="aimY">1</variable>
        <!-- What the pointer and the heading were when they last changed. -->
        <variable name="pointerX">window.width.center</variable>
        <variable name="pointerY">window.height.center</variable>
        <variable name="aimed">0</variable>
      </variables>
      <conditions>
        <condition>
          <when>mouse.x != self.pointerX or mouse.y != self.pointerY</when>
          <set variable="self.pointerX">mouse.x</set><set variable="self.pointerY">mouse.y</set>
          <set variable="self.heading">atan2(mouse.x - self.middleX, self.middleY - mouse.y) / degree</set>
        </condition>
        <condition>
          <when>self.heading != self.aimed</when>
          <set variable="self.heading">clamp(90, self.heading, 270)</set><set variable="self.aimed">self.heading</set>
          <set variable="self.aimX">sin(self.heading * degree)</set>
          <set variable="self.aimY">-cos(self.heading * degree)</set>
          <with object="guide">
            <set variable="it.x">self.middleX - 2 + it.reach * self.aimX</set>
            <set variable="it.y">self.middleY - 2 + it.reach * self.aimY + it.fall</set>
          </with>
        </condition>
      </conditions>
    </object>

    <object name="boat">
      <sprite>
        <image>
          <path>assets/bounce-sheet.png</path>
          <crop><x>0</x><y>48</y><width>56</width><height>12</height></crop><scale>2</scale>
        </image>
      </sprite>
      <position><x>100</x><y>waterline - self.height</y></position>
      <velocity><x>1.6</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="horizontal"><bounce /></collision></collisions>
    </object>

    <group name="spray">
      <sprite><rectangle><width>3</width><height>3</height><color>#b8d0ff</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity>
        <x><random min="-1.2" max="1.2" draw="each" /></x><y><random min="-3.5" max="-1.5" draw="each" /></y>
      </velocity>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <hidden>true</hidden>
      <timers><timer><after>0.7</after><die /></timer></timers>
      <count>12</count>
    </group>
    <group name="tallies">
      <sprite><text><number>self.points</number><size>18</size><color>#ffe9a8</color></text></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>1.2</y></velocity>
      <hidden>true</hidden>
      <variables><variable name="points">10</variable></variables>
      <timers><timer><after>0.7</after><die /></timer></timers>
      <count>4</count>
    </group>
    <object name="giftNote" like="tallies">
      <sprite><text><content>+1 BALL</content><size>18</size><color>#c8ff8c</color></text></sprite>
      <velocity><x>0</x><y>-1</y></velocity>
    </object>

    <object name="scoreLabel">
      <sprite><text><template>SCORE {score}</template><size>22</size></text></sprite>
      <position><x>margin</x><y>16</y></position>
    </object>
    <object name="bestLabel">
      <sprite><text><template>BEST {best}</template><size>22</size><color>#ffd75e</color></text></sprite>
      <position><x>window.right - margin - self.width</x><y>16</y></position>
      <conditions><condition><when>score over best</when><set variable="best">score</set></condition></conditions>
    </object>
    <object name="stockLabel">
      <sprite><text><template>BALLS {stock}</template><size>22</size><color>#c8ff8c</color></text></sprite>
      <position><x>margin</x><y>44</y></position>
    </object>
    <object name="nightLabel">
      <sprite><text><template>NIGHT {night} OF {nights}</template><size>22</size><color>#a9bbe4</color></text></sprite>
      <position><x>window.right - margin - self.width</x><y>44</y></position>
    </object>
    <!-- It shows when the last lantern is lit. The balls that are left are counted once all have come down. -->
    <object name="banner">
      <sprite><text><content>ALL ALIGHT!</content><size>56</size><color>#ffd75e</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
      <hidden>true</hidden>
      <actions>
        <action name="moveOn">
          <when>night under nights</when><inc variable="night" /><set variable="stock">11 - night</set>
        </action>
        <action name="moveOn"><goto state="won" /></action>
      </actions>
      <timers>
        <timer>
          <when>remaining(balls) == 0</when>
          <after>1</after>
          <inc variable="score">50 * stock</inc><set variable="best">max(best, score)</set>
          <play sound="gift" /><trigger action="moveOn" /><die />
        </timer>
      </timers>
    </object>

    <object name="panel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#12122ee8</color></rectangle></sprite>
      <position><x>0</x><y>160</y></position>
    </object>
    <group name="pausedText">
      <position><x>window.width.center - self.width / 2</x><y>panel.y + pick(index, 28, 96)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size></text></sprite></member>
      <member>
        <sprite><text><content>P to play on</content><size>22</size><color>#a9bbe4</color></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pausedText">
      <member>
        <sprite><text><content>OUT OF BALLS</content><size>56</size><color>#ff5d6c</color></text></sprite>
      </member>
      <member>
        <sprite>
          <text><content>Space to play again, Escape for the title</content><size>22</size><color>#a9bbe4</color></text>
        </sprite>
      </member>
    </group>
    <group name="wonText" like="pausedText">
      <member>
        <sprite><text><content>THE SKY IS LIT</content><size>56</size><color>#ffd75e</color></text></sprite>
      </member>
      <member>
        <sprite>
          <text><content>Space to play again, Escape for the title</content><size>22</size><color>#a9bbe4</color></text>
        </sprite>
      </member>
    </group>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>****...***..**.**.**..**..****.*****</row>
          <row>**.**.**.**.**.**.***.**.**....**...</row>
          <row>aa.aa.aa.aa.aa.aa.aaaaaa.aa....aa...</row>
          <row>aaaa..aa.aa.aa.aa.aa.aaa.aa....aaaa.</row>
          <row>bb.bb.bb.bb.bb.bb.bb..bb.bb....bb...</row>
          <row>bb.bb.bb.bb.bb.bb.bb..bb.bb....bb...</row>
          <row>bbbb...bbb...bbb..bb..bb..bbbb.bbbbb</row>
          <scale>13</scale><color>#fff3c8</color><ink char="a">#ffb454</ink><ink char="b">#e8604c</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>150</y></position>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 280, 335, 365, 395)</y></position>
      <member><sprite><text><content>Press Space to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>Light every lantern. The boat, the firefly and four at a stroke earn a ball.</content>
            <size>20</size><color>#e0d8f8</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>The mouse, or Left and Right, aim.   A click or Space shoots.   P pauses.</content>
            <size>20</size><color>#e0d8f8</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On a gamepad, the stick aims, A shoots and Start pauses.</content>
            <size>20</size><color>#e0d8f8</color>
          </text>
        </sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="lake" /><show object="glows" /><show object="boat" /><show object="bestLabel" />
        <show object="logo" /><show object="titleText" />
      </shows>
      <inputs><input button="space enter mouse.left pad.a pad.start"><reset /><goto state="playing" /></input></inputs>
      <timers>
        <timer>
          <every>0.5</every>
          <spawn object="glows"><position><x>380 + 360 * wobble</x><y>540</y></position></spawn>
        </timer>
      </timers>
      <music sound="lullaby" />
    </state>

    <state name="playing">
      <shows>
        <show object="lake" /><show object="glows" /><show object="firstNight" /><show object="secondNight" />
        <show object="thirdNight" /><show object="brick" /><show object="firefly" /><show object="guide" />
        <show object="balls" /><show object="cannon" /><show object="boat" /><show object="spray" />
        <show object="tallies" /><show object="giftNote" /><show object="scoreLabel" /><show object="bestLabel" />
        <show object="stockLabel" /><show object="nightLabel" /><show object="banner" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="cannon" action="left" /></input>
        <input button="d right pad.right"><trigger object="cannon" action="right" /></input>
        <input button="space mouse.left pad.a"><trigger object="cannon" action="shoot" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition class="lantern" once="true">
          <remaining>0</remaining><spawn object="banner" /><play sound="fanfare" />
        </condition>
      </conditions>
      <timers>
        <timer><every>6</every><spawn object="firefly" /></timer>
        <timer>
          <when>stock == 0 and remaining(balls) == 0 and not banner.alive</when>
          <after>1</after>
          <play sound="defeat" /><goto state="lost" />
        </timer>
      </timers>
      <music sound="lullaby" />
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="panel" /><show object="pausedText" /></shows>
      <inputs><input button="p escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="panel" /><show object="lostText" /></shows>
      <inputs>
        <input button="space enter mouse.left pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="won">
      <shows><show state="playing" /><show object="panel" /><show object="wonText" /></shows>
      <inputs>
        <input button="space enter mouse.left pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="fire" tap="space" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="cannon balls boat firefly vanes" />
    <observe>stock</observe><observe>night</observe><observe>remaining(lantern)</observe>
    <observe>bearing(cannon, lantern)</observe>
  </agent>
</game>
