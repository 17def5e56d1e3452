<!--
  Table tennis for two players, or one against the computer: the first to 15 points wins.

  W and S move the left paddle, Up and Down the right one. Space starts and pauses, and S on the
  title opens the settings. The ends of a paddle put spin on the ball, and every return makes it
  faster.

  Read this game first. It shows objects, collision rules, actions, keys and a stack of states.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schema/xge.xsd">
  <window name="Pong">
    <width>960</width>
    <height>600</height>
    <background>#0b1d33</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <!-- Globals give names to numbers. Lengths are in pixels, and speeds in pixels a frame. -->
    <variable name="margin">36</variable>
    <variable name="paddle.width">16</variable>
    <variable name="paddle.height">96</variable>
    <variable name="paddle.speed">8</variable>
    <variable name="ball.radius">9</variable>
    <variable name="ball.speed">6</variable>
    <!-- The spin given for each pixel between the ball and the middle of the paddle. -->
    <variable name="grip">0.08</variable>
    <!-- A random number is drawn once, at launch. The two tosses choose a corner to serve towards and
         the slope is drawn apart from them, so no serve is slow or flat. -->
    <variable name="toss.x"><random min="-1" max="1" /></variable>
    <variable name="toss.y"><random min="-1" max="1" /></variable>
    <variable name="slope"><random min="1.5" max="3" /></variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">window.height.center - band.height / 2</variable>
  </variables>

  <objects>
    <!-- Objects are drawn in the order written. This one has no rules, but the ball can touch it. -->
    <object name="table">
      <sprite>
        <rectangle><width>window.right</width><height>window.bottom</height><color>#12365c</color></rectangle>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- A group is several objects under one name. Its members take whatever they leave out from it. -->
    <group name="markings">
      <position><x>0</x><y>0</y></position>
      <member>
        <sprite>
          <line><from><x>0</x><y>0</y></from><to><x>0</x><y>360</y></to><color>#174470</color><thickness>240</thickness></line>
          <line><from><x>720</x><y>0</y></from><to><x>720</x><y>360</y></to><color>#174470</color><thickness>240</thickness></line>
          <line><from><x>0</x><y>299</y></from><to><x>958</x><y>299</y></to><color>#2a6296</color><thickness>2</thickness></line>
          <line><from><x>0</x><y>0</y></from><to><x>955</x><y>0</y></to><color>#d7e9f7</color><thickness>5</thickness></line>
          <line><from><x>0</x><y>595</y></from><to><x>955</x><y>595</y></to><color>#d7e9f7</color><thickness>5</thickness></line>
          <line><from><x>0</x><y>0</y></from><to><x>0</x><y>595</y></to><color>#d7e9f7</color><thickness>5</thickness></line>
          <line><from><x>955</x><y>0</y></from><to><x>955</x><y>595</y></to><color>#d7e9f7</color><thickness>5</thickness></line>
        </sprite>
      </member>
      <member name="net">
        <sprite>
          <grid>
            <columns>1</columns>
            <rows>25</rows>
            <bitmap>
              <row>*.*</row>
              <row>.*.</row>
              <row>*.*</row>
              <row>.*.</row>
              <row>*.*</row>
              <row>.*.</row>
              <scale>4</scale>
              <color>#5d8fbd</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>window.width.center - net.width / 2</x></position>
      </member>
    </group>

    <!-- A number is redrawn when its value changes, and a position that uses its width follows it. -->
    <group name="scores">
      <member name="score1">
        <sprite><text><number>paddle1.score</number><size>88</size><color>#ff7a66</color></text></sprite>
        <position><x>window.width.center - 60 - score1.width</x><y>36</y></position>
      </member>
      <member name="score2">
        <sprite><text><number>paddle2.score</number><size>88</size><color>#4fe0cf</color></text></sprite>
        <position><x>window.width.center + 60</x><y>36</y></position>
      </member>
      <member name="rallyLabel">
        <sprite><text><content>RALLY</content><size>20</size><color>#7fa9d1</color></text></sprite>
        <position><x>window.width.center - 24 - rallyLabel.width</x><y>window.bottom - 42</y></position>
      </member>
    </group>

    <!-- What belongs to one point is kept on one object, so that one reset clears it all. -->
    <object name="rally">
      <sprite><text><number>rally.hits</number><size>20</size><color>#d7e9f7</color></text></sprite>
      <position><x>window.width.center + 24</x><y>window.bottom - 42</y></position>
      <variables>
        <variable name="hits">0</variable>
        <variable name="spin">0</variable>
      </variables>
    </object>

    <object name="ball">
      <sprite><circle><radius>ball.radius</radius><color>#ffe27a</color></circle></sprite>
      <position><x>window.width.center - ball.radius</x><y>window.height.center - ball.radius</y></position>
      <velocity>
        <x>if(toss.x under 0, -ball.speed, ball.speed)</x>
        <y>if(toss.y under 0, -slope, slope)</y>
      </velocity>
      <collisions>
        <enabled>true</enabled>
        <!-- The ball touches the table on every frame, so this rule adds to its motion all the time:
             the spin bends its path, and a long rally hurries it along. -->
        <collision object="table">
          <move direction="down">rally.spin</move>
          <move direction="right">sgn(ball.vx) * min(rally.hits * options.speedup / 5, ball.speed + 2)</move>
        </collision>
        <!-- Taking a variable from itself leaves zero: a wall takes the spin off. -->
        <collision edge="vertical"><bounce /><dec variable="rally.spin">rally.spin</dec></collision>
        <!-- The earlier object's rules run first: this clears the spin, then the paddle adds more. -->
        <collision class="paddle">
          <bounce />
          <inc variable="rally.hits" />
          <dec variable="rally.spin">rally.spin</dec>
        </collision>
        <!-- In a rule a bare reset restores only the position, so the loser receives the serve. -->
        <collision edge="left">
          <inc variable="paddle2.score" />
          <reset object="rally" />
          <reset />
        </collision>
        <collision edge="right">
          <inc variable="paddle1.score" />
          <reset object="rally" />
          <reset />
        </collision>
      </collisions>
      <actions>
        <action name="mark"><reset object="marker" /><release object="marker" /></action>
      </actions>
    </object>

    <object name="paddle1" class="paddle">
      <!-- Thick lines make a picture of several colours: a wooden blade with a rubber face. -->
      <sprite>
        <line><from><x>0</x><y>6</y></from><to><x>0</x><y>84</y></to><color>#e8c48f</color><thickness>6</thickness></line>
        <line><from><x>4</x><y>0</y></from><to><x>4</x><y>86</y></to><color>#ff7a66</color><thickness>10</thickness></line>
        <line><from><x>6</x><y>3</y></from><to><x>6</x><y>83</y></to><color>#ff7a66</color><thickness>10</thickness></line>
        <line><from><x>10</x><y>36</y></from><to><x>10</x><y>56</y></to><color>#ffd3c9</color><thickness>4</thickness></line>
      </sprite>
      <position><x>margin</x><y>window.height.center - paddle.height / 2</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><stick /></collision>
        <!-- An expression in a command is worked out when the command runs. -->
        <collision object="ball">
          <inc variable="rally.spin">grip * (ball.y + ball.radius - paddle1.y - paddle.height / 2)</inc>
        </collision>
      </collisions>
      <!-- An object names what it can do; the states choose the keys. -->
      <actions>
        <action name="up"><move direction="up">paddle.speed</move></action>
        <action name="down"><move direction="down">paddle.speed</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>

    <object name="paddle2" class="paddle">
      <sprite>
        <line><from><x>10</x><y>6</y></from><to><x>10</x><y>84</y></to><color>#e8c48f</color><thickness>6</thickness></line>
        <line><from><x>2</x><y>0</y></from><to><x>2</x><y>86</y></to><color>#4fe0cf</color><thickness>10</thickness></line>
        <line><from><x>0</x><y>3</y></from><to><x>0</x><y>83</y></to><color>#4fe0cf</color><thickness>10</thickness></line>
        <line><from><x>2</x><y>36</y></from><to><x>2</x><y>56</y></to><color>#d2fff8</color><thickness>4</thickness></line>
      </sprite>
      <position>
        <x>window.right - margin - paddle.width</x>
        <y>window.height.center - paddle.height / 2</y>
      </position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><stick /></collision>
        <collision object="ball">
          <inc variable="rally.spin">grip * (ball.y + ball.radius - paddle2.y - paddle.height / 2)</inc>
        </collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">paddle.speed</move></action>
        <action name="down"><move direction="down">paddle.speed</move></action>
        <!-- The computer's turn: a step towards the ball, no longer than its skill allows. -->
        <action name="chase">
          <hop direction="down">clamp(-1 - options.skill, ball.y - paddle2.y - paddle.height / 2, 1 + options.skill)</hop>
        </action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>

    <object name="shade">
      <sprite>
        <rectangle>
          <width>window.right - 240</width>
          <height>window.bottom - 100</height>
          <color>#081526</color>
        </rectangle>
      </sprite>
      <position><x>120</x><y>50</y></position>
    </object>

    <group name="titleText">
      <member name="logo">
        <sprite>
          <bitmap>
            <row>*****...****..**..**..*****</row>
            <row>**..**.**..**.***.**.**....</row>
            <row>**..**.**..**.******.**....</row>
            <row>*****..**..**.**.***.**.***</row>
            <scale>18</scale>
            <color>#ff7a66</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>100</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**.....**..**.**..**.**..**</row>
            <row>**.....**..**.**..**.**..**</row>
            <row>**......****..**..**..*****</row>
            <scale>18</scale>
            <color>#4fe0cf</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>100 + logo.height</y></position>
      </member>
      <member name="leftKeys">
        <sprite><text><content>W and S</content><size>30</size><color>#ff7a66</color></text></sprite>
        <position><x>340 - leftKeys.width / 2</x><y>290</y></position>
      </member>
      <member name="rightKeys">
        <sprite><text><content>Up and Down</content><size>30</size><color>#4fe0cf</color></text></sprite>
        <position><x>620 - rightKeys.width / 2</x><y>290</y></position>
      </member>
      <member name="tip">
        <sprite>
          <text>
            <content>Hit with the end of the paddle to put spin on the ball</content>
            <size>20</size>
            <color>#7fa9d1</color>
          </text>
        </sprite>
        <position><x>window.width.center - tip.width / 2</x><y>350</y></position>
      </member>
      <member name="start">
        <sprite>
          <text><content>Space to start and to pause</content><size>30</size><color>#ffe27a</color></text>
        </sprite>
        <position><x>window.width.center - start.width / 2</x><y>420</y></position>
      </member>
      <member name="more">
        <sprite>
          <text>
            <content>S for settings and a computer opponent</content>
            <size>20</size>
            <color>#d7e9f7</color>
          </text>
        </sprite>
        <position><x>window.width.center - more.width / 2</x><y>474</y></position>
      </member>
    </group>

    <!-- The settings are variables of the heading of their screen. -->
    <object name="options">
      <sprite><text><content>SETTINGS</content><size>56</size><color>#ffe27a</color></text></sprite>
      <position><x>window.width.center - options.width / 2</x><y>110</y></position>
      <variables>
        <variable name="goal">15</variable>
        <variable name="speedup">2</variable>
        <variable name="skill">0</variable>
      </variables>
    </object>

    <group name="settingsText">
      <member name="goalLabel">
        <sprite><text><content>G:  points to win</content><size>28</size><color>#d7e9f7</color></text></sprite>
        <position><x>210</x><y>230</y></position>
      </member>
      <member name="goalValue">
        <sprite><text><number>options.goal</number><size>28</size><color>#4fe0cf</color></text></sprite>
        <position><x>750 - goalValue.width</x><y>230</y></position>
      </member>
      <member name="speedupLabel">
        <sprite>
          <text><content>B:  how quickly the ball speeds up</content><size>28</size><color>#d7e9f7</color></text>
        </sprite>
        <position><x>210</x><y>290</y></position>
      </member>
      <member name="speedupValue">
        <sprite><text><number>options.speedup</number><size>28</size><color>#4fe0cf</color></text></sprite>
        <position><x>750 - speedupValue.width</x><y>290</y></position>
      </member>
      <member name="skillLabel">
        <sprite>
          <text>
            <content>C:  computer's skill (0 for two players)</content>
            <size>28</size>
            <color>#d7e9f7</color>
          </text>
        </sprite>
        <position><x>210</x><y>350</y></position>
      </member>
      <member name="skillValue">
        <sprite><text><number>options.skill</number><size>28</size><color>#4fe0cf</color></text></sprite>
        <position><x>750 - skillValue.width</x><y>350</y></position>
      </member>
      <member name="back">
        <sprite>
          <text>
            <content>Press a letter to change it, Escape to go back</content>
            <size>20</size>
            <color>#7fa9d1</color>
          </text>
        </sprite>
        <position><x>window.width.center - back.width / 2</x><y>474</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#081526</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffe27a</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffe27a</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="leftText">
      <sprite><text><content>LEFT WINS</content><size>56</size><color>#ff7a66</color></text></sprite>
      <position><x>window.width.center - leftText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="rightText">
      <sprite><text><content>RIGHT WINS</content><size>56</size><color>#4fe0cf</color></text></sprite>
      <position><x>window.width.center - rightText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="againText">
      <sprite>
        <text>
          <content>Space to play again, Escape for the title</content>
          <size>22</size>
          <color>#d7e9f7</color>
        </text>
      </sprite>
      <position><x>window.width.center - againText.width / 2</x><y>band.top + 108</y></position>
    </object>

    <group name="pauseText">
      <member name="plaque">
        <sprite><rectangle><width>220</width><height>96</height><color>#ffe27a</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>255</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#081526</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#ffe27a</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#d7e9f7</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>

    <!-- The ball would move if the pause showed it, so it leaves this marker in its place. -->
    <object name="marker">
      <sprite><circle><radius>ball.radius</radius><color>#ffe27a</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </object>
  </objects>

  <states>
    <!-- A state is one screen, and the game starts in the first. Push lays a state on top; pop takes it
         off. -->
    <state name="title">
      <shows>
        <show object="table" /><show object="markings" /><show object="paddle1" /><show object="paddle2" />
        <show object="shade" /><show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
        <input button="s"><push state="settings" /></input>
      </inputs>
    </state>

    <state name="settings">
      <shows>
        <show object="table" /><show object="markings" /><show object="paddle1" /><show object="paddle2" />
        <show object="shade" /><show object="options" /><show object="settingsText" />
      </shows>
      <inputs>
        <!-- Each key steps its setting up, and from the highest value back to the lowest. -->
        <input button="g"><inc variable="options.goal">if(options.goal under 20, 5, -15)</inc></input>
        <input button="b"><inc variable="options.speedup">if(options.speedup under 4, 1, -4)</inc></input>
        <input button="c"><inc variable="options.skill">if(options.skill under 5, 1, -5)</inc></input>
        <input button="escape"><pop /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="table" /><show object="markings" /><show object="scores" /><show object="rally" />
        <show object="paddle1" /><show object="paddle2" /><show object="ball" />
      </shows>
      <inputs>
        <input button="w"><trigger object="paddle1" action="up" /></input>
        <input button="s"><trigger object="paddle1" action="down" /></input>
        <input button="up"><trigger object="paddle2" action="up" /></input>
        <input button="down"><trigger object="paddle2" action="down" /></input>
        <input button="space"><trigger object="ball" action="mark" /><push state="paused" /></input>
        <input button="p"><trigger object="ball" action="mark" /><push state="paused" /></input>
      </inputs>
      <conditions>
        <!-- On each frame only the first condition that holds runs, so the endings come first. -->
        <condition object="paddle1" variable="score">
          <atleast>options.goal</atleast>
          <push state="leftwins" />
        </condition>
        <condition object="paddle2" variable="score">
          <atleast>options.goal</atleast>
          <push state="rightwins" />
        </condition>
        <condition object="options" variable="skill">
          <atleast>1</atleast>
          <trigger object="paddle2" action="chase" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the ball. -->
    <state name="paused">
      <shows>
        <show object="table" /><show object="markings" /><show object="scores" /><show object="rally" />
        <show object="paddle1" /><show object="paddle2" /><show object="pauseText" /><show object="marker" />
      </shows>
      <inputs>
        <input button="space"><pop /></input>
        <input button="p"><pop /></input>
      </inputs>
    </state>

    <!-- A bare reset here would restore the settings too, so the endings name what they reset. -->
    <state name="leftwins">
      <shows>
        <show object="table" /><show object="markings" /><show object="scores" /><show object="rally" />
        <show object="paddle1" /><show object="paddle2" /><show object="band" /><show object="leftText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset object="paddle1" /><reset object="paddle2" /><pop /></input>
        <input button="escape"><reset object="paddle1" /><reset object="paddle2" /><pop /><pop /></input>
      </inputs>
    </state>

    <state name="rightwins">
      <shows>
        <show object="table" /><show object="markings" /><show object="scores" /><show object="rally" />
        <show object="paddle1" /><show object="paddle2" /><show object="band" /><show object="rightText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset object="paddle1" /><reset object="paddle2" /><pop /></input>
        <input button="escape"><reset object="paddle1" /><reset object="paddle2" /><pop /><pop /></input>
      </inputs>
    </state>
  </states>

  <!-- The start goes through the settings, to give the right paddle to the computer at skill 3. -->
  <agent>
    <start>
      <tap button="s" /><tap button="c" /><tap button="c" /><tap button="c" />
      <tap button="escape" /><tap button="space" />
    </start>
    <action name="wait" />
    <action name="up" hold="w" />
    <action name="down" hold="s" />
    <reward>paddle1.score - paddle2.score</reward>
    <won state="leftwins" />
    <lost state="rightwins" />
    <observe object="paddle1 paddle2 ball" />
    <observe>rally.spin</observe><observe>rally.hits</observe>
  </agent>
</game>
