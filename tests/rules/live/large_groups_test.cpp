#include <fmt/format.h>

#include <array>
#include <utility>

#include "rules/scene.hpp"
#include "sim/step.hpp"
#include "sim/swept_move.hpp"
#include "support/world_text.hpp"
#include "xge/stepper.hpp"

// The shortcuts that only large groups take give what the plain way gives.
namespace xge::test {
namespace {

/// With nothing to recall, no charts, no lineups and no vacancies.
void stepPlainly(World& world) {
  const WorldView view(world);
  for (ObjectId id = 0; id < view.model->movableCount; id += 64) view.occupy(id);
  view.header->forecastLeft = 1;
  view.dropForecast();
  view.noteChange();
  Faults faults;
  faults.prepare(*view.model);
  Frame frame(*view.model, faults);
  frame.world = view;
  frame.senses.recall = nullptr;
  frame.senses.charts = nullptr;
  frame.senses.lineups = nullptr;
  SweptMove move(frame);
  playFrame(frame, {}, move);
}

class Shortcuts : public Scene {
protected:
  void expectPlainResults(int frames, const char* claim) {
    World quick = gameFromText(xml()).start(7);
    World plain = quick;
    Stepper stepper(quick);
    for (int frame = 1; frame <= frames; ++frame) {
      stepper.step(quick);
      stepPlainly(plain);
      ASSERT_EQ(quick.hash(), plain.hash()) << "frame " << frame << "\n" << xml().substr(0, 4000);
    }
    EXPECT_FALSE(quick.halted());
    EXPECT_EQ(quick.evaluate(quick.compile(claim)), 1) << claim;
  }

