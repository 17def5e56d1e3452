#pragma once

#include "language/compilation.hpp"
#include "language/compilers/routine_compiler.hpp"

namespace xge {

/// Compiles what objects do of their own accord. It comes after the states, whose counters lie first.
void compileConducts(Compilation& compilation, RoutineCompiler& routines);

}  // namespace xge
