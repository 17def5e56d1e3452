<!-- The part loses tags, so nothing is said of the ship. -->
<game>
  <window>
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <include file="parts/nesting.xml" />
  <objects />
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
