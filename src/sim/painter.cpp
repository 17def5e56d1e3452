#include "xge/painter.hpp"

#include "picture/lister.hpp"
#include "sim/sketcher.hpp"

namespace xge {

struct Painter::Parts {
  Sketcher sketcher;
  Lister lister;
};

Painter::Painter() : parts_(std::make_unique<Parts>()) {}
Painter::~Painter() = default;

const DrawList& Painter::draw(const World& world) {
  return parts_->lister.list(parts_->sketcher.draw(world));
}

void saveScreenshot(const World& world, const std::filesystem::path& file) {
  Picture picture;
  render(Painter().draw(world), picture);
  savePng(picture, file);
}

}  // namespace xge
