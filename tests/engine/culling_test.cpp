// The painter leaves out what the window does not show. Here everything is drawn, on every lap of the world.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "engine/dice.hpp"
#include "engine/scene_count.hpp"
#include "support/played_game.hpp"
#include "support/world_text.hpp"
#include "xge/painter.hpp"

namespace xge::test {
namespace {

constexpr int window = 40;
constexpr int cell = 8;
constexpr int cells = 10;

/// Rectangles of many colours, under a camera that leaps about. All lengths that scroll are multiples of 4,
/// so that nothing needs rounding.
class Gallery {
public:
  explicit Gallery(std::uint64_t seed) : dice_(seed) {
    const std::string_view wrap = dice_.among({"", "horizontal", "vertical", "all"});
    const Vec2 size{4.0 * dice_.between(6, 40), 4.0 * dice_.between(6, 40)};
    period_ = {wrap == "horizontal" || wrap == "all" ? size.x : 0,
               wrap == "vertical" || wrap == "all" ? size.y : 0};
    text.window(window, window);
    text.world(size.x, size.y, wrap);
    text.global("cx", 0);
    text.global("cy", 0);
    text.first().camera("", "cx", "cy").key("r", "<reset/>");
    addMap();
    for (int number = 0; number < 30; ++number) addBox(number);
  }

  Picture drawAll(const PlayedGame& game) const {
    DrawList list{window, window, {0, 0, 0, 255}};
    const Vec2 view{game.value("camera.x"), game.value("camera.y")};
    const auto draw = [&](const Item& item, Vec2 position) {
      const Vec2 step = period_ * item.scroll;
      const int across = step.x == 0 ? 0 : static_cast<int>(400 / step.x);
      const int down = step.y == 0 ? 0 : static_cast<int>(400 / step.y);
      for (int row = -down; row <= down; ++row) {
        for (int column = -across; column <= across; ++column) {
          const Vec2 at = position - view * item.scroll + Vec2{column * step.x, row * step.y};
          list.quads.push_back(
              {static_cast<int>(at.x), static_cast<int>(at.y), item.width, item.height, -1, item.color});
        }
      }
    };
    for (const auto& [item, position] : tiles_) draw(item, position);
    for (std::size_t number = 0; number < boxes_.size(); ++number) {
      const auto read = [&](const char* name) { return game.value(fmt::format("b{}.{}", number, name)); };
      if (read("alive") != 0) draw(boxes_[number], {read("x"), read("y")});
    }
    Picture canvas;
    render(list, canvas);
    return canvas;
  }

  GameText text;

private:
  struct Item {
    int width = 0;
    int height = 0;
    double scroll = 1;
    Color color;

    std::string sprite() const {
      return rectangle(width, height, fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b));
    }
  };

  double anyScroll() { return dice_.among({1.0, 1.0, 1.0, 0.0, 0.5, 0.75, 2.0}); }

  /// Its tiles have one colour, since the order in which laps cover each other is not laid down.
  void addMap() {
    const double scroll = anyScroll();
    const Item small{cell, 4, scroll, {0, 0, 255, 255}};
    const Item large{3 * cell, 2, scroll, small.color};
    const Vec2 origin{dice_.between(-20, 60) * 1.0, dice_.between(-20, 60) * 1.0};
    std::string rows;
    for (int row = 0; row < cells; ++row) {
      for (int column = 0; column < cells; ++column) {
        const Vec2 corner = origin + Vec2{1.0 * column, 1.0 * row} * cell;
        rows += dice_.oneIn(6) ? dice_.among({'s', 'L'}) : '.';
        if (rows.back() == 's') tiles_.emplace_back(small, corner + Vec2{0, 2});
        if (rows.back() == 'L') tiles_.emplace_back(large, corner + Vec2{-cell, -12});
      }
      rows += ' ';
    }
    text.map("map", cell)
        .at(origin.x, origin.y)
        .scroll(scroll)
        .rows(rows)
        .legend(tile('s', "", small.sprite()) + tile('L', "", large.sprite(), point("position", -cell, -12)));
  }

