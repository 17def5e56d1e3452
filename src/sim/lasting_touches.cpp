#include "sim/lasting_touches.hpp"

#include <algorithm>

#include "sim/questions.hpp"

namespace xge {
namespace {

/// Two objects at rest run no rules, yet have not parted.
bool goesOn(const Reader& reader, LastingTouch touch) {
  const WorldView& world = reader.world;
  if (!world.inPlay(touch.self)) return false;
  if (touch.isAtEdge()) return isPast(touch.side(), world.body(touch.self), world.model->world);
  // All the tiles of a class count as one thing, as a long box would.
  if (world.model->isStandIn(touch.other)) {
    return touchesTileOf(reader, touch.self,
                         {.who = Who::fixed, .objects = {touch.other, touch.other + 1}, .hasTiles = true},
                         world.model->familyOf(touch.self).site);
  }
  return world.inPlay(touch.other) && areTouching(reader, touch.self, touch.other);
}

}  // namespace

LastingTouches::LastingTouches(const Model& model) {
  if (model.lastingRoom == 0) return;
  noted_.reserve(2 * std::size_t{model.lastingRoom});
  firstStanding_.resize(model.objects.size());
  forgotten_.reserve(model.objects.size());
}

bool LastingTouches::stands(LastingTouch touch, std::size_t place) const {
  return place >= firstStanding_[touch.self] && (touch.isAtEdge() || place >= firstStanding_[touch.other]);
}

void LastingTouches::add(const Model& model, LastingTouch touch) {
  if (noted_.size() == 2 * std::size_t{model.lastingRoom}) {
    throw Halt{Fault::tooManyLasting, model.familyOf(touch.self).site};
  }
  noted_.push_back(touch);
}

bool LastingTouches::note(const WorldView& world, LastingTouch touch) {
  add(*world.model, touch);
  return !stands(touch, 0) || !std::ranges::binary_search(world.lastingTouches(), touch);
}

void LastingTouches::forget(ObjectId id) {
  if (firstStanding_[id] == 0) forgotten_.push_back(id);
  firstStanding_[id] = static_cast<std::uint32_t>(noted_.size() + 1);
}

void LastingTouches::store(const Reader& reader) {
  const WorldView& world = reader.world;
  std::size_t standing = 0;
  for (std::size_t place = 0; place < noted_.size(); ++place) {
    if (stands(noted_[place], place + 1)) noted_[standing++] = noted_[place];
  }
  noted_.resize(standing);
  for (const LastingTouch touch : world.lastingTouches()) {
    if (stands(touch, 0) && goesOn(reader, touch)) add(*world.model, touch);
  }
  std::ranges::sort(noted_);
  noted_.erase(std::unique(noted_.begin(), noted_.end()), noted_.end());
  if (noted_.size() > world.model->lastingRoom) {
    throw Halt{Fault::tooManyLasting, world.model->familyOf(noted_.back().self).site};
  }
  world.header->lastingCount = static_cast<std::uint32_t>(noted_.size());
  std::ranges::copy(noted_, world.lastingTouches().begin());

  noted_.clear();
  for (const ObjectId id : forgotten_) firstStanding_[id] = 0;
  forgotten_.clear();
}

}  // namespace xge
