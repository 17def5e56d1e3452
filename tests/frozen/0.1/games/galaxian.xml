<!--
  Clear the sky of a swaying swarm whose members peel off and dive at your ship.

  A and D, or Left and Right, move. Space starts and fires; P pauses. A diver is worth double. A
  diving flagship is worth more with escorts, and 800 if you shoot both of them first.

  It shows modes as the stages of a flight, kinds of alien made with like and <inks>, and links.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Galaxian">
    <width>720</width><height>760</height><background>#05040f</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="margin">20</variable>
    <variable name="swarm.top">70</variable>
    <variable name="pitch.x">48</variable>
    <variable name="pitch.y">40</variable>
    <variable name="reach">100</variable>
    <variable name="ship.speed">4.5</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">3</variable>
    <variable name="wave">1</variable>
    <variable name="nextLife">7000</variable>
    <!-- How far the formation is from the middle, and how fast that changes. -->
    <variable name="sway">0</variable>
    <variable name="drift">-0.5</variable>

    <formula name="pace">min(1 + (wave - 1) / 10, 1.8)</formula>
    <formula name="diveSeconds">(0.7 + 0.04 * remaining(alien)) / pace^2</formula>
    <formula name="fighting">is(ship, ready)</formula>
  </variables>

  <sounds>
    <sound name="shoot" wave="sawtooth"><volume>0.15</volume><note pitch="E7" to="E5">0.12</note></sound>
    <sound name="swoop" wave="sine"><volume>0.14</volume><note pitch="E6" to="G4">1.4</note></sound>
    <sound name="alarm">
      <volume>0.1</volume><note pitch="A5" to="E5">0.15</note><note pitch="A5" to="E5">0.15</note>
    </sound>
    <sound name="spit" wave="triangle"><volume>0.12</volume><note pitch="A5" to="A4">0.06</note></sound>
    <sound name="pop" wave="noise"><note pitch="C6" to="C3">0.18</note></sound>
    <sound name="wreck" wave="noise"><volume>0.5</volume><note pitch="C4" to="C1">1</note></sound>
    <sound name="prize">
      <volume>0.18</volume><note pitch="G5">0.06</note><note pitch="C6">0.06</note><note pitch="G6">0.18</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="E4">0.1</note><note pitch="B4">0.1</note><note pitch="A4">0.1</note><note pitch="E5">0.4</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="B3">0.3</note><note pitch="G3">0.3</note><note pitch="F#3">0.3</note><note pitch="E3">0.8</note>
    </sound>
    <sound name="hum" wave="triangle">
      <volume>0.12</volume><note pitch="E2" to="A2">0.4</note><note pitch="A2" to="E2">0.4</note>
    </sound>
  </sounds>

  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>1 + index % 3</height><color>#7078b0</color></rectangle></sprite>
      <position><x><random min="0" max="window.width" /></x><y><random min="0" max="window.height" /></y></position>
      <velocity><x>0</x><y>self.height / 2</y></velocity>
      <collisions><enabled>true</enabled><collision edge="bottom"><wrap /></collision></collisions>
      <count>30</count>
    </group>

    <!-- The model for every alien. Its tail curls to the right, and is mirrored to trail behind it. -->
    <group name="drones" class="alien">
      <sprite name="up">
        <bitmap>
          <row>...*...*...</row>
          <row>w...*.*...w</row>
          <row>w..*****..w</row>
          <row>ww*e***e*ww</row>
          <row>.ww*****ww.</row>
          <row>..w.***.w..</row>
          <row>....***....</row>
          <row>.....*.....</row>
          <row>......**...</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <sprite name="down">
        <bitmap>
          <row>...*...*...</row>
          <row>....*.*....</row>
          <row>...*****...</row>
          <row>.w*e***e*w.</row>
          <row>www*****www</row>
          <row>ww..***..ww</row>
          <row>w...***...w</row>
          <row>.....*.....</row>
          <row>......**...</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <animation><interval>0.35</interval><frame sprite="up" /><frame sprite="down" /></animation>
      <inks><ink char="*">#35d6c4</ink><ink char="w">#2f6bff</ink><ink char="e">#ff4f6a</ink></inks>
      <position><x>self.homeX</x><y>self.homeY</y></position>
      <velocity><x>drift</x><y>0</y></velocity>
      <heading>0</heading>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
      <actions>
        <action name="launch">
          <set variable="self.side">self.homeX + self.width / 2 under window.width.center ? -1 : 1</set>
          <set variable="self.offset"><random min="-70" max="70" /></set>
          <set variable="self.leader">nobody</set>
          <become mode="peeling" /><play sound="swoop" />
        </action>
        <action name="turn">
          <when>is(self, perched)</when><reverse /><set variable="self.mirrored">self.vx over 0</set>
        </action>
        <action name="shot"><when>is(self, perched)</when><inc variable="score">self.points</inc><die /></action>
        <action name="shot">
          <inc variable="score">self.divePoints</inc><inc variable="self.leader.fallen" />
          <spawn object="tallies"><set variable="it.points">self.divePoints</set></spawn>
          <play sound="prize" /><die />
        </action>
      </actions>
      <variables>
        <variable name="points">30</variable>
        <formula name="divePoints">2 * self.points</formula>
        <!-- How hard it swerves towards the ship. -->
        <variable name="agility">0.05</variable>
        <!-- Its kind fills rows of so many across, starting at this rank. -->
        <variable name="across">10</variable>
        <variable name="rank">3</variable>
        <variable name="spacing">pitch.x</variable>
        <variable name="place">(index - 1) % self.across - (self.across - 1) / 2</variable>
        <variable name="homeX">window.width.center + self.place * self.spacing - self.width / 2</variable>
        <variable name="homeY">swarm.top + (self.rank + floor((index - 1) / self.across)) * pitch.y</variable>
        <!-- In a dive: which way it loops, how far to the right of the ship it aims, and whom it escorts. -->
        <variable name="side">1</variable>
        <variable name="offset">0</variable>
        <link name="leader" />
        <formula name="miss">ship.x + self.offset - self.x</formula>
      </variables>
      <modes>
        <mode name="perched" />
        <!-- Half a loop, up and outwards. -->
        <mode name="peeling">
          <timers>
            <timer>
              <every>0</every>
              <inc variable="self.heading">5 * self.side</inc>
              <set variable="self.speed">2.5</set><set variable="self.course">self.heading</set>
            </timer>
            <timer><after>0.6</after><set variable="self.vy">2.8 * pace</set><become mode="diving" /></timer>
          </timers>
        </mode>
        <mode name="diving">
          <drag>0.008</drag>
          <timers>
            <timer>
              <every>0.05</every>
              <set variable="self.ax">self.agility * pace * clamp(-1, self.miss / 60, 1)</set>
              <set variable="self.vy">2.8 * pace</set>
              <set variable="self.heading">self.course</set>
              <set variable="self.mirrored">self.ax under 0</set>
            </timer>
            <!-- It holds its fire when it is too close to be dodged. -->
            <timer>
              <when>fighting and self.y under ship.y - 220</when>
              <every><random min="0.45 / pace" max="0.9 / pace" /></every>
              <spawn object="bombs">
                <velocity><x>clamp(-1.2, (ship.x - self.x) / 100, 1.2)</x><y>2 + 2.8 * pace</y></velocity>
                <play sound="spit" />
              </spawn>
            </timer>
          </timers>
          <conditions>
            <condition>
              <when>self.y over window.bottom</when>
              <become mode="returning" /><stop />
              <set variable="self.x">self.homeX + sway</set><set variable="self.y">-self.height</set>
              <set variable="self.vy">2</set><set variable="self.leader">nobody</set>
            </condition>
          </conditions>
        </mode>
        <!-- Down from the top, above its own place, turning upright as it gets there. -->
        <mode name="returning">
          <timers>
            <timer>
              <every>0</every>
              <set variable="self.vx">drift</set>
              <set variable="self.heading">self.side * min(3 * (self.homeY - self.y), 180)</set>
            </timer>
          </timers>
          <conditions>
            <condition>
              <when>self.y atleast self.homeY</when>
              <set variable="self.x">self.homeX + sway</set><set variable="self.y">self.homeY</set>
              <set variable="self.vx">drift</set><set variable="self.vy">0</set>
              <set variable="self.heading">0</set><set variable="self.mirrored">drift over 0</set>
              <become mode="perched" />
            </condition>
          </conditions>
        </mode>
      </modes>
      <dies><spawn object="bursts" /><play sound="pop" /></dies>
      <count>30</count>
    </group>

    <group name="hornets" like="drones">
      <inks><ink char="*">#c86bff</ink><ink char="w">#6a48e8</ink><ink char="e">#ffe066</ink></inks>
      <variables>
        <variable name="points">40</variable><variable name="agility">0.09</variable>
        <variable name="across">8</variable><variable name="rank">2</variable>
      </variables>
      <count>8</count>
    </group>

    <group name="guards" like="drones">
      <inks><ink char="*">#ff4f5e</ink><ink char="w">#ff9a4a</ink><ink char="e">color.white</ink></inks>
      <variables>
        <variable name="points">50</variable><variable name="across">6</variable><variable name="rank">1</variable>
      </variables>
      <count>6</count>
    </group>

    <group name="flagships" like="drones">
      <sprite name="up">
        <bitmap>
          <row>w....o....w</row>
          <row>w...ooo...w</row>
          <row>w*.o*o*o.*w</row>
          <row>w**ooooo**w</row>
          <row>w*********w</row>
          <row>.w**.*.**w.</row>
          <row>..w..*..w..</row>
          <row>.....*.....</row>
          <row>......**...</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <sprite name="down">
        <bitmap>
          <row>.....o.....</row>
          <row>w...ooo...w</row>
          <row>w*.o*o*o.*w</row>
          <row>w**ooooo**w</row>
          <row>w*********w</row>
          <row>ww**.*.**ww</row>
          <row>.w...*...w.</row>
          <row>.....*.....</row>
          <row>......**...</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <inks><ink char="*">#ffe066</ink><ink char="w">#4f8bff</ink><ink char="o">#ff8a3c</ink></inks>
      <actions>
        <!-- Up to two guards from under it copy its loop and its aim, and so keep station all the way down. -->
        <action name="lead">
          <trigger action="launch" /><play sound="alarm" />
          <set variable="self.escorts">0</set><set variable="self.fallen">0</set>
          <trigger action="recruit" /><trigger action="recruit" />
        </action>
        <action name="recruit">
          <with object="guards" pick="random">
            <when>is(it, perched) and abs(it.homeX - self.homeX) under 1.5 * pitch.x</when>
            <set variable="it.leader">self</set><set variable="it.side">self.side</set>
            <set variable="it.offset">self.offset + it.x - self.x</set>
            <become object="it" mode="peeling" /><inc variable="self.escorts" />
          </with>
        </action>
      </actions>
      <variables>
        <variable name="points">60</variable>
        <formula name="divePoints">self.fallen == 2 ? 800 : pick(self.escorts + 1, 150, 200, 300)</formula>
        <variable name="across">2</variable><variable name="rank">0</variable>
        <variable name="spacing">3 * pitch.x</variable>
        <variable name="escorts">0</variable><variable name="fallen">0</variable>
      </variables>
      <count>2</count>
    </group>

    <object name="ship">
      <sprite>
        <bitmap>
          <row>......r......</row>
          <row>.....rrr.....</row>
          <row>....rrrrr....</row>
          <row>....r.*.r....</row>
          <row>.*...***...*.</row>
          <row>.*..c*c*c..*.</row>
          <row>*c*cc*c*cc*c*</row>
          <row>*cccc***cccc*</row>
          <row>*c*.c***c.*c*</row>
          <row>*c*..c.c..*c*</row>
          <row>.*....o....*.</row>
          <scale>3</scale><color>#eef2ff</color><ink char="r">#ff4f5e</ink><ink char="c">#35b8e8</ink>
          <ink char="o">#ffb454</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>window.bottom - 84</y></position>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><stick /></collision>
        <collision object="bombs"><trigger action="explode" /></collision>
        <collision class="alien"><trigger object="other" action="shot" /><trigger action="explode" /></collision>
      </collisions>
      <actions>
        <action name="left"><when>fighting</when><move direction="left">ship.speed</move></action>
        <action name="right"><when>fighting</when><move direction="right">ship.speed</move></action>
        <action name="fire">
          <when>fighting and not missile.alive</when>
          <fire object="missile" /><play sound="shoot" />
        </action>
        <action name="explode">
          <dec variable="lives" /><become mode="wrecked" /><die object="bombs" />
          <release object="sparks">12</release><play sound="wreck" />
        </action>
      </actions>
      <modes>
        <mode name="ready" />
        <mode name="wrecked">
          <sprite>
            <bitmap>
              <row>....o........</row>
              <row>........o....</row>
              <row>..o...y....o.</row>
              <row>.....oyo.....</row>
              <row>.*..oyyo.o...</row>
              <row>.*.ooyyyo..*.</row>
              <row>**.*oyyo*.***</row>
              <row>****ooo******</row>
              <row>***.*****.***</row>
              <row>*.*..*.*..*.*</row>
              <row>.*.........*.</row>
              <scale>3</scale><color>#59608a</color><ink char="y">#ffe066</ink><ink char="o">#ff8a3c</ink>
            </bitmap>
          </sprite>
          <collisions><enabled>false</enabled></collisions>
          <timers>
            <timer><every>0.1</every><set variable="self.mirrored">not self.mirrored</set></timer>
            <!-- The next ship waits for the divers to pass. -->
            <timer>
              <when>lives over 0 and not is(alien, diving) and not is(alien, peeling)</when>
              <after>1</after>
              <become mode="ready" />
            </timer>
            <timer><when>lives == 0</when><after>2</after><play sound="defeat" /><goto state="lost" /></timer>
          </timers>
        </mode>
      </modes>
    </object>

    <object name="missile">
      <sprite><rectangle><width>4</width><height>14</height><color>#ffe066</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-15</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision class="alien"><trigger object="other" action="shot" /><die /></collision>
      </collisions>
    </object>

    <group name="bombs">
      <sprite>
        <bitmap>
          <row>r</row>
          <row>r</row>
          <row>*</row>
          <row>*</row>
          <scale>3</scale><ink char="r">#ff7a8a</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision edge="bottom"><die /></collision></collisions>
      <count>8</count>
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
    <group name="sparks">
      <sprite><rectangle><width>4</width><height>4</height><color>#ffb454</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4" draw="each" /></x><y><random min="-5" max="1" draw="each" /></y></velocity>
      <drag>0.04</drag>
      <hidden>true</hidden>
      <timers><timer><after><random min="0.4" max="0.9" /></after><die /></timer></timers>
      <count>12</count>
    </group>
    <group name="tallies">
      <sprite><text><template>{self.points}</template><size>20</size><color>#ffd75e</color></text></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables><variable name="points">100</variable></variables>
      <timers><timer><after>1</after><die /></timer></timers>
      <count>3</count>
    </group>

    <!-- It shows between waves, and then brings on the next. -->
    <object name="banner">
      <sprite><text><template>WAVE {wave}</template><size>56</size><color>#35d6c4</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>300</y></position>
      <hidden>true</hidden>
      <timers>
        <timer>
          <after>2</after>
          <reset object="drones" /><reset object="hornets" /><reset object="guards" /><reset object="flagships" />
          <with class="alien">
            <inc variable="it.x">sway</inc><set variable="it.vx">drift</set>
            <set variable="it.mirrored">drift over 0</set>
          </with>
          <die />
        </timer>
      </timers>
    </object>

    <group name="spares">
      <sprite>
        <bitmap>
          <row>...r...</row>
          <row>..rrr..</row>
          <row>*..*..*</row>
          <row>*cc*cc*</row>
          <row>*.c.c.*</row>
          <scale>3</scale><color>#eef2ff</color><ink char="r">#ff4f5e</ink><ink char="c">#35b8e8</ink>
        </bitmap>
      </sprite>
      <position><x>margin + 30 * (index - 1)</x><y>window.bottom - 28</y></position>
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
          <row>.****...***..**.....***..**.**.****..***..**..**</row>
          <row>**.....**.**.**....**.**.**.**..**..**.**.***.**</row>
          <row>aa.....aa.aa.aa....aa.aa..aaa...aa..aa.aa.aaaaaa</row>
          <row>aa.aaa.aaaaa.aa....aaaaa...a....aa..aaaaa.aa.aaa</row>
          <row>bb..bb.bb.bb.bb....bb.bb..bbb...bb..bb.bb.bb..bb</row>
          <row>bb..bb.bb.bb.bb....bb.bb.bb.bb..bb..bb.bb.bb..bb</row>
          <row>.bbbbb.bb.bb.bbbbb.bb.bb.bb.bb.bbbb.bb.bb.bb..bb</row>
          <scale>12</scale><color>#fff2b0</color><ink char="a">#ffb454</ink><ink char="b">#ff4f5e</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>370</y></position>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 484, 550, 620, 653)</y></position>
      <member>
        <sprite>
          <text>
            <content>Divers score double. A flagship scores 800 once both escorts are down.</content>
            <size>20</size><color>#35d6c4</color>
          </text>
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
  </objects>

  <states>
    <state name="title" like="swaying">
      <shows><show object="logo" /><show object="titleText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start"><play sound="fanfare" /><goto state="playing" /></input>
      </inputs>
    </state>

    <state name="playing" like="swaying">
      <shows>
        <show object="ship" /><show object="missile" /><show object="bombs" />
        <show object="bursts" /><show object="sparks" /><show object="tallies" /><show object="banner" />
        <show object="scoreLabel" /><show object="waveLabel" /><show object="spares" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="ship" action="left" /></input>
        <input button="d right pad.right"><trigger object="ship" action="right" /></input>
        <input button="space pad.a"><trigger object="ship" action="fire" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition class="alien" once="true">
          <remaining>0</remaining>
          <inc variable="wave" /><spawn object="banner" /><play sound="fanfare" />
        </condition>
        <condition>
          <when>score atleast nextLife</when>
          <inc variable="nextLife">15000</inc><set variable="lives">min(lives + 1, 5)</set><play sound="prize" />
        </condition>
      </conditions>
      <timers>
        <timer>
          <when>fighting</when>
          <every>diveSeconds</every>
          <with class="alien" pick="random">
            <when>is(it, perched) and it.rank over 0</when>
            <trigger object="it" action="launch" />
          </with>
        </timer>
        <timer>
          <when>fighting</when>
          <every><random min="6 / pace" max="10 / pace" /></every>
          <with object="flagships" pick="random">
            <when>is(it, perched)</when><trigger object="it" action="lead" />
          </with>
        </timer>
      </timers>
      <music sound="hum" />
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

    <!-- What the title and the play have in common. -->
    <state name="swaying">
      <shows>
        <show object="stars" /><show object="bestLabel" />
        <show object="drones" /><show object="hornets" /><show object="guards" /><show object="flagships" />
      </shows>
      <timers>
        <timer>
          <when>sway * sgn(drift) atleast reach</when>
          <every>0</every>
          <set variable="drift">-drift</set>
          <with class="alien"><trigger object="it" action="turn" /></with>
        </timer>
        <timer><every>0</every><inc variable="sway">drift</inc></timer>
      </timers>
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
    <observe object="ship missile alien bombs" />
    <observe>lives</observe><observe>fighting</observe>
  </agent>
</game>
