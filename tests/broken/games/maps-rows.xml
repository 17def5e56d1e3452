<!-- Rows that are ragged, empty or missing, and characters that the legend lacks. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <map name="ragged">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>####</row>
      <row>#..#.#</row>
      <row>#..#</row>
      <row>  ##</row>
      <row>####</row>
    </map>
    <map name="strange">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#é.#</row>
      <row>#.X#</row>
      <row>#	.#</row>
    </map>
    <map name="bare">
      <cell>20</cell>
      <row>##</row>
    </map>
    <map name="blank">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>  </row>
    </map>
    <map name="rowless">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
    </map>
    <map name="lumped">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>
        ###
        #.#
      </row>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="ragged" /></shows>
    </state>
  </states>
</game>
