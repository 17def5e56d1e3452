<!-- Two armies march, pick targets and shoot. Left and right scroll, and up and down move the rally flag. Gold buys
     reinforcements there: 1 for riflemen, 2 for gunners, 3 for a tank. Raze the red fort, and keep the blue one. -->
<game>
  <window name="Front line">
    <width>960</width><height>540</height><background>#4c7038</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>2400</width><height>540</height></world>
  <variables>
    <variable name="score">0</variable>
    <variable name="gold">40</variable>
    <variable name="round">1</variable>
    <formula name="scatter"><random min="-7" max="7" /></formula>
    <!-- The front is where units have lately fallen, and each side musters behind it. -->
    <variable name="front">1200</variable>
    <formula name="blueCamp">max(80, front - 500)</formula>
    <formula name="redCamp">min(2300, front + 500)</formula>
    <formula name="anyRow"><random min="70" max="510" /></formula>
    <formula name="nearFlag"><random min="flag.y - 40" max="flag.y + 40" /></formula>
  </variables>
  <objects>
    <group name="tufts">
      <sprite>
        <bitmap>
          <row>*.*.*</row><row>.***.</row>
          <scale>3</scale><color>#3c5c2c</color>
        </bitmap>
      </sprite>
      <position><x><random min="0" max="2400" /></x><y><random min="40" max="530" /></y></position>
      <count>60</count>
    </group>
    <group name="rocks">
      <sprite><circle><radius>12</radius><color>#8c8c84</color></circle></sprite>
      <position><x><random min="300" max="2100" /></x><y><random min="70" max="500" /></y></position>
      <collisions><enabled>true</enabled></collisions>
      <count>14</count>
    </group>
    <group name="smoke">
      <sprite><circle><radius>8</radius><color>#ffd080a0</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-0.4</y></velocity>
      <hidden>true</hidden>
      <timers><timer><after>0.4</after><die /></timer></timers>
      <count>20</count>
    </group>
    <trait name="shot">
      <sprite><rectangle><width>3</width><height>3</height><color>#fff0a0</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-6</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="rocks"><die /></collision>
      </collisions>
      <variables><variable name="damage">1</variable></variables>
      <timers><timer><after>0.8</after><die /></timer></timers>
    </trait>
    <!-- A unit marches until it sees an enemy, closes to its range, and then stands and shoots. -->
    <trait name="unit">
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision object="rocks">
          <stick />
          <inc variable="self.y">self.y + self.height / 2 under other.y + 12 ? -1 : 1</inc>
        </collision>
      </collisions>
      <variables>
        <link name="target" />
        <formula name="gap">self.target.alive ? distance(self, self.target) : 9999</formula>
      </variables>
      <timers>
        <timer><every><random min="0.4" max="0.8" /></every><trigger action="look" /></timer>
        <timer><when>self.gap atmost self.range</when><every>self.reload</every><trigger action="shoot" /></timer>
      </timers>
      <conditions><condition><when>self.hp atmost 0</when><die /></condition></conditions>
      <arrives><set variable="self.mirrored">self.forward under 0</set></arrives>
      <dies><spawn object="smoke" /><inc variable="front">(self.x - front) / 10</inc></dies>
      <steering>
        <chase object="self.target"><when>self.gap atmost self.range</when><speed>0</speed></chase>
        <chase object="self.target"><when>self.gap under 320</when><speed>self.pace</speed></chase>
        <chase>
          <speed>self.pace</speed><x>world.width.center + self.forward * 1150</x><y>self.y + self.height / 2</y>
        </chase>
      </steering>
    </trait>
    <trait name="rifle" like="unit">
      <sprite>
        <bitmap>
          <row>.**...</row><row>.**...</row><row>***kkk</row><row>***...</row>
          <row>.**...</row><row>*..*..</row>
          <scale>2</scale><color>#ffffff</color><ink char="k">#202020</ink>
        </bitmap>
      </sprite>
      <variables>
        <variable name="hp">8</variable><variable name="damage">1</variable>
        <variable name="range">150</variable><variable name="reload">1.4</variable>
        <variable name="pace"><random min="0.9" max="1.3" /></variable>
      </variables>
    </trait>
    <trait name="gunner" like="unit">
      <sprite>
        <bitmap>
          <row>.***...</row><row>.***...</row><row>****kkk</row><row>****kk.</row>
          <row>.***...</row><row>**.**..</row>
          <scale>2</scale><color>#ffffff</color><ink char="k">#202020</ink>
        </bitmap>
      </sprite>
      <variables>
        <variable name="hp">10</variable><variable name="damage">1</variable>
        <variable name="range">190</variable><variable name="reload">0.6</variable>
        <variable name="pace"><random min="0.7" max="1" /></variable>
      </variables>
    </trait>
    <trait name="tank" like="unit">
      <sprite>
        <bitmap>
          <row>..***....</row><row>..***kkkk</row><row>********.</row><row>********.</row>
          <row>.kkkkkk..</row>
          <scale>3</scale><color>#ffffff</color><ink char="k">#202020</ink>
        </bitmap>
      </sprite>
      <variables>
        <variable name="hp">30</variable><variable name="damage">5</variable>
        <variable name="range">240</variable><variable name="reload">2.5</variable>
        <variable name="pace"><random min="0.6" max="0.8" /></variable>
      </variables>
    </trait>
    <trait name="blueSide" class="blue">
      <inks><ink char="*">#60a8ff</ink></inks>
      <position><x><random min="500" max="1050" /></x><y><random min="70" max="510" /></y></position>
      <actions>
        <action name="look">
          <with class="red" pick="nearest"><set variable="self.target">it</set></with>
        </action>
        <action name="shoot">
          <spawn object="blueShots">
            <set variable="it.course">bearing(self, self.target) + scatter</set>
            <set variable="it.damage">self.damage</set>
          </spawn>
        </action>
      </actions>
      <variables><variable name="forward">1</variable></variables>
    </trait>
    <group name="blueRifles" like="rifle blueSide"><count>80</count></group>
    <group name="blueGunners" like="gunner blueSide"><count>22</count></group>
    <group name="blueTanks" like="tank blueSide"><count>8</count></group>
    <group name="blueShots" like="shot">
      <collisions>
        <collision class="red"><dec variable="other.hp">self.damage</dec><die /></collision>
      </collisions>
      <count>120</count>
    </group>
    <object name="blueFort" class="blue">
      <sprite><rectangle><width>50</width><height>440</height><color>#60a8ff</color></rectangle></sprite>
      <position><x>20</x><y>70</y></position>
      <collisions><enabled>true</enabled></collisions>
      <variables><variable name="hp">400</variable></variables>
    </object>
    <trait name="redSide" class="red">
      <inks><ink char="*">#ff5848</ink></inks>
      <position><x><random min="1350" max="1900" /></x><y><random min="70" max="510" /></y></position>
      <actions>
        <action name="look">
          <with class="blue" pick="nearest"><set variable="self.target">it</set></with>
        </action>
        <action name="shoot">
          <spawn object="redShots">
            <set variable="it.course">bearing(self, self.target) + scatter</set>
            <set variable="it.damage">self.damage</set>
          </spawn>
        </action>
      </actions>
      <variables><variable name="forward">-1</variable></variables>
      <dies><inc variable="score">10</inc><inc variable="gold">1</inc></dies>
    </trait>
    <group name="redRifles" like="rifle redSide"><count>80</count></group>
    <group name="redGunners" like="gunner redSide"><count>22</count></group>
    <group name="redTanks" like="tank redSide"><count>8</count></group>
    <group name="redShots" like="shot">
      <collisions>
        <collision class="blue"><dec variable="other.hp">self.damage</dec><die /></collision>
      </collisions>
      <count>120</count>
    </group>
    <object name="redFort" class="red">
      <sprite><rectangle><width>50</width><height>440</height><color>#ff5848</color></rectangle></sprite>
      <position><x>2330</x><y>70</y></position>
      <collisions><enabled>true</enabled></collisions>
      <variables><variable name="hp">400</variable></variables>
    </object>
    <object name="flag">
      <sprite>
        <bitmap>
          <row>k****</row><row>k***.</row><row>k****</row><row>k....</row>
          <row>k....</row><row>k....</row>
          <scale>4</scale><color>#ffffff</color><ink char="k">#202020</ink>
        </bitmap>
      </sprite>
      <position><x>1190</x><y>270</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">9</move></action>
        <action name="right"><move direction="right">9</move></action>
        <action name="up"><move direction="up">5</move></action>
        <action name="down"><move direction="down">5</move></action>
      </actions>
      <!-- Reinforcements enter at the flag, but never close to the front. -->
      <variables><formula name="entry">max(80, min(self.x, front - 250))</formula></variables>
    </object>
    <object name="hud">
      <sprite><text><template>Score {score}   Gold {gold}   Round {round}</template><size>18</size></text></sprite>
      <position><x>10</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite><text><content>FRONT LINE</content><size>44</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
      <scroll>0</scroll>
    </object>
    <object name="help">
      <sprite><text><content>Arrows move the flag. 1, 2 and 3 send troops</content><size>16</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>240</y></position>
      <scroll>0</scroll>
    </object>
    <object name="ending">
      <sprite><text><content>THE FORT HAS FALLEN</content><size>36</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>170</y></position>
      <scroll>0</scroll>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Space</content><size>20</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>280</y></position>
      <scroll>0</scroll>
    </object>
    <object name="tally">
      <sprite>
        <text>
          <template>Blue {remaining(blue) - 1} / {blueFort.hp}   Red {remaining(red) - 1} / {redFort.hp}</template>
          <size>18</size>
        </text>
      </sprite>
      <position><x>600</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="help" /><show object="prompt" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="tufts" /><show object="rocks" /><show object="smoke" />
        <show class="blue" /><show class="red" /><show object="blueShots" />
        <show object="redShots" /><show object="flag" /><show object="hud" />
        <show object="tally" />
      </shows>
      <inputs>
        <input button="left"><trigger object="flag" action="left" /></input>
        <input button="right"><trigger object="flag" action="right" /></input>
        <input button="up"><trigger object="flag" action="up" /></input>
        <input button="down"><trigger object="flag" action="down" /></input>
        <input button="num1">
          <when>gold atleast 4</when>
          <spawn object="blueRifles">
            <position><x>flag.entry</x><y>nearFlag</y></position><dec variable="gold">2</dec>
          </spawn>
          <spawn object="blueRifles">
            <position><x>flag.entry</x><y>nearFlag</y></position><dec variable="gold">2</dec>
          </spawn>
        </input>
        <input button="num2">
          <when>gold atleast 4</when>
          <spawn object="blueGunners">
            <position><x>flag.entry</x><y>nearFlag</y></position><dec variable="gold">4</dec>
          </spawn>
        </input>
        <input button="num3">
          <when>gold atleast 10</when>
          <spawn object="blueTanks">
            <position><x>flag.entry</x><y>nearFlag</y></position><dec variable="gold">10</dec>
          </spawn>
        </input>
      </inputs>
      <conditions>
        <condition><when>blueFort.hp atmost 0</when><goto state="lost" /></condition>
        <condition>
          <when>redFort.hp atmost 0</when>
          <inc variable="score">1000</inc><inc variable="round" />
          <reset object="redFort" /><set variable="front">1200</set>
          <reset object="blueRifles" /><reset object="blueGunners" /><reset object="blueTanks" />
          <reset object="redRifles" /><reset object="redGunners" /><reset object="redTanks" />
        </condition>
      </conditions>
      <timers>
        <timer><every>0.5</every><inc variable="gold" /></timer>
        <!-- Both sides get a draft until their fort is besieged. The red one quickens with each round. -->
        <timer>
          <when>front over 700 and remaining(blue) under 95</when>
          <every>0.2</every>
          <spawn class="blue" pick="random"><position><x>blueCamp</x><y>anyRow</y></position></spawn>
        </timer>
        <timer>
          <when>front under 1700 and remaining(red) under 105</when>
          <every>0.16 / (0.9 + 0.1 * round)</every>
          <spawn class="red" pick="random"><position><x>redCamp</x><y>anyRow</y></position></spawn>
        </timer>
      </timers>
      <camera follow="flag" />
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /><show object="prompt" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
