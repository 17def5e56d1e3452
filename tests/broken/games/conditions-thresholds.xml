<!-- A condition has exactly one threshold, and a variable only if it reads one. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables>
        <variable name="score">0</variable>
      </variables>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
      <conditions>
        <condition object="ball" variable="score"><pop /></condition>
        <condition object="ball" variable="score"><atleast>1</atleast><atmost>5</atmost></condition>
        <condition object="ball"><atleast>1</atleast><pop /></condition>
        <condition object="ball" variable="scroe"><atmost>1</atmost><pop /></condition>
        <condition object="ball" variable="ball.score"><atmost>1</atmost><pop /></condition>
      </conditions>
    </state>
  </states>
</game>
