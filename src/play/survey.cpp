#include "play/survey.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <tuple>
#include <utility>

#include "play/aim.hpp"

namespace xge {
namespace {

/// Trials are shorter in a large game, so that surveying it stays quick.
constexpr std::uint64_t objectFramesPerTrial = 200'000;
constexpr std::uint64_t trialsPerWait = 30;
constexpr std::size_t mostTargets = 256;

/// Of the keys that do the same, only the first: a second way to go left is no reason to go left more often.
std::vector<Control> keysOf(const StateInfo& state, bool changingState) {
  std::vector<Control> keys;
  std::set<std::string_view> effects;
  for (const KeyInfo& key : state.keys) {
    if (key.changesState == changingState && effects.insert(key.effect).second) keys.push_back(key.control);
  }
  return keys;
}

/// The middles of the objects, any of which may be a menu's button; in a large game, of a sample of them.
std::vector<std::array<Input, 2>> targetsIn(const World& world) {
  const std::size_t count = world.objectCount();
  const std::size_t most = std::clamp<std::size_t>(objectFramesPerTrial / (count + 1), 1, mostTargets);
  const WorldView view = WorldView::reading(world);
  std::vector<std::array<Input, 2>> targets;
  for (std::size_t index = 0; index < count; index += (count + most - 1) / most) {
    const ObjectId id = view.model->byRank[index];
    if (!view.inPlay(id)) continue;
    const Vec2 aim = aimAt(view, id);
    targets.push_back(pointAt(aim.x, aim.y));
  }
  return targets;
}

using Places = std::vector<std::array<double, 4>>;

Places placesIn(const World& world) {
  Places places(world.objectCount());
  for (std::size_t index = 0; index < places.size(); ++index) {
    const ObjectInfo object = world.object(index);
    places[index] = {object.x, object.y, object.heading, object.alive ? 1.0 : 0.0};
  }
  return places;
}

}  // namespace

Survey::Survey(const Game& game, const World& start)
    : game_(game),
      stepper_(start),
      trialFrames_(std::clamp<std::uint64_t>(objectFramesPerTrial / (start.objectCount() + 1), 2, 20)),
      isPlay_(game.states().size()),
      plans_(game.states().size()) {
  if (game.states().size() > 1) explore(start);
  isPlay_[playState_] = true;
}

void Survey::explore(const World& start) {
  struct Visit {
    World world;
    std::vector<Move> route;
    std::vector<std::size_t> passed;
  };
  std::deque<Visit> visits{{start}};
  std::vector<bool> seen(game_.states().size());
  seen[start.state()] = true;
  std::vector<std::size_t> menus;
  std::tuple<int, bool, std::size_t, std::size_t, std::size_t> best{-1, false, 0, 0, 0};

  for (; !visits.empty(); visits.pop_front()) {
    const Visit& visit = visits.front();
    const std::size_t state = visit.world.state();
    const Liveliness found = measure(visit.world);
    // A first state that can be steered and leads to another such is most likely a menu with a cursor.
    const std::tuple score{found.grade(), found.isSteered() && state != start.state(), found.usefulKeys,
                           found.movers, keysOf(game_.states()[state], false).size()};
    if (score > best) {
      best = score;
      playState_ = state;
      playGrade_ = found.grade();
      route_ = visit.route;
      menus = visit.passed;
    }
    for (const Move& move : movesFrom(visit.world, found)) {
      Visit next = visit;
      make(move, next.world);
      if (seen[next.world.state()]) continue;
      seen[next.world.state()] = true;
      next.route.push_back(move);
      next.passed.push_back(state);
      visits.push_back(std::move(next));
    }
  }
  for (const std::size_t menu : menus) isPlay_[menu] = false;
}

std::vector<Survey::Move> Survey::movesFrom(const World& world, const Liveliness& liveliness) const {
  // Any key may lead on, since a condition can be watching for what it does.
  std::vector<Move> moves;
  for (const KeyInfo& key : game_.states()[world.state()].keys) {
    moves.push_back({key.control});
    if (!isMouseButton(key.control) || !world.usesPointer()) continue;
    for (const auto& target : targetsIn(world)) moves.push_back({key.control, target});
  }
  if (liveliness.usefulKeys == 0) moves.emplace_back();
  return moves;
}

void Survey::make(const Move& move, World& world) {
  if (move.aim) stepper_.step(world, *move.aim);
  if (move.key) {
    stepper_.step(world, std::array{press(*move.key)});
    stepper_.step(world, std::array{release(*move.key)});
  } else {
    world = after(world, trialFrames_ * trialsPerWait);
  }
}

/// The world after that many frames, or as soon as its state changes.
World Survey::after(const World& world, std::uint64_t frames, std::span<const Input> inputs) {
  World trial = world;
  for (std::uint64_t frame = 0; frame < frames && trial.state() == world.state(); ++frame) {
    stepper_.step(trial, std::exchange(inputs, {}));
  }
  return trial;
}

Survey::Liveliness Survey::measure(const World& world) {
  const Places before = placesIn(world);
  const Places leftAlone = placesIn(after(world, trialFrames_));
  Liveliness found;
  for (std::size_t index = 0; index < before.size(); ++index) {
    if (before[index] != leftAlone[index]) ++found.movers;
  }
  for (const Control key : keysOf(game_.states()[world.state()], false)) {
    // Letting go first makes it a new press even if the player came in holding the key.
    if (placesIn(after(world, trialFrames_, std::array{release(key), press(key)})) != leftAlone) {
      ++found.usefulKeys;
    }
  }
  if (world.usesPointer()) {
    const WindowSettings& window = game_.window();
    found.followsPointer = placesIn(after(world, trialFrames_, pointAt(0, 0))) !=
                           placesIn(after(world, trialFrames_, pointAt(window.width, window.height)));
  }
  return found;
}

bool Survey::enterPlay(World& world) {
  for (const Move& move : route_) make(move, world);
  return world.state() == playState_;
}

bool Survey::isPlay(const World& world) {
  std::optional<bool>& known = isPlay_[world.state()];
  if (!known) known = playGrade_ > 0 && measure(world).grade() >= playGrade_;
  return *known;
}

const Survey::Plan& Survey::planFor(const World& world) {
  std::optional<Plan>& plan = plans_[world.state()];
  if (plan) return *plan;
  const StateInfo& state = game_.states()[world.state()];
  plan = Plan{.isPlay = isPlay(world), .steering = keysOf(state, false)};
  if (plan->isPlay) return *plan;
  for (const Control key : keysOf(state, true)) {
    World trial = world;
    stepper_.step(trial, std::array{release(key), press(key), release(key)});
    if (isPlay(trial)) {
      plan->wayBack = key;
      break;
    }
  }
  return *plan;
}

}  // namespace xge
