#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "solve/chance.hpp"
#include "solve/guide.hpp"
#include "solve/lenses.hpp"
#include "solve/trail.hpp"
#include "xge/world.hpp"

namespace xge {

/// A world to go on from, and the way to it.
struct Foothold {
  World world;
  std::shared_ptr<const Track> trail;
  Standing standing;
  Lenses::Keys keys{};
  std::uint64_t stateEntered = 0;  ///< A frame.
  unsigned wantedViews = 0;        ///< A bit for each view in which it seemed worth keeping.
};

/// The footholds of a search, by standing and by view, within a budget of memory.
/// Any number of threads may call `wants` while nothing else is going on.
class Archive {
public:
  Archive(std::size_t memoryBytes, std::size_t bytesPerWorld);

  /// Whether the key is new, or has been reached only much later than `frame`.
  bool wants(std::uint64_t key, std::uint64_t frame) const;
  /// `regardless` keeps it even in the views where another has come first.
  void add(Foothold foothold, bool regardless);
  std::shared_ptr<const Foothold> pick(Chance& chance);
  /// For a view that runs out of new things to see, so that what is nearest may have nothing left to give:
  /// the foothold that has been tried least, with an allowance for being near. Null if the view has none.
  std::shared_ptr<const Foothold> pickFresh(Lenses::View view);
  /// Drops the least promising footholds if they have outgrown the budget.
  void trim();

  std::size_t size() const { return entries_; }
  std::atomic<std::size_t>& trailBytes() { return trailBytes_; }

private:
  struct Sighting {
    std::uint32_t check = 0;
    std::uint32_t frame = 0;
  };
  struct Entry {
    std::shared_ptr<const Foothold> foothold;
    std::uint64_t order;  ///< How often it has been picked, then a random tie-break.
  };
  /// The footholds that stand alike. Each view is a heap, with the least tried on top.
  struct Ledge {
    Standing standing;
    std::array<std::vector<Entry>, Lenses::viewCount> views;
    std::uint64_t picks = 0;
  };

  Ledge& ledgeFor(const Standing& standing);
  Ledge& pickLedge(Chance& chance);
  static std::shared_ptr<const Foothold> takeLeastTried(Ledge& ledge, std::size_t view);
  std::size_t bytes() const;

  std::size_t budget_;
  std::size_t bytesPerEntry_;
  std::atomic<std::size_t> trailBytes_ = 0;
  /// Fixed in size: a key that has been overwritten merely seems new again.
  std::vector<Sighting> sightings_;
  std::unordered_map<std::uint64_t, Ledge> ledges_;
  std::vector<Ledge*> ranked_;  ///< The nearest to the target last.
  std::size_t entries_ = 0;
};

}  // namespace xge
