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
            <x>-2</x>
            <y>-2</y>
          </padding>
          <rectangle>
            <width>10</width>
            <height>4</height>
          </rectangle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <type>pixel</type>
      </collisions>
      <actions>
        <action name="a">
          <accelerate direction="down">2</accelerate>
        </action>
      </actions>
      <member>
        <position>
          <x>30</x>
          <y>32</y>
        </position>
        <velocity>
          <x>0</x>
          <y>0</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>14</x>
          <y>42</y>
        </position>
        <velocity>
          <x>0</x>
          <y>0</y>
        </velocity>
      </member>
    </group>
    <group name="f1" class="c3">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding>
            <x>4</x>
            <y>4</y>
          </padding>
          <circle>
            <radius>36</radius>
          </circle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision>
          <inc variable="log">(log * 31 + 597) % 1000003 - log</inc>
          <bounce/>
          <stick/>
        </collision>
        <collision class="c0" object="f6">
          <inc variable="log">(log * 31 + 50) % 1000003 - log</inc>
          <release object="f5">2</release>
        </collision>
      </collisions>
      <actions>
        <action name="b">
          <hop direction="up">2</hop>
        </action>
      </actions>
      <member>
        <position>
          <x>86</x>
          <y>50</y>
        </position>
        <velocity>
          <x>-2</x>
          <y>-4</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>10</x>
          <y>50</y>
        </position>
        <velocity>
          <x>2</x>
          <y>2</y>
        </velocity>
      </member>
    </group>
    <group name="f2" class="c1">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>2</rows>
          <padding>
            <x>-2</x>
            <y>-2</y>
          </padding>
          <circle>
            <radius>5</radius>
          </circle>
        </grid>
      </sprite>
      <acceleration>
        <x>0</x>
        <y>0</y>
      </acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <lockstep>true</lockstep>
        <type>pixel</type>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c3" object="f4">
          <inc variable="log">(log * 31 + 885) % 1000003 - log</inc>
          <stick/>
        </collision>
      </collisions>
      <actions>
        <action name="c">
          <move direction="left">2</move>
        </action>
      </actions>
      <member>
        <position>
          <x>66</x>
          <y>38</y>
        </position>
        <velocity>
          <x>-2</x>
          <y>2</y>
        </velocity>
      </member>
    </group>
    <group name="f3" class="c3">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>1</rows>
          <padding>
            <x>4</x>
            <y>4</y>
          </padding>
          <circle>
            <radius>2</radius>
          </circle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c0">
          <inc variable="log">(log * 31 + 648) % 1000003 - log</inc>
          <stop/>
          <bounce/>
        </collision>
        <collision>
          <inc variable="log">(log * 31 + 264) % 1000003 - log</inc>
        </collision>
      </collisions>
      <actions>
        <action name="d">
          <move direction="right">2</move>
        </action>
      </actions>
      <member>
        <position>
          <x>82</x>
          <y>40</y>
        </position>
        <velocity>
          <x>4</x>
          <y>2</y>
        </velocity>
      </member>
    </group>
    <group name="f4" class="c1">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>1</rows>
          <padding>
            <x>-2</x>
            <y>-2</y>
          </padding>
          <circle>
            <radius>2</radius>
          </circle>
        </grid>
      </sprite>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision class="c1">
          <inc variable="log">(log * 31 + 135) % 1000003 - log</inc>
          <bounce/>
        </collision>
      </collisions>
      <member>
        <position>
          <x>102</x>
          <y>2</y>
        </position>
        <velocity>
          <x>2</x>
          <y>4</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>4</x>
          <y>50</y>
        </position>
        <velocity>
          <x>-4</x>
          <y>-2</y>
        </velocity>
      </member>
    </group>
    <group name="f5" class="c0">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>1</rows>
          <padding>
            <x>6</x>
            <y>6</y>
          </padding>
          <rectangle>
            <width>8</width>
            <height>10</height>
          </rectangle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
      </collisions>
      <member>
        <position>
          <x>18</x>
          <y>60</y>
        </position>
        <velocity>
          <x>0</x>
          <y>0</y>
        </velocity>
      </member>
    </group>
    <group name="f6" class="c2">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding>
            <x>2</x>
            <y>2</y>
          </padding>
          <rectangle>
            <width>8</width>
            <height>10</height>
          </rectangle>
        </grid>
      </sprite>
      <acceleration>
        <x>0</x>
        <y>0</y>
      </acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <fire object="f5"/>
        </collision>
        <collision class="c1">
          <inc variable="log">(log * 31 + 298) % 1000003 - log</inc>
          <bounce/>
          <carry/>
        </collision>
        <collision>
          <inc variable="log">(log * 31 + 84) % 1000003 - log</inc>
        </collision>
      </collisions>
      <member>
        <position>
          <x>14</x>
          <y>62</y>
        </position>
        <velocity>
          <x>0</x>
          <y>-0</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>80</x>
          <y>44</y>
        </position>
        <velocity>
          <x>-2</x>
          <y>4</y>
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
