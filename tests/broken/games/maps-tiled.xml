<!-- Tiled maps that are missing, lack their tile set or have a legend. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <map name="missing">
      <tiled>nowhere.tmx</tiled>
    </map>
    <map name="setless">
      <tiled>setless.tmx</tiled>
    </map>
    <map name="both">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <tiled>setless.tmx</tiled>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="missing" /></shows>
    </state>
  </states>
</game>
