#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

/// The one definition of the language. The checker, the XSD and the tag reference are all made from it.
namespace xge::definition {

enum class Content : std::uint8_t {
  nothing,
  elements,
  value,
  optionalValue,
  text,
  boolean,
  whole,
  color,
  word
};

/// What an attribute's value names, for an editor to offer.
enum class Refers : std::uint8_t {
  nothing,
  object,
  objectClass,
  model,  ///< Another of its own sort, or a trait.
  state,
  sound,
  seat,
  mode,
  action,
  sprite,
  variable,     ///< In full, as an expression would.
  ownVariable,  ///< Without its owner's name.
  tile,
  key,
  expression
};

struct Attribute {
  std::string_view name;
  bool required = true;
  std::string_view meaning;
  std::vector<std::string_view> words;  ///< All that it may be; any text if there are none.
  Refers refers = Refers::nothing;
};

struct Type;

struct Child {
  std::string_view tag;
  const Type* type = nullptr;
  bool repeats = false;  ///< Several in a row fill the slot once.
};

constexpr int many = std::numeric_limits<int>::max();

/// One place in the sequence of an element's children, filled by any of its choices.
struct Slot {
  std::vector<Child> choices;
  int least = 1;
  int most = 1;
  std::string_view meaning;
  bool inherited = false;  ///< `like` can fill it, and then it may be left out.
  bool placed = false;     ///< A map can.
};

struct Type {
  std::string_view name;
  Content content = Content::elements;
  std::string_view meaning;
  std::vector<Attribute> attributes;
  std::vector<Slot> slots;
  std::vector<std::string_view> words;  ///< Of a word.
  int least = 0;                        ///< Of a whole number.
  int most = 0;
  Refers refers = Refers::nothing;  ///< Of a text.
};

/// The lists that commands stand in, as bits. A routine is a timer, a condition, an `<arrives>` or a
/// `<dies>`.
enum Place : std::uint8_t { inRule = 1, inAction = 2, inInput = 4, inRoutine = 8, anywhere = 15 };

struct CommandType {
  Type type;  ///< Its name is its tag.
  unsigned places = anywhere;
};

const Type& game();
const Type& part();
const Type& random();
const std::vector<CommandType>& commands();

/// A slot that takes any number of the commands that may stand in a place.
Slot commandSlot(Place place, std::string_view meaning);
bool isCommandSlot(const Slot& slot);
/// Such as "a <collision> or an <action>".
std::string describePlaces(unsigned places);

/// Every type that a game can reach, each once, parents before their children.
std::vector<const Type*> allTypes();

}  // namespace xge::definition
