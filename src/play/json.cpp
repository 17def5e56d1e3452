#include "xge/json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "language/cast.hpp"
#include "play/json_text.hpp"
#include "sim/camera.hpp"
#include "sim/tiles.hpp"
#include "xge/script.hpp"

namespace xge {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const Json& json, int indent = -1) { return jsonText(json, indent); }

bool isWhole(double value) { return std::abs(value) <= 0x1p62 && value == std::trunc(value); }

Json number(double value) { return isWhole(value) ? Json(static_cast<std::int64_t>(value)) : Json(value); }

void appendNumber(std::string& out, double value) {
  if (!isWhole(value)) return appendJson(out, value);
  out += fmt::format_int(static_cast<std::int64_t>(value)).c_str();
}

/// An object with a member for each of some named things.
template <typename Named, typename AppendValue>
void appendByName(std::string& out, const std::vector<Named>& all, const AppendValue& appendValue) {
  out += '{';
  for (const Named& each : all) {
    if (&each != all.data()) out += ',';
    appendJson(out, each.name);
    out += ':';
    appendValue(each);
  }
  out += '}';
}

void appendVariables(std::string& out, const std::vector<Variable>& variables) {
  appendByName(out, variables, [&](const Variable& each) { appendNumber(out, each.value); });
}

void appendObject(std::string& out, const ObjectInfo& info) {
  appendJson(out += R"({"name":)", info.name);
  appendJson(out += R"(,"class":)", info.className);
  appendNumber(out += R"(,"x":)", info.x);
  appendNumber(out += R"(,"y":)", info.y);
  appendNumber(out += R"(,"vx":)", info.vx);
  appendNumber(out += R"(,"vy":)", info.vy);
  appendNumber(out += R"(,"width":)", info.width);
  appendNumber(out += R"(,"height":)", info.height);
  appendNumber(out += R"(,"heading":)", info.heading);
  out += info.alive ? R"(,"alive":true)" : R"(,"alive":false)";
  appendVariables(out += R"(,"variables":)", info.variables);
  if (!info.mode.empty()) appendJson(out += R"(,"mode":)", info.mode);
  if (!info.links.empty()) {
    appendByName(out += R"(,"links":)", info.links, [&](const LinkInfo& link) {
      if (!link.object.empty()) return appendJson(out, link.object);
      out += "null";
    });
  }
  out += '}';
}

/// The cells are written one by one, as there may be millions.
void writeMaps(std::ostream& out, const WorldView& world) {
  const Model& model = *world.model;
  std::vector<std::uint32_t> gone;
  GoneTiles(world).forEach([&](std::uint32_t tile) { gone.push_back(tile); });
  auto next = gone.begin();
  for (const Map& map : model.maps) {
    Json remaining = Json::object();
    for (ObjectId id = map.standIns.first; id < map.standIns.end; id += standInsForAClass) {
      remaining[std::string(model.cast->classes[model.familyOf(id).classId])] = world.tallyOf(id).left();
    }
    out << fmt::format(R"({}{{"name":{},"columns":{},"rows":{},"alive":{},"remaining":{},"emptied":[)",
                       &map == model.maps.data() ? "\"maps\":[\n" : ",\n",
                       textOf(model.cast->families[model.objects[map.object].family].name), map.columns,
                       map.rows, world.inPlay(map.object), textOf(remaining));
    for (const auto first = next; next != gone.end() && map.tiles().contains(*next); ++next) {
      const std::uint32_t place = *next - map.tiles().first;
      out << fmt::format("{}[{},{},{}]", next == first ? "" : ",", place % map.columns + 1,
                         place / map.columns % map.rows + 1, place / map.cellCount() + 1);
    }
    out << "]}";
  }
  if (!model.maps.empty()) out << "\n],\n";
}

}  // namespace

void writeJson(std::ostream& out, const Game& game, const World& world) {
  Json stack = Json::array();
  for (const std::size_t state : world.stack()) stack.push_back(game.states()[state].name);
  std::string globals;
  appendVariables(globals, world.globals());
  out << fmt::format("{{\"frame\":{},\"state\":{},\"stack\":{},\"hash\":\"{}\",\n\"globals\":{},\n",
                     world.frame(), textOf(stack.back()), textOf(stack), hashText(world.hash()), globals);
  const WorldView view = WorldView::reading(world);
  if (!view.model->cameras.empty()) {
    const Vec2 corner = viewOf(view);
    out << fmt::format("\"camera\":{},\n", textOf({{"x", number(corner.x)}, {"y", number(corner.y)}}));
  }
  writeMaps(out, view);
  out << "\"objects\":[";
  std::string line;
  for (std::size_t index = 0; index < world.objectCount() && out; ++index) {
    line = index == 0 ? "\n" : ",\n";
    appendObject(line, world.object(index));
    out << line;
  }
  out << "\n]}\n";
}

void writeJson(std::ostream& out, std::span<const Diagnostic> diagnostics) {
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    list.push_back({{"file", diagnostic.file},
                    {"line", diagnostic.line},
                    {"column", diagnostic.column},
                    {"severity", diagnostic.severity == Severity::error ? "error" : "warning"},
                    {"message", diagnostic.message}});
  }
  out << textOf(list, 2) << '\n';
}

void writeJson(std::ostream& out, const BenchmarkResult& result) {
  Json json{{"state", result.playState},
            {"objects", result.objects},
            {"frames", result.timed.frames},
            {"frames_per_second", number(result.framesPerSecond)},
            {"touches", result.timed.touches},
            {"episodes", result.timed.episodes},
            {"share_in_play", number(result.shareInPlay())},
            {"copies_per_second", number(result.copiesPerSecond)},
            {"state_bytes", result.stateBytes}};
  if (result.batch) {
    json["worlds"] = result.batch->worlds;
    json["threads"] = result.batch->threads;
  }
  out << textOf(json, 2) << '\n';
}

}  // namespace xge
