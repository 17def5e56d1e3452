<!-- Writes to what cannot take them. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <variables>
    <variable name="score">0</variable>
    <formula name="level">score / 10</formula>
    <link name="prey" />
    <link name="home">shp</link>
  </variables>
  <objects>
    <object name="ship">
      <sprite><circle><radius>5</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </objects>
  <states>
    <state name="playing">
      <shows><show object="ship" /></shows>
      <inputs>
        <input button="a">
          <set variable="level">2</set>
          <set variable="ship.width">2</set>
          <set variable="ship.heading">90</set>
          <set variable="ship">2</set>
          <set variable="mouse.x">2</set>
          <set variable="score" />
          <set variable="score">nobody</set>
          <set variable="prey">2</set>
          <set variable="prey"><random min="1" max="3" /></set>
          <inc variable="prey" />
          <die object="score" />
          <goto state="playng" />
        </input>
      </inputs>
      <conditions>
        <condition object="prey"><remaining>0</remaining></condition>
        <condition variable="level"><atleast>3</atleast></condition>
      </conditions>
    </state>
  </states>
</game>
