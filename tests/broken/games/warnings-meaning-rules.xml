<!-- Each rule is dead for a reason of its own, but for the second of 'ghost'. -->
<game>
  <window name="Test">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="dot">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>20</x><y>20</y></position>
    </object>
    <object name="ball" like="dot">
      <velocity><x>1</x><y>0</y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision object="dot"><bounce /></collision>
        <collision object="ball"><bounce /></collision>
        <collision object="menu"><bounce /></collision>
        <collision object="post"><slower>2</slower><faster>5</faster><bounce /></collision>
        <collision object="post"><slower>0</slower><bounce /></collision>
        <collision object="post"><when>window.width under 100</when><bounce /></collision>
        <collision object="store"><bounce /></collision>
        <collision object="spare"><bounce /></collision>
      </collisions>
    </object>
    <object name="ghost" like="dot">
      <velocity><x>1</x><y>0</y></velocity>
      <collisions>
        <enabled>false</enabled>
        <collision edge="all"><bounce /></collision>
        <collision object="ball"><die /></collision>
      </collisions>
    </object>
    <object name="post" like="dot">
      <collisions>
        <enabled>true</enabled>
        <collision edge="left"><die /></collision>
        <collision class="rock"><die /></collision>
      </collisions>
    </object>
    <group name="rocks" class="rock" like="dot">
      <collisions>
        <enabled>true</enabled><lockstep>true</lockstep>
        <collision class="rock"><die /></collision>
      </collisions>
      <count>3</count>
    </group>
    <object name="menu" like="dot"><collisions><enabled>true</enabled></collisions></object>
    <object name="store" like="dot"><variables><variable name="best" keep="true">0</variable></variables></object>
    <object name="spare" like="store"><hidden>true</hidden></object>
  </objects>
  <states>
    <state name="title"><shows><show object="menu" /></shows><inputs><input button="a"><goto state="playing" /></input></inputs></state>
    <state name="playing">
      <shows><show object="dot" /><show object="ball" /><show object="ghost" /><show object="post" /><show object="rocks" /></shows>
      <inputs><input button="a"><reset /></input></inputs>
    </state>
  </states>
</game>
