<!--
  Set the lander down gently on the green pad before its fuel runs out.

  W or Up fires the main engine; A and D, or Left and Right, fire the side jets. A gamepad works too.
  Space starts; Space or P pauses. Red marks round the lander warn that it is moving too fast to land, and
  touching anything but the pad wrecks it. A landing scores the fuel that is left, and more for a soft touch.
  Each mission after it has a stronger pull and less fuel.

  It shows line art, collisions by pixel, gravity, thrusters that burn fuel, rules that test speed, and parts that
  are attached to the lander and appear while something holds.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Lunar Lander">
    <width>900</width><height>680</height><background>#080b1c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <!-- Accelerations are in pixels a frame, gained on every frame. -->
    <formula name="gravity">min(0.016 + 0.002 * mission, 0.032)</formula>
    <variable name="engine">0.05</variable>
    <variable name="jet">0.025</variable>
    <variable name="safe">0.9</variable>
    <!-- The engine burns one unit of fuel a frame. -->
    <formula name="tank">max(630 - 30 * mission, 360)</formula>
    <variable name="moon.top">350</variable>
    <!-- The bonus for landing at no speed at all. It falls to nothing at the safe speed. -->
    <variable name="softBonus">300</variable>

    <variable name="mission">1</variable>
    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
  </variables>

  <sounds>
    <sound name="roar" wave="noise"><volume>0.2</volume><note pitch="E2">0.12</note></sound>
    <sound name="hiss" wave="noise"><volume>0.06</volume><note pitch="C6">0.12</note></sound>
    <sound name="lowFuel"><volume>0.1</volume><note pitch="B5">0.08</note></sound>
    <sound name="empty" wave="triangle"><note pitch="A4" to="A2">0.8</note></sound>
    <sound name="crash" wave="noise"><volume>0.5</volume><note pitch="C4" to="C0">1.2</note></sound>
    <sound name="touchdown" wave="triangle">
      <note pitch="C5">0.12</note><note pitch="E5">0.12</note><note pitch="G5">0.12</note><note pitch="C6">0.4</note>
    </sound>
  </sounds>

  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>2</height><color>#69739e</color></rectangle></sprite>
      <position><x><random min="0" max="window.right" /></x><y><random min="0" max="moon.top" /></y></position>
      <count>60</count>
    </group>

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
      <member>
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
        <line>
          <from><x>0</x><y>170</y></from><to><x>70</x><y>120</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>70</x><y>120</y></from><to><x>130</x><y>190</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>130</x><y>190</y></from><to><x>210</x><y>210</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>210</x><y>210</y></from><to><x>270</x><y>130</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>270</x><y>130</y></from><to><x>330</x><y>150</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>330</x><y>150</y></from><to><x>410</x><y>0</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>410</x><y>0</y></from><to><x>460</x><y>40</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>460</x><y>40</y></from><to><x>500</x><y>20</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>500</x><y>20</y></from><to><x>560</x><y>190</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>560</x><y>190</y></from><to><x>610</x><y>250</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>710</x><y>250</y></from><to><x>750</x><y>210</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>750</x><y>210</y></from><to><x>790</x><y>80</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>790</x><y>80</y></from><to><x>840</x><y>120</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>840</x><y>120</y></from><to><x>870</x><y>110</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>870</x><y>110</y></from><to><x>897</x><y>170</y></to>
          <color>#b8c0dd</color><thickness>4</thickness>
        </line>
      </sprite>
      <position><x>0</x><y>moon.top</y></position>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
    </object>

    <object name="pad">
      <sprite><rectangle><width>96</width><height>8</height><color>#4dff88</color></rectangle></sprite>
      <position><x>614</x><y>596</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <object name="flame">
      <sprite>
        <line>
          <from><x>0</x><y>0</y></from><to><x>6</x><y>26</y></to>
          <color>#ff7a29</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>6</x><y>26</y></from><to><x>12</x><y>0</y></to>
          <color>#ff7a29</color><thickness>4</thickness>
        </line>
        <line>
          <from><x>6</x><y>0</y></from><to><x>6</x><y>16</y></to>
          <color>#ffe680</color><thickness>4</thickness>
        </line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <while>lander.alive and lander.burning</while>
    </object>

    <object name="warning">
      <sprite>
        <line>
          <from><x>6</x><y>0</y></from><to><x>0</x><y>0</y></to>
          <color>#ff4d5e</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>0</x><y>0</y></from><to><x>0</x><y>44</y></to>
          <color>#ff4d5e</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>0</x><y>44</y></from><to><x>6</x><y>44</y></to>
          <color>#ff4d5e</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>58</x><y>0</y></from><to><x>64</x><y>0</y></to>
          <color>#ff4d5e</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>64</x><y>0</y></from><to><x>64</x><y>44</y></to>
          <color>#ff4d5e</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>64</x><y>44</y></from><to><x>58</x><y>44</y></to>
          <color>#ff4d5e</color><thickness>2</thickness>
        </line>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <while>lander.alive and lander.speed atleast safe</while>
    </object>

    <object name="lander">
      <sprite>
        <line>
          <from><x>10</x><y>24</y></from><to><x>3</x><y>38</y></to>
          <color>#b8c0dd</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>32</x><y>24</y></from><to><x>39</x><y>38</y></to>
          <color>#b8c0dd</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>0</x><y>38</y></from><to><x>7</x><y>38</y></to>
          <color>#b8c0dd</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>35</x><y>38</y></from><to><x>42</x><y>38</y></to>
          <color>#b8c0dd</color><thickness>2</thickness>
        </line>
        <line>
          <from><x>14</x><y>0</y></from><to><x>24</x><y>0</y></to>
          <color>#e8ecfa</color><thickness>6</thickness>
        </line>
        <line>
          <from><x>10</x><y>4</y></from><to><x>21</x><y>4</y></to>
          <color>#e8ecfa</color><thickness>13</thickness>
        </line>
        <line>
          <from><x>18</x><y>5</y></from><to><x>19</x><y>5</y></to>
          <color>#2f74d0</color><thickness>7</thickness>
        </line>
        <line>
          <from><x>7</x><y>17</y></from><to><x>27</x><y>17</y></to>
          <color>#f0b53f</color><thickness>10</thickness>
        </line>
        <line>
          <from><x>17</x><y>27</y></from><to><x>22</x><y>27</y></to>
          <color>#69739e</color><thickness>5</thickness>
        </line>
      </sprite>
      <position><x><random min="80" max="300" draw="each" /></x><y>70</y></position>
      <velocity><x><random min="0.3" max="1.2" draw="each" /></x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><wrap /></collision>
        <collision edge="top"><stick /></collision>
        <!-- Slower and faster choose between two rules for the same touch. -->
        <collision object="pad">
          <slower>safe</slower>
          <inc variable="score">self.fuel + round(softBonus * (1 - self.speed / safe))</inc>
          <set variable="best">max(best, score)</set>
          <stop /><play sound="touchdown" /><push state="won" />
        </collision>
        <collision object="pad"><faster>safe</faster><die /></collision>
        <collision object="moon"><die /></collision>
      </collisions>
      <!-- Accelerate adds to the velocity while its key is held, and what was gained stays. -->
      <actions>
        <action name="up"><accelerate direction="up" burn="fuel">engine</accelerate></action>
        <action name="left"><accelerate direction="left">jet</accelerate></action>
        <action name="right"><accelerate direction="right">jet</accelerate></action>
      </actions>
      <variables>
        <variable name="fuel">0</variable>
        <formula name="burning">held(up) and self.fuel over 0</formula>
      </variables>
      <timers>
        <timer><when>self.burning</when><every>0.1</every><play sound="roar" /></timer>
        <timer><when>held(left) or held(right)</when><every>0.1</every><play sound="hiss" /></timer>
        <timer>
          <when>self.fuel over 0 and self.fuel under tank / 5</when><every>0.5</every><play sound="lowFuel" />
        </timer>
      </timers>
      <arrives>
        <set variable="self.ay">gravity</set>
        <set variable="self.fuel">tank</set>
        <attach object="flame"><x>(self.width - flame.width) / 2</x><y>34</y></attach>
        <attach object="warning"><x>(self.width - warning.width) / 2</x><y>-3</y></attach>
      </arrives>
      <dies><release object="wreckage">16</release><play sound="crash" /></dies>
    </object>

    <group name="wreckage">
      <sprite><rectangle><width>5</width><height>5</height><color>#f0b53f</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" /></x><y><random min="-3" max="-0.5" /></y></velocity>
      <acceleration><x>0</x><y>0.05</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
      <count>16</count>
    </group>

    <group name="readouts">
      <position><x>pick(index, 24, 200, 390, 580)</x><y>20</y></position>
      <member>
        <sprite><text><template>FUEL {lander.fuel}</template><size>24</size><color>#f0b53f</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>MISSION {mission}</template><size>24</size><color>#8e98c4</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>SCORE {score}</template><size>24</size><color>#e8ecfa</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>BEST {best}</template><size>24</size><color>#8e98c4</color></text></sprite>
      </member>
    </group>

    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 60, 150, 196, 250, 305)</y></position>
      <member>
        <sprite>
          <bitmap>
            <row>**....**..**.**..**..****..*****.....**.....****..**..**.*****..******.*****.</row>
            <row>**....**..**.***.**.**..**.**..**....**....**..**.***.**.**..**.**.....**..**</row>
            <row>**....**..**.******.**..**.**..**....**....**..**.******.**..**.**.....**..**</row>
            <row>**....**..**.**.***.******.*****.....**....******.**.***.**..**.*****..*****.</row>
            <row>++....++..++.++..++.++..++.++.++.....++....++..++.++..++.++..++.++.....++.++.</row>
            <row>++....++..++.++..++.++..++.++..++....++....++..++.++..++.++..++.++.....++..++</row>
            <row>+++++..++++..++..++.++..++.++..++....+++++.++..++.++..++.+++++..++++++.++..++</row>
            <scale>8</scale><color>#e8ecfa</color><ink char="+">#8e98c4</ink>
          </bitmap>
        </sprite>
      </member>
      <member>
        <sprite>
          <text><content>Land on the pad. Red marks mean too fast.</content><size>22</size><color>#8e98c4</color></text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text><content>W or Up for the engine; A and D or the arrows to steer</content><size>26</size></text>
        </sprite>
      </member>
      <member>
        <sprite><text><content>Space to start, P to pause</content><size>30</size><color>#4dff88</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>BEST {best}</template><size>22</size><color>#f0b53f</color></text></sprite>
      </member>
    </group>

    <object name="plaque">
      <sprite><rectangle><width>560</width><height>170</height><color>#1c2347a8</color></rectangle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>130</y></position>
    </object>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>plaque.y + pick(index, 38, 112)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size><color>#f0b53f</color></text></sprite></member>
      <member>
        <sprite><text><content>P to carry on, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
    <group name="wonText" like="pauseText">
      <member><sprite><text><content>TOUCHDOWN</content><size>56</size><color>#4dff88</color></text></sprite></member>
      <member>
        <sprite><text><content>Space for the next mission, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pauseText">
      <member>
        <sprite><text><content>MISSION LOST</content><size>56</size><color>#ff4d5e</color></text></sprite>
      </member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="scenery" /><show object="moon" /><show object="pad" />
        <show object="titleText" />
      </shows>
      <inputs><input button="space pad.a pad.start"><push state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="scenery" /><show object="moon" /><show object="pad" />
        <show object="flame" /><show object="warning" /><show object="lander" /><show object="readouts" />
      </shows>
      <inputs>
        <input button="w up pad.up pad.a"><trigger object="lander" action="up" /></input>
        <input button="a left pad.left"><trigger object="lander" action="left" /></input>
        <input button="d right pad.right"><trigger object="lander" action="right" /></input>
        <input button="space p pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition><when>not lander.alive</when><push state="lost" /></condition>
        <condition><when>lander.fuel atmost 0</when><play sound="empty" /><push state="lost" /></condition>
      </conditions>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs>
        <input button="space p pad.start"><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="won">
      <shows><show state="playing" /><show object="plaque" /><show object="wonText" /></shows>
      <inputs>
        <input button="space pad.start"><inc variable="mission" /><reset object="lander" /><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <!-- A bare reset puts the whole game back as it began, on the title; the push then skips the title. -->
    <state name="lost">
      <shows>
        <show state="playing" /><show object="wreckage" /><show object="plaque" /><show object="lostText" />
      </shows>
      <inputs>
        <input button="space pad.start"><reset /><push state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <!-- An episode is one mission. Only a landing scores, so nearing the pad and slowing down are rewarded too. -->
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="w" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="upLeft" hold="w a" />
    <action name="upRight" hold="w d" />
    <reward>
      score - 50 * lander.speed
      - (abs(lander.x + lander.width / 2 - pad.x - pad.width / 2) + abs(lander.y + lander.height - pad.y)) / 5
    </reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="lander" />
    <observe>lander.fuel</observe>
  </agent>
</game>
