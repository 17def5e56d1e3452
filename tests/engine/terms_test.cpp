#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "engine/agreement.hpp"
#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "support/game_text.hpp"
#include "support/played_game.hpp"

// The engine works expressions out as terms, and the oracle interprets them.
namespace xge::test {
namespace {

class ExpressionMaker {
public:
  explicit ExpressionMaker(std::uint64_t seed) : dice_(seed) {}

  /// `names` are the objects that it may read, and `formulas` how many of the global ones.
  std::string make(std::initializer_list<const char*> names, int formulas, int depth) {
    if (depth == 0) return leaf(names, formulas);
    const auto next = [&] { return make(names, formulas, dice_.between(0, depth - 1)); };
    const std::string a = next();
    const std::string b = next();
    const std::string c = next();
    switch (dice_.between(0, 7)) {
      case 0:
        return fmt::format(
            "{}({})",
            dice_.among({"-", "not ", "abs", "sgn", "sqrt", "floor", "ceil", "round", "sin", "cos", "tan"}),
            a);
      case 1: return fmt::format("{}({}, {})", dice_.among({"min", "max", "atan2"}), a, b);
      case 2: return fmt::format("{}({}, {}, {})", dice_.among({"clamp", "pick"}), a, b, c);
      case 3: return fmt::format("pick(({}) % 5, {}, {}, 7, {})", a, b, c, next());
      case 4: return fmt::format("(({}) ? ({}) : ({}))", a, b, c);
      default:
        return fmt::format("(({}) {} ({}))", a,
                           dice_.among({"+", "-", "*", "/", "%", "^", "==", "!=", "under", "atmost", "over",
                                        "atleast", "and", "or", "xor"}),
                           b);
    }
  }

private:
  std::string leaf(std::initializer_list<const char*> names, int formulas) {
    const int kind = dice_.between(0, 5);
    if (kind == 0) return std::to_string(dice_.between(0, 3));
    if (kind == 1) {
      return dice_.among({"g", "coin", "remaining(balls)", "mouse.x", "is(post, lit)", "is(balls, lit)"});
    }
    if (kind == 2 && formulas > 0) return fmt::format("f{}", dice_.between(0, formulas - 1));
    const char* name = dice_.among(names);
    return fmt::format(
        "{}.{}", name,
        dice_.among({"x", "y", "vx", "vy", "width", "height", "speed", "v", "twice", "isLeft", "alive"}));
  }

  Dice dice_;
};

/// Balls cross a post and each other, and work expressions out on every frame and at every touch.
std::string sceneOfExpressions(std::uint64_t seed) {
  constexpr int formulas = 4;
  constexpr int results = 6;
  ExpressionMaker maker(seed);
  GameText text;
  text.window(60, 60);
  text.global("g", 2);
  text.formula("coin", random(0, 1));
  for (int index = 0; index < formulas; ++index) {
    text.formula(fmt::format("f{}", index), maker.make({"post", "mover"}, index, 3));
  }
  const auto furnish = [](ObjectText& object) -> ObjectText& {
    object.variable("v", 3).formula("twice", "2 * self.v + self.x").formula("isLeft", "self.x under 25");
    object.mode("dark").after(0.1, become("lit"));
    object.mode("lit").after(0.05, become("dark"));
    return object.link("friend").collides();
  };
  furnish(text.box("post", 25, 25));
  furnish(text.box("mover", 5, 30)).velocity(1, 0.5).rule("edge='all'", "<bounce/>");
  ObjectText& balls = furnish(text.boxes("balls", 3, random(0, 50), random(0, 50)));
  balls.velocity(random(-4, 4), random(-4, 4)).rule("edge='all'", "<bounce/>");
  std::string always;
  std::string atTouch = set("self.friend", "other");
  for (int index = 0; index < results; ++index) {
    const std::string name = fmt::format("r{}", index);
    balls.variable(name, 0).variable(name + "t", 0);
    always += set("self." + name, maker.make({"self", "post", "mover", "self.friend"}, formulas, 4));
    atTouch += set("self." + name + "t", maker.make({"self", "other", "mover"}, formulas, 3));
  }
  balls.every(0, always + inc("g", "self.r0 over 0 ? 1 : -1")).rule("", atTouch);
  return text.xml();
}

TEST(Terms, RandomExpressionsGiveWhatTheInterpreterDoes) {
  std::uint64_t touches = 0;
  for (int scene = 1; scene <= scenesToTry(200); ++scene) {
    const auto seed = static_cast<std::uint64_t>(scene);
    const std::string xml = sceneOfExpressions(seed);
    ASSERT_TRUE(agreesWithOracle(gameFromText(xml), seed, 20, touches)) << "\n" << xml;
  }
  EXPECT_GT(touches, 0U);
}

TEST(Terms, AVeryLongSumOrPickTakesNoMoreStack) {
  constexpr int length = 9000;
  std::string sum = "g";
  std::string choices = "pick(g * 4000";
  for (int index = 1; index < length; ++index) {
    sum += "+g";
    choices += fmt::format(",{}", index);
  }
  GameText text;
  text.global("g", 2);
  text.global("sum", 0);
  text.global("choice", 0);
  text.box("box").every(0, set("sum", sum) + set("choice", choices + ")"));
  World world = gameFromText(text.xml()).start(0);
  Stepper(world).step(world);
  EXPECT_EQ(world.evaluate(world.compile("sum")), 2 * length);
  EXPECT_EQ(world.evaluate(world.compile("choice")), 8000);
}

}  // namespace
}  // namespace xge::test
