#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "language/cast.hpp"

namespace xge {

/// Whom `self`, `other` and `it` can mean at some place in the file.
struct Scope {
  std::uint32_t self = none;  ///< A family.
  std::optional<Kin> other;
  std::optional<Kin> it;
  bool drawsEach = false;  ///< A `<random>` here is drawn at each use, unless it says otherwise.
};

/// The scope of an element's content, given that of its attributes.
Scope scopeInside(const Cast& cast, const Element& element, const Scope& outer);

/// Calls `visit(element, parent, scope)` for each element of the objects and the states, with the scope of
/// its attributes.
void forEachInScope(const Cast& cast,
                    const std::function<void(const Element&, const Element&, const Scope&)>& visit);

}  // namespace xge
