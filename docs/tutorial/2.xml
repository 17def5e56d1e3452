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
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
      <inputs>
        <input button="left"><trigger object="ship" action="left" /></input>
        <input button="right"><trigger object="ship" action="right" /></input>
      </inputs>
    </state>
  </states>
</game>
