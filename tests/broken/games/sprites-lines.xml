<!-- Lines that are out of range, mixed with a shape, or in a grid. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><line><from><x>-3</x><y>0</y></from><to><x>5</x><y>5</y></to></line></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="thin">
      <sprite><line><from><x>0</x><y>0</y></from><to><x>5</x><y>5</y></to><thickness>0</thickness></line></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="mixed">
      <sprite>
        <line><from><x>0</x><y>0</y></from><to><x>5</x><y>5</y></to></line>
        <circle><radius>5</radius></circle>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="tiled">
      <sprite>
        <grid>
          <columns>2</columns><rows>2</rows>
          <line><from><x>0</x><y>0</y></from><to><x>5</x><y>5</y></to></line>
        </grid>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
