<game>
  <window name="Agents">
    <width>100</width><height>100</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="bat">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="left"><move direction="left">1</move></action></actions>
    </object>
    <seat name="one" body="bat"><keys><key button="a" action="left" /></keys></seat>
  </objects>
  <states>
    <state name="playing"><shows><show object="bat" /><show object="one" /></shows></state>
  </states>
  <agent seat="one">
    <start><tap button="spase" /><wait>0</wait></start>
    <action name="left" hold="a" tap="a" />
    <action name="left" hold="d" />
    <reward>scor</reward>
    <won state="playng" />
    <lost />
    <over><random min="0" max="1" /></over>
    <observe object="bats" />
    <observe />
    <observe>self.x</observe>
  </agent>
  <agent seat="one"><action name="wait" /><reward>0</reward></agent>
  <agent seat="onee"><action name="wait" /><reward>0</reward></agent>
  <agent><action name="wait" /></agent>
</game>
