#pragma once

#include "language/command_compiler.hpp"
#include "language/compilation.hpp"

namespace xge {

/// Compiles what each state shows, its keys and its conditions, and makes room for the keys' holds.
void compileStates(Compilation& compilation, CommandCompiler& commands);

}  // namespace xge
