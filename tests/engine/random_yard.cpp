#include "engine/random_yard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "support/world_text.hpp"

// Compilers work out the operands of a call or a sum in different orders, so none here rolls the dice twice.
namespace xge::test {
namespace {

constexpr int cell = 12;
constexpr int cells = Yard::side / cell;

std::string spriteOf(const PlainShape& shape) {
  if (shape.radius != 0) return circle(shape.radius);
  const Vec2 size = shape.points[2];
  return shape.points == PlainShape::box(size).points ? rectangle(size.x, size.y) : polygon(shape.points);
}

class YardMaker {
public:
  YardMaker(const YardKind& kind, std::uint64_t seed) : kind_(kind), dice_(seed) {}

  Yard make() {
    yard_.wraps = dice_.oneIn(4);
    game_.world(Yard::side, Yard::side, yard_.wraps ? "horizontal" : "");
    game_.global("shut", 0);
    game_.first().every(0.2, set("shut", "not shut"));
    const std::string rows = layTiles();
    std::vector<std::pair<PlainShape, Vec2>> rocks;
    for (int count = dice_.between(0, 3); count > 0; --count) {
      const PlainShape rock = anyShape(30);
      rocks.emplace_back(rock, anywhere());
      yard_.solids.push_back(rock.movedBy(rocks.back().second));
    }
    for (int count = dice_.between(2, 6); count > 0; --count) addBody();
    for (const auto& [rock, at] : rocks) {
      game_.object(nextName(), spriteOf(rock), at.x, at.y).ofClass("solid").collides();
    }
    ObjectText& map = game_.map("yard", cell).rows(rows);
    for (const auto& [character, shape] : tiles_) {
      map.legend(tile(character, "solid", spriteOf(shape), point("position", 0, 0)));
    }
    for (int count = kind_.hasLifts ? dice_.between(1, 3) : 0; count > 0; --count) addLift();
    yard_.xml = game_.xml();
    return yard_;
  }

private:
  double amount(double least, double most) {
    const double value = dice_.real(least, most);
    return kind_.onLattice ? std::round(value) : value;
  }
  Vec2 anywhere() { return {amount(cell, Yard::side - 2 * cell), amount(cell, Yard::side - 2 * cell)}; }
  std::string nextName() { return fmt::format("o{}", ++named_); }

  PlainShape anyShape(double most) {
    const double side = kind_.onLattice ? dice_.among({6, 12}) : amount(4, most);
    switch (kind_.isRounded ? dice_.between(0, 4) : 0) {
      case 1: return PlainShape::disc(side / 2);
      case 2: return {anyOutline(dice_, side)};
      case 3: return {{{0, side}, {side / 2, 0}, {side, side}}};
      default: return PlainShape::box({side, kind_.onLattice ? side : amount(1, most)});
    }
  }

  std::string layTiles() {
    std::string rows;
    for (int row = 0; row < cells; ++row) {
      for (int column = 0; column < cells; ++column) {
        const bool isWall = row % (cells - 1) == 0 || (!yard_.wraps && column % (cells - 1) == 0);
        char character = isWall ? '#' : '.';
        if (!isWall && dice_.oneIn(row == cells - 2 ? 2 : 8)) {
          character = kind_.isRounded ? dice_.among({'#', '-', '/', 'L', 'r', 'o'}) : dice_.among({'#', '-'});
        }
        rows += character;
        if (character != '.') {
          yard_.solids.push_back(tiles_.at(character).movedBy(Vec2{1.0 * column, 1.0 * row} * cell));
        }
      }
      rows += ' ';
    }
    return rows;
  }

  void addBody() {
    const PlainShape shape = anyShape(14);
    const Vec2 at = anywhere();
    if (yard_.intrusionOf(shape.movedBy(at)) > 0) return;
    yard_.bodies.push_back(shape);
    ObjectText& body =
        game_.object(nextName(), spriteOf(shape), at.x, at.y).ofClass("body").sticksTo("solid");
    const double speed = dice_.oneIn(6) ? 100 : 5;
    const double vx = amount(-speed, speed);
    body.velocity(vx, amount(-speed, speed));
    if (!dice_.oneIn(4)) body.acceleration(0, kind_.onLattice ? 0.5 : amount(0.1, 1));
    if (dice_.oneIn(3)) body.grip(dice_.among({"true", "false"}));
    if (kind_.hasLifts) body.sticksTo("lift").rule("class='ledge' side='bottom'", "<stick/>");
    if (kind_.isCrowded) body.sticksTo("body");
    if (kind_.isCrowded && !dice_.oneIn(4)) body.mass(dice_.between(0, 3));
    if (named_ > 3) return;
    const auto key = [&](int number) { return std::string(1, static_cast<char>('a' + 4 * named_ + number)); };
    body.onKey(key(0), move("left", amount(1, 6))).onKey(key(1), move("right", 3));
    body.onKey(key(2), "<jump>6</jump>").onKey(key(3), move("up", 2));
  }

  void addLift() {
    const PlainShape shape = anyShape(30);
    const std::vector<Vec2> stops{anywhere(), anywhere()};
    ObjectText& lift = game_.object(nextName(), spriteOf(shape), stops[1].x, stops[1].y).collides();
    lift.ofClass(dice_.among({"lift", "lift", "ledge"}));
    if (dice_.oneIn(4)) {
      lift.onlyWhile("shut");
    } else {
      lift.steering(follow("", amount(1, 4), {stops[0], {stops[0].x, stops[1].y}, stops[1]}));
    }
  }

  const std::map<char, PlainShape> tiles_{{'#', PlainShape::box({cell, cell})},
                                          {'-', PlainShape::box({cell, 1})},
                                          {'/', {{{0, cell}, {cell, cell}, {cell, 0}}}},
                                          {'L', {{{0, 0}, {0, cell}, {cell, cell}}}},
                                          {'r', {{{0, cell}, {cell, cell}, {cell, cell / 2.0}}}},
                                          {'o', PlainShape::disc(cell / 2.0)}};
  YardKind kind_;
  Dice dice_;
  GameText game_;
  Yard yard_;
  int named_ = 0;
};

}  // namespace

double Yard::intrusionOf(const PlainShape& shape) const {
  constexpr double reach = 60;  // Of two shapes together, from a point of each.
  double most = 0;
  for (int lap = wraps ? -1 : 0; lap <= (wraps ? 1 : 0); ++lap) {
    const PlainShape moved = shape.movedBy({1.0 * lap * side, 0});
    for (const PlainShape& solid : solids) {
      if (lengthOf(solid.points[0] - moved.points[0]) < reach) most = std::max(most, intrusion(moved, solid));
    }
  }
  return most;
}

Yard randomYard(const YardKind& kind, std::uint64_t seed) { return YardMaker(kind, seed).make(); }

}  // namespace xge::test
