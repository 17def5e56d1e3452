<!-- Every live rule at work. The golden hashes depend on this file, so it is frozen. -->
<game>
  <window name="Live rules">
    <width>320</width><height>240</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="wind"><random min="-0.5" max="0.5" draw="each" /></variable>
    <formula name="level">1 + floor(score / 25)</formula>
    <formula name="coin"><random min="0" max="1" /></formula>
    <link name="quarry" />
  </variables>
  <sounds><sound name="pop"><note pitch="C5">0.05</note></sound></sounds>
  <objects>
    <object name="floor" class="solid">
      <sprite><grid><columns>8</columns><rows>1</rows><rectangle><width>40</width><height>10</height></rectangle></grid></sprite>
      <position><x>0</x><y>230</y></position>
      <collisions><enabled>true</enabled><collision object="hero" side="top" once="true"><inc variable="self.wear" /></collision></collisions>
      <variables><variable name="wear">self.column * self.row</variable></variables>
    </object>
    <object name="gate" class="solid">
      <sprite><rectangle><width>6</width><height>80</height></rectangle></sprite>
      <position><x>220</x><y>150</y></position>
      <while>score % 10 under 5 and not at(mouse.x, mouse.y, foe)</while>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <group name="pegs" class="peg">
      <sprite><circle><radius>6 + index</radius></circle></sprite>
      <position><x>index * 60</x><y>110 - self.height</y></position>
      <collisions><enabled>true</enabled></collisions>
      <count>4</count>
    </group>
    <object name="hero">
      <sprite><bitmap><row>**.</row><row>***</row><row>*.*</row><scale>6</scale></bitmap></sprite>
      <position><x><random min="20" max="180" draw="each" /></x><y>180</y></position>
      <acceleration><x>0</x><y>0.4</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all"><stick /></collision>
        <collision class="solid"><stick /></collision>
        <collision class="foe" once="true"><when>not is(self, ghost)</when><dec variable="self.lives" /><become mode="ghost" /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3</move><set variable="self.mirrored">1</set></action>
        <action name="right"><when>held(throw)</when><move direction="right">1</move></action>
        <action name="right"><move direction="right">3</move><set variable="self.mirrored">0</set></action>
        <action name="jump"><when>self.grounded</when><set variable="self.vy">-8</set></action>
        <action name="throw">
          <spawn object="stones"><velocity><x>if(self.mirrored, -2, 2) + wind</x></velocity><inc variable="it.worth">level</inc></spawn>
        </action>
      </actions>
      <variables><variable name="lives">6</variable></variables>
      <modes>
        <mode name="solid" />
        <mode name="ghost">
          <acceleration><x>wind / 4</x><y>0.1</y></acceleration>
          <drag>0.05</drag>
          <actions><action name="jump"><move direction="up">2</move></action></actions>
          <timers><timer><after>1.5</after><become mode="solid" /></timer></timers>
        </mode>
      </modes>
      <arrives><attach object="shield"><x>-6</x><y>-10</y></attach></arrives>
    </object>
    <object name="shield">
      <sprite><rectangle><width>30</width><height>4</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <group name="stones">
      <sprite><circle><radius>3</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y><random min="-9" max="-5" draw="each" /></y></velocity>
      <acceleration><x>0</x><y>0.15</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal" once="true"><reverse /></collision>
        <collision class="peg"><reflect /></collision>
        <collision object="shield"><when>self.vy over 0</when><deflect>50</deflect></collision>
        <collision class="foe"><inc variable="score">self.worth</inc><die object="other" /><die /></collision>
      </collisions>
      <variables><variable name="worth">1</variable></variables>
      <timers><timer><after>2</after><die /></timer></timers>
      <count>6</count>
    </group>
    <group name="bats" class="foe">
      <sprite><rectangle><width>14</width><height>8</height></rectangle></sprite>
      <position><x><random min="0" max="300" draw="each" /></x><y>20</y></position>
      <velocity><x>2 * cos(self.angle)</x><y>sin(self.angle)</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision object="self.rival"><bounce /><set variable="self.rival">nobody</set></collision>
      </collisions>
      <actions><action name="drop"><fire object="sparks" /></action></actions>
      <variables>
        <variable name="angle"><random min="0" max="pi" draw="each" /></variable>
        <formula name="alert">distance(self, hero) under 120 and sees(self, hero)</formula>
        <link name="rival" />
      </variables>
      <modes align="center">
        <mode name="roaming">
          <conditions><condition once="true"><when>self.alert</when><become mode="diving" /></condition></conditions>
        </mode>
        <mode name="diving">
          <sprite name="open"><bitmap><row>*.*</row><row>.*.</row><scale>4</scale></bitmap></sprite>
          <sprite name="shut"><bitmap><row>.*.</row><row>.*.</row><scale>4</scale></bitmap></sprite>
          <animation once="true"><interval>0.2</interval><frame sprite="open" /><frame sprite="shut" /></animation>
          <acceleration><x>sin(bearing(self, hero) * pi / 180) / 10</x><y>0.05</y></acceleration>
          <collisions><collision class="solid"><die /></collision></collisions>
          <timers><timer><after><random min="0.5" max="1" /></after><become>1</become><set variable="self.speed">2</set><inc variable="self.course">30</inc></timer></timers>
        </mode>
      </modes>
      <arrives><with class="foe" pick="nearest"><set variable="self.rival">it</set></with></arrives>
      <dies><release object="sparks">2</release><play sound="pop" /></dies>
      <count>8</count>
    </group>
    <group name="moths" like="bats"><drag>0.01</drag><count>3</count></group>
    <group name="sparks">
      <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" draw="each" /></x><y>3</y></velocity>
      <hidden>true</hidden>
      <variables><link name="owner" /></variables>
      <conditions>
        <condition><when>touching(self, solid) or self.y over 240</when><inc variable="self.owner.angle" /><die /></condition>
      </conditions>
      <tether><from><x>self.owner.x</x><y>self.owner.y</y></from></tether>
      <count>10</count>
    </group>
    <object name="banner">
      <sprite><text><template>Level {level}: {score}, best {best}</template><size>12</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>2</y></position>
      <conditions><condition variable="score"><atleast>best + 1</atleast><set variable="best">score</set></condition></conditions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows>
        <show object="floor" /><show object="gate" /><show object="pegs" /><show object="hero" /><show object="shield" />
        <show object="stones" /><show object="bats" /><show object="moths" /><show object="sparks" /><show object="banner" />
      </shows>
      <inputs>
        <input button="a left"><trigger object="hero" action="left" /></input>
        <input button="d"><trigger object="hero" action="right" /></input>
        <input button="w"><trigger object="hero" action="jump" /></input>
        <input button="space mouse.left"><when>remaining(stones, it.vy under 0) under 3</when><trigger object="hero" action="throw" /></input>
        <input button="e"><when>coin under 0.1</when><detach object="shield" /><stop object="shield" /></input>
      </inputs>
      <conditions>
        <condition once="true"><when>level over 1</when><push state="resting" /></condition>
        <condition><when>hero.lives atmost 0</when><goto state="over" /></condition>
      </conditions>
      <timers>
        <timer><every>0.5 / level</every><spawn object="bats" /></timer>
        <timer><when>remaining(foe) under 6</when><every>1</every><spawn object="moths"><position><y>60</y></position></spawn></timer>
        <timer>
          <every>0.7</every>
          <with class="foe" pick="random"><when>it != quarry</when><set variable="quarry">it</set></with>
          <trigger object="quarry" action="drop" />
        </timer>
      </timers>
    </state>
    <state name="resting">
      <shows><show state="playing" /></shows>
      <timers><timer><after>0.25</after><with class="foe"><die object="it" /></with><pop /></timer></timers>
    </state>
    <state name="over">
      <shows><show object="banner" /></shows>
      <timers><timer><after>0.25</after><reset /></timer></timers>
    </state>
  </states>
</game>
