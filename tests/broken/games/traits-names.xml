<!-- A trait is no object, but its name is taken. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><link name="boss">creature</link></variables>
  <objects>
    <trait name="creature">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables><variable name="hp">3</variable></variables>
    </trait>
    <object name="orc" like="creature">
      <collisions><enabled>true</enabled><collision object="creature"><die /></collision></collisions>
      <conditions>
        <condition><when>creature.hp == 0</when><die object="creature" /></condition>
        <condition><when>remaining(creature) == 1</when><die /></condition>
      </conditions>
    </object>
    <trait name="orc" />
    <trait name="elf" />
    <trait name="elf" />
    <group name="elves" like="creature"><member name="elf" /></group>
    <map name="cave"><cell>10</cell><legend><place char="c" object="creature" /></legend><row>c</row></map>
  </objects>
  <states>
    <state name="playing"><shows><show object="creature" /></shows></state>
  </states>
</game>
