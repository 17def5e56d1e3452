<!-- Keys that cannot work as they are written. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ship" class="craft">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="left"><move direction="left">1</move></action></actions>
    </object>
    <seat name="one" body="ship">
      <keys>
        <key button="a" action="lft" />
        <key button="spcae mouse.x" action="left" />
        <key button="s s" action="left" />
      </keys>
    </seat>
    <seat name="two"><keys><key button="a" action="left" /><key button="j" action="left" /></keys></seat>
  </objects>
  <states>
    <state name="main">
      <shows><show object="one" /><show object="two" /></shows>
      <inputs>
        <input button="p" seats="one too"><reset /></input>
        <input button="j" seats="one"><reset /></input>
        <input button="s" seats="one two"><reset /></input>
        <input button="r" seats="two"><when>ship.x</when><reset /></input>
        <input button="r"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
