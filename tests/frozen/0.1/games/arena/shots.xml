<!-- What weapons and fists send out, and the smoke and sparks that it leaves. -->
<part>
  <objects>
    <!-- It spares its shooter and the shooter's side, and a knockout goes to whoever drove the shooter. -->
    <trait name="harmful" like="pooled">
      <actions>
        <action name="meet">
          <when>
            self.victim != self.owner and self.victim.health over 0 and self.victim.driver.side != self.sender.side
          </when>
          <trigger action="hit" /><trigger action="finish" />
        </action>
        <action name="hit">
          <set variable="self.victim.blow">self.damage</set>
          <set variable="self.victim.shove">
            sgn(if(self.vx, self.vx, self.victim.middle - self.x - self.width / 2))
          </set>
          <set variable="self.victim.attacker">self.sender</set>
          <trigger object="self.victim" action="hurt" />
        </action>
        <action name="finish" />
      </actions>
      <variables>
        <variable name="damage">0</variable>
        <link name="owner" /><link name="sender" /><link name="victim" />
      </variables>
    </trait>

    <trait name="missile" class="shot" like="harmful">
      <velocity><x>9</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision class="body">
          <when>other != self.owner</when>
          <set variable="self.victim">other</set><trigger action="meet" />
        </collision>
      </collisions>
      <actions><action name="finish"><die /></action></actions>
      <variables><variable name="lasts">1.2</variable></variables>
      <timers><timer><after>self.lasts</after><die /></timer></timers>
      <arrives>
        <!-- What comes out of a weapon belongs to the weapon's holder. -->
        <with object="self.owner.holder"><set variable="self.owner">it</set></with>
        <set variable="self.sender">self.owner.driver</set>
        <set variable="self.mirrored">self.owner.mirrored</set>
        <set variable="self.vx">if(self.mirrored, -self.vx, self.vx)</set>
      </arrives>
    </trait>

    <trait name="straight" like="missile">
      <collisions><collision class="wall"><die /></collision></collisions>
    </trait>

    <trait name="explosive">
      <actions><action name="hit" /></actions>
      <dies>
        <spawn object="blasts">
          <set variable="it.owner">self.owner</set><set variable="it.sender">self.sender</set>
          <set variable="it.damage">self.damage</set>
        </spawn>
      </dies>
    </trait>

    <group name="punches" like="missile powArt">
      <velocity><x>7</x></velocity>
      <variables><variable name="lasts">0.1</variable></variables>
      <count>6</count>
    </group>

    <group name="bolts" like="straight boltArt">
      <velocity><x>12</x></velocity>
      <variables><variable name="damage">10</variable></variables>
      <count>12</count>
    </group>

    <group name="pellets" like="straight pelletArt">
      <variables><variable name="damage">13</variable><variable name="lasts">0.5</variable></variables>
      <count>9</count>
    </group>

    <group name="rockets" like="straight explosive rocketArt">
      <velocity><x>7</x></velocity>
      <variables><variable name="damage">45</variable></variables>
      <count>3</count>
    </group>

    <group name="bombs" like="missile explosive bombArt">
      <velocity><x>5</x><y>-5</y></velocity>
      <acceleration><x>0</x><y>0.3</y></acceleration>
      <collisions>
        <collision class="wall"><bounce /></collision>
        <collision class="hatch" side="bottom"><bounce /></collision>
      </collisions>
      <variables><variable name="damage">35</variable></variables>
      <count>4</count>
    </group>

    <group name="souls" like="straight soulArt">
      <actions>
        <action name="hit">
          <when>self.victim.kind != ogre and self.owner.health over 0</when>
          <swap object="self.victim" with="self.owner" /><play sound="swap" />
        </action>
      </actions>
      <count>1</count>
    </group>

    <group name="sparkles" like="straight sparkleArt">
      <actions>
        <action name="hit">
          <when>self.victim.kind != ogre</when>
          <trigger object="self.victim" action="transform" />
        </action>
      </actions>
      <count>2</count>
    </group>

    <trait name="fleeting" class="effect" like="pooled">
      <animation once="true">
        <interval>0.08</interval><frame sprite="one" /><frame sprite="two" /><frame sprite="three" />
      </animation>
      <timers><timer><after>0.25</after><die /></timer></timers>
    </trait>

    <group name="puffs" like="puffArt fleeting"><count>4</count></group>
    <group name="sparks" like="sparkArt fleeting"><count>3</count></group>

    <group name="blasts" like="blastArt fleeting harmful">
      <arrives>
        <play sound="boom" />
        <with class="body">
          <when>distance(self, it) under 85</when>
          <set variable="self.victim">it</set><trigger action="meet" />
        </with>
      </arrives>
      <count>4</count>
    </group>

    <group name="bubbles" class="effect" like="pooled bubbleArt">
      <actions>
        <action name="check"><when>not self.owner.alive or self.owner.shieldUntil atmost clock</when><die /></action>
      </actions>
      <variables><link name="owner" /></variables>
      <timers><timer><every>0.1</every><trigger action="check" /></timer></timers>
      <count>4</count>
    </group>
  </objects>
</part>
