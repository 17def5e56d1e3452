#include "solve/search.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "solve/archive.hpp"
#include "solve/fingers.hpp"
#include "solve/lenses.hpp"

namespace xge {
namespace {

constexpr std::size_t mostRolloutsInARound = 64;
constexpr std::size_t mostFindsInARollout = 8;
constexpr std::uint64_t longestRoute = 10'000'000;
constexpr std::uint64_t framesBetweenClocks = 16;
// The world that first showed a key may be doomed, so now and then another is let in beside it.
constexpr std::size_t rolloutsForASecondOpinion = 16;

/// What each thread keeps from one rollout to the next.
struct Worker {
  explicit Worker(const World& start, std::size_t states) : here{start}, stepper(start), statesSeen(states) {}

  Foothold here;
  Stepper stepper;
  std::vector<std::uint8_t> statesSeen;
  std::vector<Input> inputs;
  std::vector<KeyChange> changes;
};

struct Rollout {
  std::shared_ptr<const Foothold> from;
  std::uint64_t number = 0;
  std::uint64_t frames = 0;
  std::vector<Foothold> finds;
  std::optional<Foothold> secondOpinion;
  std::vector<Logbook::Fault> faults;
  std::optional<Route> arrival;
  double bestMerit = -std::numeric_limits<double>::infinity();
  std::uint64_t bestFrame = 0;
  std::shared_ptr<const Track> trail;
};

class Search {
public:
  Search(const Game& game, const World& start, const Quest& quest, Logbook& logbook)
      : quest_(quest),
        logbook_(logbook),
        model_(*WorldView::reading(start).model),
        guide_(model_, logbook.occasions, quest.target),
        lenses_(model_, logbook.occasions),
        keys_(keyChoicesOf(game, model_, guide_, quest.everyKey)),
        archive_(logbook.options.memoryBytes, model_.memory.size),
        seed_(hashWords(start.seed(), logbook.searches++, 0)),
        workers_(start, model_.states.size()) {
    const std::size_t worldsInARound = logbook.options.memoryBytes / 4 / model_.memory.size;
    roundSize_ = std::clamp<std::size_t>(worldsInARound / (mostFindsInARollout + 2), 1, mostRolloutsInARound);
    mostFinds_ = std::clamp<std::size_t>(worldsInARound / 2, 1, mostFindsInARollout);
    const WorldView view = WorldView::reading(start);
    const Standing standing = standingOf(view);
    archive_.add({start, nullptr, standing, lenses_.look(view, standing.key, 0, {}), 0, 1}, true);
  }

  std::optional<Route> run() {
    std::optional<Route> route;
    std::uint64_t rollouts = 0;
    Chance chance(seed_, 0);
    untilShareSpent_ = std::min(logbook_.shareSpent() + quest_.share, 1.0);
    while (!route && logbook_.shareSpent() < untilShareSpent_) {
      std::vector<Rollout> round(roundSize_);
      for (Rollout& rollout : round) rollout = {pick(chance), ++rollouts};
      tbb::parallel_for(std::size_t{0}, round.size(),
                        [&](std::size_t index) { roll(round[index], workers_.local()); });
      route = merge(round);
    }
    for (const Worker& worker : workers_) {
      std::ranges::transform(worker.statesSeen, logbook_.statesSeen, logbook_.statesSeen.begin(),
                             std::bit_or{});
      std::ranges::transform(worker.stepper.listsRun(), logbook_.listsRun, logbook_.listsRun.begin(),
                             std::bit_or{});
    }
    return route;
  }

private:
  Standing standingOf(const WorldView& view) const {
    Standing standing = guide_.standingOf(view);
    if (quest_.role == nullptr || !quest_.role->heedsReward) return standing;
    constexpr unsigned meritBits = 12;
    standing.rank[0] = -roughly(quest_.role->referee.meritOf(view), meritBits);
    standing.key = Fingerprint(standing.key).number(standing.rank[0]).value();
    return standing;
  }

