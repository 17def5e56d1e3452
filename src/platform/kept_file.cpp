#include "platform/kept_file.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "base/encoding.hpp"
#include "base/file_lock.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "platform/store_files.hpp"
#include "xge/data_folder.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

/// Raise it for any addition: a release rewrites only the fields that it knows.
constexpr int formatVersion = 1;

/// Nothing if the text is in a newer format. Throws `Error` if it is in none.
std::optional<KeptFile::Values> parse(const std::string& bytes) {
  const Json store = Json::parse(toUtf8(bytes), nullptr, false);
  if (store.is_discarded()) throw Error("it is not JSON");
  const auto version = store.find("version");
  if (version == store.end() || !version->is_number() || *version < 1) throw Error("it has no version");
  if (*version > formatVersion) return std::nullopt;
  const auto variables = store.find("variables");
  if (variables == store.end() || !variables->is_object()) throw Error("it has no variables");
  KeptFile::Values values;
  for (const auto& entry : variables->items()) {
    if (!entry.value().is_number()) throw Error(fmt::format("{} is not a number", inQuotes(entry.key())));
    values[entry.key()] = entry.value().get<double>();
  }
  return values;
}

std::string textOf(const std::string& game, const KeptFile::Values& values) {
  const Json store{{"version", formatVersion}, {"game", game}, {"variables", values}};
  // The game's path is there only for people to read, and need not be UTF-8.
  return store.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

KeptFile::KeptFile(const fs::path& gameFile, Notify notify)
    : file_(gameDataFolder(gameFile) / "kept.json"),
      game_(fs::absolute(gameFile).lexically_normal().string()),
      notify_(std::move(notify)) {}

const KeptFile::Values& KeptFile::read() {
  try {
    // Reading needs no lock, as the file is replaced in one step; so a read-only folder still gives its
    // values.
    if (load()) {
      const FileLock lock(lockFile());
      loadOrSetAside();
    }
    return values_;
  } catch (const fs::filesystem_error& error) {
    throw errorOf(error);
  }
}

void KeptFile::update(const Values& changes) {
  try {
    fs::create_directories(file_.parent_path());
    const FileLock lock(lockFile());
    loadOrSetAside();
    for (const auto& [name, value] : changes) values_[name] = value;
    const std::string text = textOf(game_, values_);
    if (text.size() > limits::fileBytes) {
      throw Error(fmt::format("they take more than the limit of {} MiB", limits::fileBytes >> 20U));
    }
    writeFile(file_, text, Durability::onDisk);
  } catch (const fs::filesystem_error& error) {
    throw errorOf(error);
  }
}

/// Takes the values from the file, if there is one, or says what is wrong with it.
std::optional<std::string> KeptFile::load() {
  const fs::file_status status = fs::status(file_);
  if (!fs::exists(status)) return std::nullopt;
  if (!fs::is_regular_file(status)) return "it is not a file";
  std::optional<Values> values;
  try {
    values = parse(readFile(file_));
  } catch (const Error& error) {
    return error.what();
  }
  if (!values) {
    throw Error(fmt::format("'{}' is from a newer version of xge, and is left alone", file_.string()));
  }
  values_ = std::move(*values);
  return std::nullopt;
}

void KeptFile::loadOrSetAside() {
  const std::optional<std::string> damage = load();
  if (!damage) return;
  const fs::path aside = setAside(file_, "damaged");
  notify_(fmt::format("the store of kept variables cannot be used ({}), and is set aside as '{}'", *damage,
                      aside.string()));
}

}  // namespace xge
