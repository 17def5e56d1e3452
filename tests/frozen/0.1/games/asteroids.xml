<!--
  Break drifting rocks into dust, wave after wave, and watch out for saucers that shoot back.

  A and D, or Left and Right, turn; W or Up thrusts; S or Down jumps through hyperspace to a random
  place. Space starts, and fires for as long as it is held; P pauses. Smaller things score more.

  It shows pools that split, fresh random draws, modes, and the questions held, bearing and touching.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Asteroids">
    <width>900</width><height>700</height><background>#060814</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="margin">20</variable>
    <variable name="mostRocks">8</variable>
    <!-- A new ship waits until nothing is this near. -->
    <variable name="clearance">150</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">3</variable>
    <variable name="wave">0</variable>
    <variable name="nextLife">10000</variable>

    <formula name="pace">min(1 + wave / 12, 1.8)</formula>
    <formula name="chance"><random min="0" max="1" /></formula>
    <formula name="wobble"><random min="-1" max="1" /></formula>
  </variables>

  <sounds>
    <sound name="shoot" wave="sawtooth"><volume>0.12</volume><note pitch="C7" to="C5">0.1</note></sound>
    <sound name="rumble" wave="noise"><volume>0.25</volume><note pitch="G2">0.1</note></sound>
    <sound name="crack" wave="noise"><note pitch="C6" to="C4">0.12</note></sound>
    <sound name="crunch" wave="noise"><note pitch="C4" to="C2">0.25</note></sound>
    <sound name="boom" wave="noise"><volume>0.45</volume><note pitch="G2" to="C1">0.5</note></sound>
    <sound name="wreck" wave="noise"><volume>0.5</volume><note pitch="C5" to="C1">1.1</note></sound>
    <sound name="warp" wave="sine"><note pitch="C4" to="C7">0.25</note><note pitch="C7" to="C5">0.25</note></sound>
    <sound name="ready" wave="triangle"><note pitch="G4">0.07</note><note pitch="D5">0.14</note></sound>
    <sound name="warble" wave="sine">
      <volume>0.1</volume><note pitch="A4" to="E5">0.12</note><note pitch="E5" to="A4">0.12</note>
    </sound>
    <sound name="zap"><volume>0.12</volume><note pitch="A5" to="A3">0.16</note></sound>
    <sound name="prize">
      <volume>0.18</volume><note pitch="G5">0.07</note><note pitch="D6">0.07</note><note pitch="G6">0.2</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="G3">0.14</note><note pitch="D4">0.14</note><note pitch="G4">0.4</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="D4">0.3</note><note pitch="Bb3">0.3</note><note pitch="G3">0.8</note>
    </sound>
    <sound name="pulse" wave="triangle">
      <volume>0.25</volume><note pitch="G2">0.1</note><rest>0.6</rest><note pitch="F#2">0.1</note><rest>0.6</rest>
    </sound>
  </sounds>

  <objects>
    <group name="stars">
      <sprite><rectangle><width>2</width><height>2</height><color>#39436e</color></rectangle></sprite>
      <position><x><random min="0" max="window.width" /></x><y><random min="0" max="window.height" /></y></position>
      <count>70</count>
    </group>

    <!-- The model for every rock. Each newcomer draws a course that is aslant, so none hides along an edge. -->
    <group name="pebbles" class="rock">
      <sprite>
        <bitmap>
          <row>..lll....</row>
          <row>.ll*l**..</row>
          <row>ll******.</row>
          <row>l***ds*s.</row>
          <row>ll**ss*s.</row>
          <row>.******s.</row>
          <row>.*****sd.</row>
          <row>..*sssd..</row>
          <scale>3</scale><color>#b39a80</color><ink char="l">#e0cdb0</ink><ink char="s">#80695c</ink>
          <ink char="d">#54444a</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <heading><random min="0" max="360" draw="each" /></heading>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><type>pixel</type><collision edge="all"><wrap /></collision></collisions>
      <variables>
        <variable name="points">100</variable>
        <variable name="cruise">1.8</variable>
        <variable name="spin"><random min="-3" max="3" draw="each" /></variable>
      </variables>
      <timers><timer><every>0.05</every><inc variable="self.heading">self.spin</inc></timer></timers>
      <arrives>
        <set variable="self.speed">self.cruise * pace * (1 + wobble / 3)</set>
        <set variable="self.course">90 * floor(4 * chance) + 45 + 30 * wobble</set>
      </arrives>
      <dies><release object="dust">5</release><spawn object="bursts" /><play sound="crack" /></dies>
      <count>4 * mostRocks</count>
    </group>

    <group name="stones" like="pebbles">
      <sprite>
        <bitmap>
          <row>.......lll.......</row>
          <row>.....llllll*l....</row>
          <row>....llll*l****...</row>
          <row>...llll********..</row>
          <row>..llll********ss.</row>
          <row>.llll*****ddsl*s.</row>
          <row>llll******dsslssd</row>
          <row>lll**ddd***sll*ss</row>
          <row>ll**dddssl*l**ssd</row>
          <row>ll**ddsssl***sssd</row>
          <row>ll**dssssl**ssssd</row>
          <row>.***ssssl**s*ssdd</row>
          <row>.l***llls*ssssdd.</row>
          <row>..*****ssssssddd.</row>
          <row>..**s*ssssdddd...</row>
          <row>....sss..........</row>
          <scale>3</scale><color>#9c8c86</color><ink char="l">#cdbfb2</ink><ink char="s">#6e6068</ink>
          <ink char="d">#473e4e</ink>
        </bitmap>
      </sprite>
      <variables><variable name="points">50</variable><variable name="cruise">1.3</variable></variables>
      <dies><release object="pebbles">2</release><play sound="crunch" /></dies>
      <count>2 * mostRocks</count>
    </group>

    <group name="boulders" like="pebbles">
      <sprite>
        <bitmap>
          <row>.............llllll.........</row>
          <row>.......llllllllll*l**.......</row>
          <row>.....lllllllll*l******......</row>
          <row>.....llllll*l*********......</row>
          <row>....llllll*l******dd***.....</row>
          <row>....lllldd*******ddssl*s....</row>
          <row>...llllddds******dsssls*....</row>
          <row>...llldddsssl*****ssl**ss...</row>
          <row>...lllddssssl*****ll**sss...</row>
          <row>...llldsssssl********s*sss..</row>
          <row>..llll*ssssll*********ssss..</row>
          <row>..lll***ssll*********s*ssd..</row>
          <row>..ll******************ssss..</row>
          <row>..lll***********ddddsssssd..</row>
          <row>..ll***********ddddsssssdd..</row>
          <row>..l************dddsssslddd..</row>
          <row>..ll***********ddsssssldd...</row>
          <row>...*****ddsl***dssssssld....</row>
          <row>...****ddssl***ssssssldd....</row>
          <row>....****ssls*s*s*sssldd.....</row>
          <row>....****lls*ssssslllddd.....</row>
          <row>.....**s*ssssssssssddd......</row>
          <row>.......*ssssssssdsdddd......</row>
          <row>.............dsdddddd.......</row>
          <row>.................d..........</row>
          <scale>3</scale><color>#848499</color><ink char="l">#b8b8c8</ink><ink char="s">#5c5c76</ink>
          <ink char="d">#3b3b55</ink>
        </bitmap>
      </sprite>
      <variables><variable name="points">20</variable><variable name="cruise">0.9</variable></variables>
      <!-- They come in by turns at a side and at the top or bottom, well away from the ship. -->
      <arrives>
        <set variable="self.x">
          index % 2 ? -self.width : (ship.x + window.width * (0.5 + wobble / 4)) % window.width
        </set>
        <set variable="self.y">
          index % 2 ? (ship.y + window.height * (0.45 + wobble / 5)) % window.height : -self.height
        </set>
      </arrives>
      <dies><release object="stones">2</release><play sound="boom" /></dies>
      <count>mostRocks</count>
    </group>

    <object name="saucer" class="raider">
      <sprite>
        <bitmap>
          <row>.......ccccc.......</row>
          <row>......ccccccc......</row>
          <row>.....ccccccccc.....</row>
          <row>..***************..</row>
          <row>*******************</row>
          <row>*y**y**y***y**y**y*</row>
          <row>.ddddddddddddddddd.</row>
          <row>....ddddddddddd....</row>
          <scale>3</scale><color>#6fe08a</color><ink char="c">#c8f6ff</ink><ink char="y">#ffe066</ink>
          <ink char="d">#2c8a58</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y><random min="100" max="window.height - 100" draw="each" /></y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><bounce /></collision>
        <collision edge="horizontal">
          <when>self.x over window.right or self.x under -self.width</when><die />
        </collision>
      </collisions>
      <actions>
        <action name="explode">
          <inc variable="score">self.points</inc>
          <spawn object="tally"><set variable="it.points">self.points</set></spawn>
          <release object="sparks">10</release><play sound="boom" /><play sound="prize" /><die />
        </action>
      </actions>
      <variables>
        <variable name="points">200</variable>
        <variable name="cruise">1.8</variable>
        <!-- The most that it misses by, in degrees. -->
        <formula name="spread">30 / pace</formula>
      </variables>
      <timers>
        <timer><every>0.25</every><play sound="warble" /></timer>
        <timer><every>1</every><set variable="self.vy">self.cruise * round(wobble) / 1.5</set></timer>
        <timer>
          <when>is(ship, flying)</when>
          <every>1.4 / pace</every>
          <spawn object="bolts">
            <set variable="it.course">bearing(self, ship) + self.spread * wobble</set><play sound="zap" />
          </spawn>
        </timer>
      </timers>
      <!-- It enters at the side that is farther from the ship. -->
      <arrives>
        <set variable="self.vx">ship.x over window.width.center ? self.cruise : -self.cruise</set>
        <set variable="self.x">self.vx over 0 ? -self.width : window.right</set>
      </arrives>
    </object>

    <object name="sniper" like="saucer">
      <sprite>
        <bitmap>
          <row>....ccc....</row>
          <row>...ccccc...</row>
          <row>.*********.</row>
          <row>**y**y**y**</row>
          <row>..ddddddd..</row>
          <scale>3</scale><color>#ff5d8f</color><ink char="c">#ffe0f0</ink><ink char="y">#ffe066</ink>
          <ink char="d">#a82f5a</ink>
        </bitmap>
      </sprite>
      <variables>
        <variable name="points">1000</variable><variable name="cruise">2.4</variable>
        <formula name="spread">6 / pace</formula>
      </variables>
    </object>

    <group name="bolts">
      <sprite><circle><radius>4</radius><color>#ff5d8f</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-4.5</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
        <collision class="rock"><die object="other" /><die /></collision>
      </collisions>
      <count>4</count>
    </group>

    <group name="exhaust">
      <sprite name="hot"><circle><radius>5</radius><color>#ffe066</color></circle></sprite>
      <sprite name="warm"><circle><radius>4</radius><color>#ff8a3c</color></circle></sprite>
      <sprite name="cool"><circle><radius>2</radius><color>#c2453c</color></circle></sprite>
      <animation once="true" align="center">
        <interval>0.05</interval>
        <frame sprite="hot" /><frame sprite="hot" /><frame sprite="warm" /><frame sprite="cool" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>3.5</y></velocity>
      <hidden>true</hidden>
      <timers><timer><after>0.2</after><die /></timer></timers>
      <count>6</count>
    </group>

    <object name="ship">
      <sprite>
        <bitmap>
          <row>.......*.......</row>
          <row>.......*.......</row>
          <row>......***......</row>
          <row>......***......</row>
          <row>.....**c**.....</row>
          <row>.....*ccc*.....</row>
          <row>....**ccc**....</row>
          <row>....***c***....</row>
          <row>...b*******b...</row>
          <row>...b*******b...</row>
          <row>..bb**b*b**bb..</row>
          <row>.rbb**b*b**bbr.</row>
          <row>rrbb**b*b**bbrr</row>
          <row>rrb..bbbbb..brr</row>
          <row>rr....bbb....rr</row>
          <scale>2</scale><color>#e8eeff</color><ink char="c">#35b8e8</ink><ink char="b">#7484b8</ink>
          <ink char="r">#ff5d6c</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>window.height.center - self.height / 2</y></position>
      <heading>0</heading>
      <drag>0.015</drag>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap /></collision>
        <collision class="rock">
          <inc variable="score">other.points</inc><die object="other" /><trigger action="explode" />
        </collision>
        <collision class="raider"><trigger object="other" action="explode" /><trigger action="explode" /></collision>
        <collision object="bolts"><die object="other" /><trigger action="explode" /></collision>
      </collisions>
      <actions>
        <action name="left"><turn direction="left">4</turn></action>
        <action name="right"><turn direction="right">4</turn></action>
        <action name="thrust"><when>is(self, flying)</when><thrust>0.12</thrust></action>
        <action name="fire">
          <when>self.loaded and is(self, flying)</when>
          <fire object="shots" /><set variable="self.loaded">false</set><play sound="shoot" />
        </action>
        <action name="jump">
          <when>is(self, flying)</when>
          <spawn object="bursts" /><become mode="jumping" /><play sound="warp" />
          <set variable="self.x"><random min="margin" max="window.right - margin - self.width" /></set>
          <set variable="self.y"><random min="margin" max="window.bottom - margin - self.height" /></set>
        </action>
        <action name="explode">
          <dec variable="lives" /><become mode="wrecked" /><release object="sparks">14</release><play sound="wreck" />
        </action>
      </actions>
      <variables><variable name="loaded">true</variable></variables>
      <timers>
        <timer><when>not self.loaded</when><every>0.2</every><set variable="self.loaded">true</set></timer>
      </timers>
      <conditions><condition><when>self.loaded and held(fire)</when><trigger action="fire" /></condition></conditions>
      <modes>
        <mode name="flying">
          <timers>
            <timer>
              <when>held(thrust)</when>
              <every>1 / 30</every>
              <spawn object="exhaust">
                <set variable="it.course">self.heading + 180 + 8 * wobble</set>
                <inc variable="it.vx">self.vx</inc><inc variable="it.vy">self.vy</inc>
              </spawn>
            </timer>
            <timer><when>held(thrust)</when><every>0.08</every><play sound="rumble" /></timer>
          </timers>
        </mode>
        <!-- It shows as a ghost where it will come out, and never comes out inside a rock. -->
        <mode name="jumping">
          <inks>
            <ink char="*">#b48cff50</ink><ink char="c">#b48cff</ink><ink char="b">#b48cff</ink>
            <ink char="r">#b48cff</ink>
          </inks>
          <drag>0.5</drag>
          <collisions><enabled>false</enabled></collisions>
          <timers>
            <timer><when>not touching(self, rock)</when><after>0.6</after><become mode="flying" /></timer>
          </timers>
        </mode>
        <mode name="wrecked">
          <sprite>
            <bitmap>
              <row>........*......</row>
              <row>.......**......</row>
              <row>.......*o......</row>
              <row>...............</row>
              <row>...............</row>
              <row>....*..........</row>
              <row>...**o....o*...</row>
              <row>...*......***..</row>
              <row>...........*...</row>
              <row>...............</row>
              <row>.......o.......</row>
              <row>.*o...***......</row>
              <row>***....*....o*.</row>
              <row>**..........***</row>
              <row>..............*</row>
              <scale>2</scale><color>#7484b8</color><ink char="o">#ff8a3c</ink>
            </bitmap>
          </sprite>
          <collisions><enabled>false</enabled></collisions>
          <timers>
            <timer>
              <when>lives over 0</when>
              <after>1.5</after>
              <reset /><set variable="self.speed">0</set><become mode="waiting" />
            </timer>
            <timer><when>lives == 0</when><after>2</after><play sound="defeat" /><goto state="lost" /></timer>
          </timers>
        </mode>
        <mode name="waiting">
          <inks>
            <ink char="*">#35b8e850</ink><ink char="c">#35b8e8</ink><ink char="b">#35b8e8</ink>
            <ink char="r">#35b8e8</ink>
          </inks>
          <collisions><enabled>false</enabled></collisions>
          <conditions>
            <condition>
              <when>min(distance(self, rock), distance(self, raider), distance(self, bolts)) over clearance</when>
              <become mode="flying" /><play sound="ready" />
            </condition>
          </conditions>
        </mode>
      </modes>
    </object>

    <group name="shots">
      <sprite><circle><radius>3</radius><color>#9fe8ff</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-11</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><wrap /></collision>
        <collision class="rock"><inc variable="score">other.points</inc><die object="other" /><die /></collision>
        <collision class="raider"><trigger object="other" action="explode" /><die /></collision>
      </collisions>
      <timers><timer><after>0.75</after><die /></timer></timers>
      <count>4</count>
    </group>

    <group name="dust">
      <sprite><rectangle><width>3</width><height>3</height><color>#b8b0b0</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4" draw="each" /></x><y><random min="-4" max="4" draw="each" /></y></velocity>
      <drag>0.04</drag>
      <hidden>true</hidden>
      <timers><timer><after><random min="0.3" max="0.7" /></after><die /></timer></timers>
      <count>15</count>
    </group>
    <group name="sparks" like="dust">
      <sprite><rectangle><width>4</width><height>4</height><color>#ffb454</color></rectangle></sprite>
    </group>
    <group name="bursts">
      <sprite name="flash">
        <bitmap>
          <row>..y..</row>
          <row>.y*y.</row>
          <row>y***y</row>
          <row>.y*y.</row>
          <row>..y..</row>
          <scale>3</scale><ink char="y">#ffe066</ink>
        </bitmap>
      </sprite>
      <sprite name="bloom">
        <bitmap>
          <row>.o...o...o.</row>
          <row>..y..y..y..</row>
          <row>...yy*yy...</row>
          <row>o.y**.**y.o</row>
          <row>.yy*...*yy.</row>
          <row>o.y**.**y.o</row>
          <row>...yy*yy...</row>
          <row>..y..y..y..</row>
          <row>.o...o...o.</row>
          <scale>3</scale><ink char="y">#ffe066</ink><ink char="o">#ff8a3c</ink>
        </bitmap>
      </sprite>
      <sprite name="embers">
        <bitmap>
          <row>..*....*....*..</row>
          <row>*..o.......o..*</row>
          <row>.o.....o.....o.</row>
          <row>...............</row>
          <row>....*.....*....</row>
          <row>*.o.........o.*</row>
          <row>....*.....*....</row>
          <row>...............</row>
          <row>.o.....o.....o.</row>
          <row>*..o.......o..*</row>
          <row>..*....*....*..</row>
          <scale>3</scale><color>#c2453c</color><ink char="o">#ff8a3c</ink>
        </bitmap>
      </sprite>
      <animation once="true" align="center">
        <interval>0.08</interval><frame sprite="flash" /><frame sprite="bloom" /><frame sprite="embers" />
      </animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.25</after><die /></timer></timers>
      <count>3</count>
    </group>
    <object name="tally">
      <sprite><text><template>{self.points}</template><size>20</size><color>#ffd75e</color></text></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables><variable name="points">100</variable></variables>
      <timers><timer><after>1</after><die /></timer></timers>
    </object>

    <!-- It shows before each wave, and then lets the rocks in. -->
    <object name="banner">
      <sprite><text><template>WAVE {wave}</template><size>56</size><color>#35b8e8</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
      <hidden>true</hidden>
      <timers>
        <timer><after>1.5</after><release object="boulders">min(3 + wave, mostRocks)</release><die /></timer>
      </timers>
    </object>

    <group name="spares">
      <sprite>
        <bitmap>
          <row>....*....</row>
          <row>....*....</row>
          <row>...***...</row>
          <row>...*c*...</row>
          <row>..**c**..</row>
          <row>..*****..</row>
          <row>.*******.</row>
          <row>***...***</row>
          <row>**.....**</row>
          <scale>2</scale><color>#e8eeff</color><ink char="c">#35b8e8</ink>
        </bitmap>
      </sprite>
      <position><x>margin + 24 * (index - 1)</x><y>48</y></position>
      <while>index under lives</while>
      <count>4</count>
    </group>
    <object name="scoreLabel">
      <sprite><text><template>SCORE {score}</template><size>24</size></text></sprite>
      <position><x>margin</x><y>16</y></position>
    </object>
    <object name="bestLabel">
      <sprite><text><template>BEST {best}</template><size>24</size><color>#ffd75e</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>16</y></position>
      <conditions><condition><when>score over best</when><set variable="best">score</set></condition></conditions>
    </object>
    <object name="waveLabel">
      <sprite><text><template>WAVE {wave}</template><size>24</size><color>#8fa3d0</color></text></sprite>
      <position><x>window.right - margin - self.width</x><y>16</y></position>
    </object>
    <object name="panel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#141a38e8</color></rectangle></sprite>
      <position><x>0</x><y>280</y></position>
    </object>
    <group name="pausedText">
      <position><x>window.width.center - self.width / 2</x><y>panel.y + pick(index, 28, 96)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size></text></sprite></member>
      <member>
        <sprite><text><content>P to play on</content><size>22</size><color>#8fa3d0</color></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pausedText">
      <member><sprite><text><content>GAME OVER</content><size>56</size><color>#ff5d6c</color></text></sprite></member>
      <member>
        <sprite>
          <text><content>Space to play again, Escape for the title</content><size>22</size><color>#8fa3d0</color></text>
        </sprite>
      </member>
    </group>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>.***...****.******.*****.****...***..****.****...****</row>
          <row>**.**.**......**...**....**.**.**.**..**..**.**.**...</row>
          <row>aa.aa.aa......aa...aa....aa.aa.aa.aa..aa..aa.aa.aa...</row>
          <row>aaaaa..aaa....aa...aaaa..aaaa..aa.aa..aa..aa.aa..aaa.</row>
          <row>bb.bb....bb...bb...bb....bb.bb.bb.bb..bb..bb.bb....bb</row>
          <row>bb.bb....bb...bb...bb....bb.bb.bb.bb..bb..bb.bb....bb</row>
          <row>bb.bb.bbbb....bb...bbbbb.bb.bb..bbb..bbbb.bbbb..bbbb.</row>
          <scale>12</scale><color>#e8f8ff</color><ink char="a">#6fd0f5</ink><ink char="b">#4f7be0</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
      <arrives><release object="boulders">6</release></arrives>
    </object>
    <object name="titlePanel" like="panel">
      <position><x>0</x><y>412</y></position>
    </object>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 340, 430, 463, 516)</y></position>
      <member><sprite><text><content>Press Space to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>Left and Right, or A and D, turn.   Up or W thrusts.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>Hold Space to fire.   Down or S jumps through hyperspace.   P pauses.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On a gamepad, the stick turns, B thrusts, A fires, Y jumps and Start pauses.</content>
            <size>20</size><color>#a9bbe4</color>
          </text>
        </sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="stars" /><show object="boulders" /><show object="bestLabel" />
        <show object="logo" /><show object="titlePanel" /><show object="titleText" />
      </shows>
      <inputs><input button="space enter pad.a pad.start"><reset /><goto state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="stars" /><show object="pebbles" /><show object="stones" /><show object="boulders" />
        <show object="saucer" /><show object="sniper" /><show object="bolts" /><show object="ship" />
        <show object="exhaust" /><show object="shots" /><show object="dust" /><show object="sparks" />
        <show object="bursts" /><show object="tally" /><show object="banner" /><show object="spares" />
        <show object="scoreLabel" /><show object="bestLabel" /><show object="waveLabel" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="ship" action="left" /></input>
        <input button="d right pad.right"><trigger object="ship" action="right" /></input>
        <input button="w up pad.up pad.b"><trigger object="ship" action="thrust" /></input>
        <input button="s down pad.y"><trigger object="ship" action="jump" /></input>
        <input button="space pad.a"><trigger object="ship" action="fire" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition class="rock" once="true">
          <remaining>0</remaining>
          <inc variable="wave" /><spawn object="banner" /><play sound="fanfare" />
        </condition>
        <condition>
          <when>score atleast nextLife</when>
          <inc variable="nextLife">10000</inc><set variable="lives">min(lives + 1, 5)</set><play sound="prize" />
        </condition>
      </conditions>
      <timers>
        <timer><every><random min="13" max="19" /></every><spawn object="saucer" /></timer>
        <timer>
          <when>wave atleast 3</when><every><random min="25 / pace" max="40 / pace" /></every><spawn object="sniper" />
        </timer>
      </timers>
      <music sound="pulse" />
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="panel" /><show object="pausedText" /></shows>
      <inputs><input button="p escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="panel" /><show object="lostText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="thrust" hold="w" />
    <action name="leftThrust" hold="a w" />
    <action name="rightThrust" hold="d w" />
    <action name="fire" hold="space" />
    <action name="leftFire" hold="a space" />
    <action name="rightFire" hold="d space" />
    <action name="thrustFire" hold="w space" />
    <action name="leftThrustFire" hold="a w space" />
    <action name="rightThrustFire" hold="d w space" />
    <action name="hyperspace" tap="s" />
    <reward>score</reward>
    <lost state="lost" />
    <observe object="ship rock raider bolts shots" />
    <observe>lives</observe><observe>is(ship, flying)</observe>
  </agent>
</game>
