<!-- Whack-a-mole. Move the mallet over the nine holes and strike with Space. Moles score, a golden one scores five,
     and a bomb costs a life. The round lasts a minute, and they get quicker. -->
<game>
  <window name="Moles">
    <width>420</width><height>420</height><background>#58a040</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <variable name="clock">60</variable>
    <formula name="luck"><random min="0" max="1" /></formula>
    <formula name="stay">0.9 + clock / 50</formula>
  </variables>
  <objects>
    <object name="holes">
      <sprite>
        <grid>
          <columns>3</columns><rows>3</rows><padding><x>40</x><y>40</y></padding>
          <circle><radius>40</radius><color>#302010</color></circle>
        </grid>
      </sprite>
      <position><x>50</x><y>60</y></position>
    </object>
    <group name="moles">
      <sprite>
        <bitmap>
          <row>..****..</row><row>.******.</row><row>**k**k**</row><row>********</row>
          <row>***nn***</row><row>***ww***</row><row>********</row><row>.******.</row>
          <scale>7</scale><color>#a87848</color>
          <ink char="k">color.black</ink><ink char="n">#f090a0</ink><ink char="w">color.white</ink>
        </bitmap>
      </sprite>
      <position><x>62 + 120 * ((index - 1) % 3)</x><y>72 + 120 * floor((index - 1) / 3)</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision object="blow" once="true"><trigger action="whack" /></collision>
      </collisions>
      <actions><action name="whack" /></actions>
      <modes align="center">
        <mode name="below">
          <timers>
            <timer>
              <after><random min="1" max="5" /></after>
              <become>luck under 0.75 ? 2 : (luck under 0.4 ? 3 : 4)</become>
            </timer>
          </timers>
        </mode>
        <mode name="plain">
          <actions><action name="whack"><inc variable="score" /><become mode="dazed" /></action></actions>
          <timers><timer><after>stay</after><become mode="below" /></timer></timers>
        </mode>
        <mode name="golden">
          <inks><ink char="*">#ffd020</ink></inks>
          <actions><action name="whack"><inc variable="score">5</inc><become mode="dazed" /></action></actions>
          <timers><timer><after>stay * 0.6</after><become mode="below" /></timer></timers>
        </mode>
        <mode name="bomb">
          <sprite><circle><radius>26</radius><color>#d02020</color></circle></sprite>
          <actions><action name="whack"><dec variable="lives" /><become mode="below" /></action></actions>
          <timers><timer><after>2</after><become mode="below" /></timer></timers>
        </mode>
        <mode name="dazed">
          <inks><ink char="*">#c0c0e0</ink></inks>
          <timers><timer><after>0.4</after><become mode="below" /></timer></timers>
        </mode>
      </modes>
      <opacity>is(self, below) ? 0 : 1</opacity>
      <count>9</count>
    </group>
    <object name="blow">
      <sprite><circle><radius>20</radius><color>#ffffff70</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>3</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <timers><timer><after>0.1</after><die /></timer></timers>
    </object>
    <object name="mallet">
      <sprite>
        <bitmap>
          <row>*****</row><row>*****</row><row>..h..</row><row>..h..</row><row>..h..</row>
          <scale>9</scale><color>#e0e0e8</color><ink char="h">#e0a050</ink>
        </bitmap>
      </sprite>
      <position><x>188</x><y>198</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">6</move></action>
        <action name="right"><move direction="right">6</move></action>
        <action name="up"><move direction="up">6</move></action>
        <action name="down"><move direction="down">6</move></action>
        <action name="strike">
          <when>is(self, raised)</when>
          <become mode="lowered" />
          <spawn object="blow"><position><y>self.y - 10</y></position></spawn>
        </action>
      </actions>
      <modes>
        <mode name="raised" />
        <mode name="lowered">
          <inks><ink char="*">#ff6040</ink></inks>
          <timers><timer><after>0.2</after><become mode="raised" /></timer></timers>
        </mode>
      </modes>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Lives {lives}   Time {clock}</template><size>16</size></text>
      </sprite>
      <position><x>10</x><y>6</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Moles</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows move. Space starts and strikes.</content><size>15</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>210</y></position>
    </object>
    <object name="lostText">
      <sprite>
        <text><content>Game over. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
    </object>
    <object name="overText">
      <sprite>
        <text><content>Time is up. Press Space.</content><size>26</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>140</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="holes" /><show object="moles" /><show object="blow" />
        <show object="mallet" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="mallet" action="left" /></input>
        <input button="right d"><trigger object="mallet" action="right" /></input>
        <input button="up w"><trigger object="mallet" action="up" /></input>
        <input button="down s"><trigger object="mallet" action="down" /></input>
        <input button="space"><trigger object="mallet" action="strike" /></input>
      </inputs>
      <conditions>
        <condition><when>lives atmost 0</when><goto state="lost" /></condition>
        <condition><when>clock atmost 0</when><goto state="over" /></condition>
      </conditions>
      <timers><timer><every>1</every><dec variable="clock" /></timer></timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="lostText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="overText" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <action name="strike" tap="space" />
    <reward>score</reward>
    <lost state="lost" />
    <over state="over" />
  </agent>
</game>
