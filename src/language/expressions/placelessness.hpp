#pragma once

#include <string>
#include <string_view>

#include "language/expressions/references.hpp"

/// A seat or a mind has no place, size or motion. Each of these gives an empty text if there is no objection.
namespace xge {

/// To using the subject, written as `name`, where a place is needed.
std::string objectionToPlacing(const Cast& cast, const Subject& subject, std::string_view name);
/// To reading or writing the reference, written as `name`.
std::string objectionToPlacing(const Cast& cast, const Reference& reference, std::string_view name);

}  // namespace xge
