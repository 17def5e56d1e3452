<!-- Pictures that are too large. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><line><from><x>0</x><y>0</y></from><to><x>20000</x><y>5</y></to></line></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="title">
      <sprite><text><content>Hello</content><size>99999</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="sun">
      <sprite><circle><radius>1e6</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
