<!-- A part that the tests add to Arena. It does the job that `cue` names, and so sets what a script cannot. -->
<part>
  <objects>
    <mind name="stagehand" class="panel">
      <actions>
        <action name="obey">
          <when>self.cue == 1</when>
          <set variable="offers">0</set>
          <with class="weapon"><die object="it" /></with>
          <with class="item"><die object="it" /></with>
        </action>
        <action name="obey">
          <when>self.cue == 2</when>
          <set variable="self.actor.body.x">self.toX</set><set variable="self.actor.body.y">self.toY</set>
        </action>
        <action name="obey">
          <when>self.cue == 3</when>
          <trigger object="self.actor.body" action="dropAll" /><die object="self.actor.body" />
          <spawn class="body">
            <when>it.kind == self.what</when>
            <position><x>self.toX</x><y>self.toY</y></position>
            <set variable="self.actor.body">it</set>
          </spawn>
        </action>
        <action name="obey">
          <when>self.cue == 4</when>
          <spawn class="weapon">
            <when>it.kind == self.what</when>
            <position><x>self.toX</x><y>self.toY</y></position>
          </spawn>
          <spawn class="item">
            <when>it.kind == self.what</when>
            <position><x>self.toX</x><y>self.toY</y></position>
          </spawn>
        </action>
        <action name="obey">
          <when>self.cue == 5</when>
          <with object="self.actor.body">
            <when>it.health over 0</when>
            <set variable="it.shieldUntil">0</set><set variable="it.blow">self.what</set>
            <trigger object="it" action="hurt" />
          </with>
        </action>
        <action name="obey"><when>self.cue == 6</when><spawn object="enemies" /></action>
        <action name="obey"><when>self.cue == 7</when><trigger object="self.actor.body" action="transform" /></action>
        <action name="obey"><when>self.cue == 8</when><trigger object="referee" action="pass" /></action>
      </actions>
      <variables>
        <variable name="cue">0</variable>
        <!-- Its number among the contenders, or 10 more than its index among the enemies. -->
        <variable name="who">0</variable>
        <variable name="what">0</variable>
        <variable name="toX">0</variable>
        <variable name="toY">0</variable>
        <link name="actor" />
      </variables>
      <timers>
        <timer>
          <when>self.cue</when>
          <every>0</every>
          <set variable="self.actor">nobody</set>
          <with class="contender"><when>it.number == self.who</when><set variable="self.actor">it</set></with>
          <with object="enemies"><when>it.index + 10 == self.who</when><set variable="self.actor">it</set></with>
          <trigger action="obey" /><set variable="self.cue">0</set>
        </timer>
      </timers>
    </mind>
  </objects>
</part>
