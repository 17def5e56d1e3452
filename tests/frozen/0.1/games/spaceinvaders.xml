<!--
  Shoot down wave after wave of marching aliens before they land or bomb your last cannon.

  A and D, or Left and Right, move the cannon. Space starts and fires; P pauses. The fewer aliens
  are left, the faster they march. Shields wear away, and the saucer is worth up to 300 points.

  It shows a state's timers, <with>, a link, guarded actions, and a group laid out by its index.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Space Invaders">
    <width>800</width><height>720</height><background>#070a1a</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="margin">20</variable>
    <variable name="ground.top">672</variable>
    <variable name="fleet.columns">11</variable>
    <variable name="fleet.top">110</variable>
    <variable name="stride">10</variable>
    <variable name="drop">21</variable>
    <variable name="brick">8</variable>
    <variable name="cannon.speed">4.5</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">3</variable>
    <variable name="wave">1</variable>
    <variable name="nextLife">2500</variable>
    <variable name="beats">0</variable>
    <!-- 1 for rightwards, -1 for leftwards. -->
    <variable name="direction">1</variable>
    <!-- True for the beat on which the fleet comes down. -->
    <variable name="turning">false</variable>
    <!-- The alien that dropped the latest bomb. -->
    <link name="gunner" />

    <formula name="pace">min(1 + (wave - 1) / 8, 2)</formula>
    <formula name="beatSeconds">0.04 + 0.007 * remaining(fleet) / pace</formula>
    <formula name="atSide">
      remaining(fleet, direction over 0 ? it.x + it.width over window.right - margin : it.x under margin) over 0
    </formula>
    <formula name="fighting">is(cannon, ready) and not banner.alive</formula>
  </variables>

  <sounds>
    <sound name="beat1"><note pitch="D2">0.09</note></sound>
    <sound name="beat2"><note pitch="C2">0.09</note></sound>
    <sound name="beat3"><note pitch="Bb1">0.09</note></sound>
    <sound name="beat4"><note pitch="A1">0.09</note></sound>
    <sound name="shoot" wave="sawtooth"><volume>0.15</volume><note pitch="A6" to="A4">0.14</note></sound>
    <sound name="release" wave="triangle"><volume>0.12</volume><note pitch="E5" to="E4">0.12</note></sound>
    <sound name="pop" wave="noise"><note pitch="C6" to="C3">0.16</note></sound>
    <sound name="crumble" wave="noise"><volume>0.15</volume><note pitch="C3">0.06</note></sound>
    <sound name="wreck" wave="noise"><volume>0.5</volume><note pitch="C4" to="C1">0.9</note></sound>
    <sound name="warble" wave="sine">
      <volume>0.12</volume><note pitch="E5" to="B5">0.1</note><note pitch="B5" to="E5">0.1</note>
    </sound>
    <sound name="prize">
      <volume>0.18</volume><note pitch="E5">0.07</note><note pitch="B5">0.07</note><note pitch="E6">0.2</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="D4">0.12</note><note pitch="F4">0.12</note><note pitch="A4">0.12</note><note pitch="D5">0.4</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="D4">0.3</note><note pitch="C4">0.3</note><note pitch="Bb3">0.3</note><note pitch="A3">0.8</note>
    </sound>
  </sounds>

  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>2</height><color>#39436e</color></rectangle></sprite>
      <position><x><random min="0" max="window.width" /></x><y><random min="50" max="ground.top" /></y></position>
      <count>50</count>
    </group>
    <object name="ground">
      <sprite><rectangle><width>window.width</width><height>48</height><color>#12351f</color></rectangle></sprite>
      <position><x>0</x><y>ground.top</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- Four arches, each of ten stacks of four bricks. -->
    <group name="shields">
      <sprite><rectangle><width>brick</width><height>brick</height><color>#4fdc7b</color></rectangle></sprite>
      <position>
        <x>105 + 170 * self.arch + brick * self.stack</x>
        <y>556 + brick * (self.tier + pick(self.stack + 1, 2, 1, 0, 0, 0, 0, 0, 0, 1, 2))</y>
      </position>
      <collisions><enabled>true</enabled><collision object="fleet"><die /></collision></collisions>
      <variables>
        <variable name="arch">floor((index - 1) / 40)</variable>
        <variable name="stack">floor((index - 1) / 4) % 10</variable>
        <variable name="tier">(index - 1) % 4</variable>
      </variables>
      <modes>
        <mode name="whole"><actions><action name="wear"><become mode="cracked" /></action></actions></mode>
        <mode name="cracked">
          <sprite>
            <bitmap>
              <row>**.*</row>
              <row>.***</row>
              <row>**.*</row>
              <row>*.**</row>
              <scale>brick/4</scale><color>#35a35a</color>
            </bitmap>
          </sprite>
          <actions><action name="wear"><die /></action></actions>
        </mode>
      </modes>
      <count>160</count>
    </group>

    <!-- The aliens are drawn in mid-stride, so mirroring them on each beat makes them walk. -->
    <group name="fleet">
      <position><x>136</x></position>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="march"><when>turning</when><hop direction="down">drop</hop></action>
        <action name="march">
          <hop direction="right">stride * direction</hop>
          <set variable="self.mirrored">not self.mirrored</set>
        </action>
        <action name="drum"><when>beats % 4 == 0</when><play sound="beat1" /></action>
        <action name="drum"><when>beats % 4 == 1</when><play sound="beat2" /></action>
        <action name="drum"><when>beats % 4 == 2</when><play sound="beat3" /></action>
        <action name="drum"><play sound="beat4" /></action>
        <!-- Whichever alien is told to attack, the lowest of its column drops the bomb. -->
        <action name="attack">
          <set variable="gunner">self</set>
          <with object="fleet">
            <when>it.column == self.column and it.y over gunner.y</when>
            <set variable="gunner">it</set>
          </with>
          <trigger object="gunner" action="bomb" />
        </action>
        <action name="bomb">
          <spawn object="bombs">
            <position><y>self.y + self.height</y></position>
            <velocity><y>2 + 1.5 * pace</y></velocity>
            <play sound="release" />
          </spawn>
        </action>
      </actions>
      <variables><variable name="points">pick(index, 30, 20, 10)</variable></variables>
      <dies><spawn object="bursts" /><play sound="pop" /></dies>
      <member name="jellies">
        <sprite>
          <grid>
            <columns>fleet.columns</columns><rows>1</rows><padding><x>12</x><y>18</y></padding>
            <bitmap>
              <row>....****....</row>
              <row>..********..</row>
              <row>.**wk**wk**.</row>
              <row>.**ww**ww**.</row>
              <row>.**********.</row>
              <row>..dddddddd..</row>
              <row>..d..d..d.d.</row>
              <row>.d..d...d..d</row>
              <scale>3</scale><color>#e08bff</color><ink char="w">color.white</ink><ink char="k">#2a1050</ink>
              <ink char="d">#9a4fd0</ink>
            </bitmap>
          </grid>
        </sprite>
        <position><y>fleet.top</y></position>
      </member>
      <member name="beetles">
        <sprite>
          <grid>
            <columns>fleet.columns</columns><rows>2</rows><padding><x>12</x><y>18</y></padding>
            <bitmap>
              <row>*..d....d...</row>
              <row>*...d..d....</row>
              <row>*.********..</row>
              <row>***wk**wk***</row>
              <row>..*ww**ww*.*</row>
              <row>..********.*</row>
              <row>..d.d..d.d..</row>
              <row>.dd......d..</row>
              <scale>3</scale><color>#5ec8ff</color><ink char="w">color.white</ink><ink char="k">#0a2550</ink>
              <ink char="d">#2f7fd6</ink>
            </bitmap>
          </grid>
        </sprite>
        <position><y>fleet.top + 2 * drop</y></position>
      </member>
      <member name="brutes">
        <sprite>
          <grid>
            <columns>fleet.columns</columns><rows>2</rows><padding><x>12</x><y>18</y></padding>
            <bitmap>
              <row>.d........d.</row>
              <row>.d********d.</row>
              <row>************</row>
              <row>**wwk**wwk**</row>
              <row>************</row>
              <row>.**kwkkwk**.</row>
              <row>.dddddddddd.</row>
              <row>ddd.....dd..</row>
              <scale>3</scale><color>#ffb454</color><ink char="w">color.white</ink><ink char="k">#50200a</ink>
              <ink char="d">#d0702a</ink>
            </bitmap>
          </grid>
        </sprite>
        <position><y>fleet.top + 6 * drop</y></position>
      </member>
    </group>

    <object name="saucer">
      <sprite>
        <bitmap>
          <row>......ccccc......</row>
          <row>.....ccccccc.....</row>
          <row>..*************..</row>
          <row>.**y**y***y**y**.</row>
          <row>*****************</row>
          <row>..ddd..ddd..ddd..</row>
          <row>...d.........d...</row>
          <scale>3</scale><color>#ff5d6c</color><ink char="c">#a8ecff</ink><ink char="y">#ffe066</ink>
          <ink char="d">#a82f4a</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>66</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal">
          <when>self.x over window.right or self.x under -self.width</when><die />
        </collision>
      </collisions>
      <variables>
        <variable name="luck"><random min="1" max="5" draw="each" /></variable>
        <variable name="points">pick(floor(self.luck), 50, 100, 150, 300)</variable>
      </variables>
      <timers><timer><every>0.2</every><play sound="warble" /></timer></timers>
      <arrives>
        <set variable="self.x">direction over 0 ? -self.width : window.right</set>
        <set variable="self.vx">2.2 * direction</set>
      </arrives>
    </object>

    <object name="cannon">
      <sprite>
        <bitmap>
          <row>......w......</row>
          <row>......w......</row>
          <row>.....***.....</row>
          <row>..*********..</row>
          <row>.*****w*****.</row>
          <row>*************</row>
          <row>ddddddddddddd</row>
          <row>.d.d.d.d.d.d.</row>
          <scale>3</scale><color>#4fdc7b</color><ink char="w">#e6fff0</ink><ink char="d">#23864a</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>ground.top - self.height</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
        <collision object="bombs"><dec variable="lives" /><trigger action="explode" /></collision>
      </collisions>
      <actions>
        <action name="left"><when>is(self, ready)</when><move direction="left">cannon.speed</move></action>
        <action name="right"><when>is(self, ready)</when><move direction="right">cannon.speed</move></action>
        <action name="fire">
          <when>is(self, ready) and not shot.alive</when>
          <fire object="shot" /><play sound="shoot" />
        </action>
        <action name="explode">
          <become mode="wrecked" /><die object="bombs" /><spawn object="bursts" /><play sound="wreck" />
        </action>
        <action name="provoke">
          <with object="fleet" pick="nearest"><trigger object="it" action="attack" /></with>
        </action>
      </actions>
      <modes>
        <mode name="ready" />
        <mode name="wrecked">
          <sprite>
            <bitmap>
              <row>...o.....y...</row>
              <row>.y....o......</row>
              <row>....o.y..o..o</row>
              <row>o..oyoo.o....</row>
              <row>..ooyyyoyo.o.</row>
              <row>.*oy*yyyoo**.</row>
              <row>***o**oo*****</row>
              <row>.*.*.*.*.*.*.</row>
              <scale>3</scale><color>#23864a</color><ink char="y">#ffe066</ink><ink char="o">#ff8a3c</ink>
            </bitmap>
          </sprite>
          <collisions><enabled>false</enabled></collisions>
          <timers>
            <timer><every>0.1</every><set variable="self.mirrored">not self.mirrored</set></timer>
            <timer><when>lives over 0</when><after>1.5</after><become mode="ready" /></timer>
            <timer><when>lives == 0</when><after>1.5</after><play sound="defeat" /><goto state="lost" /></timer>
          </timers>
        </mode>
      </modes>
    </object>

    <object name="shot">
      <sprite><rectangle><width>3</width><height>14</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-13</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision object="fleet"><inc variable="score">other.points</inc><die object="other" /><die /></collision>
        <collision object="bombs">
          <spawn object="bursts" /><play sound="crumble" /><die object="other" /><die />
        </collision>
        <collision object="shields"><play sound="crumble" /><die object="other" /><die /></collision>
        <collision object="saucer">
          <inc variable="score">other.points</inc>
          <spawn object="tally"><set variable="it.points">other.points</set></spawn>
          <spawn object="bursts" /><play sound="prize" /><die object="other" /><die />
        </collision>
      </collisions>
    </object>

    <group name="bombs">
      <sprite>
        <bitmap>
          <row>.o.</row>
          <row>o..</row>
          <row>.o.</row>
          <row>..*</row>
          <row>.*.</row>
          <row>.*.</row>
          <scale>3</scale><color>#ffe066</color><ink char="o">#ff8a3c</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="ground"><die /></collision>
        <collision object="shields">
          <die object="other" /><die /><play sound="crumble" />
          <with object="shields">
            <when>it.arch == other.arch and distance(other, it) under 1.5 * brick</when>
            <trigger object="it" action="wear" />
          </with>
        </collision>
      </collisions>
      <timers><timer><every>0.1</every><set variable="self.mirrored">not self.mirrored</set></timer></timers>
      <count>4</count>
    </group>

    <group name="bursts">
      <sprite name="flash">
        <bitmap>
          <row>..y..</row>
          <row>.y*y.</row>
          <row>y***y</row>
          <row>.y*y.</row>
          <row>..y..</row>
          <scale>3</scale><ink char="y">#ffe066</ink>
        </bitmap>
      </sprite>
      <sprite name="bloom">
        <bitmap>
          <row>.o...o...o.</row>
          <row>..y..y..y..</row>
          <row>...yy*yy...</row>
          <row>o.y**.**y.o</row>
          <row>.yy*...*yy.</row>
          <row>o.y**.**y.o</row>
          <row>...yy*yy...</row>
          <row>..y..y..y..</row>
          <row>.o...o...o.</row>
          <scale>3</scale><ink char="y">#ffe066</ink><ink char="o">#ff8a3c</ink>
        </bitmap>
      </sprite>
      <sprite name="embers">
        <bitmap>
          <row>..*....*....*..</row>
          <row>*..o.......o..*</row>
          <row>.o.....o.....o.</row>
          <row>...............</row>
          <row>....*.....*....</row>
          <row>*.o.........o.*</row>
          <row>....*.....*....</row>
          <row>...............</row>
          <row>.o.....o.....o.</row>
          <row>*..o.......o..*</row>
          <row>..*....*....*..</row>
          <scale>3</scale><color>#c2453c</color><ink char="o">#ff8a3c</ink>
        </bitmap>
      </sprite>
      <animation once="true" align="center">
        <interval>0.08</interval><frame sprite="flash" /><frame sprite="bloom" /><frame sprite="embers" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.25</after><die /></timer></timers>
      <count>3</count>
    </group>
    <object name="tally">
      <sprite><text><template>{self.points}</template><size>20</size><color>#ffd75e</color></text></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables><variable name="points">100</variable></variables>
      <timers><timer><after>1</after><die /></timer></timers>
    </object>

    <!-- It shows between waves, and then brings on the next, a little lower than the last. -->
    <object name="banner">
      <sprite><text><template>WAVE {wave}</template><size>56</size><color>#4fdc7b</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>300</y></position>
      <hidden>true</hidden>
      <timers>
        <timer>
          <after>2</after>
          <reset object="fleet" /><reset object="shields" /><set variable="direction">1</set>
          <with object="fleet"><inc variable="it.y">drop * min(wave - 1, 6)</inc></with>
          <die />
        </timer>
      </timers>
    </object>

    <group name="spares">
      <sprite>
        <bitmap>
          <row>......*......</row>
          <row>.....***.....</row>
          <row>..*********..</row>
          <row>*************</row>
          <row>*************</row>
          <scale>2</scale><color>#4fdc7b</color>
        </bitmap>
      </sprite>
      <position><x>margin + 36 * (index - 1)</x><y>ground.top + 18</y></position>
      <while>index under lives</while>
      <count>4</count>
    </group>
    <object name="scoreLabel">
      <sprite><text><template>SCORE {score}</template><size>24</size></text></sprite>
      <position><x>margin</x><y>16</y></position>
    </object>
    <object name="bestLabel">
      <sprite><text><template>BEST {best}</template><size>24</size><color>#ffd75e</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>16</y></position>
      <conditions><condition><when>score over best</when><set variable="best">score</set></condition></conditions>
    </object>
    <object name="waveLabel">
      <sprite><text><template>WAVE {wave}</template><size>24</size><color>#8fa3d0</color></text></sprite>
      <position><x>window.right - margin - self.width</x><y>16</y></position>
    </object>
    <object name="panel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#141a38e8</color></rectangle></sprite>
      <position><x>0</x><y>280</y></position>
    </object>
    <group name="pausedText">
      <position><x>window.width.center - self.width / 2</x><y>panel.y + pick(index, 28, 96)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size></text></sprite></member>
      <member>
        <sprite><text><content>P to play on</content><size>22</size><color>#8fa3d0</color></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pausedText">
      <member><sprite><text><content>GAME OVER</content><size>56</size><color>#ff5d6c</color></text></sprite></member>
      <member>
        <sprite>
          <text><content>Space to play again, Escape for the title</content><size>22</size><color>#8fa3d0</color></text>
        </sprite>
      </member>
    </group>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>.****.****...***...****.*****....****.**..**.**.**..***..****..*****.****...****</row>
          <row>**....**.**.**.**.**....**........**..***.**.**.**.**.**.**.**.**....**.**.**...</row>
          <row>aa....aa.aa.aa.aa.aa....aa........aa..aaaaaa.aa.aa.aa.aa.aa.aa.aa....aa.aa.aa...</row>
          <row>.aaa..aaaa..aaaaa.aa....aaaa......aa..aa.aaa.aa.aa.aaaaa.aa.aa.aaaa..aaaa...aaa.</row>
          <row>...bb.bb....bb.bb.bb....bb........bb..bb..bb.bb.bb.bb.bb.bb.bb.bb....bb.bb....bb</row>
          <row>...bb.bb....bb.bb.bb....bb........bb..bb..bb..bbb..bb.bb.bb.bb.bb....bb.bb....bb</row>
          <row>bbbb..bb....bb.bb..bbbb.bbbbb....bbbb.bb..bb...b...bb.bb.bbbb..bbbbb.bb.bb.bbbb.</row>
          <scale>8</scale><color>#d9ffe4</color><ink char="a">#4fdc7b</ink><ink char="b">#2aa9a0</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>356</y></position>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 440, 505, 580, 613)</y></position>
      <member>
        <sprite>
          <text><content>The saucer is worth 50 to 300 points.</content><size>22</size><color>#ff5d6c</color></text>
        </sprite>
      </member>
      <member><sprite><text><content>Press Space to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>Left and Right, or A and D, move.   Space fires.   P pauses.</content>
            <size>20</size><color>#8fa3d0</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On a gamepad, the stick moves, A fires and Start pauses.</content>
            <size>20</size><color>#8fa3d0</color>
          </text>
        </sprite>
      </member>
    </group>
    <!-- On the title, what each row of the fleet is worth. -->
    <group name="prices">
      <sprite><text><number>pick(index, 30, 20, 20, 10, 10)</number><size>22</size></text></sprite>
      <position><x>680</x><y>fleet.top + 4 + 2 * drop * (index - 1)</y></position>
      <count>5</count>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="ground" /><show object="bestLabel" />
        <show object="fleet" /><show object="prices" /><show object="logo" /><show object="titleText" />
      </shows>
      <inputs>
        <input button="space enter pad.a pad.start"><play sound="fanfare" /><goto state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="ground" /><show object="shields" /><show object="fleet" />
        <show object="saucer" /><show object="cannon" /><show object="shot" /><show object="bombs" />
        <show object="bursts" /><show object="tally" /><show object="banner" /><show object="spares" />
        <show object="scoreLabel" /><show object="bestLabel" /><show object="waveLabel" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="cannon" action="left" /></input>
        <input button="d right pad.right"><trigger object="cannon" action="right" /></input>
        <input button="space pad.a"><trigger object="cannon" action="fire" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="fleet" once="true">
          <remaining>0</remaining>
          <inc variable="wave" /><die object="bombs" /><spawn object="banner" /><play sound="fanfare" />
        </condition>
        <condition>
          <when>score atleast nextLife</when>
          <inc variable="nextLife">5000</inc><set variable="lives">min(lives + 1, 5)</set><play sound="prize" />
        </condition>
      </conditions>
      <timers>
        <!-- The march. At a side, the fleet spends one beat on coming down, and turns. -->
        <timer>
          <when>fighting</when>
          <every>beatSeconds</every>
          <set variable="turning">atSide</set>
          <set variable="direction">turning ? -direction : direction</set>
          <with object="fleet"><trigger object="it" action="march" /></with>
          <trigger object="fleet" action="drum" /><inc variable="beats" />
          <with object="fleet" pick="first">
            <when>it.y + it.height over cannon.y</when>
            <set variable="lives">0</set><trigger object="cannon" action="explode" />
          </with>
        </timer>
        <!-- Some bombs fall anywhere, and some from the column that is nearest to the cannon. -->
        <timer>
          <when>fighting</when>
          <every><random min="0.7 / pace" max="1.7 / pace" /></every>
          <with object="fleet" pick="random"><trigger object="it" action="attack" /></with>
        </timer>
        <timer><when>fighting</when><every>3 / pace</every><trigger object="cannon" action="provoke" /></timer>
        <timer><every><random min="14" max="24" /></every><spawn object="saucer" /></timer>
      </timers>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="panel" /><show object="pausedText" /></shows>
      <inputs><input button="p escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="panel" /><show object="lostText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start"><reset /><play sound="fanfare" /><goto state="playing" /></input>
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
    <action name="leftFire" hold="a" tap="space" />
    <action name="rightFire" hold="d" tap="space" />
    <reward>score</reward>
    <lost state="lost" />
    <observe object="cannon shot fleet bombs saucer shields" />
    <observe>lives</observe><observe>direction</observe><observe>fighting</observe>
  </agent>
</game>
