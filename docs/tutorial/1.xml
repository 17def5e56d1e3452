<game>
  <window name="Meteors">
    <width>480</width>
    <height>400</height>
    <background>#0b1026</background>
    <fullscreen>false</fullscreen>
    <framerate>60</framerate>
  </window>
  <variables>
    <variable name="speed">6</variable>
  </variables>
  <sounds>
  </sounds>
  <objects>
    <object name="ship">
      <sprite><rectangle><width>36</width><height>20</height></rectangle></sprite>
      <position><x>window.width.center - ship.width / 2</x><y>window.bottom - 36</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
    </state>
  </states>
</game>
