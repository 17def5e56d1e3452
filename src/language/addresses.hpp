#pragma once

#include <cstdint>
#include <string>

#include "language/cast.hpp"

#include "language/looks/looks.hpp"
#include "sim/model.hpp"

/// From names to places in a laid-out model, and back.
namespace xge {

GridShape gridOf(const Part& part);

/// Empty for a cell that its grid does not have.
Range objectsOf(const Model& model, const Selection& selection);

std::string describeMissingCell(const Cast& cast, const Selection& selection, const GridShape& grid);

std::string nameOfObject(const Model& model, ObjectId id);

}  // namespace xge
