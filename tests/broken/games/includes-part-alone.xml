<part>
  <objects>
    <object name="ship">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>speed</x><y>0</y></position>
    </object>
  </objects>
</part>
