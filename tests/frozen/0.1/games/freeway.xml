<!--
  Two chickens race across ten lanes of traffic: the first to make five crossings wins.

  W and S move the left chicken, Up and Down the right one. Space starts; Space, P or Escape pauses.
  Each player has a seat, leftPlayer or rightPlayer, with those keys and a gamepad.
  A car knocks a chicken back.

  It shows groups whose members differ in place and speed, wrap, and a move inside a rule.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Freeway">
    <width>880</width>
    <height>660</height>
    <background>#4c9a4a</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="goal">5</variable>
    <variable name="run">3</variable>
    <variable name="road.top">70</variable>
    <variable name="lane">52</variable>
    <variable name="knock">40</variable>
    <!-- Where a vehicle sits in the top lane. -->
    <variable name="first">road.top + 9</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">window.height.center - band.height / 2</variable>
  </variables>

  <objects>
    <group name="road">
      <member>
        <sprite>
          <line><from><x>0</x><y>4</y></from><to><x>360</x><y>4</y></to><color>#3a3f4d</color><thickness>520</thickness></line>
          <line><from><x>0</x><y>0</y></from><to><x>876</x><y>0</y></to><color>#c9ccd6</color><thickness>4</thickness></line>
          <line><from><x>0</x><y>524</y></from><to><x>876</x><y>524</y></to><color>#c9ccd6</color><thickness>4</thickness></line>
          <line><from><x>0</x><y>259</y></from><to><x>877</x><y>259</y></to><color>#ffcf40</color><thickness>3</thickness></line>
          <line><from><x>0</x><y>266</y></from><to><x>877</x><y>266</y></to><color>#ffcf40</color><thickness>3</thickness></line>
        </sprite>
        <position><x>0</x><y>road.top - 4</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>11</columns>
            <rows>4</rows>
            <padding><x>44</x><y>lane - 2</y></padding>
            <rectangle><width>36</width><height>2</height><color>#8b91a3</color></rectangle>
          </grid>
        </sprite>
        <position><x>22</x><y>road.top + lane - 1</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>11</columns>
            <rows>4</rows>
            <padding><x>44</x><y>lane - 2</y></padding>
            <rectangle><width>36</width><height>2</height><color>#8b91a3</color></rectangle>
          </grid>
        </sprite>
        <position><x>22</x><y>road.top + 6 * lane - 1</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>8</columns>
            <rows>2</rows>
            <padding><x>76</x><y>10 * lane + 50</y></padding>
            <bitmap>
              <row>...****....</row>
              <row>.********..</row>
              <row>.***.*****.</row>
              <row>***********</row>
              <row>**.****.***</row>
              <row>.*********.</row>
              <scale>4</scale>
              <color>#357a3c</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>-2</x><y>24</y></position>
      </member>
    </group>

    <group name="scores">
      <member name="score1">
        <sprite><text><number>chicken1.score</number><size>56</size><color>#ffe14d</color></text></sprite>
        <position><x>320 - score1.width / 2</x><y>14</y></position>
      </member>
      <member name="score2">
        <sprite><text><number>chicken2.score</number><size>56</size><color>#ffffff</color></text></sprite>
        <position><x>545 - score2.width / 2</x><y>14</y></position>
      </member>
    </group>

    <!-- The top five lanes run left and the bottom five right, faster towards the middle. A group gives
         the picture and the rule, and each member its place and speed. -->
    <group name="buses" class="traffic">
      <sprite>
        <line><from><x>14</x><y>0</y></from><to><x>14</x><y>20</y></to><color>#14161c</color><thickness>14</thickness></line>
        <line><from><x>100</x><y>0</y></from><to><x>100</x><y>20</y></to><color>#14161c</color><thickness>14</thickness></line>
        <line><from><x>0</x><y>2</y></from><to><x>102</x><y>2</y></to><color>#ffa62b</color><thickness>30</thickness></line>
        <line><from><x>4</x><y>5</y></from><to><x>4</x><y>21</y></to><color>#22384f</color><thickness>8</thickness></line>
        <line><from><x>18</x><y>2</y></from><to><x>122</x><y>2</y></to><color>#22384f</color><thickness>4</thickness></line>
        <line><from><x>18</x><y>28</y></from><to><x>122</x><y>28</y></to><color>#22384f</color><thickness>4</thickness></line>
        <line><from><x>30</x><y>11</y></from><to><x>40</x><y>11</y></to><color>#ffe0ad</color><thickness>12</thickness></line>
        <line><from><x>80</x><y>11</y></from><to><x>90</x><y>11</y></to><color>#ffe0ad</color><thickness>12</thickness></line>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>60</x><y>first</y></position><velocity><x>-1.3</x><y>0</y></velocity></member>
      <member><position><x>560</x><y>first</y></position><velocity><x>-1.3</x><y>0</y></velocity></member>
    </group>

    <group name="saloons" class="traffic">
      <sprite>
        <line><from><x>44</x><y>0</y></from><to><x>44</x><y>22</y></to><color>#14161c</color><thickness>12</thickness></line>
        <line><from><x>10</x><y>0</y></from><to><x>10</x><y>22</y></to><color>#14161c</color><thickness>12</thickness></line>
        <line><from><x>38</x><y>3</y></from><to><x>0</x><y>3</y></to><color>#4aa8ff</color><thickness>28</thickness></line>
        <line><from><x>32</x><y>6</y></from><to><x>16</x><y>6</y></to><color>#22384f</color><thickness>22</thickness></line>
        <line><from><x>26</x><y>6</y></from><to><x>26</x><y>6</y></to><color>#a8d6ff</color><thickness>22</thickness></line>
        <line><from><x>0</x><y>5</y></from><to><x>0</x><y>7</y></to><color>#fff6c9</color><thickness>4</thickness></line>
        <line><from><x>0</x><y>23</y></from><to><x>0</x><y>25</y></to><color>#fff6c9</color><thickness>4</thickness></line>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>150</x><y>first + lane</y></position><velocity><x>-2</x><y>0</y></velocity></member>
      <member><position><x>620</x><y>first + lane</y></position><velocity><x>-2</x><y>0</y></velocity></member>
      <member><position><x>40</x><y>first + 3 * lane</y></position><velocity><x>-3</x><y>0</y></velocity></member>
      <member><position><x>520</x><y>first + 3 * lane</y></position><velocity><x>-3</x><y>0</y></velocity></member>
    </group>

    <group name="coupes" class="traffic">
      <sprite>
        <line><from><x>44</x><y>0</y></from><to><x>44</x><y>22</y></to><color>#14161c</color><thickness>12</thickness></line>
        <line><from><x>10</x><y>0</y></from><to><x>10</x><y>22</y></to><color>#14161c</color><thickness>12</thickness></line>
        <line><from><x>38</x><y>3</y></from><to><x>0</x><y>3</y></to><color>#ff5c6c</color><thickness>28</thickness></line>
        <line><from><x>32</x><y>6</y></from><to><x>16</x><y>6</y></to><color>#22384f</color><thickness>22</thickness></line>
        <line><from><x>26</x><y>6</y></from><to><x>26</x><y>6</y></to><color>#ffadb5</color><thickness>22</thickness></line>
        <line><from><x>0</x><y>5</y></from><to><x>0</x><y>7</y></to><color>#fff6c9</color><thickness>4</thickness></line>
        <line><from><x>0</x><y>23</y></from><to><x>0</x><y>25</y></to><color>#fff6c9</color><thickness>4</thickness></line>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member>
        <position><x>280</x><y>first + 2 * lane</y></position>
        <velocity><x>-2.5</x><y>0</y></velocity>
      </member>
      <member>
        <position><x>700</x><y>first + 2 * lane</y></position>
        <velocity><x>-2.5</x><y>0</y></velocity>
      </member>
      <member>
        <position><x>100</x><y>first + 4 * lane</y></position>
        <velocity><x>-4.6</x><y>0</y></velocity>
      </member>
      <member>
        <position><x>580</x><y>first + 4 * lane</y></position>
        <velocity><x>-4.6</x><y>0</y></velocity>
      </member>
    </group>

    <group name="racers" class="traffic">
      <sprite>
        <line><from><x>6</x><y>0</y></from><to><x>6</x><y>20</y></to><color>#14161c</color><thickness>14</thickness></line>
        <line><from><x>42</x><y>2</y></from><to><x>42</x><y>22</y></to><color>#14161c</color><thickness>10</thickness></line>
        <line><from><x>0</x><y>9</y></from><to><x>48</x><y>9</y></to><color>#c77dff</color><thickness>16</thickness></line>
        <line><from><x>0</x><y>3</y></from><to><x>0</x><y>25</y></to><color>#c77dff</color><thickness>6</thickness></line>
        <line><from><x>58</x><y>5</y></from><to><x>58</x><y>25</y></to><color>#c77dff</color><thickness>4</thickness></line>
        <line><from><x>26</x><y>12</y></from><to><x>26</x><y>12</y></to><color>#ffffff</color><thickness>10</thickness></line>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>240</x><y>first + 5 * lane</y></position><velocity><x>4.6</x><y>0</y></velocity></member>
      <member><position><x>710</x><y>first + 5 * lane</y></position><velocity><x>4.6</x><y>0</y></velocity></member>
      <member><position><x>110</x><y>first + 7 * lane</y></position><velocity><x>2.5</x><y>0</y></velocity></member>
      <member><position><x>530</x><y>first + 7 * lane</y></position><velocity><x>2.5</x><y>0</y></velocity></member>
    </group>

    <group name="hatchbacks" class="traffic">
      <sprite>
        <line><from><x>10</x><y>0</y></from><to><x>10</x><y>22</y></to><color>#14161c</color><thickness>12</thickness></line>
        <line><from><x>44</x><y>0</y></from><to><x>44</x><y>22</y></to><color>#14161c</color><thickness>12</thickness></line>
        <line><from><x>0</x><y>3</y></from><to><x>38</x><y>3</y></to><color>#3ddbb0</color><thickness>28</thickness></line>
        <line><from><x>12</x><y>6</y></from><to><x>28</x><y>6</y></to><color>#22384f</color><thickness>22</thickness></line>
        <line><from><x>18</x><y>6</y></from><to><x>18</x><y>6</y></to><color>#b0f5e2</color><thickness>22</thickness></line>
        <line><from><x>62</x><y>5</y></from><to><x>62</x><y>7</y></to><color>#fff6c9</color><thickness>4</thickness></line>
        <line><from><x>62</x><y>23</y></from><to><x>62</x><y>25</y></to><color>#fff6c9</color><thickness>4</thickness></line>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>300</x><y>first + 6 * lane</y></position><velocity><x>3</x><y>0</y></velocity></member>
      <member><position><x>770</x><y>first + 6 * lane</y></position><velocity><x>3</x><y>0</y></velocity></member>
      <member><position><x>30</x><y>first + 8 * lane</y></position><velocity><x>2</x><y>0</y></velocity></member>
      <member><position><x>500</x><y>first + 8 * lane</y></position><velocity><x>2</x><y>0</y></velocity></member>
    </group>

    <group name="lorries" class="traffic">
      <sprite>
        <line><from><x>10</x><y>0</y></from><to><x>10</x><y>12</y></to><color>#14161c</color><thickness>22</thickness></line>
        <line><from><x>110</x><y>0</y></from><to><x>110</x><y>22</y></to><color>#14161c</color><thickness>12</thickness></line>
        <line><from><x>0</x><y>2</y></from><to><x>68</x><y>2</y></to><color>#e8ebf2</color><thickness>30</thickness></line>
        <line><from><x>102</x><y>4</y></from><to><x>106</x><y>4</y></to><color>#e0563f</color><thickness>26</thickness></line>
        <line><from><x>10</x><y>14</y></from><to><x>82</x><y>14</y></to><color>#e0563f</color><thickness>6</thickness></line>
        <line><from><x>118</x><y>7</y></from><to><x>118</x><y>19</y></to><color>#22384f</color><thickness>8</thickness></line>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>20</x><y>first + 9 * lane</y></position><velocity><x>1.3</x><y>0</y></velocity></member>
      <member><position><x>530</x><y>first + 9 * lane</y></position><velocity><x>1.3</x><y>0</y></velocity></member>
    </group>

    <object name="chicken1" class="chicken">
      <sprite name="stand">
        <bitmap>
          <row>......**..</row>
          <row>.....****.</row>
          <row>.....**.**</row>
          <row>*....****.</row>
          <row>**..****..</row>
          <row>********..</row>
          <row>***...**..</row>
          <row>.******...</row>
          <row>...*.*....</row>
          <row>...*.**...</row>
          <scale>3</scale>
          <color>#ffe14d</color>
        </bitmap>
      </sprite>
      <sprite name="step">
        <bitmap>
          <row>......**..</row>
          <row>.....****.</row>
          <row>.....**.**</row>
          <row>*....****.</row>
          <row>**..****..</row>
          <row>***...**..</row>
          <row>********..</row>
          <row>.******...</row>
          <row>..*...*...</row>
          <row>..**..**..</row>
          <scale>3</scale>
          <color>#ffe14d</color>
        </bitmap>
      </sprite>
      <animation>
        <interval>0.2</interval>
        <frame sprite="stand" />
        <frame sprite="step" />
      </animation>
      <position><x>window.width.center - 200</x><y>road.top + 10 * lane + 16</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><stick /></collision>
        <collision edge="top"><inc variable="chicken1.score" /><reset /></collision>
        <!-- In a rule, a move is a single shove. -->
        <collision class="traffic">
          <release object="feathers">5</release>
          <move direction="down">knock</move>
        </collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">run</move></action>
        <action name="down"><move direction="down">run</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>

    <object name="chicken2" class="chicken">
      <sprite name="stand">
        <bitmap>
          <row>..**......</row>
          <row>.****.....</row>
          <row>**.**.....</row>
          <row>.****....*</row>
          <row>..****..**</row>
          <row>..********</row>
          <row>..**...***</row>
          <row>...******.</row>
          <row>....*.*...</row>
          <row>...**.*...</row>
          <scale>3</scale>
          <color>#ffffff</color>
        </bitmap>
      </sprite>
      <sprite name="step">
        <bitmap>
          <row>..**......</row>
          <row>.****.....</row>
          <row>**.**.....</row>
          <row>.****....*</row>
          <row>..****..**</row>
          <row>..**...***</row>
          <row>..********</row>
          <row>...******.</row>
          <row>...*...*..</row>
          <row>..**..**..</row>
          <scale>3</scale>
          <color>#ffffff</color>
        </bitmap>
      </sprite>
      <animation>
        <interval>0.2</interval>
        <frame sprite="stand" />
        <frame sprite="step" />
      </animation>
      <position><x>window.width.center + 170</x><y>road.top + 10 * lane + 16</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><stick /></collision>
        <collision edge="top"><inc variable="chicken2.score" /><reset /></collision>
        <collision class="traffic">
          <release object="feathers">5</release>
          <move direction="down">knock</move>
        </collision>
      </collisions>
      <actions>
        <action name="up"><move direction="up">run</move></action>
        <action name="down"><move direction="down">run</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>

    <seat name="leftPlayer" body="chicken1">
      <keys><key button="w pad.up" action="up" /><key button="s pad.down" action="down" /></keys>
    </seat>
    <seat name="rightPlayer" body="chicken2">
      <keys><key button="up pad2.up" action="up" /><key button="down pad2.down" action="down" /></keys>
    </seat>

    <object name="feathers">
      <sprite>
        <grid>
          <columns>15</columns>
          <rows>1</rows>
          <bitmap>
            <row>...**</row>
            <row>.****</row>
            <row>***..</row>
            <row>*....</row>
            <scale>2</scale>
            <color>#fff6dd</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-3" max="3" /></x><y><random min="-5" max="-1" /></y></velocity>
      <acceleration><x>0</x><y>0.3</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <group name="titleText">
      <member>
        <sprite><rectangle><width>680</width><height>312</height><color>#171a24</color></rectangle></sprite>
        <position><x>100</x><y>174</y></position>
      </member>
      <member name="logo">
        <sprite>
          <bitmap>
            <row>******.*****..******.******.**...**..****..**..**</row>
            <row>**.....**..**.**.....**.....**...**.**..**.**..**</row>
            <row>**.....**..**.**.....**.....**...**.**..**.**..**</row>
            <row>*****..*****..*****..*****..**.*.**.******..****.</row>
            <scale>11</scale>
            <color>#ffe14d</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>205</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**.....**.**..**.....**.....*******.**..**...**..</row>
            <row>**.....**..**.**.....**.....***.***.**..**...**..</row>
            <row>**.....**..**.******.******.**...**.**..**...**..</row>
            <scale>11</scale>
            <color>#ffa62b</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>205 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text>
            <content>The first chicken to cross five times wins</content>
            <size>22</size>
            <color>#aab0c2</color>
          </text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>312</y></position>
      </member>
      <member name="leftKeys">
        <sprite><text><content>W and S</content><size>30</size><color>#ffe14d</color></text></sprite>
        <position><x>280 - leftKeys.width / 2</x><y>360</y></position>
      </member>
      <member name="rightKeys">
        <sprite><text><content>Up and Down</content><size>30</size><color>#ffffff</color></text></sprite>
        <position><x>590 - rightKeys.width / 2</x><y>360</y></position>
      </member>
      <member name="start">
        <sprite>
          <text><content>Space to start and to pause</content><size>30</size><color>#3ddbb0</color></text>
        </sprite>
        <position><x>window.width.center - start.width / 2</x><y>428</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#171a24</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#3ddbb0</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#3ddbb0</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="leftText">
      <sprite><text><content>LEFT WINS</content><size>56</size><color>#ffe14d</color></text></sprite>
      <position><x>window.width.center - leftText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="rightText">
      <sprite><text><content>RIGHT WINS</content><size>56</size><color>#ffffff</color></text></sprite>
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
        <sprite><rectangle><width>220</width><height>96</height><color>#3ddbb0</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>285</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#171a24</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#3ddbb0</color></text></sprite>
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
        <show object="road" /><show object="buses" /><show object="saloons" /><show object="coupes" />
        <show object="racers" /><show object="hatchbacks" /><show object="lorries" /><show object="chicken1" />
        <show object="chicken2" /><show object="titleText" />
      </shows>
      <inputs>
        <input button="space pad.start pad2.start" seats="all"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="road" /><show object="scores" /><show object="buses" /><show object="saloons" />
        <show object="coupes" /><show object="racers" /><show object="hatchbacks" /><show object="lorries" />
        <show object="chicken1" /><show object="chicken2" /><show object="feathers" />
        <show object="leftPlayer" /><show object="rightPlayer" />
      </shows>
      <inputs>
        <input button="space p escape pad.start pad2.start" seats="all"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="chicken1" variable="score">
          <atleast>goal</atleast>
          <push state="leftwins" />
        </condition>
        <condition object="chicken2" variable="score">
          <atleast>goal</atleast>
          <push state="rightwins" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="road" /><show object="scores" /><show object="chicken1" /><show object="chicken2" />
        <show object="pauseText" />
      </shows>
      <inputs>
        <input button="space p escape pad.start pad2.start" seats="all"><pop /></input>
      </inputs>
    </state>

    <!-- A bare reset puts the whole game back as it began, on the title; the push then skips the title. -->
    <state name="leftwins">
      <shows>
        <show object="road" /><show object="scores" /><show object="buses" /><show object="saloons" />
        <show object="coupes" /><show object="racers" /><show object="hatchbacks" /><show object="lorries" />
        <show object="chicken1" /><show object="chicken2" /><show object="band" /><show object="leftText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space pad.start pad2.start" seats="all"><reset /><push state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="rightwins">
      <shows>
        <show object="road" /><show object="scores" /><show object="buses" /><show object="saloons" />
        <show object="coupes" /><show object="racers" /><show object="hatchbacks" /><show object="lorries" />
        <show object="chicken1" /><show object="chicken2" /><show object="band" /><show object="rightText" />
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
    <reward>chicken1.score - chicken2.score</reward>
    <won state="leftwins" />
    <lost state="rightwins" />
    <observe object="chicken1 chicken2 traffic" />
    <observe>chicken1.score</observe><observe>chicken2.score</observe>
  </agent>

  <agent seat="rightPlayer">
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <reward>chicken2.score - chicken1.score</reward>
    <won state="rightwins" />
    <lost state="leftwins" />
    <observe object="chicken2 chicken1 traffic" />
    <observe>chicken2.score</observe><observe>chicken1.score</observe>
  </agent>
</game>
