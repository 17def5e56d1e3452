// Follows each page from top to bottom in an empty folder, as a reader would. CONTRIBUTING.md says what each
// kind of block must do.

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "cli/workspace.hpp"
#include "docs/page.hpp"
#include "xge/game.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

fs::path inProject(const std::string& name) { return fs::path(XGE_SOURCE_DIR) / name; }

/// The words of a shell line, up to its comment.
Words wordsOf(const std::string& line) {
  Words words;
  std::istringstream stream(line);
  for (std::string word; stream >> std::quoted(word) && !word.starts_with('#');) words.push_back(word);
  return words;
}

class Reader : public Workspace {
public:
  void follow(const std::string& name) {
    for (const Block& block : readPage(inProject(name)).blocks) {
      SCOPED_TRACE(name + ":" + std::to_string(block.line));
      if (block.language == "xml") {
        editGame(block);
      } else if (block.language == "play") {
        playScript(block);
      } else if (block.language == "console") {
        compareOutput(block);
      } else if (block.language == "sh") {
        runCommands(block);
      } else {
        EXPECT_FALSE(block.text.starts_with('<')) << "mark this block as xml, so that it is checked";
      }
    }
  }

private:
  /// Until a page gives a game, its examples are about the one from `xge new`.
  void needGame() {
    if (!game_.empty()) return;
    game_ = "starter.xml";
    ASSERT_TRUE(ended(xge({"new", "starter"}), 0));
    lastGoodText_ = read(game_);
  }

  void editGame(const Block& block) {
    if (block.text.starts_with("<part>")) return write(block.label, block.text);
    std::string text = block.text;
    if (text.find("<game>") == std::string::npos) {
      needGame();
      text = spliced(lastGoodText_, text);
    } else {
      game_ = block.label.ends_with(".xml") ? block.label : "example.xml";
    }
    write(game_, text);
    const bool broken = block.label == "broken";
    if (!broken) lastGoodText_ = text;
    const Outcome outcome = xge({"sim", game_, "--frames", "600", "--screenshot", "last.png"});
    EXPECT_TRUE(ended(outcome, broken ? 1 : 0));
    EXPECT_EQ(outcome.err.empty(), !broken) << outcome.err;
  }

  void playScript(const Block& block) {
    const std::string script = block.label.empty() ? "script.play" : block.label;
    needGame();
    write(script, block.text);
    EXPECT_THAT(block.text, HasSubstr("expect "));
    const Outcome outcome = xge({"sim", game_, "--play", script});
    EXPECT_TRUE(ended(outcome, 0));
    EXPECT_EQ(outcome.err, "");
  }

  void compareOutput(const Block& block) const {
    std::string real;
    for (const std::string& line : linesOf(block.text)) {
      if (!line.starts_with("$ ")) continue;
      Words words = wordsOf(line.substr(2));
      ASSERT_THAT(words.at(0), testing::AnyOf("xge", "./bot"));
      words[0] = words[0] == "xge" ? XGE_PROGRAM : XGE_BOT;
      const Outcome outcome = run(words, folder.path());
      real += line + '\n' + outcome.err + outcome.out;
    }
    EXPECT_EQ(real, block.text);
  }

  void runCommands(const Block& block) const {
    for (const std::string& line : linesOf(block.text)) {
      SCOPED_TRACE(line);
      const Words words = wordsOf(line);
      if (words.size() < 2) continue;
      if (words[0] == "./dev") {
        EXPECT_THAT(run({inProject("dev"), "help"}).out, HasSubstr("\n  " + words[1] + " "));
      } else if (words[0] == "xge") {
        // A line that plays a game gets as far as it can with no display.
        const bool plays = fs::exists(folder / (words[1] + ".xml"));
        const Outcome outcome = xge(Words(words.begin() + 1, words.end()));
        EXPECT_TRUE(plays ? ended(outcome, 1, "display") : ended(outcome, 0));
      }
    }
  }

  std::string game_;
  std::string lastGoodText_;
};

class Pages : public Reader, public testing::WithParamInterface<std::string> {};

