#pragma once

#include <filesystem>

#include "studio/session.hpp"
#include "xge/painter.hpp"
#include "xge/playthrough.hpp"

/// What a session has played, up to its present moment, as files. These play it again, a frame for each call
/// of `work`, and the session must not change meanwhile.
namespace xge {

class Export {
public:
  virtual ~Export() = default;

  /// False once nothing is left to do.
  virtual bool work() = 0;
  /// From 0 to 1.
  virtual double progress() const = 0;
};

/// Plays the keys and the set values from frame 0 in the newest edition, so the script passes for that one.
class ScriptExport : public Export {
public:
  /// Throws `Error` if the session no longer has all of its input.
  explicit ScriptExport(const Session& session);

  bool work() override;
  double progress() const override;

  /// Whether it ends in the world that the session shows. After an edit to the game it may not.
  bool endsAlike() const;
  Script script() const { return playthrough_.recording(); }

private:
  const Session& session_;
  Playthrough playthrough_;
};

class GifExport : public Export {
public:
  /// Of the last so many frames, or as many of them as are in reach and have the window's present size.
  GifExport(const Session& session, std::uint64_t frames, const std::filesystem::path& file);

  /// The last call puts the file in place. Throws `Error` if it cannot be written.
  bool work() override;
  double progress() const override;

private:
  const Session& session_;
  std::uint64_t from_;
  Playhead playhead_;
  Painter painter_;
  GifWriter writer_;
};

}  // namespace xge
