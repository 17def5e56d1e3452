<!-- The window takes plain values within limits. -->
<game>
  <window name="Broken">
    <width>200 * 2</width>
    <height>0</height>
    <background>black</background>
    <fullscreen>yes</fullscreen>
    <framerate>300</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
