<!-- Weapons and items. The referee lays them out; a body with hands takes, uses and drops them. -->
<part>
  <variables>
    <!-- A bit for each kind of thing that this level has. -->
    <variable name="offers">0</variable>
    <variable name="effectTime">100</variable>
  </variables>

  <objects>
    <trait name="thing" like="standing">
      <collisions>
        <enabled>true</enabled>
        <collision class="body">
          <when>other.hasHands</when>
          <set variable="self.finder">other</set><trigger action="offer" />
        </collision>
      </collisions>
      <actions>
        <!-- Its finder has touched it. -->
        <action name="offer">
          <when>is(self, lying) and self.finder.health over 0 and self.fits</when>
          <set variable="self.holder">self.finder</set><become mode="held" /><trigger action="stow" />
          <with object="self.holder.seat"><play sound="pickup" /></with>
        </action>
        <action name="tumble">
          <detach /><trigger action="unstow" /><become mode="falling" /><play sound="drop" />
          <set variable="self.x">self.holder.middle - self.width / 2</set><set variable="self.y">self.holder.y + 6</set>
          <set variable="self.vx">if(self.holder.mirrored, 2, -2)</set><set variable="self.vy">-4</set>
          <set variable="self.holder">nobody</set>
        </action>
        <action name="stow" /><action name="unstow" />
      </actions>
      <variables>
        <variable name="kind">0</variable>
        <formula name="isOnOffer">floor(offers / 2 ^ self.kind) % 2</formula>
        <link name="finder" />
        <link name="holder" />
      </variables>
      <modes>
        <mode name="lying" />
        <mode name="held"><collisions><enabled>false</enabled></collisions></mode>
        <mode name="falling">
          <acceleration><x>0</x><y>gravity</y></acceleration>
          <collisions>
            <collision class="wall"><stick /></collision>
            <collision class="hatch" side="bottom"><stick /></collision>
          </collisions>
          <conditions><condition><when>self.grounded</when><stop /><become mode="lying" /></condition></conditions>
        </mode>
      </modes>
    </trait>

    <trait name="weaponry" class="weapon" like="thing">
      <actions>
        <action name="stow">
          <set variable="self.holder.weapon">self</set><trigger object="self.holder" action="aim" />
        </action>
        <action name="unstow"><set variable="self.holder.weapon">nobody</set></action>
        <action name="shoot">
          <trigger action="discharge" /><dec variable="self.ammo" />
          <with object="self"><when>self.ammo == 0</when><trigger action="unstow" /><die /></with>
        </action>
      </actions>
      <variables>
        <variable name="ammo">1</variable>
        <!-- In tenths of a second. -->
        <variable name="reload">10</variable>
        <!-- How far off a mind opens fire. -->
        <variable name="range">380</variable>
        <formula name="fits">not self.finder.weapon</formula>
      </variables>
      <opacity>if(self.holder, self.holder.visibility, 1)</opacity>
    </trait>

    <group name="blasters" like="weaponry blasterArt">
      <actions><action name="discharge"><spawn object="bolts" /><play sound="zap" /></action></actions>
      <variables><variable name="ammo">24</variable><variable name="reload">2</variable></variables>
      <count>6</count>
    </group>

    <group name="scatterguns" like="weaponry scatterArt">
      <actions>
        <action name="discharge">
          <spawn object="pellets" /><play sound="scatter" />
          <spawn object="pellets"><velocity><y>-1.2</y></velocity></spawn>
          <spawn object="pellets"><velocity><y>0.8</y></velocity></spawn>
        </action>
      </actions>
      <variables>
        <variable name="kind">1</variable><variable name="ammo">8</variable><variable name="reload">6</variable>
        <variable name="range">220</variable>
      </variables>
      <count>3</count>
    </group>

    <group name="launchers" like="weaponry launcherArt">
      <actions><action name="discharge"><spawn object="rockets" /><play sound="launch" /></action></actions>
      <variables><variable name="kind">2</variable><variable name="ammo">4</variable></variables>
      <count>2</count>
    </group>

    <group name="lobbers" like="weaponry lobberArt">
      <actions><action name="discharge"><spawn object="bombs" /><play sound="lob" /></action></actions>
      <variables>
        <variable name="kind">3</variable><variable name="ammo">6</variable><variable name="reload">7</variable>
        <variable name="range">240</variable>
      </variables>
      <count>2</count>
    </group>

    <group name="swappers" like="weaponry swapperArt">
      <actions><action name="discharge"><spawn object="souls" /><play sound="launch" /></action></actions>
      <variables><variable name="kind">4</variable></variables>
      <count>1</count>
    </group>

    <group name="morphers" like="weaponry morpherArt">
      <actions><action name="discharge"><spawn object="sparkles" /><play sound="launch" /></action></actions>
      <variables><variable name="kind">5</variable><variable name="ammo">3</variable></variables>
      <count>1</count>
    </group>

    <!-- An item waits unseen in its holder's pack. -->
    <trait name="packed" class="item" like="thing">
      <variables>
        <formula name="fits">
          remaining(item, it.holder == self.finder) under packSize and
          not remaining(item, it.holder == self.finder and it.kind == self.kind)
        </formula>
        <formula name="isOfUse">true</formula>
      </variables>
      <opacity>not self.holder</opacity>
    </trait>

    <group name="medkits" like="packed medkitArt">
      <actions>
        <action name="work"><set variable="self.holder.health">self.holder.vigour</set><play sound="heal" /></action>
      </actions>
      <variables>
        <variable name="kind">6</variable>
        <formula name="isOfUse">self.holder.health under self.holder.vigour * 0.7</formula>
      </variables>
      <count>4</count>
    </group>

    <group name="boots" like="packed bootsArt">
      <actions>
        <action name="work">
          <set variable="self.holder.fastUntil">max(self.holder.fastUntil, clock) + effectTime</set>
          <set variable="self.holder.pace">self.holder.swiftness * 1.6</set><play sound="boost" />
        </action>
      </actions>
      <variables><variable name="kind">7</variable></variables>
      <count>2</count>
    </group>

    <group name="shields" like="packed shieldArt">
      <actions>
        <action name="work">
          <set variable="self.holder.blow">effectTime * 0.6</set><trigger object="self.holder" action="shield" />
          <play sound="boost" />
        </action>
      </actions>
      <variables><variable name="kind">8</variable></variables>
      <count>2</count>
    </group>

    <group name="cloaks" like="packed cloakArt">
      <actions>
        <action name="work">
          <set variable="self.holder.unseenUntil">max(self.holder.unseenUntil, clock) + effectTime</set>
          <play sound="boost" />
        </action>
      </actions>
      <variables><variable name="kind">9</variable></variables>
      <count>2</count>
    </group>

    <group name="whistles" like="packed whistleArt">
      <actions>
        <action name="work">
          <spawn object="pets"><set variable="it.owner">self.holder.driver</set></spawn><play sound="whistle" />
        </action>
      </actions>
      <variables>
        <variable name="kind">10</variable>
        <formula name="isOfUse">self.holder.seat and remaining(pets) under 3</formula>
      </variables>
      <count>2</count>
    </group>
  </objects>
</part>
