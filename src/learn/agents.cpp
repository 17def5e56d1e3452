#include <algorithm>
#include <map>
#include <set>

#include "language/agent_reader.hpp"
#include "sim/world_view.hpp"

namespace xge {
namespace {

std::size_t seatOwning(const Game& game, Control key) {
  const auto owns = [&](const SeatInfo& seat) {
    return std::ranges::count(seat.keys, key, &SeatInfo::Key::control) != 0;
  };
  const auto owner = std::ranges::find_if(game.seats(), owns);
  return owner == game.seats().end() ? 0 : static_cast<std::size_t>(owner - game.seats().begin());
}

/// In file order. A key is left out if all that it does, state by state, an earlier one does too.
std::vector<Control> distinctKeys(const Game& game) {
  std::vector<Control> keys;
  std::map<Control, std::set<std::pair<const StateInfo*, std::string_view>>> effects;
  for (const StateInfo& state : game.states()) {
    for (const KeyInfo& key : state.keys) {
      if (!effects.contains(key.control)) keys.push_back(key.control);
      effects[key.control].emplace(&state, key.effect);
    }
  }
  std::vector<Control> distinct;
  for (const Control key : keys) {
    const auto covers = [&](Control earlier) {
      return std::ranges::includes(effects[earlier], effects[key]);
    };
    if (std::ranges::none_of(distinct, covers)) distinct.push_back(key);
  }
  return distinct;
}

}  // namespace

std::vector<Agent> agentsOf(const Game& game) {
  const World start = game.start(0);
  const Model& model = *WorldView::reading(start).model;
  Reporter unheard(*model.cast->document);
  std::vector<Agent> agents = readAgents(*model.cast, &model, unheard);
  if (!agents.empty()) return agents;

  agents.resize(std::max<std::size_t>(game.seats().size(), 1), {.actions = {{"wait"}}});
  for (std::size_t seat = 0; seat < game.seats().size(); ++seat) agents[seat].seat = game.seats()[seat].name;
  for (const Control key : distinctKeys(game)) {
    agents[seatOwning(game, key)].actions.push_back({std::string(nameOf(key)), {key}});
  }
  return agents;
}

}  // namespace xge
