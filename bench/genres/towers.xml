<!-- A tower defence. Waves of creeps walk the road to the keep, and each kill pays for more towers. Guns fire fast;
     cannons fire slow shells that burst. Every tower aims at the nearest creep, and can be upgraded twice. -->
<game>
  <window name="Towers">
    <width>640</width><height>480</height><background>#24452a</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="gold">150</variable>
    <variable name="lives">20</variable>
    <variable name="wave">0</variable>
    <variable name="waiting">0</variable>
    <formula name="vacant">not at(cursor.x + 16, cursor.y + 16, road) and not touching(cursor, tower)</formula>
  </variables>
  <objects>
    <map name="field">
      <position><x>0</x><y>32</y></position>
      <cell>32</cell>
      <legend>
        <tile char="#" class="road">
          <sprite><rectangle><width>32</width><height>32</height><color>#8c7650</color></rectangle></sprite>
        </tile>
      </legend>
      <row>....................</row>
      <row>##################..</row>
      <row>.................#..</row>
      <row>.................#..</row>
      <row>..################..</row>
      <row>..#.................</row>
      <row>..#.................</row>
      <row>..#.................</row>
      <row>..################..</row>
      <row>.................#..</row>
      <row>.................#..</row>
      <row>.................#..</row>
      <row>##################..</row>
      <row>....................</row>
    </map>
    <object name="keep">
      <sprite>
        <bitmap>
          <row>*.**.*</row><row>******</row><row>******</row><row>**..**</row>
          <row>**..**</row>
          <scale>6</scale><color>color.lightgrey</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>417</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <trait name="creep" class="creep">
      <position><x>-24</x><y>80 - self.height / 2</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="keep"><dec variable="lives" /><die /></collision>
      </collisions>
      <variables><variable name="hp">4</variable><variable name="pace">1.2</variable></variables>
      <conditions>
        <condition>
          <when>self.hp atmost 0</when>
          <inc variable="gold">4</inc><inc variable="score">10 * wave</inc><die />
        </condition>
      </conditions>
      <arrives><set variable="self.hp">self.hp * 1.35 ^ wave</set></arrives>
      <steering>
        <follow end="stop">
          <speed>self.pace</speed>
          <point><x>560 - self.width / 2</x><y>80 - self.height / 2</y></point>
          <point><x>560 - self.width / 2</x><y>176 - self.height / 2</y></point>
          <point><x>80 - self.width / 2</x><y>176 - self.height / 2</y></point>
          <point><x>80 - self.width / 2</x><y>304 - self.height / 2</y></point>
          <point><x>560 - self.width / 2</x><y>304 - self.height / 2</y></point>
          <point><x>560 - self.width / 2</x><y>432 - self.height / 2</y></point>
          <point><x>16 - self.width / 2</x><y>432 - self.height / 2</y></point>
        </follow>
      </steering>
    </trait>
    <group name="grunts" like="creep">
      <sprite><circle><radius>8</radius><color>#e04848</color></circle></sprite>
      <count>40</count>
    </group>
    <group name="runners" like="creep">
      <sprite><circle><radius>6</radius><color>color.yellow</color></circle></sprite>
      <variables><variable name="hp">2</variable><variable name="pace">2.2</variable></variables>
      <count>20</count>
    </group>
    <group name="brutes" like="creep">
      <sprite><circle><radius>12</radius><color>color.purple</color></circle></sprite>
      <variables><variable name="hp">14</variable><variable name="pace">0.8</variable></variables>
      <count>10</count>
    </group>
    <trait name="tower" class="tower">
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
      <hidden>true</hidden>
      <variables>
        <variable name="rank">1</variable>
        <formula name="engaged">distance(self, creep) under 90 + 20 * self.rank</formula>
      </variables>
      <timers>
        <timer>
          <when>self.engaged</when><every>0</every><set variable="self.heading">bearing(self, creep)</set>
        </timer>
      </timers>
      <opacity>0.55 + 0.15 * self.rank</opacity>
    </trait>
    <group name="guns" like="tower">
      <sprite>
        <bitmap>
          <row>..*..</row><row>..*..</row><row>*****</row><row>*****</row>
          <row>.***.</row>
          <scale>4</scale><color>color.cyan</color>
        </bitmap>
      </sprite>
      <timers><timer><when>self.engaged</when><every>0.4</every><fire object="bullets" /></timer></timers>
      <count>40</count>
    </group>
    <group name="cannons" like="tower">
      <sprite>
        <bitmap>
          <row>.***.</row><row>.***.</row><row>*****</row><row>*****</row>
          <row>*****</row>
          <scale>4</scale><color>color.orange</color>
        </bitmap>
      </sprite>
      <timers><timer><when>self.engaged</when><every>1.2</every><fire object="shells" /></timer></timers>
      <count>20</count>
    </group>
    <group name="bullets">
      <sprite><circle><radius>2</radius><color>color.white</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-9</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision class="creep"><dec variable="other.hp">self.owner.rank</dec><die /></collision>
      </collisions>
      <variables><link name="owner" /></variables>
      <timers><timer><after>0.35</after><die /></timer></timers>
      <count>60</count>
    </group>
    <group name="shells">
      <sprite><circle><radius>4</radius><color>color.black</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-6</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled><collision class="creep"><die /></collision></collisions>
      <variables><link name="owner" /></variables>
      <timers><timer><after>0.4</after><die /></timer></timers>
      <dies>
        <spawn object="bursts" />
        <with class="creep">
          <when>distance(self, it) under 40</when><dec variable="it.hp">3 * self.owner.rank</dec>
        </with>
      </dies>
      <count>20</count>
    </group>
    <group name="bursts">
      <sprite><circle><radius>32</radius><color>#ffa50060</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.15</after><die /></timer></timers>
      <count>20</count>
    </group>
    <object name="cursor">
      <sprite><rectangle><width>32</width><height>32</height><color>#ffffff50</color></rectangle></sprite>
      <position><x>288</x><y>224</y></position>
      <actions>
        <action name="left"><hop direction="left">32</hop></action>
        <action name="right"><hop direction="right">32</hop></action>
        <action name="up"><when>self.y over 32</when><hop direction="up">32</hop></action>
        <action name="down"><hop direction="down">32</hop></action>
        <action name="gun">
          <when>gold atleast 25 and vacant</when><spawn object="guns"><dec variable="gold">25</dec></spawn>
        </action>
        <action name="cannon">
          <when>gold atleast 40 and vacant</when><spawn object="cannons"><dec variable="gold">40</dec></spawn>
        </action>
        <action name="upgrade">
          <when>gold atleast 30</when>
          <with class="tower" pick="first">
            <when>it.rank under 3 and touching(self, it)</when>
            <inc variable="it.rank" /><dec variable="gold">30</dec>
          </with>
        </action>
      </actions>
    </object>
    <object name="status">
      <sprite>
        <text><template>Score {score}    Wave {wave}    Gold {gold}    Lives {lives}</template><size>18</size></text>
      </sprite>
      <position><x>8</x><y>8</y></position>
    </object>
    <object name="logo">
      <sprite>
        <text><content>Towers</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
    </object>
    <object name="help">
      <sprite>
        <text>
          <content>Arrows move. Z: gun (25). X: cannon (40). C: upgrade (30). Space starts.</content>
          <size>16</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="logo" /><show object="help" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="field" /><show object="keep" /><show object="grunts" /><show object="runners" />
        <show object="brutes" /><show object="guns" /><show object="cannons" /><show object="bullets" />
        <show object="shells" /><show object="bursts" /><show object="cursor" /><show object="status" />
      </shows>
      <inputs>
        <input button="left"><trigger object="cursor" action="left" /></input>
        <input button="right"><trigger object="cursor" action="right" /></input>
        <input button="up"><trigger object="cursor" action="up" /></input>
        <input button="down"><trigger object="cursor" action="down" /></input>
        <input button="z"><trigger object="cursor" action="gun" /></input>
        <input button="x"><trigger object="cursor" action="cannon" /></input>
        <input button="c"><trigger object="cursor" action="upgrade" /></input>
      </inputs>
      <conditions>
        <condition><when>lives atmost 0</when><goto state="lost" /></condition>
        <condition>
          <when>waiting == 0 and remaining(creep) == 0</when>
          <inc variable="wave" /><set variable="waiting">12 + 4 * wave</set>
        </condition>
      </conditions>
      <timers>
        <timer>
          <when>waiting over 0</when><every>max(0.25, 0.6 - 0.04 * wave)</every>
          <spawn class="creep" pick="random"><dec variable="waiting" /></spawn>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
