#include <set>

#include "picture/pixels.hpp"
#include "studio/fields.hpp"
#include "studio/overlay.hpp"
#include "studio/picking.hpp"
#include "studio/studied.hpp"
#include "support/shipped_games.hpp"
#include "xge/painter.hpp"

namespace xge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void expectTrue(const Field& field, const Moment& moment) {
  SCOPED_TRACE(field.name + ", " + field.expression);
  if (field.offset) {
    EXPECT_GT(placeAt(moment.version->model(), *field.offset).line, 0);
  }
  if (field.expression.empty()) return;
  const std::string value = numberText(moment.world.evaluate(moment.world.compile(field.expression)));
  EXPECT_EQ(field.text.substr(0, field.text.find(" of ")), value);
  if (!field.canBeSet) return;
  World world = moment.world;
  world.set(field.expression, 12.5);
  EXPECT_NEAR(world.evaluate(world.compile(field.expression)), 12.5, 1e-9);
}

std::vector<std::string> namesAt(const Session& session, GamePixel pixel, double slack = 0) {
  std::vector<std::string> names;
  for (const std::size_t object : objectsAt(session.now().world, pixel, slack)) {
    names.push_back(session.now().world.object(object).name);
  }
  return names;
}

Picture seen(const Session& session, Overlays shown, std::optional<std::size_t> selected = {}) {
  Picture picture;
  render(
      Overlay().over(Painter().draw(session.now().world), session.now(), session.journal(), shown, selected),
      picture);
  return picture;
}

/// Round the pixels of that colour: left, top, right and bottom. Empty if there are none.
std::vector<int> boxOf(const Picture& picture, Color color) {
  std::vector<int> box;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (rowOf(picture, y)[x] != color) continue;
      box = box.empty() ? std::vector{x, y, x, y}
                        : std::vector{std::min(box[0], x), box[1], std::max(box[2], x), y};
    }
  }
  return box;
}

TEST(Fields, OfEveryShippedGameCoverEachObjectOnceAndSayWhatTheirExpressionsDo) {
  for (const auto& file : everyShippedGame()) {
    SCOPED_TRACE(file);
    Session session = sessionOf(gameFrom(loadGame(file)));
    for (Masher masher; session.now().frame() < 120;) session.play(masher.next(session.now()));
    const Moment& now = session.now();
    for (std::size_t global = 0; global < globalCount(now); ++global) {
      expectTrue(globalField(now, global), now);
    }
    for (std::size_t state = 0; state < now.version->game().states().size(); ++state) {
      expectTrue(stateField(now, state), now);
    }
    std::multiset<std::size_t> covered;
    for (std::size_t family = 0; family < familyCount(now); ++family) {
      expectTrue(familyField(now, family), now);
      const FamilySpan span = familySpan(now, family);
      for (std::size_t object = span.first; object < span.first + span.count; ++object) {
        covered.insert(object);
        ASSERT_EQ(familyOfObject(now, object), family);
        ASSERT_EQ(objectNamed(now, objectField(now, object).name), object);
      }
      if (span.count == 0) continue;
      for (const Field& field : objectFields(now, span.first + span.count - 1)) expectTrue(field, now);
    }
    EXPECT_EQ(covered.size(), now.world.objectCount());
    EXPECT_EQ(std::set(covered.begin(), covered.end()).size(), covered.size());
    seen(session, {true, true, true}, 0);
  }
}

TEST(Fields, ListEachFormulaUnderItsOwner) {
  GameText text;
  text.formula("whole", "a.half + b.third");
  text.box("a").formula("half", 0.5).formula("one", "self.half * 2");
  text.box("b").formula("third", 0.25);
  const Session session = sessionOf(gameFrom(text));
  const auto fields = objectFields(session.now(), 0);
  EXPECT_EQ(fields[fields.size() - 2].expression + " " + fields.back().expression, "a.half a.one");
  EXPECT_EQ(objectFields(session.now(), 1).back().text, "0.25");
  EXPECT_EQ(globalField(session.now(), globalCount(session.now()) - 1).text, "0.75");
}

TEST(Fields, ASearchGoesRound) {
  const Session session = sessionOf(gameFrom(court()));
  EXPECT_EQ(searchObjects(session.now(), "ALL", std::nullopt), 0);
  EXPECT_EQ(searchObjects(session.now(), "ALL", 0), 1);
  EXPECT_EQ(searchObjects(session.now(), "ALL", 1), 0);
  EXPECT_EQ(searchObjects(session.now(), "net", 1), std::nullopt);
}

