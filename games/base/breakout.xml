<!--
  Knock down a wall of bricks with a ball and a paddle before you run out of balls.

  A and D, or Left and Right, move the paddle. Space starts and pauses, and S on the title opens the
  settings. Aim with the ends of the paddle. Each brick of one flight is worth more than the last,
  so try to get the ball behind the wall.

  It shows grids, bitmaps, a pool of hidden objects, and a condition that counts what remains.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schema/xge.xsd">
  <window name="Breakout">
    <width>800</width>
    <height>660</height>
    <background>#120c24</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="wall.columns">12</variable>
    <variable name="wall.left">18</variable>
    <variable name="wall.top">130</variable>
    <variable name="gap">4</variable>
    <!-- Each band of the wall is two rows of bricks, 24 pixels high. -->
    <variable name="course">2 * (24 + gap)</variable>
    <variable name="paddle.speed">9</variable>
    <variable name="ball.radius">8</variable>
    <!-- The sideways spin given for each pixel between the ball and the middle of the paddle. -->
    <variable name="grip">0.085</variable>
    <!-- The toss picks the side of the serve and the slant is drawn apart from it, so it is never
         straight up. -->
    <variable name="toss"><random min="-1" max="1" /></variable>
    <variable name="slant"><random min="1.8" max="2.6" /></variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">350</variable>
  </variables>

  <objects>
    <!-- The floor of the arena. It has no rules, but the ball can touch it. -->
    <object name="arena">
      <sprite>
        <rectangle><width>window.right</width><height>window.bottom</height><color>#1b1336</color></rectangle>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <object name="skyline">
      <sprite>
        <bitmap>
          <row>..................****..................</row>
          <row>..................****......**..........</row>
          <row>........****......****......**..........</row>
          <row>........****....******......**....**....</row>
          <row>..****..****....******....****....**....</row>
          <row>..****..******..********..****....****..</row>
          <row>******..****************..************..</row>
          <row>****************************************</row>
          <row>****************************************</row>
          <scale>20</scale>
          <color>#241a47</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>window.bottom - skyline.height</y></position>
    </object>

    <!-- A grid repeats one shape, and every cell is an object of its own. The cells of all three
         members share the group's class and its rule. -->
    <group name="wall" class="brick">
      <position><x>wall.left</x></position>
      <collisions>
        <enabled>true</enabled>
        <collision object="ball"><die /><release object="chips">4</release></collision>
      </collisions>
      <member>
        <sprite>
          <grid>
            <columns>wall.columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>.*************.</row>
              <row>***************</row>
              <row>**.....*.******</row>
              <row>***************</row>
              <row>***************</row>
              <row>.*************.</row>
              <scale>4</scale>
              <color>#ff5d8f</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>wall.top</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>wall.columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>.*************.</row>
              <row>***************</row>
              <row>**...*.********</row>
              <row>***************</row>
              <row>***************</row>
              <row>.*************.</row>
              <scale>4</scale>
              <color>#ffb347</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>wall.top + course</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>wall.columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>.*************.</row>
              <row>***************</row>
              <row>**..***********</row>
              <row>***************</row>
              <row>***************</row>
              <row>.*************.</row>
              <scale>4</scale>
              <color>#52d6e8</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>wall.top + 2 * course</y></position>
      </member>
    </group>

    <!-- A hidden grid is a pool. Release brings its cells into play and die puts them back. Each cell
         draws its own random velocity. -->
    <object name="chips">
      <sprite>
        <grid>
          <columns>12</columns>
          <rows>1</rows>
          <rectangle><width>4</width><height>4</height><color>#fff1d6</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-3" max="3" /></x><y><random min="-3" max="1" /></y></velocity>
      <acceleration><x>0</x><y>0.4</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <object name="ball">
      <sprite><circle><radius>ball.radius</radius><color>#fff1d6</color></circle></sprite>
      <position><x>window.width.center - ball.radius</x><y>window.bottom - 90</y></position>
      <velocity><x>if(toss under 0, -slant, slant)</x><y>-4</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <!-- The ball touches the arena on every frame, so this rule adds to its motion all the time:
             spin carries it sideways, and it gains pace as the wall comes down. -->
        <collision object="arena">
          <move direction="right">ball.spin</move>
          <move direction="down">sgn(ball.vy) * (options.speed - 1 + paddle.bricks / 30)</move>
        </collision>
        <!-- Taking a variable from itself leaves zero: a side wall takes the spin off. -->
        <collision edge="horizontal"><bounce /><dec variable="ball.spin">ball.spin</dec></collision>
        <collision object="ceiling"><bounce /></collision>
        <collision class="brick">
          <bounce />
          <inc variable="paddle.bricks" />
          <inc variable="ball.streak" />
          <inc variable="paddle.score">10 * ball.streak</inc>
        </collision>
        <collision object="paddle">
          <bounce />
          <inc variable="ball.spin">grip * (ball.x + ball.radius - paddle.x - paddle.width / 2) - ball.spin</inc>
          <dec variable="ball.streak">ball.streak</dec>
        </collision>
        <!-- Resetting an object by name restores its velocity and variables as well as its place. -->
        <collision edge="bottom"><inc variable="paddle.misses" /><reset object="ball" /></collision>
      </collisions>
      <actions>
        <action name="mark"><reset object="marker" /><release object="marker" /></action>
      </actions>
      <variables>
        <variable name="spin">0</variable>
        <variable name="streak">0</variable>
      </variables>
    </object>

    <object name="paddle">
      <sprite>
        <line><from><x>0</x><y>3</y></from><to><x>102</x><y>3</y></to><color>#ff5d8f</color><thickness>10</thickness></line>
        <line><from><x>3</x><y>0</y></from><to><x>93</x><y>0</y></to><color>#ff5d8f</color><thickness>16</thickness></line>
        <line><from><x>20</x><y>0</y></from><to><x>76</x><y>0</y></to><color>#d9d2f5</color><thickness>16</thickness></line>
        <line><from><x>20</x><y>11</y></from><to><x>87</x><y>11</y></to><color>#8f82c9</color><thickness>5</thickness></line>
        <line><from><x>18</x><y>0</y></from><to><x>18</x><y>14</y></to><color>#1b1336</color><thickness>2</thickness></line>
        <line><from><x>92</x><y>0</y></from><to><x>92</x><y>14</y></to><color>#1b1336</color><thickness>2</thickness></line>
      </sprite>
      <position><x>window.width.center - paddle.width / 2</x><y>window.bottom - 50</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">paddle.speed</move></action>
        <action name="right"><move direction="right">paddle.speed</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="bricks">0</variable>
        <variable name="misses">0</variable>
      </variables>
    </object>

    <object name="ceiling">
      <sprite>
        <line><from><x>0</x><y>0</y></from><to><x>744</x><y>0</y></to><color>#0d081c</color><thickness>56</thickness></line>
        <line><from><x>0</x><y>52</y></from><to><x>796</x><y>52</y></to><color>#8f82c9</color><thickness>4</thickness></line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- A number can be any expression, and is redrawn when its value changes. -->
    <group name="readouts">
      <member name="scoreLabel">
        <sprite><text><content>SCORE</content><size>24</size><color>#8f82c9</color></text></sprite>
        <position><x>20</x><y>18</y></position>
      </member>
      <member name="scoreValue">
        <sprite><text><number>paddle.score</number><size>24</size><color>#fff1d6</color></text></sprite>
        <position><x>110</x><y>18</y></position>
      </member>
      <member name="streakLabel">
        <sprite><text><content>STREAK</content><size>24</size><color>#8f82c9</color></text></sprite>
        <position><x>340</x><y>18</y></position>
      </member>
      <member name="streakValue">
        <sprite><text><number>ball.streak</number><size>24</size><color>#ffb347</color></text></sprite>
        <position><x>440</x><y>18</y></position>
      </member>
      <member name="ballsLabel">
        <sprite><text><content>BALLS</content><size>24</size><color>#8f82c9</color></text></sprite>
        <position><x>670</x><y>18</y></position>
      </member>
      <member name="ballsValue">
        <sprite>
          <text><number>options.balls - paddle.misses</number><size>24</size><color>#fff1d6</color></text>
        </sprite>
        <position><x>756</x><y>18</y></position>
      </member>
    </group>

    <group name="titleText">
      <member name="logo">
        <sprite>
          <bitmap>
            <row>*****..*****..******..****..**..**..****..**..**.******</row>
            <row>**..**.**..**.**.....**..**.**..**.**..**.**..**...**..</row>
            <row>**..**.**..**.**.....**..**.**.**..**..**.**..**...**..</row>
            <row>*****..*****..*****..******.****...**..**.**..**...**..</row>
            <scale>11</scale>
            <color>#fff1d6</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>28</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**..**.**.**..**.....**..**.**.**..**..**.**..**...**..</row>
            <row>**..**.**..**.**.....**..**.**..**.**..**.**..**...**..</row>
            <row>*****..**..**.******.**..**.**..**..****...****....**..</row>
            <scale>11</scale>
            <color>#ffb347</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>28 + logo.height</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text><content>A and D, or Left and Right, to move</content><size>26</size><color>#d9d2f5</color></text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>345</y></position>
      </member>
      <member name="tip">
        <sprite>
          <text><content>Aim with the ends of the paddle</content><size>20</size><color>#8f82c9</color></text>
        </sprite>
        <position><x>window.width.center - tip.width / 2</x><y>388</y></position>
      </member>
      <member name="start">
        <sprite>
          <text><content>Space to start and to pause</content><size>30</size><color>#ffb347</color></text>
        </sprite>
        <position><x>window.width.center - start.width / 2</x><y>455</y></position>
      </member>
      <member name="more">
        <sprite><text><content>S for settings</content><size>20</size><color>#d9d2f5</color></text></sprite>
        <position><x>window.width.center - more.width / 2</x><y>505</y></position>
      </member>
    </group>

    <!-- The settings are variables of the heading of their screen. -->
    <object name="options">
      <sprite><text><content>SETTINGS</content><size>56</size><color>#ffb347</color></text></sprite>
      <position><x>window.width.center - options.width / 2</x><y>130</y></position>
      <variables>
        <variable name="balls">5</variable>
        <variable name="speed">2</variable>
      </variables>
    </object>

    <group name="settingsText">
      <member name="ballsChoice">
        <sprite><text><content>B:  balls to play with</content><size>28</size><color>#d9d2f5</color></text></sprite>
        <position><x>220</x><y>260</y></position>
      </member>
      <member name="ballsChosen">
        <sprite><text><number>options.balls</number><size>28</size><color>#52d6e8</color></text></sprite>
        <position><x>580 - ballsChosen.width</x><y>260</y></position>
      </member>
      <member name="speedChoice">
        <sprite><text><content>F:  how fast they fly</content><size>28</size><color>#d9d2f5</color></text></sprite>
        <position><x>220</x><y>320</y></position>
      </member>
      <member name="speedChosen">
        <sprite><text><number>options.speed</number><size>28</size><color>#52d6e8</color></text></sprite>
        <position><x>580 - speedChosen.width</x><y>320</y></position>
      </member>
      <member name="back">
        <sprite>
          <text>
            <content>Press a letter to change it, Escape to go back</content>
            <size>20</size>
            <color>#8f82c9</color>
          </text>
        </sprite>
        <position><x>window.width.center - back.width / 2</x><y>420</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#0d081c</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffb347</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffb347</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>WALL DOWN!</content><size>56</size><color>#52d6e8</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>OUT OF BALLS</content><size>56</size><color>#ff5d8f</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="againText">
      <sprite>
        <text>
          <content>Space to play again, Escape for the title</content>
          <size>22</size>
          <color>#d9d2f5</color>
        </text>
      </sprite>
      <position><x>window.width.center - againText.width / 2</x><y>band.top + 108</y></position>
    </object>

    <group name="pauseText">
      <member name="plaque">
        <sprite><rectangle><width>220</width><height>96</height><color>#ffb347</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>380</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#0d081c</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#ffb347</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#d9d2f5</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>

    <!-- The ball would move if the pause showed it, so it leaves this marker in its place. -->
    <object name="marker">
      <sprite><circle><radius>ball.radius</radius><color>#fff1d6</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </object>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="arena" /><show object="skyline" /><show object="wall" /><show object="paddle" />
        <show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
        <input button="s"><push state="settings" /></input>
      </inputs>
    </state>

    <state name="settings">
      <shows>
        <show object="arena" /><show object="skyline" /><show object="options" /><show object="settingsText" />
      </shows>
      <inputs>
        <!-- Each key steps its setting up, and from the highest value back to the lowest. -->
        <input button="b"><inc variable="options.balls">if(options.balls under 7, 2, -6)</inc></input>
        <input button="f"><inc variable="options.speed">if(options.speed under 4, 1, -3)</inc></input>
        <input button="escape"><pop /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="arena" /><show object="skyline" /><show object="wall" /><show object="chips" />
        <show object="ball" /><show object="paddle" /><show object="ceiling" /><show object="readouts" />
      </shows>
      <inputs>
        <input button="a"><trigger object="paddle" action="left" /></input>
        <input button="left"><trigger object="paddle" action="left" /></input>
        <input button="d"><trigger object="paddle" action="right" /></input>
        <input button="right"><trigger object="paddle" action="right" /></input>
        <input button="space"><trigger object="ball" action="mark" /><push state="paused" /></input>
        <input button="p"><trigger object="ball" action="mark" /><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition class="brick">
          <remaining>0</remaining>
          <reset object="chips" />
          <push state="won" />
        </condition>
        <condition object="paddle" variable="misses">
          <atleast>options.balls</atleast>
          <reset object="chips" />
          <push state="lost" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the ball. -->
    <state name="paused">
      <shows>
        <show object="arena" /><show object="skyline" /><show object="wall" /><show object="paddle" />
        <show object="ceiling" /><show object="readouts" /><show object="pauseText" /><show object="marker" />
      </shows>
      <inputs>
        <input button="space"><pop /></input>
        <input button="p"><pop /></input>
      </inputs>
    </state>

    <!-- A bare reset here would restore the settings too, so the endings name what they reset. -->
    <state name="won">
      <shows>
        <show object="arena" /><show object="skyline" /><show object="paddle" /><show object="ceiling" />
        <show object="readouts" /><show object="band" /><show object="wonText" /><show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset object="wall" /><reset object="ball" /><reset object="paddle" /><pop /></input>
        <input button="escape">
          <reset object="wall" />
          <reset object="ball" />
          <reset object="paddle" />
          <pop />
          <pop />
        </input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="arena" /><show object="skyline" /><show object="wall" /><show object="paddle" />
        <show object="ceiling" /><show object="readouts" /><show object="band" /><show object="lostText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset object="wall" /><reset object="ball" /><reset object="paddle" /><pop /></input>
        <input button="escape">
          <reset object="wall" />
          <reset object="ball" />
          <reset object="paddle" />
          <pop />
          <pop />
        </input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <reward>paddle.score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="paddle ball wall" />
    <observe>ball.spin</observe><observe>ball.streak</observe><observe>paddle.misses</observe>
  </agent>
</game>
