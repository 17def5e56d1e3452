<!--
  Fly a bird through twelve gaps with one key.

  Hold Space to rise, and let go to sink.
-->
<game>
  <window name="Swift"><width>640</width><height>480</height><background>#a5d8ff</background><fullscreen>false</fullscreen><framerate>60</framerate></window>

  <variables>
    <variable name="speed">2.5</variable>
    <variable name="first">600</variable>
    <variable name="gap">260</variable>
  </variables>

  <objects>
    <object name="clouds">
      <sprite>
        <grid>
          <columns>5</columns>
          <rows>1</rows>
          <padding><x>70</x><y>0</y></padding>
          <bitmap><row>..***...</row><row>.******.</row><row>********</row><scale>10</scale><color>#ffffff70</color></bitmap>
        </grid>
      </sprite>
      <position><x>10</x><y><random min="30" max="300" /></y></position>
    </object>
    <group name="upper" class="tower">
      <sprite><rectangle><width>56</width><height>400</height><color>#3f7d5a</color></rectangle></sprite>
      <velocity><x>-speed</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><lockstep>true</lockstep></collisions>
      <member><position><x>first + 0 * gap</x><y>-250</y></position></member>
      <member><position><x>first + 1 * gap</x><y>-310</y></position></member>
      <member><position><x>first + 2 * gap</x><y>-190</y></position></member>
      <member><position><x>first + 3 * gap</x><y>-270</y></position></member>
      <member><position><x>first + 4 * gap</x><y>-150</y></position></member>
      <member><position><x>first + 5 * gap</x><y>-320</y></position></member>
      <member><position><x>first + 6 * gap</x><y>-220</y></position></member>
      <member><position><x>first + 7 * gap</x><y>-350</y></position></member>
      <member><position><x>first + 8 * gap</x><y>-180</y></position></member>
      <member><position><x>first + 9 * gap</x><y>-260</y></position></member>
      <member><position><x>first + 10 * gap</x><y>-140</y></position></member>
      <member><position><x>first + 11 * gap</x><y>-300</y></position></member>
    </group>
    <group name="lower" class="tower">
      <sprite><rectangle><width>56</width><height>400</height><color>#3f7d5a</color></rectangle></sprite>
      <velocity><x>-speed</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><lockstep>true</lockstep></collisions>
      <member><position><x>first + 0 * gap</x><y>290</y></position></member>
      <member><position><x>first + 1 * gap</x><y>230</y></position></member>
      <member><position><x>first + 2 * gap</x><y>350</y></position></member>
      <member><position><x>first + 3 * gap</x><y>270</y></position></member>
      <member><position><x>first + 4 * gap</x><y>390</y></position></member>
      <member><position><x>first + 5 * gap</x><y>220</y></position></member>
      <member><position><x>first + 6 * gap</x><y>320</y></position></member>
      <member><position><x>first + 7 * gap</x><y>190</y></position></member>
      <member><position><x>first + 8 * gap</x><y>360</y></position></member>
      <member><position><x>first + 9 * gap</x><y>280</y></position></member>
      <member><position><x>first + 10 * gap</x><y>400</y></position></member>
      <member><position><x>first + 11 * gap</x><y>240</y></position></member>
    </group>
    <object name="finish">
      <sprite><rectangle><width>10</width><height>480</height><color>#ffd866</color></rectangle></sprite>
      <position><x>first + 12 * gap</x><y>0</y></position>
      <velocity><x>-speed</x><y>0</y></velocity>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="bird">
      <sprite><bitmap><row>**...***..</row><row>***.**.***</row><row>.********.</row><row>..******..</row><row>...****...</row><scale>3</scale><color>#d9480f</color></bitmap></sprite>
      <position><x>120</x><y>200</y></position>
      <acceleration><x>0</x><y>0.18</y></acceleration>
      <drag>0.02</drag>
      <collisions>
        <enabled>true</enabled>
        <collision class="tower"><push state="lost" /></collision>
        <collision edge="vertical"><push state="lost" /></collision>
        <collision object="finish"><push state="won" /></collision>
      </collisions>
      <actions><action name="flap"><accelerate direction="up">0.42</accelerate></action></actions>
    </object>
    <object name="passed">
      <sprite><text><number>clamp(0, floor((13 * gap - finish.x + 64) / gap), 12)</number><size>32</size><color>#10141f</color></text></sprite>
      <position><x>16</x><y>14</y></position>
    </object>
    <object name="card">
      <sprite><rectangle><width>window.right</width><height>130</height><color>#10141fee</color></rectangle></sprite>
      <position><x>0</x><y>170</y></position>
    </object>
    <group name="titleText">
      <member name="heading">
        <sprite><text><content>Swift</content><size>44</size><color>#ffd866</color></text></sprite>
        <position><x>window.width.center - heading.width / 2</x><y>188</y></position>
      </member>
      <member name="keys">
        <sprite><text><content>Hold Space to rise. Pass twelve gaps.</content><size>17</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - keys.width / 2</x><y>242</y></position>
      </member>
    </group>
    <object name="wonText">
      <sprite><text><content>YOU WIN</content><size>44</size><color>#8bf0a0</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>200</y></position>
    </object>
    <object name="lostText">
      <sprite><text><content>CRASHED</content><size>44</size><color>#ff7b72</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>200</y></position>
    </object>
    <object name="hint">
      <sprite><text><content>Space to play</content><size>18</size><color>#ffd866</color></text></sprite>
      <position><x>window.width.center - hint.width / 2</x><y>270</y></position>
    </object>
  </objects>

  <states>
    <state name="title">
      <shows><show object="clouds" /><show object="passed" /><show object="card" /><show object="titleText" /><show object="hint" /></shows>
      <inputs><input button="space"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows><show object="clouds" /><show object="upper" /><show object="lower" /><show object="finish" /><show object="bird" /><show object="passed" /></shows>
      <inputs><input button="space"><trigger object="bird" action="flap" /></input></inputs>
    </state>
    <state name="won">
      <shows><show object="clouds" /><show object="passed" /><show object="card" /><show object="wonText" /><show object="hint" /></shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows><show object="clouds" /><show object="passed" /><show object="card" /><show object="lostText" /><show object="hint" /></shows>
      <inputs><input button="space"><reset /><push state="playing" /></input></inputs>
    </state>
  </states>
</game>
