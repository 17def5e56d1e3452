<!-- Collision shapes that leave their sprite, have no area, or stand where they cannot. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="ball">
      <sprite>
        <circle><radius>5</radius></circle>
        <shape>
          <box><x>4</x><y>0</y><width>8</width><height>2</height></box>
          <line><from><x>0</x><y>0</y></from><to><x>5</x><y>11</y></to></line>
          <box><x>1</x><y>1</y><width>0</width><height>2</height></box>
          <line><from><x>2</x><y>2</y></from><to><x>2</x><y>2</y></to></line>
        </shape>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="diamond">
      <sprite>
        <polygon>
          <point><x>5</x><y>0</y></point>
          <point><x>10</x><y>5</y></point>
          <point><x>5</x><y>10</y></point>
          <point><x>0</x><y>5</y></point>
        </polygon>
        <shape>
          <box><x>0</x><y>0</y><width>10</width><height>10</height></box>
        </shape>
      </sprite>
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
    </object>
    <object name="counter">
      <sprite>
        <text><number>score</number><size>20</size></text>
        <shape>
          <box><x>0</x><y>0</y><width>1</width><height>1</height></box>
        </shape>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="empty">
      <sprite>
        <circle><radius>5</radius></circle>
        <shape />
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="late">
      <sprite name="one"><bitmap><row>**</row></bitmap></sprite>
      <sprite name="two">
        <bitmap><row>*.</row></bitmap>
        <shape><box><x>0</x><y>0</y><width>1</width><height>1</height></box></shape>
      </sprite>
      <animation><interval>1</interval><frame sprite="one" /><frame sprite="two" /></animation>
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
