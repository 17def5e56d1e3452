#include "platform/store_files.hpp"

#include <fmt/format.h>

namespace xge {

namespace fs = std::filesystem;

fs::path setAside(const fs::path& file, std::string_view verdict) {
  for (int number = 1;; ++number) {
    fs::path aside = file;
    aside.replace_extension(fmt::format("{}-{}{}", verdict, number, file.extension().string()));
    if (fs::exists(fs::symlink_status(aside))) continue;
    fs::rename(file, aside);
    return aside;
  }
}

Error errorOf(const fs::filesystem_error& error) {
  return Error(fmt::format("cannot use '{}': {}", error.path1().string(), error.code().message()));
}

}  // namespace xge
