// Live rules that run away must halt or be refused.

#include "rules/scene.hpp"

namespace xge::test {
namespace {

using Runaways = Scene;

TEST_F(Runaways, AnActionThatTriggersItselfHalts) {
  box("a").onKey("k", hit + trigger("", "k"));
  expectHalt("tap k", "limit of 64");
  const double hits = now().value("hits");
  now().play("wait 1; tap k");
  EXPECT_EQ(now().value("hits"), hits);
}

TEST_F(Runaways, RecursionThatEndsIsFine) {
  box("a").action("count", when("hits under 60") + hit + trigger("", "count")).after(0, trigger("", "count"));
  after("wait 1", "hits == 60");
  expectFaults(0);
}

TEST_F(Runaways, TriggersThatDoubleHalt) {
  box("a")
      .action("split",
              when("hits under 50") + hit + trigger("", "split") + trigger("", "split") + inc("hits", -1))
      .after(0, trigger("", "split"));
  expectHalt("wait 1", "commands");
}

TEST_F(Runaways, ArrivalsThatSpawnWithoutEndHalt) {
  pool("a", 1000).arrives(spawn("a"));
  first().key("k", spawn("a"));
  expectHalt("tap k", "limit of 64");
}

TEST_F(Runaways, ADeathWithinOnesOwnDiesDoesNotRunItAgain) {
  box("a").onKey("k", "<die/>").dies(hit + on("reset", "self") + "<die/>");
  after("tap k", "hits == 1; not a.alive");
}

TEST_F(Runaways, DeathsThatReviveAndKillEachOtherHalt) {
  box("a").onKey("k", "<die/>").dies(on("reset", "b") + on("die", "b"));
  box("b").dies(on("reset", "a") + on("die", "a"));
  expectHalt("tap k", "commands");
}

TEST_F(Runaways, NewcomersThatDieAndSpawnHalt) {
  pool("a", 3).arrives("<die/>").dies(spawn("a"));
  first().key("k", spawn("a"));
  expectHalt("tap k", "commands");
}

TEST_F(Runaways, AFormulaThatReadsItselfThroughALinkIsRefused) {
  box("a").link("next", "a").formula("depth", "1 + self.next.depth").every(0, set("hits", "self.depth"));
  expectRefused("depth");
}

TEST_F(Runaways, ALongChainOfFormulasIsRefused) {
  formula("f0", "hits");
  for (int n = 1; n <= 5000; ++n) formula("f" + std::to_string(n), "f" + std::to_string(n - 1) + " + 1");
  first().every(0, set("trail", "f5000"));
  expectRefused("64");
}

TEST_F(Runaways, FormulasThatDoubleHalt) {
  formula("f0", "hits");
  for (int n = 1; n <= 50; ++n) {
    const std::string last = "f" + std::to_string(n - 1);
    formula("f" + std::to_string(n), std::string(last).append(" + ").append(last));
  }
  first().every(0, set("trail", "f50"));
  expectHalt("wait 1", "limit");
}

TEST_F(Runaways, QuestionsWithinQuestionsHalt) {
  boxes("a", 1000);
  first().every(0, set("hits", "remaining(a, remaining(a, remaining(a, remaining(a, it.x))))"));
  expectHalt("wait 1", "tests");
}

TEST_F(Runaways, AGuardThatAsksAboutItsOwnKeyEnds) {
  box("a").onKey("k", when("held(k)") + move("right", 1));
  after("hold k; wait 3", "a.x atleast 2");
}

TEST_F(Runaways, StatesThatGoToEachOtherTakeAFrameEach) {
  first().condition("", when(1) + hit + "<goto state='b'/>");
  state("b").condition("", when(1) + hit + "<goto state='main'/>");
  after("wait 5", "hits == 5; state b");
}

TEST_F(Runaways, AStepperServesOtherWorldsAfterAHalt) {
  boxes("a", 3)
      .action("dive", with("object='a'", trigger("it", "dive")))
      .dies(hit + trigger("", "deep"))
      .action("deep", when("trail") + trigger("", "dive"));
  first().key("k", on("die", "a.1") + on("die", "a.2"));
  const World start = now().world();
  expectHalt("set trail 1; tap k", "limit of 64");
  now().world() = start;
  after("tap k", "hits == 2");
}

}  // namespace
}  // namespace xge::test
