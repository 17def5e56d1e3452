<!-- A sorting office. Parcels ride the belts past three switches, which 1, 2 and 3 flip, and Space hurries the belts
     for a moment. Send each parcel to the bin of its colour; grey ones belong at the end of the line. Sixty sorted
     win, and twelve mistakes lose. -->
<game>
  <window name="Parcels">
    <width>640</width><height>440</height><background>#20242c</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="sorted">0</variable>
    <variable name="mistakes">0</variable>
    <variable name="hurry">0</variable>
    <formula name="pace">hurry ? 2 : 1</formula>
    <formula name="anyColour"><random min="1" max="5" /></formula>
  </variables>
  <objects>
    <map name="office">
      <position><x>0</x><y>40</y></position>
      <cell>40</cell>
      <legend>
        <tile char="e" class="east">
          <sprite>
            <bitmap>
              <row>*a***</row><row>**a**</row><row>***a*</row><row>**a**</row><row>*a***</row>
              <scale>8</scale><color>#404650</color><ink char="a">#586070</ink>
            </bitmap>
          </sprite>
        </tile>
        <tile char="w" class="west">
          <sprite>
            <bitmap>
              <row>***a*</row><row>**a**</row><row>*a***</row><row>**a**</row><row>***a*</row>
              <scale>8</scale><color>#404650</color><ink char="a">#586070</ink>
            </bitmap>
          </sprite>
        </tile>
        <tile char="s" class="south">
          <sprite>
            <bitmap>
              <row>*****</row><row>a***a</row><row>*a*a*</row><row>**a**</row><row>*****</row>
              <scale>8</scale><color>#404650</color><ink char="a">#586070</ink>
            </bitmap>
          </sprite>
        </tile>
        <place char="X" object="switches" />
        <place char="B" object="bins" />
      </legend>
      <row>eeeeeeeeeeeeees.</row>
      <row>..............s.</row>
      <row>.swwwwwwwwwwwww.</row>
      <row>.s..............</row>
      <row>.eeeXeeeXeeeXes.</row>
      <row>....s...s...s.s.</row>
      <row>....s...s...s.s.</row>
      <row>....s...s...s.s.</row>
      <row>....B...B...B.B.</row>
    </map>
    <group name="switches">
      <sprite name="along">
        <bitmap>
          <row>**a**</row><row>***a*</row><row>aaaaa</row><row>***a*</row><row>**a**</row>
          <scale>8</scale><color>#606878</color><ink char="a">color.white</ink>
        </bitmap>
      </sprite>
      <sprite name="aside">
        <bitmap>
          <row>**a**</row><row>**a**</row><row>a*a*a</row><row>*aaa*</row><row>**a**</row>
          <scale>8</scale><color>#606878</color><ink char="a">#ffd040</ink>
        </bitmap>
      </sprite>
      <modes>
        <mode name="straight"><actions><action name="flip"><become mode="turned" /></action></actions></mode>
        <mode name="turned">
          <animation><frame sprite="aside" /></animation>
          <actions><action name="flip"><become mode="straight" /></action></actions>
        </mode>
      </modes>
    </group>
    <trait name="coloured">
      <modes>
        <mode name="red"><inks><ink char="*">#e05050</ink></inks></mode>
        <mode name="green"><inks><ink char="*">#50c060</ink></inks></mode>
        <mode name="blue"><inks><ink char="*">#5088f0</ink></inks></mode>
        <mode name="grey"><inks><ink char="*">#b0b0b0</ink></inks></mode>
      </modes>
    </trait>
    <group name="bins" like="coloured">
      <sprite>
        <bitmap>
          <row>*...*</row><row>*...*</row><row>*****</row><row>*****</row><row>*****</row><scale>8</scale>
        </bitmap>
      </sprite>
      <collisions><enabled>true</enabled></collisions>
      <arrives><become>index</become></arrives>
    </group>
    <group name="parcels" like="coloured">
      <sprite>
        <bitmap>
          <row>**t**</row><row>**t**</row><row>ttttt</row><row>**t**</row><row>**t**</row>
          <scale>4</scale><ink char="t">#f0e0b0</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="bins">
          <when>other.index == self.colour</when>
          <inc variable="score">10 * pace</inc><inc variable="sorted" /><release object="stamps">4</release><die />
        </collision>
        <collision object="bins"><when>other.index != self.colour</when><inc variable="mistakes" /><die /></collision>
      </collisions>
      <actions>
        <!-- A parcel takes its way from the belt under it, as it comes to the middle of each cell. -->
        <action name="ride">
          <set variable="self.x">round((self.x - 10) / 40) * 40 + 10</set>
          <set variable="self.y">round((self.y - 10) / 40) * 40 + 10</set>
          <set variable="self.way">at(self.x, self.y, south) ? 180 : (at(self.x, self.y, west) ? 270 : 90)</set>
          <with object="switches">
            <when>is(it, turned) and touching(self, it)</when><set variable="self.way">180</set>
          </with>
          <set variable="self.togo">40</set>
        </action>
      </actions>
      <variables>
        <variable name="colour">1</variable>
        <variable name="way">90</variable>
        <variable name="togo">40</variable>
      </variables>
      <timers>
        <timer>
          <every>0</every>
          <set variable="self.speed">pace</set><set variable="self.course">self.way</set>
          <dec variable="self.togo">pace</dec>
        </timer>
      </timers>
      <conditions><condition><when>self.togo atmost 0</when><trigger action="ride" /></condition></conditions>
      <arrives><set variable="self.colour">floor(anyColour)</set><become>self.colour</become></arrives>
      <count>40</count>
    </group>
    <group name="stamps">
      <sprite><circle><radius>3</radius><color>#ffe060</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>(index % 4 - 1.5) * 0.8</x><y>-3</y></velocity>
      <acceleration><x>0</x><y>0.15</y></acceleration>
      <hidden>true</hidden>
      <timers><timer><after>0.6</after><die /></timer></timers>
      <count>12</count>
    </group>
    <group name="labels">
      <sprite><text><number>index</number><size>20</size></text></sprite>
      <position><x>160 * index + 14</x><y>175</y></position>
      <count>3</count>
    </group>
    <object name="hud">
      <sprite>
        <text>
          <template>Score {score}   Sorted {sorted} of 60   Mistakes {mistakes} of 12</template><size>16</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Parcels</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>150</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text>
          <content>1, 2 and 3 flip the switches, and Space hurries the belts. Enter starts.</content><size>15</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>220</y></position>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>All sorted! Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>Too many complaints. Press Enter.</content><size>24</size></text>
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
        <show object="office" /><show object="parcels" /><show object="stamps" /><show object="labels" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="num1">
          <with object="switches"><when>it.index == 1</when><trigger object="it" action="flip" /></with>
        </input>
        <input button="num2">
          <with object="switches"><when>it.index == 2</when><trigger object="it" action="flip" /></with>
        </input>
        <input button="num3">
          <with object="switches"><when>it.index == 3</when><trigger object="it" action="flip" /></with>
        </input>
        <input button="space"><set variable="hurry">1</set></input>
      </inputs>
      <conditions>
        <condition><when>sorted atleast 60</when><goto state="won" /></condition>
        <condition><when>mistakes atleast 12</when><goto state="lost" /></condition>
      </conditions>
      <timers>
        <timer>
          <every>(1.4 - sorted / 120) / pace</every>
          <spawn object="parcels"><position><x>-30</x><y>50</y></position></spawn>
        </timer>
        <timer><when>hurry</when><every>0.5</every><set variable="hurry">0</set></timer>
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
    <action name="first" tap="num1" />
    <action name="second" tap="num2" />
    <action name="third" tap="num3" />
    <action name="hurry" tap="space" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
