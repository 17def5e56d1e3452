#include <iostream>
#include <xge/xge.hpp>

int main(int count, char** words) try {
  if (count != 2) return 2;
  const xge::LoadResult loaded = xge::loadGame(words[1]);
  if (!loaded.game) throw xge::Error(loaded.diagnostics);
  xge::World world = loaded.game->start(0);
  xge::Stepper stepper(world);
  while (world.frame() < 100) stepper.step(world);
  std::cout << xge::hashText(world.hash()) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
