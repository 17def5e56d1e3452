#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/definition/definition.hpp"
#include "xml/document.hpp"

namespace xge {

/// Gives the heir, which is of that type, all that it takes from a model that has been through `dropStrays`.
void inherit(Element& heir, Element model, const definition::Type& type);

/// Takes out of an element of one type what the other has no slot for, and names each, such as "<sprite>".
std::vector<std::string> dropStrays(Element& content, const definition::Type* from,
                                    const definition::Type* to);

/// A `<member>` or a `<count>`.
bool isMembership(const Element& child);

/// Whether an heir's child with this tag is merged with the model's, and does not just replace it.
bool mergesWithin(std::string_view tag);

/// Null if the parent is, or if it takes no such child.
const definition::Type* typeOfChild(const definition::Type* parent, std::string_view tag);

}  // namespace xge
