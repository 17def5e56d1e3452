#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "language/cast.hpp"
#include "play/save/findings.hpp"
#include "sim/model.hpp"

namespace xge::save {

/// Looks up the names that a save needs. For one that the game lacks it gives `none`, and notes that.
class Names {
public:
  Names(const Model& model, const std::string& fileName);

  Names(const Names&) = delete;
  Names& operator=(const Names&) = delete;
  ~Names() = default;

  /// A member that a map has placed is named by its place, as in `rats@cellar[5,3]`, since an edit to the map
  /// changes its number. A stand-in is named by its map and class.
  std::string of(ObjectId id) const;

  /// For an object that the save can do without. The name of several means the first.
  ObjectId maybeObject(std::string_view name) const;

  /// The same, or the stand-in for a class of tiles.
  ObjectId maybeTouched(std::string_view name) const;

  /// The save can do without a member whose group is there, but whose place is not.
  ObjectId object(std::string_view name);
  void lackMap(std::string_view name);
  std::uint32_t state(std::string_view name);
  /// A variable, link or mode of a family or, with `none`, of the game.
  std::uint32_t own(Cast::Space space, std::uint32_t family, std::string_view name);

  /// Throws `Error`, listing them, if any were missing.
  void requireAll();
  /// Of the members that have lost their places.
  std::vector<Diagnostic> takeWarnings() { return unplaced_.take(); }

private:
  const Model& model_;
  const Cast& cast_;
  Findings missing_, unplaced_;
  std::unordered_map<std::string, std::uint32_t> partAt_;
  std::unordered_map<std::uint32_t, std::string_view> placeOf_;  ///< By part: its key in `partAt_`.
};

}  // namespace xge::save