TEST(Setting, MovesAnObjectWhichThenCollidesFromThere) {
  Session session = sessionOf(gameFrom(court()));
  session.set("ball.x", 88);
  playOn(session, 1);
  EXPECT_EQ(valueOf(session, "score"), 1);
  session.set("ball.speed", 10);
  EXPECT_EQ(valueOf(session, "ball.vx"), -10);
}

TEST(Setting, RefusesWhatCannotBeAndChangesNothing) {
  GameText text = court();
  text.boxes("crowd", 3).velocity(1, 0);
  World world = gameFrom(text).start(0);
  const std::uint64_t hash = world.hash();
  const auto refusal = [&](const char* name, double value) {
    return [=, &world] { world.set(name, value); };
  };
  EXPECT_THAT(refusal("wall.x", 1), testing::ThrowsMessage<Error>(HasSubstr("is fixed")));
  EXPECT_THAT(refusal("ball.width", 1), testing::ThrowsMessage<Error>(HasSubstr("cannot be set")));
  EXPECT_THAT(refusal("crowd.x", 1), testing::ThrowsMessage<Error>(HasSubstr("crowd")));
  EXPECT_THAT(refusal("ball.x", 1e300), testing::ThrowsMessage<Error>(HasSubstr("at most")));
  EXPECT_THAT(refusal("ball.vx", NAN), testing::ThrowsMessage<Error>(HasSubstr("finite")));
  EXPECT_EQ(world.hash(), hash);
}

TEST(Picking, GivesWhatIsInFrontFirstAndWhatIsNearLast) {
  GameText text;
  text.box("floor", 0, 0, 100, 100);
  text.ball("disc", 20, 20, 20);
  text.box("speck", 102, 50, 1, 1);
  text.box("ghost", 0, 0, 100, 100).hidden();
  const Session session = sessionOf(gameFrom(text));
  EXPECT_THAT(namesAt(session, {40, 40}), ElementsAre("disc", "floor"));
  EXPECT_THAT(namesAt(session, {21, 21}, 3), ElementsAre("floor", "disc"));
  EXPECT_THAT(namesAt(session, {99, 50}, 3), ElementsAre("floor", "speck"));
  EXPECT_THAT(namesAt(session, {200, 200}, 3), IsEmpty());
}

TEST(Picking, AndMarksFollowTheCamera) {
  GameText text;
  text.world(4000, 3000);
  text.box("hero", 2000, 1500).collides();
  text.box("sign", 5, 5).scroll(0);
  text.first().camera("hero");
  const Session session = sessionOf(gameFrom(text));
  EXPECT_THAT(namesAt(session, {200, 150}), ElementsAre("hero"));
  EXPECT_THAT(namesAt(session, {8, 8}), ElementsAre("sign"));
  EXPECT_THAT(boxOf(seen(session, {.shapes = true}), Overlay::shapeColor), ElementsAre(195, 145, 204, 154));
}

TEST(Overlays, MarkShapesVelocitiesTouchesAndTheSelection) {
  Session session = sessionOf(gameFrom(court()));
  session.setTracing(true);
  EXPECT_THAT(boxOf(seen(session, {}), Overlay::shapeColor), IsEmpty());
  EXPECT_THAT(boxOf(seen(session, {.shapes = true}), Overlay::shapeColor), ElementsAre(52, 80, 109, 139));
  const auto near = [](int wanted) {
    return testing::AllOf(testing::Ge(wanted - 1), testing::Le(wanted + 1));
  };
  EXPECT_THAT(boxOf(seen(session, {.velocities = true}), Overlay::velocityColor),
              ElementsAre(near(57), near(102), near(97), near(108)));
  EXPECT_THAT(boxOf(seen(session, {}, 1), Overlay::selectionColor), ElementsAre(98, 78, 111, 141));
  playOn(session, 9);
  EXPECT_THAT(boxOf(seen(session, {.touches = true}), Overlay::touchColor), IsEmpty());
  playOn(session, 1);
  EXPECT_THAT(boxOf(seen(session, {.touches = true}), Overlay::touchColor),
              ElementsAre(near(96), near(101), near(104), near(109)));
}

}  // namespace
}  // namespace xge::test
