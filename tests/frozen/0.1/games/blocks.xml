<!--
  Tumblewell: steer the falling pieces into full rows, which vanish. Every ten rows they fall faster.

  Left and Right slide a piece, Up or X turns it, and Z turns it back. Down hurries it and Space drops it.
  W, A, S and D, or a gamepad, do the same. Space starts and P pauses.

  It shows a board made of pooled objects, at(), <with>, held(), formulas as tables, and music.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Tumblewell">
    <width>728</width><height>616</height><background>#141830</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>

  <variables>
    <variable name="cell">28</variable>
    <variable name="columns">10</variable>
    <variable name="rows">20</variable>
    <variable name="well.left">8 * cell</variable>
    <variable name="well.top">cell</variable>
    <variable name="well.bottom">well.top + rows * cell</variable>
    <!-- The middles of the panels on either side. -->
    <variable name="panel.left">3.5 * cell</variable>
    <variable name="panel.right">window.right - 3.5 * cell</variable>
    <!-- A held key repeats after this many frames, and then at this interval. -->
    <variable name="repeat.delay">10</variable>
    <variable name="repeat.interval">3</variable>
    <!-- The lengths of the tune's notes. -->
    <variable name="beat">60 / 116</variable>
    <variable name="step">beat / 2</variable>
    <variable name="short">beat / 4</variable>

    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="lines">0</variable>
    <formula name="level">1 + floor(lines / 10)</formula>
    <formula name="secondsPerRow">0.8 * 0.8 ^ (level - 1)</formula>
    <formula name="fullRows">remaining(flashes)</formula>
    <!-- The kind of piece that comes next: 1 to 7 for I, O, T, S, Z, J and L. -->
    <variable name="next">1</variable>
    <!-- How many rows the piece can still fall. -->
    <variable name="gap">0</variable>

    <!-- The move that is being tried: cells across and down, and a quarter turn (1 is clockwise). -->
    <variable name="across">0</variable>
    <variable name="down">0</variable>
    <variable name="spin">0</variable>
    <formula name="fits">remaining(piece, it.blocked) == 0</formula>
  </variables>

  <sounds>
    <sound name="slide"><volume>0.08</volume><note pitch="D5">0.02</note></sound>
    <sound name="turn"><volume>0.1</volume><note pitch="A4" to="A5">0.05</note></sound>
    <sound name="refuse"><volume>0.1</volume><note pitch="D2">0.06</note></sound>
    <sound name="land" wave="noise"><note pitch="D3" to="D1">0.1</note></sound>
    <sound name="clear">
      <volume>0.15</volume>
      <note pitch="D5">0.07</note><note pitch="F5">0.07</note><note pitch="A5">0.07</note><note pitch="D6">0.15</note>
    </sound>
    <sound name="four" wave="sawtooth">
      <volume>0.2</volume><note pitch="D4" to="D6">0.3</note><note pitch="A5">0.1</note><note pitch="D6">0.3</note>
    </sound>
    <sound name="levelUp" wave="sine">
      <rest>0.4</rest><note pitch="A5">0.1</note><note pitch="D6">0.1</note><note pitch="A6">0.3</note>
    </sound>
    <sound name="topple" wave="sawtooth"><volume>0.2</volume><note pitch="A4" to="D1">1.1</note></sound>
    <!-- "Drunken Sailor", a traditional shanty. -->
    <sound name="shanty" wave="triangle">
      <volume>0.18</volume>
      <note pitch="A4">step</note><note pitch="A4">short</note><note pitch="A4">short</note>
      <note pitch="A4">step</note><note pitch="A4">short</note><note pitch="A4">short</note>
      <note pitch="A4">step</note><note pitch="D4">step</note><note pitch="F4">step</note>
      <note pitch="A4">step</note>
      <note pitch="G4">step</note><note pitch="G4">short</note><note pitch="G4">short</note>
      <note pitch="G4">step</note><note pitch="G4">short</note><note pitch="G4">short</note>
      <note pitch="G4">step</note><note pitch="C4">step</note><note pitch="E4">step</note>
      <note pitch="G4">step</note>
      <note pitch="A4">step</note><note pitch="A4">short</note><note pitch="A4">short</note>
      <note pitch="A4">step</note><note pitch="A4">short</note><note pitch="A4">short</note>
      <note pitch="A4">step</note><note pitch="B4">step</note><note pitch="C5">step</note>
      <note pitch="D5">step</note>
      <note pitch="C5">step</note><note pitch="A4">step</note><note pitch="G4">step</note>
      <note pitch="E4">step</note><note pitch="D4">beat</note><note pitch="D4">beat</note>
      <note pitch="A4">beat</note><note pitch="A4">3 * short</note><note pitch="A4">short</note>
      <note pitch="A4">step</note><note pitch="D4">step</note><note pitch="F4">step</note>
      <note pitch="A4">step</note>
      <note pitch="G4">beat</note><note pitch="G4">3 * short</note><note pitch="G4">short</note>
      <note pitch="G4">step</note><note pitch="C4">step</note><note pitch="E4">step</note>
      <note pitch="G4">step</note>
      <note pitch="A4">beat</note><note pitch="A4">3 * short</note><note pitch="A4">short</note>
      <note pitch="A4">step</note><note pitch="B4">step</note><note pitch="C5">step</note>
      <note pitch="D5">step</note>
      <note pitch="C5">step</note><note pitch="A4">step</note><note pitch="G4">step</note>
      <note pitch="E4">step</note><note pitch="D4">beat</note><note pitch="D4">step</note>
      <rest>step</rest>
    </sound>
  </sounds>

  <objects>
    <!-- The well's modes run the game. Its stripes guide the eye down. -->
    <object name="well">
      <sprite>
        <bitmap>
          <row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row>
          <row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row>
          <row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row>
          <row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row><row>*-*-*-*-*-</row>
          <row>*-*-*-*-*-</row><scale>cell</scale><color>#0d1020</color><ink char="-">#080a16</ink>
        </bitmap>
      </sprite>
      <position><x>well.left</x><y>0</y></position>
      <actions>
        <action name="begin"><trigger action="draw" /><trigger action="deal" /></action>
        <action name="draw">
          <with object="bag" pick="random"><set variable="next">it.index</set><die object="it" /></with>
          <with object="preview"><set variable="it.kind">next</set><trigger object="it" action="form" /></with>
          <trigger action="refill" />
        </action>
        <action name="refill"><when>remaining(bag) == 0</when><reset object="bag" /></action>
        <action name="deal">
          <reset object="piece" /><reset object="shadow" />
          <with object="piece"><set variable="it.kind">next</set><trigger object="it" action="form" /></with>
          <trigger action="draw" />
          <trigger action="enter" />
        </action>
        <!-- Of several actions with one name, the first whose guard holds is the one that runs. -->
        <action name="enter">
          <when>remaining(piece, at(it.x, it.y, stack)) == 0</when>
          <become mode="falling" /><trigger action="plumb" />
        </action>
        <action name="enter"><become mode="toppling" /><die object="shadow" /><play sound="topple" /></action>

        <!-- What the keys ask for. -->
        <action name="left">
          <set variable="self.heldFor">0</set><set variable="self.way">-1</set><trigger action="slide" />
        </action>
        <action name="right">
          <set variable="self.heldFor">0</set><set variable="self.way">1</set><trigger action="slide" />
        </action>
        <action name="clockwise"><set variable="spin">1</set><trigger action="turn" /></action>
        <action name="anticlockwise"><set variable="spin">-1</set><trigger action="turn" /></action>
        <action name="hurry">
          <when>is(self, falling) and gap over 0</when>
          <inc variable="score" /><trigger action="fall" />
        </action>
        <action name="drop">
          <when>is(self, falling)</when>
          <inc variable="score">2 * gap</inc>
          <with object="piece"><inc variable="it.y">gap * cell</inc></with>
          <trigger action="land" />
        </action>

        <action name="fall"><dec variable="gap" /><with object="piece"><inc variable="it.y">cell</inc></with></action>
        <action name="repeat">
          <when>self.heldFor over repeat.delay and (self.heldFor - repeat.delay - 1) % repeat.interval == 0</when>
          <set variable="self.way">held(right) - held(left)</set><trigger action="slide" />
        </action>
        <action name="slide">
          <when>is(self, falling)</when>
          <set variable="across">self.way</set><set variable="down">0</set><set variable="spin">0</set>
          <trigger action="trySlide" />
        </action>
        <action name="trySlide">
          <when>fits</when>
          <with object="piece"><inc variable="it.x">across * cell</inc></with>
          <trigger action="plumb" /><play sound="slide" />
        </action>

        <!-- A turn is tried in place, then a cell to each side, a cell up and, for an I, two cells to each side. -->
        <action name="turn">
          <when>is(self, falling)</when><set variable="self.kicks">0</set><trigger action="kick" />
        </action>
        <action name="kick">
          <when>self.kicks under (piece.kind == 1 ? 6 : 4)</when>
          <inc variable="self.kicks" />
          <set variable="across">pick(self.kicks, 0, -1, 1, 0, -2, 2)</set>
          <set variable="down">pick(self.kicks, 0, 0, 0, -1, 0, 0)</set>
          <trigger action="tryTurn" />
        </action>
        <action name="kick"><play sound="refuse" /></action>
        <action name="tryTurn">
          <when>fits</when>
          <with object="piece"><trigger object="it" action="turn" /></with>
          <trigger action="plumb" /><play sound="turn" />
        </action>
        <action name="tryTurn"><trigger action="kick" /></action>

        <action name="plumb">
          <set variable="gap">2 * rows</set>
          <with object="piece"><trigger object="it" action="plumb" /></with>
          <with object="shadow">
            <set variable="it.x">pick(it.index, piece.1.x, piece.2.x, piece.3.x, piece.4.x)</set>
            <set variable="it.y">pick(it.index, piece.1.y, piece.2.y, piece.3.y, piece.4.y) + gap * cell</set>
          </with>
        </action>

        <action name="land">
          <with object="piece"><trigger object="it" action="settle" /></with>
          <die object="shadow" /><play sound="land" />
          <trigger action="judge" />
        </action>
        <action name="judge">
          <when>fullRows over 0</when>
          <inc variable="score">level * pick(fullRows, 100, 300, 500, 800)</inc>
          <trigger action="cheer" />
          <inc variable="lines">fullRows</inc>
          <become mode="clearing" />
        </action>
        <action name="judge">
          <when>min(piece.1.y, piece.2.y, piece.3.y, piece.4.y) under well.top</when>
          <become mode="toppling" /><play sound="topple" />
        </action>
        <action name="judge"><trigger action="deal" /></action>
        <action name="cheer">
          <when>lines % 10 + fullRows atleast 10</when><play sound="clear" /><play sound="levelUp" />
        </action>
        <action name="cheer"><when>fullRows == 4</when><play sound="four" /></action>
        <action name="cheer"><play sound="clear" /></action>
      </actions>
      <variables>
        <variable name="way">0</variable>
        <variable name="heldFor">0</variable>
        <variable name="kicks">0</variable>
        <variable name="greyLine">well.bottom</variable>
      </variables>
      <timers>
        <timer>
          <when>held(left) != held(right)</when><every>0</every>
          <inc variable="self.heldFor" /><trigger action="repeat" />
        </timer>
      </timers>
      <modes>
        <mode name="falling">
          <timers>
            <timer><when>gap over 0</when><every>secondsPerRow</every><trigger action="fall" /></timer>
            <timer><when>held(hurry)</when><every>0.05</every><trigger action="hurry" /></timer>
            <!-- A piece may rest for half a second in all before it sets. -->
            <timer><when>gap == 0</when><after>0.5</after><trigger action="land" /></timer>
          </timers>
        </mode>
        <mode name="clearing">
          <timers>
            <timer>
              <after>0.4</after>
              <with object="flashes"><die object="it" /></with>
              <trigger action="deal" />
            </timer>
          </timers>
        </mode>
        <mode name="toppling">
          <timers>
            <timer>
              <every>0.05</every>
              <dec variable="self.greyLine">cell</dec>
              <with class="block"><when>it.y == self.greyLine</when><become object="it" mode="grey" /></with>
            </timer>
            <timer><after>1.2</after><goto state="lost" /></timer>
          </timers>
        </mode>
      </modes>
    </object>

    <group name="walls" class="wall">
      <sprite>
        <bitmap>
          <row>+++++-+</row><row>*****-*</row><row>*****-*</row><row>-------</row>
          <row>+-+++++</row><row>*-*****</row><row>-------</row>
          <scale>cell / 7</scale><color>#39406a</color><ink char="+">#4a5384</ink><ink char="-">#232846</ink>
        </bitmap>
      </sprite>
      <!-- Down the left side, along the floor and up the right. -->
      <position>
        <x>well.left + cell * clamp(-1, index - rows - 3, columns)</x>
        <y>cell * min(index - 1, rows + 1, 2 * rows + columns + 4 - index)</y>
      </position>
      <count>2 * rows + columns + 4</count>
    </group>

    <!-- Where the piece would land. -->
    <group name="shadow">
      <sprite>
        <bitmap>
          <row>*******</row><row>*-----*</row><row>*-----*</row><row>*-----*</row>
          <row>*-----*</row><row>*-----*</row><row>*******</row>
          <scale>cell / 7</scale><color>#ffffff28</color><ink char="-">#ffffff0c</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <count>4</count>
    </group>

    <!-- The blocks that have landed. The first seven modes are the colours of the seven kinds of piece. -->
    <group name="stack" class="block">
      <sprite>
        <bitmap>
          <row>++++++c</row><row>+ccccc-</row><row>+c+ccc-</row><row>+ccccc-</row>
          <row>+ccccc-</row><row>+ccccc-</row><row>c------</row>
          <scale>cell / 7</scale><ink char="c">#555c7a</ink><ink char="+">#7c84a6</ink><ink char="-">#343950</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <actions><action name="burst"><die /><spawn object="sparks" /></action></actions>
      <modes>
        <mode name="cyan">
          <inks><ink char="c">#2cc9e0</ink><ink char="+">#a3f1fb</ink><ink char="-">#16788c</ink></inks>
        </mode>
        <mode name="yellow">
          <inks><ink char="c">#f2c832</ink><ink char="+">#fdf0a6</ink><ink char="-">#9c7a12</ink></inks>
        </mode>
        <mode name="purple">
          <inks><ink char="c">#a95ce6</ink><ink char="+">#dcb4fa</ink><ink char="-">#622d92</ink></inks>
        </mode>
        <mode name="green">
          <inks><ink char="c">#4fca5c</ink><ink char="+">#b2f2b4</ink><ink char="-">#267a33</ink></inks>
        </mode>
        <mode name="red">
          <inks><ink char="c">#ea4a5a</ink><ink char="+">#fcaab0</ink><ink char="-">#90222f</ink></inks>
        </mode>
        <mode name="blue">
          <inks><ink char="c">#4472ee</ink><ink char="+">#a8bffc</ink><ink char="-">#243e96</ink></inks>
        </mode>
        <mode name="orange">
          <inks><ink char="c">#f58a2e</ink><ink char="+">#fdcb9a</ink><ink char="-">#9c4f12</ink></inks>
        </mode>
        <mode name="grey" />
      </modes>
      <count>columns * rows</count>
    </group>

    <!-- Each block of a piece lies u cells across and v cells down from the point that the piece turns about. -->
    <group name="piece" like="stack">
      <position><x>well.left + 4 * cell</x><y>well.top + cell</y></position>
      <hidden>false</hidden>
      <actions>
        <action name="form">
          <set variable="self.u">self.shapeU</set><set variable="self.v">self.shapeV</set>
          <trigger action="place" /><become>self.kind</become>
        </action>
        <action name="place">
          <inc variable="self.x">cell * ceil(self.u)</inc><inc variable="self.y">cell * floor(self.v)</inc>
        </action>
        <action name="turn">
          <set variable="self.x">self.toX</set><set variable="self.y">self.toY</set>
          <set variable="self.oldU">self.u</set>
          <set variable="self.u">-spin * self.v</set><set variable="self.v">spin * self.oldU</set>
        </action>
        <!-- Only the lowest block in each column can land on anything. -->
        <action name="plumb">
          <when>not at(self.x, self.y + cell, piece)</when>
          <set variable="gap">min(gap, (well.bottom - self.y) / cell - 1)</set>
          <with object="stack">
            <when>it.x == self.x and it.y over self.y</when>
            <set variable="gap">min(gap, (it.y - self.y) / cell - 1)</set>
          </with>
        </action>
        <action name="settle">
          <die />
          <spawn object="stack"><become object="it">self.kind</become></spawn>
          <trigger action="fillRow" />
        </action>
        <action name="fillRow">
          <when>at(well.left, self.y, stack) and remaining(stack, it.y == self.y) == columns</when>
          <spawn object="flashes"><position><x>well.left</x></position></spawn>
        </action>
      </actions>
      <variables>
        <variable name="kind">0</variable>
        <variable name="u">0</variable>
        <variable name="v">0</variable>
        <variable name="oldU">0</variable>
        <!-- The seven shapes: I, O, T, S, Z, J and L. -->
        <formula name="shapeU">
          pick(self.kind, pick(index, -1.5, -0.5, 0.5, 1.5), pick(index, -0.5, 0.5, -0.5, 0.5),
               pick(index, 0, -1, 0, 1), pick(index, 0, 1, -1, 0), pick(index, -1, 0, 0, 1),
               pick(index, -1, -1, 0, 1), pick(index, 1, -1, 0, 1))
        </formula>
        <formula name="shapeV">
          pick(self.kind, -0.5, pick(index, -0.5, -0.5, 0.5, 0.5),
               pick(index, -1, 0, 0, 0), pick(index, -1, -1, 0, 0), pick(index, -1, -1, 0, 0),
               pick(index, -1, 0, 0, 0), pick(index, -1, 0, 0, 0))
        </formula>
        <!-- Where the move that is being tried would put this block. -->
        <formula name="toX">self.x + cell * (spin ? across - spin * self.v - self.u : across)</formula>
        <formula name="toY">self.y + cell * (spin ? down + spin * self.u - self.v : down)</formula>
        <formula name="blocked">not at(self.toX, self.toY, well) or at(self.toX, self.toY, stack)</formula>
      </variables>
      <count>4</count>
    </group>

    <!-- A flash covers a full row. As it dies the row bursts, and all that is above comes down. -->
    <group name="flashes">
      <sprite name="white"><rectangle><width>columns * cell</width><height>cell</height></rectangle></sprite>
      <sprite name="gold">
        <rectangle><width>columns * cell</width><height>cell</height><color>#ffe9a0a0</color></rectangle>
      </sprite>
      <animation align="center"><interval>0.1</interval><frame sprite="white" /><frame sprite="gold" /></animation>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <dies>
        <with object="stack"><when>it.y == self.y</when><trigger object="it" action="burst" /></with>
        <with object="stack"><when>it.y under self.y</when><inc variable="it.y">cell</inc></with>
        <with object="flashes"><when>it.y under self.y</when><inc variable="it.y">cell</inc></with>
      </dies>
      <count>4</count>
    </group>

    <group name="sparks">
      <sprite><rectangle><width>6</width><height>6</height><color>#ffe9a0</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" draw="each" /></x><y><random min="-7" max="-2" draw="each" /></y></velocity>
      <acceleration><x>0</x><y>0.4</y></acceleration>
      <hidden>true</hidden>
      <timers><timer><after>0.5</after><die /></timer></timers>
      <count>4 * columns</count>
    </group>

    <group name="panels">
      <sprite><rectangle><width>5 * cell</width><height>4 * cell</height><color>#080a16</color></rectangle></sprite>
      <position>
        <x>(index atmost 4 ? panel.left : panel.right) - self.width / 2</x>
        <y>cell + 5 * cell * ((index - 1) % 4)</y>
      </position>
      <count>6</count>
    </group>

    <group name="preview" class="preview" like="piece">
      <actions>
        <action name="place">
          <set variable="self.x">panel.right + cell * (self.u - 0.5)</set>
          <set variable="self.y">3 * cell + cell * (self.kind == 1 ? 0 : floor(self.v) + 0.5)</set>
        </action>
      </actions>
    </group>

    <!-- Pieces are drawn from a bag of all seven, which is filled again when it is empty. -->
    <group name="bag">
      <position>
        <x>panel.right - self.width / 2 + pick(index, 0, -42, 0, 42, -42, 0, 42)</x>
        <y>pick(index, 208, 226, 226, 226, 252, 252, 252)</y>
      </position>
      <member>
        <sprite><bitmap><row>****</row><scale>8</scale><color>#2cc9e0</color></bitmap></sprite>
      </member>
      <member>
        <sprite><bitmap><row>**</row><row>**</row><scale>8</scale><color>#f2c832</color></bitmap></sprite>
      </member>
      <member>
        <sprite><bitmap><row>.*.</row><row>***</row><scale>8</scale><color>#a95ce6</color></bitmap></sprite>
      </member>
      <member>
        <sprite><bitmap><row>.**</row><row>**.</row><scale>8</scale><color>#4fca5c</color></bitmap></sprite>
      </member>
      <member>
        <sprite><bitmap><row>**.</row><row>.**</row><scale>8</scale><color>#ea4a5a</color></bitmap></sprite>
      </member>
      <member>
        <sprite><bitmap><row>*..</row><row>***</row><scale>8</scale><color>#4472ee</color></bitmap></sprite>
      </member>
      <member>
        <sprite><bitmap><row>..*</row><row>***</row><scale>8</scale><color>#f58a2e</color></bitmap></sprite>
      </member>
    </group>

    <group name="labels">
      <position>
        <x>(index atmost 4 ? panel.left : panel.right) - self.width / 2</x>
        <y>cell + 5 * cell * ((index - 1) % 4) + 12</y>
      </position>
      <member><sprite><text><content>SCORE</content><size>20</size><color>#8e98c4</color></text></sprite></member>
      <member><sprite><text><content>BEST</content><size>20</size><color>#8e98c4</color></text></sprite></member>
      <member><sprite><text><content>LEVEL</content><size>20</size><color>#8e98c4</color></text></sprite></member>
      <member><sprite><text><content>ROWS</content><size>20</size><color>#8e98c4</color></text></sprite></member>
      <member><sprite><text><content>NEXT</content><size>20</size><color>#8e98c4</color></text></sprite></member>
      <member><sprite><text><content>IN THE BAG</content><size>20</size><color>#8e98c4</color></text></sprite></member>
    </group>

    <group name="readouts">
      <position><x>panel.left - self.width / 2</x><y>5 * cell * index - 2 * cell - 2</y></position>
      <member><sprite><text><number>score</number><size>36</size></text></sprite></member>
      <member><sprite><text><number>best</number><size>36</size><color>#f2c832</color></text></sprite></member>
      <member><sprite><text><number>level</number><size>36</size><color>#2cc9e0</color></text></sprite></member>
      <member><sprite><text><number>lines</number><size>36</size><color>#4fca5c</color></text></sprite></member>
    </group>

    <object name="logo">
      <sprite>
        <bitmap>
          <row>rrrrr.o...o.y...y.gggg..c....bbbb.p...p.rrrr.o....y...</row>
          <row>..r...o...o.yy.yy.g...g.c....b....p...p.r....o....y...</row>
          <row>..r...o...o.y.y.y.gggg..c....bbb..p.p.p.rrr..o....y...</row>
          <row>..r...o...o.y...y.g...g.c....b....pp.pp.r....o....y...</row>
          <row>..r....ooo..y...y.gggg..cccc.bbbb.p...p.rrrr.oooo.yyyy</row>
          <scale>11</scale>
          <ink char="c">#2cc9e0</ink><ink char="y">#f2c832</ink><ink char="p">#a95ce6</ink>
          <ink char="g">#4fca5c</ink><ink char="r">#ea4a5a</ink>
          <ink char="b">#4472ee</ink><ink char="o">#f58a2e</ink>
        </bitmap>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>70</y></position>
    </object>

    <object name="heap">
      <sprite>
        <bitmap>
          <row>c........................b</row>
          <row>c.p....................p.b</row>
          <row>cpppg..............yy.ppbb</row>
          <row>cyyggr...o....gg...yyrrpoo</row>
          <row>byygrr.ooo.p.ggb.ccccprr.o</row>
          <row>bbb.rcccc.ppp..bbb..ppp..o</row>
          <scale>cell</scale>
          <ink char="c">#16788c</ink><ink char="y">#9c7a12</ink><ink char="p">#622d92</ink><ink char="g">#267a33</ink>
          <ink char="r">#90222f</ink><ink char="b">#243e96</ink><ink char="o">#9c4f12</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>window.bottom - self.height</y></position>
    </object>

    <group name="titleText">
      <position><x>window.width.center - self.width / 2</x><y>pick(index, 160, 230, 266, 302, 366, 426)</y></position>
      <member>
        <sprite><text><content>Fill rows to clear them</content><size>26</size><color>#8e98c4</color></text></sprite>
      </member>
      <member>
        <sprite><text><content>Left and Right slide; Up, X and Z turn</content><size>24</size></text></sprite>
      </member>
      <member>
        <sprite><text><content>Down hurries; Space drops; P pauses</content><size>24</size></text></sprite>
      </member>
      <member>
        <sprite>
          <text><content>Gamepad: A and B turn; Up drops</content><size>20</size><color>#8e98c4</color></text>
        </sprite>
      </member>
      <member>
        <sprite><text><content>Space to start</content><size>34</size><color>#4fca5c</color></text></sprite>
      </member>
      <member>
        <sprite><text><template>Best {best}</template><size>26</size><color>#f2c832</color></text></sprite>
      </member>
    </group>

    <object name="plaque">
      <sprite><rectangle><width>columns * cell</width><height>140</height><color>#141830f0</color></rectangle></sprite>
      <position><x>well.left</x><y>224</y></position>
    </object>

    <group name="pauseText">
      <position><x>window.width.center - self.width / 2</x><y>plaque.y + pick(index, 32, 92)</y></position>
      <member><sprite><text><content>PAUSED</content><size>44</size><color>#f2c832</color></text></sprite></member>
      <member><sprite><text><content>P to carry on</content><size>22</size></text></sprite></member>
    </group>

    <group name="lostText" like="pauseText">
      <member><sprite><text><content>GAME OVER</content><size>44</size><color>#ea4a5a</color></text></sprite></member>
      <member><sprite><text><content>Space to play again</content><size>22</size></text></sprite></member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows><show object="logo" /><show object="heap" /><show object="titleText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start">
          <push state="playing" /><trigger object="well" action="begin" />
        </input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="walls" /><show object="panels" /><show object="labels" />
        <show object="readouts" /><show object="bag" /><show object="preview" /><show object="stack" />
        <show object="well" /><show object="shadow" /><show object="piece" /><show object="flashes" />
        <show object="sparks" />
      </shows>
      <inputs>
        <input button="left a pad.left"><trigger object="well" action="left" /></input>
        <input button="right d pad.right"><trigger object="well" action="right" /></input>
        <input button="up w x pad.a"><trigger object="well" action="clockwise" /></input>
        <input button="z pad.b"><trigger object="well" action="anticlockwise" /></input>
        <input button="down s pad.down"><trigger object="well" action="hurry" /></input>
        <input button="space pad.up"><trigger object="well" action="drop" /></input>
        <input button="p escape pad.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition><when>score over best</when><set variable="best">score</set></condition>
      </conditions>
      <music sound="shanty" />
    </state>

    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs><input button="p space escape pad.start"><pop /></input></inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="plaque" /><show object="lostText" /></shows>
      <inputs>
        <input button="space enter pad.a pad.start">
          <reset /><push state="playing" /><trigger object="well" action="begin" />
        </input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" tap="a" />
    <action name="right" tap="d" />
    <action name="clockwise" tap="x" />
    <action name="anticlockwise" tap="z" />
    <action name="hurry" hold="s" />
    <action name="drop" tap="space" />
    <reward>score</reward>
    <lost state="lost" />
    <observe object="piece stack" />
    <observe>piece.kind</observe><observe>next</observe><observe>gap</observe>
    <observe>level</observe>
  </agent>
</game>
