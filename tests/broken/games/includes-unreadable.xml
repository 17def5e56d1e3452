<!-- None of these can be read, and nothing is said of the ship that one of them might hold. -->
<game>
  <window>
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <include file="parts/missing.xml" />
  <include file="../every_tag.xml" />
  <include file="/parts/ship.xml" />
  <include file="parts" />
  <include file="parts/malformed.xml" />
  <include file="parts/empty.xml" />
  <include file="parts/whole.xml" />
  <include file="parts/bare.xml" />
  <include file="./includes-unreadable.xml" />
  <include />
  <objects />
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
