#include "seats/stage.hpp"

namespace xge::test {
namespace {

/// The seat `one` drives `a`, and the mind `brain` drives `b` down the screen.
class Pairing : public Stage {
public:
  ObjectText& one = seat("one", "a", "d=right");
  ObjectText& brain = mind("brain", "b").after(0, hold("down"));

  /// Checks all the links. The names are those of the drivers of `a` and `b`.
  void expectDrivers(const std::string& ofA, const std::string& ofB) {
    const auto expectHeld = [&](const std::string& link, const std::string& held) {
      EXPECT_EQ(now().value(link + " == " + held), 1) << link << " should be " << held;
    };
    for (const auto& [name, driver] : {std::pair<std::string, std::string>{"a", ofA}, {"b", ofB}}) {
      expectHeld(name + ".driver", driver);
      expectHeld(name + ".seat", driver == "one" ? driver : "nobody");
    }
    for (const std::string driver : {"one", "brain"}) {
      if (now().value(driver + ".alive") == 0) continue;
      expectHeld(driver + ".body", driver == ofA ? "a" : driver == ofB ? "b" : "nobody");
    }
  }
  void run(std::string_view commands) {
    first().key("n", commands);
    now().play("hold d; wait 2; tap n; wait 2");
  }
};

TEST_F(Pairing, StartsAsTheDriversSay) { expectDrivers("one", "brain"); }

TEST_F(Pairing, SettingABodyOustsItsDriver) {
  run(set("one.body", "b"));
  expectDrivers("nobody", "one");
  now().expect("a.x == 102; b.y == 102; b.x == 203");
}

TEST_F(Pairing, SettingADriverIsTheSame) {
  run(set("a.driver", "brain"));
  expectDrivers("brain", "nobody");
}

TEST_F(Pairing, SoIsSettingASeat) {
  run(set("b.seat", "one"));
  expectDrivers("nobody", "one");
}

TEST_F(Pairing, NobodyAndWhatIsNoBodyOrDriverPartThem) {
  box("rock");
  run(set("one.body", "rock") + set("b.driver", "a"));
  expectDrivers("nobody", "nobody");
}

TEST_F(Pairing, SettingWhatIsSoAlreadyLetsGoOfNothing) {
  run(set("brain.body", "b") + swap("b", "b"));
  now().expect("b.y == 105");
}

TEST_F(Pairing, ASwapLetsGoUntilTheNextPress) {
  run(swap("a", "b"));
  expectDrivers("brain", "one");
  now().expect("a.x == 102; a.y == 100; b.x == 200; b.y == 102");
  after("release d; hold d; wait 2", "b.x == 202; a.x == 102");
}

TEST_F(Pairing, ASwapWithAFreeBodyMovesTheDriver) {
  run(set("brain.body", "nobody") + swap("b", "a"));
  expectDrivers("nobody", "one");
}

TEST_F(Pairing, ASwapInMidMoveStopsBothWhereTheyAre) {
  box("post", 112.5, 100).collides();
  a.rule("object='post' once='true'", swap("b"));
  after("hold d; wait 5", "a.x ~ 102.5; b.y ~ 102.5");
  expectDrivers("brain", "one");
}

TEST_F(Pairing, ADriverThatDiesFreesItsBodyAndCanStillNameIt) {
  brain.dies(set("self.body.shots", 7));
  run(on("die", "brain"));
  expectDrivers("one", "nobody");
  now().expect("b.y == 102; b.shots == 7");
}

TEST_F(Pairing, ADeadDriverOustsNobody) {
  run(on("die", "brain") + set("brain.body", "a"));
  expectDrivers("one", "nobody");
}

TEST_F(Pairing, ABodyThatDiesOrIsResetKeepsItsDriver) {
  run(swap("a", "b") + on("die", "a") + on("reset", "b"));
  expectDrivers("brain", "one");
}

TEST_F(Pairing, ADriverThatIsResetGoesBackToItsFirstBody) {
  run(swap("a", "b") + on("reset", "one"));
  expectDrivers("one", "nobody");
}

TEST_F(Pairing, SoDoesOneThatIsSpawned) {
  run(swap("a", "b") + on("die", "brain") + spawn("brain"));
  expectDrivers("nobody", "brain");
}

TEST_F(Pairing, ABodyThatIsSpawnedKeepsOnlyTheDriverThatStartsWithIt) {
  first().key("m", swap("a", "b") + on("die", "a") + spawn("a"));
  run(on("die", "a") + spawn("a"));
  expectDrivers("one", "brain");
  after("release d; hold d; wait 2", "a.x == 102");
  now().play("tap m");
  expectDrivers("nobody", "one");
}

TEST_F(Pairing, SoDoesOneThatIsFired) {
  box("gun").onKey("g", on("fire", "a"));
  run(swap("a", "b") + on("die", "a"));
  now().play("tap g");
  expectDrivers("nobody", "one");
}

TEST_F(Pairing, ASpawnedBodysOldDriverIsNotDisturbedAfterwards) {
  run(swap("a", "b") + on("die", "a") + spawn("a") + set("brain.body", "b") + set("one.body", "a"));
  expectDrivers("one", "brain");
}

TEST_F(Pairing, AFullResetPairsThemAsAtTheStart) {
  run(swap("a", "b") + on("die", "one") + "<reset/>");
  expectDrivers("one", "brain");
}

TEST_F(Pairing, EachMindOfAPoolFindsItsOwnBody) {
  boxes("drones", 3).hidden().action("right", move("right", 1));
  mind("swarm", "")
      .hidden()
      .count(3)
      .arrives(spawn("drones", set("self.body", "it")) + hold("right", "index != 2"));
  run(spawn("swarm") + spawn("swarm"));
  now().expect("drones.1.x == 3; drones.2.x == 0; (drones.2.driver == swarm.2) == 1; remaining(drones) == 2");
}

}  // namespace
}  // namespace xge::test
