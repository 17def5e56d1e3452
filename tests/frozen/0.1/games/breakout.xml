<!--
  Clear five walls of bricks with three lives. Silver bricks take two hits and steel ones three.

  The ends of the paddle send the ball off at an angle. Some bricks drop a capsule: a wide paddle, three balls, a
  sticky paddle or a slow ball. A and D or the arrows move, and Space launches; after a click, the mouse does both.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Breakout">
    <width>800</width><height>640</height><background>#0d1026</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="levels">5</variable>
    <variable name="paddleSpeed">11</variable>
    <!-- The most that the paddle turns the ball from straight up, in degrees. -->
    <variable name="slant">60</variable>
    <variable name="slowSpeed">4.5</variable>
    <variable name="speedUp">0.15</variable>
    <variable name="dropChance">0.25</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">3</variable>
    <variable name="level">1</variable>
    <variable name="ballSpeed">0</variable>
    <variable name="usingMouse">false</variable>

    <formula name="startSpeed">6.6 + 0.4 * level</formula>
    <formula name="topSpeed">startSpeed + 3</formula>
    <formula name="chance"><random min="0" max="1" /></formula>
  </variables>

  <sounds>
    <sound name="bat"><volume>0.2</volume><note pitch="A3">0.06</note></sound>
    <sound name="side" wave="triangle"><volume>0.35</volume><note pitch="E4">0.04</note></sound>
    <sound name="smash"><volume>0.16</volume><note pitch="E5">0.03</note><note pitch="B5">0.05</note></sound>
    <sound name="clang" wave="sawtooth"><volume>0.16</volume><note pitch="F#6" to="D6">0.07</note></sound>
    <sound name="boing" wave="sine"><volume>0.45</volume><note pitch="C4" to="C6">0.14</note></sound>
    <sound name="launch" wave="triangle"><volume>0.35</volume><note pitch="A4" to="A5">0.1</note></sound>
    <sound name="prize" wave="triangle">
      <volume>0.4</volume>
      <note pitch="C5">0.05</note><note pitch="G5">0.05</note><note pitch="C6">0.05</note><note pitch="E6">0.12</note>
    </sound>
    <sound name="wreck" wave="noise"><volume>0.45</volume><note pitch="A4" to="A1">0.6</note></sound>
    <sound name="cleared">
      <volume>0.18</volume>
      <note pitch="G4">0.1</note><note pitch="C5">0.1</note><note pitch="E5">0.1</note><note pitch="G5">0.2</note>
      <note pitch="E5">0.1</note><note pitch="G5">0.3</note>
    </sound>
    <sound name="fanfare">
      <volume>0.18</volume>
      <note pitch="C5">0.14</note><note pitch="E5">0.14</note><note pitch="G5">0.14</note><note pitch="C6">0.28</note>
      <note pitch="A5">0.14</note><note pitch="B5">0.14</note><note pitch="C6">0.7</note>
    </sound>
    <sound name="over" wave="triangle">
      <volume>0.4</volume>
      <note pitch="E4">0.25</note><note pitch="C4">0.25</note><note pitch="A3">0.25</note>
      <note pitch="G#3" to="E3">0.7</note>
    </sound>
  </sounds>

  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>2</height><color>#4a5490</color></rectangle></sprite>
      <position>
        <x><random min="0" max="window.width" /></x>
        <y><random min="0" max="window.height" /></y>
      </position>
      <count>40</count>
    </group>

    <object name="ceiling">
      <sprite><rectangle><width>window.width</width><height>48</height><color>#232a57</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <group name="panel">
      <member>
        <sprite><text><template>LEVEL {level}</template><size>20</size><color>#eef2ff</color></text></sprite>
        <position><x>20</x><y>17</y></position>
      </member>
      <member>
        <sprite><text><template>LIVES {lives}</template><size>20</size><color>#eef2ff</color></text></sprite>
        <position><x>150</x><y>17</y></position>
      </member>
      <member>
        <sprite><text><number>score</number><size>34</size><color>#ffd84a</color></text></sprite>
        <position><x>window.width.center - self.width / 2</x><y>12</y></position>
      </member>
      <member>
        <sprite><text><template>BEST {best}</template><size>20</size><color>#eef2ff</color></text></sprite>
        <position><x>window.right - 20 - self.width</x><y>17</y></position>
      </member>
    </group>

    <!-- One grid serves every level. As it arrives, a brick looks up its kind, and takes that mode or dies. -->
    <object name="wall" class="brick">
      <sprite>
        <grid>
          <columns>13</columns><rows>8</rows>
          <bitmap>
            <row>hhhhhhhhhhhhhh.</row><row>hccccccccccccd.</row><row>hccccccccccccd.</row><row>hccccccccccccd.</row>
            <row>dddddddddddddd.</row><row>...............</row>
            <scale>4</scale><ink char="c">#f0484f</ink><ink char="h">#ff9a96</ink><ink char="d">#9e2436</ink>
          </bitmap>
        </grid>
      </sprite>
      <position><x>12</x><y>104</y></position>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="hit">
          <die />
          <inc variable="score">pick(self.kind, 50, 40, 30, 20, 10, 80, 120)</inc>
          <set variable="best">max(best, score)</set>
          <spawn object="shards" />
          <play sound="smash" />
          <trigger action="drop" />
        </action>
        <action name="drop">
          <when>chance under dropChance</when>
          <spawn object="capsules"><become object="it">1 + floor(4 * chance)</become></spawn>
        </action>
      </actions>
      <variables>
        <variable name="kind">0</variable>
        <!-- The layouts have a digit for each brick: 0 for none, 1 to 5 for a colour, 6 for silver, 7 for steel. -->
        <formula name="rainbow">
          pick(self.row,
            0000000000000,
            1111111111111,
            2222222222222,
            3333333333333,
            4444444444444,
            5555555555555,
            0000000000000,
            0000000000000)
        </formula>
        <formula name="pyramid">
          pick(self.row,
            0000006000000,
            0000011100000,
            0000222220000,
            0003333333000,
            0044444444400,
            0555555555550,
            6600660660066,
            0000000000000)
        </formula>
        <formula name="pinball">
          pick(self.row,
            0001000001000,
            0012100012100,
            0126210126210,
            1267621267621,
            0126210126210,
            0012100012100,
            0001000001000,
            0000000000000)
        </formula>
        <formula name="invader">
          pick(self.row,
            0004000004000,
            0000400040000,
            0004444444000,
            0044744474400,
            0444444444440,
            0406666666040,
            0404000004040,
            0000330330000)
        </formula>
        <formula name="castle">
          pick(self.row,
            7070007000707,
            6660061600666,
            6560612160656,
            6566123216656,
            6560012100656,
            6660001000666,
            0000000000000,
            0077700077700)
        </formula>
        <formula name="layout">
          level == 1 ? self.rainbow : level == 2 ? self.pyramid : level == 3 ? self.pinball :
          level == 4 ? self.invader : self.castle
        </formula>
      </variables>
      <modes>
        <mode name="red" />
        <mode name="orange">
          <inks><ink char="c">#ff9333</ink><ink char="h">#ffc98a</ink><ink char="d">#b35a16</ink></inks>
        </mode>
        <mode name="yellow">
          <inks><ink char="c">#f7d938</ink><ink char="h">#fff5a8</ink><ink char="d">#ad8f14</ink></inks>
        </mode>
        <mode name="green">
          <inks><ink char="c">#4fd166</ink><ink char="h">#aaf5ad</ink><ink char="d">#238544</ink></inks>
        </mode>
        <mode name="blue">
          <inks><ink char="c">#3f9bff</ink><ink char="h">#a3d2ff</ink><ink char="d">#2257b3</ink></inks>
        </mode>
        <mode name="silver">
          <sprite>
            <bitmap>
              <row>hhhhhhhhhhhhhh.</row><row>hccccccccccccd.</row><row>hcdcchhhhccdcd.</row><row>hccccccccccccd.</row>
              <row>dddddddddddddd.</row><row>...............</row>
              <scale>4</scale><ink char="c">#b4bdd1</ink><ink char="h">#ffffff</ink><ink char="d">#69728c</ink>
            </bitmap>
          </sprite>
          <actions><action name="hit"><become mode="cracked" /><play sound="clang" /></action></actions>
        </mode>
        <mode name="steel">
          <sprite>
            <bitmap>
              <row>hhhhhhhhhhhhhh.</row><row>hccccccccccccd.</row><row>hcdcchhhhccdcd.</row><row>hccccccccccccd.</row>
              <row>dddddddddddddd.</row><row>...............</row>
              <scale>4</scale><ink char="c">#6f55b5</ink><ink char="h">#c3adff</ink><ink char="d">#3a2a6b</ink>
            </bitmap>
          </sprite>
          <actions><action name="hit"><become mode="silver" /><play sound="clang" /></action></actions>
        </mode>
        <mode name="cracked">
          <sprite>
            <bitmap>
              <row>hhhhhh.hhhhhhh.</row><row>hcccc.cccccccd.</row><row>hcdccc..hccdcd.</row><row>hccccccc.ccccd.</row>
              <row>dddddddddddddd.</row><row>...............</row>
              <scale>4</scale><ink char="c">#b4bdd1</ink><ink char="h">#ffffff</ink><ink char="d">#69728c</ink>
            </bitmap>
          </sprite>
        </mode>
      </modes>
      <arrives>
        <set variable="self.kind">floor(self.layout / 10 ^ (13 - self.column)) % 10</set>
        <become>self.kind</become>
        <with object="self"><when>self.kind == 0</when><die /></with>
      </arrives>
    </object>

    <group name="bumpers">
      <sprite>
        <bitmap>
          <row>.....pppppp.....</row>
          <row>...pppppppppp...</row>
          <row>..pppddddddppp..</row>
          <row>.ppddddddddddpp.</row>
          <row>.ppdddwwwwdddpp.</row>
          <row>ppdddwwccccdddpp</row>
          <row>ppddwwccccccddpp</row>
          <row>ppddwcccccccddpp</row>
          <row>ppddwcccccccddpp</row>
          <row>ppddccccccccddpp</row>
          <row>ppdddccccccdddpp</row>
          <row>.ppdddccccdddpp.</row>
          <row>.ppddddddddddpp.</row>
          <row>..pppddddddppp..</row>
          <row>...pppppppppp...</row>
          <row>.....pppppp.....</row>
          <scale>4</scale><ink char="p">#ff7ad1</ink><ink char="d">#8c2a78</ink><ink char="w">#ffffff</ink>
          <ink char="c">#ffd84a</ink>
        </bitmap>
      </sprite>
      <position><x>window.width * (2 * index - 1) / 4 - self.width / 2</x><y>340</y></position>
      <while>level == 3 or level == 5</while>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
      <count>2</count>
    </group>

    <group name="shards">
      <sprite name="near">
        <bitmap>
          <row>..ww.w..w.ww..</row>
          <row>.w..ww.ww...w.</row>
          <row>..w..w..w.ww..</row>
          <row>.ww.w..ww...w.</row>
          <scale>4</scale><ink char="w">#ffffff</ink>
        </bitmap>
      </sprite>
      <sprite name="far">
        <bitmap>
          <row>..w....w....w..w..</row>
          <row>..................</row>
          <row>w....w......w....w</row>
          <row>..................</row>
          <row>..................</row>
          <row>.w..w....w....w..w</row>
          <scale>4</scale><ink char="w">#ffffffa0</ink>
        </bitmap>
      </sprite>
      <animation once="true" align="center">
        <interval>0.1</interval><frame sprite="near" /><frame sprite="far" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.2</after><die /></timer></timers>
      <count>3</count>
    </group>

    <!-- A capsule's mode is its look and its gift. -->
    <group name="capsules">
      <sprite>
        <bitmap>
          <row>..ccccccccc..</row>
          <row>.cccwcccwccc.</row>
          <row>cccwcccccwccc</row>
          <row>ccwwwwwwwwwcc</row>
          <row>cccwcccccwccc</row>
          <row>.cccwcccwccc.</row>
          <row>..ccccccccc..</row>
          <scale>3</scale><ink char="c">#2f7fe8</ink><ink char="w">#ffffff</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>2.5</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="paddle"><die /><play sound="prize" /></collision>
        <collision edge="bottom"><die /></collision>
      </collisions>
      <modes>
        <mode name="wide">
          <collisions>
            <collision object="paddle">
              <become object="paddle" mode="wide" />
              <trigger object="paddle" action="launch" />
            </collision>
          </collisions>
        </mode>
        <mode name="multi">
          <sprite>
            <bitmap>
              <row>..ccccccccc..</row>
              <row>.ccccwwwcccc.</row>
              <row>cccccwwwccccc</row>
              <row>ccccccccccccc</row>
              <row>cccwwwcwwwccc</row>
              <row>.ccwwwcwwwcc.</row>
              <row>..ccccccccc..</row>
              <scale>3</scale><ink char="c">#d941a8</ink><ink char="w">#ffffff</ink>
            </bitmap>
          </sprite>
          <collisions>
            <collision object="paddle">
              <trigger object="paddle" action="launch" />
              <with object="balls" pick="first"><trigger object="it" action="split" /></with>
            </collision>
          </collisions>
        </mode>
        <mode name="sticky">
          <sprite>
            <bitmap>
              <row>..ccccccccc..</row>
              <row>.ccccwwwcccc.</row>
              <row>cccccwwwccccc</row>
              <row>ccccccccccccc</row>
              <row>ccwwwwwwwwwcc</row>
              <row>.ccwccwccwcc.</row>
              <row>..ccccccccc..</row>
              <scale>3</scale><ink char="c">#2aa84a</ink><ink char="w">#ffffff</ink>
            </bitmap>
          </sprite>
          <collisions>
            <collision object="paddle"><become object="paddle" mode="sticky" /></collision>
          </collisions>
        </mode>
        <mode name="slow">
          <sprite>
            <bitmap>
              <row>..ccccccccc..</row>
              <row>.cccwwwwwccc.</row>
              <row>cccccwwwccccc</row>
              <row>ccccccwcccccc</row>
              <row>cccccwcwccccc</row>
              <row>.cccwwwwwccc.</row>
              <row>..ccccccccc..</row>
              <scale>3</scale><ink char="c">#e87a17</ink><ink char="w">#ffffff</ink>
            </bitmap>
          </sprite>
          <collisions>
            <collision object="paddle">
              <set variable="ballSpeed">slowSpeed</set>
              <with object="balls"><when>is(it, flying)</when><trigger object="it" action="pace" /></with>
            </collision>
          </collisions>
        </mode>
      </modes>
      <count>3</count>
    </group>

    <object name="paddle">
      <sprite>
        <bitmap>
          <row>.eewwwwwwwwwwwwwwwwwwwwee.</row>
          <row>ewemmmmmmmmmmmmmmmmmmmmewe</row>
          <row>eeemmmmmmmmmmmmmmmmmmmmeee</row>
          <row>.eeddddddddddddddddddddee.</row>
          <scale>4</scale><ink char="e">#f0484f</ink><ink char="w">#ffffff</ink><ink char="m">#b4bdd1</ink>
          <ink char="d">#69728c</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>window.bottom - 50</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">paddleSpeed</move></action>
        <action name="right"><move direction="right">paddleSpeed</move></action>
        <action name="serve">
          <set variable="ballSpeed">startSpeed</set>
          <spawn object="balls">
            <attach object="it"><x>self.width * 0.55</x><y>-it.height</y></attach>
            <become object="it" mode="held" />
          </spawn>
        </action>
        <action name="launch">
          <with object="balls"><when>is(it, held)</when><trigger object="it" action="launch" /></with>
        </action>
        <action name="catch">
          <with object="balls">
            <when>is(it, held)</when>
            <attach object="it"><x>clamp(0, it.x - self.x, self.width - it.width)</x><y>-it.height</y></attach>
          </with>
        </action>
        <action name="recover"><when>lives over 0</when><become mode="normal" /><trigger action="serve" /></action>
        <action name="recover"><play sound="over" /><goto state="lost" /></action>
      </actions>
      <variables><formula name="middle">self.x + self.width / 2</formula></variables>
      <modes align="center">
        <mode name="normal" />
        <mode name="wide">
          <sprite>
            <bitmap>
              <row>.eewwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwee.</row>
              <row>ewemmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmewe</row>
              <row>eeemmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmeee</row>
              <row>.eeddddddddddddddddddddddddddddddddddee.</row>
              <scale>4</scale><ink char="e">#f0484f</ink><ink char="w">#ffffff</ink><ink char="m">#3f9bff</ink>
              <ink char="d">#2257b3</ink>
            </bitmap>
          </sprite>
        </mode>
        <mode name="sticky"><inks><ink char="m">#4fd166</ink><ink char="d">#238544</ink></inks></mode>
        <mode name="wrecked">
          <sprite name="broken">
            <bitmap>
              <row>.ee..yy.o..ww..o.yy..w.ee.</row>
              <row>ewe.mmoyyo.mm.oyyomm..ewe.</row>
              <row>.e..m.oyo.m..m.oyo.mm..ee.</row>
              <row>..e..d.o.d.dd.d.o..d..e...</row>
              <scale>4</scale><ink char="e">#f0484f</ink><ink char="w">#ffffff</ink><ink char="m">#b4bdd1</ink>
              <ink char="d">#69728c</ink><ink char="y">#ffe14d</ink><ink char="o">#ff8a1f</ink>
            </bitmap>
          </sprite>
          <sprite name="dust">
            <bitmap>
              <row>e.....o......d.....o.....e</row>
              <row>...d.....o......o.....d...</row>
              <row>.o....d.....o......d....o.</row>
              <row>....e....d.....d.....e....</row>
              <scale>4</scale><ink char="e">#f0484f</ink><ink char="d">#69728c</ink><ink char="o">#ff8a1f</ink>
            </bitmap>
          </sprite>
          <animation once="true"><interval>0.3</interval><frame sprite="broken" /><frame sprite="dust" /></animation>
          <timers><timer><after>1</after><trigger action="recover" /></timer></timers>
        </mode>
      </modes>
    </object>

    <group name="balls">
      <sprite><circle><radius>7</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /><play sound="side" /></collision>
        <collision object="ceiling"><bounce /><play sound="side" /></collision>
        <collision class="brick"><bounce /><trigger object="other" action="hit" /></collision>
        <collision object="bumpers"><reflect /><trigger action="pace" /><play sound="boing" /></collision>
        <collision object="paddle" side="horizontal"><bounce /></collision>
        <collision object="paddle" side="bottom">
          <when>self.vy over 0</when>
          <deflect>slant</deflect>
          <set variable="ballSpeed">min(ballSpeed + speedUp, topSpeed)</set>
          <trigger action="pace" />
          <trigger action="cling" />
          <play sound="bat" />
        </collision>
        <collision edge="bottom"><die /><trigger action="mourn" /></collision>
      </collisions>
      <actions>
        <!-- Brings the ball to the game's speed, and keeps it from flying too flat. -->
        <action name="pace">
          <set variable="self.vx">clamp(-2 * abs(self.vy), self.vx, 2 * abs(self.vy))</set>
          <set variable="self.speed">ballSpeed</set>
        </action>
        <action name="cling">
          <when>is(paddle, sticky)</when>
          <become mode="held" /><trigger object="paddle" action="catch" />
        </action>
        <action name="launch">
          <detach />
          <become mode="flying" />
          <set variable="self.speed">ballSpeed</set>
          <set variable="self.course">slant * (self.x + self.width / 2 - paddle.middle) / (paddle.width / 2)</set>
          <play sound="launch" />
        </action>
        <action name="split">
          <spawn object="balls">
            <velocity><x>self.vx - ballSpeed / 2</x><y>-abs(self.vy)</y></velocity>
            <trigger object="it" action="pace" />
          </spawn>
          <spawn object="balls">
            <velocity><x>self.vx + ballSpeed / 2</x><y>-abs(self.vy)</y></velocity>
            <trigger object="it" action="pace" />
          </spawn>
        </action>
        <!-- Only the last ball costs a life. -->
        <action name="mourn">
          <when>remaining(balls) == 0</when>
          <dec variable="lives" />
          <die object="capsules" />
          <become object="paddle" mode="wrecked" />
          <play sound="wreck" />
        </action>
      </actions>
      <modes>
        <mode name="flying" />
        <mode name="held">
          <timers><timer><after>3</after><trigger action="launch" /></timer></timers>
        </mode>
      </modes>
      <count>3</count>
    </group>

    <!-- The banner opens each level. -->
    <object name="banner">
      <sprite><text><template>LEVEL {level}</template><size>44</size><color>#eef2ff</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>520</y></position>
      <timers><timer><after>1.5</after><die /></timer></timers>
      <arrives><trigger object="paddle" action="serve" /></arrives>
    </object>

    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x></position>
      <member>
        <sprite>
          <bitmap>
            <row>rrrrr..rrrrr..rrrrrr..rrrr..rr..rr..rrrr..rr..rr.rrrrrr</row>
            <row>rr..rr.rr..rr.rr.....rr..rr.rr.rr..rr..rr.rr..rr...rr..</row>
            <row>oo..oo.oo..oo.oo.....oo..oo.oooo...oo..oo.oo..oo...oo..</row>
            <row>yyyyy..yyyyy..yyyyy..yyyyyy.yyy....yy..yy.yy..yy...yy..</row>
            <row>gg..gg.gggg...gg.....gg..gg.gggg...gg..gg.gg..gg...gg..</row>
            <row>bb..bb.bb.bb..bb.....bb..bb.bb.bb..bb..bb.bb..bb...bb..</row>
            <row>bbbbb..bb..bb.bbbbbb.bb..bb.bb..bb..bbbb...bbbb....bb..</row>
            <scale>12</scale><ink char="r">#f0484f</ink><ink char="o">#ff9333</ink><ink char="y">#f7d938</ink>
            <ink char="g">#4fd166</ink><ink char="b">#3f9bff</ink>
          </bitmap>
        </sprite>
        <position><y>110</y></position>
      </member>
      <member>
        <sprite>
          <text>
            <template>Clear {levels} walls, and catch what falls</template>
            <size>24</size><color>#eef2ff</color>
          </text>
        </sprite>
        <position><y>228</y></position>
      </member>
      <member>
        <sprite>
          <text>
            <content>A and D or the arrows move, or click for the mouse</content>
            <size>20</size><color>#93a0cf</color>
          </text>
        </sprite>
        <position><y>396</y></position>
      </member>
      <member>
        <sprite>
          <text><content>Space launches the ball, and P pauses</content><size>20</size><color>#93a0cf</color></text>
        </sprite>
        <position><y>426</y></position>
      </member>
      <member>
        <sprite><text><content>Space to play</content><size>34</size><color>#ffd84a</color></text></sprite>
        <position><y>484</y></position>
      </member>
      <member>
        <sprite><text><template>BEST {best}</template><size>20</size><color>#eef2ff</color></text></sprite>
        <position><y>546</y></position>
      </member>
    </group>

    <group name="samples" like="capsules">
      <position><x>window.width.center + 170 * (index - 2.5) - self.width / 2</x><y>290</y></position>
      <velocity><y>0</y></velocity>
      <hidden>false</hidden>
      <arrives><become>index</become></arrives>
      <count>4</count>
    </group>

    <group name="sampleNames">
      <position><x>window.width.center + 170 * (index - 2.5) - self.width / 2</x><y>324</y></position>
      <member><sprite><text><content>Wide paddle</content><size>18</size></text></sprite></member>
      <member><sprite><text><content>Three balls</content><size>18</size></text></sprite></member>
      <member><sprite><text><content>Sticky paddle</content><size>18</size></text></sprite></member>
      <member><sprite><text><content>Slow ball</content><size>18</size></text></sprite></member>
    </group>

    <object name="plaque">
      <sprite><rectangle><width>520</width><height>170</height><color>#232a57d8</color></rectangle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>330</y></position>
    </object>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>plaque.y + pick(index, 38, 112)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size><color>#ffd84a</color></text></sprite></member>
      <member>
        <sprite><text><content>P to carry on, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pauseText">
      <member><sprite><text><content>GAME OVER</content><size>56</size><color>#ff6a66</color></text></sprite></member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
    <group name="wonText" like="pauseText">
      <member>
        <sprite><text><content>YOU BROKE OUT!</content><size>56</size><color>#6fe886</color></text></sprite>
      </member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="titleText" /><show object="samples" /><show object="sampleNames" />
      </shows>
      <inputs>
        <input button="space pad.a pad.start"><goto state="playing" /></input>
        <input button="mouse.left"><set variable="usingMouse">true</set><goto state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="ceiling" /><show object="panel" /><show object="wall" />
        <show object="bumpers" /><show object="shards" /><show object="paddle" /><show object="balls" />
        <show object="banner" /><show object="capsules" />
      </shows>
      <inputs>
        <input button="a left pad.left">
          <set variable="usingMouse">false</set><trigger object="paddle" action="left" />
        </input>
        <input button="d right pad.right">
          <set variable="usingMouse">false</set><trigger object="paddle" action="right" />
        </input>
        <input button="space pad.a"><trigger object="paddle" action="launch" /></input>
        <input button="mouse.left">
          <set variable="usingMouse">true</set><trigger object="paddle" action="launch" />
        </input>
        <input button="p pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="wall">
          <when>level == levels</when><remaining>0</remaining>
          <play sound="fanfare" /><goto state="won" />
        </condition>
        <!-- A cleared wall earns a life. -->
        <condition object="wall">
          <remaining>0</remaining>
          <inc variable="level" />
          <inc variable="lives" />
          <die object="capsules" />
          <reset object="balls" /><reset object="paddle" /><reset object="wall" />
          <spawn object="banner" />
          <play sound="cleared" />
        </condition>
      </conditions>
      <timers>
        <timer>
          <when>usingMouse</when>
          <every>0</every>
          <set variable="paddle.vx">mouse.x - paddle.middle</set>
        </timer>
      </timers>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs>
        <input button="p space pad.start"><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <!-- What the two endings share. -->
    <state name="ended">
      <shows><show state="playing" /><show object="shards" /><show object="plaque" /></shows>
      <inputs>
        <input button="space pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="mouse.left"><reset /><set variable="usingMouse">true</set><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="lost" like="ended"><shows><show object="lostText" /></shows></state>
    <state name="won" like="ended"><shows><show object="wonText" /></shows></state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="launch" tap="space" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="paddle balls capsules wall" />
    <observe>lives</observe><observe>level</observe><observe>is(balls, held)</observe>
    <observe>is(paddle, wide)</observe><observe>is(paddle, sticky)</observe>
  </agent>
</game>
