#pragma once

#include <cstdint>
#include <vector>

#include "sim/model.hpp"
#include "xge/diagnostic.hpp"

namespace xge {

enum class Fault : std::uint8_t {
  notFinite,
  clamped,
  tooManyTouches,
  tooManyTests,
  tooManyCommands,
  tooManyLasting,
  nestedTooDeep
};

/// Thrown to abandon a frame that has passed a limit.
struct Halt {
  Fault fault;
  std::uint32_t site;
};

/// Faults met in play. Noting one allocates nothing, and each place in the file is noted once.
class Faults {
public:
  void prepare(const Model& model);
  void note(Fault fault, std::uint32_t site);

  bool any() const { return !noted_.empty(); }
  std::vector<Diagnostic> take(const Model& model);

private:
  struct Noted {
    Fault fault;
    std::uint32_t site;
  };

  std::vector<std::uint8_t> seen_;  ///< By site, a bit for each fault.
  std::vector<Noted> noted_;
};

}  // namespace xge
