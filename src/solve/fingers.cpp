#include "solve/fingers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "learn/hands.hpp"
#include "play/aim.hpp"

namespace xge {
namespace {

constexpr std::array<std::uint32_t, 5> paces{2, 4, 8, 16, 40};
constexpr int triesToFindTarget = 16;

bool isDown(const WorldView& world, Control key) {
  const auto down = world.keysDown();
  return std::ranges::find(down, world.model->keyOf[static_cast<std::size_t>(key)]) != down.end();
}

/// The action that presses least, of those that hold these keys if there are any.
std::size_t calmest(const Agent& agent, const std::vector<Control>& held) {
  const auto unrest = [&](const Agent::Action& action) {
    return std::tuple(action.tapped.size(), action.held != held, action.held.size(), action.x.size());
  };
  return static_cast<std::size_t>(std::ranges::min_element(agent.actions, {}, unrest) -
                                  agent.actions.begin());
}

}  // namespace

std::vector<KeyChoices> keyChoicesOf(const Game& game, const Model& model, const Guide& guide,
                                     bool everyKey) {
  std::vector<KeyChoices> all(model.states.size());
  for (std::uint32_t state = 0; state < all.size(); ++state) {
    std::set<std::string_view> effects;
    for (const KeyInfo& key : game.states()[state].keys) {
      if (!effects.insert(key.effect).second && !everyKey) continue;
      const Binding& binding =
          model.states[state].bindings[model.keyOf[static_cast<std::size_t>(key.control)]];
      const auto rules = binding.rules.of(model.keyRules);
      const bool leadsOn =
          std::ranges::any_of(rules, [&](const KeyRule& rule) { return guide.leadsOn(state, rule); });
      // A key that leaves the state only under some guard may play the game the rest of the time.
      const bool restarts =
          std::ranges::any_of(rules, [&](const KeyRule& rule) { return guide.restarts(rule); });
      const bool steers = (!key.changesState && !restarts) || rules.size() > 1;
      KeyChoices& choices = all[state];
      if (leadsOn) choices.onward.push_back(key.control);
      if (steers) choices.steering.push_back(key.control);
      if (!leadsOn && !steers) choices.leaving.push_back(key.control);
    }
  }
  return all;
}

Fingers::Fingers(const std::vector<KeyChoices>& choices, bool hasPointer, Chance& chance)
    : choices_(choices),
      chance_(chance),
      style_(static_cast<Style>(chance.below(4))),
      pace_(paces[chance.below(paces.size())]),
      wait_(chance.oneIn(2) ? 0 : static_cast<std::uint32_t>(chance.below(pace_))),
      points_(hasPointer && !chance.oneIn(4)) {}

void Fingers::hurry() {
  style_ = Style::tap;
  pace_ = paces.front();
  wait_ = 0;
}

void Fingers::next(const WorldView& world, std::vector<Input>& inputs) {
  inputs.clear();
  if (tapped_) inputs.push_back(release(*tapped_));
  tapped_.reset();
  if (wait_-- > 0) return;
  wait_ = 1 + static_cast<std::uint32_t>(chance_.below(2 * pace_ - 2));
  if (points_ && !chance_.oneIn(4)) point(world, inputs);
  const KeyChoices& choices = choices_[world.header->state];
  if (!choices.onward.empty() && chance_.oneIn(3)) return tap(world, anyOf(choices.onward), inputs);
  if (!choices.leaving.empty() && chance_.oneIn(choices.steering.empty() ? 2 : 400 / pace_ + 20)) {
    return tap(world, anyOf(choices.leaving), inputs);
  }
  if (!choices.steering.empty()) steer(world, choices, inputs);
}

void Fingers::act(const Agent& agent, const Referee& referee, const WorldView& world,
                  std::vector<Input>& inputs) {
  if (std::exchange(isBrief_, false)) {
    action_ = calmest(
        agent, style_ == Style::tap ? std::vector<Control>() : agent.actions[action_.value_or(0)].held);
  } else if (!action_ || wait_-- == 0) {
    wait_ = static_cast<std::uint32_t>(chance_.below(2 * pace_ - 1));
    action_ = chance_.below(agent.actions.size());
    isBrief_ = style_ == Style::tap || (style_ != Style::holdOne && !agent.actions[*action_].tapped.empty());
  }
  const std::array grips{Grip{&agent.actions[*action_], &referee.points[*action_]}};
  workKeys(world, std::span(grips), inputs);
}

void Fingers::steer(const WorldView& world, const KeyChoices& choices, std::vector<Input>& inputs) {
  const Control key = anyOf(choices.steering);
  const Style style = style_ == Style::mixed ? static_cast<Style>(chance_.below(3)) : style_;
  if (style == Style::tap) return tap(world, key, inputs);
  if (style == Style::toggle) return inputs.push_back(isDown(world, key) ? release(key) : press(key));
  for (const std::uint8_t down : world.keysDown()) inputs.push_back(release(world.model->keys[down]));
  if (!chance_.oneIn(choices.steering.size() + 1)) inputs.push_back(press(key));
}

/// At an object, at where one is heading, or anywhere.
void Fingers::point(const WorldView& world, std::vector<Input>& inputs) {
  const Model& model = *world.model;
  Vec2 place{chance_.share() * model.window.x, chance_.share() * model.window.y};
  const int tries = model.families.empty() || chance_.oneIn(3) ? 0 : triesToFindTarget;
  for (int attempt = 0; attempt < tries; ++attempt) {
    // By family first, or a wall of bricks would hide the one ball.
    const Range objects = model.families[chance_.below(model.families.size())].objects;
    const ObjectId id = objects.first + static_cast<ObjectId>(chance_.below(objects.size()));
    if (!world.active(id)) continue;
    const double lead = chance_.oneIn(2) ? 0 : chance_.share() * model.framesPerSecond;
    place = aimAt(world, id, world.body(id).velocity * lead);
    break;
  }
  const auto onScreen = [&](Axis axis) {
    return std::floor(std::clamp(place[axis], 0.0, model.window[axis]));
  };
  for (const Input& input : pointAt(onScreen(xAxis), onScreen(yAxis))) inputs.push_back(input);
}

void Fingers::tap(const WorldView& world, Control key, std::vector<Input>& inputs) {
  if (isDown(world, key)) inputs.push_back(release(key));
  inputs.push_back(press(key));
  tapped_ = key;
}

}  // namespace xge
