<!-- Herd three straying sheep into the pen within a minute, keeping them out of the pond. The arrow keys run the
     dog, and a sheep that it comes near trots straight away from it. -->
<game>
  <window name="Sheepdog">
    <width>640</width><height>480</height><background>#4f8f46</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="time">3600</variable> <!-- frames left -->
    <variable name="penned">0</variable>
    <variable name="shy">1.6</variable> <!-- how fast a sheep flees -->
  </variables>
  <objects>
    <object name="pond">
      <sprite><circle><radius>48</radius><color>#3d7fc4</color></circle></sprite>
      <position><x>290</x><y>180</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <object name="pen">
      <sprite><bitmap>
        <row>***********</row><row>*.*.*.*.*.*</row><row>*.........*</row><row>**.......**</row>
        <row>*.........*</row><row>**.......**</row><row>*.........*</row><row>*.*.*.*.*.*</row>
        <row>***********</row>
        <scale>7</scale><color>#6b4423</color>
      </bitmap></sprite>
      <position><x>510</x><y>200</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>
    <!-- Sheep graze slowly along, and flee while they are within the dog's reach -->
    <object name="sheep1" class="sheep">
      <sprite><bitmap>
        <row>.*****..</row><row>********</row><row>********</row><row>.*****..</row>
        <row>.*...*..</row>
        <scale>3</scale><color>#fbf8ee</color>
      </bitmap></sprite>
      <position><x>150</x><y>130</y></position>
      <velocity><x>0.15</x><y>0.1</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /><stick /></collision>
        <collision object="dog">
          <move direction="right">shy * cos(atan2(sheep1.y - dog.y - 37, sheep1.x - dog.x - 33))</move>
          <move direction="down">shy * sin(atan2(sheep1.y - dog.y - 37, sheep1.x - dog.x - 33))</move>
        </collision>
        <collision object="pond"><push state="lost" /></collision>
        <collision object="pen"><die /><inc variable="penned" /></collision>
      </collisions>
    </object>
    <object name="sheep2" class="sheep">
      <sprite><bitmap>
        <row>.*****..</row><row>********</row><row>********</row><row>.*****..</row>
        <row>.*...*..</row>
        <scale>3</scale><color>#fbf8ee</color>
      </bitmap></sprite>
      <position><x>300</x><y>390</y></position>
      <velocity><x>-0.12</x><y>-0.08</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /><stick /></collision>
        <collision object="dog">
          <move direction="right">shy * cos(atan2(sheep2.y - dog.y - 37, sheep2.x - dog.x - 33))</move>
          <move direction="down">shy * sin(atan2(sheep2.y - dog.y - 37, sheep2.x - dog.x - 33))</move>
        </collision>
        <collision object="pond"><push state="lost" /></collision>
        <collision object="pen"><die /><inc variable="penned" /></collision>
      </collisions>
    </object>
    <object name="sheep3" class="sheep">
      <sprite><bitmap>
        <row>.*****..</row><row>********</row><row>********</row><row>.*****..</row>
        <row>.*...*..</row>
        <scale>3</scale><color>#fbf8ee</color>
      </bitmap></sprite>
      <position><x>130</x><y>330</y></position>
      <velocity><x>0.08</x><y>-0.14</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /><stick /></collision>
        <collision object="dog">
          <move direction="right">shy * cos(atan2(sheep3.y - dog.y - 37, sheep3.x - dog.x - 33))</move>
          <move direction="down">shy * sin(atan2(sheep3.y - dog.y - 37, sheep3.x - dog.x - 33))</move>
        </collision>
        <collision object="pond"><push state="lost" /></collision>
        <collision object="pen"><die /><inc variable="penned" /></collision>
      </collisions>
    </object>
    <!-- The dog is drawn in the middle of its reach, which four dots mark -->
    <object name="dog">
      <sprite>
        <line><from><x>0</x><y>0</y></from><to><x>0</x><y>0</y></to><color>#c9e6b8</color><thickness>2</thickness></line>
        <line><from><x>88</x><y>0</y></from><to><x>88</x><y>0</y></to><color>#c9e6b8</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>88</y></from><to><x>0</x><y>88</y></to><color>#c9e6b8</color><thickness>2</thickness></line>
        <line><from><x>88</x><y>88</y></from><to><x>88</x><y>88</y></to><color>#c9e6b8</color><thickness>2</thickness></line>
        <line><from><x>34</x><y>40</y></from><to><x>48</x><y>40</y></to><color>#1c1713</color><thickness>8</thickness></line>
        <line><from><x>52</x><y>35</y></from><to><x>55</x><y>35</y></to><color>#1c1713</color><thickness>7</thickness></line>
        <line><from><x>35</x><y>46</y></from><to><x>35</x><y>53</y></to><color>#1c1713</color><thickness>3</thickness></line>
        <line><from><x>51</x><y>46</y></from><to><x>51</x><y>53</y></to><color>#1c1713</color><thickness>3</thickness></line>
        <line><from><x>29</x><y>34</y></from><to><x>34</x><y>40</y></to><color>#ffffff</color><thickness>3</thickness></line>
      </sprite>
      <position><x>5</x><y>195</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">2.5</move></action>
        <action name="right"><move direction="right">2.5</move></action>
        <action name="up"><move direction="up">2.5</move></action>
        <action name="down"><move direction="down">2.5</move></action>
      </actions>
    </object>
    <!-- Words on the screen -->
    <group name="panel">
      <member><sprite><text><content>Seconds</content><size>18</size><color>#ffffff</color></text></sprite><position><x>14</x><y>12</y></position></member>
      <member><sprite><text><number>ceil(time / 60)</number><size>18</size><color>#ffffff</color></text></sprite><position><x>100</x><y>12</y></position></member>
      <member><sprite><text><content>Penned</content><size>18</size><color>#ffffff</color></text></sprite><position><x>164</x><y>12</y></position></member>
      <member><sprite><text><number>penned</number><size>18</size><color>#ffffff</color></text></sprite><position><x>250</x><y>12</y></position></member>
    </group>
    <object name="name">
      <sprite><text><content>SHEEPDOG</content><size>60</size><color>#ffffff</color></text></sprite>
      <position><x>320 - name.width / 2</x><y>140</y></position>
    </object>
    <object name="help">
      <sprite><text><content>Arrows: run     Drive the sheep into the pen, not the pond</content><size>18</size><color>#ffffff</color></text></sprite>
      <position><x>320 - help.width / 2</x><y>240</y></position>
    </object>
    <object name="victory">
      <sprite><text><content>The flock is home</content><size>40</size><color>#ffffff</color></text></sprite>
      <position><x>320 - victory.width / 2</x><y>170</y></position>
    </object>
    <object name="defeat">
      <sprite><text><content>The flock is not safe</content><size>40</size><color>#ffffff</color></text></sprite>
      <position><x>320 - defeat.width / 2</x><y>170</y></position>
    </object>
    <object name="prompt">
      <sprite><text><content>Press Enter</content><size>22</size><color>#ffffff</color></text></sprite>
      <position><x>320 - prompt.width / 2</x><y>320</y></position>
    </object>
  </objects>
  <states>
    <state name="title">
      <shows><show object="name" /><show object="help" /><show object="prompt" /></shows>
      <inputs><input button="enter"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <shows>
        <show object="pond" /><show object="pen" /><show object="sheep1" /><show object="sheep2" />
        <show object="sheep3" /><show object="dog" /><show object="panel" />
      </shows>
      <inputs>
        <input button="left"><trigger object="dog" action="left" /></input>
        <input button="right"><trigger object="dog" action="right" /></input>
        <input button="up"><trigger object="dog" action="up" /></input>
        <input button="down"><trigger object="dog" action="down" /></input>
      </inputs>
      <conditions>
        <condition variable="penned"><atleast>3</atleast><push state="won" /></condition>
        <condition variable="time"><atmost>0</atmost><push state="lost" /></condition>
        <condition variable="time"><atleast>1</atleast><dec variable="time" /></condition>
      </conditions>
    </state>
    <state name="won">
      <shows><show object="victory" /><show object="panel" /><show object="prompt" /></shows>
      <inputs><input button="enter"><reset /></input></inputs>
    </state>
    <state name="lost">
      <shows><show object="defeat" /><show object="panel" /><show object="prompt" /></shows>
      <inputs><input button="enter"><reset /></input></inputs>
    </state>
  </states>
</game>
