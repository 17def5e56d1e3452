#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <utility>

#include "platform/watch/look_pace.hpp"
#include "platform/watch/reloader.hpp"
#include "xge/watch.hpp"

namespace xge {
namespace {

using namespace std::chrono_literals;

/// Runs a `Reloader` on a thread of its own.
class Watcher final : public EditionSource {
public:
  Watcher(const std::filesystem::path& file, XmlParser parser, std::uint64_t seed)
      : reloader_(file, parser),
        seed_(seed),
        newest_(reloader_.load(seed)),
        watching_(std::async(std::launch::async, [this] { watch(); })) {}
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;

  ~Watcher() override {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
    closing_.notify_one();
  }

  std::optional<Edition> take(std::uint64_t seed) override {
    // Passes on whatever has ended the thread.
    if (watching_.valid() && watching_.wait_for(0s) == std::future_status::ready) watching_.get();
    seed_ = seed;
    std::optional<Edition> edition = exchangeNewest(std::nullopt);
    if (!edition || !edition->start || edition->start->seed() == seed) return edition;
    return editionOf({std::move(edition->game), std::move(edition->diagnostics)}, seed);
  }

private:
  std::optional<Edition> exchangeNewest(std::optional<Edition> edition) {
    const std::lock_guard lock(mutex_);
    return std::exchange(newest_, std::move(edition));
  }

  /// False once it is time to stop.
  bool rest(Clock::Time time) {
    std::unique_lock lock(mutex_);
    return !closing_.wait_for(lock, time, [this] { return isClosing_; });
  }

  void watch() {
    for (LookPace pace; rest(pace.rest());) {
      const bool hasChanged = pace.timed([&] { return reloader_.look(); });
      if (hasChanged) reloader_.loadChange(seed_);
      if (auto settled = reloader_.takeSettled()) exchangeNewest(std::move(settled));
    }
  }

  Reloader reloader_;
  std::atomic<std::uint64_t> seed_;
  std::mutex mutex_;
  std::condition_variable closing_;
  bool isClosing_ = false;
  std::optional<Edition> newest_;
  std::future<void> watching_;  ///< Last, as its destructor waits for the thread.
};

}  // namespace

std::unique_ptr<EditionSource> watchGame(const std::filesystem::path& file, XmlParser parser,
                                         std::uint64_t seed) {
  return std::make_unique<Watcher>(file, parser, seed);
}

}  // namespace xge
