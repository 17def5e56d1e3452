<!-- A world of a wrong size, joined in an unknown way. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <world wrap="both">
    <width>window.width * 4</width>
    <height>0</height>
  </world>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="hero" /></shows>
    </state>
  </states>
</game>
