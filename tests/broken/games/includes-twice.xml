<!-- One file under three spellings. The misspelt tag is followed all the same. -->
<game>
  <window>
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <inclde file="parts/ship.xml" />
  <include file="parts/ship.xml" />
  <include file="./parts/../parts\ship.xml" />
  <objects />
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
