#include "xge/json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "language/cast.hpp"
#include "sim/camera.hpp"
#include "sim/tiles.hpp"
#include "xge/script.hpp"

namespace xge {
namespace {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8, and JSON must be.
std::string textOf(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json number(double value) {
  const bool isWhole = std::abs(value) <= 0x1p62 && value == std::trunc(value);
  return isWhole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json byName(const std::vector<Variable>& variables) {
  // The names are unique, so the search that each insertion would make can be skipped.
  Json::object_t object;
  object.reserve(variables.size());
  for (const Variable& variable : variables) object.emplace_back(variable.name, number(variable.value));
  return object;
}

Json toJson(const ObjectInfo& info) {
  Json::object_t object{{"name", info.name}};
  object.reserve(11);
  object.emplace_back("class", info.className);
  object.emplace_back("x", number(info.x));
  object.emplace_back("y", number(info.y));
  object.emplace_back("vx", number(info.vx));
  object.emplace_back("vy", number(info.vy));
  object.emplace_back("width", number(info.width));
  object.emplace_back("height", number(info.height));
  object.emplace_back("heading", number(info.heading));
  object.emplace_back("alive", info.alive);
  object.emplace_back("variables", byName(info.variables));
  if (!info.mode.empty()) object.emplace_back("mode", info.mode);
  if (info.links.empty()) return object;
  Json links;
  for (const LinkInfo& link : info.links) links[link.name] = link.object.empty() ? Json() : Json(link.object);
  object.emplace_back("links", std::move(links));
  return object;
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
  out << fmt::format("{{\"frame\":{},\"state\":{},\"stack\":{},\"hash\":\"{}\",\n\"globals\":{},\n",
                     world.frame(), textOf(stack.back()), textOf(stack), hashText(world.hash()),
                     textOf(byName(world.globals())));
  const WorldView view = WorldView::reading(world);
  if (!view.model->cameras.empty()) {
    const Vec2 corner = viewOf(view);
    out << fmt::format("\"camera\":{},\n", textOf({{"x", number(corner.x)}, {"y", number(corner.y)}}));
  }
  writeMaps(out, view);
  out << "\"objects\":[";
  for (std::size_t index = 0; index < world.objectCount() && out; ++index) {
    out << (index == 0 ? "\n" : ",\n") << textOf(toJson(world.object(index)));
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
