<!-- Unknown colours are transparent; the game still loads. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius><color>color.gray</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="bare">
      <sprite><circle><radius>5</radius><color>red</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="odd">
      <sprite><circle><radius>5</radius><color>color.chartreuse</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="hex">
      <sprite><circle><radius>5</radius><color>#12345</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
