<!-- The review follows a game into its parts. -->
<game>
  <window>
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <include file="parts/ship.xml" />
  <include file="parts/idle.xml" />
  <objects>
    <object name="rock">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
