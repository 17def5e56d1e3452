#include "xge/save.hpp"

#include "base/files.hpp"
#include "play/save/encoding.hpp"
#include "play/save/findings.hpp"

namespace xge {

std::string saveText(const World& world, std::span<const Input> pending) {
  if (world.halted()) throw Error("cannot save: the world has halted in the middle of a frame");
  save::Snapshot snapshot = save::capture(world);
  snapshot.pending.assign(pending.begin(), pending.end());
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
