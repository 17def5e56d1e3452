<!-- Ski down a slope and pass between the flags of at least nine of its ten gates. Left and Right carve; the skis
     keep sliding after the key is let go. Hitting a tree ends the run. -->
<game>
  <window name="Slalom">
    <width>640</width><height>480</height><background>#f2f7fb</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="pace">2.5</variable> <!-- how fast the slope goes by -->
    <variable name="passed">0</variable>
    <variable name="missed">0</variable>
  </variables>
  <objects>
    <!-- A gate is the strip between two flags; one that leaves by the top was missed -->
    <group name="gates">
      <sprite><rectangle><width>64</width><height>3</height><color>#bcd7ee</color></rectangle></sprite>
      <velocity><x>0</x><y>-pace</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="skier"><inc variable="passed" /><die /></collision>
        <collision edge="top"><inc variable="missed" /><die /></collision>
      </collisions>
      <member><position><x>298</x><y>420</y></position></member>
      <member><position><x>158</x><y>610</y></position></member>
      <member><position><x>318</x><y>800</y></position></member>
      <member><position><x>438</x><y>990</y></position></member>
      <member><position><x>268</x><y>1180</y></position></member>
      <member><position><x>98</x><y>1370</y></position></member>
      <member><position><x>228</x><y>1560</y></position></member>
      <member><position><x>398</x><y>1750</y></position></member>
      <member><position><x>218</x><y>1940</y></position></member>
      <member><position><x>348</x><y>2130</y></position></member>
    </group>
    <group name="flags">
      <sprite><bitmap>
        <row>***.....................***.</row><row>****....................****</row><row>***.....................***.</row><row>*.......................*...</row>
        <row>*.......................*...</row><row>*.......................*...</row>
        <scale>3</scale><color>#d62839</color>
      </bitmap></sprite>
      <velocity><x>0</x><y>-pace</y></velocity>
      <member><position><x>294</x><y>405</y></position></member>
      <member><position><x>154</x><y>595</y></position></member>
      <member><position><x>314</x><y>785</y></position></member>
      <member><position><x>434</x><y>975</y></position></member>
      <member><position><x>264</x><y>1165</y></position></member>
      <member><position><x>94</x><y>1355</y></position></member>
      <member><position><x>224</x><y>1545</y></position></member>
      <member><position><x>394</x><y>1735</y></position></member>
      <member><position><x>214</x><y>1925</y></position></member>
      <member><position><x>344</x><y>2115</y></position></member>
    </group>
    <group name="trees">
      <sprite><bitmap>
        <row>...*...</row><row>..***..</row><row>.*****.</row><row>..***..</row>
        <row>.*****.</row><row>*******</row><row>...*...</row>
        <scale>5</scale><color>#1f6b45</color>
      </bitmap></sprite>
      <velocity><x>0</x><y>-pace</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>90</x><y>300</y></position></member>
      <member><position><x>500</x><y>380</y></position></member>
      <member><position><x>400</x><y>560</y></position></member>
      <member><position><x>150</x><y>760</y></position></member>
      <member><position><x>500</x><y>800</y></position></member>
      <member><position><x>300</x><y>980</y></position></member>
      <member><position><x>440</x><y>1190</y></position></member>
      <member><position><x>300</x><y>1370</y></position></member>
      <member><position><x>90</x><y>1560</y></position></member>
      <member><position><x>250</x><y>1750</y></position></member>
      <member><position><x>450</x><y>1950</y></position></member>
      <member><position><x>210</x><y>2120</y></position></member>
    </group>
    <object name="finish">
      <sprite><rectangle><width>640</width><height>10</height><color>#f4a300</color></rectangle></sprite>
      <position><x>0</x><y>2300</y></position>
      <velocity><x>0</x><y>-pace</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <!-- The skier keeps to one height while the slope moves up -->
    <object name="skier">
      <sprite><bitmap>
        <row>..**..</row><row>..**..</row><row>******</row><row>*.**.*</row>
        <row>.*..*.</row><row>.*..*.</row><row>.*..*.</row><row>.*..*.</row>
        <scale>3</scale><color>#1d3557</color>
      </bitmap></sprite>
      <position><x>311</x><y>110</y></position>
      <drag>0.04</drag>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
        <collision object="trees"><push state="lost" /></collision>
        <collision object="finish"><push state="won" /></collision>
      </collisions>
      <actions>
        <action name="left"><accelerate direction="left">0.2</accelerate></action>
        <action name="right"><accelerate direction="right">0.2</accelerate></action>
      </actions>
    </object>
    <!-- Words on the screen -->
    <group name="panel">
      <member><sprite><text><content>Gates</content><size>18</size><color>#1d3557</color></text></sprite><position><x>14</x><y>12</y></position></member>
      <member><sprite><text><number>passed</number><size>18</size><color>#1d3557</color></text></sprite><position><x>100</x><y>12</y></position></member>
      <member><sprite><text><content>Missed</content><size>18</size><color>#1d3557</color></text></sprite><position><x>164</x><y>12</y></position></member>
      <member><sprite><text><number>missed</number><size>18</size><color>#1d3557</color></text></sprite><position><x>250</x><y>12</y></position></member>
    </group>
    <object name="name">
      <sprite><text><content>SLALOM</content><size>60</size><color>#1d3557</color></text></sprite>
      <position><x>320 - name.width / 2</x><y>140</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Left, Right: carve     Miss no more than one gate</content><size>18</size><color>#1d3557</color></text></sprite>
      <position><x>320 - help.width / 2</x><y>240</y></position>
    </object>
    <object name="victory">
      <sprite><text><content>A clean run!</content><size>40</size><color>#1d3557</color></text></sprite>
      <position><x>320 - victory.width / 2</x><y>170</y></position>
    </object>
    <object name="defeat">
      <sprite><text><content>Your run is over</content><size>40</size><color>#1d3557</color></text></sprite>
      <position><x>320 - defeat.width / 2</x><y>170</y></position>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Enter</content><size>22</size><color>#1d3557</color></text></sprite>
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
        <show object="gates" /><show object="flags" /><show object="trees" /><show object="finish" />
        <show object="skier" /><show object="panel" />
      </shows>
      <inputs>
        <input button="left"><trigger object="skier" action="left" /></input>
        <input button="right"><trigger object="skier" action="right" /></input>
      </inputs>
      <conditions>
        <condition variable="missed"><atleast>2</atleast><push state="lost" /></condition>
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
