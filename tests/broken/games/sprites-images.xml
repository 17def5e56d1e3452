<!-- Images that are missing, out of bounds or not images. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><image><path>assets/ball.png</path></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="outside">
      <sprite><image><path>../CMakeLists.txt</path></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="absolute">
      <sprite><image><path>/pictures/ball.png</path></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="fake">
      <sprite><image><path>assets/words.png</path></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="flipped">
      <sprite><image><path>assets/words.png</path><flip>sideways</flip></image></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
