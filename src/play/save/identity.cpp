#include "play/save/identity.hpp"

#include <algorithm>
#include <filesystem>

namespace xge::save {

Identity identityOf(const Cast& cast) {
  constexpr std::size_t mostNames = 32;
  Identity identity{cast.window.title,
                    std::filesystem::path(cast.document->source.fileName()).stem().string()};
  const std::size_t count = std::min(cast.families.size(), mostNames);
  for (std::size_t each = 0; each < count; ++each) {
    identity.names.emplace_back(cast.families[each * cast.families.size() / count].name);
  }
  return identity;
}

bool isSameGame(const Identity& saved, const Cast& cast) {
  const Identity own = identityOf(cast);
  const auto found = static_cast<std::size_t>(std::ranges::count_if(
      saved.names, [&](const std::string& name) { return cast.findObjects(name).has_value(); }));
  const bool sharesNames = 2 * found > saved.names.size() || (saved.names.empty() && own.names.empty());
  return (saved.title == own.title ? 1 : 0) + (saved.file == own.file ? 1 : 0) + (sharesNames ? 1 : 0) >= 2;
}

}  // namespace xge::save
