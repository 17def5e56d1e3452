<!-- Breakout with no more in it than a hand-written learning environment has: no text, effects, sound or menus. -->
<game>
  <window name="Bare Breakout">
    <width>576</width><height>330</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="balls">5</variable>
  </variables>
  <objects>
    <object name="bricks">
      <sprite>
        <grid><columns>18</columns><rows>6</rows><rectangle><width>32</width><height>12</height></rectangle></grid>
      </sprite>
      <position><x>0</x><y>50</y></position>
      <collisions><enabled>true</enabled><collision object="ball"><inc variable="score" /><die /></collision></collisions>
    </object>
    <object name="paddle">
      <sprite><rectangle><width>62</width><height>8</height></rectangle></sprite>
      <position><x>257</x><y>312</y></position>
      <collisions><enabled>true</enabled><collision edge="horizontal"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">10</move></action>
        <action name="right"><move direction="right">10</move></action>
      </actions>
    </object>
    <object name="ball">
      <sprite><rectangle><width>32</width><height>32</height></rectangle></sprite>
      <position><x>272</x><y>135</y></position>
      <velocity><x><random min="-3" max="3" draw="each" /></x><y>3</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="top"><bounce /></collision>
        <collision edge="bottom"><dec variable="balls" /><reset object="self" /></collision>
        <collision object="paddle"><deflect>60</deflect></collision>
        <collision object="bricks"><bounce /></collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="bricks" /><show object="paddle" /><show object="ball" /></shows>
      <inputs>
        <input button="left"><trigger object="paddle" action="left" /></input>
        <input button="right"><trigger object="paddle" action="right" /></input>
      </inputs>
      <conditions>
        <condition><when>balls atmost 0</when><reset /></condition>
        <condition object="bricks"><remaining>0</remaining><reset object="bricks" /></condition>
      </conditions>
    </state>
  </states>
</game>
