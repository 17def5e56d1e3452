#include "play/map_caches.hpp"

#include <utility>

namespace xge {
namespace {

constexpr std::size_t mostBytes = std::size_t{1} << 20U;
constexpr std::size_t plansOfAWorld = RouteShelf::waysInASet;

std::size_t routeCells(const Model& model) { return model.findsRoutes ? largestGrid(model.maps) : 0; }
std::size_t footpathCells(const Model& model) { return model.seekings.empty() ? 0 : largestGrid(model.maps); }

}  // namespace

bool MapCaches::suit(const Model& model) {
  const std::size_t bytes = bytesFor(model);
  return bytes > 0 && bytes <= mostBytes;
}

std::size_t MapCaches::bytesFor(const Model& model) {
  const std::size_t forAMover = (model.tileTouchers.empty() ? 0 : sizeof(Bounds) + sizeof(std::uint64_t)) +
                                (model.standers.empty() ? 0 : sizeof(Clearings::Floor));
  return forAMover * model.movableCount + plansOfAWorld * (routeCells(model) + footpathCells(model));
}

MapCaches::MapCaches(const Model& model)
    : clearings_(model),
      routePlans_(plansOfAWorld, routeCells(model)),
      footpathPlans_(plansOfAWorld, footpathCells(model)) {}

void MapCaches::swapWith(Frame& frame) {
  std::swap(clearings_, frame.clearings);
  std::swap(routePlans_, frame.routes.plans());
  std::swap(footpathPlans_, frame.footpaths.plans());
}

}  // namespace xge
