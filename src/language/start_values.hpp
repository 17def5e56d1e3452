#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "language/cast.hpp"
#include "language/draw_plan.hpp"
#include "language/expressions/expression.hpp"
#include "language/looks/looks.hpp"
#include "sim/model.hpp"

namespace xge {

/// Works out starting values and looks, each after whatever it reads, for one seed. A value that reads `self`
/// or `index` is worked out for each part that has it; any other, once.
class StartValues {
public:
  /// What is known of a value once it has been worked out.
  struct Node {
    enum class Progress : std::uint8_t { unseen, open, done, failed };

    Progress progress = Progress::unseen;
    bool live = false;
    bool followsText = false;
    bool isFresh = false;     ///< It is drawn again at each start, or reads a value of its owner's that is.
    std::uint32_t order = 0;  ///< Higher than that of everything which it reads.
    Initial initial;
  };

  /// It adds to `looks`, the first of which stands for a look that is wrong.
  StartValues(const Cast& cast, std::uint64_t seed, ArtStore& store, std::vector<Look>& looks,
              Reporter& reporter);

  /// 0 for a value that is missing or wrong.
  Initial initial(const Element* element, std::uint32_t part = none) {
    return nodeFor(element, part).initial;
  }
  Node nodeFor(const Element* element, std::uint32_t part);

  /// Of a value that has been worked out; null if it is a plain number, or made of numbers alone.
  const Value* valueOf(const Element& element) const;
  bool differsByPart(const Element& element) const;

  /// Both give an index into the looks.
  std::uint32_t lookOf(std::uint32_t part);
  std::uint32_t lookOfMode(std::uint32_t wardrobe);
  GridShape gridOf(std::uint32_t part);

  /// Whether a coordinate of a position depends on a live text's size.
  bool followsText(std::uint32_t part, Axis axis);
  /// Appends code for the starting value of something that a value worked out earlier reads.
  void emit(const Reference& reference, const Element& reader, std::uint32_t part, Code& code);
  /// Whether that something is the reader's owner's, and is fresh.
  bool readsFresh(const Reference& reference, const Element& reader, std::uint32_t part);

  /// The part that a reference is about, when `part` reads it.
  static std::uint32_t ownerOf(const Reference& reference, std::uint32_t part);

  DrawPlan plan;
  std::vector<Draw> draws;
  /// A draw has gone into a look or a grid, so another seed needs another model.
  bool seedShapesModel = false;
  bool usesSeed = false;

private:
  /// A value element as one part has it, or with no element, the looks of a wardrobe.
  struct Key {
    const Element* value = nullptr;
    std::uint32_t part = none;
    std::uint32_t wardrobe = none;
    bool isInShape = false;  ///< All the cells share it.
  };
  struct Entry {
    std::unique_ptr<Value> value;  ///< Null if it is wrong, or no longer needed.
    bool isPersonal = false;
    bool isReportedInCycle = false;  ///< Once, not for each member of a group.
    std::uint32_t firstPart = none;  ///< Most values that are personal belong to one part only.
    Node first;                      ///< Also that of all parts, if it is not personal.
    std::unique_ptr<std::unordered_map<std::uint32_t, Node>> ofOtherParts;
  };
  /// Elements that lie close together are asked for together, so they go in the same part of the table.
  struct NearbyHash {
    std::size_t operator()(const Element* element) const {
      const auto address = reinterpret_cast<std::uintptr_t>(element);
      return scrambled(address / 2048) + address % 2048 / sizeof(Element);
    }
  };
  struct Visit {
    Key key;
    std::vector<Key> needs;
    std::size_t next = 0;
  };

  Entry& entryOf(Key key);
  Node& nodeOf(Key key);
  /// Null if it failed, or is part of a cycle.
  std::optional<Node> settled(const Element* element, std::uint32_t part);
  void settle(Key key);
  Visit open(Key key);
  void addNeeds(const Reference& reference, Key reader, std::vector<Key>& needs) const;
  void reportCycle(std::span<const Visit> cycle);
  /// Counts the work of a value before it is done. False past the limit, which is reported once.
  bool spend(const Element& element, const Value& value, std::uint64_t times);
  bool workOutValue(Key key, const Value& value);
  bool checkStep(const Element& element, const DrawStep& step, const Draw& draw);
  bool workOutLooks(std::uint32_t index);
  bool tryEmit(const Reference& reference, Key reader, Code& code);
  Key keyOf(const Reference& reference, Key reader) const;
  bool variesByCell(const Reference& reference, Key reader) const;
  const Element* gridElementOf(std::uint32_t part) const {
    return cast_.wardrobes[cast_.parts[part].wardrobe].grid;
  }
  const Look* settledLook(std::uint32_t part) const;
  Numbers numbersFor(std::uint32_t part);

  const Cast& cast_;
  std::uint64_t seed_;
  ArtStore& store_;
  std::vector<Look>& looks_;
  Reporter& reporter_;
  std::deque<Entry> entries_;
  FlatMap<const Element*, Entry*, NearbyHash> values_;
  std::vector<Node> wardrobes_;
  std::vector<std::uint32_t> lookOfPart_;
  std::vector<std::uint32_t> lookOfWardrobe_;
  /// By wardrobe: comparing its pictures' grids again for another member could find nothing new.
  std::vector<bool> gridsAreCompared_;
  bool hasLiveText_ = false;  ///< Among the looks so far.
  std::uint32_t settledCount_ = 0;
  std::size_t ownValuesRead_ = 0;
  std::uint64_t cellValues_ = 0;
  std::uint64_t operations_ = 0;
};

}  // namespace xge
