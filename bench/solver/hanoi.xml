<!-- Move a tower of four discs from the left peg to the right one in twenty moves, never putting a disc on a
     smaller one. Left and Right move the hand, and Space lifts the top disc or puts it down. -->
<game>
  <window name="Hanoi">
    <width>640</width><height>480</height><background>#20243a</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="moves">20</variable> <!-- moves left; the best solution takes 15 -->
    <variable name="at">1</variable> <!-- the peg under the hand -->
    <variable name="held">0</variable> <!-- the disc in the hand, or 0 -->
    <variable name="top">0</variable> <!-- the smallest disc on that peg, or 5 -->
    <variable name="goal">3</variable> <!-- the peg to reach -->
    <variable name="beat">0</variable>
    <variable name="peg1">1</variable> <!-- where each disc is, smallest first; 0 is the hand -->
    <variable name="peg2">1</variable>
    <variable name="peg3">1</variable>
    <variable name="peg4">1</variable>
  </variables>
  <objects>
    <group name="stand">
      <member><sprite><rectangle><width>580</width><height>18</height><color>#8a6642</color></rectangle></sprite><position><x>30</x><y>400</y></position></member>
      <member><sprite><rectangle><width>10</width><height>170</height><color>#8a6642</color></rectangle></sprite><position><x>125</x><y>230</y></position></member>
      <member><sprite><rectangle><width>10</width><height>170</height><color>#8a6642</color></rectangle></sprite><position><x>315</x><y>230</y></position></member>
      <member><sprite><rectangle><width>10</width><height>170</height><color>#e0b84c</color></rectangle></sprite><position><x>505</x><y>230</y></position></member>
    </group>
    <object name="hand">
      <sprite><bitmap>
        <row>..***..</row><row>..***..</row><row>*******</row><row>*.....*</row>
        <row>*.....*</row>
        <scale>6</scale><color>#f1ead8</color>
      </bitmap></sprite>
      <position><x>109</x><y>110</y></position>
      <actions>
        <action name="follow"><hop direction="right">190 * at - 81 - hand.x</hop></action>
      </actions>
    </object>
    <!-- The discs only picture the variables: each hops to where it belongs -->
    <object name="d1">
      <sprite><rectangle><width>60</width><height>26</height><color>#ef6f6c</color></rectangle></sprite>
      <position><x>100</x><y>288</y></position>
      <actions>
        <action name="across"><hop direction="right">190 * (peg1 ? peg1 : at) - 90 - d1.x</hop></action>
        <action name="down">
          <hop direction="down">(peg1 ? 372 - 28 * (peg2 == peg1) - 28 * (peg3 == peg1) - 28 * (peg4 == peg1) : 142) - d1.y</hop>
        </action>
      </actions>
    </object>
    <object name="d2">
      <sprite><rectangle><width>90</width><height>26</height><color>#f5b841</color></rectangle></sprite>
      <position><x>85</x><y>316</y></position>
      <actions>
        <action name="across"><hop direction="right">190 * (peg2 ? peg2 : at) - 105 - d2.x</hop></action>
        <action name="down">
          <hop direction="down">(peg2 ? 372 - 28 * (peg3 == peg2) - 28 * (peg4 == peg2) : 142) - d2.y</hop>
        </action>
      </actions>
    </object>
    <object name="d3">
      <sprite><rectangle><width>120</width><height>26</height><color>#67c587</color></rectangle></sprite>
      <position><x>70</x><y>344</y></position>
      <actions>
        <action name="across"><hop direction="right">190 * (peg3 ? peg3 : at) - 120 - d3.x</hop></action>
        <action name="down"><hop direction="down">(peg3 ? 372 - 28 * (peg4 == peg3) : 142) - d3.y</hop></action>
      </actions>
    </object>
    <object name="d4">
      <sprite><rectangle><width>150</width><height>26</height><color>#5b9be6</color></rectangle></sprite>
      <position><x>55</x><y>372</y></position>
      <actions>
        <action name="across"><hop direction="right">190 * (peg4 ? peg4 : at) - 135 - d4.x</hop></action>
        <action name="down"><hop direction="down">(peg4 ? 372 : 142) - d4.y</hop></action>
      </actions>
    </object>
    <!-- Words on the screen -->
    <group name="panel">
      <member><sprite><text><content>Moves</content><size>18</size><color>#f1ead8</color></text></sprite><position><x>14</x><y>12</y></position></member>
      <member><sprite><text><number>moves</number><size>18</size><color>#f1ead8</color></text></sprite><position><x>100</x><y>12</y></position></member>
    </group>
    <object name="name">
      <sprite><text><content>HANOI</content><size>60</size><color>#f1ead8</color></text></sprite>
      <position><x>320 - name.width / 2</x><y>140</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Left, Right: choose a peg     Space: lift or drop</content><size>18</size><color>#f1ead8</color></text></sprite>
      <position><x>320 - help.width / 2</x><y>240</y></position>
    </object>
    <object name="victory">
      <sprite><text><content>The tower is moved</content><size>40</size><color>#f1ead8</color></text></sprite>
      <position><x>320 - victory.width / 2</x><y>170</y></position>
    </object>
    <object name="defeat">
      <sprite><text><content>Out of moves</content><size>40</size><color>#f1ead8</color></text></sprite>
      <position><x>320 - defeat.width / 2</x><y>170</y></position>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Enter</content><size>22</size><color>#f1ead8</color></text></sprite>
      <position><x>320 - prompt.width / 2</x><y>320</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="name" /><show object="help" /><show object="prompt" /></shows>
      <inputs><input button="enter"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="stand" /><show object="hand" /><show object="d1" /><show object="d2" />
        <show object="d3" /><show object="d4" /><show object="panel" />
      </shows>
      <inputs>
        <input button="left"><dec variable="at">at over 1</dec></input>
        <input button="right"><inc variable="at">at under 3</inc></input>
        <input button="space">
          <inc variable="top">(peg1 == at ? 1 : peg2 == at ? 2 : peg3 == at ? 3 : peg4 == at ? 4 : 5) - top</inc>
          <dec variable="moves">held over 0 and held under top</dec>
          <!-- Lift the top disc with an empty hand, or drop the held one if it fits -->
          <inc variable="peg1">held == 0 and top == 1 ? -at : held == 1 and top over 1 ? at : 0</inc>
          <inc variable="peg2">held == 0 and top == 2 ? -at : held == 2 and top over 2 ? at : 0</inc>
          <inc variable="peg3">held == 0 and top == 3 ? -at : held == 3 and top over 3 ? at : 0</inc>
          <inc variable="peg4">held == 0 and top == 4 ? -at : held == 4 and top over 4 ? at : 0</inc>
          <inc variable="held">(peg1 == 0) + 2 * (peg2 == 0) + 3 * (peg3 == 0) + 4 * (peg4 == 0) - held</inc>
        </input>
      </inputs>
      <conditions>
        <condition variable="goal"><atmost>min(peg1, peg2, peg3, peg4)</atmost><push state="won" /></condition>
        <condition variable="moves"><atmost>0</atmost><push state="lost" /></condition>
        <!-- Bring the picture up to date, on alternate frames across and down -->
        <condition variable="beat">
          <atmost>0</atmost>
          <inc variable="beat" />
          <trigger object="hand" action="follow" />
          <trigger object="d1" action="across" />
          <trigger object="d2" action="across" />
          <trigger object="d3" action="across" />
          <trigger object="d4" action="across" />
        </condition>
        <condition variable="beat">
          <atleast>1</atleast>
          <dec variable="beat" />
          <trigger object="d1" action="down" />
          <trigger object="d2" action="down" />
          <trigger object="d3" action="down" />
          <trigger object="d4" action="down" />
        </condition>
      </conditions>
    </state>
    <state name="won">
      <shows><show object="victory" /><show object="panel" /><show object="prompt" /></shows>
      <inputs><input button="enter"><reset /></input></inputs>
    </state>
    <state name="lost">
      <shows><show object="defeat" /><show object="panel" /><show object="prompt" /></shows>
      <inputs><input button="enter"><reset /></input></inputs>
    </state>
  </states>
</game>
