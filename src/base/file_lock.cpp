#include "base/file_lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <system_error>

#include "xge/diagnostic.hpp"

namespace xge {
namespace {

#ifdef _WIN32
int openForLocking(const std::filesystem::path& file) { return _wopen(file.c_str(), O_RDWR | O_CREAT, 0600); }
bool lock(int descriptor) { return _locking(descriptor, _LK_LOCK, 1) == 0; }
#else
int openForLocking(const std::filesystem::path& file) {
  return open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}
bool lock(int descriptor) {
  while (flock(descriptor, LOCK_EX) != 0) {
    if (errno != EINTR) return false;
  }
  return true;
}
#endif

}  // namespace

FileLock::FileLock(const std::filesystem::path& file) : descriptor_(openForLocking(file)) {
  if (descriptor_ >= 0 && lock(descriptor_)) return;
  const std::string cause = std::generic_category().message(errno);
  if (descriptor_ >= 0) close(descriptor_);
  throw Error(fmt::format("cannot lock '{}': {}", file.string(), cause));
}

FileLock::~FileLock() { close(descriptor_); }

}  // namespace xge
