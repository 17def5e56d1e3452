#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "fuzz/fuzzer.hpp"

namespace {

std::vector<std::string> favoured;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const char* input, std::size_t size, const char* donor,
                                                 std::size_t donorSize, char* out, std::size_t room,
                                                 unsigned seed) {
  xge::fuzz::Random random(seed);
  std::string_view start(input, size);
  if (!favoured.empty() && random() % 4 != 0) start = xge::fuzz::anyOf(favoured, random);
  const std::string changed =
      xge::fuzz::mutate(start, input == donor ? start : std::string_view(donor, donorSize), random);
  return changed.copy(out, room);
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
  return LLVMFuzzerCustomCrossOver(data, size, data, size, data, room, seed);
}
// NOLINTEND(readability-identifier-naming)

namespace xge::fuzz {

void favour(std::string_view input) {
  constexpr std::size_t mostFavoured = 1024;
  if (favoured.size() < mostFavoured) {
    favoured.emplace_back(input);
  } else {
    favoured[std::hash<std::string_view>()(input) % mostFavoured] = input;
  }
}

std::string withBytesChanged(std::string text) {
  const std::size_t size = std::max<std::size_t>(text.size(), 1);
  text.resize(size + 32, ' ');
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

std::string_view awkwardNumber(Random& random) {
  static constexpr std::array numbers{
      "0",     "-0",     "1",     "-1",         "2",          "3",          "7",   "0.5",  "-0.5", "0.001",
      "1e-9",  "1e-300", "45",    "90",         "180",        "255",        "256", "360",  "1000", "-1000",
      "16384", "65535",  "65536", "2147483647", "2147483648", "4294967295", "1e9", "-1e9", "1e18", "1e308"};
  return anyOf(numbers, random);
}

}  // namespace xge::fuzz
