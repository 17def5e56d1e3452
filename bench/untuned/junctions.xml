<!-- Traffic control. An avenue crosses two streets, and Left and Right switch the lights at the two junctions. Cars
     queue at a red light, and one that is stuck in a junction for three seconds barges on. Get 150 cars through
     before five crashes, and before the waiting drivers' anger reaches 100. -->
<game>
  <window name="Junctions">
    <width>640</width><height>440</height><background>#487848</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="wrecked">0</variable>
    <variable name="anger">0</variable>
    <!-- Each is 1 while the avenue has the green light at that junction. -->
    <variable name="first">1</variable>
    <variable name="second">0</variable>
  </variables>
  <objects>
    <object name="avenue">
      <sprite><rectangle><width>640</width><height>60</height><color>#383840</color></rectangle></sprite>
      <position><x>0</x><y>190</y></position>
    </object>
    <group name="streets">
      <sprite><rectangle><width>60</width><height>440</height><color>#383840</color></rectangle></sprite>
      <position><x>260 * index - 100</x><y>0</y></position>
      <count>2</count>
    </group>
    <group name="houses">
      <sprite><rectangle><width>70</width><height>90</height><color>#a87860</color></rectangle></sprite>
      <position><x>45 + 240 * ((index - 1) % 3)</x><y>index under 4 ? 60 : 290</y></position>
      <count>6</count>
    </group>
    <group name="avenueLines" class="red">
      <sprite><rectangle><width>8</width><height>28</height><color>#ff4040</color></rectangle></sprite>
      <position><x>pick(index, 148, 224, 408, 484)</x><y>index % 2 ? 221 : 191</y></position>
      <while>not (index under 3 ? first : second)</while>
      <count>4</count>
    </group>
    <group name="streetLines" class="red">
      <sprite><rectangle><width>28</width><height>8</height><color>#ff4040</color></rectangle></sprite>
      <position><x>pick(index, 161, 191, 421, 451)</x><y>index % 2 ? 178 : 254</y></position>
      <while>index under 3 ? first : second</while>
      <count>4</count>
    </group>
    <trait name="driver">
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision class="car">
          <when>self.dx * other.dy + self.dy * other.dx != 0</when>
          <inc variable="wrecked" /><release object="glass">6</release><die />
        </collision>
      </collisions>
      <variables>
        <variable name="pace">1.5</variable>
        <variable name="top"><random min="1.3" max="1.9" draw="each" /></variable>
        <variable name="waited">0</variable>
        <variable name="stuck">0</variable>
        <variable name="aheadX">0</variable>
        <variable name="aheadY">0</variable>
      </variables>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.aheadX">self.x + self.width / 2 + 21 * self.dx</set>
          <set variable="self.aheadY">self.y + self.height / 2 + 21 * self.dy</set>
          <set variable="self.pace">
            at(self.aheadX, self.aheadY, red) or self.stuck under 3 and at(self.aheadX, self.aheadY, car)
              ? 0 : min(self.pace + 0.06, self.top)
          </set>
          <set variable="self.vx">self.pace * self.dx</set><set variable="self.vy">self.pace * self.dy</set>
        </timer>
        <timer>
          <when>self.pace == 0</when>
          <every>1</every>
          <inc variable="self.waited" /><inc variable="anger">self.waited over 6</inc>
          <inc variable="self.stuck">touching(self, avenue) and touching(self, streets)</inc>
        </timer>
      </timers>
      <conditions>
        <condition>
          <when>self.stuck over 0 and not (touching(self, avenue) and touching(self, streets))</when>
          <set variable="self.stuck">0</set>
        </condition>
        <condition>
          <when>self.x under -40 or self.x over 650 or self.y under -40 or self.y over 450</when>
          <inc variable="score" /><die />
        </condition>
      </conditions>
    </trait>
    <group name="eastbound" class="car" like="driver">
      <sprite><rectangle><width>26</width><height>14</height><color>#f0d040</color></rectangle></sprite>
      <position><x>-30</x><y>228</y></position>
      <variables>
        <variable name="dx">1</variable><variable name="dy">0</variable>
      </variables>
      <count>16</count>
    </group>
    <group name="westbound" class="car" like="driver">
      <sprite><rectangle><width>26</width><height>14</height><color>#f0f0f0</color></rectangle></sprite>
      <position><x>644</x><y>198</y></position>
      <variables>
        <variable name="dx">-1</variable><variable name="dy">0</variable>
      </variables>
      <count>16</count>
    </group>
    <group name="southbound" class="car" like="driver">
      <sprite><rectangle><width>14</width><height>26</height><color>#60b0f0</color></rectangle></sprite>
      <position><x>168</x><y>-30</y></position>
      <variables>
        <variable name="dx">0</variable><variable name="dy">1</variable>
      </variables>
      <count>20</count>
    </group>
    <group name="northbound" class="car" like="driver">
      <sprite><rectangle><width>14</width><height>26</height><color>#f090c0</color></rectangle></sprite>
      <position><x>198</x><y>444</y></position>
      <variables>
        <variable name="dx">0</variable><variable name="dy">-1</variable>
      </variables>
      <count>20</count>
    </group>
    <group name="glass">
      <sprite><rectangle><width>4</width><height>4</height><color>#ffb060</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>2.5 * cos(index)</x><y>2.5 * sin(index)</y></velocity>
      <drag>0.06</drag>
      <hidden>true</hidden>
      <timers><timer><after>0.7</after><die /></timer></timers>
      <count>24</count>
    </group>
    <object name="hud">
      <sprite>
        <text>
          <template>Through {score} of 150   Crashes {floor(wrecked / 2)} of 5   Anger {anger}</template><size>16</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Junctions</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>150</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Left and Right switch the lights. Enter starts.</content><size>15</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>220</y></position>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>The rush hour is over! Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>The town sacks you. Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="enter"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="avenue" /><show object="streets" /><show object="houses" /><show class="red" />
        <show class="car" /><show object="glass" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left"><set variable="first">not first</set></input>
        <input button="right"><set variable="second">not second</set></input>
      </inputs>
      <conditions>
        <condition><when>score atleast 150</when><goto state="won" /></condition>
        <condition><when>wrecked atleast 10 or anger atleast 100</when><goto state="lost" /></condition>
      </conditions>
      <timers>
        <timer>
          <when>remaining(eastbound, it.x under 10) == 0</when>
          <every><random min="0.5" max="2.5" /></every>
          <spawn object="eastbound"><position><x>-30</x><y>228</y></position></spawn>
        </timer>
        <timer>
          <when>remaining(westbound, it.x over 604) == 0</when>
          <every><random min="0.5" max="2.5" /></every>
          <spawn object="westbound"><position><x>644</x><y>198</y></position></spawn>
        </timer>
        <timer>
          <when>remaining(southbound, it.x under 300 and it.y under 10) == 0</when>
          <every><random min="1" max="4" /></every>
          <spawn object="southbound"><position><x>168</x><y>-30</y></position></spawn>
        </timer>
        <timer>
          <when>remaining(southbound, it.x over 300 and it.y under 10) == 0</when>
          <every><random min="1" max="4" /></every>
          <spawn object="southbound"><position><x>428</x><y>-30</y></position></spawn>
        </timer>
        <timer>
          <when>remaining(northbound, it.x under 300 and it.y over 404) == 0</when>
          <every><random min="1" max="4" /></every>
          <spawn object="northbound"><position><x>198</x><y>444</y></position></spawn>
        </timer>
        <timer>
          <when>remaining(northbound, it.x over 300 and it.y over 404) == 0</when>
          <every><random min="1" max="4" /></every>
          <spawn object="northbound"><position><x>458</x><y>444</y></position></spawn>
        </timer>
      </timers>
    </state>
    <state name="won">
      <shows><show state="playing" /><show object="wonText" /></shows>
      <inputs><input button="enter"><reset /><goto state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="lostText" /></shows>
      <inputs><input button="enter"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
  <agent>
    <start><tap button="enter" /></start>
    <action name="wait" />
    <action name="first" tap="left" />
    <action name="second" tap="right" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
