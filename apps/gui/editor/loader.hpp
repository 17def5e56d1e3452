#pragma once

#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "platform/watch/look_pace.hpp"
#include "platform/watch/reloader.hpp"

namespace xge::gui {

/// Loads a game on a thread of its own, and then watches its files. It calls back on that thread.
class Loader {
public:
  struct Job {
    std::uint64_t number = 0;
    std::filesystem::path file;
    XmlParser parser = defaultXmlParser();
    std::uint64_t seed = 0;
    Drafts drafts;
    /// Why some text could not be made into a draft. If there are any, they are the edition.
    std::vector<Diagnostic> refusals;
    /// The files that are open. The drafts hide them from the load, so they are watched apart.
    std::vector<std::filesystem::path> open;
  };

  using OnEdition = std::function<void(std::uint64_t job, Edition)>;
  /// It is also called once for each file when that is first seen, as it may have changed since it was
  /// opened.
  using OnFileChanged = std::function<void(const std::filesystem::path&)>;

  Loader(OnEdition onEdition, OnFileChanged onFileChanged);
  Loader(const Loader&) = delete;
  Loader& operator=(const Loader&) = delete;
  /// Waits for a load that is under way.
  ~Loader();

  /// Takes the place of any job that has not begun.
  void load(Job job);

private:
  struct Sighting {
    std::size_t digest = 0;
    int looks = 0;
  };

  void work();
  void begin(Job job);
  void look();
  void give(Edition edition);
  void lookAtOpenFiles();

  OnEdition onEdition_;
  OnFileChanged onFileChanged_;

  // The thread's own.
  Job job_;
  std::optional<Reloader> reloader_;
  LookPace pace_;
  std::map<std::filesystem::path, Sighting> sightings_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::optional<Job> next_;
  bool isClosing_ = false;
  std::thread thread_;
};

/// Throws `Error` unless it is a regular file that can be read. Reading a pipe would hang.
std::string readRegularFile(const std::filesystem::path& file);

}  // namespace xge::gui
