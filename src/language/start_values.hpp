#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "language/cast.hpp"
#include "language/draw_plan.hpp"
#include "language/expression.hpp"
#include "language/looks.hpp"
#include "sim/model.hpp"

namespace xge {

/// Works out starting values and looks, each after whatever it reads, for one seed.
class StartValues {
public:
  /// It adds to `looks`, the first of which stands for a look that is wrong.
  StartValues(const Cast& cast, std::uint64_t seed, ArtStore& store, std::vector<Look>& looks,
              Reporter& reporter);

  /// 0 for a value that is missing or wrong.
  Initial initial(const Element* element);
  /// An index into the looks.
  std::uint32_t lookOf(std::uint32_t part);
  GridShape gridOf(std::uint32_t part);

  /// Whether a coordinate of a position depends on a live text's size.
  bool followsText(std::uint32_t part, Axis axis);
  /// It is higher than that of every position which the coordinate reads.
  std::uint32_t orderOf(std::uint32_t part, Axis axis);
  /// Appends code for the starting value of something that a value worked out earlier reads.
  void emit(const Reference& reference, const Element& reader, Code& code);

  DrawPlan plan;
  std::vector<Draw> draws;
  /// A draw has gone into a look or a grid, so another seed needs another model.
  bool seedShapesModel = false;

private:
  /// A value element, or with none, the looks of a wardrobe.
  struct Key {
    const Element* value = nullptr;
    std::uint32_t wardrobe = none;
  };
  struct Node {
    enum class Progress : std::uint8_t { fresh, open, done, failed };

    Progress progress = Progress::fresh;
    bool live = false;
    bool followsText = false;
    std::uint32_t order = 0;
    Initial initial;
  };
  struct Visit {
    Key key;
    std::optional<Value> value;
    std::vector<Key> needs;
    std::size_t next = 0;
  };

  Node& nodeOf(Key key) { return key.value != nullptr ? values_[key.value] : wardrobes_[key.wardrobe]; }
  /// Null if it failed, or is part of a cycle.
  std::optional<Node> settled(const Element* element);
  void settle(Key key);
  Visit open(Key key);
  void addNeeds(const Reference& reference, const Element& reader, std::vector<Key>& needs) const;
  void reportCycle(std::span<const Visit> cycle);
  bool workOutValue(const Element& element, const Value& value);
  bool workOutLooks(std::uint32_t wardrobe);
  bool tryEmit(const Reference& reference, const Element& reader, Code& code);
  const Element* elementOf(const Reference& reference, const Element& reader) const;
  const Look* settledLook(std::uint32_t part) const;
  bool cellsFollowText(std::uint32_t part) const;
  Numbers numbersFor(std::uint32_t part);

  const Cast& cast_;
  std::uint64_t seed_;
  ArtStore& store_;
  std::vector<Look>& looks_;
  Reporter& reporter_;
  std::unordered_map<const Element*, Node> values_;
  std::vector<Node> wardrobes_;
  std::vector<std::uint32_t> lookOfPart_;
  std::uint32_t settledCount_ = 0;
  std::size_t drawsRead_ = 0;
};

}  // namespace xge
