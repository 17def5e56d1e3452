#include "editor/desk.hpp"

namespace xge::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Saving : public Desk {
public:
  void openAndEdit() {
    open(gameText());
    replace("First", "Mine");
    nextEdition();
  }
  void waitForNotice(const std::string& words) const {
    waitFor([&] { return label("notice").find(words) != std::string::npos; });
  }
};

TEST_F(Saving, WritesTheEditAndSaysWhenThereIsOne) {
  std::vector<bool> changes;
  const QObject listener;
  QObject::connect(&editor, &gui::GameEditor::modifiedChanged, &listener,
                   [&](bool is) { changes.push_back(is); });
  openAndEdit();
  press(Qt::Key_S, Qt::ControlModifier);
  EXPECT_EQ(read("game.xml"), gameText("Mine"));
  EXPECT_THAT(changes, ElementsAre(true, false));
  // The save itself made no edition.
  replace("Mine", "Later");
  EXPECT_EQ(nextTitle(), "Later");
}

TEST_F(Saving, KeepsLinksAndPermissions) {
  write("real.xml", gameText());
  fs::permissions(folder / "real.xml", fs::perms::owner_all);
  fs::create_symlink("real.xml", folder / "game.xml");
  openAndEdit();
  trigger("save");
  EXPECT_TRUE(fs::is_symlink(folder / "game.xml"));
  EXPECT_EQ(read("real.xml"), gameText("Mine"));
  EXPECT_EQ(fs::status(folder / "real.xml").permissions(), fs::perms::owner_all);
}

TEST_F(Saving, AsksBeforeEditsAreDropped) {
  open(gameText());
  EXPECT_TRUE(editor.mayDropEdits());
  replace("First", "Mine");
  willAnswer(QMessageBox::Cancel);
  EXPECT_FALSE(editor.mayDropEdits());
  willAnswer(QMessageBox::Discard);
  EXPECT_TRUE(editor.mayDropEdits());
  EXPECT_EQ(read("game.xml"), gameText());
  willAnswer(QMessageBox::Save);
  EXPECT_TRUE(editor.mayDropEdits());
  EXPECT_EQ(read("game.xml"), gameText("Mine"));
}

TEST_F(Saving, AFailureSaysWhyAndKeepsTheEdits) {
  openAndEdit();
  fs::remove_all(folder.path());
  willAnswer(QMessageBox::Save);
  willAnswer(QMessageBox::Ok);
  EXPECT_FALSE(editor.mayDropEdits());
  EXPECT_THAT(questions.back(), HasSubstr("cannot write"));
  EXPECT_TRUE(editor.isModified());
  EXPECT_THAT(shown(), HasSubstr("Mine"));
}

TEST_F(Saving, ACharacterThatTheEncodingLacksIsAnErrorAndIsNotSaved) {
  const std::string original = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n" + gameText("Caf\xE9");
  open(original);
  EXPECT_EQ(editions.back().game.value().window().title, "Caf\u00E9");
  replace("Caf", "\u20AC");
  EXPECT_THAT(nextTitle(), HasSubstr("game.xml:3:17: error: ISO-8859-1 has no"));
  willAnswer(QMessageBox::Ok);
  trigger("save");
  EXPECT_EQ(read("game.xml"), original);
}

TEST_F(Saving, CutAndPasteKeepOddCharacters) {
  const std::string original = gameText("a\u00A0\u2028\u2029\xE9");
  open(original);
  view().selectAll();
  view().cut();
  view().paste();
  EXPECT_TRUE(editor.isModified());
  trigger("save");
  EXPECT_EQ(read("game.xml"), original);
}

TEST_F(Saving, AnUneditedFileFollowsTheDiskAndKeepsThePlace) {
  open(gameText());
  editor.goTo((folder / "game.xml").string(), 6, 3);
  write("game.xml", gameText("Theirs"));
  EXPECT_EQ(nextTitle(), "Theirs");
  EXPECT_THAT(shown(), HasSubstr("|<objects>"));
  EXPECT_FALSE(editor.isModified());
}

TEST_F(Saving, UndoGoesBackPastAReload) {
  openAndEdit();
  trigger("save");
  write("game.xml", gameText("Theirs"));
  EXPECT_EQ(nextTitle(), "Theirs");
  EXPECT_FALSE(editor.isModified());
  trigger("undo");
  EXPECT_EQ(nextTitle(), "Mine");
  EXPECT_TRUE(editor.isModified());
  trigger("undo");
  EXPECT_EQ(nextTitle(), "First");
}

TEST_F(Saving, AnEditedFileOffersTheChoice) {
  openAndEdit();
  write("game.xml", gameText("Theirs"));
  waitForNotice("has changed on disk");
  EXPECT_THAT(shown(), HasSubstr("Mine"));
  click("Load it");
  EXPECT_EQ(nextTitle(), "Theirs");
  EXPECT_FALSE(editor.isModified());
  EXPECT_EQ(label("notice"), "");
}

TEST_F(Saving, TextThatTheDiskNoLongerHasCountsAsAnEdit) {
  openAndEdit();
  write("game.xml", gameText("Theirs"));
  waitForNotice("has changed on disk");
  click("Keep");
  trigger("undo");
  EXPECT_TRUE(editor.isModified());
}

TEST_F(Saving, AsksBeforeItWritesOverANewerFile) {
  openAndEdit();
  write("game.xml", gameText("Theirs"));
  willAnswer(QMessageBox::Cancel);
  trigger("save");
  EXPECT_EQ(read("game.xml"), gameText("Theirs"));
  willAnswer(QMessageBox::Save);
  trigger("save");
  EXPECT_EQ(read("game.xml"), gameText("Mine"));
}

TEST_F(Saving, ADeletedFileCanBeWrittenAgain) {
  open(gameText());
  fs::remove(folder / "game.xml");
  waitForNotice("no longer on disk");
  EXPECT_TRUE(editor.isModified());
  trigger("save");
  EXPECT_EQ(read("game.xml"), gameText());
  EXPECT_EQ(label("notice"), "");
}

TEST_F(Saving, RevertAsksFirst) {
  openAndEdit();
  willAnswer(QMessageBox::Cancel);
  trigger("revert");
  EXPECT_THAT(shown(), HasSubstr("Mine"));
  willAnswer(QMessageBox::Discard);
  trigger("revert");
  EXPECT_EQ(nextTitle(), "First");
}

TEST_F(Saving, SaveAsTakesThePartsAndTheirEditsAlong) {
  const std::string game = gameText("First", "<include file=\"parts/more.xml\" />");
  write("parts/more.xml", "<part><!-- old --></part>");
  open(game);
  editor.goTo((folder / "parts/more.xml").string(), 1, 1);
  replace("old", "new");
  fs::path renamed;
  const QObject listener;
  QObject::connect(&editor, &gui::GameEditor::renamed, &listener,
                   [&](const fs::path& file) { renamed = file; });
  fs::create_directory(folder / "copy");
  willAnswer(QMessageBox::Yes);
  saveAs(folder / "copy/mine");
  EXPECT_EQ(renamed, folder / "copy/mine.xml");
  EXPECT_EQ(read("copy/mine.xml"), game);
  EXPECT_EQ(read("copy/parts/more.xml"), "<part><!-- new --></part>");
  EXPECT_EQ(read("parts/more.xml"), "<part><!-- old --></part>");
  EXPECT_FALSE(editor.isModified());
  EXPECT_EQ(nextTitle(), "First");
}

}  // namespace
}  // namespace xge::test
