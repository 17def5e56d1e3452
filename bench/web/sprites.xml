<game>
  <window name="Sprites">
    <width>1280</width><height>720</height><background>#131120</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <group name="flyers">
      <sprite><circle><radius>8</radius><color>#ff8040</color></circle></sprite>
      <position><x><random min="0" max="1264" /></x><y><random min="0" max="704" /></y></position>
      <velocity><x><random min="-3" max="3" /></x><y><random min="-3" max="3" /></y></velocity>
      <collisions><enabled>true</enabled><collision edge="all"><bounce /></collision></collisions>
      <count>10000</count>
    </group>
  </objects>
  <states><state name="flying"><shows><show object="flyers" /></shows></state></states>
</game>
