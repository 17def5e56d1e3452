#include "language/looks/templates.hpp"

#include "base/limits.hpp"
#include "base/spelling.hpp"

namespace xge {
namespace {

void split(Element& element, Reporter& reporter) {
  const auto add = [&](std::string_view tag, std::string_view text) {
    element.children.push_back(
        {.name = std::string(tag), .text = std::string(text), .offset = element.offset});
  };
  add("content", "");
  if (element.text.find('\n') != std::string::npos) {
    return reporter.error(element, "a <template> is one line");
  }
  for (std::string_view rest = element.text; !rest.empty();) {
    const bool isDoubled = rest.starts_with("{{") || rest.starts_with("}}");
    if (isDoubled || (rest.front() != '{' && rest.front() != '}')) {
      element.children.back().text += rest.front();
      rest.remove_prefix(isDoubled ? 2 : 1);
      continue;
    }
    const std::size_t end = rest.find('}');
    if (rest.front() == '}' || end == std::string_view::npos || trimmed(rest.substr(1, end - 1)).empty()) {
      return reporter.error(
          element,
          "braces in a <template> hold an expression, as in {{score}}; write '{0}{0}' for a plain '{0}'",
          rest.front());
    }
    if (element.children.size() / 2 == limits::textNumbers) {
      return reporter.error(element, "this has more numbers than the limit of {} in one text",
                            limits::textNumbers);
    }
    add("number", trimmed(rest.substr(1, end - 1)));
    add("content", "");
    rest.remove_prefix(end + 1);
  }
}

}  // namespace

void splitTemplates(Element& element, Reporter& reporter) {
  if (element.name == "template") return split(element, reporter);
  for (Element& child : element.children) splitTemplates(child, reporter);
}

}  // namespace xge
