#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace xge {

/// One game's `kept.json`, which other copies of the program may be using too.
class KeptFile {
public:
  using Values = std::map<std::string, double>;
  using Notify = std::function<void(std::string)>;

  /// `notify` is told when a damaged file is set aside.
  KeptFile(const std::filesystem::path& gameFile, Notify notify);

  /// These throw `Error` if the folder cannot be used, or if the file is from a newer version.
  const Values& read();
  /// Writes these values, and leaves the others as the file has them now.
  void update(const Values& changes);

private:
  std::optional<std::string> load();
  void loadOrSetAside();
  std::filesystem::path lockFile() const { return file_.parent_path() / "kept.lock"; }

  std::filesystem::path file_;
  std::string game_;
  Notify notify_;
  Values values_;  ///< As they were when the file was last whole.
};

}  // namespace xge
