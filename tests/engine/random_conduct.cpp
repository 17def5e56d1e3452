#include "engine/random_conduct.hpp"

#include <fmt/format.h>

// Compilers work out the operands of a call or a sum in different orders, so none here rolls the dice twice.
namespace xge::test {
namespace {

class ConductMaker {
public:
  ConductMaker(const SceneKind& kind, Dice& dice) : kind_(kind), dice_(dice) {}

  void addTo(ObjectText& family) {
    family.variable("n", dice_.oneIn(4) ? random(0, 4, "each") : "index").link("owner");
    hasModes_ = dice_.oneIn(2);
    if (hasModes_) {
      if (dice_.oneIn(2)) family.centreModes();
      for (const char* name : {"one", "two"}) addMode(family.mode(name));
    }
    addLists(family);
    if (dice_.oneIn(5)) family.onlyWhile(test("self.owner"));
    if (dice_.oneIn(5)) family.arrives(write("self"));
    if (dice_.oneIn(4)) family.dies(spawn(anyFamily()));
  }

private:
  double amount(double least, double most) { return kind_.amount(dice_, least, most); }
  std::string anyFamily() { return fmt::format("f{}", dice_.between(0, kind_.families - 1)); }

  std::string test(std::string_view whom) {
    const std::string family = anyFamily();
    switch (dice_.between(0, 9)) {
      case 0: return "log % 3 != 0";
      case 1: return fmt::format("{}.x atmost self.x", whom);
      case 2: return fmt::format("({}.n + self.n) % 3 != 0", whom);
      case 3: return fmt::format("not touching(self, {})", family);
      case 4: return fmt::format("distance(self, {}) over 15", family);
      case 5: return fmt::format("remaining({}, it.vx over 0) != 1", family);
      case 6: return fmt::format("sees(self, {})", family);
      case 7: return fmt::format("not at(self.x - 2, self.y, {})", family);
      case 8: return "coin under 0.7";
      default: return "self.vy atleast 0 and not self.grounded";
    }
  }

  std::string write(const std::string& whom) {
    const std::string axis = dice_.among({"x", "y"});
    switch (dice_.between(0, 8)) {
      case 0: return set(whom + "." + axis, amount(0, kind_.side));
      case 1: return inc(whom + "." + axis, amount(-6, 6));
      case 2: return set(whom + ".v" + axis, amount(-8, 8));
      case 3: return set(whom + ".a" + axis, amount(-2, 2));
      case 4: return set(whom + ".mirrored", "log % 2");
      case 5: return set(whom + ".n", random(0, 4));
      case 6: return set(whom + ".speed", amount(0, 8));
      case 7: return inc(whom + ".course", 90);
      default: return inc(whom + ".n");
    }
  }

  std::string actOn(const std::string& whom) {
    switch (dice_.between(0, 8)) {
      case 0: return on(dice_.among({"die", "stop", "reset", "detach"}), whom);
      case 1: return attach(whom);
      case 2: return attach(whom, amount(-12, 12), 4);
      case 3: return set("self.owner", whom);
      default: return write(whom);
    }
  }

  std::string command(const std::string& whom) {
    const std::string family = anyFamily();
    switch (dice_.between(0, 9)) {
      case 0: return spawn(family, dice_.oneIn(2) ? actOn("it") : point("velocity", amount(-8, 8), ""));
      case 1: {
        const std::string guard = when(test("it"));
        const char* pick = dice_.among({"all", "first", "nearest", "random"});
        return with(fmt::format("object='{}' pick='{}'", family, pick), guard + actOn("it"));
      }
      case 2: return hasModes_ ? "<become>log % 3</become>" : "";
      case 3: return hasModes_ ? become(dice_.among({"one", "two"})) : "<reverse />";
      case 4: return write("self");
      default: return actOn(whom);
    }
  }

  void addRule(ObjectText& owner) {
    const bool atEdge = dice_.oneIn(5);
    const std::string whom = atEdge ? "self.owner" : "other";
    std::string filters = atEdge ? "edge='all' " : "";
    const bool once = dice_.oneIn(3);
    if (once) filters += "once='true' ";
    if (!atEdge && dice_.oneIn(4)) {
      filters += fmt::format("side='{}' ", dice_.among({"bottom", "left", "vertical"}));
    }
    if (!atEdge && dice_.oneIn(2)) {
      filters += fmt::format("object='{}'", dice_.oneIn(5) ? "self.owner" : anyFamily());
    }
    std::string content = dice_.oneIn(2) ? when(test(whom)) : "";
    content += set("log", "(log * 37 + self.n) % 1000003");
    content += dice_.among(
        {"", "", once ? "" : "<stick />", "<reflect />", atEdge ? "<bounce />" : "<deflect>50</deflect>"});
    if (!dice_.oneIn(4)) content += command(whom);
    owner.rule(filters, content);
  }

  void addLists(ObjectText& owner) {
    if (!dice_.oneIn(3)) addRule(owner);
    if (dice_.oneIn(3)) {
      const std::string guard = dice_.oneIn(3) ? test("self.owner") : "";
      owner.every(random(0, 0.2), command("self.owner"), guard);
    }
    if (dice_.oneIn(5)) owner.after("index / 60", command("self.owner"));
    if (dice_.oneIn(4)) {
      const std::string guard = when(test("self.owner"));
      const char* once = dice_.oneIn(3) ? "" : "once='true'";
      owner.condition(once, guard + command("self.owner"));
    }
  }

  void addMode(ObjectText& mode) {
    const double size = amount(2, 20);
    if (dice_.oneIn(2)) mode.sprite(dice_.oneIn(2) ? circle(size / 2) : rectangle(size, 6));
    if (dice_.oneIn(4)) mode.acceleration(0, amount(-2, 2)).drag(0.25);
    if (dice_.oneIn(4)) mode.collides(dice_.among({"true", "false"}));
    addLists(mode);
  }

  const SceneKind& kind_;
  Dice& dice_;
  bool hasModes_ = false;
};

}  // namespace

void addRandomConduct(ObjectText& family, const SceneKind& kind, Dice& dice) {
  ConductMaker(kind, dice).addTo(family);
}

}  // namespace xge::test
