<!--
  Sink nine submarines from a destroyer before eight depth charges are wasted.

  A and D, or Left and Right, move the ship. Space starts and drops a charge; P or Escape pauses.
  Charges sink slowly, so drop them ahead of the target.

  It shows a pool of projectiles, wrap, and conditions on what remains and on a variable.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Depth Charge">
    <width>900</width>
    <height>660</height>
    <background>#ffd9a8</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>

  <variables>
    <variable name="surface">150</variable>
    <variable name="seabed.top">630</variable>
    <!-- The depth of the shallowest submarine, and the step down to each of the others. -->
    <variable name="shallow">230</variable>
    <variable name="layer">42</variable>
    <variable name="ship.speed">3.5</variable>
    <variable name="sink">3</variable>
    <variable name="band.height">160</variable>
    <variable name="band.top">280</variable>
  </variables>

  <objects>
    <object name="sky">
      <sprite>
        <rectangle><width>window.right</width><height>surface</height><color>#ffd9a8</color></rectangle>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <group name="scenery">
      <member>
        <sprite><circle><radius>52</radius><color>#ff9e6b</color></circle></sprite>
        <position><x>660</x><y>80</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>3</columns>
            <rows>1</rows>
            <padding><x>230</x><y>0</y></padding>
            <bitmap>
              <row>.....****.....</row>
              <row>..*********...</row>
              <row>.************.</row>
              <row>**************</row>
              <scale>7</scale>
              <color>#fff1dc</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>70</x><y>56</y></position>
      </member>
      <member>
        <sprite>
          <line><from><x>0</x><y>0</y></from><to><x>770</x><y>0</y></to><color>#1f7fa8</color><thickness>130</thickness></line>
          <line><from><x>0</x><y>110</y></from><to><x>770</x><y>110</y></to><color>#186a94</color><thickness>130</thickness></line>
          <line><from><x>0</x><y>230</y></from><to><x>770</x><y>230</y></to><color>#12547d</color><thickness>130</thickness></line>
          <line><from><x>0</x><y>350</y></from><to><x>740</x><y>350</y></to><color>#0d3f63</color><thickness>160</thickness></line>
        </sprite>
        <position><x>0</x><y>surface</y></position>
      </member>
      <member>
        <sprite>
          <grid>
            <columns>8</columns>
            <rows>1</rows>
            <padding><x>92</x><y>0</y></padding>
            <bitmap>
              <row>..*..</row>
              <row>.*...</row>
              <row>.*..*</row>
              <row>..*.*</row>
              <row>..**.</row>
              <row>*.*..</row>
              <row>.**..</row>
              <row>..*..</row>
              <row>..*..</row>
              <scale>5</scale>
              <color>#1d8a70</color>
            </bitmap>
          </grid>
        </sprite>
        <position><x>30</x><y>seabed.top - 36</y></position>
      </member>
    </group>

    <object name="seabed">
      <sprite>
        <bitmap>
          <row>*****........****************................********........****************........*****</row>
          <row>******************************************************************************************</row>
          <row>******************************************************************************************</row>
          <scale>10</scale>
          <color>#b99a66</color>
        </bitmap>
      </sprite>
      <position><x>0</x><y>seabed.top</y></position>
      <collisions><enabled>true</enabled></collisions>
    </object>

    <!-- A random range that keeps clear of zero: each member draws a speed, and none stands still. -->
    <group name="patrol" class="submarine">
      <sprite>
        <line><from><x>8</x><y>17</y></from><to><x>82</x><y>17</y></to><color>#ffd24d</color><thickness>10</thickness></line>
        <line><from><x>14</x><y>13</y></from><to><x>68</x><y>13</y></to><color>#ffd24d</color><thickness>18</thickness></line>
        <line><from><x>46</x><y>5</y></from><to><x>54</x><y>5</y></to><color>#ffd24d</color><thickness>10</thickness></line>
        <line><from><x>57</x><y>0</y></from><to><x>57</x><y>3</y></to><color>#c2912a</color><thickness>3</thickness></line>
        <line><from><x>0</x><y>12</y></from><to><x>0</x><y>27</y></to><color>#c2912a</color><thickness>5</thickness></line>
        <line><from><x>3</x><y>20</y></from><to><x>7</x><y>20</y></to><color>#c2912a</color><thickness>4</thickness></line>
        <line><from><x>16</x><y>27</y></from><to><x>80</x><y>27</y></to><color>#c2912a</color><thickness>4</thickness></line>
        <line><from><x>36</x><y>18</y></from><to><x>36</x><y>18</y></to><color>#0d3f63</color><thickness>5</thickness></line>
        <line><from><x>52</x><y>18</y></from><to><x>52</x><y>18</y></to><color>#0d3f63</color><thickness>5</thickness></line>
        <line><from><x>68</x><y>18</y></from><to><x>68</x><y>18</y></to><color>#0d3f63</color><thickness>5</thickness></line>
      </sprite>
      <position><x><random min="0" max="window.right" /></x></position>
      <velocity><x><random min="0.8" max="1.3" /></x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><wrap /></collision>
        <collision object="charges"><die /><release object="bubbles">10</release></collision>
      </collisions>
      <member><position><y>shallow</y></position></member>
      <member><position><y>shallow + 2 * layer</y></position></member>
      <member><position><y>shallow + 4 * layer</y></position></member>
    </group>

    <group name="hunters" class="submarine">
      <sprite>
        <line><from><x>74</x><y>17</y></from><to><x>0</x><y>17</y></to><color>#ff8073</color><thickness>10</thickness></line>
        <line><from><x>60</x><y>13</y></from><to><x>6</x><y>13</y></to><color>#ff8073</color><thickness>18</thickness></line>
        <line><from><x>36</x><y>5</y></from><to><x>28</x><y>5</y></to><color>#ff8073</color><thickness>10</thickness></line>
        <line><from><x>32</x><y>0</y></from><to><x>32</x><y>3</y></to><color>#b84a48</color><thickness>3</thickness></line>
        <line><from><x>87</x><y>12</y></from><to><x>87</x><y>27</y></to><color>#b84a48</color><thickness>5</thickness></line>
        <line><from><x>85</x><y>20</y></from><to><x>81</x><y>20</y></to><color>#b84a48</color><thickness>4</thickness></line>
        <line><from><x>72</x><y>27</y></from><to><x>8</x><y>27</y></to><color>#b84a48</color><thickness>4</thickness></line>
        <line><from><x>51</x><y>18</y></from><to><x>51</x><y>18</y></to><color>#0d3f63</color><thickness>5</thickness></line>
        <line><from><x>35</x><y>18</y></from><to><x>35</x><y>18</y></to><color>#0d3f63</color><thickness>5</thickness></line>
        <line><from><x>19</x><y>18</y></from><to><x>19</x><y>18</y></to><color>#0d3f63</color><thickness>5</thickness></line>
      </sprite>
      <position><x><random min="0" max="window.right" /></x></position>
      <velocity><x><random min="-1.9" max="-1.2" /></x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><wrap /></collision>
        <collision object="charges"><die /><release object="bubbles">10</release></collision>
      </collisions>
      <member><position><y>shallow + layer</y></position></member>
      <member><position><y>shallow + 3 * layer</y></position></member>
      <member><position><y>shallow + 6 * layer</y></position></member>
    </group>

    <group name="lurkers" class="submarine">
      <sprite>
        <line><from><x>8</x><y>10</y></from><to><x>52</x><y>10</y></to><color>#b5e3f0</color><thickness>12</thickness></line>
        <line><from><x>12</x><y>7</y></from><to><x>40</x><y>7</y></to><color>#b5e3f0</color><thickness>18</thickness></line>
        <line><from><x>34</x><y>0</y></from><to><x>36</x><y>0</y></to><color>#b5e3f0</color><thickness>8</thickness></line>
        <line><from><x>0</x><y>6</y></from><to><x>0</x><y>22</y></to><color>#6aa2bd</color><thickness>4</thickness></line>
        <line><from><x>2</x><y>14</y></from><to><x>6</x><y>14</y></to><color>#6aa2bd</color><thickness>4</thickness></line>
        <line><from><x>48</x><y>13</y></from><to><x>49</x><y>13</y></to><color>#0d3f63</color><thickness>5</thickness></line>
      </sprite>
      <position><x><random min="0" max="window.right" /></x></position>
      <velocity><x><random min="1.2" max="2" /></x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><wrap /></collision>
        <collision object="charges"><die /><release object="bubbles">10</release></collision>
      </collisions>
      <member><position><y>shallow + 5 * layer</y></position></member>
      <member><position><y>shallow + 7 * layer</y></position></member>
      <member><position><y>shallow + 8 * layer</y></position></member>
    </group>

    <!-- Fire takes the first free cell, so two charges can be in the water at once. -->
    <object name="charges" class="projectile">
      <sprite>
        <grid>
          <columns>2</columns>
          <rows>1</rows>
          <bitmap>
            <row>.***.</row>
            <row>*****</row>
            <row>*...*</row>
            <row>*****</row>
            <row>*...*</row>
            <row>*****</row>
            <row>.***.</row>
            <scale>2</scale>
            <color>#ffffff</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>0</x><y>sink</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="submarine"><die /><inc variable="ship.sunk" /></collision>
        <collision object="seabed">
          <die />
          <dec variable="ship.spare" />
          <release object="bubbles">3</release>
        </collision>
      </collisions>
    </object>

    <object name="bubbles">
      <sprite>
        <grid>
          <columns>24</columns>
          <rows>1</rows>
          <bitmap>
            <row>.***.</row>
            <row>*...*</row>
            <row>*...*</row>
            <row>*...*</row>
            <row>.***.</row>
            <scale>2</scale>
            <color>#d6f4ff</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x><random min="-1.2" max="1.2" /></x><y><random min="-2" max="0.5" /></y></velocity>
      <acceleration><x>0</x><y>-0.05</y></acceleration>
      <hidden>true</hidden>
      <collisions>
        <enabled>true</enabled>
        <collision object="sky"><die /></collision>
      </collisions>
    </object>

    <object name="ship">
      <sprite>
        <line><from><x>58</x><y>0</y></from><to><x>58</x><y>13</y></to><color>#39445c</color><thickness>3</thickness></line>
        <line><from><x>52</x><y>6</y></from><to><x>65</x><y>6</y></to><color>#39445c</color><thickness>2</thickness></line>
        <line><from><x>44</x><y>14</y></from><to><x>56</x><y>14</y></to><color>#6b7894</color><thickness>22</thickness></line>
        <line><from><x>26</x><y>20</y></from><to><x>26</x><y>24</y></to><color>#6b7894</color><thickness>12</thickness></line>
        <line><from><x>88</x><y>28</y></from><to><x>96</x><y>28</y></to><color>#6b7894</color><thickness>8</thickness></line>
        <line><from><x>100</x><y>29</y></from><to><x>116</x><y>24</y></to><color>#39445c</color><thickness>3</thickness></line>
        <line><from><x>50</x><y>19</y></from><to><x>70</x><y>19</y></to><color>#ffe9b8</color><thickness>4</thickness></line>
        <line><from><x>0</x><y>36</y></from><to><x>116</x><y>36</y></to><color>#39445c</color><thickness>8</thickness></line>
        <line><from><x>6</x><y>40</y></from><to><x>104</x><y>40</y></to><color>#39445c</color><thickness>12</thickness></line>
        <line><from><x>10</x><y>48</y></from><to><x>106</x><y>48</y></to><color>#d9483b</color><thickness>6</thickness></line>
      </sprite>
      <position><x>window.width.center - ship.width / 2</x><y>surface - 48</y></position>
      <collisions>
        <enabled>true</enabled>
        <type>pixel</type>
        <collision edge="horizontal"><stick /></collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">ship.speed</move></action>
        <action name="right"><move direction="right">ship.speed</move></action>
        <action name="drop"><fire object="charges" /></action>
      </actions>
      <variables>
        <variable name="sunk">0</variable>
        <variable name="spare">8</variable>
      </variables>
    </object>

    <object name="waves">
      <sprite>
        <grid>
          <columns>15</columns>
          <rows>1</rows>
          <bitmap>
            <row>..****......</row>
            <row>************</row>
            <scale>5</scale>
            <color>#8fd8ec</color>
          </bitmap>
        </grid>
      </sprite>
      <position><x>0</x><y>surface - 5</y></position>
    </object>

    <group name="readouts">
      <member name="sunkLabel">
        <sprite><text><content>SUNK</content><size>24</size><color>#8a5a44</color></text></sprite>
        <position><x>20</x><y>16</y></position>
      </member>
      <member name="sunkValue">
        <sprite><text><number>ship.sunk</number><size>24</size><color>#39445c</color></text></sprite>
        <position><x>96</x><y>16</y></position>
      </member>
      <member name="spareLabel">
        <sprite><text><content>MISSES LEFT</content><size>24</size><color>#8a5a44</color></text></sprite>
        <position><x>704</x><y>16</y></position>
      </member>
      <member name="spareValue">
        <sprite><text><number>ship.spare</number><size>24</size><color>#d9483b</color></text></sprite>
        <position><x>864</x><y>16</y></position>
      </member>
    </group>

    <group name="titleText">
      <member>
        <sprite><rectangle><width>760</width><height>290</height><color>#0a2540</color></rectangle></sprite>
        <position><x>70</x><y>240</y></position>
      </member>
      <member name="logo">
        <sprite>
          <bitmap>
            <row>*****..******.*****..******.**..**.....*****.**..**..****..*****...*****.******</row>
            <row>**..**.**.....**..**...**...**..**....**.....**..**.**..**.**..**.**.....**....</row>
            <row>**..**.**.....**..**...**...**..**....**.....**..**.**..**.**..**.**.....**....</row>
            <row>**..**.*****..*****....**...******....**.....******.******.*****..**.***.*****.</row>
            <scale>8</scale>
            <color>#ffffff</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>276</y></position>
      </member>
      <member>
        <sprite>
          <bitmap>
            <row>**..**.**.....**.......**...**..**....**.....**..**.**..**.**.**..**..**.**....</row>
            <row>**..**.**.....**.......**...**..**....**.....**..**.**..**.**..**.**..**.**....</row>
            <row>*****..******.**.......**...**..**.....*****.**..**.**..**.**..**..*****.******</row>
            <scale>8</scale>
            <color>#8fd8ec</color>
          </bitmap>
        </sprite>
        <position><x>window.width.center - logo.width / 2</x><y>276 + logo.height</y></position>
      </member>
      <member name="aim">
        <sprite>
          <text>
            <content>Sink all nine submarines before you waste eight charges</content>
            <size>22</size>
            <color>#8fd8ec</color>
          </text>
        </sprite>
        <position><x>window.width.center - aim.width / 2</x><y>365</y></position>
      </member>
      <member name="keys">
        <sprite>
          <text>
            <content>A and D, or Left and Right, to move; Space to drop; P to pause</content>
            <size>24</size>
            <color>#ffffff</color>
          </text>
        </sprite>
        <position><x>window.width.center - keys.width / 2</x><y>410</y></position>
      </member>
      <member name="start">
        <sprite><text><content>Space to start</content><size>30</size><color>#ffd24d</color></text></sprite>
        <position><x>window.width.center - start.width / 2</x><y>470</y></position>
      </member>
    </group>

    <!-- The endings: a band across the screen, and the words that go on it. -->
    <group name="band">
      <position><x>0</x><y>band.top</y></position>
      <member>
        <sprite>
          <rectangle><width>window.right</width><height>band.height</height><color>#0a2540</color></rectangle>
        </sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffd24d</color></rectangle></sprite>
      </member>
      <member>
        <sprite><rectangle><width>window.right</width><height>4</height><color>#ffd24d</color></rectangle></sprite>
        <position><y>band.top + band.height</y></position>
      </member>
    </group>

    <object name="wonText">
      <sprite><text><content>THE SEA IS CLEAR</content><size>56</size><color>#8fd8ec</color></text></sprite>
      <position><x>window.width.center - wonText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="lostText">
      <sprite><text><content>OUT OF CHARGES</content><size>56</size><color>#ff8073</color></text></sprite>
      <position><x>window.width.center - lostText.width / 2</x><y>band.top + 36</y></position>
    </object>

    <object name="againText">
      <sprite>
        <text>
          <content>Space to play again, Escape for the title</content>
          <size>22</size>
          <color>#ffffff</color>
        </text>
      </sprite>
      <position><x>window.width.center - againText.width / 2</x><y>band.top + 108</y></position>
    </object>

    <group name="pauseText">
      <member name="plaque">
        <sprite><rectangle><width>220</width><height>96</height><color>#ffd24d</color></rectangle></sprite>
        <position><x>window.width.center - 110</x><y>300</y></position>
      </member>
      <member>
        <sprite><rectangle><width>214</width><height>90</height><color>#0a2540</color></rectangle></sprite>
        <position><x>plaque.x + 3</x><y>plaque.y + 3</y></position>
      </member>
      <member name="pauseHeading">
        <sprite><text><content>PAUSED</content><size>40</size><color>#ffd24d</color></text></sprite>
        <position><x>window.width.center - pauseHeading.width / 2</x><y>plaque.y + 18</y></position>
      </member>
      <member name="pauseHint">
        <sprite><text><content>Space to carry on</content><size>20</size><color>#ffffff</color></text></sprite>
        <position><x>window.width.center - pauseHint.width / 2</x><y>plaque.y + 62</y></position>
      </member>
    </group>
  </objects>

  <states>
    <state name="title">
      <shows>
        <show object="sky" /><show object="scenery" /><show object="seabed" /><show object="patrol" />
        <show object="hunters" /><show object="lurkers" /><show object="ship" /><show object="waves" />
        <show object="titleText" />
      </shows>
      <inputs>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <shows>
        <show object="sky" /><show object="scenery" /><show object="seabed" /><show object="patrol" />
        <show object="hunters" /><show object="lurkers" /><show object="charges" /><show object="bubbles" />
        <show object="ship" /><show object="waves" /><show object="readouts" />
      </shows>
      <inputs>
        <input button="a"><trigger object="ship" action="left" /></input>
        <input button="left"><trigger object="ship" action="left" /></input>
        <input button="d"><trigger object="ship" action="right" /></input>
        <input button="right"><trigger object="ship" action="right" /></input>
        <input button="space"><trigger object="ship" action="drop" /></input>
        <input button="p"><push state="paused" /></input>
        <input button="escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition class="submarine">
          <remaining>0</remaining>
          <push state="won" />
        </condition>
        <condition object="ship" variable="spare">
          <atmost>0</atmost>
          <push state="lost" />
        </condition>
      </conditions>
    </state>

    <!-- Whatever a state shows also moves, so the pause leaves out the things that would. -->
    <state name="paused">
      <shows>
        <show object="sky" /><show object="scenery" /><show object="seabed" /><show object="ship" />
        <show object="waves" /><show object="readouts" /><show object="pauseText" />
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
        <show object="sky" /><show object="scenery" /><show object="seabed" /><show object="patrol" />
        <show object="hunters" /><show object="lurkers" /><show object="bubbles" /><show object="ship" />
        <show object="waves" /><show object="readouts" /><show object="band" /><show object="wonText" />
        <show object="againText" />
      </shows>
      <inputs>
        <input button="space"><reset /><push state="playing" /></input>
        <input button="escape"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows>
        <show object="sky" /><show object="scenery" /><show object="seabed" /><show object="patrol" />
        <show object="hunters" /><show object="lurkers" /><show object="bubbles" /><show object="ship" />
        <show object="waves" /><show object="readouts" /><show object="band" /><show object="lostText" />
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
    <action name="drop" tap="space" />
    <action name="leftDrop" hold="a" tap="space" />
    <action name="rightDrop" hold="d" tap="space" />
    <reward>ship.sunk</reward>
    <won state="won" />
    <lost state="lost" />
    <observe object="ship submarine charges" />
    <observe>ship.spare</observe>
  </agent>
</game>
