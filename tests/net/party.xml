<!-- Eight players chase coins. It is here for its eight seats. -->
<game>
  <window name="Party">
    <width>640</width><height>480</height><background>#131120</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <sounds><sound name="chime"><note pitch="A5">0.05</note></sound></sounds>
  <objects>
    <object name="body1" class="runner">
      <sprite><rectangle><width>20</width><height>20</height></rectangle></sprite>
      <position><x>100</x><y>200</y></position>
      <collisions><enabled>true</enabled><collision edge="all"><stick /></collision></collisions>
      <actions>
        <action name="left"><move direction="left">3</move></action>
        <action name="right"><move direction="right">3</move></action>
        <action name="up"><move direction="up">3</move></action>
        <action name="down"><move direction="down">3</move></action>
      </actions>
      <variables><variable name="coins">0</variable></variables>
    </object>
    <object name="body2" like="body1"><position><x>160</x><y>200</y></position></object>
    <object name="body3" like="body1"><position><x>220</x><y>200</y></position></object>
    <object name="body4" like="body1"><position><x>280</x><y>200</y></position></object>
    <object name="body5" like="body1"><position><x>340</x><y>200</y></position></object>
    <object name="body6" like="body1"><position><x>400</x><y>200</y></position></object>
    <object name="body7" like="body1"><position><x>460</x><y>200</y></position></object>
    <object name="body8" like="body1"><position><x>520</x><y>200</y></position></object>
    <group name="coins">
      <sprite><circle><radius>5</radius><color>#ffe27a</color></circle></sprite>
      <position><x><random min="10" max="620" /></x><y><random min="10" max="100" /></y></position>
      <velocity><x><random min="-2" max="2" /></x><y><random min="0.5" max="2" /></y></velocity>
      <collisions>
        <enabled>true</enabled>
        <collision edge="all"><bounce /></collision>
        <collision class="runner">
          <inc variable="other.coins" /><play sound="chime" /><set variable="self.y">10</set>
        </collision>
      </collisions>
      <count>40</count>
    </group>
    <seat name="one" class="player" body="body1">
      <keys>
        <key button="a" action="left" /><key button="d" action="right" />
        <key button="w" action="up" /><key button="s" action="down" />
      </keys>
    </seat>
    <seat name="two" class="player" body="body2">
      <keys>
        <key button="left" action="left" /><key button="right" action="right" />
        <key button="up" action="up" /><key button="down" action="down" />
      </keys>
    </seat>
    <seat name="three" class="player" body="body3">
      <keys>
        <key button="j" action="left" /><key button="l" action="right" />
        <key button="i" action="up" /><key button="k" action="down" />
      </keys>
    </seat>
    <seat name="four" class="player" body="body4">
      <keys>
        <key button="f" action="left" /><key button="h" action="right" />
        <key button="t" action="up" /><key button="g" action="down" />
      </keys>
    </seat>
    <seat name="five" class="player" body="body5">
      <keys>
        <key button="num1" action="left" /><key button="num2" action="right" />
        <key button="num3" action="up" /><key button="num4" action="down" />
      </keys>
    </seat>
    <seat name="six" class="player" body="body6">
      <keys>
        <key button="num5" action="left" /><key button="num6" action="right" />
        <key button="num7" action="up" /><key button="num8" action="down" />
      </keys>
    </seat>
    <seat name="seven" class="player" body="body7">
      <keys>
        <key button="z" action="left" /><key button="x" action="right" />
        <key button="c" action="up" /><key button="v" action="down" />
      </keys>
    </seat>
    <seat name="eight" class="player" body="body8">
      <keys>
        <key button="b" action="left" /><key button="n" action="right" />
        <key button="m" action="up" /><key button="q" action="down" />
      </keys>
    </seat>
  </objects>
  <states>
    <state name="playing"><shows><show class="runner" /><show object="coins" /><show class="player" /></shows></state>
  </states>
  <agent seat="two">
    <action name="wait" /><action name="left" hold="left" /><action name="right" hold="right" />
    <reward>body2.x</reward>
  </agent>
</game>
