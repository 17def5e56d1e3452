<!-- Each of several models must be there, once, and must suit its heir. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <trait name="round"><sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position></trait>
    <trait name="slow"><drag>0.5</drag></trait>
    <object name="big ball" like="round" />
    <object name="misspelt" like="round slwo" />
    <object name="commas" like="round, slow" />
    <object name="spaced" like="big bal" />
    <object name="twice" like="round slow round" />
    <trait name="hen" like="slow egg" />
    <trait name="egg" like="round hen" />
    <map name="cave" like="slow">
      <cell>10</cell>
      <legend><tile char="#"><sprite><circle><radius>5</radius></circle></sprite></tile></legend>
      <row>#</row>
    </map>
    <trait name="rocky" like="cave" />
  </objects>
  <states>
    <state name="playing"><shows><show object="twice" /></shows></state>
    <state name="paused" like="playing playing" />
  </states>
</game>
