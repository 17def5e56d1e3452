#include "sim/near_solids.hpp"

#include "sim/sweeps.hpp"
#include "sim/ties.hpp"

namespace xge {

unsigned solidSides(Frame& frame, ObjectId self, ObjectId other) {
  const Model& model = frame.model;
  if (model.tieCount != 0 && areTied(frame.world, self, other)) return 0;
  if (!model.objects[self].hasGuards) return model.sidesStuckTo(self, other);
  const std::uint64_t draws = frame.world.header->draws;
  const Reader reader = frame.reader(acting(self, other));
  unsigned sides = 0;
  for (const ObjectRule& rule : model.rulesOf(self)) {
    if (rule.sticks && rule.filter.matches(other, model.familyOf(other).classId) &&
        (rule.partner.empty() || objectOfValue(reader.raw(rule.partner)) == other) &&
        reader.passes(rule.guard)) {
      sides |= rule.sides;
    }
  }
  frame.world.header->draws = draws;
  return sides;
}

std::optional<Contact> firstBlock(Frame& frame, ObjectId self, const Shape& shape, Vec2 shift,
                                  const Solid& solid) {
  const auto contact = frame.model.isPixelPair(self, solid.id)
                           ? sweepByPixels(frame, {self, solid.id}, shape, solid.shape, shift, 1)
                           : sweep(shape, solid.shape, shift, 1);
  return contact && !contact->overlapping && (solid.sides & maskOf(contact->side)) != 0 ? contact
                                                                                        : std::nullopt;
}

}  // namespace xge
