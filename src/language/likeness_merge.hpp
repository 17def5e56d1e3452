#pragma once

#include <string_view>

#include "language/definition.hpp"
#include "xml/document.hpp"

namespace xge {

/// Gives an object, group or state, which is of that type, all that it takes from its model.
void inherit(Element& heir, const Element& model, const definition::Type& type);

/// Whether an heir's child with this tag is merged with the model's, and does not just replace it.
bool mergesWithin(std::string_view tag);

/// Null if the parent is, or if it takes no such child.
const definition::Type* typeOfChild(const definition::Type* parent, std::string_view tag);

}  // namespace xge
