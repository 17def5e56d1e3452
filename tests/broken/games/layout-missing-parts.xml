<!-- The window and the states are missing. -->
<game>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
</game>
