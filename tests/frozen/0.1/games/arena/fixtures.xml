<!-- What the referee puts into each maze: lifts, pairs of doors, and the goals of missions. -->
<part>
  <variables>
    <!-- A lift goes from just under one floor to just over the next, so that it picks up and sets down. -->
    <variable name="liftSpeed">3</variable>
    <variable name="liftTravel">5 * cell + 2 * liftSpeed</variable>
  </variables>

  <objects>
    <trait name="pooled">
      <position><x>0</x><y>0</y></position>
      <hidden>true</hidden>
    </trait>

    <!-- It is spawned in a cell, and settles on the middle of that cell's floor. -->
    <trait name="standing" like="pooled">
      <arrives>
        <set variable="self.x">self.x + (cell - self.width) / 2</set>
        <set variable="self.y">self.y + cell - self.height</set>
      </arrives>
    </trait>

    <group name="lifts" like="pooled liftArt">
      <velocity><x>0</x><y>-liftSpeed</y></velocity>
      <collisions><enabled>true</enabled></collisions>
      <count>15</count>
    </group>
    <mind name="winch">
      <hidden>true</hidden>
      <timers><timer><every>liftTravel / liftSpeed / 60</every><reverse object="lifts" /></timer></timers>
    </mind>

    <!-- A door leads to the other one of its colour. -->
    <group name="orangeDoors" class="door" like="standing doorArt">
      <variables><link name="twin" /><variable name="pair">1</variable></variables>
      <arrives>
        <with class="door">
          <when>it.pair == self.pair and it != self</when>
          <set variable="self.twin">it</set><set variable="it.twin">self</set>
        </with>
      </arrives>
      <count>2</count>
    </group>
    <group name="blueDoors" like="orangeDoors">
      <inks>
        <ink char="k">#1c1430</ink><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink>
        <ink char="c">#3f8fe8</ink><ink char="m">#a4a8c8</ink><ink char="M">#686c94</ink>
      </inks>
      <variables><variable name="pair">2</variable></variables>
    </group>

    <group name="flags" class="goal" like="standing flagArt">
      <animation><interval>0.25</interval><frame sprite="one" /><frame sprite="two" /></animation>
      <collisions>
        <enabled>true</enabled>
        <collision class="body">
          <when>other.seat and other.health over 0</when>
          <inc variable="other.seat.score">50</inc><play sound="flag" /><die />
        </collision>
      </collisions>
      <count>6</count>
    </group>

    <object name="exit" class="goal" like="standing exitArt">
      <collisions>
        <enabled>true</enabled>
        <collision class="body"><when>other.seat and other.health over 0</when><play sound="door" /><die /></collision>
      </collisions>
    </object>
  </objects>
</part>
