<!-- A valid game that uses the whole language, for the test that damages games at random. -->
<game>
  <window name="Every tag">
    <width>200</width><height>150</height><background>color.darkblue</background>
    <fullscreen>false</fullscreen><framerate>30</framerate>
  </window>
  <world wrap="vertical"><width>320</width><height>240</height></world>
  <include file="every_tag_part.xml" />
  <variables>
    <variable name="size">8</variable>
    <variable name="speed"><random min="1" max="size / 2" /></variable>
    <variable name="best" keep="true">0</variable>
    <formula name="level">1 + floor(score.points / 20)</formula>
    <link name="prey">ship</link>
  </variables>
  <sounds>
    <sound name="zap" wave="sawtooth">
      <volume>0.5</volume><note pitch="C5" to="220">0.1</note><rest>0.05</rest><note wave="noise">0.1</note>
    </sound>
  </sounds>
  <objects>
    <object name="ship" class="player">
      <sprite>
        <line><from><x>0</x><y>12</y></from><to><x>6</x><y>0</y></to></line>
        <line><from><x>6</x><y>0</y></from><to><x>12</x><y>12</y></to><color>#ff8000</color><thickness>2</thickness></line>
      </sprite>
      <position><x>window.width.center</x><y>100</y></position>
      <velocity><x>0</x><y>1</y></velocity>
      <acceleration><x>0</x><y>0.5</y></acceleration>
      <heading>10</heading>
      <drag>0.01</drag>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><wrap /></collision>
        <collision object="floor"><slower>9</slower><faster>1</faster><stop /><dec variable="ship.lives" /></collision>
        <collision class="foe" unless="ground"><reset /><push state="paused" /></collision>
      </collisions>
      <actions>
        <action name="go"><turn direction="left">5</turn><thrust burn="fuel">0.2</thrust></action>
        <action name="rise"><accelerate direction="up" burn="fuel">1</accelerate><move direction="left">2</move></action>
        <action name="shoot"><fire object="shots" /><hop direction="up">size</hop></action>
      </actions>
      <variables><variable name="fuel">20</variable><variable name="lives">3</variable></variables>
    </object>
    <object name="floor" class="ground">
      <sprite><grid><columns>5</columns><rows>1</rows><rectangle><width>40</width><height>size</height></rectangle></grid></sprite>
      <position><x>0</x><y>window.bottom - floor.height</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <group name="aliens" class="foe">
      <sprite name="open">
        <grid>
          <columns>3</columns><rows>2</rows><padding><x>4</x><y>4</y></padding>
          <bitmap><row>*.*</row><row>.*.</row><scale>3</scale><color>color.green</color></bitmap>
        </grid>
      </sprite>
      <sprite name="shut">
        <grid>
          <columns>3</columns><rows>2</rows><padding><x>4</x><y>4</y></padding>
          <bitmap><row>.r.</row><row>*.*</row><scale>3</scale><ink char="r">color.red</ink><flip>both</flip></bitmap>
        </grid>
      </sprite>
      <animation once="false" align="center"><interval>0.1</interval><frame sprite="open" /><frame sprite="shut" /></animation>
      <position><y>40</y></position>
      <velocity><x>speed</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <collision edge="horizontal"><bounce /><move direction="down">size</move></collision>
        <collision class="projectile"><die /><release object="debris">2</release><inc variable="score.points">10</inc></collision>
      </collisions>
      <member name="west"><position><x>60</x></position></member>
      <member><position><x>160</x></position></member>
    </group>
    <group name="guards" like="aliens"><position><y>90</y></position><collisions><lockstep>false</lockstep></collisions></group>
    <object name="ledge" like="floor"><position><x>0</x><y>150</y></position></object>
    <trait name="low" class="lamp"><position><x>5</x><y>170</y></position></trait>
    <trait name="blinking" like="low">
      <modes>
        <mode name="on">
          <animation><interval>0.1</interval><frame sprite="lit" /><frame sprite="dim" /></animation>
          <timers><timer><after>0.5</after><become mode="off" /></timer></timers>
        </mode>
        <mode name="off"><animation><frame sprite="dim" /></animation><inks><ink char="*">color.red</ink></inks></mode>
      </modes>
    </trait>
    <object name="beacon" like="low blinking">
      <sprite name="lit"><bitmap><row>**</row></bitmap></sprite>
      <sprite name="dim"><bitmap><row>.*</row></bitmap></sprite>
    </object>
    <group name="shots" class="projectile">
      <sprite><circle><radius>2</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-9</y></velocity>
      <collisions><enabled>false</enabled><collision edge="all"><die /></collision></collisions>
      <member />
      <member />
    </group>
    <object name="debris">
      <sprite><grid><columns>2</columns><rows>2</rows><circle><radius><random min="2" max="4" /></radius></circle></grid></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" /></x><y>12</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision class="ground"><stick /></collision>
        <collision object="aliens"><carry /></collision>
      </collisions>
    </object>
    <group name="wasps" class="foe">
      <sprite><rectangle><width>4 + index</width><height>4</height></rectangle></sprite>
      <position><x>index * 30</x><y><random min="10" max="30" draw="each" /></y></position>
      <velocity><x>self.pace</x><y>3</y></velocity>
      <while>level under 4 or sees(self, prey)</while>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all" once="true"><when>self.vy != 0</when><reverse /></collision>
        <collision object="self.mark" side="bottom"><deflect>60</deflect><set variable="other.vx">0</set></collision>
        <collision class="ground" once="true"><reflect /><become mode="angry" /></collision>
      </collisions>
      <actions>
        <action name="dart"><when>not held(dart) or self.near</when><move direction="down">2</move></action>
        <action name="sting"><spawn object="stings"><attach object="it"><x>0</x><y>5</y></attach></spawn></action>
      </actions>
      <variables>
        <variable name="pace"><random min="-2" max="2" draw="each" /></variable>
        <formula name="near">distance(self, player) under 40</formula>
        <link name="mark">ship</link>
      </variables>
      <timers><timer><when>remaining(stings, it.y over 0) under 2</when><every>0.2</every><trigger action="sting" /></timer></timers>
      <conditions>
        <condition variable="pace" once="true"><when>touching(self, foe)</when><atleast>0</atleast><set variable="self.mirrored">1</set></condition>
      </conditions>
      <modes align="center">
        <mode name="calm"><timers><timer><after>0.3</after><become mode="angry" /></timer></timers></mode>
        <mode name="angry">
          <sprite name="up"><bitmap><row>*.</row></bitmap></sprite>
          <sprite name="down"><bitmap><row>.*</row></bitmap></sprite>
          <animation once="true"><interval>0.1</interval><frame sprite="up" /><frame sprite="down" /></animation>
          <inks><ink char="*">color.yellow</ink></inks>
          <acceleration><x>sin(bearing(self, prey))</x><y>0</y></acceleration>
          <drag>0.1</drag>
          <collisions><enabled>true</enabled><collision class="projectile"><die object="other" /><die /></collision></collisions>
          <actions><action name="dart"><move direction="up">2</move></action></actions>
          <conditions><condition><when>at(mouse.x, mouse.y, self)</when><stop object="self" /></condition></conditions>
        </mode>
      </modes>
      <arrives><with class="foe" pick="nearest"><when>is(it, calm)</when><set variable="self.mark">it</set></with></arrives>
      <dies><inc variable="best" /><detach object="stings" /><become>self.speed</become></dies>
      <tether><from><x>self.mark.x</x><y>self.course</y></from><color>color.grey</color><thickness>2</thickness></tether>
      <count>3</count>
    </group>
    <group name="stings">
      <sprite><text><template>{index} of {level}</template><size>8</size></text></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <variables><link name="owner" /></variables>
      <timers><timer><after><random min="0.1" max="0.3" /></after><become mode="calm" object="self.owner" /><die /></timer></timers>
      <count>size / 2</count>
    </group>
    <object name="score">
      <sprite><text><number>score.points + ship.fuel</number><size>14</size></text></sprite>
      <position><x>max(0, window.right - score.width)</x><y>2</y></position>
      <variables><variable name="points">0</variable></variables>
      <scroll>0</scroll>
    </object>
    <object name="sign">
      <sprite><text><content>Paused</content><size>20</size><color>color.yellow</color></text></sprite>
      <position><x>window.width.center - sign.width / 2</x><y>60</y></position>
    </object>
    <object name="ramp">
      <sprite>
        <polygon>
          <point><x>0</x><y>20</y></point><point><x>20</x><y>20</y></point><point><x>20</x><y>0</y></point>
          <point><x>14</x><y>14</y></point><color>color.green</color>
        </polygon>
        <shape>
          <box><x>10</x><y>14</y><width>10</width><height>6</height></box>
          <line><from><x>0</x><y>20</y></from><to><x>14</x><y>14</y></to><thickness>2</thickness></line>
          <polygon><point><x>14</x><y>14</y></point><point><x>20</x><y>14</y></point><point><x>20</x><y>0</y></point></polygon>
        </shape>
      </sprite>
      <position><x>40</x><y>200</y></position>
      <heading>30</heading>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <map name="cave">
      <position><x>0</x><y>120</y></position>
      <while>level under 3</while>
      <cell>16</cell>
      <inks><ink char="w">color.blue</ink></inks>
      <legend>
        <tile char="#" class="ground"><sprite><rectangle><width>16</width><height>16</height></rectangle></sprite></tile>
        <tile char="/" class="ground">
          <sprite><polygon><point><x>0</x><y>16</y></point><point><x>16</x><y>16</y></point><point><x>16</x><y>0</y></point></polygon></sprite>
        </tile>
        <tile char="-" class="plank"><sprite><rectangle><width>16</width><height>2</height></rectangle></sprite><position><x>0</x><y>0</y></position></tile>
        <tile char="o" class="gem">
          <sprite name="dull"><bitmap><row>w.</row></bitmap></sprite>
          <sprite name="bright"><bitmap><row>.y</row></bitmap></sprite>
          <animation><interval>0.2</interval><frame sprite="dull" /><frame sprite="bright" /></animation>
          <inks><ink char="y">color.yellow</ink></inks>
        </tile>
        <place char="M" object="miner" on="o" align="bottom" />
        <place char="c" object="crates" />
      </legend>
      <row>#..--o.#</row>
      <row>#Mc.c./#</row>
      <row>########</row>
    </map>
    <map name="warren" like="floorplan">
      <position><x>160</x><y>120</y></position>
      <maze wall="#" floor="o"><columns>7</columns><rows>5</rows><loops>0.3</loops></maze>
    </map>
    <map name="manor" like="floorplan">
      <position><x>0</x><y>200</y></position>
      <maze>
        <columns>2</columns><rows>2</rows><loops>0.5</loops>
        <room><row>###</row><row>#o#</row><row>###</row></room>
        <passage direction="right"><row>?????</row><row>??.??</row><row>?????</row></passage>
        <passage direction="down"><row>???</row><row>???</row><row>?.?</row><row>???</row><row>???</row></passage>
      </maze>
    </map>
    <map name="floorplan">
      <cell>size</cell>
      <legend><tile char="#" class="ground" /><tile char="o" class="gem" /></legend>
      <maze wall="#" char="?" />
      <row>#####</row>
      <row>o???#</row>
    </map>
    <map name="hills"><scroll>0.5</scroll><tiled>games/assets/hills.tmx</tiled></map>
    <object name="miner">
      <sprite><rectangle><width>10</width><height>14</height></rectangle></sprite>
      <acceleration><x>0</x><y>0.5</y></acceleration>
      <mass>3</mass>
      <collisions>
        <enabled>true</enabled>
        <grip>true</grip>
        <collision class="ground"><stick /></collision>
        <collision class="plank" side="bottom"><stick /></collision>
        <collision object="cave.gem"><inc variable="best">other.column</inc><die object="other" /></collision>
      </collisions>
      <actions><action name="leap"><when>self.grounded</when><jump>5</jump><move direction="right">2</move></action></actions>
      <conditions><condition><when>self.crushed or remaining(cave.gem) == 0</when><reset object="cave" /></condition></conditions>
    </object>
    <group name="crates" class="ground">
      <sprite><rectangle><width>12</width><height>12</height></rectangle></sprite>
      <acceleration><x>0</x><y>0.5</y></acceleration>
      <mass>1</mass>
      <collisions><enabled>true</enabled><collision class="ground"><stick /></collision></collisions>
    </group>
    <object name="lift" class="ground">
      <sprite><rectangle><width>20</width><height>4</height></rectangle></sprite>
      <position><x>30</x><y>110</y></position>
      <collisions><enabled>true</enabled></collisions>
      <steering>
        <follow end="back" relative="true"><speed>2</speed><point><x>0</x><y>30</y></point><point><x>20</x><y>0</y></point></follow>
      </steering>
    </object>
    <object name="mole">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>168</x><y>128</y></position>
      <collisions><enabled>true</enabled><collision class="ground"><stick /></collision><collision object="warren.gem"><die object="other" /></collision></collisions>
      <modes>
        <mode name="hungry"><timers><timer><after>0.5</after><become mode="idle" /><reset object="warren" /></timer></timers></mode>
        <mode name="idle"><steering><wander><speed>2</speed><turn>90</turn></wander></steering></mode>
      </modes>
      <cell step="false">size</cell>
      <steering><chase class="gem"><speed>3</speed></chase></steering>
    </object>
    <object name="missile">
      <sprite>
        <image turns="true">
          <path>games/assets/tall.png</path><crop><x>0</x><y>0</y><width>2</width><height>3</height></crop>
          <scale>2</scale><rotate>90</rotate><flip>vertical</flip>
        </image>
      </sprite>
      <position><x>10</x><y>10</y></position>
      <heading>90</heading>
      <steering>
        <chase object="prey"><when>camera.x under world.width.center</when><speed>3</speed><turn>10</turn><x>0</x><y>-5</y></chase>
        <attract class="foe"><strength>40</strength></attract>
        <attract object="miner"><strength>-40</strength></attract>
      </steering>
    </object>
    <object name="drone" class="craft" like="lift">
      <actions><action name="go"><move direction="left">1</move></action></actions>
      <opacity>0.5 + self.seat.mouse.x / 400</opacity>
    </object>
    <seat name="one" body="miner">
      <keys><key button="k pad.a" action="leap" /><key button="l" action="go" /></keys>
      <camera />
    </seat>
    <seat name="two" body="drone"><while>level under 9</while><camera follow="ship" /></seat>
    <mind name="brains">
      <hidden>true</hidden>
      <modes>
        <mode name="hunting">
          <timers>
            <timer><every>0.1</every><seek class="gem" climbs="plank" away="false"><x>1</x></seek><hold action="go">level</hold></timer>
            <timer><after>0.5</after><swap object="self.body" with="miner" /><spawn class="foe" pick="random"><when>it.index over 1</when></spawn></timer>
          </timers>
        </mode>
      </modes>
      <arrives><set variable="self.body">drone</set></arrives>
      <count>2</count>
    </mind>
  </objects>
  <states>
    <state name="playing">
      <shows>
        <show object="beacon" />
        <show object="ship" /><show object="ramp" /><show object="floor" /><show object="aliens" />
        <show object="shots" /><show object="debris" /><show object="score" />
        <show object="wasps" /><show object="stings" />
        <show object="cave" /><show object="warren" /><show object="floorplan" /><show object="hills" />
        <show object="manor" /><show class="craft" /><show object="one" /><show object="two" /><show object="brains" />
        <show object="lift" /><show object="mole" /><show object="missile" />
      </shows>
      <inputs>
        <input button="b" seats="two"><spawn object="brains" /></input>
        <input button="a"><trigger object="ship" action="go" /></input>
        <input button="w"><trigger object="ship" action="rise" /></input>
        <input button="j"><trigger object="miner" action="leap" /></input>
        <input button="space"><trigger object="ship" action="shoot" /></input>
        <input button="s mouse.left"><when>prey</when><with object="wasps"><trigger object="it" action="dart" /></with></input>
      </inputs>
      <conditions>
        <condition object="ship" variable="lives"><atmost>0</atmost><reset /></condition>
        <condition variable="points"><atleast>50</atleast><reset object="score" /></condition>
        <condition class="foe"><remaining>0</remaining><reset object="aliens" /></condition>
        <condition once="true"><when>best over 1</when><goto state="paused" /></condition>
      </conditions>
      <timers>
        <timer>
          <every>0.5</every>
          <with object="wasps" pick="random"><die object="it" /></with>
          <spawn object="wasps"><position><x>9</x></position><velocity><y>level</y></velocity></spawn>
        </timer>
      </timers>
      <camera follow="prey" within="maps"><x>10</x><y>level</y></camera>
    </state>
    <state name="paused">
      <shows><show state="playing" /><show object="sign" /></shows>
      <inputs><input button="p"><pop /><play sound="zap" /></input></inputs>
      <music sound="zap" />
    </state>
  </states>
  <agent seat="one">
    <start><tap button="p" /><wait>2</wait></start>
    <action name="wait" />
    <action name="stay" hold="p" />
    <action name="pause" tap="p"><point><x>level</x><y>0</y></point></action>
    <reward>best</reward>
    <won state="paused">level over 3</won>
    <lost state="paused" />
    <over>level over 8</over>
    <observe object="ship foe" />
    <observe>level</observe>
  </agent>
</game>
