<!-- Drop eight storeys from a moving crane, each squarely on the last, to build a tower that stands. Space lets a
     storey go. Every pixel of overhang uses up some of the tower's balance; it falls when none is left, or if
     a storey misses it, and the shift ends after forty seconds. -->
<game>
  <window name="Skyscraper">
    <width>640</width><height>480</height><background>#1b2947</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="built">0</variable> <!-- storeys in place -->
    <variable name="falling">0</variable> <!-- 1 while a storey is in the air -->
    <variable name="balance">80</variable> <!-- pixels of overhang left -->
    <variable name="time">2400</variable> <!-- frames left -->
  </variables>
  <objects>
    <group name="city">
      <member><sprite><rectangle><width>70</width><height>170</height><color>#27385e</color></rectangle></sprite><position><x>10</x><y>290</y></position></member>
      <member><sprite><rectangle><width>50</width><height>240</height><color>#27385e</color></rectangle></sprite><position><x>90</x><y>220</y></position></member>
      <member><sprite><rectangle><width>80</width><height>120</height><color>#27385e</color></rectangle></sprite><position><x>150</x><y>340</y></position></member>
      <member><sprite><rectangle><width>60</width><height>200</height><color>#27385e</color></rectangle></sprite><position><x>420</x><y>260</y></position></member>
      <member><sprite><rectangle><width>80</width><height>140</height><color>#27385e</color></rectangle></sprite><position><x>490</x><y>320</y></position></member>
      <member><sprite><rectangle><width>50</width><height>260</height><color>#27385e</color></rectangle></sprite><position><x>580</x><y>200</y></position></member>
    </group>
    <object name="street">
      <sprite><rectangle><width>640</width><height>20</height><color>#454b57</color></rectangle></sprite>
      <position><x>0</x><y>460</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="base" class="tower">
      <sprite><rectangle><width>72</width><height>24</height><color>#9aa3b2</color></rectangle></sprite>
      <position><x>284</x><y>436</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="rail">
      <sprite><rectangle><width>640</width><height>5</height><color>#9aa3b2</color></rectangle></sprite>
      <position><x>0</x><y>47</y></position>
    </object>
    <!-- Only the storey that is falling is fast enough to run the first rule -->
    <group name="storeys" class="tower">
      <sprite><bitmap>
        <row>************</row><row>*..**..**..*</row><row>*..**..**..*</row><row>************</row>
        <row>************</row>
        <scale>6</scale><color>#f2c14e</color>
      </bitmap></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>2</y></velocity>
      <acceleration><x>0</x><y>0.25</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision class="tower">
          <faster>1</faster>
          <stick />
          <stop />
          <dec variable="balance">round(abs(pick(built + 1, f1.x, f2.x, f3.x, f4.x, f5.x, f6.x, f7.x, f8.x)
            - pick(built + 1, base.x, f1.x, f2.x, f3.x, f4.x, f5.x, f6.x, f7.x)))</dec>
          <inc variable="built" />
          <dec variable="falling" />
        </collision>
        <collision object="street"><push state="lost" /></collision>
      </collisions>
      <member name="f1" />
      <member name="f2" />
      <member name="f3" />
      <member name="f4" />
      <member name="f5" />
      <member name="f6" />
      <member name="f7" />
      <member name="f8" />
    </group>
    <!-- The crane runs to and fro along the rail -->
    <object name="crane">
      <sprite><bitmap>
        <row>....****....</row><row>.....**.....</row><row>.....**.....</row><row>************</row>
        <row>*..........*</row>
        <scale>6</scale><color>#ef6f4c</color>
      </bitmap></sprite>
      <position><x>20</x><y>52</y></position>
      <velocity><x>3.7</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
      </collisions>
      <actions>
        <action name="drop">
          <release object="storeys">not falling</release>
          <inc variable="falling">not falling</inc>
        </action>
      </actions>
    </object>
    <!-- Words on the screen -->
    <group name="panel">
      <member><sprite><text><content>Storeys</content><size>18</size><color>#f6efd9</color></text></sprite><position><x>14</x><y>12</y></position></member>
      <member><sprite><text><number>built</number><size>18</size><color>#f6efd9</color></text></sprite><position><x>100</x><y>12</y></position></member>
      <member><sprite><text><content>Balance</content><size>18</size><color>#f6efd9</color></text></sprite><position><x>164</x><y>12</y></position></member>
      <member><sprite><text><number>max(0, balance)</number><size>18</size><color>#f6efd9</color></text></sprite><position><x>250</x><y>12</y></position></member>
      <member><sprite><text><content>Seconds</content><size>18</size><color>#f6efd9</color></text></sprite><position><x>314</x><y>12</y></position></member>
      <member><sprite><text><number>ceil(time / 60)</number><size>18</size><color>#f6efd9</color></text></sprite><position><x>400</x><y>12</y></position></member>
    </group>
    <object name="name">
      <sprite><text><content>SKYSCRAPER</content><size>60</size><color>#f6efd9</color></text></sprite>
      <position><x>320 - name.width / 2</x><y>140</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Space: drop a storey squarely on the tower</content><size>18</size><color>#f6efd9</color></text></sprite>
      <position><x>320 - help.width / 2</x><y>240</y></position>
    </object>
    <object name="victory">
      <sprite><text><content>Topped out!</content><size>40</size><color>#f6efd9</color></text></sprite>
      <position><x>320 - victory.width / 2</x><y>170</y></position>
    </object>
    <object name="defeat">
      <sprite><text><content>The tower is unfinished</content><size>40</size><color>#f6efd9</color></text></sprite>
      <position><x>320 - defeat.width / 2</x><y>170</y></position>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Enter</content><size>22</size><color>#f6efd9</color></text></sprite>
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
        <show object="city" /><show object="street" /><show object="base" /><show object="rail" />
        <show object="storeys" /><show object="crane" /><show object="panel" />
      </shows>
      <inputs>
        <input button="space"><trigger object="crane" action="drop" /></input>
      </inputs>
      <conditions>
        <condition variable="balance"><atmost>0</atmost><push state="lost" /></condition>
        <condition variable="built"><atleast>8</atleast><push state="won" /></condition>
        <condition variable="time"><atmost>0</atmost><push state="lost" /></condition>
        <condition variable="time"><atleast>1</atleast><dec variable="time" /></condition>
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
