#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>

#include "language/compilation.hpp"

namespace xge {

/// Compiles lists of commands. Actions come first, since triggers refer to them.
class CommandCompiler {
public:
  explicit CommandCompiler(Compilation& compilation);

  /// The commands in a `<collision>`, `<action>`, `<input>` or `<condition>`. `family` owns the first two.
  CommandList compile(const Element& list, std::uint32_t family = none);

  /// The channels that an action's held commands drive.
  unsigned channelsOf(Range action) const;

private:
  void addActions(std::uint32_t family);
  Command compileOne(const Element& element, Verb verb, const Element& list, std::uint32_t family);
  void compileHold(const Element& element, std::uint32_t family, Command& command);
  void compileTrigger(const Element& element, const Element& list, Command& command);
  std::uint32_t variableOf(const Element& element);
  std::uint32_t stateOf(const Element& element);

  struct Action {
    const Element* element;
    CommandList commands;
  };

  Compilation& compilation_;
  std::map<std::pair<std::uint32_t, std::string_view>, Action> actions_;
};

}  // namespace xge
