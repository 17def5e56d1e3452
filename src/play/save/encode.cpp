#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "play/json_text.hpp"
#include "play/save/checksum.hpp"
#include "play/save/encoding.hpp"
#include "play/save/envelope.hpp"
#include "play/seat_names.hpp"
#include "sim/rules.hpp"
#include "xge/script.hpp"

namespace xge::save {
namespace {

using Json = nlohmann::json;

static_assert(channelNames.size() == channelCount);

Json namesOf(unsigned mask, std::span<const std::string_view> names) {
  Json list = Json::array();
  for (std::size_t bit = 0; bit < names.size(); ++bit) {
    if ((mask >> bit & 1U) != 0) list.push_back(names[bit]);
  }
  return list;
}

Json jsonOf(const std::vector<RoutineMark>& marks) {
  Json list = Json::array();
  for (const RoutineMark& mark : marks) {
    list.push_back({{"kind", mark.kind}, {"when", hashText(mark.when)}, {"does", hashText(mark.does)}});
    if (!mark.mode.empty()) list.back()["mode"] = mark.mode;
  }
  return list;
}

Json jsonOf(const SavedState& state) {
  return {{"routines", jsonOf(state.routines)}, {"counts", state.counts}};
}

Json jsonOf(const SavedValues& values) {
  Json json = Json::object();
  for (const auto& [name, value] : values.variables) json["variables"][name] = value;
  for (const auto& [name, target] : values.links) {
    json["links"][name] = target.empty() ? Json() : Json(target);
  }
  return json;
}

Json jsonOf(const SavedObject& saved) {
  Json json = jsonOf(saved.values);
  for (const auto& [measure, value] : saved.measures) json[measure->name] = value;
  for (const auto& [which, value] : saved.switches) json[which->name] = value;
  if (saved.isSpare) json["spare"] = true;
  if (!saved.mode.empty()) json["mode"] = saved.mode;
  if (saved.tick != 0) json["tick"] = saved.tick;
  if (!saved.numbers.empty()) json["numbers"] = saved.numbers;
  if (!saved.counts.empty()) json["counts"] = saved.counts;
  if (!saved.touching.empty()) json["touching"] = saved.touching;
  if (saved.edges != 0) json["edges"] = namesOf(saved.edges, edgeNames);
  if (saved.tie) {
    json["tie"] = {{"holder", saved.tie->holder}, {"x", saved.tie->offset.x}, {"y", saved.tie->offset.y}};
  }
  for (const SavedHold& hold : saved.holds) {
    json["holds"].push_back(
        {{"key", hold.key}, {"action", hold.action}, {"drives", namesOf(hold.channels, channelNames)}});
    if (hold.input) json["holds"].back()["input"] = *hold.input;
  }
  return json;
}

Json jsonOf(const SavedMap& map) {
  Json json = Json::object();
  if (map.isInPlay) json["inPlay"] = true;
  if (map.draw != 0) json["draw"] = std::to_string(map.draw);
  if (!map.emptied.empty()) json["columns"] = map.columns;
  for (const EmptiedCells& cells : map.emptied) {
    Json lengths = Json::array();
    std::uint32_t end = 0;
    for (const Range run : cells.runs) {
      lengths.push_back(run.first - std::exchange(end, run.end));
      lengths.push_back(run.size());
    }
    json["emptied"].push_back({{"tile", cells.tile}, {"runs", std::move(lengths)}});
    if (!cells.layer.empty()) json["emptied"].back()["layer"] = cells.layer;
  }
  return json;
}

/// Appends the value as `dump` would, and gives its checksum.
std::uint64_t write(std::string& text, const Json& value) {
  const char* comma = "";
  if (value.is_object()) {
    checksum::Object members;
    text += '{';
    for (const auto& [name, member] : value.get_ref<const Json::object_t&>()) {
      appendJson(text += std::exchange(comma, ","), name);
      members.add(name, write(text += ':', member));
    }
    text += '}';
    return members.result();
  }
  if (value.is_array()) {
    checksum::List items;
    text += '[';
    for (const Json& item : value) items.add(write(text += std::exchange(comma, ","), item));
    text += ']';
    return items.result();
  }
  if (value.is_string()) {
    appendJson(text, value.get_ref<const std::string&>());
    return checksum::ofText(value.get_ref<const std::string&>());
  }
  if (value.is_boolean()) {
    text += value.get<bool>() ? "true" : "false";
    return checksum::ofFlag(value.get<bool>());
  }
  if (value.is_null() || !std::isfinite(value.get<double>())) {
    text += "null";
    return checksum::ofNull();
  }
  if (value.is_number_float()) {
    appendJson(text, value.get<double>());
  } else {
    text += fmt::format_int(value.get<std::int64_t>()).c_str();
  }
  return checksum::ofNumber(value.get<double>());
}

/// Writes one object's members, each on a line of its own, so that a large world is never one tree in memory.
class Lines {
public:
  Lines(std::string& text, std::string_view indent) : text_(text), indent_(indent) { text_ += '{'; }

