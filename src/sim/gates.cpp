#include "sim/gates.hpp"

#include <utility>

#include "sim/drivers.hpp"
#include "sim/maps.hpp"
#include "sim/rolls.hpp"

namespace xge {

void judgeGates(Frame& frame) {
  const WorldView& world = frame.world;
  const std::uint64_t draws = world.header->draws;
  const bool wasStale = std::exchange(world.header->gatesStale, false);
  // A map that comes or goes makes them stale again, as another map's may ask about it.
  if (wasStale ? !frame.model.maps.empty() : frame.model.mapsWatchMotion) judgeMaps(frame);
  const bool isStale = wasStale || world.header->gatesStale;
  Reader reader = frame.reader(none);
  const auto among = [&](const RollEntry& entry, const Flags& flags) {
    return flags.alive() & (isStale ? entry.bits : entry.watchMotion);
  };
  callRoll(world, frame.model.gated, among, [&](ObjectId id) {
    reader.actors = acting(id);
    if ((!isAway(world, id) && reader.holds(frame.plans.routines.conductOf(id).gate)) != world.inPlay(id)) {
      frame.notes.push_back(id);
    }
    return false;
  });
  // One that draws may come out otherwise with nothing changed.
  world.header->gatesStale |= world.header->draws != draws;
  if (frame.notes.empty()) return;
  for (const ObjectId id : frame.notes) world.toggleBarred(id);
  frame.forgetPresence();
  if (!frame.model.drivers.empty()) followGates(frame);
  frame.notes.clear();
}

}  // namespace xge