  void addBox(int number) {
    const Item& item = boxes_.emplace_back(Item{dice_.between(1, dice_.oneIn(10) ? 90 : 9),
                                                dice_.between(1, 9),
                                                anyScroll(),
                                                {static_cast<std::uint8_t>(8 * number + 8), 99, 0, 255}});
    const int x = dice_.between(-20, 160);
    ObjectText& box = text.object(fmt::format("b{}", number), item.sprite(), x, dice_.between(-20, 160));
    box.scroll(item.scroll);
    switch (dice_.between(0, 7)) {
      case 0: box.velocity(dice_.between(-3, 3), 2); break;
      case 1: box.every(0.1, inc("self.x", 17)); break;
      case 2: box.after(0.15, "<die/>"); break;
      case 3: box.onlyWhile("cx over cy"); break;
      default: break;
    }
  }

  Dice dice_;
  Vec2 period_;
  std::vector<std::pair<Item, Vec2>> tiles_;
  std::vector<Item> boxes_;
};

TEST(Culling, ChangesNoPixel) {
  Painter painter;
  Picture canvas;
  for (int scene = 1; scene <= scenesToTry(60); ++scene) {
    const Gallery gallery(scene);
    PlayedGame game(gameFromText(gallery.text.xml()));
    Dice dice(scene);
    for (int round = 0; round < 8; ++round) {
      game.play(round == 5 ? "tap r" : "wait 3");
      game.world().set("cx", 4 * dice.between(-10, 50));
      game.world().set("cy", 4 * dice.between(-10, 50));
      // A small world is centred, which can leave the camera between multiples of 4.
      if (std::fmod(game.value("camera.x"), 4) != 0 || std::fmod(game.value("camera.y"), 4) != 0) continue;
      render(painter.draw(game.world()), canvas);
      ASSERT_TRUE(canvas.pixels == gallery.drawAll(game).pixels)
          << "seed " << scene << ", round " << round << ", camera " << game.value("camera.x") << ", "
          << game.value("camera.y") << "\n"
          << gallery.text.xml();
    }
  }
}

TEST(Culling, FindsMuchSceneryWhereEachSeedHasPutIt) {
  GameText text;
  text.window(100, 100);
  text.world(500, 500);
  text.boxes("trees", 700, random(0, 490), random(0, 490));
  text.first().camera("", 200, 200);
  const Game game = gameFromText(text.xml());
  const std::array worlds{game.start(1), game.start(2)};
  Painter painter;
  for (const std::size_t turn : {0, 1, 0, 1}) {
    const World& world = worlds.at(turn);
    const Query inView = world.compile(
        "remaining(trees, min(round(it.x), round(it.y)) over 190 and max(round(it.x), round(it.y)) under "
        "300)");
    EXPECT_GT(world.evaluate(inView), 10);
    EXPECT_EQ(painter.draw(world).quads.size(), world.evaluate(inView));
  }
}

TEST(Culling, RectanglesThatMeetLeaveNoSeamHoweverTheirPlacesRound) {
  GameText text;
  text.object("wall", grid(2, 1, rectangle(40, 10))).at("5.5 - 2 ^ -50", 0).velocity(1, 0);
  Painter painter;
  const std::vector<Quad>& quads = painter.draw(gameFromText(text.xml()).start(0)).quads;
  ASSERT_EQ(quads.size(), 2);
  EXPECT_EQ(quads[0].x, 5);
  EXPECT_EQ(quads[0].x + quads[0].width, quads[1].x);
}

TEST(Culling, GoesByTheBodyWhereItsPictureIsLarger) {
  GameText text;
  text.object("ball", circle(5.25)).at(-10.5, 20);
  Painter painter;
  EXPECT_TRUE(painter.draw(gameFromText(text.xml()).start(0)).quads.empty());
}

}  // namespace
}  // namespace xge::test
