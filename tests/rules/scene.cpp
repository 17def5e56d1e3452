#include "rules/scene.hpp"

namespace xge::test {
namespace {

Color colorAt(const Picture& picture, int x, int y) {
  return picture.pixels.at(static_cast<std::size_t>(y) * picture.width + x);
}

char letterOf(Color color) {
  if (color == Color{0, 0, 0, 255}) return '.';
  if (color == Color{255, 255, 255, 255}) return '*';
  if (color == Color{255, 0, 0, 255}) return 'r';
  if (color == Color{0, 255, 0, 255}) return 'g';
  return color == Color{0, 0, 255, 255} ? 'b' : '?';
}

}  // namespace

std::string mark(int digit) {
  return "<inc variable='trail'>9 * trail + " + std::to_string(digit) + "</inc>";
}

Scene::Scene() { clear(); }

PlayedGame& Scene::now() {
  if (!played_) restart();
  return *played_;
}

void Scene::restart(std::uint64_t seed) { played_.emplace(gameFromText(xml(), files), seed); }

void Scene::clear() {
  static_cast<GameText&>(*this) = GameText();
  global("hits", 0);
  global("trail", 0);
  played_.reset();
}

void Scene::after(std::string_view script, std::string_view claims) {
  now().play(script);
  expect(claims);
}

void Scene::expectNames(std::string_view names) { expectText(now().names(), names); }

void Scene::expectText(std::string_view found, std::string_view wanted) { EXPECT_EQ(found, wanted); }

void Scene::expectRefused(std::string_view words) {
  expectOneDiagnostic(Severity::error, words);
  clear();
}

void Scene::expectWarning(std::string_view words) { expectOneDiagnostic(Severity::warning, words); }

void Scene::expectOneDiagnostic(Severity severity, std::string_view words) {
  const LoadResult result = loadGame(xml(), "test.xml", *memoryAssets(files));
  SCOPED_TRACE("looking for \"" + std::string(words) + "\" in:\n" + textOf(result.diagnostics));
  EXPECT_EQ(result.game.has_value(), severity == Severity::warning);
  int matches = 0;
  for (const Diagnostic& each : result.diagnostics) {
    if (each.severity != severity) continue;
    ++matches;
    EXPECT_NE(each.message.find(words), std::string::npos);
  }
  EXPECT_EQ(matches, 1);
}

void Scene::expectFaults(std::size_t count) {
  const std::vector<Diagnostic> faults = now().stepper().takeFaults();
  EXPECT_EQ(faults.size(), count) << textOf(faults);
  for (const Diagnostic& fault : faults) EXPECT_GT(fault.line, 0) << fault.message;
}

void Scene::expectHalt(std::string_view script, std::string_view words) {
  now().play(script);
  EXPECT_TRUE(now().world().halted());
  const std::vector<Diagnostic> faults = now().stepper().takeFaults();
  ASSERT_EQ(faults.size(), 1U) << textOf(faults);
  EXPECT_EQ(faults[0].severity, Severity::error);
  EXPECT_GT(faults[0].line, 0);
  EXPECT_NE(faults[0].message.find(words), std::string::npos) << faults[0].message;
}

void Scene::expectColor(int x, int y, std::string_view color) {
  const Color found = colorAt(now().picture(), x, y);
  expectText(std::to_string(found.r) + "," + std::to_string(found.g) + "," + std::to_string(found.b), color);
}

void Scene::expectPixels(int x, int y, std::string_view rows) {
  const Picture picture = now().picture();
  std::string found;
  int column = x;
  for (const char wanted : rows) {
    if (wanted == ' ') {
      found += ' ';
      column = x;
      ++y;
    } else {
      found += letterOf(colorAt(picture, column++, y));
    }
  }
  expectText(found, rows);
}

}  // namespace xge::test
