#pragma once

#include <optional>

#include "learn/episode.hpp"
#include "picture/exact_renderer.hpp"
#include "picture/scaled_renderer.hpp"
#include "sim/sketcher.hpp"
#include "xge/features.hpp"

namespace xge {

/// Writes what the agents see.
class Observer {
public:
  /// Throws `Error` if an agent observes what the game lacks, or the pixels are too many.
  Observer(const Ruleset& rules, std::size_t episodes);
  /// Before the first `write`. It is apart so that too many pixels are refused before a batch is made.
  void makeRoomFor(const Batch& batch);

  std::vector<std::size_t> shape(std::size_t agent) const;
  std::size_t bytes(std::size_t agent) const { return bytes_[agent]; }
  std::vector<std::string> featureNames(std::size_t agent) const;

  void write(const Batch::Turn& turn, const Episode& episode, Environments::Observations observations) {
    write(turn, WorldView::reading(turn.world()), episode, observations);
  }
  /// For a caller who has a view of the turn's world.
  void write(const Batch::Turn& turn, const WorldView& view, const Episode& episode,
             Environments::Observations observations);

private:
  struct Easel {
    Sketcher sketcher;
    std::optional<ScaledRenderer> scaled;
    ExactRenderer exact;
  };

  void writeFeatures(const World& world, const WorldView& view, const Referee& referee, std::size_t agent,
                     std::byte* out) const;
  void draw(const Batch::Turn& turn, std::byte* out);

  const Ruleset& rules_;
  PixelSize size_;
  std::vector<Features> features_;
  std::vector<std::size_t> bytes_;
  std::vector<std::unique_ptr<Easel>> easels_;  ///< By thread.
  std::vector<Canvas> canvases_;                ///< By episode, since its frames differ little.
};

}  // namespace xge
