#include "xge/json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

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
  Json::object_t object;
  object.reserve(11);
  object.emplace_back("name", info.name);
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

}  // namespace

void writeJson(std::ostream& out, const Game& game, const World& world) {
  Json stack = Json::array();
  for (const std::size_t state : world.stack()) stack.push_back(game.states()[state].name);
  out << fmt::format(
      "{{\"frame\":{},\"state\":{},\"stack\":{},\"hash\":\"{}\",\n\"globals\":{},\n\"objects\":[",
      world.frame(), textOf(stack.back()), textOf(stack), hashText(world.hash()),
      textOf(byName(world.globals())));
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
  const Json json{{"state", result.playState},
                  {"objects", result.objects},
                  {"frames", result.timed.frames},
                  {"frames_per_second", number(result.framesPerSecond)},
                  {"touches", result.timed.touches},
                  {"episodes", result.timed.episodes},
                  {"share_in_play", number(result.shareInPlay())},
                  {"copies_per_second", number(result.copiesPerSecond)},
                  {"state_bytes", result.stateBytes}};
  out << textOf(json, 2) << '\n';
}

}  // namespace xge
