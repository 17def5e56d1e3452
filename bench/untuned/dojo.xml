<!-- A fight for two. Red walks with A and D, jumps with W, guards with S, punches with F and throws a fireball with
     G. Blue uses the arrows, K and L. A guard takes most of the harm from a blow. Three knockouts win. -->
<game>
  <window name="Dojo">
    <width>560</width><height>320</height><background>#403048</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="reds">0</variable>
    <variable name="blues">0</variable>
  </variables>
  <objects>
    <object name="mat">
      <sprite><rectangle><width>560</width><height>40</height><color>#b89860</color></rectangle></sprite>
      <position><x>0</x><y>280</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <trait name="fighter">
      <sprite name="stand">
        <bitmap>
          <row>..ss..</row><row>..ss..</row><row>.****s</row><row>*****.</row><row>s***..</row>
          <row>.kkk..</row><row>.***..</row><row>.*.**.</row><row>.*..*.</row><row>ss..ss</row>
          <scale>8</scale><ink char="s">#f0c098</ink><ink char="k">color.black</ink>
        </bitmap>
      </sprite>
      <sprite name="cover">
        <bitmap>
          <row>......</row><row>.ss.s.</row><row>.ss.*.</row><row>*****.</row><row>****..</row>
          <row>.kkk..</row><row>.****.</row><row>**..*.</row><row>*...*.</row><row>ss..ss</row>
          <scale>8</scale><ink char="s">#f0c098</ink><ink char="k">color.black</ink>
        </bitmap>
      </sprite>
      <acceleration><x>0</x><y>0.6</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
        <collision object="mat"><stick /></collision>
        <collision class="blow">
          <when>other.owner != self and not is(self, reeling)</when>
          <dec variable="self.health">is(self, guarding) ? 1 : other.harm</dec>
          <die object="other" /><trigger action="flinch" />
        </collision>
      </collisions>
      <actions>
        <action name="left"><when>is(self, ready)</when><move direction="left">3</move></action>
        <action name="right"><when>is(self, ready)</when><move direction="right">3</move></action>
        <action name="leap"><when>is(self, ready)</when><jump>12</jump></action>
        <action name="guard"><when>is(self, ready)</when><become mode="guarding" /></action>
        <action name="punch">
          <when>is(self, ready)</when>
          <become mode="striking" />
          <spawn object="fists">
            <position><y>self.y + 16</y></position><velocity><x>7 * self.facing</x></velocity>
          </spawn>
        </action>
        <action name="throw">
          <when>is(self, ready) and self.breath atleast 3</when>
          <become mode="striking" /><set variable="self.breath">0</set>
          <spawn object="fireballs"><velocity><x>5 * self.facing</x></velocity></spawn>
        </action>
        <action name="flinch">
          <when>not is(self, guarding)</when>
          <become mode="reeling" /><set variable="self.vx">-4 * self.facing</set>
        </action>
      </actions>
      <variables>
        <variable name="health">100</variable>
        <variable name="breath">3</variable>
        <variable name="facing">1</variable>
      </variables>
      <timers><timer><when>self.breath under 3</when><every>0.7</every><inc variable="self.breath" /></timer></timers>
      <conditions>
        <condition>
          <when>(self.rival.x - self.x) * self.facing under 0</when>
          <set variable="self.facing">-self.facing</set><set variable="self.mirrored">self.facing under 0</set>
        </condition>
      </conditions>
      <modes>
        <mode name="ready" />
        <mode name="guarding">
          <animation><frame sprite="cover" /></animation>
          <timers><timer><after>0.5</after><become mode="ready" /></timer></timers>
        </mode>
        <mode name="striking"><timers><timer><after>0.25</after><become mode="ready" /></timer></timers></mode>
        <mode name="reeling">
          <timers><timer><after>0.3</after><set variable="self.vx">0</set><become mode="ready" /></timer></timers>
        </mode>
      </modes>
      <opacity>is(self, reeling) ? 0.5 : 1</opacity>
    </trait>
    <object name="red" like="fighter">
      <inks><ink char="*">#e04040</ink></inks>
      <position><x>160</x><y>200</y></position>
      <variables><link name="rival">blue</link></variables>
    </object>
    <object name="blue" like="fighter">
      <inks><ink char="*">#5080f0</ink></inks>
      <position><x>352</x><y>200</y></position>
      <variables><link name="rival">red</link></variables>
    </object>
    <group name="fists" class="blow">
      <sprite><rectangle><width>20</width><height>10</height><color>#f0c098</color></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <variables><link name="owner" /><variable name="harm">9</variable></variables>
      <timers><timer><after>0.12</after><die /></timer></timers>
      <count>2</count>
    </group>
    <group name="fireballs" class="blow">
      <sprite><circle><radius>10</radius><color>#ffb030</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><die /></collision>
        <collision object="fireballs"><die /></collision>
      </collisions>
      <variables><link name="owner" /><variable name="harm">14</variable></variables>
      <count>2</count>
    </group>
    <object name="hud">
      <sprite>
        <text>
          <template>Red {max(red.health, 0)}    {reds} : {blues}    Blue {max(blue.health, 0)}</template><size>16</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>8</y></position>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Dojo</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>90</y></position>
    </object>
    <object name="hint">
      <sprite>
        <text>
          <content>W, A, S, D, F and G against the arrows, K and L. Enter starts.</content><size>15</size>
        </text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
    </object>
    <object name="overText">
      <sprite>
        <text><template>The match ends {reds} : {blues}. Press Enter.</template><size>24</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>100</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="enter"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="mat" /><show object="red" /><show object="blue" /><show class="blow" /><show object="hud" />
      </shows>
      <inputs>
        <input button="a"><trigger object="red" action="left" /></input>
        <input button="d"><trigger object="red" action="right" /></input>
        <input button="w"><trigger object="red" action="leap" /></input>
        <input button="s"><trigger object="red" action="guard" /></input>
        <input button="f"><trigger object="red" action="punch" /></input>
        <input button="g"><trigger object="red" action="throw" /></input>
        <input button="left"><trigger object="blue" action="left" /></input>
        <input button="right"><trigger object="blue" action="right" /></input>
        <input button="up"><trigger object="blue" action="leap" /></input>
        <input button="down"><trigger object="blue" action="guard" /></input>
        <input button="k"><trigger object="blue" action="punch" /></input>
        <input button="l"><trigger object="blue" action="throw" /></input>
      </inputs>
      <conditions>
        <condition><when>max(reds, blues) atleast 3</when><goto state="over" /></condition>
        <condition>
          <when>min(red.health, blue.health) atmost 0</when>
          <inc variable="reds">blue.health atmost 0</inc><inc variable="blues">red.health atmost 0</inc>
          <reset object="red" /><reset object="blue" /><reset object="fists" /><reset object="fireballs" />
        </condition>
      </conditions>
    </state>
    <state name="over">
      <shows><show state="playing" /><show object="overText" /></shows>
      <inputs><input button="enter"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
  <agent>
    <start><tap button="enter" /></start>
    <action name="wait" />
    <action name="redLeft" hold="a" />
    <action name="redRight" hold="d" />
    <action name="redLeap" tap="w" />
    <action name="redGuard" tap="s" />
    <action name="redPunch" tap="f" />
    <action name="redThrow" tap="g" />
    <action name="blueLeft" hold="left" />
    <action name="blueRight" hold="right" />
    <action name="blueLeap" tap="up" />
    <action name="blueGuard" tap="down" />
    <action name="bluePunch" tap="k" />
    <action name="blueThrow" tap="l" />
    <reward>reds - blues</reward>
    <over state="over" />
  </agent>
</game>
