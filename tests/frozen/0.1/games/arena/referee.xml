<!--
  The styles of play. The referee builds each level, and then stays in the mode for that level's task until it is done.

  Levels has a mission at every fifth, and Missions has nothing else. One that is failed is played again.
-->
<part>
  <variables>
    <variable name="level">1</variable>
    <variable name="theme">1</variable>
    <!-- Flags, the ogre, the exit or the pound. -->
    <variable name="mission"><random min="1" max="5" draw="each" /></variable>
    <formula name="isMission">rules == missions or (rules == levels and level % 5 == 0)</formula>
    <variable name="seconds">0</variable>
    <!-- Of enemies, flags, or the ogre's health. -->
    <variable name="toGo">0</variable>
    <variable name="begunAt">0</variable>
    <!-- The first player's opponent in a duel. -->
    <link name="challenger">two</link>
  </variables>

  <objects>
    <mind name="referee">
      <actions>
        <!-- Only the contenders, their pets, and what they all hold go on. -->
        <action name="sweep">
          <die object="enemies" /><die object="lifts" /><die object="winch" />
          <with object="pets"><when>it.owner.lives == 0</when><die object="it" /></with>
          <with class="door"><die object="it" /></with>
          <with class="goal"><die object="it" /></with>
          <with class="shot"><reset object="it" /></with>
          <with class="body"><when>not it.driver or it.health atmost 0</when><die object="it" /></with>
          <with class="weapon"><when>not it.holder.alive</when><die object="it" /></with>
          <with class="item"><when>not it.holder.alive</when><die object="it" /></with>
        </action>
        <action name="furnish">
          <with class="shaft">
            <when>not at(it.x, it.y + cell, shaft)</when>
            <spawn object="lifts"><position><x>it.x</x><y>it.y + cell + liftSpeed</y></position></spawn>
          </with>
          <spawn object="winch" />
          <trigger action="addDoor" /><trigger action="addDoor" />
          <trigger action="addDoor" /><trigger action="addDoor" />
          <with class="contender">
            <trigger object="it.body" action="travel" /><trigger object="it" action="return" />
          </with>
          <with object="pets"><trigger object="it.body" action="rejoin" /></with>
          <!-- Blasters and medkits are always among them. -->
          <set variable="offers">
            if(rules == training, 2047, 1 + 2 * floor(luck * 32) + 64 + 128 * floor(luck * 16))
          </set>
          <trigger action="restock" /><trigger action="restock" />
          <trigger action="restock" /><trigger action="restock" />
        </action>
        <action name="addDoor">
          <with class="spot" pick="random">
            <when>distance(it, door) over 400</when>
            <spawn class="door"><position><x>it.x</x><y>it.y</y></position></spawn>
          </with>
        </action>
        <!-- What is held does not count, so hoarding starves nobody. -->
        <action name="restock"><trigger action="addWeapon" /><trigger action="addItem" /></action>
        <action name="addWeapon">
          <when>remaining(weapon, not it.holder) under 4</when>
          <with class="spot" pick="random">
            <when>distance(it, door) over cell and distance(it, weapon) over 200</when>
            <spawn class="weapon" pick="random">
              <when>it.isOnOffer</when>
              <position><x>it.x</x><y>it.y</y></position>
            </spawn>
          </with>
        </action>
        <action name="addItem">
          <when>remaining(item, not it.holder) under 4</when>
          <with class="spot" pick="random">
            <when>min(distance(it, door), distance(it, weapon), distance(it, item)) over cell</when>
            <spawn class="item" pick="random">
              <when>it.isOnOffer</when>
              <position><x>it.x</x><y>it.y</y></position>
            </spawn>
          </with>
        </action>
        <action name="addFlags">
          <when>self.wanted over 0</when>
          <dec variable="self.wanted" />
          <with class="spot" pick="random">
            <when>
              distance(it, door) over cell and distance(it, flags) over 250 and
              min(distance(it, one.body), distance(it, two.body)) over 200
            </when>
            <spawn object="flags"><position><x>it.x</x><y>it.y</y></position></spawn>
          </with>
          <trigger action="addFlags" />
        </action>
        <!-- Two players can stand so that no spot is far from both, and then a nearer one has to do. -->
        <action name="addExit">
          <when>not exit.alive and self.reach over 0</when>
          <with class="spot" pick="random">
            <when>
              distance(it, door) over cell and min(distance(it, one.body), distance(it, two.body)) over self.reach
            </when>
            <spawn object="exit"><position><x>it.x</x><y>it.y</y></position></spawn>
          </with>
          <dec variable="self.reach">100</dec><trigger action="addExit" />
        </action>
        <!-- Brings the enemies up to the number that is wanted. -->
        <action name="recruit">
          <when>remaining(enemies) under min(self.crowd, 10)</when>
          <spawn object="enemies">
            <set variable="it.firstKind">self.firstKind</set><set variable="it.lastKind">self.lastKind</set>
          </spawn>
          <trigger action="recruit" />
        </action>
        <action name="pass">
          <with class="contender">
            <inc variable="it.score">if(isMission, 500, 200)</inc><trigger object="it" action="protect" />
          </with>
          <play sound="cleared" /><become mode="cleared" />
        </action>
        <!-- The machine's scores do not count, and nor do those of duels, which can go on for ever. -->
        <action name="record">
          <when>people over 0 and not isDuel</when>
          <set variable="best">max(best, one.score, two.score)</set>
        </action>
        <action name="fail">
          <with class="contender"><trigger object="it" action="protect" /></with>
          <play sound="failed" /><become mode="failed" />
        </action>

        <!-- A contender has been knocked out. -->
        <action name="mourn">
          <when>rules == duel and not (one.lives and challenger.lives)</when>
          <become mode="over" />
        </action>
        <action name="mourn"><when>not remaining(contender, it.lives over 0)</when><become mode="over" /></action>
        <action name="mourn"><when>is(self, pound)</when><trigger action="fail" /></action>
      </actions>
      <variables>
        <variable name="wanted">0</variable>
        <variable name="reach">0</variable>
        <variable name="crowd">0</variable>
        <variable name="firstKind">ranger</variable>
        <variable name="lastKind">wasp</variable>
      </variables>
      <timers>
        <timer>
          <every>1</every>
          <set variable="seconds">max(seconds - 1, 0)</set>
          <with class="body"><when>it.fastUntil atmost clock</when><set variable="it.pace">it.swiftness</set></with>
          <trigger action="record" />
        </timer>
        <timer><every>4</every><trigger action="restock" /></timer>
      </timers>
      <modes>
        <mode name="starting">
          <timers>
            <timer>
              <after>0</after>
              <set variable="challenger">if(people == 2, two, rival)</set>
              <with object="two"><when>people != 2</when><die object="it" /></with>
              <with object="rival"><when>people == 2 or not isDuel</when><die object="it" /></with>
              <set variable="mission">floor(mission)</set>
              <with class="contender"><trigger object="it" action="begin" /></with>
              <become mode="digging" />
            </timer>
          </timers>
        </mode>
        <!-- A map comes into play as a frame ends, so it is furnished on the next. -->
        <mode name="digging">
          <timers>
            <timer>
              <after>0</after>
              <trigger action="sweep" />
              <set variable="theme">(level - 1) % 4 + 1</set>
              <reset object="castle" /><reset object="jungle" /><reset object="factory" /><reset object="icecave" />
              <become mode="furnishing" />
            </timer>
          </timers>
        </mode>
        <mode name="furnishing">
          <timers>
            <timer>
              <after>0</after>
              <trigger action="furnish" />
              <set variable="begunAt">clock</set>
              <set variable="self.firstKind">ranger</set><set variable="self.lastKind">wasp</set>
              <!-- The tasks follow in this order: the four missions, and one for each of the other styles. -->
              <become>if(isMission, 3 + mission, pick(rules, 8, 8, 9, 10, 10, 11))</become>
            </timer>
          </timers>
        </mode>

        <mode name="flagHunt">
          <actions>
            <action name="judge"><when>toGo == 0</when><trigger action="pass" /></action>
            <action name="judge"><when>seconds == 0</when><trigger action="fail" /></action>
          </actions>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.wanted">6</set><trigger action="addFlags" /><set variable="self.crowd">2</set>
              <set variable="toGo">remaining(flags)</set><set variable="seconds">100</set><goto state="onMission" />
            </timer>
            <timer><every>8</every><trigger action="recruit" /></timer>
            <timer><every>0.25</every><set variable="toGo">remaining(flags)</set><trigger action="judge" /></timer>
          </timers>
        </mode>
        <mode name="boss">
          <actions><action name="judge"><when>toGo == 0</when><trigger action="pass" /></action></actions>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.firstKind">ogre</set><set variable="self.lastKind">ogre</set>
              <set variable="self.crowd">1</set><trigger action="recruit" />
              <set variable="toGo">ogres.vigour</set><goto state="onMission" />
            </timer>
            <timer>
              <every>0.25</every>
              <set variable="toGo">remaining(enemies) * ogres.health</set><trigger action="judge" />
            </timer>
          </timers>
        </mode>
        <mode name="escape">
          <actions>
            <action name="judge"><when>not exit.alive</when><trigger action="pass" /></action>
            <action name="judge"><when>seconds == 0</when><trigger action="fail" /></action>
          </actions>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.reach">800</set><trigger action="addExit" />
              <set variable="self.firstKind">slime</set><set variable="self.crowd">5</set><trigger action="recruit" />
              <set variable="seconds">60</set><goto state="onMission" />
            </timer>
            <timer><every>5</every><trigger action="recruit" /></timer>
            <timer><every>0.25</every><trigger action="judge" /></timer>
          </timers>
        </mode>
        <mode name="pound">
          <actions><action name="judge"><when>seconds == 0</when><trigger action="pass" /></action></actions>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.firstKind">pup</set><set variable="self.lastKind">pup</set>
              <set variable="self.crowd">3</set><set variable="seconds">30</set><goto state="onMission" />
            </timer>
            <timer><every>4</every><trigger action="recruit" /></timer>
            <timer><every>0.25</every><trigger action="judge" /></timer>
          </timers>
        </mode>

        <mode name="hunt">
          <actions><action name="judge"><when>toGo == 0</when><trigger action="pass" /></action></actions>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.crowd">2 + ceil(level / 2) + (people == 2)</set><trigger action="recruit" />
              <set variable="toGo">remaining(enemies)</set><goto state="playing" />
            </timer>
            <timer><every>0.25</every><set variable="toGo">remaining(enemies)</set><trigger action="judge" /></timer>
          </timers>
        </mode>
        <mode name="freeForAll">
          <timers>
            <timer><after>0</after><set variable="self.crowd">6</set><trigger action="recruit" /></timer>
            <timer><every>5</every><trigger action="recruit" /></timer>
            <timer><after>90</after><inc variable="level" /><become mode="digging" /></timer>
          </timers>
        </mode>
        <mode name="duelling">
          <timers>
            <timer><after>0</after><goto state="duelling" /></timer>
            <timer><after>90</after><inc variable="level" /><become mode="digging" /></timer>
          </timers>
        </mode>
        <mode name="practice">
          <timers>
            <timer><after>0</after><goto state="practising" /></timer>
            <timer><after>120</after><inc variable="level" /><become mode="digging" /></timer>
          </timers>
        </mode>

        <mode name="cleared">
          <timers>
            <timer>
              <after>2.5</after>
              <set variable="mission">if(isMission, (mission + floor(luck * 3)) % 4 + 1, mission)</set>
              <inc variable="level" /><become mode="digging" />
            </timer>
          </timers>
        </mode>
        <mode name="failed"><timers><timer><after>2.5</after><become mode="digging" /></timer></timers></mode>
        <mode name="over">
          <actions>
            <action name="end"><when>rules == duel</when><play sound="cleared" /><goto state="won" /></action>
            <action name="end"><play sound="failed" /><goto state="lost" /></action>
          </actions>
          <timers><timer><after>1.5</after><trigger action="end" /></timer></timers>
        </mode>
      </modes>
    </mind>
  </objects>
</part>
