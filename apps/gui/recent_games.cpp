#include "recent_games.hpp"

#include <QSettings>
#include <QStringList>
#include <string>

#include "editor/plain_text.hpp"

namespace xge::gui {
namespace {

namespace fs = std::filesystem;

constexpr const char* key = "recent";
constexpr qsizetype mostGames = 10;
/// A `QString` cannot hold a path that is not UTF-8, so that is escaped after this. No full path begins so.
constexpr QLatin1String escapedMark("file:");

QString entryOf(const fs::path& file) {
  const std::string bytes = fs::absolute(file).lexically_normal().string();
  if (QString text = fromUtf8(bytes); text.toStdString() == bytes) return text;
  return escapedMark + QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/"));
}

fs::path fileOf(const QString& entry) {
  if (!entry.startsWith(escapedMark)) return entry.toStdString();
  return QByteArray::fromPercentEncoding(entry.sliced(escapedMark.size()).toLatin1()).toStdString();
}

}  // namespace

std::vector<fs::path> recentGames() {
  std::vector<fs::path> files;
  for (const QString& entry : QSettings().value(key).toStringList()) files.push_back(fileOf(entry));
  return files;
}

void noteRecentGame(const fs::path& file) {
  QSettings settings;
  QStringList entries = settings.value(key).toStringList();
  entries.prepend(entryOf(file));
  entries.removeDuplicates();
  settings.setValue(key, entries.mid(0, mostGames));
}

}  // namespace xge::gui
