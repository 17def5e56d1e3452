<!-- Forty walkers drop from a hatch and march blindly on. Lead them home before the time is up: the arrows move the
     frame, and the walker in it digs down (Z), tunnels ahead (X), or blocks the way until it is told again (C).
     Steel cannot be dug, and water and long falls kill. -->
<game>
  <window name="Walkers">
    <width>640</width><height>400</height><background>#0c0c24</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>960</width><height>400</height></world>
  <variables>
    <variable name="waiting">40</variable>
    <variable name="saved">0</variable>
    <variable name="jobs">20</variable>
    <variable name="time">150</variable>
  </variables>
  <objects>
    <map name="cave">
      <cell>20</cell>
      <legend>
        <tile char="#" class="earth">
          <sprite><rectangle><width>20</width><height>20</height><color>#a06830</color></rectangle></sprite>
        </tile>
        <tile char="=" class="steel">
          <sprite><rectangle><width>20</width><height>20</height><color>#707888</color></rectangle></sprite>
        </tile>
        <tile char="~" class="water">
          <sprite><rectangle><width>20</width><height>20</height><color>#2060d0</color></rectangle></sprite>
        </tile>
        <tile char="E" class="home">
          <sprite>
            <bitmap>
              <row>..*..</row><row>.***.</row><row>*****</row><row>**.**</row><row>**.**</row><scale>4</scale>
              <color>color.yellow</color>
            </bitmap>
          </sprite>
        </tile>
        <place char="H" object="hatch" />
      </legend>
      <row>................................................</row>
      <row>................................................</row>
      <row>=..............................................=</row>
      <row>=...H..................##......................=</row>
      <row>=......................##......................=</row>
      <row>=......................##......................=</row>
      <row>=#####====####################.................=</row>
      <row>=#############################.................=</row>
      <row>=..................................###.........=</row>
      <row>=..................................###.........=</row>
      <row>=.....#########======#################======...=</row>
      <row>=.....######################################...=</row>
      <row>=..........................##..................=</row>
      <row>=..........................##..................=</row>
      <row>=~~~=######################################....=</row>
      <row>======###############################..........=</row>
      <row>=..............................##..............=</row>
      <row>=..............................##............E.=</row>
      <row>=======~~~~=====================================</row>
      <row>================================================</row>
    </map>
    <object name="hatch">
      <sprite><rectangle><width>32</width><height>10</height><color>#d04040</color></rectangle></sprite>
      <timers>
        <timer><when>waiting over 0</when><every>0.6</every><spawn object="walkers" /><dec variable="waiting" /></timer>
      </timers>
    </object>
    <group name="walkers">
      <sprite name="stride">
        <bitmap>
          <row>.hh.</row><row>.ff.</row><row>.**.</row><row>****</row><row>.**.</row><row>.**.</row><row>f..f</row>
          <scale>2</scale><color>#6070ff</color><ink char="h">color.green</ink><ink char="f">#ffe0c0</ink>
        </bitmap>
      </sprite>
      <sprite name="step">
        <bitmap>
          <row>.hh.</row><row>.ff.</row><row>.**.</row><row>.**.</row><row>.**.</row><row>.**.</row><row>.ff.</row>
          <scale>2</scale><color>#6070ff</color><ink char="h">color.green</ink><ink char="f">#ffe0c0</ink>
        </bitmap>
      </sprite>
      <animation><interval>0.2</interval><frame sprite="stride" /><frame sprite="step" /></animation>
      <position><x>0</x><y>0</y></position>
      <acceleration><x>0</x><y>0.15</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision side="bottom" object="cave"><faster>6.5</faster><die /></collision>
        <collision class="earth"><stick /></collision>
        <collision class="steel"><stick /></collision>
        <collision class="water"><die /></collision>
        <collision class="home"><inc variable="saved" /><die /></collision>
      </collisions>
      <variables><variable name="way">1</variable></variables>
      <modes>
        <mode name="walking">
          <collisions>
            <collision object="cave" side="left"><set variable="self.way">1</set></collision>
            <collision object="cave" side="right"><set variable="self.way">-1</set></collision>
            <collision object="walkers">
              <when>is(other, blocking)</when>
              <set variable="self.way">self.x under other.x ? -1 : 1</set>
            </collision>
          </collisions>
          <timers>
            <timer><every>0</every><set variable="self.vx">self.grounded ? 0.7 * self.way : 0</set></timer>
          </timers>
        </mode>
        <mode name="digging">
          <inks><ink char="h">color.orange</ink></inks>
          <timers>
            <timer>
              <every>0.7</every>
              <with class="earth"><when>it.y over self.y and touching(self, it)</when><die object="it" /></with>
            </timer>
            <timer><after>1.5</after><become mode="walking" /></timer>
          </timers>
        </mode>
        <mode name="tunnelling">
          <inks><ink char="h">color.cyan</ink></inks>
          <collisions>
            <collision class="earth" side="horizontal"><die object="other" /></collision>
          </collisions>
          <timers>
            <timer><every>0</every><set variable="self.vx">self.grounded ? 0.4 * self.way : 0</set></timer>
            <timer><after>5</after><become mode="walking" /></timer>
          </timers>
        </mode>
        <mode name="blocking"><inks><ink char="h">color.red</ink></inks></mode>
      </modes>
      <count>40</count>
    </group>
    <object name="frame">
      <sprite>
        <bitmap>
          <row>**....**</row><row>*......*</row><row>........</row><row>........</row>
          <row>........</row><row>........</row><row>*......*</row><row>**....**</row><scale>3</scale>
        </bitmap>
      </sprite>
      <position><x>260</x><y>100</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">4</move></action>
        <action name="right"><move direction="right">4</move></action>
        <action name="up"><move direction="up">3</move></action>
        <action name="down"><move direction="down">3</move></action>
        <action name="dig">
          <with object="walkers" pick="nearest">
            <when>jobs over 0 and it.grounded and touching(self, it)</when>
            <set variable="it.vx">0</set><become object="it" mode="digging" /><dec variable="jobs" />
          </with>
        </action>
        <action name="tunnel">
          <with object="walkers" pick="nearest">
            <when>jobs over 0 and it.grounded and touching(self, it)</when>
            <become object="it" mode="tunnelling" /><dec variable="jobs" />
          </with>
        </action>
        <action name="block">
          <with object="walkers" pick="nearest">
            <when>it.grounded and touching(self, it)</when>
            <set variable="it.vx">0</set><become object="it">is(it, blocking) ? 1 : 4</become>
          </with>
        </action>
      </actions>
    </object>
    <object name="hud">
      <sprite>
        <text>
          <template>Out {remaining(walkers)}   Home {saved}   Jobs {jobs}   Time {time}</template><size>18</size>
        </text>
      </sprite>
      <position><x>10</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite><text><content>Walkers</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>130</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows point. Z digs, X tunnels, C blocks. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><template>{saved} of 40 came home. Press Space.</template><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>130</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows><show object="cave" /><show object="walkers" /><show object="frame" /><show object="hud" /></shows>
      <inputs>
        <input button="left"><trigger object="frame" action="left" /></input>
        <input button="right"><trigger object="frame" action="right" /></input>
        <input button="up"><trigger object="frame" action="up" /></input>
        <input button="down"><trigger object="frame" action="down" /></input>
        <input button="z"><trigger object="frame" action="dig" /></input>
        <input button="x"><trigger object="frame" action="tunnel" /></input>
        <input button="c"><trigger object="frame" action="block" /></input>
      </inputs>
      <conditions>
        <condition><when>time == 0 or (waiting == 0 and remaining(walkers) == 0)</when><goto state="over" /></condition>
      </conditions>
      <timers><timer><every>1</every><dec variable="time" /></timer></timers>
      <camera follow="frame" />
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
