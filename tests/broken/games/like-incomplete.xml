<!-- An heir must end up whole. A model's mistake is reported once, where it is written. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="early" like="ball" />
    <object name="ball">
      <sprite><circle><radius>sise</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="bouncer" like="ball">
      <collisions><collision edge="all"><bounce /></collision></collisions>
    </object>
    <object name="second" like="bouncer" />
    <group name="empty" like="ball" />
    <group name="lane">
      <position><y>10</y></position>
      <velocity><x>1</x></velocity>
      <member>
        <sprite><circle><radius>5</radius></circle></sprite>
        <position><x>10</x></position>
        <velocity><y>0</y></velocity>
      </member>
    </group>
    <object name="car" like="lane" />
  </objects>
  <states>
    <state name="playing" like="bare" />
    <state name="bare" />
  </states>
</game>
