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
            <x>1.4798223962127937</x>
            <y>1.4798223962127937</y>
          </padding>
          <rectangle>
            <width>10.412085788884617</width>
            <height>9.565668380159323</height>
          </rectangle>
        </grid>
      </sprite>
      <acceleration>
        <x>0</x>
        <y>1.375744325448075</y>
      </acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
        <collision>
          <inc variable="log">(log * 31 + 285) % 1000003 - log</inc>
          <bounce/>
          <bounce/>
        </collision>
      </collisions>
      <actions>
        <action name="a">
          <hop direction="up">2</hop>
        </action>
      </actions>
      <member>
        <position>
          <x>
            <random min="0" max="112"/>
          </x>
          <y>
            <random min="0" max="112"/>
          </y>
        </position>
        <velocity>
          <x>
            <random min="-80" max="80"/>
          </x>
          <y>
            <random min="-80" max="80"/>
          </y>
        </velocity>
      </member>
    </group>
    <group name="f1" class="c3">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding>
            <x>-2.7395062016682887</x>
            <y>-2.7395062016682887</y>
          </padding>
          <circle>
            <radius>5.86366279255566</radius>
          </circle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
      </collisions>
      <actions>
        <action name="b">
          <hop direction="down">2</hop>
        </action>
      </actions>
      <member>
        <position>
          <x>83.82206103928615</x>
          <y>16.897833560678635</y>
        </position>
        <velocity>
          <x>4.6837715303197065</x>
          <y>3.9581708043052313</y>
        </velocity>
      </member>
      <member>
        <position>
          <x>90.54125197662269</x>
          <y>39.93757400146647</y>
        </position>
        <velocity>
          <x>-3.8917623379604938</x>
          <y>-4.9329542455040905</y>
        </velocity>
      </member>
    </group>
    <group name="f2" class="c3">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>2</rows>
          <padding>
            <x>0.8381157229086744</x>
            <y>0.8381157229086744</y>
          </padding>
          <circle>
            <radius>5.831772549671782</radius>
          </circle>
        </grid>
      </sprite>
      <acceleration>
        <x>0</x>
        <y>0.8322360229321335</y>
      </acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <bounce/>
        </collision>
      </collisions>
      <actions>
        <action name="c">
          <accelerate direction="down">2</accelerate>
        </action>
      </actions>
      <member>
        <position>
          <x>
            <random min="0" max="112"/>
          </x>
          <y>
            <random min="0" max="112"/>
          </y>
        </position>
        <velocity>
          <x>
            <random min="-5" max="5"/>
          </x>
          <y>
            <random min="-5" max="5"/>
          </y>
        </velocity>
      </member>
      <member>
        <position>
          <x>22.14604793809307</x>
          <y>6.412739062413449</y>
        </position>
        <velocity>
          <x>1.822271795760595</x>
          <y>-2.024107969414363</y>
        </velocity>
      </member>
    </group>
    <group name="f3" class="c3">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>1</rows>
          <padding>
            <x>-0.6537453433596125</x>
            <y>-0.6537453433596125</y>
          </padding>
          <rectangle>
            <width>2.23073773510443</width>
            <height>4.855708749807819</height>
          </rectangle>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision unless="c0">
          <inc variable="log">(log * 31 + 459) % 1000003 - log</inc>
        </collision>
        <collision>
          <inc variable="log">(log * 31 + 174) % 1000003 - log</inc>
          <carry/>
          <stick/>
        </collision>
      </collisions>
      <actions>
        <action name="d">
          <accelerate direction="up">2</accelerate>
        </action>
      </actions>
      <member>
        <position>
          <x>
            <random min="0" max="112"/>
          </x>
          <y>
            <random min="0" max="112"/>
          </y>
        </position>
        <velocity>
          <x>0</x>
          <y>0</y>
        </velocity>
      </member>
    </group>
    <group name="f4" class="c3">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding>
            <x>-3.7155736423938563</x>
            <y>-3.7155736423938563</y>
          </padding>
          <bitmap>
            <row>*..*</row>
            <row>.**.</row>
            <row>*...</row>
            <row>****</row>
            <scale>3</scale>
          </bitmap>
        </grid>
      </sprite>
      <acceleration>
        <x>0</x>
        <y>0.5982216024726694</y>
      </acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">
          <stick/>
        </collision>
      </collisions>
      <member>
        <position>
          <x>
            <random min="0" max="112"/>
          </x>
          <y>
            <random min="0" max="112"/>
          </y>
        </position>
        <velocity>
          <x>
            <random min="-5" max="5"/>
          </x>
          <y>
            <random min="-5" max="5"/>
          </y>
        </velocity>
      </member>
      <member>
        <position>
          <x>
            <random min="0" max="112"/>
          </x>
          <y>
            <random min="0" max="112"/>
          </y>
        </position>
        <velocity>
          <x>
            <random min="-5" max="5"/>
          </x>
          <y>
            <random min="-5" max="5"/>
          </y>
        </velocity>
      </member>
    </group>
    <group name="f5" class="c3">
      <sprite>
        <grid>
          <columns>1</columns>
          <rows>2</rows>
          <padding>
            <x>3.2761255769511237</x>
            <y>3.2761255769511237</y>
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
        <lockstep>true</lockstep>
        <collision edge="all">
          <bounce/>
        </collision>
      </collisions>
      <member>
        <position>
          <x>92.71111568598721</x>
          <y>16.069933548341968</y>
        </position>
        <velocity>
          <x>-0.2097939777375215</x>
          <y>-1.1734089279194815</y>
        </velocity>
      </member>
    </group>
    <group name="f6" class="c2">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>2</rows>
          <padding>
            <x>-3.840850365996724</x>
            <y>-3.840850365996724</y>
          </padding>
          <bitmap>
            <row>*..*</row>
            <row>.**.</row>
            <row>*...</row>
            <row>****</row>
            <scale>3</scale>
          </bitmap>
        </grid>
      </sprite>
      <collisions>
        <enabled>true</enabled>
        <collision object="f2" unless="c2">
          <inc variable="log">(log * 31 + 883) % 1000003 - log</inc>
        </collision>
        <collision class="c0" unless="c3">
          <inc variable="log">(log * 31 + 11) % 1000003 - log</inc>
          <reset object="f1"/>
          <carry/>
        </collision>
      </collisions>
      <member>
        <position>
          <x>56.51850987197119</x>
          <y>101.34084204219454</y>
        </position>
        <velocity>
          <x>0</x>
          <y>0</y>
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
