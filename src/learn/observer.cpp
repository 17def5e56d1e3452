#include "learn/observer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <limits>

namespace xge {
namespace {

/// Ours, the caller's for this step and the last, and the bounds that Gymnasium keeps for each.
constexpr std::size_t copiesOfPixels = 8;

int channelsOf(const EnvironmentOptions& options) { return options.observation == Observation::rgb ? 3 : 1; }

}  // namespace

Observer::Observer(const Ruleset& rules, std::size_t episodes) : rules_(rules) {
  const EnvironmentOptions& options = rules.options;
  const WindowSettings& window = rules.game.window();
  if (options.observation == Observation::features) {
    for (const Agent& agent : rules.agents) {
      features_.push_back(agent.objects ? Features(rules.first, *agent.objects) : Features(rules.first));
      bytes_.push_back((features_.back().size() + agent.values.size()) * sizeof(float));
    }
    return;
  }
  const bool isOwnSize = options.width == 0 && options.height == 0;
  size_ = isOwnSize ? PixelSize{window.width, window.height} : PixelSize{options.width, options.height};
  if (std::min(size_.width, size_.height) < 1 ||
      std::max(size_.width, size_.height) > EnvironmentOptions::largestSide) {
    throw Error(fmt::format("an observation's sides must be from 1 to {} pixels, not {} by {}",
                            EnvironmentOptions::largestSide, size_.width, size_.height));
  }
  const int channels = channelsOf(options);
  bytes_.assign(rules.agents.size(), static_cast<std::size_t>(size_.width) * size_.height * channels);
  if (episodes > options.batch.mostBytes / copiesOfPixels / bytes_.front()) {
    throw Error(
        fmt::format("{} observations of {} by {} pixels would take {} MiB; ask for fewer or smaller ones",
                    episodes, size_.width, size_.height, bytes_.front() * episodes >> 20U));
  }
}

void Observer::makeRoomFor(const Batch& batch) {
  if (!features_.empty()) return;
  const WindowSettings& window = rules_.game.window();
  const int channels = channelsOf(rules_.options);
  const bool isScaled = channels == 1 || size_.width != window.width || size_.height != window.height;
  const auto grain = static_cast<int>(
      std::max<std::int64_t>(std::min(window.width / size_.width, window.height / size_.height), 1));
  for (std::size_t thread = 0; thread < batch.threads(); ++thread) {
    easels_.push_back(std::make_unique<Easel>(Easel{Sketcher(grain)}));
    if (isScaled) easels_.back()->scaled.emplace(size_.width, size_.height, channels);
  }
  canvases_.resize(batch.size());
}

std::vector<std::size_t> Observer::shape(std::size_t agent) const {
  if (!features_.empty()) return {bytes_.at(agent) / sizeof(float)};
  std::vector shape{static_cast<std::size_t>(size_.height), static_cast<std::size_t>(size_.width)};
  if (rules_.options.observation == Observation::rgb) shape.push_back(3);
  return shape;
}

std::vector<std::string> Observer::featureNames(std::size_t agent) const {
  if (features_.empty()) return {};
  std::vector<std::string> names;
  for (const std::size_t object : features_.at(agent).rows()) {
    const std::string name = rules_.first.object(object).name;
    for (const std::string_view column : Features::columns) {
      names.push_back(fmt::format("{}.{}", name, column));
    }
  }
  for (const std::size_t object : features_[agent].flags()) {
    names.push_back(rules_.first.object(object).name + ".present");
  }
  names.insert(names.end(), rules_.agents[agent].values.begin(), rules_.agents[agent].values.end());
  return names;
}

[[gnu::always_inline]] inline void Observer::writeFeatures(const World& world, const WorldView& view,
                                                           const Referee& referee, std::size_t agent,
                                                           std::byte* out) const {
  constexpr double largest = std::numeric_limits<float>::max();
  const std::span objects(reinterpret_cast<float*>(out),  // NOLINT(*-reinterpret-cast)
                          bytes_[agent] / sizeof(float) - referee.values.size());
  features_[agent].write(world, objects);
  float* next = objects.data() + objects.size();
  for (const Query& query : referee.values) {
    double value = valueOf(view, query);
    if (!(std::abs(value) <= largest)) [[unlikely]] {
      value = std::isfinite(value) ? std::copysign(largest, value) : 0;
    }
    *next++ = static_cast<float>(value);
  }
}

void Observer::draw(const Batch::Turn& turn, std::byte* out) {
  Easel& easel = *easels_[turn.thread()];
  Canvas& canvas = canvases_[turn.index()];
  if (easel.scaled) {
    easel.scaled->draw(easel.sketcher.draw(turn.world(), canvas.known()), canvas);
  } else {
    easel.exact.draw(easel.sketcher.draw(turn.world()), canvas);
  }
  std::memcpy(out, canvas.bytes().data(), canvas.bytes().size());
}

void Observer::write(const Batch::Turn& turn, const WorldView& view, const Episode& episode,
                     Environments::Observations observations) {
  const auto placeOf = [&](std::size_t agent) {
    return observations[agent].data() + turn.index() * bytes_[agent];
  };
  for (std::size_t agent = 0; agent < bytes_.size(); ++agent) {
    if (!features_.empty()) {
      writeFeatures(turn.world(), view, episode.referee(agent), agent, placeOf(agent));
    } else if (agent == 0) {
      draw(turn, placeOf(0));
    } else {
      std::memcpy(placeOf(agent), placeOf(0), bytes_[agent]);
    }
  }
}

}  // namespace xge
