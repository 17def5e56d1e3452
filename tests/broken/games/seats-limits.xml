<!-- Seventeen seats, and a body with 65 names of actions. -->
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
    <seat name="s1" /><seat name="s2" /><seat name="s3" /><seat name="s4" />
    <seat name="s5" /><seat name="s6" /><seat name="s7" /><seat name="s8" />
    <seat name="s9" /><seat name="s10" /><seat name="s11" /><seat name="s12" />
    <seat name="s13" /><seat name="s14" /><seat name="s15" /><seat name="s16" />
    <seat name="s17" />
    <object name="busy" like="ship">
      <actions>
        <action name="a01" /><action name="a02" /><action name="a03" /><action name="a04" />
        <action name="a05" /><action name="a06" /><action name="a07" /><action name="a08" />
        <action name="a09" /><action name="a10" /><action name="a11" /><action name="a12" />
        <action name="a13" /><action name="a14" /><action name="a15" /><action name="a16" />
        <action name="a17" /><action name="a18" /><action name="a19" /><action name="a20" />
        <action name="a21" /><action name="a22" /><action name="a23" /><action name="a24" />
        <action name="a25" /><action name="a26" /><action name="a27" /><action name="a28" />
        <action name="a29" /><action name="a30" /><action name="a31" /><action name="a32" />
        <action name="a33" /><action name="a34" /><action name="a35" /><action name="a36" />
        <action name="a37" /><action name="a38" /><action name="a39" /><action name="a40" />
        <action name="a41" /><action name="a42" /><action name="a43" /><action name="a44" />
        <action name="a45" /><action name="a46" /><action name="a47" /><action name="a48" />
        <action name="a49" /><action name="a50" /><action name="a51" /><action name="a52" />
        <action name="a53" /><action name="a54" /><action name="a55" /><action name="a56" />
        <action name="a57" /><action name="a58" /><action name="a59" /><action name="a60" />
        <action name="a61" /><action name="a62" /><action name="a63" />
        <action name="last" />
      </actions>
    </object>
  </objects>
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
