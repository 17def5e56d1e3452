<!--
  Defend six cities from wave after wave of warheads, with three batteries of ten rockets each.

  Point and click, or move the cross-hair with the arrows, W, A, S and D or a gamepad, and fire with Space or A.
  The nearest battery that has a rocket fires it. Space starts and P pauses.

  It shows the mouse, links, aiming by bearing(), trails drawn by <tether>, and blasts that collide as they grow.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Missile Command">
    <width>800</width><height>600</height><background>#070920</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="horizon">560</variable>
    <!-- The cross-hair goes no lower than this. -->
    <variable name="lowestAim">490</variable>
    <variable name="aimSpeed">7</variable>
    <variable name="rocketSpeed">10</variable>
    <variable name="rocketsAtOnce">8</variable>
    <variable name="batteryGap">345</variable>
    <variable name="blastRadius">42</variable>
    <variable name="blastSeconds">1.2</variable>
    <!-- A ruined city is rebuilt for every so many points. -->
    <variable name="cityPrice">5000</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="wave">1</variable>
    <variable name="launched">0</variable>
    <variable name="bonus">0</variable>
    <variable name="rebuilt">0</variable>

    <formula name="waveSize">min(8 + 2 * wave, 26)</formula>
    <formula name="warheadSpeed">0.75 + 0.15 * wave</formula>
    <formula name="splitChance">min(0.07 * (wave - 1), 0.35)</formula>
    <formula name="multiplier">min(ceil(wave / 2), 6)</formula>
    <formula name="standing">remaining(cities, not is(it, ruined))</formula>
    <formula name="chance"><random min="0" max="1" /></formula>
  </variables>

  <sounds>
    <sound name="launch" wave="noise"><volume>0.15</volume><note pitch="C5" to="C7">0.25</note></sound>
    <sound name="empty">
      <volume>0.12</volume><note pitch="A2">0.05</note><rest>0.03</rest><note pitch="A2">0.05</note>
    </sound>
    <sound name="burst" wave="noise"><volume>0.25</volume><note pitch="C4" to="C1">0.6</note></sound>
    <sound name="kill"><volume>0.1</volume><note pitch="E5">0.04</note><note pitch="B5">0.08</note></sound>
    <sound name="split" wave="triangle"><note pitch="C6" to="C5">0.12</note></sound>
    <sound name="engine" wave="sawtooth"><volume>0.08</volume><note pitch="A2" to="C3">0.8</note></sound>
    <sound name="ruin" wave="noise"><volume>0.5</volume><note pitch="G2" to="C0">1.2</note></sound>
    <sound name="siren" wave="triangle">
      <note pitch="A4" to="E5">0.4</note><note pitch="A4" to="E5">0.4</note><note pitch="A4" to="E5">0.4</note>
    </sound>
    <sound name="tick"><volume>0.1</volume><note pitch="C6">0.025</note></sound>
    <sound name="chime" wave="triangle"><note pitch="G5">0.06</note><note pitch="C6">0.12</note></sound>
    <sound name="fanfare">
      <volume>0.15</volume>
      <note pitch="C5">0.1</note><note pitch="E5">0.1</note><note pitch="G5">0.1</note><note pitch="C6">0.3</note>
    </sound>
    <sound name="dirge" wave="triangle">
      <note pitch="E4">0.35</note><note pitch="C4">0.35</note><note pitch="B3">0.35</note><note pitch="A3">0.9</note>
    </sound>
  </sounds>

  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>2</height><color>#59639a</color></rectangle></sprite>
      <position><x><random min="0" max="window.right" /></x><y><random min="44" max="400" /></y></position>
      <count>40</count>
    </group>

    <!-- Faint sheets, one over another, make the glow above the horizon. -->
    <group name="dusk">
      <sprite>
        <rectangle><width>window.width</width><height>50 + 30 * index</height><color>#b040a00e</color></rectangle>
      </sprite>
      <position><x>0</x><y>horizon - self.height</y></position>
      <count>8</count>
    </group>

    <object name="hills">
      <sprite>
        <bitmap>
          <row>....+...........................................................................</row>
          <row>..++*++.........................+++.............................................</row>
          <row>.+*****+.......................+***++...................................++++++..</row>
          <row>+*******+.....................+******+........................++++....++******+.</row>
          <row>*********+...................+********++.....................+****++++*********+</row>
          <row>**********++...+++++........+***********++++++++............+*******************</row>
          <row>************+++*****++.....+********************+..........+********************</row>
          <row>**********************+++++**********************++.......+*********************</row>
          <row>***************************************************+.....+**********************</row>
          <scale>10</scale><color>#181233</color><ink char="+">#221a44</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>horizon - self.height</y></position>
    </object>

    <object name="ground">
      <sprite><rectangle><width>window.width</width><height>40</height><color>#6b4a2c</color></rectangle></sprite>
      <position><x>0</x><y>horizon</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <group name="cities" class="target">
      <sprite>
        <bitmap>
          <row>......r...........</row>
          <row>......+...........</row>
          <row>.....+++.....--...</row>
          <row>.....+y+....----..</row>
          <row>.***.+++.--.-y--..</row>
          <row>.*y*.+y+.--.--***.</row>
          <row>.***-+++****--*y*.</row>
          <row>.*y*-+y+*y**++***.</row>
          <row>****-+++**y*++*y**</row>
          <row>**y*-+++****++****</row>
          <scale>3</scale><color>#3f8fd8</color>
          <ink char="+">#7fd0f5</ink><ink char="-">#29569c</ink><ink char="y">#ffe680</ink><ink char="r">#ff5d5d</ink>
        </bitmap>
      </sprite>
      <position><x>pick(index, 150, 225, 300, 500, 575, 650) - self.width / 2</x><y>horizon - self.height</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision object="warheads"><become mode="ruined" /><play sound="ruin" /></collision>
      </collisions>
      <modes>
        <mode name="whole" />
        <!-- It lights up as it earns its bonus for the wave. -->
        <mode name="counted">
          <inks><ink char="*">#3fc890</ink><ink char="+">#a8ffd8</ink><ink char="-">#25845f</ink></inks>
        </mode>
        <mode name="ruined">
          <sprite>
            <bitmap>
              <row>..................</row><row>..................</row><row>..................</row>
              <row>..................</row><row>..................</row>
              <row>.....*............</row>
              <row>.*...**.......*...</row>
              <row>.**..*r*..*...**..</row>
              <row>.*r*-***-**-.-*r*.</row>
              <row>****-*-**r**--****</row>
              <scale>3</scale><color>#55506a</color><ink char="-">#353148</ink><ink char="r">#e8642c</ink>
            </bitmap>
          </sprite>
          <collisions><enabled>false</enabled></collisions>
        </mode>
      </modes>
      <count>6</count>
    </group>

    <group name="batteries" class="target">
      <sprite>
        <bitmap>
          <row>........+..+........</row>
          <row>........+..+........</row>
          <row>.......-++++-.......</row>
          <row>......--+gg+--......</row>
          <row>.....----------.....</row>
          <row>....ssssssssssss....</row>
          <row>...s************s...</row>
          <row>..s**************s..</row>
          <row>.s****************s.</row>
          <row>s******************s</row>
          <scale>4</scale><color>#6b4a2c</color>
          <ink char="s">#94693c</ink><ink char="+">#dfe6f5</ink><ink char="-">#8390b5</ink><ink char="g">#5dffb0</ink>
        </bitmap>
      </sprite>
      <position>
        <x>window.width.center + batteryGap * (index - 2) - self.width / 2</x><y>horizon - self.height</y>
      </position>
      <collisions>
        <enabled>true</enabled>
        <!-- A hit costs a battery the rest of its rockets for this wave. -->
        <collision object="warheads">
          <with object="stock"><when>it.battery == index</when><die object="it" /></with>
          <play sound="ruin" />
        </collision>
      </collisions>
      <actions>
        <action name="launch">
          <with object="stock" pick="first"><when>it.battery == index</when><die object="it" /></with>
          <spawn object="rockets"><position><y>self.y</y></position></spawn>
          <play sound="launch" />
        </action>
      </actions>
      <variables><formula name="ammo">remaining(stock, it.battery == index)</formula></variables>
      <count>3</count>
    </group>

    <!-- The rockets that are left, in two rows of five under each battery. -->
    <group name="stock">
      <sprite>
        <bitmap>
          <row>.r.</row><row>.*.</row><row>.*.</row><row>***</row><row>*.*</row>
          <scale>3</scale><color>#e8f6ff</color><ink char="r">#5dffb0</ink>
        </bitmap>
      </sprite>
      <position>
        <x>window.width.center + batteryGap * (self.battery - 2) + 12 * (2 - (index - 1) % 5) - self.width / 2</x>
        <y>horizon - 6 + 20 * floor((index - 1) % 10 / 5)</y>
      </position>
      <variables><variable name="battery">ceil(index / 10)</variable></variables>
      <count>30</count>
    </group>

    <group name="warheads" class="enemy">
      <sprite><circle><radius>4</radius><color>#fff0c0</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="blasts">
          <inc variable="score">25 * multiplier</inc><play sound="kill" /><die /><spawn object="blasts" />
        </collision>
        <collision class="target"><die /><spawn object="fireballs" /></collision>
        <collision object="ground"><die /><spawn object="fireballs" /></collision>
      </collisions>
      <variables>
        <variable name="splits">false</variable><variable name="startX">0</variable><variable name="startY">0</variable>
      </variables>
      <timers>
        <timer>
          <when>self.splits</when>
          <after>(120 + 140 * chance) / warheadSpeed / 60</after>
          <spawn object="warheads" /><spawn object="warheads" /><play sound="split" />
        </timer>
      </timers>
      <arrives>
        <set variable="self.startX">self.x + self.width / 2</set>
        <set variable="self.startY">self.y + self.height / 2</set>
        <set variable="self.speed">warheadSpeed</set>
        <with class="target" pick="random"><set variable="self.course">bearing(self, it)</set></with>
      </arrives>
      <tether><from><x>self.startX</x><y>self.startY</y></from><color>#d8405a</color><thickness>2</thickness></tether>
      <count>20</count>
    </group>

    <object name="bomber" class="enemy">
      <sprite>
        <bitmap>
          <row>**..............</row>
          <row>***.....----....</row>
          <row>o***********cc*.</row>
          <row>o***************</row>
          <row>.....-----......</row>
          <row>....----........</row>
          <scale>3</scale><color>#c9b8e8</color>
          <ink char="-">#8570b5</ink><ink char="c">#ff5d5d</ink><ink char="o">#ffb040</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>1.6</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="right"><when>self.x over window.right</when><die /></collision>
        <collision object="blasts">
          <inc variable="score">100 * multiplier</inc><play sound="kill" /><die /><spawn object="blasts" />
        </collision>
      </collisions>
      <timers><timer><every>3</every><spawn object="warheads" /></timer></timers>
      <arrives><play sound="engine" /></arrives>
    </object>

    <!-- A cross marks the place that each rocket is bound for, and the blast is centred on it. -->
    <group name="marks">
      <sprite>
        <bitmap>
          <row>*...*</row><row>.*.*.</row><row>..*..</row><row>.*.*.</row><row>*...*</row>
          <scale>2</scale><color>#5dffb0</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <dies><spawn object="blasts" /></dies>
      <count>rocketsAtOnce</count>
    </group>

    <group name="rockets">
      <sprite><circle><radius>3</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables><link name="owner" /><link name="mark" /></variables>
      <timers><timer><after>distance(self, self.mark) / rocketSpeed / 60</after><die /></timer></timers>
      <arrives>
        <spawn object="marks">
          <position><x>crosshair.midX - marks.width / 2</x><y>crosshair.midY - marks.height / 2</y></position>
          <set variable="self.mark">it</set>
        </spawn>
        <set variable="self.speed">rocketSpeed</set><set variable="self.course">bearing(self, self.mark)</set>
      </arrives>
      <dies><die object="self.mark" /></dies>
      <tether>
        <from><x>self.owner.x + self.owner.width / 2</x><y>self.owner.y</y></from>
        <color>#4fd8a0</color><thickness>2</thickness>
      </tether>
      <count>rocketsAtOnce</count>
    </group>

    <!-- By pixel, a blast is as large as the circle that shows. -->
    <group name="blasts">
      <sprite name="a"><circle><radius>0.2 * blastRadius</radius></circle></sprite>
      <sprite name="b"><circle><radius>0.4 * blastRadius</radius><color>#fffbe0</color></circle></sprite>
      <sprite name="c"><circle><radius>0.6 * blastRadius</radius><color>#fff3b0</color></circle></sprite>
      <sprite name="d"><circle><radius>0.75 * blastRadius</radius><color>#ffe680f0</color></circle></sprite>
      <sprite name="e"><circle><radius>0.9 * blastRadius</radius><color>#ffd35cf0</color></circle></sprite>
      <sprite name="f"><circle><radius>blastRadius</radius><color>#ffb840e8</color></circle></sprite>
      <sprite name="g"><circle><radius>0.9 * blastRadius</radius><color>#ff9438e0</color></circle></sprite>
      <sprite name="h"><circle><radius>0.75 * blastRadius</radius><color>#f86c3cd8</color></circle></sprite>
      <sprite name="i"><circle><radius>0.55 * blastRadius</radius><color>#e04850d0</color></circle></sprite>
      <sprite name="j"><circle><radius>0.3 * blastRadius</radius><color>#a83468c8</color></circle></sprite>
      <animation once="true" align="center">
        <interval>blastSeconds / 12</interval>
        <frame sprite="a" /><frame sprite="b" /><frame sprite="c" /><frame sprite="d" />
        <frame sprite="e" /><frame sprite="f" /><frame sprite="f" /><frame sprite="f" />
        <frame sprite="g" /><frame sprite="h" /><frame sprite="i" /><frame sprite="j" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
      <timers><timer><after>blastSeconds</after><die /></timer></timers>
      <arrives><play sound="burst" /></arrives>
      <count>24</count>
    </group>

    <!-- A warhead that gets through looks the same, but sets off no others. -->
    <group name="fireballs" like="blasts">
      <collisions><enabled>false</enabled></collisions>
      <count>8</count>
    </group>

    <object name="crosshair">
      <sprite>
        <bitmap>
          <row>.....*.....</row><row>.....*.....</row><row>.....*.....</row><row>...........</row>
          <row>...........</row><row>***..g..***</row><row>...........</row><row>...........</row>
          <row>.....*.....</row><row>.....*.....</row><row>.....*.....</row>
          <scale>2</scale><ink char="g">#5dffb0</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>window.height.center - self.height / 2</y></position>
      <actions>
        <action name="left"><move direction="left">aimSpeed</move></action>
        <action name="right"><move direction="right">aimSpeed</move></action>
        <action name="up"><move direction="up">aimSpeed</move></action>
        <action name="down"><move direction="down">aimSpeed</move></action>
        <action name="point">
          <set variable="self.mouseX">mouse.x</set><set variable="self.mouseY">mouse.y</set>
          <set variable="self.x">mouse.x - self.width / 2</set>
          <set variable="self.y">min(mouse.y, lowestAim) - self.height / 2</set>
        </action>
        <action name="fire">
          <when>is(raid, attack) and remaining(stock) over 0 and remaining(rockets) under rocketsAtOnce</when>
          <with object="batteries" pick="nearest">
            <when>it.ammo over 0</when><trigger object="it" action="launch" />
          </with>
        </action>
        <action name="fire"><play sound="empty" /></action>
      </actions>
      <variables>
        <formula name="midX">self.x + self.width / 2</formula>
        <formula name="midY">self.y + self.height / 2</formula>
        <!-- Where the mouse was last seen. While it lies still, the keys have the cross-hair. -->
        <variable name="mouseX">window.width.center</variable>
        <variable name="mouseY">window.height.center</variable>
      </variables>
      <conditions>
        <condition><when>mouse.x != self.mouseX or mouse.y != self.mouseY</when><trigger action="point" /></condition>
        <condition>
          <when>self.vx or self.vy</when>
          <set variable="self.x">clamp(0, self.midX, window.right) - self.width / 2</set>
          <set variable="self.y">clamp(0, self.midY, lowestAim) - self.height / 2</set>
        </condition>
      </conditions>
    </object>

    <group name="readouts">
      <position><x>pick(index, 16, window.right - 16 - self.width)</x><y>14</y></position>
      <member><sprite><text><template>SCORE {score}</template><size>24</size></text></sprite></member>
      <member>
        <sprite><text><template>BEST {best}</template><size>24</size><color>#ffd35c</color></text></sprite>
      </member>
    </group>

    <!-- The number of the wave. Its modes are the wave's stages. -->
    <object name="raid">
      <sprite><text><template>WAVE {wave}</template><size>24</size><color>#7fd0f5</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>14</y></position>
      <actions>
        <action name="launch">
          <when>launched under waveSize</when>
          <spawn object="warheads">
            <position><x>window.right * chance</x><y>-warheads.height</y></position>
            <set variable="it.splits">chance under splitChance</set>
            <inc variable="launched" />
          </spawn>
        </action>
        <action name="review"><when>standing == 0</when><become mode="defeat" /></action>
        <action name="review">
          <when>launched atleast waveSize and remaining(enemy) + remaining(rockets) + remaining(blasts) == 0</when>
          <set variable="bonus">0</set><become mode="tally" />
        </action>
        <!-- Of the actions of this name, the first whose guard holds runs: rockets, then cities, then the end. -->
        <action name="count">
          <when>remaining(stock) over 0</when>
          <with object="stock" pick="first"><die object="it" /></with>
          <inc variable="bonus">5 * multiplier</inc><inc variable="score">5 * multiplier</inc><play sound="tick" />
        </action>
        <action name="count">
          <when>is(cities, whole)</when>
          <with object="cities" pick="first"><when>is(it, whole)</when><become object="it" mode="counted" /></with>
          <inc variable="bonus">100 * multiplier</inc><inc variable="score">100 * multiplier</inc><play sound="chime" />
        </action>
        <action name="count">
          <when>score atleast cityPrice * (rebuilt + 1) and is(cities, ruined)</when>
          <with object="cities" pick="random"><when>is(it, ruined)</when><become object="it" mode="counted" /></with>
          <inc variable="rebuilt" /><play sound="fanfare" />
        </action>
        <action name="count"><become mode="lull" /></action>
      </actions>
      <modes>
        <mode name="warning">
          <timers>
            <timer><after>0</after><play sound="siren" /></timer>
            <timer>
              <after>1.5</after>
              <become mode="attack" /><trigger action="launch" /><trigger action="launch" /><trigger action="launch" />
            </timer>
          </timers>
        </mode>
        <mode name="attack">
          <timers>
            <timer>
              <every>(1.5 + 1.5 * chance) * 0.96 ^ wave</every>
              <trigger action="launch" /><trigger action="launch" />
            </timer>
            <timer>
              <when>wave atleast 2 and launched under waveSize</when><every>8</every>
              <spawn object="bomber"><position><x>-bomber.width</x><y>120 + 120 * chance</y></position></spawn>
            </timer>
            <timer><every>0.5</every><trigger action="review" /></timer>
          </timers>
        </mode>
        <mode name="tally">
          <timers><timer><every>remaining(stock) ? 0.05 : 0.2</every><trigger action="count" /></timer></timers>
        </mode>
        <mode name="lull">
          <timers>
            <timer>
              <after>1</after>
              <with object="cities"><when>is(it, counted)</when><become object="it" mode="whole" /></with>
              <reset object="stock" /><inc variable="wave" /><set variable="launched">0</set><become mode="warning" />
            </timer>
          </timers>
        </mode>
        <mode name="defeat">
          <timers><timer><after>1</after><play sound="dirge" /><goto state="lost" /></timer></timers>
        </mode>
      </modes>
    </object>

    <object name="waveText">
      <sprite>
        <text><template>WAVE {wave}:  POINTS × {multiplier}</template><size>40</size><color>#7fd0f5</color></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>220</y></position>
      <while>is(raid, warning)</while>
    </object>

    <object name="bonusText" like="waveText">
      <sprite><text><template>BONUS {bonus}</template><size>40</size><color>#5dffb0</color></text></sprite>
      <while>is(raid, tally) or is(raid, lull)</while>
    </object>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>y...y.yyy..yyyy..yyyy.yyy.y....yyyy....yyyy..yyy..y...y.y...y..yyy..y...y.yyyy.</row>
          <row>yy.yy..y..y.....y......y..y....y......y.....y...y.yy.yy.yy.yy.y...y.yy..y.y...y</row>
          <row>o.o.o..o...ooo...ooo...o..o....ooo....o.....o...o.o.o.o.o.o.o.ooooo.o.o.o.o...o</row>
          <row>o...o..o......o.....o..o..o....o......o.....o...o.o...o.o...o.o...o.o..oo.o...o</row>
          <row>r...r.rrr.rrrr..rrrr..rrr.rrrr.rrrr....rrrr..rrr..r...r.r...r.r...r.r...r.rrrr.</row>
          <scale>9</scale><ink char="y">#ffe680</ink><ink char="o">#ff9438</ink><ink char="r">#e04850</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>90</y></position>
    </object>

    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 170, 240, 276, 340, 400)</y></position>
      <member>
        <sprite>
          <text><content>Six cities. Thirty rockets a wave.</content><size>26</size><color>#7fd0f5</color></text>
        </sprite>
      </member>
      <member>
        <sprite><text><content>Click ahead of a warhead to burst a rocket there</content><size>24</size></text></sprite>
      </member>
      <member>
        <sprite>
          <text><content>or aim with the arrows and fire with Space. P pauses.</content><size>24</size></text>
        </sprite>
      </member>
      <member>
        <sprite><text><content>Click or Space to start</content><size>34</size><color>#5dffb0</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>Best {best}</template><size>26</size><color>#ffd35c</color></text></sprite>
      </member>
    </group>

    <object name="band">
      <sprite><rectangle><width>window.width</width><height>150</height><color>#181233e8</color></rectangle></sprite>
      <position><x>0</x><y>180</y></position>
    </object>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>band.y + pick(index, 32, 102)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size><color>#ffd35c</color></text></sprite></member>
      <member><sprite><text><content>P to carry on</content><size>22</size></text></sprite></member>
    </group>

    <group name="lostText" like="pauseText">
      <member>
        <sprite><text><template>FALLEN IN WAVE {wave}</template><size>56</size><color>#ff5d5d</color></text></sprite>
      </member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="dusk" /><show object="hills" /><show object="ground" />
        <show object="cities" /><show object="batteries" /><show object="stock" />
        <show object="logo" /><show object="titleText" />
      </shows>
      <inputs><input button="space mouse.left pad.a pad.start"><push state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="dusk" /><show object="hills" /><show object="ground" />
        <show object="cities" /><show object="batteries" /><show object="stock" /><show object="readouts" />
        <show object="warheads" /><show object="bomber" /><show object="marks" /><show object="rockets" />
        <show object="blasts" /><show object="fireballs" />
        <show object="crosshair" /><show object="raid" /><show object="waveText" /><show object="bonusText" />
      </shows>
      <inputs>
        <input button="mouse.left">
          <trigger object="crosshair" action="point" /><trigger object="crosshair" action="fire" />
        </input>
        <input button="space pad.a pad.rt"><trigger object="crosshair" action="fire" /></input>
        <input button="left a pad.left"><trigger object="crosshair" action="left" /></input>
        <input button="right d pad.right"><trigger object="crosshair" action="right" /></input>
        <input button="up w pad.up"><trigger object="crosshair" action="up" /></input>
        <input button="down s pad.down"><trigger object="crosshair" action="down" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition><when>score over best</when><set variable="best">score</set></condition>
      </conditions>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="band" /><show object="pauseText" /></shows>
      <inputs><input button="p space escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="band" /><show object="lostText" /></shows>
      <inputs>
        <input button="space pad.a pad.start"><reset /><push state="playing" /></input>
        <input button="escape mouse.right pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="up" hold="w" />
    <action name="down" hold="s" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="upLeft" hold="w a" />
    <action name="downLeft" hold="s a" />
    <action name="upRight" hold="w d" />
    <action name="downRight" hold="s d" />
    <action name="fire" tap="space" />
    <action name="upFire" hold="w" tap="space" />
    <action name="downFire" hold="s" tap="space" />
    <action name="leftFire" hold="a" tap="space" />
    <action name="rightFire" hold="d" tap="space" />
    <action name="upLeftFire" hold="w a" tap="space" />
    <action name="downLeftFire" hold="s a" tap="space" />
    <action name="upRightFire" hold="w d" tap="space" />
    <action name="downRightFire" hold="s d" tap="space" />
    <reward>score</reward>
    <lost state="lost" />
    <observe object="crosshair enemy marks blasts" />
    <observe>batteries.1.ammo</observe><observe>batteries.2.ammo</observe><observe>batteries.3.ammo</observe>
    <observe>is(cities.1, ruined)</observe><observe>is(cities.2, ruined)</observe>
    <observe>is(cities.3, ruined)</observe><observe>is(cities.4, ruined)</observe>
    <observe>is(cities.5, ruined)</observe><observe>is(cities.6, ruined)</observe>
  </agent>
</game>
