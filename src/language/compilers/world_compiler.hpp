#pragma once

#include "language/compilation.hpp"

namespace xge {

/// What a `<seek>` heads for.
Steer compileChase(Compilation& compilation, const Element& element, const Scope& scope);

/// The `<steering>` of an object or a mode, in `Model::steers`. Nothing if it has none.
std::optional<Range> compileSteering(Compilation& compilation, const Element& owner, std::uint32_t family);

/// A conduct's `<cell>`, and its room for a course.
void compileCell(Compilation& compilation, Conduct& conduct);

/// Maps' `<while>`s, cameras, and each family's mass and scroll. Comes after the states.
void compileWorld(Compilation& compilation);

}  // namespace xge
