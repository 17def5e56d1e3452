<!-- One button: Space flaps. Each pair of pipes that the bird passes is a point. -->
<game>
  <window name="Flap">
    <width>320</width><height>480</height><background>#4898c8</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="gap">200</variable>
  </variables>
  <objects>
    <group name="pipes">
      <sprite><rectangle><width>50</width><height>320</height><color>color.forestgreen</color></rectangle></sprite>
      <position><x>320</x><y>0</y></position>
      <velocity><x>-2</x><y>0</y></velocity>
      <hidden>true</hidden>
      <collisions><enabled>true</enabled></collisions>
      <conditions>
        <condition once="true">
          <when>self.y over 0 and self.x + self.width under bird.x</when><inc variable="score" />
        </condition>
        <condition><when>self.x under -50</when><die /></condition>
      </conditions>
      <count>6</count>
    </group>
    <object name="bird">
      <sprite>
        <bitmap>
          <row>..****..</row><row>.****.*.</row><row>********</row><row>*******.</row>
          <row>..****..</row>
          <scale>3</scale><color>color.yellow</color>
        </bitmap>
      </sprite>
      <position><x>70</x><y>200</y></position>
      <acceleration><x>0</x><y>0.25</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><stick /></collision>
        <collision edge="bottom"><goto state="lost" /></collision>
        <collision object="pipes"><goto state="lost" /></collision>
      </collisions>
    </object>
    <object name="status">
      <sprite>
        <text><template>Score {score}</template><size>18</size></text>
      </sprite>
      <position><x>8</x><y>8</y></position>
    </object>
    <object name="logo">
      <sprite>
        <text><content>Flap</content><size>44</size></text>
      </sprite>
      <position><x>window.width.center - self.width / 2</x><y>160</y></position>
    </object>
    <object name="help">
      <sprite>
        <text><content>Space starts, and flaps.</content><size>16</size></text>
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
        <show object="pipes" /><show object="bird" /><show object="status" />
      </shows>
      <inputs><input button="space"><set variable="bird.vy">-5</set></input></inputs>
      <timers>
        <timer>
          <every>1.5</every>
          <set variable="gap"><random min="60" max="290" /></set>
          <spawn object="pipes"><position><x>320</x><y>gap - 320</y></position></spawn>
          <spawn object="pipes"><position><x>320</x><y>gap + 130</y></position></spawn>
        </timer>
      </timers>
    </state>
    <state name="lost">
      <shows><show state="playing" /><show object="ending" /></shows>
      <inputs><input button="space"><reset /><goto state="playing" /></input></inputs>
    </state>
  </states>
</game>
