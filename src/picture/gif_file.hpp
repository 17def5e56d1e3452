#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace xge {

/// The part of a GIF's picture that one frame changes.
struct GifPatch {
  /// In all frames but the first, it leaves a pixel as it was.
  static constexpr std::uint8_t unchangedIndex = 0;

  int left = 0, top = 0, width = 1, height = 1;
  std::vector<std::uint8_t> palette;  ///< Red, green and blue in turn.
  std::vector<std::uint8_t> indexes;
};

/// The bytes of a GIF that loops.
class GifFile {
public:
  GifFile(int width, int height);

  /// The delay is in hundredths of a second. False if the patch could not be encoded.
  bool add(GifPatch& patch, int delay);
  /// Nothing may be added afterwards.
  void close() { bytes_ += ';'; }
  const std::string& bytes() const { return bytes_; }

private:
  void appendWord(int number);

  std::string bytes_;
  bool hasFrame_ = false;
};

}  // namespace xge
