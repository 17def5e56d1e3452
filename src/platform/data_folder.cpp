#include "xge/data_folder.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/spelling.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;

#if defined(_WIN32)
constexpr const char* homeVariable = "APPDATA";
constexpr const char* dataInHome = "";
#elif defined(__APPLE__)
constexpr const char* homeVariable = "HOME";
constexpr const char* dataInHome = "Library/Application Support";
#else
constexpr const char* homeVariable = "HOME";
constexpr const char* dataInHome = ".local/share";
#endif

fs::path pathIn(const char* variable) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

/// An empty or relative setting counts as none, as the XDG specification asks.
fs::path userDataFolder() {
  if (fs::path chosen = pathIn("XDG_DATA_HOME"); chosen.is_absolute()) return chosen;
  if (const fs::path home = pathIn(homeVariable); home.is_absolute()) return home / dataInHome;
  throw Error(
      fmt::format("there is no data folder, as neither XDG_DATA_HOME nor {} is a full path", homeVariable));
}

/// Enough of the file's name for a person to tell the folders apart, in letters that any system allows.
std::string labelOf(const fs::path& file) {
  constexpr std::size_t longest = 40;
  const std::u8string stem = file.stem().u8string().substr(0, longest);
  std::string label = lowerCase(std::string(stem.begin(), stem.end()));
  for (char& letter : label) {
    if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = '_';
  }
  return label;
}

}  // namespace

// The folder's name is a stored format: with another, players would lose what they have.
fs::path gameDataFolder(const fs::path& gameFile) {
  std::error_code error;
  const fs::path file = fs::canonical(gameFile, error);
  if (error) throw Error(fmt::format("cannot tell where '{}' is: {}", gameFile.string(), error.message()));
  const std::u8string path = file.generic_u8string();
  return userDataFolder() / "xge" /
         fmt::format("{}-{:016x}", labelOf(file), XXH3_64bits(path.data(), path.size()));
}

}  // namespace xge
