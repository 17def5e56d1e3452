<!--
  Drive two laps of a winding track against the clock.

  A and D, or Left and Right, steer; W or Up accelerates. The gates count only in order,
  anticlockwise.
-->
<game>
  <window name="Time Trial"><width>640</width><height>480</height><background>#3a3d47</background><fullscreen>false</fullscreen><framerate>60</framerate></window>

  <variables>
    <variable name="zero">0</variable>
    <variable name="gates">0</variable>
  </variables>

  <objects>
    <group name="grass" class="wall">
      <collisions><enabled>true</enabled></collisions>
      <member><sprite><rectangle><width>640</width><height>20</height><color>#3f7d4a</color></rectangle></sprite><position><x>0</x><y>0</y></position></member>
      <member><sprite><rectangle><width>640</width><height>20</height><color>#3f7d4a</color></rectangle></sprite><position><x>0</x><y>460</y></position></member>
      <member><sprite><rectangle><width>20</width><height>480</height><color>#3f7d4a</color></rectangle></sprite><position><x>0</x><y>0</y></position></member>
      <member><sprite><rectangle><width>20</width><height>480</height><color>#3f7d4a</color></rectangle></sprite><position><x>620</x><y>0</y></position></member>
      <member><sprite><rectangle><width>100</width><height>240</height><color>#3f7d4a</color></rectangle></sprite><position><x>120</x><y>120</y></position></member>
      <member><sprite><rectangle><width>100</width><height>240</height><color>#3f7d4a</color></rectangle></sprite><position><x>420</x><y>120</y></position></member>
      <member><sprite><rectangle><width>200</width><height>40</height><color>#3f7d4a</color></rectangle></sprite><position><x>220</x><y>320</y></position></member>
      <member><sprite><rectangle><width>30</width><height>200</height><color>#3f7d4a</color></rectangle></sprite><position><x>305</x><y>20</y></position></member>
    </group>
    <object name="gate1">
      <sprite><rectangle><width>100</width><height>4</height><color>#ffd86680</color></rectangle></sprite>
      <position><x>520</x><y>240</y></position>
      <collisions><enabled>true</enabled><collision object="car"><inc variable="gates">gates % 4 == 0</inc></collision></collisions>
    </object>
    <object name="gate2">
      <sprite><rectangle><width>4</width><height>100</height><color>#ffd86680</color></rectangle></sprite>
      <position><x>318</x><y>220</y></position>
      <collisions><enabled>true</enabled><collision object="car"><inc variable="gates">gates % 4 == 1</inc></collision></collisions>
    </object>
    <object name="gate3">
      <sprite><rectangle><width>100</width><height>4</height><color>#ffd86680</color></rectangle></sprite>
      <position><x>20</x><y>240</y></position>
      <collisions><enabled>true</enabled><collision object="car"><inc variable="gates">gates % 4 == 2</inc></collision></collisions>
    </object>
    <object name="gate4">
      <sprite><rectangle><width>8</width><height>100</height><color>#ffffff</color></rectangle></sprite>
      <position><x>300</x><y>360</y></position>
      <collisions><enabled>true</enabled><collision object="car"><inc variable="gates">gates % 4 == 3</inc></collision></collisions>
    </object>
    <object name="car">
      <sprite><bitmap><row>.***.</row><row>*****</row><row>.***.</row><row>.*.*.</row><row>.***.</row><row>*****</row><row>*****</row><scale>3</scale><color>#ff5c5c</color></bitmap></sprite>
      <position><x>320</x><y>396</y></position>
      <heading>90</heading>
      <drag>0.05</drag>
      <collisions><enabled>true</enabled><collision class="wall"><stick /></collision></collisions>
      <actions>
        <action name="left"><turn direction="left">4</turn></action>
        <action name="right"><turn direction="right">4</turn></action>
        <action name="go"><thrust>0.2</thrust></action>
      </actions>
    </object>
    <object name="laps">
      <sprite><text><number>floor(gates / 4)</number><size>48</size><color>#ffffff</color></text></sprite>
      <position><x>170 - laps.width / 2</x><y>220</y></position>
    </object>
    <object name="clock">
      <sprite><rectangle><width>window.right</width><height>6</height><color>#ffd866</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>-window.right / (28 * 60)</x><y>0</y></velocity>
    </object>
    <object name="card">
      <sprite><rectangle><width>window.right</width><height>130</height><color>#10141fee</color></rectangle></sprite>
      <position><x>0</x><y>170</y></position>
    </object>
    <group name="titleText">
      <member name="heading">
        <sprite><text><content>Time Trial</content><size>44</size><color>#ffd866</color></text></sprite>
        <position><x>window.width.center - heading.width / 2</x><y>188</y></position>
      </member>
      <member name="keys">
        <sprite><text><content>W to drive, A and D to steer. Two laps in 28 seconds.</content><size>17</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - keys.width / 2</x><y>242</y></position>
      </member>
    </group>
    <object name="wonText">
      <sprite><text><content>YOU WIN</content><size>44</size><color>#8bf0a0</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>200</y></position>
    </object>
    <object name="lostText">
      <sprite><text><content>TOO SLOW</content><size>44</size><color>#ff7b72</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>200</y></position>
    </object>
    <object name="hint">
      <sprite><text><content>Space to play</content><size>18</size><color>#ffd866</color></text></sprite>
      <position><x>window.width.center - hint.width / 2</x><y>270</y></position>
    </object>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="grass" /><show object="gate1" /><show object="gate2" /><show object="gate3" /><show object="gate4" /><show object="laps" /><show object="card" />
        <show object="titleText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="grass" /><show object="gate1" /><show object="gate2" /><show object="gate3" /><show object="gate4" /><show object="laps" /><show object="car" />
        <show object="clock" />
      </shows>
      <inputs>
        <input button="a"><trigger object="car" action="left" /></input>
        <input button="left"><trigger object="car" action="left" /></input>
        <input button="d"><trigger object="car" action="right" /></input>
        <input button="right"><trigger object="car" action="right" /></input>
        <input button="w"><trigger object="car" action="go" /></input>
        <input button="up"><trigger object="car" action="go" /></input>
      </inputs>
      <conditions>
        <condition variable="gates"><atleast>8</atleast><push state="won" /></condition>
        <condition variable="zero"><atleast>clock.x + clock.width</atleast><push state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="grass" /><show object="gate1" /><show object="gate2" /><show object="gate3" /><show object="gate4" /><show object="laps" /><show object="card" />
        <show object="wonText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="grass" /><show object="gate1" /><show object="gate2" /><show object="gate3" /><show object="gate4" /><show object="laps" /><show object="card" />
        <show object="lostText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
  </states>
</game>
