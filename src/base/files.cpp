#include "base/files.hpp"

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <random>
#include <system_error>

#include "base/limits.hpp"
#include "xge/diagnostic.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void throwErrno() { throw std::system_error(errno, std::generic_category()); }

Stream open(const fs::path& file, const char* mode) {
  Stream stream(std::fopen(file.string().c_str(), mode));
  if (!stream) throwErrno();
  return stream;
}

#ifdef _WIN32
void syncFile(std::FILE* stream) {
  if (std::fflush(stream) != 0 || _commit(_fileno(stream)) != 0) throwErrno();
}
void syncFolder(const fs::path&) {}  // Windows has no such call.
#else
void syncFile(std::FILE* stream) {
  // EINVAL comes from a file system that has no way to do it.
  if (std::fflush(stream) != 0 || (fsync(fileno(stream)) != 0 && errno != EINVAL)) throwErrno();
}
void syncFolder(const fs::path& folder) { syncFile(open(folder, "rb").get()); }
#endif

void checkSize(const fs::path& file, std::uintmax_t size) {
  if (size <= limits::fileBytes) return;
  throw Error(fmt::format("cannot read '{}': it is larger than the limit of {} MiB", file.string(),
                          limits::fileBytes >> 20U));
}

/// Where the links lead, or nothing for what must not be replaced: a device, a pipe, or an open descriptor
/// such as /dev/stdout, even when that is redirected to a file.
std::optional<fs::path> replaceablePath(fs::path file) {
  const fs::file_status status = fs::status(file);  // Throws on a loop of links.
  if (fs::exists(status) && !fs::is_regular_file(status)) return std::nullopt;
  for (file = fs::absolute(file);; file = file.parent_path() / fs::read_symlink(file)) {
    const std::string folder = fs::canonical(file.parent_path()).generic_string();
    if (folder == "/dev/fd" || folder.starts_with("/proc/")) return std::nullopt;
    if (!fs::is_symlink(file)) return file;
  }
}

template <typename Work>
void tryWriting(const fs::path& file, Work work) {
  try {
    work();
  } catch (const std::system_error& error) {
    throw Error(fmt::format("cannot write '{}': {}", file.string(), error.code().message()));
  }
}

}  // namespace

std::string readFile(const fs::path& file) {
  try {
    const Stream stream = open(file, "rb");
    std::string bytes;
    if (fs::is_regular_file(file)) {
      const std::uintmax_t size = fs::file_size(file);
      checkSize(file, size);
      bytes.reserve(size);
    }
    std::array<char, 16384> buffer{};
    while (std::feof(stream.get()) == 0) {
      const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get());
      if (std::ferror(stream.get()) != 0) throwErrno();
      checkSize(file, bytes.size() + count);
      bytes.append(buffer.data(), count);
    }
    return bytes;
  } catch (const std::system_error& error) {
    throw Error(fmt::format("cannot read '{}': {}", file.string(), error.code().message()));
  }
}

void writeFile(const fs::path& file, std::string_view bytes, Durability durability) {
  FileWriter writer(file);
  writer.write(bytes);
  writer.finish(durability);
}

struct FileWriter::Parts {
  ~Parts() {
    stream.reset();
    std::error_code ignored;
    if (!temporary.empty()) fs::remove(temporary, ignored);
  }

  void openBeside(const fs::path& replaced) {
    const fs::file_status earlier = fs::status(replaced);
    if (fs::exists(earlier)) open(replaced, "ab");  // Renaming would overwrite a read-only file.
    const fs::path name = replaced.parent_path() / fmt::format(".xge-{:08x}.tmp", std::random_device()());
    stream = open(name, "wbx");
    temporary = name;
    target = replaced;
    if (fs::exists(earlier)) fs::permissions(temporary, earlier.permissions());
  }

  std::FILE* openStream() const {
    if (!stream) throw std::system_error(std::make_error_code(std::errc::bad_file_descriptor));
    return stream.get();
  }

  fs::path file;
  fs::path temporary;  ///< Empty if the bytes go straight to the file.
  fs::path target;
  Stream stream;
};

FileWriter::FileWriter(fs::path file) : parts_(std::make_unique<Parts>()) {
  parts_->file = std::move(file);
  tryWriting(parts_->file, [&] {
    if (const auto target = replaceablePath(parts_->file)) {
      parts_->openBeside(*target);
    } else {
      parts_->stream = open(parts_->file, "ab");
    }
  });
}

FileWriter::~FileWriter() = default;

void FileWriter::write(std::string_view bytes) {
  if (bytes.empty()) return;
  tryWriting(parts_->file, [&] {
    if (std::fwrite(bytes.data(), 1, bytes.size(), parts_->openStream()) != bytes.size()) throwErrno();
  });
}

void FileWriter::finish(Durability durability) {
  tryWriting(parts_->file, [&] {
    std::FILE* const stream = parts_->openStream();
    // Bytes may have been lost by an earlier failure that the caller let pass.
    if (std::ferror(stream) != 0) throw std::system_error(std::make_error_code(std::errc::io_error));
    if (durability == Durability::onDisk) syncFile(stream);
    if (std::fclose(parts_->stream.release()) != 0) throwErrno();
    if (parts_->temporary.empty()) return;
    fs::rename(parts_->temporary, parts_->target);
    parts_->temporary.clear();
    if (durability == Durability::onDisk) syncFolder(parts_->target.parent_path());
  });
}

}  // namespace xge
