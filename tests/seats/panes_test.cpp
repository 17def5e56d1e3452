#include <fmt/format.h>

#include <algorithm>

#include "seats/stage.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

constexpr Color black{0, 0, 0, 255};
constexpr Color white{255, 255, 255, 255};
constexpr Color red{255, 0, 0, 255};
constexpr Color green{0, 255, 0, 255};

struct Area {
  int x, y, width, height;
};

Color colorAt(const Picture& picture, int x, int y) {
  return picture.pixels.at(static_cast<std::size_t>(y) * picture.width + x);
}

/// Each seat's body stands in the middle of a field of its own colour, which is larger than the window.
class Panes : public Stage {
public:
  Panes() {
    world(9000, 9000);
    global("players", 9);
  }

  void addSeats(int count) {
    for (int each = 1; each <= count; ++each) {
      const std::string name = std::to_string(each);
      object("field" + name, rectangle(600, 600, fmt::format("#0000{:02x}", each)), 1000 * each - 300, 700);
      body("body" + name, 1000 * each - 5, 995);
      seat("seat" + name, "body" + name, "", "<camera/>").onlyWhile("players atleast " + name);
    }
  }

  void expectPanes(std::initializer_list<Area> panes) {
    const Picture picture = now().picture();
    std::uint8_t number = 0;
    int pixels = 0;
    for (const Area pane : panes) {
      ++number;
      int ofField = 0;
      for (int y = pane.y; y < pane.y + pane.height; ++y) {
        for (int x = pane.x; x < pane.x + pane.width; ++x) {
          ofField += colorAt(picture, x, y) == Color{0, 0, number, 255} ? 1 : 0;
        }
      }
      EXPECT_EQ(ofField, pane.width * pane.height - 100) << "pane " << int{number} << " of " << panes.size();
      EXPECT_EQ(colorAt(picture, pane.x + pane.width / 2, pane.y + pane.height / 2), white);
      pixels += pane.width * pane.height;
    }
    EXPECT_EQ(pixels, picture.width * picture.height);
  }
};

TEST_F(Panes, ShareTheWindowAmongTheSeatsInPlay) {
  addSeats(5);
  expectPanes(
      {{0, 0, 133, 150}, {133, 0, 133, 150}, {266, 0, 134, 150}, {0, 150, 200, 150}, {200, 150, 200, 150}});
  now().play("set players 4; wait 1");
  expectPanes({{0, 0, 200, 150}, {200, 0, 200, 150}, {0, 150, 200, 150}, {200, 150, 200, 150}});
  now().play("set players 3; wait 1");
  expectPanes({{0, 0, 200, 150}, {200, 0, 200, 150}, {0, 150, 400, 150}});
  now().play("set players 2; wait 1");
  expectPanes({{0, 0, 200, 300}, {200, 0, 200, 300}});
  now().play("set players 1; wait 1");
  expectPanes({{0, 0, 400, 300}});
  after("set players 0; wait 1", "camera.x == 0");
}

TEST_F(Panes, LieOneAboveAnotherInATallWindow) {
  window(200, 300);
  addSeats(2);
  expectPanes({{0, 0, 200, 150}, {0, 150, 200, 150}});
}

TEST_F(Panes, StayThroughAPause) {
  addSeats(2);
  addPause();
  after("tap p", "state paused");
  expectPanes({{0, 0, 200, 300}, {200, 0, 200, 300}});
}

TEST_F(Panes, GiveWayToTheStatesOwnCamera) {
  addSeats(2);
  first().camera("body1");
  expectPanes({{0, 0, 400, 300}});
}

TEST_F(Panes, EachSeatsCameraTurnsAPlaceInTheWindowIntoOneInTheWorld) {
  addSeats(2);
  // The second pane's middle is at 300 in the window.
  now().expect(
      "seat1.camera.x + 100 == 1000; seat2.camera.x + 300 == 2000; seat2.camera.y == 850; camera.x == 900");
}

TEST_F(Panes, KeepWithinTheWorldByTheirOwnSize) {
  body("c", 8990, 0);
  seat("one", "a", "", "<camera><x>20</x></camera>");
  seat("two", "", "", "<camera follow='c'/>");
  now().expect("one.camera.x == 25; two.camera.x + 400 == 9000; two.camera.y == 0");
}

