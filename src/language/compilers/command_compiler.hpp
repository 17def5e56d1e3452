#pragma once

#include <cstdint>

#include "language/compilation.hpp"

namespace xge {

/// Compiles the commands in a rule, an action, an input, a timer, a condition, an `<arrives>` or a `<dies>`.
/// The scope is that inside the list.
CommandList compileCommands(Compilation& compilation, const Element& list, const Scope& scope);

/// The element's `state`. `none` if it has none, or with an error if there is no such state.
std::uint32_t stateNamedBy(Compilation& compilation, const Element& element);

/// Comes before all other lists, since triggers refer to actions.
void compileActions(Compilation& compilation);

/// The `class` of a `<show>` or a `<spawn>`, or `none` with a message if no object has it.
std::uint32_t classOfObjectsNamedBy(Compilation& compilation, const Element& element);

}  // namespace xge
