<!-- The bodies of Arena. Every frame is 12 by 14 and faces right, with its feet on the bottom row and its weapon
     hand near column 9, row 8. Fliers have no climbing frames. In every picture, # is the outline. -->
<part>
  <objects>
    <trait name="rangerArt">
      <sprite name="stand"><bitmap>
        <row>..#hhhhh#...</row>
        <row>.##rrrrr###.</row>
        <row>#hhhhhhhhhh#</row>
        <row>.#bbssssss#.</row>
        <row>.#bswkswks#.</row>
        <row>.#sswkswks#.</row>
        <row>..#sssmms#..</row>
        <row>..#rrrrr###.</row>
        <row>.#gGgggggss#</row>
        <row>.#sGgggg#ss#</row>
        <row>..#bbbyb###.</row>
        <row>..#nnnnn#...</row>
        <row>..#nn#nn#...</row>
        <row>.#bbb#bbb#..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>..#hhhhh#...</row>
        <row>.##rrrrr###.</row>
        <row>#hhhhhhhhhh#</row>
        <row>.#bbssssss#.</row>
        <row>.#bswkswks#.</row>
        <row>.#sswkswks#.</row>
        <row>..#sssmms#..</row>
        <row>.#rrrrrr###.</row>
        <row>#ggGgggggss#</row>
        <row>#s#Ggggg#ss#</row>
        <row>.##bbbyb###.</row>
        <row>.#nnnnnnn#..</row>
        <row>#bnn###nn#..</row>
        <row>#bb#..#bbb#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>..#hhhhh#...</row>
        <row>.##rrrrr###.</row>
        <row>#hhhhhhhhhh#</row>
        <row>.#bbssssss#.</row>
        <row>.#bswkswks#.</row>
        <row>.#sswkswks#.</row>
        <row>..#sssmms#..</row>
        <row>..#rrrrr###.</row>
        <row>..#gGggggss#</row>
        <row>..#gsggg#ss#</row>
        <row>..#bbbyb###.</row>
        <row>..#nnnnn#...</row>
        <row>.#bbnn##....</row>
        <row>..##bbb#....</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb1"><bitmap>
        <row>...#hhhh#...</row>
        <row>.###rrrr###.</row>
        <row>#hhhhhhhhhh#</row>
        <row>###bbbbbb##.</row>
        <row>ss#bbbbbb#..</row>
        <row>ss#bbbbbb#..</row>
        <row>#g##ssss#...</row>
        <row>#gggrrrrg#..</row>
        <row>.##ghhhhgg##</row>
        <row>..#ghbbhg#ss</row>
        <row>..#bhhhhb#ss</row>
        <row>..#nnnnnn###</row>
        <row>..#nn##bbb#.</row>
        <row>.#bbb#.###..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb2"><bitmap>
        <row>...#hhhh#...</row>
        <row>.###rrrr###.</row>
        <row>#hhhhhhhhhh#</row>
        <row>.##bbbbbb###</row>
        <row>..#bbbbbb#ss</row>
        <row>..#bbbbbb#ss</row>
        <row>...#ssss##g#</row>
        <row>..#grrrrggg#</row>
        <row>##gghhhhg##.</row>
        <row>ss#ghbbhg#..</row>
        <row>ss#bhhhhb#..</row>
        <row>###nnnnnn#..</row>
        <row>.#bbb##nn#..</row>
        <row>..###.#bbb#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>...#hhhhh#..</row>
        <row>..##rrrrr###</row>
        <row>.#hhhhhhhhhh</row>
        <row>..#bbbssbbs#</row>
        <row>..#bswkswks#</row>
        <row>..#sswkswks#</row>
        <row>...#ssmmm###</row>
        <row>.##rrrrr##ss</row>
        <row>#sgGggggggss</row>
        <row>.##Ggggg####</row>
        <row>..#bbbyb#...</row>
        <row>.#nnnnnnn#..</row>
        <row>#nn####nn#..</row>
        <row>#bbb#.#bbb#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>..###.......</row>
        <row>.#hhh#......</row>
        <row>##rrr##.....</row>
        <row>hhhhhhh#..##</row>
        <row>#sssss#..#bb</row>
        <row>#sksks####bb</row>
        <row>#sskssrggnbb</row>
        <row>#sksksrggnbb</row>
        <row>#sssssrgsnbb</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="y">#ffe14d</ink><ink char="h">#e8b04e</ink><ink char="r">#f0443c</ink>
        <ink char="s">#ffbd8a</ink><ink char="b">#a8602e</ink><ink char="g">#2fc9a0</ink>
        <ink char="G">#1b8f7a</ink><ink char="n">#4f7cf0</ink><ink char="m">#b8483c</ink>
      </inks>
    </trait>

    <trait name="ninjaArt">
      <sprite name="stand"><bitmap>
        <row>#..#pppp#...</row>
        <row>r##pppppp#..</row>
        <row>#rrrrrrrrr#.</row>
        <row>r#Ppssssss#.</row>
        <row>##Ppwkswks#.</row>
        <row>.#Ppwkswks#.</row>
        <row>..#Ppppppp#.</row>
        <row>..##PPPP###.</row>
        <row>.#pppppppll#</row>
        <row>.#lPpppp#ll#</row>
        <row>..#rrrrr###.</row>
        <row>..#pp#pp#...</row>
        <row>..#PP#PP#...</row>
        <row>..#ll#lll#..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>...#pppp#...</row>
        <row>###pppppp#..</row>
        <row>rrrrrrrrrr#.</row>
        <row>##Ppssssss#.</row>
        <row>r#Ppwkswks#.</row>
        <row>##Ppwkswks#.</row>
        <row>..#Ppppppp#.</row>
        <row>.###PPPP###.</row>
        <row>#ppppppppll#</row>
        <row>#l#Ppppp#ll#</row>
        <row>.##rrrrr###.</row>
        <row>.#ppp#ppp#..</row>
        <row>#lPP#.##PP#.</row>
        <row>#l##...#lll#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>#..#pppp#...</row>
        <row>r##pppppp#..</row>
        <row>#rrrrrrrrr#.</row>
        <row>#rPpssssss#.</row>
        <row>.#Ppwkswks#.</row>
        <row>.#Ppwkswks#.</row>
        <row>..#Ppppppp#.</row>
        <row>...#PPPP###.</row>
        <row>..#ppppppll#</row>
        <row>..#Plppp#ll#</row>
        <row>..#rrrrr###.</row>
        <row>..##ppp#....</row>
        <row>.#llPP#.....</row>
        <row>..##lll#....</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb1"><bitmap>
        <row>...#pppp#...</row>
        <row>..#pppppp#..</row>
        <row>.#rrrrrrrr#.</row>
        <row>##ppprrppp#.</row>
        <row>l#pppprppp#.</row>
        <row>l#Ppppprpp#.</row>
        <row>p##PppppP#..</row>
        <row>#pppPPPP###.</row>
        <row>.##pppppppp#</row>
        <row>..#pppppp#p#</row>
        <row>..#rrrrrr#l#</row>
        <row>..#pp#ppp##.</row>
        <row>..#PP##lll#.</row>
        <row>.#lll#.###..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb2"><bitmap>
        <row>...#pppp#...</row>
        <row>..#pppppp#..</row>
        <row>.#rrrrrrrr#.</row>
        <row>.#ppprrppp##</row>
        <row>.#ppprpppp#l</row>
        <row>.#pprppppP#l</row>
        <row>..#PppppP##p</row>
        <row>.###PPPPppp#</row>
        <row>#pppppppp##.</row>
        <row>#p#pppppp#..</row>
        <row>#l#rrrrrr#..</row>
        <row>.##ppp#pp#..</row>
        <row>.#lll##PP#..</row>
        <row>..###.#lll#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>.....####...</row>
        <row>##..#pppp#..</row>
        <row>rr##pppppp#.</row>
        <row>##rrrrrrrrr#</row>
        <row>rr#Ppkksskk#</row>
        <row>###Ppwkswks#</row>
        <row>...#Ppppppp#</row>
        <row>.###PPPP##ll</row>
        <row>#lppppppppll</row>
        <row>.##Ppppp####</row>
        <row>..#rrrrr##..</row>
        <row>.#ppp#pppp#.</row>
        <row>#PP##.##PP#.</row>
        <row>ll#....#lll#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.####.......</row>
        <row>#pppp#.....#</row>
        <row>prsssp#...#l</row>
        <row>prkskp#####l</row>
        <row>prsksppprppl</row>
        <row>rrkskppprppl</row>
        <row>rPsssPllrPPl</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="p">#a860f5</ink><ink char="P">#7238c4</ink><ink char="r">#ff4558</ink>
        <ink char="s">#ffc79a</ink><ink char="l">#e6d2ff</ink>
      </inks>
    </trait>

    <trait name="robotArt">
      <sprite name="stand"><bitmap>
        <row>..###r####..</row>
        <row>.#llllllll#.</row>
        <row>.#mkkkkkkm#.</row>
        <row>#omkcwkcwm#.</row>
        <row>#omkcckccm#.</row>
        <row>.#mmmmmmmm#.</row>
        <row>.###MMMM##..</row>
        <row>#oollllll##.</row>
        <row>#MMmmyrmMoo#</row>
        <row>#oommmmm#oo#</row>
        <row>#ooMMMMMM##.</row>
        <row>.##MM#MM#...</row>
        <row>.#mmm#mmm#..</row>
        <row>#oooo#oooo#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>..##r#####..</row>
        <row>.#llllllll#.</row>
        <row>.#mkkkkkkm#.</row>
        <row>#omkcwkcwm#.</row>
        <row>#omkcckccm#.</row>
        <row>.#mmmmmmmm#.</row>
        <row>.###MMMM##..</row>
        <row>#oollllll##.</row>
        <row>MMmmmyrmMoo#</row>
        <row>oommmmmm#oo#</row>
        <row>ooMMMMMMM##.</row>
        <row>##MM###mmmm#</row>
        <row>#mmm#.#oooo#</row>
        <row>#oooo#.####.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>..####r###..</row>
        <row>.#llllllll#.</row>
        <row>.#mkkkkkkm#.</row>
        <row>#omkcwkcwm#.</row>
        <row>#omkcckccm#.</row>
        <row>.#mmmmmmmm#.</row>
        <row>.###MMMM##..</row>
        <row>#oollllll##.</row>
        <row>#MMMmyrmMoo#</row>
        <row>#moommmm#oo#</row>
        <row>#MooMMMMM##.</row>
        <row>#mmmm#MM#...</row>
        <row>#oooo#mmm#..</row>
        <row>.#####oooo#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb1"><bitmap>
        <row>..###rr###..</row>
        <row>.#llllllll#.</row>
        <row>##mmmmmmmm#.</row>
        <row>o#mMMMMMMm#.</row>
        <row>o#mmmmmmmm#.</row>
        <row>M#mmmmmmmm#.</row>
        <row>M###MMMM####</row>
        <row>oolllllllloo</row>
        <row>##mMMMMMMm#M</row>
        <row>.#mMyMMrMm#o</row>
        <row>.#mmmmmmmm#o</row>
        <row>..#MM##oooo#</row>
        <row>.#mmm#.####.</row>
        <row>#oooo#......</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb2"><bitmap>
        <row>..###rr###..</row>
        <row>.#llllllll#.</row>
        <row>.#mmmmmmmm##</row>
        <row>.#mMMMMMMm#o</row>
        <row>.#mmmmmmmm#o</row>
        <row>.#mmmmmmmm#M</row>
        <row>####MMMM###M</row>
        <row>oolllllllloo</row>
        <row>M#mMMMMMMm##</row>
        <row>o#mMrMMyMm#.</row>
        <row>o#mmmmmmmm#.</row>
        <row>#oooo##MM#..</row>
        <row>.####.#mmm#.</row>
        <row>......#oooo#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>..##r#####..</row>
        <row>.#llllllll#.</row>
        <row>.#mkkkkkkm#.</row>
        <row>#omkrrkrrm#.</row>
        <row>#omkkrkrkm#.</row>
        <row>.#mmmmmmmm##</row>
        <row>.###MMMM#ooo</row>
        <row>#llllllMMooo</row>
        <row>#mmmmyrMMooo</row>
        <row>#mmmmmmm#ooo</row>
        <row>#MMMMMMM####</row>
        <row>.#MM###MM#..</row>
        <row>#mmm#.#mmm#.</row>
        <row>oooo#.#oooo#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.......#....</row>
        <row>......#r#...</row>
        <row>.#####M####.</row>
        <row>#llllllllll#</row>
        <row>mmmmmmmmmmmm</row>
        <row>mkmkmmmmkmkm</row>
        <row>mmkmmmmmmkmm</row>
        <row>mkmkmmmmkmkm</row>
        <row>ooMMMMMMMMoo</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="y">#ffe14d</ink><ink char="m">#a9c1dc</ink><ink char="M">#6480a8</ink>
        <ink char="l">#e4f0ff</ink><ink char="c">#4ff5ff</ink><ink char="r">#ff4558</ink>
        <ink char="o">#ff9a2e</ink>
      </inks>
    </trait>

    <trait name="slimeArt">
      <sprite name="stand"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>.....##.....</row>
        <row>....#gg#....</row>
        <row>...#gggg#...</row>
        <row>..#gllggg#..</row>
        <row>.#glgggggg#.</row>
        <row>.#ggwwgwwg#.</row>
        <row>#gggwkgwkgg#</row>
        <row>#gggwkgwkgg#</row>
        <row>#Gggggggggg#</row>
        <row>#Ggggkggkgg#</row>
        <row>#GGgggkkggG#</row>
        <row>.#GGGGGGGG#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>....###.....</row>
        <row>..##ggg###..</row>
        <row>.#gllggggg#.</row>
        <row>#glggwwgwwg#</row>
        <row>#ggggwkgwkg#</row>
        <row>gggggwkgwkgg</row>
        <row>Gggggggggggg</row>
        <row>Ggggggkggkgg</row>
        <row>GGgggggkkggG</row>
        <row>#GGGGGGGGGG#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>.....##.....</row>
        <row>....#gg#....</row>
        <row>...#gggg#...</row>
        <row>..#gllggg#..</row>
        <row>..#lggggg#..</row>
        <row>.#ggwwgwwg#.</row>
        <row>.#ggwkgwkg#.</row>
        <row>.#ggwkgwkg#.</row>
        <row>.#ggggggggg#</row>
        <row>.#Gggkggkgg#</row>
        <row>.#Ggggkkgg#.</row>
        <row>.#GGgggggG#.</row>
        <row>..#GGgggG#..</row>
        <row>...#GGGG#...</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb1"><bitmap>
        <row>....#gg#....</row>
        <row>##.#gggg#...</row>
        <row>gg#gllggg#..</row>
        <row>gg#glgggg#..</row>
        <row>#ggwwggwwg#.</row>
        <row>#ggwkggkwg#.</row>
        <row>.#gwkggkwg#.</row>
        <row>.#ggggggggg#</row>
        <row>.#gggkkggggg</row>
        <row>.#Gggggggggg</row>
        <row>.#GgggggG###</row>
        <row>..#GGggGG#..</row>
        <row>..#GGGGG#...</row>
        <row>...#GG##....</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb2"><bitmap>
        <row>....#gg#....</row>
        <row>...#gggg#.##</row>
        <row>..#gggllg#gg</row>
        <row>..#gggglg#gg</row>
        <row>.#gwwggwwgg#</row>
        <row>.#gwkggkwgg#</row>
        <row>.#gwkggkwg#.</row>
        <row>#ggggggggg#.</row>
        <row>gggggkkggg#.</row>
        <row>gggggggggG#.</row>
        <row>###GgggggG#.</row>
        <row>..#GGggGG#..</row>
        <row>...#GGGGG#..</row>
        <row>....##GG#...</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>............</row>
        <row>......####..</row>
        <row>....##gggg##</row>
        <row>...#gllggggg</row>
        <row>..#glwkgwkgg</row>
        <row>.#gggwkgwkgg</row>
        <row>.#gggggggggg</row>
        <row>.#ggggkwkwkw</row>
        <row>#ggggkkkkk##</row>
        <row>#Ggggkrrrk#.</row>
        <row>#Gggggkwkwg#</row>
        <row>GGggggggggg#</row>
        <row>GGGgggggGG#.</row>
        <row>GGGGGGGG##..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>...######...</row>
        <row>.##gllggg##.</row>
        <row>#gglggggggg#</row>
        <row>gkgkggggkgkg</row>
        <row>ggkggggggkgg</row>
        <row>gkgkgrrgkgkg</row>
        <row>GGGGGrrGGGGG</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="g">#5fe046</ink><ink char="G">#2ba63c</ink><ink char="l">#c4ff96</ink>
        <ink char="r">#ff6f8e</ink>
      </inks>
    </trait>

    <trait name="pupArt">
      <sprite name="stand"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.....#####..</row>
        <row>...##ooooo#.</row>
        <row>..#bbwkowko#</row>
        <row>#.#bbwkowko#</row>
        <row>l##bboolllnn</row>
        <row>o###oolllll#</row>
        <row>#ooorrrrt##.</row>
        <row>#obboooo#...</row>
        <row>#ooollll#...</row>
        <row>#oo###oo#...</row>
        <row>#ll#.#ll#...</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.....#####..</row>
        <row>...##ooooo#.</row>
        <row>..#bbwkowko#</row>
        <row>#.#bbwkowko#</row>
        <row>l##bboolllnn</row>
        <row>#o##oolllll#</row>
        <row>#ooorrrrtt#.</row>
        <row>#obbooll##..</row>
        <row>oooollloo#..</row>
        <row>ll######ll#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>...#.#####..</row>
        <row>..#b#ooooo#.</row>
        <row>.#bbbwkowko#</row>
        <row>..#bowkowko#</row>
        <row>.#.#ooolllnn</row>
        <row>#l##oolllll#</row>
        <row>#ooorrrrt##.</row>
        <row>#obboooo#...</row>
        <row>#ooollll#...</row>
        <row>.#oo#oo#....</row>
        <row>.#ll#ll#....</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb1"><bitmap>
        <row>............</row>
        <row>....####....</row>
        <row>..##oooo##..</row>
        <row>.#bboooobb#.</row>
        <row>##bwkookwb#.</row>
        <row>l#bwkookwb#.</row>
        <row>oo#olnnlo#..</row>
        <row>#oo#lttl#...</row>
        <row>.##rrrrrr##.</row>
        <row>..#ollllooo#</row>
        <row>..#ollllo#l#</row>
        <row>..#oooooo##.</row>
        <row>..#oo##ll#..</row>
        <row>..#ll#.##...</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb2"><bitmap>
        <row>............</row>
        <row>....####....</row>
        <row>..##oooo##..</row>
        <row>.#bboooobb#.</row>
        <row>.#bwkookwb##</row>
        <row>.#bwkookwb#l</row>
        <row>..#olnnlo#oo</row>
        <row>...#lttl#oo#</row>
        <row>.##rrrrrr##.</row>
        <row>#ooollllo#..</row>
        <row>#l#ollllo#..</row>
        <row>.##oooooo#..</row>
        <row>..#ll##oo#..</row>
        <row>...##.#ll#..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>...##.......</row>
        <row>..#bb#####..</row>
        <row>..#bbooooo#.</row>
        <row>...#owkowko#</row>
        <row>#..#owkollln</row>
        <row>l#.#oollllll</row>
        <row>#o##ookkwkw#</row>
        <row>#ooorrkttk#.</row>
        <row>#obbooollll#</row>
        <row>ooolllooo##.</row>
        <row>oo#####ooll#</row>
        <row>l#.....####.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.#..#.#####.</row>
        <row>#l##l#ooooo#</row>
        <row>#o##obokoko#</row>
        <row>#llllbookoln</row>
        <row>ooooobokokll</row>
        <row>#obboroooott</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="o">#f5b054</ink><ink char="b">#b0602c</ink><ink char="l">#fff0d4</ink>
        <ink char="r">#ff4558</ink><ink char="t">#ff8fb0</ink><ink char="n">#5a3040</ink>
      </inks>
    </trait>

    <trait name="ogreArt">
      <sprite name="stand"><bitmap>
        <row>.#y##yy##y#.</row>
        <row>.#yyyccyyy#.</row>
        <row>.#oOOooOOo#.</row>
        <row>#oowwoowwoo#</row>
        <row>#oowkoowkoo#</row>
        <row>.#oooooooo#.</row>
        <row>#OOwoooowOO#</row>
        <row>ooOwkkkkwOoo</row>
        <row>ooOOooooOOll</row>
        <row>llOollllooll</row>
        <row>llOllllllO##</row>
        <row>##pppyyppp#.</row>
        <row>.#ppp##ppp#.</row>
        <row>#oooo##oooo#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>.#y##yy##y#.</row>
        <row>.#yyyccyyy#.</row>
        <row>.#oOOooOOo#.</row>
        <row>#oowwoowwoo#</row>
        <row>#oowkoowkoo#</row>
        <row>.#oooooooo#.</row>
        <row>#OOwoooowOO#</row>
        <row>ooOwkkkkwOoo</row>
        <row>ooOOooooOOll</row>
        <row>llOollllooll</row>
        <row>llOllllllO##</row>
        <row>##pppyyppp#.</row>
        <row>#ppp###oooo#</row>
        <row>oooo#..####.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>.#y##yy##y#.</row>
        <row>.#yyyccyyy#.</row>
        <row>.#oOOooOOo#.</row>
        <row>#oowwoowwoo#</row>
        <row>#oowkoowkoo#</row>
        <row>.#oooooooo#.</row>
        <row>#OOwoooowOO#</row>
        <row>ooOwkkkkwOoo</row>
        <row>#ooOooooOOll</row>
        <row>#ollOlllooll</row>
        <row>#OllOllllO##</row>
        <row>.#pppyyppp#.</row>
        <row>#oooo##ppp#.</row>
        <row>.####.#oooo#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb1"><bitmap>
        <row>.#y##yy##y#.</row>
        <row>##yyyyyyyy#.</row>
        <row>l#oooooooo#.</row>
        <row>ooooooooooo#</row>
        <row>o#oooooooo#.</row>
        <row>o#OooooooO#.</row>
        <row>ooOOOOOOOOo#</row>
        <row>oooooooooooo</row>
        <row>#ooooOOooooo</row>
        <row>#ooooOOoooll</row>
        <row>#Oooooooo#ll</row>
        <row>.#pppppppp##</row>
        <row>.#ppp##oooo#</row>
        <row>#oooo#.####.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="climb2"><bitmap>
        <row>.#y##yy##y#.</row>
        <row>.#yyyyyyyy##</row>
        <row>.#oooooooo#l</row>
        <row>#ooooooooooo</row>
        <row>.#oooooooo#o</row>
        <row>.#OooooooO#o</row>
        <row>#oOOOOOOOOoo</row>
        <row>oooooooooooo</row>
        <row>oooooOOoooo#</row>
        <row>lloooOOoooo#</row>
        <row>ll#oooooooO#</row>
        <row>##pppppppp#.</row>
        <row>#oooo##ppp#.</row>
        <row>.####.#oooo#</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>.#y##yy##y#.</row>
        <row>.#yyyccyyy#.</row>
        <row>.#oOOooOOo#.</row>
        <row>#oowwoowwoo#</row>
        <row>#oowkoowkoo#</row>
        <row>.#oooooooo#.</row>
        <row>#OOwkkkkwO##</row>
        <row>ooOwkkkkOlll</row>
        <row>llOOooooOlll</row>
        <row>llOollloOlll</row>
        <row>##OllllllO##</row>
        <row>.#pppyyppp#.</row>
        <row>#ppp####ppp#</row>
        <row>oooo#..#oooo</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>..#..##..#..</row>
        <row>.#y##yy##y#.</row>
        <row>.#yyyccyyy#.</row>
        <row>#oooooooooo#</row>
        <row>okokooookoko</row>
        <row>ookooooookoo</row>
        <row>okokooookoko</row>
        <row>oooowkkwoooo</row>
        <row>llOOOOOOOOll</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="y">#ffe14d</ink><ink char="o">#f2765a</ink><ink char="O">#b8443e</ink>
        <ink char="l">#ffb896</ink><ink char="p">#8a4fe0</ink><ink char="c">#4ff5ff</ink>
      </inks>
    </trait>

    <trait name="waspArt">
      <sprite name="stand"><bitmap>
        <row>.##....#..#.</row>
        <row>#vv##.#o##o#</row>
        <row>#vvvv##o#o#.</row>
        <row>.#vvvVyyyyy#</row>
        <row>..#VVywwywwy</row>
        <row>..###ywkywky</row>
        <row>.#ybyywkywky</row>
        <row>#yybyyyyyyyy</row>
        <row>byybboyykky#</row>
        <row>byybbyoooo#.</row>
        <row>byybby####..</row>
        <row>#yybb#......</row>
        <row>ww###.......</row>
        <row>##..........</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>..#vv#.#..#.</row>
        <row>.#vvvv#o##o#</row>
        <row>.#vvvV#o#o#.</row>
        <row>..#vvVyyyyy#</row>
        <row>...#Vywwywwy</row>
        <row>..###ywkywky</row>
        <row>.#ybyywkywky</row>
        <row>#yybyyyyyyyy</row>
        <row>byybboyykky#</row>
        <row>byybbyoooo#.</row>
        <row>byybby####..</row>
        <row>#yybb#......</row>
        <row>ww###.......</row>
        <row>##..........</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>.......#..#.</row>
        <row>......#o##o#</row>
        <row>......#o#o#.</row>
        <row>.#####yyyyy#</row>
        <row>#vvvVywwywwy</row>
        <row>vvvVVywkywky</row>
        <row>#vVbyywkywky</row>
        <row>#yybyyyyyyyy</row>
        <row>byybboyykky#</row>
        <row>byybbyoooo#.</row>
        <row>byybby####..</row>
        <row>#yybb#......</row>
        <row>ww###.......</row>
        <row>##..........</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>vv##.#o##o#.</row>
        <row>vvvv##o#o#..</row>
        <row>#vvvVyyyyy#.</row>
        <row>.#VVykyyyky#</row>
        <row>..##ywkykwy#</row>
        <row>.#yyywkykwy#</row>
        <row>#bbbyyyyyyy#</row>
        <row>#yyyyoyrry#.</row>
        <row>#yyyy#####..</row>
        <row>#bbbyyby##..</row>
        <row>#ybyybbyyw##</row>
        <row>.#yyybbyywww</row>
        <row>..#oobbyy###</row>
        <row>...######...</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.......#..#.</row>
        <row>.#.#..#o##o#</row>
        <row>#o#o##yyyyy#</row>
        <row>#o#o#yykykyy</row>
        <row>#ybybyyykyyy</row>
        <row>wybybyykykyy</row>
        <row>vvvVVoyyyyr#</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="y">#ffd52e</ink><ink char="b">#5c3a28</ink><ink char="o">#ff9a2e</ink>
        <ink char="v">#d6f4ff</ink><ink char="V">#8cc8f0</ink><ink char="r">#ff4558</ink>
      </inks>
    </trait>

    <trait name="pilotArt">
      <sprite name="stand"><bitmap>
        <row>.#mmmoommm#.</row>
        <row>..###mm###..</row>
        <row>..#VVVVVV#..</row>
        <row>.#Vvgggggv#.</row>
        <row>#Vvgwwgwwgv#</row>
        <row>#Vvgwkgwkgv#</row>
        <row>#Vvgwkgwkgv#</row>
        <row>#Vvvgggggvv#</row>
        <row>#mmmmmmmmgg#</row>
        <row>pppppppppggp</row>
        <row>pyppyppypppp</row>
        <row>#PPPPPPPPPP#</row>
        <row>.##m####m##.</row>
        <row>.#mmm##mmm#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step1"><bitmap>
        <row>mmmmmoommmmm</row>
        <row>#####mm#####</row>
        <row>..#VVVVVV#..</row>
        <row>.#Vvgggggv#.</row>
        <row>#Vvgwwgwwgv#</row>
        <row>#Vvgwkgwkgv#</row>
        <row>#Vvgwkgwkgv#</row>
        <row>#Vvvgggggvv#</row>
        <row>#mmmmmmmmgg#</row>
        <row>pppppppppggp</row>
        <row>ppyppyppyppp</row>
        <row>#PPPPPPPPPP#</row>
        <row>.##m####m##.</row>
        <row>.#mmm##mmm#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="step2"><bitmap>
        <row>...#moom#...</row>
        <row>...##mm##...</row>
        <row>..#VVVVVV#..</row>
        <row>.#Vvgggggv#.</row>
        <row>#Vvgwwgwwgv#</row>
        <row>#Vvgwkgwkgv#</row>
        <row>#Vvgwkgwkgv#</row>
        <row>#Vvvgggggvv#</row>
        <row>#mmmmmmmmgg#</row>
        <row>pppppppppggp</row>
        <row>pppyppyppypp</row>
        <row>#PPPPPPPPPP#</row>
        <row>.##m####m##.</row>
        <row>.#mmm##mmm#.</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="strike"><bitmap>
        <row>mmmmmoommmmm</row>
        <row>#####mm#####</row>
        <row>..#VVVVVV#..</row>
        <row>.#Vvgggggv#.</row>
        <row>#Vvgkgggkgv#</row>
        <row>#Vvgwkgkwgv#</row>
        <row>#Vvgwkgkwgv#</row>
        <row>#Vvvgggggvoo</row>
        <row>#mmmmmmmmmoo</row>
        <row>ppppppppppoo</row>
        <row>pyppyppypp##</row>
        <row>#PPPPPPPPP#.</row>
        <row>.#m####m##..</row>
        <row>#mmm##mmm#..</row>
      <scale>3</scale></bitmap></sprite>
      <sprite name="corpse"><bitmap>
        <row>............</row>
        <row>............</row>
        <row>............</row>
        <row>.##.........</row>
        <row>#mm#####....</row>
        <row>.##moomm#...</row>
        <row>...##m##m#..</row>
        <row>..#VVVVVV#..</row>
        <row>.#Vvgggggv#.</row>
        <row>#Vggkgkgggv#</row>
        <row>#Vvggkggggv#</row>
        <row>#Vvgkgkggvv#</row>
        <row>pppppppppppp</row>
        <row>PPmPPPPPPmPP</row>
      <scale>3</scale></bitmap></sprite>
      <inks>
        <ink char="#">#0c0a18</ink><ink char="k">#1c1430</ink><ink char="w">#ffffff</ink>
        <ink char="y">#ffe14d</ink><ink char="g">#8cf05a</ink><ink char="v">#4a78b8</ink>
        <ink char="V">#a8dcff</ink><ink char="m">#dce6f5</ink><ink char="p">#ff5fae</ink>
        <ink char="P">#b8327e</ink><ink char="o">#ff9a2e</ink>
      </inks>
    </trait>
  </objects>
</part>
