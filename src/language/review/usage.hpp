#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "language/cast.hpp"
#include "language/review/flow_graph.hpp"
#include "sim/bytecode.hpp"

namespace xge {

/// What a file can do with a name, or with an object.
enum class Use : std::uint8_t {
  // By name alone.
  global,
  sound,
  // By name, of some objects.
  field,  ///< A variable, formula or link.
  mode,
  action,
  // Of some objects.
  launch,  ///< Fired, released or spawned.
  death,
  look,  ///< Asked about by something else, in a way that works without its being shown.
};

/// All that a game without errors mentions, and what can set off what. Where `other`, `it` or a link leaves
/// it open who is meant, everyone who could be is.
class Usage {
public:
  using Node = FlowGraph::Node;

  /// An element, and the family that it stands in, if any.
  struct Place {
    const Element* element = nullptr;
    std::uint32_t family = none;
  };
  /// A word in a question that names both an object and a class with other members.
  struct Clash {
    Place place;
    std::string word;
  };

  /// A `<jump>`, or a reading of `.grounded` or `.crushed`, of a family that is known.
  struct Footing {
    Place place;
    std::uint32_t of = 0;
    Source source = Source::grounded;
  };

  explicit Usage(const Cast& cast);

  bool has(Use use, std::string_view name) const { return hubs_.contains(keyOf(use, name, {})); }
  bool has(Use use, std::uint32_t family, std::string_view name = "") const {
    return !hubsOf(use, family, name).empty();
  }

  /// In order.
  std::span<const std::uint32_t> statesShowing(std::uint32_t family) const;

  // A state's node is its number. A family's stands for its being shown.
  Node nodeOfFamily(std::uint32_t family) const { return firstFamily_ + family; }
  Node nodeOfMode(std::uint32_t family, std::uint32_t mode) const { return firstModes_[family] + mode; }
  Node nodeOfAction(std::uint32_t set) const { return firstAction_ + set; }
  Node nodeOfDies(std::uint32_t family) const { return firstDies_ + family; }

  FlowGraph flow;
  std::vector<Node> leavers;  ///< They push or go to another state, or reset the game.
  std::vector<Node> poppers;
  std::vector<Node> pushed;
  /// Lists of states, each in order: for each class, those that show it; then one for each family that is
  /// shown in some other way too.
  std::vector<std::vector<std::uint32_t>> showings;
  std::vector<std::uint32_t> showingOfFamily;  ///< `none` if it is never shown.
  std::vector<Place> falseTests;               ///< Each `<when>` and `<while>` that is a constant 0.
  std::vector<Clash> clashes;
  std::vector<Footing> footings;
  /// By map: its stand-ins, and the objects and groups that it places.
  std::vector<std::vector<std::uint32_t>> familiesOnMap;

private:
  class Walker;
  using Key = std::tuple<Use, std::uint32_t, std::uint32_t, std::string>;
  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      const auto& [use, family, classId, name] = key;
      return scrambled(scrambled(std::uint64_t{family} << 32U | classId) + static_cast<std::size_t>(use) +
                       FlatHash()(name));
    }
  };

  static Key keyOf(Use use, std::string_view name, Kin kin) {
    return {use, kin.family, kin.classId, std::string(name)};
  }
  /// One node stands for all the mentions of a name for one kin, so that edges do not multiply.
  Node mention(Use use, std::string_view name, Kin kin = {});
  std::vector<Node> hubsOf(Use use, std::uint32_t family, std::string_view name) const;
  void joinHubs();
  /// Adds the states that show a class to what is known of its families.
  void joinClasses();
  Node nodeOfClass(std::uint32_t classId) const { return firstClass_ + classId; }
  Node nodeOfArrives(std::uint32_t family) const { return firstArrives_ + family; }

  const Cast& cast_;
  std::vector<bool> isMentionedAlone_;  ///< By family. It saves most searches of a large game.
  FlatMap<Key, Node, KeyHash> hubs_;
  Node firstFamily_ = 0, firstAction_ = 0, firstDies_ = 0, firstArrives_ = 0, firstClass_ = 0;
  std::vector<Node> firstModes_;
};

}  // namespace xge
