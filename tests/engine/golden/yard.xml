<!-- A generated scene, frozen for its golden hash. -->
<game>
  <window name="Test">
    <width>400</width>
    <height>300</height>
    <background>color.black</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <world><width>120</width><height>120</height></world>
  <variables><variable name="shut">0</variable></variables>
  <objects>
    <object name="o1" class="body">
      <sprite>
        <polygon>
          <point><x>5.491870637308439</x><y>1.2841278245781123</y></point>
          <point><x>5.884223156870568</x><y>3.9792128030762948</y></point>
          <point><x>4.261011581250241</x><y>5.87320219480409</y></point>
          <point><x>2.6485489272923637</x><y>5.451447098300572</y></point>
          <point><x>1.7594060056461451</x><y>3.1369282516415913</y></point>
          <point><x>1.3537711295687727</x><y>1.8969363364159375</y></point>
        </polygon>
      </sprite>
      <position><x>41.04633692074637</x><y>43.521143279677425</y></position>
      <velocity><x>1.9291737606376085</x><y>-4.195865520387386</y></velocity>
      <mass>3</mass>
      <collisions>
        <enabled>true</enabled>
        <collision class="solid"><stick /></collision>
        <collision class="lift"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
        <collision class="body"><stick /></collision>
      </collisions>
      <actions>
        <action name="e"><move direction="left">2.4675777366877507</move></action>
        <action name="f"><move direction="right">3</move></action>
        <action name="g"><jump>6</jump></action>
        <action name="h"><move direction="up">2</move></action>
      </actions>
    </object>
    <object name="o2" class="body">
      <sprite><circle><radius>3.764690466471881</radius></circle></sprite>
      <position><x>18.086589423625842</x><y>28.664706209871113</y></position>
      <velocity><x>3.4464302649593677</x><y>3.817534098657907</y></velocity>
      <acceleration><x>0</x><y>0.5494813537685705</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision class="solid"><stick /></collision>
        <collision class="lift"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
        <collision class="body"><stick /></collision>
      </collisions>
      <actions>
        <action name="i"><move direction="left">4.215554629118994</move></action>
        <action name="j"><move direction="right">3</move></action>
        <action name="k"><jump>6</jump></action>
        <action name="l"><move direction="up">2</move></action>
      </actions>
    </object>
    <object name="o3" class="body">
      <sprite>
        <polygon>
          <point><x>1.4710090537139804</x><y>1.0973711461717983</y></point>
          <point><x>0.7822557172677165</x><y>2.082206225902755</y></point>
          <point><x>0.5221795307745551</x><y>3.4040638985904668</y></point>
          <point><x>1.9368948226367289</x><y>3.3681897061859463</y></point>
          <point><x>3.5731762611304583</x><y>3.6593046947310492</y></point>
          <point><x>3.6407922181348362</x><y>2.2636470528717494</y></point>
          <point><x>2.585707366033938</x><y>0.2693916152097875</y></point>
        </polygon>
      </sprite>
      <position><x>50.438133249865295</x><y>44.39632032743532</y></position>
      <velocity><x>-2.8210861825466482</x><y>4.119464622990916</y></velocity>
      <acceleration><x>0</x><y>0.22595241555387152</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision class="solid"><stick /></collision>
        <collision class="lift"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
        <collision class="body"><stick /></collision>
      </collisions>
      <actions>
        <action name="m"><move direction="left">2.136047694479545</move></action>
        <action name="n"><move direction="right">3</move></action>
        <action name="o"><jump>6</jump></action>
        <action name="p"><move direction="up">2</move></action>
      </actions>
    </object>
    <object name="o4" class="body">
      <sprite>
        <polygon>
          <point><x>0</x><y>13.00801300493785</y></point>
          <point><x>6.504006502468925</x><y>0</y></point>
          <point><x>13.00801300493785</x><y>13.00801300493785</y></point>
        </polygon>
      </sprite>
      <position><x>40.345834554206704</x><y>81.68790148460032</y></position>
      <velocity><x>-14.151107061520676</x><y>96.69498179259986</y></velocity>
      <acceleration><x>0</x><y>0.842509432471775</y></acceleration>
      <collisions>
        <enabled>true</enabled>
        <collision class="solid"><stick /></collision>
        <collision class="lift"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
        <collision class="body"><stick /></collision>
      </collisions>
    </object>
    <object name="o5" class="body">
      <sprite>
        <polygon>
          <point><x>11.72189466064323</x><y>5.519804556427695</y></point>
          <point><x>12.654139772464806</x><y>8.190503409189756</y></point>
          <point><x>3.2490708938605866</x><y>9.043279462469155</y></point>
          <point><x>5.4727710898288215</x><y>4.445936949851987</y></point>
        </polygon>
      </sprite>
      <position><x>73.35434107131621</x><y>35.6423163452611</y></position>
      <velocity><x>1.183187227732157</x><y>-4.825267265691682</y></velocity>
      <acceleration><x>0</x><y>0.9456878125642149</y></acceleration>
      <mass>3</mass>
      <collisions>
        <enabled>true</enabled>
        <grip>true</grip>
        <collision class="solid"><stick /></collision>
        <collision class="lift"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
        <collision class="body"><stick /></collision>
      </collisions>
    </object>
    <object name="o6" class="body">
      <sprite>
        <polygon>
          <point><x>8.583291942443608</x><y>3.20964870878376</y></point>
          <point><x>10.140126821222012</x><y>6.052137633989146</y></point>
          <point><x>10.515759899386389</x><y>10.46425027285369</y></point>
          <point><x>4.633610167389577</x><y>8.807980841035148</y></point>
          <point><x>4.4782243588064565</x><y>6.066671954284232</y></point>
          <point><x>4.374445447577573</x><y>4.829815509275473</y></point>
        </polygon>
      </sprite>
      <position><x>51.113110494681585</x><y>23.610025657676317</y></position>
      <velocity><x>-2.5237706112894234</x><y>4.227048194175731</y></velocity>
      <acceleration><x>0</x><y>0.9769916340664008</y></acceleration>
      <mass>0</mass>
      <collisions>
        <enabled>true</enabled>
        <collision class="solid"><stick /></collision>
        <collision class="lift"><stick /></collision>
        <collision class="ledge" side="bottom"><stick /></collision>
        <collision class="body"><stick /></collision>
      </collisions>
    </object>
    <map name="yard">
      <cell>12</cell>
      <legend>
        <tile char="#" class="solid">
          <sprite><rectangle><width>12</width><height>12</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="-" class="solid">
          <sprite><rectangle><width>12</width><height>1</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="/" class="solid">
          <sprite>
            <polygon>
              <point><x>0</x><y>12</y></point>
              <point><x>12</x><y>12</y></point>
              <point><x>12</x><y>0</y></point>
            </polygon>
          </sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="L" class="solid">
          <sprite>
            <polygon>
              <point><x>0</x><y>0</y></point>
              <point><x>0</x><y>12</y></point>
              <point><x>12</x><y>12</y></point>
            </polygon>
          </sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="o" class="solid">
          <sprite><circle><radius>6</radius></circle></sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
        <tile char="r" class="solid">
          <sprite>
            <polygon>
              <point><x>0</x><y>12</y></point>
              <point><x>12</x><y>12</y></point>
              <point><x>12</x><y>6</y></point>
            </polygon>
          </sprite>
          <position><x>0</x><y>0</y></position>
        </tile>
      </legend>
      <row>##########</row>
      <row>#...L....#</row>
      <row>#..#.....#</row>
      <row>#........#</row>
      <row>#........#</row>
      <row>#.r/....r#</row>
      <row>#/.......#</row>
      <row>#........#</row>
      <row>##/..#.o##</row>
      <row>##########</row>
    </map>
    <object name="o7" class="lift">
      <sprite>
        <rectangle><width>11.986337553717629</width><height>5.400548887761611</height></rectangle>
      </sprite>
      <position><x>17.337882315685935</x><y>51.84923152513172</y></position>
      <while>shut</while>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="o8" class="ledge">
      <sprite>
        <polygon>
          <point><x>13.43781343877943</x><y>1.3798895891567629</y></point>
          <point><x>19.010093560460383</x><y>5.384030884679344</y></point>
          <point><x>15.22110515109773</x><y>12.219545761357056</y></point>
          <point><x>12.475533393228975</x><y>15.072276132061164</y></point>
          <point><x>9.80755967755942</x><y>17.515459885312026</y></point>
          <point><x>5.7208731423324775</x><y>16.32716708887846</y></point>
          <point><x>6.9526897748156555</x><y>11.49031622344571</y></point>
          <point><x>5.919103204014833</x><y>8.861090262510825</y></point>
          <point><x>9.353258788890717</x><y>4.151378181492098</y></point>
        </polygon>
      </sprite>
      <position><x>49.499468795889555</x><y>42.91750564494309</y></position>
      <collisions><enabled>true</enabled></collisions>
      <steering>
        <follow>
          <speed>2.714636333034587</speed>
          <point><x>33.88522716890958</x><y>19.927570932129832</y></point>
          <point><x>33.88522716890958</x><y>42.91750564494309</y></point>
          <point><x>49.499468795889555</x><y>42.91750564494309</y></point>
        </follow>
      </steering>
    </object>
    <object name="o9" class="lift">
      <sprite>
        <rectangle><width>15.908224136075287</width><height>10.211030040670062</height></rectangle>
      </sprite>
      <position><x>23.35182215714947</x><y>44.156414389947464</y></position>
      <while>shut</while>
      <collisions><enabled>true</enabled></collisions>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows>
        <show object="o1" />
        <show object="o2" />
        <show object="o3" />
        <show object="o4" />
        <show object="o5" />
        <show object="o6" />
        <show object="yard" />
        <show object="o7" />
        <show object="o8" />
        <show object="o9" />
      </shows>
      <inputs>
        <input button="e"><trigger object="o1" action="e" /></input>
        <input button="f"><trigger object="o1" action="f" /></input>
        <input button="g"><trigger object="o1" action="g" /></input>
        <input button="h"><trigger object="o1" action="h" /></input>
        <input button="i"><trigger object="o2" action="i" /></input>
        <input button="j"><trigger object="o2" action="j" /></input>
        <input button="k"><trigger object="o2" action="k" /></input>
        <input button="l"><trigger object="o2" action="l" /></input>
        <input button="m"><trigger object="o3" action="m" /></input>
        <input button="n"><trigger object="o3" action="n" /></input>
        <input button="o"><trigger object="o3" action="o" /></input>
        <input button="p"><trigger object="o3" action="p" /></input>
      </inputs>
      <timers><timer><every>0.2</every><set variable="shut">not shut</set></timer></timers>
    </state>
  </states>
</game>