TEST_P(Pages, HaveExamplesThatWork) { follow(GetParam()); }

INSTANTIATE_TEST_SUITE_P(Docs, Pages, testing::ValuesIn([] {
                           Words names = pageNames();
                           std::erase_if(names, [](const std::string& name) {
                             return readPage(inProject(name)).blocks.empty();
                           });
                           return names;
                         }()));

TEST(Docs, TheTutorialsStepsAreKeptAsFiles) {
  const Page page = readPage(inProject("docs/tutorial.md"));
  const Words lines = linesOf(readFile(inProject("docs/tutorial.md")));
  auto block = page.blocks.begin();
  std::string game;
  int step = 0;
  for (int line = 1; line <= std::ssize(lines); ++line) {
    if (block != page.blocks.end() && block->line == line) {
      if (block->language == "xml") game = game.empty() ? block->text : spliced(game, block->text);
      // The page has the reader mend its one mistake.
      if (block->label == "broken") game.replace(game.find("meteros"), 7, "meteors");
      ++block;
    }
    if (game.empty() || !lines[line - 1].starts_with("## ")) continue;
    const fs::path file = inProject("docs/tutorial/" + std::to_string(++step) + ".xml");
    if (std::getenv("XGE_UPDATE_EXPECTED") != nullptr) writeFile(file, game);
    EXPECT_EQ(readFile(file), game) << "run XGE_UPDATE_EXPECTED=1 ./dev test -R docs";
  }
  EXPECT_EQ(step, 7);
}

TEST(Docs, LinksLeadToFilesAndHeadingsThatExist) {
  int links = 0;
  for (const std::string& name : pageNames()) {
    for (const std::string& link : readPage(inProject(name)).links) {
      if (link.find("://") != std::string::npos) continue;
      ++links;
      const std::size_t mark = link.find('#');
      const fs::path file =
          mark == 0 ? inProject(name) : inProject(name).parent_path() / link.substr(0, mark);
      if (!fs::exists(file)) {
        ADD_FAILURE() << name << " links to " << link << ", which is not there";
      } else if (mark != std::string::npos) {
        EXPECT_TRUE(readPage(file).anchors.contains(link.substr(mark + 1))) << name << " links to " << link;
      }
    }
  }
  EXPECT_GT(links, 0);
}

TEST(Docs, TheReadmeListsEveryPage) {
  const Page readme = readPage(inProject("README.md"));
  for (const std::string& name : pageNames()) {
    EXPECT_TRUE(name == "README.md" || std::ranges::count(readme.links, name) > 0) << name;
  }
}

TEST(Docs, GeneratedFilesAreUpToDate) {
  EXPECT_TRUE(readFile(inProject("docs/tags.md")) == languageReference()) << "run ./dev generate";
  EXPECT_TRUE(readFile(inProject("schema/xge.xsd")) == languageSchema()) << "run ./dev generate";
}

using CommandLinePage = Workspace;

TEST_F(CommandLinePage, ShowsTheRealMessages) {
  const auto change = [&](const std::string& name, std::string text, const std::string& from,
                          const std::string& to) {
    write(name, text.replace(text.find(from), from.size(), to));
  };
  const Page page = readPage(inProject("docs/command-line.md"));
  const auto script = std::ranges::find(page.blocks, "play", &Block::language);
  ASSERT_NE(script, page.blocks.end());
  ASSERT_TRUE(ended(xge({"new", "mine"}), 0));

  Words real;
  change("mine.play", script->text, "== 1", "== 2");
  real.push_back(xge({"sim", "mine", "--play", "mine.play"}).err);
  change("mine.xml", read("mine.xml"), "state=\"playing\"", "state=\"plaing\"");
  real.push_back(xge({"check", "mine"}).err);

  Words shown;
  for (const Block& block : page.blocks) {
    if (block.text.find(": error: ") != std::string::npos) shown.push_back(block.text);
  }
  EXPECT_EQ(shown, real);
}

}  // namespace
}  // namespace xge::test