  /// False if the episode has ended.
  bool judgeAsAgent(Rollout& rollout, const WorldView& view) const {
    const Role& role = *quest_.role;
    const double merit = role.referee.meritOf(view);
    if (!std::isfinite(merit)) return false;
    if (merit > rollout.bestMerit) {
      rollout.bestMerit = merit;
      rollout.bestFrame = view.header->frame;
    }
    return view.header->frame < role.lastFrame && role.referee.resultOf(view) == Result::playing;
  }

  bool beatsTheBest(const Rollout& rollout) const {
    return quest_.role != nullptr && rollout.bestMerit > quest_.role->bestMerit;
  }

  std::shared_ptr<const Foothold> pick(Chance& chance) {
    if (!isRoamed(model_) || (!lenses_.isPuzzle() && chance.oneIn(2))) return archive_.pick(chance);
    const auto fresh =
        archive_.pickFresh(lenses_.isPuzzle() || chance.oneIn(2) ? Lenses::situation : Lenses::time);
    return fresh ? fresh : archive_.pick(chance);
  }

  std::optional<Route> merge(std::vector<Rollout>& round) {
    std::optional<Route> best;
    for (Rollout& rollout : round) {
      logbook_.work.frames += rollout.frames;
      for (Foothold& find : rollout.finds) archive_.add(std::move(find), false);
      if (rollout.secondOpinion) archive_.add(std::move(*rollout.secondOpinion), true);
      for (Logbook::Fault& fault : rollout.faults) logbook_.noteFault(std::move(fault));
      if (beatsTheBest(rollout)) {
        quest_.role->bestMerit = rollout.bestMerit;
        quest_.role->best = rollout.trail->routeTo(rollout.bestFrame);
      }
      if (rollout.arrival && (!best || rollout.arrival->frames < best->frames)) {
        best = std::move(rollout.arrival);
      }
    }
    archive_.trim();
    logbook_.work.seconds = logbook_.secondsGone();
    logbook_.work.worlds = archive_.size();
    if (logbook_.options.onProgress) logbook_.options.onProgress(logbook_.work);
    return best;
  }

  std::shared_ptr<const Track> trailOf(const Rollout& rollout, const Worker& worker) {
    return std::make_shared<const Track>(rollout.from->trail, rollout.from->world.frame(), worker.changes,
                                         archive_.trailBytes());
  }

  /// False if the rollout cannot go on.
  bool playFrame(Rollout& rollout, Worker& worker, const WorldView& view) {
    addChanges(worker.changes, static_cast<std::uint32_t>(view.header->frame), worker.inputs);
    worker.stepper.step(worker.here.world, worker.inputs);
    ++rollout.frames;
    worker.statesSeen[view.header->state] = 1;
    const auto routeHere = [&] { return trailOf(rollout, worker)->routeTo(view.header->frame); };
    if (worker.stepper.hasFaults()) {
      for (Diagnostic& fault : worker.stepper.takeFaults()) {
        rollout.faults.push_back({std::move(fault), routeHere()});
      }
    }
    if (view.header->halted) return false;
    if (quest_.arrived && quest_.arrived(worker.here.world, worker.stepper)) rollout.arrival = routeHere();
    if (quest_.role != nullptr && !judgeAsAgent(rollout, view)) return false;
    return !rollout.arrival && view.header->frame < longestRoute;
  }

  /// When there are too many, later finds push out earlier ones at random, but never better ones.
  void keep(Rollout& rollout, const Foothold& find, Chance& chance) const {
    if (rollout.finds.size() < mostFinds_) return rollout.finds.push_back(find);
    Foothold& rival = rollout.finds[chance.below(rollout.finds.size())];
    const bool isRicher = (find.wantedViews & ~rival.wantedViews) != 0 || chance.oneIn(2);
    if (find.standing.rank < rival.standing.rank || (find.standing.rank == rival.standing.rank && isRicher)) {
      rival = find;
    }
  }

