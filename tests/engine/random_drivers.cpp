#include "engine/random_drivers.hpp"

#include <array>

#include "engine/dice.hpp"
#include "support/seated_text.hpp"
#include "support/world_text.hpp"

namespace xge::test {
namespace {

constexpr std::array actions{"left", "right", "up", "down", "go", "act", "combo"};

class Writer {
public:
  explicit Writer(std::uint64_t seed) : dice_(seed) {}

  std::string write() {
    game_.window(120, 90);
    game_.world(200, 100);
    game_.global("flag", 0);
    game_.map("land", 20)
        .legend(tile('#', "wall", rectangle(20, 20)))
        .rows("########## #........# #...##...# #........# ##########");
    for (const char* name : {"a", "b", "c"}) {
      const int x = dice_.between(20, 60);
      addBody(game_.body(name, x, dice_.between(20, 70)));
    }
    addBody(game_.boxes("pack", 2, 150, 30).hidden().action("left", move("left", 2)));
    addDriver(game_.seat("one", "a", "a=left d=right w=go f=act e=combo", "<camera/>"));
    addDriver(game_.seat("two", "b", "j=left l=combo i=go k=act", "<camera/>"));
    addDriver(game_.mind("brain", "c"));
    addDriver(game_.mind("swarm", "").hidden().count(2).arrives(set("self.body", anyBody())));
    addInputs(game_.first());
    addInputs(game_.state("paused").showsState("main"));
    addInputs(game_.state("few").shows("land a b c pack").shows(anyDriver()).shows(anyDriver()));
    return game_.xml();
  }

private:
  std::string anyBody() { return dice_.among({"a", "b", "c", "pack.1", "pack.2", "one.body", "brain.body"}); }
  std::string anyDriver() { return dice_.among({"one", "two", "brain", "swarm.1", "swarm.2"}); }
  std::string anyTest() {
    return dice_.among({"flag", "not flag", "a.seat", "c.driver", "two.mouse.x over 60"});
  }
  std::string anyAction() { return actions.at(dice_.between(0, actions.size() - 1)); }

  /// Each roll has a statement to itself, since compilers work out arguments in different orders.
  std::string anyUpset() {
    const std::string body = anyBody();
    const std::string second = anyBody();
    const std::string driver = anyDriver();
    const std::string named = dice_.among({"a", "b", "c", "pack", "one", "brain", "swarm"});
    switch (dice_.between(0, 10)) {
      case 0: return swap(body, second);
      case 1: return set(driver + ".body", body);
      case 2: return set(body + ".driver", driver);
      case 3: return on("die", named) + spawn(named);
      case 4: return on("die", dice_.oneIn(2) ? body : driver);
      case 5: return on("reset", body);
      case 6: return on("reset", driver);
      case 7: return spawn(named);
      case 8: return "<spawn class='body' pick='random'/>";
      case 9: return become(dice_.among({"plain", "odd"}), body);
      default: return set("flag", "not flag");
    }
  }

  void addBody(ObjectText& body) {
    body.ofClass("body").sticksTo("wall").rule("class='body' once='true'",
                                               dice_.oneIn(2) ? swap("other") : anyUpset());
    body.action("go", when(anyTest()) + move("down", 2)).action("go", when("held(act)") + move("up", 3));
    body.action("act", anyUpset() + trigger("", "go"));
    std::string combo = trigger("", "left") + trigger("", "act");
    combo += trigger(anyBody(), "go") + with("object='self'", trigger("it", "left"));
    body.action("combo", combo + on("fire", "pack"));
    body.mode("plain");
    body.mode("odd").action("left", move("right", 1));
    if (dice_.oneIn(4)) body.onlyWhile(anyTest());
  }

  void addDriver(ObjectText& driver) {
    if (dice_.oneIn(3)) driver.onlyWhile(anyTest());
    for (int timers = dice_.between(0, 3); timers > 0; --timers) {
      const std::string action = anyAction();
      const std::string commands =
          dice_.oneIn(4) ? seek(attribute("object", anyBody())) : hold(action, anyTest());
      driver.every(dice_.real(0, 0.2), commands);
    }
  }

  void addInputs(StateText& state) {
    for (const char* key : {"p", "q", "r", "d", "l"}) {
      std::string commands;
      for (int left = dice_.between(1, 4); left > 0; --left) {
        commands +=
            dice_.oneIn(4)
                ? element("goto", attribute("state", dice_.among({"main", "main", "paused", "few"})), "")
            : dice_.oneIn(4) ? trigger(anyBody(), "combo")
                             : anyUpset();
      }
      state.key(key, commands);
    }
    state.every(dice_.real(1, 3), "<reset/>");
  }

  Dice dice_;
  SeatedText game_;
};

}  // namespace

std::string randomDrivers(std::uint64_t seed) { return Writer(seed).write(); }

}  // namespace xge::test
