#pragma once

#include <string_view>
#include <vector>

#include "language/compilation.hpp"
#include "language/compilers/routine_compiler.hpp"

namespace xge {

void compileStates(Compilation& compilation, RoutineCompiler& routines);

/// The names in an `<input>`'s `button`.
std::vector<std::string_view> buttonsOf(const Element& input);
/// Those that are keys, each once; the rest are reported.
std::vector<Control> controlsOf(const Element& input, Reporter& reporter);
std::vector<Control> controlsOf(const Element& input, const std::vector<std::string_view>& names,
                                Reporter& reporter);

}  // namespace xge
