#include "xge/save.hpp"

#include "base/files.hpp"
#include "language/description.hpp"
#include "play/save/encoding.hpp"
#include "play/save/findings.hpp"
#include "play/seat_names.hpp"
#include "sim/world_view.hpp"

namespace xge {

std::string saveText(const World& world, std::span<const Input> pending) {
  if (world.halted()) throw Error("cannot save: the world has halted in the middle of a frame");
  save::Snapshot snapshot = save::capture(world);
  const std::vector<SeatInfo> seats = describeSeats(*WorldView::reading(world).model);
  for (const Input& input : pending) {
    if (const auto seat = nameOfSeat(seats, input.seat)) {
      snapshot.pending.push_back({input.control, input.value, *seat});
    }
  }
  return save::encode(snapshot);
}

void writeSave(const World& world, const std::filesystem::path& file, std::span<const Input> pending) {
  writeFile(file, saveText(world, pending), Durability::onDisk);
}

Restored parseSave(const Game& game, std::string_view bytes, const std::string& fileName) {
  save::Snapshot snapshot;
  try {
    snapshot = save::decode(bytes);
  } catch (const Error& error) {
    throw save::refusal(fileName, error.what());
  }
  return save::restore(game, snapshot, fileName);
}

Restored readSave(const Game& game, const std::filesystem::path& file) {
  return parseSave(game, readFile(file), file.string());
}

}  // namespace xge
