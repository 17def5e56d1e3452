<!--
  Push every crate onto a goal, in as few moves as you can. Crates cannot be pulled, or pushed two at a time.

  The arrows, or W, A, S and D, walk. Z takes back a move, R restarts the level and P pauses. On the title, Left and
  Right choose among the levels that you have reached, and Space starts.

  It shows levels as maps that place objects, steps on a grid, pushing by mass, and a pool as a history.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Sokoban">
    <width>720</width><height>576</height><background>#171a24</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="margin">18</variable>
    <variable name="cell">48</variable>
    <variable name="pace">cell / 12</variable>
    <variable name="levels">8</variable>
    <!-- How many moves can be taken back. -->
    <variable name="memory">50</variable>

    <variable name="level">1</variable>
    <variable name="moves">0</variable>
    <variable name="solved" keep="true">0</variable>
    <!-- This level's, if it has been solved. -->
    <link name="record" />

    <formula name="working">is(keeper, working)</formula>
    <!-- The fewest moves that solve the level. -->
    <formula name="par">pick(level, 9, 24, 36, 43, 55, 82, 59, 99)</formula>
  </variables>

  <sounds>
    <sound name="step" wave="noise"><volume>0.08</volume><note pitch="C4">0.03</note></sound>
    <sound name="scrape" wave="noise"><volume>0.22</volume><note pitch="G2" to="C3">0.18</note></sound>
    <sound name="store" wave="sine"><note pitch="G5">0.07</note><note pitch="D6">0.2</note></sound>
    <sound name="unstore" wave="sine"><volume>0.2</volume><note pitch="D5" to="G4">0.15</note></sound>
    <sound name="back" wave="triangle"><volume>0.2</volume><note pitch="A4" to="D4">0.07</note></sound>
    <sound name="rewind" wave="triangle"><note pitch="D6" to="D3">0.3</note></sound>
    <sound name="tick" wave="triangle"><volume>0.2</volume><note pitch="D5">0.05</note></sound>
    <sound name="solved" wave="triangle">
      <rest>0.2</rest>
      <note pitch="G4">0.1</note><note pitch="B4">0.1</note><note pitch="D5">0.1</note><note pitch="G5">0.4</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="G4">0.15</note><note pitch="C5">0.15</note><note pitch="E5">0.15</note><note pitch="D5">0.3</note>
      <note pitch="B4">0.15</note><note pitch="D5">0.15</note><note pitch="G5">0.7</note>
    </sound>
  </sounds>

  <objects>
    <map name="level1">
      <position><x>window.width.center - self.width / 2</x><y>window.height.center - self.height / 2</y></position>
      <while>level == 1</while>
      <cell>cell</cell>
      <inks><ink char="*">#66728f</ink><ink char="l">#8d9ab8</ink><ink char="d">#424a63</ink></inks>
      <legend>
        <tile char="#" class="wall">
          <sprite>
            <bitmap>
              <row>llllllllllld</row>
              <row>l**********d</row>
              <row>l**********d</row>
              <row>dddddddddddd</row>
              <row>llllldllllll</row>
              <row>*****dl*****</row>
              <row>*****dl*****</row>
              <row>dddddddddddd</row>
              <row>llllllllllld</row>
              <row>l**********d</row>
              <row>l**********d</row>
              <row>dddddddddddd</row>
              <scale>4</scale>
            </bitmap>
          </sprite>
        </tile>
        <tile char="-">
          <sprite>
            <rectangle><width>cell - 2</width><height>cell - 2</height><color>#2a2f40</color></rectangle>
          </sprite>
        </tile>
        <tile char="o" class="goal">
          <sprite>
            <bitmap>
              <row>ffffffffffff</row>
              <row>fgggffffgggf</row>
              <row>fgffffffffgf</row>
              <row>fgffffffffgf</row>
              <row>fffffggfffff</row>
              <row>ffffggggffff</row>
              <row>ffffggggffff</row>
              <row>fffffggfffff</row>
              <row>fgffffffffgf</row>
              <row>fgffffffffgf</row>
              <row>fgggffffgggf</row>
              <row>ffffffffffff</row>
              <scale>4</scale><ink char="f">#27403f</ink><ink char="g">#5fe0a0</ink>
            </bitmap>
          </sprite>
        </tile>
        <place char="$" object="crates" on="-" />
        <place char="@" object="keeper" on="-" />
      </legend>
      <row>#######</row>
      <row>#-----#</row>
      <row>#@-$-o#</row>
      <row>#-$--o#</row>
      <row>#######</row>
    </map>
    <map name="level2" like="level1">
      <while>level == 2</while>
      <row>######.</row>
      <row>#----##</row>
      <row>#-$$--#</row>
      <row>#@#-#-#</row>
      <row>#--oo-#</row>
      <row>#######</row>
    </map>
    <map name="level3" like="level1">
      <while>level == 3</while>
      <row>.######.</row>
      <row>##----##</row>
      <row>#--#---#</row>
      <row>#-ooo#-#</row>
      <row>#-$-$$-#</row>
      <row>###-@###</row>
      <row>..####..</row>
    </map>
    <map name="level4" like="level1">
      <while>level == 4</while>
      <inks><ink char="*">#96504a</ink><ink char="l">#bd7468</ink><ink char="d">#5e3034</ink></inks>
      <row>########</row>
      <row>#--#---#</row>
      <row>#--$---#</row>
      <row>#-oo#$-#</row>
      <row>#--@#--#</row>
      <row>########</row>
    </map>
    <map name="level5" like="level4">
      <while>level == 5</while>
      <row>#####....</row>
      <row>#---#####</row>
      <row>#-#-$-#-#</row>
      <row>#---o---#</row>
      <row>##-#o#--#</row>
      <row>.#$$o--##</row>
      <row>.#-@####.</row>
      <row>.####....</row>
    </map>
    <map name="level6" like="level4">
      <while>level == 6</while>
      <row>..######.</row>
      <row>###----#.</row>
      <row>#---##-##</row>
      <row>#-o--o--#</row>
      <row>##$#$-#-#</row>
      <row>.#-o-$-##</row>
      <row>.###-@##.</row>
      <row>...####..</row>
    </map>
    <map name="level7" like="level4">
      <while>level == 7</while>
      <inks><ink char="*">#6c5596</ink><ink char="l">#937bc0</ink><ink char="d">#43345f</ink></inks>
      <row>.########</row>
      <row>.#---#--#</row>
      <row>##-#--$-#</row>
      <row>#--oo$#-#</row>
      <row>#--oo-$@#</row>
      <row>###-#$-##</row>
      <row>..#---##.</row>
      <row>..#####..</row>
    </map>
    <map name="level8" like="level7">
      <while>level == 8</while>
      <row>######....</row>
      <row>#----#####</row>
      <row>#-##$$-$-#</row>
      <row>#--o-#o#-#</row>
      <row>##---o-$@#</row>
      <row>.#-#o#--##</row>
      <row>.#-----##.</row>
      <row>.#######..</row>
    </map>

    <!-- One is left in each cell that the keeper walks out of, and remembers the move. -->
    <group name="footprints">
      <sprite>
        <bitmap>
          <row>**...</row>
          <row>**...</row>
          <row>**.**</row>
          <row>...**</row>
          <row>...**</row>
          <scale>3</scale><color>#ffffff14</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables>
        <variable name="move">0</variable>
        <variable name="fromX">0</variable><variable name="fromY">0</variable>
        <link name="crate" />
      </variables>
      <count>memory</count>
    </group>

    <group name="crates">
      <sprite>
        <bitmap>
          <row>.dddddddddddddd.</row>
          <row>dlllllllllllllld</row>
          <row>dlk**********kld</row>
          <row>dl*dddddddddd*ld</row>
          <row>dl*dssssss*ld*ld</row>
          <row>dl*dsssss*l*d*ld</row>
          <row>dl*dssss*l*sd*ld</row>
          <row>dl*dsss*l*ssd*ld</row>
          <row>dl*dss*l*sssd*ld</row>
          <row>dl*ds*l*ssssd*ld</row>
          <row>dl*d*l*sssssd*ld</row>
          <row>dl*dl*ssssssd*ld</row>
          <row>dl*dddddddddd*ld</row>
          <row>dlk**********kld</row>
          <row>d**************d</row>
          <row>.dddddddddddddd.</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <inks>
        <ink char="*">#d9953f</ink><ink char="l">#f2bd6b</ink><ink char="s">#a86a2c</ink><ink char="d">#5e3a1c</ink>
        <ink char="k">#3b2a20</ink>
      </inks>
      <mass>1</mass>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision object="crates"><stick /></collision>
      </collisions>
      <actions>
        <action name="settle">
          <when>self.onGoal</when><become mode="stored" /><release object="sparks">8</release><play sound="store" />
        </action>
        <action name="settle"><when>is(self, stored)</when><become mode="loose" /><play sound="unstore" /></action>
      </actions>
      <variables><formula name="onGoal">at(self.x + cell / 2, self.y + cell / 2, goal)</formula></variables>
      <modes>
        <mode name="loose" />
        <mode name="stored">
          <inks>
            <ink char="*">#4cc786</ink><ink char="l">#9af0bd</ink><ink char="s">#2f9463</ink><ink char="d">#1a5238</ink>
            <ink char="k">#143326</ink>
          </inks>
        </mode>
      </modes>
    </group>

    <object name="keeper">
      <sprite>
        <bitmap>
          <row>.....hhhhhh.....</row>
          <row>....hhwhhhhh....</row>
          <row>....hhhhhhhh....</row>
          <row>....hhhhhhhhhh..</row>
          <row>....bfffffff....</row>
          <row>....bffkffkf....</row>
          <row>....ffffffff....</row>
          <row>.....fffbbf.....</row>
          <row>...rrorrrrorr...</row>
          <row>..rrroooooorrr..</row>
          <row>..rr.oowwoo.rr..</row>
          <row>..ff.oooooo.ff..</row>
          <row>.....oooooo.....</row>
          <row>.....oo..oo.....</row>
          <row>.....oo..oo.....</row>
          <row>.....bbb.bbb....</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <inks>
        <ink char="h">#ffd23f</ink><ink char="w">#fff6d0</ink><ink char="f">#f5c39b</ink><ink char="k">#171a24</ink>
        <ink char="b">#8a5630</ink><ink char="r">#f0565e</ink><ink char="o">#4a86e8</ink>
      </inks>
      <mass>2</mass>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision object="crates"><stick /></collision>
        <collision object="crates">
          <when>self.walked under cell / 2</when><set variable="self.crate">other</set>
        </collision>
      </collisions>
      <actions>
        <action name="up"><when>working</when><move direction="up">pace</move></action>
        <action name="down"><when>working</when><move direction="down">pace</move></action>
        <action name="left">
          <when>working</when><move direction="left">pace</move><set variable="self.mirrored">1</set>
        </action>
        <action name="right">
          <when>working</when><move direction="right">pace</move><set variable="self.mirrored">0</set>
        </action>
        <action name="mark">
          <set variable="self.fromX">self.x</set><set variable="self.fromY">self.y</set>
          <set variable="self.crate">nobody</set>
        </action>
        <action name="count">
          <inc variable="moves" /><play sound="step" />
          <with object="footprints"><when>it.move atmost moves - memory</when><die object="it" /></with>
          <spawn object="footprints">
            <position><x>self.fromX + 16</x><y>self.fromY + 16</y></position>
            <set variable="it.move">moves</set><set variable="it.crate">self.pushed ? self.crate : nobody</set>
            <set variable="it.fromX">self.fromX</set><set variable="it.fromY">self.fromY</set>
            <trigger object="it.crate" action="settle" />
          </spawn>
          <trigger action="finish" /><trigger action="mark" />
        </action>
        <action name="finish">
          <when>self.pushed and remaining(crates, is(it, loose)) == 0</when>
          <set variable="solved">max(solved, level)</set>
          <stop /><become mode="cheering" /><play sound="solved" />
        </action>
        <action name="undo">
          <when>working and self.walked == 0</when>
          <with object="footprints">
            <when>it.move == moves</when>
            <set variable="it.crate.x">self.x</set><set variable="it.crate.y">self.y</set>
            <trigger object="it.crate" action="settle" />
            <set variable="self.x">it.fromX</set><set variable="self.y">it.fromY</set>
            <dec variable="moves" /><die object="it" /><play sound="back" />
          </with>
          <trigger action="mark" />
        </action>
        <action name="restart">
          <reset object="crates" /><reset object="footprints" /><reset object="self" /><set variable="moves">0</set>
        </action>
      </actions>
      <variables>
        <!-- Where this step began, and the crate that it leant on as it set out. -->
        <variable name="fromX">0</variable><variable name="fromY">0</variable>
        <link name="crate" />
        <formula name="walked">abs(self.x - self.fromX) + abs(self.y - self.fromY)</formula>
        <formula name="pushed">self.crate and distance(self, self.crate) atmost cell</formula>
      </variables>
      <modes>
        <!-- A frame's wait, in which a new level comes into play and puts it in its place. -->
        <mode name="entering">
          <timers>
            <timer>
              <after>0</after>
              <set variable="record">nobody</set>
              <with object="records"><when>it.index == level</when><set variable="record">it</set></with>
              <trigger action="mark" /><become mode="working" />
            </timer>
          </timers>
        </mode>
        <mode name="working">
          <conditions>
            <condition><when>self.walked atleast cell</when><trigger action="count" /></condition>
            <condition once="true">
              <when>self.walked over 0 and self.pushed</when><play sound="scrape" />
            </condition>
          </conditions>
        </mode>
        <mode name="cheering">
          <sprite>
            <bitmap>
              <row>.....hhhhhh.....</row>
              <row>ff..hhhhhhhh..ff</row>
              <row>ff..hhhhhhhh..ff</row>
              <row>rr.hhhhhhhhhh.rr</row>
              <row>rr..ffffffff..rr</row>
              <row>rr..fkffffkf..rr</row>
              <row>.rr.ffffffff.rr.</row>
              <row>.rrr.ffkkff.rrr.</row>
              <row>..rrrorrrrorrr..</row>
              <row>....roooooor....</row>
              <row>.....oowwoo.....</row>
              <row>.....oooooo.....</row>
              <row>.....oooooo.....</row>
              <row>....ooo..ooo....</row>
              <row>....oo....oo....</row>
              <row>...bbb....bbb...</row>
              <scale>3</scale>
            </bitmap>
          </sprite>
          <timers>
            <timer>
              <after>0</after>
              <with object="records">
                <when>it.index == level and (it.best == 0 or moves under it.best)</when>
                <set variable="it.best">moves</set><set variable="record">it</set>
              </with>
            </timer>
            <timer>
              <when>level under levels</when><after>2</after><inc variable="level" /><trigger action="restart" />
            </timer>
            <timer><when>level == levels</when><after>2</after><play sound="fanfare" /><goto state="won" /></timer>
          </timers>
        </mode>
      </modes>
      <cell step="true">cell</cell>
    </object>

    <group name="sparks">
      <sprite><rectangle><width>5</width><height>5</height><color>#c8ffdf</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>4 * sin(index * pi / 4)</x><y>4 * cos(index * pi / 4)</y></velocity>
      <drag>0.07</drag>
      <hidden>true</hidden>
      <timers><timer><after>0.3</after><die /></timer></timers>
      <count>8</count>
    </group>

    <object name="levelLabel">
      <sprite><text><template>LEVEL {level} OF {levels}</template><size>24</size><color>#9aa6c8</color></text></sprite>
      <position><x>margin</x><y>margin</y></position>
    </object>
    <object name="movesLabel">
      <sprite><text><template>MOVES {moves}   PAR {par}</template><size>24</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>margin</y></position>
    </object>
    <object name="bestLabel">
      <sprite><text><template>BEST {record.best}</template><size>24</size><color>#ffd75e</color></text></sprite>
      <position><x>window.right - margin - self.width</x><y>margin</y></position>
      <while>record</while>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Z takes back a move.   R restarts.</content><size>20</size><color>#9aa6c8</color></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>window.bottom - 42</y></position>
      <while>not is(keeper, cheering)</while>
    </object>
    <object name="praise" like="hint">
      <sprite><text><template>Solved in {moves} moves!</template><size>30</size><color>#5fe0a0</color></text></sprite>
      <while>is(keeper, cheering)</while>
    </object>

    <object name="panel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#171a24f0</color></rectangle></sprite>
      <position><x>0</x><y>window.height.center - self.height / 2</y></position>
    </object>
    <group name="pausedText">
      <position><x>window.width.center - self.width / 2</x><y>panel.y + pick(index, 28, 96)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size></text></sprite></member>
      <member>
        <sprite>
          <text><content>P to play on, Q for the title</content><size>22</size><color>#9aa6c8</color></text>
        </sprite>
      </member>
    </group>
    <group name="wonText" like="pausedText">
      <member><sprite><text><content>ALL STOWED!</content><size>56</size><color>#5fe0a0</color></text></sprite></member>
      <member>
        <sprite><text><content>Space for the title</content><size>22</size><color>#9aa6c8</color></text></sprite>
      </member>
    </group>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>.****..***..**..**..***..****...***..**..**</row>
          <row>**....**.**.**.**..**.**.**.**.**.**.***.**</row>
          <row>aa....aa.aa.aaaa...aa.aa.aa.aa.aa.aa.aaaaaa</row>
          <row>.aaa..aa.aa.aaa....aa.aa.aaaa..aaaaa.aa.aaa</row>
          <row>...bb.bb.bb.bbbb...bb.bb.bb.bb.bb.bb.bb..bb</row>
          <row>...bb.bb.bb.bb.bb..bb.bb.bb.bb.bb.bb.bb..bb</row>
          <row>bbbb...bbb..bb..bb..bbb..bbbb..bb.bb.bb..bb</row>
          <scale>13</scale><color>#ffe2a8</color><ink char="a">#f2bd6b</ink><ink char="b">#d9853a</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>60</y></position>
    </object>
    <!-- A crate for each level that has been reached, with the fewest moves in which it was solved. -->
    <group name="shelf">
      <sprite><rectangle><width>cell</width><height>cell</height><color>#2a2f40</color></rectangle></sprite>
      <position><x>window.width.center + 1.5 * cell * (index - (levels + 1) / 2) - cell / 2</x><y>290</y></position>
      <count>levels</count>
    </group>
    <group name="choices" like="crates">
      <position><x>shelf.x + 1.5 * cell * (index - 1)</x><y>shelf.y</y></position>
      <while>index atmost solved + 1</while>
      <count>levels</count>
    </group>
    <group name="records">
      <sprite><text><template>best {self.best}</template><size>18</size><color>#ffd75e</color></text></sprite>
      <position><x>shelf.x + 1.5 * cell * (index - 1) + (cell - self.width) / 2</x><y>shelf.y + 60</y></position>
      <while>index atmost solved</while>
      <variables><variable name="best" keep="true">0</variable></variables>
      <count>levels</count>
    </group>
    <object name="pointer">
      <sprite><bitmap><row>*****</row><row>.***.</row><row>..*..</row><scale>6</scale></bitmap></sprite>
      <position><x>shelf.x + 9</x><y>shelf.y - 28</y></position>
      <actions>
        <action name="point"><set variable="self.x">shelf.x + 9 + 1.5 * cell * (level - 1)</set></action>
      </actions>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 184, 410, 480, 510)</y></position>
      <member>
        <sprite>
          <text>
            <content>Push every crate onto a goal. Left and Right choose a level.</content>
            <size>20</size><color>#5fe0a0</color>
          </text>
        </sprite>
      </member>
      <member><sprite><text><content>Press Space to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>The arrows, or W, A, S and D, walk.   Z undoes.   R restarts.   P pauses.</content>
            <size>20</size><color>#9aa6c8</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On a gamepad, the stick walks, B undoes, Y restarts and Start pauses.</content>
            <size>20</size><color>#9aa6c8</color>
          </text>
        </sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="logo" /><show object="titleText" />
        <show object="shelf" /><show object="choices" /><show object="records" /><show object="pointer" />
      </shows>
      <inputs>
        <input button="a left pad.left">
          <when>level over 1</when>
          <dec variable="level" /><trigger object="pointer" action="point" /><play sound="tick" />
        </input>
        <input button="d right pad.right">
          <when>level atmost solved and level under levels</when>
          <inc variable="level" /><trigger object="pointer" action="point" /><play sound="tick" />
        </input>
        <input button="space enter pad.a pad.start"><play sound="store" /><goto state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="level1" /><show object="level2" /><show object="level3" /><show object="level4" />
        <show object="level5" /><show object="level6" /><show object="level7" /><show object="level8" />
        <show object="footprints" /><show object="sparks" /><show object="hint" /><show object="praise" />
        <show object="levelLabel" /><show object="movesLabel" /><show object="bestLabel" />
      </shows>
      <inputs>
        <input button="w up pad.up"><trigger object="keeper" action="up" /></input>
        <input button="s down pad.down"><trigger object="keeper" action="down" /></input>
        <input button="a left pad.left"><trigger object="keeper" action="left" /></input>
        <input button="d right pad.right"><trigger object="keeper" action="right" /></input>
        <input button="z backspace pad.b"><trigger object="keeper" action="undo" /></input>
        <input button="r pad.y"><trigger object="keeper" action="restart" /><play sound="rewind" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="panel" /><show object="pausedText" /></shows>
      <inputs>
        <input button="p escape pad.start"><pop /></input>
        <input button="q pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="won">
      <shows><show state="playing" /><show object="panel" /><show object="wonText" /></shows>
      <inputs><input button="space enter escape pad.a pad.start"><reset /></input></inputs>
    </state>
  </states>

  <!-- A point for each crate on a goal, those of earlier levels included, and ten for each level solved. -->
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" tap="w" />
    <action name="down" tap="s" />
    <action name="left" tap="a" />
    <action name="right" tap="d" />
    <action name="undo" tap="z" />
    <action name="restart" tap="r" />
    <reward>
      pick(level, 0, 2, 4, 7, 9, 12, 15, 19) + remaining(crates, is(it, stored))
      + 10 * (level - 1 + is(keeper, cheering))
    </reward>
    <won state="won" />
    <observe object="keeper crates" />
    <observe>level</observe><observe>working</observe><observe>remaining(crates, is(it, loose))</observe>
  </agent>
</game>
