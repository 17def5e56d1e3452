#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <limits>
#include <thread>

#include "sound/mixer.hpp"
#include "xge/audio.hpp"

namespace xge {

using namespace std::chrono_literals;

/// The game's thread and the device's share only atomic flags, so neither waits for the other.
class Speaker::Parts {
public:
  Parts(const std::vector<Sound>& sounds, const AudioBackend& backend)
      : clips_(sounds),
        asked_(sounds.size()),
        device_(backend.open([this](std::span<Sample> out) { fill(out); })),
        decoding_(std::async(std::launch::async, [this] { clips_.decodeAll(); })) {}
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;

  ~Parts() {
    clips_.cancel();
    closing_ = true;
    // A device that has been unplugged may never ask again.
    for (auto waited = 0ms; waited < 200ms && samplesSinceClosing_ < fadeLength + Mixer::delay;
         waited += 1ms) {
      std::this_thread::sleep_for(1ms);
    }
  }

  void play(std::span<const std::uint32_t> started, std::optional<std::uint32_t> music) {
    for (const std::uint32_t sound : started) asked_[sound] = true;
    music_ = music.value_or(noMusic);
    // Passes on a failure to decode, such as a lack of memory.
    if (decoding_.valid() && decoding_.wait_for(0s) == std::future_status::ready) decoding_.get();
  }

private:
  static constexpr std::uint32_t noMusic = std::numeric_limits<std::uint32_t>::max();

  void fill(std::span<Sample> out) {
    const bool closing = closing_;
    if (closing) {
      mixer_.stopAll();
    } else {
      takeRequests();
    }
    mixer_.mix(out);
    if (closing) samplesSinceClosing_ += out.size();
  }

  void takeRequests() {
    const std::uint32_t music = music_;
    mixer_.setMusic(music == noMusic ? std::nullopt : std::optional(music));
    // A request for a file that is still being decoded stays until it is ready.
    for (std::uint32_t sound = 0; sound < asked_.size(); ++sound) {
      if (asked_[sound] && clips_.isReady(sound) && asked_[sound].exchange(false)) mixer_.play(sound);
    }
  }

  Clips clips_;
  Mixer mixer_{clips_};
  std::vector<std::atomic<bool>> asked_;
  std::atomic<std::uint32_t> music_ = noMusic;
  std::atomic<bool> closing_ = false;
  std::atomic<std::size_t> samplesSinceClosing_ = 0;
  // These two run threads that use all the rest, so they come last.
  std::unique_ptr<AudioDevice> device_;
  std::future<void> decoding_;
};

Speaker::Speaker() = default;

Speaker::Speaker(const std::vector<Sound>& sounds, const AudioBackend& backend) {
  if (!sounds.empty() && backend.open != nullptr) parts_ = std::make_unique<Parts>(sounds, backend);
}

Speaker::Speaker(Speaker&& other) noexcept = default;
Speaker& Speaker::operator=(Speaker&& other) noexcept = default;
Speaker::~Speaker() = default;

void Speaker::play(std::span<const std::uint32_t> started, std::optional<std::uint32_t> music) {
  if (parts_) parts_->play(started, music);
}

}  // namespace xge
