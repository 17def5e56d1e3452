#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>

#include "engine/agreement.hpp"
#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "support/game_text.hpp"
#include "support/played_game.hpp"

// The engine puts one test to many objects at once, and the oracle to each in turn.
namespace xge::test {
namespace {

class TestMaker {
public:
  explicit TestMaker(Dice& dice) : dice_(dice) {}

  /// `who` is "self" or "it".
  std::string test(const char* who, int depth = 2) {
    if (depth > 0 && dice_.between(0, 2) != 0) {
      const std::string first = test(who, depth - 1);
      return fmt::format("{}(({}) {} ({}))", dice_.among({"", "", "not "}), first,
                         dice_.among({"and", "and", "or", "xor"}), test(who, depth - 1));
    }
    std::string first = number(who, 2);
    if (dice_.between(0, 5) == 0) return first;
    return fmt::format("({}) {} ({})", first, dice_.among({"==", "!=", "under", "atmost", "over", "atleast"}),
                       number(who, 1));
  }

private:
  std::string number(const char* who, int depth) {
    const int kind = dice_.between(depth == 0 ? 1 : 0, 7);
    if (kind == 0) {
      const std::string first = number(who, depth - 1);
      return fmt::format("({}) {} ({})", first, dice_.among({"+", "-", "*", "/"}), number(who, depth - 1));
    }
    if (kind == 1) return dice_.among({"0", "1", "2", "30", "g % 3", "post.x", "self.v", "self.x"});
    if (kind == 2) {
      return fmt::format(fmt::runtime(dice_.among({"is({}, lit)", "is(balls.2, spent)", "distance({}, post)",
                                                   "distance(self, {})", "is(post, lit)", "round(coin)"})),
                         who);
    }
    return fmt::format("{}.{}", who, dice_.among({"x", "y", "vx", "speed", "v", "v", "index", "twice"}));
  }

  Dice& dice_;
};

/// Groups that lie across words, whose conditions change what those of the later members read.
std::string sceneOfTests(std::uint64_t seed) {
  Dice dice(seed);
  TestMaker maker(dice);
  GameText text;
  text.window(60, 60);
  text.global("g", 0);
  text.global("found", 0);
  text.formula("coin", random(0, 1));
  const auto furnish = [&](ObjectText& object, const std::string& name) -> ObjectText& {
    const auto condition = [&](ObjectText& owner, const std::string& commands) {
      // With them all, nearly every object would be concerned by one.
      if (dice.oneIn(2)) return;
      const std::string once = dice.among({"", "once='true'"});
      owner.condition(once, when(maker.test("self")) + inc("g") + commands);
    };
    object.ofClass("thing").variable("v", "index % 3").formula("twice", "2 * self.v");
    condition(object, with("object='" + name + "' pick='random'", set("it.v", "g % 3")));
    if (dice.oneIn(4)) {
      object.condition("variable='v'", when(maker.test("self")) + "<atleast>2</atleast>" + set("self.v", 0));
    }
    condition(object.mode("dark"), become("lit"));
    condition(object.mode("lit").after(0.05, become("dark")), set("self.v", "g % 2"));
    return object;
  };
  ObjectText& balls =
      furnish(text.boxes("balls", dice.among({4, 9, 70}), random(0, 50), random(0, 50)), "balls");
  balls.velocity(random(-4, 4), random(-4, 4)).rule("edge='all'", "<bounce/>");
  // Only the balls have it, and the others can be asked only as a class.
  balls.mode("spent").after(0.1, "<die/>");
  furnish(text.boxes("pegs", dice.among({5, 66}), random(0, 50), random(0, 50)), "pegs");
  ObjectText& post = furnish(text.box("post", 25, 25), "pegs");

  std::string asking = with("object='balls' pick='random'", become("spent", "it"));
  for (const auto& [name, target] :
       {std::pair{"balls", "object='balls'"}, {"pegs", "object='pegs'"}, {"thing", "class='thing'"}}) {
    asking += inc("found", fmt::format("remaining({}, {})", name, maker.test("it")));
    if (std::string_view(name) != "pegs") {
      asking += inc("found", fmt::format("remaining({}, is(it, spent))", name));
    }
    const std::string pick = dice.among({"", " pick='first'", " pick='nearest'", " pick='random'"});
    asking += with(target + pick, when(maker.test("it")) + inc("found", "it.index"));
  }
  post.every(0, asking);
  balls.rule("object='post'", asking);
  post.collides();
  return text.xml();
}

TEST(Sieves, RandomTestsPickTheObjectsThatTheInterpreterDoes) {
  std::uint64_t touches = 0;
  for (int scene = 1; scene <= scenesToTry(150); ++scene) {
    const auto seed = static_cast<std::uint64_t>(scene);
    const std::string xml = sceneOfTests(seed);
    ASSERT_TRUE(agreesWithOracle(gameFromText(xml), seed, 12, touches)) << "\n" << xml;
  }
  EXPECT_GT(touches, 0U);
}

}  // namespace
}  // namespace xge::test
