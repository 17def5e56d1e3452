<!-- Maps that are like objects, and names that are taken. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
    </object>
    <map name="level">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <map name="odd" like="hero">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <object name="copy" like="level">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
    </object>
    <map name="lost" like="levle">
      <row>#</row>
    </map>
    <map name="hero">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="level" /></shows>
    </state>
  </states>
</game>
