<!-- Cells and places that a map cannot have, and one that is too large. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <map name="cellless">
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <map name="zero">
      <cell>0</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <map name="chancy">
      <cell><random min="8" max="16" /></cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <map name="moving">
      <position><x>0</x><y>0</y></position>
      <velocity><x>1</x><y>0</y></velocity>
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <map name="vast">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#"><columns>4001</columns><rows>4001</rows></maze>
    </map>
    <map name="wide">
      <cell>16000</cell>
      <legend><tile char="#" class="wall" /></legend>
      <maze wall="#"><columns>99999</columns><rows>3</rows></maze>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="zero" /></shows>
    </state>
  </states>
</game>
