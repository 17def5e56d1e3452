<!-- Eat smaller fish to grow, and keep away from bigger ones. 150 fish share a sea that is joined left to right:
     minnows flee, perch hunt minnows, and sharks hunt perch and you. Those that are eaten come back out of sight. -->
<game>
  <window name="Big Fish">
    <width>800</width><height>600</height><background>#0a3c64</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="horizontal"><width>2400</width><height>1200</height></world>
  <variables>
    <variable name="score">0</variable>
    <variable name="lives">3</variable>
    <formula name="offshore"><random min="0" max="1400" /></formula>
  </variables>
  <objects>
    <group name="weeds">
      <sprite>
        <bitmap>
          <row>.*.</row><row>*..</row><row>.*.</row><row>..*</row>
          <row>.*.</row><row>*..</row><row>.*.</row><row>.*.</row>
          <scale>10</scale><color>#208050</color>
        </bitmap>
      </sprite>
      <position><x><random min="0" max="2400" /></x><y>1120</y></position>
      <count>30</count>
    </group>
    <trait name="swimming">
      <position><x><random min="500" max="2300" /></x><y><random min="20" max="1140" /></y></position>
      <collisions><enabled>true</enabled><collision edge="vertical"><bounce /></collision></collisions>
      <conditions>
        <condition><when>self.vx != 0</when><set variable="self.mirrored">self.vx under 0</set></condition>
      </conditions>
    </trait>
    <group name="minnows" class="fish" like="swimming">
      <sprite>
        <bitmap>
          <row>*..****..</row><row>********.</row><row>.*****.**</row><row>********.</row>
          <row>*..****..</row>
          <scale>2</scale><color>#b0e0f0</color>
        </bitmap>
      </sprite>
      <variables><variable name="size">1</variable></variables>
      <steering>
        <chase object="hero">
          <when>distance(self, hero) under 110</when><speed>-2.2</speed><turn>6</turn>
        </chase>
        <chase object="perch">
          <when>distance(self, perch) under 80</when><speed>-2</speed><turn>6</turn>
        </chase>
        <wander><speed>1</speed><turn>6</turn></wander>
      </steering>
      <count>110</count>
    </group>
    <group name="perch" class="fish" like="swimming">
      <sprite>
        <bitmap>
          <row>*..****..</row><row>********.</row><row>.*****.**</row><row>********.</row>
          <row>*..****..</row>
          <scale>4</scale><color>#70d060</color>
        </bitmap>
      </sprite>
      <collisions><collision object="minnows"><die object="other" /></collision></collisions>
      <variables><variable name="size">3</variable></variables>
      <steering>
        <chase object="hero">
          <when>hero.size over self.size and distance(self, hero) under 140</when><speed>-2.4</speed><turn>6</turn>
        </chase>
        <chase object="sharks">
          <when>distance(self, sharks) under 130</when><speed>-2.2</speed><turn>6</turn>
        </chase>
        <chase object="minnows">
          <when>distance(self, minnows) under 100</when><speed>1.7</speed><turn>6</turn>
        </chase>
        <wander><speed>1.2</speed><turn>6</turn></wander>
      </steering>
      <count>32</count>
    </group>
    <group name="sharks" class="fish" like="swimming">
      <sprite>
        <bitmap>
          <row>*..****..</row><row>********.</row><row>.*****.**</row><row>********.</row>
          <row>*..****..</row>
          <scale>8</scale><color>#8090a8</color>
        </bitmap>
      </sprite>
      <collisions><collision object="perch"><die object="other" /></collision></collisions>
      <variables><variable name="size">5</variable></variables>
      <steering>
        <chase object="hero">
          <when>distance(self, hero) under 200</when><speed>hero.size over self.size ? -2.4 : 2</speed><turn>6</turn>
        </chase>
        <chase object="perch">
          <when>distance(self, perch) under 160</when><speed>1.9</speed><turn>6</turn>
        </chase>
        <wander><speed>1.3</speed><turn>6</turn></wander>
      </steering>
      <count>8</count>
    </group>
    <object name="hero">
      <sprite>
        <bitmap>
          <row>*..****..</row><row>********.</row><row>.*****.**</row><row>********.</row>
          <row>*..****..</row>
          <scale>3</scale><color>color.orange</color>
        </bitmap>
      </sprite>
      <position><x>180</x><y>600</y></position>
      <drag>0.06</drag>
      <collisions>
        <enabled>true</enabled>
        <collision edge="vertical"><stick /></collision>
        <collision class="fish">
          <when>other.size under self.size</when>
          <die object="other" /><inc variable="score">10 * other.size</inc>
        </collision>
        <collision class="fish">
          <when>other.size over self.size and self.safe atmost 0</when>
          <dec variable="lives" /><set variable="self.safe">3</set>
        </collision>
      </collisions>
      <actions>
        <action name="left"><accelerate direction="left">0.25</accelerate><set variable="self.mirrored">1</set></action>
        <action name="right">
          <accelerate direction="right">0.25</accelerate><set variable="self.mirrored">0</set>
        </action>
        <action name="up"><accelerate direction="up">0.25</accelerate></action>
        <action name="down"><accelerate direction="down">0.25</accelerate></action>
      </actions>
      <variables>
        <variable name="safe">3</variable>
        <formula name="size">score under 150 ? 2 : score under 900 ? 4 : 6</formula>
      </variables>
      <timers><timer><when>self.safe over 0</when><every>1</every><dec variable="self.safe" /></timer></timers>
      <modes align="center">
        <mode name="small">
          <conditions><condition><when>self.size over 2</when><become mode="grown" /></condition></conditions>
        </mode>
        <mode name="grown">
          <sprite>
            <bitmap>
              <row>*..****..</row><row>********.</row><row>.*****.**</row><row>********.</row>
              <row>*..****..</row>
              <scale>6</scale><color>color.orange</color>
            </bitmap>
          </sprite>
          <conditions><condition><when>self.size over 4</when><become mode="huge" /></condition></conditions>
        </mode>
        <mode name="huge">
          <sprite>
            <bitmap>
              <row>*..****..</row><row>********.</row><row>.*****.**</row><row>********.</row>
              <row>*..****..</row>
              <scale>10</scale><color>color.orange</color>
            </bitmap>
          </sprite>
        </mode>
      </modes>
      <opacity>self.safe over 0 ? 0.5 : 1</opacity>
    </object>
    <object name="hud">
      <sprite>
        <text><template>Score {score}   Lives {lives}</template><size>18</size></text>
      </sprite>
      <position><x>10</x><y>8</y></position>
      <scroll>0</scroll>
    </object>
    <object name="heading">
      <sprite>
        <text><content>Big Fish</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
      <scroll>0</scroll>
    </object>
    <object name="hint">
      <sprite>
        <text><content>Arrows swim. Space starts.</content><size>16</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>270</y></position>
      <scroll>0</scroll>
    </object>
    <object name="ending">
      <sprite>
        <text><content>Game over. Press Space.</content><size>28</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>200</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="heading" /><show object="hint" /></shows>
      <inputs><input button="space"><goto state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="weeds" /><show object="minnows" /><show object="perch" /><show object="sharks" />
        <show object="hero" /><show object="hud" />
      </shows>
      <inputs>
        <input button="left a"><trigger object="hero" action="left" /></input>
        <input button="right d"><trigger object="hero" action="right" /></input>
        <input button="up w"><trigger object="hero" action="up" /></input>
        <input button="down s"><trigger object="hero" action="down" /></input>
      </inputs>
      <conditions><condition><when>lives atmost 0</when><goto state="lost" /></condition></conditions>
      <timers>
        <timer>
          <every>0.1</every>
          <spawn object="minnows">
            <position><x>hero.x + 500 + offshore</x><y><random min="20" max="1140" /></y></position>
          </spawn>
          <spawn object="perch">
            <position><x>hero.x + 500 + offshore</x><y><random min="20" max="1140" /></y></position>
          </spawn>
          <spawn object="sharks">
            <position><x>hero.x + 500 + offshore</x><y><random min="20" max="1140" /></y></position>
          </spawn>
        </timer>
      </timers>
      <camera follow="hero" />
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
