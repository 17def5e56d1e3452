#include "sound/sound_file.hpp"

#include <fmt/format.h>
#include <ogg/ogg.h>
#include <sndfile.h>
#include <soxr.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <span>

#include "xge/diagnostic.hpp"

namespace xge {
namespace {

constexpr int lowestRate = 1'000;
constexpr int highestRate = 384'000;
constexpr int mostChannels = 8;
constexpr std::size_t pieceLength = 4096;

/// Opening a file writes libsndfile's one global error, and a game may load while another's sounds decode.
std::unique_lock<std::mutex> lockForOpening() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

/// libsndfile plays what there is of a WAV file that is cut short, and says nothing.
void checkRiffLength(std::string_view bytes) {
  std::uint32_t stated = 0;
  for (std::size_t at = std::min<std::size_t>(bytes.size(), 8); at > 4; --at) {
    stated = stated << 8U | static_cast<unsigned char>(bytes[at - 1]);
  }
  // A program that writes to a pipe cannot know the length, and states a huge one.
  constexpr std::uint32_t unknown = 0x7f00'0000;
  if (stated > bytes.size() && stated < unknown) {
    throw Error(fmt::format("it is cut short, at {} of its {} bytes", bytes.size(), stated + 8));
  }
}

/// Each page of an Ogg file has a checksum, so damage shows without the time that decoding takes. Gives
/// the file without any tag that follows its pages, which would hide its length from libsndfile.
std::string_view checkedOggPages(std::string_view bytes) {
  ogg_sync_state state;
  ogg_sync_init(&state);
  const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner(&state, ogg_sync_clear);
  const auto size = static_cast<long>(bytes.size());
  char* const buffer = ogg_sync_buffer(&state, size);
  if (buffer == nullptr) throw std::bad_alloc();
  std::ranges::copy(bytes, buffer);
  ogg_sync_wrote(&state, size);
  ogg_page page;
  for (long at = 0; at < size;) {
    const long length = ogg_sync_pageseek(&state, &page);
    if (length == 0) throw Error("it is cut short");
    if (length < 0) throw Error(fmt::format("it is damaged, in the part that starts at byte {}", at));
    at += length;
    if (ogg_page_eos(&page) == 0) continue;
    if (bytes.substr(at).starts_with("OggS")) throw Error("it holds several streams; save it as one");
    return bytes.substr(0, at);
  }
  return bytes;
}

std::string_view checkedSound(std::string_view bytes) {
  if (bytes.starts_with("OggS")) return checkedOggPages(bytes);
  if (bytes.starts_with("RIFF")) {
    checkRiffLength(bytes);
  } else if (!bytes.starts_with("RIFX") && !bytes.starts_with("RF64")) {
    throw Error(bytes.empty() ? "the file is empty" : "it is not a WAV or Ogg file");
  }
  return bytes;
}

/// A sound file in memory, open in libsndfile.
class Reader {
public:
  explicit Reader(std::string_view bytes) : bytes_(checkedSound(bytes)) {
    SF_VIRTUAL_IO io{[](void* self) { return static_cast<Reader*>(self)->size(); },
                     [](sf_count_t offset, int whence, void* self) {
                       return static_cast<Reader*>(self)->seek(offset, whence);
                     },
                     [](void* into, sf_count_t count, void* self) {
                       return static_cast<Reader*>(self)->copy(static_cast<char*>(into), count);
                     },
                     nullptr, [](void* self) { return static_cast<Reader*>(self)->place_; }};
    const auto lock = lockForOpening();
    file_.reset(sf_open_virtual(&io, SFM_READ, &info_, this));
    if (!file_) {
      std::string_view reason = sf_strerror(nullptr);
      if (reason.ends_with('.')) reason.remove_suffix(1);
      throw Error(fmt::format("it is damaged, or in an encoding that cannot be read ({})", reason));
    }
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  const SF_INFO& info() const { return info_; }

  std::uint64_t mixedLength() const {
    const double length = static_cast<double>(info_.frames) * sampleRate / info_.samplerate;
    return static_cast<std::uint64_t>(std::clamp(std::round(length), 1.0, 1e18));
  }

  /// What the file lacks of its stated length is silent.
  void read(std::span<Sample> out) {
    const auto channels = static_cast<std::size_t>(info_.channels);
    values_.assign(out.size() * channels, 0);
    sf_readf_float(file_.get(), values_.data(), static_cast<sf_count_t>(out.size()));
    // A file of floats may pass full scale, and may hold what is no number.
    for (float& value : values_) value = std::isfinite(value) ? std::clamp(value, -4.0F, 4.0F) : 0;
    for (std::size_t i = 0; i < out.size(); ++i) {
      const auto frame = std::span(values_).subspan(i * channels, channels);
      const float mean = std::accumulate(frame.begin(), frame.end(), 0.0F) / static_cast<float>(channels);
      out[i] = channels == 2 ? Sample{frame[0], frame[1]} : Sample{mean, mean};
    }
  }

private:
  sf_count_t size() const { return static_cast<sf_count_t>(bytes_.size()); }

  sf_count_t seek(sf_count_t offset, int whence) {
    const sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? place_ : size();
    return place_ = origin + std::clamp(offset, -origin, size() - origin);
  }

  sf_count_t copy(char* into, sf_count_t count) {
    const auto copied = static_cast<sf_count_t>(
        bytes_.copy(into, static_cast<std::size_t>(count), static_cast<std::size_t>(place_)));
    place_ += copied;
    return copied;
  }

  std::string_view bytes_;
  sf_count_t place_ = 0;
  SF_INFO info_{};
  std::vector<float> values_;
  std::unique_ptr<SNDFILE, decltype(&sf_close)> file_{nullptr, sf_close};
};

/// Brings a file to `sampleRate`. Fed on past the file's end with its start again, it writes over the start
/// of the clip, which then follows from the end without the ripple that an edge leaves.
class Resampler {
public:
  /// The rates are given as the two lengths, so that one lap of each takes exactly the same time.
  Resampler(double fileLength, std::span<Sample> clip) : clip_(clip) {
    soxr_error_t error = nullptr;
    soxr_.reset(
        soxr_create(fileLength, static_cast<double>(clip.size()), 2, &error, nullptr, nullptr, nullptr));
    check(error);
  }

