<!--
  A mouse clears four mazes of crumbs, with four cats after it. A cheese frightens them for a while.

  The arrows, or W, A, S and D, steer; a turn may be pressed early. Space starts and P pauses.

  It shows maps, a generated maze, turning on a grid, a world that wraps, and steering that changes with the mode.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Maze Chase">
    <width>672</width><height>696</height><background>#120e1c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="horizontal"><width>672</width><height>696</height></world>

  <variables>
    <variable name="margin">16</variable>
    <variable name="cell">32</variable>
    <variable name="maze.top">48</variable>
    <variable name="maze.bottom">maze.top + 19 * cell</variable>
    <!-- The middle of the cats' den, which is in one place in every maze. -->
    <variable name="den.x">window.width.center</variable>
    <variable name="den.y">maze.top + 9.5 * cell</variable>
    <variable name="hero.pace">3.2</variable>
    <variable name="levels">4</variable>
    <variable name="extraLife">8000</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">3</variable>
    <variable name="level">1</variable>
    <!-- What the next frightened cat is worth. -->
    <variable name="bounty">200</variable>

    <formula name="running">is(hero, running)</formula>
    <formula name="frightSeconds">9 - level</formula>
    <formula name="scatterSeconds">8 - level</formula>
  </variables>

  <sounds>
    <sound name="nib" wave="triangle"><volume>0.2</volume><note pitch="E5" to="A5">0.05</note></sound>
    <sound name="nab" wave="triangle"><volume>0.2</volume><note pitch="G5" to="D5">0.05</note></sound>
    <sound name="roar" wave="sawtooth">
      <volume>0.18</volume><note pitch="C3" to="C5">0.2</note><note pitch="G3" to="G5">0.3</note>
    </sound>
    <sound name="warning">
      <volume>0.1</volume><note pitch="B4">0.08</note><rest>0.08</rest><note pitch="B4">0.08</note>
    </sound>
    <sound name="yowl" wave="sawtooth">
      <volume>0.18</volume><note pitch="A4" to="F5">0.12</note><note pitch="F5" to="D4">0.3</note>
    </sound>
    <sound name="squeak" wave="sine">
      <note pitch="E6" to="B6">0.1</note><rest>0.05</rest><note pitch="B6" to="E4">0.8</note>
    </sound>
    <sound name="ripe" wave="sine"><volume>0.2</volume><note pitch="A5">0.08</note><note pitch="E6">0.16</note></sound>
    <sound name="prize">
      <volume>0.16</volume><note pitch="F5">0.06</note><note pitch="A5">0.06</note><note pitch="F6">0.18</note>
    </sound>
    <sound name="ready" wave="triangle">
      <note pitch="D4">0.15</note><note pitch="F4">0.15</note><note pitch="G#4">0.15</note><note pitch="A4">0.3</note>
      <rest>0.15</rest><note pitch="A3">0.15</note><note pitch="D4">0.3</note>
    </sound>
    <sound name="fanfare" wave="triangle">
      <note pitch="D5">0.1</note><note pitch="F#5">0.1</note><note pitch="A5">0.1</note><note pitch="F#5">0.1</note>
      <note pitch="A5">0.1</note><note pitch="D6">0.5</note>
    </sound>
    <sound name="defeat" wave="triangle">
      <note pitch="A3">0.3</note><note pitch="G#3">0.3</note><note pitch="F3">0.3</note><note pitch="D3">0.8</note>
    </sound>
    <sound name="tiptoe" wave="triangle">
      <volume>0.12</volume>
      <note pitch="D2">0.1</note><rest>0.23</rest><note pitch="A2">0.1</note><rest>0.23</rest>
      <note pitch="F2">0.1</note><rest>0.23</rest><note pitch="G#2">0.1</note><rest>0.07</rest>
      <note pitch="A2">0.1</note><rest>0.07</rest>
    </sound>
  </sounds>

  <objects>
    <map name="pantry">
      <position><x>0</x><y>maze.top</y></position>
      <while>level == 1</while>
      <cell>cell</cell>
      <inks><ink char="*">#3350a8</ink><ink char="l">#5678d8</ink><ink char="d">#1f2f6b</ink></inks>
      <legend>
        <tile char="#" class="wall">
          <sprite>
            <bitmap>
              <row>llllllld</row>
              <row>*******d</row>
              <row>*******d</row>
              <row>dddddddd</row>
              <row>llldllll</row>
              <row>***d****</row>
              <row>***d****</row>
              <row>dddddddd</row>
              <scale>4</scale>
            </bitmap>
          </sprite>
        </tile>
        <tile char="=" class="gate">
          <sprite><rectangle><width>cell</width><height>6</height><color>#ff9ec4</color></rectangle></sprite>
        </tile>
        <tile char="." class="crumb"><sprite><circle><radius>3</radius><color>#f2d9a6</color></circle></sprite></tile>
        <tile char="O" class="cheese">
          <sprite name="plain">
            <bitmap>
              <row>.......cc...</row>
              <row>.....cccccc.</row>
              <row>...ccccccccc</row>
              <row>.ccccccccccc</row>
              <row>yyyyyyyyyyyy</row>
              <row>yooyyyyyyoyy</row>
              <row>yooyyyoyyyyy</row>
              <row>yyyyyyyyyooy</row>
              <row>yyyyoyyyyooy</row>
              <scale>2</scale><ink char="c">#fff0a0</ink><ink char="y">#ffc933</ink><ink char="o">#c9821a</ink>
            </bitmap>
          </sprite>
          <sprite name="glinting">
            <bitmap>
              <row>.c.....cc...</row>
              <row>ccc..cccccc.</row>
              <row>.c.ccccccccc</row>
              <row>.ccccccccccc</row>
              <row>yyyyyyyyyyyy</row>
              <row>yooyyyyyyoyy</row>
              <row>yooyyyoyyyyy</row>
              <row>yyyyyyyyyooy</row>
              <row>yyyyoyyyyooy</row>
              <scale>2</scale><ink char="c">color.white</ink><ink char="y">#ffe680</ink><ink char="o">#e8a630</ink>
            </bitmap>
          </sprite>
          <animation><interval>0.3</interval><frame sprite="plain" /><frame sprite="glinting" /></animation>
        </tile>
        <tile char="-" />
        <place char="H" object="hero" />
        <place char="A" object="ginger" />
        <place char="B" object="duchess" />
        <place char="C" object="minty" />
        <place char="D" object="mouser" />
      </legend>
      <row>#####################</row>
      <row>#.....#.......#.....#</row>
      <row>#O###.#.#####.#.###O#</row>
      <row>#...................#</row>
      <row>#.#.#####.#.#####.#.#</row>
      <row>#.#...#...#...#...#.#</row>
      <row>#.###.#.#####.#.###.#</row>
      <row>#.....#---A---#.....#</row>
      <row>###.###-##=##-###.###</row>
      <row>---.----#BCD#----.---</row>
      <row>###.###-#####-###.###</row>
      <row>#.....#-------#.....#</row>
      <row>#.###.#.#####.#.###.#</row>
      <row>#...#.....H.....#...#</row>
      <row>###.#.###.#.###.#.###</row>
      <row>#...#...#.#.#...#...#</row>
      <row>#O#####.#.#.#.#####O#</row>
      <row>#...................#</row>
      <row>#####################</row>
    </map>

    <map name="cellar" like="pantry">
      <while>level == 2</while>
      <inks><ink char="*">#94403a</ink><ink char="l">#c4655a</ink><ink char="d">#52222a</ink></inks>
      <row>#####################</row>
      <row>#O..#.....#.....#..O#</row>
      <row>#.#.#.###.#.###.#.#.#</row>
      <row>#.#.....#...#.....#.#</row>
      <row>#.#####.#.#.#.#####.#</row>
      <row>#.....#...#...#.....#</row>
      <row>###.#.###.#.###.#.###</row>
      <row>#...#..---A---..#...#</row>
      <row>#.#####-##=##-#####.#</row>
      <row>--....#-#BCD#-#....--</row>
      <row>#.###.#-#####-#.###.#</row>
      <row>#...#..-------..#...#</row>
      <row>###.#.###.#.###.#.###</row>
      <row>#.....#...H...#.....#</row>
      <row>#.###.#.#####.#.###.#</row>
      <row>#.#.....#...#.....#.#</row>
      <row>#.#.#####.#.#####.#.#</row>
      <row>#O........#........O#</row>
      <row>#####################</row>
    </map>

    <map name="attic" like="pantry">
      <while>level == 3</while>
      <inks><ink char="*">#6b4799</ink><ink char="l">#956cc9</ink><ink char="d">#3b2660</ink></inks>
      <row>#####################</row>
      <row>#.......#...#.......#</row>
      <row>#.#####.#.#.#.#####.#</row>
      <row>#...O.....#.....O...#</row>
      <row>###.###.#####.###.###</row>
      <row>#.....#.......#.....#</row>
      <row>#.###.###.#.###.###.#</row>
      <row>#.#....---A---....#.#</row>
      <row>#.#.###-##=##-###.#.#</row>
      <row>--..#..-#BCD#-..#..--</row>
      <row>#.###.#-#####-#.###.#</row>
      <row>#.....#-------#.....#</row>
      <row>#.###.###.#.###.###.#</row>
      <row>#...#.....H.....#...#</row>
      <row>#.#.###.#####.###.#.#</row>
      <row>#.#..O#.......#O..#.#</row>
      <row>#.###.###.#.###.###.#</row>
      <row>#.........#.........#</row>
      <row>#####################</row>
    </map>

    <!-- The last maze is new in every game, but for its den, its tunnel and its corners. -->
    <map name="garden" like="pantry">
      <while>level == 4</while>
      <inks><ink char="*">#27753c</ink><ink char="l">#4aa855</ink><ink char="d">#17502f</ink></inks>
      <legend>
        <tile char="#" class="wall">
          <sprite>
            <bitmap>
              <row>*ll**d**</row>
              <row>l**d**l*</row>
              <row>**dd*l**</row>
              <row>d*****d*</row>
              <row>**ll**dd</row>
              <row>*l**d***</row>
              <row>***dd*ll</row>
              <row>d*****l*</row>
              <scale>4</scale>
            </bitmap>
          </sprite>
        </tile>
      </legend>
      <maze char="?" wall="#" floor="."><loops>0.4</loops></maze>
      <row>#####################</row>
      <row>#O.???????????????.O#</row>
      <row>#.?????????????????.#</row>
      <row>#???????????????????#</row>
      <row>#???????????????????#</row>
      <row>#???????????????????#</row>
      <row>#????????.?.????????#</row>
      <row>#?????.---A---.?????#</row>
      <row>#??????-##=##-??????#</row>
      <row>-??????-#BCD#-??????-</row>
      <row>#??????-#####-??????#</row>
      <row>#?????.-------.?????#</row>
      <row>#????????.?.????????#</row>
      <row>#?????????H?????????#</row>
      <row>#???????????????????#</row>
      <row>#???????????????????#</row>
      <row>#.?????????????????.#</row>
      <row>#O.???????????????.O#</row>
      <row>#####################</row>
    </map>

    <object name="berry">
      <sprite>
        <bitmap>
          <row>.....g.....</row>
          <row>..gg.g.gg..</row>
          <row>...ggggg...</row>
          <row>.rrrgggrrr.</row>
          <row>rrrrrrrrrrr</row>
          <row>rryrryrryrr</row>
          <row>rrrrrrrrrrr</row>
          <row>.rryrrryrr.</row>
          <row>.rrrrrrrrr.</row>
          <row>..rrryrrr..</row>
          <row>...rrrrr...</row>
          <row>....rrr....</row>
          <scale>2</scale><ink char="r">#ff4560</ink><ink char="g">#5fd068</ink><ink char="y">#ffe9a0</ink>
        </bitmap>
      </sprite>
      <position><x>den.x - self.width / 2</x><y>den.y + 2 * cell - self.height / 2</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="hero">
          <inc variable="score">self.points</inc>
          <spawn object="tallies"><set variable="it.points">self.points</set></spawn>
          <play sound="prize" /><die />
        </collision>
      </collisions>
      <variables><formula name="points">300 * level</formula></variables>
      <timers><timer><after>10</after><die /></timer></timers>
    </object>

    <object name="hero">
      <sprite name="left">
        <bitmap>
          <row>.......pp.......</row>
          <row>....w..**..w....</row>
          <row>.....w****w.....</row>
          <row>......k**k......</row>
          <row>..sss******sss..</row>
          <row>.sppps****sppps.</row>
          <row>.sppps****sppps.</row>
          <row>..sss******sss..</row>
          <row>...p.******.....</row>
          <row>....********....</row>
          <row>....********....</row>
          <row>....s******sp...</row>
          <row>.....ssssss.....</row>
          <row>.......pp.......</row>
          <row>..p...pp........</row>
          <row>...pppp.........</row>
          <scale>2</scale>
        </bitmap>
        <shape><box><x>7</x><y>7</y><width>18</width><height>18</height></box></shape>
      </sprite>
      <sprite name="right">
        <bitmap>
          <row>.......pp.......</row>
          <row>....w..**..w....</row>
          <row>.....w****w.....</row>
          <row>......k**k......</row>
          <row>..sss******sss..</row>
          <row>.sppps****sppps.</row>
          <row>.sppps****sppps.</row>
          <row>..sss******sss..</row>
          <row>.....******.p...</row>
          <row>....********....</row>
          <row>....********....</row>
          <row>...ps******s....</row>
          <row>.....ssssss.....</row>
          <row>.......pp.......</row>
          <row>........pp...p..</row>
          <row>.........pppp...</row>
          <scale>2</scale>
        </bitmap>
      </sprite>
      <animation><interval>0.12</interval><frame sprite="left" /><frame sprite="right" /></animation>
      <inks>
        <ink char="*">#f4f0ff</ink><ink char="s">#bdb4d8</ink><ink char="p">#ff8fb0</ink><ink char="k">#120e1c</ink>
        <ink char="w">#8d85ad</ink>
      </inks>
      <heading>90</heading>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision class="gate"><stick /></collision>
        <collision class="crumb">
          <die object="other" /><inc variable="score">10</inc>
          <trigger action="chew" /><trigger action="ripen" /><trigger action="finish" />
        </collision>
        <collision class="cheese">
          <die object="other" /><inc variable="score">50</inc><set variable="bounty">200</set><play sound="roar" />
          <with class="cat"><trigger object="it" action="frighten" /></with><trigger action="finish" />
        </collision>
        <collision class="cat"><trigger object="other" action="meet" /></collision>
      </collisions>
      <actions>
        <action name="up"><when>running</when><move direction="up">hero.pace</move></action>
        <action name="down"><when>running</when><move direction="down">hero.pace</move></action>
        <action name="left"><when>running</when><move direction="left">hero.pace</move></action>
        <action name="right"><when>running</when><move direction="right">hero.pace</move></action>
        <action name="chew"><when>remaining(crumb) % 2</when><play sound="nib" /></action>
        <action name="chew"><play sound="nab" /></action>
        <action name="ripen"><when>remaining(crumb) == 90</when><spawn object="berry" /><play sound="ripe" /></action>
        <action name="finish">
          <when>running and remaining(crumb) + remaining(cheese) == 0</when>
          <trigger action="halt" /><become mode="cheering" /><play sound="fanfare" />
        </action>
        <action name="halt"><stop /><die object="berry" /><with class="cat"><die object="it" /></with></action>
        <action name="restart">
          <reset object="ginger" /><reset object="duchess" /><reset object="minty" /><reset object="mouser" />
          <reset object="self" />
        </action>
      </actions>
      <variables>
        <formula name="facing">
          self.vx ? (self.vx over 0 ? 90 : 270) : self.vy ? (self.vy over 0 ? 180 : 0) : self.heading
        </formula>
        <!-- One cell in the way that it faces. -->
        <formula name="aheadX">cell * sin(self.heading * pi / 180)</formula>
        <formula name="aheadY">-cell * cos(self.heading * pi / 180)</formula>
      </variables>
      <modes>
        <!-- It may have been caught just as it ate the last crumb. -->
        <mode name="ready">
          <timers><timer><after>1.5</after><become mode="running" /><trigger action="finish" /></timer></timers>
        </mode>
        <mode name="running">
          <conditions>
            <condition>
              <when>self.heading != self.facing</when><set variable="self.heading">self.facing</set>
            </condition>
          </conditions>
        </mode>
        <mode name="caught">
          <timers>
            <timer><every>0</every><inc variable="self.heading">12</inc></timer>
            <timer><when>lives over 0</when><after>1.5</after><trigger action="restart" /></timer>
            <timer><when>lives == 0</when><after>1.5</after><play sound="defeat" /><goto state="lost" /></timer>
          </timers>
        </mode>
        <mode name="cheering">
          <timers>
            <timer><every>0.3</every><release object="sparks">4</release></timer>
            <timer>
              <when>level under levels</when>
              <after>2</after>
              <inc variable="level" /><trigger action="restart" />
            </timer>
            <timer>
              <when>level == levels</when>
              <after>2</after>
              <inc variable="score">1000 * lives</inc><set variable="best">max(best, score)</set>
              <play sound="fanfare" /><goto state="won" />
            </timer>
          </timers>
        </mode>
      </modes>
      <arrives><play sound="ready" /></arrives>
      <cell>cell</cell>
    </object>

    <!-- The model for every cat. Each hunts by its own <steering>, which all the other modes replace. -->
    <object name="ginger" class="cat">
      <sprite name="watching">
        <bitmap>
          <row>.**..........**.</row>
          <row>.*p*........*p*.</row>
          <row>.*pp**s**s**pp*.</row>
          <row>.*****s**s*****.</row>
          <row>.**************.</row>
          <row>**eee******eee**</row>
          <row>**eke******eke**</row>
          <row>**eke******eke**</row>
          <row>s******pp******s</row>
          <row>**s**mmmmmm**s**</row>
          <row>s***mmkkkkmm***s</row>
          <row>.****mmmmmm****.</row>
          <row>..************..</row>
          <row>....********....</row>
          <scale>2</scale>
        </bitmap>
        <shape><box><x>7</x><y>5</y><width>18</width><height>18</height></box></shape>
      </sprite>
      <sprite name="hissing">
        <bitmap>
          <row>................</row>
          <row>***..........***</row>
          <row>*pp***s**s***pp*</row>
          <row>.*p***s**s***p*.</row>
          <row>.**************.</row>
          <row>**ee********ee**</row>
          <row>**eke******eke**</row>
          <row>**eke******eke**</row>
          <row>s******pp******s</row>
          <row>**s*mmmmmmmm*s**</row>
          <row>s***mkmkkmkm***s</row>
          <row>.***mkkkkkkm***.</row>
          <row>..***mppppm***..</row>
          <row>....********....</row>
          <scale>2</scale>
        </bitmap>
      </sprite>
      <animation><interval>0.25</interval><frame sprite="watching" /><frame sprite="hissing" /></animation>
      <inks>
        <ink char="*">#ff8a3c</ink><ink char="s">#c2541c</ink><ink char="p">#ff5d8f</ink><ink char="m">#fff4e6</ink>
        <ink char="e">#f6ff9e</ink><ink char="k">#120e1c</ink>
      </inks>
      <collisions><enabled>true</enabled><collision class="wall"><stick /></collision></collisions>
      <actions>
        <action name="frighten">
          <when>self.scared or is(self, hunting) or is(self, scattering)</when>
          <become mode="frightened" /><reverse />
        </action>
        <action name="meet">
          <when>self.scared</when>
          <inc variable="score">bounty</inc><spawn object="tallies"><set variable="it.points">bounty</set></spawn>
          <set variable="bounty">2 * bounty</set><become mode="returning" /><play sound="yowl" />
        </action>
        <action name="meet">
          <when>not is(self, returning)</when>
          <dec variable="lives" /><trigger object="hero" action="halt" /><become object="hero" mode="caught" />
          <play sound="squeak" />
        </action>
      </actions>
      <variables>
        <!-- Seconds before it sets out, and the corner to which it scatters. -->
        <variable name="nap">0</variable>
        <variable name="cornerX">window.right - 1.5 * cell</variable>
        <variable name="cornerY">maze.top + 1.5 * cell</variable>
        <formula name="scared">is(self, frightened) or is(self, rallying)</formula>
        <formula name="inTunnel">self.x under cell or self.x over window.right - 2 * cell</formula>
        <formula name="pace">self.inTunnel ? 1.2 : 2.1 + 0.2 * level</formula>
      </variables>
      <modes>
        <mode name="napping">
          <timers><timer><when>running</when><after>self.nap</after><become mode="leaving" /></timer></timers>
          <steering />
        </mode>
        <mode name="leaving">
          <conditions>
            <condition>
              <when>self.y + self.height / 2 atmost den.y - 2 * cell</when><become mode="scattering" />
            </condition>
          </conditions>
          <steering><chase><speed>1.5</speed><x>den.x</x><y>den.y - 2 * cell</y></chase></steering>
        </mode>
        <mode name="scattering">
          <collisions><collision class="gate"><stick /></collision></collisions>
          <timers><timer><after>scatterSeconds</after><become mode="hunting" /></timer></timers>
          <steering>
            <chase><speed>self.pace</speed><turn>90</turn><x>self.cornerX</x><y>self.cornerY</y></chase>
          </steering>
        </mode>
        <mode name="hunting">
          <collisions><collision class="gate"><stick /></collision></collisions>
          <timers><timer><after>18</after><become mode="scattering" /><reverse /></timer></timers>
        </mode>
        <mode name="frightened">
          <inks>
            <ink char="*">#3d55ff</ink><ink char="s">#3d55ff</ink><ink char="p">#a8b8ff</ink><ink char="m">#a8b8ff</ink>
            <ink char="e">color.white</ink><ink char="k">#120e1c</ink>
          </inks>
          <collisions><collision class="gate"><stick /></collision></collisions>
          <timers>
            <timer><after>frightSeconds - 2</after><become mode="rallying" /><play sound="warning" /></timer>
          </timers>
          <steering><chase object="hero"><speed>-1.6</speed><turn>90</turn></chase></steering>
        </mode>
        <!-- It turns pale for the last two seconds of a fright. -->
        <mode name="rallying">
          <inks>
            <ink char="*">#dfe6ff</ink><ink char="s">#dfe6ff</ink><ink char="p">#3d55ff</ink><ink char="m">#a8b8ff</ink>
            <ink char="e">#ff4560</ink><ink char="k">#120e1c</ink>
          </inks>
          <collisions><collision class="gate"><stick /></collision></collisions>
          <timers><timer><after>2</after><become mode="hunting" /></timer></timers>
          <steering><wander><speed>1.6</speed></wander></steering>
        </mode>
        <mode name="returning">
          <inks>
            <ink char="*">#ffffff20</ink><ink char="s">#ffffff20</ink><ink char="p">#ffffff20</ink>
            <ink char="m">#ffffff20</ink><ink char="e">#f6ff9e</ink><ink char="k">#120e1c</ink>
          </inks>
          <conditions>
            <condition>
              <when>at(den.x, den.y, self)</when>
              <set variable="self.nap">2</set><become mode="napping" />
            </condition>
          </conditions>
          <steering><chase><speed>5</speed><turn>90</turn><x>den.x</x><y>den.y</y></chase></steering>
        </mode>
      </modes>
      <cell>cell</cell>
      <!-- Straight for the mouse. -->
      <steering><chase object="hero"><speed>self.pace</speed><turn>90</turn></chase></steering>
    </object>

    <object name="duchess" like="ginger">
      <inks>
        <ink char="*">#ff9ed8</ink><ink char="s">#d05fae</ink><ink char="p">#b8327e</ink><ink char="m">#fff4e6</ink>
        <ink char="e">#f6ff9e</ink><ink char="k">#120e1c</ink>
      </inks>
      <variables><variable name="nap">2</variable><variable name="cornerX">1.5 * cell</variable></variables>
      <!-- For where the mouse will be, four cells on. -->
      <steering>
        <chase object="hero">
          <speed>self.pace</speed><turn>90</turn><x>4 * hero.aheadX</x><y>4 * hero.aheadY</y>
        </chase>
      </steering>
    </object>

    <object name="minty" like="ginger">
      <inks>
        <ink char="*">#4fdcb4</ink><ink char="s">#22937e</ink><ink char="p">#ff5d8f</ink><ink char="m">#fff4e6</ink>
        <ink char="e">#f6ff9e</ink><ink char="k">#120e1c</ink>
      </inks>
      <variables>
        <variable name="nap">6</variable><variable name="cornerY">maze.bottom - 1.5 * cell</variable>
      </variables>
      <!-- For the side of the mouse that is away from Ginger, and in from there. -->
      <steering>
        <chase object="hero">
          <when>distance(self, hero) over 3 * cell</when>
          <speed>self.pace</speed><turn>90</turn><x>(hero.x - ginger.x) / 2</x><y>(hero.y - ginger.y) / 2</y>
        </chase>
        <chase object="hero"><speed>self.pace</speed><turn>90</turn></chase>
      </steering>
    </object>

    <object name="mouser" like="ginger">
      <inks>
        <ink char="*">#c9a86a</ink><ink char="s">#7d6238</ink><ink char="p">#ff5d8f</ink><ink char="m">#fff4e6</ink>
        <ink char="e">#f6ff9e</ink><ink char="k">#120e1c</ink>
      </inks>
      <variables>
        <variable name="nap">10</variable>
        <variable name="cornerX">1.5 * cell</variable><variable name="cornerY">maze.bottom - 1.5 * cell</variable>
      </variables>
      <!-- For the mouse, until it is near enough to lose its nerve. -->
      <steering>
        <chase object="hero">
          <when>distance(self, hero) over 5 * cell</when><speed>self.pace</speed><turn>90</turn>
        </chase>
        <chase><speed>self.pace</speed><turn>90</turn><x>self.cornerX</x><y>self.cornerY</y></chase>
      </steering>
    </object>

    <group name="sparks">
      <sprite><rectangle><width>5</width><height>5</height><color>#ffe680</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4" draw="each" /></x><y><random min="-4" max="4" draw="each" /></y></velocity>
      <drag>0.04</drag>
      <hidden>true</hidden>
      <timers><timer><after>0.5</after><die /></timer></timers>
      <count>8</count>
    </group>
    <group name="tallies">
      <sprite><text><template>{self.points}</template><size>20</size><color>#7df3ff</color></text></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-0.4</y></velocity>
      <hidden>true</hidden>
      <variables><variable name="points">200</variable></variables>
      <timers><timer><after>1</after><die /></timer></timers>
      <count>4</count>
    </group>

    <object name="readyLabel">
      <sprite><text><content>READY!</content><size>28</size><color>#ffd75e</color></text></sprite>
      <position><x>den.x - self.width / 2</x><y>den.y + 2 * cell - self.height / 2</y></position>
      <while>is(hero, ready)</while>
    </object>
    <object name="scoreLabel">
      <sprite><text><template>SCORE {score}</template><size>24</size></text></sprite>
      <position><x>margin</x><y>15</y></position>
      <conditions>
        <condition><when>score over best</when><set variable="best">score</set></condition>
        <condition once="true">
          <when>score atleast extraLife</when><inc variable="lives" /><play sound="prize" />
        </condition>
      </conditions>
    </object>
    <object name="bestLabel">
      <sprite><text><template>BEST {best}</template><size>24</size><color>#ffd75e</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>15</y></position>
    </object>
    <object name="levelLabel">
      <sprite><text><template>MAZE {level} OF {levels}</template><size>24</size><color>#a79fcb</color></text></sprite>
      <position><x>window.right - margin - self.width</x><y>15</y></position>
    </object>
    <group name="spares">
      <sprite>
        <bitmap>
          <row>.**.....**.</row>
          <row>*pp*...*pp*</row>
          <row>*pp*****pp*</row>
          <row>.*********.</row>
          <row>..**k*k**..</row>
          <row>..*******..</row>
          <row>...*****...</row>
          <row>....*p*....</row>
          <scale>3</scale><color>#f4f0ff</color><ink char="p">#ff8fb0</ink><ink char="k">#120e1c</ink>
        </bitmap>
      </sprite>
      <position><x>margin + 42 * (index - 1)</x><y>maze.bottom + 8</y></position>
      <while>index under lives</while>
      <count>3</count>
    </group>

    <object name="panel">
      <sprite><rectangle><width>window.width</width><height>140</height><color>#120e1cf0</color></rectangle></sprite>
      <position><x>0</x><y>den.y - self.height / 2</y></position>
    </object>
    <group name="pausedText">
      <position><x>window.width.center - self.width / 2</x><y>panel.y + pick(index, 28, 96)</y></position>
      <member><sprite><text><content>PAUSED</content><size>56</size></text></sprite></member>
      <member>
        <sprite><text><content>P to play on</content><size>22</size><color>#a79fcb</color></text></sprite>
      </member>
    </group>
    <object name="lostText">
      <sprite><text><content>GAME OVER</content><size>56</size><color>#ff5d6c</color></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>panel.y + 28</y></position>
    </object>
    <object name="wonText" like="lostText">
      <sprite><text><content>NOT A CRUMB LEFT!</content><size>56</size><color>#ffd75e</color></text></sprite>
    </object>
    <object name="againText">
      <sprite>
        <text><content>Space to play again, Escape for the title</content><size>22</size><color>#a79fcb</color></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>panel.y + 96</y></position>
    </object>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>**...**..***..*****.*****....****.**.**..***...****.*****</row>
          <row>***.***.**.**....**.**......**....**.**.**.**.**....**...</row>
          <row>aaaaaaa.aa.aa...aa..aa......aa....aa.aa.aa.aa.aa....aa...</row>
          <row>aa.a.aa.aaaaa..aaa..aaaa....aa....aaaaa.aaaaa..aaa..aaaa.</row>
          <row>bb...bb.bb.bb..bb...bb......bb....bb.bb.bb.bb....bb.bb...</row>
          <row>bb...bb.bb.bb.bb....bb......bb....bb.bb.bb.bb....bb.bb...</row>
          <row>bb...bb.bb.bb.bbbbb.bbbbb....bbbb.bb.bb.bb.bb.bbbb..bbbbb</row>
          <scale>10</scale><color>#fff0a0</color><ink char="a">#ffc933</ink><ink char="b">#ff8a3c</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>90</y></position>
    </object>
    <map name="lineup" like="pantry">
      <position><x>2 * cell</x><y>maze.top + 5 * cell</y></position>
      <while>true</while>
      <row>#################</row>
      <row>#-A-------------#</row>
      <row>#-B-------------#</row>
      <row>#-C-------------#</row>
      <row>#-D-------------#</row>
      <row>#-O-------------#</row>
      <row>#################</row>
    </map>
    <group name="captions">
      <position><x>lineup.x + 3.75 * cell</x><y>lineup.y + index * cell + 8</y></position>
      <member><sprite><text><content>Ginger comes straight for you.</content><size>20</size></text></sprite></member>
      <member><sprite><text><content>Duchess heads you off.</content><size>20</size></text></sprite></member>
      <member><sprite><text><content>Minty takes the other side.</content><size>20</size></text></sprite></member>
      <member><sprite><text><content>Mouser loses his nerve.</content><size>20</size></text></sprite></member>
      <member><sprite><text><content>Cheese turns the tables.</content><size>20</size></text></sprite></member>
    </group>
    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 496, 580, 613)</y></position>
      <member><sprite><text><content>Press Space to start</content><size>32</size></text></sprite></member>
      <member>
        <sprite>
          <text>
            <content>The arrows, or W, A, S and D, steer.   P pauses.</content><size>20</size><color>#a79fcb</color>
          </text>
        </sprite>
      </member>
      <member>
        <sprite>
          <text>
            <content>On a gamepad, the stick steers and Start pauses.</content><size>20</size><color>#a79fcb</color>
          </text>
        </sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="logo" /><show object="lineup" /><show object="captions" /><show object="titleText" />
        <show object="bestLabel" />
      </shows>
      <inputs><input button="space enter pad.a pad.start"><goto state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="pantry" /><show object="cellar" /><show object="attic" /><show object="garden" />
        <show object="berry" /><show object="sparks" /><show object="tallies" /><show object="readyLabel" />
        <show object="scoreLabel" /><show object="bestLabel" /><show object="levelLabel" /><show object="spares" />
      </shows>
      <inputs>
        <input button="w up pad.up"><trigger object="hero" action="up" /></input>
        <input button="s down pad.down"><trigger object="hero" action="down" /></input>
        <input button="a left pad.left"><trigger object="hero" action="left" /></input>
        <input button="d right pad.right"><trigger object="hero" action="right" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <music sound="tiptoe" />
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="panel" /><show object="pausedText" /></shows>
      <inputs><input button="p escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost" like="ended"><shows><show object="lostText" /></shows></state>
    <state name="won" like="ended"><shows><show object="wonText" /></shows></state>
    <state name="ended">
      <shows><show state="playing" /><show object="panel" /><show object="againText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /><wait>90</wait></start>
    <action name="wait" />
    <action name="up" tap="w" />
    <action name="down" tap="s" />
    <action name="left" tap="a" />
    <action name="right" tap="d" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="hero cat berry" />
    <observe>lives</observe><observe>level</observe><observe>remaining(crumb)</observe>
    <observe>ginger.scared</observe><observe>duchess.scared</observe><observe>minty.scared</observe>
    <observe>mouser.scared</observe><observe>bearing(hero, crumb)</observe><observe>bearing(hero, cheese)</observe>
    <observe>at(hero.x + hero.width / 2, hero.y + hero.height / 2 - cell, wall)</observe>
    <observe>at(hero.x + hero.width / 2, hero.y + hero.height / 2 + cell, wall)</observe>
    <observe>at(hero.x + hero.width / 2 - cell, hero.y + hero.height / 2, wall)</observe>
    <observe>at(hero.x + hero.width / 2 + cell, hero.y + hero.height / 2, wall)</observe>
  </agent>
</game>
