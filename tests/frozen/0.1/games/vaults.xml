<!--
  Take the gem from each of six vaults, with five lives. The sooner you reach a gem, the more it is worth.

  A door is open while the words on it are true. A, B and C are plates, which you or a crate can weigh down, and X, Y
  and Z are levers. A and D or the arrows walk, Space jumps, S drops through a ledge, E pulls a lever, and R starts
  the vault again at no cost.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Vaults">
    <width>800</width><height>512</height><background>#141225</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>1600</width><height>832</height></world>

  <variables>
    <variable name="levels">6</variable>
    <variable name="fullLives">5</variable>
    <variable name="cell">32</variable>
    <!-- A jump clears two cells, and from a crate three. -->
    <variable name="gravity">0.55</variable>
    <variable name="jumpSpeed">9.3</variable>
    <variable name="fallSpeed">11</variable>
    <variable name="walkSpeed">3.5</variable>
    <variable name="pushSpeed">1.5</variable>
    <!-- A jump still counts this many frames before landing, or after walking off an edge. -->
    <variable name="grace">6</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lives">fullLives</variable>
    <variable name="level">1</variable>
    <variable name="seconds">0</variable>
    <variable name="doorsShut">0</variable>
    <variable name="viewX">0</variable>
    <variable name="viewY">0</variable>

    <formula name="worth">max(100, 500 * level - 5 * seconds)</formula>
    <!-- Where the view is heading. The camera keeps it within the vault. -->
    <formula name="aimX">hero.x - window.width.center</formula>
    <formula name="aimY">hero.y - window.height.center</formula>

    <!-- What the doors and lifts are wired to. -->
    <formula name="A">is(plateA, down)</formula>
    <formula name="B">is(plateB, down)</formula>
    <formula name="C">is(plateC, down)</formula>
    <formula name="X">is(leverX, on)</formula>
    <formula name="Y">is(leverY, on)</formula>
    <formula name="Z">is(leverZ, on)</formula>
  </variables>

  <sounds>
    <sound name="jump" wave="triangle"><volume>0.3</volume><note pitch="D4" to="D5">0.11</note></sound>
    <sound name="land" wave="noise"><volume>0.14</volume><note pitch="C3" to="C2">0.05</note></sound>
    <sound name="step" wave="noise"><volume>0.05</volume><note pitch="G3">0.02</note></sound>
    <sound name="scrape" wave="noise"><volume>0.14</volume><note pitch="E2" to="A2">0.16</note></sound>
    <sound name="thud" wave="noise"><volume>0.4</volume><note pitch="A2" to="A0">0.16</note></sound>
    <sound name="click"><volume>0.12</volume><note pitch="G4">0.03</note><note pitch="D5">0.06</note></sound>
    <sound name="clack"><volume>0.12</volume><note pitch="D5">0.03</note><note pitch="G4">0.06</note></sound>
    <sound name="door" wave="sawtooth">
      <volume>0.14</volume><rest>0.06</rest><note pitch="C2" to="G2">0.18</note><note pitch="C2">0.05</note>
    </sound>
    <sound name="smash" wave="noise"><volume>0.4</volume><note pitch="C6" to="C2">0.4</note></sound>
    <sound name="rewind" wave="sine"><note pitch="A5" to="A3">0.12</note><note pitch="A3" to="A4">0.1</note></sound>
    <sound name="gem" wave="triangle">
      <note pitch="D5">0.08</note><note pitch="F#5">0.08</note><note pitch="A5">0.08</note><note pitch="D6">0.35</note>
    </sound>
    <sound name="over" wave="triangle">
      <note pitch="A3">0.25</note><note pitch="F3">0.25</note><note pitch="E3">0.25</note><note pitch="D3">0.7</note>
    </sound>
    <sound name="fanfare">
      <volume>0.16</volume>
      <note pitch="D4">0.14</note><note pitch="A4">0.14</note><note pitch="D5">0.14</note><note pitch="F#5">0.28</note>
      <note pitch="E5">0.14</note><note pitch="F#5">0.14</note><note pitch="A5">0.7</note>
    </sound>
  </sounds>

  <objects>
    <map name="colonnade">
      <scroll>0.5</scroll>
      <cell>192</cell>
      <legend>
        <tile char="I">
          <sprite>
            <bitmap>
              <row>aaaaaaaaaaaa</row>
              <row>aaaaa..aaaaa</row>
              <row>aaa......aaa</row>
              <row>aa........aa</row>
              <row>aa........aa</row>
              <row>bb........bb</row>
              <row>a..........a</row>
              <row>a..........a</row>
              <row>a..........a</row>
              <row>a..........a</row>
              <row>a..........a</row>
              <row>bb........bb</row>
              <scale>16</scale><ink char="a">#1b1930</ink><ink char="b">#201d38</ink>
            </bitmap>
          </sprite>
        </tile>
      </legend>
      <row>IIIIIII</row>
      <row>IIIIIII</row>
      <row>IIIIIII</row>
      <row>IIIIIII</row>
    </map>

    <!-- Presses come before the maps, so that they slide up behind the ceiling. -->
    <object name="press1" class="stone">
      <sprite>
        <bitmap>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lmddmmmmddmd</row>
          <row>lllllllllllm</row>
          <row>lmmmmmmmmmmd</row>
          <row>lmdmmmmmmdmd</row>
          <row>lmmmmmmmmmmd</row>
          <row>yykkyykkyykk</row>
          <row>ykkyykkyykky</row>
          <row>dddddddddddd</row>
          <scale>8</scale><ink char="l">#b9c2d6</ink><ink char="m">#838ca6</ink><ink char="d">#565d78</ink>
          <ink char="y">#f5c542</ink><ink char="k">#26233a</ink>
        </bitmap>
      </sprite>
      <collisions><enabled>true</enabled></collisions>
      <variables><variable name="stroke">-3 * cell</variable></variables>
      <conditions>
        <condition once="true"><when>self.y + self.height == 13 * cell</when><play sound="thud" /></condition>
      </conditions>
      <steering>
        <follow relative="true">
          <speed>X ? 0 : 2</speed>
          <point><x>0</x><y>self.stroke</y></point><point><x>0</x><y>0</y></point>
        </follow>
      </steering>
    </object>
    <object name="press2" like="press1"><variables><variable name="stroke">3 * cell</variable></variables></object>

    <!-- What all the vaults share. The rows are the title screen's. -->
    <map name="hall">
      <cell>cell</cell>
      <inks>
        <ink char="s">#474266</ink><ink char="l">#524d75</ink><ink char="d">#393554</ink>
        <ink char="w">#c98f4e</ink><ink char="b">#7d5230</ink><ink char="i">#cfd6e6</ink>
        <ink char="y">#ffe680</ink><ink char="o">#ff8a2b</ink>
      </inks>
      <legend>
        <tile char="#" class="stone">
          <sprite>
            <bitmap>
              <row>llllllld</row>
              <row>sssssssd</row>
              <row>sssssssd</row>
              <row>dddddddd</row>
              <row>llldllll</row>
              <row>sssdssss</row>
              <row>sssdssss</row>
              <row>dddddddd</row>
              <scale>4</scale>
            </bitmap>
          </sprite>
        </tile>
        <tile char="/" class="stone">
          <sprite>
            <polygon>
              <point><x>0</x><y>cell</y></point><point><x>cell</x><y>cell</y></point><point><x>cell</x><y>0</y></point>
              <color>#524d75</color>
            </polygon>
          </sprite>
        </tile>
        <tile char="\" class="stone">
          <sprite>
            <polygon>
              <point><x>0</x><y>0</y></point><point><x>0</x><y>cell</y></point><point><x>cell</x><y>cell</y></point>
              <color>#474266</color>
            </polygon>
          </sprite>
        </tile>
        <tile char="=" class="ledge">
          <sprite><bitmap><row>wwwwwwww</row><row>bbbbbbbb</row><row>...bb...</row><scale>4</scale></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="^" class="spikes">
          <sprite>
            <bitmap>
              <row>.i...i..</row><row>.i...i..</row><row>iil.iil.</row><row>iil.iil.</row><scale>4</scale>
            </bitmap>
          </sprite>
          <position><x>0</x><y>cell / 2</y></position>
        </tile>
        <tile char="!">
          <sprite name="tall">
            <bitmap>
              <row>.o.</row><row>.oo</row><row>oyo</row><row>oyo</row><row>bwb</row><row>.b.</row><row>.b.</row>
              <scale>4</scale>
            </bitmap>
          </sprite>
          <sprite name="low">
            <bitmap>
              <row>...</row><row>oo.</row><row>ooo</row><row>oyo</row><row>bwb</row><row>.b.</row><row>.b.</row>
              <scale>4</scale>
            </bitmap>
          </sprite>
          <animation><interval>0.2</interval><frame sprite="tall" /><frame sprite="low" /></animation>
        </tile>
      </legend>
      <row>#########################</row>
      <row>####.................####</row>
      <row>##.....................##</row>
      <row>#.......................#</row>
      <row>#.!...................!.#</row>
      <row>#.......................#</row>
      <row>#.......................#</row>
      <row>#.......................#</row>
      <row>#.......................#</row>
      <row>#===.................===#</row>
      <row>#.......................#</row>
      <row>#.......................#</row>
      <row>###\................./###</row>
      <row>####\.............../####</row>
      <row>#########################</row>
      <row>#########################</row>
    </map>

    <!-- The first vault adds the pieces that the others use too. A letter lies under each plate and lever. -->
    <map name="vault1" like="hall">
      <while>level == 1</while>
      <legend>
        <place char="@" object="hero" align="bottom" />
        <place char="$" object="gem" />
        <place char="%" object="crates" />
        <place char="A" object="plateA" on="a" align="bottom" />
        <tile char="a">
          <sprite><text><content>A</content><size>20</size></text></sprite><position><x>10</x><y>-18</y></position>
        </tile>
        <place char="B" object="plateB" on="b" align="bottom" />
        <tile char="b">
          <sprite><text><content>B</content><size>20</size></text></sprite><position><x>10</x><y>-18</y></position>
        </tile>
        <place char="C" object="plateC" on="c" align="bottom" />
        <tile char="c">
          <sprite><text><content>C</content><size>20</size></text></sprite><position><x>10</x><y>-18</y></position>
        </tile>
        <place char="X" object="leverX" on="x" align="bottom" />
        <tile char="x">
          <sprite><text><content>X</content><size>20</size></text></sprite><position><x>10</x><y>-18</y></position>
        </tile>
        <place char="Y" object="leverY" on="y" align="bottom" />
        <tile char="y">
          <sprite><text><content>Y</content><size>20</size></text></sprite><position><x>10</x><y>-18</y></position>
        </tile>
        <place char="Z" object="leverZ" on="z" align="bottom" />
        <tile char="z">
          <sprite><text><content>Z</content><size>20</size></text></sprite><position><x>10</x><y>-18</y></position>
        </tile>
        <place char="1" object="door1" on="p" align="bottom" />
        <tile char="p">
          <sprite><text><content>A</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>10</x><y>-56</y></position>
        </tile>
      </legend>
      <row>#########################</row>
      <row>#########################</row>
      <row>#####..........##########</row>
      <row>###..............########</row>
      <row>##................#######</row>
      <row>#...!.........!...#######</row>
      <row>#........%........#######</row>
      <row>#.....======......#######</row>
      <row>#.................####.##</row>
      <row>#..===............###.!.#</row>
      <row>#.................##....#</row>
      <row>#....../##\...........$.#</row>
      <row>#...@./####\...A..1../###</row>
      <row>#^^######################</row>
      <row>#########################</row>
      <row>#########################</row>
    </map>

    <map name="vault2" like="vault1">
      <while>level == 2</while>
      <legend>
        <place char="1" object="door2a" on="p" align="bottom" />
        <tile char="p">
          <sprite><text><content>A or X</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-9</x><y>-56</y></position>
        </tile>
        <place char="2" object="door2b" on="q" align="bottom" />
        <tile char="q">
          <sprite><text><content>B and not X</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-29</x><y>-56</y></position>
        </tile>
      </legend>
      <row>#########################</row>
      <row>#########################</row>
      <row>#############....########</row>
      <row>############......#######</row>
      <row>###....####....!...######</row>
      <row>##......###........######</row>
      <row>#...!....##.X......######</row>
      <row>#........#####==...######</row>
      <row>#........##........######</row>
      <row>#........##.....===###!##</row>
      <row>#@.%.....##........##...#</row>
      <row>####\........===......$.#</row>
      <row>#####\.A..1......B.2....#</row>
      <row>#########################</row>
      <row>#########################</row>
      <row>#########################</row>
    </map>

    <map name="vault3" like="vault1">
      <while>level == 3</while>
      <legend>
        <place char="L" object="hoist" />
        <place char="1" object="door3" on="p" align="bottom" />
        <tile char="p">
          <sprite><text><content>A and not B</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-29</x><y>-56</y></position>
        </tile>
      </legend>
      <row>#########################</row>
      <row>#########################</row>
      <row>###...............#######</row>
      <row>##.................######</row>
      <row>#....!.......!.....##.!.#</row>
      <row>#.......................#</row>
      <row>#..............A...1..$.#</row>
      <row>#....====...#############</row>
      <row>#===........#############</row>
      <row>#...........#######...###</row>
      <row>#..===..........!......##</row>
      <row>#..................%....#</row>
      <row>#X.@...%...........B....#</row>
      <row>#########.L.#############</row>
      <row>#########################</row>
      <row>#########################</row>
    </map>

    <map name="vault4" like="vault1">
      <while>level == 4</while>
      <legend>
        <place char="T" object="pyramid" align="bottom" />
        <place char="1" object="door4a" on="p" align="bottom" />
        <tile char="p">
          <sprite><text><content>X or Z</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-8</x><y>-56</y></position>
        </tile>
        <place char="2" object="door4b" on="q" align="bottom" />
        <tile char="q">
          <sprite><text><content>Y and not X</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-29</x><y>-56</y></position>
        </tile>
        <place char="3" object="door4c" on="r" align="bottom" />
        <tile char="r">
          <sprite><text><content>Z and not (X or Y)</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-53</x><y>-56</y></position>
        </tile>
      </legend>
      <row>#########################</row>
      <row>#########################</row>
      <row>##...####.......####...##</row>
      <row>#..!..###...!...###..!..#</row>
      <row>#.......................#</row>
      <row>#.Y....1.........2....Z.#</row>
      <row>########===...===########</row>
      <row>########.........########</row>
      <row>########...===...########</row>
      <row>##...###.........####...#</row>
      <row>#..!....===......###..!.#</row>
      <row>#.......................#</row>
      <row>#.X....@....T.....3...$.#</row>
      <row>####^^###################</row>
      <row>#########################</row>
      <row>#########################</row>
    </map>

    <map name="vault5" like="vault1">
      <while>level == 5</while>
      <legend>
        <place char="P" object="press1" align="bottom" />
        <place char="Q" object="press2" align="bottom" />
        <place char="L" object="ferry" />
        <place char="T" object="ramp" align="bottom" />
        <place char="1" object="door5" on="p" align="bottom" />
        <tile char="p">
          <sprite><text><content>A and not X</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-30</x><y>-56</y></position>
        </tile>
      </legend>
      <row>##################################################</row>
      <row>##################################################</row>
      <row>###################################..........#####</row>
      <row>#################################..............###</row>
      <row>###...##########################................##</row>
      <row>##.....######...######...######..................#</row>
      <row>#.......####.....####.....####.....!.....!.......#</row>
      <row>#...!...####..!..####..!..###..................$.#</row>
      <row>#........###.....###......###.................####</row>
      <row>#.................Q.......###.................####</row>
      <row>#.........................###.................####</row>
      <row>#.................................L...........####</row>
      <row>#.@.%.....P...X........A...1..T...............####</row>
      <row>################################^^^^^^^^^^^^^^####</row>
      <row>##################################################</row>
      <row>##################################################</row>
    </map>

    <map name="vault6" like="vault1">
      <while>level == 6</while>
      <legend>
        <place char="L" object="lift" />
        <place char="1" object="door6a" on="p" align="bottom" />
        <tile char="p">
          <sprite><text><content>A and not X</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-30</x><y>-56</y></position>
        </tile>
        <place char="2" object="door6b" on="q" align="bottom" />
        <tile char="q">
          <sprite><text><content>B and not X</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-29</x><y>-56</y></position>
        </tile>
        <place char="3" object="hatch6a" on="r" align="bottom" />
        <tile char="r">
          <sprite><text><content>C</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>10</x><y>-60</y></position>
        </tile>
        <place char="4" object="hatch6b" on="s" align="bottom" />
        <tile char="s">
          <sprite><text><content>X</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>10</x><y>-60</y></position>
        </tile>
        <place char="5" object="bridge6" on="t" align="bottom" />
        <tile char="t">
          <sprite><text><content>X or Y</content><size>18</size><color>#ffe680</color></text></sprite>
          <position><x>-8</x><y>-60</y></position>
        </tile>
      </legend>
      <row>########################################</row>
      <row>########################################</row>
      <row>#.....####......####............########</row>
      <row>#.......!.........!.........!.....######</row>
      <row>#..................................#####</row>
      <row>#...................../##..#\......#####</row>
      <row>#....#..%............/###^^##\..C..#####</row>
      <row>#...#########.3.########################</row>
      <row>#...#########...########################</row>
      <row>#...#########.A.########################</row>
      <row>#...#####################.....##########</row>
      <row>#...##.....#######...###...!...#########</row>
      <row>#.......!..........!.###........########</row>
      <row>#...............................########</row>
      <row>#.....X...............1...%.....########</row>
      <row>#...#####.4.############################</row>
      <row>#...#####...############################</row>
      <row>#...###.......#########.......##########</row>
      <row>#...............!........!.....#####...#</row>
      <row>#.........................Y....####..!.#</row>
      <row>#........................===...###.....#</row>
      <row>#....................................$.#</row>
      <row>#.....@......................B..2.../###</row>
      <row>#.L.###########...5...##################</row>
      <row>###############^^^^^^^##################</row>
      <row>########################################</row>
    </map>

    <object name="pyramid" class="stone">
      <sprite>
        <polygon>
          <point><x>0</x><y>56</y></point><point><x>80</x><y>0</y></point><point><x>160</x><y>56</y></point>
          <color>#a8834f</color>
        </polygon>
      </sprite>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="ramp" like="pyramid">
      <sprite>
        <polygon>
          <point><x>0</x><y>40</y></point><point><x>96</x><y>0</y></point><point><x>96</x><y>40</y></point>
          <color>#a8834f</color>
        </polygon>
      </sprite>
    </object>

    <!-- Each door gives its own meaning to "open". -->
    <object name="door1" class="door">
      <sprite>
        <bitmap>
          <row>gggggg</row><row>ydydyd</row><row>y.y.y.</row><row>y.y.y.</row>
          <row>y.y.y.</row><row>gggggg</row><row>ydydyd</row><row>y.y.y.</row>
          <row>y.y.y.</row><row>y.y.y.</row><row>gggggg</row><row>ydydyd</row>
          <row>y.y.y.</row><row>y.y.y.</row><row>y.y.y.</row><row>gggggg</row>
          <scale>4</scale>
        </bitmap>
      </sprite>
      <inks><ink char="y">#f5c542</ink><ink char="g">#c4902b</ink><ink char="d">#6e4f1c</ink></inks>
      <while>not self.open</while>
      <collisions><enabled>true</enabled></collisions>
      <variables><formula name="open">A</formula></variables>
    </object>
    <object name="door2a" like="door1"><variables><formula name="open">A or X</formula></variables></object>
    <object name="door2b" like="door1"><variables><formula name="open">B and not X</formula></variables></object>
    <object name="door3" like="door1"><variables><formula name="open">A and not B</formula></variables></object>
    <object name="door4a" like="door1"><variables><formula name="open">X or Z</formula></variables></object>
    <object name="door4b" like="door1"><variables><formula name="open">Y and not X</formula></variables></object>
    <object name="door4c" like="door1">
      <variables><formula name="open">Z and not (X or Y)</formula></variables>
    </object>
    <object name="door5" like="door1"><variables><formula name="open">A and not X</formula></variables></object>
    <object name="door6a" like="door1"><variables><formula name="open">A and not X</formula></variables></object>
    <object name="door6b" like="door1"><variables><formula name="open">B and not X</formula></variables></object>
    <object name="hatch6a" like="door1">
      <sprite>
        <bitmap>
          <row>yyyyyyyyyyyy</row><row>gdggdggdggdg</row><row>g..........g</row><row>g..........g</row>
          <scale>8</scale>
        </bitmap>
      </sprite>
      <variables><formula name="open">C</formula></variables>
    </object>
    <object name="hatch6b" like="hatch6a"><variables><formula name="open">X</formula></variables></object>
    <object name="bridge6" like="door1">
      <sprite>
        <bitmap>
          <row>yyyyyyyyyyyyyyyyyyyyyyyyyyyy</row>
          <row>gdggdggdggdggddggdggdggdggdg</row>
          <row>gg........................gg</row>
          <row>g..........................g</row>
          <scale>8</scale>
        </bitmap>
      </sprite>
      <while>X or Y</while>
    </object>

    <object name="hoist" class="stone">
      <sprite>
        <bitmap>
          <row>llllllllllll</row><row>mmmmmmmmmmmm</row><row>.dd.dccd.dd.</row><row>..dddccddd..</row>
          <scale>8</scale>
          <ink char="l">#b9c2d6</ink><ink char="m">#838ca6</ink><ink char="d">#565d78</ink><ink char="c">#5fe0d0</ink>
        </bitmap>
      </sprite>
      <collisions><enabled>true</enabled></collisions>
      <steering>
        <follow relative="true" end="stop"><speed>2</speed><point><x>0</x><y>X ? -6 * cell : 0</y></point></follow>
      </steering>
    </object>
    <!-- The lift calls at each floor, on the way up and on the way down. -->
    <object name="lift" like="hoist">
      <variables><variable name="call">0</variable></variables>
      <timers><timer><every>2.2</every><set variable="self.call">(self.call + 1) % 4</set></timer></timers>
      <steering>
        <follow relative="true" end="stop">
          <speed>3.2</speed><point><x>0</x><y>-cell * pick(self.call + 1, 0, 8, 16, 8)</y></point>
        </follow>
      </steering>
    </object>
    <object name="ferry" like="hoist">
      <steering>
        <follow relative="true" end="back">
          <speed>2</speed>
          <point><x>0</x><y>0</y></point>
          <point><x>5 * cell</x><y>0</y></point>
          <point><x>10 * cell</x><y>-3 * cell</y></point>
        </follow>
      </steering>
    </object>

    <object name="plateA">
      <sprite>
        <bitmap><row>.pppppppp.</row><row>.pppppppp.</row><row>mmmmmmmmmm</row><scale>4</scale></bitmap>
      </sprite>
      <inks><ink char="p">#f0584f</ink><ink char="m">#838ca6</ink></inks>
      <modes>
        <mode name="up">
          <conditions>
            <condition><when>touching(self, weight)</when><become mode="down" /><play sound="click" /></condition>
          </conditions>
        </mode>
        <mode name="down">
          <sprite>
            <bitmap><row>..........</row><row>..........</row><row>pppppppppp</row><scale>4</scale></bitmap>
          </sprite>
          <inks><ink char="p">#6fe886</ink></inks>
          <conditions>
            <condition><when>not touching(self, weight)</when><become mode="up" /><play sound="clack" /></condition>
          </conditions>
        </mode>
      </modes>
    </object>
    <object name="plateB" like="plateA" />
    <object name="plateC" like="plateA" />

    <object name="leverX" class="lever">
      <sprite>
        <bitmap>
          <row>kk......</row>
          <row>kk......</row>
          <row>..w.....</row>
          <row>...w....</row>
          <row>..mmmm..</row>
          <row>.mmkkmm.</row>
          <scale>4</scale>
        </bitmap>
      </sprite>
      <inks><ink char="k">#f0584f</ink><ink char="w">#cfd6e6</ink><ink char="m">#838ca6</ink></inks>
      <actions>
        <action name="pull">
          <when>is(self, off)</when>
          <become mode="on" /><set variable="self.mirrored">true</set><play sound="click" />
        </action>
        <action name="pull">
          <become mode="off" /><set variable="self.mirrored">false</set><play sound="clack" />
        </action>
      </actions>
      <modes>
        <mode name="off" />
        <mode name="on"><inks><ink char="k">#6fe886</ink></inks></mode>
      </modes>
    </object>
    <object name="leverY" like="leverX" />
    <object name="leverZ" like="leverX" />

    <object name="gem">
      <sprite>
        <bitmap>
          <row>..wllll..</row>
          <row>.wwlllmm.</row>
          <row>lllllmmmd</row>
          <row>.mmlmmdd.</row>
          <row>..mlmdd..</row>
          <row>...lmd...</row>
          <row>....m....</row>
          <scale>3</scale>
          <ink char="w">#ffffff</ink><ink char="l">#9ff5ff</ink><ink char="m">#3fc4f0</ink><ink char="d">#2277c4</ink>
        </bitmap>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision object="hero">
          <die /><release object="sparkles">12</release><play sound="gem" />
          <inc variable="score">worth</inc><set variable="best">max(best, score)</set>
        </collision>
      </collisions>
      <steering>
        <follow relative="true">
          <speed>0.2</speed><point><x>0</x><y>-8</y></point><point><x>0</x><y>0</y></point>
        </follow>
      </steering>
    </object>

    <group name="crates" class="weight">
      <sprite>
        <bitmap>
          <row>lllllll</row>
          <row>lwdddwb</row>
          <row>ldwdwdb</row>
          <row>lddwddb</row>
          <row>lddwddb</row>
          <row>ldwdwdb</row>
          <row>lwdddwb</row>
          <row>bbbbbbb</row>
          <scale>4</scale>
          <ink char="l">#e3b06b</ink><ink char="w">#c98f4e</ink><ink char="b">#9c6a3a</ink><ink char="d">#7d5230</ink>
        </bitmap>
      </sprite>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <mass>1</mass>
      <collisions>
        <enabled>true</enabled>
        <grip>true</grip>
        <collision side="bottom"><faster>4</faster><play sound="thud" /></collision>
        <collision class="stone"><stick /></collision>
        <collision class="door"><stick /></collision>
        <collision class="weight"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
      </collisions>
      <conditions><condition><when>self.crushed</when><die /></condition></conditions>
      <dies><release object="splinters">12</release><play sound="smash" /></dies>
    </group>

    <object name="hero" class="weight">
      <sprite>
        <bitmap>
          <row>...hhhh...</row>
          <row>..hhhhhhy.</row>
          <row>.hhhhhhhyy</row>
          <row>.hhhhhhhh.</row>
          <row>..bsssks..</row>
          <row>..bsssks..</row>
          <row>..sssssss.</row>
          <row>...ssss...</row>
          <row>..cccccc..</row>
          <row>.scccccs..</row>
          <row>.sbbybbs..</row>
          <row>..pppppp..</row>
          <row>..pp..pp..</row>
          <row>..bbb.bbb.</row>
          <scale>2</scale>
        </bitmap>
      </sprite>
      <inks>
        <ink char="h">#ffb52e</ink><ink char="y">#fffbd0</ink><ink char="s">#ffd2a8</ink><ink char="k">#26233a</ink>
        <ink char="c">#e8504f</ink><ink char="p">#5b8de8</ink><ink char="b">#9c6a3a</ink>
      </inks>
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <mass>2</mass>
      <collisions>
        <enabled>true</enabled>
        <grip>true</grip>
        <collision side="bottom"><when>self.vy over 5</when><play sound="land" /></collision>
        <collision class="stone"><stick /></collision>
        <collision class="door"><stick /></collision>
        <collision object="crates"><stick /></collision>
        <collision object="crates" side="horizontal"><set variable="self.strain">2</set></collision>
        <collision class="ledge" side="bottom"><when>not held(drop)</when><stick /></collision>
        <collision class="spikes"><die /></collision>
      </collisions>
      <actions>
        <action name="left"><set variable="self.mirrored">true</set></action>
        <action name="right"><set variable="self.mirrored">false</set></action>
        <action name="drop" />
        <action name="jump"><set variable="self.wish">grace</set></action>
        <action name="pull">
          <with class="lever"><when>touching(it, hero)</when><trigger object="it" action="pull" /></with>
        </action>
        <!-- Puts the vault as it was. -->
        <action name="enter">
          <reset object="hero" /><reset object="crates" /><reset object="gem" />
          <with class="lever"><reset object="it" /></with>
          <reset object="press1" /><reset object="press2" />
          <reset object="hoist" /><reset object="ferry" /><reset object="lift" />
        </action>
      </actions>
      <variables>
        <!-- Frames left in which a press of jump counts, the ground counts, and a crate slows the hero. -->
        <variable name="wish">0</variable>
        <variable name="footing">0</variable>
        <variable name="strain">0</variable>
        <formula name="pace">(held(right) - held(left)) * (self.strain over 0 ? pushSpeed : walkSpeed)</formula>
        <formula name="traction">self.grounded ? 0.7 : 0.45</formula>
      </variables>
      <timers>
        <timer>
          <every>0</every>
          <inc variable="self.vx">clamp(-self.traction, self.pace - self.vx, self.traction)</inc>
          <!-- Letting go of the key cuts a jump short. -->
          <set variable="self.vy">clamp(held(jump) ? -jumpSpeed : -jumpSpeed / 2, self.vy, fallSpeed)</set>
          <set variable="self.footing">self.grounded ? grace : max(0, self.footing - 1)</set>
          <set variable="self.strain">max(0, self.strain - 1)</set>
        </timer>
        <timer>
          <when>self.wish over 0</when>
          <every>0</every>
          <dec variable="self.wish" />
          <with object="self">
            <when>self.footing over 0</when>
            <set variable="self.vy">-jumpSpeed</set><play sound="jump" />
            <set variable="self.wish">0</set><set variable="self.footing">0</set>
          </with>
        </timer>
      </timers>
      <conditions><condition><when>self.crushed</when><die /></condition></conditions>
      <modes>
        <mode name="standing">
          <conditions>
            <condition><when>self.vx != 0 or not self.grounded</when><become mode="walking" /></condition>
          </conditions>
        </mode>
        <mode name="walking">
          <sprite name="stride">
            <bitmap>
              <row>...hhhh...</row>
              <row>..hhhhhhy.</row>
              <row>.hhhhhhhyy</row>
              <row>.hhhhhhhh.</row>
              <row>..bsssks..</row>
              <row>..bsssks..</row>
              <row>..sssssss.</row>
              <row>...ssss...</row>
              <row>..cccccc..</row>
              <row>sccccccccs</row>
              <row>..bbybbb..</row>
              <row>.pppppppp.</row>
              <row>bpp....ppb</row>
              <row>bb.....bb.</row>
              <scale>2</scale>
            </bitmap>
          </sprite>
          <sprite name="pass">
            <bitmap>
              <row>...hhhh...</row>
              <row>..hhhhhhy.</row>
              <row>.hhhhhhhyy</row>
              <row>.hhhhhhhh.</row>
              <row>..bsssks..</row>
              <row>..bsssks..</row>
              <row>..sssssss.</row>
              <row>...ssss...</row>
              <row>..cccccc..</row>
              <row>..ccsccc..</row>
              <row>..bbsbbb..</row>
              <row>...pppp...</row>
              <row>...ppp....</row>
              <row>...bbbb...</row>
              <scale>2</scale>
            </bitmap>
          </sprite>
          <animation><interval>0.1</interval><frame sprite="stride" /><frame sprite="pass" /></animation>
          <timers>
            <timer><every>0.2</every><play sound="step" /></timer>
            <timer><when>self.strain over 0</when><every>0.2</every><play sound="scrape" /></timer>
          </timers>
          <conditions>
            <condition><when>self.vx == 0 and self.grounded</when><become mode="standing" /></condition>
            <condition><when>not self.grounded</when><become mode="leaping" /></condition>
          </conditions>
        </mode>
        <mode name="leaping">
          <sprite>
            <bitmap>
              <row>...hhhh...</row>
              <row>..hhhhhhy.</row>
              <row>.hhhhhhhyy</row>
              <row>.hhhhhhhh.</row>
              <row>..bsssks..</row>
              <row>..bsssks..</row>
              <row>..sssssss.</row>
              <row>...ssss...</row>
              <row>sccccccccs</row>
              <row>..cccccc..</row>
              <row>..bbybbbp.</row>
              <row>.pppppppp.</row>
              <row>bpp....bbb</row>
              <row>b.........</row>
              <scale>2</scale>
            </bitmap>
          </sprite>
          <conditions><condition><when>self.grounded</when><become mode="standing" /></condition></conditions>
        </mode>
      </modes>
      <dies><dec variable="lives" /><release object="splinters">12</release><play sound="smash" /></dies>
    </object>

    <group name="splinters">
      <sprite><rectangle><width>5</width><height>5</height><color>#ff9a52</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>3 * sin(index * pi / 6)</x><y>3 * cos(index * pi / 6) - 2</y></velocity>
      <acceleration><x>0</x><y>0.2</y></acceleration>
      <hidden>true</hidden>
      <timers><timer><after>0.6</after><die /></timer></timers>
      <count>12</count>
    </group>
    <group name="sparkles" like="splinters">
      <sprite>
        <bitmap><row>.*.</row><row>***</row><row>.*.</row><scale>3</scale><color>#9ff5ff</color></bitmap>
      </sprite>
    </group>

    <group name="bars">
      <sprite><rectangle><width>window.width</width><height>cell</height><color>#0c0b18</color></rectangle></sprite>
      <position><x>0</x><y>pick(index, 0, window.bottom - cell)</y></position>
      <scroll>0</scroll>
      <count>2</count>
    </group>

    <group name="panel">
      <position><x>pick(index, 16, 170, 310, 490, 670)</x><y>9</y></position>
      <scroll>0</scroll>
      <member><sprite><text><template>VAULT {level} OF {levels}</template><size>18</size></text></sprite></member>
      <member><sprite><text><template>LIVES {lives}</template><size>18</size></text></sprite></member>
      <member>
        <sprite><text><template>GEM {worth}</template><size>18</size><color>#9ff5ff</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>SCORE {score}</template><size>18</size><color>#f5c542</color></text></sprite>
      </member>
      <member><sprite><text><template>BEST {best}</template><size>18</size></text></sprite></member>
    </group>

    <group name="hints">
      <position><x>window.width.center - self.width / 2</x><y>window.bottom - 24</y></position>
      <while>level == index</while>
      <scroll>0</scroll>
      <member>
        <sprite><text>
          <content>The door is open while something stands on A. If a crate gets stuck, R starts again.</content>
          <size>17</size><color>#b4aede</color>
        </text></sprite>
      </member>
      <member>
        <sprite><text>
          <content>One crate, two plates. E pulls a lever, and S drops through a ledge.</content>
          <size>17</size><color>#b4aede</color>
        </text></sprite>
      </member>
      <member>
        <sprite><text>
          <content>X works the hoist. One crate must ride, and the first ledge is too high for a jump.</content>
          <size>17</size><color>#b4aede</color>
        </text></sprite>
      </member>
      <member>
        <sprite><text>
          <content>Three levers and three doors. Read them all before you pull.</content>
          <size>17</size><color>#b4aede</color>
        </text></sprite>
      </member>
      <member>
        <sprite><text>
          <content>You can outrun a press, but not with a crate. X stops them where they are.</content>
          <size>17</size><color>#b4aede</color>
        </text></sprite>
      </member>
      <member>
        <sprite><text>
          <content>Start at the top. Words open the hatches, but they hold the bridge up.</content>
          <size>17</size><color>#b4aede</color>
        </text></sprite>
      </member>
    </group>

    <group name="titleText">
      <position>
        <x>window.width.center - self.width / 2</x><y>pick(index, 72, 180, 240, 268, 296, 346, 408)</y>
      </position>
      <member>
        <sprite>
          <bitmap>
            <row>yy..yy..yyyy..yy..yy.yy.....yyyyyy..yyyyy</row>
            <row>yy..yy.yy..yy.yy..yy.yy.......yy...yy....</row>
            <row>gg..gg.gg..gg.gg..gg.gg.......gg...gg....</row>
            <row>gg..gg.gggggg.gg..gg.gg.......gg....gggg.</row>
            <row>gg..gg.gg..gg.gg..gg.gg.......gg.......gg</row>
            <row>.oooo..oo..oo.oo..oo.oo.......oo.......oo</row>
            <row>..oo...oo..oo..oooo..oooooo...oo...ooooo.</row>
            <scale>12</scale><ink char="y">#ffe680</ink><ink char="g">#f5c542</ink><ink char="o">#c4902b</ink>
          </bitmap>
        </sprite>
      </member>
      <member>
        <sprite><text>
          <content>Six gems, behind doors that say what opens them</content>
          <size>24</size><color>#9ff5ff</color>
        </text></sprite>
      </member>
      <member>
        <sprite><text>
          <content>A and D or the arrows walk, and Space jumps</content>
          <size>19</size><color>#b4aede</color>
        </text></sprite>
      </member>
      <member>
        <sprite><text>
          <content>S drops through a ledge, and E pulls a lever</content>
          <size>19</size><color>#b4aede</color>
        </text></sprite>
      </member>
      <member>
        <sprite>
          <text><content>R starts a vault again, and P pauses</content><size>19</size><color>#b4aede</color></text>
        </sprite>
      </member>
      <member>
        <sprite><text><content>Space to play</content><size>34</size><color>#f5c542</color></text></sprite>
      </member>
      <member><sprite><text><template>BEST {best}</template><size>20</size></text></sprite></member>
    </group>

    <object name="plaque">
      <sprite><rectangle><width>600</width><height>160</height><color>#0c0b18e8</color></rectangle></sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
      <scroll>0</scroll>
    </object>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>plaque.y + pick(index, 36, 106)</y></position>
      <scroll>0</scroll>
      <member><sprite><text><content>PAUSED</content><size>52</size><color>#f5c542</color></text></sprite></member>
      <member>
        <sprite><text><content>P to carry on, Escape for the title</content><size>20</size></text></sprite>
      </member>
    </group>
    <group name="lostText" like="pauseText">
      <member><sprite><text><content>ENTOMBED</content><size>52</size><color>#ff6a66</color></text></sprite></member>
      <member>
        <sprite>
          <text><content>Space to go on with no score, Escape for the title</content><size>20</size></text>
        </sprite>
      </member>
    </group>
    <group name="wonText" like="pauseText">
      <member>
        <sprite><text><content>ALL SIX GEMS!</content><size>52</size><color>#9ff5ff</color></text></sprite>
      </member>
      <member>
        <sprite><text><content>Space to play again, Escape for the title</content><size>20</size></text></sprite>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows><show object="colonnade" /><show object="hall" /><show object="titleText" /></shows>
      <inputs><input button="space pad.a pad.start"><goto state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="colonnade" /><show object="vault1" /><show object="vault2" /><show object="vault3" />
        <show object="vault4" /><show object="vault5" /><show object="vault6" /><show object="splinters" />
        <show object="sparkles" /><show object="bars" /><show object="panel" /><show object="hints" />
      </shows>
      <inputs>
        <input button="a left pad.left"><trigger object="hero" action="left" /></input>
        <input button="d right pad.right"><trigger object="hero" action="right" /></input>
        <input button="space w up pad.a"><trigger object="hero" action="jump" /></input>
        <input button="s down pad.down"><trigger object="hero" action="drop" /></input>
        <input button="e enter pad.x"><trigger object="hero" action="pull" /></input>
        <input button="r pad.y">
          <when>hero.alive and gem.alive</when>
          <trigger object="hero" action="enter" /><play sound="rewind" />
        </input>
        <input button="p pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition>
          <when>remaining(door) != doorsShut</when>
          <set variable="doorsShut">remaining(door)</set><play sound="door" />
        </condition>
      </conditions>
      <timers>
        <timer><when>gem.alive</when><every>1</every><inc variable="seconds" /></timer>
        <timer>
          <when>abs(aimX - viewX) + abs(aimY - viewY) over 0.4</when>
          <every>0</every>
          <inc variable="viewX">(aimX - viewX) / 10</inc><inc variable="viewY">(aimY - viewY) / 10</inc>
        </timer>
        <timer>
          <when>not gem.alive and level under levels</when>
          <every>1</every>
          <inc variable="level" /><set variable="seconds">0</set><trigger object="hero" action="enter" />
          <set variable="viewX">0</set>
        </timer>
        <timer>
          <when>level == levels and not gem.alive</when>
          <every>1</every>
          <play sound="fanfare" /><goto state="won" />
        </timer>
        <timer><when>not hero.alive and lives over 0</when><every>1</every><reset object="hero" /></timer>
        <timer><when>lives == 0</when><every>1</every><play sound="over" /><goto state="lost" /></timer>
      </timers>
      <camera within="maps"><x>viewX</x><y>viewY</y></camera>
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs>
        <input button="p space pad.start"><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="plaque" /><show object="lostText" /></shows>
      <inputs>
        <input button="space pad.a pad.start">
          <set variable="score">0</set><set variable="lives">fullLives</set>
          <reset object="hero" /><goto state="playing" />
        </input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="won">
      <shows><show state="playing" /><show object="plaque" /><show object="wonText" /></shows>
      <inputs>
        <input button="space pad.a pad.start"><reset /><goto state="playing" /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <!-- Gems are far between, so each door that stands open is worth 20, and a gem turns that into a lasting 100. -->
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="jump" hold="space" />
    <action name="leftJump" hold="a space" />
    <action name="rightJump" hold="d space" />
    <action name="drop" hold="s" />
    <action name="pull" tap="e" />
    <action name="restart" tap="r" />
    <reward>
      score + 100 * (level - 1)
      + (not gem.alive ? 100 : 20 * pick(level, door1.open, door2a.open + door2b.open, door3.open,
        door4a.open + door4b.open + door4c.open, door5.open, door6a.open + door6b.open + hatch6a.open + hatch6b.open))
    </reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="hero gem crates door hoist ferry lift press1 press2" />
    <observe>level</observe><observe>lives</observe><observe>hero.grounded</observe>
    <observe>A</observe><observe>B</observe><observe>C</observe>
    <observe>X</observe><observe>Y</observe><observe>Z</observe>
  </agent>
</game>
