#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "xge/sound.hpp"

namespace xge {

/// How many samples a WAV or Ogg file lasts at `sampleRate`, found without decoding it. Throws `Error` if it
/// is damaged, empty or of another kind.
std::uint64_t measureSoundFile(std::string_view bytes);

/// Exactly as many samples as were measured, made so that the end runs on into the start as it does in the
/// file. It gives up, and gives none, once `cancelled` is set.
std::vector<Sample> decodeSoundFile(std::string_view bytes, const std::atomic<bool>& cancelled);

/// A file that has been measured, as every browser can read it: the same bytes, or else a WAV file of 16
/// bits.
std::string inCommonForm(std::string_view bytes);

}  // namespace xge
