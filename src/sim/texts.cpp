#include "sim/texts.hpp"

#include "sim/reader.hpp"

namespace xge {
namespace {

/// Gives whether the text's size changed.
bool refresh(const WorldView& world, std::size_t index, Faults* faults) {
  const LiveText& text = world.model->texts[index];
  const Part& part = world.model->parts[text.part];
  const double number = Reader{world, nullptr, part.objects.first, faults}(text.number);
  if (number == world.numbers[index]) return false;
  world.numbers[index] = number;
  const Vec2 size =
      toVec2(world.model->looks[part.look].font->layOut(number).size);  // NOLINT(*-optional-access)
  if (size == world.bodies[part.objects.first].size) return false;
  for (ObjectId id = part.objects.first; id < part.objects.end; ++id) world.bodies[id].size = size;
  return true;
}

void placeAgain(const WorldView& world, const Placement& placement, Faults* faults) {
  const Part& part = world.model->parts[placement.part];
  for (ObjectId id = part.objects.first; id < part.objects.end; ++id) {
    Body& body = world.bodies[id];
    Vec2& home = *world.homeOf(id);
    const double origin = Reader{world, nullptr, id, faults}(placement.place);
    const double place =
        withinLimits(origin + part.cellOffset(id - part.objects.first, placement.axis, body.size));
    if (place == home[placement.axis]) continue;
    home[placement.axis] = place;
    body.position = home;
  }
}

}  // namespace

void refreshTexts(const WorldView& world, Faults* faults) {
  if (!world.header->textsStale && !world.model->textsWatchMotion) return;
  world.header->textsStale = false;
  bool resized = false;
  for (std::size_t text = 0; text < world.model->texts.size(); ++text) {
    resized |= refresh(world, text, faults);
  }
  if (!resized) return;
  world.header->extentsStale = true;
  for (const Placement& placement : world.model->placements) placeAgain(world, placement, faults);
}

}  // namespace xge
