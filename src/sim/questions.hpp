#pragma once

#include "sim/reader.hpp"

/// What expressions can ask about objects.
namespace xge {

/// `point` is that of `at`.
double answer(const Reader& reader, const Question& question, Vec2 point);

/// For a term that asks it.
Term::Work workForAsking(const Model& model, const Program& program, Term& term);

/// Whether two objects overlap or are flush along a side.
bool areTouching(const Reader& reader, ObjectId a, ObjectId b);
bool touchesTileOf(const Reader& reader, ObjectId id, const Whom& target, std::uint32_t site);

/// Of several, the first that is in play, or failing that the first.
ObjectId oneOf(const Reader& reader, const Whom& target, std::uint32_t site);

}  // namespace xge
