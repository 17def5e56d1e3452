#include "play/random_hands.hpp"

namespace xge {
namespace {

constexpr std::size_t mostSeeds = 16;
constexpr std::size_t objectsInAllSeeds = 100'000;
/// A game can stall without ending, as when a ball comes to rest.
constexpr std::uint64_t longestEpisode = 10'000;
constexpr std::uint64_t longestKeyGap = 16;
/// Generators with neighbouring seeds begin alike.
constexpr std::uint64_t seedsBetweenPlaces = 0x9E3779B97F4A7C15;

}  // namespace

Playbook::Playbook(const Game& game, const World& first)
    : survey(game, first), window(game.window()), usesPointer(first.usesPointer()) {
  const std::size_t seeds =
      std::clamp<std::size_t>(objectsInAllSeeds / (first.objectCount() + 1), 1, mostSeeds);
  for (std::size_t index = 0; index < seeds; ++index) {
    World start = index == 0 ? first : game.start(first.seed() + index);
    if (survey.enterPlay(start)) starts.push_back(std::move(start));
  }
  survey.planFor(starts.at(0));
}

RandomHands::RandomHands(const Playbook& book, std::uint64_t seed, std::size_t place)
    : random_(static_cast<std::minstd_rand::result_type>((seed + place * seedsBetweenPlaces) %
                                                         std::minstd_rand::modulus)),
      place_(place) {
  startEpisode(book);
}

const World& RandomHands::startEpisode(const Playbook& book) {
  episodeEnd_ = tally_.frames + longestEpisode;
  held_.reset();
  plan_ = nullptr;
  return book.starts[(place_ + tally_.episodes++) % book.starts.size()];
}

std::span<const Input> RandomHands::drawChanges(const Playbook& book, Changes& changes) {
  const auto drawBelow = [&](int size) {
    return static_cast<double>(random_() % static_cast<unsigned>(size));
  };
  const auto draw = static_cast<std::uint32_t>(random_());
  gap_ = 1 + draw % longestKeyGap;
  std::size_t count = 0;
  if (book.usesPointer) {
    changes[count++] = {pointerX, drawBelow(book.window.width)};
    changes[count++] = {pointerY, drawBelow(book.window.height)};
  }
  if (const auto keys = static_cast<std::uint32_t>(plan_->steering.size()); keys > 0) {
    const Control key = plan_->steering[(draw >> 8U) % keys];
    const auto bit = static_cast<std::size_t>(key);
    changes[count++] = held_.flip(bit)[bit] ? press(key) : release(key);
  }
  return {changes.data(), count};
}

}  // namespace xge
