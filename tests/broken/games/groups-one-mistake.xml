<!-- A mistake that three members share is one mistake. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <group name="ball">
      <sprite><circle><radius>size</radius><color>color.pink</color></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <drag>2</drag>
      <collisions>
        <enabled>true</enabled>
        <collision><inc variable="points" /></collision>
      </collisions>
      <member />
      <member />
      <member />
    </group>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
