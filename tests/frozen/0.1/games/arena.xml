<!--
  A brawl in a maze, for one player, two on a split screen, or none. Whoever is knocked out comes back in another body.

               move     jump         fire  use item  drop
  player one   W A S D  Space        F     G         R
  player two   arrows   Right Shift  /     .         ,
  gamepads     d-pad    A            X     B         Y

  Up climbs a ladder, goes through a door, or clings to a wall if the body can. Down drops through a grate.
  P or Start pauses.

  This file has the numbers and the screens. The parts are drawn in the order that they are included.
-->
<game xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../schema/xge.xsd">
  <window name="Arena">
    <width>960</width><height>600</height><background>#131120</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world><width>1968</width><height>1008</height></world>

  <include file="arena/world.xml" />
  <include file="arena/fixtures.xml" />
  <include file="arena/abilities.xml" />
  <include file="arena/bodies.xml" />
  <include file="arena/things.xml" />
  <include file="arena/shots.xml" />
  <include file="arena/minds.xml" />
  <include file="arena/players.xml" />
  <include file="arena/referee.xml" />
  <include file="arena/panels.xml" />
  <include file="arena/body-art.xml" />
  <include file="arena/thing-art.xml" />
  <include file="arena/sounds.xml" />

  <variables>
    <variable name="cell">48</variable>
    <variable name="gravity">0.6</variable>
    <!-- Tenths of a second of play. Whatever lasts a while is kept as the time at which it ends. -->
    <variable name="clock">0</variable>

    <!-- The styles of play, in the menu's order. -->
    <variable name="levels">1</variable>
    <variable name="missions">2</variable>
    <variable name="brawl">3</variable>
    <variable name="duel">4</variable>
    <variable name="longDuel">5</variable>
    <variable name="training">6</variable>

    <!-- What the menu has chosen. With no players, the machine plays the first seat. -->
    <variable name="style" keep="true">levels</variable>
    <variable name="players" keep="true">1</variable>
    <!-- Those two as the game began. Loading a save leaves kept variables alone, so play reads only these. -->
    <variable name="rules">levels</variable>
    <variable name="people">1</variable>
    <formula name="isDuel">rules == duel or rules == longDuel</formula>
    <variable name="best" keep="true">0</variable>
  </variables>

  <objects />

  <states>
    <state name="title">
      <shows><show class="backdrop" /><show class="menu" /></shows>
      <inputs>
        <input button="down s pad.down"><set variable="style">style % 6 + 1</set><play sound="choose" /></input>
        <input button="up w pad.up"><set variable="style">(style + 4) % 6 + 1</set><play sound="choose" /></input>
        <input button="right d pad.right"><set variable="players">(players + 1) % 3</set><play sound="choose" /></input>
        <input button="left a pad.left"><set variable="players">(players + 2) % 3</set><play sound="choose" /></input>
        <input button="space enter pad.a pad.start">
          <set variable="rules">style</set><set variable="people">players</set><goto state="playing" />
        </input>
      </inputs>
      <music sound="titleTune" />
    </state>

    <state name="playing">
      <shows>
        <show class="backdrop" /><show object="castle" /><show object="jungle" /><show object="factory" />
        <show object="icecave" /><show object="lifts" /><show object="winch" />
        <show class="door" /><show class="goal" />
        <show class="body" /><show class="weapon" /><show class="item" /><show class="shot" /><show class="effect" />
        <show class="mark" /><show class="contender" /><show object="enemies" /><show object="pets" />
        <show object="referee" /><show class="panel" />
      </shows>
      <inputs><input button="p pad.start pad2.start" seats="all"><push state="paused" /></input></inputs>
      <timers><timer><every>0.1</every><inc variable="clock" /></timer></timers>
      <music sound="battleTune" />
    </state>

    <!-- The referee picks among these for their music. -->
    <state name="onMission" like="playing"><music sound="missionTune" /></state>
    <state name="duelling" like="playing"><music sound="duelTune" /></state>
    <state name="practising" like="playing"><music sound="calmTune" /></state>

    <state name="paused">
      <shows><show state="playing" /><show object="plaque" /><show object="pauseText" /></shows>
      <inputs>
        <input button="p enter pad.start pad2.start" seats="all"><pop /></input>
        <input button="escape pad.back"><reset /></input>
      </inputs>
    </state>

    <state name="lost">
      <shows><show state="playing" /><show object="plaque" /><show object="lostText" /></shows>
      <inputs><input button="enter escape pad.start pad.back"><reset /></input></inputs>
    </state>

    <!-- The end of a duel. -->
    <state name="won">
      <shows><show state="playing" /><show object="plaque" /><show class="verdict" /></shows>
      <inputs><input button="enter escape pad.start pad.back"><reset /></input></inputs>
    </state>
  </states>

  <!-- Alone, the first agent plays Levels. With the second it fights a duel, which ends in the state won. -->
  <agent seat="one">
    <start><tap button="enter" /><wait>10</wait></start>
    <action name="wait" />
    <action name="up" hold="w" />
    <action name="down" hold="s" />
    <action name="left" hold="a" />
    <action name="right" hold="d" />
    <action name="upLeft" hold="w a" />
    <action name="downLeft" hold="s a" />
    <action name="upRight" hold="w d" />
    <action name="downRight" hold="s d" />
    <action name="jump" tap="space" />
    <action name="leftJump" hold="a" tap="space" />
    <action name="rightJump" hold="d" tap="space" />
    <action name="fire" hold="f" />
    <action name="leftFire" hold="a f" />
    <action name="rightFire" hold="d f" />
    <action name="jumpFire" hold="f" tap="space" />
    <action name="use" tap="g" />
    <action name="drop" tap="r" />
    <reward>one.score - two.score</reward>
    <won state="won">one.lives over 0</won>
    <lost state="lost" />
    <lost state="won">one.lives == 0 and two.lives over 0</lost>
    <over state="won">one.lives == 0 and two.lives == 0</over>
    <observe object="body weapon item shot door goal lifts" />
    <observe>one.body.x</observe><observe>one.body.y</observe><observe>one.body.mirrored</observe>
    <observe>one.body.kind</observe><observe>one.body.health</observe><observe>one.body.onLadder</observe>
    <observe>one.body.weapon.ammo</observe><observe>one.lives</observe>
  </agent>

  <agent seat="two">
    <start>
      <tap button="down" /><tap button="down" /><tap button="down" /><tap button="right" />
      <tap button="enter" /><wait>10</wait>
    </start>
    <action name="wait" />
    <action name="up" hold="up" />
    <action name="down" hold="down" />
    <action name="left" hold="left" />
    <action name="right" hold="right" />
    <action name="upLeft" hold="up left" />
    <action name="downLeft" hold="down left" />
    <action name="upRight" hold="up right" />
    <action name="downRight" hold="down right" />
    <action name="jump" tap="rshift" />
    <action name="leftJump" hold="left" tap="rshift" />
    <action name="rightJump" hold="right" tap="rshift" />
    <action name="fire" hold="/" />
    <action name="leftFire" hold="left /" />
    <action name="rightFire" hold="right /" />
    <action name="jumpFire" hold="/" tap="rshift" />
    <action name="use" tap="." />
    <action name="drop" tap="," />
    <reward>two.score - one.score</reward>
    <won state="won">two.lives over 0</won>
    <lost state="won">two.lives == 0 and one.lives over 0</lost>
    <over state="won">one.lives == 0 and two.lives == 0</over>
    <observe object="body weapon item shot door goal lifts" />
    <observe>two.body.x</observe><observe>two.body.y</observe><observe>two.body.mirrored</observe>
    <observe>two.body.kind</observe><observe>two.body.health</observe><observe>two.body.onLadder</observe>
    <observe>two.body.weapon.ammo</observe><observe>two.lives</observe>
  </agent>
</game>
