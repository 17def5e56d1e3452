#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Warnings of what has no effect. `like` makes copies of an element, and each is judged; the author hears of
/// it only if no copy serves a purpose.
class Findings {
public:
  /// Of the doubts with one `cause`, only the first in the file is reported.
  void doubt(const Element& element, std::string message, std::string cause = "");
  void clear(const Element& element) { cleared_.push_back(element.offset); }

  void report(Reporter& reporter) const;

private:
  struct Doubt {
    const Element* element = nullptr;
    std::string message;
    std::string cause;
  };

  // Both go by offset, which copies share.
  std::map<std::uint32_t, Doubt> doubts_;
  std::vector<std::uint32_t> cleared_;
};

}  // namespace xge
