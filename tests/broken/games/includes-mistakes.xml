<!-- Each mistake is told in its own file, and the files come in the order of the includes. -->
<game>
  <window>
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <include file="parts/ship.xml" />
  <include file="parts/mistaken.xml" />
  <objects>
    <object name="rock">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>nowhere</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
