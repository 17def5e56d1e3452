#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "language/maps/map_content.hpp"
#include "language/reporter.hpp"

namespace xge {

/// What each character of a map stands for.
class Legend {
public:
  struct Entry {
    std::uint16_t kind = 0;
    const Element* place = nullptr;
    const Element* source = nullptr;
  };

  /// Adds the map's kinds of tile to the content.
  Legend(const Element& map, MapContent& content, Reporter& reporter);
  Legend(const Legend&) = delete;
  Legend& operator=(const Legend&) = delete;
  ~Legend() = default;

  const Entry* find(char32_t character) const {
    if (character < plain_.size()) return plain_[character];
    const auto found = entries_.find(character);
    return found == entries_.end() ? nullptr : &found->second;
  }
  /// 0 for an attribute that is not there.
  std::uint16_t kindNamedBy(const Element& element, std::string_view attribute) const;
  /// The kind that marks the cells of the map's maze.
  std::uint16_t undug() const { return undug_; }

private:
  std::uint16_t add(const Element& element, MapContent& content);
  std::optional<char32_t> characterOf(const Element& element, std::string_view attribute) const;

  Reporter& reporter_;
  std::map<char32_t, Entry> entries_;
  std::array<const Entry*, 128> plain_{};
  std::uint16_t undug_ = 0;
};

}  // namespace xge
