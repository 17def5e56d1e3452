<!-- Steering with no aim, two aims or wrong amounts. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <object name="hero" class="prey">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
    </object>
    <object name="lost">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <steering>
        <chase><speed>1</speed></chase>
        <chase object="hero" class="prey"><speed>1</speed></chase>
        <chase object="hreo"><speed>1</speed></chase>
        <chase class="pray"><speed>1</speed></chase>
        <chase object="hero" />
        <wander><speed>1</speed><turn>-5</turn></wander>
        <follow><speed>1</speed></follow>
        <follow end="bounce"><speed>-1</speed><point><x>0</x><y>0</y></point></follow>
        <attract><strength>5</strength></attract>
        <flee object="hero"><speed>1</speed></flee>
      </steering>
    </object>
    <object name="railed">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <cell>20</cell>
      <steering><attract object="hero"><strength>5</strength></attract></steering>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="hero" /></shows>
    </state>
  </states>
</game>
