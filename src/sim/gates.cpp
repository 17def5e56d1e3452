#include "sim/gates.hpp"

namespace xge {

void judgeGates(Frame& frame) {
  const WorldView& world = frame.world;
  if (!world.header->gatesStale && !frame.model.gatesWatchMotion) return;
  world.header->gatesStale = false;
  for (const std::uint32_t index : frame.model.gated) {
    const Conduct& conduct = frame.model.conducts[index];
    forEachWord(conduct.objects, [&](std::uint32_t word, Bits bits) {
      forEachBit(word, bits & world.flags[word].alive(), [&](ObjectId id) {
        if (frame.reader(id).holds(conduct.gate) != world.inPlay(id)) frame.notes.push_back(id);
      });
    });
  }
  for (const ObjectId id : frame.notes) {
    world.flags[wordOf(id)].inPlay ^= bitOf(id);
    world.flags[wordOf(id)].barred ^= bitOf(id);
    world.flags[wordOf(id)].grounded &= ~bitOf(id);
    world.noteStirring(id);
    world.noteChange();
    world.header->arrivalsStale = true;
  }
  if (!frame.notes.empty()) frame.forgetPresence();
  frame.notes.clear();
}

}  // namespace xge
