#include "sim/chains.hpp"

namespace xge {

Mooring& Chains::mooringOf(const WorldView& world, ObjectId id) {
  const Model& model = *world.model;
  const auto knotOf = [&](ObjectId link) -> Knot& { return knots_[model.tieOfMovable[link]]; };
  const auto isTied = [&](ObjectId link) { return link != none && model.objects[link].tied; };
  ObjectId above = id;
  for (; isTied(above) && knotOf(above).checked != round_; above = holderOf(world, world.tieOf(above))) {
    knotOf(above).checked = round_;
    unchecked_.push_back(above);
  }
  for (std::uint64_t changed = isTied(above) ? knotOf(above).changed : 0; !unchecked_.empty();
       unchecked_.pop_back()) {
    Knot& knot = knotOf(unchecked_.back());
    const Tie* tie = world.tieOf(unchecked_.back());
    const ObjectId holder = holderOf(world, tie);
    if (knot.holder != holder || knot.offset != tie->offset) changed = round_;
    if (changed > knot.changed) knot = {holder, tie->offset, round_, changed};
    changed = knot.changed;
  }
  return knotOf(id).mooring;
}

}  // namespace xge
