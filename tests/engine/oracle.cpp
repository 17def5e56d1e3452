#include "engine/oracle.hpp"

#include <algorithm>
#include <array>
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
  /// Without terms, the frame interprets each expression.
  explicit AllPairs(Frame& frame) : frame_(frame) { frame.senses.terms = nullptr; }

  std::uint64_t run() {
    std::uint64_t touches = 0;
    while (const auto next = earliest()) {
      const auto& [pair, touch] = *next;
      frame_.paths.advanceTo(touch.contact.time);
      react(frame_, pair, touch.contact, turns_[{pair.first, pair.second}], *this);
      touches += pair.first != pair.second ? 1 : 0;
    }
    return touches;
  }

  bool overlapsClass(ObjectId self, std::uint32_t classId, ObjectId except) override {
    return std::ranges::any_of(frame_.model.byRank, [&](ObjectId other) {
      return other != self && other != except && frame_.model.familyOf(other).classId == classId &&
             frame_.world.tangible(other) && overlapNow(frame_, self, other);
    });
  }

  void findNear(ObjectId /*self*/, const Bounds& /*area*/, std::vector<ObjectId>& found) override {
    std::ranges::copy(frame_.model.byRank, std::back_inserter(found));
  }
  void forgetPlaces() override {}
  void forecast() {}

private:
  std::optional<std::pair<Pair, Touch>> earliest() {
    const Model& model = frame_.model;
    std::optional<std::pair<Pair, Touch>> best;
    const auto consider = [&](Pair pair) {
      const auto met = turns_.find({pair.first, pair.second});
      const auto touch = nextTouch(frame_, pair, met == turns_.end() ? PairTurn{} : met->second);
      if (touch && (!best || std::tie(touch->contact.time, touch->precedence) <
                                 std::tie(best->second.contact.time, best->second.precedence))) {
        best = {pair, *touch};
      }
    };
    for (std::size_t first = 0; first < model.byRank.size(); ++first) {
      const ObjectId id = model.byRank[first];
      if (model.objects[id].onCells) consider({id, id});
      for (std::size_t second = first + 1; second < model.byRank.size(); ++second) {
        consider({id, model.byRank[second]});
      }
      for (std::uint32_t tile = 0; tile < model.tileCount; ++tile) consider({id, model.idOfTile(tile)});
    }
    return best;
  }

  Frame& frame_;
  std::map<std::pair<ObjectId, ObjectId>, PairTurn> turns_;
};

template <typename Move, typename... Arguments>
std::uint64_t stepWith(const WorldView& view, std::span<const Input> inputs, Arguments... arguments) {
  Faults faults;
  faults.prepare(*view.model);
  Frame frame(*view.model, faults);
  frame.world = view;
  Move move(frame, arguments...);
  return playFrame(frame, inputs, move);
}

}  // namespace

std::uint64_t stepByOracle(World& world, std::span<const Input> inputs) {
  const WorldView view(world);
  view.noteChange();
  for (Flags& flags : std::span(view.flags, wordsFor(view.model->objectCount()))) flags.idle = 0;
  for (ObjectId id = 0; id < view.model->movableCount; ++id) {
    view.wake(id);
    view.occupy(id);
  }
  view.header->carriedOrHopping = view.header->attached = ~Bits{0};
  view.dropForecast();
  view.header->tiesStale = view.header->arrivalsStale = true;
  return stepWith<AllPairs>(view, inputs);
}

std::uint64_t stepCramped(World& world, std::span<const Input> inputs) {
  constexpr std::array<MoveTuning, 4> tunings{
      {{.mostQueued = 4}, {.pile = 0, .pileForEach = 0}, {.neighbours = 0, .busyLooks = 1}, {4, 0, 0, 0, 1}}};
  return stepWith<SweptMove>(WorldView(world), inputs, tunings[world.frame() % tunings.size()]);
}

}  // namespace xge::test
