#include "platform/watch/reloader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/asset_paths.hpp"
#include "base/files.hpp"
#include "sim/hasher.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;

/// The outcome of reading one file.
class Reading {
public:
  template <typename Read>
  explicit Reading(const Read& read) {
    try {
      text_ = read();
    } catch (const Error& error) {
      text_ = error.what();
      failed_ = true;
    }
  }

  std::uint64_t digest() const { return XXH3_64bits_withSeed(text_.data(), text_.size(), failed_ ? 1 : 0); }

  std::string takeBytes() {
    if (failed_) throw Error(text_);
    return std::move(text_);
  }

private:
  std::string text_;  ///< The bytes, or the error.
  bool failed_ = false;
};

Reading readGame(const fs::path& file, const Drafts& drafts) {
  return Reading([&] {
    if (drafts.game) return *drafts.game;
    // Reading a pipe a second time would hang.
    if (std::error_code ignored; fs::is_other(file, ignored)) {
      throw Error(fmt::format("cannot watch '{}': it is not a regular file", file.string()));
    }
    return readFile(file);
  });
}

/// The game's folder, under the drafts.
class DraftedAssets final : public AssetSource {
public:
  DraftedAssets(const fs::path& game, const Drafts& drafts)
      : folder_(folderAssets(game.parent_path())), drafts_(drafts) {}

  std::string read(std::string_view path) const override {
    const auto draft = drafts_.assets.find(normalAssetPath(std::string(path)));
    return draft == drafts_.assets.end() ? folder_->read(path) : *draft->second;
  }

private:
  std::shared_ptr<const AssetSource> folder_;
  const Drafts& drafts_;
};

/// Notes each path that is asked for, whether or not it can be read.
class NotingAssets final : public AssetSource {
public:
  using Digests = std::map<std::string, std::uint64_t, std::less<>>;

  NotingAssets(const AssetSource& assets, Digests& digests) : assets_(assets), digests_(digests) {}

  std::string read(std::string_view path) const override {
    Reading reading([&] { return assets_.read(path); });
    const std::uint64_t digest = reading.digest();
    const auto entry = digests_.try_emplace(std::string(path), digest).first;
    // A file that changed between two reads of one load matches no later look.
    if (entry->second != digest) entry->second = ~digest;
    return reading.takeBytes();
  }

private:
  const AssetSource& assets_;
  Digests& digests_;
};

}  // namespace

Edition editionOf(LoadResult loaded, std::uint64_t seed) {
  Edition edition{.diagnostics = std::move(loaded.diagnostics)};
  if (!loaded.game) return edition;
  try {
    edition.start = loaded.game->start(seed);
    edition.game = std::move(loaded.game);
  } catch (const Error& error) {
    edition.diagnostics.insert(edition.diagnostics.end(), error.diagnostics().begin(),
                               error.diagnostics().end());
  }
  return edition;
}

Reloader::Change Reloader::read(std::uint64_t seed) const {
  Change change;
  try {
    Reading game = readGame(file_, drafts_);
    change.readings.game = game.digest();
    const DraftedAssets folder(file_, drafts_);
    const NotingAssets assets(folder, change.readings.assets);
    change.edition = editionOf(loadGame(game.takeBytes(), file_.string(), assets, parser_), seed);
  } catch (const Error& error) {
    change.edition.diagnostics = {{.file = file_.string(), .message = error.what()}};
  } catch (const std::bad_alloc&) {
    change.edition.diagnostics = {
        {.file = file_.string(), .message = "there is too little memory to load it"}};
  }
  return change;
}

bool Reloader::stillHolds(const Readings& readings) const {
  if (readGame(file_, drafts_).digest() != readings.game) return false;
  // Made afresh, since the folder may be a link that now leads elsewhere.
  const DraftedAssets folder(file_, drafts_);
  return std::ranges::all_of(readings.assets, [&](const auto& asset) {
    return Reading([&] { return folder.read(asset.first); }).digest() == asset.second;
  });
}

Edition Reloader::load(std::uint64_t seed) {
  Change now = read(seed);
  given_ = std::move(now.readings);
  change_.reset();
  return std::move(now.edition);
}

bool Reloader::look() {
  if (change_ && stillHolds(change_->readings)) {
    ++change_->looks;
    return false;
  }
  change_.reset();
  return !stillHolds(given_);
}

void Reloader::loadChange(std::uint64_t seed) {
  change_ = read(seed);
  // The files may have gone back to what they were since the look.
  if (change_->readings.game == given_.game && change_->readings.assets == given_.assets) change_.reset();
}

std::optional<Edition> Reloader::takeSettled() {
  if (!change_ || change_->looks < (change_->edition.game ? looksToSettle : looksToSettleBroken)) {
    return std::nullopt;
  }
  Change settled = std::move(*change_);
  change_.reset();
  given_ = std::move(settled.readings);
  return std::move(settled.edition);
}

}  // namespace xge
