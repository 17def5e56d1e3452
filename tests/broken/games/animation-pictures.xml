<!-- Frames must be drawn pictures of one size, repeated alike. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="b"><circle><radius>1</radius></circle></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="b" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="uneven">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="b"><bitmap><row>***</row></bitmap></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="b" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="half">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="b"><grid><columns>2</columns><rows>2</rows><bitmap><row>.*</row></bitmap></grid></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="b" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="unlike">
      <sprite name="a"><grid><columns>3</columns><rows>2</rows><bitmap><row>*.</row></bitmap></grid></sprite>
      <sprite name="b"><grid><columns>2</columns><rows>2</rows><bitmap><row>.*</row></bitmap></grid></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="b" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="turned">
      <sprite name="a"><line><from><x>0</x><y>0</y></from><to><x>8</x><y>8</y></to></line></sprite>
      <sprite name="b"><line><from><x>8</x><y>0</y></from><to><x>8</x><y>8</y></to></line></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="b" /></animation>
      <position><x>0</x><y>0</y></position>
      <heading>0</heading>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
