#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Warnings of what has no effect. `like` makes copies of an element, and each is judged; the author hears of
/// it only if no copy serves a purpose.
class Findings {
public:
  /// Of the doubts with one `cause`, only the first in the file is reported.
  void doubt(const Element& element, std::string message, std::string cause = "");
  void clear(const Element& element) { verdicts_[element.offset].isCleared = true; }

  void report(Reporter& reporter) const;

private:
  struct Verdict {
    const Element* element = nullptr;
    std::string message;
    std::string cause;
    bool isCleared = false;
  };

  std::map<std::uint32_t, Verdict> verdicts_;  ///< By offset, which copies share.
};

}  // namespace xge
