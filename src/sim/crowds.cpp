#include "sim/crowds.hpp"

namespace xge {

Crowds::Crowds(const WorldView& world, const Paths& paths, const Model& model)
    : world_(world), paths_(paths), handleOf_(model.movableCount) {
  moving_.reserve(model.crowds.size());
  for (const Crowd& crowd : model.crowds) {
    Moving& moving = moving_.emplace_back(Moving{BoxIndex(crowd.fixed ? 0 : crowd.members.size())});
    moving.isLoose = !crowd.fixed;
    if (moving.isLoose && crowd.members.size() == 1 && !model.wrap.any()) {
      crowd.members.forEach([&](ObjectId id) { moving.sole = id; });
    }
  }
}

void Crowds::gather(std::uint32_t crowd) {
  Moving& moving = moving_[crowd];
  moving.move = move_;
  moving.scans = 0;
  const auto fill = [&](auto boundsOf) {
    std::uint32_t* const handles = handleOf_.data();
    moving.index.fill([&](auto add) {
      for (const auto& word : world_.model->crowds[crowd].members) {
        forEachBit(word.index, word.bits & world_.flags[word.index].stirring(),
                   [&](ObjectId id) { handles[id] = add(id, boundsOf(id)); });
      }
    });
  };
  if (!pathsArePlain()) return fill([&](ObjectId id) { return paths_.boundsAhead(id); });
  fill([bodies = world_.bodies](ObjectId id) {
    return Bounds::swept(bodies[id].position, bodies[id].size, bodies[id].velocity);
  });
}

void Crowds::catchUp() {
  for (const ObjectId id : paths_.freshChanges()) {
    const std::uint32_t crowd = world_.model->objects[id].crowd;
    if (crowd == none || moving_[crowd].move != move_ || !world_.tangible(id)) continue;
    BoxIndex& index = moving_[crowd].index;
    std::uint32_t& handle = handleOf_[id];
    if (handle < index.size() && index.items()[handle].id == id) {
      index.update(handle, paths_.boundsAhead(id));
    } else {
      handle = index.insert(id, paths_.boundsAhead(id));
    }
  }
}

}  // namespace xge
