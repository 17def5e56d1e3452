#include "editor/loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/files.hpp"

namespace xge::gui {
namespace {

namespace fs = std::filesystem;

std::size_t digestOf(const fs::path& file) {
  try {
    return std::hash<std::string>()(readRegularFile(file));
  } catch (const Error&) {
    return 0;
  }
}

/// Adds the review's warnings. Errors come first, and then the game's own file.
void review(Edition& edition, const std::string& gameFile) {
  if (edition.game) {
    for (Diagnostic& warning : edition.game->review()) edition.diagnostics.push_back(std::move(warning));
  }
  std::ranges::stable_sort(edition.diagnostics, {}, [&](const Diagnostic& each) {
    return std::tuple{each.severity != Severity::error, each.line == 0, each.file != gameFile,
                      std::string_view(each.file),      each.line,      each.column};
  });
}

}  // namespace

std::string readRegularFile(const fs::path& file) {
  if (std::error_code ignored; fs::is_other(file, ignored)) {
    throw Error(fmt::format("cannot read '{}': it is not a regular file", file.string()));
  }
  return readFile(file);
}

Loader::Loader(OnEdition onEdition, OnFileChanged onFileChanged)
    : onEdition_(std::move(onEdition)),
      onFileChanged_(std::move(onFileChanged)),
      thread_([this] { work(); }) {}

Loader::~Loader() {
  {
    const std::lock_guard lock(mutex_);
    isClosing_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Loader::load(Job job) {
  const std::lock_guard lock(mutex_);
  next_ = std::move(job);
  wake_.notify_one();
}

void Loader::work() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, 2 * pace_.rest(), [this] { return isClosing_ || next_; });
    if (isClosing_) return;
    std::optional<Job> job = std::exchange(next_, std::nullopt);
    lock.unlock();
    try {
      if (job) begin(std::move(*job));
      look();
    } catch (const std::exception& error) {
      // Whatever goes wrong in a load, it must not take the author's unsaved text with it.
      reloader_.reset();
      give({.diagnostics = {{.file = job_.file.string(), .message = error.what()}}});
    }
  }
}

void Loader::look() {
  const bool hasChanged = pace_.timed([&] {
    lookAtOpenFiles();
    return reloader_ && reloader_->look();
  });
  if (!reloader_) return;
  if (hasChanged) reloader_->loadChange(job_.seed);
  if (auto settled = reloader_->takeSettled()) give(std::move(*settled));
}

void Loader::begin(Job job) {
  job_ = std::move(job);
  std::erase_if(sightings_, [&](const auto& each) { return std::ranges::count(job_.open, each.first) == 0; });
  reloader_.reset();
  if (!job_.refusals.empty()) return give({.diagnostics = job_.refusals});
  give(reloader_.emplace(job_.file, job_.parser, job_.drafts).load(job_.seed));
}

void Loader::give(Edition edition) {
  if (const std::lock_guard lock(mutex_); next_ || isClosing_) return;
  review(edition, job_.file.string());
  onEdition_(job_.number, std::move(edition));
}

void Loader::lookAtOpenFiles() {
  for (const fs::path& file : job_.open) {
    Sighting& sighting = sightings_[file];
    if (const std::size_t digest = digestOf(file); digest != sighting.digest) sighting = {digest};
    // Another program's save may pass through a file that is missing or half written.
    if (sighting.looks < Reloader::looksToSettleBroken && ++sighting.looks == Reloader::looksToSettleBroken) {
      onFileChanged_(file);
    }
  }
}

}  // namespace xge::gui
