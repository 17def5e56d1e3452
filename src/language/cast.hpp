#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/flat_map.hpp"
#include "collide/wrap.hpp"
#include "language/driver_expansion.hpp"
#include "language/maps/map_content.hpp"
#include "language/reporter.hpp"
#include "sim/id_set.hpp"
#include "xge/game.hpp"
#include "xml/document.hpp"

namespace xge {

/// An attribute's value, or an empty text.
inline std::string_view attributeOf(const Element& element, std::string_view name) {
  const std::string* value = element.attribute(name);
  return value == nullptr ? std::string_view() : *value;
}
/// Both take null for an element that is not there.
inline const Element* childOf(const Element* element, std::string_view tag) {
  return element == nullptr ? nullptr : element->child(tag);
}
inline std::span<const Element> childrenOf(const Element* element) {
  return element == nullptr ? std::span<const Element>() : element->children;
}

std::vector<const Element*> childrenNamed(const Element& parent, std::string_view tag);

/// The array keeps the count, and so the words, known to the compiler.
template <std::size_t Count>
inline bool isOneOf(std::string_view word, const std::string_view (&words)[Count]) {
  return [&]<std::size_t... Each>(std::index_sequence<Each...>) { return ((word == words[Each]) || ...); }
  (std::make_index_sequence<Count>());
}
/// Whether an attribute is `true` or `1`.
bool isSet(const Element& element, std::string_view attribute);

/// A suggestion among the `name`s of some elements.
std::string suggestAmong(std::string_view name, std::span<const Element* const> elements, Reporter& reporter);

/// The families that an object may turn out to be of: one, those of a class or, with neither, any.
struct Kin {
  std::uint32_t family = none;
  std::uint32_t classId = none;
};

/// How many members each `<count>` makes. One that is not listed makes one.
using MemberCounts = std::unordered_map<const Element*, std::uint32_t>;

/// What a name matches: whole parts, or one cell of one part.
struct Selection {
  Range parts;
  std::uint32_t column = 0;  ///< From 1; 0 for every cell.
  std::uint32_t row = 0;
};

/// Who is in a game and what they are called: all that is known before any number is worked out.
/// An element is null where the file leaves it out. Families and parts are numbered as in the `Model`.
class Cast {
public:
  /// The sprites that a part shows.
  struct Wardrobe {
    std::vector<const Element*> sprites;  ///< One, or one for each frame of the animation.
    const Element* animation = nullptr;
    const Element* grid = nullptr;
    std::vector<std::uint32_t> parts;
    bool isOfMode = false;  ///< Or of a tile. It then lists only its family's first part.
  };

  struct Mode {
    const Element* element = nullptr;
    std::uint32_t wardrobe = none;
  };

  struct Tile {
    const Element* element = nullptr;
    std::uint32_t wardrobe = 0;
  };

  /// An object or a group; or a map, or the stand-ins for one class of its tiles.
  struct Family {
    const Element* element = nullptr;
    std::string_view name;
    std::uint32_t classId = none;
    Range parts;
    std::vector<const Element*> variables;
    std::vector<const Element*> links;
    std::vector<Mode> modes;
    std::array<const Element*, 2> acceleration{};
    const Element* heading = nullptr;
    const Element* drag = nullptr;
    const Element* collisions = nullptr;
    bool isGroup = false;
    bool startsInPlay = true;
    std::uint32_t map = none;  ///< That it is, or stands in for the tiles of.
    std::vector<Tile> tiles;

    bool isDriver() const { return xge::isDriver(*element); }
    bool isTerrain() const { return map != none; }
    bool isMap() const { return isTerrain() && element->name == "map"; }
    bool standsIn() const { return isTerrain() && !isMap(); }
  };

  struct Part {
    const Element* element = nullptr;
    std::uint32_t family = 0;
    std::uint32_t member = 0;
    std::uint32_t wardrobe = 0;
    std::array<const Element*, 2> position{};
    std::array<const Element*, 2> velocity{};
    std::uint32_t map = none;  ///< Its family's, or the one that has placed it as a member.
  };

  struct Global {
    std::string_view name;
    std::vector<const Element*> declarations;
  };

  struct Formula {
    const Element* element = nullptr;
    std::uint32_t family = none;
  };

  /// The actions that a family and its modes have under one name.
  struct ActionSet {
    struct Action {
      const Element* element = nullptr;
      std::uint32_t mode = none;
    };
    std::uint32_t family = 0;
    std::vector<Action> actions;  ///< Those of modes come first.
  };

  /// The kinds of thing that a family has by name. Variables, links and modes are numbered within it.
  enum class Space : std::uint8_t { variable, formula, link, mode, action };

