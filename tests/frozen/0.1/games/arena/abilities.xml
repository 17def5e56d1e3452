<!--
  What a body can do. Each kind in bodies.xml is a creature with some of the other traits.

  Seats and minds work the same eight actions: left, right, up, down, jump, fire, use and drop. The rest are how bodies,
  things and shots speak to each other.
-->
<part>
  <variables>
    <variable name="climbSpeed">3</variable>
    <variable name="packSize">3</variable>
  </variables>

  <objects>
    <trait name="creature" class="body" like="pooled">
      <collisions>
        <enabled>true</enabled>
        <collision class="wall"><stick /></collision>
      </collisions>
      <actions>
        <action name="left">
          <move direction="left">self.pace</move><set variable="self.mirrored">1</set><trigger action="stride" />
        </action>
        <action name="right">
          <move direction="right">self.pace</move><set variable="self.mirrored">0</set><trigger action="stride" />
        </action>
        <action name="stride"><become mode="running" /><trigger action="aim" /></action>
        <action name="enter">
          <with class="door" pick="first">
            <when>distance(self, it) under 22</when>
            <spawn object="puffs" /><play sound="door" />
            <set variable="self.x">it.twin.x + 3</set><set variable="self.y">it.twin.y + 6</set>
          </with>
        </action>
        <action name="fire">
          <when>clock atleast self.readyAt and self.weapon</when>
          <set variable="self.readyAt">clock + self.weapon.reload</set><trigger object="self.weapon" action="shoot" />
        </action>
        <action name="fire"><when>clock atleast self.readyAt</when><trigger action="strike" /></action>
        <action name="keepFiring"><when>held(fire)</when><trigger action="fire" /></action>

        <!-- Whatever hits it has set its blow, shove and attacker. -->
        <action name="hurt"><when>self.shieldUntil over clock</when><spawn object="sparks" /></action>
        <action name="hurt">
          <when>self.blow under self.health</when>
          <dec variable="self.health">self.blow</dec><set variable="self.flashUntil">clock + 2</set>
          <trigger action="reel" /><play sound="ouch" />
        </action>
        <action name="hurt">
          <set variable="self.health">0</set>
          <trigger action="dropAll" /><become mode="corpse" /><play sound="knockout" />
          <set variable="self.vx">self.shove * 3 / self.mass</set><set variable="self.vy">-5</set>
          <trigger object="self.attacker" action="credit" /><trigger object="self.driver" action="fall" />
        </action>
        <action name="reel">
          <set variable="self.vx">self.shove * 5 / self.mass</set><become mode="running" />
        </action>
        <action name="lunge"><become mode="striking" /></action>
        <action name="transform">
          <spawn class="body" pick="random">
            <when>it.kind != self.kind and it.kind != ogre</when>
            <set variable="it.health">ceil(it.vigour * self.health / self.vigour)</set>
            <swap object="it" /><trigger action="dropAll" /><spawn object="puffs" /><play sound="morph" />
            <!-- With no health, it is not swapped into by a soul that it fired. -->
            <set variable="self.health">0</set><die />
          </spawn>
        </action>
        <action name="shield">
          <with object="self">
            <when>self.shieldUntil atmost clock</when>
            <spawn object="bubbles"><attach object="it" /></spawn>
          </with>
          <set variable="self.shieldUntil">max(self.shieldUntil, clock) + self.blow</set>
        </action>
        <action name="wearMark">
          <with class="mark">
            <when>it == self.driver.mark</when>
            <attach object="it"><x>(self.width - it.width) / 2</x><y>-20</y></attach>
          </with>
        </action>
        <action name="travel">
          <with class="spot" pick="random">
            <set variable="self.x">it.x + 6</set><set variable="self.y">it.y + 6</set><set variable="self.vy">0</set>
          </with>
        </action>
        <action name="rejoin">
          <set variable="self.x">self.driver.owner.body.x</set><set variable="self.y">self.driver.owner.body.y</set>
        </action>
        <!-- These are for other traits to fill in. -->
        <action name="aim" /><action name="lookUp" /><action name="strike" /><action name="dropAll" />
      </actions>
      <variables>
        <!-- Each kind has its own. -->
        <variable name="kind">0</variable>
        <variable name="vigour">100</variable>
        <variable name="mass">1</variable>
        <variable name="swiftness">3.5</variable>

        <variable name="health">self.vigour</variable>
        <variable name="readyAt">0</variable>
        <variable name="flashUntil">0</variable>
        <!-- Effects add to their own time, and any of them can run at once. -->
        <variable name="fastUntil">0</variable>
        <variable name="shieldUntil">0</variable>
        <variable name="unseenUntil">0</variable>
        <variable name="pace">self.swiftness</variable>
        <formula name="middle">self.x + self.width / 2</formula>
        <formula name="visibility">if(self.unseenUntil over clock, if(self.seat, 0.3, 0.08), 1)</formula>

        <variable name="blow">0</variable>
        <variable name="shove">0</variable>
        <link name="attacker" />
        <link name="weapon" />
      </variables>
      <modes>
        <mode name="standing"><animation><frame sprite="stand" /></animation></mode>
        <mode name="running">
          <animation><interval>0.12</interval><frame sprite="step1" /><frame sprite="step2" /></animation>
          <actions>
            <action name="stride"><trigger action="aim" /></action>
            <action name="settle">
              <when>not (held(left) or held(right))</when>
              <set variable="self.vx">0</set><become mode="standing" />
            </action>
            <!-- One of two keys has been let go. -->
            <action name="settle">
              <when>self.vx != 0 and self.mirrored != (self.vx under 0)</when>
              <set variable="self.mirrored">self.vx under 0</set><trigger action="aim" />
            </action>
          </actions>
          <timers><timer><every>0.15</every><trigger action="settle" /><trigger action="lookUp" /></timer></timers>
        </mode>
        <mode name="striking">
          <animation><frame sprite="strike" /></animation>
          <timers><timer><after>0.2</after><become mode="running" /></timer></timers>
        </mode>
        <mode name="corpse">
          <animation><frame sprite="corpse" /></animation>
          <acceleration><x>0</x><y>gravity</y></acceleration>
          <drag>0.05</drag>
          <collisions><collision class="hatch" side="bottom"><stick /></collision></collisions>
          <actions>
            <action name="left" /><action name="right" /><action name="up" /><action name="down" />
            <action name="jump" /><action name="fire" /><action name="use" /><action name="drop" />
          </actions>
          <timers><timer><after>3</after><spawn object="puffs" /><die /></timer></timers>
        </mode>
      </modes>
      <opacity>self.visibility * if(self.flashUntil over clock, 0.5, 1)</opacity>
    </trait>

    <!-- It also jumps, climbs ladders and rides lifts. -->
    <trait name="walking" like="creature">
      <acceleration><x>0</x><y>gravity</y></acceleration>
      <collisions>
        <collision class="hatch" side="bottom"><when>not held(down)</when><stick /></collision>
        <!-- Down lets a rising lift go by, or it would carry off whoever wants the shaft below. -->
        <collision object="lifts" side="bottom"><when>not held(down) or other.vy over 0</when><stick /></collision>
      </collisions>
      <actions>
        <action name="up"><trigger action="enter" /><trigger action="lineUp" /><trigger action="grab" /></action>
        <!-- At the top of a ladder it steps down on to it. -->
        <action name="down">
          <when>self.grounded and at(self.middle, self.y + self.height + cell, ladder)</when>
          <inc variable="self.y">climbSpeed</inc><trigger action="grab" />
        </action>
        <action name="down"><trigger action="lineUp" /></action>
        <action name="lookUp"><when>held(up)</when><trigger action="grab" /></action>
        <action name="jump"><when>self.grounded</when><jump>self.spring</jump><play sound="jump" /></action>
        <action name="lineUp">
          <when>self.onLadder or at(self.middle, self.y, shaft) or at(self.middle, self.y + cell, hatch)</when>
          <set variable="self.x">floor(self.middle / cell) * cell + (cell - self.width) / 2</set>
        </action>
        <action name="grab">
          <when>self.health over 0 and self.onLadder</when>
          <become mode="climbing" /><set variable="self.vx">0</set><set variable="self.vy">0</set>
          <trigger action="lineUp" />
        </action>
      </actions>
      <variables>
        <variable name="spring">11.5</variable>
        <formula name="onLadder">
          at(self.middle, self.y + self.height - 1, ladder) or at(self.middle, self.y + self.height - 1, hatch)
        </formula>
      </variables>
      <modes>
        <mode name="climbing">
          <animation><interval>0.15</interval><frame sprite="climb1" /><frame sprite="climb2" /></animation>
          <acceleration><x>0</x><y>0</y></acceleration>
          <actions>
            <action name="up"><move direction="up">climbSpeed</move></action>
            <action name="down"><move direction="down">climbSpeed</move></action>
            <action name="jump"><become mode="running" /><set variable="self.vy">-self.spring * 0.7</set></action>
            <action name="stride"><trigger action="aim" /></action>
            <action name="reel" /><action name="lunge" />
          </actions>
          <conditions>
            <condition>
              <when>not self.onLadder or (self.grounded and not held(up))</when>
              <become mode="running" />
            </condition>
          </conditions>
        </mode>
      </modes>
    </trait>

    <!-- Up against a wall takes hold of it, and the ceiling is as good. -->
    <trait name="clinging" like="walking">
      <collisions>
        <collision class="wall" side="horizontal">
          <when>held(up) and self.health over 0 and not self.onLadder and not is(self, clinging)</when>
          <become mode="clinging" /><set variable="self.vy">0</set>
        </collision>
      </collisions>
      <modes>
        <mode name="clinging">
          <animation><interval>0.15</interval><frame sprite="climb1" /><frame sprite="climb2" /></animation>
          <acceleration><x>0</x><y>0</y></acceleration>
          <actions>
            <action name="up"><move direction="up">climbSpeed</move></action>
            <action name="down"><move direction="down">climbSpeed</move></action>
            <action name="jump"><become mode="running" /><set variable="self.vy">-self.spring * 0.7</set></action>
            <action name="stride"><trigger action="aim" /></action>
            <action name="lunge" />
          </actions>
          <conditions>
            <condition>
              <when>not touching(self, wall) or (self.grounded and not held(up))</when>
              <become mode="running" />
            </condition>
          </conditions>
        </mode>
      </modes>
    </trait>

    <trait name="flying" like="creature">
      <actions>
        <action name="up"><move direction="up">self.pace</move><trigger action="enter" /></action>
        <action name="down"><move direction="down">self.pace</move></action>
      </actions>
      <modes>
        <mode name="standing">
          <animation>
            <interval>0.08</interval><frame sprite="stand" /><frame sprite="step1" /><frame sprite="step2" />
          </animation>
        </mode>
      </modes>
    </trait>

    <trait name="fighting" like="creature">
      <actions>
        <action name="strike">
          <set variable="self.readyAt">clock + 4</set><trigger action="lunge" /><play sound="punch" />
          <spawn object="punches"><set variable="it.damage">self.strength</set></spawn>
        </action>
      </actions>
      <variables><variable name="strength">15</variable></variables>
    </trait>

    <trait name="healing" like="creature">
      <actions>
        <action name="mend">
          <when>self.health over 0</when>
          <set variable="self.health">min(self.health + 3, self.vigour)</set>
        </action>
      </actions>
      <timers><timer><every>1</every><trigger action="mend" /></timer></timers>
    </trait>

    <!-- It takes what it walks over: one weapon, and a few items of different kinds. -->
    <trait name="handy" like="creature">
      <actions>
        <action name="aim">
          <when>self.weapon</when>
          <with class="weapon" pick="first">
            <when>it == self.weapon</when>
            <set variable="it.mirrored">self.mirrored</set>
            <attach object="it"><x>if(self.mirrored, -14, 20)</x><y>18</y></attach>
          </with>
        </action>
        <action name="use">
          <with class="item" pick="first">
            <when>it.holder == self and it.isOfUse</when>
            <trigger object="it" action="work" /><die object="it" />
          </with>
        </action>
        <action name="drop"><when>self.weapon</when><trigger object="self.weapon" action="tumble" /></action>
        <action name="drop">
          <with class="item" pick="first"><when>it.holder == self</when><trigger object="it" action="tumble" /></with>
        </action>
        <action name="dropAll">
          <trigger object="self.weapon" action="tumble" />
          <with class="item"><when>it.holder == self</when><trigger object="it" action="tumble" /></with>
        </action>
      </actions>
      <variables>
        <variable name="hasHands">true</variable>
        <formula name="needsWeapon">not self.weapon</formula>
      </variables>
    </trait>
  </objects>
</part>
