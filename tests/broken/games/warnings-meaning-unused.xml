<!-- One of each kind of thing that can be left over. -->
<game>
  <window name="Test">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="lives">3</variable>
    <formula name="twice">2</formula>
    <link name="leader" />
  </variables>
  <sounds><sound name="beep"><note pitch="C4">0.1</note></sound></sounds>
  <objects>
    <object name="dot">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>20</x><y>20</y></position>
    </object>
    <object name="logo" like="dot" />
    <group name="shots" like="dot"><hidden>true</hidden><count>3</count></group>
    <group name="lamps" like="dot"><member name="red" /><member name="green" /></group>
    <object name="ship" class="ship" like="dot">
      <actions><action name="jump"><hop direction="up">10</hop></action></actions>
      <variables><variable name="fuel">9</variable></variables>
      <modes><mode name="calm" /><mode name="angry" /></modes>
      <dies><reset object="ship" /></dies>
    </object>
    <object name="escort" class="ship" like="dot"><while>remaining(ship) over 1</while></object>
  </objects>
  <states>
    <state name="main"><shows><show object="shots" /><show object="red" /><show object="ship" /><show object="escort" /></shows></state>
  </states>
</game>
