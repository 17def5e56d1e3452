#pragma once

#include "language/compilation.hpp"

namespace xge {

/// Fills in where a `<set>`, `<inc>` or `<dec>` writes, and what.
void compileWrite(Compilation& compilation, const Element& element, const Scope& scope, Command& command);

/// The place of a global or an object's variable. Throws `Error` if the name means neither.
std::uint32_t variableNamed(const Model& model, std::string_view name);

}  // namespace xge
