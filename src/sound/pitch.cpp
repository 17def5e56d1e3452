#include "sound/pitch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/numbers.hpp"
#include "base/portable_math.hpp"
#include "base/spelling.hpp"

namespace xge {
namespace {

constexpr std::string_view lettersBySemitone = "c d ef g a b";
constexpr std::array<std::pair<std::string_view, int>, 5> accidentals{
    {{"", 0}, {"#", 1}, {"\u266f", 1}, {"b", -1}, {"\u266d", -1}}};

std::optional<double> parseNoteName(std::string_view name) {
  if (name.size() < 2 || name.front() == ' ') return std::nullopt;
  const std::size_t letter = lettersBySemitone.find(name.front());
  const auto octave = parseWhole(name.substr(name.size() - 1));
  const auto accidental = std::ranges::find(accidentals, name.substr(1, name.size() - 2),
                                            &std::pair<std::string_view, int>::first);
  if (letter == std::string_view::npos || !octave || accidental == accidentals.end()) return std::nullopt;
  constexpr int a4 = 4 * 12 + 9;
  const int semitone = static_cast<int>(*octave * 12 + letter) + accidental->second;
  return 440 * portable::pow(2, (semitone - a4) / 12.0);
}

/// What the usual slips stand for: "C", "C 4", "C4#", "Cs4", "H4", "440Hz" and "261,6".
std::vector<std::string> repairsOf(std::string text) {
  std::erase(text, ' ');
  std::ranges::replace(text, ',', '.');
  if (text.empty()) return {};
  if (lowerCase(text).ends_with("hz")) text.resize(text.size() - 2);
  if (text.starts_with('H') || text.starts_with('h')) text.front() = 'B';
  std::vector<std::string> repairs{text, text + '4'};
  if (text.size() == 3) {
    repairs.push_back({text[0], text[2], text[1]});
    if (text[1] == 's') repairs.push_back({text[0], '#', text[2]});
  }
  return repairs;
}

}  // namespace

std::optional<double> parsePitch(std::string_view text) {
  if (const auto hertz = parseReal(text)) return hertz;
  return parseNoteName(lowerCase(text));
}

std::string suggestPitch(std::string_view text) {
  for (const std::string& repair : repairsOf(std::string(text))) {
    const double hertz = parsePitch(repair).value_or(0);
    if (hertz >= lowestPitch && hertz <= highestPitch) {
      return fmt::format("; did you mean {}?", inQuotes(repair));
    }
  }
  return {};
}

}  // namespace xge
