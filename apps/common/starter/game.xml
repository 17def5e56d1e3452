<!--
  Keep the ball in the air with the bat. Each hit scores a point, and one miss ends the game.

  Change anything and play again. "xge check" finds mistakes, and "xge reference" lists every tag.
-->
<game>
  <window name="{title}">
    <width>640</width>
    <height>480</height>
    <background>#14182b</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <!-- Named numbers, for use in any value below. Speeds are in pixels a frame. -->
  <variables>
    <variable name="batSpeed">8</variable>
    <variable name="ballSpeed">5</variable>
  </variables>

  <!-- Everything that is drawn, back to front. A position is an object's top left corner. -->
  <objects>
    <object name="bat">
      <sprite><rectangle><width>100</width><height>14</height><color>color.cyan</color></rectangle></sprite>
      <position><x>window.width.center - bat.width / 2</x><y>window.bottom - 40</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <!-- What the bat can do. A state, below, says which keys do it. -->
      <actions>
        <action name="left"><move direction="left">batSpeed</move></action>
        <action name="right"><move direction="right">batSpeed</move></action>
      </actions>
      <variables><variable name="score">0</variable></variables>
    </object>

    <object name="ball">
      <sprite><circle><radius>8</radius><color>color.yellow</color></circle></sprite>
      <position><x>100</x><y>200</y></position>
      <velocity><x>ballSpeed</x><y>ballSpeed</y></velocity>
      <!-- A rule names what is touched, and lists the commands that then run. -->
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision edge="top"><bounce /></collision>
        <collision edge="bottom"><die /></collision>
        <collision object="bat"><bounce /><inc variable="bat.score" /></collision>
      </collisions>
    </object>

    <object name="score">
      <sprite><text><number>bat.score</number><size>48</size></text></sprite>
      <position><x>window.width.center - score.width / 2</x><y>30</y></position>
    </object>

    <object name="help">
      <sprite><text><content>Space starts. A and D or the arrows move.</content><size>24</size></text></sprite>
      <position><x>window.width.center - help.width / 2</x><y>260</y></position>
    </object>

    <object name="missed">
      <sprite><text><content>Missed! Space plays again.</content><size>24</size></text></sprite>
      <position><x>window.width.center - missed.width / 2</x><y>260</y></position>
    </object>
  </objects>

  <!-- The screens. The game starts in the first, and only what a state shows is drawn and moves. -->
  <states>
    <state name="title">
      <shows><show object="bat" /><show object="help" /></shows>
      <inputs><input button="space"><push state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <shows><show object="bat" /><show object="ball" /><show object="score" /></shows>
      <inputs>
        <input button="a"><trigger object="bat" action="left" /></input>
        <input button="d"><trigger object="bat" action="right" /></input>
        <input button="left"><trigger object="bat" action="left" /></input>
        <input button="right"><trigger object="bat" action="right" /></input>
      </inputs>
      <!-- Conditions are checked on every frame. -->
      <conditions>
        <condition object="ball"><remaining>0</remaining><push state="gameover" /></condition>
      </conditions>
    </state>

    <state name="gameover">
      <shows><show object="score" /><show object="missed" /></shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
  </states>

  <!-- The game as a learning program plays it. A step's reward is the change in the value of "reward". -->
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <reward>bat.score</reward>
    <lost state="gameover" />
  </agent>
</game>
