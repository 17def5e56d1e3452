<game>
  <window name="Cellar">
    <width>100</width><height>80</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>200</width><height>160</height></world>
  <variables>
    <variable name="level">1</variable>
    <variable name="stings">0</variable>
    <link name="last" />
  </variables>
  <objects>
    <map name="cellar">
      <while>level == 1</while>
      <cell>20</cell>
      <legend>
        <tile char="#" class="wall"><sprite><rectangle><width>20</width><height>20</height></rectangle></sprite></tile>
        <tile char="o" class="coin"><sprite><circle><radius>3</radius></circle></sprite></tile>
        <tile char="O" class="coin"><sprite><circle><radius>5</radius></circle></sprite></tile>
        <tile char="^" class="nettle" />
        <place char="H" object="hero" />
        <place char="r" object="rats" />
        <place char="b" object="bats" />
      </legend>
      <row>##########</row>
      <row>#Hooo^^^r#</row>
      <row>#o######.#</row>
      <row>#.r..o..b#</row>
      <row>##########</row>
    </map>
    <map name="attic" like="cellar">
      <while>level == 2</while>
      <row>##########</row>
      <row>#r..b...o#</row>
      <row>#..Hoo^^.#</row>
      <row>##########</row>
    </map>
    <map name="hedge">
      <position><x>0</x><y>100</y></position>
      <cell>10</cell>
      <legend>
        <tile char="#" class="bush"><sprite><circle><radius>5</radius></circle></sprite></tile>
        <tile char="," class="grass"><sprite><circle><radius>1</radius></circle></sprite></tile>
      </legend>
      <maze wall="#" floor=","><columns>19</columns><rows>5</rows></maze>
    </map>
    <object name="hero">
      <sprite><rectangle><width>20</width><height>20</height><color>color.yellow</color></rectangle></sprite>
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
        <collision class="coin"><die object="other" /></collision>
        <collision class="nettle" once="true"><inc variable="stings" /></collision>
        <collision object="rats" once="true"><inc variable="other.bites" /><set variable="last">other</set></collision>
      </collisions>
      <actions>
        <action name="east"><move direction="right">2</move></action>
        <action name="west"><move direction="left">2</move></action>
        <action name="north"><move direction="up">2</move></action>
        <action name="south"><move direction="down">2</move></action>
      </actions>
      <cell>20</cell>
    </object>
    <group name="rats">
      <sprite><circle><radius>4</radius></circle></sprite>
      <collisions><enabled>true</enabled></collisions>
      <variables><variable name="bites">0</variable></variables>
      <steering>
        <follow relative="true">
          <speed>0.3</speed>
          <point><x>0</x><y>5</y></point><point><x>5</x><y>0</y></point><point><x>0</x><y>0</y></point>
        </follow>
      </steering>
    </group>
    <group name="bats">
      <sprite><circle><radius>4</radius></circle></sprite>
      <while>stings % 2 == 0</while>
    </group>
    <object name="mower">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>11</x><y>111</y></position>
      <velocity><x>1</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision class="grass"><die object="other" /></collision>
      </collisions>
    </object>
    <group name="jaws">
      <sprite><rectangle><width>10</width><height>8</height></rectangle></sprite>
      <collisions><enabled>true</enabled></collisions>
      <member><position><x>8</x><y>151</y></position></member>
      <member><position><x>16</x><y>145</y></position></member>
    </group>
    <object name="nut">
      <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <position><x>20</x><y>153</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
        <collision object="jaws"><stick /></collision>
        <collision object="press"><stick /></collision>
      </collisions>
    </object>
    <object name="press">
      <sprite><rectangle><width>10</width><height>8</height></rectangle></sprite>
      <position><x>30</x><y>151</y></position>
      <collisions><enabled>true</enabled></collisions>
      <steering><follow><speed>0.5</speed><point><x>19</x><y>151</y></point><point><x>30</x><y>151</y></point></follow></steering>
    </object>
    <object name="label">
      <sprite><text><number>remaining(coin)</number><size>10</size></text></sprite>
      <position><x>window.right - self.width</x><y>0</y></position>
      <scroll>0</scroll>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows>
        <show object="cellar" /><show object="attic" /><show object="hedge" /><show object="mower" />
        <show object="jaws" /><show object="nut" /><show object="press" /><show object="label" />
      </shows>
      <inputs>
        <input button="right"><trigger object="hero" action="east" /></input>
        <input button="left"><trigger object="hero" action="west" /></input>
        <input button="up"><trigger object="hero" action="north" /></input>
        <input button="down"><trigger object="hero" action="south" /></input>
        <input button="n"><set variable="level">3 - level</set></input>
        <input button="m"><reset object="hedge" /></input>
        <input button="r"><reset object="cellar" /></input>
        <input button="q"><goto state="away" /></input>
      </inputs>
      <camera follow="hero" />
    </state>
    <state name="away">
      <shows />
      <inputs><input button="q"><goto state="main" /></input><input button="r"><reset /></input></inputs>
    </state>
  </states>
</game>
