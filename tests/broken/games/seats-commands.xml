<!-- Holds, seeks, swaps, spawns and shows that name the wrong things. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="ship" class="craft">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="left"><move direction="left">1</move></action></actions>
    </object>
    <map name="land"><cell>10</cell><legend><tile char="#" class="wall" /></legend><row>#.#</row></map>
    <object name="rock"><sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position></object>
    <object name="tug" like="ship"><arrives><hold action="left" /><seek object="ship" /></arrives></object>
    <mind name="brain" body="ship">
      <arrives>
        <hold action="lft" />
        <seek />
        <seek object="tug" class="craft" />
        <seek object="tug" climbs="wal craft" />
        <swap object="ship" />
        <swap object="rock" with="ship" />
        <swap object="ship" with="tg" />
        <spawn />
        <spawn object="tug" class="craft" />
        <spawn class="wall" />
        <spawn class="crft" />
      </arrives>
    </mind>
  </objects>
  <states>
    <state name="main">
      <shows>
        <show class="wall" />
        <show class="craft" object="ship" />
      </shows>
      <inputs>
        <input button="a"><swap object="ship" /></input>
        <input button="b"><hold action="left" /></input>
      </inputs>
    </state>
  </states>
</game>
