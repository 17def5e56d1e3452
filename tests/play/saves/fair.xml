<!-- Uses all that a world can remember. It is frozen: fair.v1.json is a save of it. -->
<game>
  <window name="Fair">
    <width>320</width><height>200</height><background>#102030</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="pace">2</variable>
    <variable name="ticks">0</variable>
    <variable name="best" keep="true">0</variable>
    <variable name="luck"><random min="0" max="1" draw="each" /></variable>
    <formula name="die"><random min="1" max="7" /></formula>
    <link name="quarry">bug</link>
  </variables>
  <objects>
    <object name="floor" class="solid">
      <sprite><rectangle><width>320</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>190</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="raft">
      <sprite><rectangle><width>90</width><height>40</height><color>#305080</color></rectangle></sprite>
      <position><x>100</x><y>150</y></position>
      <velocity><x>0.7</x><y>0</y></velocity>
      <collisions><enabled>true</enabled><collision edge="horizontal" once="true"><reverse /></collision></collisions>
    </object>
    <object name="bricks" class="brick">
      <sprite><grid><columns>15</columns><rows>2</rows><rectangle><width>20</width><height>6</height></rectangle></grid></sprite>
      <position><x>10</x><y>30</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="spark"><move direction="down">3</move><dec variable="self.hp" /></collision>
      </collisions>
      <variables><variable name="hp">3</variable></variables>
      <conditions><condition variable="hp"><atmost>0</atmost><die /></condition></conditions>
      <dies><inc variable="score">7</inc></dies>
    </object>
    <object name="hero">
      <sprite name="one"><bitmap><row>**.</row><row>*..</row><scale>5</scale></bitmap></sprite>
      <sprite name="two"><bitmap><row>***</row><row>*.*</row><scale>5</scale></bitmap></sprite>
      <animation><interval>0.2</interval><frame sprite="one" /><frame sprite="two" /></animation>
      <position><x>150</x><y>170</y></position>
      <acceleration><x>0</x><y>0.2</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision class="solid"><stick /></collision>
        <collision object="raft"><carry /></collision>
        <collision object="raft" once="true"><inc variable="self.rides" /></collision>
      </collisions>
      <actions>
        <action name="west"><move direction="left">pace</move><set variable="self.mirrored">1</set></action>
        <action name="east"><when>self.x under 280</when><move direction="right">pace</move><set variable="self.mirrored">0</set></action>
        <action name="leap"><hop direction="up">12</hop></action>
        <action name="grab"><attach object="sword"><x>15</x></attach></action>
        <action name="throw">
          <spawn object="sparks"><velocity><y>-4</y></velocity><set variable="quarry">it</set></spawn>
        </action>
      </actions>
      <variables><variable name="rides">0</variable><variable name="charge">0</variable></variables>
      <timers><timer><when>held(throw)</when><every>0.1</every><inc variable="self.charge" /></timer></timers>
    </object>
    <object name="sword">
      <sprite><rectangle><width>10</width><height>2</height></rectangle></sprite>
      <position><x>40</x><y>120</y></position>
      <arrives><attach object="tassel" /></arrives>
    </object>
    <object name="tassel">
      <sprite><circle><radius>2</radius></circle></sprite>
      <position><x>36</x><y>124</y></position>
    </object>
    <object name="ship">
      <sprite><bitmap><row>.*.</row><row>***</row><scale>4</scale></bitmap></sprite>
      <position><x>250</x><y>90</y></position>
      <heading>10</heading>
      <drag>0.02</drag>
      <collisions><enabled>true</enabled><collision edge="all"><wrap /></collision></collisions>
      <actions>
        <action name="spin"><turn direction="left">3</turn><thrust burn="fuel">0.1</thrust></action>
        <action name="rise"><accelerate direction="up">0.05</accelerate></action>
      </actions>
      <variables><variable name="fuel">900</variable></variables>
    </object>
    <group name="sparks" class="spark">
      <sprite><circle><radius>2</radius><color>color.yellow</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-2" max="2" draw="each" /></x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision class="brick"><reflect /><inc variable="self.owner.charge" /></collision>
      </collisions>
      <variables><link name="owner" /></variables>
      <timers><timer><after>1 + die / 6</after><die /></timer></timers>
      <arrives><inc variable="score" /></arrives>
      <count>6</count>
    </group>
    <object name="bug">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>20</x><y>100</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><bounce /></collision></collisions>
      <variables><variable name="naps">0</variable><link name="prey" /></variables>
      <conditions><condition once="true"><when>score over 3</when><set variable="self.prey">quarry</set></condition></conditions>
      <modes>
        <mode name="asleep">
          <timers><timer><after>1</after><become mode="angry" /></timer></timers>
        </mode>
        <mode name="angry">
          <sprite name="small"><bitmap><row>*.</row><row>..</row><scale>8</scale></bitmap></sprite>
          <sprite name="large"><bitmap><row>**</row><row>*.</row><scale>8</scale></bitmap></sprite>
          <animation once="true"><interval>0.3</interval><frame sprite="small" /><frame sprite="large" /></animation>
          <acceleration><x><random min="-0.1" max="0.1" /></x><y>0.05</y></acceleration>
          <drag>0.01</drag>
          <collisions><enabled>false</enabled></collisions>
          <timers><timer><after>0.9</after><stop /><inc variable="self.naps" /><become mode="asleep" /></timer></timers>
        </mode>
      </modes>
    </object>
    <object name="ghost">
      <sprite><circle><radius>6</radius><color>#ffffff80</color></circle></sprite>
      <position><x>200</x><y>60</y></position>
      <while>sin(ticks * 50) over 0</while>
      <timers><timer><every>0</every><set variable="self.x">mouse.x</set></timer></timers>
    </object>
    <object name="tally">
      <sprite><text><template>Score {score}, best {best}</template><size>14</size></text></sprite>
      <position><x>window.width.center - self.width / 2</x><y>4</y></position>
    </object>
    <object name="roll">
      <sprite><text><number>floor(die * 3)</number><size>12</size></text></sprite>
      <position><x>tally.width + 4</x><y>60</y></position>
      <velocity><x>0</x><y>0.1</y></velocity>
    </object>
    <object name="sign">
      <sprite><text><content>Paused</content><size>20</size></text></sprite>
      <position><x>120</x><y>90</y></position>
      <arrives><inc variable="score">100</inc></arrives>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows>
        <show object="floor" /><show object="raft" /><show object="bricks" /><show object="hero" />
        <show object="sword" /><show object="tassel" /><show object="ship" /><show object="sparks" />
        <show object="bug" /><show object="ghost" /><show object="tally" /><show object="roll" />
      </shows>
      <inputs>
        <input button="a left"><trigger object="hero" action="west" /></input>
        <input button="d"><trigger object="hero" action="east" /></input>
        <input button="w"><trigger object="ship" action="spin" /></input>
        <input button="e"><when>ship.y over 150</when><trigger object="ship" action="rise" /></input>
        <input button="e"><when>ship.y over 50</when><trigger object="ship" action="rise" /></input>
        <input button="space"><trigger object="hero" action="throw" /></input>
        <input button="g"><trigger object="hero" action="grab" /></input>
        <input button="h"><detach object="sword" /><with class="spark" pick="random"><die object="it" /></with></input>
        <input button="p"><push state="paused" /></input>
        <input button="r"><when>ticks over 20</when><reset /></input>
      </inputs>
      <conditions>
        <condition><when>score over best</when><set variable="best">score</set></condition>
        <condition once="true"><when>hero.x under 140</when><trigger object="hero" action="leap" /></condition>
      </conditions>
      <timers>
        <timer><every>0.25</every><inc variable="ticks" /></timer>
        <timer><after>0.5</after><inc variable="luck" /></timer>
      </timers>
    </state>
    <state name="paused">
      <shows><show object="sign" /><show object="tally" /><show object="hero" /></shows>
      <inputs>
        <input button="p"><pop /></input>
        <input button="a"><trigger object="hero" action="east" /></input>
      </inputs>
      <timers><timer><after>0.4</after><pop /></timer></timers>
    </state>
  </states>
</game>
