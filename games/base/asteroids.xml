<!--
  Break every drifting rock into dust before you lose three ships.

  A and D, or Left and Right, turn; W or Up thrusts. Space starts and fires; P or Escape pauses. A
  big rock splits in two, and so do its halves. Each new ship is safe inside its shield until it
  fires.

  It shows heading, turn, thrust and drag, and hidden pools that a rule releases.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schema/xge.xsd">
  <window name="Asteroids">
    <width>900</width>
    <height>700</height>
    <background>#060912</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <!-- Degrees a frame. -->
    <variable name="spin">4</variable>
    <!-- Thrust against drag gives a top speed of about power / friction. -->
    <variable name="power">0.13</variable>
    <variable name="friction">0.02</variable>
    <variable name="shot.speed">10</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">window.height.center - band.height / 2</variable>
  </variables>

  <objects>
    <object name="stars">
      <sprite>
        <grid>
          <columns>70</columns>
          <rows>1</rows>
          <rectangle><width>2</width><height>2</height><color>#566699</color></rectangle>
        </grid>
      </sprite>
      <position>
        <x><random min="-140" max="window.right" /></x>
        <y><random min="0" max="window.bottom" /></y>
      </position>
    </object>

    <!-- The big rocks start round the sides, well away from the ship. Their speeds across never come
         near zero, so none can hide along a side. -->
    <group name="big" class="rock">
      <sprite>
        <line><from><x>28</x><y>0</y></from><to><x>62</x><y>4</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>62</x><y>4</y></from><to><x>90</x><y>28</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>90</x><y>28</y></from><to><x>78</x><y>48</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>78</x><y>48</y></from><to><x>88</x><y>68</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>88</x><y>68</y></from><to><x>58</x><y>90</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>58</x><y>90</y></from><to><x>40</x><y>78</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>40</x><y>78</y></from><to><x>18</x><y>84</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>18</x><y>84</y></from><to><x>0</x><y>54</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>0</x><y>54</y></from><to><x>6</x><y>20</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>6</x><y>20</y></from><to><x>28</x><y>0</y></to><color>#ffb86b</color><thickness>3</thickness></line>
        <line><from><x>24</x><y>30</y></from><to><x>36</x><y>22</y></to><color>#8a6238</color><thickness>2</thickness></line>
        <line><from><x>36</x><y>22</y></from><to><x>46</x><y>32</y></to><color>#8a6238</color><thickness>2</thickness></line>
        <line><from><x>52</x><y>62</y></from><to><x>64</x><y>56</y></to><color>#8a6238</color><thickness>2</thickness></line>
      </sprite>
      <velocity><x><random min="0.5" max="1.1" /></x><y><random min="0.3" max="0.9" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap /></collision>
        <!-- Release centres the halves on this rock, and works even after die. -->
        <collision object="shots">
          <die />
          <release object="medium">2</release>
          <release object="dust">6</release>
          <inc variable="score.points">20</inc>
        </collision>
      </collisions>
      <member><position><x>60</x><y>60</y></position></member>
      <member>
        <position><x>740</x><y>80</y></position>
        <velocity><x><random min="-1.1" max="-0.5" /></x></velocity>
      </member>
      <member>
        <position><x>400</x><y>10</y></position>
        <velocity><x><random min="-1.1" max="-0.5" /></x><y><random min="-0.9" max="-0.3" /></y></velocity>
      </member>
      <member><position><x>420</x><y>600</y></position></member>
      <member>
        <position><x>90</x><y>540</y></position>
        <velocity><y><random min="-0.9" max="-0.3" /></y></velocity>
      </member>
      <member>
        <position><x>720</x><y>520</y></position>
        <velocity><x><random min="-1.1" max="-0.5" /></x><y><random min="-0.9" max="-0.3" /></y></velocity>
      </member>
    </group>

    <!-- Two for each big rock, hidden until then. Every second one flies left, so a pair parts company. -->
    <group name="medium" class="rock">
      <sprite>
        <line><from><x>14</x><y>0</y></from><to><x>36</x><y>2</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
        <line><from><x>36</x><y>2</y></from><to><x>48</x><y>20</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
        <line><from><x>48</x><y>20</y></from><to><x>40</x><y>42</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
        <line><from><x>40</x><y>42</y></from><to><x>24</x><y>48</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
        <line><from><x>24</x><y>48</y></from><to><x>18</x><y>38</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
        <line><from><x>18</x><y>38</y></from><to><x>4</x><y>38</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
        <line><from><x>4</x><y>38</y></from><to><x>0</x><y>16</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
        <line><from><x>0</x><y>16</y></from><to><x>14</x><y>0</y></to><color>#ff7f9f</color><thickness>3</thickness></line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="0.7" max="1.6" /></x><y><random min="-1.5" max="1.5" /></y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap /></collision>
        <collision object="shots">
          <die />
          <release object="small">2</release>
          <release object="dust">6</release>
          <inc variable="score.points">50</inc>
        </collision>
      </collisions>
      <member />
      <member><velocity><x><random min="-1.6" max="-0.7" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-1.6" max="-0.7" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-1.6" max="-0.7" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-1.6" max="-0.7" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-1.6" max="-0.7" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-1.6" max="-0.7" /></x></velocity></member>
    </group>

    <!-- Two for each medium rock. -->
    <group name="small" class="rock">
      <sprite>
        <line><from><x>8</x><y>0</y></from><to><x>20</x><y>3</y></to><color>#b79cff</color><thickness>2</thickness></line>
        <line><from><x>20</x><y>3</y></from><to><x>25</x><y>14</y></to><color>#b79cff</color><thickness>2</thickness></line>
        <line><from><x>25</x><y>14</y></from><to><x>16</x><y>25</y></to><color>#b79cff</color><thickness>2</thickness></line>
        <line><from><x>16</x><y>25</y></from><to><x>3</x><y>21</y></to><color>#b79cff</color><thickness>2</thickness></line>
        <line><from><x>3</x><y>21</y></from><to><x>0</x><y>9</y></to><color>#b79cff</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>9</y></from><to><x>8</x><y>0</y></to><color>#b79cff</color><thickness>2</thickness></line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="0.9" max="2.1" /></x><y><random min="-2" max="2" /></y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap /></collision>
        <collision object="shots">
          <die />
          <release object="dust">6</release>
          <inc variable="score.points">100</inc>
        </collision>
      </collisions>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
      <member />
      <member><velocity><x><random min="-2.1" max="-0.9" /></x></velocity></member>
    </group>

    <!-- A shot starts inside the shield, so the first one fired takes it down. -->
    <object name="shield" class="shelter">
      <sprite><circle><radius>40</radius><color>#5cf2e030</color></circle></sprite>
      <position><x>window.width.center - 40</x><y>window.height.center - 40</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision object="shots"><die /></collision>
      </collisions>
    </object>

    <object name="ship">
      <!-- With a heading, the picture is drawn pointing up and the engine turns it. -->
      <sprite>
        <line><from><x>0</x><y>32</y></from><to><x>12</x><y>0</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>12</x><y>0</y></from><to><x>24</x><y>32</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>24</x><y>32</y></from><to><x>12</x><y>25</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>12</x><y>25</y></from><to><x>0</x><y>32</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>12</x><y>12</y></from><to><x>12</x><y>18</y></to><color>#ffffff</color><thickness>2</thickness></line>
      </sprite>
      <position><x>window.width.center - ship.width / 2</x><y>window.height.center - ship.height / 2</y></position>
      <heading>0</heading>
      <drag>friction</drag>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap /></collision>
        <collision class="rock" unless="shelter">
          <dec variable="ships.left" />
          <release object="dust">18</release>
          <reset object="ship" />
          <reset object="shots" />
          <reset object="shield" />
        </collision>
      </collisions>
      <actions>
        <action name="left"><turn direction="left">spin</turn></action>
        <action name="right"><turn direction="right">spin</turn></action>
        <action name="thrust"><thrust>power</thrust></action>
        <action name="shoot"><fire object="shots" /></action>
        <action name="mark"><reset object="marker" /><release object="marker" /></action>
      </actions>
    </object>

    <!-- Four shots at most. From a ship with a heading they leave by the nose, at this speed. -->
    <object name="shots" class="projectile">
      <sprite>
        <grid><columns>4</columns><rows>1</rows><circle><radius>3</radius><color>#ffffff</color></circle></grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-shot.speed</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
        <collision class="rock"><die /></collision>
      </collisions>
    </object>

    <object name="dust">
      <sprite>
        <grid>
          <columns>24</columns>
          <rows>1</rows>
          <rectangle><width>3</width><height>3</height><color>#ffe2b8</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-9" max="9" /></x><y><random min="-9" max="9" /></y></velocity>
      <acceleration><x>0</x><y>0.05</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <!-- Resetting the ship would restore its variables, so the counts live on their readouts. -->
    <object name="score">
      <sprite><text><number>score.points</number><size>24</size><color>#ffffff</color></text></sprite>
      <position><x>114</x><y>20</y></position>
      <variables>
        <variable name="points">0</variable>
      </variables>
    </object>

    <object name="ships">
      <sprite><text><number>ships.left</number><size>24</size><color>#5cf2e0</color></text></sprite>
      <position><x>860</x><y>20</y></position>
      <variables>
        <variable name="left">3</variable>
      </variables>
    </object>

    <group name="labels">
      <member name="scoreLabel">
        <sprite><text><content>SCORE</content><size>24</size><color>#7585b5</color></text></sprite>
        <position><x>24</x><y>20</y></position>
      </member>
      <member name="shipsLabel">
        <sprite><text><content>SHIPS</content><size>24</size><color>#7585b5</color></text></sprite>
        <position><x>778</x><y>20</y></position>
      </member>
    </group>

    <group name="titleText">
      <member>
        <sprite><rectangle><width>740</width><height>410</height><color>#0f1630</color></rectangle></sprite>
        <position><x>80</x><y>135</y></position>
      </member>
      <member name="logo">
        <sprite>
          <bitmap>
            <row>.****...*****.******.******.*****...****..****.*****...*****</row>
            <row>**..**.**.......**...**.....**..**.**..**..**..**..**.**....</row>
            <row>**..**.**.......**...**.....**..**.**..**..**..**..**.**....</row>
            <row>******..****....**...*****..*****..**..**..**..**..**..****.</row>
            <scale>11</scale>
            <color>#ffb86b</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>170</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**..**.....**...**...**.....**.**..**..**..**..**..**.....**</row>
            <row>**..**.....**...**...**.....**..**.**..**..**..**..**.....**</row>
            <row>**..**.*****....**...******.**..**..****..****.*****..*****.</row>
            <scale>11</scale>
            <color>#ff7f9f</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>170 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text>
            <content>Break every rock. Your shield holds until you fire.</content>
            <size>22</size>
            <color>#9aa8d4</color>
          </text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>295</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text>
            <content>A and D, or Left and Right, to turn; W or Up to thrust</content>
            <size>26</size>
            <color>#ffffff</color>
          </text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>360</y></position>
      </member>
      <member name="more">
        <sprite>
          <text><content>Space to fire, P to pause</content><size>26</size><color>#ffffff</color></text>
        </sprite>
        <position><x>window.width.center - more.width / 2</x><y>400</y></position>
      </member>
      <member name="start">
        <sprite><text><content>Space to start</content><size>34</size><color>#5cf2e0</color></text></sprite>
        <position><x>window.width.center - start.width / 2</x><y>480</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#0f1630</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffb86b</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffb86b</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>SECTOR CLEAR</content><size>56</size><color>#5cf2e0</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>NO SHIPS LEFT</content><size>56</size><color>#ff7f9f</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="againText">
      <sprite>
        <text>
          <content>Space to play again, Escape for the title</content>
          <size>22</size>
          <color>#ffffff</color>
        </text>
      </sprite>
      <position><x>window.width.center - againText.width / 2</x><y>band.top + 108</y></position>
    </object>

    <group name="pauseText">
      <member name="plaque">
        <sprite><rectangle><width>220</width><height>96</height><color>#ffb86b</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>60</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#0f1630</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#ffb86b</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>

    <!-- The ship would move if the pause showed it, so it leaves this marker in its place. -->
    <object name="marker">
      <sprite>
        <line><from><x>14</x><y>0</y></from><to><x>28</x><y>14</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>28</x><y>14</y></from><to><x>14</x><y>28</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>14</x><y>28</y></from><to><x>0</x><y>14</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>14</y></from><to><x>14</x><y>0</y></to><color>#5cf2e0</color><thickness>2</thickness></line>
        <line><from><x>13</x><y>13</y></from><to><x>13</x><y>13</y></to><color>#ffffff</color><thickness>4</thickness></line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </object>
  </objects>

  <states>
    <state name="title">
      <shows><show object="stars" /><show object="big" /><show object="titleText" /></shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="big" /><show object="medium" /><show object="small" />
        <show object="shield" /><show object="ship" /><show object="shots" /><show object="dust" />
        <show object="score" /><show object="ships" /><show object="labels" />
      </shows>
      <inputs>
        <input button="a"><trigger object="ship" action="left" /></input>
        <input button="left"><trigger object="ship" action="left" /></input>
        <input button="d"><trigger object="ship" action="right" /></input>
        <input button="right"><trigger object="ship" action="right" /></input>
        <input button="w"><trigger object="ship" action="thrust" /></input>
        <input button="up"><trigger object="ship" action="thrust" /></input>
        <input button="space"><trigger object="ship" action="shoot" /></input>
        <input button="p"><trigger object="ship" action="mark" /><push state="paused" /></input>
        <input button="escape"><trigger object="ship" action="mark" /><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="ships" variable="left">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
        <!-- Hidden rocks are out of play, so they do not count as remaining. -->
        <condition class="rock">
          <remaining>0</remaining>
          <push state="won" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="stars" /><show object="score" /><show object="ships" /><show object="labels" />
        <show object="shield" /><show object="marker" /><show object="pauseText" />
      </shows>
      <inputs>
        <input button="space"><pop /></input>
        <input button="p"><pop /></input>
        <input button="escape"><pop /></input>
      </inputs>
    </state>

    <!-- A bare reset puts the whole game back as it began, on the title; the push then skips the title. -->
    <state name="won">
      <shows>
        <show object="stars" /><show object="big" /><show object="medium" /><show object="small" />
        <show object="dust" /><show object="score" /><show object="ships" /><show object="labels" />
        <show object="band" /><show object="wonText" /><show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="stars" /><show object="big" /><show object="medium" /><show object="small" />
        <show object="dust" /><show object="score" /><show object="ships" /><show object="labels" />
        <show object="band" /><show object="lostText" /><show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="thrust" hold="w" />
    <action name="leftThrust" hold="a w" />
    <action name="rightThrust" hold="d w" />
    <action name="fire" tap="space" />
    <action name="leftFire" hold="a" tap="space" />
    <action name="rightFire" hold="d" tap="space" />
    <action name="thrustFire" hold="w" tap="space" />
    <action name="leftThrustFire" hold="a w" tap="space" />
    <action name="rightThrustFire" hold="d w" tap="space" />
    <reward>score.points</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="ship rock shots" />
    <observe>ships.left</observe><observe>shield.alive</observe>
  </agent>
</game>
