#pragma once

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

/// The pieces that generated scenes are written from.
namespace xge::bench {

inline std::string tag(std::string_view name, const auto& content, std::string_view attributes = "") {
  return fmt::format("<{0} {2}>{1}</{0}>", name, content, attributes);
}
inline std::string xy(const auto& x, const auto& y) { return tag("x", x) + tag("y", y); }
inline std::string between(double least, double most) {
  return fmt::format("<random min='{}' max='{}' />", least, most);
}
inline std::string anywhereIn(double width, double height) {
  return xy(between(0, width), between(0, height));
}
inline std::string anyWay(double speed) { return xy(between(-speed, speed), between(-speed, speed)); }

inline std::string circle(const auto& radius) { return tag("circle", tag("radius", radius)); }
inline std::string box(const auto& width, const auto& height) {
  return tag("rectangle", tag("width", width) + tag("height", height));
}

inline std::string rule(std::string_view filter, std::string_view commands) {
  return tag("collision", commands, filter);
}
inline std::string every(const auto& seconds, std::string_view commands, std::string_view when = "") {
  return tag("timer",
             fmt::format("{}{}{}", when.empty() ? "" : tag("when", when), tag("every", seconds), commands));
}
inline std::string whenever(std::string_view when, std::string_view commands) {
  return tag("condition", tag("when", when) += commands);
}

/// What `write(index)` gives for each index from 0.
inline std::string repeated(int count, const auto& write) {
  std::string all;
  for (int index = 0; index < count; ++index) all += write(index);
  return all;
}

constexpr const char* bounce = "<bounce />";
constexpr const char* score = "<inc variable='score' />";
constexpr const char* offEdges = "<collision edge='all'><bounce /></collision>";

/// The side of a square with as much room for each of `count` objects as the swarm has.
inline double sideFor(int count) { return std::round(16 * std::sqrt(count)); }

struct GroupText {
  std::string name;
  int count = 1;
  std::string sprite = circle(2);
  std::string position = xy(0, 0);
  std::string velocity = xy(0, 0);
  std::string traits;   ///< What stands between its velocity and its collisions.
  std::string rules;    ///< With none, it does not collide.
  std::string conduct;  ///< What follows its collisions.

  /// Its class is its name and "Kind".
  std::string xml() const {
    return tag("group",
               tag("sprite", sprite) + tag("position", position) + tag("velocity", velocity) + traits +
                   (rules.empty() ? "" : tag("collisions", "<enabled>true</enabled>" + rules)) + conduct +
                   tag("count", count),
               fmt::format("name='{0}' class='{0}Kind'", name));
  }
};

/// Small circles that fly about a rectangle and bounce off the world's edges.
inline GroupText motes(std::string name, int count, double width, double height,
                       const std::string& rules = "") {
  return {.name = std::move(name),
          .count = count,
          .position = anywhereIn(width - 4, height - 4),
          .velocity = anyWay(3),
          .rules = offEdges + rules};
}

/// A game of one state, with the globals `score` and `clock`. The clock counts frames.
struct SceneText {
  double width = 1000;
  double height = width;
  std::vector<GroupText> groups;
  std::string timers;
  std::string conditions;
  std::string map;  ///< Named `map`.
  bool wraps = false;

  std::string xml() const {
    std::string objects = map;
    std::string shows = map.empty() ? "" : "<show object='map' />";
    for (const GroupText& group : groups) {
      objects += group.xml() + '\n';
      shows += fmt::format("<show object='{}' />", group.name);
    }
    return fmt::format(R"(<game>
<window><width>800</width><height>600</height><background>color.black</background>
<fullscreen>false</fullscreen><framerate>60</framerate></window>
<world {}><width>{:.0f}</width><height>{:.0f}</height></world>
<variables><variable name='score'>0</variable><variable name='clock'>0</variable></variables>
<objects>{}</objects>
<states><state name='playing'><shows>{}</shows>{}{}</state></states>
</game>)",
                       wraps ? "wrap='all'" : "", width, height, objects, shows,
                       tag("conditions", conditions),
                       tag("timers", every(0, "<inc variable='clock' />") + timers));
  }
};

}  // namespace xge::bench
