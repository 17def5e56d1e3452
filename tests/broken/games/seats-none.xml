<!-- A game with no drivers has nothing to swap and nobody to allow. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ship" class="craft">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="left"><move direction="left">1</move></action></actions>
    </object>
    <object name="tug" like="ship"><arrives><swap object="ship" /></arrives></object>
  </objects>
  <states>
    <state name="main">
      <shows />
      <inputs><input button="a" seats="one"><reset /></input></inputs>
    </state>
  </states>
</game>
