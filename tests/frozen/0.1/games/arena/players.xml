<!-- The seats, and the machine that takes the second player's part in a duel. Scores and lives stay with these. -->
<part>
  <variables>
    <formula name="livesAreEndless">rules atleast longDuel or (people == 0 and rules != duel)</formula>
  </variables>

  <objects>
    <trait name="contending" class="contender" like="driving">
      <actions>
        <action name="begin">
          <set variable="self.lives">if(rules == duel, 3, 5)</set>
          <set variable="self.side">friends + if(isDuel or rules == brawl, self.number, 0)</set>
        </action>
        <action name="fall">
          <set variable="self.returnAt">clock + 20</set>
          <dec variable="self.lives">not livesAreEndless</dec><trigger object="referee" action="mourn" />
        </action>
        <action name="return">
          <when>not (self.body.health and self.body.alive) and self.lives and clock atleast self.returnAt</when>
          <trigger action="appear" /><trigger action="protect" />
          <with object="self.body"><when>it.health over 0</when><play sound="arrive" /></with>
        </action>
        <!-- In a new body, and between levels. -->
        <action name="protect">
          <when>self.body.health over 0</when>
          <set variable="self.body.blow">26</set><trigger object="self.body" action="shield" />
        </action>
        <action name="credit"><inc variable="self.knockouts" /><inc variable="self.score">100</inc></action>
        <action name="mark">
          <when>self.marked != self.body</when>
          <set variable="self.marked">self.body</set><reset object="self.mark" />
          <trigger object="self.body" action="wearMark" />
        </action>
      </actions>
      <variables>
        <variable name="number">1</variable>
        <variable name="lastKind">pilot</variable>
        <variable name="score">0</variable>
        <variable name="knockouts">0</variable>
        <variable name="lives">0</variable>
        <variable name="returnAt">0</variable>
        <link name="mark">firstMark</link>
        <link name="marked" />
      </variables>
      <timers>
        <timer>
          <every>0.2</every>
          <trigger action="return" /><trigger action="mark" /><trigger object="self.body" action="keepFiring" />
        </timer>
      </timers>
    </trait>

    <trait name="second">
      <variables><variable name="number">2</variable><link name="mark">secondMark</link></variables>
    </trait>

    <seat name="one" like="brain contending">
      <actions>
        <action name="autopilot">
          <when>people == 0 and self.body.health over 0</when>
          <trigger action="think" />
        </action>
        <action name="aspire">
          <with class="weapon" pick="nearest">
            <when>self.body.needsWeapon and not self.goal and is(it, lying)</when>
            <set variable="self.goal">it</set>
          </with>
          <with class="goal" pick="nearest"><when>not self.quest.alive</when><set variable="self.quest">it</set></with>
          <set variable="self.goal">if(self.quest.alive, self.quest, self.goal)</set>
        </action>
      </actions>
      <!-- The flag or the exit that the autopilot keeps to. -->
      <variables><link name="quest" /></variables>
      <timers><timer><every>0.5</every><trigger action="autopilot" /></timer></timers>
      <keys>
        <key button="a pad.left" action="left" /><key button="d pad.right" action="right" />
        <key button="w pad.up" action="up" /><key button="s pad.down" action="down" />
        <key button="space pad.a" action="jump" /><key button="f pad.x" action="fire" />
        <key button="g pad.b" action="use" /><key button="r pad.y" action="drop" />
      </keys>
      <camera><y>-20</y></camera>
    </seat>

    <!-- The referee sends off whichever of these two is not playing. -->
    <seat name="two" like="contending second">
      <keys>
        <key button="left pad2.left" action="left" /><key button="right pad2.right" action="right" />
        <key button="up pad2.up" action="up" /><key button="down pad2.down" action="down" />
        <key button="rshift pad2.a" action="jump" /><key button="/ pad2.x" action="fire" />
        <key button=". pad2.b" action="use" /><key button=", pad2.y" action="drop" />
      </keys>
      <camera><y>-20</y></camera>
    </seat>

    <mind name="rival" like="machine contending second" />

    <object name="firstMark" class="mark" like="firstMarkArt">
      <position><x>-50</x><y>-50</y></position>
      <opacity>one.body.alive * one.body.visibility</opacity>
    </object>
    <object name="secondMark" class="mark" like="secondMarkArt">
      <position><x>-50</x><y>-50</y></position>
      <opacity>challenger.body.alive * challenger.body.visibility</opacity>
    </object>
  </objects>
</part>
