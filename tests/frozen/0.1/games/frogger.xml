<!--
  Hop five frogs over a busy road and a river to the lily pads on the far bank.

  W, A, S and D, or the arrows, hop. Space starts; Space, P or Escape pauses. Traffic, water, the
  sides of the screen and the clock each cost one of three lives.

  It shows hop, wrap, carry, and a rule with an exception (unless).
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Frogger">
    <width>720</width>
    <height>672</height>
    <background>#10141f</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <!-- The board is rows of square cells: 1 is the far bank, 2 to 6 the river, 8 to 12 the road. -->
    <variable name="cell">48</variable>
    <variable name="inset">6</variable>
    <!-- The time allowed for one crossing. -->
    <variable name="seconds">40</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">window.height.center - band.height / 2</variable>
  </variables>

  <objects>
    <!-- The river reaches up between the lily pads, so a frog that misses one falls in. -->
    <!-- What drowns the frog is invisible, so that the pause can show the water without the danger. -->
    <object name="river">
      <sprite>
        <rectangle><width>window.right</width><height>6 * cell</height><color>color.transparent</color></rectangle>
      </sprite>
      <position><x>0</x><y>cell</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <group name="scenery">
      <member>
        <sprite>
          <rectangle><width>river.width</width><height>river.height</height><color>#17508f</color></rectangle>
        </sprite>
        <position><x>river.x</x><y>river.y</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>8</columns>
            <rows>5</rows>
            <padding><x>66</x><y>42</y></padding>
            <bitmap>
              <row>.**....**.</row>
              <row>*..****..*</row>
              <scale>3</scale>
              <color>#2f6fb5</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>12</x><y>2 * cell + 40</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>6</columns>
            <rows>1</rows>
            <padding><x>cell</x><y>0</y></padding>
            <bitmap>
              <row>************************</row>
              <row>************************</row>
              <row>************************</row>
              <row>************************</row>
              <row>*.****.******.*****.****</row>
              <row>*.*.**.*.****.*.***.*.**</row>
              <row>..*.*..*.*.*..*.*.*...*.</row>
              <row>....*....*.*....*.....*.</row>
              <row>....*......*....*.......</row>
              <row>...........*............</row>
              <scale>4</scale>
              <color>#1f7a45</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>-cell</x><y>cell</y></position>
      </member>
      <member>
        <sprite>
          <line><from><x>0</x><y>48</y></from><to><x>480</x><y>48</y></to><color>#262a38</color><thickness>240</thickness></line>
          <line><from><x>0</x><y>0</y></from><to><x>672</x><y>0</y></to><color>#3f9b4f</color><thickness>48</thickness></line>
          <line><from><x>0</x><y>288</y></from><to><x>672</x><y>288</y></to><color>#3f9b4f</color><thickness>48</thickness></line>
          <line><from><x>0</x><y>44</y></from><to><x>716</x><y>44</y></to><color>#9aa3b5</color><thickness>4</thickness></line>
          <line><from><x>0</x><y>288</y></from><to><x>716</x><y>288</y></to><color>#9aa3b5</color><thickness>4</thickness></line>
          <line><from><x>0</x><y>0</y></from><to><x>716</x><y>0</y></to><color>#c9b47c</color><thickness>4</thickness></line>
        </sprite>
        <position><x>0</x><y>7 * cell</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>12</columns>
            <rows>4</rows>
            <padding><x>32</x><y>cell - 2</y></padding>
            <rectangle><width>28</width><height>2</height><color>#6b7287</color></rectangle>
          </grid>
        </sprite>
        <position><x>16</x><y>9 * cell - 1</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>9</columns>
            <rows>2</rows>
            <padding><x>70</x><y>6 * cell - 9</y></padding>
            <bitmap>
              <row>*...*</row>
              <row>.*.*.</row>
              <row>.*.*.</row>
              <scale>3</scale>
              <color>#bfe68a</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>12</x><y>7 * cell + 20</y></position>
      </member>
    </group>

    <!-- Everything that a frog can stand on in the river has the class float. -->
    <object name="pads" class="float">
      <sprite>
        <grid>
          <columns>5</columns>
          <rows>1</rows>
          <padding><x>3 * cell - 36</x><y>0</y></padding>
          <bitmap>
            <row>...******...</row>
            <row>..********..</row>
            <row>.**********.</row>
            <row>************</row>
            <row>************</row>
            <row>************</row>
            <row>************</row>
            <row>*****..*****</row>
            <row>*****..*****</row>
            <row>.***....***.</row>
            <row>..**....**..</row>
            <row>............</row>
            <scale>3</scale>
            <color>#5fcf80</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>cell + inset</x><y>cell + inset</y></position>
      <collisions>
        <enabled>true</enabled>
        <!-- A taken pad leaves play, and a frog from the hidden pool takes its place. -->
        <collision object="frog"><die /><release object="settlers" /></collision>
      </collisions>
    </object>

    <object name="settlers">
      <sprite>
        <grid>
          <columns>5</columns>
          <rows>1</rows>
          <bitmap>
            <row>.***....***.</row>
            <row>.*.*....*.*.</row>
            <row>.**********.</row>
            <row>************</row>
            <row>**.******.**</row>
            <row>***......***</row>
            <row>.**********.</row>
            <row>..********..</row>
            <row>*.********.*</row>
            <row>************</row>
            <row>**.******.**</row>
            <row>.**......**.</row>
            <scale>3</scale>
            <color>#ffe066</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </object>

    <!-- A group says once what its members share. Wrap sends each one round again, keeping the spacing. -->
    <group name="longLogs" class="float">
      <sprite>
        <line><from><x>0</x><y>4</y></from><to><x>172</x><y>4</y></to><color>#8a5a33</color><thickness>28</thickness></line>
        <line><from><x>4</x><y>0</y></from><to><x>160</x><y>0</y></to><color>#8a5a33</color><thickness>36</thickness></line>
        <line><from><x>4</x><y>30</y></from><to><x>188</x><y>30</y></to><color>#5e3b20</color><thickness>6</thickness></line>
        <line><from><x>24</x><y>10</y></from><to><x>81</x><y>10</y></to><color>#5e3b20</color><thickness>3</thickness></line>
        <line><from><x>104</x><y>18</y></from><to><x>157</x><y>18</y></to><color>#5e3b20</color><thickness>3</thickness></line>
        <line><from><x>190</x><y>4</y></from><to><x>190</x><y>24</y></to><color>#e0b57e</color><thickness>8</thickness></line>
      </sprite>
      <position><y>4 * cell + inset</y></position>
      <velocity><x>1.6</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>40</x></position></member>
      <member><position><x>347</x></position></member>
      <member><position><x>654</x></position></member>
    </group>

    <group name="shortLogs" class="float">
      <sprite>
        <line><from><x>0</x><y>4</y></from><to><x>100</x><y>4</y></to><color>#a06b3c</color><thickness>28</thickness></line>
        <line><from><x>4</x><y>0</y></from><to><x>88</x><y>0</y></to><color>#a06b3c</color><thickness>36</thickness></line>
        <line><from><x>4</x><y>30</y></from><to><x>116</x><y>30</y></to><color>#6e4626</color><thickness>6</thickness></line>
        <line><from><x>16</x><y>10</y></from><to><x>53</x><y>10</y></to><color>#6e4626</color><thickness>3</thickness></line>
        <line><from><x>64</x><y>18</y></from><to><x>97</x><y>18</y></to><color>#6e4626</color><thickness>3</thickness></line>
        <line><from><x>118</x><y>4</y></from><to><x>118</x><y>24</y></to><color>#e0b57e</color><thickness>8</thickness></line>
      </sprite>
      <position><y>5 * cell + inset</y></position>
      <velocity><x>0.75</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>0</x></position></member>
      <member><position><x>283</x></position></member>
      <member><position><x>566</x></position></member>
      <member><position><x>60</x><y>2 * cell + inset</y></position><velocity><x>1.2</x></velocity></member>
      <member><position><x>343</x><y>2 * cell + inset</y></position><velocity><x>1.2</x></velocity></member>
      <member><position><x>626</x><y>2 * cell + inset</y></position><velocity><x>1.2</x></velocity></member>
    </group>

    <group name="turtles" class="float">
      <sprite name="reach">
        <grid>
          <columns>3</columns>
          <rows>1</rows>
          <padding><x>3</x><y>0</y></padding>
          <bitmap>
            <row>..**.........</row>
            <row>...**.....**.</row>
            <row>.....*****...</row>
            <row>....*******..</row>
            <row>...***.*.***.</row>
            <row>***.*********</row>
            <row>***.*********</row>
            <row>...***.*.***.</row>
            <row>....*******..</row>
            <row>.....*****...</row>
            <row>...**.....**.</row>
            <row>..**.........</row>
            <scale>3</scale>
            <color>#ff8a5c</color>
          </bitmap>
        </grid>
      </sprite>
      <sprite name="pull">
        <grid>
          <columns>3</columns>
          <rows>1</rows>
          <padding><x>3</x><y>0</y></padding>
          <bitmap>
            <row>.....**......</row>
            <row>....**.....**</row>
            <row>.....*****...</row>
            <row>....*******..</row>
            <row>...***.*.***.</row>
            <row>***.*********</row>
            <row>***.*********</row>
            <row>...***.*.***.</row>
            <row>....*******..</row>
            <row>.....*****...</row>
            <row>....**.....**</row>
            <row>.....**......</row>
            <scale>3</scale>
            <color>#ff8a5c</color>
          </bitmap>
        </grid>
      </sprite>
      <animation>
        <interval>0.4</interval>
        <frame sprite="reach" />
        <frame sprite="pull" />
      </animation>
      <position><y>6 * cell + inset</y></position>
      <velocity><x>-1</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>30</x></position></member>
      <member><position><x>283</x></position></member>
      <member><position><x>536</x></position></member>
      <member><position><x>100</x><y>3 * cell + inset</y></position><velocity><x>-1.4</x></velocity></member>
      <member><position><x>480</x><y>3 * cell + inset</y></position><velocity><x>-1.4</x></velocity></member>
    </group>

    <group name="lorries" class="traffic">
      <sprite>
        <line><from><x>8</x><y>0</y></from><to><x>8</x><y>24</y></to><color>#0c0e14</color><thickness>12</thickness></line>
        <line><from><x>84</x><y>0</y></from><to><x>84</x><y>16</y></to><color>#0c0e14</color><thickness>20</thickness></line>
        <line><from><x>0</x><y>4</y></from><to><x>0</x><y>4</y></to><color>#ff6b6b</color><thickness>28</thickness></line>
        <line><from><x>6</x><y>7</y></from><to><x>6</x><y>22</y></to><color>#bfe6ff</color><thickness>7</thickness></line>
        <line><from><x>31</x><y>2</y></from><to><x>80</x><y>2</y></to><color>#e9edf5</color><thickness>32</thickness></line>
        <line><from><x>40</x><y>15</y></from><to><x>98</x><y>15</y></to><color>#ff6b6b</color><thickness>6</thickness></line>
      </sprite>
      <position><y>8 * cell + inset</y></position>
      <velocity><x>-1.3</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>60</x></position></member>
      <member><position><x>476</x></position></member>
    </group>

    <group name="racers" class="traffic">
      <sprite>
        <line><from><x>6</x><y>0</y></from><to><x>6</x><y>24</y></to><color>#0c0e14</color><thickness>12</thickness></line>
        <line><from><x>38</x><y>2</y></from><to><x>38</x><y>24</y></to><color>#0c0e14</color><thickness>10</thickness></line>
        <line><from><x>0</x><y>10</y></from><to><x>42</x><y>10</y></to><color>#d77bff</color><thickness>16</thickness></line>
        <line><from><x>0</x><y>4</y></from><to><x>0</x><y>27</y></to><color>#d77bff</color><thickness>5</thickness></line>
        <line><from><x>52</x><y>6</y></from><to><x>52</x><y>26</y></to><color>#d77bff</color><thickness>4</thickness></line>
        <line><from><x>24</x><y>13</y></from><to><x>24</x><y>13</y></to><color>#ffffff</color><thickness>10</thickness></line>
      </sprite>
      <position><y>9 * cell + inset</y></position>
      <velocity><x>2.8</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>100</x></position></member>
      <member><position><x>220</x></position></member>
    </group>

    <group name="taxis" class="traffic">
      <sprite>
        <line><from><x>8</x><y>0</y></from><to><x>8</x><y>26</y></to><color>#0c0e14</color><thickness>10</thickness></line>
        <line><from><x>38</x><y>0</y></from><to><x>38</x><y>26</y></to><color>#0c0e14</color><thickness>10</thickness></line>
        <line><from><x>0</x><y>3</y></from><to><x>26</x><y>3</y></to><color>#ffc53d</color><thickness>30</thickness></line>
        <line><from><x>13</x><y>6</y></from><to><x>22</x><y>6</y></to><color>#27415e</color><thickness>24</thickness></line>
        <line><from><x>22</x><y>6</y></from><to><x>22</x><y>12</y></to><color>#ffe08a</color><thickness>18</thickness></line>
      </sprite>
      <position><y>10 * cell + inset</y></position>
      <velocity><x>-1.8</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>20</x></position></member>
      <member><position><x>280</x></position></member>
      <member><position><x>500</x></position></member>
      <member><position><x>120</x><y>12 * cell + inset</y></position><velocity><x>-1</x></velocity></member>
      <member><position><x>380</x><y>12 * cell + inset</y></position><velocity><x>-1</x></velocity></member>
      <member><position><x>640</x><y>12 * cell + inset</y></position><velocity><x>-1</x></velocity></member>
    </group>

    <group name="vans" class="traffic">
      <sprite>
        <line><from><x>8</x><y>0</y></from><to><x>8</x><y>26</y></to><color>#0c0e14</color><thickness>10</thickness></line>
        <line><from><x>48</x><y>0</y></from><to><x>48</x><y>26</y></to><color>#0c0e14</color><thickness>10</thickness></line>
        <line><from><x>0</x><y>3</y></from><to><x>38</x><y>3</y></to><color>#45c4e6</color><thickness>30</thickness></line>
        <line><from><x>48</x><y>6</y></from><to><x>48</x><y>20</y></to><color>#27415e</color><thickness>10</thickness></line>
        <line><from><x>4</x><y>6</y></from><to><x>22</x><y>6</y></to><color>#b5ecfa</color><thickness>24</thickness></line>
      </sprite>
      <position><y>11 * cell + inset</y></position>
      <velocity><x>1.2</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><wrap /></collision>
      </collisions>
      <member><position><x>0</x></position></member>
      <member><position><x>260</x></position></member>
      <member><position><x>520</x></position></member>
    </group>

    <object name="frog">
      <sprite>
        <bitmap>
          <row>*..**..**..*</row>
          <row>*.*.****.*.*</row>
          <row>**.******.**</row>
          <row>.**********.</row>
          <row>...******...</row>
          <row>...**..**...</row>
          <row>..***..***..</row>
          <row>.**********.</row>
          <row>**.******.**</row>
          <row>**..****..**</row>
          <row>.*........*.</row>
          <row>**........**</row>
          <scale>3</scale>
          <color>#b6ff5c</color>
        </bitmap>
      </sprite>
      <position><x>7 * cell + inset</x><y>13 * cell + inset</y></position>
      <collisions>
        <enabled>true</enabled>
        <!-- Carry lends the frog the velocity of whatever it is standing on. -->
        <collision class="float"><carry /></collision>
        <collision object="pads">
          <inc variable="frog.score">100 + 50 * frog.lives</inc>
          <reset object="clock" />
          <reset />
        </collision>
        <!-- The river is deadly unless the frog is also touching something that floats. -->
        <collision object="river" unless="float"><inc variable="timeBar.mishaps" /></collision>
        <collision class="traffic"><inc variable="timeBar.mishaps" /></collision>
        <collision edge="horizontal"><inc variable="timeBar.mishaps" /></collision>
      </collisions>
      <!-- A hop is one jump for each press, however long the key is held. -->
      <actions>
        <action name="up"><hop direction="up">cell</hop></action>
        <action name="down"><hop direction="down">cell</hop></action>
        <action name="left"><hop direction="left">cell</hop></action>
        <action name="right"><hop direction="right">cell</hop></action>
        <action name="perish">
          <dec variable="frog.lives" />
          <release object="splash">10</release>
          <reset object="clock" />
          <reset />
        </action>
      </actions>
      <variables>
        <variable name="lives">3</variable>
        <variable name="score">0</variable>
      </variables>
    </object>

    <object name="splash">
      <sprite>
        <grid>
          <columns>10</columns>
          <rows>1</rows>
          <rectangle><width>6</width><height>6</height><color>#b6ff5c</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-3" max="3" /></x><y><random min="-6" max="-2" /></y></velocity>
      <acceleration><x>0</x><y>0.4</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <!-- The time left: a bar that the clock, a strip of background, slowly slides over. -->
    <object name="timeBar">
      <sprite><rectangle><width>window.right</width><height>8</height><color>#ffe066</color></rectangle></sprite>
      <position><x>0</x><y>cell - 8</y></position>
      <!-- Every way to die counts here, and one condition of the playing state deals with them all. -->
      <variables>
        <variable name="mishaps">0</variable>
      </variables>
    </object>

    <object name="clock">
      <sprite><rectangle><width>window.right</width><height>8</height><color>#10141f</color></rectangle></sprite>
      <position><x>window.right</x><y>cell - 8</y></position>
      <velocity><x>-window.right / (seconds * 60)</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="left"><inc variable="timeBar.mishaps" /></collision>
      </collisions>
    </object>

    <group name="readouts">
      <member name="scoreLabel">
        <sprite><text><content>SCORE</content><size>22</size><color>#8b94ad</color></text></sprite>
        <position><x>16</x><y>12</y></position>
      </member>
      <member name="scoreValue">
        <sprite><text><number>frog.score</number><size>22</size><color>#ffffff</color></text></sprite>
        <position><x>100</x><y>12</y></position>
      </member>
      <member name="livesLabel">
        <sprite><text><content>LIVES</content><size>22</size><color>#8b94ad</color></text></sprite>
        <position><x>616</x><y>12</y></position>
      </member>
      <member name="livesValue">
        <sprite><text><number>frog.lives</number><size>22</size><color>#b6ff5c</color></text></sprite>
        <position><x>688</x><y>12</y></position>
      </member>
    </group>

    <group name="titleText">
      <member>
        <sprite><rectangle><width>600</width><height>330</height><color>#10141f</color></rectangle></sprite>
        <position><x>60</x><y>170</y></position>
      </member>
      <member name="logo">
        <sprite>
          <bitmap>
            <row>******.*****...****...*****..*****.******.*****.</row>
            <row>**.....**..**.**..**.**.....**.....**.....**..**</row>
            <row>**.....**..**.**..**.**.....**.....**.....**..**</row>
            <row>*****..*****..**..**.**.***.**.***.*****..*****.</row>
            <scale>11</scale>
            <color>#b6ff5c</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>205</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**.....**.**..**..**.**..**.**..**.**.....**.**.</row>
            <row>**.....**..**.**..**.**..**.**..**.**.....**..**</row>
            <row>**.....**..**..****...*****..*****.******.**..**</row>
            <scale>11</scale>
            <color>#3fbf5f</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>205 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text>
            <content>Bring a frog home to each of the five lily pads</content>
            <size>22</size>
            <color>#8b94ad</color>
          </text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>315</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text><content>W, A, S and D, or the arrows, to hop</content><size>26</size><color>#ffffff</color></text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>365</y></position>
      </member>
      <member name="start">
        <sprite>
          <text><content>Space to start and to pause</content><size>30</size><color>#ffe066</color></text>
        </sprite>
        <position><x>window.width.center - start.width / 2</x><y>435</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#10141f</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffe066</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffe066</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>ALL HOME!</content><size>56</size><color>#b6ff5c</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>CROAKED</content><size>56</size><color>#ff6b6b</color></text></sprite>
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

    <!-- The frog could be anywhere below, so the pause keeps to the top bar. -->
    <object name="pauseText">
      <sprite>
        <text><content>PAUSED: Space to carry on</content><size>24</size><color>#ffe066</color></text>
      </sprite>
      <position><x>window.width.center - pauseText.width / 2</x><y>11</y></position>
    </object>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="scenery" /><show object="pads" /><show object="longLogs" /><show object="shortLogs" />
        <show object="turtles" /><show object="lorries" /><show object="racers" /><show object="taxis" />
        <show object="vans" /><show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="river" /><show object="scenery" /><show object="pads" /><show object="settlers" />
        <show object="longLogs" /><show object="shortLogs" /><show object="turtles" /><show object="lorries" />
        <show object="racers" /><show object="taxis" /><show object="vans" /><show object="frog" />
        <show object="splash" /><show object="timeBar" /><show object="clock" /><show object="readouts" />
      </shows>
      <inputs>
        <input button="w"><trigger object="frog" action="up" /></input>
        <input button="up"><trigger object="frog" action="up" /></input>
        <input button="s"><trigger object="frog" action="down" /></input>
        <input button="down"><trigger object="frog" action="down" /></input>
        <input button="a"><trigger object="frog" action="left" /></input>
        <input button="left"><trigger object="frog" action="left" /></input>
        <input button="d"><trigger object="frog" action="right" /></input>
        <input button="right"><trigger object="frog" action="right" /></input>
        <input button="space"><push state="paused" /></input>
        <input button="p"><push state="paused" /></input>
        <input button="escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="pads">
          <remaining>0</remaining>
          <push state="won" />
        </condition>
        <condition object="frog" variable="lives">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
        <condition object="timeBar" variable="mishaps">
          <atleast>1</atleast>
          <trigger object="frog" action="perish" />
          <reset object="timeBar" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="scenery" /><show object="pads" /><show object="settlers" /><show object="frog" />
        <show object="readouts" /><show object="pauseText" />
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
        <show object="scenery" /><show object="pads" /><show object="settlers" /><show object="longLogs" />
        <show object="shortLogs" /><show object="turtles" /><show object="lorries" /><show object="racers" />
        <show object="taxis" /><show object="vans" /><show object="splash" /><show object="readouts" />
        <show object="band" /><show object="wonText" /><show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="scenery" /><show object="pads" /><show object="settlers" /><show object="longLogs" />
        <show object="shortLogs" /><show object="turtles" /><show object="lorries" /><show object="racers" />
        <show object="taxis" /><show object="vans" /><show object="splash" /><show object="readouts" />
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
    <action name="up" tap="w" />
    <action name="down" tap="s" />
    <action name="left" tap="a" />
    <action name="right" tap="d" />
    <reward>frog.score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="frog traffic float" />
    <observe>frog.lives</observe><observe>clock.x</observe>
  </agent>
</game>
