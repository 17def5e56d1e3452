<!-- Drivers with bodies that they cannot have, and names that are taken. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ship" class="craft">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="left"><move direction="left">1</move></action></actions>
    </object>
    <map name="land"><cell>10</cell><legend><tile char="#" class="wall" /></legend><row>#.#</row></map>
    <object name="rock"><sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position></object>
    <seat name="one" body="ship" />
    <mind name="second" body="ship" />
    <mind name="many" body="ship"><count>2</count></mind>
    <mind name="misspelt" body="shp" />
    <mind name="ofRock" body="rock" />
    <mind name="ofSeat" body="one" />
    <mind name="ofMap" body="land" />
    <mind name="ofTile" body="land.wall" />
    <mind name="twice"><variables><link name="body" /></variables></mind>
    <object name="bus" like="ship"><variables><variable name="seat">4</variable></variables></object>
    <seat name="local" />
    <seat name="all" />
  </objects>
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
