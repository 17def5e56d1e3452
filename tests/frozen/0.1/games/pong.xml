<!--
  Table tennis against the computer or a friend: the first to 7 points wins.

  W and S move the left paddle; after a click, the mouse does. The computer plays on the right until someone
  presses Up or Down, and C calls it back. The ends of a paddle send the ball off at an angle, and every return
  makes it faster. Each player has a seat, leftPlayer or rightPlayer, with their keys, gamepad and score.

  Read this game first. It shows objects, rules, actions, modes, seats, keys and states.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Pong">
    <width>960</width><height>600</height><background>#0f2c4d</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <!-- Globals give names to numbers. Lengths are in pixels, and speeds in pixels a frame. -->
    <variable name="goal">7</variable>
    <variable name="margin">36</variable>
    <variable name="paddleSpeed">9</variable>
    <variable name="serveSpeed">7</variable>
    <variable name="topSpeed">17</variable>
    <variable name="speedUp">1.07</variable>
    <variable name="rally">0</variable>
    <!-- A link holds an object. -->
    <link name="receiver">paddle1</link>
    <!-- These two are kept from one launch to the next. The computer's skill is 1, 2 or 3. -->
    <variable name="best" keep="true">0</variable>
    <variable name="skill" keep="true">2</variable>
  </variables>

  <sounds>
    <sound name="ping"><volume>0.2</volume><note pitch="A4">0.06</note></sound>
    <sound name="pong"><volume>0.2</volume><note pitch="E4">0.06</note></sound>
    <sound name="wall" wave="triangle"><volume>0.4</volume><note pitch="A3">0.05</note></sound>
    <sound name="serve" wave="triangle"><volume>0.3</volume><note pitch="E5" to="A5">0.08</note></sound>
    <sound name="point">
      <volume>0.2</volume>
      <note pitch="E5">0.07</note><note pitch="C5">0.07</note><note pitch="A4" to="A3">0.25</note>
    </sound>
    <sound name="choose" wave="triangle">
      <volume>0.3</volume>
      <note pitch="C5">0.05</note><note pitch="G5">0.08</note>
    </sound>
    <sound name="fanfare">
      <volume>0.2</volume>
      <note pitch="C5">0.12</note><note pitch="E5">0.12</note><note pitch="G5">0.12</note><note pitch="C6">0.24</note>
      <note pitch="G5">0.12</note><note pitch="C6">0.5</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <volume>0.4</volume>
      <note pitch="G4">0.2</note><note pitch="E4">0.2</note><note pitch="C4">0.2</note>
      <note pitch="B3" to="G3">0.6</note>
    </sound>
  </sounds>

  <objects>
    <!-- Objects are drawn in the order written. A group is several objects under one name. -->
    <group name="table">
      <sprite><rectangle><width>window.width</width><height>4</height><color>#d7e9f7</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <member />
      <member><position><y>window.bottom - self.height</y></position></member>
      <member>
        <sprite><circle><radius>110</radius><color>#143860</color></circle></sprite>
        <position><x>window.width.center - self.width / 2</x><y>window.height.center - self.height / 2</y></position>
      </member>
      <member>
        <sprite><rectangle><width>4</width><height>window.height - 8</height><color>#2f659b</color></rectangle></sprite>
        <position><x>window.width.center - self.width / 2</x><y>4</y></position>
      </member>
    </group>

    <!-- A number is redrawn when it changes, and a position that uses its width follows it. -->
    <group name="scores">
      <member>
        <sprite><text><number>leftPlayer.score</number><size>88</size><color>#ff7a66</color></text></sprite>
        <position><x>window.width.center - 60 - self.width</x><y>36</y></position>
      </member>
      <member>
        <sprite><text><number>rightPlayer.score</number><size>88</size><color>#4fe0cf</color></text></sprite>
        <position><x>window.width.center + 60</x><y>36</y></position>
      </member>
      <member>
        <sprite><text><template>RALLY {rally}</template><size>20</size><color>#7fa9d1</color></text></sprite>
        <position><x>window.width.center - 24 - self.width</x><y>window.bottom - 40</y></position>
      </member>
      <member>
        <sprite><text><template>BEST {best}</template><size>20</size><color>#7fa9d1</color></text></sprite>
        <position><x>window.width.center + 24</x><y>window.bottom - 40</y></position>
      </member>
    </group>

    <!-- A hidden object waits to be spawned. -->
    <object name="flash">
      <sprite name="small"><circle><radius>14</radius><color>#ffffffa0</color></circle></sprite>
      <sprite name="middle"><circle><radius>22</radius><color>#ffffff50</color></circle></sprite>
      <sprite name="large"><circle><radius>30</radius><color>#ffffff20</color></circle></sprite>
      <animation once="true" align="center">
        <interval>0.05</interval><frame sprite="small" /><frame sprite="middle" /><frame sprite="large" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.15</after><die /></timer></timers>
    </object>

    <!-- With "like", an object starts as a copy of another and says only what differs. -->
    <object name="burst" like="flash">
      <sprite name="small"><circle><radius>40</radius><color>#ffe27ae0</color></circle></sprite>
      <sprite name="middle"><circle><radius>80</radius><color>#ffe27a80</color></circle></sprite>
      <sprite name="large"><circle><radius>130</radius><color>#ffe27a30</color></circle></sprite>
    </object>

    <object name="paddle1" class="paddle">
      <sprite>
        <bitmap>
          <row>.rr.</row><row>drrh</row><row>drrh</row><row>drrh</row><row>drrh</row><row>drrh</row><row>drrh</row>
          <row>drrh</row><row>drrh</row><row>drrh</row><row>drww</row><row>drww</row><row>drww</row><row>drww</row>
          <row>drrh</row><row>drrh</row><row>drrh</row><row>drrh</row><row>drrh</row><row>drrh</row><row>drrh</row>
          <row>drrh</row><row>drrh</row><row>.rr.</row>
          <scale>4</scale><ink char="w">#ffffff</ink>
        </bitmap>
      </sprite>
      <inks><ink char="r">#ff7a66</ink><ink char="d">#b8483f</ink><ink char="h">#ffb3a6</ink></inks>
      <position><x>margin</x><y>window.height.center - self.height / 2</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><stick /></collision>
      </collisions>
      <!-- An object names what it can do; its seat chooses the keys. -->
      <actions>
        <action name="up"><become mode="keys" /><move direction="up">paddleSpeed</move></action>
        <action name="down"><become mode="keys" /><move direction="down">paddleSpeed</move></action>
      </actions>
      <variables>
        <!-- A formula is worked out whenever it is read. -->
        <formula name="middle">self.y + self.height / 2</formula>
      </variables>
      <!-- It starts in its first mode. -->
      <modes>
        <mode name="keys" />
        <mode name="pointer">
          <timers>
            <timer><every>0</every><set variable="self.vy">(leftPlayer.mouse.y - self.middle) / 2</set></timer>
          </timers>
        </mode>
      </modes>
    </object>

    <object name="paddle2" like="paddle1">
      <inks><ink char="r">#4fe0cf</ink><ink char="d">#24968f</ink><ink char="h">#b0fff4</ink></inks>
      <position><x>window.right - margin - self.width</x><y>window.height.center - self.height / 2</y></position>
      <variables>
        <!-- The computer sees where the ball is going, walls and all, but misjudges a fast one by more. -->
        <variable name="misjudge">0</variable>
        <formula name="room">window.height - ball.height</formula>
        <formula name="unfolded">ball.y + ball.vy * (self.x - ball.width - ball.x) / max(ball.vx, 1)</formula>
        <formula name="landing">abs((abs(self.unfolded) + self.room) % (2 * self.room) - self.room)</formula>
        <formula name="guess">self.landing + ball.height / 2 + self.misjudge * ball.vx * pick(skill, 9, 6, 4)</formula>
        <formula name="target">ball.vx over 0 ? self.guess : window.height.center</formula>
        <formula name="reach">pick(skill, 4, 5.5, 7.5)</formula>
      </variables>
      <modes>
        <mode name="computer">
          <timers>
            <timer>
              <every>0.15</every>
              <set variable="self.vy">clamp(-self.reach, (self.target - self.middle) / 12, self.reach)</set>
            </timer>
          </timers>
        </mode>
      </modes>
      <arrives><set variable="self.mirrored">true</set><become mode="computer" /></arrives>
    </object>

    <!-- A seat is a player's place. Its keys work its body's actions in the states that show it. -->
    <seat name="leftPlayer" body="paddle1">
      <variables><variable name="score">0</variable></variables>
      <keys><key button="w pad.up" action="up" /><key button="s pad.down" action="down" /></keys>
    </seat>
    <seat name="rightPlayer" body="paddle2">
      <variables><variable name="score">0</variable></variables>
      <keys><key button="up pad2.up" action="up" /><key button="down pad2.down" action="down" /></keys>
    </seat>

    <object name="ball">
      <sprite><circle><radius>9</radius><color>#ffe27a</color></circle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>window.height.center - self.height / 2</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><bounce /><play sound="wall" /></collision>
        <collision class="paddle" side="vertical"><bounce /></collision>
        <collision class="paddle" side="horizontal" once="true">
          <deflect>50</deflect>
          <set variable="self.speed">min(self.speed * speedUp, topSpeed)</set>
          <inc variable="rally" />
          <set variable="best">max(best, rally)</set>
          <set variable="paddle2.misjudge"><random min="-1" max="1" /></set>
          <spawn object="flash" />
        </collision>
        <collision object="paddle1" once="true"><play sound="ping" /></collision>
        <collision object="paddle2" once="true"><play sound="pong" /></collision>
        <!-- Whoever loses a point receives the next serve, which is aimed at their paddle. -->
        <collision edge="left"><inc variable="rightPlayer.score" /><set variable="receiver">paddle1</set></collision>
        <collision edge="right"><inc variable="leftPlayer.score" /><set variable="receiver">paddle2</set></collision>
        <collision edge="horizontal"><play sound="point" /><spawn object="burst" /><reset object="self" /></collision>
      </collisions>
      <modes>
        <mode name="waiting">
          <timers>
            <timer>
              <after>0.75</after>
              <set variable="rally">0</set>
              <set variable="self.speed">serveSpeed</set>
              <set variable="self.course">bearing(self, receiver)</set>
              <inc variable="self.course"><random min="-5" max="5" /></inc>
              <play sound="serve" />
              <become mode="flying" />
            </timer>
          </timers>
        </mode>
        <mode name="flying" />
      </modes>
    </object>

    <object name="panel">
      <sprite><rectangle><width>720</width><height>480</height><color>#081526</color></rectangle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>window.height.center - self.height / 2</y></position>
    </object>

    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x></position>
      <member>
        <sprite>
          <bitmap>
            <row>rrrrr...rrrr..rr...rr..rrrrr</row>
            <row>rr..rr.rr..rr.rrr..rr.rr....</row>
            <row>rr..rr.rr..rr.rrrr.rr.rr....</row>
            <row>yyyyy..yy..yy.yy.yyyy.yy.yyy</row>
            <row>cc.....cc..cc.cc..ccc.cc..cc</row>
            <row>cc.....cc..cc.cc...cc.cc..cc</row>
            <row>cc......cccc..cc...cc..ccccc</row>
            <scale>16</scale><ink char="r">#ff7a66</ink><ink char="y">#ffe27a</ink><ink char="c">#4fe0cf</ink>
          </bitmap>
        </sprite>
        <position><y>100</y></position>
      </member>
      <member>
        <sprite>
          <text>
            <template>First to {goal} points. Longest rally: {best}</template>
            <size>22</size><color>#d7e9f7</color>
          </text>
        </sprite>
        <position><y>244</y></position>
      </member>
      <member>
        <sprite>
          <text><content>W and S, or click for the mouse</content><size>26</size><color>#ff7a66</color></text>
        </sprite>
        <position><y>304</y></position>
      </member>
      <member>
        <sprite>
          <text>
            <content>Up and Down to join as player 2, C to leave</content>
            <size>26</size><color>#4fe0cf</color>
          </text>
        </sprite>
        <position><y>344</y></position>
      </member>
      <member>
        <sprite>
          <text>
            <template>Tab for the computer's skill: {skill} of 3</template>
            <size>26</size><color>#4fe0cf</color>
          </text>
        </sprite>
        <position><y>384</y></position>
      </member>
      <member>
        <sprite><text><content>Space to play</content><size>34</size><color>#ffe27a</color></text></sprite>
        <position><y>446</y></position>
      </member>
      <member>
        <sprite><text><content>P pauses</content><size>18</size><color>#7fa9d1</color></text></sprite>
        <position><y>496</y></position>
      </member>
    </group>

    <object name="plaque" like="panel">
      <sprite><rectangle><width>520</width><height>170</height><color>#081526b8</color></rectangle></sprite>
    </object>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>plaque.y + pick(index, 38, 112)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size><color>#ffe27a</color></text></sprite></member>
      <member>
        <sprite><text><content>P to carry on, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
    <group name="leftText" like="pauseText">
      <member><sprite><text><content>LEFT WINS</content><size>56</size><color>#ff7a66</color></text></sprite></member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
    <group name="rightText" like="pauseText">
      <member><sprite><text><content>RIGHT WINS</content><size>56</size><color>#4fe0cf</color></text></sprite></member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
  </objects>

  <states>
    <!-- A state is one screen, and the game starts in the first. -->
    <state name="title">
      <shows>
        <show object="table" /><show object="paddle1" /><show object="paddle2" /><show object="panel" />
        <show object="titleText" />
      </shows>
      <inputs>
        <!-- Of players at other machines, only the first may use an input, unless it names the seats that may. -->
        <input button="space pad.a pad.start" seats="all"><goto state="playing" /></input>
        <input button="mouse.left"><become object="paddle1" mode="pointer" /><goto state="playing" /></input>
        <input button="up down pad2.a pad2.start" seats="rightPlayer">
          <become object="paddle2" mode="keys" /><goto state="playing" />
        </input>
        <input button="tab pad.x"><set variable="skill">skill % 3 + 1</set><play sound="choose" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="table" /><show object="scores" /><show object="flash" /><show object="burst" />
        <show object="paddle1" /><show object="paddle2" /><show object="ball" />
        <show object="leftPlayer" /><show object="rightPlayer" />
      </shows>
      <inputs>
        <input button="mouse.left"><become object="paddle1" mode="pointer" /></input>
        <input button="c pad.x pad2.x" seats="all"><become object="paddle2" mode="computer" /></input>
        <!-- Push lays a state on top of this one, and pop takes it off. -->
        <input button="p pad.start pad2.start" seats="all"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition>
          <when>leftPlayer.score atleast goal</when>
          <play sound="fanfare" /><goto state="leftwins" />
        </condition>
        <!-- Only the first condition that holds is run. -->
        <condition>
          <when>rightPlayer.score atleast goal and is(paddle2, computer)</when>
          <play sound="defeat" /><goto state="rightwins" />
        </condition>
        <condition>
          <when>rightPlayer.score atleast goal</when>
          <play sound="fanfare" /><goto state="rightwins" />
        </condition>
      </conditions>
    </state>

    <!-- Showing a state draws its objects as they are, without playing them. -->
    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs>
        <input button="p space pad.start pad2.start" seats="all"><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <!-- What the two endings share. -->
    <state name="ended">
      <shows><show state="playing" /><show object="flash" /><show object="burst" /><show object="plaque" /></shows>
      <inputs>
        <!-- A rematch keeps the same players. -->
        <input button="space mouse.left pad.a pad.start pad2.a pad2.start" seats="all">
          <set variable="leftPlayer.score">0</set><set variable="rightPlayer.score">0</set>
          <goto state="playing" />
        </input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="leftwins" like="ended"><shows><show object="leftText" /></shows></state>
    <state name="rightwins" like="ended"><shows><show object="rightText" /></shows></state>
  </states>

  <!-- Agents are for learning programs. The first plays the computer, and the second starts a game for two. -->
  <agent seat="leftPlayer">
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="w" />
    <action name="down" hold="s" />
    <reward>leftPlayer.score - rightPlayer.score</reward>
    <won state="leftwins" />
    <lost state="rightwins" />
    <observe object="paddle1 paddle2 ball" />
    <observe>leftPlayer.score</observe><observe>rightPlayer.score</observe>
  </agent>

  <agent seat="rightPlayer">
    <start><wait>1</wait><tap button="up" /></start>
    <action name="wait" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <reward>rightPlayer.score - leftPlayer.score</reward>
    <won state="rightwins" />
    <lost state="leftwins" />
    <observe object="paddle2 paddle1 ball" />
    <observe>rightPlayer.score</observe><observe>leftPlayer.score</observe>
  </agent>
</game>
