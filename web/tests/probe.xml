<!-- Each input shows in the picture. The box starts at the top left, and the lamp lights once the best is 1 or more. -->
<game>
  <window name="Probe">
    <width>320</width><height>200</height><background>#000080</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="best" keep="true">0</variable></variables>
  <sounds><sound name="beep" wave="sine"><note pitch="A4">0.3</note></sound></sounds>
  <objects>
    <object name="box">
      <sprite><rectangle><width>20</width><height>20</height><color>#ff0000</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="right"><move direction="right">10</move></action>
        <action name="down"><move direction="down">10</move></action>
      </actions>
    </object>
    <object name="lamp">
      <sprite><rectangle><width>20</width><height>20</height><color>#00ff00</color></rectangle></sprite>
      <position><x>0</x><y>180</y></position>
      <while>best atleast 1</while>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="box" /><show object="lamp" /></shows>
      <inputs>
        <input button="right pad.right"><trigger object="box" action="right" /></input>
        <input button="down pad.down"><trigger object="box" action="down" /></input>
        <input button="space pad.a"><inc variable="best" /><play sound="beep" /></input>
        <input button="mouse.left">
          <set variable="box.x">mouse.x - 10</set><set variable="box.y">mouse.y - 10</set>
        </input>
      </inputs>
    </state>
  </states>
</game>
