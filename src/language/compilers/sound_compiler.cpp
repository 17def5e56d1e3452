#include "language/compilers/sound_compiler.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/decimal_comma.hpp"
#include "language/definition/sound_definition.hpp"
#include "language/looks/art_store.hpp"
#include "language/start_values.hpp"
#include "sound/pitch.hpp"
#include "sound/sound_file.hpp"

namespace xge {
namespace {

/// Nothing if the attribute is wrong, which has been reported.
std::optional<Wave> waveOf(const Element& element, std::optional<Wave> otherwise) {
  if (element.attribute("wave") == nullptr) return otherwise;
  const auto found = std::ranges::find(definition::waveNames, attributeOf(element, "wave"));
  if (found == definition::waveNames.end()) return std::nullopt;
  return static_cast<Wave>(found - definition::waveNames.begin());
}

class SoundCompiler {
public:
  SoundCompiler(const Cast& cast, const AssetSource& assets, Reporter& reporter)
      : assets_(assets), reporter_(reporter), store_(&assets), values_(cast, 0, store_, looks_, reporter) {}

  Sound compile(const Element& element) {
    Sound sound{std::string(attributeOf(element, "name"))};
    if (const Element* volume = element.child("volume")) {
      sound.volume = constantIn(*volume);
      if (sound.volume < 0 || sound.volume > 1) {
        reporter_.error(*volume, "<volume> must be from 0 to 1, not {}", sound.volume);
      }
    }
    const Element* path = element.child("path");
    const bool hasNotes = element.child("note") != nullptr;
    if (path != nullptr && (hasNotes || element.child("rest") != nullptr)) {
      reporter_.error(*path, "a <sound> has either a <path> or notes and rests, not both");
    } else if (path != nullptr) {
      if (element.attribute("wave") != nullptr) reporter_.warning(element, "'wave' does nothing to a file");
      addFile(*path, sound);
    } else if (hasNotes) {
      addNotes(element, sound);
    } else {
      reporter_.error(element, "this sound has nothing to play; give it a <note> or a <path>");
    }
    return sound;
  }

private:
  struct File {
    std::shared_ptr<const std::string> bytes;
    std::uint32_t length = 0;
  };

  /// 0 if it is wrong.
  double constantIn(const Element& element) {
    const Initial initial = values_.initial(&element);
    const bool readsDrawnSize = std::exchange(values_.seedShapesModel, false);
    if (initial.draw == none && !readsDrawnSize) return initial.constant;
    reporter_.error(element, "a sound is the same in every run, so <{}> cannot depend on a <random>",
                    element.name);
    return 0;
  }

  double pitchIn(const Element& note, std::string_view attribute) {
    const std::string_view text = attributeOf(note, attribute);
    const auto hertz = parsePitch(text);
    if (!hertz) {
      std::string advice = commaAdvice(text);
      if (advice.empty()) advice = suggestPitch(text);
      reporter_.error(note, "{} is no pitch{}", inQuotes(text),
                      advice.empty() ? "; write a note such as 'A4', 'C#5' or 'Eb3', or hertz" : advice);
    } else if (*hertz < lowestPitch || *hertz > highestPitch) {
      reporter_.error(note, "'{}' must be from {} to {} hertz, not {}", attribute, lowestPitch, highestPitch,
                      *hertz);
    }
    return hertz.value_or(0);
  }

  Note toneOf(const Element& element, std::optional<Wave> wave) {
    Note note{wave.value_or(Wave::noise)};
    const bool glides = element.attribute("to") != nullptr;
    if (element.attribute("pitch") != nullptr) {
      note.from = pitchIn(element, "pitch");
    } else if (glides) {
      reporter_.error(element, "a <note> with 'to' needs a 'pitch' to glide from");
    } else if (note.wave != Wave::noise) {
      reporter_.error(element, "<note> needs the attribute 'pitch', unless its wave is 'noise'");
    }
    note.to = glides ? pitchIn(element, "to") : note.from;
    return note;
  }

