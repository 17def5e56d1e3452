#pragma once

#include <filesystem>
#include <random>
#include <string>

#include "xge/diagnostic.hpp"

namespace xge {

/// An empty folder that lasts as long as this object.
class ScratchFolder {
public:
  ScratchFolder() { std::filesystem::create_directory(path_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("xge-test-" + std::to_string(std::random_device()()));
};

/// The message of the `Error` that the call throws.
template <typename Call>
std::string errorOf(const Call& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace xge
