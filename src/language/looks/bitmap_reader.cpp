#include "language/looks/bitmap_reader.hpp"

#include <map>
#include <set>

#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "language/cast.hpp"
#include "language/colors.hpp"

namespace xge {
namespace {

/// Unicode's White_Space property.
bool isWhiteSpace(char32_t code) {
  constexpr std::u32string_view scattered = U"\t\n\v\f\r \x85\xA0\x1680\x2028\x2029\x202F\x205F\x3000";
  return (code >= 0x2000 && code <= 0x200A) || scattered.find(code) != std::u32string_view::npos;
}

class BitmapReader {
public:
  explicit BitmapReader(Reporter& reporter) : reporter_(reporter) {}

  std::optional<Bitmap> read(const Element& element, Color starColor) {
    bitmap_.inks[U'*'] = starColor;
    if (const Element* color = element.child("color")) givers_[U'*'] = color;
    for (const Element& ink : element.children) {
      if (ink.name == "ink") inksAreSound_ &= addInk(ink);
    }
    bool sound = true;
    for (const Element& row : element.children) {
      if (row.name == "row") sound &= addRow(row);
    }
    if (!sound || bitmap_.rows.empty()) return std::nullopt;
    for (const auto& [code, giver] : givers_) {
      if (giver->name != "ink" || used_.contains(code)) continue;
      reporter_.warning(*giver, "no row of the bitmap has {}, so this ink is not used",
                        inQuotes(attributeOf(*giver, "char")));
    }
    return std::move(bitmap_);
  }

private:
  /// Gives whether it is clear which character was meant.
  bool addInk(const Element& ink) {
    const std::string_view text = attributeOf(ink, "char");
    if (text.empty()) return false;
    std::string_view rest = text;
    const char32_t code = takeCharacter(rest).code;
    if (!rest.empty()) {
      reporter_.error(ink, "an ink is for one character, but {} is {}", inQuotes(text),
                      countCharacters(text));
      return false;
    }
    if (code == U'.' || isWhiteSpace(code)) {
      reporter_.error(ink, "{} cannot have an ink; choose another character",
                      code == U'.' ? "'.' is always clear, and" : "white space");
      return false;
    }
    if (const auto [earlier, isNew] = givers_.emplace(code, &ink); !isNew) {
      reporter_.error(ink, "{} has a colour already, from the <{}> on line {}", inQuotes(text),
                      earlier->second->name, reporter_.lineOf(*earlier->second));
    }
    bitmap_.inks[code] = parseColor(ink.text).value_or(Color{});
    return true;
  }

  bool addRow(const Element& row) {
    std::u32string& codes = bitmap_.rows.emplace_back();
    const std::size_t number = bitmap_.rows.size();
    for (std::string_view rest = row.text; !rest.empty();) {
      const Character character = takeCharacter(rest);
      codes += character.code;
      if (character.code == U'.') continue;
      if (!bitmap_.inks.contains(character.code)) {
        // A wrong ink was probably meant for it, and has been reported.
        if (inksAreSound_) reportStranger(row, character);
        return false;
      }
      used_.insert(character.code);
    }
    if (number == 1) width_ = codes.size();
    if (codes.empty()) {
      reporter_.error(row, "row {} of the bitmap is empty; write '.' for each clear pixel", number);
    } else if (codes.size() != width_ && width_ != 0) {
      reporter_.error(row, "row {} of the bitmap is {} long, but row 1 is {}", number, codes.size(), width_);
    } else {
      return true;
    }
    return false;
  }

  void reportStranger(const Element& row, const Character& character) {
    reporter_.error(row,
                    "row {} of the bitmap has {} as character {}; write '*' for solid and '.' for clear{}",
                    bitmap_.rows.size(), inQuotes(character.bytes), bitmap_.rows.back().size(),
                    isWhiteSpace(character.code) ? "" : ", or give it an <ink>");
  }

  Reporter& reporter_;
  Bitmap bitmap_;
  std::map<char32_t, const Element*> givers_;  ///< The `<ink>` or `<color>` of each character.
  std::set<char32_t> used_;
  std::size_t width_ = 0;  ///< Of the first row, unless that is wrong.
  bool inksAreSound_ = true;
};

}  // namespace

std::optional<Bitmap> readBitmap(const Element& element, Color starColor, Reporter& reporter) {
  return BitmapReader(reporter).read(element, starColor);
}

}  // namespace xge
