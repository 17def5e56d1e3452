<!-- A generated scene, frozen for its golden hash. -->
<game>
  <window name="Test">
    <width>160</width>
    <height>160</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <world wrap="vertical"><width>160</width><height>160</height></world>
  <variables><variable name="log">0</variable></variables>
  <objects>
    <object name="score">
      <sprite><text><number>log % 1000</number><size>14</size></text></sprite>
      <position><x>window.right - score.width</x><y>2</y></position>
      <collisions><enabled>true</enabled><type>pixel</type></collisions>
    </object>
    <group name="f0" class="c0">
      <sprite>
        <polygon>
          <point><x>11.216914722141347</x><y>4.715764906973234</y></point>
          <point><x>12.827885836383093</x><y>7.759085531362237</y></point>
          <point><x>10.594360133078249</x><y>11.185683242573196</y></point>
          <point><x>7.747491805124863</x><y>11.326628180453115</y></point>
          <point><x>3.2730332754015716</x><y>14.61364872133884</y></point>
          <point><x>4.978604988596935</x><y>8.274735017131395</y></point>
          <point><x>7.2411022429792915</x><y>5.68321088039018</y></point>
        </polygon>
      </sprite>
      <acceleration><x>0</x><y>1</y></acceleration>
      <heading>2.1660008074931536</heading>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision><inc variable="log">(log * 31 + 787) % 1000003 - log</inc><die /></collision>
        <collision class="c2" side="horizontal"><stick /></collision>
        <collision class="c3"><stick /></collision>
        <collision object="one" once="true">
          <set variable="log">(log * 41 + other.column * 11 + other.row) % 1000003</set>
          <die object="other" />
        </collision>
      </collisions>
      <actions><action name="a"><accelerate direction="left">2</accelerate></action></actions>
      <timers><timer><every>0.05</every><inc variable="self.heading">45</inc></timer></timers>
      <steering><chase><speed>2.0882014951694416</speed><x>80</x><y>80</y></chase></steering>
      <member>
        <position><x>104.54963270083596</x><y>41.139136118670166</y></position>
        <velocity><x>-3.460535663794171</x><y>-3.3370286251937333</y></velocity>
      </member>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x><random min="-5" max="5" /></x><y><random min="-5" max="5" /></y></velocity>
      </member>
    </group>
    <group name="f1" class="c3">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>1</rows>
          <padding><x>1.9216795718467417</x><y>1.9216795718467417</y></padding>
          <rectangle><width>10.284037213295765</width><height>6.484966361380317</height></rectangle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <collision edge="all"><bounce /></collision>
      </collisions>
      <actions><action name="b"><hop direction="down">2</hop></action></actions>
      <member>
        <position><x>51.2106117931864</x><y>104.65768265275817</y></position>
        <velocity><x>-1.9961905393944948</x><y>-4.971613827830518</y></velocity>
      </member>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x><random min="-5" max="5" /></x><y><random min="-5" max="5" /></y></velocity>
      </member>
    </group>
    <group name="f2" class="c1">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>1</rows>
          <padding><x>-2.9875574239358125</x><y>-2.9875574239358125</y></padding>
          <circle><radius>5.008228178115058</radius></circle>
        </grid>
      </sprite>
      <acceleration><x>0</x><y>1</y></acceleration>
      <mass>0</mass>
      <collisions><enabled>false</enabled><collision edge="all"><bounce /></collision></collisions>
      <actions><action name="c"><move direction="up">2</move></action></actions>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x><random min="-5" max="5" /></x><y><random min="-5" max="5" /></y></velocity>
      </member>
    </group>
    <group name="f3" class="c3">
      <sprite>
        <polygon>
          <point><x>0</x><y>0</y></point>
          <point><x>2</x><y>0</y></point>
          <point><x>2</x><y>9.24217248322627</y></point>
          <point><x>11.24217248322627</x><y>9.24217248322627</y></point>
          <point><x>11.24217248322627</x><y>11.24217248322627</y></point>
          <point><x>0</x><y>11.24217248322627</y></point>
        </polygon>
      </sprite>
      <acceleration><x>0</x><y>1.2243034169689604</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><hop direction="up">4.468293136613594</hop></collision>
      </collisions>
      <actions><action name="d"><hop direction="down">2</hop></action></actions>
      <member>
        <position><x>47.422961924987995</x><y>80.47310865784208</y></position>
        <velocity><x>1.1717680222957663</x><y>0.16643179944285347</y></velocity>
      </member>
      <member>
        <position><x>20.682177942228076</x><y>65.77112275529714</y></position>
        <velocity><x>4.488046970542603</x><y>-0.9771363555597166</y></velocity>
      </member>
    </group>
    <group name="f4" class="c0">
      <sprite>
        <line><from><x>0</x><y>0</y></from><to><x>14</x><y>6</y></to><thickness>2</thickness></line>
        <line><from><x>14</x><y>6</y></from><to><x>3</x><y>12</y></to></line>
      </sprite>
      <heading>302.033319065773</heading>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <grip>true</grip>
        <collision object="f2"><inc variable="log">(log * 31 + 625) % 1000003 - log</inc></collision>
        <collision class="c3"><stick /></collision>
      </collisions>
      <steering><attract object="f0"><strength>254.2264489181311</strength></attract></steering>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x>0</x><y>0</y></velocity>
      </member>
    </group>
    <group name="f5" class="c0">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding><x>-0.4616042424858233</x><y>-0.4616042424858233</y></padding>
          <circle><radius>38.975217009551685</radius></circle>
        </grid>
      </sprite>
      <mass>3</mass>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision class="c2">
          <inc variable="log">(log * 31 + 708) % 1000003 - log</inc>
          <reset object="f1" />
          <bounce />
        </collision>
        <collision unless="c3"><inc variable="log">(log * 31 + 170) % 1000003 - log</inc></collision>
        <collision class="c3"><stick /></collision>
      </collisions>
      <cell>16</cell>
      <steering>
        <chase class="c2"><when>log % 5 != 0</when><speed>-2.6880804336393087</speed><turn>40</turn></chase>
        <wander><speed>2</speed></wander>
      </steering>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x><random min="-5" max="5" /></x><y><random min="-5" max="5" /></y></velocity>
      </member>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x><random min="-5" max="5" /></x><y><random min="-5" max="5" /></y></velocity>
      </member>
    </group>
    <group name="f6" class="c0">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding><x>2.886661837212684</x><y>2.886661837212684</y></padding>
          <bitmap><row>*..*</row><row>.**.</row><row>*...</row><row>****</row><scale>3</scale></bitmap>
        </grid>
      </sprite>
      <acceleration><x>0</x><y>1</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision unless="c2"><inc variable="log">(log * 31 + 414) % 1000003 - log</inc></collision>
        <collision class="c3"><inc variable="log">(log * 31 + 729) % 1000003 - log</inc></collision>
        <collision class="c1" side="horizontal"><stick /></collision>
        <collision class="c2" side="horizontal"><stick /></collision>
      </collisions>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x>0</x><y>0</y></velocity>
      </member>
      <member>
        <position><x><random min="0" max="112" /></x><y><random min="0" max="112" /></y></position>
        <velocity><x>0</x><y>0</y></velocity>
      </member>
    </group>
    <object name="hero" class="c1">
      <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="c2"><stick /></collision>
        <collision class="c0"><stick /></collision>
        <collision class="c1"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="up"><jump>5</jump></action>
      </actions>
      <variables><variable name="n">0</variable><link name="owner" /></variables>
      <cell>16</cell>
    </object>
    <group name="guests" class="c3">
      <sprite><circle><radius>2</radius></circle></sprite>
      <velocity><x>-2</x><y>0</y></velocity>
      <acceleration><x>0</x><y>1</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision class="c0"><stick /></collision>
        <collision class="c0"><stick /></collision>
        <collision class="c0" side="bottom"><stick /></collision>
        <collision class="c3" once="true">
          <set variable="log">(log * 41 + other.column * 11 + other.row) % 1000003</set>
          <die object="other" />
        </collision>
      </collisions>
      <steering>
        <follow end="loop">
          <speed>5.9367783957160825</speed>
          <point><x>71.59107558742305</x><y>130.51747508996525</y></point>
          <point><x>150.33423334936714</x><y>63.7217908982041</y></point>
          <point><x>26.902138572821226</x><y>150.6892961979786</y></point>
        </follow>
      </steering>
      <member><position><x>80</x><y>0</y></position></member>
    </group>
    <map name="one">
      <position><x>-8.833226753747017</x><y>80</y></position>
      <cell>32</cell>
      <legend>
        <tile char="#" class="c3" />
        <tile char="/" class="c1">
          <sprite>
            <polygon>
              <point><x>0</x><y>32</y></point>
              <point><x>32</x><y>32</y></point>
              <point><x>32</x><y>0</y></point>
            </polygon>
          </sprite>
        </tile>
        <tile char="v" class="c2">
          <sprite>
            <polygon>
              <point><x>0</x><y>0</y></point>
              <point><x>16</x><y>16</y></point>
              <point><x>32</x><y>0</y></point>
              <point><x>32</x><y>32</y></point>
              <point><x>0</x><y>32</y></point>
            </polygon>
          </sprite>
        </tile>
        <tile char="o" class="c0"><sprite><circle><radius>8</radius></circle></sprite></tile>
        <tile char="-" class="c1">
          <sprite><rectangle><width>32</width><height>2</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="~"><sprite><rectangle><width>64</width><height>64</height></rectangle></sprite></tile>
      </legend>
      <maze wall="#"><columns>5</columns><rows>5</rows></maze>
    </map>
    <map name="two">
      <cell>16</cell>
      <legend>
        <tile char="#" class="c3" />
        <tile char="/" class="c3">
          <sprite>
            <polygon>
              <point><x>0</x><y>16</y></point>
              <point><x>16</x><y>16</y></point>
              <point><x>16</x><y>0</y></point>
            </polygon>
          </sprite>
        </tile>
        <tile char="v" class="c0">
          <sprite>
            <polygon>
              <point><x>0</x><y>0</y></point>
              <point><x>8</x><y>8</y></point>
              <point><x>16</x><y>0</y></point>
              <point><x>16</x><y>16</y></point>
              <point><x>0</x><y>16</y></point>
            </polygon>
          </sprite>
        </tile>
        <tile char="o" class="c0"><sprite><circle><radius>4</radius></circle></sprite></tile>
        <tile char="-" class="c2">
          <sprite><rectangle><width>16</width><height>2</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="~"><sprite><rectangle><width>32</width><height>32</height></rectangle></sprite></tile>
        <place char="H" object="hero" />
        <place char="g" object="guests" on="o" align="bottom" />
      </legend>
      <row>Hv#......o</row>
      <row>o#o....v#.</row>
      <row>......o...</row>
      <row>.#..../...</row>
      <row>#...v#...~</row>
      <row>#...#o....</row>
      <row>.o...#.#.~</row>
      <row>....-v.-..</row>
      <row>~v..#...~.</row>
      <row>...#.#.-.g</row>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows>
        <show object="score" />
        <show object="f0" />
        <show object="f1" />
        <show object="f2" />
        <show object="f3" />
        <show object="f4" />
        <show object="f5" />
        <show object="f6" />
        <show object="hero" />
        <show object="guests" />
        <show object="one" />
        <show object="two" />
      </shows>
      <inputs>
        <input button="t"><reset object="two" /></input>
        <input button="u"><with class="c1" pick="random"><die object="it" /></with></input>
        <input button="r"><reset /></input>
        <input button="a"><trigger object="f0" action="a" /></input>
        <input button="b"><trigger object="f1" action="b" /></input>
        <input button="c"><trigger object="f2" action="c" /></input>
        <input button="d"><trigger object="f3" action="d" /></input>
        <input button="left"><trigger object="hero" action="left" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
        <input button="up"><trigger object="hero" action="up" /></input>
      </inputs>
      <conditions><condition class="c0"><remaining>0</remaining><reset object="f0" /></condition></conditions>
      <camera follow="hero" />
    </state>
  </states>
</game>
