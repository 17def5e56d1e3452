<!-- Lay bombs in a walled yard to break the crates and burn the monsters that wander it. Flames set off other bombs,
     and some crates hide a longer flame or one more bomb. Clearing the yard starts it again, faster. -->
<game>
  <window name="Blaster">
    <width>608</width><height>512</height><background>#287038</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="level">1</variable>
    <variable name="reach">2</variable>
    <variable name="stock">2</variable>
    <formula name="chance"><random min="0" max="1" /></formula>
  </variables>
  <objects>
    <map name="yard">
      <position><x>0</x><y>32</y></position>
      <cell>32</cell>
      <legend>
        <tile char="#" class="wall">
          <sprite><rectangle><width>32</width><height>32</height><color>#606870</color></rectangle></sprite>
        </tile>
        <tile char="x" class="crate">
          <sprite>
            <bitmap>
              <row>********</row><row>*......*</row><row>*.****.*</row><row>*.****.*</row>
              <row>*.****.*</row><row>*.****.*</row><row>*......*</row><row>********</row>
              <scale>4</scale><color>#c08848</color>
            </bitmap>
          </sprite>
        </tile>
        <place char="H" object="hero" />
        <place char="b" object="blobs" />
        <place char="h" object="hounds" />
      </legend>
      <row>###################</row>
      <row>#H....xx.x..b..x.x#</row>
      <row>#.#.#x#.#x#.#.#x#.#</row>
      <row>#....x.xx..x.xx..b#</row>
      <row>#.#x#.#x#.#x#.#.#.#</row>
      <row>#.x.x..b..x..xx.x.#</row>
      <row>#x#.#x#.#.#.#x#.#x#</row>
      <row>#.xx..x.xx.h...x..#</row>
      <row>#.#x#.#x#.#.#.#x#.#</row>
      <row>#..b..x..xx.xx...b#</row>
      <row>#x#.#x#.#x#.#.#x#.#</row>
      <row>#.x.x..b..x...x..x#</row>
      <row>#.#x#.#.#x#x#.#.#.#</row>
      <row>#..h.x.xx..x..h...#</row>
      <row>###################</row>
    </map>
    <trait name="prize" class="prize">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="hero"><inc variable="score">50</inc><die /></collision>
      </collisions>
    </trait>
    <group name="torches" like="prize">
      <sprite>
        <bitmap>
          <row>..*..</row><row>.**..</row><row>.***.</row><row>*****</row>
          <row>.***.</row>
          <scale>4</scale><color>color.yellow</color>
        </bitmap>
      </sprite>
      <dies><inc variable="reach" /></dies>
      <count>3</count>
    </group>
    <group name="satchels" like="prize">
      <sprite>
        <bitmap>
          <row>..*..</row><row>..*..</row><row>*****</row><row>..*..</row>
          <row>..*..</row>
          <scale>4</scale><color>color.cyan</color>
        </bitmap>
      </sprite>
      <dies><inc variable="stock" /></dies>
      <count>3</count>
    </group>
    <group name="bombs">
      <sprite><circle><radius>13</radius><color>color.black</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <timers><timer><after>2.5</after><die /></timer></timers>
      <conditions><condition><when>touching(self, flames)</when><die /></condition></conditions>
      <dies>
        <spawn object="flames" />
        <spawn object="flames">
          <set variable="it.dx">32</set><set variable="it.dy">0</set><set variable="it.left">reach</set>
          <trigger object="it" action="advance" />
        </spawn>
        <spawn object="flames">
          <set variable="it.dx">-32</set><set variable="it.dy">0</set><set variable="it.left">reach</set>
          <trigger object="it" action="advance" />
        </spawn>
        <spawn object="flames">
          <set variable="it.dx">0</set><set variable="it.dy">32</set><set variable="it.left">reach</set>
          <trigger object="it" action="advance" />
        </spawn>
        <spawn object="flames">
          <set variable="it.dx">0</set><set variable="it.dy">-32</set><set variable="it.left">reach</set>
          <trigger object="it" action="advance" />
        </spawn>
      </dies>
      <count>8</count>
    </group>
    <group name="flames">
      <sprite><rectangle><width>26</width><height>26</height><color>color.orange</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <actions>
        <action name="advance">
          <inc variable="self.x">self.dx</inc><inc variable="self.y">self.dy</inc>
          <with object="self"><when>touching(self, wall)</when><die /></with>
          <with class="crate">
            <when>touching(self, it)</when>
            <die object="it" /><inc variable="score">10</inc><set variable="self.left">0</set><trigger action="loot" />
          </with>
        </action>
        <action name="loot"><when>chance under 0.2</when><spawn class="prize" pick="random" /></action>
      </actions>
      <variables>
        <variable name="dx">0</variable><variable name="dy">0</variable><variable name="left">0</variable>
      </variables>
      <timers>
        <timer>
          <when>self.left over 1</when><after>0.03</after>
          <spawn object="flames">
            <set variable="it.dx">self.dx</set><set variable="it.dy">self.dy</set>
            <set variable="it.left">self.left - 1</set><trigger object="it" action="advance" />
          </spawn>
        </timer>
        <timer><after>0.5</after><die /></timer>
      </timers>
      <count>100</count>
    </group>
    <trait name="monster" class="monster">
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision class="crate"><stick /></collision>
        <collision object="bombs"><stick /></collision>
        <collision class="monster" once="true"><reverse /></collision>
      </collisions>
      <conditions>
        <condition><when>touching(self, flames)</when><inc variable="score">100</inc><die /></condition>
      </conditions>
      <cell>32</cell>
    </trait>
    <group name="blobs" like="monster">
      <sprite>
        <bitmap>
          <row>.****.</row><row>******</row><row>*.**.*</row><row>******</row>
          <row>******</row><row>*.**.*</row>
          <scale>5</scale><color>#f080c0</color>
        </bitmap>
      </sprite>
      <steering><wander><speed>0.8 + 0.2 * level</speed></wander></steering>
    </group>
    <group name="hounds" like="monster">
      <sprite>
        <bitmap>
          <row>*....*</row><row>******</row><row>*.**.*</row><row>******</row>
          <row>.****.</row><row>.*..*.</row>
          <scale>5</scale><color>#f04030</color>
        </bitmap>
      </sprite>
      <steering>
        <chase object="hero"><when>distance(self, hero) under 130</when><speed>1.2 + 0.2 * level</speed></chase>
        <wander><speed>1 + 0.2 * level</speed></wander>
      </steering>
    </group>
    <object name="hero">
      <sprite>
        <bitmap>
          <row>.****.</row><row>.*..*.</row><row>.****.</row><row>******</row>
          <row>.****.</row><row>.*..*.</row>
          <scale>5</scale><color>color.white</color>
        </bitmap>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision class="crate"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">2</move></action>
        <action name="right"><move direction="right">2</move></action>
        <action name="up"><move direction="up">2</move></action>
        <action name="down"><move direction="down">2</move></action>
        <action name="lay">
          <when>remaining(bombs) under stock and not touching(self, bombs)</when>
          <spawn object="bombs">
            <position><x>32 * round(self.x / 32) + 3</x><y>32 * round(self.y / 32) + 3</y></position>
          </spawn>
        </action>
      </actions>
      <modes>
        <mode name="safe"><timers><timer><after>2</after><become mode="mortal" /></timer></timers></mode>
        <mode name="mortal">
          <collisions>
            <collision class="monster"><dec variable="lives" /><reset object="self" /></collision>
          </collisions>
          <conditions>
            <condition>
              <when>touching(self, flames)</when>
              <dec variable="lives" /><reset object="self" />
            </condition>
          </conditions>
        </mode>
      </modes>
      <cell step="true">32</cell>
      <opacity>is(self, safe) ? 0.5 : 1</opacity>
    </object>
    <object name="status">
      <sprite>
        <text>
          <template>Score {score}    Level {level}    Lives {lives}    Bombs {stock}    Flame {reach}</template>
          <size>18</size>
        </text>
      </sprite>
      <position><x>8</x><y>8</y></position>
    </object>
    <object name="logo">
      <sprite>
        <text><content>Blaster</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
    </object>
    <object name="help">
      <sprite>
        <text><content>Arrows move. Space starts, and lays a bomb.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>256</y></position>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>256</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="logo" /><show object="help" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="yard" /><show object="torches" /><show object="satchels" /><show object="bombs" />
        <show object="flames" /><show object="status" />
      </shows>
      <inputs>
        <input button="left"><trigger object="hero" action="left" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
        <input button="up"><trigger object="hero" action="up" /></input>
        <input button="down"><trigger object="hero" action="down" /></input>
        <input button="space"><trigger object="hero" action="lay" /></input>
      </inputs>
      <conditions>
        <condition><when>lives atmost 0</when><goto state="lost" /></condition>
        <condition class="monster">
          <remaining>0</remaining>
          <inc variable="level" /><inc variable="score">1000</inc><reset object="yard" /><reset object="bombs" />
          <reset object="flames" /><reset object="torches" /><reset object="satchels" />
        </condition>
      </conditions>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
