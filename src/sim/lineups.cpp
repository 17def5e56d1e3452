#include "sim/lineups.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "sim/reader.hpp"

namespace xge {
namespace {

constexpr std::uint32_t lanes = 4;
// Fewer are as quick to look through as they are, and more are quicker on a chart.
constexpr std::uint32_t fewest = 28;
constexpr std::uint32_t most = 1024;
constexpr std::uint32_t searchesWorthALineup = 4;
constexpr std::uint32_t objectsForATest = 8;
/// Far beyond any place, though its square is still a float.
constexpr float nowhere = 1e15F;

/// Keeps a square from being denormal, which a host may have told the processor to take as 0.
constexpr float leastSquare = 0x1p-100F;

/// The two least squares of a distance, each with its place in the lineup as its lowest bits.
struct Shortlist {
  float best, second;
};

template <bool Wraps>
Shortlist shortlist(const std::vector<float>& xs, const std::vector<float>& ys, std::size_t count, Vec2 point,
                    Vec2 period) {
  const auto gap = [](float place, double from, double lap) {
    const float direct = std::abs(place - static_cast<float>(from));
    return Wraps ? std::min(direct, std::abs(static_cast<float>(lap) - direct)) : direct;
  };
  std::array<float, lanes> best{};
  best.fill(nowhere * nowhere);
  std::array<float, lanes> second = best;
  std::array<std::uint32_t, lanes> places{0, 1, 2, 3};
  for (std::size_t first = 0; first < count; first += lanes) {
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const float x = gap(xs[first + lane], point.x, period.x);
      const float y = gap(ys[first + lane], point.y, period.y);
      const auto square = std::bit_cast<float>(
          (std::bit_cast<std::uint32_t>(x * x + y * y + leastSquare) & ~(most - 1)) | places[lane]);
      const float least = best[lane];
      const float loser = square > least ? square : least;
      second[lane] = loser < second[lane] ? loser : second[lane];
      best[lane] = square < least ? square : least;
      places[lane] += lanes;
    }
  }
  Shortlist list{best[0], second[0]};
  for (std::size_t lane = 1; lane < lanes; ++lane) {
    list = {std::min(list.best, best[lane]),
            std::min({list.second, second[lane], std::max(list.best, best[lane])})};
  }
  return list;
}

}  // namespace

Lineups::Lineups(const Model& model) {
  forEachSoughtTarget(model, [&](const Whom& target) {
    if (lineups_.size() == mostSoughtTargets || findFiled(lineups_, target) != nullptr) return;
    const SoughtTarget sought(model, target);
    if (sought.size < fewest || sought.size > most) return;
    Lineup& lineup = lineups_.emplace_back(Lineup{sought});
    lineup.xs.resize(sought.size + lanes);
    lineup.ys.resize(sought.size + lanes);
    lineup.ids.reserve(sought.size);
    lineup.places.resize(sought.span.size());
  });
}

void Lineups::Lineup::fill(const Reader& reader, const Whom& target, std::uint32_t site) {
  const Wrap wrap = reader.world.model->wrap;
  double reach = 0;
  ids.clear();
  std::uint32_t count = 0;
  reader.forEachWordOf(target, site, [&](std::uint32_t word, Bits bits) {
    count += countOf(bits & reader.world.flags[word].active());
    return true;
  });
  if (count < fewest) return;
  reader.forEach(target, &Flags::active, site, [&](ObjectId id) {
    const Body& body = reader.world.body(id);
    const Vec2 centre = body.position + body.size * 0.5;
    const Vec2 within = wrap.any() ? wrap.within(centre) : centre;
    reach = std::max(reach, std::abs(centre.x) + std::abs(centre.y));
    places[id - span.first] = static_cast<std::uint16_t>(ids.size());
    xs[ids.size()] = static_cast<float>(within.x);
    ys[ids.size()] = static_cast<float>(within.y);
    ids.push_back(id);
    return true;
  });
  farthest = reach + wrap.period.x + wrap.period.y;
  std::fill_n(xs.begin() + std::ssize(ids), lanes, nowhere);
}

ObjectId Lineups::Lineup::search(Vec2 point, ObjectId except, const Wrap& wrap) {
  const std::size_t own = span.contains(except) ? places[except - span.first] : ids.size();
  const bool isAmongThem = own < ids.size() && ids[own] == except;

  const float ownX = isAmongThem ? std::exchange(xs[own], nowhere) : 0;
  const auto [best, second] = wrap.any()
                                  ? shortlist<true>(xs, ys, ids.size(), wrap.within(point), wrap.period)
                                  : shortlist<false>(xs, ys, ids.size(), point, {});
  if (isAmongThem) xs[own] = ownX;

  // A distance is out by the rounding of coordinates to floats, and by the bits that hold the place.
  const double error = 0x1p-20 * (farthest + std::abs(point.x) + std::abs(point.y)) + nearMargin;
  const double atMost = std::sqrt(best) * (1 + 0x1p-11) + error;
  return second > atMost * atMost ? ids[std::bit_cast<std::uint32_t>(best) & (most - 1)] : none;
}

ObjectId Lineups::nearest(const Reader& reader, Vec2 point, ObjectId except, const Whom& target,
                          std::uint32_t site) {
  const Paths& paths = *reader.senses.paths;
  Lineup* const lineup = findFiled(lineups_, target);
  if (lineup == nullptr || paths.isUnderWay()) return none;

  bool isStale = false;
  if (!lineup->watch.catchUp(paths, *reader.senses.recall,
                             [&](ObjectId id) { isStale |= lineup->span.contains(id); }) ||
      isStale) {
    lineup->searches = 0;
  }
  if (lineup->searches < searchesWorthALineup) {
    if (++lineup->searches < searchesWorthALineup) return none;
    lineup->fill(reader, target, site);
  }
  if (lineup->ids.empty()) return none;
  reader.senses.spend(1 + lineup->ids.size() / objectsForATest, site);
  const ObjectId found = lineup->search(point, except, reader.world.model->wrap);
  if (found == none || reader.world.active(found)) return found;
  // One that cannot move has left play, which no watch sees.
  lineup->searches = 0;
  return none;
}

}  // namespace xge
