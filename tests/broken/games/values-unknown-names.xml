<!-- Names that the game does not have. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="margin">10</variable>
  </variables>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position>
        <x>margn + window.center</x>
        <y>
          margin +
          ball.heigth
        </y>
      </position>
      <velocity><x>bal.score</x><y>ball</y></velocity>
      <variables>
        <variable name="score">0</variable>
        <variable name="best">score</variable>
      </variables>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
