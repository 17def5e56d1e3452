<!-- Columns count characters, after tabs, accents, entities and CR LF. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ball">
      <sprite><text><content>Größe €</content><size>groß</size></text></sprite>
      <position><x>1 &lt; <!-- why --> two</x><y><![CDATA[1 < three]]></y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ball" /></shows>
    </state>
  </states>
</game>
