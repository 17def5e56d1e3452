<!-- A decimal comma, wherever a number is read. -->
<game>
  <window name="Broken">
    <width>400,5</width>
    <height>1,024</height>
    <background>color.black</background><fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="later">min(2,3) + 1,5</variable>
    <variable name="called">abs(1,5)</variable>
    <variable name="drawn"><random min="0,5" max="2" /></variable>
  </variables>
  <sounds>
    <sound name="beep">
      <note pitch="261,6">1</note>
    </sound>
  </sounds>
  <objects>
    <map name="level"><tiled>commas.tmx</tiled></map>
    <object name="ball">
      <sprite><rectangle><width>1,5</width><height>2</height></rectangle></sprite>
      <position><x>0,25</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