  /// Brings all but the foothold's world up to date with it.
  void glanceAt(Foothold& here, const WorldView& view, Lenses::Focus focus) const {
    const std::uint64_t frame = view.header->frame;
    here.standing = standingOf(view);
    const Lenses::Keys last =
        std::exchange(here.keys, lenses_.look(view, here.standing.key, frame - here.stateEntered, focus));
    here.wantedViews = 0;
    for (std::size_t each = lenses_.isPuzzle() ? Lenses::situation : 0; each < last.size(); ++each) {
      if (here.keys[each] != last[each] && archive_.wants(here.keys[each], frame)) {
        here.wantedViews |= 1U << each;
      }
    }
  }

  void roll(Rollout& rollout, Worker& worker) {
    Chance chance(seed_, rollout.number);
    Foothold& here = worker.here;
    here = *rollout.from;
    here.trail = nullptr;
    worker.changes.clear();
    const WorldView view(worker.here.world);
    Fingers fingers(keys_, model_.usesPointer, chance);
    // The slow ones are for what has to be waited for.
    if (lenses_.isPuzzle() && !chance.oneIn(16)) fingers.hurry();
    const Lenses::Focus focus = lenses_.chooseFocus(view, chance);
    const std::uint64_t length = 16 + chance.below(64 + 12 * std::size_t{fingers.pace()});
    const std::uint64_t glance = std::min(fingers.pace(), 6U);
    const std::uint64_t secondOpinionAt =
        chance.oneIn(rolloutsForASecondOpinion) ? chance.below(length) : length;

    while (rollout.frames < length) {
      // However short its time, a search plays a few frames.
      const bool mayStop = rollout.number > 1 || rollout.frames > 0;
      if (mayStop && rollout.frames % framesBetweenClocks == 0 && logbook_.shareSpent() >= untilShareSpent_) {
        break;
      }
      const std::uint32_t state = view.header->state;
      if (quest_.role == nullptr) {
        fingers.next(view, worker.inputs);
      } else {
        fingers.act(quest_.role->agent, quest_.role->referee, view, worker.inputs);
      }
      if (!playFrame(rollout, worker, view)) break;
      if (view.header->state != state) here.stateEntered = view.header->frame;
      const bool isDue = lenses_.isPuzzle() ? lenses_.isBetweenSteps(view) : rollout.frames % glance == 0;
      if (view.header->state == state && !isDue) continue;

      glanceAt(here, view, focus);
      if (here.wantedViews != 0) keep(rollout, here, chance);
      if (rollout.frames >= secondOpinionAt && !rollout.secondOpinion && !lenses_.isPuzzle()) {
        rollout.secondOpinion.emplace(here).wantedViews = 1U << chance.below(Lenses::viewCount);
      }
      if (here.standing.stateSteps > rollout.from->standing.stateSteps) break;
    }
    if (rollout.finds.empty() && !rollout.secondOpinion && !beatsTheBest(rollout)) return;
    rollout.trail = trailOf(rollout, worker);
    for (Foothold& find : rollout.finds) find.trail = rollout.trail;
    if (rollout.secondOpinion) rollout.secondOpinion->trail = rollout.trail;
  }

  const Quest& quest_;
  Logbook& logbook_;
  const Model& model_;
  Guide guide_;
  Lenses lenses_;
  std::vector<KeyChoices> keys_;
  Archive archive_;
  std::uint64_t seed_;
  double untilShareSpent_ = 1;
  std::size_t roundSize_ = 1;
  std::size_t mostFinds_ = 1;
  tbb::enumerable_thread_specific<Worker> workers_;
};

}  // namespace

std::optional<Route> search(const Game& game, const World& start, const Quest& quest, Logbook& logbook) {
  const int threads = logbook.options.threads;
  return tbb::task_arena(threads > 0 ? threads : tbb::task_arena::automatic).execute([&] {
    return Search(game, start, quest, logbook).run();
  });
}

}  // namespace xge
