#include "language/tiled/layer_data.hpp"

#include <algorithm>
#include <charconv>

#include "base/spelling.hpp"
#include "language/decimal_comma.hpp"
#include "language/tiled/inflating.hpp"
#include "xml/base64.hpp"
#include "xml/xml_characters.hpp"

namespace xge::tmx {
namespace {

constexpr std::size_t gidBytes = 4;
constexpr std::string_view changeFormat =
    "set Map > Map Properties > Tile Layer Format to CSV or Base64 (zlib compressed)";

class GidReader {
public:
  GidReader(const Tag& layer, std::uint32_t columns, std::uint32_t rows)
      : layer_(layer),
        data_(layer.child("data").value_or(layer)),
        columns_(columns),
        cells_(std::size_t{columns} * rows) {}

  std::vector<std::uint32_t> read() && {
    gids_.reserve(cells_);
    const std::string_view encoding = data_.text("encoding");
    if (encoding == "csv") {
      readCsv();
    } else if (encoding == "base64") {
      readBase64();
    } else if (encoding.empty()) {
      readTags();
    } else {
      data_.refuse(fmt::format("the encoding {}", inQuotes(encoding)), changeFormat);
    }
    if (gids_.size() < cells_) {
      data_.fail("{}: the data ends here, after {} of {} tiles", nextCell(), gids_.size(), cells_);
    }
    return std::move(gids_);
  }

private:
  std::string nextCell() const { return describeCell(layer_, columns_, gids_.size()); }
  std::string name() const { return inQuotes(layer_.text("name")); }

  [[noreturn]] void failAsTooLong() const {
    data_.fail("layer {} has data for more than its {} tiles", name(), cells_);
  }

  void add(std::uint32_t gid) {
    if (gids_.size() == cells_) failAsTooLong();
    gids_.push_back(gid);
  }

  void addWritten(std::string_view text, const Element& holder) {
    while (!text.empty() && isXmlSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isXmlSpace(text.back())) text.remove_suffix(1);
    std::uint32_t gid = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
    if (error != std::errc() || end != text.data() + text.size()) {
      data_.inner(holder).fail("{}: {} is not a tile number{}", nextCell(), inQuotes(text),
                               commaAdvice(text));
    }
    add(gid);
  }

  void readCsv() {
    for (std::string_view rest = data_.element().text; !rest.empty();) {
      const auto length = static_cast<std::size_t>(std::ranges::find(rest, ',') - rest.begin());
      addWritten(rest.substr(0, length), data_.element());
      rest.remove_prefix(std::min(length + 1, rest.size()));
    }
  }

  void readTags() {
    for (const Element& tile : data_.element().children) {
      if (tile.name == "tile") addWritten(data_.inner(tile).text("gid", "0"), tile);
    }
  }

  void readBase64() {
    const std::string_view compression = data_.text("compression");
    if (!compression.empty() && compression != "zlib" && compression != "gzip") {
      data_.refuse(fmt::format("{} compression", inQuotes(compression)), changeFormat);
    }
    std::optional<std::string> bytes = decodeBase64(data_.element().text);
    if (!bytes) data_.fail("the data of layer {} is damaged: it is not base64", name());
    if (!compression.empty()) bytes = inflated(*bytes);
    if (bytes->size() > cells_ * gidBytes) failAsTooLong();
    for (std::size_t at = 0; at + gidBytes <= bytes->size(); at += gidBytes) {
      const auto byte = [&](unsigned index) {
        return std::uint32_t{static_cast<unsigned char>((*bytes)[at + index])} << (8 * index);
      };
      add(byte(0) | byte(1) | byte(2) | byte(3));
    }
  }

  /// Never more than the layer has room for.
  std::string inflated(const std::string& packed) const {
    Inflated result = tmx::inflated(packed, cells_ * gidBytes);
    if (result.isTooLong) failAsTooLong();
    if (!result.damage.empty()) data_.fail("the data of layer {} is damaged: {}", name(), result.damage);
    // A stream that stops before the last tile is reported with the place where it does.
    return std::move(result.bytes);
  }

  Tag layer_, data_;
  std::uint32_t columns_;
  std::size_t cells_;
  std::vector<std::uint32_t> gids_;
};

}  // namespace

std::vector<std::uint32_t> readGids(const Tag& layer, std::uint32_t columns, std::uint32_t rows) {
  return GidReader(layer, columns, rows).read();
}

std::string describeCell(const Tag& layer, std::uint32_t columns, std::size_t cell) {
  return fmt::format("layer {}, row {}, column {}", inQuotes(layer.text("name")), cell / columns + 1,
                     cell % columns + 1);
}

}  // namespace xge::tmx