  void addNotes(const Element& element, Sound& sound) {
    const auto wave = waveOf(element, Wave::square);
    double elapsed = 0;
    for (const Element& child : element.children) {
      if (child.name == "volume") continue;
      Note note = child.name == "rest" ? Note{Wave::silence} : toneOf(child, waveOf(child, wave));
      const double seconds = constantIn(child);
      if (seconds < 0) reporter_.error(child, "a <{}> cannot last {} seconds", child.name, seconds);
      elapsed += std::max(seconds, 0.0);
      if (elapsed > limits::soundSeconds) {
        return reporter_.error(child, "with this <{}>, the sound passes the limit of {} seconds", child.name,
                               limits::soundSeconds);
      }
      // Each note ends at its own time from the start, so that a tune keeps its tempo.
      const auto end = static_cast<std::uint32_t>(std::lround(elapsed * sampleRate));
      note.length = end - std::exchange(sound.length, end);
      if (note.length > 0) sound.notes.push_back(note);
    }
    // A length that is wrong counts as 0, and has been reported.
    if (sound.length == 0 && !reporter_.failed()) reporter_.error(element, "this sound lasts no time");
  }

  void addFile(const Element& path, Sound& sound) {
    if (overBudget_) return;
    try {
      File& file = files_[path.text];
      if (!file.bytes) file = readFile(path.text);
      sound.file = file.bytes;
      sound.length = file.length;
    } catch (const Error& error) {
      reporter_.error(path, "{}", error.what());
    }
  }

  File readFile(const std::string& path) {
    std::string bytes = assets_.read(path);
    try {
      spend(bytesSpent_, bytes.size(), limits::soundFileBytes,
            fmt::format("{} MiB", limits::soundFileBytes >> 20U));
      const std::uint64_t length = measureSoundFile(bytes);
      spend(samplesSpent_, length, std::uint64_t{limits::soundSeconds} * sampleRate,
            fmt::format("{} seconds", limits::soundSeconds));
      return {std::make_shared<const std::string>(std::move(bytes)), static_cast<std::uint32_t>(length)};
    } catch (const Error& error) {
      throw Error(fmt::format("cannot use {}: {}", inQuotes(path), error.what()));
    }
  }

  void spend(std::uint64_t& spent, std::uint64_t amount, std::uint64_t limit,
             const std::string& limitInWords) {
    spent += amount;
    overBudget_ = spent > limit;
    if (overBudget_) {
      throw Error(fmt::format("with it, the game's sound files pass the limit of {} in all", limitInWords));
    }
  }

  const AssetSource& assets_;
  Reporter& reporter_;
  // Its own, so that what sounds read leaves no trace in the model.
  ArtStore store_;
  std::vector<Look> looks_;
  StartValues values_;
  std::unordered_map<std::string, File> files_;
  std::uint64_t bytesSpent_ = 0;
  std::uint64_t samplesSpent_ = 0;
  bool overBudget_ = false;
};

}  // namespace

std::vector<Sound> compileSounds(const Cast& cast, const AssetSource& assets, Reporter& reporter) {
  std::vector<Sound> sounds;
  if (!cast.sounds.empty()) {
    SoundCompiler compiler(cast, assets, reporter);
    for (const Element* element : cast.sounds) sounds.push_back(compiler.compile(*element));
  }
  for (const Element* state : cast.states) {
    if (const Element* music = state->child("music")) soundNamedBy(*music, cast, reporter);
  }
  return sounds;
}

std::uint32_t soundNamedBy(const Element& element, const Cast& cast, Reporter& reporter) {
  const std::string_view name = attributeOf(element, "sound");
  const std::uint32_t sound = cast.findSound(name);
  if (sound != none || name.empty()) return sound;
  reporter.error(
      element, "no sound is named {}{}", inQuotes(name),
      cast.sounds.empty() ? "; the game has no <sounds>" : suggestAmong(name, cast.sounds, reporter));
  return none;
}

}  // namespace xge
