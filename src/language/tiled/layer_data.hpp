#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "language/tiled/tag.hpp"

namespace xge::tmx {

/// A `<layer>`'s tile numbers with their flips, row by row. There are exactly `columns` times `rows`.
std::vector<std::uint32_t> readGids(const Tag& layer, std::uint32_t columns, std::uint32_t rows);

/// Such as "layer 'Ground', row 3, column 7", counted from 1.
std::string describeCell(const Tag& layer, std::uint32_t columns, std::size_t cell);

}  // namespace xge::tmx
