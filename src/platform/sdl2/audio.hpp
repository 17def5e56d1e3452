#pragma once

#include <memory>

#include "xge/audio.hpp"

namespace xge::sdl2 {

std::unique_ptr<AudioDevice> openAudio(AudioDevice::Source source);

}  // namespace xge::sdl2
