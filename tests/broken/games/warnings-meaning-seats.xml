<!-- Drivers that have nothing to drive. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ship" class="craft">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="left"><move direction="left">1</move></action></actions>
    </object>
    <object name="gun">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="fire"><set variable="ship.x">0</set></action></actions>
    </object>
    <object name="spare" like="ship"><timers><timer><every>1</every><reset /></timer></timers></object>
    <seat name="one" body="ship">
      <keys>
        <key button="a" action="left" />
        <key button="f" action="fire" />
      </keys>
    </seat>
    <seat name="two"><keys><key button="j" action="left" /></keys></seat>
    <seat name="three" body="spare"><keys><key button="k" action="left" /></keys></seat>
    <mind name="brain" body="gun">
      <arrives><seek object="ship" /></arrives>
    </mind>
  </objects>
  <states>
    <state name="main">
      <shows><show object="ship" /><show object="gun" /><show object="one" /><show object="two" /><show object="brain" /></shows>
    </state>
  </states>
</game>
