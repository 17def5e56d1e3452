<!-- A trait may lack anything, but its heirs may not. A mistake in it is reported once. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <trait name="round"><sprite><circle><radius>5</radius></circle></sprite></trait>
    <trait name="placed"><position><x>0</x><y>0</y></position></trait>
    <trait name="drifting"><velocity><x>1</x></velocity></trait>
    <trait name="bouncing"><collisions><collision edge="all"><bounce /></collision></collisions></trait>
    <trait name="faulty"><drag>frction</drag></trait>
    <object name="unseen" like="placed faulty" />
    <object name="nowhere" like="round faulty" />
    <object name="askew" like="round placed drifting faulty" />
    <object name="undecided" like="round placed bouncing" />
    <object name="echo" like="unseen placed" />
    <group name="empty" like="round placed" />
    <group name="blind" like="placed"><count>2</count></group>
  </objects>
  <states>
    <state name="playing"><shows><show object="askew" /></shows></state>
  </states>
</game>
