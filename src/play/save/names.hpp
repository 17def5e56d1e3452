#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "language/cast.hpp"
#include "play/save/findings.hpp"
#include "sim/model.hpp"

namespace xge::save {

/// Looks up the names that a save needs. For one that the game lacks it gives `none`, and notes that.
class Names {
public:
  Names(const Model& model, const std::string& fileName)
      : model_(model), cast_(*model.cast), missing_(Severity::error, fileName) {}

  /// For an object that the save can do without. The name of several means the first.
  ObjectId maybeObject(std::string_view name) const;

  ObjectId object(std::string_view name);
  std::uint32_t state(std::string_view name);
  /// A variable, link or mode of a family or, with `none`, of the game.
  std::uint32_t own(Cast::Space space, std::uint32_t family, std::string_view name);

  /// Throws `Error`, listing them, if any were missing.
  void requireAll();

private:
  const Model& model_;
  const Cast& cast_;
  Findings missing_;
};

}  // namespace xge::save
