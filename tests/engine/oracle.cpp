#include "engine/oracle.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "sim/step.hpp"
#include "sim/swept_move.hpp"
#include "sim/touches.hpp"

namespace xge::test {
namespace {

class AllPairs final : public Surroundings {
public:
  explicit AllPairs(Frame& frame) : frame_(frame) {}

  std::uint64_t run() {
    std::uint64_t touches = 0;
    for (auto next = earliest(); next; next = earliest(), ++touches) {
      const auto& [pair, touch] = *next;
      frame_.paths.advanceTo(touch.contact.time);
      react(frame_, pair, touch.contact, turns_[{pair.first, pair.second}], *this);
    }
    return touches;
  }

  bool overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) override {
    return std::ranges::any_of(frame_.model.byRank, [&](ObjectId other) {
      return other != self && other != except && frame_.model.familyOf(other).classId == classId &&
             frame_.world.tangible(other) && overlapNow(frame_, self, other);
    });
  }

  bool isSolidAt(ObjectId self, Vec2 point) override {
    return std::ranges::any_of(frame_.model.byRank,
                               [&](ObjectId other) { return coversAsSolid(frame_, self, other, point); });
  }

private:
  std::optional<std::pair<Pair, Touch>> earliest() {
    const std::vector<ObjectId>& inOrder = frame_.model.byRank;
    std::optional<std::pair<Pair, Touch>> best;
    for (std::size_t first = 0; first < inOrder.size(); ++first) {
      for (std::size_t second = first + 1; second < inOrder.size(); ++second) {
        const Pair pair{inOrder[first], inOrder[second]};
        if (!nextTouch(frame_, pair, {})) continue;
        const auto touch = nextTouch(frame_, pair, turns_[{pair.first, pair.second}]);
        if (touch && (!best || std::tie(touch->contact.time, touch->waits) <
                                   std::tie(best->second.contact.time, best->second.waits))) {
          best = {pair, *touch};
        }
      }
    }
    return best;
  }

  Frame& frame_;
  std::map<std::pair<ObjectId, ObjectId>, PairTurn> turns_;
};

std::uint64_t stepWith(const WorldView& view, std::span<const Input> inputs,
                       std::uint64_t (*handleTouches)(Frame&)) {
  Faults faults;
  faults.prepare(*view.model);
  Frame frame(*view.model, faults);
  frame.world = view;
  std::uint64_t touches = 0;
  playFrame(frame, inputs, [&] { touches = handleTouches(frame); });
  return touches;
}

}  // namespace

std::uint64_t stepByOracle(World& world, std::span<const Input> inputs) {
  const WorldView view(world);
  view.noteChange();
  for (std::uint32_t word = 0; word < wordsFor(view.model->objectCount()); ++word) view.flags[word].idle = 0;
  for (ObjectId id = 0; id < view.model->movableCount; ++id) view.wake(id);
  view.header->carriesOrHops = view.header->extentsStale = view.header->tiesStale =
      view.header->arrivalsStale = true;
  return stepWith(view, inputs, [](Frame& frame) { return AllPairs(frame).run(); });
}

std::uint64_t stepWithTinyQueue(World& world, std::span<const Input> inputs) {
  return stepWith(WorldView(world), inputs,
                  [](Frame& frame) -> std::uint64_t { return SweptMove(frame, 4).run(); });
}

}  // namespace xge::test
