#pragma once

#include <gmock/gmock.h>

#include "base/files.hpp"
#include "cli/process.hpp"

namespace xge::test {

/// An empty folder in which to run the real program.
class Workspace : public testing::Test {
public:
  Outcome xge(Words words) const {
    words.insert(words.begin(), {dataSetting(), XGE_PROGRAM});
    return run(words, folder.path());
  }

  /// To put before a command, so that it leaves the user's own data alone.
  std::string dataSetting() const { return "XDG_DATA_HOME=" + data.path().string(); }

  void write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((folder / name).parent_path());
    writeFile(folder / name, text);
  }

  std::string read(const std::string& name) const { return readFile(folder / name); }

  /// Writes the test game as `name`, with the first `from` in it changed to `to`.
  void writeGame(const std::string& name, const std::string& from = "", const std::string& to = "") const {
    std::string text = readFile(XGE_SOURCE_DIR "/tests/cli/walk.xml");
    write(name, text.replace(text.find(from), from.size(), to));
  }

  /// In its first frame, each of 20,000 objects runs 1,000 commands at an edge, which is past the limit.
  void writeHaltingGame(const std::string& name) const {
    std::string commands;
    for (int count = 0; count < 1000; ++count) commands += "<bounce />";
    writeGame(
        name, "<object name=\"moon\">",
        "<object name='moon'><sprite><grid><columns>20000</columns><rows>1</rows><rectangle><width>1</width>"
        "<height>1</height></rectangle></grid></sprite><position><x>0</x><y>-9</y></position>"
        "<velocity><x>0</x><y>1</y></velocity><collisions><enabled>true</enabled><collision edge='top'>" +
            commands + "</collision></collisions></object><object name='unseen'>");
  }

  ScratchFolder folder;
  ScratchFolder data;
};

inline testing::AssertionResult ended(const Outcome& outcome, int status, std::string_view inErr = "") {
  if (outcome.status == status && outcome.err.find(inErr) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "status " << outcome.status << "\nout: " << outcome.out
                                     << "\nerr: " << outcome.err;
}

}  // namespace xge::test