  /// The document has been through `checkStructure`.
  Cast(std::shared_ptr<const Document> document, Reporter& reporter, const MemberCounts& counts = {},
       std::vector<MapContent> contents = {});

  std::shared_ptr<const Document> document;
  WindowSettings window;
  Vec2 world;
  Wrap wrap;
  std::vector<MapContent> maps;
  std::vector<Global> globals;
  std::vector<const Element*> globalLinks;
  std::vector<Formula> formulas;
  std::vector<ActionSet> actionSets;
  std::vector<Family> families;
  std::vector<Part> parts;
  std::vector<Wardrobe> wardrobes;
  std::vector<std::string_view> classes;
  std::vector<std::vector<std::uint32_t>> familiesOfClass;
  std::vector<const Element*> states;
  std::vector<const Element*> sounds;
  /// What tells each `<random>` from all others, and stays the same when the rest of the file is edited.
  std::unordered_map<const Element*, std::uint64_t> drawKeys;

  // These give `none` for a name that is not there.
  std::uint32_t findGlobal(std::string_view name) const { return find(globalByName_, name); }
  std::uint32_t findClass(std::string_view name) const { return find(classByName_, name); }
  std::uint32_t findState(std::string_view name) const { return find(stateByName_, name); }
  std::uint32_t findSound(std::string_view name) const { return find(soundByName_, name); }
  std::uint32_t findMap(const Selection& named) const {
    return familyOf(named.parts.first).isMap() ? familyOf(named.parts.first).map : none;
  }
  std::uint32_t findVariable(std::uint32_t family, std::string_view name) const {
    return find(Space::variable, family, name);
  }
  /// Formulas and links with no family are global.
  std::uint32_t find(Space space, std::uint32_t family, std::string_view name) const;

  /// False after an error, and a name that means nothing may then be a class on some map.
  bool knowsAllClasses() const { return std::ranges::none_of(maps, &MapContent::isUnread); }
  Kin kinOfClass(std::uint32_t classId) const;
  bool isOfKin(std::uint32_t family, Kin kin) const;
  bool anyHas(Space space, Kin kin, std::string_view name) const;
  /// Each family that has the name, in order, with what it means there.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> familiesWith(Space space, std::string_view name) const;
  std::vector<std::string_view> namesIn(Space space, Kin kin) const;

  /// A cell is not checked against the size of its grid, which may depend on the seed.
  std::optional<Selection> findObjects(std::string_view name) const;
  /// The same, but only as the name of a cell.
  std::optional<Selection> findCell(std::string_view name) const;

  const Family& familyOf(std::uint32_t part) const { return families[parts[part].family]; }
  std::string nameOfPart(std::uint32_t part) const;
  /// "; did you mean ...?", or nothing.
  std::string suggestObject(std::string_view name) const;

private:
  /// A short name lies in the table itself, so comparing it does not reach into the document.
  using Index = FlatMap<std::string, std::uint32_t>;
  struct Named {
    Range parts;
    const Element* element;
  };

  /// Who has one name, and what it means there.
  struct Meanings {
    std::uint32_t global = none;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> byFamily;  ///< In order.
  };
  struct OwnNames {
    FlatMap<std::string_view, Meanings> meanings;
    std::vector<std::string_view> ofFamilies;  ///< Sorted, once the cast is complete.
  };

  const Meanings* meaningsOf(Space space, std::string_view name) const;
  /// Gives what the name means, which is `index` unless it has been declared before.
  std::uint32_t declare(Space space, std::uint32_t family, std::string_view name, std::size_t index);
  static std::uint32_t find(const Index& index, std::string_view name);
  std::optional<Range> findParts(std::string_view name) const;
  std::optional<Range> findMember(std::string_view name) const;

  static std::vector<const Element*> listNamed(const Element* list, Index& index, Reporter& reporter);
  void readWorld(Reporter& reporter);
  void addTiles(Reporter& reporter);
  void addFamily(const Element& element, const MemberCounts& counts, Reporter& reporter);
  void addVariables(std::uint32_t family, const Element* list, Reporter& reporter);
  void addModes(Reporter& reporter);
  void addActions(const Element& owner, std::uint32_t mode, Reporter& reporter);
  void addParts(const MemberCounts& counts, Reporter& reporter);
  void addName(const Element& element, Range named, Reporter& reporter);
  void checkAgainstMadeNames(Reporter& reporter) const;
  void keyDraws(const Element& parent, std::uint64_t key);

  Index globalByName_, classByName_, stateByName_, soundByName_;
  FlatMap<std::string, Named> named_;
  std::vector<const Element*> numbered_;  ///< Those of `named_` whose names end like that of a member.
  std::array<OwnNames, 5> ownNames_;      ///< By `Space`.
};

}  // namespace xge
