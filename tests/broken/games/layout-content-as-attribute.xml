<!-- Values written as attributes, and text where only tags belong. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle radius="5" /></sprite>
      <position>10, 20</position>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all">bounce()</collision>
        <collision><die>now</die></collision>
      </collisions>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
