<!-- A sheepdog on a wide pasture. The arrows run and Space barks. Sheep graze, keep near each other and flee from the
     dog, and from further off while it barks. Drive twenty into the fold in the east within three minutes. Two
     wolves hunt the flock, and run from a bark; if they take twelve sheep, the day is lost. -->
<game>
  <window name="Sheepdog">
    <width>640</width><height>440</height><background>#5a9848</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>1280</width><height>896</height></world>
  <variables>
    <variable name="score">0</variable>
    <variable name="eaten">0</variable>
    <variable name="clock">180</variable>
    <formula name="reach">bark.alive ? 170 : 85</formula>
  </variables>
  <objects>
    <map name="pasture">
      <cell>32</cell>
      <legend>
        <tile char="#" class="solid">
          <sprite><rectangle><width>32</width><height>32</height><color>#807868</color></rectangle></sprite>
        </tile>
        <tile char="~" class="solid">
          <sprite><rectangle><width>32</width><height>32</height><color>#4080c8</color></rectangle></sprite>
        </tile>
        <tile char="T" class="solid"><sprite><circle><radius>15</radius><color>#245828</color></circle></sprite></tile>
        <tile char="p" class="fold">
          <sprite><rectangle><width>32</width><height>32</height><color>#c8b060</color></rectangle></sprite>
        </tile>
        <tile char=","><sprite><circle><radius>2</radius><color>#f0e070</color></circle></sprite></tile>
        <place char="s" object="sheep" />
        <place char="W" object="wolves" />
        <place char="D" object="dog" />
      </legend>
      <row>########################################</row>
      <row>#..........,..#..............,....,....#</row>
      <row>#.W,..,..,...,#......,..............,..#</row>
      <row>#..T.,.,....T.#......T..,,...,.........#</row>
      <row>#.............#..,..,.......,......,...#</row>
      <row>#.......T.....#..,.....~~~.............#</row>
      <row>#...,........,#.......~~~~~.........,,.#</row>
      <row>#,...................T.~~~..,...,.,....#</row>
      <row>#........s.ss....sss..T..,.............#</row>
      <row>#..T.,.......sssss..s..........#########</row>
      <row>#..............ss.ss..,s.......#.pppppp#</row>
      <row>#.........,......s,...s.........,pppppp#</row>
      <row>#..........s....sssss..s.........pppppp#</row>
      <row>#.T....T......ss....,.....,T.,..,pppppp#</row>
      <row>#...........D..s,ss..,......,....pppppp#</row>
      <row>#.......T..T...ss.s..s.....,.....pppppp#</row>
      <row>#..T.T..,T......sss.,s....,....#.pppppp#</row>
      <row>#....,.........T,.sT..s.,......#########</row>
      <row>#....T...s.......,.s.,,s...............#</row>
      <row>#.......,...s.......s,s.s.....,........#</row>
      <row>#...,...,..TT...........~~~..,.........#</row>
      <row>#......T##########.....~~~~~...........#</row>
      <row>#,................,.....~~~............#</row>
      <row>#,..........,..........................#</row>
      <row>#..............................,.......#</row>
      <row>#.WT.....,....,,.......................#</row>
      <row>#.............,...........,...,,,,.....#</row>
      <row>########################################</row>
    </map>
    <trait name="animal">
      <collisions><enabled>true</enabled><collision class="solid"><stick /></collision></collisions>
      <conditions>
        <condition><when>abs(self.vx) over 0.1</when><set variable="self.mirrored">self.vx under 0</set></condition>
      </conditions>
    </trait>
    <group name="sheep" like="animal">
      <sprite>
        <bitmap>
          <row>.***kk</row><row>****kk</row><row>*****.</row><row>.k.k..</row>
          <scale>3</scale><ink char="k">#303030</ink>
        </bitmap>
      </sprite>
      <modes>
        <mode name="loose">
          <collisions>
            <collision class="fold" once="true"><inc variable="score" /><become mode="penned" /></collision>
            <collision object="wolves">
              <when>is(other, hunting)</when>
              <inc variable="eaten" /><become object="other" mode="resting" /><release object="wool">6</release><die />
            </collision>
          </collisions>
          <steering>
            <chase object="dog"><when>distance(self, dog) under reach</when><speed>-1.8</speed></chase>
            <chase object="wolves"><when>distance(self, wolves) under 60</when><speed>-1.1</speed></chase>
            <chase object="sheep"><when>distance(self, sheep) over 60</when><speed>0.7</speed></chase>
            <wander><speed>0.3</speed></wander>
          </steering>
        </mode>
        <mode name="penned">
          <conditions>
            <condition><when>self.x under 1070</when><set variable="self.x">self.x + 1</set></condition>
          </conditions>
          <steering><wander><speed>0.3</speed></wander></steering>
        </mode>
      </modes>
    </group>
    <group name="wolves" like="animal">
      <sprite>
        <bitmap>
          <row>.....*.</row><row>*...***</row><row>.*****.</row><row>.*..*..</row><scale>4</scale><color>#484058</color>
        </bitmap>
      </sprite>
      <conditions>
        <condition once="true">
          <when>bark.alive and distance(self, dog) under 170</when><become mode="scared" />
        </condition>
      </conditions>
      <modes>
        <mode name="resting">
          <timers><timer><after><random min="8" max="14" /></after><become mode="hunting" /></timer></timers>
          <steering><wander><speed>0.5</speed></wander></steering>
        </mode>
        <mode name="hunting"><steering><chase object="sheep"><speed>1.5</speed></chase></steering></mode>
        <mode name="scared">
          <timers><timer><after>2.5</after><become mode="resting" /></timer></timers>
          <steering><chase object="dog"><speed>-2.5</speed></chase></steering>
        </mode>
      </modes>
    </group>
    <object name="dog" like="animal">
      <sprite>
        <bitmap>
          <row>....*.</row><row>w..***</row><row>.**ww.</row><row>.*..*.</row>
          <scale>4</scale><color>#803810</color><ink char="w">color.white</ink>
        </bitmap>
      </sprite>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="up"><move direction="up">3</move></action>
        <action name="down"><move direction="down">3</move></action>
        <action name="bark"><spawn object="bark" /></action>
      </actions>
    </object>
    <object name="bark">
      <sprite><circle><radius>40</radius><color>#ffffff30</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <timers><timer><after>0.4</after><die /></timer></timers>
    </object>
    <group name="wool">
      <sprite><circle><radius>2</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>1.5 * cos(index)</x><y>1.5 * sin(index)</y></velocity>
      <drag>0.05</drag>
      <hidden>true</hidden>
      <timers><timer><after>1</after><die /></timer></timers>
      <count>12</count>
    </group>
    <object name="hud">
      <sprite>
        <text>
          <template>In the fold {score} of 20   Taken {eaten} of 12   Time {clock}</template><size>16</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Sheepdog</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>150</y></position>
      <scroll>0</scroll>
    </object>
    <object name="hint">
      <sprite>
        <text>
          <content>The arrows run and Space barks. The fold is to the east. Enter starts.</content><size>15</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>220</y></position>
      <scroll>0</scroll>
    </object>
    <object name="wonText">
      <sprite>
        <text><content>The flock is home! Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
      <scroll>0</scroll>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>The day is lost. Press Enter.</content><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="enter"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows><show object="pasture" /><show object="bark" /><show object="wool" /><show object="hud" /></shows>
      <inputs>
        <input button="left"><trigger object="dog" action="left" /></input>
        <input button="right"><trigger object="dog" action="right" /></input>
        <input button="up"><trigger object="dog" action="up" /></input>
        <input button="down"><trigger object="dog" action="down" /></input>
        <input button="space"><trigger object="dog" action="bark" /></input>
      </inputs>
      <conditions>
        <condition><when>score atleast 20</when><goto state="won" /></condition>
        <condition><when>eaten atleast 12 or clock atmost 0</when><goto state="lost" /></condition>
      </conditions>
      <timers><timer><every>1</every><dec variable="clock" /></timer></timers>
      <camera follow="dog" />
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
    <action name="bark" tap="space" />
    <reward>score</reward>
    <won state="won" />
    <lost state="lost" />
  </agent>
</game>
