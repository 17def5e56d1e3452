#include "studio/version.hpp"

#include <unordered_set>
#include <utility>

#include "language/cast.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

std::size_t bytesOf(const Game& game, const World& start) {
  // The tree of elements, its copy as written, and the tables that are made of it.
  constexpr std::size_t forEachByteOfText = 24;
  const WorldView world = WorldView::reading(start);
  const Model& model = *world.model;
  std::size_t bytes = model.cast->document->source.text().size() * forEachByteOfText +
                      model.objects.size() * (sizeof(Object) + sizeof(Body)) + world.opening->memory.size() +
                      std::size_t{model.tileCount} * sizeof(std::uint16_t);
  std::unordered_set<const Art*> counted;
  for (const Look& look : model.looks) {
    for (const auto* arts : {&look.arts, &look.mirroredArts}) {
      for (const auto& art : *arts) {
        if (art->picture && counted.insert(art.get()).second) {
          bytes += art->picture->pixels.size() * sizeof(Color);
        }
      }
    }
  }
  for (const Sound& sound : game.sounds()) bytes += sound.file ? sound.file->size() : 0;
  return bytes;
}

}  // namespace

Version::Version(Game game, const World& start)
    : game_(std::move(game)),
      model_(WorldView::reading(start).opening->model),
      bytes_(bytesOf(game_, start)) {}

Moment momentOf(Game game, World world) {
  auto version = std::make_shared<const Version>(std::move(game), world);
  return {std::move(version), std::move(world)};
}

}  // namespace xge
