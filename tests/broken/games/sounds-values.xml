<game>
  <window name="Sounds">
    <width>64</width><height>64</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="luck"><random min="0" max="1" /></variable></variables>
  <sounds>
    <sound name="instant"><note pitch="A4">0</note></sound>
    <sound name="theme"><volume>30</volume><note pitch="A4">1</note><rest>-0.5</rest></sound>
    <sound name="unsure"><note pitch="A4">luck</note><note pitch="A4">lukc</note></sound>
    <sound name="endless"><note pitch="A4">1000</note><rest>1e300</rest></sound>
    <sound name="empty" />
    <sound name="both"><path>a.wav</path><note pitch="A4">1</note></sound>
    <sound name="lost"><path>lost.wav</path></sound>
    <sound name="outside"><path>../../secret.wav</path></sound>
    <sound name="picture" wave="sine"><path>assets/words.png</path></sound>
  </sounds>
  <objects>
    <object name="dot">
      <sprite><circle><radius>4</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="dot" /></shows>
      <music sound="theem" />
    </state>
  </states>
</game>
