<!--
  Eat apples to grow and quicken, and keep off the wall and your own body. A snake of 60 wins.

  The arrows, or W, A, S and D, steer; Space starts and P pauses. A golden pear is worth more the sooner it is eaten.

  It shows a body that stands still while pieces are added in front and taken from behind, a queue of two turns,
  and tiles as the places from which one is picked at random.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Snake">
    <width>704</width><height>592</height><background>#14231a</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="margin">16</variable>
    <variable name="cell">32</variable>
    <variable name="startLength">4</variable>
    <variable name="winningLength">60</variable>
    <variable name="growth">2</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <!-- The length that the snake has, or is growing to. -->
    <variable name="length">startLength</variable>
    <!-- The two ends of its body. -->
    <link name="neck" />
    <link name="tail" />

    <formula name="gear">1 + floor(length / 10)</formula>
    <formula name="stepSeconds">(11 - gear) / 60</formula>
  </variables>

  <sounds>
    <sound name="rustle" wave="noise"><volume>0.06</volume><note pitch="C6">0.04</note></sound>
    <sound name="crunch">
      <volume>0.2</volume><note wave="noise" pitch="C5">0.04</note><note wave="triangle" pitch="C5" to="C6">0.09</note>
    </sound>
    <sound name="ripe" wave="sine"><volume>0.2</volume><note pitch="B5">0.08</note><note pitch="E6">0.2</note></sound>
    <sound name="wither" wave="sine"><volume>0.2</volume><note pitch="E5" to="E4">0.25</note></sound>
    <sound name="prize">
      <volume>0.16</volume><note pitch="E5">0.06</note><note pitch="B5">0.06</note><note pitch="E6">0.2</note>
    </sound>
    <sound name="quicken" wave="sawtooth">
      <volume>0.12</volume><rest>0.15</rest><note pitch="E4" to="E6">0.3</note>
    </sound>
    <sound name="thud" wave="noise"><volume>0.5</volume><note pitch="C4" to="C1">0.4</note></sound>
    <sound name="charm" wave="triangle">
      <note pitch="E4">0.1</note><note pitch="F4">0.1</note><note pitch="G#4">0.1</note><note pitch="B4">0.3</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="E5">0.12</note><note pitch="G#5">0.12</note><note pitch="B5">0.12</note><note pitch="A5">0.12</note>
      <note pitch="B5">0.12</note><note pitch="E6">0.6</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="B3">0.25</note><note pitch="G#3">0.25</note><note pitch="F3">0.25</note><note pitch="E3">0.7</note>
    </sound>
  </sounds>

  <objects>
    <map name="field">
      <position><x>0</x><y>48</y></position>
      <cell>cell</cell>
      <legend>
        <tile char="#" class="wall">
          <sprite>
            <bitmap>
              <row>dlllllld</row>
              <row>ll*****d</row>
              <row>l******d</row>
              <row>l****s*d</row>
              <row>l******d</row>
              <row>l*s****d</row>
              <row>l*****sd</row>
              <row>dddddddd</row>
              <scale>4</scale><color>#7d7f78</color>
              <ink char="l">#a3a59a</ink><ink char="s">#666a64</ink><ink char="d">#434a45</ink>
            </bitmap>
          </sprite>
        </tile>
        <tile char="." class="lawn">
          <sprite><rectangle><width>cell</width><height>cell</height><color>#24492e</color></rectangle></sprite>
        </tile>
        <tile char="," class="lawn">
          <sprite><rectangle><width>cell</width><height>cell</height><color>#285133</color></rectangle></sprite>
        </tile>
        <tile char="o" class="lawn">
          <sprite>
            <bitmap>
              <row>ffffffffffffffff</row>
              <row>fffffeeeeeefffff</row>
              <row>fffeeeeeeeeeefff</row>
              <row>ffeeekkkkkkeeeff</row>
              <row>ffeekkkkkkkkeeff</row>
              <row>feekkkkkkkkkkeef</row>
              <row>feekkkkkkkkkkeef</row>
              <row>feekkkkkkkkkkeef</row>
              <row>feekkkkkkkkkkeef</row>
              <row>feekkkkkkkkkkeef</row>
              <row>feekkkkkkkkkkeef</row>
              <row>ffeekkkkkkkkeeff</row>
              <row>ffeeekkkkkkeeeff</row>
              <row>fffeeeeeeeeeefff</row>
              <row>fffffeeeeeefffff</row>
              <row>ffffffffffffffff</row>
              <scale>2</scale><ink char="f">#24492e</ink><ink char="e">#6b4c2c</ink><ink char="k">#14140f</ink>
            </bitmap>
          </sprite>
        </tile>
        <place char="H" object="head" on="o" />
        <place char="A" object="apple" on="." />
      </legend>
      <row>######################</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>#,.,.,.,.,.,.,.,.,.,.#</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>#,.,.,.,.,.,.,.,.,.,.#</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>#,.,.,.,.,.,.,.,.,.,.#</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>#,H,.,.,.,.,.,A,.,.,.#</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>#,.,.,.,.,.,.,.,.,.,.#</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>#,.,.,.,.,.,.,.,.,.,.#</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>#,.,.,.,.,.,.,.,.,.,.#</row>
      <row>#.,.,.,.,.,.,.,.,.,.,#</row>
      <row>######################</row>
    </map>

    <object name="apple" class="thing">
      <sprite>
        <bitmap>
          <row>......b.gg..</row>
          <row>......bggg..</row>
          <row>..***.b.**..</row>
          <row>.**********.</row>
          <row>**ww********</row>
          <row>**w*********</row>
          <row>************</row>
          <row>***********s</row>
          <row>***********s</row>
          <row>.*********s.</row>
          <row>.s*******ss.</row>
          <row>..sss..sss..</row>
          <scale>2</scale><color>#f5424b</color>
          <ink char="s">#b52a3c</ink><ink char="w">#ffc9c2</ink><ink char="g">#7fdc5a</ink><ink char="b">#a8743c</ink>
        </bitmap>
      </sprite>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="sprout">
          <with class="lawn" pick="random">
            <when>not at(it.x + cell / 2, it.y + cell / 2, thing)</when>
            <set variable="self.x">it.x + (cell - self.width) / 2</set>
            <set variable="self.y">it.y + (cell - self.height) / 2</set>
          </with>
        </action>
      </actions>
    </object>

    <object name="pear" like="apple">
      <sprite>
        <bitmap>
          <row>......bgg...</row>
          <row>.....b.gg...</row>
          <row>....****....</row>
          <row>....*w**....</row>
          <row>...**w***...</row>
          <row>...******...</row>
          <row>..********..</row>
          <row>.**w*******.</row>
          <row>.**w******s.</row>
          <row>.*********s.</row>
          <row>.s*******ss.</row>
          <row>..ssssssss..</row>
          <scale>2</scale><color>#ffd23f</color>
          <ink char="s">#d9941e</ink><ink char="w">#fffbe0</ink><ink char="g">#7fdc5a</ink><ink char="b">#a8743c</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables><variable name="points">200</variable></variables>
      <timers><timer><every>0.3</every><dec variable="self.points">10</dec></timer></timers>
      <conditions><condition><when>self.points == 0</when><play sound="wither" /><die /></condition></conditions>
      <arrives><trigger action="sprout" /><play sound="ripe" /></arrives>
    </object>

    <!-- Each piece faces the next one towards the head, and has a link to it. -->
    <group name="body" class="thing">
      <sprite>
        <bitmap>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d****yy****d..</row>
          <row>..d***yyyy***d..</row>
          <row>..d***yyyy***d..</row>
          <row>..d****yy****d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <scale>2</scale>
        </bitmap>
      </sprite>
      <inks><ink char="*">#6fd648</ink><ink char="d">#3d9c35</ink><ink char="y">#e8f56a</ink></inks>
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <variables><link name="next" /></variables>
      <modes>
        <mode name="straight" />
        <mode name="bent">
          <sprite>
            <bitmap>
              <row>..d**********d..</row>
              <row>..d**********d..</row>
              <row>..d***********dd</row>
              <row>..d*************</row>
              <row>..d*************</row>
              <row>..d******yy*****</row>
              <row>..d*****yyyy****</row>
              <row>..d*****yyyy****</row>
              <row>..dd*****yy*****</row>
              <row>...d************</row>
              <row>...dd***********</row>
              <row>....dd**********</row>
              <row>.....ddd********</row>
              <row>.......ddddddddd</row>
              <row>................</row>
              <row>................</row>
              <scale>2</scale>
            </bitmap>
          </sprite>
        </mode>
        <mode name="tip">
          <sprite>
            <bitmap>
              <row>..d**********d..</row>
              <row>..d**********d..</row>
              <row>..d**********d..</row>
              <row>..d**********d..</row>
              <row>...d********d...</row>
              <row>...d***yy***d...</row>
              <row>...d***yy***d...</row>
              <row>....d******d....</row>
              <row>....d******d....</row>
              <row>....d******d....</row>
              <row>.....d****d.....</row>
              <row>.....d****d.....</row>
              <row>......d**d......</row>
              <row>......d**d......</row>
              <row>.......dd.......</row>
              <row>................</row>
              <scale>2</scale>
            </bitmap>
          </sprite>
        </mode>
      </modes>
      <count>winningLength</count>
    </group>

    <object name="head" class="thing">
      <sprite name="shut">
        <bitmap>
          <row>................</row>
          <row>................</row>
          <row>.....dddddd.....</row>
          <row>...dd******dd...</row>
          <row>..d***k**k***d..</row>
          <row>.d************d.</row>
          <row>.dwwk******kwwd.</row>
          <row>dwwkk******kkwwd</row>
          <row>dwwww******wwwwd</row>
          <row>d*ww********ww*d</row>
          <row>d******yy******d</row>
          <row>.d*****yy*****d.</row>
          <row>.d************d.</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <scale>2</scale>
        </bitmap>
        <!-- Small, because the boxes of turned sprites reach into the cells around them. -->
        <shape><box><x>8</x><y>8</y><width>16</width><height>16</height></box></shape>
      </sprite>
      <sprite name="tasting">
        <bitmap>
          <row>......r..r......</row>
          <row>.......rr.......</row>
          <row>.....ddrrdd.....</row>
          <row>...dd******dd...</row>
          <row>..d***k**k***d..</row>
          <row>.d************d.</row>
          <row>.dwwk******kwwd.</row>
          <row>dwwkk******kkwwd</row>
          <row>dwwww******wwwwd</row>
          <row>d*ww********ww*d</row>
          <row>d******yy******d</row>
          <row>.d*****yy*****d.</row>
          <row>.d************d.</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <row>..d**********d..</row>
          <scale>2</scale>
        </bitmap>
      </sprite>
      <animation>
        <interval>0.2</interval><frame sprite="shut" /><frame sprite="shut" /><frame sprite="tasting" />
      </animation>
      <inks>
        <ink char="*">#6fd648</ink><ink char="d">#3d9c35</ink><ink char="y">#e8f56a</ink><ink char="r">#ff5d6c</ink>
        <ink char="w">color.white</ink><ink char="k">#14231a</ink>
      </inks>
      <heading>90</heading>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><trigger action="crash" /></collision>
        <collision object="body"><trigger action="crash" /></collision>
        <collision object="apple">
          <set variable="self.gain">10 * gear</set><trigger action="swallow" /><play sound="crunch" />
          <inc variable="length">growth</inc><trigger object="apple" action="sprout" /><trigger action="celebrate" />
        </collision>
        <collision object="pear">
          <set variable="self.gain">pear.points</set><trigger action="swallow" /><play sound="prize" />
          <die object="pear" />
        </collision>
      </collisions>
      <actions>
        <action name="up"><set variable="self.asked">0</set><trigger action="queue" /></action>
        <action name="right"><set variable="self.asked">90</set><trigger action="queue" /></action>
        <action name="down"><set variable="self.asked">180</set><trigger action="queue" /></action>
        <action name="left"><set variable="self.asked">270</set><trigger action="queue" /></action>
        <!-- A turn takes the first free place in the queue, if it is at right angles to the way before it. -->
        <action name="queue">
          <when>self.first == self.heading and (self.asked - self.heading) % 180 != 0</when>
          <set variable="self.first">self.asked</set><set variable="self.second">self.asked</set>
          <play sound="rustle" />
        </action>
        <action name="queue">
          <when>self.second == self.first and (self.asked - self.first) % 180 != 0</when>
          <set variable="self.second">self.asked</set><play sound="rustle" />
        </action>

        <!-- The tail leaves before the head arrives, so the head may follow right behind it. -->
        <action name="step">
          <spawn object="body">
            <set variable="it.heading">self.first</set>
            <become object="it">self.first == self.heading ? 1 : 2</become>
            <set variable="it.mirrored">(self.first - self.heading + 360) % 360 == 270</set>
            <set variable="neck.next">it</set><set variable="neck">it</set>
          </spawn>
          <trigger action="trim" /><become object="tail" mode="tip" />
          <set variable="self.heading">self.first</set><set variable="self.first">self.second</set>
          <trigger action="advance" />
        </action>
        <action name="trim"><when>not tail</when><set variable="tail">neck</set></action>
        <action name="trim">
          <when>remaining(body) atleast length</when><die object="tail" /><set variable="tail">tail.next</set>
        </action>
        <action name="advance"><when>self.heading == 0</when><hop direction="up">cell</hop></action>
        <action name="advance"><when>self.heading == 90</when><hop direction="right">cell</hop></action>
        <action name="advance"><when>self.heading == 180</when><hop direction="down">cell</hop></action>
        <action name="advance"><hop direction="left">cell</hop></action>

        <action name="swallow">
          <inc variable="score">self.gain</inc><set variable="best">max(best, score)</set>
          <spawn object="tallies"><set variable="it.points">self.gain</set></spawn>
        </action>
        <action name="celebrate">
          <when>length % 10 == 0 and length under winningLength</when><play sound="quicken" /><spawn object="pear" />
        </action>
        <action name="crash"><become mode="dazed" /><release object="stars">8</release><play sound="thud" /></action>
      </actions>
      <variables>
        <!-- The headings of the next two steps, and the one that a key has just asked for. -->
        <variable name="first">90</variable>
        <variable name="second">90</variable>
        <variable name="asked">90</variable>
        <variable name="gain">0</variable>
      </variables>
      <modes>
        <mode name="gliding"><timers><timer><every>stepSeconds</every><trigger action="step" /></timer></timers></mode>
        <mode name="dazed">
          <sprite>
            <bitmap>
              <row>................</row>
              <row>................</row>
              <row>................</row>
              <row>................</row>
              <row>................</row>
              <row>................</row>
              <row>..dddddddddddd..</row>
              <row>.d************d.</row>
              <row>dk*k********k*kd</row>
              <row>d*k**********k*d</row>
              <row>dk*k********k*kd</row>
              <row>.d*****yy*****d.</row>
              <row>.d************d.</row>
              <row>..d**********d..</row>
              <row>..d**********d..</row>
              <row>..d**********d..</row>
              <scale>2</scale>
            </bitmap>
          </sprite>
          <collisions><enabled>false</enabled></collisions>
          <actions><action name="queue" /></actions>
          <timers><timer><after>1</after><play sound="defeat" /><goto state="lost" /></timer></timers>
        </mode>
      </modes>
      <arrives><play sound="charm" /></arrives>
    </object>

    <group name="stars">
      <sprite><bitmap><row>.*.</row><row>***</row><row>.*.</row><scale>3</scale><color>#ffe680</color></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>3 * sin(index * pi / 4)</x><y>3 * cos(index * pi / 4)</y></velocity>
      <drag>0.07</drag>
      <hidden>true</hidden>
      <count>8</count>
    </group>
    <group name="tallies">
      <sprite><text><template>+{self.points}</template><size>22</size></text></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-0.8</y></velocity>
      <hidden>true</hidden>
      <variables><variable name="points">10</variable></variables>
      <timers><timer><after>0.7</after><die /></timer></timers>
      <count>2</count>
    </group>

    <object name="scoreLabel">
      <sprite><text><template>SCORE {score}</template><size>24</size></text></sprite>
      <position><x>margin</x><y>15</y></position>
    </object>
    <object name="bestLabel">
      <sprite><text><template>BEST {best}</template><size>24</size><color>#ffd75e</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>15</y></position>
    </object>
    <object name="lengthLabel">
      <sprite>
        <text><template>LENGTH {length} OF {winningLength}</template><size>24</size><color>#a9d3a4</color></text>
      </sprite>
      <position><x>window.right - margin - self.width</x><y>15</y></position>
    </object>

    <object name="panel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#14231ae0</color></rectangle></sprite>
      <position><x>0</x><y>250</y></position>
    </object>
    <object name="pausedText">
      <sprite><text><content>PAUSED</content><size>56</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>panel.y + 28</y></position>
    </object>
    <object name="lostText" like="pausedText">
      <sprite><text><content>GAME OVER</content><size>56</size><color>#ff5d6c</color></text></sprite>
    </object>
    <object name="wonText" like="pausedText">
      <sprite><text><content>FULLY GROWN!</content><size>56</size><color>#ffd75e</color></text></sprite>
    </object>
    <object name="resumeText">
      <sprite><text><content>P to play on</content><size>22</size><color>#a9d3a4</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>panel.y + 96</y></position>
    </object>
    <object name="againText" like="resumeText">
      <sprite>
        <text><content>Space to play again, Escape for the title</content><size>22</size><color>#a9d3a4</color></text>
      </sprite>
    </object>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>.****.**..**..***..**..**.*****</row>
          <row>**....***.**.**.**.**.**..**...</row>
          <row>aa....aaaaaa.aa.aa.aaaa...aa...</row>
          <row>.aaa..aa.aaa.aaaaa.aaa....aaaa.</row>
          <row>...bb.bb..bb.bb.bb.bbbb...bb...</row>
          <row>...bb.bb..bb.bb.bb.bb.bb..bb...</row>
          <row>bbbb..bb..bb.bb.bb.bb..bb.bbbbb</row>
          <scale>14</scale><color>#e8f56a</color><ink char="a">#a4e655</ink><ink char="b">#6fd648</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>90</y></position>
    </object>
    <object name="mascot">
      <sprite>
        <bitmap>
          <row>........................................................................</row>
          <row>..................ddddd...................dddddd........................</row>
          <row>................d******dd................d******dd......................</row>
          <row>...............d*****y***d.............dd*y****y**d.....................</row>
          <row>..............d**y********d...........dd***********d.ddddd..........b*..</row>
          <row>.............d****dddd*****d.........d******ddd*****d**wk*d.......rrbrr.</row>
          <row>............d****d....d*****d.......dd****dd...d***********d..r..rwrrrrr</row>
          <row>.d.........d***dd......d**y**d.....dd*y**d......d**********drr...rrrrrrr</row>
          <row>.dd........d*yd.........d*****d...dd****d........d*********d..r..rrrrrrr</row>
          <row>..ddd....dd**d...........d*****ddd*****d..........ddd**wk*d......rrrrrrr</row>
          <row>...d*dddd***d.............d***y*******dd.............ddddd........rr.rr.</row>
          <row>....dd**y*dd...............d******y**d..................................</row>
          <row>......dddd..................dd******d...................................</row>
          <row>..............................dddddd....................................</row>
          <row>........................................................................</row>
          <scale>7</scale><color>#6fd648</color><ink char="d">#3d9c35</ink><ink char="y">#e8f56a</ink>
          <ink char="r">#f5424b</ink><ink char="w">color.white</ink><ink char="k">#14231a</ink>
          <ink char="b">#a8743c</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>220</y></position>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 368, 416, 480, 510)</y></position>
      <member>
        <sprite>
          <text>
            <content>Eat apples to grow. Be quick to the golden pears.</content><size>20</size><color>#ffd75e</color>
          </text>
        </sprite>
      </member>
      <member><sprite><text><content>Press Space to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>The arrows, or W, A, S and D, steer.   P pauses.</content><size>20</size><color>#a9d3a4</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On a gamepad, the stick steers and Start pauses.</content><size>20</size><color>#a9d3a4</color>
          </text>
        </sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="logo" /><show object="mascot" /><show object="titleText" /><show object="bestLabel" />
      </shows>
      <inputs><input button="space enter pad.a pad.start"><goto state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="field" /><show object="body" /><show object="pear" /><show object="stars" />
        <show object="tallies" /><show object="scoreLabel" /><show object="bestLabel" /><show object="lengthLabel" />
      </shows>
      <inputs>
        <input button="w up pad.up"><trigger object="head" action="up" /></input>
        <input button="s down pad.down"><trigger object="head" action="down" /></input>
        <input button="a left pad.left"><trigger object="head" action="left" /></input>
        <input button="d right pad.right"><trigger object="head" action="right" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition variable="length">
          <atleast>winningLength</atleast><play sound="fanfare" /><goto state="won" />
        </condition>
      </conditions>
    </state>

    <state name="paused">
      <shows>
        <show state="playing" /><show object="panel" /><show object="pausedText" /><show object="resumeText" />
      </shows>
      <inputs><input button="p escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost" like="ended"><shows><show object="lostText" /></shows></state>
    <state name="won" like="ended"><shows><show object="wonText" /></shows></state>
    <state name="ended">
      <shows><show state="playing" /><show object="panel" /><show object="againText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" tap="w" />
    <action name="down" tap="s" />
    <action name="left" tap="a" />
    <action name="right" tap="d" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="head apple pear body" />
    <observe>length</observe><observe>head.first</observe><observe>head.second</observe>
  </agent>
</game>
