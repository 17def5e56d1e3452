#include "xge/save_slot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "platform/store_files.hpp"
#include "play/bound_keys.hpp"
#include "xge/data_folder.hpp"
#include "xge/save.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;

fs::path slotOf(const fs::path& gameFile) { return gameDataFolder(gameFile) / "save.json"; }

/// Reading a pipe would hang the window.
Restored readSlot(const Game& game, const fs::path& file) {
  if (!fs::is_regular_file(file)) throw Error(fmt::format("'{}' is not a file", file.string()));
  return readSave(game, file);
}

}  // namespace

SaveSlot::SaveSlot(fs::path gameFile, const Game& game)
    : gameFile_(std::move(gameFile)),
      saveKey_(chooseKey(game, 5, "save")),
      loadKey_(chooseKey(game, 9, "load")) {}

void SaveSlot::follow(const Game& game) {
  const SaveSlot fresh(gameFile_, game);
  if (fresh.saveKey_ == saveKey_ && fresh.loadKey_ == loadKey_) return;
  saveKey_ = fresh.saveKey_;
  loadKey_ = fresh.loadKey_;
  notices_.insert(notices_.end(), fresh.notices_.begin(), fresh.notices_.end());
  if (fresh.notices_.empty()) notices_.emplace_back("F5 saves and F9 loads again");
}

std::optional<Control> SaveSlot::chooseKey(const Game& game, int first, std::string_view job) {
  const int last = first + 3;
  for (int number = first; number <= last; ++number) {
    const Control key = findControl(fmt::format("f{}", number)).value();
    if (isBoundIn(game, key)) continue;
    if (number != first) notices_.push_back(fmt::format("the game uses F{}, so F{} {}s", first, number, job));
    return key;
  }
  notices_.push_back(
      fmt::format("the game uses F{} to F{}, so there is no key to {} with", first, last, job));
  return std::nullopt;
}

void SaveSlot::setAsideIfRefused(const Game& game, const fs::path& file) {
  if (!fs::exists(file)) return;
  try {
    readSlot(game, file);
  } catch (const Error&) {
    const fs::path aside = setAside(file, "refused");
    notices_.push_back(
        fmt::format("the earlier save cannot be loaded, and is set aside as '{}'", aside.string()));
  }
}

void SaveSlot::explain(std::string_view what, const Error& error) {
  if (error.diagnostics().empty()) notices_.push_back(fmt::format("{}: {}", what, error.what()));
  for (const Diagnostic& each : error.diagnostics()) {
    notices_.push_back(fmt::format("{}: {}: {}", what, each.file, each.message));
  }
}

SaveSlot::Outcome SaveSlot::save(const Playthrough& playthrough) {
  try {
    const std::string text = saveText(playthrough.world());
    const fs::path file = slotOf(gameFile_);
    fs::create_directories(file.parent_path());
    setAsideIfRefused(playthrough.game(), file);
    writeFile(file, text, Durability::onDisk);
    notices_.push_back(fmt::format("saved frame {} in '{}'", playthrough.world().frame(), file.string()));
    return {true, "Saved"};
  } catch (const Error& error) {
    explain("not saved", error);
  } catch (const fs::filesystem_error& error) {
    explain("not saved", errorOf(error));
  }
  return {false, "Not saved: see the terminal"};
}

SaveSlot::Outcome SaveSlot::load(Playthrough& playthrough) {
  try {
    const fs::path file = slotOf(gameFile_);
    if (!fs::exists(file)) {
      notices_.push_back(fmt::format("not loaded: there is no save yet in '{}'", file.string()));
      return {false, "No save yet"};
    }
    Restored restored = readSlot(playthrough.game(), file);
    const bool wasRecording = playthrough.isRecording();
    resumeKeeping(playthrough, std::move(restored.world));
    notices_.push_back(fmt::format("loaded frame {} from '{}'", playthrough.world().frame(), file.string()));
    for (Diagnostic& warning : restored.warnings) notices_.push_back(std::move(warning.message));
    if (!wasRecording) return {true, "Loaded"};
    notices_.emplace_back("the recording ends at this load, since a script cannot replay one");
    return {true, "Loaded; the recording ends here"};
  } catch (const Error& error) {
    explain("not loaded", error);
  } catch (const fs::filesystem_error& error) {
    explain("not loaded", errorOf(error));
  }
  return {false, "Not loaded: see the terminal"};
}

std::vector<std::string> SaveSlot::takeNotices() { return std::exchange(notices_, {}); }

void resumeKeeping(Playthrough& playthrough, World loaded) {
  copyKept(playthrough.world(), loaded);
  playthrough.resume(std::move(loaded));
}

}  // namespace xge
