<!-- A part of a trait needs to be of use to only one of its heirs. -->
<game>
  <window><width>400</width><height>300</height><background>color.black</background><fullscreen>false</fullscreen><framerate>60</framerate></window>
  <objects>
    <trait name="creature" class="folk">
      <position><x>10</x><y>10</y></position>
      <actions>
        <action name="fall"><become mode="down" /></action>
        <action name="sing"><stop /></action>
      </actions>
      <variables><variable name="hp">3</variable><variable name="luck">1</variable></variables>
      <modes>
        <mode name="walking"><animation><interval>0.1</interval><frame sprite="step1" /><frame sprite="step2" /></animation></mode>
        <mode name="down"><animation><frame sprite="corpse" /></animation><inks><ink char="*">color.red</ink></inks></mode>
        <mode name="asleep" />
      </modes>
    </trait>
    <trait name="drawn">
      <sprite name="step1"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="step2"><bitmap><row>.*</row></bitmap></sprite>
      <sprite name="corpse"><bitmap><row>***</row></bitmap></sprite>
    </trait>
    <trait name="flying"><drag>nothing.checks.this</drag></trait>
    <object name="orc" like="creature drawn" />
    <object name="hero" like="creature drawn" />
    <object name="elf" like="creature drawn" />
  </objects>
  <states>
    <state name="play">
      <shows><show object="orc" /><show object="hero" /><show object="elf" /></shows>
      <inputs><input button="space"><when>hero.hp > 0</when><trigger object="hero" action="fall" /></input></inputs>
    </state>
  </states>
</game>
