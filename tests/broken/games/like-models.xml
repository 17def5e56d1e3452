<!-- A model must be there, and must not lead back to its heir. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <group name="balls" like="bal"><member /><member /></group>
    <object name="stray" like="playing" />
    <object name="vain" like="vain" />
    <object name="tail" like="rock" />
    <object name="rock" like="paper" />
    <object name="paper" like="scissors" />
    <object name="scissors" like="rock" />
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
    <state name="paused" like="playng" />
  </states>
</game>
