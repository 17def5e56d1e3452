<!--
  Run home across the meadow with three lives, and gather coins on the way. Jump on the beetles, but not on the
  hedgehogs. A and D or the arrows run, Space jumps, and S drops through a plank.

  The level is assets/meadow/level.tmx, which opens in the Tiled editor. Its tile set gives each tile a class and a
  shape, and its object layer places the hero, the enemies, the flags and the cottage.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Meadow">
    <width>800</width><height>512</height><background>#6db8f2</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>4672</width><height>512</height></world>

  <variables>
    <!-- A jump clears three tiles, and a mushroom six. -->
    <variable name="gravity">0.55</variable>
    <variable name="jumpSpeed">11</variable>
    <variable name="springSpeed">15</variable>
    <variable name="fallSpeed">11</variable>
    <variable name="runSpeed">4</variable>
    <!-- A jump still counts this many frames before landing, or after running off an edge. -->
    <variable name="grace">6</variable>
    <variable name="patrol">128</variable>
    <variable name="beat">0.2</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">3</variable>
    <variable name="seconds">0</variable>
    <!-- The last flag that was passed. -->
    <link name="camp" />

    <formula name="bonus">200 * lives + 10 * max(0, 90 - seconds)</formula>
  </variables>

  <sounds>
    <sound name="jump" wave="triangle"><note pitch="G4" to="G5">0.11</note></sound>
    <sound name="coin"><volume>0.1</volume><note pitch="D6">0.05</note><note pitch="G6">0.14</note></sound>
    <sound name="boing" wave="sine"><volume>0.45</volume><note pitch="G2" to="D6">0.3</note></sound>
    <sound name="squash" wave="noise"><note pitch="C5" to="C3">0.12</note></sound>
    <sound name="flag" wave="triangle">
      <note pitch="G5">0.08</note><note pitch="B5">0.08</note><note pitch="D6">0.25</note>
    </sound>
    <sound name="ouch" wave="sawtooth"><volume>0.18</volume><note pitch="E5" to="E3">0.45</note></sound>
    <sound name="over" wave="triangle">
      <note pitch="D4">2 * beat</note><note pitch="Bb3">2 * beat</note><note pitch="G3">4 * beat</note>
    </sound>
    <sound name="home">
      <volume>0.15</volume>
      <note pitch="G4">beat</note><note pitch="B4">beat</note><note pitch="D5">beat</note>
      <note pitch="G5">2 * beat</note><note pitch="D5">beat</note><note pitch="G5">4 * beat</note>
    </sound>
    <sound name="tune" wave="triangle">
      <volume>0.14</volume>
      <note pitch="G4">beat</note><note pitch="B4">beat</note><note pitch="D5">2 * beat</note>
      <note pitch="E5">beat</note><note pitch="D5">beat</note><note pitch="B4">2 * beat</note>
      <note pitch="C5">beat</note><note pitch="E5">beat</note><note pitch="D5">beat</note>
      <note pitch="B4">beat</note><note pitch="A4">2 * beat</note><rest>2 * beat</rest>
      <note pitch="G4">beat</note><note pitch="B4">beat</note><note pitch="D5">2 * beat</note>
      <note pitch="E5">beat</note><note pitch="G5">beat</note><note pitch="D5">2 * beat</note>
      <note pitch="C5">beat</note><note pitch="B4">beat</note><note pitch="A4">beat</note>
      <note pitch="F#4">beat</note><note pitch="G4">2 * beat</note><rest>2 * beat</rest>
      <note pitch="E4">beat</note><note pitch="G4">beat</note><note pitch="C5">2 * beat</note>
      <note pitch="B4">beat</note><note pitch="G4">beat</note><note pitch="D4">2 * beat</note>
      <note pitch="E4">beat</note><note pitch="A4">beat</note><note pitch="C5">beat</note>
      <note pitch="B4">beat</note><note pitch="A4">4 * beat</note><note pitch="B4">beat</note>
      <note pitch="D5">beat</note><note pitch="G5">2 * beat</note><note pitch="E5">beat</note>
      <note pitch="C5">beat</note><note pitch="A4">2 * beat</note><note pitch="D5">beat</note>
      <note pitch="C5">beat</note><note pitch="A4">beat</note><note pitch="F#4">beat</note>
      <note pitch="G4">2 * beat</note><rest>2 * beat</rest>
    </sound>
  </sounds>

  <objects>
    <object name="sky">
      <sprite>
        <grid>
          <columns>2</columns><rows>1</rows>
          <image><path>assets/meadow/sky.png</path><scale>2</scale></image>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <scroll>0.1</scroll>
    </object>
    <object name="mountains">
      <sprite>
        <grid>
          <columns>3</columns><rows>1</rows>
          <image><path>assets/meadow/mountains.png</path><scale>2</scale></image>
        </grid>
      </sprite>
      <position><x>0</x><y>172</y></position>
      <scroll>0.25</scroll>
    </object>
    <object name="hills">
      <sprite>
        <grid>
          <columns>4</columns><rows>1</rows>
          <image><path>assets/meadow/hills.png</path><scale>2</scale></image>
        </grid>
      </sprite>
      <position><x>0</x><y>252</y></position>
      <scroll>0.5</scroll>
    </object>

    <map name="level"><tiled>assets/meadow/level.tmx</tiled></map>

    <object name="cottage">
      <sprite>
        <image>
          <path>assets/meadow/sprites.png</path>
          <crop><x>80</x><y>0</y><width>48</width><height>48</height></crop><scale>2</scale>
        </image>
        <shape><box><x>30</x><y>62</y><width>16</width><height>34</height></box></shape>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision object="hero">
          <inc variable="score">bonus</inc><set variable="best">max(best, score)</set>
          <play sound="home" /><goto state="won" />
        </collision>
      </collisions>
    </object>

    <group name="flags">
      <sprite>
        <image>
          <path>assets/meadow/sprites.png</path>
          <crop><x>0</x><y>32</y><width>12</width><height>24</height></crop><scale>2</scale>
        </image>
      </sprite>
      <modes>
        <mode name="lowered">
          <conditions>
            <condition>
              <when>hero.x over self.x</when>
              <become mode="raised" /><set variable="camp">self</set><play sound="flag" />
            </condition>
          </conditions>
        </mode>
        <mode name="raised">
          <sprite>
            <image>
              <path>assets/meadow/sprites.png</path>
              <crop><x>16</x><y>32</y><width>12</width><height>24</height></crop><scale>2</scale>
            </image>
          </sprite>
        </mode>
      </modes>
    </group>

    <!-- An enemy patrols to the left of its place and back, and waits while the hero is far away. -->
    <group name="beetles">
      <sprite name="step1">
        <image>
          <path>assets/meadow/sprites.png</path>
          <crop><x>0</x><y>16</y><width>14</width><height>9</height></crop><scale>2</scale>
        </image>
      </sprite>
      <sprite name="step2">
        <image>
          <path>assets/meadow/sprites.png</path>
          <crop><x>16</x><y>16</y><width>14</width><height>9</height></crop><scale>2</scale>
        </image>
      </sprite>
      <animation><interval>0.15</interval><frame sprite="step1" /><frame sprite="step2" /></animation>
      <velocity><x>-1</x><y>0</y></velocity>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <while>abs(self.x - hero.x) under window.width</while>
      <collisions>
        <enabled>true</enabled>
        <grip>true</grip>
        <collision class="ground"><stick /></collision>
      </collisions>
      <timers>
        <timer>
          <every>patrol / abs(self.vx) / 60</every>
          <set variable="self.vx">-self.vx</set><set variable="self.mirrored">self.vx over 0</set>
        </timer>
      </timers>
      <dies><inc variable="score">50</inc><release object="puffs">6</release><play sound="squash" /></dies>
    </group>
    <group name="hedgehogs" class="danger" like="beetles">
      <sprite name="step1">
        <image>
          <path>assets/meadow/sprites.png</path>
          <crop><x>32</x><y>16</y><width>16</width><height>10</height></crop><scale>2</scale>
        </image>
      </sprite>
      <sprite name="step2">
        <image>
          <path>assets/meadow/sprites.png</path>
          <crop><x>48</x><y>16</y><width>16</width><height>10</height></crop><scale>2</scale>
        </image>
      </sprite>
      <velocity><x>-1.6</x></velocity>
    </group>

    <object name="hero">
      <sprite>
        <image>
          <path>assets/meadow/sprites.png</path>
          <crop><x>0</x><y>0</y><width>12</width><height>16</height></crop><scale>2</scale>
        </image>
        <shape><box><x>5</x><y>4</y><width>14</width><height>28</height></box></shape>
      </sprite>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <grip>true</grip>
        <collision edge="horizontal"><stick /></collision>
        <collision class="ground"><stick /></collision>
        <collision class="plank" side="bottom"><when>not held(drop)</when><stick /></collision>
        <collision class="coin"><die object="other" /><inc variable="score">10</inc><play sound="coin" /></collision>
        <collision class="mushroom">
          <when>self.vy atleast 0</when>
          <set variable="self.vy">-springSpeed</set><become mode="flying" /><play sound="boing" />
          <set variable="self.footing">0</set>
        </collision>
        <collision object="beetles" side="bottom">
          <die object="other" /><set variable="self.vy">held(jump) ? -jumpSpeed : -jumpSpeed / 2</set>
        </collision>
        <collision object="beetles" side="horizontal"><trigger action="hurt" /></collision>
        <collision class="danger"><trigger action="hurt" /></collision>
      </collisions>
      <actions>
        <action name="left"><set variable="self.mirrored">true</set></action>
        <action name="right"><set variable="self.mirrored">false</set></action>
        <action name="drop" />
        <action name="jump"><set variable="self.wish">grace</set></action>
        <action name="hurt">
          <when>not is(self, hurt)</when>
          <become mode="hurt" /><dec variable="lives" /><play sound="ouch" />
          <set variable="self.vx">0</set><set variable="self.vy">-jumpSpeed</set>
        </action>
        <action name="recover">
          <when>lives over 0</when>
          <reset object="hero" />
          <with object="camp">
            <set variable="hero.x">it.x</set><set variable="hero.y">it.y + it.height - hero.height</set>
          </with>
        </action>
        <action name="recover"><play sound="over" /><goto state="lost" /></action>
      </actions>
      <variables>
        <!-- Frames left in which a press of jump counts, and in which the ground does. -->
        <variable name="wish">0</variable>
        <variable name="footing">0</variable>
        <formula name="pace">(held(right) - held(left)) * runSpeed</formula>
        <formula name="traction">self.grounded ? 0.6 : 0.4</formula>
      </variables>
      <timers>
        <timer>
          <when>not is(self, hurt)</when>
          <every>0</every>
          <inc variable="self.vx">clamp(-self.traction, self.pace - self.vx, self.traction)</inc>
          <set variable="self.vy">min(self.vy, fallSpeed)</set>
          <set variable="self.footing">self.grounded ? grace : max(0, self.footing - 1)</set>
        </timer>
        <timer>
          <when>self.wish over 0</when>
          <every>0</every>
          <dec variable="self.wish" />
          <with object="self">
            <when>self.footing over 0 and not is(self, hurt)</when>
            <set variable="self.vy">-jumpSpeed</set><become mode="jumping" /><play sound="jump" />
            <set variable="self.wish">0</set><set variable="self.footing">0</set>
          </with>
        </timer>
      </timers>
      <modes>
        <mode name="standing">
          <conditions>
            <condition><when>self.vx != 0 or not self.grounded</when><become mode="running" /></condition>
          </conditions>
        </mode>
        <mode name="running">
          <sprite name="stride">
            <image>
              <path>assets/meadow/sprites.png</path>
              <crop><x>16</x><y>0</y><width>12</width><height>16</height></crop><scale>2</scale>
            </image>
            <shape><box><x>5</x><y>4</y><width>14</width><height>28</height></box></shape>
          </sprite>
          <sprite name="pass">
            <image>
              <path>assets/meadow/sprites.png</path>
              <crop><x>32</x><y>0</y><width>12</width><height>16</height></crop><scale>2</scale>
            </image>
          </sprite>
          <animation><interval>0.1</interval><frame sprite="stride" /><frame sprite="pass" /></animation>
          <conditions>
            <condition><when>self.vx == 0 and self.grounded</when><become mode="standing" /></condition>
            <condition><when>not self.grounded</when><become mode="flying" /></condition>
          </conditions>
        </mode>
        <!-- Letting go of the key cuts a jump short. -->
        <mode name="jumping">
          <sprite>
            <image>
              <path>assets/meadow/sprites.png</path>
              <crop><x>48</x><y>0</y><width>12</width><height>16</height></crop><scale>2</scale>
            </image>
            <shape><box><x>5</x><y>4</y><width>14</width><height>28</height></box></shape>
          </sprite>
          <conditions>
            <condition>
              <when>self.vy atleast 0 or not held(jump)</when>
              <set variable="self.vy">max(self.vy, -jumpSpeed / 2)</set><become mode="flying" />
            </condition>
          </conditions>
        </mode>
        <mode name="flying">
          <sprite>
            <image>
              <path>assets/meadow/sprites.png</path>
              <crop><x>16</x><y>0</y><width>12</width><height>16</height></crop><scale>2</scale>
            </image>
            <shape><box><x>5</x><y>4</y><width>14</width><height>28</height></box></shape>
          </sprite>
          <conditions><condition><when>self.grounded</when><become mode="standing" /></condition></conditions>
        </mode>
        <mode name="hurt">
          <sprite>
            <image>
              <path>assets/meadow/sprites.png</path>
              <crop><x>64</x><y>0</y><width>12</width><height>16</height></crop><scale>2</scale>
            </image>
          </sprite>
          <collisions><enabled>false</enabled></collisions>
          <timers><timer><after>1.3</after><trigger action="recover" /></timer></timers>
        </mode>
      </modes>
    </object>

    <group name="puffs">
      <sprite><circle><radius>4</radius><color>#b08cf0</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>2 * sin(index * pi / 3)</x><y>2 * cos(index * pi / 3)</y></velocity>
      <hidden>true</hidden>
      <timers><timer><after>0.25</after><die /></timer></timers>
      <count>6</count>
    </group>

    <group name="panel">
      <position><x>pick(index, 20, 190, 390, 520, 660)</x><y>14</y></position>
      <scroll>0</scroll>
      <member>
        <sprite><text><template>SCORE {score}</template><size>20</size><color>#17305c</color></text></sprite>
      </member>
      <member>
        <sprite>
          <text><template>COINS LEFT {remaining(coin)}</template><size>20</size><color>#17305c</color></text>
        </sprite>
      </member>
      <member>
        <sprite><text><template>LIVES {lives}</template><size>20</size><color>#17305c</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>TIME {seconds}</template><size>20</size><color>#17305c</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>BEST {best}</template><size>20</size><color>#17305c</color></text></sprite>
      </member>
    </group>

    <object name="plaque">
      <sprite><rectangle><width>560</width><height>150</height><color>#17305cd8</color></rectangle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
      <scroll>0</scroll>
    </object>

    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 54, 176, 204, 238, 282)</y></position>
      <member>
        <sprite>
          <bitmap>
            <row>ww...ww.wwwwww..wwww..wwwww...wwww..ww...ww</row>
            <row>www.www.ww.....ww..ww.ww..ww.ww..ww.ww...ww</row>
            <row>yyyyyyy.yy.....yy..yy.yy..yy.yy..yy.yy...yy</row>
            <row>yy.y.yy.yyyyy..yyyyyy.yy..yy.yy..yy.yy.y.yy</row>
            <row>gg...gg.gg.....gg..gg.gg..gg.gg..gg.ggggggg</row>
            <row>gg...gg.gg.....gg..gg.gg..gg.gg..gg.ggg.ggg</row>
            <row>nn...nn.nnnnnn.nn..nn.nnnnn...nnnn..nn...nn</row>
            <scale>12</scale><ink char="w">#ffd83d</ink><ink char="y">#a4e05a</ink><ink char="g">#3c8f3f</ink>
            <ink char="n">#2a6e3c</ink>
          </bitmap>
        </sprite>
      </member>
      <member>
        <sprite>
          <text><content>A and D or the arrows run, Space jumps, and P pauses</content><size>19</size></text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text><content>S drops through a plank. Jump on beetles, but not hedgehogs</content><size>19</size></text>
        </sprite>
      </member>
      <member>
        <sprite><text><content>Space to play</content><size>30</size><color>#ffd83d</color></text></sprite>
      </member>
      <member><sprite><text><template>BEST {best}</template><size>18</size></text></sprite></member>
    </group>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>plaque.y + pick(index, 32, 100)</y></position>
      <scroll>0</scroll>
      <member><sprite><text><content>PAUSED</content><size>52</size><color>#ffd83d</color></text></sprite></member>
      <member>
        <sprite><text><content>P to carry on, Escape for the title</content><size>20</size></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pauseText">
      <member><sprite><text><content>GAME OVER</content><size>52</size><color>#ff8a80</color></text></sprite></member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>20</size></text></sprite>
      </member>
    </group>
    <group name="wonText" like="pauseText">
      <member>
        <sprite><text><content>HOME AT LAST!</content><size>52</size><color>#a4e05a</color></text></sprite>
      </member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>20</size></text></sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="sky" /><show object="mountains" /><show object="hills" /><show object="level" />
        <show object="plaque" /><show object="titleText" />
      </shows>
      <inputs><input button="space pad.a pad.start"><reset /><goto state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="sky" /><show object="mountains" /><show object="hills" /><show object="level" />
        <show object="puffs" /><show object="panel" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="hero" action="left" /></input>
        <input button="d right pad.right"><trigger object="hero" action="right" /></input>
        <input button="space w up pad.a"><trigger object="hero" action="jump" /></input>
        <input button="s down pad.down"><trigger object="hero" action="drop" /></input>
        <input button="p pad.start"><push state="paused" /></input>
      </inputs>
      <conditions><condition><when>score over best</when><set variable="best">score</set></condition></conditions>
      <timers><timer><every>1</every><inc variable="seconds" /></timer></timers>
      <music sound="tune" />
      <camera follow="hero"><x>80</x></camera>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs>
        <input button="p space pad.start"><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <!-- What the two endings share. -->
    <state name="ended">
      <shows><show state="playing" /><show object="plaque" /></shows>
      <inputs>
        <input button="space pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="lost" like="ended"><shows><show object="lostText" /></shows></state>
    <state name="won" like="ended"><shows><show object="wonText" /></shows></state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="jump" hold="space" />
    <action name="leftJump" hold="a space" />
    <action name="rightJump" hold="d space" />
    <action name="drop" hold="s" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="hero beetles hedgehogs" />
    <observe>lives</observe><observe>hero.grounded</observe><observe>bearing(hero, coin)</observe>
  </agent>
</game>