  /// On a lattice, where many are equally near.
  ObjectText& crowd(int count) {
    global("log", 0);
    return boxes("crowd", count, "index * 37 % 41 * 12", "index * 11 % 43 * 12")
        .velocity("index % 5 - 2", "index % 3 - 1")
        .variable("team", "index % 3");
  }
  static std::string logged(std::string_view value) {
    return set("log", fmt::format("(log * 31 + {}) % 1000003", value));
  }
};

TEST_F(Shortcuts, QuestionsFollowThoseThatMoveDieAndComeIn) {
  const std::array<std::string, 5> changes{
      "", move("up", 30),
      with("object='self'", when("index % 7 == 0") + "<die object='it' />") + spawn("crowd"),
      "<with object='crowd' pick='nearest'><when>it.team != self.team</when><set "
      "variable='it.x'>self.y</set></with>",
      "<with object='crowd' pick='nearest'><die object='it' /></with>"};
  const std::string asked = logged(
      "distance(self, crowd) + bearing(self, crowd) + touching(self, crowd) + distance(far, crowd) + "
      "at(self.y, self.x, crowd)");
  for (const char* wrap : {"", "all"}) {
    for (const std::string& change : changes) {
      for (const auto& [count, inMove] : {std::pair{300, false}, {300, true}, {120, false}}) {
        clear();
        world(520, 520, wrap);
        box("far", -3000, 900);
        ObjectText& all = crowd(count);
        inMove ? all.rule("", fmt::format("{}<bounce />{}", asked, change)) : all.every(0, asked + change);
        expectPlainResults(3, "log != 0");
      }
    }
  }
}

TEST_F(Shortcuts, TheNearestOfAMiddlingGroupIsExactAtAnyPlace) {
  const std::array<std::string, 4> changes{
      "", with("object='posts' pick='nearest'", when("index % 9 == 0") + "<die object='it' />"),
      with("object='self'", when("index % 7 == 0") + "<die object='it' />") + spawn("flock"),
      with("object='self'", when("index % 5 == 0") + set("it.x", "it.x + 33.3"))};
  const std::string asked = logged("distance(self, flock) + bearing(self, flock) + bearing(self, posts)");
  for (const char* wrap : {"", "all"}) {
    for (const double corner : {0.0, -700.0, 3e5, 9e8}) {
      for (const std::string& change : changes) {
        for (const int count : {30, 61}) {
          clear();
          global("log", 0);
          world(520, 390, wrap);
          boxes("posts", 70, random(corner, corner + 500), random(0, 380));
          boxes("flock", count, random(corner, corner + 500), random(0, 380))
              .velocity(random(-9, 9), random(-9, 9))
              .every(0, asked + change);
          expectPlainResults(8, "log != 0");
        }
      }
    }
  }
}

TEST_F(Shortcuts, ManyAskWhatTheyTouchInAMiddlingGroupThatMoves) {
  crowd(200).every(0, logged("touching(self, crowd)") + move("up", "index % 4 * 9"));
  expectPlainResults(8, "log != 0");
}

TEST_F(Shortcuts, SightAndChasingUseTheSameNearest) {
  crowd(300).ofClass("post");
  boxes("guards", 40, "index * 13", "index * 97 % 500")
      .sticksTo("post")
      .steering("<chase object='crowd'><speed>1</speed></chase>")
      .every(0, logged("sees(self, guards) + 2 * sees(self, crowd)"));
  expectPlainResults(5, "log != 0");
}

TEST_F(Shortcuts, TheNearestOfFarTiles) {
  for (const std::size_t side : {40, 80}) {
    clear();
    global("log", 0);
    std::string rows;
    for (std::size_t row = 0; row < side; ++row) {
      rows += row < side - 8 ? std::string(side, '.') : "*****" + std::string(side - 10, '.') + "*****";
      rows += ' ';
    }
    map("field", 8).legend("<tile char='*' class='gem' />").rows(rows);
    boxes("askers", 60, fmt::format("{} + index % 3 * 99", 4 * side - 5), "index * 4")
        .velocity(0, 3)
        .every(0, logged("distance(self, gem) + bearing(self, gem)") +
                      with("class='gem' pick='nearest'", when("index % 20 == 0") + "<die object='it' />"));
    expectPlainResults(6, "remaining(gem) == 80 - 18");
  }
}

TEST_F(Shortcuts, AMostlyEmptyPoolMissesNobody) {
  global("log", 0);
  pool("shots", 5000)
      .acceleration(0, 0.5)
      .variable("age", 0)
      .rule("edge='top'", "<die />")
      .rule("", logged("index + other.index"))
      .every(0.05, inc("self.age"))
      .condition("", when("self.age over 6") + logged("remaining(shots)") + "<die />");
  first().every(0, "<spawn object='shots' pick='random'>" + point("position", 100, 100) +
                       point("velocity", 0, random(-14, 0)) + "</spawn>");
  expectPlainResults(70, "log != 0 and remaining(shots) over 5");
}

TEST_F(Shortcuts, ADrawFromPoolsIsAsIfEachFreeObjectWereListed) {
  const auto hashWith = [&](const std::string& test) {
    clear();
    pool("few", 70).ofClass("shot");
    box("apart");
    pool("many", 1500).ofClass("shot").after(0.4, "<die />");
    std::string spawns;
    for (int count = 0; count < 40; ++count) {
      spawns += "<spawn class='shot' pick='random'>" + test + "</spawn>";
    }
    first().every(0, spawns);
    World played = gameFromText(xml()).start(3);
    Stepper stepper(played);
    for (int frame = 0; frame < 50; ++frame) stepper.step(played);
    EXPECT_GT(played.evaluate(played.compile("remaining(shot)")), 900);
    return played.hash();
  };
  EXPECT_EQ(hashWith(""), hashWith(when("it.index over 0")));
}

TEST_F(Shortcuts, ConditionsSeeWhatEarlierOnesDid) {
  crowd(300)
      .condition("object='crowd' variable='team'",
                 "<atleast>index / 50</atleast>" + inc("self.team", 0.5) + logged("index"))
      .condition("object='crowd' variable='team'", "<atmost>index / 100 - 1</atmost>" + inc("self.team", -1))
      .condition("object='crowd'", "<remaining>index * 2 - 200</remaining><die />");
  expectPlainResults(4, "log != 0 and remaining(crowd) under 250");
}

TEST_F(Shortcuts, ALongChainFollowsAChangeHalfWayUp) {
  const auto holdNext = [](int gap) {
    return with("object='links'", when("it.index == index + 1") + attach("it", gap, 0));
  };
  boxes("links", 40).arrives(holdNext(2)).action("stretch", holdNext(5));
  first().key("a", trigger("links.5", "stretch")).key("b", on("detach", "links.10") + set("links.10.x", 200));
  first().key("c", set("links.1.x", 100));
  after("wait 1", "links.40.x == 78");
  after("tap a", "links.40.x == 81");
  after("tap c", "links.40.x == 181");
  after("tap b", "links.40.x == 260");
  expect("links.9.x == 119");
}

TEST_F(Shortcuts, AWhileSeesThePixelsThatATextHasJustChangedTo) {
  global("digit", 0);
  object("sign", textTemplate("8{digit}8", 60)).pixel();
  boxes("probes", 60).onlyWhile("at(sign.width / 2, index, sign)").velocity(1, 0);
  first().every(0.1, set("digit", "8 - digit"));
  expectPlainResults(20, "remaining(probes) over 0");
}

TEST_F(Shortcuts, PointsAreLookedUpInAMiddlingGroupThatMovesBetweenQuestions) {
  // Each asks about a point in the path of the one before it, which has just moved.
  crowd(60).every(
      0, inc("log", "index * at((index - 1) * 37 % 41 * 12 + 5, (index - 1) * 11 % 43 * 12 + 25, crowd)") +
             inc("self.y", "index % 7"));
  expectPlainResults(40, "log != 0");
}

TEST_F(Shortcuts, APileTouchesSceneryThatSharesAClassWithSleepers) {
  global("walls", 0);
  boxes("pile", 45, 100, 100).velocity(1, 0).rule("object='pile'", hit).rule("class='wall'", inc("walls"));
  box("wall", 105, 100).ofClass("wall").collides();
  boxes("sleepers", 24, "index * 20", 250).ofClass("wall").collides();
  first().key("a", set("sleepers.x", 5));
  after("wait 1", "walls == 45");
}

TEST_F(Shortcuts, AMapWhoseWhileAsksAboutAnotherFollowsItByTheNextFrame) {
  for (const char* opens : {"hero.x over 2", "frames over 2"}) {
    clear();
    global("frames", 0);
    global("seen", 0);
    box("hero").velocity(1, 0);
    map("first", 20).onlyWhile(opens).legend(tile('#', "wall")).rows("#");
    map("second", 20).onlyWhile("first.alive").legend(tile('#', "wall")).rows("#");
    first().every(0, inc("frames") + inc("seen", "second.alive"));
    after("wait 4", "seen == 1");
  }
}

TEST_F(Shortcuts, ManyMayAskForTheNearestOfManyThatDoNotCount) {
  world(400, 300, "all");
  const auto scattered = [&](const char* name) -> ObjectText& {
    return boxes(name, 600, "index * 7 % 400", "index * 13 % 300");
  };
  scattered("unshown").unshown();
  scattered("unwanted").variable("wanted", "index == 599");
  scattered("askers").every(0, inc("trail", "distance(self, unshown) under 50") +
                                   with("object='unwanted' pick='nearest'", when("it.wanted") + hit));
  after("wait 1", "hits == 600");
  expect("trail == 0");
}

TEST_F(Shortcuts, ManyRulesRunInFileOrder) {
  ObjectText& mover = box("mover").velocity(10, 0).rule("class='mine'", mark(1));
  for (int index = 0; index < 20; ++index) {
    const std::string name = fmt::format("far{}", index);
    box(name, 500, 500).ofClass(name + "Kind").collides();
    mover.rule(index % 2 == 0 ? attribute("object", name) : attribute("class", name + "Kind"), mark(9));
  }
  boxes("mines", 2, "index * 15", 0).ofClass("mine").collides();
  mover.rule("object='mines.2'", mark(2)).rule("", mark(3)).rule("object='mines'", mark(4));
  mover.rule("class='mine'", when("other.index == 2") + mark(5));
  first().key("a", set("mover.x", 26));
  after("wait 1", "trail == 134");
  after("set trail 0\ntap a", "trail == 12345");
}

TEST_F(Shortcuts, ALoneDoorAmongFixedBricksOfItsClassIsTouchedBeforeAndAfterItMoves) {
  boxes("bricks", 20, "index * 15", 200).ofClass("wall").collides();
  box("door", 100, 0).ofClass("wall").collides().onKey("k", inc("self.x", -100));
  boxes("lamps", 30, "index * 12", 250);
  first().key("j", with("object='lamps'", inc("it.x")));
  box("ball", 50, 0).velocity(10, 0).rule("class='wall'", std::string("<bounce/>") + hit);
  after("wait 5", "hits == 1; ball.x == 80");
  after("tap k; wait 7", "hits == 2; ball.x == 20");
}

}  // namespace
}  // namespace xge::test
