<!--
  The menu, and what is written over the play. Most of it is always there, and its opacity says when it is seen: that is
  worked out only for drawing, so it costs a headless run nothing.
-->
<part>
  <variables>
    <!-- It fades from 1 to 0 as a level begins. -->
    <formula name="newness">clamp(0, (begunAt + 16 - clock) / 6, 1)</formula>
  </variables>

  <objects>
    <trait name="fixed" class="panel"><scroll>0</scroll></trait>
    <trait name="centred" like="fixed"><position><x>(window.width - self.width) / 2</x></position></trait>

    <!-- On a split screen, one player can be out while the other plays on. -->
    <group name="curtains" like="fixed">
      <sprite><rectangle><width>480</width><height>window.height</height><color>#131120</color></rectangle></sprite>
      <position><x>index * 480 - 240 - self.width / 2</x><y>(window.height - self.height) / 2</y></position>
      <opacity>
        people == 2 and pick(index, one.lives, two.lives) == 0 and clock over pick(index, one.returnAt, two.returnAt)
      </opacity>
      <count>2</count>
    </group>
    <group name="curtainText" like="curtains">
      <sprite><text><content>OUT OF LIVES</content><size>36</size><color>#aaa6c4</color></text></sprite>
    </group>
    <object name="divider" like="centred">
      <sprite><rectangle><width>6</width><height>window.height</height><color>#0b0a14</color></rectangle></sprite>
      <position><x>477</x><y>0</y></position>
      <opacity>people == 2</opacity>
    </object>
    <group name="bars" like="fixed">
      <sprite><rectangle><width>window.width</width><height>36</height><color>#0b0a14e0</color></rectangle></sprite>
      <position><x>0</x><y>(index - 1) * (window.height - 36)</y></position>
      <count>2</count>
    </group>

    <!-- Each player's corner is a copy of the first's, about another driver. -->
    <trait name="firstCorner" like="fixed">
      <variables>
        <variable name="left">12</variable><formula name="isSeen">true</formula><link name="player">one</link>
      </variables>
    </trait>
    <trait name="secondCorner">
      <variables>
        <variable name="left">492</variable><formula name="isSeen">people == 2</formula><link name="player">two</link>
      </variables>
    </trait>

    <group name="health" like="firstCorner">
      <sprite><rectangle><width>6</width><height>16</height><color>#ff5468</color></rectangle></sprite>
      <position><x>self.left + (index - 1) * 7</x><y>574</y></position>
      <opacity>
        self.isSeen * if(self.player.body.health * 20 over self.player.body.vigour * (index - 1), 1, 0.15)
      </opacity>
      <count>20</count>
    </group>
    <group name="rounds" like="firstCorner">
      <sprite><rectangle><width>3</width><height>12</height><color>#ffd83d</color></rectangle></sprite>
      <position><x>self.left + 148 + (index - 1) * 4</x><y>576</y></position>
      <opacity>self.isSeen and self.player.body.weapon.ammo atleast index</opacity>
      <count>24</count>
    </group>
    <!-- Fire does nothing for a pilot with no weapon. -->
    <object name="unarmedHint" like="firstCorner">
      <sprite><text><content>Find a weapon</content><size>16</size><color>#ffd83d</color></text></sprite>
      <position><x>self.left + 148</x><y>574</y></position>
      <opacity>self.isSeen and self.player.body.kind == pilot and self.player.body.needsWeapon</opacity>
    </object>
    <trait name="pocket" like="firstCorner">
      <position><x>self.left + 264 + (self.kind - 6) * 28</x><y>570</y></position>
      <opacity>
        self.isSeen * if(remaining(item, it.kind == self.kind and it.holder and it.holder == self.player.body), 1, 0.2)
      </opacity>
    </trait>
    <object name="medkitIcon" like="pocket medkitArt">
      <variables><variable name="kind">6</variable></variables>
    </object>
    <object name="bootsIcon" like="pocket bootsArt">
      <variables><variable name="kind">7</variable></variables>
    </object>
    <object name="shieldIcon" like="pocket shieldArt">
      <variables><variable name="kind">8</variable></variables>
    </object>
    <object name="cloakIcon" like="pocket cloakArt">
      <variables><variable name="kind">9</variable></variables>
    </object>
    <object name="whistleIcon" like="pocket whistleArt">
      <variables><variable name="kind">10</variable></variables>
    </object>

    <group name="health2" like="health secondCorner" />
    <group name="rounds2" like="rounds secondCorner" />
    <object name="unarmedHint2" like="unarmedHint secondCorner" />
    <object name="medkitIcon2" like="medkitIcon secondCorner" />
    <object name="bootsIcon2" like="bootsIcon secondCorner" />
    <object name="shieldIcon2" like="shieldIcon secondCorner" />
    <object name="cloakIcon2" like="cloakIcon secondCorner" />
    <object name="whistleIcon2" like="whistleIcon secondCorner" />

    <object name="firstScore" like="fixed">
      <sprite><text>
        <template>LIVES {one.lives}   SCORE {one.score}</template>
        <size>20</size><color>#ffd83d</color>
      </text></sprite>
      <position><x>12</x><y>11</y></position>
      <opacity>rules under longDuel</opacity>
    </object>
    <object name="firstTally" like="fixed">
      <sprite><text><template>KNOCKOUTS {one.knockouts}</template><size>20</size><color>#ffd83d</color></text></sprite>
      <position><x>12</x><y>11</y></position>
      <opacity>rules == longDuel</opacity>
    </object>
    <object name="secondScore" like="fixed">
      <sprite><text>
        <template>LIVES {challenger.lives}   SCORE {challenger.score}</template>
        <size>20</size><color>#5fe6f2</color>
      </text></sprite>
      <position><x>948 - self.width</x><y>11</y></position>
      <opacity>challenger.alive and rules under longDuel</opacity>
    </object>
    <object name="secondTally" like="fixed">
      <sprite><text>
        <template>KNOCKOUTS {challenger.knockouts}</template>
        <size>20</size><color>#5fe6f2</color>
      </text></sprite>
      <position><x>948 - self.width</x><y>11</y></position>
      <opacity>rules == longDuel</opacity>
    </object>
    <object name="bestScore" like="fixed">
      <sprite><text><template>BEST {best}</template><size>20</size><color>#aaa6c4</color></text></sprite>
      <position><x>948 - self.width</x><y>11</y></position>
      <opacity>not challenger.alive and rules != training</opacity>
    </object>

    <!-- One line for each of the referee's tasks. -->
    <object name="huntLine" like="fixed">
      <sprite><text>
        <template>LEVEL {level}: {toGo} TO KNOCK OUT</template>
        <size>20</size><color>#f4f0ff</color>
      </text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, hunt)</opacity>
    </object>
    <object name="flagHuntLine" like="fixed">
      <sprite><text>
        <template>GATHER THE FLAGS: {toGo} LEFT, {seconds} s</template>
        <size>20</size><color>#f4f0ff</color>
      </text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, flagHunt)</opacity>
    </object>
    <object name="bossLine" like="fixed">
      <sprite><text><template>BEAT THE OGRE: {toGo}</template><size>20</size><color>#f4f0ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, boss)</opacity>
    </object>
    <object name="escapeLine" like="fixed">
      <sprite><text><template>FIND THE EXIT: {seconds} s</template><size>20</size><color>#f4f0ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, escape)</opacity>
    </object>
    <object name="poundLine" like="fixed">
      <sprite><text>
        <template>OUTLAST THE PUPS: {seconds} s</template>
        <size>20</size><color>#f4f0ff</color>
      </text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, pound)</opacity>
    </object>
    <object name="freeForAllLine" like="fixed">
      <sprite><text><content>EVERYONE FOR THEMSELVES</content><size>20</size><color>#f4f0ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, freeForAll)</opacity>
    </object>
    <object name="duellingLine" like="fixed">
      <sprite><text><content>DUEL</content><size>20</size><color>#f4f0ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, duelling)</opacity>
    </object>
    <object name="practiceLine" like="fixed">
      <sprite><text><content>TRAINING</content><size>20</size><color>#f4f0ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>11</y></position>
      <opacity>is(referee, practice)</opacity>
    </object>
    <object name="bannerBand" like="fixed">
      <sprite><rectangle><width>window.width</width><height>84</height><color>#0b0a14c0</color></rectangle></sprite>
      <position><x>0</x><y>112</y></position>
      <opacity>if(is(referee, cleared) or is(referee, failed), 1, newness)</opacity>
    </object>
    <object name="levelBanner" like="fixed">
      <sprite><text><template>LEVEL {level}</template><size>64</size><color>#f4f0ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>130</y></position>
      <opacity>newness * (rules under brawl)</opacity>
    </object>
    <object name="roundBanner" like="levelBanner">
      <sprite><text><template>ROUND {level}</template><size>64</size><color>#f4f0ff</color></text></sprite>
      <opacity>newness * (rules atleast brawl)</opacity>
    </object>
    <object name="clearedBanner" like="fixed">
      <sprite><text><content>WELL DONE!</content><size>64</size><color>#ffd83d</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>130</y></position>
      <opacity>is(referee, cleared)</opacity>
    </object>
    <object name="failedBanner" like="fixed">
      <sprite><text><content>TRY AGAIN</content><size>64</size><color>#ff5468</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>130</y></position>
      <opacity>is(referee, failed)</opacity>
    </object>

    <object name="plaque" class="notice" like="fixed">
      <sprite><rectangle><width>window.width</width><height>190</height><color>#0b0a14e8</color></rectangle></sprite>
      <position><x>0</x><y>200</y></position>
    </object>
    <group name="pauseText" class="notice" like="centred">
      <member>
        <sprite><text><content>PAUSED</content><size>56</size><color>#f4f0ff</color></text></sprite>
        <position><y>240</y></position>
      </member>
      <member>
        <sprite><text><content>P plays on, Esc gives up</content><size>22</size><color>#aaa6c4</color></text></sprite>
        <position><y>330</y></position>
      </member>
    </group>
    <group name="lostText" class="notice" like="centred">
      <member>
        <sprite><text><content>KNOCKED OUT</content><size>56</size><color>#ff5468</color></text></sprite>
        <position><y>230</y></position>
      </member>
      <member>
        <sprite><text>
          <template>Level {level}, best score {best}</template>
          <size>24</size><color>#f4f0ff</color>
        </text></sprite>
        <position><y>305</y></position>
      </member>
      <member>
        <sprite><text><content>Enter for the menu</content><size>20</size><color>#aaa6c4</color></text></sprite>
        <position><y>350</y></position>
      </member>
    </group>
    <object name="firstWins" class="verdict" like="fixed">
      <sprite><text><content>YELLOW WINS</content><size>56</size><color>#ffd83d</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>240</y></position>
      <opacity>one.lives over 0</opacity>
    </object>
    <object name="secondWins" class="verdict" like="fixed">
      <sprite><text><content>BLUE WINS</content><size>56</size><color>#5fe6f2</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>240</y></position>
      <opacity>one.lives == 0 and challenger.lives over 0</opacity>
    </object>
    <object name="nobodyWins" class="verdict" like="fixed">
      <sprite><text><content>A DRAW</content><size>56</size><color>#f4f0ff</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>240</y></position>
      <opacity>one.lives == 0 and challenger.lives == 0</opacity>
    </object>
    <object name="afterDuel" class="verdict" like="fixed">
      <sprite><text><content>Enter for the menu</content><size>20</size><color>#aaa6c4</color></text></sprite>
      <position><x>(window.width - self.width) / 2</x><y>335</y></position>
    </object>

    <trait name="onMenu" class="menu" like="centred" />
    <object name="menuBoard" like="onMenu">
      <sprite><rectangle><width>660</width><height>414</height><color>#0b0a14d8</color></rectangle></sprite>
      <position><x>150</x><y>174</y></position>
    </object>
    <object name="logo" like="onMenu logoArt"><position><x>200</x><y>24</y></position></object>
    <trait name="onWing" like="onMenu">
      <animation>
        <interval>0.3</interval>
        <frame sprite="stand" /><frame sprite="step1" /><frame sprite="step2" /><frame sprite="step1" />
        <frame sprite="step2" /><frame sprite="strike" /><frame sprite="stand" /><frame sprite="step1" />
        <frame sprite="corpse" />
      </animation>
    </trait>
    <trait name="onFoot" like="onMenu">
      <animation>
        <interval>0.3</interval>
        <frame sprite="stand" /><frame sprite="step1" /><frame sprite="step2" /><frame sprite="climb1" />
        <frame sprite="climb2" /><frame sprite="strike" /><frame sprite="stand" /><frame sprite="step1" />
        <frame sprite="corpse" />
      </animation>
    </trait>
    <object name="rangerFigure" like="rangerArt onFoot"><position><x>70</x><y>190</y></position></object>
    <object name="ninjaFigure" like="ninjaArt onFoot"><position><x>70</x><y>256</y></position></object>
    <object name="robotFigure" like="robotArt onFoot"><position><x>70</x><y>322</y></position></object>
    <object name="pilotFigure" like="pilotArt onWing"><position><x>70</x><y>388</y></position></object>
    <object name="slimeFigure" like="slimeArt onFoot"><position><x>854</x><y>190</y></position></object>
    <object name="waspFigure" like="waspArt onWing"><position><x>854</x><y>256</y></position></object>
    <object name="pupFigure" like="pupArt onFoot"><position><x>854</x><y>322</y></position></object>
    <object name="ogreFigure" like="ogreArt onFoot"><position><x>854</x><y>388</y></position></object>

    <group name="choices" like="onMenu">
      <position><x>200</x><y>150 + index * 38</y></position>
      <opacity>if(style == index, 1, 0.5)</opacity>
      <member><sprite><text><content>Levels</content><size>28</size><color>#ffd83d</color></text></sprite></member>
      <member><sprite><text><content>Missions</content><size>28</size><color>#ffd83d</color></text></sprite></member>
      <member><sprite><text><content>Brawl</content><size>28</size><color>#ffd83d</color></text></sprite></member>
      <member><sprite><text><content>Duel</content><size>28</size><color>#ffd83d</color></text></sprite></member>
      <member><sprite><text><content>Long duel</content><size>28</size><color>#ffd83d</color></text></sprite></member>
      <member><sprite><text><content>Training</content><size>28</size><color>#ffd83d</color></text></sprite></member>
    </group>
    <group name="blurbs" like="choices">
      <position><x>370</x><y>154 + index * 38</y></position>
      <member>
        <sprite><text><content>Clear each maze; every fifth is a mission</content><size>20</size></text></sprite>
      </member>
      <member>
        <sprite><text><content>Flags, an ogre, a way out, a pack of pups</content><size>20</size></text></sprite>
      </member>
      <member>
        <sprite><text><content>Everyone fights everyone</content><size>20</size></text></sprite>
      </member>
      <member>
        <sprite><text><content>Three lives each</content><size>20</size></text></sprite>
      </member>
      <member>
        <sprite><text><content>Endless lives; count the knockouts</content><size>20</size></text></sprite>
      </member>
      <member>
        <sprite><text><content>No enemies, and every thing to try</content><size>20</size></text></sprite>
      </member>
    </group>
    <group name="seatings" like="onMenu">
      <position><x>80 + index * 200 - self.width / 2</x><y>434</y></position>
      <opacity>if(players == index % 3, 1, 0.5)</opacity>
      <member><sprite><text><content>One player</content><size>26</size><color>#5fe6f2</color></text></sprite></member>
      <member><sprite><text><content>Two players</content><size>26</size><color>#5fe6f2</color></text></sprite></member>
      <member><sprite><text><content>Watch</content><size>26</size><color>#5fe6f2</color></text></sprite></member>
    </group>
    <group name="menuText" like="onMenu">
      <member>
        <sprite><text>
          <template>The arrows choose, Space starts, and P pauses. Best score {best}</template>
          <size>20</size><color>#f4f0ff</color>
        </text></sprite>
        <position><y>478</y></position>
      </member>
      <member>
        <sprite><text>
          <content>One:   W A S D     [Space] jump     [F] fire     [G] use item     [R] drop</content>
          <size>18</size><color>#aaa6c4</color>
        </text></sprite>
        <position><y>514</y></position>
      </member>
      <member>
        <sprite><text>
          <content>Two:   arrows     [Right Shift] jump     [ / ] fire     [ . ] use item     [ , ] drop</content>
          <size>18</size><color>#aaa6c4</color>
        </text></sprite>
        <position><y>538</y></position>
      </member>
      <member>
        <sprite><text>
          <content>Up climbs, and goes through doors. Down drops through grates.</content>
          <size>18</size><color>#aaa6c4</color>
        </text></sprite>
        <position><y>562</y></position>
      </member>
    </group>
  </objects>
</part>
