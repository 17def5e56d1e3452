#pragma once

#include <vector>

#include "sim/model.hpp"
#include "sim/term.hpp"

namespace xge {

/// For each instruction of the model's program, the term that ends with it. They point to each other and into
/// the model. They read bodies where they lie, so they are of no use in the course of the swept move.
std::vector<Term> termsOf(const Model& model);

}  // namespace xge
