<!-- A text has words or a number, and a sprite has one shape. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><text><content>Score</content><number>1</number><size>9</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="mute">
      <sprite><text><size>9</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="words">
      <sprite><text><number>Game over!</number><size>9</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="two">
      <sprite><circle><radius>5</radius></circle><circle><radius>6</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
