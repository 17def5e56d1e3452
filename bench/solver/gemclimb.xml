<!--
  Jump from ledge to ledge over lava to collect five gems.

  A and D, or Left and Right, run; W or Up jumps. The lava and the bat each cost one of three lives.
-->
<game>
  <window name="Gem Climb"><width>640</width><height>480</height><background>#241b3a</background><fullscreen>false</fullscreen><framerate>60</framerate></window>

  <variables>
    <variable name="lives">3</variable>
  </variables>

  <objects>
    <object name="lava">
      <sprite><rectangle><width>640</width><height>14</height><color>#ff6b35</color></rectangle></sprite>
      <position><x>0</x><y>466</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="stars">
      <sprite><grid><columns>30</columns><rows>1</rows><rectangle><width>2</width><height>2</height><color>#8d80b8</color></rectangle></grid></sprite>
      <position><x><random min="0" max="580" /></x><y><random min="0" max="400" /></y></position>
    </object>
    <group name="ledges" class="solid">
      <collisions><enabled>true</enabled></collisions>
      <member><sprite><rectangle><width>170</width><height>30</height><color>#7a9e5c</color></rectangle></sprite><position><x>0</x><y>450</y></position></member>
      <member><sprite><rectangle><width>140</width><height>30</height><color>#7a9e5c</color></rectangle></sprite><position><x>250</x><y>450</y></position></member>
      <member><sprite><rectangle><width>170</width><height>30</height><color>#7a9e5c</color></rectangle></sprite><position><x>470</x><y>450</y></position></member>
      <member><sprite><rectangle><width>80</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>560</x><y>375</y></position></member>
      <member><sprite><rectangle><width>90</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>410</x><y>310</y></position></member>
      <member><sprite><rectangle><width>90</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>240</x><y>290</y></position></member>
      <member><sprite><rectangle><width>110</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>60</x><y>270</y></position></member>
      <member><sprite><rectangle><width>60</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>0</x><y>195</y></position></member>
      <member><sprite><rectangle><width>100</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>130</x><y>130</y></position></member>
      <member><sprite><rectangle><width>80</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>310</x><y>110</y></position></member>
      <member><sprite><rectangle><width>160</width><height>14</height><color>#7a9e5c</color></rectangle></sprite><position><x>480</x><y>110</y></position></member>
    </group>
    <group name="gems">
      <sprite><bitmap><row>.**.</row><row>****</row><row>****</row><row>.**.</row><scale>4</scale><color>#66e0ff</color></bitmap></sprite>
      <collisions><enabled>true</enabled><collision object="hero"><die /></collision></collisions>
      <member><position><x>312</x><y>420</y></position></member>
      <member><position><x>606</x><y>345</y></position></member>
      <member><position><x>277</x><y>260</y></position></member>
      <member><position><x>14</x><y>165</y></position></member>
      <member><position><x>600</x><y>80</y></position></member>
    </group>
    <object name="bat">
      <sprite><bitmap><row>*......*</row><row>**.**.**</row><row>.******.</row><row>..*..*..</row><scale>3</scale><color>#ff7b9c</color></bitmap></sprite>
      <position><x>300</x><y>200</y></position>
      <velocity><x>-1.5</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="horizontal"><bounce /></collision></collisions>
    </object>
    <object name="hero">
      <sprite><bitmap><row>.***.</row><row>.*.*.</row><row>*****</row><row>.***.</row><row>.*.*.</row><row>**.**</row><scale>4</scale><color>#fff3d6</color></bitmap></sprite>
      <position><x>30</x><y>426</y></position>
      <acceleration><x>0</x><y>0.5</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision class="solid"><stick /></collision>
        <collision edge="horizontal"><stick /></collision>
        <collision object="lava"><dec variable="lives" /><reset /></collision>
        <collision object="bat"><dec variable="lives" /><reset /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="jump"><accelerate direction="up">hero.grounded * 10</accelerate></action>
      </actions>
    </object>
    <object name="livesText">
      <sprite><text><number>lives</number><size>28</size><color>#ff7b9c</color></text></sprite>
      <position><x>14</x><y>12</y></position>
    </object>
    <object name="card">
      <sprite><rectangle><width>window.right</width><height>130</height><color>#10141fee</color></rectangle></sprite>
      <position><x>0</x><y>170</y></position>
    </object>
    <group name="titleText">
      <member name="heading">
        <sprite><text><content>Gem Climb</content><size>44</size><color>#ffd866</color></text></sprite>
        <position><x>window.width.center - heading.width / 2</x><y>188</y></position>
      </member>
      <member name="keys">
        <sprite><text><content>A and D to run, W to jump. Collect five gems.</content><size>17</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - keys.width / 2</x><y>242</y></position>
      </member>
    </group>
    <object name="wonText">
      <sprite><text><content>YOU WIN</content><size>44</size><color>#8bf0a0</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>200</y></position>
    </object>
    <object name="lostText">
      <sprite><text><content>NO LIVES LEFT</content><size>44</size><color>#ff7b72</color></text></sprite>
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
        <show object="stars" /><show object="lava" /><show object="ledges" /><show object="gems" /><show object="livesText" /><show object="card" /><show object="titleText" />
        <show object="hint" />
      </shows>
      <inputs><input button="space"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows><show object="stars" /><show object="lava" /><show object="ledges" /><show object="gems" /><show object="bat" /><show object="hero" /><show object="livesText" /></shows>
      <inputs>
        <input button="a"><trigger object="hero" action="left" /></input>
        <input button="left"><trigger object="hero" action="left" /></input>
        <input button="d"><trigger object="hero" action="right" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
        <input button="w"><trigger object="hero" action="jump" /></input>
        <input button="up"><trigger object="hero" action="jump" /></input>
      </inputs>
      <conditions>
        <condition variable="lives"><atmost>0</atmost><push state="lost" /></condition>
        <condition object="gems"><remaining>0</remaining><push state="won" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="stars" /><show object="lava" /><show object="ledges" /><show object="gems" /><show object="livesText" /><show object="card" /><show object="wonText" />
        <show object="hint" />
      </shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows>
        <show object="stars" /><show object="lava" /><show object="ledges" /><show object="gems" /><show object="livesText" /><show object="card" /><show object="lostText" />
        <show object="hint" />
      </shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
  </states>
</game>
