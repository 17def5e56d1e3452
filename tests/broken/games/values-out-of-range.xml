<!-- Numbers that their tags cannot take. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>-5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <drag>1</drag>
    </object>
    <object name="bat">
      <sprite><rectangle><width>-1</width><height>5</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <drag>-0.1</drag>
    </object>
    <object name="title">
      <sprite><text><content>Hi</content><size>0</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="bricks">
      <sprite><grid><columns>0</columns><rows>-2</rows><circle><radius>5</radius></circle></grid></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
