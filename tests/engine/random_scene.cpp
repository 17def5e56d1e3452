#include "engine/random_scene.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/dice.hpp"
#include "engine/random_conduct.hpp"
#include "engine/random_world.hpp"
#include "support/game_text.hpp"

// Compilers work out a call's arguments in different orders, so no call here rolls the dice twice.
namespace xge::test {
namespace {

class SceneMaker {
public:
  SceneMaker(const SceneKind& kind, std::uint64_t seed) : kind_(kind), dice_(seed) {}

  std::string make() {
    game_.window(kind_.side, kind_.side);
    game_.global("log", 0);
    if (kind_.isLive) game_.formula("coin", random(0, 1));
    game_.object("score", number("log % 1000", 14), "window.right - score.width", 2).pixel();
    for (int family = 0; family < kind_.families; ++family) addFamily(family);
    if (kind_.isWorld) addRandomTerrain(game_, kind_, dice_);
    game_.first().key("r", "<reset />");
    game_.first().condition(R"(class="c0")", R"(<remaining>0</remaining><reset object="f0" />)");
    return game_.xml();
  }

private:
  double amount(double least, double most) { return kind_.amount(dice_, least, most); }
  std::string anyFamily() { return fmt::format("f{}", dice_.between(0, kind_.families - 1)); }
  std::string anyClass() { return fmt::format("c{}", dice_.between(0, 3)); }
  std::string anyDirection() { return dice_.among({"up", "down", "left", "right"}); }

  std::string shape() {
    const double most = dice_.oneIn(10) ? kind_.side / 2.0 : 12;
    const double width = amount(2, most);
    switch (dice_.between(0, 6)) {
      case 0:
      case 1: return circle(width / 2);
      case 2: return bitmap("*..* .**. *... ****", dice_.between(1, 3));
      default: return rectangle(width, amount(2, 12));
    }
  }

  /// One value for all the cells, or a draw for each.
  std::string spread(double least, double most, bool eachItsOwn) {
    if (eachItsOwn && !kind_.onLattice) return fmt::format(R"(<random min="{}" max="{}" />)", least, most);
    return fmt::format("{}", amount(least, most));
  }

  std::string command(bool atEdge) {
    const std::string family = anyFamily();
    const std::string direction = anyDirection();
    switch (dice_.between(0, 19)) {
      case 0: return "<die />";
      case 1: return "<reset />";
      case 2: return dice_.oneIn(3) ? "<stop />" : "";
      case 3: return fmt::format(R"(<reset object="{}" />)", family);
      case 4: return fmt::format(R"(<release object="{}">2</release>)", family);
      case 5: return fmt::format(R"(<fire object="{}" />)", family);
      case 6: return fmt::format(R"(<move direction="{}">{}</move>)", direction, amount(0, 20));
      case 7: return fmt::format(R"(<hop direction="{}">{}</hop>)", direction, amount(0, 8));
      case 8:
      case 9: return atEdge ? "<wrap />" : "<carry />";
      case 10:
      case 11:
      case 12: return "<stick />";
      default: return "<bounce />";
    }
  }

  void addRule(ObjectText& object) {
    std::string filters;
    if (dice_.oneIn(2)) filters += fmt::format(R"(class="{}" )", anyClass());
    if (dice_.oneIn(5)) filters += fmt::format(R"(object="{}" )", anyFamily());
    if (dice_.oneIn(6)) filters += fmt::format(R"(unless="{}" )", anyClass());
    std::string commands = dice_.oneIn(8) ? dice_.among({"<slower>4</slower>", "<faster>4</faster>"}) : "";
    // The log depends on the order of all the touches.
    commands +=
        fmt::format(R"(<inc variable="log">(log * 31 + {}) % 1000003 - log</inc>)", dice_.between(1, 999));
    for (int count = dice_.between(0, 2); count > 0; --count) commands += command(false);
    object.rule(filters, commands);
  }

  void addSprite(ObjectText& object) {
    if (kind_.isWorld && dice_.oneIn(3)) {
      object.sprite(randomHull(kind_, dice_));
      if (dice_.oneIn(2)) object.heading(amount(0, 360)).every(0.05, inc("self.heading", 45));
      if (dice_.oneIn(3)) object.every(0.1, set("self.mirrored", "log % 2"));
    } else if (dice_.oneIn(10)) {
      object.sprite(line(0, 0, 14, 6, 2) + line(14, 6, 3, 12)).heading(amount(0, 360)).pixel();
    } else if (dice_.oneIn(12)) {
      object.sprite(bitmap("**. .** *..", 3), "a")
          .sprite(bitmap("..* *.. ***", 3), "b")
          .animation(0.05, "a b")
          .pixel();
    } else {
      const int columns = dice_.between(1, kind_.mostCells);
      const int rows = dice_.between(1, kind_.mostCells);
      const double gap = amount(-4, 6);
      object.sprite(grid(columns, rows, shape(), gap, gap));
      if (dice_.oneIn(5)) object.pixel();
    }
  }

  void addFamily(int number) {
    ObjectText& group = game_.group(fmt::format("f{}", number)).ofClass(number == 0 ? "c0" : anyClass());
    addSprite(group);
    group.collides(dice_.oneIn(12) ? "false" : "true");
    if (dice_.oneIn(3)) group.lockstep();
    if (dice_.oneIn(10)) group.hidden();
    const bool moves = !dice_.oneIn(3);
    if (moves && dice_.oneIn(4)) group.acceleration(0, amount(0, 2));
    if (moves) group.rule(R"(edge="all")", dice_.oneIn(3) ? command(true) : "<bounce />");
    for (int count = dice_.between(0, 2); count > 0; --count) addRule(group);
    if (kind_.isLive) addRandomConduct(group, kind_, dice_);
    if (kind_.isWorld && !dice_.oneIn(4)) addRandomWays(group, kind_, dice_);
    if (number < 4) {
      const std::string direction = anyDirection();
      const char* verb = dice_.among({"move", "hop", "accelerate"});
      group.onKey(std::string(1, static_cast<char>('a' + number)),
                  fmt::format(R"(<{0} direction="{1}">2</{0}>)", verb, direction));
    }
    for (int count = dice_.between(1, 2); count > 0; --count) {
      const bool scattered = dice_.oneIn(2);
      const double speed = !moves ? 0 : dice_.oneIn(10) ? 80 : 5;
      const std::string x = spread(0, kind_.side * 0.7, scattered);
      const std::string vx = spread(-speed, speed, scattered && moves);
      ObjectText& member = group.member().at(x, spread(0, kind_.side * 0.7, scattered));
      member.velocity(vx, spread(-speed, speed, scattered && moves));
    }
  }

  SceneKind kind_;
  Dice dice_;
  GameText game_;
};

}  // namespace

double SceneKind::amount(Dice& dice, double least, double most) const {
  const double value = dice.real(least, most);
  return onLattice ? 2 * std::round(value / 2) : value;
}

std::string randomScene(const SceneKind& kind, std::uint64_t seed) { return SceneMaker(kind, seed).make(); }

}  // namespace xge::test
