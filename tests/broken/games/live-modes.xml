<!-- Modes that cannot work. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
  </variables>
  <objects>
    <object name="ship">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <modes>
        <mode name="calm"><drag>1</drag></mode>
        <mode name="calm" />
        <mode name="many"><sprite><grid><columns>2</columns><rows>2</rows><circle><radius>1</radius></circle></grid></sprite></mode>
        <mode name="rich"><sprite><text><number>score</number><size>9</size></text></sprite></mode>
        <mode name="busy"><animation><interval>1</interval><frame sprite="a" /><frame sprite="b" /></animation></mode>
        <mode name="fast"><velocity><x>1</x><y>0</y></velocity></mode>
      </modes>
      <arrives><become mode="clam" /></arrives>
    </object>
    <object name="rock">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <arrives><become mode="calm" /></arrives>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
    </state>
  </states>
</game>
