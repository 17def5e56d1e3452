#include "sound_files.hpp"

#include <map>

#include "sound/sound_file.hpp"

namespace xge {
namespace {

std::map<std::string, std::vector<Sample>, std::less<>> samplesOfFile;

const std::vector<Sample>& samplesOf(std::string_view bytes) {
  const auto found = samplesOfFile.find(bytes);
  if (found == samplesOfFile.end()) throw Error("it is not a WAV or Ogg file that this browser can read");
  return found->second;
}

}  // namespace

void web::learnSoundFile(const std::string& bytes, const val& left, const val& right) {
  const auto lefts = emscripten::convertJSArrayToNumberVector<float>(left);
  const auto rights = emscripten::convertJSArrayToNumberVector<float>(right);
  std::vector<Sample>& samples = samplesOfFile[bytes];
  samples.resize(lefts.size());
  for (std::size_t at = 0; at < samples.size(); ++at) samples[at] = {lefts[at], rights[at]};
}

void web::forgetSoundFiles() { samplesOfFile.clear(); }

std::uint64_t measureSoundFile(std::string_view bytes) { return samplesOf(bytes).size(); }

/// An edition in the history may outlive its files, and is then silent.
std::vector<Sample> decodeSoundFile(std::string_view bytes, const std::atomic<bool>& /*cancelled*/) {
  return samplesOfFile.contains(bytes) ? samplesOf(bytes) : std::vector<Sample>();
}

}  // namespace xge
