#include "learn/hands.hpp"

#include <algorithm>
#include <cmath>

namespace xge {
namespace {

template <typename List, typename Item>
bool has(const List& list, const Item& item) {
  for (const auto& each : list) {
    if (each == item) return true;
  }
  return false;
}

/// In whole pixels, as a mouse gives them.
void point(const WorldView& view, const Grip& grip, std::vector<Input>& inputs) {
  const Vec2 place{valueOf(view, grip.fresh->x), valueOf(view, grip.fresh->y)};
  if (std::isnan(place.x) || std::isnan(place.y)) return;
  for (const Axis axis : {xAxis, yAxis}) {
    const double pixel = std::floor(std::clamp(place[axis], 0.0, view.model->window[axis]));
    inputs.push_back({axis == xAxis ? pointerX : pointerY, pixel, grip.seat});
  }
}

}  // namespace

void workKeys(const WorldView& view, std::span<const Grip> grips, std::vector<Input>& inputs) {
  const Model& model = *view.model;
  const auto down = view.keysDown();
  inputs.clear();
  for (const std::uint8_t key : down) {
    const Control control = model.keys[key];
    bool isHeld = false;
    bool isTapped = false;
    for (const Grip& grip : grips) {
      isHeld |= has(grip.action->held, control);
      isTapped |= grip.fresh != nullptr && has(grip.action->tapped, control);
    }
    if (isTapped || !isHeld) inputs.push_back(release(control));
  }
  for (const Grip& grip : grips) {
    if (grip.fresh != nullptr && grip.fresh->x && grip.fresh->y) point(view, grip, inputs);
    for (const Control control : grip.action->held) {
      if (!has(down, model.keyOf[static_cast<std::size_t>(control)])) inputs.push_back(press(control));
    }
    if (grip.fresh == nullptr) continue;
    for (const Control control : grip.action->tapped) inputs.push_back(press(control));
  }
}

}  // namespace xge
