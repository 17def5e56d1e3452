<!--
  Two rockets race up through a stream of debris: the first to reach the top twice wins.

  W and S fly the left rocket, Up and Down the right one. Space starts; Space, P or Escape pauses.
  Each player has a seat, leftPlayer or rightPlayer, with those keys and a gamepad.
  Any hit sends a rocket back to its launch pad.

  It shows random values in a grid, wrap, and collisions by pixel.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Space Race">
    <width>800</width>
    <height>680</height>
    <background>#0a0820</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="goal">2</variable>
    <variable name="climb">2</variable>
    <variable name="launch.top">600</variable>
    <variable name="left.x">240</variable>
    <variable name="right.x">524</variable>
    <!-- The debris flies in lanes: each grid below is one column, with a cell to a lane. -->
    <variable name="belt.top">90</variable>
    <variable name="lanes">7</variable>
    <variable name="lane">66</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">window.height.center - band.height / 2</variable>
  </variables>

  <objects>
    <object name="stars">
      <sprite>
        <grid>
          <columns>70</columns>
          <rows>1</rows>
          <rectangle><width>2</width><height>2</height><color>#4d4a8a</color></rectangle>
        </grid>
      </sprite>
      <position><x><random min="-140" max="window.right" /></x><y><random min="0" max="launch.top" /></y></position>
    </object>

    <group name="scenery">
      <member>
        <sprite><circle><radius>70</radius><color>#1d1850</color></circle></sprite>
        <position><x>640</x><y>130</y></position>
      </member>
      <member>
        <sprite><circle><radius>62</radius><color>#0a0820</color></circle></sprite>
        <position><x>622</x><y>122</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>.........................................................................**.....</row>
            <row>**...................................****..............................*******..</row>
            <row>*****....****....................***********.........................***********</row>
            <row>****************..............******************.................***************</row>
            <row>********************************************************************************</row>
            <row>********************************************************************************</row>
            <row>********************************************************************************</row>
            <scale>10</scale>
            <color>#2b2560</color>
          </bitmap>
        </sprite>
        <position><x>0</x><y>window.bottom - 70</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>2</columns>
            <rows>1</rows>
            <padding><x>right.x - left.x - 64</x><y>0</y></padding>
            <bitmap>
              <row>****************</row>
              <row>.*.*..*..*..*.*.</row>
              <row>.**....**....**.</row>
              <row>.*.*..*..*..*.*.</row>
              <scale>4</scale>
              <color>#8f89d6</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>left.x - 14</x><y>launch.top + 52</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>25</columns>
            <rows>1</rows>
            <bitmap>
              <row>**..</row>
              <row>..**</row>
              <scale>8</scale>
              <color>#8f89d6</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>0</x><y>0</y></position>
      </member>
    </group>

    <group name="scores">
      <member name="score1">
        <sprite><text><number>rocket1.score</number><size>72</size><color>#ff8f5e</color></text></sprite>
        <position><x>left.x - 100 - score1.width / 2</x><y>launch.top - 30</y></position>
      </member>
      <member name="score2">
        <sprite><text><number>rocket2.score</number><size>72</size><color>#5ed7ff</color></text></sprite>
        <position><x>right.x + 136 - score2.width / 2</x><y>launch.top - 30</y></position>
      </member>
    </group>

    <!-- Each cell draws its own place and speed. The ranges keep clear of zero, so no lane is ever
         blocked. -->
    <group name="debris">
      <position><x><random min="0" max="window.right" /></x></position>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member name="boulders">
        <sprite>
          <grid>
            <columns>1</columns>
            <rows>lanes</rows>
            <padding><x>0</x><y>lane - 21</y></padding>
            <bitmap>
              <row>..****..</row>
              <row>.******.</row>
              <row>***..***</row>
              <row>***.****</row>
              <row>********</row>
              <row>.****.*.</row>
              <row>..****..</row>
              <scale>3</scale>
              <color>#b9a58f</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>belt.top</y></position>
        <velocity><x><random min="0.9" max="1.7" /></x><y>0</y></velocity>
      </member>
      <member name="shards">
        <sprite>
          <grid>
            <columns>1</columns>
            <rows>lanes</rows>
            <padding><x>0</x><y>lane - 12</y></padding>
            <bitmap>
              <row>.***..</row>
              <row>******</row>
              <row>*****.</row>
              <row>.**...</row>
              <scale>3</scale>
              <color>#e58fd0</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>belt.top + 26</y></position>
        <velocity><x><random min="-2.4" max="-1.2" /></x><y>0</y></velocity>
      </member>
      <member name="comets">
        <sprite>
          <grid>
            <columns>1</columns>
            <rows>lanes</rows>
            <padding><x>0</x><y>lane - 9</y></padding>
            <bitmap>
              <row>....*.***.</row>
              <row>*.*.******</row>
              <row>....*.***.</row>
              <scale>3</scale>
              <color>#fff0a8</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>belt.top + 46</y></position>
        <velocity><x><random min="2" max="3.2" /></x><y>0</y></velocity>
      </member>
    </group>

    <object name="rocket1" class="rocket">
      <sprite>
        <line><from><x>10</x><y>12</y></from><to><x>10</x><y>26</y></to><color>#f2f0ff</color><thickness>16</thickness></line>
        <line><from><x>16</x><y>0</y></from><to><x>16</x><y>4</y></to><color>#ff8f5e</color><thickness>4</thickness></line>
        <line><from><x>13</x><y>6</y></from><to><x>16</x><y>6</y></to><color>#ff8f5e</color><thickness>7</thickness></line>
        <line><from><x>6</x><y>30</y></from><to><x>0</x><y>42</y></to><color>#ff8f5e</color><thickness>6</thickness></line>
        <line><from><x>24</x><y>30</y></from><to><x>30</x><y>42</y></to><color>#ff8f5e</color><thickness>6</thickness></line>
        <line><from><x>14</x><y>18</y></from><to><x>14</x><y>18</y></to><color>#1d1850</color><thickness>8</thickness></line>
        <line><from><x>14</x><y>42</y></from><to><x>14</x><y>44</y></to><color>#ffd166</color><thickness>8</thickness></line>
      </sprite>
      <position><x>left.x</x><y>launch.top</y></position>
      <!-- By pixel, a rock may pass close by the nose without a hit. -->
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="bottom"><stick /></collision>
        <collision edge="top"><inc variable="rocket1.score" /><reset /></collision>
        <collision object="debris"><release object="sparks">8</release><reset /></collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">climb</move></action>
        <action name="down"><move direction="down">climb</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>

    <object name="rocket2" class="rocket">
      <sprite>
        <line><from><x>10</x><y>12</y></from><to><x>10</x><y>26</y></to><color>#f2f0ff</color><thickness>16</thickness></line>
        <line><from><x>16</x><y>0</y></from><to><x>16</x><y>4</y></to><color>#5ed7ff</color><thickness>4</thickness></line>
        <line><from><x>13</x><y>6</y></from><to><x>16</x><y>6</y></to><color>#5ed7ff</color><thickness>7</thickness></line>
        <line><from><x>6</x><y>30</y></from><to><x>0</x><y>42</y></to><color>#5ed7ff</color><thickness>6</thickness></line>
        <line><from><x>24</x><y>30</y></from><to><x>30</x><y>42</y></to><color>#5ed7ff</color><thickness>6</thickness></line>
        <line><from><x>14</x><y>18</y></from><to><x>14</x><y>18</y></to><color>#1d1850</color><thickness>8</thickness></line>
        <line><from><x>14</x><y>42</y></from><to><x>14</x><y>44</y></to><color>#ffd166</color><thickness>8</thickness></line>
      </sprite>
      <position><x>right.x</x><y>launch.top</y></position>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="bottom"><stick /></collision>
        <collision edge="top"><inc variable="rocket2.score" /><reset /></collision>
        <collision object="debris"><release object="sparks">8</release><reset /></collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">climb</move></action>
        <action name="down"><move direction="down">climb</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>

    <seat name="leftPlayer" body="rocket1">
      <keys><key button="w pad.up" action="up" /><key button="s pad.down" action="down" /></keys>
    </seat>
    <seat name="rightPlayer" body="rocket2">
      <keys><key button="up pad2.up" action="up" /><key button="down pad2.down" action="down" /></keys>
    </seat>

    <object name="sparks">
      <sprite>
        <grid>
          <columns>16</columns>
          <rows>1</rows>
          <rectangle><width>4</width><height>4</height><color>#ffd166</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4" /></x><y><random min="-4" max="2" /></y></velocity>
      <acceleration><x>0</x><y>0.25</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <group name="titleText">
      <member>
        <sprite><rectangle><width>720</width><height>330</height><color>#120f33</color></rectangle></sprite>
        <position><x>40</x><y>140</y></position>
      </member>
      <member name="logo">
        <sprite>
          <bitmap>
            <row>.*****.*****...****...*****.******....*****...****...*****.******</row>
            <row>**.....**..**.**..**.**.....**........**..**.**..**.**.....**....</row>
            <row>**.....**..**.**..**.**.....**........**..**.**..**.**.....**....</row>
            <row>.****..*****..******.**.....*****.....*****..******.**.....*****.</row>
            <scale>9</scale>
            <color>#ffffff</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>180</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>....**.**.....**..**.**.....**........**.**..**..**.**.....**....</row>
            <row>....**.**.....**..**.**.....**........**..**.**..**.**.....**....</row>
            <row>*****..**.....**..**..*****.******....**..**.**..**..*****.******</row>
            <scale>9</scale>
            <color>#8f89d6</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>180 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text>
            <content>Dodge the debris. The first to reach the top twice wins.</content>
            <size>22</size>
            <color>#b3aef0</color>
          </text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>285</y></position>
      </member>
      <member name="leftKeys">
        <sprite><text><content>W and S</content><size>30</size><color>#ff8f5e</color></text></sprite>
        <position><x>left.x + 18 - leftKeys.width / 2</x><y>335</y></position>
      </member>
      <member name="rightKeys">
        <sprite><text><content>Up and Down</content><size>30</size><color>#5ed7ff</color></text></sprite>
        <position><x>right.x + 18 - rightKeys.width / 2</x><y>335</y></position>
      </member>
      <member name="start">
        <sprite>
          <text><content>Space to start and to pause</content><size>30</size><color>#ffd166</color></text>
        </sprite>
        <position><x>window.width.center - start.width / 2</x><y>405</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#120f33</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffd166</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffd166</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="leftText">
      <sprite><text><content>LEFT WINS</content><size>56</size><color>#ff8f5e</color></text></sprite>
      <position><x>window.width.center - leftText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="rightText">
      <sprite><text><content>RIGHT WINS</content><size>56</size><color>#5ed7ff</color></text></sprite>
      <position><x>window.width.center - rightText.width / 2</x><y>band.top + 36</y></position>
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
        <sprite><rectangle><width>220</width><height>96</height><color>#ffd166</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>280</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#120f33</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#ffd166</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="scenery" /><show object="debris" /><show object="rocket1" />
        <show object="rocket2" /><show object="titleText" />
      </shows>
      <inputs>
        <input button="space pad.start pad2.start" seats="all"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="scenery" /><show object="scores" /><show object="debris" />
        <show object="rocket1" /><show object="rocket2" /><show object="sparks" />
        <show object="leftPlayer" /><show object="rightPlayer" />
      </shows>
      <inputs>
        <input button="space p escape pad.start pad2.start" seats="all"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="rocket1" variable="score">
          <atleast>goal</atleast>
          <push state="leftwins" />
        </condition>
        <condition object="rocket2" variable="score">
          <atleast>goal</atleast>
          <push state="rightwins" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="stars" /><show object="scenery" /><show object="scores" /><show object="rocket1" />
        <show object="rocket2" /><show object="pauseText" />
      </shows>
      <inputs>
        <input button="space p escape pad.start pad2.start" seats="all"><pop /></input>
      </inputs>
    </state>

    <!-- A bare reset puts the whole game back as it began, on the title; the push then skips the title. -->
    <state name="leftwins">
      <shows>
        <show object="stars" /><show object="scenery" /><show object="scores" /><show object="debris" />
        <show object="rocket1" /><show object="rocket2" /><show object="band" /><show object="leftText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space pad.start pad2.start" seats="all"><reset /><push state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="rightwins">
      <shows>
        <show object="stars" /><show object="scenery" /><show object="scores" /><show object="debris" />
        <show object="rocket1" /><show object="rocket2" /><show object="band" /><show object="rightText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space pad.start pad2.start" seats="all"><reset /><push state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent seat="leftPlayer">
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="w" />
    <action name="down" hold="s" />
    <reward>rocket1.score - rocket2.score</reward>
    <won state="leftwins" />
    <lost state="rightwins" />
    <observe object="rocket1 rocket2 debris" />
    <observe>rocket1.score</observe><observe>rocket2.score</observe>
  </agent>

  <agent seat="rightPlayer">
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <reward>rocket2.score - rocket1.score</reward>
    <won state="rightwins" />
    <lost state="leftwins" />
    <observe object="rocket2 rocket1 debris" />
    <observe>rocket2.score</observe><observe>rocket1.score</observe>
  </agent>
</game>
