<!-- Modes that pick among their object's sprites. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <trait name="walker">
      <position><x>0</x><y>0</y></position>
      <modes>
        <mode name="walking"><animation><interval>1</interval><frame sprite="left" /><frame sprite="right" /></animation></mode>
        <mode name="down"><animation><frame sprite="corpse" /></animation></mode>
      </modes>
    </trait>
    <trait name="legs">
      <sprite name="left"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="right"><bitmap><row>.*</row></bitmap></sprite>
    </trait>
    <object name="immortal" like="walker legs" />
    <object name="misspelt" like="walker legs">
      <sprite name="corpes"><circle><radius>2</radius></circle></sprite>
    </object>
    <object name="spare" like="misspelt">
      <sprite name="corpse"><circle><radius>2</radius></circle></sprite>
      <sprite name="hat"><circle><radius>3</radius></circle></sprite>
    </object>
    <object name="limping" like="walker legs">
      <sprite name="right"><bitmap><row>..*</row></bitmap></sprite>
      <sprite name="corpse"><circle><radius>2 + index</radius></circle></sprite>
    </object>
  </objects>
  <states>
    <state name="playing"><shows><show object="spare" /></shows></state>
  </states>
</game>
