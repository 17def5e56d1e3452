#pragma once

#include <filesystem>

namespace xge {

/// While this lasts, no other `FileLock` has the file, in any process. The system frees it after a crash.
class FileLock {
public:
  /// Makes the file if need be, and waits for its turn. Throws `Error`, naming the cause, on failure.
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

private:
  int descriptor_;
};

}  // namespace xge
