<!-- Animations whose frames and sprites do not agree. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="b"><bitmap><row>.*</row></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="untimed">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <animation><frame sprite="a" /><frame sprite="a" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="misnamed">
      <sprite name="open"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="closed"><bitmap><row>.*</row></bitmap></sprite>
      <animation><interval>1</interval><frame sprite="open" /><frame sprite="clsoed" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="spare">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="b"><bitmap><row>.*</row></bitmap></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="a" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="frozen">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="b"><bitmap><row>.*</row></bitmap></sprite>
      <animation><interval>0</interval><frame sprite="a" /><frame sprite="b" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="nameless">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite><bitmap><row>.*</row></bitmap></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="a" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="twins">
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <sprite name="a"><bitmap><row>*.</row></bitmap></sprite>
      <animation><interval>1</interval><frame sprite="a" /><frame sprite="a" /></animation>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
