<!--
  Find three keys in a guarded maze, and reach the gold before time runs out.

  W, A, S and D, or the arrows, walk. A key opens the door of its colour.
-->
<game>
  <window name="The Vault"><width>660</width><height>484</height><background>#171b2b</background><fullscreen>false</fullscreen><framerate>60</framerate></window>

  <variables>
    <variable name="zero">0</variable>
    <variable name="red">0</variable>
    <variable name="green">0</variable>
    <variable name="blue">0</variable>
  </variables>

  <objects>
    <group name="walls" class="wall">
      <collisions><enabled>true</enabled></collisions>
      <member><sprite><rectangle><width>660</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>0</x><y>0</y></position></member>
      <member><sprite><rectangle><width>660</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>0</x><y>440</y></position></member>
      <member><sprite><rectangle><width>44</width><height>440</height><color>#4a5578</color></rectangle></sprite><position><x>0</x><y>44</y></position></member>
      <member><sprite><rectangle><width>44</width><height>440</height><color>#4a5578</color></rectangle></sprite><position><x>616</x><y>44</y></position></member>
      <member><sprite><rectangle><width>220</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>88</x><y>176</y></position></member>
      <member><sprite><rectangle><width>220</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>264</x><y>352</y></position></member>
      <member><sprite><rectangle><width>44</width><height>220</height><color>#4a5578</color></rectangle></sprite><position><x>176</x><y>264</y></position></member>
      <member><sprite><rectangle><width>220</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>440</x><y>176</y></position></member>
      <member><sprite><rectangle><width>44</width><height>220</height><color>#4a5578</color></rectangle></sprite><position><x>528</x><y>264</y></position></member>
      <member><sprite><rectangle><width>132</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>264</x><y>88</y></position></member>
      <member><sprite><rectangle><width>132</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>440</x><y>88</y></position></member>
      <member><sprite><rectangle><width>88</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>44</x><y>264</y></position></member>
      <member><sprite><rectangle><width>44</width><height>132</height><color>#4a5578</color></rectangle></sprite><position><x>88</x><y>88</y></position></member>
      <member><sprite><rectangle><width>132</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>88</x><y>352</y></position></member>
      <member><sprite><rectangle><width>44</width><height>88</height><color>#4a5578</color></rectangle></sprite><position><x>176</x><y>44</y></position></member>
      <member><sprite><rectangle><width>88</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>220</x><y>264</y></position></member>
      <member><sprite><rectangle><width>44</width><height>88</height><color>#4a5578</color></rectangle></sprite><position><x>352</x><y>132</y></position></member>
      <member><sprite><rectangle><width>44</width><height>132</height><color>#4a5578</color></rectangle></sprite><position><x>352</x><y>264</y></position></member>
      <member><sprite><rectangle><width>132</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>440</x><y>264</y></position></member>
      <member><sprite><rectangle><width>44</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>264</x><y>132</y></position></member>
      <member><sprite><rectangle><width>44</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>440</x><y>132</y></position></member>
      <member><sprite><rectangle><width>44</width><height>44</height><color>#4a5578</color></rectangle></sprite><position><x>440</x><y>396</y></position></member>
    </group>
    <object name="redKey">
      <sprite><bitmap><row>***.....</row><row>*.******</row><row>***..*.*</row><scale>3</scale><color>#ff6b6b</color></bitmap></sprite>
      <position><x>318</x><y>149</y></position>
      <collisions><enabled>true</enabled><collision object="thief"><die /><inc variable="red" /></collision></collisions>
    </object>
    <object name="redDoor" class="wall">
      <sprite><rectangle><width>44</width><height>44</height><color>#ff6b6b</color></rectangle></sprite>
      <position><x>132</x><y>264</y></position>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="open"><die /></action></actions>
    </object>
    <object name="greenKey">
      <sprite><bitmap><row>***.....</row><row>*.******</row><row>***..*.*</row><scale>3</scale><color>#69db7c</color></bitmap></sprite>
      <position><x>142</x><y>413</y></position>
      <collisions><enabled>true</enabled><collision object="thief"><die /><inc variable="green" /></collision></collisions>
    </object>
    <object name="greenDoor" class="wall">
      <sprite><rectangle><width>44</width><height>44</height><color>#69db7c</color></rectangle></sprite>
      <position><x>440</x><y>44</y></position>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="open"><die /></action></actions>
    </object>
    <object name="blueKey">
      <sprite><bitmap><row>***.....</row><row>*.******</row><row>***..*.*</row><scale>3</scale><color>#5cb3ff</color></bitmap></sprite>
      <position><x>582</x><y>61</y></position>
      <collisions><enabled>true</enabled><collision object="thief"><die /><inc variable="blue" /></collision></collisions>
    </object>
    <object name="blueDoor" class="wall">
      <sprite><rectangle><width>44</width><height>44</height><color>#5cb3ff</color></rectangle></sprite>
      <position><x>396</x><y>264</y></position>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="open"><die /></action></actions>
    </object>
    <object name="gold">
      <sprite><circle><radius>13</radius><color>#ffd866</color></circle></sprite>
      <position><x>493</x><y>405</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="guard">
      <sprite><circle><radius>15</radius><color>#d16bff</color></circle></sprite>
      <position><x>400</x><y>227</y></position>
      <velocity><x>2</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision class="wall"><bounce /></collision></collisions>
    </object>
    <object name="thief">
      <sprite><bitmap><row>.****.</row><row>*.**.*</row><row>******</row><row>.****.</row><row>.*..*.</row><row>**..**</row><scale>4</scale><color>#ffffff</color></bitmap></sprite>
      <position><x>54</x><y>54</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision object="guard"><push state="lost" /></collision>
        <collision object="gold"><push state="won" /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="up"><move direction="up">3</move></action>
        <action name="down"><move direction="down">3</move></action>
      </actions>
    </object>
    <object name="clock">
      <sprite><rectangle><width>window.right</width><height>6</height><color>#ffd866</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>-window.right / (75 * 60)</x><y>0</y></velocity>
    </object>
    <object name="card">
      <sprite><rectangle><width>window.right</width><height>130</height><color>#10141fee</color></rectangle></sprite>
      <position><x>0</x><y>170</y></position>
    </object>
    <group name="titleText">
      <member name="heading">
        <sprite><text><content>The Vault</content><size>44</size><color>#ffd866</color></text></sprite>
        <position><x>window.width.center - heading.width / 2</x><y>188</y></position>
      </member>
      <member name="keys">
        <sprite><text><content>W, A, S and D to walk. Keys open doors; avoid the guard.</content><size>17</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - keys.width / 2</x><y>242</y></position>
      </member>
    </group>
    <object name="wonText">
      <sprite><text><content>YOU WIN</content><size>44</size><color>#8bf0a0</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>200</y></position>
    </object>
    <object name="lostText">
      <sprite><text><content>CAUGHT</content><size>44</size><color>#ff7b72</color></text></sprite>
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
        <show object="walls" /><show object="redKey" /><show object="redDoor" /><show object="greenKey" /><show object="greenDoor" /><show object="blueKey" /><show object="blueDoor" />
        <show object="gold" /><show object="thief" /><show object="card" /><show object="titleText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="walls" /><show object="redKey" /><show object="redDoor" /><show object="greenKey" /><show object="greenDoor" /><show object="blueKey" /><show object="blueDoor" />
        <show object="gold" /><show object="thief" /><show object="guard" /><show object="clock" />
      </shows>
      <inputs>
        <input button="a"><trigger object="thief" action="left" /></input>
        <input button="left"><trigger object="thief" action="left" /></input>
        <input button="d"><trigger object="thief" action="right" /></input>
        <input button="right"><trigger object="thief" action="right" /></input>
        <input button="w"><trigger object="thief" action="up" /></input>
        <input button="up"><trigger object="thief" action="up" /></input>
        <input button="s"><trigger object="thief" action="down" /></input>
        <input button="down"><trigger object="thief" action="down" /></input>
      </inputs>
      <conditions>
        <condition variable="zero"><atleast>clock.x + clock.width</atleast><push state="lost" /></condition>
        <condition variable="red"><atleast>1</atleast><dec variable="red" /><trigger object="redDoor" action="open" /></condition>
        <condition variable="green"><atleast>1</atleast><dec variable="green" /><trigger object="greenDoor" action="open" /></condition>
        <condition variable="blue"><atleast>1</atleast><dec variable="blue" /><trigger object="blueDoor" action="open" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="walls" /><show object="redKey" /><show object="redDoor" /><show object="greenKey" /><show object="greenDoor" /><show object="blueKey" /><show object="blueDoor" />
        <show object="gold" /><show object="thief" /><show object="card" /><show object="wonText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="walls" /><show object="redKey" /><show object="redDoor" /><show object="greenKey" /><show object="greenDoor" /><show object="blueKey" /><show object="blueDoor" />
        <show object="gold" /><show object="thief" /><show object="card" /><show object="lostText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
  </states>
</game>
