#include "sim/numbering.hpp"

#include "sim/hasher.hpp"

namespace xge {

std::uint64_t numberingOf(const Model& model) {
  const auto joined = [](std::uint64_t high, std::uint32_t low) { return high << 32U | low; };
  std::uint64_t digest = model.movableCount;
  for (const Part& part : model.parts) {
    const std::uint32_t motor = part.objects.empty() ? none : model.objects[part.objects.first].motor;
    digest = hashWords(digest, joined(part.objects.first, part.objects.end), joined(part.rows, motor));
  }
  return digest;
}

}  // namespace xge
