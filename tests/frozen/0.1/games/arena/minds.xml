<!--
  Machine players. Twice a second a brain looks round and picks a mode, and each mode works the body's actions as a
  person's keys would.
-->
<part>
  <variables>
    <!-- Those of one side spare each other. -->
    <variable name="friends">1</variable>
    <variable name="foes">9</variable>
    <formula name="luck"><random min="0" max="1" /></formula>
    <!-- Seconds between a mind's moves. They vary, so that two minds cannot dance round each other for ever. -->
    <formula name="reflex"><random min="0.1" max="0.22" /></formula>
    <!-- How far off a foe is noticed. It grows, so that a level starts calmly and nobody hides for ever. -->
    <formula name="notice">min(250 + 3 * (clock - begunAt), 3000)</formula>
  </variables>

  <objects>
    <trait name="driving">
      <actions>
        <!-- Finds a body, out of the players' sight. -->
        <action name="appear">
          <with class="spot" pick="random">
            <when>distance(it, one.body) over 400 and (people != 2 or distance(it, two.body) over 400)</when>
            <spawn class="body" pick="random">
              <when>it.kind atleast self.firstKind and it.kind atmost self.lastKind</when>
              <position><x>it.x + 6</x><y>it.y + 6</y></position>
              <set variable="self.body">it</set>
            </spawn>
          </with>
        </action>
        <!-- Its body has been knocked out. -->
        <action name="fall"><die /></action>
      </actions>
      <variables>
        <variable name="side">foes</variable>
        <variable name="firstKind">ranger</variable>
        <variable name="lastKind">wasp</variable>
      </variables>
    </trait>

    <trait name="brain" like="driving">
      <actions>
        <action name="think"><when>not self.body</when><trigger action="appear" /></action>
        <action name="think">
          <!-- It keeps to one weapon, since the way there may lead nearer to another. -->
          <set variable="self.goal">
            if(self.body.needsWeapon and self.goal.alive and is(self.goal, lying), self.goal, nobody)
          </set>
          <set variable="self.foe">nobody</set>
          <with class="body" pick="nearest">
            <when>it.driver.side != self.side and it.health over 0 and it.unseenUntil atmost clock</when>
            <set variable="self.foe">it</set>
          </with>
          <set variable="self.danger">distance(self.body, self.foe)</set>
          <trigger action="aspire" /><trigger action="decide" />
        </action>
        <action name="aspire">
          <when>self.body.needsWeapon and not self.goal</when>
          <with class="weapon" pick="nearest"><when>is(it, lying)</when><set variable="self.goal">it</set></with>
        </action>
        <action name="decide">
          <when>self.danger under 250 and self.body.health under self.body.vigour / 3 and self.flights over 0</when>
          <dec variable="self.flights" /><trigger object="self.body" action="use" /><become mode="fleeing" />
        </action>
        <action name="decide">
          <when>self.goal and (self.danger over 150 or self.body.kind == pilot and not self.body.weapon)</when>
          <become mode="fetching" />
        </action>
        <action name="decide"><when>self.danger under notice</when><become mode="hunting" /></action>
        <action name="decide"><become mode="roaming" /></action>

        <!-- It has just turned to face its foe, so it need come no closer than its weapon asks. -->
        <action name="attack">
          <when>
            abs(self.foe.y - self.body.y) under 22 and
            abs(self.foe.x - self.body.x) under if(self.body.weapon, self.body.weapon.range, 60) and
            (abs(self.foe.x - self.body.x) under cell or sees(self.body, self.foe))
          </when>
          <with object="self">
            <when>abs(self.foe.x - self.body.x) under if(self.body.weapon, 160, 36)</when>
            <hold action="left">false</hold><hold action="right">false</hold>
            <hold action="up">false</hold><hold action="down">false</hold>
          </with>
          <with object="self.body"><when>luck under self.zeal</when><trigger object="it" action="fire" /></with>
          <with object="self.body"><when>luck under 0.1</when><trigger object="it" action="use" /></with>
        </action>
        <action name="attack">
          <when>self.danger under 130 and self.foe.y under self.body.y - 22 and luck under 0.2</when>
          <trigger object="self.body" action="jump" />
        </action>
        <action name="moveOn">
          <when>not self.haunt or distance(self.body, self.haunt) under 40</when>
          <with class="door" pick="random"><set variable="self.haunt">it</set></with>
        </action>
        <!-- What lies under its feet is not walked over. -->
        <action name="pickUp">
          <when>distance(self.body, self.goal) under 30</when>
          <set variable="self.goal.finder">self.body</set><trigger object="self.goal" action="offer" />
        </action>
      </actions>
      <variables>
        <!-- The chance that it fires, each time that it could. -->
        <variable name="zeal">0.6</variable>
        <!-- It finds its courage after this many thoughts of flight. -->
        <variable name="flights">5</variable>
        <variable name="danger">0</variable>
        <link name="foe" /><link name="goal" /><link name="haunt" />
      </variables>
      <modes>
        <mode name="waiting" />
        <mode name="hunting">
          <timers>
            <timer>
              <every>reflex</every>
              <seek object="self.foe" climbs="ladder hatch shaft" /><trigger action="attack" />
            </timer>
          </timers>
        </mode>
        <mode name="fleeing">
          <timers>
            <timer><every>reflex</every><seek object="self.foe" climbs="ladder hatch shaft" away="true" /></timer>
          </timers>
        </mode>
        <mode name="fetching">
          <timers>
            <timer>
              <every>reflex</every>
              <seek object="self.goal" climbs="ladder hatch shaft" /><trigger action="pickUp" />
            </timer>
          </timers>
        </mode>
        <mode name="roaming">
          <timers>
            <timer>
              <every>reflex</every>
              <trigger action="moveOn" />
              <seek object="self.haunt" climbs="ladder hatch shaft" />
            </timer>
          </timers>
        </mode>
      </modes>
    </trait>

    <trait name="machine" like="brain">
      <timers><timer><every>0.5</every><trigger action="think" /></timer></timers>
    </trait>

    <mind name="enemies" like="machine">
      <hidden>true</hidden>
      <arrives>
        <set variable="self.zeal">min(0.2 + level * 0.03, 0.7)</set>
        <set variable="self.side">if(rules == brawl, foes + index, foes)</set>
        <trigger action="appear" />
      </arrives>
      <count>10</count>
    </mind>

    <!-- A pet fights what comes near, and otherwise keeps to its owner, who gets its knockouts. -->
    <mind name="pets" like="machine">
      <hidden>true</hidden>
      <actions>
        <action name="appear">
          <spawn object="pups"><set variable="self.body">it</set><trigger object="it" action="rejoin" /></spawn>
          <trigger object="self.body" action="wearMark" />
        </action>
        <!-- It fetches nothing, but takes its heart along to any new body. -->
        <action name="aspire"><trigger object="self.body" action="wearMark" /></action>
        <action name="decide">
          <when>self.danger under 300 and distance(self.body, self.owner.body) under 450</when>
          <become mode="hunting" />
        </action>
        <action name="decide"><become mode="following" /></action>
        <action name="credit"><trigger object="self.owner" action="credit" /></action>
      </actions>
      <variables>
        <variable name="zeal">0.7</variable>
        <link name="owner" /><link name="mark" />
      </variables>
      <modes>
        <mode name="following">
          <timers>
            <timer>
              <every>reflex</every>
              <seek object="self.owner.body" climbs="ladder hatch shaft" />
              <with object="self">
                <when>distance(self.body, self.owner.body) under 70</when>
                <hold action="left">false</hold><hold action="right">false</hold>
              </with>
            </timer>
          </timers>
        </mode>
      </modes>
      <arrives>
        <set variable="self.side">self.owner.side</set>
        <spawn object="hearts"><set variable="self.mark">it</set></spawn>
        <trigger action="appear" />
      </arrives>
      <dies><die object="self.mark" /></dies>
      <count>3</count>
    </mind>

    <group name="hearts" class="mark" like="pooled heartArt"><count>3</count></group>
  </objects>
</part>
