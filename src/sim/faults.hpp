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

constexpr std::size_t faultKinds = 7;
constexpr bool halts(Fault fault) { return fault >= Fault::tooManyTouches; }

/// `offset` is one of `Model::siteOffsets`.
Diagnostic describeFault(const Model& model, Fault fault, std::uint32_t offset);

/// Faults met in play. Noting one allocates nothing, and each place in the file is noted once.
class Faults {
public:
  void prepare(const Model& model);
  void note(Fault fault, std::uint32_t site);

  bool any() const { return !noted_.empty(); }
  std::vector<Diagnostic> take(const Model& model);
  /// Calls `visit(fault, site)` for each in order. Unlike those that are taken, they can then be noted again.
  template <typename Visit>
  void drain(Visit visit) {
    for (const auto& [fault, site] : noted_) {
      seen_[site] = 0;
      visit(fault, site);
    }
    noted_.clear();
  }

private:
  struct Noted {
    Fault fault;
    std::uint32_t site;
  };

  std::vector<std::uint8_t> seen_;  ///< By site, a bit for each fault.
  std::vector<Noted> noted_;
};

}  // namespace xge
