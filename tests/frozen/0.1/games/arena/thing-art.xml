<!-- The weapons, items, shots, effects and scenery of Arena. Whatever has a direction points right, and the frames
     of a trait are all of one size. -->
<part>
  <objects>
    <!-- Weapons, 10 by 6. -->
    <trait name="blasterArt">
      <sprite><bitmap>
        <row>#rr####.#.</row>
        <row>#cccccc#m#</row>
        <row>cwwccccmmy</row>
        <row>#CCCCCC#m#</row>
        <row>#mm#m##.#.</row>
        <row>#mm##.....</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink>
        <ink char="c">#3fd8f5</ink><ink char="C">#2288c8</ink><ink char="r">#ff4558</ink>
        <ink char="m">#dce6f5</ink>
      </inks>
    </trait>

    <trait name="scatterArt">
      <sprite><bitmap>
        <row>...#...#oy</row>
        <row>..#O###ooy</row>
        <row>##byyyyooy</row>
        <row>bbboooooOy</row>
        <row>bbbO###OOy</row>
        <row>bb##...#Oy</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="y">#ffe14d</ink><ink char="o">#f5b83c</ink>
        <ink char="O">#c07c20</ink><ink char="b">#b0602c</ink>
      </inks>
    </trait>

    <trait name="launcherArt">
      <sprite><bitmap>
        <row>m##mm##m#.</row>
        <row>mlllyllmr#</row>
        <row>mgggyggmrr</row>
        <row>mGGGyGGmr#</row>
        <row>m##m###m#.</row>
        <row>#.#m#..#..</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="y">#ffe14d</ink><ink char="g">#62b84a</ink>
        <ink char="G">#38803a</ink><ink char="l">#a8e07c</ink><ink char="r">#ff4558</ink>
        <ink char="m">#dce6f5</ink>
      </inks>
    </trait>

    <trait name="lobberArt">
      <sprite><bitmap>
        <row>......##y#</row>
        <row>.#####nn##</row>
        <row>#oooo#wnnn</row>
        <row>oyyoomnnnn</row>
        <row>#OOOOmmnn#</row>
        <row>#mm###mmm#</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink>
        <ink char="o">#ff8a2e</ink><ink char="O">#c85420</ink><ink char="n">#6f7cc0</ink>
        <ink char="m">#dce6f5</ink>
      </inks>
    </trait>

    <trait name="swapperArt">
      <sprite><bitmap>
        <row>.####cccww</row>
        <row>#pppcccc##</row>
        <row>pwwppp##..</row>
        <row>#ppppp##..</row>
        <row>#PP#rrrr##</row>
        <row>#PP##rrrww</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="w">#ffffff</ink><ink char="p">#b070ff</ink>
        <ink char="P">#7238c4</ink><ink char="c">#5ff8e8</ink><ink char="r">#ff7ad0</ink>
      </inks>
    </trait>

    <trait name="morpherArt">
      <sprite><bitmap>
        <row>......#y#.</row>
        <row>######yyy#</row>
        <row>lplplyywyy</row>
        <row>######yyy#</row>
        <row>....#yy#yy</row>
        <row>.....##.##</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink>
        <ink char="p">#ff6fd0</ink><ink char="l">#ffd6f2</ink>
      </inks>
    </trait>

    <!-- Items, 8 by 8. -->
    <trait name="medkitArt">
      <sprite><bitmap>
        <row>.#mmmm#.</row>
        <row>##m##m##</row>
        <row>wwwwwwww</row>
        <row>wwwrrwww</row>
        <row>wwrrrrww</row>
        <row>wwrrrrww</row>
        <row>wwwrrwww</row>
        <row>mmmmmmmm</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="w">#ffffff</ink><ink char="r">#1fb858</ink>
        <ink char="m">#b4c0dc</ink>
      </inks>
    </trait>

    <trait name="bootsArt">
      <sprite><bitmap>
        <row>w##yyy#.</row>
        <row>ww#rrr#.</row>
        <row>vwwrrr#.</row>
        <row>#vwwrr#.</row>
        <row>.#Rrrrr#</row>
        <row>.#Rrrrrr</row>
        <row>.#Rrrrrr</row>
        <row>.#ww#www</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink>
        <ink char="r">#ff4f3c</ink><ink char="R">#c02c30</ink><ink char="v">#bfe8ff</ink>
      </inks>
    </trait>

    <trait name="shieldArt">
      <sprite><bitmap>
        <row>m##mm##m</row>
        <row>mmmmmmmm</row>
        <row>mcccCCCm</row>
        <row>mccyyCCm</row>
        <row>mccyyCCm</row>
        <row>#mccCCm#</row>
        <row>.#mcCm#.</row>
        <row>..#mm#..</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="y">#ffe14d</ink><ink char="m">#dce6f5</ink>
        <ink char="c">#3fa8ff</ink><ink char="C">#2a6ce0</ink>
      </inks>
    </trait>

    <trait name="cloakArt">
      <sprite><bitmap>
        <row>..#pp#..</row>
        <row>.#pppp#.</row>
        <row>#pkkkkp#</row>
        <row>#pwkkwp#</row>
        <row>.#pyyp#.</row>
        <row>#ppPPpp#</row>
        <row>pppPPppp</row>
        <row>pp#PP#pp</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="y">#ffe14d</ink><ink char="p">#b48cff</ink><ink char="P">#7a54d8</ink>
      </inks>
    </trait>

    <trait name="whistleArt">
      <sprite><bitmap>
        <row>..###.##</row>
        <row>.#mmm#mm</row>
        <row>#mwwmmmm</row>
        <row>mwmmmmmm</row>
        <row>mmkkmM##</row>
        <row>mmkkmM#.</row>
        <row>rMmmM#..</row>
        <row>rrMM#...</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="m">#ffd23c</ink><ink char="M">#d08c20</ink><ink char="r">#ff4558</ink>
      </inks>
    </trait>

    <!-- Shots. -->
    <trait name="boltArt">
      <sprite><bitmap><row>ccww</row><row>ccww</row><scale>3</scale></bitmap></sprite>
      <inks><ink char="w">#ffffff</ink><ink char="c">#3fe8ff</ink></inks>
    </trait>

    <trait name="pelletArt">
      <sprite><bitmap><row>wy</row><row>yo</row><scale>3</scale></bitmap></sprite>
      <inks><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="o">#ffa82e</ink></inks>
    </trait>

    <trait name="rocketArt">
      <sprite><bitmap><row>.rrwwr.</row><row>oywwwrr</row><row>.rrmmr.</row><scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="r">#ff4558</ink>
        <ink char="m">#b4c0dc</ink><ink char="o">#ff9a2e</ink>
      </inks>
    </trait>

    <trait name="bombArt">
      <sprite><bitmap>
        <row>...oy</row>
        <row>.nnn.</row>
        <row>nwnnN</row>
        <row>nnnNN</row>
        <row>.NNN.</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="n">#7f8cd8</ink>
        <ink char="N">#525ca8</ink><ink char="o">#ff7a2e</ink>
      </inks>
    </trait>

    <trait name="soulArt">
      <sprite><bitmap>
        <row>.ccc.</row>
        <row>wkwkc</row>
        <row>wwwwc</row>
        <row>ccccC</row>
        <row>C.C.C</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="k">#1c1430</ink><ink char="w">#ffffff</ink><ink char="c">#8ffff0</ink>
        <ink char="C">#40c8d8</ink>
      </inks>
    </trait>

    <trait name="sparkleArt">
      <sprite><bitmap>
        <row>..p.y</row>
        <row>.pwp.</row>
        <row>pwwwp</row>
        <row>.pwp.</row>
        <row>y.p..</row>
      <scale>3</scale></bitmap></sprite>
      <inks><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="p">#ff6fd0</ink></inks>
    </trait>

    <trait name="powArt">
      <sprite><bitmap>
        <row>...o...o</row>
        <row>o..yo.o.</row>
        <row>.ooyyyo.</row>
        <row>.oywwyo.</row>
        <row>..ywwwyo</row>
        <row>oywwwy..</row>
        <row>.oywwyo.</row>
        <row>.oyyyoo.</row>
        <row>.o.oy..o</row>
        <row>o...o...</row>
      <scale>3</scale></bitmap></sprite>
      <inks><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="o">#ff7a2e</ink></inks>
    </trait>

    <!-- Effects. -->
    <trait name="puffArt">
      <sprite name="one"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.....ww.....</row>
        <row>...wwwww....</row>
        <row>..wwwwwwww..</row>
        <row>..wwwwwwwm..</row>
        <row>...mwwwmm...</row>
        <row>....mmm.....</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="two"><bitmap>
        <row>.....www....</row>
        <row>.ww.wwwww...</row>
        <row>wwwwwwwwmww.</row>
        <row>wwwwwwwmwwww</row>
        <row>wwwwwwwwwwww</row>
        <row>.mwwwwwwwwwm</row>
        <row>.wwwwwwwwmm.</row>
        <row>wwwwwwwwwww.</row>
        <row>wwwwmwwwwwwm</row>
        <row>mwwmwwwwmwwm</row>
        <row>.mm.mwwm.mm.</row>
        <row>.....mm.....</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="three"><bitmap>
        <row>........vvv.</row>
        <row>.vv....vvvvV</row>
        <row>vvvV...vvvvV</row>
        <row>vvvV...vvvVV</row>
        <row>.VV.....VVV.</row>
        <row>.....vv.....</row>
        <row>.....vV.....</row>
        <row>.........vv.</row>
        <row>..vv....vvvV</row>
        <row>.vvvV...vvvV</row>
        <row>..vV.....VV.</row>
        <row>............</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffff</ink><ink char="m">#bcc0dc</ink><ink char="v">#d8dcf0b0</ink>
        <ink char="V">#9094b8a0</ink>
      </inks>
    </trait>

    <trait name="blastArt">
      <sprite name="one"><bitmap>
        <row>................</row>
        <row>................</row>
        <row>.......o........</row>
        <row>.......oo....o..</row>
        <row>...oo.oyo..oo...</row>
        <row>....oooyyooyo...</row>
        <row>....oyywwyyo....</row>
        <row>.....ywwwwyo....</row>
        <row>..ooyywwwwwyooo.</row>
        <row>.oooyywwwwyyo...</row>
        <row>....oyywwyyo....</row>
        <row>....oyoyyoyyo...</row>
        <row>...ooo.oyo.oo...</row>
        <row>...o....o....o..</row>
        <row>........o.......</row>
        <row>................</row>
      <scale>8</scale></bitmap></sprite>
      <sprite name="two"><bitmap>
        <row>......rrr....r..</row>
        <row>.rr..rooorrrrr..</row>
        <row>.rrrrooyooooorr.</row>
        <row>..roooyyyoyyoor.</row>
        <row>..royyyyyyyyyor.</row>
        <row>.rooyywwwwyyoorr</row>
        <row>rooyywwwwwwyyoor</row>
        <row>royyywwwwwwwyyor</row>
        <row>rooyywwwwwwwyyor</row>
        <row>.rooyywwwwwyyoor</row>
        <row>.rroyyywwyyyoor.</row>
        <row>.rooyyyyyyyyorr.</row>
        <row>.rooyyoyyyooor..</row>
        <row>..roooooyoorrrr.</row>
        <row>.rrrrrrooor..rr.</row>
        <row>.r.....rrr......</row>
      <scale>8</scale></bitmap></sprite>
      <sprite name="three"><bitmap>
        <row>........o.......</row>
        <row>.......ooo......</row>
        <row>..ooo..oor......</row>
        <row>..ooor.rrr.ooor.</row>
        <row>..ooor.....ooor.</row>
        <row>..rrr......ooor.</row>
        <row>...........rrr..</row>
        <row>.oo.............</row>
        <row>.oor........ooo.</row>
        <row>.oor.......oooor</row>
        <row>..r........roorr</row>
        <row>....oor.....rrr.</row>
        <row>...ooor..oor....</row>
        <row>...ooor.ooor....</row>
        <row>...rrrr..rrr....</row>
        <row>................</row>
      <scale>8</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="o">#ff9a2e</ink>
        <ink char="r">#f0443c</ink>
      </inks>
    </trait>

    <trait name="sparkArt">
      <sprite name="one"><bitmap>
        <row>.....</row>
        <row>..y..</row>
        <row>.ywy.</row>
        <row>..y..</row>
        <row>.....</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="two"><bitmap>
        <row>..y..</row>
        <row>.ywy.</row>
        <row>yw.wy</row>
        <row>.ywy.</row>
        <row>..y..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="three"><bitmap>
        <row>o...o</row>
        <row>.....</row>
        <row>.....</row>
        <row>.....</row>
        <row>o...o</row>
      <scale>3</scale></bitmap></sprite>
      <inks><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="o">#ff9a2e</ink></inks>
    </trait>

    <trait name="bubbleArt">
      <sprite><bitmap>
        <row>......cccccc......</row>
        <row>....ccvvvvvvcc....</row>
        <row>...cvvwVVVVvvvc...</row>
        <row>..cvwwwVVVVVVvvc..</row>
        <row>.cvwwVVVVVVVVVvvc.</row>
        <row>.cvwVVVVVVVVVVVvc.</row>
        <row>cvwwVVVVVVVVVVVvvc</row>
        <row>cvVVVVVVVVVVVVVVvc</row>
        <row>cvVVVVVVVVVVVVVVvc</row>
        <row>cvVVVVVVVVVVVVVVvc</row>
        <row>cvVVVVVVVVVVVVVVvc</row>
        <row>cvvVVVVVVVVVVVVvvc</row>
        <row>.cvVVVVVVVVVVVVvc.</row>
        <row>.cvvVVVVVVVVVVvvc.</row>
        <row>..cvvVVVVVVVVvvc..</row>
        <row>...cvvvVVVVvvvc...</row>
        <row>....ccvvvvvvcc....</row>
        <row>......cccccc......</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffffd0</ink><ink char="c">#8ce8ffd0</ink><ink char="v">#5fc8ff58</ink>
        <ink char="V">#5fc8ff20</ink>
      </inks>
    </trait>

    <!-- Scenery. Give a door another ink for c to match it with its twin. -->
    <trait name="doorArt">
      <sprite><bitmap>
        <row>....mmmmmm....</row>
        <row>..mmMMMMMMmm..</row>
        <row>.mMMccccccMMm.</row>
        <row>.mMccccccccMm.</row>
        <row>mMccwwccwwccMm</row>
        <row>mMccwwccwwccMm</row>
        <row>mMccccccccccMm</row>
        <row>MMccwwccwwccMM</row>
        <row>mMccccccccccMm</row>
        <row>mMccccccccccMm</row>
        <row>mMcccccccykcMm</row>
        <row>MMccccccckkcMM</row>
        <row>mMccccccccccMm</row>
        <row>mMccccccccccMm</row>
        <row>mMccccccccccMm</row>
        <row>mmmmmmmmmmmmmm</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="k">#1c1430</ink><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink>
        <ink char="c">#ff8a2e</ink><ink char="m">#a4a8c8</ink><ink char="M">#686c94</ink>
      </inks>
    </trait>

    <trait name="exitArt">
      <sprite><bitmap>
        <row>...vvvvvvvv...</row>
        <row>.vvvggggggvvv.</row>
        <row>.vggllllllggv.</row>
        <row>vvglGGGGGGlgvv</row>
        <row>vglGddddddGlgv</row>
        <row>vgldddwddddlgv</row>
        <row>vgldddwwdddlgv</row>
        <row>vgldwwwwwddlgv</row>
        <row>vgldwwwwwwdlgv</row>
        <row>vgldwwwwwddlgv</row>
        <row>vgldddwwdddlgv</row>
        <row>vgldddwddddlgv</row>
        <row>vglddddddddlgv</row>
        <row>vglGGGGGGGGlgv</row>
        <row>vglgggggggglgv</row>
        <row>gllllllllllllg</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffff</ink><ink char="g">#3ff07c</ink><ink char="G">#18a854</ink>
        <ink char="d">#0e6840</ink><ink char="l">#c8ffd8</ink><ink char="v">#3ff07c48</ink>
      </inks>
    </trait>

    <trait name="liftArt">
      <sprite><bitmap>
        <row>mmmmmmmmmmmmmmmm</row>
        <row>ykkyykkyykkyykky</row>
        <row>MMMMMMMMMMMMMMMM</row>
        <row>..cwc......cwc..</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="k">#1c1430</ink><ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink>
        <ink char="m">#dce6f5</ink><ink char="M">#6480a8</ink><ink char="c">#4ff5ff</ink>
      </inks>
    </trait>

    <trait name="flagArt">
      <sprite name="one"><bitmap>
        <row>yy........</row>
        <row>yyrrr.....</row>
        <row>.mrrrrRRrr</row>
        <row>.mrrwwRRrr</row>
        <row>.mrrwwRRr.</row>
        <row>.mrrrrRRrr</row>
        <row>.m...rRRrr</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>MmM.......</row>
        <row>MMMM......</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="two"><bitmap>
        <row>yy........</row>
        <row>yy...rrr..</row>
        <row>.mRRrrrrr.</row>
        <row>.mRRwwrrrr</row>
        <row>.mRRwwrrrr</row>
        <row>.mRRrrrrr.</row>
        <row>.mRRr...rr</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>.m........</row>
        <row>MmM.......</row>
        <row>MMMM......</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffff</ink><ink char="y">#ffe14d</ink><ink char="r">#2cf0d0</ink>
        <ink char="R">#12a8a0</ink><ink char="m">#dce6f5</ink><ink char="M">#8890b8</ink>
      </inks>
    </trait>

    <!-- Markers that float over a head. -->
    <trait name="firstMarkArt">
      <sprite><bitmap><row>yyyyy</row><row>yyyyy</row><row>.yyy.</row><row>..y..</row><scale>3</scale></bitmap></sprite>
      <inks><ink char="y">#ffe14d</ink></inks>
    </trait>

    <trait name="secondMarkArt">
      <sprite><bitmap><row>ccccc</row><row>ccccc</row><row>.ccc.</row><row>..c..</row><scale>3</scale></bitmap></sprite>
      <inks><ink char="c">#3fe8ff</ink></inks>
    </trait>

    <trait name="heartArt">
      <sprite><bitmap>
        <row>.rr.rr.</row>
        <row>rwrrrrr</row>
        <row>rrrrrrR</row>
        <row>.rrrrR.</row>
        <row>..rrR..</row>
        <row>...R...</row>
      <scale>3</scale></bitmap></sprite>
      <inks><ink char="w">#ffffff</ink><ink char="r">#ff4565</ink><ink char="R">#c42c50</ink></inks>
    </trait>

    <!-- The title, 560 by 136 pixels. -->
    <trait name="logoArt">
      <sprite><bitmap>
        <row>...rrrrrr...................gggggggggggg...................pppppp.....</row>
        <row>..rwwrrrrr..................gwwgggggggggG.................pwwppppp....</row>
        <row>.rrrrrrrrrr...yyyyyyyyyy....ggggggggggggG.cccc....cccc...pppppppppp...</row>
        <row>rrrrrRRrrrrr..ywwyyyyyyyy...ggggGGGGGGGGG.cwwcc...ccccC.pppppPPppppp..</row>
        <row>rrrrRRRRrrrrR.yyyyyyyyyyyy..ggggGGGGGGGGG.cccccC..ccccC.ppppPPPPppppP.</row>
        <row>rrrrRR..rrrrR.yyyyYYYYyyyyY.ggggggggg.....cccccc..ccccC.ppppPP..ppppP.</row>
        <row>rrrrR...rrrrR.yyyyYYYYyyyyY.gggggggggG....ccccccC.ccccC.ppppP...ppppP.</row>
        <row>rrrrrrrrrrrrR.yyyyY..yyyyyY.gggggggggG....ccccccc.ccccC.ppppppppppppP.</row>
        <row>rrrrrrrrrrrrR.yyyyyyyyyyyYY.ggggGGGGGG....ccccccccccccC.ppppppppppppP.</row>
        <row>rrrrrrrrrrrrR.yyyyyyyyyyYYY.ggggGGGGGG....ccccCcccccccC.ppppppppppppP.</row>
        <row>rrrrRRRRrrrrR.yyyyyyyyyyYY..gggggggggggg..ccccCCccccccC.ppppPPPPppppP.</row>
        <row>rrrrRRRRrrrrR.yyyyYYyyyyy...ggggggggggggG.ccccC.ccccccC.ppppPPPPppppP.</row>
        <row>rrrrR...rrrrR.yyyyYYYyyyyy..ggggggggggggG.ccccC.CcccccC.ppppP...ppppP.</row>
        <row>RRRRR...RRRRR.yyyyY..YyyyyY.GGGGGGGGGGGGG.ccccC..cccccC.PPPPP...PPPPP.</row>
        <row>.RRRR....RRRR.yyyyY...yyyyY..GGGGGGGGGGGG.ccccC..CccccC..PPPP....PPPP.</row>
        <row>..............YYYYY...YYYYY...............CCCCC...CCCCC...............</row>
        <row>...............YYYY....YYYY................CCCC....CCCC...............</row>
      <scale>8</scale></bitmap></sprite>
      <inks>
        <ink char="w">#ffffff</ink><ink char="y">#ffd23c</ink><ink char="r">#ff5560</ink>
        <ink char="R">#a02448</ink><ink char="Y">#b86c1c</ink><ink char="g">#5fe046</ink>
        <ink char="G">#1f8440</ink><ink char="c">#3fd0ff</ink><ink char="C">#2260b8</ink>
        <ink char="p">#c07aff</ink><ink char="P">#6830b0</ink>
      </inks>
    </trait>
  </objects>
</part>