  void begin(const std::string& name) {
    appendJson(text_.append(std::exchange(comma_, ",")).append("\n  ").append(indent_), name);
    text_ += ": ";
  }

  void add(const std::string& name, const Json& value) {
    begin(name);
    members_.add(name, write(text_, value));
    // The rest of the limit is for the closing lines.
    if (text_.size() < limits::fileBytes - 64) return;
    throw Error(fmt::format("cannot save: the world takes more than the limit of {} MiB for a save",
                            limits::fileBytes >> 20U));
  }

  template <typename Entries, typename Add>
  void addEach(const std::string& name, const Entries& entries, Add addEntry) {
    if (entries.empty()) return;
    begin(name);
    Lines inner(text_, "  ");
    for (const auto& entry : entries) addEntry(inner, entry);
    text_ += "\n  }";
    members_.add(name, inner.sum());
  }

  std::uint64_t sum() const { return members_.result(); }

private:
  std::string& text_;
  std::string_view indent_;
  std::string_view comma_;
  checksum::Object members_;
};

}  // namespace

std::string encode(const Snapshot& snapshot) {
  std::string text;
  Lines lines(text, "");
  lines.add("format", formatName);
  lines.add("version", formatVersion);
  const Identity& game = snapshot.game;
  // The checksum is of what will be read back, and a file's name may have bytes that JSON cannot hold.
  lines.add("game",
            Json::parse(jsonText(Json{{"title", game.title}, {"file", game.file}, {"names", game.names}})));
  // As texts, since many readers of JSON round large numbers.
  lines.add("seed", std::to_string(snapshot.seed));
  lines.add("frame", std::to_string(snapshot.frame));
  lines.add("draws", std::to_string(snapshot.draws));
  lines.add("stack", snapshot.stack);
  if (!snapshot.keys.empty()) lines.add("keys", snapshot.keys);
  Json pending;
  for (const SavedInput& input : snapshot.pending) {
    pending.push_back({{"control", nameOf(input.control)}, {"value", input.value}});
    if (input.seat != localSeat) pending.back()["seat"] = input.seat;
  }
  if (!pending.empty()) lines.add("pending", pending);
  if (snapshot.pointer) lines.add("pointer", {{"x", snapshot.pointer->x}, {"y", snapshot.pointer->y}});
  if (!snapshot.globals.empty()) lines.add("globals", jsonOf(snapshot.globals));
  const auto addPair = [](Lines& inner, const auto& entry) { inner.add(entry.first, jsonOf(entry.second)); };
  lines.addEach("states", snapshot.states, addPair);
  lines.addEach("routines", snapshot.routines, addPair);
  lines.addEach("maps", snapshot.maps,
                [](Lines& inner, const SavedMap& map) { inner.add(map.name, jsonOf(map)); });
  lines.addEach("objects", snapshot.objects,
                [](Lines& inner, const SavedObject& saved) { inner.add(saved.name, jsonOf(saved)); });

  text += fmt::format(",\n  \"checksum\": \"{}\"\n}}\n", hashText(lines.sum()));
  return text;
}

}  // namespace xge::save
