<!-- A driver has no place. -->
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
    <map name="land"><cell>10</cell><legend><place char="m" object="brain" /></legend><row>.m</row></map>
    <seat name="one"><camera follow="brain"><x>self.camera.x</x></camera></seat>
    <mind name="brain" body="ship">
      <arrives>
        <set variable="self.vx">1</set>
        <set variable="ship.x">one.x</set>
        <set variable="ship.x">distance(self, ship)</set>
        <set variable="one.camera.x">0</set>
        <set variable="one.mouse.x">0</set>
        <set variable="ship.x">self.mouse.x</set>
        <jump>3</jump>
        <stop object="one" />
        <seek object="one" />
      </arrives>
    </mind>
  </objects>
  <states>
    <state name="main"><shows><show object="ship" /></shows></state>
  </states>
</game>
