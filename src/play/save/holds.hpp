#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "language/key_reach.hpp"
#include "play/save/snapshot.hpp"
#include "sim/world_view.hpp"

namespace xge::save {

/// Turns the holds that keys have on objects into names, and back.
class HoldNames {
public:
  explicit HoldNames(const WorldView& world) : world_(world), model_(*world.model) {}

  std::vector<SavedHold> read(ObjectId id);

  /// The world has its state and its keys by now. A world has room only for the holds that those can give, so
  /// any others are let go.
  void write(ObjectId id, std::span<const SavedHold> holds);

private:
  void writeForMind(ObjectId id, const SavedHold& saved) const;
  std::uint32_t setOf(const Hold& held);
  std::vector<std::uint32_t> rulesReaching(std::uint8_t key, std::uint32_t set, ObjectId id);
  void write(ObjectId id, const SavedHold& saved);
  void add(ObjectId id, const Hold& fresh) const;

  const WorldView& world_;
  const Model& model_;
  std::map<std::uint32_t, std::map<std::uint32_t, std::vector<Range>>> reached_;  ///< By rule, then by set.
  std::map<std::uint32_t, std::uint32_t> setEndingAt_;  ///< By the end of its first action's commands.
};

/// A key's place in `Model::keys`, or `noKey` if the game does not bind it.
std::uint8_t keyNamed(const Model& model, std::string_view name);

/// For a body that has lost, by an edit, the mind that would let go of them.
void dropHoldsOfMind(const WorldView& world, ObjectId body);

}  // namespace xge::save
