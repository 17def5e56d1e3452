<!-- A diner. The arrows move the cook, and Space uses whatever is beside her: it starts a stove, takes a cooked
     burger or scrapes off a burnt one, pours a coffee, serves a guest, or empties her hands into the bin. Guests
     show what they want and fade as they wait. Twenty served win the day, and six who walk out lose it. -->
<game>
  <window name="Diner">
    <width>560</width><height>420</height><background>#504038</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="served">0</variable>
    <variable name="walkouts">0</variable>
    <!-- A dish is 1 for a burger, and 2 for a coffee. -->
    <variable name="dish">0</variable>
  </variables>
  <objects>
    <map name="room">
      <position><x>0</x><y>30</y></position>
      <cell>40</cell>
      <legend>
        <tile char="#" class="solid">
          <sprite><rectangle><width>40</width><height>40</height><color>#88685a</color></rectangle></sprite>
        </tile>
        <tile char="=" class="solid">
          <sprite><rectangle><width>40</width><height>40</height><color>#c8c0b0</color></rectangle></sprite>
        </tile>
        <place char="S" object="stoves" />
        <place char="U" object="urn" />
        <place char="B" object="bin" />
        <place char="T" object="tables" />
        <place char="C" object="cook" />
      </legend>
      <row>##############</row>
      <row>#=S=S=S=S==U=#</row>
      <row>#.....C......#</row>
      <row>#B...........#</row>
      <row>#===..==..===#</row>
      <row>#............#</row>
      <row>#.T..T..T..T.#</row>
      <row>#............#</row>
      <row>#..T..T...T..#</row>
      <row>#............#</row>
    </map>
    <group name="stoves" class="solid">
      <sprite>
        <bitmap>
          <row>*****</row><row>*ppp*</row><row>*ppp*</row><row>*ppp*</row><row>*****</row>
          <scale>8</scale><color>#707880</color><ink char="p">#383c44</ink>
        </bitmap>
      </sprite>
      <collisions><enabled>true</enabled></collisions>
      <modes>
        <mode name="cold"><actions><action name="use"><become mode="frying" /></action></actions></mode>
        <mode name="frying">
          <inks><ink char="p">#f08888</ink></inks>
          <timers><timer><after>3</after><become mode="done" /></timer></timers>
        </mode>
        <mode name="done">
          <inks><ink char="p">#e09030</ink></inks>
          <actions>
            <action name="use"><when>dish == 0</when><set variable="dish">1</set><become mode="cold" /></action>
          </actions>
          <timers><timer><after>8</after><become mode="burnt" /></timer></timers>
        </mode>
        <mode name="burnt">
          <inks><ink char="p">color.black</ink></inks>
          <actions><action name="use"><become mode="cold" /></action></actions>
          <timers><timer><every>0.3</every><spawn object="smoke" /></timer></timers>
        </mode>
      </modes>
    </group>
    <object name="urn" class="solid">
      <sprite><rectangle><width>40</width><height>40</height><color>#50b8d8</color></rectangle></sprite>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="use"><when>dish == 0</when><set variable="dish">2</set></action></actions>
    </object>
    <object name="bin" class="solid">
      <sprite><circle><radius>15</radius><color>#488048</color></circle></sprite>
      <collisions><enabled>true</enabled></collisions>
      <actions><action name="use"><set variable="dish">0</set></action></actions>
    </object>
    <group name="tables" class="solid">
      <sprite><circle><radius>17</radius><color>#e8e0d0</color></circle></sprite>
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="seat">
          <spawn object="guests">
            <position><x>self.x + 40</x><y>420</y></position>
            <set variable="it.table">self</set><set variable="self.taken">1</set>
          </spawn>
        </action>
      </actions>
      <variables><variable name="taken">0</variable></variables>
    </group>
    <group name="guests">
      <sprite>
        <bitmap>
          <row>.ss.oo</row><row>.ss.oo</row><row>****..</row><row>****..</row><row>*..*..</row>
          <scale>5</scale><color>#b060c0</color><ink char="s">#f0c098</ink><ink char="o">#00000000</ink>
        </bitmap>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables>
        <link name="table" />
        <variable name="order">0</variable>
        <variable name="patience">25</variable>
      </variables>
      <conditions>
        <condition once="true">
          <when>self.patience atmost 0</when><inc variable="walkouts" /><become mode="leaving" />
        </condition>
      </conditions>
      <modes>
        <mode name="coming">
          <conditions>
            <condition>
              <when>distance(self, self.table) under 26</when>
              <stop /><set variable="self.order"><random min="1" max="2.7" /></set>
              <become>self.order under 2 ? 2 : 3</become>
            </condition>
          </conditions>
          <steering><chase object="self.table"><speed>1</speed></chase></steering>
        </mode>
        <mode name="hungry">
          <inks><ink char="o">#e09030</ink></inks>
          <timers><timer><every>1</every><dec variable="self.patience" /></timer></timers>
        </mode>
        <mode name="thirsty">
          <inks><ink char="o">#50b8d8</ink></inks>
          <timers><timer><every>1</every><dec variable="self.patience" /></timer></timers>
        </mode>
        <mode name="eating"><timers><timer><after>4</after><become mode="leaving" /></timer></timers></mode>
        <mode name="leaving">
          <acceleration><x>0</x><y>0.05</y></acceleration>
          <conditions>
            <condition><when>self.y over 420</when><set variable="self.table.taken">0</set><die /></condition>
          </conditions>
        </mode>
      </modes>
      <opacity>0.4 + self.patience / 40</opacity>
      <count>7</count>
    </group>
    <object name="cook">
      <sprite>
        <bitmap>
          <row>.***.</row><row>.sss.</row><row>*****</row><row>*****</row><row>.*.*.</row>
          <scale>5</scale><ink char="s">#f0c098</ink>
        </bitmap>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision class="solid"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3.5</move></action>
        <action name="right"><move direction="right">3.5</move></action>
        <action name="up"><move direction="up">3.5</move></action>
        <action name="down"><move direction="down">3.5</move></action>
        <action name="work">
          <with object="stoves" pick="nearest">
            <when>distance(self, it) under 48</when><trigger object="it" action="use" />
          </with>
          <with object="urn"><when>distance(self, it) under 48</when><trigger object="it" action="use" /></with>
          <with object="bin"><when>distance(self, it) under 44</when><trigger object="it" action="use" /></with>
          <with object="guests" pick="nearest">
            <when>distance(self, it) under 60 and (dish == 1 and is(it, hungry) or dish == 2 and is(it, thirsty))</when>
            <inc variable="score">10 + it.patience</inc><inc variable="served" /><set variable="dish">0</set>
            <become object="it" mode="eating" />
          </with>
        </action>
      </actions>
      <timers>
        <timer><after>0</after><attach object="plate"><x>18</x><y>6</y></attach></timer>
      </timers>
    </object>
    <object name="plate">
      <sprite><circle><radius>7</radius><color>#e09030</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <modes>
        <mode name="burger">
          <conditions><condition><when>dish == 2</when><become mode="coffee" /></condition></conditions>
        </mode>
        <mode name="coffee">
          <sprite><rectangle><width>10</width><height>12</height><color>#50b8d8</color></rectangle></sprite>
          <conditions><condition><when>dish == 1</when><become mode="burger" /></condition></conditions>
        </mode>
      </modes>
      <opacity>dish over 0</opacity>
    </object>
    <group name="smoke">
      <sprite><circle><radius>6</radius><color>#c0c0c090</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-0.3" max="0.3" draw="each" /></x><y>-0.7</y></velocity>
      <hidden>true</hidden>
      <timers><timer><after>1.1</after><die /></timer></timers>
      <count>16</count>
    </group>
    <object name="hud">
      <sprite>
        <text>
          <template>Takings {score}   Served {served} of 20   Walked out {walkouts} of 6</template><size>16</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Diner</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text>
          <content>The arrows move, and Space cooks and serves. Enter starts.</content><size>15</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>210</y></position>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>A good day! Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>150</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>The diner closes. Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>150</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="enter"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="room" /><show object="guests" /><show object="plate" /><show object="smoke" />
        <show object="hud" />
      </shows>
      <inputs>
        <input button="left"><trigger object="cook" action="left" /></input>
        <input button="right"><trigger object="cook" action="right" /></input>
        <input button="up"><trigger object="cook" action="up" /></input>
        <input button="down"><trigger object="cook" action="down" /></input>
        <input button="space"><trigger object="cook" action="work" /></input>
      </inputs>
      <conditions>
        <condition><when>served atleast 20</when><goto state="won" /></condition>
        <condition><when>walkouts atleast 6</when><goto state="lost" /></condition>
      </conditions>
      <timers>
        <timer>
          <every>4.5 - served / 10</every>
          <with object="tables" pick="random"><when>not it.taken</when><trigger object="it" action="seat" /></with>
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
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <action name="work" tap="space" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
