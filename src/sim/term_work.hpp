#pragma once

#include "sim/term.hpp"

namespace xge {

/// The function for a term whose other fields are filled in.
Term::Work workFor(const Term& term);

/// Runs the term's instructions one by one, which takes the same stack however deep it is.
double interpretTerm(const Term& term, const Reader& reader);

}  // namespace xge
