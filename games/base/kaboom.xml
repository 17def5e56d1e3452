<!--
  Catch three waves of falling bombs in a bucket: 60 points win, and three misses lose.

  A and D, or Left and Right, move the bucket. Space starts; Space, P or Escape pauses. A catch is
  worth one point in the first wave, two in the second and three in the third.

  It shows random values shared by a group, levels as states, and a tally that a condition watches.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schema/xge.xsd">
  <window name="Kaboom">
    <width>800</width>
    <height>600</height>
    <background>#d9a877</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <!-- The scores that bring on the second wave, the third wave and the win. -->
    <variable name="second">10</variable>
    <variable name="third">30</variable>
    <variable name="goal">60</variable>
    <variable name="wall.top">150</variable>
    <!-- Bombs fall from six chutes: the place of the first, and the step to the next. -->
    <variable name="chute">161</variable>
    <variable name="pitch">90</variable>
    <!-- A bomb starts out of sight, between these heights. The wide range spreads the bombs out in
         time. -->
    <variable name="highest">-1200</variable>
    <variable name="lowest">100</variable>
    <variable name="bucket.speed">12</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">250</variable>
  </variables>

  <objects>
    <group name="wall">
      <member>
        <sprite>
          <grid>
            <columns>10</columns>
            <rows>8</rows>
            <padding><x>4</x><y>32</y></padding>
            <rectangle><width>76</width><height>24</height><color>#e3b888</color></rectangle>
          </grid>
        </sprite>
        <position><x>2</x><y>wall.top + 30</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>11</columns>
            <rows>8</rows>
            <padding><x>4</x><y>32</y></padding>
            <rectangle><width>76</width><height>24</height><color>#dfb180</color></rectangle>
          </grid>
        </sprite>
        <position><x>-38</x><y>wall.top + 58</y></position>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>16</height><color>#6b4a3a</color></rectangle></sprite>
        <position><x>0</x><y>window.bottom - 16</y></position>
      </member>
    </group>

    <!-- One group for each wave. The starting height and the speed are written once, as ranges. Each
         member draws its own, keeps them when it is reset, and says only its column. -->
    <group name="bombs1" class="bomb">
      <sprite>
        <bitmap>
          <row>......*.*</row>
          <row>.....*.*.</row>
          <row>....*....</row>
          <row>...***...</row>
          <row>.*******.</row>
          <row>**..*****</row>
          <row>*.*******</row>
          <row>*********</row>
          <row>*********</row>
          <row>*********</row>
          <row>.*******.</row>
          <row>..*****..</row>
          <scale>3</scale>
          <color>#2a2233</color>
        </bitmap>
      </sprite>
      <position><y><random min="highest" max="lowest" /></y></position>
      <velocity><x>0</x><y><random min="1.6" max="2.2" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="bucket">
          <inc variable="bucket.score" />
          <release object="drops">5</release>
          <reset />
        </collision>
        <collision edge="bottom">
          <dec variable="bucket.lives" />
          <inc variable="tally.missed" />
          <release object="blast">14</release>
          <reset />
        </collision>
      </collisions>
      <member><position><x>chute</x></position></member>
      <member><position><x>chute + pitch</x></position></member>
      <member><position><x>chute + 2 * pitch</x></position></member>
      <member><position><x>chute + 3 * pitch</x></position></member>
      <member><position><x>chute + 4 * pitch</x></position></member>
      <member><position><x>chute + 5 * pitch</x></position></member>
    </group>

    <group name="bombs2" class="bomb">
      <sprite>
        <bitmap>
          <row>......*.*</row>
          <row>.....*.*.</row>
          <row>....*....</row>
          <row>...***...</row>
          <row>.*******.</row>
          <row>**..*****</row>
          <row>*.*******</row>
          <row>*********</row>
          <row>*********</row>
          <row>*********</row>
          <row>.*******.</row>
          <row>..*****..</row>
          <scale>3</scale>
          <color>#1f4fa8</color>
        </bitmap>
      </sprite>
      <position><y><random min="highest" max="lowest" /></y></position>
      <velocity><x>0</x><y><random min="2.1" max="2.8" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="bucket">
          <inc variable="bucket.score">2</inc>
          <release object="drops">5</release>
          <reset />
        </collision>
        <collision edge="bottom">
          <dec variable="bucket.lives" />
          <inc variable="tally.missed" />
          <release object="blast">14</release>
          <reset />
        </collision>
      </collisions>
      <member><position><x>chute</x></position></member>
      <member><position><x>chute + pitch</x></position></member>
      <member><position><x>chute + 2 * pitch</x></position></member>
      <member><position><x>chute + 3 * pitch</x></position></member>
      <member><position><x>chute + 4 * pitch</x></position></member>
      <member><position><x>chute + 5 * pitch</x></position></member>
    </group>

    <group name="bombs3" class="bomb">
      <sprite>
        <bitmap>
          <row>......*.*</row>
          <row>.....*.*.</row>
          <row>....*....</row>
          <row>...***...</row>
          <row>.*******.</row>
          <row>**..*****</row>
          <row>*.*******</row>
          <row>*********</row>
          <row>*********</row>
          <row>*********</row>
          <row>.*******.</row>
          <row>..*****..</row>
          <scale>3</scale>
          <color>#c21f3a</color>
        </bitmap>
      </sprite>
      <position><y><random min="highest" max="lowest" /></y></position>
      <velocity><x>0</x><y><random min="2.7" max="3.5" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="bucket">
          <inc variable="bucket.score">3</inc>
          <release object="drops">5</release>
          <reset />
        </collision>
        <collision edge="bottom">
          <dec variable="bucket.lives" />
          <inc variable="tally.missed" />
          <release object="blast">14</release>
          <reset />
        </collision>
      </collisions>
      <member><position><x>chute</x></position></member>
      <member><position><x>chute + pitch</x></position></member>
      <member><position><x>chute + 2 * pitch</x></position></member>
      <member><position><x>chute + 3 * pitch</x></position></member>
      <member><position><x>chute + 4 * pitch</x></position></member>
      <member><position><x>chute + 5 * pitch</x></position></member>
    </group>

    <!-- The sky comes after the bombs, so it hides them until they leave the chutes. -->
    <group name="sky">
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>wall.top</height><color>#2d2350</color></rectangle>
        </sprite>
        <position><x>0</x><y>0</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>..................................................*****.........................</row>
            <row>....................*****.........................*****.........................</row>
            <row>....................*****..........*****..........*****...............*****.....</row>
            <row>.....**********.....*****..........*****..........*****.....*****.....*****.....</row>
            <row>.....**********.....*****..........*****.....**********.....*****.....*****.....</row>
            <row>.....**********.....********************.....**********.....***************.....</row>
            <row>***************.....***********************************.....********************</row>
            <row>********************************************************************************</row>
            <row>********************************************************************************</row>
            <scale>10</scale>
            <color>#43356e</color>
          </bitmap>
        </sprite>
        <position><x>0</x><y>wall.top - 90</y></position>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>16</height><color>#6b4a3a</color></rectangle></sprite>
        <position><x>0</x><y>wall.top</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>6</columns>
            <rows>1</rows>
            <padding><x>pitch - 48</x><y>0</y></padding>
            <bitmap>
              <row>.**********.</row>
              <row>.**********.</row>
              <row>.**********.</row>
              <row>.**********.</row>
              <row>.**********.</row>
              <row>************</row>
              <row>************</row>
              <scale>4</scale>
              <color>#3d2c2a</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>chute - 11</x><y>wall.top + 8</y></position>
      </member>
    </group>

    <!-- The bomber is scenery: he paces the wall and turns at the sides. -->
    <object name="bomber">
      <sprite>
        <line><from><x>12</x><y>0</y></from><to><x>24</x><y>0</y></to><color>#14101f</color><thickness>12</thickness></line>
        <line><from><x>4</x><y>10</y></from><to><x>40</x><y>10</y></to><color>#14101f</color><thickness>4</thickness></line>
        <line><from><x>10</x><y>62</y></from><to><x>10</x><y>66</y></to><color>#14101f</color><thickness>10</thickness></line>
        <line><from><x>28</x><y>62</y></from><to><x>28</x><y>66</y></to><color>#14101f</color><thickness>10</thickness></line>
        <line><from><x>12</x><y>14</y></from><to><x>16</x><y>14</y></to><color>#ffcf9e</color><thickness>20</thickness></line>
        <line><from><x>12</x><y>17</y></from><to><x>29</x><y>17</y></to><color>#14101f</color><thickness>7</thickness></line>
        <line><from><x>16</x><y>19</y></from><to><x>17</x><y>19</y></to><color>#ffffff</color><thickness>3</thickness></line>
        <line><from><x>28</x><y>19</y></from><to><x>29</x><y>19</y></to><color>#ffffff</color><thickness>3</thickness></line>
        <line><from><x>19</x><y>28</y></from><to><x>27</x><y>28</y></to><color>#ffffff</color><thickness>2</thickness></line>
        <line><from><x>8</x><y>34</y></from><to><x>12</x><y>34</y></to><color>#f2f2f2</color><thickness>28</thickness></line>
        <line><from><x>0</x><y>36</y></from><to><x>42</x><y>36</y></to><color>#c21f3a</color><thickness>6</thickness></line>
        <line><from><x>8</x><y>46</y></from><to><x>35</x><y>46</y></to><color>#c21f3a</color><thickness>5</thickness></line>
        <line><from><x>8</x><y>55</y></from><to><x>35</x><y>55</y></to><color>#c21f3a</color><thickness>5</thickness></line>
        <line><from><x>0</x><y>42</y></from><to><x>0</x><y>46</y></to><color>#ffcf9e</color><thickness>6</thickness></line>
        <line><from><x>42</x><y>42</y></from><to><x>42</x><y>46</y></to><color>#ffcf9e</color><thickness>6</thickness></line>
      </sprite>
      <position><x>window.width.center</x><y>wall.top - bomber.height</y></position>
      <velocity><x>3</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
      </collisions>
    </object>

    <object name="bucket">
      <sprite>
        <line><from><x>4</x><y>6</y></from><to><x>78</x><y>6</y></to><color>#8a5230</color><thickness>30</thickness></line>
        <line><from><x>10</x><y>30</y></from><to><x>68</x><y>30</y></to><color>#8a5230</color><thickness>34</thickness></line>
        <line><from><x>30</x><y>8</y></from><to><x>30</x><y>61</y></to><color>#66391f</color><thickness>3</thickness></line>
        <line><from><x>55</x><y>8</y></from><to><x>55</x><y>61</y></to><color>#66391f</color><thickness>3</thickness></line>
        <line><from><x>80</x><y>8</y></from><to><x>80</x><y>61</y></to><color>#66391f</color><thickness>3</thickness></line>
        <line><from><x>4</x><y>18</y></from><to><x>103</x><y>18</y></to><color>#4b5568</color><thickness>5</thickness></line>
        <line><from><x>10</x><y>50</y></from><to><x>97</x><y>50</y></to><color>#4b5568</color><thickness>5</thickness></line>
        <line><from><x>0</x><y>0</y></from><to><x>103</x><y>0</y></to><color>#4b5568</color><thickness>9</thickness></line>
        <line><from><x>6</x><y>0</y></from><to><x>101</x><y>0</y></to><color>#4fc3f7</color><thickness>5</thickness></line>
      </sprite>
      <position><x>window.width.center - bucket.width / 2</x><y>window.bottom - 16 - bucket.height</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">bucket.speed</move></action>
        <action name="right"><move direction="right">bucket.speed</move></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="lives">3</variable>
      </variables>
    </object>

    <!-- Two hidden pools for the rules to release: a splash for a catch, and a blast for a miss. -->
    <object name="drops">
      <sprite>
        <grid><columns>10</columns><rows>1</rows><circle><radius>4</radius><color>#2aa5e8</color></circle></grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-3" max="3" /></x><y><random min="-7" max="-3" /></y></velocity>
      <acceleration><x>0</x><y>0.5</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <object name="blast">
      <sprite>
        <grid>
          <columns>14</columns>
          <rows>1</rows>
          <bitmap>
            <row>*.*.*</row>
            <row>.***.</row>
            <row>*****</row>
            <row>.***.</row>
            <row>*.*.*</row>
            <scale>5</scale>
            <color>#ff4d1f</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-7" max="7" /></x><y><random min="-13" max="-5" /></y></velocity>
      <acceleration><x>0</x><y>0.4</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <group name="readouts">
      <member name="scoreLabel">
        <sprite><text><content>SCORE</content><size>24</size><color>#b3a5e0</color></text></sprite>
        <position><x>20</x><y>16</y></position>
      </member>
      <member name="scoreValue">
        <sprite><text><number>bucket.score</number><size>24</size><color>#ffd54f</color></text></sprite>
        <position><x>110</x><y>16</y></position>
      </member>
      <member name="livesValue">
        <sprite><text><number>bucket.lives</number><size>24</size><color>#4fc3f7</color></text></sprite>
        <position><x>766</x><y>16</y></position>
      </member>
    </group>

    <!-- A rule notes a miss on this label, and the state's condition answers it. -->
    <object name="tally">
      <sprite><text><content>BUCKETS</content><size>24</size><color>#b3a5e0</color></text></sprite>
      <position><x>644</x><y>16</y></position>
      <variables>
        <variable name="missed">0</variable>
      </variables>
    </object>

    <group name="titleText">
      <member>
        <sprite><rectangle><width>640</width><height>280</height><color>#2d2350</color></rectangle></sprite>
        <position><x>80</x><y>210</y></position>
      </member>
      <member name="logo">
        <sprite>
          <bitmap>
            <row>**..**..****..*****...****...****..**...**.**</row>
            <row>**..**.**..**.**..**.**..**.**..**.***.***.**</row>
            <row>**.**..**..**.**..**.**..**.**..**.*******.**</row>
            <row>****...******.*****..**..**.**..**.**.*.**.**</row>
            <scale>11</scale>
            <color>#ffd54f</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>238</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**.**..**..**.**..**.**..**.**..**.**...**.**</row>
            <row>**..**.**..**.**..**.**..**.**..**.**...**...</row>
            <row>**..**.**..**.*****...****...****..**...**.**</row>
            <scale>11</scale>
            <color>#ff7a33</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>238 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text><content>Catch every bomb. Sixty points win.</content><size>22</size><color>#b3a5e0</color></text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>340</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text><content>A and D, or Left and Right, to move</content><size>26</size><color>#ffffff</color></text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>380</y></position>
      </member>
      <member name="start">
        <sprite>
          <text><content>Space to start and to pause</content><size>30</size><color>#ffd54f</color></text>
        </sprite>
        <position><x>window.width.center - start.width / 2</x><y>435</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#2d2350</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffd54f</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffd54f</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>ALL DEFUSED</content><size>56</size><color>#4fc3f7</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>KABOOM!</content><size>56</size><color>#ff7a33</color></text></sprite>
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
        <sprite><rectangle><width>220</width><height>96</height><color>#ffd54f</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>290</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#2d2350</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#ffd54f</color></text></sprite>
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
        <show object="wall" /><show object="sky" /><show object="bomber" /><show object="bucket" />
        <show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>

    <!-- The three waves differ only in the bombs they show and in what comes next. -->
    <state name="playing">
      <shows>
        <show object="wall" /><show object="bombs1" /><show object="sky" /><show object="bomber" />
        <show object="bucket" /><show object="drops" /><show object="blast" /><show object="readouts" />
        <show object="tally" />
      </shows>
      <inputs>
        <input button="a"><trigger object="bucket" action="left" /></input>
        <input button="left"><trigger object="bucket" action="left" /></input>
        <input button="d"><trigger object="bucket" action="right" /></input>
        <input button="right"><trigger object="bucket" action="right" /></input>
        <input button="space"><push state="paused" /></input>
        <input button="p"><push state="paused" /></input>
        <input button="escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="bucket" variable="lives">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
        <!-- A miss sets off every bomb in the air, so it costs one bucket however many were falling. -->
        <condition object="tally" variable="missed">
          <atleast>1</atleast>
          <reset object="bombs1" />
          <reset object="tally" />
        </condition>
        <condition object="bucket" variable="score">
          <atleast>second</atleast>
          <push state="wave2" />
        </condition>
      </conditions>
    </state>

    <state name="wave2">
      <shows>
        <show object="wall" /><show object="bombs2" /><show object="sky" /><show object="bomber" />
        <show object="bucket" /><show object="drops" /><show object="blast" /><show object="readouts" />
        <show object="tally" />
      </shows>
      <inputs>
        <input button="a"><trigger object="bucket" action="left" /></input>
        <input button="left"><trigger object="bucket" action="left" /></input>
        <input button="d"><trigger object="bucket" action="right" /></input>
        <input button="right"><trigger object="bucket" action="right" /></input>
        <input button="space"><push state="paused" /></input>
        <input button="p"><push state="paused" /></input>
        <input button="escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="bucket" variable="lives">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
        <condition object="tally" variable="missed">
          <atleast>1</atleast>
          <reset object="bombs2" />
          <reset object="tally" />
        </condition>
        <condition object="bucket" variable="score">
          <atleast>third</atleast>
          <push state="wave3" />
        </condition>
      </conditions>
    </state>

    <state name="wave3">
      <shows>
        <show object="wall" /><show object="bombs3" /><show object="sky" /><show object="bomber" />
        <show object="bucket" /><show object="drops" /><show object="blast" /><show object="readouts" />
        <show object="tally" />
      </shows>
      <inputs>
        <input button="a"><trigger object="bucket" action="left" /></input>
        <input button="left"><trigger object="bucket" action="left" /></input>
        <input button="d"><trigger object="bucket" action="right" /></input>
        <input button="right"><trigger object="bucket" action="right" /></input>
        <input button="space"><push state="paused" /></input>
        <input button="p"><push state="paused" /></input>
        <input button="escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="bucket" variable="lives">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
        <condition object="tally" variable="missed">
          <atleast>1</atleast>
          <reset object="bombs3" />
          <reset object="tally" />
        </condition>
        <condition object="bucket" variable="score">
          <atleast>goal</atleast>
          <push state="won" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="wall" /><show object="sky" /><show object="bucket" /><show object="readouts" />
        <show object="tally" /><show object="pauseText" />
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
        <show object="wall" /><show object="sky" /><show object="bomber" /><show object="bucket" />
        <show object="drops" /><show object="blast" /><show object="readouts" /><show object="tally" />
        <show object="band" /><show object="wonText" /><show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="wall" /><show object="sky" /><show object="bomber" /><show object="bucket" />
        <show object="drops" /><show object="blast" /><show object="readouts" /><show object="tally" />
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
    <reward>bucket.score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="bucket bomb" />
    <observe>bucket.lives</observe><observe>bucket.score</observe>
  </agent>
</game>
