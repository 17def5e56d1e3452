<!-- States that name what the game lacks. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions>
        <action name="jump" />
      </actions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="Ball" /></shows>
      <inputs>
        <input button="spcae"><push state="pasued" /></input>
        <input button="1"><trigger object="bal" action="jump" /></input>
        <input button="esc"><trigger object="ball" action="jmup" /></input>
        <input button="r"><reset object="nothing" /></input>
      </inputs>
    </state>
    <state name="paused">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
