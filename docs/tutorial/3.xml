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
      </actions>
    </object>
    <group name="meteors">
      <sprite><circle><radius>14</radius><color>color.orange</color></circle></sprite>
      <position><x><random min="20" max="430" /></x><y><random min="-300" max="-30" /></y></position>
      <velocity><x>0</x><y><random min="0.8" max="1.6" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="bottom"><dec variable="lives" /><reset /></collision>
      </collisions>
      <member /><member /><member /><member /><member />
    </group>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /><show object="meteors" /></shows>
      <inputs>
        <input button="left"><trigger object="ship" action="left" /></input>
        <input button="right"><trigger object="ship" action="right" /></input>
      </inputs>
    </state>
  </states>
</game>
