<!-- A class stands where an object belongs, and the other way round. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball" class="round">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision class="ball"><die /></collision>
        <collision object="round"><die /></collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="round" /></shows>
    </state>
  </states>
</game>
