#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/limits.hpp"
#include "sim/faults.hpp"
#include "sim/mask_cache.hpp"
#include "sim/paths.hpp"
#include "sim/reader.hpp"
#include "sim/world_view.hpp"

namespace xge {

/// What the steps of a frame work on. Nothing that outlasts the frame has any effect on the next.
class Frame {
public:
  Frame(const Model& itsModel, Faults& itsFaults)
      : model(itsModel),
        faults(itsFaults),
        paths(world, itsModel),
        masks(itsModel),
        listsRun(itsModel.listOffsets.size()) {}
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() = default;

  const Model& model;
  Faults& faults;
  WorldView world;
  Paths paths;
  MaskCache masks;
  std::vector<std::uint8_t> listsRun;
  std::vector<std::uint32_t> sounds;

  const Command* stateChange = nullptr;  ///< The last push or pop that a rule asked for.
  bool keysAreStale = false;             ///< The state has changed since the keys were bound.
  std::size_t commandsRun = 0;
  std::size_t testsRun = 0;

  Reader reader(ObjectId self) { return {world, &paths, self, &faults}; }

  void countCommands(std::size_t count, const Command& command) {
    commandsRun += count;
    if (commandsRun > limits::commandsPerFrame) throw Halt{Fault::tooManyCommands, command.site};
  }

  void countTests(std::size_t count, Pair pair) {
    testsRun += count;
    if (testsRun > limits::testsPerFrame) throw Halt{Fault::tooManyTests, siteOf(pair)};
  }
  /// The rule to blame for a pair's touches or, failing that, its first object.
  std::uint32_t siteOf(Pair pair) const {
    const ObjectRule* rule = model.ruleFor(pair.first, pair.second);
    if (rule == nullptr) rule = model.ruleFor(pair.second, pair.first);
    return rule != nullptr ? rule->site : model.familyOf(pair.first).site;
  }

  template <typename Value>
  Value limited(Value value, ObjectId id) {
    if (isWithinLimits(value)) [[likely]] {
      return value;
    }
    faults.note(Fault::clamped, model.familyOf(id).site);
    return withinLimits(value);
  }
};

}  // namespace xge
