<!--
  Set the lander down gently on the green pad before its fuel runs out.

  W or Up fires the main engine; A and D, or Left and Right, fire the side jets. Space starts;
  Space, P or Escape pauses. Red marks round the lander warn that it is moving too fast to land, and
  touching anything but the pad wrecks it.

  It shows line art, collisions by pixel, gravity, thrusters that burn fuel, and rules that test
  speed.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schema/xge.xsd">
  <window name="Lunar Lander">
    <width>900</width>
    <height>680</height>
    <background>#05060f</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <!-- Accelerations are in pixels a frame, gained on every frame. -->
    <variable name="gravity">0.018</variable>
    <variable name="engine">0.05</variable>
    <variable name="jet">0.025</variable>
    <variable name="safe">0.9</variable>
    <!-- The engine burns one unit of fuel a frame. -->
    <variable name="tank">600</variable>
    <variable name="moon.top">350</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">130</variable>
  </variables>

  <objects>
    <!-- It has no rules, but the lander touches it on every frame of the flight. -->
    <object name="space">
      <sprite>
        <rectangle><width>window.right</width><height>window.bottom</height><color>#080b1c</color></rectangle>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <object name="stars">
      <sprite>
        <grid>
          <columns>70</columns>
          <rows>1</rows>
          <rectangle><width>2</width><height>2</height><color>#69739e</color></rectangle>
        </grid>
      </sprite>
      <position><x><random min="-140" max="window.right" /></x><y><random min="0" max="moon.top" /></y></position>
    </object>

    <group name="scenery">
      <member>
        <sprite><circle><radius>36</radius><color>#2f74d0</color></circle></sprite>
        <position><x>796</x><y>40</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>...***....</row>
            <row>.*****..*.</row>
            <row>.****...**</row>
            <row>..**...***</row>
            <row>...**..**.</row>
            <row>...***..*.</row>
            <row>....**....</row>
            <row>....*.....</row>
            <scale>6</scale>
            <color>#7fd6a0</color>
          </bitmap>
        </sprite>
        <position><x>802</x><y>50</y></position>
      </member>
      <member name="bedrock">
        <sprite>
          <bitmap>
            <row>...........................................................................</row>
            <row>..................................*........................................</row>
            <row>.................................****....*.................................</row>
            <row>.................................*********.................................</row>
            <row>................................**********.................................</row>
            <row>................................***********................................</row>
            <row>...............................************................................</row>
            <row>...............................************................................</row>
            <row>..............................**************......................*........</row>
            <row>..............................**************.....................****......</row>
            <row>.............................*****..********.....................********..</row>
            <row>....***.....................*****************....................********..</row>
            <row>...****...............****..*****.*****.*****...................**********.</row>
            <row>..******.............***************..*******...................***..*****.</row>
            <row>*****.***...........*******************.******..................*.******.**</row>
            <row>**********..........**************************..................*****.*****</row>
            <row>************.......***.*.**************..******................****.*******</row>
            <row>****************..**********************.*******...............************</row>
            <row>**************************************..********..............*************</row>
            <row>*************************.***********************............**************</row>
            <row>.**********************************.*.************..........***************</row>
            <row>*****.*********************************.***.*.***********************.*****</row>
            <row>*****.***********.*******************************************.***.*********</row>
            <row>***.**************.**************.*****.*********.*************************</row>
            <row>.***.**************************.********.******************.***************</row>
            <row>*..****************************************************************..*.****</row>
            <row>*********..********.***********.*************************.*************.***</row>
            <row>**************************.***.*******.*********.***.**********************</row>
            <scale>12</scale>
            <color>#272c45</color>
          </bitmap>
        </sprite>
        <position><x>0</x><y>moon.top</y></position>
      </member>
    </group>

    <!-- One object can be a whole drawing. By pixel, only the lines themselves are solid. -->
    <object name="moon">
      <sprite>
        <line><from><x>0</x><y>170</y></from><to><x>70</x><y>120</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>70</x><y>120</y></from><to><x>130</x><y>190</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>130</x><y>190</y></from><to><x>210</x><y>210</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>210</x><y>210</y></from><to><x>270</x><y>130</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>270</x><y>130</y></from><to><x>330</x><y>150</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>330</x><y>150</y></from><to><x>410</x><y>0</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>410</x><y>0</y></from><to><x>460</x><y>40</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>460</x><y>40</y></from><to><x>500</x><y>20</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>500</x><y>20</y></from><to><x>560</x><y>190</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>560</x><y>190</y></from><to><x>610</x><y>250</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>710</x><y>250</y></from><to><x>750</x><y>210</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>750</x><y>210</y></from><to><x>790</x><y>80</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>790</x><y>80</y></from><to><x>840</x><y>120</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>840</x><y>120</y></from><to><x>870</x><y>110</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
        <line><from><x>870</x><y>110</y></from><to><x>897</x><y>170</y></to><color>#b8c0dd</color><thickness>4</thickness></line>
      </sprite>
      <position><x>0</x><y>moon.top</y></position>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
    </object>

    <object name="pad">
      <sprite>
        <line><from><x>0</x><y>0</y></from><to><x>88</x><y>0</y></to><color>#4dff88</color><thickness>8</thickness></line>
      </sprite>
      <position><x>614</x><y>596</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- The flame is drawn low in its picture, so that it hangs below the lander when centred on it. -->
    <object name="flame">
      <sprite>
        <line><from><x>0</x><y>58</y></from><to><x>6</x><y>84</y></to><color>#ff7a29</color><thickness>4</thickness></line>
        <line><from><x>6</x><y>84</y></from><to><x>12</x><y>58</y></to><color>#ff7a29</color><thickness>4</thickness></line>
        <line><from><x>6</x><y>58</y></from><to><x>6</x><y>74</y></to><color>#ffe680</color><thickness>4</thickness></line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </object>

    <object name="warning">
      <sprite>
        <line><from><x>6</x><y>0</y></from><to><x>0</x><y>0</y></to><color>#ff4d5e</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>0</y></from><to><x>0</x><y>44</y></to><color>#ff4d5e</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>44</y></from><to><x>6</x><y>44</y></to><color>#ff4d5e</color><thickness>2</thickness></line>
        <line><from><x>58</x><y>0</y></from><to><x>64</x><y>0</y></to><color>#ff4d5e</color><thickness>2</thickness></line>
        <line><from><x>64</x><y>0</y></from><to><x>64</x><y>44</y></to><color>#ff4d5e</color><thickness>2</thickness></line>
        <line><from><x>64</x><y>44</y></from><to><x>58</x><y>44</y></to><color>#ff4d5e</color><thickness>2</thickness></line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </object>

    <object name="lander">
      <sprite>
        <line><from><x>10</x><y>24</y></from><to><x>3</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>32</x><y>24</y></from><to><x>39</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>38</y></from><to><x>7</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>35</x><y>38</y></from><to><x>42</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>14</x><y>0</y></from><to><x>24</x><y>0</y></to><color>#e8ecfa</color><thickness>6</thickness></line>
        <line><from><x>10</x><y>4</y></from><to><x>21</x><y>4</y></to><color>#e8ecfa</color><thickness>13</thickness></line>
        <line><from><x>18</x><y>5</y></from><to><x>19</x><y>5</y></to><color>#2f74d0</color><thickness>7</thickness></line>
        <line><from><x>7</x><y>17</y></from><to><x>27</x><y>17</y></to><color>#f0b53f</color><thickness>10</thickness></line>
        <line><from><x>17</x><y>27</y></from><to><x>22</x><y>27</y></to><color>#69739e</color><thickness>5</thickness></line>
      </sprite>
      <position><x><random min="80" max="300" /></x><y>70</y></position>
      <velocity><x><random min="0.3" max="1.2" /></x><y>0</y></velocity>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><wrap /></collision>
        <collision edge="top"><stick /></collision>
        <!-- On every frame, put the flame and the warning away, then release the ones that apply. The
             flame shows if the fuel has fallen since the last reading. -->
        <collision object="space">
          <reset object="flame" />
          <reset object="warning" />
          <release object="flame">lander.reading - lander.fuel</release>
          <dec variable="lander.reading">lander.reading - lander.fuel</dec>
        </collision>
        <collision object="space"><faster>safe</faster><release object="warning" /></collision>
        <!-- Slower and faster choose between two rules for the same touch. -->
        <collision object="pad">
          <slower>safe</slower>
          <stop />
          <inc variable="lander.landed" />
        </collision>
        <collision object="pad">
          <faster>safe</faster>
          <die />
          <release object="wreckage">16</release>
        </collision>
        <collision object="moon"><die /><release object="wreckage">16</release></collision>
      </collisions>
      <!-- Accelerate adds to the velocity while its key is held, and what was gained stays. -->
      <actions>
        <action name="up"><accelerate direction="up" burn="fuel">engine</accelerate></action>
        <action name="left"><accelerate direction="left">jet</accelerate></action>
        <action name="right"><accelerate direction="right">jet</accelerate></action>
        <action name="mark"><reset object="marker" /><release object="marker" /></action>
      </actions>
      <variables>
        <variable name="fuel">tank</variable>
        <variable name="reading">tank</variable>
        <variable name="landed">0</variable>
      </variables>
    </object>

    <object name="wreckage">
      <sprite>
        <grid>
          <columns>16</columns>
          <rows>1</rows>
          <rectangle><width>5</width><height>5</height><color>#f0b53f</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" /></x><y><random min="-3" max="-0.5" /></y></velocity>
      <acceleration><x>0</x><y>3 * gravity</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <group name="readouts">
      <member name="fuelLabel">
        <sprite><text><content>FUEL</content><size>24</size><color>#8e98c4</color></text></sprite>
        <position><x>24</x><y>20</y></position>
      </member>
      <member name="fuelValue">
        <sprite><text><number>lander.fuel</number><size>24</size><color>#f0b53f</color></text></sprite>
        <position><x>92</x><y>20</y></position>
      </member>
    </group>

    <group name="titleText">
      <member name="logo">
        <sprite>
          <bitmap>
            <row>**....**..**.**..**..****..*****.....**.....****..**..**.*****..******.*****.</row>
            <row>**....**..**.***.**.**..**.**..**....**....**..**.***.**.**..**.**.....**..**</row>
            <row>**....**..**.******.**..**.**..**....**....**..**.******.**..**.**.....**..**</row>
            <row>**....**..**.**.***.******.*****.....**....******.**.***.**..**.*****..*****.</row>
            <scale>8</scale>
            <color>#e8ecfa</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>60</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**....**..**.**..**.**..**.**.**.....**....**..**.**..**.**..**.**.....**.**.</row>
            <row>**....**..**.**..**.**..**.**..**....**....**..**.**..**.**..**.**.....**..**</row>
            <row>*****..****..**..**.**..**.**..**....*****.**..**.**..**.*****..******.**..**</row>
            <scale>8</scale>
            <color>#8e98c4</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>60 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text>
            <content>Land on the green pad. Red marks mean that you are too fast.</content>
            <size>22</size>
            <color>#8e98c4</color>
          </text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>165</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text>
            <content>W or Up for the engine; A and D, or Left and Right, to steer</content>
            <size>26</size>
            <color>#e8ecfa</color>
          </text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>210</y></position>
      </member>
      <member name="start">
        <sprite>
          <text><content>Space to start and to pause</content><size>30</size><color>#4dff88</color></text>
        </sprite>
        <position><x>window.width.center - start.width / 2</x><y>275</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#10152e</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#f0b53f</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#f0b53f</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>TOUCHDOWN</content><size>56</size><color>#4dff88</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>MISSION LOST</content><size>56</size><color>#ff4d5e</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="againText">
      <sprite>
        <text>
          <content>Space to play again, Escape for the title</content>
          <size>22</size>
          <color>#e8ecfa</color>
        </text>
      </sprite>
      <position><x>window.width.center - againText.width / 2</x><y>band.top + 108</y></position>
    </object>

    <group name="pauseText">
      <member name="plaque">
        <sprite><rectangle><width>220</width><height>96</height><color>#f0b53f</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>60</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#10152e</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#f0b53f</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#e8ecfa</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>

    <!-- The lander would move if the pause showed it, so it leaves this marker in its place. -->
    <object name="marker">
      <sprite>
        <line><from><x>10</x><y>24</y></from><to><x>3</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>32</x><y>24</y></from><to><x>39</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>38</y></from><to><x>7</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>35</x><y>38</y></from><to><x>42</x><y>38</y></to><color>#b8c0dd</color><thickness>2</thickness></line>
        <line><from><x>14</x><y>0</y></from><to><x>24</x><y>0</y></to><color>#e8ecfa</color><thickness>6</thickness></line>
        <line><from><x>10</x><y>4</y></from><to><x>21</x><y>4</y></to><color>#e8ecfa</color><thickness>13</thickness></line>
        <line><from><x>18</x><y>5</y></from><to><x>19</x><y>5</y></to><color>#2f74d0</color><thickness>7</thickness></line>
        <line><from><x>7</x><y>17</y></from><to><x>27</x><y>17</y></to><color>#f0b53f</color><thickness>10</thickness></line>
        <line><from><x>17</x><y>27</y></from><to><x>22</x><y>27</y></to><color>#69739e</color><thickness>5</thickness></line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </object>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="space" /><show object="stars" /><show object="scenery" /><show object="moon" />
        <show object="pad" /><show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="space" /><show object="stars" /><show object="scenery" /><show object="moon" />
        <show object="pad" /><show object="flame" /><show object="warning" /><show object="lander" />
        <show object="wreckage" /><show object="readouts" />
      </shows>
      <inputs>
        <input button="w"><trigger object="lander" action="up" /></input>
        <input button="up"><trigger object="lander" action="up" /></input>
        <input button="a"><trigger object="lander" action="left" /></input>
        <input button="left"><trigger object="lander" action="left" /></input>
        <input button="d"><trigger object="lander" action="right" /></input>
        <input button="right"><trigger object="lander" action="right" /></input>
        <input button="space"><trigger object="lander" action="mark" /><push state="paused" /></input>
        <input button="p"><trigger object="lander" action="mark" /><push state="paused" /></input>
        <input button="escape"><trigger object="lander" action="mark" /><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="lander">
          <remaining>0</remaining>
          <push state="lost" />
        </condition>
        <condition object="lander" variable="fuel">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
        <condition object="lander" variable="landed">
          <atleast>1</atleast>
          <push state="won" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="space" /><show object="stars" /><show object="scenery" /><show object="moon" />
        <show object="pad" /><show object="readouts" /><show object="marker" /><show object="pauseText" />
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
        <show object="space" /><show object="stars" /><show object="scenery" /><show object="moon" />
        <show object="pad" /><show object="lander" /><show object="wreckage" /><show object="readouts" />
        <show object="band" /><show object="wonText" /><show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="space" /><show object="stars" /><show object="scenery" /><show object="moon" />
        <show object="pad" /><show object="lander" /><show object="wreckage" /><show object="readouts" />
        <show object="band" /><show object="lostText" /><show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>
  </states>

  <!-- There is no score, so the reward is for landing, and on the way for nearing the pad and slowing down. -->
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="w" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="upLeft" hold="w a" />
    <action name="upRight" hold="w d" />
    <reward>
      500 * lander.landed - 50 * lander.speed
      - (abs(lander.x + lander.width / 2 - pad.x - pad.width / 2) + abs(lander.y + lander.height - pad.y)) / 5
    </reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="lander" />
    <observe>lander.fuel</observe>
  </agent>
</game>
