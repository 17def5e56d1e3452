<game>
  <window name="Meteors">
    <width>480</width>
    <height>400</height>
    <background>#0b1026</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables>
    <variable name="speed">6</variable>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
  </variables>
  <sounds>
  </sounds>
  <objects>
    <object name="ship">
      <sprite>
        <bitmap>
          <row>....*....</row>
          <row>...***...</row>
          <row>*..***..*</row>
          <row>*********</row>
          <row>**.....**</row>
          <scale>4</scale>
          <color>color.cyan</color>
        </bitmap>
      </sprite>
      <position><x>window.width.center - ship.width / 2</x><y>window.bottom - 36</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">speed</move></action>
        <action name="right"><move direction="right">speed</move></action>
        <action name="shoot"><fire object="shots" /></action>
      </actions>
    </object>
    <group name="meteors">
      <sprite><circle><radius>14</radius><color>color.orange</color></circle></sprite>
      <position><x><random min="20" max="430" /></x><y><random min="-300" max="-30" /></y></position>
      <velocity><x>0</x><y><random min="0.8" max="1.6" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><dec variable="lives" /><reset /></collision>
        <collision object="shots"><inc variable="score" /><reset /></collision>
      </collisions>
      <member /><member /><member /><member /><member />
    </group>
    <group name="shots" class="projectile">
      <sprite><rectangle><width>4</width><height>14</height><color>color.yellow</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-9</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision object="meteors"><die /></collision>
      </collisions>
      <member /><member />
    </group>
    <object name="scoreText">
      <sprite><text><number>score</number><size>32</size></text></sprite>
      <position><x>12</x><y>12</y></position>
    </object>
    <object name="livesText">
      <sprite><text><number>lives</number><size>32</size><color>color.red</color></text></sprite>
      <position><x>window.right - livesText.width - 12</x><y>12</y></position>
    </object>
    <object name="message">
      <sprite><text><content>Game over. Enter plays again.</content><size>28</size></text></sprite>
      <position><x>window.width.center - message.width / 2</x><y>180</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows>
        <show object="ship" /><show object="meteors" /><show object="shots" />
        <show object="scoreText" /><show object="livesText" />
      </shows>
      <inputs>
        <input button="left"><trigger object="ship" action="left" /></input>
        <input button="right"><trigger object="ship" action="right" /></input>
        <input button="space"><trigger object="ship" action="shoot" /></input>
      </inputs>
      <conditions>
        <condition variable="lives"><atmost>0</atmost><push state="over" /></condition>
      </conditions>
    </state>
    <state name="over">
      <shows><show object="scoreText" /><show object="message" /></shows>
      <inputs><input button="enter"><reset /></input></inputs>
    </state>
  </states>
</game>
