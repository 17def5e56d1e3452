<!-- Legends with wrong characters and tiles. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <map name="chars">
      <cell>20</cell>
      <legend>
        <tile char="#" class="wall" />
        <tile char="#" class="door" />
        <tile char="ab" />
        <tile char=" " />
        <tile class="coin" />
      </legend>
      <row>#</row>
    </map>
    <map name="tiles">
      <cell>20</cell>
      <legend>
        <tile char="b" class="big"><sprite><circle><radius>11</radius></circle></sprite></tile>
        <tile char="s" class="shifted"><position><x>1</x><y>0</y></position></tile>
        <tile char="n"><sprite><text><number>score</number><size>9</size></text></sprite></tile>
        <tile char="g"><sprite><grid><columns>2</columns><rows>1</rows><circle><radius>2</radius></circle></grid></sprite></tile>
        <tile char="r" class="rock"><collisions><enabled>true</enabled></collisions></tile>
      </legend>
      <row>bngr</row>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="chars" /><show object="tiles" /></shows>
    </state>
  </states>
</game>
