<!-- Counts, draws and templates that cannot be worked out. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <variable name="some"><random min="1" max="5" /></variable>
  </variables>
  <objects>
    <object name="ship">
      <sprite><circle><radius><random min="1" max="5" draw="each" /></radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="go"><inc variable="score"><random min="0" max="self.x" /></inc><spawn object="rcks" /></action></actions>
    </object>
    <group name="rocks">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <count>some</count>
    </group>
    <group name="none">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <count>0</count>
    </group>
    <group name="both">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <member />
      <count>2</count>
    </group>
    <group name="neither">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </group>
    <group name="row">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>self.x + 20</x><y>1 / (index - 2)</y></position>
      <count>3</count>
    </group>
    <object name="open">
      <sprite><text><template>Score {score</template><size>9</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="misspelt">
      <sprite><text><template>Score {scroe}</template><size>9</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="crowded">
      <sprite><text><template>{score}{score}{score}{score}{score}{score}{score}{score}{score}</template><size>9</size></text></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
    </state>
  </states>
</game>
