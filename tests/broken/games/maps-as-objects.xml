<!-- Maps and tiles where only an object will do. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables><variable name="score">0</variable></variables>
  <objects>
    <map name="level">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /></legend>
      <row>#</row>
    </map>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
      <collisions>
        <enabled>true</enabled>
        <collision object="level.wall"><set variable="other.x">1</set><stop object="other" /></collision>
        <collision object="level"><inc variable="other.hits" /></collision>
      </collisions>
      <actions>
        <action name="go">
          <die object="level" />
          <die object="level.wall" />
          <reset object="level.wall" />
          <set variable="level.x">5</set>
          <fire object="level" />
          <attach object="level" />
        </action>
      </actions>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="level" /><show object="hero" /><show object="level.wall" /></shows>
    </state>
  </states>
</game>
