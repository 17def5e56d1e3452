<!-- Members that lack a part, and a group with no members. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <group name="logs">
      <position><y>5</y></position>
      <member><position><x>1</x></position></member>
      <member name="lost"><sprite><circle><radius>5</radius></circle></sprite></member>
      <member><sprite><circle><radius>5</radius></circle></sprite><position><x>1</x></position><velocity><x>1</x></velocity></member>
      <member><sprite><circle><radius>5</radius></circle></sprite><position><x>1</x></position><hidden>true</hidden></member>
    </group>
    <group name="empty">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </group>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="logs" /><show object="lost" /></shows>
    </state>
  </states>
</game>
