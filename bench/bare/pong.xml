<!-- Pong with no more in it than a hand-written learning environment has: no text, effects, sound or menus. -->
<game>
  <window name="Bare Pong">
    <width>500</width><height>640</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="player" class="paddle">
      <sprite><rectangle><width>20</width><height>70</height></rectangle></sprite>
      <position><x>480</x><y>285</y></position>
      <collisions><enabled>true</enabled><collision edge="vertical"><stick /></collision></collisions>
      <actions>
        <action name="up"><move direction="up">8</move></action>
        <action name="down"><move direction="down">8</move></action>
      </actions>
      <variables><variable name="score">0</variable></variables>
    </object>
    <object name="computer" class="paddle">
      <sprite><rectangle><width>20</width><height>70</height></rectangle></sprite>
      <position><x>0</x><y>285</y></position>
      <collisions><enabled>true</enabled><collision edge="vertical"><stick /></collision></collisions>
      <variables><variable name="score">0</variable></variables>
      <timers><timer><every>0</every><set variable="self.vy">clamp(-8, ball.y - self.y - 19, 8)</set></timer></timers>
    </object>
    <object name="ball">
      <sprite><rectangle><width>32</width><height>32</height></rectangle></sprite>
      <position><x>100</x><y>304</y></position>
      <velocity><x>10</x><y><random min="-1" max="1" draw="each" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><bounce /></collision>
        <collision class="paddle"><deflect>45</deflect></collision>
        <collision edge="left"><inc variable="player.score" /><reset object="self" /></collision>
        <collision edge="right"><inc variable="computer.score" /><reset object="self" /></collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="player" /><show object="computer" /><show object="ball" /></shows>
      <inputs>
        <input button="up"><trigger object="player" action="up" /></input>
        <input button="down"><trigger object="player" action="down" /></input>
      </inputs>
      <conditions><condition class="paddle" variable="score"><atleast>21</atleast><reset /></condition></conditions>
    </state>
  </states>
</game>
