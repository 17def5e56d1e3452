#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace xge {

/// Throws `Error`, naming the cause, if the file cannot be read or is larger than `limits::fileBytes`.
std::string readFile(const std::filesystem::path& file);

/// Whether writing ends once the system has the bytes, or only when they would outlast a power cut.
enum class Durability : std::uint8_t { cached, onDisk };

/// Replaces the file in one step. Throws `Error` on failure, and an earlier file then stays as it was.
void writeFile(const std::filesystem::path& file, std::string_view bytes,
               Durability durability = Durability::cached);

/// `writeFile` for bytes that come a piece at a time. Unless `finish` succeeds, an earlier file stays as it
/// was.
class FileWriter {
public:
  explicit FileWriter(std::filesystem::path file);
  ~FileWriter();

  void write(std::string_view bytes);
  void finish(Durability durability = Durability::cached);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
