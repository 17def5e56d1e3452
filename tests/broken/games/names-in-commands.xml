<!-- Commands that name what the game lacks. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision><inc variable="ball.scroe" /></collision>
        <collision><dec variable="score" /></collision>
        <collision><inc variable="bat.score" /></collision>
        <collision><release object="bulets">2</release></collision>
      </collisions>
      <actions>
        <action name="shoot"><fire object="bulets" /></action>
        <action name="up"><accelerate direction="up" burn="feul">1</accelerate></action>
      </actions>
      <variables>
        <variable name="score">0</variable>
        <variable name="fuel">9</variable>
      </variables>
    </object>
    <object name="bullets">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
