#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Who is `like` whom among the children of `<objects>` or `<states>`, by their places there. It has no
/// cycle.
struct Pedigree {
  struct Entry {
    std::vector<std::uint32_t> models;
    bool isModel = false;
    bool faulty = false;  ///< Its `like` has been reported, so what it lacks goes unsaid.
  };
  std::vector<Entry> entries;
  std::vector<std::uint32_t> order;  ///< Each comes after its models.
};

/// Reports, and then mends or leaves out, each name that cannot be a model.
Pedigree findModels(const Element& list, Reporter& reporter);

/// The names that the children of `<objects>` or `<states>` are `like`, as the author wrote the game.
std::set<std::string_view> modelsIn(const Document& document, std::string_view list);

/// The game's traits, which `applyLikeness` has taken out of its root.
std::vector<const Element*> traitsOf(const Document& document);

/// Why the name is of no use where an object is wanted, if it is a trait's; or else an empty text.
std::string explainTrait(const Document& document, std::string_view name);

}  // namespace xge
