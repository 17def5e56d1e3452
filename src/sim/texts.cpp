#include "sim/texts.hpp"

#include <utility>

namespace xge {
namespace {

/// Gives whether the text's size changed.
bool refresh(const WorldView& world, const LiveText& text, Senses& senses) {
  const Part& part = world.model->parts[text.part];
  const Reader reader{world, senses, acting(part.objects.first)};
  bool changed = false;
  for (std::uint32_t index = text.numbers.first; index < text.numbers.end; ++index) {
    const double number = reader(world.model->textNumbers[index]);
    changed |= std::exchange(world.numbers()[index], number) != number;
  }
  if (!changed) return false;
  // A question may look at its pixels, even if its size stays.
  world.header->gatesStale |= world.model->gatesWatchMotion;
  const Vec2 size = toVec2(world.model->looks[part.look].font->measure(world.numbersOf(part.objects.first)));
  if (size == world.bodies[part.objects.first].size) return false;
  for (ObjectId id = part.objects.first; id < part.objects.end; ++id) {
    world.bodies[id].size = size;
    world.noteStirring(id);
  }
  if (senses.recall != nullptr) senses.recall->forget();
  return true;
}

void placeAgain(const WorldView& world, const Placement& placement, Senses& senses) {
  const Part& part = world.model->parts[placement.part];
  for (ObjectId id = part.objects.first; id < part.objects.end; ++id) {
    Body& body = world.bodies[id];
    Vec2& home = *world.homeOf(id);
    const double origin = Reader{world, senses, acting(id)}(placement.place);
    const double place =
        withinLimits(origin + part.cellOffset(id - part.objects.first, placement.axis, body.size));
    if (place == home[placement.axis]) continue;
    home[placement.axis] = place;
    body.position = home;
    world.noteStirring(id);
    if (senses.recall != nullptr) senses.recall->forget();
  }
}

}  // namespace

void refreshTexts(const WorldView& world, Senses& senses) {
  world.header->textsStale = false;
  bool resized = false;
  for (const LiveText& text : world.model->texts) resized |= refresh(world, text, senses);
  if (!resized) return;
  world.header->tiesStale = true;
  for (const Placement& placement : world.model->placements) placeAgain(world, placement, senses);
}

}  // namespace xge
