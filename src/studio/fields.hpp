#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "studio/version.hpp"

/// A moment's data as rows of text, a few at a time. Objects are numbered as for `World::object`.
namespace xge {

struct Field {
  std::string name;
  std::string text;
  std::string expression;  ///< That gives its value, if that is a number.
  bool canBeSet = false;   ///< By that name.
  bool isIdle = false;     ///< An object that is not in play, or a state that is not the current one.
  std::optional<std::uint32_t> offset;  ///< Of its XML, for `placeAt`.
};

/// An object, a group, a map, a seat or a mind, as the file has it.
struct FamilySpan {
  std::size_t first = 0;
  std::size_t count = 0;
  bool isSingle = false;  ///< It is just that object.
};

std::vector<Field> gameFields(const Moment& moment);

/// Variables, links and formulas.
std::size_t globalCount(const Moment& moment);
Field globalField(const Moment& moment, std::size_t index);

std::size_t familyCount(const Moment& moment);
FamilySpan familySpan(const Moment& moment, std::size_t family);
Field familyField(const Moment& moment, std::size_t family);
std::size_t familyOfObject(const Moment& moment, std::size_t object);

Field objectField(const Moment& moment, std::size_t object);
/// The same rows on every frame of a version.
std::vector<Field> objectFields(const Moment& moment, std::size_t object);

Field stateField(const Moment& moment, std::size_t state);
std::vector<Field> stateFields(const Moment& moment, std::size_t state);

/// The object of just that name.
std::optional<std::size_t> objectNamed(const Moment& moment, std::string_view name);
/// The next after `after`, going round, whose name has the text in it, in any letter case.
std::optional<std::size_t> searchObjects(const Moment& moment, std::string_view text,
                                         std::optional<std::size_t> after);

}  // namespace xge
