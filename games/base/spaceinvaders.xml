<!--
  Shoot down 55 marching aliens before they land or bomb your last cannon.

  A and D, or Left and Right, move the cannon. Space starts and fires; P or Escape pauses. The
  higher rows are worth more, and the fewer aliens are left, the further they drop at each turn.

  It shows a lockstep group, animated bitmaps, a projectile, and pools that rules release.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schema/xge.xsd">
  <window name="Space Invaders">
    <width>900</width>
    <height>720</height>
    <background>#070a1a</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="ground.top">680</variable>
    <variable name="fleet.columns">11</variable>
    <variable name="fleet.left">130</variable>
    <variable name="fleet.top">110</variable>
    <variable name="gap">14</variable>
    <!-- An alien is 32 pixels high. -->
    <variable name="rank">32 + gap</variable>
    <variable name="march">1</variable>
    <variable name="drop">12</variable>
    <variable name="flap">0.4</variable>
    <variable name="cannon.speed">5</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">window.height.center - band.height / 2</variable>
  </variables>

  <objects>
    <!-- Every cell of a grid draws its own random position, which scatters this row over the sky. -->
    <object name="stars">
      <sprite>
        <grid>
          <columns>60</columns>
          <rows>1</rows>
          <rectangle><width>2</width><height>2</height><color>#7f8cc9</color></rectangle>
        </grid>
      </sprite>
      <position>
        <x><random min="-120" max="window.right" /></x>
        <y><random min="50" max="ground.top" /></y>
      </position>
    </object>

    <object name="hills">
      <sprite>
        <bitmap>
          <row>.........................................**................................</row>
          <row>................*......................******..............................</row>
          <row>..............*****..................*********.............................</row>
          <row>.....**......********...............***********......................**....</row>
          <row>...*******..***********...........***************........***.......******..</row>
          <row>.***********************.........*******************...******.....*********</row>
          <row>**************************....*********************************..**********</row>
          <row>***************************************************************************</row>
          <row>***************************************************************************</row>
          <scale>12</scale>
          <color>#121a3a</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>ground.top - hills.height</y></position>
    </object>

    <object name="ground">
      <sprite>
        <line><from><x>0</x><y>0</y></from><to><x>860</x><y>0</y></to><color>#17402f</color><thickness>40</thickness></line>
        <line><from><x>0</x><y>0</y></from><to><x>896</x><y>0</y></to><color>#5fe08a</color><thickness>4</thickness></line>
      </sprite>
      <position><x>0</x><y>ground.top</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- In lockstep the 55 cells move as one: when any of them reaches a side, all turn and step down. -->
    <group name="aliens" class="alien">
      <position><x>fleet.left</x></position>
      <velocity><x>march</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <collision edge="horizontal"><bounce /><move direction="down">drop + cannon.kills / 4</move></collision>
        <collision object="shot"><die /><release object="sparks">6</release></collision>
        <collision class="radar"><release object="bombs" /></collision>
        <collision object="ground"><push state="lost" /></collision>
        <collision object="cannon"><push state="lost" /></collision>
      </collisions>
      <!-- Each kind is a grid of two pictures, and an animation that swaps them. -->
      <member name="watchers">
        <sprite name="open">
          <grid>
            <columns>fleet.columns</columns>
            <rows>1</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>.*.......*.</row>
              <row>..*******..</row>
              <row>.***...***.</row>
              <row>.**..*..**.</row>
              <row>.***...***.</row>
              <row>..*******..</row>
              <row>..*..*..*..</row>
              <row>.*...*...*.</row>
              <scale>4</scale>
              <color>#ff6fb5</color>
            </bitmap>
          </grid>
        </sprite>
        <sprite name="shut">
          <grid>
            <columns>fleet.columns</columns>
            <rows>1</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>...*...*...</row>
              <row>..*******..</row>
              <row>.*********.</row>
              <row>.**.....**.</row>
              <row>.*********.</row>
              <row>..*******..</row>
              <row>..*..*..*..</row>
              <row>...*...*...</row>
              <scale>4</scale>
              <color>#ff6fb5</color>
            </bitmap>
          </grid>
        </sprite>
        <animation>
          <interval>flap</interval>
          <frame sprite="open" />
          <frame sprite="shut" />
        </animation>
        <position><y>fleet.top</y></position>
      </member>
      <member name="moths">
        <sprite name="up">
          <grid>
            <columns>fleet.columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>*...*.*...*</row>
              <row>**...*...**</row>
              <row>***.***.***</row>
              <row>****.*.****</row>
              <row>.*********.</row>
              <row>...*****...</row>
              <row>....*.*....</row>
              <row>...*...*...</row>
              <scale>4</scale>
              <color>#ffc857</color>
            </bitmap>
          </grid>
        </sprite>
        <sprite name="down">
          <grid>
            <columns>fleet.columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>...*...*...</row>
              <row>....***....</row>
              <row>...*****...</row>
              <row>.***.*.***.</row>
              <row>***********</row>
              <row>***.***.***</row>
              <row>**..*.*..**</row>
              <row>*...*.*...*</row>
              <scale>4</scale>
              <color>#ffc857</color>
            </bitmap>
          </grid>
        </sprite>
        <animation>
          <interval>flap</interval>
          <frame sprite="up" />
          <frame sprite="down" />
        </animation>
        <position><y>fleet.top + rank</y></position>
      </member>
      <member name="jellies">
        <sprite name="wide">
          <grid>
            <columns>fleet.columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>...*****...</row>
              <row>.*********.</row>
              <row>**..***..**</row>
              <row>***.***.***</row>
              <row>***********</row>
              <row>.*.*.*.*.*.</row>
              <row>.*.*.*.*.*.</row>
              <row>*..*...*..*</row>
              <scale>4</scale>
              <color>#63d8ff</color>
            </bitmap>
          </grid>
        </sprite>
        <sprite name="narrow">
          <grid>
            <columns>fleet.columns</columns>
            <rows>2</rows>
            <padding><x>gap</x><y>gap</y></padding>
            <bitmap>
              <row>...*****...</row>
              <row>.*********.</row>
              <row>**..***..**</row>
              <row>**.*****.**</row>
              <row>***********</row>
              <row>.*.*.*.*.*.</row>
              <row>..*..*..*..</row>
              <row>..*.*.*.*..</row>
              <scale>4</scale>
              <color>#63d8ff</color>
            </bitmap>
          </grid>
        </sprite>
        <animation>
          <interval>flap</interval>
          <frame sprite="wide" />
          <frame sprite="narrow" />
        </animation>
        <position><y>fleet.top + 3 * rank</y></position>
      </member>
    </group>

    <!-- It starts far off the screen, so it arrives late; then it goes round until it is hit. -->
    <object name="saucer">
      <sprite>
        <bitmap>
          <row>......***......</row>
          <row>.....*...*.....</row>
          <row>....*******....</row>
          <row>.*************.</row>
          <row>**.**.***.**.**</row>
          <row>.*************.</row>
          <row>...*.......*...</row>
          <scale>4</scale>
          <color>#b48cff</color>
        </bitmap>
      </sprite>
      <position><x>-1200</x><y>62</y></position>
      <velocity><x>2.5</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="right"><wrap /></collision>
        <collision object="shot">
          <die />
          <release object="sparks">12</release>
          <inc variable="cannon.score">300</inc>
        </collision>
      </collisions>
    </object>

    <group name="shields" class="shield">
      <sprite>
        <grid>
          <columns>6</columns>
          <rows>3</rows>
          <padding><x>1</x><y>1</y></padding>
          <rectangle><width>12</width><height>12</height><color>#3fae6a</color></rectangle>
        </grid>
      </sprite>
      <position><y>ground.top - 120</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="projectile"><die /></collision>
        <collision class="alien"><die /></collision>
      </collisions>
      <member><position><x>120</x></position></member>
      <member><position><x>315</x></position></member>
      <member><position><x>510</x></position></member>
      <member><position><x>705</x></position></member>
    </group>

    <object name="cannon">
      <sprite>
        <line><from><x>22</x><y>0</y></from><to><x>22</x><y>10</y></to><color>#e8f1ff</color><thickness>4</thickness></line>
        <line><from><x>16</x><y>8</y></from><to><x>18</x><y>8</y></to><color>#5fe08a</color><thickness>14</thickness></line>
        <line><from><x>4</x><y>16</y></from><to><x>34</x><y>16</y></to><color>#5fe08a</color><thickness>10</thickness></line>
        <line><from><x>0</x><y>24</y></from><to><x>40</x><y>24</y></to><color>#2c7a4d</color><thickness>8</thickness></line>
        <line><from><x>21</x><y>13</y></from><to><x>23</x><y>13</y></to><color>#ffc857</color><thickness>4</thickness></line>
      </sprite>
      <position><x>window.width.center - cannon.width / 2</x><y>ground.top - cannon.height</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
        <!-- Resetting the pool clears the sky, so one volley costs one life. -->
        <collision object="bombs">
          <dec variable="cannon.lives" />
          <release object="sparks">12</release>
          <reset object="bombs" />
        </collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">cannon.speed</move></action>
        <action name="right"><move direction="right">cannon.speed</move></action>
        <action name="shoot"><fire object="shot" /></action>
        <action name="scan"><fire object="beam" /></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="kills">0</variable>
        <variable name="lives">3</variable>
      </variables>
    </object>

    <!-- A projectile waits out of play until it is fired. There is one, so there is one shot at a time. -->
    <object name="shot" class="projectile">
      <sprite><rectangle><width>4</width><height>18</height><color>#e8f1ff</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-10</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision class="shield"><die /></collision>
        <collision object="saucer"><die /></collision>
        <collision class="alien"><die /><inc variable="cannon.kills" /></collision>
        <collision object="watchers"><inc variable="cannon.score">30</inc></collision>
        <collision object="moths"><inc variable="cannon.score">20</inc></collision>
        <collision object="jellies"><inc variable="cannon.score">10</inc></collision>
      </collisions>
    </object>

    <!-- The aliens shoot back when radar touches them. This unseen beam rises from the cannon, so the
         lowest alien overhead answers it. -->
    <object name="beam" class="radar">
      <sprite><rectangle><width>30</width><height>2</height><color>color.transparent</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-5</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision class="alien"><die /></collision>
      </collisions>
    </object>

    <!-- This one roams the sky, and draws fire from anywhere. -->
    <object name="sweep" class="radar">
      <sprite><rectangle><width>2</width><height>2</height><color>color.transparent</color></rectangle></sprite>
      <position><x><random min="0" max="window.right" /></x><y>ground.top</y></position>
      <velocity><x><random min="3" max="5" /></x><y>-5</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><wrap /></collision>
        <collision class="alien"><move direction="down">window.height.center</move></collision>
      </collisions>
    </object>

    <!-- A grid of projectiles is a pool: release takes the first that is free, and die gives it back. -->
    <object name="bombs" class="projectile">
      <sprite>
        <grid>
          <columns>4</columns>
          <rows>1</rows>
          <bitmap>
            <row>.*.</row>
            <row>*..</row>
            <row>.*.</row>
            <row>..*</row>
            <row>.*.</row>
            <row>***</row>
            <row>.*.</row>
            <scale>3</scale>
            <color>#ff7a59</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y><random min="3" max="4.5" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="shield"><die /></collision>
        <collision object="ground"><die /></collision>
      </collisions>
    </object>

    <object name="sparks">
      <sprite>
        <grid>
          <columns>12</columns>
          <rows>1</rows>
          <rectangle><width>4</width><height>4</height><color>#fff3c4</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4" /></x><y><random min="-5" max="1" /></y></velocity>
      <acceleration><x>0</x><y>0.5</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <group name="readouts">
      <member name="scoreLabel">
        <sprite><text><content>SCORE</content><size>24</size><color>#7f8cc9</color></text></sprite>
        <position><x>24</x><y>18</y></position>
      </member>
      <member name="scoreValue">
        <sprite><text><number>cannon.score</number><size>24</size><color>#e8f1ff</color></text></sprite>
        <position><x>114</x><y>18</y></position>
      </member>
      <member name="livesLabel">
        <sprite><text><content>CANNONS</content><size>24</size><color>#7f8cc9</color></text></sprite>
        <position><x>730</x><y>18</y></position>
      </member>
      <member name="livesValue">
        <sprite><text><number>cannon.lives</number><size>24</size><color>#5fe08a</color></text></sprite>
        <position><x>856</x><y>18</y></position>
      </member>
    </group>

    <group name="titleText">
      <member name="logo">
        <sprite>
          <bitmap>
            <row>.*****.*****...****...*****.******....****.**..**.**..**..****..*****..******.*****...*****</row>
            <row>**.....**..**.**..**.**.....**.........**..***.**.**..**.**..**.**..**.**.....**..**.**....</row>
            <row>**.....**..**.**..**.**.....**.........**..******.**..**.**..**.**..**.**.....**..**.**....</row>
            <row>.****..*****..******.**.....*****......**..**.***.**..**.******.**..**.*****..*****...****.</row>
            <scale>8</scale>
            <color>#e8f1ff</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>70</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>....**.**.....**..**.**.....**.........**..**..**.**..**.**..**.**..**.**.....**.**......**</row>
            <row>....**.**.....**..**.**.....**.........**..**..**..****..**..**.**..**.**.....**..**.....**</row>
            <row>*****..**.....**..**..*****.******....****.**..**...**...**..**.*****..******.**..**.*****.</row>
            <scale>8</scale>
            <color>#63d8ff</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>70 + logo.height</y></position>
      </member>
      <member name="mascot">
        <sprite name="open">
          <bitmap>
            <row>.*.......*.</row>
            <row>..*******..</row>
            <row>.***...***.</row>
            <row>.**..*..**.</row>
            <row>.***...***.</row>
            <row>..*******..</row>
            <row>..*..*..*..</row>
            <row>.*...*...*.</row>
            <scale>14</scale>
            <color>#ff6fb5</color>
          </bitmap>
        </sprite>
        <sprite name="shut">
          <bitmap>
            <row>...*...*...</row>
            <row>..*******..</row>
            <row>.*********.</row>
            <row>.**.....**.</row>
            <row>.*********.</row>
            <row>..*******..</row>
            <row>..*..*..*..</row>
            <row>...*...*...</row>
            <scale>14</scale>
            <color>#ff6fb5</color>
          </bitmap>
        </sprite>
        <animation>
          <interval>flap</interval>
          <frame sprite="open" />
          <frame sprite="open" />
          <frame sprite="open" />
          <frame sprite="shut" />
        </animation>
        <position><x>window.width.center - mascot.width / 2</x><y>190</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text><content>A and D, or Left and Right, to move</content><size>26</size><color>#e8f1ff</color></text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>360</y></position>
      </member>
      <member name="more">
        <sprite>
          <text><content>Space to fire, P to pause</content><size>26</size><color>#e8f1ff</color></text>
        </sprite>
        <position><x>window.width.center - more.width / 2</x><y>400</y></position>
      </member>
      <member name="start">
        <sprite><text><content>Space to start</content><size>34</size><color>#ffc857</color></text></sprite>
        <position><x>window.width.center - start.width / 2</x><y>470</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#0e1430</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffc857</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffc857</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>EARTH IS SAFE</content><size>56</size><color>#5fe08a</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>EARTH HAS FALLEN</content><size>56</size><color>#ff6fb5</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="againText">
      <sprite>
        <text>
          <content>Space to play again, Escape for the title</content>
          <size>22</size>
          <color>#e8f1ff</color>
        </text>
      </sprite>
      <position><x>window.width.center - againText.width / 2</x><y>band.top + 108</y></position>
    </object>

    <group name="pauseText">
      <member name="plaque">
        <sprite><rectangle><width>220</width><height>96</height><color>#ffc857</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>280</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#0e1430</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#ffc857</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#e8f1ff</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="hills" /><show object="ground" /><show object="shields" />
        <show object="cannon" /><show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="hills" /><show object="ground" /><show object="aliens" />
        <show object="saucer" /><show object="shields" /><show object="cannon" /><show object="shot" />
        <show object="beam" /><show object="sweep" /><show object="bombs" /><show object="sparks" />
        <show object="readouts" />
      </shows>
      <inputs>
        <input button="a"><trigger object="cannon" action="left" /></input>
        <input button="left"><trigger object="cannon" action="left" /></input>
        <input button="d"><trigger object="cannon" action="right" /></input>
        <input button="right"><trigger object="cannon" action="right" /></input>
        <input button="space"><trigger object="cannon" action="shoot" /></input>
        <input button="p"><push state="paused" /></input>
        <input button="escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition class="alien">
          <remaining>0</remaining>
          <push state="won" />
        </condition>
        <condition object="cannon" variable="lives">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
        <!-- A condition can trigger an action too: whenever the beam is spent, send it up again. -->
        <condition object="beam">
          <remaining>0</remaining>
          <trigger object="cannon" action="scan" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="stars" /><show object="hills" /><show object="ground" /><show object="shields" />
        <show object="cannon" /><show object="readouts" /><show object="pauseText" />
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
        <show object="stars" /><show object="hills" /><show object="ground" /><show object="shields" />
        <show object="sparks" /><show object="readouts" /><show object="band" /><show object="wonText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="stars" /><show object="hills" /><show object="ground" /><show object="shields" />
        <show object="sparks" /><show object="readouts" /><show object="band" /><show object="lostText" />
        <show object="againText" />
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
    <action name="fire" tap="space" />
    <action name="leftFire" hold="a" tap="space" />
    <action name="rightFire" hold="d" tap="space" />
    <reward>cannon.score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="cannon shot aliens bombs saucer shields" />
    <observe>cannon.lives</observe>
  </agent>
</game>
