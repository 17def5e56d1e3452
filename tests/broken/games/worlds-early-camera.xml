<!-- A starting value that reads the camera. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>camera.x</x><y>world.hieght</y></position>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="hero" /></shows>
    </state>
  </states>
</game>
