#pragma once

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "language/completion/situation.hpp"
#include "xge/completion.hpp"

namespace xge::completion {

struct Declaration {
  std::string_view tag;  ///< Such as "object" or "variable"; "class" for a class.
  std::string_view name;
  std::string_view owner;  ///< The object, or the like, that it stands in. Empty for a global.
  std::string_view like;   ///< The names that it starts from.
  TextPlace place;         ///< Of its tag.
};

/// Whether a tag describes objects, which have variables, modes and actions of their own.
bool isOwner(std::string_view tag);

/// The names that some texts declare, whether or not they would load.
class Declarations {
public:
  Declarations(std::string_view text, std::span<const std::string_view> otherFiles);

  const std::vector<Declaration>& all() const { return all_; }
  /// Null if no object, member or trait has the name.
  const Declaration* findObject(std::string_view name) const;
  /// Those whose variables, modes and actions an object has: itself or its group, and all that it is like.
  /// Empty if there is no such object.
  std::set<std::string_view> lineageOf(std::string_view name) const;

private:
  void read(std::string_view text, std::optional<std::size_t> otherFile);

  std::vector<Declaration> all_;
};

}  // namespace xge::completion
