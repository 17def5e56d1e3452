<!-- Pot all fifteen balls in forty shots. Left and Right aim, Up and Down set the power, and Space strikes once the
     balls have stopped. Potting the white costs a shot. -->
<game>
  <window name="Billiards">
    <width>640</width><height>380</height><background>#182018</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="potted">0</variable>
    <variable name="shots">40</variable>
    <variable name="aim">90</variable>
    <variable name="power">10</variable>
    <variable name="nx">0</variable>
    <variable name="ny">0</variable>
    <variable name="gap">0</variable>
    <variable name="push">0</variable>
    <formula name="still">white.speed == 0 and remaining(balls, it.speed over 0) == 0</formula>
  </variables>
  <objects>
    <object name="cloth">
      <sprite><rectangle><width>580</width><height>300</height><color>#1c7a3c</color></rectangle></sprite>
      <position><x>30</x><y>50</y></position>
    </object>
    <group name="cushions">
      <collisions><enabled>true</enabled></collisions>
      <member>
        <sprite><rectangle><width>620</width><height>20</height><color>#6a3c18</color></rectangle></sprite>
        <position><x>10</x><y>30</y></position>
      </member>
      <member>
        <sprite><rectangle><width>620</width><height>20</height><color>#6a3c18</color></rectangle></sprite>
        <position><x>10</x><y>350</y></position>
      </member>
      <member>
        <sprite><rectangle><width>20</width><height>300</height><color>#6a3c18</color></rectangle></sprite>
        <position><x>10</x><y>50</y></position>
      </member>
      <member>
        <sprite><rectangle><width>20</width><height>300</height><color>#6a3c18</color></rectangle></sprite>
        <position><x>610</x><y>50</y></position>
      </member>
    </group>
    <group name="pockets">
      <sprite><circle><radius>14</radius><color>color.black</color></circle></sprite>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>22</x><y>42</y></position></member>
      <member><position><x>306</x><y>42</y></position></member>
      <member><position><x>590</x><y>42</y></position></member>
      <member><position><x>22</x><y>330</y></position></member>
      <member><position><x>306</x><y>330</y></position></member>
      <member><position><x>590</x><y>330</y></position></member>
    </group>
    <trait name="rolling" class="ball">
      <drag>0.014</drag>
      <collisions>
        <enabled>true</enabled>
        <collision object="cushions"><bounce /><set variable="self.speed">self.speed * 0.85</set></collision>
        <!-- The balls trade their speeds along the line of centres. The second one's rule finds nothing left to do. -->
        <collision class="ball">
          <set variable="nx">other.x - self.x</set><set variable="ny">other.y - self.y</set>
          <set variable="gap">max(1, nx * nx + ny * ny)</set>
          <set variable="push">max(0, (self.vx - other.vx) * nx + (self.vy - other.vy) * ny) / gap</set>
          <dec variable="self.vx">push * nx</dec><dec variable="self.vy">push * ny</dec>
          <inc variable="other.vx">push * nx</inc><inc variable="other.vy">push * ny</inc>
        </collision>
      </collisions>
      <conditions><condition><when>self.speed over 0 and self.speed under 0.12</when><stop /></condition></conditions>
    </trait>
    <group name="balls" like="rolling">
      <collisions><collision object="pockets"><die /><inc variable="potted" /></collision></collisions>
      <member>
        <sprite><circle><radius>9</radius><color>#f0d020</color></circle></sprite>
        <position><x>440</x><y>191</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#2050e0</color></circle></sprite>
        <position><x>456.5</x><y>181.5</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#e03030</color></circle></sprite>
        <position><x>456.5</x><y>200.5</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#8030b0</color></circle></sprite>
        <position><x>473</x><y>172</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#101010</color></circle></sprite>
        <position><x>473</x><y>191</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#f08020</color></circle></sprite>
        <position><x>473</x><y>210</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#20c0a0</color></circle></sprite>
        <position><x>489.5</x><y>162.5</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#902020</color></circle></sprite>
        <position><x>489.5</x><y>181.5</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#f0d020</color></circle></sprite>
        <position><x>489.5</x><y>200.5</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#2050e0</color></circle></sprite>
        <position><x>489.5</x><y>219.5</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#e03030</color></circle></sprite>
        <position><x>506</x><y>153</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#8030b0</color></circle></sprite>
        <position><x>506</x><y>172</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#f080c0</color></circle></sprite>
        <position><x>506</x><y>191</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#f08020</color></circle></sprite>
        <position><x>506</x><y>210</y></position>
      </member>
      <member>
        <sprite><circle><radius>9</radius><color>#20c0a0</color></circle></sprite>
        <position><x>506</x><y>229</y></position>
      </member>
    </group>
    <object name="white" like="rolling">
      <sprite><circle><radius>9</radius><color>color.white</color></circle></sprite>
      <position><x>160</x><y>191</y></position>
      <collisions><collision object="pockets"><stop /><reset /><dec variable="shots" /></collision></collisions>
      <actions>
        <action name="left" />
        <action name="right" />
        <action name="harder"><set variable="power">min(14, power + 1)</set></action>
        <action name="softer"><set variable="power">max(2, power - 1)</set></action>
        <action name="strike">
          <when>still</when>
          <set variable="self.speed">power</set><set variable="self.course">aim</set><dec variable="shots" />
        </action>
      </actions>
      <timers><timer><every>0</every><inc variable="aim">1.2 * (held(right) - held(left))</inc></timer></timers>
    </object>
    <group name="guide">
      <sprite><circle><radius>2</radius><color>#ffffffa0</color></circle></sprite>
      <position><x>-10</x><y>-10</y></position>
      <while>still</while>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.x">white.x + 7 + (10 + index * power * 1.5) * sin(aim * pi / 180)</set>
          <set variable="self.y">white.y + 7 - (10 + index * power * 1.5) * cos(aim * pi / 180)</set>
        </timer>
      </timers>
      <count>6</count>
    </group>
    <object name="hud">
      <sprite>
        <text><template>Potted {potted}   Shots {max(0, shots)}   Power {power}</template><size>16</size></text>
      </sprite>
      <position><x>10</x><y>6</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Billiards</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>126</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows set the aim and power. Space starts and strikes.</content><size>15</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>196</y></position>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>You win! Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>126</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>You lose. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>126</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="cloth" /><show object="cushions" /><show object="pockets" />
        <show object="balls" /><show object="white" /><show object="guide" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="white" action="left" /></input>
        <input button="right d"><trigger object="white" action="right" /></input>
        <input button="up w"><trigger object="white" action="harder" /></input>
        <input button="down s"><trigger object="white" action="softer" /></input>
        <input button="space"><trigger object="white" action="strike" /></input>
      </inputs>
      <conditions>
        <condition><when>potted == 15</when><goto state="won" /></condition>
        <condition><when>shots atmost 0 and still</when><goto state="lost" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows><show state="playing" /><show object="wonText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="lostText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="up" tap="up" />
    <action name="down" tap="down" />
    <action name="strike" tap="space" />
    <reward>potted</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
