<part>
  <variables>
    <variable name="pace">sped * 2</variable>
  </variables>
  <objects>
    <object name="rock">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="moon">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>pase</x><y>0</y></position>
      <hiden>true</hiden>
    </object>
    <object name="twin" like="shp" />
  </objects>
  <states>
    <state name="main"><shows /></state>
  </states>
</part>
