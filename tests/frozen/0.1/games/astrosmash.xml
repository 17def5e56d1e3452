<!--
  Defend a colony from a meteor storm: shoot 20 rocks before five land.

  A and D, or Left and Right, move the cannon. Space starts and fires; P or Escape pauses. The storm
  comes in three showers, each smaller, faster and more slanted than the last.

  It shows grids that queue objects above the screen, random values, and a pool of shots.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Astrosmash">
    <width>800</width>
    <height>660</height>
    <background>#140a26</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <!-- There are 24 rocks, so by the last of them one of these two counts has been reached. -->
    <variable name="goal">20</variable>
    <variable name="limit">5</variable>
    <variable name="shower">8</variable>
    <variable name="ground.top">610</variable>
    <variable name="cannon.speed">7</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">window.height.center - band.height / 2</variable>
  </variables>

  <objects>
    <group name="dusk">
      <member>
        <sprite>
          <line><from><x>0</x><y>0</y></from><to><x>680</x><y>0</y></to><color>#1e0e35</color><thickness>120</thickness></line>
          <line><from><x>0</x><y>110</y></from><to><x>700</x><y>110</y></to><color>#2e1345</color><thickness>100</thickness></line>
          <line><from><x>0</x><y>200</y></from><to><x>690</x><y>200</y></to><color>#471a52</color><thickness>110</thickness></line>
        </sprite>
        <position><x>0</x><y>300</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>....................................................**..........................</row>
            <row>....................*.............................*****.........................</row>
            <row>...................***..........................********........................</row>
            <row>..................*****.......................***********.......................</row>
            <row>.......*.........*******.....................*************......................</row>
            <row>.....*****......*********...................***************.............**......</row>
            <row>....*******....***********.................******************..........****.....</row>
            <row>...**********.**************..............********************........*******...</row>
            <row>..***************************............***********************....***********.</row>
            <row>.******************************.......****************************.*************</row>
            <row>*********************************..*********************************************</row>
            <row>********************************************************************************</row>
            <row>********************************************************************************</row>
            <row>********************************************************************************</row>
            <row>********************************************************************************</row>
            <scale>10</scale>
            <color>#200d33</color>
          </bitmap>
        </sprite>
        <position><x>0</x><y>ground.top - 150</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>4</columns>
            <rows>1</rows>
            <padding><x>150</x><y>0</y></padding>
            <bitmap>
              <row>.....******.....</row>
              <row>...**********...</row>
              <row>..**.**..**.**..</row>
              <row>.**************.</row>
              <row>.*.**.****.**.*.</row>
              <row>****************</row>
              <row>*******..*******</row>
              <scale>4</scale>
              <color>#3fb8b0</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>46</x><y>ground.top - 28</y></position>
      </member>
    </group>

    <object name="stars">
      <sprite>
        <grid>
          <columns>50</columns>
          <rows>1</rows>
          <rectangle><width>2</width><height>2</height><color>#7d65a8</color></rectangle>
        </grid>
      </sprite>
      <position><x><random min="-100" max="window.right" /></x><y><random min="0" max="400" /></y></position>
    </object>

    <object name="ground" class="base">
      <sprite>
        <line><from><x>0</x><y>0</y></from><to><x>750</x><y>0</y></to><color>#3a2140</color><thickness>50</thickness></line>
        <line><from><x>0</x><y>0</y></from><to><x>796</x><y>0</y></to><color>#c96f5a</color><thickness>4</thickness></line>
      </sprite>
      <position><x>0</x><y>ground.top</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- Each shower is a column of rocks waiting above the screen, so they arrive one after another.
         Every cell draws its own place across the sky and its own velocity. -->
    <group name="rocks">
      <position><x><random min="40" max="window.right - 90" /></x></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><bounce /></collision>
        <collision object="shots">
          <die />
          <inc variable="cannon.smashed" />
          <release object="rubble">8</release>
        </collision>
        <collision class="base">
          <die />
          <inc variable="cannon.landed" />
          <release object="rubble">12</release>
        </collision>
      </collisions>
      <member name="boulders">
        <sprite>
          <grid>
            <columns>1</columns>
            <rows>shower</rows>
            <padding><x>0</x><y>70</y></padding>
            <bitmap>
              <row>...*****....</row>
              <row>..********..</row>
              <row>.***..*****.</row>
              <row>****..******</row>
              <row>************</row>
              <row>********.***</row>
              <row>**.****...**</row>
              <row>********.***</row>
              <row>.**********.</row>
              <row>..*******...</row>
              <row>....***.....</row>
              <scale>4</scale>
              <color>#d9a066</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>-860</y></position>
        <velocity><x><random min="-0.4" max="0.4" /></x><y><random min="0.9" max="1.05" /></y></velocity>
      </member>
      <member name="crystals">
        <sprite>
          <grid>
            <columns>1</columns>
            <rows>shower</rows>
            <padding><x>0</x><y>114</y></padding>
            <bitmap>
              <row>....*....</row>
              <row>...***...</row>
              <row>..**.**..</row>
              <row>.**.****.</row>
              <row>**.******</row>
              <row>.*****.*.</row>
              <row>..***.*..</row>
              <row>...***...</row>
              <row>....*....</row>
              <scale>4</scale>
              <color>#6fe3ff</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>-2500</y></position>
        <velocity><x><random min="-1" max="1" /></x><y><random min="1.4" max="1.5" /></y></velocity>
      </member>
      <member name="embers">
        <sprite>
          <grid>
            <columns>1</columns>
            <rows>shower</rows>
            <padding><x>0</x><y>140</y></padding>
            <bitmap>
              <row>.*...*..</row>
              <row>.*.*.*.*</row>
              <row>...*....</row>
              <row>.*.**.*.</row>
              <row>.******.</row>
              <row>********</row>
              <row>***..***</row>
              <row>***..***</row>
              <row>.******.</row>
              <row>..****..</row>
              <scale>4</scale>
              <color>#ff6b57</color>
            </bitmap>
          </grid>
        </sprite>
        <position><y>-5240</y></position>
        <velocity><x><random min="-1.6" max="1.6" /></x><y><random min="2.1" max="2.2" /></y></velocity>
      </member>
    </group>

    <!-- Fire takes the first free cell, so three shots can be in the air at once. -->
    <object name="shots" class="projectile">
      <sprite>
        <grid>
          <columns>3</columns>
          <rows>1</rows>
          <rectangle><width>5</width><height>18</height><color>#fff3a8</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>-12</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="top"><die /></collision>
        <collision object="rocks"><die /></collision>
      </collisions>
    </object>

    <object name="cannon" class="base">
      <sprite>
        <line><from><x>21</x><y>0</y></from><to><x>21</x><y>14</y></to><color>#f4eeff</color><thickness>6</thickness></line>
        <line><from><x>14</x><y>14</y></from><to><x>20</x><y>14</y></to><color>#9d7bff</color><thickness>14</thickness></line>
        <line><from><x>12</x><y>22</y></from><to><x>0</x><y>35</y></to><color>#9d7bff</color><thickness>5</thickness></line>
        <line><from><x>31</x><y>22</y></from><to><x>43</x><y>35</y></to><color>#9d7bff</color><thickness>5</thickness></line>
        <line><from><x>20</x><y>18</y></from><to><x>23</x><y>18</y></to><color>#fff3a8</color><thickness>5</thickness></line>
        <line><from><x>12</x><y>28</y></from><to><x>30</x><y>28</y></to><color>#5c44a8</color><thickness>6</thickness></line>
      </sprite>
      <position><x>window.width.center - cannon.width / 2</x><y>ground.top - cannon.height</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">cannon.speed</move></action>
        <action name="right"><move direction="right">cannon.speed</move></action>
        <action name="shoot"><fire object="shots" /></action>
      </actions>
      <variables>
        <variable name="smashed">0</variable>
        <variable name="landed">0</variable>
      </variables>
    </object>

    <object name="rubble">
      <sprite>
        <grid>
          <columns>24</columns>
          <rows>1</rows>
          <rectangle><width>5</width><height>5</height><color>#ffcf8a</color></rectangle>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-4" max="4" /></x><y><random min="-6" max="0" /></y></velocity>
      <acceleration><x>0</x><y>0.35</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><die /></collision>
      </collisions>
    </object>

    <group name="readouts">
      <member name="smashedLabel">
        <sprite><text><content>SMASHED</content><size>24</size><color>#c9a3d1</color></text></sprite>
        <position><x>20</x><y>ground.top + 18</y></position>
      </member>
      <member name="smashedValue">
        <sprite><text><number>cannon.smashed</number><size>24</size><color>#fff3a8</color></text></sprite>
        <position><x>146</x><y>ground.top + 18</y></position>
      </member>
      <member name="landedLabel">
        <sprite><text><content>LANDED</content><size>24</size><color>#c9a3d1</color></text></sprite>
        <position><x>660</x><y>ground.top + 18</y></position>
      </member>
      <member name="landedValue">
        <sprite><text><number>cannon.landed</number><size>24</size><color>#ff6b57</color></text></sprite>
        <position><x>766</x><y>ground.top + 18</y></position>
      </member>
    </group>

    <group name="titleText">
      <member name="logo">
        <sprite>
          <bitmap>
            <row>.****...*****.******.*****...****...*****.**...**..****...*****.**..**</row>
            <row>**..**.**.......**...**..**.**..**.**.....***.***.**..**.**.....**..**</row>
            <row>**..**.**.......**...**..**.**..**.**.....*******.**..**.**.....**..**</row>
            <row>******..****....**...*****..**..**..****..**.*.**.******..****..******</row>
            <scale>9</scale>
            <color>#fff3a8</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>120</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**..**.....**...**...**.**..**..**.....**.**...**.**..**.....**.**..**</row>
            <row>**..**.....**...**...**..**.**..**.....**.**...**.**..**.....**.**..**</row>
            <row>**..**.*****....**...**..**..****..*****..**...**.**..**.*****..**..**</row>
            <scale>9</scale>
            <color>#ff6b57</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>120 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text><content>Shoot 20 rocks before five land</content><size>22</size><color>#c9a3d1</color></text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>225</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text><content>A and D, or Left and Right, to move</content><size>26</size><color>#f4eeff</color></text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>285</y></position>
      </member>
      <member name="more">
        <sprite>
          <text><content>Space to fire, P to pause</content><size>26</size><color>#f4eeff</color></text>
        </sprite>
        <position><x>window.width.center - more.width / 2</x><y>325</y></position>
      </member>
      <member name="start">
        <sprite><text><content>Space to start</content><size>34</size><color>#6fe3ff</color></text></sprite>
        <position><x>window.width.center - start.width / 2</x><y>400</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#0d061a</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#fff3a8</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#fff3a8</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>COLONY SAVED</content><size>56</size><color>#6fe3ff</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>COLONY LOST</content><size>56</size><color>#ff6b57</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="againText">
      <sprite>
        <text>
          <content>Space to play again, Escape for the title</content>
          <size>22</size>
          <color>#f4eeff</color>
        </text>
      </sprite>
      <position><x>window.width.center - againText.width / 2</x><y>band.top + 108</y></position>
    </object>

    <group name="pauseText">
      <member name="plaque">
        <sprite><rectangle><width>220</width><height>96</height><color>#fff3a8</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>240</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#0d061a</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#fff3a8</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#f4eeff</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="dusk" /><show object="stars" /><show object="ground" /><show object="cannon" />
        <show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="dusk" /><show object="stars" /><show object="ground" /><show object="rocks" />
        <show object="shots" /><show object="cannon" /><show object="rubble" /><show object="readouts" />
      </shows>
      <inputs>
        <input button="a"><trigger object="cannon" action="left" /></input>
        <input button="left"><trigger object="cannon" action="left" /></input>
        <input button="d"><trigger object="cannon" action="right" /></input>
        <input button="right"><trigger object="cannon" action="right" /></input>
        <input button="space"><trigger object="cannon" action="shoot" /></input>
        <input button="p"><push state="paused" /></input>
        <input button="escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="cannon" variable="smashed">
          <atleast>goal</atleast>
          <push state="won" />
        </condition>
        <condition object="cannon" variable="landed">
          <atleast>limit</atleast>
          <push state="lost" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="dusk" /><show object="stars" /><show object="ground" /><show object="cannon" />
        <show object="readouts" /><show object="pauseText" />
      </shows>
      <inputs>
        <input button="space"><pop /></input>
        <input button="p"><pop /></input>
        <input button="escape"><pop /></input>
      </inputs>
    </state>

    <!-- A bare reset puts the whole game back as it began, on the title; the push then skips the title. -->
    <state name="won">
      <shows>
        <show object="dusk" /><show object="stars" /><show object="ground" /><show object="cannon" />
        <show object="rubble" /><show object="readouts" /><show object="band" /><show object="wonText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="dusk" /><show object="stars" /><show object="ground" /><show object="cannon" />
        <show object="rubble" /><show object="readouts" /><show object="band" /><show object="lostText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>
  </states>

  <agent>
    <start><tap button="space" /></start>
    <action name="wait" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="fire" tap="space" />
    <action name="leftFire" hold="a" tap="space" />
    <action name="rightFire" hold="d" tap="space" />
    <reward>cannon.smashed</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="cannon rocks shots" />
    <observe>cannon.smashed</observe><observe>cannon.landed</observe>
  </agent>
</game>
