#pragma once

#include "language/compilation.hpp"

namespace xge {

/// Fills in where a `<set>`, `<inc>` or `<dec>` writes, and what.
void compileWrite(Compilation& compilation, const Element& element, const Scope& scope, Command& command);

}  // namespace xge
