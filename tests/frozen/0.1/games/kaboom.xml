<!--
  The Mad Bomber paces along the wall and drops bombs. Catch every one in a stack of three buckets.

  There are eight waves, each faster and worth more, and the eighth repeats for ever. A miss sets off all the bombs,
  costs the lowest bucket and takes the bomber back a wave. Every 1,000 points give a lost bucket back.
  A and D or the arrows move; after a click, the mouse does.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Kaboom!">
    <width>800</width><height>600</height><background>#3d3473</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="wallTop">150</variable>
    <variable name="fullStack">3</variable>
    <variable name="bucketGap">42</variable>
    <variable name="bonusEvery">1000</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="buckets">fullStack</variable>
    <variable name="nextBonus">bonusEvery</variable>
    <variable name="wave">1</variable>
    <variable name="toDrop">0</variable>
    <!-- The wave after a miss has half of its bombs. -->
    <variable name="share">1</variable>

    <!-- The level is also what a catch is worth. -->
    <formula name="level">min(wave, 8)</formula>
    <formula name="waveSize">pick(level, 10, 20, 30, 40, 50, 75, 100, 150)</formula>
    <formula name="dropSeconds">pick(level, 0.5, 0.37, 0.28, 0.22, 0.18, 0.15, 0.13, 0.11)</formula>
    <formula name="fallSpeed">2.5 + 0.75 * level</formula>
    <formula name="bomberSpeed">1.5 + level</formula>
    <formula name="bucketSpeed">8 + level / 2</formula>
  </variables>

  <sounds>
    <sound name="drop" wave="noise"><volume>0.07</volume><note pitch="C7" to="C6">0.08</note></sound>
    <sound name="splash" wave="triangle">
      <volume>0.4</volume>
      <note pitch="G4" to="G5">0.05</note><note pitch="D5" to="D6">0.05</note>
    </sound>
    <sound name="boom" wave="noise"><volume>0.5</volume><note pitch="C4" to="C1">0.45</note></sound>
    <sound name="cackle" wave="sawtooth">
      <volume>0.15</volume>
      <rest>0.5</rest><note pitch="E4" to="C4">0.1</note><rest>0.05</rest><note pitch="D4" to="Bb3">0.1</note>
      <rest>0.05</rest><note pitch="C4" to="F3">0.25</note>
    </sound>
    <sound name="cleared">
      <volume>0.18</volume>
      <note pitch="C5">0.08</note><note pitch="E5">0.08</note><note pitch="G5">0.08</note><note pitch="C6">0.2</note>
    </sound>
    <sound name="bonus" wave="sine">
      <volume>0.4</volume>
      <note pitch="G5">0.07</note><note pitch="C6">0.07</note><note pitch="E6">0.07</note><note pitch="G6">0.07</note>
      <note pitch="E6">0.07</note><note pitch="G6">0.25</note>
    </sound>
    <sound name="over" wave="triangle">
      <volume>0.4</volume>
      <note pitch="G3">0.25</note><note pitch="F#3">0.25</note><note pitch="F3">0.25</note>
      <note pitch="E3" to="C3">0.8</note>
    </sound>
  </sounds>

  <objects>
    <group name="scenery">
      <position><x>0</x></position>
      <member>
        <sprite><rectangle><width>window.width</width><height>50</height><color>#7d4a8c</color></rectangle></sprite>
        <position><y>50</y></position>
      </member>
      <member>
        <sprite><rectangle><width>window.width</width><height>50</height><color>#e0766e</color></rectangle></sprite>
        <position><y>100</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>......bbb...............................................bb......................</row>
            <row>......bbb..............bbbbb...........................bbbb............bbbbb....</row>
            <row>.....bbybb.............bybbb.......b...................bybb............bbbyb....</row>
            <row>.....bbbbb...bbbb......bbbbb......bbb.......bbbbbb.....bbbb...bbb......bbbbb....</row>
            <row>bbb..bybbb...bybb......bbbyb.bbb..byb.......bybbyb.....bbyb...byb..bbb.bybbb..bb</row>
            <row>byb..bbbbbbb.bbbb.bbbb.bbbbb.byb.bbbbb.bbb..bbbbbb.bbb.bbbbbb.bbb..byb.bbbbb..bb</row>
            <row>bbbbbbbbybbbbbbybbbbybbbybbbbbbbbbbbybbbbbbbbbbybbbbybbbbbbbbbbbbbbbbbbbbbybbbbb</row>
            <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
            <scale>10</scale><ink char="b">#594585</ink><ink char="y">#ffd98a</ink>
          </bitmap>
        </sprite>
        <position><y>wallTop - self.height</y></position>
      </member>
      <member>
        <sprite>
          <rectangle>
            <width>window.width</width><height>window.height - wallTop</height><color>#56707a</color>
          </rectangle>
        </sprite>
        <position><y>wallTop</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>5</columns><rows>6</rows>
            <bitmap>
              <row>aaaaaaaaaaaaaaambbbbbbbbbbbbbbbm</row><row>aaaaaaaaaaaaaaambbbbbbbbbbbbbbbm</row>
              <row>aaaaaaaaaaaaaaambbbbbbbbbbbbbbbm</row><row>aaaaaaaaaaaaaaambbbbbbbbbbbbbbbm</row>
              <row>aaaaaaaaaaaaaaambbbbbbbbbbbbbbbm</row><row>aaaaaaaaaaaaaaambbbbbbbbbbbbbbbm</row>
              <row>mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm</row><row>bbbbbbbmaaaaaaaaaaaaaaambbbbbbbb</row>
              <row>bbbbbbbmaaaaaaaaaaaaaaambbbbbbbb</row><row>bbbbbbbmaaaaaaaaaaaaaaambbbbbbbb</row>
              <row>bbbbbbbmaaaaaaaaaaaaaaambbbbbbbb</row><row>bbbbbbbmaaaaaaaaaaaaaaambbbbbbbb</row>
              <row>bbbbbbbmaaaaaaaaaaaaaaambbbbbbbb</row><row>mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm</row>
              <scale>5</scale><ink char="a">#64818a</ink><ink char="b">#5f7b85</ink><ink char="m">#56707a</ink>
            </bitmap>
          </grid>
        </sprite>
        <position><y>wallTop + 18</y></position>
      </member>
      <member>
        <sprite><rectangle><width>window.width</width><height>14</height><color>#c5cfd1</color></rectangle></sprite>
        <position><y>wallTop</y></position>
      </member>
    </group>

    <group name="panel">
      <member>
        <sprite><text><template>WAVE {wave}</template><size>22</size><color>#f4eeff</color></text></sprite>
        <position><x>20</x><y>16</y></position>
      </member>
      <member>
        <sprite><text><number>score</number><size>38</size><color>#ffd84a</color></text></sprite>
        <position><x>window.width.center - self.width / 2</x><y>11</y></position>
      </member>
      <member>
        <sprite><text><template>BEST {best}</template><size>22</size><color>#f4eeff</color></text></sprite>
        <position><x>window.right - 20 - self.width</x><y>16</y></position>
      </member>
    </group>

    <!-- The bomber's modes run the game: he rests, drops a wave, watches it fall, and gloats over a miss. -->
    <object name="bomber">
      <sprite>
        <bitmap>
          <row>.....kkkkkk.....</row>
          <row>....kkkkkkkk....</row>
          <row>...kkkkkkkkkk...</row>
          <row>....ssssssss....</row>
          <row>...kkkkkkkkkk...</row>
          <row>...kkwwkkwwkk...</row>
          <row>....ssssssss....</row>
          <row>....sssrrsss....</row>
          <row>....ssrssrss....</row>
          <row>.....ssssss.....</row>
          <row>...wwwwwwwwww...</row>
          <row>..kkkkkkkkkkkk..</row>
          <row>.ww.wwwwwwww.ww.</row>
          <row>.kk.kkkkkkkk.kk.</row>
          <row>.www.wwwwww.www.</row>
          <row>..ssskkkkkksss..</row>
          <row>...sswwwwwwss...</row>
          <scale>5</scale><ink char="k">#15121f</ink><ink char="w">#ffffff</ink><ink char="s">#f5b58a</ink>
          <ink char="r">#b3202c</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>wallTop - self.height</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
      </collisions>
      <actions>
        <action name="relent">
          <when>buckets over 0</when>
          <set variable="wave">max(1, level - 1)</set>
          <set variable="share">0.5</set>
          <become mode="resting" />
        </action>
      </actions>
      <variables>
        <formula name="whim"><random min="0" max="1" /></formula>
      </variables>
      <modes>
        <mode name="resting">
          <timers>
            <timer>
              <after>1.2</after>
              <set variable="toDrop">ceil(waveSize * share)</set>
              <set variable="self.vx">self.whim under 0.5 ? -bomberSpeed : bomberSpeed</set>
              <become mode="bombing" />
            </timer>
          </timers>
        </mode>
        <mode name="bombing">
          <timers>
            <timer>
              <every>dropSeconds</every>
              <spawn object="bombs">
                <position><y>wallTop - 30</y></position>
                <velocity><y>fallSpeed</y></velocity>
                <dec variable="toDrop" />
                <play sound="drop" />
              </spawn>
            </timer>
            <!-- He turns round when he likes, and never keeps quite the same pace. -->
            <timer>
              <every><random min="0.25" max="1.6" /></every>
              <set variable="self.vx">-sgn(self.vx) * bomberSpeed * (0.7 + 0.3 * self.whim)</set>
            </timer>
          </timers>
          <conditions><condition><when>toDrop atmost 0</when><stop /><become mode="watching" /></condition></conditions>
        </mode>
        <mode name="watching">
          <conditions>
            <condition object="bombs">
              <remaining>0</remaining>
              <inc variable="wave" />
              <set variable="share">1</set>
              <play sound="cleared" />
              <become mode="resting" />
            </condition>
          </conditions>
        </mode>
        <mode name="gloating">
          <sprite>
            <bitmap>
              <row>.....kkkkkk.....</row>
              <row>....kkkkkkkk....</row>
              <row>...kkkkkkkkkk...</row>
              <row>....ssssssss....</row>
              <row>...kkkkkkkkkk...</row>
              <row>ss.kkwwkkwwkk.ss</row>
              <row>ss..ssssssss..ss</row>
              <row>ww..srwwwwrs..ww</row>
              <row>kk..ssrrrrss..kk</row>
              <row>ww...ssssss...ww</row>
              <row>kkkwwwwwwwwwwkkk</row>
              <row>.kkkkkkkkkkkkkk.</row>
              <row>....wwwwwwww....</row>
              <row>....kkkkkkkk....</row>
              <row>....wwwwwwww....</row>
              <row>....kkkkkkkk....</row>
              <row>....wwwwwwww....</row>
              <scale>5</scale><ink char="k">#15121f</ink><ink char="w">#ffffff</ink><ink char="s">#f5b58a</ink>
              <ink char="r">#b3202c</ink>
            </bitmap>
          </sprite>
          <timers>
            <timer><after>1.6</after><trigger object="bucket" action="lose" /><trigger action="relent" /></timer>
          </timers>
        </mode>
      </modes>
    </object>

    <group name="bombs">
      <sprite name="spark">
        <bitmap>
          <row>....oyo.</row>
          <row>....fo..</row>
          <row>...ff...</row>
          <row>..kkkk..</row>
          <row>.kkkkkk.</row>
          <row>kkhhkkkk</row>
          <row>kkhkkkkk</row>
          <row>kkkkkkkk</row>
          <row>kkkkkkkk</row>
          <row>.kkkkkk.</row>
          <row>..kkkk..</row>
          <scale>4</scale><ink char="k">#121019</ink><ink char="h">#a9b0cf</ink><ink char="f">#e8d3a2</ink>
          <ink char="y">#fff27a</ink><ink char="o">#ff6a1f</ink>
        </bitmap>
      </sprite>
      <sprite name="flare">
        <bitmap>
          <row>...y.o.y</row>
          <row>....fy..</row>
          <row>...ff...</row>
          <row>..kkkk..</row>
          <row>.kkkkkk.</row>
          <row>kkhhkkkk</row>
          <row>kkhkkkkk</row>
          <row>kkkkkkkk</row>
          <row>kkkkkkkk</row>
          <row>.kkkkkk.</row>
          <row>..kkkk..</row>
          <scale>4</scale><ink char="k">#121019</ink><ink char="h">#a9b0cf</ink><ink char="f">#e8d3a2</ink>
          <ink char="y">#fff27a</ink><ink char="o">#ff6a1f</ink>
        </bitmap>
      </sprite>
      <animation><interval>0.08</interval><frame sprite="spark" /><frame sprite="flare" /></animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision class="bucket">
          <die />
          <inc variable="score">level</inc>
          <set variable="best">max(best, score)</set>
          <play sound="splash" />
          <spawn object="splashes"><position><y>other.y - splashes.height</y></position></spawn>
        </collision>
        <collision edge="bottom">
          <with object="bombs"><stop object="it" /><become object="it" mode="doomed" /></with>
          <stop object="bomber" />
          <become object="bomber" mode="gloating" />
          <play sound="cackle" />
        </collision>
      </collisions>
      <modes>
        <mode name="falling" />
        <!-- The higher a bomb is, the later it goes off, so the blast climbs the wall. -->
        <mode name="doomed">
          <collisions><enabled>false</enabled></collisions>
          <timers>
            <timer>
              <after>(window.bottom - self.y - self.height) / 400</after>
              <die /><spawn object="blasts" /><play sound="boom" />
            </timer>
          </timers>
        </mode>
      </modes>
      <count>10</count>
    </group>

    <group name="spares" class="bucket">
      <sprite>
        <bitmap>
          <row>.cccwwccccccccwwccc.</row>
          <row>mmmmmmmmmmmmmmmmmmmm</row>
          <row>.bbdbbbdbbbbdbbbdbb.</row>
          <row>.bbdbbbdbbbbdbbbdbb.</row>
          <row>..mmmmmmmmmmmmmmmm..</row>
          <row>..bdbbbdbbbbdbbbdb..</row>
          <scale>4</scale><ink char="c">#4cc9ff</ink><ink char="w">#e3f8ff</ink><ink char="m">#dfe4ee</ink>
          <ink char="b">#e39a45</ink><ink char="d">#99561f</ink>
        </bitmap>
      </sprite>
      <position><x>bucket.x</x><y>bucket.y + index * bucketGap</y></position>
      <while>buckets over index</while>
      <collisions><enabled>true</enabled></collisions>
      <count>fullStack - 1</count>
    </group>

    <!-- The player moves the top bucket, which holds the spares. -->
    <object name="bucket" like="spares">
      <position><x>window.width.center - self.width / 2</x><y>window.bottom - fullStack * bucketGap</y></position>
      <while>buckets over 0</while>
      <collisions><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><become mode="keys" /><move direction="left">bucketSpeed</move></action>
        <action name="right"><become mode="keys" /><move direction="right">bucketSpeed</move></action>
        <action name="lose">
          <dec variable="buckets" />
          <spawn object="blasts">
            <position><y>self.y + buckets * bucketGap + (self.height - blasts.height) / 2</y></position>
          </spawn>
          <play sound="boom" />
        </action>
      </actions>
      <modes>
        <mode name="keys" />
        <mode name="pointer">
          <timers>
            <timer><every>0</every><set variable="self.vx">mouse.x - self.x - self.width / 2</set></timer>
          </timers>
        </mode>
      </modes>
      <arrives><with object="spares"><attach object="it" /></with></arrives>
    </object>

    <group name="splashes">
      <sprite name="low">
        <bitmap>
          <row>...........</row>
          <row>...........</row>
          <row>...........</row>
          <row>...w...w...</row>
          <row>...cw.wc...</row>
          <row>....ccc....</row>
          <scale>5</scale><ink char="c">#4cc9ff</ink><ink char="w">#e3f8ff</ink>
        </bitmap>
      </sprite>
      <sprite name="high">
        <bitmap>
          <row>.w...w...w.</row>
          <row>w.c.....c.w</row>
          <row>...c.c.c...</row>
          <row>c.........c</row>
          <row>...........</row>
          <row>...........</row>
          <scale>5</scale><ink char="c">#4cc9ff</ink><ink char="w">#e3f8ff</ink>
        </bitmap>
      </sprite>
      <animation once="true"><interval>0.1</interval><frame sprite="low" /><frame sprite="high" /></animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.2</after><die /></timer></timers>
      <count>3</count>
    </group>

    <group name="blasts">
      <sprite name="flash"><circle><radius>26</radius><color>#ffffff</color></circle></sprite>
      <sprite name="fire">
        <bitmap>
          <row>r....r....r</row>
          <row>.r..ror..r.</row>
          <row>..roooyor..</row>
          <row>..oyywyyo..</row>
          <row>.roywwwyor.</row>
          <row>rooywwwyoor</row>
          <row>.roywwwyor.</row>
          <row>..oyywyyo..</row>
          <row>..royooor..</row>
          <row>.r..ror..r.</row>
          <row>r....r....r</row>
          <scale>9</scale><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="o">#ff8a1f</ink>
          <ink char="r">#e0331f</ink>
        </bitmap>
      </sprite>
      <sprite name="embers">
        <bitmap>
          <row>o....r....o</row>
          <row>...r...r...</row>
          <row>..o.....o..</row>
          <row>.r...y...r.</row>
          <row>...........</row>
          <row>r..y...y..r</row>
          <row>...........</row>
          <row>.r...y...r.</row>
          <row>..o.....o..</row>
          <row>...r...r...</row>
          <row>o....r....o</row>
          <scale>11</scale><ink char="y">#ffe14d</ink><ink char="o">#ff8a1f</ink><ink char="r">#e0331f</ink>
        </bitmap>
      </sprite>
      <animation once="true" align="center">
        <interval>0.08</interval>
        <frame sprite="flash" /><frame sprite="fire" /><frame sprite="fire" /><frame sprite="embers" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.32</after><die /></timer></timers>
      <count>4</count>
    </group>

    <object name="banner">
      <sprite><text><template>WAVE {wave}</template><size>56</size><color>#f4eeff</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>190</y></position>
      <while>is(bomber, resting)</while>
    </object>

    <object name="card">
      <sprite><rectangle><width>640</width><height>280</height><color>#1b1630</color></rectangle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>180</y></position>
    </object>

    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x></position>
      <member>
        <sprite>
          <bitmap>
            <row>ww..ww..wwww..wwwww...wwww...wwww..ww...ww.ww</row>
            <row>yy.yy..yy..yy.yy..yy.yy..yy.yy..yy.yyy.yyy.yy</row>
            <row>yyyy...yy..yy.yy..yy.yy..yy.yy..yy.yyyyyyy.yy</row>
            <row>ooo....oooooo.ooooo..oo..oo.oo..oo.oo.o.oo.oo</row>
            <row>oooo...oo..oo.oo..oo.oo..oo.oo..oo.oo...oo.oo</row>
            <row>rr.rr..rr..rr.rr..rr.rr..rr.rr..rr.rr...rr...</row>
            <row>rr..rr.rr..rr.rrrrr...rrrr...rrrr..rr...rr.rr</row>
            <scale>12</scale><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="o">#ff8a1f</ink>
            <ink char="r">#e0331f</ink>
          </bitmap>
        </sprite>
        <position><y>200</y></position>
      </member>
      <member>
        <sprite>
          <text><content>Catch every bomb. A miss costs a bucket.</content><size>24</size><color>#f4eeff</color></text>
        </sprite>
        <position><y>306</y></position>
      </member>
      <member>
        <sprite>
          <text>
            <content>A and D or the arrows move, or click for the mouse</content>
            <size>20</size><color>#b7a6d9</color>
          </text>
        </sprite>
        <position><y>344</y></position>
      </member>
      <member>
        <sprite><text><content>P pauses</content><size>20</size><color>#b7a6d9</color></text></sprite>
        <position><y>372</y></position>
      </member>
      <member>
        <sprite><text><content>Space to play</content><size>34</size><color>#ffd84a</color></text></sprite>
        <position><y>410</y></position>
      </member>
    </group>

    <object name="plaque">
      <sprite><rectangle><width>520</width><height>170</height><color>#1b1630e8</color></rectangle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>260</y></position>
    </object>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>plaque.y + pick(index, 38, 112)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size><color>#ffd84a</color></text></sprite></member>
      <member>
        <sprite><text><content>P to carry on, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pauseText">
      <member><sprite><text><content>GAME OVER</content><size>56</size><color>#ff6a4d</color></text></sprite></member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>22</size></text></sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows><show state="playing" /><show object="card" /><show object="titleText" /></shows>
      <inputs>
        <input button="space pad.a pad.start"><goto state="playing" /></input>
        <input button="mouse.left"><become object="bucket" mode="pointer" /><goto state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="scenery" /><show object="panel" /><show object="bomber" /><show object="bombs" />
        <show object="bucket" /><show object="spares" /><show object="splashes" /><show object="blasts" />
        <show object="banner" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="bucket" action="left" /></input>
        <input button="d right pad.right"><trigger object="bucket" action="right" /></input>
        <input button="mouse.left"><become object="bucket" mode="pointer" /></input>
        <input button="p pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition><when>buckets atmost 0</when><play sound="over" /><goto state="lost" /></condition>
        <condition>
          <when>score atleast nextBonus</when>
          <inc variable="nextBonus">bonusEvery</inc>
          <set variable="buckets">min(buckets + 1, fullStack)</set>
          <play sound="bonus" />
        </condition>
      </conditions>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs>
        <input button="p space pad.start"><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <!-- The last blast plays out over the still picture. -->
    <state name="lost">
      <shows><show state="playing" /><show object="blasts" /><show object="plaque" /><show object="lostText" /></shows>
      <inputs>
        <input button="space pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="mouse.left"><reset /><become object="bucket" mode="pointer" /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <reward>score</reward>
    <lost state="lost" />
    <observe object="bucket bomber bombs" />
    <observe>buckets</observe><observe>level</observe>
  </agent>
</game>
