#include <algorithm>

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "play/save/encoding.hpp"
#include "play/save/envelope.hpp"
#include "play/save/json_field.hpp"
#include "play/seat_names.hpp"

namespace xge::save {
namespace {

/// A change of mode that keeps the centre can take an offset a little past the limit of a position.
constexpr double farthestOffset = 2 * limits::coordinate;

Field::Json checkedValues(std::string_view text) {
  if (trimmed(text).empty()) throwDamaged("it is empty");
  Field::Json values;
  const Envelope envelope = readEnvelope(text, values);
  if (envelope.format != formatName) {
    throw Error(fmt::format("this is not a save, or is a damaged one: {}",
                            envelope.fault.empty() ? "its 'format' is not 'xge-save'" : envelope.fault));
  }
  if (!envelope.fault.empty()) throwDamaged(envelope.fault);
  const bool isWhole = parseWhole(envelope.claimedChecksum, 16) == envelope.checksum;
  if (envelope.version > formatVersion) {
    throw Error(
        fmt::format("this save is in version {} of the format, from a newer xge{}; this one reads up to "
                    "version {}",
                    *envelope.version, isWhole ? "" : " (or it is damaged)", formatVersion));
  }
  if (!isWhole) throwDamaged("its checksum does not match what it holds");
  // Each version has only added fields.
  const double version = envelope.version.value_or(0);
  if (version < 1 || version != std::floor(version)) throwDamaged("it has no known version");
  return values;
}

unsigned maskOf(const Field& list, std::span<const std::string_view> names) {
  unsigned mask = 0;
  list.forEachItem([&](const Field& item) {
    const auto found = std::ranges::find(names, item.text());
    if (found == names.end()) item.fail(fmt::format("cannot hold {}", inQuotes(item.text())));
    mask |= 1U << static_cast<unsigned>(found - names.begin());
  });
  return mask;
}

Vec2 pointOf(const Field& field, double least, double most) {
  return {field["x"].number(least, most), field["y"].number(least, most)};
}

RoutineMark markOf(const Field& field) {
  const auto mode = field.withOnly({"mode", "kind", "when", "does"}).find("mode");
  return {mode ? mode->text() : "", field["kind"].text(), field["when"].digits(16), field["does"].digits(16)};
}

SavedHold holdOf(const Field& field) {
  const auto input = field.withOnly({"key", "action", "input", "drives"}).find("input");
  return {field["key"].text(), field["action"].text(), input ? std::optional(input->count()) : std::nullopt,
          maskOf(field["drives"], channelNames)};
}

SavedInput inputOf(const Field& field) {
  const std::string name = field.withOnly({"control", "value", "seat"})["control"].text();
  const auto control = findControl(name);
  if (!control) field.fail(fmt::format("names {}, which is no key", inQuotes(name)));
  const auto seat = field.find("seat");
  return {*control, field["value"].number(), seat ? seat->text() : std::string(localSeat)};
}

SavedValues valuesOf(const Field& owner) {
  SavedValues values;
  if (const auto variables = owner.find("variables")) {
    variables->forEachMember(
        [&](const Field& each) { values.variables.emplace_back(each.name(), each.number()); });
  }
  if (const auto links = owner.find("links")) {
    links->forEachMember(
        [&](const Field& each) { values.links.emplace_back(each.name(), each.isNull() ? "" : each.text()); });
  }
  return values;
}

void readMember(SavedObject& saved, const Field& field) {
  const std::string_view name = field.name();
  if (const auto measure = std::ranges::find(measures(), name, &Measure::name); measure != measures().end()) {
    saved.measures.emplace_back(&*measure, field.number(measure->least, measure->most));
  } else if (const auto which = std::ranges::find(switches(), name, &Switch::name);
             which != switches().end()) {
    saved.switches.emplace_back(&*which, field.flag());
  } else if (name == "spare") {
    saved.isSpare = field.flag();
  } else if (name == "mode") {
    saved.mode = field.text();
  } else if (name == "tick") {
    saved.tick = field.count();
  } else if (name == "numbers") {
    saved.numbers = field.list([](const Field& item) { return item.number(); });
  } else if (name == "counts") {
    saved.counts = field.list(&Field::count);
  } else if (name == "touching") {
    saved.touching = field.list(&Field::text);
  } else if (name == "edges") {
    saved.edges = maskOf(field, edgeNames);
  } else if (name == "holds") {
    saved.holds = field.list(holdOf);
  } else if (name == "tie") {
    saved.tie = {field.withOnly({"holder", "x", "y"})["holder"].text(),
                 pointOf(field, -farthestOffset, farthestOffset)};
  } else if (name != "variables" && name != "links") {
    field.failAsUnknown();
  }
}

SavedObject objectOf(const Field& field) {
  SavedObject saved{.name = std::string(field.name()), .values = valuesOf(field)};
  field.forEachMember([&](const Field& member) { readMember(saved, member); });
  std::ranges::sort(saved.switches);
  return saved;
}

/// `cellsLeft` is how many more the save may empty, which bounds the time that loading it takes.
std::vector<Range> runsOf(const Field& field, std::uint64_t& cellsLeft) {
  const std::vector<std::uint32_t> lengths = field.list(&Field::count);
  if (lengths.size() % 2 != 0) field.fail("has an odd number of lengths");
  std::vector<Range> runs;
  std::uint64_t end = 0;
  for (std::size_t pair = 0; pair < lengths.size(); pair += 2) {
    const std::uint64_t first = end + lengths[pair];
    end = first + lengths[pair + 1];
    if (end > limits::tiles || end - first > cellsLeft) {
      field.fail(fmt::format("goes past the limit of {} tiles", limits::tiles));
    }
    cellsLeft -= end - first;
    runs.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end)});
  }
  return runs;
}

