#include "sim/gates.hpp"

#include <utility>

#include "sim/drivers.hpp"
#include "sim/maps.hpp"
#include "sim/vacancies.hpp"

namespace xge {

void judgeGates(Frame& frame) {
  const WorldView& world = frame.world;
  const std::uint64_t draws = world.header->draws;
  const bool wasStale = std::exchange(world.header->gatesStale, false);
  // A map that comes or goes makes them stale again, as another map's may ask about it.
  if (!frame.model.maps.empty()) judgeMaps(frame);
  const bool isStale = wasStale || world.header->gatesStale;
  for (const std::uint32_t index : frame.model.gated) {
    const Conduct& conduct = frame.model.conducts[index];
    if (!isStale && !conduct.gateWatchesMotion) continue;
    forEachOccupiedWord(world, conduct.objects, [&](std::uint32_t word, Bits bits) {
      forEachBit(word, bits & world.flags[word].alive(), [&](ObjectId id) {
        if ((!isAway(world, id) && frame.reader(id).holds(conduct.gate)) != world.inPlay(id)) {
          frame.notes.push_back(id);
        }
      });
    });
  }
  // One that draws may come out otherwise with nothing changed.
  world.header->gatesStale |= world.header->draws != draws;
  for (const ObjectId id : frame.notes) world.toggleBarred(id);
  if (!frame.notes.empty()) frame.forgetPresence();
  if (!frame.model.drivers.empty()) followGates(frame);
  frame.notes.clear();
}

}  // namespace xge