TEST_F(Panes, CutPicturesOffAtTheirSides) {
  addSeats(3);
  // The first pane ends at 1100, 1075 in the world, and the second begins at 1900.
  object("leaving", bitmap("rg gg"), 1099, 1074).ink('r', "#ff0000").ink('g', "#00ff00");
  object("entering", bitmap("gg gr"), 1899, 924).ink('r', "#ff0000").ink('g', "#00ff00");
  const Picture picture = now().picture();
  EXPECT_EQ(colorAt(picture, 199, 149), red);
  EXPECT_EQ(colorAt(picture, 200, 0), red);
  EXPECT_EQ(std::ranges::count(picture.pixels, red), 2);
  EXPECT_EQ(std::ranges::count(picture.pixels, green), 0);
}

TEST_F(Panes, CutTilesOffToo) {
  addSeats(2);
  map("land", 10).at(1095, 900).legend(tile('#', "wall", rectangle(10, 10, "#ff0000"))).rows("###");
  const Picture picture = now().picture();
  EXPECT_EQ(std::ranges::count(picture.pixels, red), 50);
  EXPECT_EQ(colorAt(picture, 199, 50), red);
}

TEST_F(Panes, WhatDoesNotScrollLiesOnceAcrossThemAll) {
  addSeats(2);
  object("bar", rectangle(100, 2, "#ff0000"), 150, 10).scroll(0);
  const Picture picture = now().picture();
  EXPECT_EQ(std::ranges::count(picture.pixels, red), 200);
  EXPECT_EQ(colorAt(picture, 249, 10), red);
}

TEST_F(Panes, ShowOneObjectInEachThatItIsIn) {
  seat("one", "a", "", "<camera/>");
  seat("two", "b", "", "<camera/>");
  object("dot", rectangle(1, 1, "#ff0000"), 150, 50);
  const Picture picture = now().picture();
  EXPECT_EQ(colorAt(picture, 145, 50), red);
  EXPECT_EQ(colorAt(picture, 245, 50), red);
}

class Opacity : public Stage {
public:
  void addGhost(std::string_view sprite, const std::string& opacity) {
    global("share", 0.5);
    global("hits", 0);
    object("ghost", sprite).collides().mode("last");
    edit("</modes>", "</modes><opacity>" + opacity + "</opacity>");
  }
  void expectFading(std::string_view sprite) {
    addGhost(sprite, "share");
    for (const auto& [share, level] : {std::pair{0.2, 51}, {0.0, 0}, {-3.0, 0}, {1.0, 255}, {7.0, 255}}) {
      now().world().set("share", share);
      const auto grey = static_cast<std::uint8_t>(level);
      EXPECT_EQ(colorAt(now().picture(), 5, 5), (Color{grey, grey, grey, 255})) << share;
    }
  }
};

TEST_F(Opacity, FadesARectangle) { expectFading(rectangle(10, 10)); }
TEST_F(Opacity, FadesAPicture) { expectFading(circle(5)); }

TEST_F(Opacity, MultipliesTheSpritesOwn) {
  addGhost(circle(5, "#ffffffc8"), "share");
  EXPECT_EQ(colorAt(now().picture(), 5, 5), (Color{100, 100, 100, 255}));
}

TEST_F(Opacity, HidesNothingFromRules) {
  addGhost(rectangle(10, 10), "0");
  box("probe", 15, 0).velocity(-1, 0).rule("object='ghost' once='true'", inc("hits"));
  EXPECT_EQ(colorAt(now().picture(), 5, 5), black);
  after("wait 8", "hits == 1");
}

TEST_F(Opacity, ThatIsRandomLeavesTheWorldAlone) {
  addGhost(rectangle(10, 10), random(0, 1, "each"));
  const std::uint64_t before = now().world().hash();
  EXPECT_EQ(now().picture().pixels, now().picture().pixels);
  EXPECT_EQ(now().world().hash(), before);
}

}  // namespace
}  // namespace xge::test
