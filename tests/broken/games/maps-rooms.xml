<!-- Mazes of rooms with parts that are missing, do not fit or have wrong characters. -->
<game>
  <window name="Broken">
    <width>400</width><height>300</height><background>color.black</background>
    <fullscreen>false</fullscreen><framerate>60</framerate>
  </window>
  <objects>
    <object name="hero">
      <sprite><circle><radius>5</radius></circle></sprite><position><x>0</x><y>0</y></position>
    </object>
    <map name="sound">
      <cell>20</cell>
      <legend><tile char="#" class="wall" /><place char="H" object="hero" /></legend>
      <maze><columns>1</columns><rows>1</rows><room><row>##</row><row>##</row></room></maze>
    </map>
    <map name="sizes" like="sound">
      <maze>
        <columns>2</columns><rows>2</rows>
        <room><row>###</row><row>#.#</row><row>###</row></room>
        <room><row>####</row><row>#..#</row><row>####</row></room>
        <room><row>###</row><row>#.</row><row>###</row></room>
        <passage direction="right"><row>??????</row><row>??..??</row><row>??????</row></passage>
        <passage direction="down"><row>???</row><row>?.?</row><row>???</row></passage>
      </maze>
    </map>
    <map name="characters" like="sound">
      <maze>
        <columns>2</columns><rows>1</rows>
        <room><row>###</row><row>#?#</row><row>##x</row></room>
        <room><row>###</row><row>#H#</row><row>###</row></room>
        <passage direction="right"><row>?????</row><row>??D??</row><row>?????</row></passage>
      </maze>
    </map>
    <map name="shut" like="sound">
      <maze>
        <columns>3</columns><rows>2</rows>
        <room><row>##</row><row>##</row></room>
        <passage direction="up"><row>??</row></passage>
      </maze>
    </map>
    <map name="counts" like="sound">
      <maze>
        <columns>2.5</columns><rows>0</rows>
        <room><row>###</row></room>
      </maze>
    </map>
    <map name="huge" like="sound">
      <maze>
        <columns>16000000</columns><rows>16000000</rows>
        <room><row>###</row><row>#.#</row><row>###</row></room>
      </maze>
    </map>
    <map name="walled" like="sound">
      <maze wall="#">
        <room><row>##</row><row>##</row></room>
      </maze>
    </map>
    <map name="rowed" like="sound">
      <maze>
        <room><row>##</row><row>##</row></room>
      </maze>
      <row>##</row>
    </map>
    <map name="roomless" like="sound">
      <maze>
        <passage direction="down"><row>??</row></passage>
      </maze>
    </map>
    <map name="rowless" like="sound">
      <maze><columns>1</columns><rows>1</rows><room /></maze>
    </map>
    <map name="neither" like="sound">
      <maze><columns>3</columns><rows>3</rows></maze>
    </map>
  </objects>
  <states>
    <state name="main">
      <shows><show object="sound" /></shows>
    </state>
  </states>
</game>
