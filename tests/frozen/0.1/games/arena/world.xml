<!--
  The arena: a maze of 5 by 4 rooms, 1968 by 1008 pixels, in four themes. The game declares `theme`, from 1 to 4.

  class   what it is
  wall    solid
  ladder  climbed
  hatch   a one-way floor: the top of a ladder or of a shaft, or a mezzanine
  shaft   the four cells under a lift's hatch; the lift rises five cells from the floor of the lowest
  spot    an unseen marker just above a floor, for a body, a thing or a door

  Any rooms and passages combine, and nobody needs to jump, as long as each room:
  - leaves its second and eighth columns empty, for the ladders and the lifts between rooms;
  - has nothing solid on its floor;
  - has a ladder to each mezzanine.
-->
<part>
  <objects>
    <!-- Stone walls, oak and iron. -->
    <object name="castleBack" class="backdrop">
      <sprite><grid><columns>4</columns><rows>3</rows><bitmap>
        <row>dddddddddaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaad</row>
        <row>dddddddddbbbbbbbabbbbbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbbd</row>
        <row>aaaaaaaaabbbbbbbabbbbbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbba</row>
        <row>cddccccaabbbbbbbabbbbbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbbb</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</row>
        <row>cddccccabbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbbbabbbbbbbabbb</row>
        <row>cddccccabbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbbbabbbbbbbabbb</row>
        <row>cddccccabbbbabbbbbbbabbbbbbbacccccdddddbbbbbabbbbbbbabbbbbbbabbb</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaaaaaadddddddddddaaaaaaaaaaaaaaaaaaaaaa</row>
        <row>cddccccaacccccccabbbbbbbabbbbbddddnncnnddddbbbbbacccccccabbbbbbb</row>
        <row>cddccccaacccccccabbbbbbbabbbbdddnnnncnnnndddbbbbacccccccabbbbbbb</row>
        <row>cddccccaacccccccabbbbbbbabbbdddnnnnncnnnnndddbbbacccccccabbbbbbb</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaadddnnnnnncnnnnnndddaaaaaaaaaaaaaaaaaa</row>
        <row>cddccccabbbbabbbbbbbabbbbbbddnnnnnnncnnnnnnnddbbbbbbabbbbbbbabbb</row>
        <row>cddccccabbbbabbbbbbbabbbbbbddnnnmnnncnnnnnnnddbbbbbbabbbbbbbabbb</row>
        <row>cddccccabbbbabbbbbbbabbbbbddnnnnnnnncnnnnnnnnddbbbbbabbbbbbbabbb</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaddnnnnnnnncnnnmmnnnddaaaaaaaaaaaaaaaaa</row>
        <row>cddccccaabbbbbbbacccccccabddnnnnnnnncnnmmmmnnddbabbbbbbbaccccccc</row>
        <row>cddccccaabbbbbbbacccccccabddnnnnnnnncnnmmmmnnddbabbbbbbbaccccccc</row>
        <row>cddccccaabbbbbbbacccccccabddnnnnnnnncnnnmmnnnddbabbbbbbbaccccccc</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaddnnmnnnnncnnnnnnnnddaaaaaaaaaaaaaaaaa</row>
        <row>cddccccaccccabbbbbbbabbbbbddnnnnnnnncnnmnnnnnddcccccabbbbbbbabbb</row>
        <row>cddccccaccccabbbbbbbabbbbbddcccccccccccccccccddcccccabbbbbbbabbb</row>
        <row>dddddddddcccabbbbbbbabbbbbddnnnnnnnncnnnnnnnnddcccccabbbbbbbabbd</row>
        <row>dddddddddaaaaaaaaaaaaaaaaaddnnnnnnnncnnnnnnnnddaaaaaaaaaaaaaaaad</row>
        <row>aaaaaaaaabbbbbbbabbbbbbbacddnnnnnmnncnnnnnmnnddbabbbbbbbabbbbbba</row>
        <row>cddccccaabbbbbbbabbbbbbbacddnnnnnnnncnnnnnnnnddbabbbbbbbabbbbbbb</row>
        <row>cddccccaabbbbbbbabbbbbbbacddnanannnncnnnnnnnnddbabbbbbbbabbbbbbb</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaddnaaannnncnnnnnnnnddaaaaaaaaaaaaaaaaa</row>
        <row>cddccccabbbbacccccccabbbbbddnaaannnncnnnnnnnnddbbbbbacccccccabbb</row>
        <row>cddccccabbbbacccccccabbbbbddaaaannnncnnnnaannddbbbbbacccccccabbb</row>
        <row>cddccccabbbbacccccccabbbbbddaaaaannncnnaaaaaaddbbbbbacccccccabbb</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaddaaaaaaancnaaaaaaaddaaaaaaaaaaaaaaaaa</row>
        <row>cddccccaabbbbbbbabbbbbbbabddaaaaaaaacaaaaaaaaddbabbbbbbbabbbbbbb</row>
        <row>cddccccaabbbbbbbabbbbbbbabddaaaaaaaacaaaaaaaaddbabbbbbbbabbbbbbb</row>
        <row>cddccccaabbbbbbbabbbbbbbdddddddddddddddddddddddddbbbbbbbabbbbbbb</row>
        <row>cddccccaaaaaaaaaaaaaaaaadddddddddddddddddddddddddaaaaaaaaaaaaaaa</row>
        <row>cddccccabbbbabbbbbbbaccccaaaaaaaaaaaaaaaaaaaaaaabbbbabbbbbbbaccc</row>
        <row>cddccccabbbbabbbbbbbacccccccabbbbbbbabbbbbbbabbbbbbbabbbbbbbaccc</row>
        <row>cddccccabbbbabbbbbbbacccccccabbbbbbbabbbbbbbabbbbbbbabbbbbbbaccc</row>
        <row>cddccccaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</row>
        <row>cddccccaabbbbbbbabbbbbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbbb</row>
        <row>cddccccaabbbbbbbabbbbbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbbb</row>
        <row>cddccccaabbbbbbbabbbbbbbabbbbbbbabbbbbbbacccccccabbbbbbbabbbbbbb</row>
        <row>cddccccabbbbabbbbbbbabbbbbbbabbbbbbbabbbbbbbabbbbbbbabbbbbbbabbb</row>
        <row>cddccccabbbbabbbbbbbabbbbbbbabbbbbbbabbbbbbbabbbbbbbabbbbbbbabbb</row>
        <scale>6</scale>
      </bitmap></grid></sprite>
      <inks>
        <ink char="a">#131120</ink><ink char="b">#191728</ink><ink char="c">#1e1b31</ink>
        <ink char="d">#27233e</ink><ink char="n">#16224a</ink><ink char="m">#46558a</ink>
      </inks>
      <position><x>0</x><y>0</y></position>
      <scroll>0.5</scroll>
      <opacity>theme == 1</opacity>
    </object>
    <map name="castle">
      <while>theme == 1</while>
      <cell>48</cell>
      <inks>
        <ink char="a">#2f2b45</ink><ink char="b">#555073</ink><ink char="c">#6a6589</ink>
        <ink char="d">#8783a6</ink><ink char="e">#aaa6c4</ink><ink char="f">#d4d1e6</ink>
        <ink char="r">#8f2438</ink><ink char="R">#c23a4a</ink><ink char="y">#dba63a</ink>
        <ink char="u">#4a2c1c</ink><ink char="v">#86532b</ink><ink char="w">#b97f42</ink>
        <ink char="i">#3d4057</ink><ink char="j">#767c99</ink><ink char="o">#f0742a</ink>
        <ink char="O">#ffe27a</ink><ink char="g">#3f7a45</ink><ink char="G">#66a653</ink>
        <ink char="h">#ffb85030</ink><ink char="z">#b0c8ff1c</ink>
      </inks>
      <legend>
        <tile char="s" class="spot" />
        <!-- A side wall. -->
        <tile char="X" class="wall"><sprite><bitmap>
          <row>ddddddcaddddddca</row>
          <row>dccccccadccccbba</row>
          <row>dccccbbadcccccba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddcaddddddcadddd</row>
          <row>ccbadcccccbadccc</row>
          <row>cbbadccbccbadccc</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddddddcaddddddca</row>
          <row>dcccccbadcbcccba</row>
          <row>dccccbbadcccccba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddcaddddddcadddd</row>
          <row>ccbadcccccbadccc</row>
          <row>ccbadccccbbadcbc</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- A floor. -->
        <tile char="#" class="wall"><sprite><bitmap>
          <row>ffffffffffffffff</row>
          <row>eeeeeeedeeeeeeed</row>
          <row>eeeeeeedeeeeeeed</row>
          <row>dddddddbdddddddb</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ccbadcccccbadccc</row>
          <row>cbbadccbccbadccc</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddddddcaddddddca</row>
          <row>dcccccbadcbcccba</row>
          <row>dccccbbadcccccba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddcaddddddcadddd</row>
          <row>ccbadcccccbadccc</row>
          <row>ccbadccccbbadcbc</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- Another floor. -->
        <tile char="%" class="wall"><sprite><bitmap>
          <row>ffffffffffffffff</row>
          <row>eeeeeeedeeeeeeed</row>
          <row>eeeeeeedeegGeeed</row>
          <row>dGgddddbdgGGgddb</row>
          <row>gGGgaaaaaaggaaaa</row>
          <row>cggadcccccbgdccc</row>
          <row>cgbadccbccbadccc</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddddddcaddddddca</row>
          <row>dcccccbadcbcccba</row>
          <row>dccccbbadcccccba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddcaddddddcadddd</row>
          <row>ccbadcccccbadccc</row>
          <row>ccbadccccbbadcbc</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- A lintel. -->
        <tile char="A" class="wall"><sprite><bitmap>
          <row>ddddddcaddddddca</row>
          <row>dccccccadccccbba</row>
          <row>dccccbbadcccccba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddcaddddddcadddd</row>
          <row>ccbadcccccbadccc</row>
          <row>cbbadccbccbadccc</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ddddddcaddddddca</row>
          <row>dcccccbadcbcccba</row>
          <row>dccccbbadcccccba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>eeedaeffffeaeeed</row>
          <row>eeedaeeeeedaeeed</row>
          <row>edddaaeeedaaeddd</row>
          <row>aaaaaaddddaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="H" class="ladder"><sprite><bitmap>
          <row>.uwv........wvu.</row>
          <row>.uwvwwwwwwwwwvu.</row>
          <row>.uwvvvvvvvvvwvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwvwwwwwwwwwvu.</row>
          <row>.uwvvvvvvvvvwvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwvwwwwwwwwwvu.</row>
          <row>.uwvvvvvvvvvwvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwvwwwwwwwwwvu.</row>
          <row>.uwvvvvvvvvvwvu.</row>
          <row>.uwv........wvu.</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- The top of a ladder. -->
        <tile char="T" class="hatch"><sprite><bitmap>
          <row>wwwwwwwwwwwwwwww</row>
          <row>vjvvvvvuvjvvvvvu</row>
          <row>vvvvvvvuvvvvvvvu</row>
          <row>uuuuuuuuuuuuuuuu</row>
          <row>.uwv........wvu.</row>
          <row>.uwvwwwwwwwwwvu.</row>
          <row>.uwvvvvvvvvvwvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwvwwwwwwwwwvu.</row>
          <row>.uwvvvvvvvvvwvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.uwvwwwwwwwwwvu.</row>
          <row>.uwvvvvvvvvvwvu.</row>
          <row>.uwv........wvu.</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- A mezzanine. -->
        <tile char="=" class="hatch"><sprite><bitmap>
          <row>wwwwwwwwwwwwwwww</row>
          <row>vjvvvvvuvjvvvvvu</row>
          <row>vvvvvvvuvvvvvvvu</row>
          <row>uuuuuuuuuuuuuuuu</row>
          <row>vu............uv</row>
          <row>u..............u</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- The top of a shaft. -->
        <tile char="_" class="hatch"><sprite><bitmap>
          <row>jjjjjjjjjjjjjjjj</row>
          <row>jiiji.ji.ji.ji.j</row>
          <row>jjjjjjjjjjjjjjjj</row>
          <row>iiiiiiiiiiiiiiii</row>
          <row>zjzzzzzzzzzzzzjz</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>zizzzzzzzzzzzziz</row>
          <row>zjzzzzzzzzzzzzjz</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>zizzzzzzzzzzzziz</row>
          <row>zjzzzzzzzzzzzzjz</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>zizzzzzzzzzzzziz</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="|" class="shaft"><sprite><bitmap>
          <row>zjzzzzzzzzzzzzjz</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>zizzzzzzzzzzzziz</row>
          <row>zjzzzzzzzzzzzzjz</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>zizzzzzzzzzzzziz</row>
          <row>zjzzzzzzzzzzzzjz</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>zizzzzzzzzzzzziz</row>
          <row>zjzzzzzzzzzzzzjz</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>jzizzzzzzzzzzizj</row>
          <row>zizzzzzzzzzzzziz</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- Under a lintel. -->
        <tile char="n"><sprite><bitmap>
          <row>eedda......addee</row>
          <row>edda........adde</row>
          <row>dda..........add</row>
          <row>da............ad</row>
          <row>a..............a</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- These three hang from a ceiling. -->
        <tile char="l"><sprite><bitmap>
          <row>.......jj.......</row>
          <row>.......ii.......</row>
          <row>.......jj.......</row>
          <row>..h....ii....h..</row>
          <row>.hOh...jj...hOh.</row>
          <row>hhOhh..ii..hhOhh</row>
          <row>.hoh...jj...hoh.</row>
          <row>..f...jiij...f..</row>
          <row>..f..j.ii.j..f..</row>
          <row>..f.j..jj..j.f..</row>
          <row>.jjjjjjjjjjjjjj.</row>
          <row>..iiiiiiiiiiii..</row>
          <row>.......jj.......</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="v"><sprite><bitmap>
          <row>....j......j....</row>
          <row>...j.i....j.i...</row>
          <row>...j.i....j.i...</row>
          <row>....i......i....</row>
          <row>....j......j....</row>
          <row>...j.i....j.i...</row>
          <row>...j.i....j.i...</row>
          <row>....i......i....</row>
          <row>....j.....jjj...</row>
          <row>...j.i...j...i..</row>
          <row>...j.i...j...i..</row>
          <row>....i.....iii...</row>
          <row>....j...........</row>
          <row>..j.j...........</row>
          <row>...i............</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="f"><sprite><bitmap>
          <row>.yvvvvvvvvvvvvy.</row>
          <row>...rRRRRRRRRr...</row>
          <row>...rRRRRRRRRr...</row>
          <row>...rRRRRRRRRr...</row>
          <row>...rRyRyyRyRr...</row>
          <row>...rRyRyyRyRr...</row>
          <row>...rRyyyyyyRr...</row>
          <row>...rRyyyyyyRr...</row>
          <row>...rRRRRRRRRr...</row>
          <row>...rRRRRRRRRr...</row>
          <row>...rRRRRRRRRr...</row>
          <row>...rRRRrrRRRr...</row>
          <row>...rRRr..rRRr...</row>
          <row>...rRr....rRr...</row>
          <row>...yy......yy...</row>
          <row>...y........y...</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <!-- These two stand on a floor, in dim inks so that nobody takes them for a part of the play. -->
        <tile char="b"><sprite><bitmap>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>....22222222....</row>
          <row>...2443443332...</row>
          <row>...1111110000...</row>
          <row>..244344332332..</row>
          <row>..244344332332..</row>
          <row>..244344332332..</row>
          <row>..244344332332..</row>
          <row>..244344332332..</row>
          <row>...1111110000...</row>
          <row>...2433433232...</row>
          <row>....22222222....</row>
          <scale>3</scale>
          <ink char="0">#2f3044</ink><ink char="1">#51546c</ink><ink char="2">#362421</ink>
          <ink char="3">#5a3b2a</ink><ink char="4">#795538</ink>
        </bitmap></sprite></tile>
        <tile char="p"><sprite><bitmap>
          <row>......111.......</row>
          <row>.....11411......</row>
          <row>....1114411.....</row>
          <row>....11404111....</row>
          <row>....14400411....</row>
          <row>....14000041....</row>
          <row>...3333333333...</row>
          <row>....23332222....</row>
          <row>.....222222.....</row>
          <row>.......32.......</row>
          <row>.......32.......</row>
          <row>......3322......</row>
          <row>.......32.......</row>
          <row>.......32.......</row>
          <row>.....333222.....</row>
          <row>....33....22....</row>
          <scale>3</scale>
          <ink char="0">#ffe27a</ink><ink char="1">#ffb85030</ink><ink char="2">#2f3044</ink>
          <ink char="3">#51546c</ink><ink char="4">#f0742a</ink>
        </bitmap></sprite></tile>
      </legend>
      <maze>
        <columns>5</columns><rows>4</rows><loops>0.35</loops>
        <!-- A hall. -->
        <room>
          <row>X##%####X</row>
          <row>X.f.l.f.X</row>
          <row>X.......X</row>
          <row>X.......X</row>
          <row>X.spsbs.X</row>
          <row>X####%##X</row>
        </room>
        <!-- A gallery, with its ladder in the middle. -->
        <room>
          <row>X####%##X</row>
          <row>X.v.l.v.X</row>
          <row>X.s...s.X</row>
          <row>X.==T==.X</row>
          <row>X.b.Hs..X</row>
          <row>X##%####X</row>
        </room>
        <!-- A loft on the left. -->
        <room>
          <row>X#%###%#X</row>
          <row>X..f..l.X</row>
          <row>X..sp...X</row>
          <row>X.T==...X</row>
          <row>X.H.sbs.X</row>
          <row>X#######X</row>
        </room>
        <!-- A loft on the right. -->
        <room>
          <row>X###%###X</row>
          <row>X.l.v...X</row>
          <row>X...bs..X</row>
          <row>X...==T.X</row>
          <row>X.sp.sH.X</row>
          <row>X#%#####X</row>
        </room>
        <!-- A low vault. -->
        <room>
          <row>X#######X</row>
          <row>X.vAAAv.X</row>
          <row>X...l...X</row>
          <row>X.......X</row>
          <row>X.ps.sp.X</row>
          <row>X###%###X</row>
        </room>
        <!-- Two balconies. -->
        <room>
          <row>X#%#####X</row>
          <row>X...f...X</row>
          <row>X..s.s..X</row>
          <row>X.T=.=T.X</row>
          <row>X.H.s.H.X</row>
          <row>X#####%#X</row>
        </room>
        <!-- A doorway. -->
        <passage direction="right">
          <row>?????????????????</row>
          <row>?????????????????</row>
          <row>????????A????????</row>
          <row>????????n????????</row>
          <row>????????.????????</row>
          <row>????????#????????</row>
        </passage>
        <!-- An open side. -->
        <passage direction="right">
          <row>?????????????????</row>
          <row>????????A????????</row>
          <row>????????n????????</row>
          <row>????????.????????</row>
          <row>????????.????????</row>
          <row>????????#????????</row>
        </passage>
        <!-- No wall at all. -->
        <passage direction="right">
          <row>?????????????????</row>
          <row>????????.????????</row>
          <row>????????.????????</row>
          <row>????????.????????</row>
          <row>????????.????????</row>
          <row>????????#????????</row>
        </passage>
        <!-- Ladders are listed twice, so one way down in three is a lift. -->
        <passage direction="down">
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?T???????</row>
          <row>?H???????</row>
          <row>?H???????</row>
          <row>?H???????</row>
          <row>?H???????</row>
          <row>?????????</row>
        </passage>
        <passage direction="down">
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?T???????</row>
          <row>?H???????</row>
          <row>?H???????</row>
          <row>?H???????</row>
          <row>?H???????</row>
          <row>?????????</row>
        </passage>
        <passage direction="down">
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>?????????</row>
          <row>???????_?</row>
          <row>???????|?</row>
          <row>???????|?</row>
          <row>???????|?</row>
          <row>???????|?</row>
          <row>?????????</row>
        </passage>
      </maze>
    </map>

    <!-- Turf, tree trunks, bamboo and rope. -->
    <object name="jungleBack" class="backdrop">
      <sprite><grid><columns>4</columns><rows>3</rows><bitmap>
        <row>bbbbbdaaadaaabbbbbbbbcccbbbbbbbbbbccbbbbbbaaaaabbbbbbbbbbcccbbbb</row>
        <row>bbbbbbaadaaaabbbbbbbbcccbbbbbbbbbbccbbbbbbaaaaabbbbbbbbbbbcccbbb</row>
        <row>bbbbbbaadaaaabbbbbbbbcccbbbbbbbbbbccbbbbbbaaaaabbbbbbbbbbbcccbbb</row>
        <row>bbbbbbaadaaaabbbbbbbbcccbcccbbcccbccbbbbbbaaaaabbbbbbbbbbbccmbbb</row>
        <row>bbbbbbaaaaaaabbbbbbbbccccccccccccccccbbbbbaaaaabbbbbbbbbbbcccbbb</row>
        <row>bbbbbbbaaaaaaabbbbbbbccccccccccccccccccbbbbaaaaabbbbbbbbbbcccbbb</row>
        <row>bbbbbbbaaaaaaabbbbbbbcccccccccccccccccccbbbaaaaabbbbbbbbbbcccbbb</row>
        <row>bbbbbbbaaaaaaabbbbbbbccccccccccccccccccbbbbaaaaabbbbbbbbbbcccbbb</row>
        <row>cccbbbbaaaaaaabbbbbbeeeccccccccccccccbbbbbbaaaaabbbbbbbbbbcccbbc</row>
        <row>cccccbbaaaaaaabbbbeeeeeeecccccbbbccbbbbbbbbaaaaabbbbbbcccbcccccc</row>
        <row>ccccccbaaaaaaabbeeedddddeebbbbbbbccbbbbbbbbbaaaaabbbcccccccccccc</row>
        <row>cccccbbaaaaaaabbeddeeedddeeebbbbbccbbbbbbbbbaaaaabbccccccccccccc</row>
        <row>cccccbbaaaaaaabbdeeeeeeedddebbbbbccbbbbbbbbbaaaaabbbcccccccccccc</row>
        <row>ccccbbbaaaaaaabeeedddddeedddbbbbbccbbbbbbbbbaaaaabbccccccccccccc</row>
        <row>ccbbbbbaaaaaaabeddddddddeddbbbbbbccbbbbbbbbbaaaaabcccccccccccbbc</row>
        <row>bbbbbbbaaaaaaabddddddddddbbdbbbbbccbbbbbbbbbaaaaabbccccccccccbbb</row>
        <row>bbbbbbbaaaaaaabbddddddddbbbdbbbbccbbbbbbbbbbaaaaabbbbcccbcccbbbb</row>
        <row>bbbbbbbaaaaaaabbbbdaaacdbbbdbbbbccbbbbmbbbbbaaaaabbbbbbbbcccbbbb</row>
        <row>bbbbbbbaaaaaaabbaaadcccbdbbbdbbbccbbbbbbbbbbaaaaabbbbbbbbcccbbbb</row>
        <row>bbbbbbbaaaaaaaaaaabdccbbdbbbdbbbccbbbbbbbbbbaaaaabbbbbbbbcccbbbb</row>
        <row>bbbbbbbaaaaaaaaabbbdccbbdbbbdbbbccbbbbbbbbbbaaaaabbbbbbbbcccbbbb</row>
        <row>bbbbbbbaaaaaaabbbbdcccbdbbbbbbbbccbbbbbbbbbbaaaaabbbeeeebceeebbb</row>
        <row>bbbbbbbaaaaaaabbbbbcccbdbbbbmbbbccbbbbbbbbbbaaaaabeeeeeeeeeeeeeb</row>
        <row>bbbbbbaaaaaaabbbbbbcccbbbbbbbbbbccbbbbbbbbbbaaaaaeeddeeeeeeeeeeb</row>
        <row>bbbbbbaaaaaaabbbbbbcccbbbbbbbbbbccbbbbbbbbbbaaaeeedeeeeedddddedb</row>
        <row>bbbbbbaaaaaaabbbbbbcccbbbbbbbbbbccbbbbbbbbbbaaaedededdddddddddbb</row>
        <row>bbbbbbaaaaaaabbbbbbcccbbbbbbbbccccbbbbbbbbbbaaaddddddddddddddbbb</row>
        <row>bbbbbbaaaaaaabbbbcccccccbccccccccccbbbbbbbbbaaaadddddddddccdbbbb</row>
        <row>bbbbbaaaaaaabbbbccccccccccccccccccccbbbbbbbaaaaabbdbbbbdcccdbbbb</row>
        <row>bbbbbaaaaaaabbbbbccccccccccccccccccbbbbbbbbaaaaabbdbbbbdcccdbbbb</row>
        <row>bbbbbaaaaaaabbbbccccccccccceeeccccbbbbbbbbbaaaaabbbdbbbbdccbdbbb</row>
        <row>bbbbbaaaaaaabbbcmcccccccceeeeeeebccbbbbbbbbaaaaabbbdbbbbdccbdbbb</row>
        <row>bbbbbaaaaaaabbbbccccccccbedddddeeecbbeeebbbaaaaabbbdbbbbdccbbbbb</row>
        <row>bbbbbaaaaaaabbbbbbccccbbbddeeeddeeeeeeeeeeaaaaabbbdbbbbdcccbbbbb</row>
        <row>bbeeeeeaaaaabbbbbbbbcccbbeeeeeeedddeeedddeaaaaabbbdbbbbdcccbbbbb</row>
        <row>eeeeeeeeeaaabbbbbbbbcccbbedddddedeeeeeeeddaaaaabbbdbbbbbcccbbeee</row>
        <row>eeedddddeeeabbbbbbbbcccbbddddddddedddddedbaaaaabbbbbbbbbccceeeee</row>
        <row>eeddddddddeabbbbbbbbcccbbbdddddbddddddddbbaaaaabbbbbbbbbccceeeee</row>
        <row>dddddddddddabbbbbbbbcccbbbbbbdbbaadddddbbbaaaaabbbbbbbbbcccdeedd</row>
        <row>ddddedddddaabbbbbbbbcccbbbbbbdbbbbdaaadbbbaaaaabbbbbbbbbbcccdddd</row>
        <row>dddddeaaaaaabbbbbbbbcccbbbbbbbdbbbcdaaadbbaaaaabbbbbbbbbbcccbddd</row>
        <row>ddddddaadaaabbbbbbbbcccbbbbbbbdbbbcdbbadaaaaaaabbbbbbbbbbcccbbbd</row>
        <row>dddddaaadaaabbbbbbbbbcccbbbbbbdbbbcdbbbdaaaaaaabbbbbbbbbbcccbbbd</row>
        <row>bbbbdaaadaaabbbbbbbbbcccbbbbbdbbbbdcbbdbbbaaaaabbbbbbbbbbcccbbbd</row>
        <row>dbbbbdaaadaabbbbbbbbbcccbbbbbdbbbbccbbdbbbaaaaabbbbbbbbbbcccbbbb</row>
        <row>bbbbbdaaadaabbbbbbbbbcccbbbbbdbbbbccbbdbbbaaaaabbbbbbbbbbcccbbbb</row>
        <scale>6</scale>
      </bitmap></grid></sprite>
      <inks>
        <ink char="a">#081410</ink><ink char="b">#0d2019</ink><ink char="c">#10291e</ink>
        <ink char="d">#143524</ink><ink char="e">#1a422a</ink><ink char="m">#4d6b30</ink>
      </inks>
      <position><x>0</x><y>0</y></position>
      <scroll>0.5</scroll>
      <opacity>theme == 2</opacity>
    </object>
    <map name="jungle" like="castle">
      <while>theme == 2</while>
      <inks>
        <ink char="a">#2e1c12</ink><ink char="b">#54341e</ink><ink char="c">#744a28</ink>
        <ink char="d">#976636</ink><ink char="g">#24702f</ink><ink char="G">#43a53a</ink>
        <ink char="k">#8fd94e</ink><ink char="u">#6b6428</ink><ink char="v">#b0a544</ink>
        <ink char="w">#e0d677</ink><ink char="i">#8a6a40</ink><ink char="j">#c9a56a</ink>
        <ink char="r">#b8325e</ink><ink char="R">#ee6b94</ink><ink char="y">#ffd85a</ink>
        <ink char="s">#46584e</ink><ink char="S">#6d8473</ink><ink char="t">#97ab96</ink>
        <ink char="h">#d8ff7030</ink><ink char="z">#b0c8ff1c</ink>
      </inks>
      <legend>
        <tile char="X" class="wall"><sprite><bitmap>
          <row>gGdccbcdccbccbba</row>
          <row>agGkcbcdccbccbba</row>
          <row>abgGGccdccbccbba</row>
          <row>abdgbgdcccbcbcba</row>
          <row>abdcbcgcGkccbcba</row>
          <row>abddbcdgGGGbccba</row>
          <row>abcdbccbggdabcba</row>
          <row>abcdcbcbadgabcba</row>
          <row>abcdcbccbGkgccba</row>
          <row>abcdcbcdgGGcgcba</row>
          <row>abdccbcdcgbccgGa</row>
          <row>abdccbcdccbccbgg</row>
          <row>abdcbccdcccbcbba</row>
          <row>abdcbcdccccbcbba</row>
          <row>abdcbcdcccbccbba</row>
          <row>abdccbcdccbccbba</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="#" class="wall"><sprite><bitmap>
          <row>kkGkkkkkGkkkkGkk</row>
          <row>GGGGkGGGGGGkGGGG</row>
          <row>GGGGGGGgGGGGGGGG</row>
          <row>gGGggGGggGgGGggG</row>
          <row>bggcbggbcgbggbcg</row>
          <row>cbbccbbccbcbbccb</row>
          <row>ccddcccccccccccc</row>
          <row>cdddbcccccccddcc</row>
          <row>ccbbcccccccccbcc</row>
          <row>cccccccddccccccc</row>
          <row>ccccccddddbccccc</row>
          <row>cdcccccbbbccccdc</row>
          <row>ccccbcccccccbccc</row>
          <row>bcbbbbcbcbcbbbcb</row>
          <row>bbbabbbbbbbbabbb</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="%" class="wall"><sprite><bitmap>
          <row>kkGkkkkkGkkkkGkk</row>
          <row>GGGRkGGGGGGyGGGG</row>
          <row>GGRyRGGgGGyRyGGG</row>
          <row>gGGRgGGggGgyGggG</row>
          <row>bggcbggbcgbggbcg</row>
          <row>cbbccbbccbcbbccb</row>
          <row>ccddccccaccccccc</row>
          <row>cdddbcccdaccddcc</row>
          <row>ccbbctSscdaccbcc</row>
          <row>cccctSSSscddaccc</row>
          <row>ccccSSSssdbcdacc</row>
          <row>cdcccsssbbccccdc</row>
          <row>ccccbcccccccbccc</row>
          <row>bcbbbbcbcbcbbbcb</row>
          <row>bbbabbbbbbbbabbb</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="A" class="wall"><sprite><bitmap>
          <row>abdccbcdccbccbba</row>
          <row>abdccbcdccbccbba</row>
          <row>abdcbccdccbccbba</row>
          <row>abdcbcdcccbcbcba</row>
          <row>abdcbcdccbccbcba</row>
          <row>abddbcdcbaabccba</row>
          <row>abcdbccbaddabcba</row>
          <row>abcdcbcbadcabcba</row>
          <row>abcdcbccbaabccba</row>
          <row>abcdcbcdcbbcccba</row>
          <row>abkkcbckkkbcckka</row>
          <row>akGGkbkGGGkckGGk</row>
          <row>kGGGGkGGGGGkGGGG</row>
          <row>GGgGGGGGgGGGGgGG</row>
          <row>GgggGGgggggGgggG</row>
          <row>gggggggggggggggg</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="H" class="ladder"><sprite><bitmap>
          <row>.uwv........wvu.</row>
          <row>.ujiwwwwwwwwjiu.</row>
          <row>.uijvvvvvvvviju.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.ujiwwwwwwwwjiu.</row>
          <row>.uijvvvvvvvviju.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.ujiwwwwwwwwjiu.</row>
          <row>.uijvvvvvvvviju.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.ujiwwwwwwwwjiu.</row>
          <row>.uijvvvvvvvviju.</row>
          <row>.uwv........wvu.</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="T" class="hatch"><sprite><bitmap>
          <row>wwwjwwwwwwwwjwww</row>
          <row>vvvivvvuvvvvivvv</row>
          <row>vvvjvvvuvvvvjvvv</row>
          <row>uuuiuuuuuuuuiuuu</row>
          <row>.uwv........wvu.</row>
          <row>.ujiwwwwwwwwjiu.</row>
          <row>.uijvvvvvvvviju.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.ujiwwwwwwwwjiu.</row>
          <row>.uijvvvvvvvviju.</row>
          <row>.uwv........wvu.</row>
          <row>.uwv........wvu.</row>
          <row>.ujiwwwwwwwwjiu.</row>
          <row>.uijvvvvvvvviju.</row>
          <row>.uwv........wvu.</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="=" class="hatch"><sprite><bitmap>
          <row>wwwjwwwwwwwwjwww</row>
          <row>vvvivvvuvvvvivvv</row>
          <row>vvvjvvvuvvvvjvvv</row>
          <row>uuuiuuuuuuuuiuuu</row>
          <row>...i........g...</row>
          <row>............Gk..</row>
          <row>............g...</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="_" class="hatch"><sprite><bitmap>
          <row>jjjjjjjjjjjjjjjj</row>
          <row>ddcbddcbddcbddcb</row>
          <row>dccbdccbdccbdccb</row>
          <row>jbb..bb..bb..bbi</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>iiGzzzzzzzzzzzij</row>
          <row>ijGkzzzzzzzzkGii</row>
          <row>jizzzzzzzzzzzGji</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>iizzzzzzzzzzzzij</row>
          <row>ijzzzzzzzzzzzzii</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>iiGzzzzzzzzzzzij</row>
          <row>ijGkzzzzzzzzkGii</row>
          <row>jizzzzzzzzzzzGji</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="|" class="shaft"><sprite><bitmap>
          <row>jizzzzzzzzzzzzji</row>
          <row>iizzzzzzzzzzzzij</row>
          <row>ijzzzzzzzzzzzzii</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>iiGzzzzzzzzzzzij</row>
          <row>ijGkzzzzzzzzkGii</row>
          <row>jizzzzzzzzzzzGji</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>iizzzzzzzzzzzzij</row>
          <row>ijzzzzzzzzzzzzii</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>jizzzzzzzzzzzzji</row>
          <row>iiGzzzzzzzzzzzij</row>
          <row>ijGkzzzzzzzzkGii</row>
          <row>jizzzzzzzzzzzGji</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="n"><sprite><bitmap>
          <row>gGGg.gg..gg.gGGg</row>
          <row>gGg...g..g...gGg</row>
          <row>.g...........Gg.</row>
          <row>.Gk..........g..</row>
          <row>.g..........kG..</row>
          <row>.g...........g..</row>
          <row>kG..............</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="l"><sprite><bitmap>
          <row>.......g........</row>
          <row>.......g........</row>
          <row>........gGk.....</row>
          <row>........g.G.....</row>
          <row>.....kGg........</row>
          <row>.....G.g........</row>
          <row>......gGGg......</row>
          <row>....hgGGGGgh....</row>
          <row>...hhRRRRRrhh...</row>
          <row>...hhRRRRRrhh...</row>
          <row>...hRRRRRRrrh...</row>
          <row>...hRhRyyrhrh...</row>
          <row>...hhhhyyhhhh...</row>
          <row>....hhhhhhhh....</row>
          <row>......hhhh......</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="v"><sprite><bitmap>
          <row>.gGg..gGGg..gGg.</row>
          <row>..g....gg....g..</row>
          <row>..gGk..g...kGg..</row>
          <row>..g.G..gk..G.g..</row>
          <row>..g....gG....g..</row>
          <row>kGg....g.....g..</row>
          <row>G.g..kGg.....gGk</row>
          <row>..g..G.g.....g.G</row>
          <row>..gk...g.....g..</row>
          <row>...G...g....kG..</row>
          <row>.......gGk......</row>
          <row>.......g.G......</row>
          <row>.......g........</row>
          <row>......kG........</row>
          <row>......G.........</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="f"><sprite><bitmap>
          <row>gGGGgGGGGGGgGGGg</row>
          <row>gGkGGgGkkGgGGkGg</row>
          <row>.gGkGgGkkGgGkGg.</row>
          <row>..gGGgGkkGgGGg..</row>
          <row>...gg.gGGg.gg...</row>
          <row>.....g.gg.g.....</row>
          <row>....RR....RR....</row>
          <row>...RyRr..rRyR...</row>
          <row>....Rr....rR....</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="b"><sprite><bitmap>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>....044.004.....</row>
          <row>...3000600005...</row>
          <row>...6361113115...</row>
          <row>...6111111115...</row>
          <row>...6555115555...</row>
          <row>...6125115215...</row>
          <row>...6111651115...</row>
          <row>...6111651115...</row>
          <row>...6115551115...</row>
          <row>...6122222215...</row>
          <row>...6111111115...</row>
          <row>..305555555303..</row>
          <scale>3</scale>
          <ink char="0">#2d702d</ink><ink char="1">#475c4f</ink><ink char="2">#211e15</ink>
          <ink char="3">#1b5026</ink><ink char="4">#5b8f39</ink><ink char="5">#2f4239</ink>
          <ink char="6">#607364</ink>
        </bitmap></sprite></tile>
        <tile char="p"><sprite><bitmap>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>.......22.......</row>
          <row>..22...00...22..</row>
          <row>.2002.2002.2002.</row>
          <row>21.1020000201.12</row>
          <row>1...10100101...1</row>
          <row>..22.101101.22..</row>
          <row>.20002100120002.</row>
          <row>201.10011001.102</row>
          <row>0.....1001.....0</row>
          <row>.....111111.....</row>
          <scale>3</scale>
          <ink char="0">#2d702d</ink><ink char="1">#1b5026</ink><ink char="2">#5b8f39</ink>
        </bitmap></sprite></tile>
      </legend>
    </map>

    <!-- Girders, riveted plates and pipes. -->
    <object name="factoryBack" class="backdrop">
      <sprite><grid><columns>4</columns><rows>3</rows><bitmap>
        <row>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacdccaaaccaaa</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabcccccbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbcccbbbbbbbbbbabbbaaaaaaaaaaababbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabcccccbbbbbbbbbabbbaaaaaaaaaaababbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbcccbcccccccccbcccbbbabbbaamaanaamaababbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbcccccccccccccccccbbbabbbaaaaaaaaaaababbddddddbbccbbb</row>
        <row>abbbbbbbbbbbccccccaacaaccccccbbbabbbaaaaaaaaaaababbddddddbbccbbb</row>
        <row>abbbbbbbbbbbbcccaaaacaaaacccbbbbabbbaaaaaaaaaaababbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbcccaaaaacaaaaacccbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbcccaaaacccaaaacccbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbcbcccaaaacccccaaaacccbcabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbcccccaaacccccccaaacccccabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbcccccccccccacccccccccccabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbcccccaaacccccccaaacccccabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbcbcccaaaacccccaaaacccbcabbdddbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbcccaaaacccaaaacccbbbabbdddbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbcccaaaaacaaaaacccbbdabbdddbbbdbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbcccaaaacaaaacccbbdddddddddddddbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbccccccaacaaccccccbbdddddddddddbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbcccccccccccccccccbbdddddddddddbbbbbbabbbcdccbbbccbbb</row>
        <row>aaaaaaaaaaaacccacccccccccacccaadddddddddddaaaaaaaaaacdccaaaccaaa</row>
        <row>abbbbbbbbbbbbbbbabcccccbbbbbdddddddddddddddddbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbcccbbbbbbddddddddaddddddddbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabcccccbbbbbdddddddddddddddddbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbdddddddddddbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbdddddddddddbbbbbbabbddddddbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbdddddddddddbbbbbbabbddddddbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbdddddddddddddbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbdabbdddbbbdbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbdddbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbdddbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbddddddbbccbbb</row>
        <row>abbbbbbbbbddbbbbabbbbbbbbbbbbbddabbbbbbbbbbbbbbbabbddddddbbccbbb</row>
        <row>dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd</row>
        <row>ccccccccccddccccccccccccccccccddcccccccccccccccccccddddddccccccc</row>
        <row>ccccccccccddccccccccccccccccccddcccccccccccccccccccddddddccccccc</row>
        <row>abbbbbbbbbddbbbbabbbbbbbbbbbbbddabbbbbbbbbbbbbbbabbddddddbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbddddddbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <row>abbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbbbbbbbbbbbbbabbbcdccbbbccbbb</row>
        <scale>6</scale>
      </bitmap></grid></sprite>
      <inks>
        <ink char="a">#121214</ink><ink char="b">#1a1a1c</ink><ink char="c">#252426</ink>
        <ink char="d">#2f2c2c</ink><ink char="m">#6e3a1c</ink><ink char="n">#24584a</ink>
      </inks>
      <position><x>0</x><y>0</y></position>
      <scroll>0.5</scroll>
      <opacity>theme == 3</opacity>
    </object>
    <map name="factory" like="castle">
      <while>theme == 3</while>
      <inks>
        <ink char="a">#232a31</ink><ink char="b">#46525c</ink><ink char="c">#5e6d78</ink>
        <ink char="d">#7c8d98</ink><ink char="e">#a2b3bc</ink><ink char="f">#d5e1e6</ink>
        <ink char="k">#26211f</ink><ink char="y">#e8b824</ink><ink char="Y">#9c7516</ink>
        <ink char="q">#3d1d17</ink><ink char="r">#96401f</ink><ink char="o">#c9652e</ink>
        <ink char="g">#226b62</ink><ink char="G">#43b39c</ink><ink char="O">#fff3b0</ink>
        <ink char="h">#fff0a028</ink><ink char="z">#b0c8ff1c</ink>
      </inks>
      <legend>
        <tile char="X" class="wall"><sprite><bitmap>
          <row>deeeeeeeeeeeeeea</row>
          <row>dcccccccccccccba</row>
          <row>dcfdcccccccfdcba</row>
          <row>dcdacccccccdacba</row>
          <row>dcccccccccccccba</row>
          <row>dcccaaaaaaaaccba</row>
          <row>dcccddddddddccba</row>
          <row>dcccaaaaaaaaccba</row>
          <row>dcccddddddddccba</row>
          <row>dcccaaaaaaaaccba</row>
          <row>dcccddddddddccba</row>
          <row>dcfdcccccccfdcba</row>
          <row>dcdacccccccdacba</row>
          <row>dcccccccccccccba</row>
          <row>dbbbbbbbbbbbbbba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="#" class="wall"><sprite><bitmap>
          <row>ffffffffffffffff</row>
          <row>eeeeeeeeeeeeeeee</row>
          <row>dddbdddddddbdddd</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>oooooooooooooooo</row>
          <row>rrrrrrrrrrrrrrrr</row>
          <row>roqqqqqqqqqqqqor</row>
          <row>qroqqqqqqqqqqorq</row>
          <row>qqroqqqqqqqqorqq</row>
          <row>qqqroqqqqqqorqqq</row>
          <row>qqqqroqqqqorqqqq</row>
          <row>qqqqqroqqorqqqqq</row>
          <row>qqqqqqroorqqqqqq</row>
          <row>oooooooooooooooo</row>
          <row>rrrrrrrrrrrrrrrr</row>
          <row>qqqqqqqqqqqqqqqq</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="%" class="wall"><sprite><bitmap>
          <row>ffffffffffffffff</row>
          <row>eeeeeeeeeeeeeeee</row>
          <row>dddbdddddddbdddd</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>oooooooooooooooo</row>
          <row>rrrrrrrrrrrrrrrr</row>
          <row>roqqooooooooqqor</row>
          <row>qroqrrrrrrrrqorq</row>
          <row>qqrorqrrrrqrorqq</row>
          <row>qqqrrrrrrrrrrqqq</row>
          <row>qqqqrrrrrrrrqqqq</row>
          <row>qqqqrqrrrrqrqqqq</row>
          <row>qqqqrrrrrrrrqqqq</row>
          <row>oooooooooooooooo</row>
          <row>rrrrrrrrrrrrrrrr</row>
          <row>qqqqqqqqqqqqqqqq</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="A" class="wall"><sprite><bitmap>
          <row>deeeeeeeeeeeeeea</row>
          <row>dcccccccccccccba</row>
          <row>dcfdcccccccfdcba</row>
          <row>dcdacccccccdacba</row>
          <row>dcccccccccccccba</row>
          <row>dcccccaGGaccccba</row>
          <row>dcccccaGGaccccba</row>
          <row>dcccccaaaaccccba</row>
          <row>dcccccccccccccba</row>
          <row>dcccccccccccccba</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <row>ykkkkyyyykkkkyyy</row>
          <row>kkkkyyyykkkkyyyy</row>
          <row>kkkyyyykkkkyyyyk</row>
          <row>kkyyyykkkkyyyykk</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="H" class="ladder"><sprite><bitmap>
          <row>..yY........yY..</row>
          <row>..yYeeeeeeeeyY..</row>
          <row>..yYbbbbbbbbyY..</row>
          <row>..yY........yY..</row>
          <row>..yY........yY..</row>
          <row>..yYeeeeeeeeyY..</row>
          <row>..yYbbbbbbbbyY..</row>
          <row>..yY........yY..</row>
          <row>..yY........yY..</row>
          <row>..yYeeeeeeeeyY..</row>
          <row>..yYbbbbbbbbyY..</row>
          <row>..yY........yY..</row>
          <row>..yY........yY..</row>
          <row>..yYeeeeeeeeyY..</row>
          <row>..yYbbbbbbbbyY..</row>
          <row>..yY........yY..</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="T" class="hatch"><sprite><bitmap>
          <row>ffffffffffffffff</row>
          <row>d.dYdededededYd.</row>
          <row>.dydbdbdbdbdyd.d</row>
          <row>cccccccccccccccc</row>
          <row>..yY........yY..</row>
          <row>..yYeeeeeeeeyY..</row>
          <row>..yYbbbbbbbbyY..</row>
          <row>..yY........yY..</row>
          <row>..yY........yY..</row>
          <row>..yYeeeeeeeeyY..</row>
          <row>..yYbbbbbbbbyY..</row>
          <row>..yY........yY..</row>
          <row>..yY........yY..</row>
          <row>..yYeeeeeeeeyY..</row>
          <row>..yYbbbbbbbbyY..</row>
          <row>..yY........yY..</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="=" class="hatch"><sprite><bitmap>
          <row>ffffffffffffffff</row>
          <row>d.d.d.d.d.d.d.d.</row>
          <row>.d.d.d.d.d.d.d.d</row>
          <row>cccccccccccccccc</row>
          <row>cb............bc</row>
          <row>b..............b</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="_" class="hatch"><sprite><bitmap>
          <row>ffffffffffffffff</row>
          <row>yykkyykkyykkyykk</row>
          <row>ykkyykkyykkyykky</row>
          <row>bbbbbbbbbbbbbbbb</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="|" class="shaft"><sprite><bitmap>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dcbzzzzzzzzzzbcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="n"><sprite><bitmap>
          <row>edb..........bde</row>
          <row>db............bd</row>
          <row>b..............b</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="l"><sprite><bitmap>
          <row>.......bb.......</row>
          <row>.......bb.......</row>
          <row>.......bb.......</row>
          <row>......cddc......</row>
          <row>.....gGGGGg.....</row>
          <row>...ggGGGGGGgg...</row>
          <row>..gGGGGGGGGGGg..</row>
          <row>..gggggggggggg..</row>
          <row>....hhOOOOhh....</row>
          <row>...hhhhOOhhhh...</row>
          <row>...hhhhhhhhhh...</row>
          <row>..hhhhhhhhhhhh..</row>
          <row>..hhhhhhhhhhhh..</row>
          <row>.hhhhhhhhhhhhhh.</row>
          <row>.hhhhhhhhhhhhhh.</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="v"><sprite><bitmap>
          <row>..Ggg......Ggg..</row>
          <row>.edddb....edddb.</row>
          <row>..Ggg......Ggg..</row>
          <row>..Ggg......Ggg..</row>
          <row>..Ggg.ooo..Ggg..</row>
          <row>..Ggg..d...Ggg..</row>
          <row>..GgGGeddGGGgg..</row>
          <row>..ggggdccggggg..</row>
          <row>...gggcbbgggg...</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="f"><sprite><bitmap>
          <row>...b........b...</row>
          <row>...b........b...</row>
          <row>...b...YY...b...</row>
          <row>...b..YyyY..b...</row>
          <row>...b..yyyy..b...</row>
          <row>...b.YykkyY.b...</row>
          <row>...b.yykkyy.b...</row>
          <row>...bYyykkyyYb...</row>
          <row>...byyykkyyyb...</row>
          <row>...YyyyyyyyyY...</row>
          <row>...yyyykkyyyy...</row>
          <row>..YyyyyyyyyyyY..</row>
          <row>..YYYYYYYYYYYY..</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="b"><sprite><bitmap>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>...4333333221...</row>
          <row>...5000555555...</row>
          <row>...5000555555...</row>
          <row>...4333333221...</row>
          <row>...5000775555...</row>
          <row>...5007667555...</row>
          <row>...5000775555...</row>
          <row>...4333333221...</row>
          <row>...5000555555...</row>
          <row>...5000555555...</row>
          <row>...4333333221...</row>
          <scale>3</scale>
          <ink char="0">#337669</ink><ink char="1">#343c42</ink><ink char="2">#434c53</ink>
          <ink char="3">#555f66</ink><ink char="4">#6c767c</ink><ink char="5">#1f4b46</ink>
          <ink char="6">#211e1e</ink><ink char="7">#967921</ink>
        </bitmap></sprite></tile>
        <tile char="p"><sprite><bitmap>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>..555555555554..</row>
          <row>..433333333332..</row>
          <row>..431111113632..</row>
          <row>..431101113332..</row>
          <row>..430010103732..</row>
          <row>..431111013332..</row>
          <row>..433333333332..</row>
          <row>.55555555555554.</row>
          <row>.42222222222222.</row>
          <row>...4313131332...</row>
          <row>...4313131332...</row>
          <row>...4333333332...</row>
          <scale>3</scale>
          <ink char="0">#337669</ink><ink char="1">#1f2429</ink><ink char="2">#343c42</ink>
          <ink char="3">#434c53</ink><ink char="4">#555f66</ink><ink char="5">#6c767c</ink>
          <ink char="6">#834727</ink><ink char="7">#967921</ink>
        </bitmap></sprite></tile>
      </legend>
    </map>

    <!-- Snow, blue ice and crystals. -->
    <object name="icecaveBack" class="backdrop">
      <sprite><grid><columns>4</columns><rows>3</rows><bitmap>
        <row>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</row>
        <row>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</row>
        <row>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</row>
        <row>aaaaaaadaaaaaaaaaaaaaccdaaaaaaaaaaaaaaaadaaaaaaaaaaaaaaadaaaaaaa</row>
        <row>aaaaaaadaaaaaaaaaaaccccdaaaaaaaaaaaaaaaadaaaaaaaaccccaacdaaaaaab</row>
        <row>baaaaaaadaaaaaaaaaccccbbdaaaabcccccccaaaadaaaaaabcccccccbdaaaabb</row>
        <row>bccaaaacdaaaaaabbcccccbbdaaaabcccccccccaadaaaaaabcccccccbdaaaabb</row>
        <row>bcccccccdaaaaaabbcccccbbdaaaabcccccccccbbdaaaaaabcccccccbbdaabbb</row>
        <row>bcccccccbdaaaabbbcccccbbbdaabbcccccccccbbdaaaaaabbcccccbbbdaabbb</row>
        <row>bbcccccbbdaaaabbbbcccbbbbdaabbbcccccccbbbbdaaaabbbcccccbbbdaabbb</row>
        <row>bbcccccbbdaaaabbbbcccbbbbdaabbbcccccccbbbbdaaaabbbcccccbbbbdbbbb</row>
        <row>bbcccccbbbdaabbbbbcccbbbbbdbbbbcccccccbbbbdaaaabbbbcccbbbbbdbbbb</row>
        <row>bbcccccbbbdaabbbbbcccbbbbbdbbbbcccccccbbbbdaaaabbbbcccbbbbbbbbbb</row>
        <row>bbbcccbbbbdaabbbbbbcbbbbbbbbbbbbcccccbbbbbbdaabbbbbcccbbbbbbbbbb</row>
        <row>bbbcccbbbbdaabbbbbbcbbbbbbbbbbbbcccccbbbbbbdaabbbbbcccbbbbbbbbbb</row>
        <row>bbbcccbbbbbdbbbbbbbcbbbbbbbbbbbbcccccbbbbbbdaabbbbbbcbbbbbbbbbbb</row>
        <row>bbbcccbbbbbdbbbbbbbbbbbbbbbbbbbbcccccbbbbbbdaabbbbbbcbbbbbbbbbbb</row>
        <row>bbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbdbbbbbbbcbbbbbbbbbbb</row>
        <row>bbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbdbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbcbbbbbbbbbbbbbbbbbbbbbbbmbbbbcccbbbbbbbbdbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbmbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbmbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbmbbbbbbbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbcccbbbbbbbbbbbbbbbbbbbbbbbbbbbb</row>
        <row>bbbbbbbbbbbbcbbbbbbbbbdbbbbbbbbbcccccbbbbbbbbbbbbbbbbbbbbbcbbbbb</row>
        <row>bbbbbbbbbbbcccbbbbbbbbdbbbbbbbbbcccccbbbbbbbbbbbbbbbbbbbbbcbbbbb</row>
        <row>bbbbbbbbbbbcccbbbbbbbdaabbbbbbbbcccccbbbbbbbbbbbbbbbbbbbbcccbbbb</row>
        <row>bbbbbbbbbbbcccbbbbbbbdaabbbbbbbbcccccbbbbbbbbbbbbdbbbbbbbcccbbbb</row>
        <row>bbbbbbbbbbbcccbbbbbbbdaabbbbbbbcccccccbbbmbbbbbbbdbbbbbbbcccbbbb</row>
        <row>bbbdbbbbbbcccccbbbbbbdaabbbbbbbcccccccbbbbbbbbbbdaabbbbbbcccbbbb</row>
        <row>bbbdbbbbbbcccccbbbbbdaaaabbbbbbcccccccbbbbbbbbbbdaabbbbbcccccbbb</row>
        <row>bbdaabbbbbcccccbbbbbdaaaabbbbbbcccccccbbbbbbbbbdaaaabbbbcccccbbb</row>
        <row>bbdaabbbbcccccccbbbbdaaaabbbbbcccccccccbbbbbbbbdaaaabbbbcccccbbb</row>
        <row>bdaaaabbbcccccccbbbdaaaaaabbbbcccccccccbbbbbbbdaaaaaabbcccaaaabb</row>
        <row>bdaaaabbbcccccccbbbdaaaaaaaabbcccccccccbbbbbbbdaaaaaabbaaaaaaaaa</row>
        <row>daaaaaabccaacccccbdaaaaaaaaaaaaaaaaaacccbbbbbbdaaaaaaaaaaaaaaaaa</row>
        <row>daaaaaaaaaaaaaaaaadaaaaaaaaaaaaaaaaaaaacbbbbadaaaaaaaaaaaaaaaaaa</row>
        <row>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</row>
        <row>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa</row>
        <scale>6</scale>
      </bitmap></grid></sprite>
      <inks>
        <ink char="a">#091226</ink><ink char="b">#0e1b36</ink><ink char="c">#132546</ink>
        <ink char="d">#1a3158</ink><ink char="m">#35578a</ink>
      </inks>
      <position><x>0</x><y>0</y></position>
      <scroll>0.5</scroll>
      <opacity>theme == 4</opacity>
    </object>
    <map name="icecave" like="castle">
      <while>theme == 4</while>
      <inks>
        <ink char="a">#1d3f78</ink><ink char="b">#2f66a8</ink><ink char="c">#4690cc</ink>
        <ink char="d">#5fb0e0</ink><ink char="e">#9adcf4</ink><ink char="f">#c4e4f6</ink>
        <ink char="w">#f4fbff</ink><ink char="u">#4a3530</ink><ink char="v">#8a6650</ink>
        <ink char="x">#b8906c</ink><ink char="p">#5a3fa0</ink><ink char="P">#8f6fe0</ink>
        <ink char="q">#cdb8ff</ink><ink char="h">#9af0ff28</ink><ink char="z">#b0c8ff1c</ink>
      </inks>
      <legend>
        <tile char="X" class="wall"><sprite><bitmap>
          <row>eccccccbbbbbccca</row>
          <row>eccccccbeeebbbba</row>
          <row>eccccccbddddeeba</row>
          <row>eccccccbddddddba</row>
          <row>ecccccbeddddddda</row>
          <row>ecccbbbdddddddda</row>
          <row>ebbbeebbddddddda</row>
          <row>eeeedddbddddddda</row>
          <row>eddddddbbdddbbba</row>
          <row>edddddddbbbbeeea</row>
          <row>edddddddbeeeccca</row>
          <row>edddddddbcccccca</row>
          <row>eddddddbecccccca</row>
          <row>ebbbdddbccccccca</row>
          <row>eeebbbbbccccccca</row>
          <row>eccceeebccccccca</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="#" class="wall"><sprite><bitmap>
          <row>wwwwwwwwwwwwwwww</row>
          <row>wwwwwwwwwwwwwwww</row>
          <row>wwfwwwwwwwffwwww</row>
          <row>ffffwwwffffffwwf</row>
          <row>bbbffffffbbbffff</row>
          <row>cccbbffbbdddbbbb</row>
          <row>bbbbebbbdddddddb</row>
          <row>eeeedddbdddddddb</row>
          <row>dddddddbbdddbbbb</row>
          <row>ddddddddbbbbeeeb</row>
          <row>ddddddddbeeecccb</row>
          <row>bdddddddbccccccb</row>
          <row>bddddddbeccccccc</row>
          <row>bbbbdddbcccccccc</row>
          <row>bbabbbbabbbbbabb</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="%" class="wall"><sprite><bitmap>
          <row>wwwwwwwwwwwwwwww</row>
          <row>wwwwwwwwwwwwwwww</row>
          <row>wwfwwwwwwwffwwww</row>
          <row>ffffwwwffffffwwf</row>
          <row>bbbffffffbbbffff</row>
          <row>cccbbffbbdddbbbb</row>
          <row>bbbbebbbdddddddb</row>
          <row>eeeedddbdqdddddb</row>
          <row>dddddddbqPpdbbbb</row>
          <row>dddddqddqPpbeeeb</row>
          <row>ddddqPpdqPpecccb</row>
          <row>bddddPpdPpcccccb</row>
          <row>bddddddbeccccccc</row>
          <row>bbbbdddbcccccccc</row>
          <row>bbabbbbabbbbbabb</row>
          <row>aaaaaaaaaaaaaaaa</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="A" class="wall"><sprite><bitmap>
          <row>eccccccbbbbbccca</row>
          <row>eccccccbeeebbbba</row>
          <row>eccccccbddddeeba</row>
          <row>eccccccbddddddba</row>
          <row>ecccccbeddddddda</row>
          <row>ecccbbbdddddddda</row>
          <row>ebbbeebbddddddda</row>
          <row>eeeedddbddddddda</row>
          <row>eddddddbbdddbbba</row>
          <row>edddddddbbbbeeea</row>
          <row>edddddddbeeeccca</row>
          <row>edddddddbcccccca</row>
          <row>eddddddbecccccca</row>
          <row>eeeeeeeeeeeeeeee</row>
          <row>fwwfffwwwffffwwf</row>
          <row>effeeefffeeeeffe</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="H" class="ladder"><sprite><bitmap>
          <row>.uxv........xvu.</row>
          <row>.uxvwwwfwwwwxvu.</row>
          <row>.uxvvvvvvfvvxvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uwfwwwwwfwwwfu.</row>
          <row>.uxvvfvvvvvvxvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uxvwwwfwwwwxvu.</row>
          <row>.uxvvvvvvfvvxvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uwfwwwwwfwwwfu.</row>
          <row>.uxvvfvvvvvvxvu.</row>
          <row>.uxv........xvu.</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="T" class="hatch"><sprite><bitmap>
          <row>wwwwwwwwwwwwwwww</row>
          <row>efffeeeffffeeefe</row>
          <row>ddeddddddeddddde</row>
          <row>bcdbbcbbbdcbbbcb</row>
          <row>.uxv........xvu.</row>
          <row>.uwfwwwwwfwwwfu.</row>
          <row>.uxvvfvvvvvvxvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uxvwwwfwwwwxvu.</row>
          <row>.uxvvvvvvfvvxvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uxv........xvu.</row>
          <row>.uwfwwwwwfwwwfu.</row>
          <row>.uxvvfvvvvvvxvu.</row>
          <row>.uxv........xvu.</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="=" class="hatch"><sprite><bitmap>
          <row>wwwwwwwwwwwwwwww</row>
          <row>efffeeeffffeeefe</row>
          <row>ddeddddddeddddde</row>
          <row>bcdbbcbbbdcbbbcb</row>
          <row>.ed......ed...e.</row>
          <row>.e.......e......</row>
          <row>.........e......</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="_" class="hatch"><sprite><bitmap>
          <row>wwwwfwwwwwwfwwww</row>
          <row>xxvuxxvuxxvuxxvu</row>
          <row>vvvuvvvuvvvuvvvu</row>
          <row>uuuuuuuuuuuuuuuu</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>feczzzzzzzzzzcef</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>eczzzzzzzzzzzzce</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="|" class="shaft"><sprite><bitmap>
          <row>eczzzzzzzzzzzzce</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>feczzzzzzzzzzcef</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>feczzzzzzzzzzcef</row>
          <row>eczzzzzzzzzzzzce</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>dczzzzzzzzzzzzcd</row>
          <row>eczzzzzzzzzzzzce</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="n"><sprite><bitmap>
          <row>wed.fd.ed.fd.wed</row>
          <row>wed.e...d.e..wed</row>
          <row>we..e........we.</row>
          <row>fe...........fe.</row>
          <row>f.............e.</row>
          <row>e...............</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="l"><sprite><bitmap>
          <row>.......uu.......</row>
          <row>.......vv.......</row>
          <row>.......uu.......</row>
          <row>......uvvu......</row>
          <row>.....uvvvvu.....</row>
          <row>...huuuuuuuuh...</row>
          <row>..hhuefwwfeuhh..</row>
          <row>.hhhuefwwfeuhhh.</row>
          <row>.hhhuefwwfeuhhh.</row>
          <row>.hhhudeffeduhhh.</row>
          <row>..hhuuuuuuuuhh..</row>
          <row>...hhhuvvuhhh...</row>
          <row>....hhhhhhhh....</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="v"><sprite><bitmap>
          <row>wfedwffedcwfedfd</row>
          <row>wfed.wfed.wfd.e.</row>
          <row>.fd..wfed.wfd.e.</row>
          <row>.fd..wfed..fd...</row>
          <row>.fd...fed..fd...</row>
          <row>.e....fd...e....</row>
          <row>.e....fd...e....</row>
          <row>......fd........</row>
          <row>......fd........</row>
          <row>......e.........</row>
          <row>......e.........</row>
          <row>................</row>
          <row>......e.........</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="f"><sprite><bitmap>
          <row>.bqPPpqqPPpbqPb.</row>
          <row>..qPp.qqPPp.qPp.</row>
          <row>..qPp.qqPPp.qPp.</row>
          <row>..qPp.qqPPp..P..</row>
          <row>...P..qqPPp.....</row>
          <row>......qqPPp.....</row>
          <row>.......qPp......</row>
          <row>........P.......</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <scale>3</scale>
        </bitmap></sprite></tile>
        <tile char="b"><sprite><bitmap>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>......555.......</row>
          <row>....5555554.....</row>
          <row>...554555444....</row>
          <row>...344344241....</row>
          <row>..332322221155..</row>
          <row>..3222212115554.</row>
          <row>.33212211134344.</row>
          <row>.32211111032211.</row>
          <row>5542115540321110</row>
          <row>5555445555445544</row>
          <scale>3</scale>
          <ink char="0">#17315e</ink><ink char="1">#22487a</ink><ink char="2">#306190</ink>
          <ink char="3">#3f749c</ink><ink char="4">#7b94a9</ink><ink char="5">#98a1af</ink>
        </bitmap></sprite></tile>
        <tile char="p"><sprite><bitmap>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>.......3........</row>
          <row>......302.......</row>
          <row>......302.......</row>
          <row>......302...3...</row>
          <row>..3...302..302..</row>
          <row>.302..302..302..</row>
          <row>.3002.302.3002..</row>
          <row>..302.302.302...</row>
          <row>..30023023002...</row>
          <row>...302302302....</row>
          <row>.14441144411441.</row>
          <scale>3</scale>
          <ink char="0">#5b4d9c</ink><ink char="1">#7b94a9</ink><ink char="2">#3c3176</ink>
          <ink char="3">#8179af</ink><ink char="4">#98a1af</ink>
        </bitmap></sprite></tile>
      </legend>
    </map>
  </objects>
</part>
