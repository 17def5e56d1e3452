#include "platform/sdl2/audio.hpp"

#include <SDL.h>

#include <string>
#include <utility>

#include "xge/diagnostic.hpp"

#ifdef XGE_HAS_ALSA
#include <alsa/asoundlib.h>
#endif

namespace xge::sdl2 {
namespace {

/// About 11 ms, which is less than a frame at 60 a second.
constexpr Uint16 bufferLength = 512;

[[noreturn]] void refuse() {
  throw Error(std::string("no sound device could be opened (") + SDL_GetError() + ")");
}

#ifdef XGE_HAS_ALSA
/// ALSA would print a line for each place in which it looks for a card.
void ignoreMessage(const char*, int, const char*, int, const char*, ...) {}
#endif

class Subsystem {
public:
  Subsystem() {
#ifdef XGE_HAS_ALSA
    snd_lib_error_set_handler(ignoreMessage);
#endif
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) refuse();
  }
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem() { SDL_QuitSubSystem(SDL_INIT_AUDIO); }
};

class Device final : public AudioDevice {
public:
  explicit Device(Source source) : source_(std::move(source)) {
    SDL_AudioSpec wanted{};
    wanted.freq = sampleRate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = bufferLength;
    wanted.userdata = &source_;
    wanted.callback = [](void* itsSource, Uint8* stream, int bytes) {
      (*static_cast<Source*>(itsSource))(
          {reinterpret_cast<Sample*>(stream), static_cast<std::size_t>(bytes) / sizeof(Sample)});
    };
    // With no changes allowed, SDL converts to whatever the device takes.
    id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (id_ == 0) refuse();
    SDL_PauseAudioDevice(id_, 0);
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() override { SDL_CloseAudioDevice(id_); }

private:
  Subsystem subsystem_;
  Source source_;
  SDL_AudioDeviceID id_ = 0;
};

}  // namespace

std::unique_ptr<AudioDevice> openAudio(AudioDevice::Source source) {
  return std::make_unique<Device>(std::move(source));
}

}  // namespace xge::sdl2
