<!-- Wrong masses, grips, cells and jumps. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="light">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <mass>-1</mass>
    </object>
    <object name="chancy">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <mass><random min="1" max="2" /></mass>
    </object>
    <object name="slick">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <collisions><enabled>true</enabled><grip>yes</grip></collisions>
    </object>
    <object name="flat">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <cell>0</cell>
    </object>
    <object name="stepper">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <cell step="yes">10</cell>
    </object>
    <object name="jumper">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <actions><action name="leap"><jump /><set variable="self.crushed">0</set></action></actions>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="light" /></shows>
      <inputs><input button="space"><jump>8</jump></input></inputs>
    </state>
  </states>
</game>
