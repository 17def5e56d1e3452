<!-- D walks, and each press of Space counts. It is won at x = 20, and lost after five presses. -->
<game>
  <window name="Corridor">
    <width>40</width><height>20</height><background>#0000ff</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="presses">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="luck"><random min="0" max="1" /></variable>
  </variables>
  <objects>
    <object name="walker">
      <sprite><rectangle><width>10</width><height>10</height><color>#ff0000</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="walk"><move direction="right">2</move></action></actions>
    </object>
  </objects>
  <states>
    <state name="title"><shows /><inputs><input button="enter"><goto state="playing" /></input></inputs></state>
    <state name="playing">
      <shows><show object="walker" /></shows>
      <inputs>
        <input button="d right"><trigger object="walker" action="walk" /></input>
        <input button="space"><inc variable="presses" /><inc variable="best" /></input>
      </inputs>
      <conditions><condition><when>walker.x atleast 20</when><goto state="won" /></condition></conditions>
    </state>
    <state name="won"><shows><show object="walker" /></shows></state>
  </states>
  <agent>
    <start><tap button="enter" /></start>
    <action name="wait" />
    <action name="walk" hold="d" />
    <action name="press" tap="space" />
    <reward>walker.x</reward>
    <won state="won" />
    <lost>presses atleast 5</lost>
    <observe>luck</observe>
  </agent>
</game>
