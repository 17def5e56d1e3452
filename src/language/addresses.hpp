#pragma once

#include <cstdint>
#include <string>

#include "language/cast.hpp"
#include "language/expression.hpp"
#include "language/looks.hpp"
#include "sim/model.hpp"

/// From names to places in a laid-out model, and back.
namespace xge {

GridShape gridOf(const Part& part);

/// Empty for a cell that its grid does not have.
Range objectsOf(const Model& model, const Selection& selection);

std::string describeMissingCell(const Cast& cast, const Selection& selection, const GridShape& grid);

/// Reads what the reference means now. Throws `Error` for a cell that its grid does not have.
Instruction readNow(const Model& model, const Reference& reference);

/// The place of a global or an object's variable. Throws `Error` if the name means neither.
std::uint32_t variableNamed(const Model& model, std::string_view name, bool withSuggestion = true);

std::string nameOfObject(const Model& model, ObjectId id);

}  // namespace xge