  bool done() const { return written_ >= clip_.size() + overlap; }

  void feed(std::span<const Sample> samples) {
    while (!samples.empty() && !done()) {
      const std::size_t place = written_ % clip_.size();
      const auto room =
          clip_.subspan(place, std::min(clip_.size() - place, clip_.size() + overlap - written_));
      std::size_t taken = 0;
      std::size_t made = 0;
      check(
          soxr_process(soxr_.get(), samples.data(), samples.size(), &taken, room.data(), room.size(), &made));
      samples = samples.subspan(taken);
      written_ += made;
    }
  }

private:
  /// Longer than the filter rings at the lowest rate.
  static constexpr std::size_t overlap = sampleRate / 4;

  static void check(soxr_error_t error) {
    if (error != nullptr) throw Error(fmt::format("a sound file could not be resampled: {}", error));
  }

  std::span<Sample> clip_;
  std::size_t written_ = 0;
  std::unique_ptr<soxr, decltype(&soxr_delete)> soxr_{nullptr, soxr_delete};
};

}  // namespace

std::uint64_t measureSoundFile(std::string_view bytes) {
  const Reader reader(bytes);
  const SF_INFO& info = reader.info();
  if (info.frames <= 0) throw Error("it holds no samples");
  if (info.frames == SF_COUNT_MAX) throw Error("it is damaged, and its length cannot be found");
  if (info.samplerate < lowestRate || info.samplerate > highestRate) {
    throw Error(fmt::format("it has {} samples a second, and the limits are {} and {}", info.samplerate,
                            lowestRate, highestRate));
  }
  if (info.channels > mostChannels) {
    throw Error(fmt::format("it has {} channels, past the limit of {}", info.channels, mostChannels));
  }
  return reader.mixedLength();
}

std::vector<Sample> decodeSoundFile(std::string_view bytes, const std::atomic<bool>& cancelled) {
  Reader reader(bytes);
  const auto fileLength = static_cast<std::size_t>(reader.info().frames);
  std::vector<Sample> clip(reader.mixedLength());
  std::optional<Resampler> resampler;
  if (clip.size() != fileLength) resampler.emplace(static_cast<double>(fileLength), clip);

  std::vector<Sample> start;  // Kept because not every encoding can seek.
  std::vector<Sample> piece;
  for (std::size_t at = 0; at < fileLength; at += piece.size()) {
    if (cancelled) return {};
    piece.resize(std::min(pieceLength, fileLength - at));
    reader.read(piece);
    if (!resampler) {
      std::ranges::copy(piece, std::span(clip).subspan(at).begin());
      continue;
    }
    resampler->feed(piece);
    if (at < static_cast<std::size_t>(reader.info().samplerate)) {
      start.insert(start.end(), piece.begin(), piece.end());
    }
  }
  while (resampler && !resampler->done()) resampler->feed(start);
  return clip;
}

std::string inCommonForm(std::string_view bytes) {
  const SF_INFO given = Reader(bytes).info();
  const int encoding = given.format & SF_FORMAT_SUBMASK;
  const bool isPlain =
      encoding == SF_FORMAT_PCM_U8 || encoding == SF_FORMAT_PCM_16 || encoding == SF_FORMAT_PCM_24;
  const bool isUsual = given.channels <= 2 && given.samplerate >= 8'000 && given.samplerate <= 96'000;
  if (isUsual && (bytes.starts_with("OggS") || (bytes.starts_with("RIFF") && isPlain))) {
    return std::string(bytes);
  }

  const std::vector<Sample> clip = decodeSoundFile(bytes, false);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> scratch(std::tmpfile(), std::fclose);
  SF_INFO wanted{.samplerate = sampleRate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
  const auto lock = lockForOpening();
  SNDFILE* const file = scratch ? sf_open_fd(fileno(scratch.get()), SFM_WRITE, &wanted, SF_FALSE) : nullptr;
  if (file == nullptr) throw Error("cannot make a temporary file in which to convert a sound");
  sf_command(file, SFC_SET_CLIPPING, nullptr, SF_TRUE);
  const bool isWhole = sf_writef_float(file, &clip.front().left, std::ssize(clip)) == std::ssize(clip);
  if (sf_close(file) != 0 || !isWhole) throw Error("there is no room in which to convert a sound");
  std::string converted(clip.size() * sizeof(Sample) + 1024, '\0');
  std::fseek(scratch.get(), 0, SEEK_SET);
  converted.resize(std::fread(converted.data(), 1, converted.size(), scratch.get()));
  return converted;
}

}  // namespace xge
