<!-- Crazy golf. Left and Right aim, Up and Down set the strength, and Space putts. The cup moves after each hole,
     and a fast ball rolls over it. Sand slows the ball, and the pond costs a stroke. Sink nine in forty strokes. -->
<game>
  <window name="Golf">
    <width>600</width><height>400</height><background>#2f8a48</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="holes">0</variable>
    <variable name="strokes">40</variable>
    <variable name="taken">0</variable>
    <variable name="power">6</variable>
    <formula name="resting">ball.speed == 0</formula>
  </variables>
  <objects>
    <object name="sand">
      <sprite><circle><radius>48</radius><color>#e4d090</color></circle></sprite>
      <position><x>370</x><y>60</y></position>
    </object>
    <object name="pond">
      <sprite>
        <polygon>
          <point><x>0</x><y>30</y></point><point><x>40</x><y>0</y></point><point><x>120</x><y>10</y></point>
          <point><x>140</x><y>55</y></point><point><x>90</x><y>80</y></point><point><x>20</x><y>70</y></point>
          <color>#3878d0</color>
        </polygon>
      </sprite>
      <position><x>300</x><y>295</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="cup">
      <sprite><circle><radius>11</radius><color>#102010</color></circle></sprite>
      <position>
        <x><random min="490" max="560" draw="each" /></x><y><random min="50" max="350" draw="each" /></y>
      </position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="wedge" class="obstacle">
      <sprite>
        <polygon>
          <point><x>0</x><y>0</y></point><point><x>110</x><y>20</y></point><point><x>50</x><y>100</y></point>
          <color>#906038</color>
        </polygon>
      </sprite>
      <position><x>150</x><y>60</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="boulder" class="obstacle">
      <sprite><circle><radius>30</radius><color>#a0a0a8</color></circle></sprite>
      <position><x>170</x><y>250</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="gate">
      <sprite><rectangle><width>14</width><height>80</height><color>#e05050</color></rectangle></sprite>
      <position><x>320</x><y>40</y></position>
      <collisions><enabled>true</enabled></collisions>
      <steering>
        <follow end="back">
          <speed>1.5</speed>
          <point><x>320</x><y>40</y></point><point><x>320</x><y>205</y></point>
        </follow>
      </steering>
    </object>
    <object name="aim">
      <sprite>
        <polygon>
          <point><x>5</x><y>0</y></point><point><x>10</x><y>16</y></point><point><x>0</x><y>16</y></point>
          <color>#ffff80</color>
        </polygon>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <heading>90</heading>
      <actions>
        <action name="left"><turn direction="left">2.5</turn></action>
        <action name="right"><turn direction="right">2.5</turn></action>
      </actions>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.x">ball.x + 6 - self.width / 2 + (14 + 5 * power) * sin(self.heading * pi / 180)</set>
          <set variable="self.y">ball.y + 6 - self.height / 2 - (14 + 5 * power) * cos(self.heading * pi / 180)</set>
        </timer>
      </timers>
      <opacity>resting</opacity>
    </object>
    <object name="ball">
      <sprite><circle><radius>6</radius></circle></sprite>
      <position><x>60</x><y>200</y></position>
      <drag>0.018</drag>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision class="obstacle"><reflect /></collision>
        <collision object="gate"><bounce /></collision>
        <collision object="pond"><dec variable="strokes" /><inc variable="taken" /><stop /><reset /></collision>
        <collision object="cup">
          <when>self.speed under 4</when>
          <inc variable="score">max(10, 70 - 10 * taken)</inc><inc variable="holes" /><set variable="taken">0</set>
          <stop /><reset /><reset object="cup" />
        </collision>
      </collisions>
      <actions>
        <action name="putt">
          <when>resting</when>
          <set variable="self.speed">power</set><set variable="self.course">aim.heading</set>
          <dec variable="strokes" /><inc variable="taken" />
        </action>
      </actions>
      <conditions>
        <condition><when>touching(self, sand)</when><set variable="self.speed">self.speed * 0.92</set></condition>
        <condition><when>not resting and self.speed under 0.15</when><stop /></condition>
      </conditions>
    </object>
    <object name="hud">
      <sprite>
        <text>
          <template>Score {score}   Holes {holes}/9   Strokes {strokes}   Strength {power}</template><size>16</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Golf</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>130</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text>
          <content>The arrows aim and set the strength, and Space putts. Enter starts.</content><size>15</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>Nine holes sunk! Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>Out of strokes. Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="enter"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="sand" /><show object="pond" /><show object="cup" /><show class="obstacle" />
        <show object="gate" /><show object="aim" /><show object="ball" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left"><trigger object="aim" action="left" /></input>
        <input button="right"><trigger object="aim" action="right" /></input>
        <input button="up"><set variable="power">min(power + 1, 12)</set></input>
        <input button="down"><set variable="power">max(power - 1, 1)</set></input>
        <input button="space"><trigger object="ball" action="putt" /></input>
      </inputs>
      <conditions>
        <condition><when>holes atleast 9</when><goto state="won" /></condition>
        <condition><when>strokes atmost 0 and resting</when><goto state="lost" /></condition>
      </conditions>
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
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="harder" tap="up" />
    <action name="softer" tap="down" />
    <action name="putt" tap="space" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
