#include "awkward_scenes.hpp"
#include "scene_text.hpp"

namespace xge::bench {
namespace {

std::string offEachOther(std::string_view group) { return rule(fmt::format("object='{}'", group), bounce); }

/// Four that are each a fifth of the world across. `reaction` is theirs to a tiny one.
auto giants(const std::string& reaction) {
  return [=](int count) {
    const double side = sideFor(count);
    GroupText huge =
        motes("huge", 4, side * 0.8, side * 0.8, reaction.empty() ? "" : rule("object='tiny'", reaction));
    huge.sprite = box(side / 5, side / 5);
    return SceneText{.width = side, .groups = {huge, motes("tiny", count, side, side, rule("", bounce))}}
        .xml();
  };
}

std::string everySize(int count) {
  const double side = sideFor(count);
  GroupText all = motes("all", count, side, side, rule("", bounce));
  all.sprite = box(fmt::format("2 + {} / index", side / 5), fmt::format("2 + {} / index", side / 5));
  return SceneText{.width = side, .groups = {all}}.xml();
}

/// Each drop lands on every fourth frame, and goes back up.
auto paddle(const std::string& reaction) {
  return [=](int count) {
    const double width = 4.0 * count;
    const GroupText paddle{.name = "paddle",
                           .sprite = box(width, 10),
                           .position = xy(0, 100),
                           .rules = rule("object='drops'", reaction)};
    const GroupText drops{.name = "drops",
                          .count = count,
                          .sprite = circle(1),
                          .position = xy("4 * index - 3", between(60, 96)),
                          .velocity = xy(0, 10),
                          .rules = rule("object='paddle'", "<reset />")};
    return SceneText{.width = width,
                     .height = 200,
                     .groups = {paddle, drops},
                     .timers = every(0, "<reset object='paddle' />")}
        .xml();
  };
}

/// One for every ten targets. Each crosses a third of the world in a frame.
auto bullets(double slope, const std::string& rules) {
  return [=](int count) {
    const double side = 4 * sideFor(count);
    GroupText shots = motes("shots", count / 10, side, side, rules);
    shots.sprite = circle(1);
    shots.velocity =
        xy(fmt::format("{} * (index % 2 * 2 - 1)", side / 3), between(slope * side / 4, slope * side / 3));
    return SceneText{.width = side, .groups = {shots, motes("targets", count, side, side)}}.xml();
  };
}

/// They are kept within a square, which starts at that share of the way across. One more is far from it.
auto corner(double world, double share) {
  return [=](int count) {
    const double side = sideFor(count);
    const double from = share * (world - side);
    GroupText crowd = motes("crowd", count, side, side, rule("", bounce));
    crowd.position = xy(between(from, from + side - 4), between(from, from + side - 4));
    GroupText stray = motes("stray", 1, world, world, rule("", bounce));
    return SceneText{
        .width = world, .groups = {crowd, stray}, .timers = every(0.5, "<reverse object='crowd' />")}
        .xml();
  };
}

/// All start in one place, and are put back there on every frame.
auto heap(const std::string& reaction) {
  return [=](int count) {
    GroupText pile = motes("pile", count, 6, 6, rule("", reaction));
    return SceneText{.groups = {pile}, .timers = every(0, "<reset object='pile' />")}.xml();
  };
}

std::string crush(int count) {
  const double side = sideFor(count) / 6;
  return SceneText{.width = std::round(side), .groups = {motes("pile", count, side, side, rule("", bounce))}}
      .xml();
}

std::string stacks(int count) {
  const int columns = count / 10;
  const GroupText crates{.name = "crates",
                         .count = count,
                         .sprite = box(8, 8),
                         .position = xy(fmt::format("index % {} * 8", columns),
                                        fmt::format("190 - floor((index - 1) / {}) * 9", columns)),
                         .traits = tag("acceleration", xy(0, 0.3)) + tag("mass", 1),
                         .rules = rule("edge='all'", "<stick />") + rule("", "<stick />")};
  return SceneText{.width = 8.0 * columns, .height = 200, .groups = {crates}}.xml();
}

auto strip(bool isUpright, bool wraps) {
  return [=](int count) {
    const double length = 8.0 * count;
    SceneText scene{.width = isUpright ? 64 : length, .height = isUpright ? length : 64, .wraps = wraps};
    scene.groups = {motes("crowd", count, scene.width, scene.height, offEachOther("crowd"))};
    if (wraps) scene.groups[0].rules = offEachOther("crowd");
    return scene.xml();
  };
}

/// Each has `members`, and a rule for each of the `ruled` classes that follow it; with none, one for
/// anything.
auto classes(int members, int ruled) {
  return [=](int count) {
    SceneText scene{.width = sideFor(count * members)};
    for (int index = 0; index < count; ++index) {
      const std::string rules = repeated(std::min(ruled, count), [&](int step) {
        return rule(fmt::format("class='g{}Kind'", (index + step + 1) % count), bounce);
      });
      scene.groups.push_back(motes(fmt::format("g{}", index), members, scene.width, scene.width,
                                   ruled == 0 ? rule("", bounce) : rules));
    }
    return scene.xml();
  };
}

std::string ruleForEachClass(int count) {
  SceneText scene{.width = sideFor(count * 10)};
  std::string rules;
  for (int index = 0; index < count; ++index) {
    scene.groups.push_back(motes(fmt::format("g{}", index), 5, scene.width, scene.width));
    rules += rule(fmt::format("class='g{}Kind'", index), bounce);
  }
  scene.groups.push_back(motes("hunters", 5 * count, scene.width, scene.width, rules));
  return scene.xml();
}

/// Crosses of about 256 pixels, with ten motes for each.
auto windmills(bool areAlike) {
  return [=](int count) {
    SceneText scene{.width = 30 * sideFor(count)};
    for (int index = 0; index < (areAlike ? 1 : count); ++index) {
      GroupText mill =
          motes(fmt::format("mill{}", index), areAlike ? count : 1, scene.width - 300, scene.width - 300);
      const auto arm = [](const std::string& from, const std::string& to) {
        return tag("line", tag("from", from) + tag("to", to) + tag("thickness", 12));
      };
      mill.sprite = arm(xy(0, 128), xy(256, 128)) + arm(xy(128, index % 100), xy(128, 256));
      mill.traits = tag("heading", between(0, 360));
      mill.rules = "<type>pixel</type>" + mill.rules + rule("", score);
      mill.conduct = tag("timers", every(0, "<inc variable='self.heading'>1</inc>"));
      scene.groups.push_back(mill);
    }
    scene.groups.push_back(motes("motes", 10 * count, scene.width, scene.width));
    return scene.xml();
  };
}

}  // namespace

std::vector<AwkwardScene> awkwardMotion() {
  const std::string atTargets = rule("object='targets'", score);
  return {
      {"huge among tiny", "the tiny bounce", 10'000, giants("")},
      {"huge among tiny", "the huge bounce too", 10'000, giants(bounce)},
      {"huge among tiny", "one group of every size", 10'000, everySize},
      {"huge among tiny", "a paddle that each drop shifts", 4'000,
       paddle("<move direction='right'>0.0001</move>")},
      {"huge among tiny", "a paddle that each drop presses down", 4'000,
       paddle("<move direction='down'>0.0001</move>")},
      {"fast bullets", "level", 10'000, bullets(0, atTargets), 1.1},
      {"fast bullets", "diagonal", 10'000, bullets(1, atTargets), 1.1},
      {"fast bullets", "diagonal, bouncing", 10'000, bullets(1, offEachOther("targets")), 1.1},
      {"fast bullets", "diagonal, hitting each other too", 10'000, bullets(1, rule("", score)), 1.1},
      {"one corner", "top left of a billion pixels", 10'000, corner(1e9, 0)},
      {"one corner", "bottom right of a million", 10'000, corner(1e6, 1)},
      {"one corner", "bottom right of a billion", 10'000, corner(1e9, 1)},
      {"dense pile", "a crush that bounces", 10'000, crush},
      {"dense pile", "in one place, bouncing", 500, heap(bounce)},
      {"dense pile", "in one place, dying", 3'000, heap("<die />")},
      {"dense pile", "stacks of ten crates", 10'000, stacks},
      {"long thin world", "level", 10'000, strip(false, false)},
      {"long thin world", "upright", 10'000, strip(true, false)},
      {"long thin world", "wrapping", 10'000, strip(false, true)},
      {"classes", "of ten, a rule for the next", 1'000, classes(10, 1), 10},
      {"classes", "of ten, rules for eight more", 1'000, classes(10, 8), 10},
      {"classes", "of ten, a rule for anything", 1'000, classes(10, 0), 10},
      {"classes", "of one, a rule for the next", 1'000, classes(1, 1)},
      {"classes", "of ten, a rule for each", 500, classes(10, 500), 10},
      {"classes", "one group has a rule for each", 1'000, ruleForEachClass, 10},
      {"turning pixel sprites", "all alike", 200, windmills(true), 11},
      {"turning pixel sprites", "all different", 200, windmills(false), 11},
  };
}

}  // namespace xge::bench
