<!-- Polygons that cross themselves, have no area, lack points or leave their box. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="ball">
      <sprite>
        <polygon>
          <point><x>0</x><y>0</y></point>
          <point><x>10</x><y>10</y></point>
          <point><x>10</x><y>0</y></point>
          <point><x>0</x><y>10</y></point>
        </polygon>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="flat">
      <sprite>
        <polygon>
          <point><x>0</x><y>0</y></point>
          <point><x>5</x><y>5</y></point>
          <point><x>10</x><y>10</y></point>
        </polygon>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="short">
      <sprite>
        <polygon>
          <point><x>0</x><y>0</y></point>
          <point><x>5</x><y>5</y></point>
        </polygon>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="negative">
      <sprite>
        <polygon>
          <point><x>0</x><y>0</y></point>
          <point><x>5</x><y>-1</y></point>
          <point><x>5</x><y>5</y></point>
        </polygon>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
      <inputs><input button="space"><inc variable="score" /></input></inputs>
    </state>
  </states>
</game>
