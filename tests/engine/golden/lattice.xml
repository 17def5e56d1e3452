<!-- A generated scene, frozen for its golden hash. -->
<game>
  <window name="Test">
    <width>160</width>
    <height>160</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables>
    <variable name="log">0</variable>
  </variables>
  <objects>
    <object name="score">
      <sprite>
        <text>
          <number>log % 1000</number>
          <size>14</size>
        </text>
      </sprite>
      <position>
        <x>window.right - score.width</x>
        <y>2</y>
      </position>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
      </collisions>
    </object>
    <group name="f0" class="c0">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>1</rows>
          <padding>
            <x>-4</x>
            <y>-4</y>
          </padding>
          <rectangle>
            <width>4</width>
            <height>10</height>
          </rectangle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision>
          <inc variable="log">(log * 31 + 187) % 1000003 - log</inc>
          <stick/>
          <stop/>
        </collision>
        <collision class="c2">
          <inc variable="log">(log * 31 + 884) % 1000003 - log</inc>
        </collision>
      </collisions>
      <actions>
        <action name="a">
          <move direction="right">2</move>
        </action>
      </actions>
      <member>
        <position>
          <x>94</x>
          <y>34</y>
        </position>
        <velocity>
          <x>0</x>
          <y>0</y>
        </velocity>
      </member>
    </group>
    <group name="f1" class="c0">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>2</rows>
          <padding>
            <x>6</x>
            <y>6</y>
          </padding>
          <bitmap>
            <row>*..*</row>
            <row>.**.</row>
            <row>*...</row>
            <row>****</row>
            <scale>2</scale>
          </bitmap>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c3" unless="c0">
          <inc variable="log">(log * 31 + 420) % 1000003 - log</inc>
          <bounce/>
          <release object="f1">2</release>
        </collision>
      </collisions>
      <actions>
        <action name="b">
          <move direction="down">2</move>
        </action>
      </actions>
      <member>
        <position>
          <x>24</x>
          <y>36</y>
        </position>
        <velocity>
          <x>0</x>
          <y>-4</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>66</x>
          <y>42</y>
        </position>
        <velocity>
          <x>-2</x>
          <y>4</y>
        </velocity>
      </member>
    </group>
    <group name="f2" class="c1">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding>
            <x>4</x>
            <y>4</y>
          </padding>
          <rectangle>
            <width>6</width>
            <height>2</height>
          </rectangle>
        </grid>
      </sprite>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c1" object="f6" unless="c3">
          <inc variable="log">(log * 31 + 727) % 1000003 - log</inc>
          <move direction="up">8</move>
        </collision>
        <collision unless="c1">
          <inc variable="log">(log * 31 + 915) % 1000003 - log</inc>
        </collision>
      </collisions>
      <actions>
        <action name="c">
          <hop direction="down">2</hop>
        </action>
      </actions>
      <member>
        <position>
          <x>10</x>
          <y>56</y>
        </position>
        <velocity>
          <x>-2</x>
          <y>4</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>10</x>
          <y>14</y>
        </position>
        <velocity>
          <x>-4</x>
          <y>-0</y>
        </velocity>
      </member>
    </group>
    <group name="f3" class="c2">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>2</rows>
          <padding>
            <x>2</x>
            <y>2</y>
          </padding>
          <rectangle>
            <width>34</width>
            <height>4</height>
          </rectangle>
        </grid>
      </sprite>
      <acceleration>
        <x>0</x>
        <y>0</y>
      </acceleration>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c0">
          <inc variable="log">(log * 31 + 681) % 1000003 - log</inc>
        </collision>
        <collision class="c0">
          <inc variable="log">(log * 31 + 557) % 1000003 - log</inc>
          <fire object="f0"/>
        </collision>
      </collisions>
      <actions>
        <action name="d">
          <accelerate direction="right">2</accelerate>
        </action>
      </actions>
      <member>
        <position>
          <x>50</x>
          <y>108</y>
        </position>
        <velocity>
          <x>-2</x>
          <y>2</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>58</x>
          <y>20</y>
        </position>
        <velocity>
          <x>-0</x>
          <y>2</y>
        </velocity>
      </member>
    </group>
    <group name="f4" class="c2">
      <sprite name="a">
        <bitmap>
          <row>**.</row>
          <row>.**</row>
          <row>*..</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <sprite name="b">
        <bitmap>
          <row>..*</row>
          <row>*..</row>
          <row>***</row>
          <scale>3</scale>
        </bitmap>
      </sprite>
      <animation>
        <interval>0.05</interval>
        <frame sprite="a"/>
        <frame sprite="b"/>
      </animation>
      <collisions>
        <enabled>false</enabled>
        <type>pixel</type>
        <collision edge="all">
          <die/>
        </collision>
      </collisions>
      <member>
        <position>
          <x>44</x>
          <y>70</y>
        </position>
        <velocity>
          <x>2</x>
          <y>-0</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>90</x>
          <y>78</y>
        </position>
        <velocity>
          <x>-64</x>
          <y>22</y>
        </velocity>
      </member>
    </group>
    <group name="f5" class="c3">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>1</rows>
          <padding>
            <x>0</x>
            <y>0</y>
          </padding>
          <circle>
            <radius>1</radius>
          </circle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c3">
          <inc variable="log">(log * 31 + 388) % 1000003 - log</inc>
          <hop direction="left">0</hop>
          <bounce/>
        </collision>
        <collision class="c2">
          <inc variable="log">(log * 31 + 68) % 1000003 - log</inc>
          <carry/>
        </collision>
      </collisions>
      <member>
        <position>
          <x>12</x>
          <y>86</y>
        </position>
        <velocity>
          <x>-4</x>
          <y>4</y>
        </velocity>
      </member>
    </group>
    <group name="f6" class="c1">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>1</rows>
          <padding>
            <x>-2</x>
            <y>-2</y>
          </padding>
          <rectangle>
            <width>10</width>
            <height>6</height>
          </rectangle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c3">
          <inc variable="log">(log * 31 + 980) % 1000003 - log</inc>
          <bounce/>
          <reset object="f5"/>
        </collision>
        <collision>
          <slower>4</slower>
          <inc variable="log">(log * 31 + 326) % 1000003 - log</inc>
          <bounce/>
        </collision>
      </collisions>
      <member>
        <position>
          <x>84</x>
          <y>34</y>
        </position>
        <velocity>
          <x>36</x>
          <y>38</y>
        </velocity>
      </member>
    </group>
  </objects>
  <states>
    <state name="main">
      <shows>
        <show object="score"/>
        <show object="f0"/>
        <show object="f1"/>
        <show object="f2"/>
        <show object="f3"/>
        <show object="f4"/>
        <show object="f5"/>
        <show object="f6"/>
      </shows>
      <inputs>
        <input button="r">
          <reset/>
        </input>
        <input button="a">
          <trigger object="f0" action="a"/>
        </input>
        <input button="b">
          <trigger object="f1" action="b"/>
        </input>
        <input button="c">
          <trigger object="f2" action="c"/>
        </input>
        <input button="d">
          <trigger object="f3" action="d"/>
        </input>
      </inputs>
      <conditions>
        <condition class="c0">
          <remaining>0</remaining>
          <reset object="f0"/>
        </condition>
      </conditions>
    </state>
  </states>
</game>
