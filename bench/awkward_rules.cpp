#include "awkward_scenes.hpp"
#include "scene_text.hpp"

namespace xge::bench {
namespace {

constexpr const char* ownCount = "<variables><variable name='n'>0</variable></variables>";
constexpr const char* countUp = "<inc variable='self.n' />";

/// Motes that do not touch, each with that conduct, and one `player`.
auto eachWith(const std::string& conduct) {
  return [=](int count) {
    const double side = sideFor(count);
    GroupText crowd = motes("crowd", count, side, side);
    crowd.conduct = ownCount + conduct;
    return SceneText{.width = side, .groups = {crowd, motes("player", 1, side, side)}}.xml();
  };
}
auto eachAsks(const std::string& test, const std::string& commands = countUp) {
  return eachWith(tag("conditions", whenever(test, commands)));
}

auto manyTimers(bool onState, const std::string& when) {
  return [=](int count) {
    const std::string timers =
        repeated(count, [&](int index) { return every(0.1 + index % 50 * 0.02, score, when); });
    SceneText scene{.groups = {motes("crowd", onState ? count : 1, 1000, 1000)}};
    if (onState) {
      scene.timers = timers;
    } else {
      scene.groups[0].conduct = tag("timers", timers);
      scene.groups.push_back(motes("others", count, 1000, 1000));
    }
    return scene.xml();
  };
}

/// `write(index)` gives each of the state's conditions, none of which ever holds.
auto stateConditions(std::string (*write)(int)) {
  return [=](int count) {
    GroupText crowd = motes("crowd", count, 1000, 1000);
    crowd.conduct = ownCount + tag("timers", every(0.5, countUp));
    return SceneText{.groups = {crowd}, .conditions = repeated(count, write)}.xml();
  };
}

/// One comes in on each frame, and lives for ten.
auto pool(const std::string& bringIn, bool isBusy) {
  return [=](int count) {
    GroupText shots{
        .name = "shots", .count = count, .velocity = xy(0, -10), .traits = "<hidden>true</hidden>"};
    shots.rules = rule("edge='top'", "<die />") + rule("object='target'", score);
    if (isBusy) {
      shots.traits = tag("acceleration", xy(0.01, 0)) + shots.traits;
      shots.rules += rule("object='shots'", score);
      shots.conduct =
          ownCount + tag("timers", every(0.05, countUp)) +
          tag("conditions", whenever("self.y under 20 and distance(self, shots) under 30", score)) +
          tag("arrives", score);
    }
    const GroupText gun{.name = "gun", .position = xy(100, 90), .conduct = tag("timers", every(0, bringIn))};
    const GroupText target{.name = "target", .sprite = box(200, 2), .position = xy(0, 40), .rules = " "};
    return SceneText{.groups = {shots, gun, target},
                     .conditions = isBusy ? whenever("remaining(shots) over 50", "<reset />") : ""}
        .xml();
  };
}

auto texts(const std::string& content, const std::string& x, const std::string& rules) {
  return [=](int count) {
    const GroupText labels{.name = "labels",
                           .count = count,
                           .sprite = tag("text", content + tag("size", 12)),
                           .position = xy(x, "floor(index / 100) * 16"),
                           .rules = rules};
    return SceneText{.width = 6000,
                     .height = count / 6.0 + 20,
                     .groups = {labels, motes("motes", count / 10, 6000, count / 6.0)}}
        .xml();
  };
}

/// Each holds the next, and the first flies about.
std::string chain(int count) {
  GroupText links = motes("links", count, 1000, 1000);
  links.rules = "";
  links.conduct = tag("arrives",
                      "<with object='links' pick='first'><when>it.index == index + 1</when>"
                      "<attach object='it'><x>0.1</x><y>0</y></attach></with>");
  return SceneText{.groups = {links}, .timers = every(0.5, "<reverse object='links.1' />")}.xml();
}

/// A square map of about 100 cells for each asker. Its only gems are a hundred in the last rows.
std::string farTiles(int count) {
  const auto cells = static_cast<std::size_t>(10 * std::sqrt(count));
  std::string rows;
  for (std::size_t row = 0; row < cells; ++row) {
    rows += tag("row", std::string(cells - 10, '.') + std::string(10, row + 10 < cells ? '.' : '*'));
  }
  const double side = 8.0 * static_cast<double>(cells);
  GroupText crowd = motes("crowd", count, side, side);
  crowd.conduct = tag("conditions", whenever("distance(self, gem) under 50", score));
  return SceneText{
      .width = side,
      .groups = {crowd},
      .map = tag("map", "<cell>8</cell><legend><tile char='*' class='gem' /></legend>" + rows, "name='map'")}
      .xml();
}

}  // namespace

std::vector<AwkwardScene> awkwardRules() {
  const std::string spawn = "<spawn object='shots' />";
  const std::string clock = tag("number", "clock * 7 + index");
  return {
      {"timers", "one on each object", 10'000,
       eachWith(tag("timers", every("0.1 + index % 50 / 50", countUp)))},
      {"timers", "one on each, with a test", 10'000,
       eachWith(tag("timers", every(0.2, countUp, "self.vx over 0")))},
      {"timers", "all on one object", 10'000, manyTimers(false, "")},
      {"timers", "all on the state", 10'000, manyTimers(true, "")},
      {"timers", "all on the state, with tests", 10'000, manyTimers(true, "remaining(crowd) over 0")},
      {"conditions", "each on its own place", 10'000, eachAsks("self.x under 100")},
      {"conditions", "each on the distance to one", 10'000, eachAsks("distance(self, player) under 100")},
      {"conditions", "each on how many are left", 10'000,
       eachWith(
           "<conditions><condition object='crowd'><remaining>0</remaining><die /></condition></conditions>")},
      {"conditions", "each on touching any other", 10'000, eachAsks("touching(self, crowd)")},
      {"conditions", "each on touching, and moving away", 10'000,
       eachAsks("touching(self, crowd)", "<move direction='up'>1</move>")},
      {"conditions", "each on the distance to any other", 10'000, eachAsks("distance(self, crowd) under 6")},
      {"conditions", "each turning from the nearest", 10'000,
       eachAsks("1", "<set variable='self.course'>bearing(self, crowd) + 180</set>")},
      {"conditions", "each picking the nearest", 10'000,
       eachAsks("1", "<with object='crowd' pick='nearest'><inc variable='it.n' /></with>")},
      {"conditions", "the state's, each on one object", 10'000, stateConditions([](int index) {
         return whenever(fmt::format("crowd.{}.x under -50", index + 1), score);
       })},
      {"conditions", "the state's, each on a whole group", 10'000, stateConditions([](int index) {
         return tag("condition", tag("atleast", 1e6 + index) + score, "object='crowd' variable='n'");
       })},
      {"pool with ten in play", "fired", 100'000, pool("<fire object='shots' />", false), 0, 12},
      {"pool with ten in play", "spawned", 100'000, pool(spawn, false), 0, 12},
      {"pool with ten in play", "with timers and conditions", 100'000, pool(spawn, true), 0, 12},
      {"pool with ten in play", "picked at random", 100'000,
       pool("<spawn object='shots' pick='random' />", true), 0, 12},
      {"changing text", "numbers", 10'000, texts(clock, "index % 100 * 60", ""), 1.1},
      {"changing text", "centred templates", 10'000,
       texts(tag("template", "at {clock}"), "index % 100 * 60 - self.width / 2", ""), 1.1},
      {"changing text", "touched by its pixels", 10'000,
       texts(clock, "index % 100 * 60", "<type>pixel</type>" + rule("object='motes'", score)), 1.1},
      {"chain", "each attached to the last", 3'000, chain},
      {"far tiles", "each asks for the nearest", 1'000, farTiles},
  };
}

}  // namespace xge::bench
