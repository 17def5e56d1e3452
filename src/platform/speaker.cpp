#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <limits>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include "sound/mixer.hpp"
#include "xge/audio.hpp"

namespace xge {

using namespace std::chrono_literals;

namespace {

#ifdef __EMSCRIPTEN__
constexpr std::launch decodingPolicy = std::launch::deferred;
#else
constexpr std::launch decodingPolicy = std::launch::async;
#endif

bool isSame(const Sound& a, const Sound& b) {
  const auto partsOf = [](const Note& note) {
    return std::tuple(note.wave, note.from, note.to, note.length);
  };
  return a.volume == b.volume && std::ranges::equal(a.notes, b.notes, {}, partsOf, partsOf) &&
         (a.file && b.file ? *a.file == *b.file : a.file == b.file);
}

/// Plays one list of sounds. The game's thread and the device's share only atomic flags, so neither waits for
/// the other.
class Band {
public:
  explicit Band(const std::vector<Sound>& sounds)
      : clips_(sounds),
        asked_(sounds.size()),
        decoding_(std::async(decodingPolicy, [this] { clips_.decodeAll(); })) {}
  Band(const Band&) = delete;
  Band& operator=(const Band&) = delete;
  ~Band() { clips_.cancel(); }

  bool has(const std::vector<Sound>& sounds) const {
    std::uint32_t index = 0;
    return sounds.size() == asked_.size() && std::ranges::all_of(sounds, [&](const Sound& each) {
             return isSame(each, clips_.sound(index++));
           });
  }

  void fadeOut() {
    clips_.cancel();
    closing_ = true;
  }
  bool hasFaded() const { return samplesSinceClosing_ >= fadeLength + Mixer::delay; }

  void play(std::span<const std::uint32_t> started, std::optional<std::uint32_t> music) {
    for (const std::uint32_t sound : started) asked_[sound] = true;
    music_ = music.value_or(noMusic);
    // Passes on a failure to decode, such as a lack of memory. Where there are no threads, it decodes.
    if (decoding_.valid() && decoding_.wait_for(0s) != std::future_status::timeout) decoding_.get();
  }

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

private:
  static constexpr std::uint32_t noMusic = std::numeric_limits<std::uint32_t>::max();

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
  std::future<void> decoding_;  ///< Last, as its thread uses the rest.
};

}  // namespace

/// One device, which stays open while an edit puts one band in place of another.
class Speaker::Parts {
public:
  Parts(const std::vector<Sound>& sounds, const AudioBackend& backend)
      : band_(std::make_unique<Band>(sounds)),
        device_(backend.open([this](std::span<Sample> out) { fill(out); })) {}
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;

  ~Parts() {
    band_->fadeOut();
    // A device that has been unplugged may never ask again.
    for (auto waited = 0ms; waited < 200ms && !band_->hasFaded(); waited += 1ms) {
      std::this_thread::sleep_for(1ms);
    }
  }

  Band& band() { return *band_; }

  void follow(const std::vector<Sound>& sounds) {
    if (band_->has(sounds)) return;
    band_->fadeOut();
    // The oldest ends up here, and is freed after the lock is.
    auto other = std::make_unique<Band>(sounds);
    const std::lock_guard lock(changing_);
    std::swap(band_, other);
    std::swap(leaving_, other);
  }

private:
  void fill(std::span<Sample> out) {
    const std::lock_guard lock(changing_);
    (leaving_ && !leaving_->hasFaded() ? leaving_ : band_)->fill(out);
  }

  std::mutex changing_;  ///< The game's thread takes it only to swap the bands.
  std::unique_ptr<Band> band_, leaving_;
  std::unique_ptr<AudioDevice> device_;  ///< Last, as its thread uses the rest.
};

Speaker::Speaker() = default;

Speaker::Speaker(const std::vector<Sound>& sounds, const AudioBackend& backend) : backend_(backend) {
  follow(sounds);
}

Speaker::Speaker(Speaker&& other) noexcept = default;
Speaker& Speaker::operator=(Speaker&& other) noexcept = default;
Speaker::~Speaker() = default;

void Speaker::play(std::span<const std::uint32_t> started, std::optional<std::uint32_t> music) {
  if (parts_) parts_->band().play(started, music);
}

void Speaker::follow(const std::vector<Sound>& sounds) {
  if (parts_) return parts_->follow(sounds);
  if (sounds.empty() || backend_.open == nullptr) return;
  // The device is tried only once.
  parts_ = std::make_unique<Parts>(sounds, std::exchange(backend_, {}));
}

}  // namespace xge
