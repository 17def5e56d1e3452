<!-- Edge rules take no filter, and speed filters come first. -->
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
        <collision edge="top" class="round"><die /></collision>
        <collision edge="top" object="ball"><die /></collision>
        <collision edge="top" unless="round"><die /></collision>
        <collision edge="top"><slower>2</slower><die /></collision>
        <collision edge="top"><faster>2</faster><die /></collision>
        <collision><die /><slower>2</slower></collision>
        <collision><faster>1</faster><slower>2</slower><die /></collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
