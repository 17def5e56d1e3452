#include "picture/palette.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace xge {
namespace {

struct Shade {
  std::array<std::uint8_t, 3> channels{};
  std::uint32_t count = 0;
  std::uint32_t id = 0;
};

/// Shades that will share one entry of the palette.
struct Cluster {
  std::span<Shade> shades;
  std::array<double, 3> mean{};
  std::size_t widestChannel = 0;
  double error = 0;  ///< The sum of squares along that channel.

  explicit Cluster(std::span<Shade> members) : shades(members) {
    double count = 0;
    std::array<double, 3> sums{};
    std::array<double, 3> squares{};
    for (const Shade& shade : shades) {
      count += shade.count;
      for (std::size_t c = 0; c < 3; ++c) {
        const double value = shade.channels[c];
        sums[c] += value * shade.count;
        squares[c] += value * value * shade.count;
      }
    }
    for (std::size_t c = 0; c < 3; ++c) {
      mean[c] = sums[c] / count;
      const double spread = squares[c] - sums[c] * mean[c];
      if (shades.size() == 1 || spread <= error) continue;
      error = spread;
      widestChannel = c;
    }
  }

  Color color() const {
    const auto channel = [this](std::size_t c) { return static_cast<std::uint8_t>(std::round(mean[c])); };
    return {channel(0), channel(1), channel(2), 255};
  }
};

/// Moves the shades that pass to the front, and counts them.
template <typename Test>
std::size_t moveToFront(std::span<Shade> shades, const Test& test) {
  return static_cast<std::size_t>(std::partition(shades.begin(), shades.end(), test) - shades.begin());
}

std::vector<Cluster> clusterShades(std::span<Shade> shades, std::size_t pixelCount, std::size_t mostColors) {
  std::vector<Cluster> clusters;
  // A background that is slightly off would show as a trail behind whatever moves over it.
  const std::size_t common =
      moveToFront(shades, [&](const Shade& shade) { return shade.count * (mostColors / 2) > pixelCount; });
  for (std::size_t i = 0; i < common; ++i) clusters.emplace_back(shades.subspan(i, 1));
  if (common < shades.size()) clusters.emplace_back(shades.subspan(common));

  while (!clusters.empty() && clusters.size() < mostColors) {
    Cluster& worst = *std::max_element(clusters.begin(), clusters.end(),
                                       [](const Cluster& a, const Cluster& b) { return a.error < b.error; });
    const std::span<Shade> members = worst.shades;
    const std::size_t below = moveToFront(members, [&worst](const Shade& shade) {
      return shade.channels[worst.widestChannel] <= worst.mean[worst.widestChannel];
    });
    if (below == 0 || below == members.size()) break;
    worst = Cluster(members.first(below));
    clusters.emplace_back(members.subspan(below));
  }
  return clusters;
}

}  // namespace

IndexedPixels reduceColors(std::span<const Color> pixels, std::size_t mostColors) {
  std::vector<Shade> shades;
  std::vector<std::uint32_t> shadeOfPixel(pixels.size());
  std::unordered_map<std::uint32_t, std::uint32_t> shadeOfColor;
  std::uint32_t id = 0;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const Color color = pixels[i];
    if (i == 0 || color != pixels[i - 1]) {
      id = shadeOfColor
               .try_emplace(std::bit_cast<std::uint32_t>(color), static_cast<std::uint32_t>(shades.size()))
               .first->second;
      if (id == shades.size()) shades.push_back({{color.r, color.g, color.b}, 0, id});
    }
    ++shades[id].count;
    shadeOfPixel[i] = id;
  }

  IndexedPixels result;
  std::vector<std::uint8_t> indexOfShade(shades.size());
  for (const Cluster& cluster : clusterShades(shades, pixels.size(), mostColors)) {
    for (const Shade& shade : cluster.shades) {
      indexOfShade[shade.id] = static_cast<std::uint8_t>(result.palette.size());
    }
    result.palette.push_back(cluster.color());
  }
  result.indexes.reserve(pixels.size());
  for (const std::uint32_t shade : shadeOfPixel) result.indexes.push_back(indexOfShade[shade]);
  return result;
}

}  // namespace xge
