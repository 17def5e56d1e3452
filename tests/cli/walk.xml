<!-- D walks a red box to the right edge, and P shows a green one. The rest is there to be drawn. -->
<game>
  <window name="Walk">
    <width>320</width><height>200</height>
    <background>#203040</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables><variable name="speed">4</variable><variable name="luck"><random min="0" max="1" /></variable></variables>
  <objects>
    <object name="box">
      <sprite><rectangle><width>20</width><height>20</height><color>color.red</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions><action name="go"><move direction="right">speed</move></action></actions>
    </object>
    <object name="words">
      <sprite><text><content>Walk right</content><size>40</size></text></sprite>
      <position><x>60.4</x><y>80.6</y></position>
    </object>
    <object name="moon">
      <sprite><circle><radius>50</radius><color>#ffcc0080</color></circle></sprite>
      <position><x>-30</x><y>130</y></position>
    </object>
    <object name="veil">
      <sprite><rectangle><width>400</width><height>15</height><color>#0000ff60</color></rectangle></sprite>
      <position><x>100</x><y>90</y></position>
    </object>
    <object name="lamp">
      <sprite><rectangle><width>20</width><height>20</height><color>color.green</color></rectangle></sprite>
      <position><x>300</x><y>180</y></position>
    </object>
  </objects>
  <states>
    <state name="walking">
      <shows><show object="box" /><show object="words" /><show object="moon" /><show object="veil" /></shows>
      <inputs>
        <input button="d"><trigger object="box" action="go" /></input>
        <input button="p"><push state="paused" /></input>
      </inputs>
    </state>
    <state name="paused">
      <shows><show object="box" /><show object="lamp" /></shows>
    </state>
  </states>
</game>
