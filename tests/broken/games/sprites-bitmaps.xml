<!-- Bitmaps whose rows or scale are wrong. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><bitmap><row>.*.</row><row>***</row><row>.o.</row></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="spaced">
      <sprite><bitmap><row>* *</row></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="ragged">
      <sprite><bitmap><row>***</row><row>**</row></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="gap">
      <sprite><bitmap><row>*</row><row></row></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="tiny">
      <sprite><bitmap><row>*</row><scale>0</scale></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="none">
      <sprite><bitmap /></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
