<!-- Every function feeds back into itself, so that one wrong bit soon changes the hash. -->
<game>
  <window name="Maths">
    <width>300</width><height>200</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="a"><random min="sin(1)" max="2 ^ 0.3 + tan(0.4)" /></variable>
    <variable name="b">atan2(a, -0.7) * pi</variable>
  </variables>
  <objects>
    <object name="readout">
      <sprite><text><number>a * 1000</number><size>23</size></text></sprite>
      <position><x>window.width.center - readout.width / 2</x><y>90</y></position>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
    </object>
    <group name="rocks">
      <sprite><circle><radius><random min="3" max="9" /></radius></circle></sprite>
      <position><x><random min="0" max="280" /></x><y><random min="0" max="180" /></y></position>
      <velocity><x><random min="-4" max="4" /></x><y><random min="-4" max="4" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision><bounce /><inc variable="b"><random min="0" max="1" /></inc></collision>
      </collisions>
      <member /><member /><member /><member /><member /><member />
    </group>
    <object name="ship">
      <sprite><bitmap><row>..*..</row><row>.***.</row><row>**.**</row><scale>4</scale></bitmap></sprite>
      <position><x>20</x><y>20</y></position>
      <heading>a * 100</heading>
      <drag>0.03</drag>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><wrap /></collision>
      </collisions>
      <actions>
        <action name="turn"><turn direction="right">3.7 + a</turn></action>
        <action name="go"><thrust>0.21</thrust></action>
      </actions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="readout" /><show object="rocks" /><show object="ship" /></shows>
      <inputs>
        <input button="d"><trigger object="ship" action="turn" /></input>
        <input button="w"><trigger object="ship" action="go" /></input>
      </inputs>
      <conditions>
        <condition>
          <remaining>100</remaining>
          <inc variable="a">sin(7 * a + b) * cos(b * 13) + (abs(b) + 0.1) ^ 0.37 - a</inc>
          <inc variable="b">(tan(a * 3) + atan2(a, b - 1) * sqrt(ship.x ^ 2 + 1)) % 5 - b</inc>
        </condition>
      </conditions>
    </state>
  </states>
</game>
