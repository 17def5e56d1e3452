// A condition, a `<while>` and a text are looked at again only when what they read may have changed. Each of
// these games has no other reason to look.

#include <functional>

#include "rules/scene.hpp"

namespace xge::test {
namespace {

class Waking : public Scene {
public:
  /// `test` is false until the key K runs `commands`, and each kind of watcher must see it come true.
  void expectSeen(const char* test, const std::string& commands, const std::function<void()>& describe) {
    for (const char* read : {test, "answer"}) {
      const auto follow = [&](const std::function<void()>& watch, const char* before,
                              const char* afterwards) {
        SCOPED_TRACE(std::string(test) + " as " + read + ", for " + afterwards);
        clear();
        describe();
        formula("answer", test);
        first().key("k", commands);
        watch();
        after("wait 3; tap j; wait 3", before);
        after("tap k; wait 1", afterwards);
      };
      follow([&] { first().condition("once='true'", when(read) + hit); }, "hits == 0", "hits == 1");
      follow([&] { box("judge").condition("once='true'", when(read) + hit); }, "hits == 0", "hits == 1");
      follow([&] { box("sign").onlyWhile(read); }, "not sign.alive", "sign.alive");
      follow(
          [&] {
            object("shown", number(std::string("(") + read + ") ? 1000 : 1"));
            object("one", number(1));
          },
          "shown.width == one.width", "shown.width over 3 * one.width");
    }
  }

  ObjectText& lamps(int count) {
    ObjectText& group = boxes("lamps", count).ofClass("light");
    group.mode("off");
    group.mode("on");
    return group;
  }
};

TEST_F(Waking, SeesObjectsComeAndGo) {
  expectSeen("not lamps.2.alive", on("die", "lamps.2"), [&] { lamps(3); });
  expectSeen("remaining(lamps) == 2", on("die", "lamps.2"), [&] { lamps(3); });
  expectSeen("remaining(light) == 1", spawn("lamps"), [&] { lamps(3).hidden(); });
}

TEST_F(Waking, SeesAChangeOfMode) {
  const std::string light = become("on", "lamps.2");
  expectSeen("is(lamps.2, on)", light, [&] { lamps(3); });
  expectSeen("is(light, on)", light, [&] { lamps(3); });
  expectSeen("remaining(lamps, is(it, on)) == 1", light, [&] { lamps(3); });
  expectSeen("is(chosen, on)", light, [&] {
    lamps(3);
    link("chosen", "lamps.2");
  });
  expectSeen("not is(lamps, off)", on("die", "lamps"), [&] { lamps(3); });
}

TEST_F(Waking, SeesWhatAResetPutsBack) {
  const auto changedBy = [&](const std::string& commands) {
    return [this, commands] {
      global("begun", 0);
      box("thing").variable("v", 0).link("friend").onKey("j", commands + set("begun", 1));
    };
  };
  const std::string reset = on("reset", "thing");
  expectSeen("begun and thing.v == 0", reset, changedBy(set("self.v", 1)));
  expectSeen("begun and not thing.friend", reset, changedBy(set("self.friend", "thing")));
  expectSeen("begun and not thing.mirrored", reset, changedBy(set("self.mirrored", 1)));
}

TEST_F(Waking, SeesALinkCutByANewLife) {
  expectSeen("not chosen", on("die", "lamps.1") + spawn("lamps"), [&] {
    lamps(1);
    link("chosen", "lamps.1");
  });
}

TEST_F(Waking, LooksAtANewcomerAndAtANewMode) {
  pool("late", 1).condition("once='true'", when("hits == 0") + mark(1));
  pool("barred", 1).onlyWhile("hits == 1");
  lamps(1).mode("watchful").condition("once='true'", when("hits == 0") + mark(2));
  first().key("a", spawn("late")).key("b", spawn("barred")).key("c", become("watchful", "lamps"));
  after("wait 3; tap a; wait 1", "trail == 1");
  after("wait 3; tap b; wait 1", "remaining(barred) == 0");
  after("wait 3; tap c; wait 1", "trail == 12");
}

}  // namespace
}  // namespace xge::test
