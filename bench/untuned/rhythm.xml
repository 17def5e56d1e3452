<!-- A rhythm game. Notes fall down four lanes: press D, F, J or K as each one crosses its pad. The nearer the middle,
     the more it scores, and a streak multiplies that. The song lasts 384 half-beats, and gets busier as it goes. -->
<game>
  <window name="Rhythm">
    <width>400</width><height>560</height><background>#140c28</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="streak">0</variable>
    <variable name="missed">0</variable>
    <variable name="beat">0</variable>
    <formula name="times">min(4, 1 + floor(streak / 8))</formula>
    <formula name="tune">pick(beat % 16 + 1, 1, 2, 3, 2, 4, 3, 1, 3, 2, 4, 3, 1, 4, 2, 1, 2)</formula>
    <formula name="lane">(tune + floor(beat / 32)) % 4</formula>
  </variables>
  <sounds>
    <sound name="drum" wave="noise"><volume>0.1</volume><note>0.04</note></sound>
    <sound name="chime" wave="triangle"><note pitch="E5">0.12</note></sound>
    <sound name="clunk" wave="sawtooth"><note pitch="C3" to="C2">0.1</note></sound>
  </sounds>
  <objects>
    <group name="lanes">
      <sprite><rectangle><width>72</width><height>520</height><color>#241c44</color></rectangle></sprite>
      <position><x>80 * index - 36</x><y>40</y></position>
      <count>4</count>
    </group>
    <group name="bars">
      <sprite><rectangle><width>312</width><height>2</height><color>#484070</color></rectangle></sprite>
      <position><x>44</x><y>47</y></position>
      <velocity><x>0</x><y>3.5</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision edge="bottom"><die /></collision></collisions>
      <count>4</count>
    </group>
    <group name="pads" class="pad">
      <sprite><rectangle><width>72</width><height>28</height><color>#5850a0</color></rectangle></sprite>
      <position><x>80 * index - 36</x><y>454</y></position>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="strike">
          <when>touching(self, notes)</when>
          <with object="notes" pick="nearest">
            <inc variable="score">times * (distance(self, it) under 8 ? 100 : 40)</inc>
            <die object="it" />
          </with>
          <inc variable="streak" /><release object="sparks">8</release><play sound="chime" /><become mode="hit" />
        </action>
        <action name="strike">
          <set variable="streak">0</set><set variable="score">max(0, score - 10)</set>
          <play sound="clunk" /><become mode="wrong" />
        </action>
      </actions>
      <modes>
        <mode name="idle" />
        <mode name="hit">
          <sprite><rectangle><width>72</width><height>28</height></rectangle></sprite>
          <timers><timer><after>0.12</after><become mode="idle" /></timer></timers>
        </mode>
        <mode name="wrong">
          <sprite><rectangle><width>72</width><height>28</height><color>#c03040</color></rectangle></sprite>
          <timers><timer><after>0.12</after><become mode="idle" /></timer></timers>
        </mode>
      </modes>
      <count>4</count>
    </group>
    <object name="gutter">
      <sprite><rectangle><width>312</width><height>40</height><color>#381428</color></rectangle></sprite>
      <position><x>44</x><y>520</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <group name="letters">
      <position><y>530</y></position>
      <member><sprite><text><content>D</content><size>24</size></text></sprite><position><x>73</x></position></member>
      <member><sprite><text><content>F</content><size>24</size></text></sprite><position><x>154</x></position></member>
      <member><sprite><text><content>J</content><size>24</size></text></sprite><position><x>235</x></position></member>
      <member><sprite><text><content>K</content><size>24</size></text></sprite><position><x>313</x></position></member>
    </group>
    <group name="notes">
      <sprite><rectangle><width>60</width><height>16</height><color>#40d0f0</color></rectangle></sprite>
      <position><x>0</x><y>40</y></position>
      <velocity><x>0</x><y>3.5</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision class="pad" once="true"><become mode="due" /></collision>
        <collision object="gutter"><die /><inc variable="missed" /><set variable="streak">0</set></collision>
      </collisions>
      <modes>
        <mode name="coming" />
        <mode name="due">
          <sprite><rectangle><width>60</width><height>16</height><color>#ffe060</color></rectangle></sprite>
        </mode>
      </modes>
      <count>20</count>
    </group>
    <group name="sparks">
      <sprite><circle><radius>3</radius><color>#ffe060</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>4 * cos(index * pi / 4)</x><y>4 * sin(index * pi / 4)</y></velocity>
      <drag>0.07</drag>
      <hidden>true</hidden>
      <timers><timer><after>0.35</after><die /></timer></timers>
      <opacity>self.speed / 3</opacity>
      <count>24</count>
    </group>
    <object name="hud">
      <sprite><text><template>Score {score}   Streak {streak}   x{times}</template><size>18</size></text></sprite>
      <position><x>44</x><y>10</y></position>
    </object>
    <object name="heading">
      <sprite><text><content>Rhythm</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>190</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>D, F, J and K strike. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>260</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><template>{missed} missed. Press Space.</template><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>190</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="lanes" /><show object="bars" /><show object="pads" /><show object="gutter" />
        <show object="letters" /><show object="notes" /><show object="sparks" /><show object="hud" />
      </shows>
      <inputs>
        <input button="d"><trigger object="pads.1" action="strike" /></input>
        <input button="f"><trigger object="pads.2" action="strike" /></input>
        <input button="j"><trigger object="pads.3" action="strike" /></input>
        <input button="k"><trigger object="pads.4" action="strike" /></input>
      </inputs>
      <conditions>
        <condition><when>beat atleast 384 and remaining(notes) == 0</when><goto state="over" /></condition>
      </conditions>
      <timers>
        <timer>
          <when>beat under 384</when>
          <every>0.25</every>
          <spawn object="notes">
            <when>beat % 2 == 0 or (beat over 32 and beat % 8 != 7)</when>
            <position><x>50 + 80 * lane</x></position>
          </spawn>
          <spawn object="notes">
            <when>beat over 128 and beat % 4 == 0</when>
            <position><x>50 + 80 * ((lane + 2) % 4)</x></position>
          </spawn>
          <spawn object="bars"><when>beat % 4 == 0</when></spawn>
          <inc variable="beat" />
        </timer>
        <timer><every>0.25</every><play sound="drum" /></timer>
      </timers>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
