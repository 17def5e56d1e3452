<!-- Eight-a-side football on a scrolling pitch with boards all round. You are the yellow player of the blue team,
     attacking to the right: run into the ball to dribble, and press Space to shoot. A match lasts two minutes. -->
<game>
  <window name="Football">
    <width>640</width><height>420</height><background>#2c8a3c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>1200</width><height>640</height></world>
  <variables>
    <variable name="ours">0</variable>
    <variable name="theirs">0</variable>
    <variable name="clock">120</variable>
    <variable name="scored">0</variable>
    <formula name="slice"><random min="-22" max="22" /></formula>
  </variables>
  <objects>
    <group name="stripes">
      <sprite><rectangle><width>100</width><height>640</height><color>#329644</color></rectangle></sprite>
      <position><x>200 * index - 200</x><y>0</y></position>
      <count>6</count>
    </group>
    <object name="halfway">
      <sprite><rectangle><width>4</width><height>640</height><color>#ffffff90</color></rectangle></sprite>
      <position><x>598</x><y>0</y></position>
    </object>
    <object name="centre">
      <sprite><circle><radius>70</radius><color>#ffffff28</color></circle></sprite>
      <position><x>530</x><y>250</y></position>
    </object>
    <group name="areas">
      <sprite><rectangle><width>150</width><height>320</height><color>#ffffff28</color></rectangle></sprite>
      <position><x>1050 * (index - 1)</x><y>160</y></position>
      <count>2</count>
    </group>
    <object name="ourGoal">
      <sprite><rectangle><width>14</width><height>160</height><color>color.white</color></rectangle></sprite>
      <position><x>0</x><y>240</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="theirGoal">
      <sprite><rectangle><width>14</width><height>160</height><color>color.white</color></rectangle></sprite>
      <position><x>1186</x><y>240</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <trait name="footballer" class="player">
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision class="player"><stick /></collision>
      </collisions>
    </trait>
    <!-- A runner goes for the ball when it is near, and otherwise keeps a place that shifts with the play. -->
    <trait name="runner" like="footballer">
      <collisions>
        <collision object="ball">
          <when>self.rest atmost 0</when>
          <set variable="ball.speed">6.5</set><set variable="self.rest">3</set>
          <set variable="ball.course">(self.side == 1 ? bearing(ball, theirGoal) : bearing(ball, ourGoal)) + slice</set>
        </collision>
      </collisions>
      <variables>
        <variable name="side">1</variable>
        <variable name="rest">0</variable>
        <variable name="homeX">self.x</variable>
        <variable name="homeY">self.y</variable>
      </variables>
      <timers><timer><when>self.rest over 0</when><every>0.2</every><dec variable="self.rest" /></timer></timers>
      <steering>
        <chase object="ball"><when>self.rest == 0 and distance(self, ball) under 150</when><speed>1.9</speed></chase>
        <chase>
          <speed>1.4</speed>
          <x>clamp(70, self.homeX + self.side * 150 + (ball.x - 600) * 0.6, 1130)</x>
          <y>self.homeY + (ball.y - 320) * 0.3</y>
        </chase>
      </steering>
    </trait>
    <group name="blues" like="runner">
      <sprite><circle><radius>10</radius><color>#3060f0</color></circle></sprite>
      <variables><variable name="side">1</variable></variables>
      <member><position><x>200</x><y>200</y></position></member>
      <member><position><x>200</x><y>420</y></position></member>
      <member><position><x>380</x><y>100</y></position></member>
      <member><position><x>380</x><y>520</y></position></member>
      <member><position><x>400</x><y>310</y></position></member>
      <member><position><x>520</x><y>210</y></position></member>
    </group>
    <group name="reds" like="runner">
      <sprite><circle><radius>10</radius><color>#e03030</color></circle></sprite>
      <variables><variable name="side">-1</variable></variables>
      <member><position><x>980</x><y>200</y></position></member>
      <member><position><x>980</x><y>420</y></position></member>
      <member><position><x>800</x><y>100</y></position></member>
      <member><position><x>800</x><y>520</y></position></member>
      <member><position><x>780</x><y>310</y></position></member>
      <member><position><x>660</x><y>210</y></position></member>
      <member><position><x>660</x><y>410</y></position></member>
    </group>
    <group name="keepers" like="footballer">
      <sprite><circle><radius>11</radius><color>#202020</color></circle></sprite>
      <position><x>index == 1 ? 29 : 1149</x><y>309</y></position>
      <collisions>
        <collision object="ball">
          <set variable="ball.speed">9</set><set variable="ball.course">(index == 1 ? 90 : 270) + 2 * slice</set>
        </collision>
      </collisions>
      <steering>
        <chase><speed>1.1</speed><x>index == 1 ? 40 : 1160</x><y>clamp(255, ball.y + 6, 385)</y></chase>
      </steering>
      <count>2</count>
    </group>
    <object name="captain" like="footballer">
      <sprite><circle><radius>10</radius><color>color.yellow</color></circle></sprite>
      <position><x>540</x><y>330</y></position>
      <collisions>
        <collision object="ball">
          <set variable="ball.speed">3.6</set><set variable="ball.course">bearing(self, ball)</set>
        </collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">2.5</move></action>
        <action name="right"><move direction="right">2.5</move></action>
        <action name="up"><move direction="up">2.5</move></action>
        <action name="down"><move direction="down">2.5</move></action>
        <action name="shoot">
          <when>distance(self, ball) under 34</when>
          <set variable="ball.speed">10</set><set variable="ball.course">bearing(ball, theirGoal) + slice / 2</set>
        </action>
      </actions>
    </object>
    <object name="ball">
      <sprite><circle><radius>6</radius><color>color.white</color></circle></sprite>
      <position><x>594</x><y>314</y></position>
      <drag>0.022</drag>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision object="theirGoal"><inc variable="ours" /><set variable="scored">1</set></collision>
        <collision object="ourGoal"><inc variable="theirs" /><set variable="scored">1</set></collision>
      </collisions>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Blue {ours}   Red {theirs}   Time {clock}</template><size>16</size></text>
      </sprite>
      <position><x>10</x><y>6</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Football</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
      <scroll>0</scroll>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows run. Space starts and shoots.</content><size>15</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>210</y></position>
      <scroll>0</scroll>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>You win! Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
      <scroll>0</scroll>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>You lose. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
      <scroll>0</scroll>
    </object>
    <object name="overText">
      <sprite>
        <text><content>A draw. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="stripes" /><show object="halfway" /><show object="centre" />
        <show object="areas" /><show object="ourGoal" /><show object="theirGoal" />
        <show object="blues" /><show object="reds" /><show object="keepers" />
        <show object="captain" /><show object="ball" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="captain" action="left" /></input>
        <input button="right d"><trigger object="captain" action="right" /></input>
        <input button="up w"><trigger object="captain" action="up" /></input>
        <input button="down s"><trigger object="captain" action="down" /></input>
        <input button="space"><trigger object="captain" action="shoot" /></input>
      </inputs>
      <conditions>
        <condition>
          <when>scored</when><set variable="scored">0</set>
          <reset object="ball" /><reset object="blues" /><reset object="reds" /><reset object="captain" />
        </condition>
        <condition><when>clock atmost 0 and ours over theirs</when><goto state="won" /></condition>
        <condition><when>clock atmost 0 and ours under theirs</when><goto state="lost" /></condition>
        <condition><when>clock atmost 0</when><goto state="over" /></condition>
      </conditions>
      <timers><timer><every>1</every><dec variable="clock" /></timer></timers>
      <camera follow="captain" />
    </state>
    <state name="won">
      <shows><show state="playing" /><show object="wonText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="lostText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="overText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <action name="shoot" tap="space" />
    <reward>ours - theirs</reward>
    <won state="won" />
    <lost state="lost" />
    <over state="over" />
  </agent>
</game>
