<!--
  Push three crates onto the green marks in a cramped store room.

  The arrows walk, and R starts again. A crate cannot be pulled.
-->
<game>
  <window name="Store Room"><width>512</width><height>448</height><background>#2a2426</background><fullscreen>false</fullscreen><framerate>60</framerate></window>

  <variables>
    <variable name="tile">64</variable>
    <variable name="crates">3</variable>
    <variable name="dx">0</variable>
    <variable name="dy">0</variable>
    <variable name="nx">0</variable>
    <variable name="ny">0</variable>
    <variable name="free">0</variable>
  </variables>

  <objects>
    <group name="walls">
      <member><sprite><rectangle><width>512</width><height>64</height><color>#5c4a44</color></rectangle></sprite><position><x>0</x><y>0</y></position></member>
      <member><sprite><rectangle><width>512</width><height>64</height><color>#5c4a44</color></rectangle></sprite><position><x>0</x><y>384</y></position></member>
      <member><sprite><rectangle><width>64</width><height>384</height><color>#5c4a44</color></rectangle></sprite><position><x>0</x><y>64</y></position></member>
      <member><sprite><rectangle><width>64</width><height>384</height><color>#5c4a44</color></rectangle></sprite><position><x>448</x><y>64</y></position></member>
      <member><sprite><rectangle><width>128</width><height>64</height><color>#5c4a44</color></rectangle></sprite><position><x>128</x><y>192</y></position></member>
      <member><sprite><rectangle><width>64</width><height>64</height><color>#5c4a44</color></rectangle></sprite><position><x>192</x><y>64</y></position></member>
      <member><sprite><rectangle><width>64</width><height>64</height><color>#5c4a44</color></rectangle></sprite><position><x>192</x><y>320</y></position></member>
      <member><sprite><rectangle><width>64</width><height>64</height><color>#5c4a44</color></rectangle></sprite><position><x>320</x><y>192</y></position></member>
    </group>
    <group name="marks">
      <sprite><circle><radius>10</radius><color>#69db7c</color></circle></sprite>
      <member><position><x>406</x><y>214</y></position></member>
      <member><position><x>342</x><y>278</y></position></member>
      <member><position><x>406</x><y>278</y></position></member>
    </group>
    <object name="crate1">
      <sprite>
        <bitmap>
          <row>........</row><row>.******.</row><row>.**..**.</row><row>.*.**.*.</row><row>.*.**.*.</row><row>.**..**.</row><row>.******.</row><row>........</row>
          <scale>8</scale>
          <color>#e0a458</color>
        </bitmap>
      </sprite>
      <position><x>128</x><y>128</y></position>
      <actions>
        <action name="across"><hop direction="right">dx * free * (crate1.x == nx and crate1.y == ny)</hop></action>
        <action name="along"><hop direction="down">dy * free * (crate1.x == nx and crate1.y == ny)</hop></action>
      </actions>
    </object>
    <object name="crate2">
      <sprite>
        <bitmap>
          <row>........</row><row>.******.</row><row>.**..**.</row><row>.*.**.*.</row><row>.*.**.*.</row><row>.**..**.</row><row>.******.</row><row>........</row>
          <scale>8</scale>
          <color>#e0a458</color>
        </bitmap>
      </sprite>
      <position><x>320</x><y>128</y></position>
      <actions>
        <action name="across"><hop direction="right">dx * free * (crate2.x == nx and crate2.y == ny)</hop></action>
        <action name="along"><hop direction="down">dy * free * (crate2.x == nx and crate2.y == ny)</hop></action>
      </actions>
    </object>
    <object name="crate3">
      <sprite>
        <bitmap>
          <row>........</row><row>.******.</row><row>.**..**.</row><row>.*.**.*.</row><row>.*.**.*.</row><row>.**..**.</row><row>.******.</row><row>........</row>
          <scale>8</scale>
          <color>#e0a458</color>
        </bitmap>
      </sprite>
      <position><x>192</x><y>256</y></position>
      <actions>
        <action name="across"><hop direction="right">dx * free * (crate3.x == nx and crate3.y == ny)</hop></action>
        <action name="along"><hop direction="down">dy * free * (crate3.x == nx and crate3.y == ny)</hop></action>
      </actions>
    </object>
    <object name="porter">
      <sprite>
        <bitmap>
          <row>........</row><row>...**...</row><row>...**...</row><row>.******.</row><row>...**...</row><row>..****..</row><row>..*..*..</row><row>........</row>
          <scale>8</scale>
          <color>#a5d8ff</color>
        </bitmap>
      </sprite>
      <position><x>64</x><y>256</y></position>
      <actions>
        <!-- Works out the next tile, and whether the step can be made. Each row of walls is a number,
             one bit a tile. -->
        <action name="look">
          <inc variable="nx">porter.x + dx - nx</inc>
          <inc variable="ny">porter.y + dy - ny</inc>
          <inc variable="free">(not (floor(pick(ny / tile + 1, 255, 137, 129, 173, 129, 137, 255) / 2^(nx / tile)) % 2 or (((crate1.x == nx and crate1.y == ny) or (crate2.x == nx and crate2.y == ny) or (crate3.x == nx and crate3.y == ny)) and (floor(pick((ny + dy) / tile + 1, 255, 137, 129, 173, 129, 137, 255) / 2^((nx + dx) / tile)) % 2 or ((crate1.x == nx + dx and crate1.y == ny + dy) or (crate2.x == nx + dx and crate2.y == ny + dy) or (crate3.x == nx + dx and crate3.y == ny + dy)))))) - free</inc>
        </action>
        <action name="across"><hop direction="right">dx * free</hop></action>
        <action name="along"><hop direction="down">dy * free</hop></action>
      </actions>
    </object>
    <object name="card">
      <sprite><rectangle><width>window.right</width><height>130</height><color>#10141fee</color></rectangle></sprite>
      <position><x>0</x><y>170</y></position>
    </object>
    <group name="titleText">
      <member name="heading">
        <sprite><text><content>Store Room</content><size>44</size><color>#ffd866</color></text></sprite>
        <position><x>window.width.center - heading.width / 2</x><y>188</y></position>
      </member>
      <member name="keys">
        <sprite><text><content>Arrows to push the crates onto the marks, R to retry</content><size>17</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - keys.width / 2</x><y>242</y></position>
      </member>
    </group>
    <object name="wonText">
      <sprite><text><content>YOU WIN</content><size>44</size><color>#8bf0a0</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>200</y></position>
    </object>
    <object name="hint">
      <sprite><text><content>Space to play</content><size>18</size><color>#ffd866</color></text></sprite>
      <position><x>window.width.center - hint.width / 2</x><y>270</y></position>
    </object>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="walls" /><show object="marks" /><show object="crate1" /><show object="crate2" /><show object="crate3" /><show object="porter" /><show object="card" />
        <show object="titleText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows><show object="walls" /><show object="marks" /><show object="crate1" /><show object="crate2" /><show object="crate3" /><show object="porter" /></shows>
      <inputs>
        <input button="left">
          <inc variable="dx">-tile - dx</inc><inc variable="dy">0 - dy</inc>
          <trigger object="porter" action="look" /><trigger object="crate1" action="across" /><trigger object="crate2" action="across" />
          <trigger object="crate3" action="across" />
          <trigger object="porter" action="across" />
        </input>
        <input button="right">
          <inc variable="dx">tile - dx</inc><inc variable="dy">0 - dy</inc>
          <trigger object="porter" action="look" /><trigger object="crate1" action="across" /><trigger object="crate2" action="across" />
          <trigger object="crate3" action="across" />
          <trigger object="porter" action="across" />
        </input>
        <input button="up">
          <inc variable="dx">0 - dx</inc><inc variable="dy">-tile - dy</inc>
          <trigger object="porter" action="look" /><trigger object="crate1" action="along" /><trigger object="crate2" action="along" />
          <trigger object="crate3" action="along" />
          <trigger object="porter" action="along" />
        </input>
        <input button="down">
          <inc variable="dx">0 - dx</inc><inc variable="dy">tile - dy</inc>
          <trigger object="porter" action="look" /><trigger object="crate1" action="along" /><trigger object="crate2" action="along" />
          <trigger object="crate3" action="along" />
          <trigger object="porter" action="along" />
        </input>
        <input button="r"><reset /><push state="playing" /></input>
      </inputs>
      <conditions>
        <condition variable="crates">
          <atmost>((crate1.x == 384 and crate1.y == 192) or (crate2.x == 384 and crate2.y == 192) or (crate3.x == 384 and crate3.y == 192)) + ((crate1.x == 320 and crate1.y == 256) or (crate2.x == 320 and crate2.y == 256) or (crate3.x == 320 and crate3.y == 256)) + ((crate1.x == 384 and crate1.y == 256) or (crate2.x == 384 and crate2.y == 256) or (crate3.x == 384 and crate3.y == 256))</atmost>
          <push state="won" />
        </condition>
      </conditions>
    </state>
    <state name="won">
      <shows>
        <show object="walls" /><show object="marks" /><show object="crate1" /><show object="crate2" /><show object="crate3" /><show object="porter" /><show object="card" />
        <show object="wonText" /><show object="hint" />
      </shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
  </states>
</game>
