<!-- Each character of a bitmap needs one ink, and each ink one character. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><bitmap><row>ré</row><ink char="r">color.red</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="twice">
      <sprite><bitmap><row>r</row><ink char="r">color.red</ink><ink char="r">color.blue</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="star">
      <sprite><bitmap><row>*</row><color>color.red</color><ink char="*">color.blue</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="unused">
      <sprite><bitmap><row>*</row><ink char="g">color.green</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="long">
      <sprite><bitmap><row>r</row><ink char="red">color.red</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="dot">
      <sprite><bitmap><row>*.</row><ink char=".">color.red</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="space">
      <sprite><bitmap><row>*</row><ink char="&#xA0;">color.red</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="ragged">
      <sprite><bitmap><row>éé</row><row>****</row><ink char="é">color.rde</ink></bitmap></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