SavedMap mapOf(const Field& field, std::uint64_t& cellsLeft) {
  field.withOnly({"inPlay", "draw", "columns", "emptied"});
  SavedMap map{.name = std::string(field.name())};
  if (const auto inPlay = field.find("inPlay")) map.isInPlay = inPlay->flag();
  if (const auto draw = field.find("draw")) map.draw = draw->digits(10);
  const auto emptied = field.find("emptied");
  if (!emptied) return map;
  field["columns"].number(1, limits::tiles);
  map.columns = field["columns"].count();
  map.emptied = emptied->list([&](const Field& each) {
    const auto layer = each.withOnly({"layer", "tile", "runs"}).find("layer");
    return EmptiedCells{layer ? layer->text() : "", each["tile"].text(), runsOf(each["runs"], cellsLeft)};
  });
  return map;
}

Snapshot snapshotOf(const Field& root) {
  root.withOnly({"format", "version", "checksum", "game", "seed", "frame", "draws", "stack", "keys",
                 "pending", "pointer", "globals", "states", "routines", "maps", "objects"});
  const Field game = root["game"];
  game.withOnly({"title", "file", "names"});
  Snapshot snapshot{.game = {game["title"].text(), game["file"].text(), game["names"].list(&Field::text)},
                    .seed = root["seed"].digits(10),
                    .frame = root["frame"].digits(10),
                    .draws = root["draws"].digits(10),
                    .stack = root["stack"].list(&Field::text)};
  if (snapshot.stack.empty() || snapshot.stack.size() > limits::stateStack) {
    root["stack"].fail(fmt::format("must have from 1 to {} states", limits::stateStack));
  }
  if (const auto keys = root.find("keys")) snapshot.keys = keys->list(&Field::text);
  if (const auto pending = root.find("pending")) snapshot.pending = pending->list(inputOf);
  if (const auto pointer = root.find("pointer")) {
    snapshot.pointer = pointOf(pointer->withOnly({"x", "y"}), 0, limits::coordinate);
  }
  if (const auto globals = root.find("globals")) {
    snapshot.globals = valuesOf(globals->withOnly({"variables", "links"}));
  }
  if (const auto states = root.find("states")) {
    states->forEachMember([&](const Field& state) {
      state.withOnly({"routines", "counts"});
      snapshot.states.emplace_back(
          state.name(), SavedState{state["routines"].list(markOf), state["counts"].list(&Field::count)});
    });
  }
  if (const auto routines = root.find("routines")) {
    routines->forEachMember(
        [&](const Field& each) { snapshot.routines.emplace(each.name(), each.list(markOf)); });
  }
  if (const auto maps = root.find("maps")) {
    std::uint64_t cellsLeft = limits::tiles;
    maps->forEachMember([&](const Field& each) { snapshot.maps.push_back(mapOf(each, cellsLeft)); });
  }
  if (const auto objects = root.find("objects")) {
    objects->forEachMember([&](const Field& each) { snapshot.objects.push_back(objectOf(each)); });
  }
  return snapshot;
}

}  // namespace

Snapshot decode(std::string_view bytes) {
  if (bytes.size() > limits::fileBytes) {
    throw Error(fmt::format("this save is larger than the limit of {} MiB", limits::fileBytes >> 20U));
  }
  std::string text;
  try {
    text = toUtf8(bytes);
  } catch (const EncodingError& error) {
    throwDamaged(error.what());
  }
  // The parser would take a zero byte for the end.
  if (text.find('\0') != std::string::npos) throwDamaged("it holds a zero byte");
  const Field::Json root = checkedValues(text);
  return snapshotOf(Field(root));
}

}  // namespace xge::save
