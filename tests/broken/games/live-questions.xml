<!-- Questions that are wrongly put, and formulas that read each other. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="left">remaining(ship)</variable>
    <formula name="hen">egg + 1</formula>
    <formula name="egg">hen + 1</formula>
  </variables>
  <objects>
    <object name="ship">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <while>held(og)</while>
      <actions><action name="go" /></actions>
      <modes><mode name="angry" /></modes>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
      <conditions>
        <condition><when>remaining(shp)</when></condition>
        <condition><when>remaining()</when></condition>
        <condition><when>remaining(ship, 1, 2)</when></condition>
        <condition><when>touching(ship)</when></condition>
        <condition><when>touching(ship, 3)</when></condition>
        <condition><when>at(ship, 1, 2)</when></condition>
        <condition><when>is(ship, angyr)</when></condition>
        <condition><when>is(ship)</when></condition>
        <condition><when>held(go)</when></condition>
        <condition><when>distance(ship.x, 100)</when></condition>
        <condition><when>touches(ship, ship)</when></condition>
      </conditions>
    </state>
  </states>
</game>
