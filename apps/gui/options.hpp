#pragma once

#include <optional>
#include <string>

class QWidget;

namespace xge::gui {

/// Which libraries play a game. Each is a name that this build has.
struct Options {
  static constexpr const char* qtWindow = "qt";

  std::string window = qtWindow;
  bool wantsTwoWindows = false;
  std::string parser;
  std::string audio;

  /// Every library but Qt opens a window of its own.
  bool hasTwoWindows() const { return wantsTwoWindows || window != qtWindow; }
  bool operator==(const Options&) const = default;
};

/// Says where `QSettings` keeps all that is remembered. It comes before any use of that.
void nameSettings();

/// The default stands in for any that this build lacks.
Options rememberedOptions();
void remember(const Options& options);

/// In any letter case. Both throw `Error` with the names that there are.
std::string windowNamed(const std::string& name);
std::string parserNamed(const std::string& name);

/// Shows the Options dialog. Nothing if it is cancelled.
std::optional<Options> askForOptions(QWidget* parent, const Options& current);

}  // namespace xge::gui
