#include <algorithm>
#include <utility>

#include "cli/playing.hpp"
#include "play/saved_games.hpp"
#include "xge/game.hpp"
#include "xge/painter.hpp"

namespace xge::test {
namespace {

class Drawing : public Playing, public testing::WithParamInterface<std::tuple<std::string, std::string>> {
public:
  Drawing() {
    std::tie(backend, wayToDraw) = GetParam();
    if (wayToDraw == "software") renderer = std::exchange(wayToDraw, "");
  }

  bool comesToMatchTheSoftwareRenderer() const {
    Picture wanted;
    render(Painter().draw(loadGame(folder / "walk.xml").game.value().start(0)), wanted);
    return eventually([&] {
      const std::vector<Color> seen = screen.capture(window).pixels;
      return std::equal(seen.begin(), seen.end(), wanted.pixels.begin(), wanted.pixels.end(), looksLike);
    });
  }
};

TEST_P(Drawing, MatchesTheSoftwareRendererAndIsLetterboxedWhenResized) {
  start({"walk"});
  EXPECT_TRUE(comesToMatchTheSoftwareRenderer());
  screen.xdotool({"windowmove", window, "0", "0", "windowsize", window, "640", "600"});
  EXPECT_TRUE(comesToShow(39, 139, red));
  EXPECT_TRUE(comesToShow(40, 140, background));
  EXPECT_TRUE(comesToShow(0, 99, black));
  EXPECT_TRUE(comesToShow(639, 499, background));
  EXPECT_TRUE(comesToShow(639, 500, black));
}

TEST_P(Drawing, APictureWiderThanATextureHasNoSeam) {
  writeGame("walk.xml", "<object name=\"moon\">",
            "<object name='moon'><sprite><line><from><x>0</x><y>0</y></from><to><x>9000</x><y>90</y></to>"
            "<thickness>3</thickness></line></sprite><position><x>-8100</x><y>60</y></position></object>"
            "<object name='unseen'>");
  start({"walk"});
  EXPECT_TRUE(comesToMatchTheSoftwareRenderer());
}

TEST_P(Drawing, PanesAreCutAndObjectsFadeAsInTheSoftwareRenderer) {
  // The words, the moon and the veil each cross a side of some pane.
  write("walk.xml", edited(read("walk.xml"),
                           {{"<y>80.6</y></position>", "<y>80.6</y></position><opacity>0.6</opacity>"},
                            {"<y>90</y></position>", "<y>90</y></position><opacity>0.5</opacity>"},
                            {"</objects>",
                             "<seat name='one' class='player'><camera/></seat>"
                             "<seat name='two' class='player'><camera><x>85</x><y>95</y></camera></seat>"
                             "<seat name='three' class='player'><camera><y>60</y></camera></seat></objects>"},
                            {"<show object=\"veil\" />", "<show object='veil'/><show class='player'/>"}}));
  start({"walk"});
  EXPECT_TRUE(comesToMatchTheSoftwareRenderer());
}

TEST_P(Drawing, AGameWiderThanTheScreenAndATextureIsShrunk) {
  writeGame("walk.xml", "<width>320</width><height>200</height>", "<width>9600</width><height>240</height>");
  start({"walk"});
  EXPECT_TRUE(comesToShow(VirtualScreen::width - 1, 19, background));
  EXPECT_TRUE(comesToShow(0, 0, red));
  EXPECT_EQ(screen.capture(window).height, 20);
}

INSTANTIATE_TEST_SUITE_P(Windows, Drawing,
                         testing::Combine(everyWindow(), testing::Values("triangles", "pixels")),
                         [](const auto& each) {
                           return std::get<0>(each.param) + "_" + std::get<1>(each.param);
                         });
INSTANTIATE_TEST_SUITE_P(WithNoOpenGl, Drawing, testing::Values(std::tuple("", "software")));

}  // namespace
}  // namespace xge::test
