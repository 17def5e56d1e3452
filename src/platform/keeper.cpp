#include "xge/keeper.hpp"

#include <cmath>
#include <future>
#include <utility>

#include "platform/kept_file.hpp"
#include "play/save/baseline.hpp"

namespace xge {

using namespace std::chrono_literals;

namespace {

/// If a global hides an object's variable, the name is the global's, as it is for `set`.
KeptFile::Values keptIn(const World& world) {
  KeptFile::Values values;
  for (const Variable& variable : world.kept()) values.emplace(variable.name, variable.value);
  return values;
}

}  // namespace

class Keeper::Parts {
public:
  Parts(std::filesystem::path gameFile, Playthrough& playthrough) : gameFile_(std::move(gameFile)) {
    beginKeeping(keptIn(playthrough.world()), playthrough);
  }

  void follow(const World& before, Playthrough& playthrough) {
    flush(before);
    const KeptFile::Values earlier = keptIn(before);
    const KeptFile::Values now = keptIn(playthrough.world());
    KeptFile::Values starts = keptIn(save::startOf(playthrough.world()));
    // One that was carried over is newer than the store, which may have failed to take it.
    std::erase_if(starts, [&](const auto& start) {
      const auto found = earlier.find(start.first);
      return found != earlier.end() && found->second == now.at(start.first);
    });
    beginKeeping(starts, playthrough);
  }

  void watch(const World& world, Clock::Time now) {
    constexpr Clock::Time interval = 500ms;
    if (!file_ || now < due_ || isBusy()) return;
    due_ = now + interval;
    // The thread gets a copy of the world, which is far cheaper than naming its variables here.
    writing_ = std::async(std::launch::async, [this, world] { store(world); });
  }

  void flush(const World& world) {
    if (writing_.valid()) writing_.get();
    if (file_) store(world);
  }

  std::vector<std::string> takeNotices() {
    return isBusy() ? std::vector<std::string>{} : std::exchange(notices_, {});
  }

private:
  void beginKeeping(const KeptFile::Values& starts, Playthrough& playthrough) {
    if (starts.empty()) return;
    for (const auto& [name, value] : starts) settled_[name] = value;
    try {
      if (!file_) {
        file_.emplace(gameFile_, [this](std::string notice) { notices_.push_back(std::move(notice)); });
      }
      for (const auto& [name, value] : file_->read()) {
        if (!starts.contains(name)) continue;
        playthrough.set(name, value);
        settled_[name] = value;
      }
    } catch (const Error& error) {
      complain(error);
    }
  }

  bool isBusy() const { return writing_.valid() && writing_.wait_for(0s) != std::future_status::ready; }

  /// Only changes are written, so that another copy of the game keeps its own. After a failure they still
  /// count as changes, and the next turn tries again.
  void store(const World& world) {
    KeptFile::Values changes;
    for (const auto& [name, value] : keptIn(world)) {
      if (std::isfinite(value) && value != settled_[name]) changes[name] = value;
    }
    if (changes.empty()) return;
    try {
      file_->update(changes);
      for (const auto& [name, value] : changes) settled_[name] = value;
    } catch (const Error& error) {
      complain(error);
    }
  }

  void complain(const Error& error) {
    if (std::exchange(hasComplained_, true)) return;
    notices_.push_back(std::string("kept variables are not being stored: ") + error.what());
  }

  std::filesystem::path gameFile_;

  // While `writing_` is busy, these belong to its thread.
  std::optional<KeptFile> file_;
  KeptFile::Values settled_;  ///< Each variable as it was at the start, or when it was last stored.
  std::vector<std::string> notices_;
  bool hasComplained_ = false;

  Clock::Time due_ = Clock::Time::min();
  std::future<void> writing_;  ///< Last, as its destructor waits for the thread.
};

Keeper::Keeper(const std::filesystem::path& gameFile, Playthrough& playthrough)
    : parts_(std::make_unique<Parts>(gameFile, playthrough)) {}
Keeper::~Keeper() = default;

void Keeper::watch(const World& world, Clock::Time now) { parts_->watch(world, now); }
void Keeper::flush(const World& world) { parts_->flush(world); }
void Keeper::follow(const World& before, Playthrough& playthrough) { parts_->follow(before, playthrough); }
std::vector<std::string> Keeper::takeNotices() { return parts_->takeNotices(); }

}  // namespace xge
