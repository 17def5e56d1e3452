<!-- Lob shells over a ridge to destroy three depots and a supply lorry with only seven rounds. Left and Right
     swing the barrel, A and D drive the gun, and Space fires. A steady wind blows against the shells. -->
<game>
  <window name="Artillery">
    <width>640</width><height>480</height><background>#a9d3ee</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="shells">7</variable> <!-- rounds left -->
    <variable name="wind">-0.01</variable> <!-- added to a shell's speed on each frame -->
  </variables>
  <objects>
    <!-- The land stops shells -->
    <group name="land" class="earth">
      <collisions><enabled>true</enabled></collisions>
      <member><sprite><rectangle><width>640</width><height>40</height><color>#6b8e3d</color></rectangle></sprite><position><x>0</x><y>440</y></position></member>
      <member><sprite><rectangle><width>110</width><height>90</height><color>#7d7461</color></rectangle></sprite><position><x>200</x><y>350</y></position></member>
      <member><sprite><rectangle><width>60</width><height>80</height><color>#8c836f</color></rectangle></sprite><position><x>225</x><y>270</y></position></member>
      <member><sprite><rectangle><width>90</width><height>110</height><color>#7d7461</color></rectangle></sprite><position><x>550</x><y>330</y></position></member>
    </group>
    <!-- The targets -->
    <group name="depots" class="target">
      <sprite><bitmap>
        <row>..****..</row><row>.******.</row><row>********</row><row>***..***</row>
        <scale>4</scale><color>#b3362b</color>
      </bitmap></sprite>
      <collisions>
        <enabled>true</enabled>
        <collision object="shell"><die /></collision>
      </collisions>
      <member><position><x>239</x><y>254</y></position></member>
      <member><position><x>345</x><y>424</y></position></member>
      <member><position><x>590</x><y>314</y></position></member>
    </group>
    <object name="lorry" class="target">
      <sprite><bitmap>
        <row>*****...</row><row>*******.</row><row>********</row><row>.*....*.</row>
        <scale>4</scale><color>#5a2d82</color>
      </bitmap></sprite>
      <position><x>420</x><y>424</y></position>
      <velocity><x>0.6</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="shell"><die /></collision>
        <collision object="posts"><bounce /></collision>
      </collisions>
    </object>
    <group name="posts">
      <sprite><rectangle><width>4</width><height>12</height><color>#40382c</color></rectangle></sprite>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>390</x><y>428</y></position></member>
      <member><position><x>544</x><y>428</y></position></member>
    </group>
    <!-- The gun turns about its middle, which lies at ground level -->
    <object name="gun">
      <sprite><bitmap>
        <row>...*...</row><row>...*...</row><row>...*...</row><row>..***..</row>
        <row>.*****.</row><row>.*****.</row><row>..***..</row><row>.......</row>
        <row>.......</row>
        <scale>4</scale><color>#243424</color>
      </bitmap></sprite>
      <position><x>60</x><y>408</y></position>
      <heading>45</heading>
      <collisions>
        <enabled>true</enabled>
        <collision edge="left"><stick /></collision>
        <collision object="stop"><stick /></collision>
      </collisions>
      <actions>
        <action name="raise"><turn direction="left">0.5</turn></action>
        <action name="lower"><turn direction="right">0.5</turn></action>
        <action name="back"><move direction="left">1</move></action>
        <action name="forward"><move direction="right">1</move></action>
        <action name="shoot"><dec variable="shells">not shell.alive</dec><fire object="shell" /></action>
      </actions>
    </object>
    <object name="stop">
      <sprite><rectangle><width>6</width><height>16</height><color>#40382c</color></rectangle></sprite>
      <position><x>150</x><y>424</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <!-- One shell flies at a time -->
    <object name="shell" class="projectile">
      <sprite><circle><radius>4</radius><color>#111111</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-10</y></velocity>
      <acceleration><x>wind</x><y>0.14</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision class="earth"><die /></collision>
        <collision class="target"><die /></collision>
        <collision edge="horizontal"><die /></collision>
        <collision edge="bottom"><die /></collision>
      </collisions>
    </object>
    <!-- Words on the screen -->
    <group name="panel">
      <member><sprite><text><content>Shells</content><size>18</size><color>#1c2b3a</color></text></sprite><position><x>14</x><y>12</y></position></member>
      <member><sprite><text><number>shells</number><size>18</size><color>#1c2b3a</color></text></sprite><position><x>100</x><y>12</y></position></member>
      <member><sprite><text><content>Angle</content><size>18</size><color>#1c2b3a</color></text></sprite><position><x>164</x><y>12</y></position></member>
      <member><sprite><text><number>90 - gun.heading</number><size>18</size><color>#1c2b3a</color></text></sprite><position><x>250</x><y>12</y></position></member>
    </group>
    <object name="name">
      <sprite><text><content>ARTILLERY</content><size>60</size><color>#1c2b3a</color></text></sprite>
      <position><x>320 - name.width / 2</x><y>140</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Left, Right: aim     A, D: drive     Space: fire</content><size>18</size><color>#1c2b3a</color></text></sprite>
      <position><x>320 - help.width / 2</x><y>240</y></position>
    </object>
    <object name="victory">
      <sprite><text><content>All targets destroyed</content><size>40</size><color>#1c2b3a</color></text></sprite>
      <position><x>320 - victory.width / 2</x><y>170</y></position>
    </object>
    <object name="defeat">
      <sprite><text><content>Out of shells</content><size>40</size><color>#1c2b3a</color></text></sprite>
      <position><x>320 - defeat.width / 2</x><y>170</y></position>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Enter</content><size>22</size><color>#1c2b3a</color></text></sprite>
      <position><x>320 - prompt.width / 2</x><y>320</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="name" /><show object="help" /><show object="prompt" /></shows>
      <inputs><input button="enter"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="land" /><show object="depots" /><show object="lorry" /><show object="posts" />
        <show object="gun" /><show object="stop" /><show object="shell" /><show object="panel" />
      </shows>
      <inputs>
        <input button="left"><trigger object="gun" action="raise" /></input>
        <input button="right"><trigger object="gun" action="lower" /></input>
        <input button="a"><trigger object="gun" action="back" /></input>
        <input button="d"><trigger object="gun" action="forward" /></input>
        <input button="space"><trigger object="gun" action="shoot" /></input>
      </inputs>
      <conditions>
        <condition class="target"><remaining>0</remaining><push state="won" /></condition>
        <!-- The last shell may still hit -->
        <condition variable="shells"><atmost>shell.alive ? -1 : 0</atmost><push state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows><show object="victory" /><show object="panel" /><show object="prompt" /></shows>
      <inputs><input button="enter"><reset /></input></inputs>
    </state>
    <state name="lost">
      <shows><show object="defeat" /><show object="panel" /><show object="prompt" /></shows>
      <inputs><input button="enter"><reset /></input></inputs>
    </state>
  </states>
</game>
