<!-- Dig through a cave for 20 gems before the time runs out. Rocks and gems fall when nothing holds them, roll off
     each other, and crush the miner or a firefly. A rock can be pushed sideways. -->
<game>
  <window name="Digger">
    <width>768</width><height>512</height><background>#120c08</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="needed">20</variable>
    <variable name="time">120</variable>
    <variable name="hurt">0</variable>
  </variables>
  <objects>
    <map name="cave">
      <position><x>0</x><y>32</y></position>
      <cell>24</cell>
      <legend>
        <tile char="#" class="wall">
          <sprite><rectangle><width>24</width><height>24</height><color>#606878</color></rectangle></sprite>
        </tile>
        <tile char=":" class="dirt">
          <sprite><rectangle><width>24</width><height>24</height><color>#6b4420</color></rectangle></sprite>
        </tile>
        <place char="O" object="rocks" /><place char="*" object="gems" />
        <place char="F" object="fireflies" /><place char="H" object="miner" />
      </legend>
      <row>################################</row>
      <row>#::::::.OO::::::.OOO:::O**:::::#</row>
      <row>#:H::::*:*O::::::O:::::::::::::#</row>
      <row>#::::*:::O::::::O*.O.:F.....:::#</row>
      <row>#:::.::::O:::.:::::::::::::::.:#</row>
      <row>#:::::*O::::::*::.:.:*:OO:::**.#</row>
      <row>######################:::O.::.:#</row>
      <row>#*:OO*:*:::*O::::::*:::O::OO:::#</row>
      <row>#O:::.:::*::*O:*::O:O:*:::::*O:#</row>
      <row>#:::O:::::::::::.:.:*O:::O:::::#</row>
      <row>#O:*::F.....:::::.OOO.::::.O.::#</row>
      <row>#:O:O::::::::::.*::O:::::O::.::#</row>
      <row>#:...:::::.*O:::.:OO:.::::::::.#</row>
      <row>#:*OO:.*O:######################</row>
      <row>#::OO:::O:O.O..:OO:::.::*::::*:#</row>
      <row>#:*::O***:O::.::O::::::::O:.O::#</row>
      <row>#O:::O::::*OO:::::F.....::::*.:#</row>
      <row>#O::O:::::::.:O:.::::::::::.::O#</row>
      <row>#:.:::*:O:O:O:::::.::.::..O.:*O#</row>
      <row>################################</row>
    </map>
    <trait name="loose">
      <collisions><enabled>true</enabled></collisions>
      <actions>
        <action name="settle">
          <when>self.belowFree</when>
          <inc variable="self.y">24</inc><set variable="self.falling">1</set>
          <with class="firefly">
            <when>distance(self, it) under 24</when>
            <die object="it" /><inc variable="score">50</inc>
          </with>
        </action>
        <action name="settle">
          <when>self.falling and at(self.cx, self.cy + 24, miner)</when>
          <set variable="hurt">1</set>
        </action>
        <action name="settle">
          <when>self.perched and self.leftFree and self.belowLeftFree</when>
          <dec variable="self.x">24</dec>
        </action>
        <action name="settle">
          <when>self.perched and self.rightFree and self.belowRightFree</when>
          <inc variable="self.x">24</inc>
        </action>
        <action name="settle"><set variable="self.falling">0</set></action>
      </actions>
      <variables>
        <variable name="falling">0</variable>
        <formula name="cx">self.x + 12</formula>
        <formula name="cy">self.y + 12</formula>
        <formula name="perched">at(self.cx, self.cy + 24, rock) or at(self.cx, self.cy + 24, gem)</formula>
        <formula name="belowFree">
          not (at(self.cx, self.cy + 24, dirt) or at(self.cx, self.cy + 24, wall)
            or at(self.cx, self.cy + 24, rock) or at(self.cx, self.cy + 24, gem)
            or at(self.cx, self.cy + 24, miner))
        </formula>
        <formula name="leftFree">
          not (at(self.cx - 24, self.cy, dirt) or at(self.cx - 24, self.cy, wall)
            or at(self.cx - 24, self.cy, rock) or at(self.cx - 24, self.cy, gem)
            or at(self.cx - 24, self.cy, miner))
        </formula>
        <formula name="rightFree">
          not (at(self.cx + 24, self.cy, dirt) or at(self.cx + 24, self.cy, wall)
            or at(self.cx + 24, self.cy, rock) or at(self.cx + 24, self.cy, gem)
            or at(self.cx + 24, self.cy, miner))
        </formula>
        <formula name="belowLeftFree">
          not (at(self.cx - 24, self.cy + 24, dirt) or at(self.cx - 24, self.cy + 24, wall)
            or at(self.cx - 24, self.cy + 24, rock) or at(self.cx - 24, self.cy + 24, gem)
            or at(self.cx - 24, self.cy + 24, miner))
        </formula>
        <formula name="belowRightFree">
          not (at(self.cx + 24, self.cy + 24, dirt) or at(self.cx + 24, self.cy + 24, wall)
            or at(self.cx + 24, self.cy + 24, rock) or at(self.cx + 24, self.cy + 24, gem)
            or at(self.cx + 24, self.cy + 24, miner))
        </formula>
      </variables>
      <timers><timer><every>0.15</every><trigger action="settle" /></timer></timers>
    </trait>
    <group name="rocks" class="rock" like="loose">
      <sprite>
        <bitmap>
          <row>.****.</row><row>******</row><row>******</row><row>******</row>
          <row>******</row><row>.****.</row>
          <scale>4</scale><color>#a8a8a0</color>
        </bitmap>
      </sprite>
    </group>
    <group name="gems" class="gem" like="loose">
      <sprite>
        <bitmap>
          <row>..**..</row><row>.****.</row><row>******</row><row>******</row>
          <row>.****.</row><row>..**..</row>
          <scale>4</scale><color>color.cyan</color>
        </bitmap>
      </sprite>
    </group>
    <group name="fireflies" class="firefly">
      <sprite>
        <bitmap>
          <row>*....*</row><row>.****.</row><row>.*..*.</row><row>.*..*.</row>
          <row>.****.</row><row>*....*</row>
          <scale>4</scale><color>color.orange</color>
        </bitmap>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision class="dirt"><stick /></collision>
        <collision class="rock"><stick /></collision>
        <collision class="gem"><stick /></collision>
      </collisions>
      <cell>24</cell>
      <steering><wander><speed>1.5</speed></wander></steering>
    </group>
    <object name="miner">
      <sprite>
        <bitmap>
          <row>..**..</row><row>..**..</row><row>******</row><row>..**..</row>
          <row>.*..*.</row><row>.*..*.</row>
          <scale>4</scale><color>color.yellow</color>
        </bitmap>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision class="dirt"><die object="other" /></collision>
        <collision class="gem">
          <die object="other" /><inc variable="score">10</inc><dec variable="needed" />
        </collision>
        <collision class="firefly"><set variable="hurt">1</set></collision>
      </collisions>
      <actions>
        <action name="left">
          <when>not (at(self.cx - 24, self.cy, wall) or at(self.cx - 24, self.cy, rock))</when>
          <hop direction="left">24</hop>
        </action>
        <action name="left">
          <when>at(self.cx - 24, self.cy, rock)</when>
          <with class="rock">
            <when>it.x == self.x - 24 and it.y == self.y and it.leftFree</when>
            <dec variable="it.x">24</dec><hop direction="left">24</hop>
          </with>
        </action>
        <action name="right">
          <when>not (at(self.cx + 24, self.cy, wall) or at(self.cx + 24, self.cy, rock))</when>
          <hop direction="right">24</hop>
        </action>
        <action name="right">
          <when>at(self.cx + 24, self.cy, rock)</when>
          <with class="rock">
            <when>it.x == self.x + 24 and it.y == self.y and it.rightFree</when>
            <inc variable="it.x">24</inc><hop direction="right">24</hop>
          </with>
        </action>
        <action name="up">
          <when>not (at(self.cx, self.cy - 24, wall) or at(self.cx, self.cy - 24, rock))</when>
          <hop direction="up">24</hop>
        </action>
        <action name="down">
          <when>not (at(self.cx, self.cy + 24, wall) or at(self.cx, self.cy + 24, rock))</when>
          <hop direction="down">24</hop>
        </action>
      </actions>
      <variables>
        <formula name="cx">self.x + 12</formula>
        <formula name="cy">self.y + 12</formula>
      </variables>
      <timers>
        <timer><when>held(left)</when><every>0.15</every><trigger action="left" /></timer>
        <timer><when>held(right)</when><every>0.15</every><trigger action="right" /></timer>
        <timer><when>held(up)</when><every>0.15</every><trigger action="up" /></timer>
        <timer><when>held(down)</when><every>0.15</every><trigger action="down" /></timer>
      </timers>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Gems {needed}   Time {time}   Lives {lives}</template><size>18</size></text>
      </sprite>
      <position><x>10</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Digger</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows dig. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>28</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="cave" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="miner" action="left" /></input>
        <input button="right d"><trigger object="miner" action="right" /></input>
        <input button="up w"><trigger object="miner" action="up" /></input>
        <input button="down s"><trigger object="miner" action="down" /></input>
      </inputs>
      <conditions>
        <condition><when>lives atmost 0</when><goto state="lost" /></condition>
        <condition>
          <when>hurt or time atmost 0</when>
          <dec variable="lives" /><set variable="hurt">0</set><set variable="time">120</set>
          <set variable="needed">20</set><reset object="cave" />
        </condition>
        <condition>
          <when>needed atmost 0</when>
          <inc variable="score">time</inc><set variable="time">120</set>
          <set variable="needed">20</set><reset object="cave" />
        </condition>
      </conditions>
      <timers><timer><every>1</every><dec variable="time" /></timer></timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
