// Playing a game's sounds on a device. In `xge::platform`.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "xge/sound.hpp"

namespace xge {

/// An open sound device. It asks for no more samples once this is destroyed.
class AudioDevice {
public:
  /// Called on the device's own thread for the next samples.
  using Source = std::function<void(std::span<Sample>)>;

  virtual ~AudioDevice() = default;
};

/// A library that can open a sound device.
struct AudioBackend {
  std::string_view name;  ///< In lower case.
  /// Throws `Error` if there is no sound device. It is null for the backend "none".
  std::unique_ptr<AudioDevice> (*open)(AudioDevice::Source source) = nullptr;
};

/// The backends in this build, the default first and "none" last.
std::vector<AudioBackend> audioBackends();

/// Ignores letter case. Nothing if this build has no such backend.
std::optional<AudioBackend> findAudioBackend(std::string_view name);

/// Plays a game's sounds as its frames ask for them, and fades out when it is destroyed.
class Speaker {
public:
  /// A speaker that plays nothing.
  Speaker();
  /// Opens no device for a game without sounds. Throws `Error` if it needs one and there is none.
  Speaker(const std::vector<Sound>& sounds, const AudioBackend& backend);
  Speaker(Speaker&& other) noexcept;
  Speaker& operator=(Speaker&& other) noexcept;
  ~Speaker();

  /// After each frame: the sounds that it asked for, and the music of its state. It never waits.
  void play(std::span<const std::uint32_t> started, std::optional<std::uint32_t> music);

  /// Takes the sounds of an edited game. If they are the same, all plays on; if not, what is playing fades
  /// out. Throws `Error` if these are the first sounds and there is no device, and is silent from then on.
  void follow(const std::vector<Sound>& sounds);

private:
  class Parts;
  AudioBackend backend_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace xge
