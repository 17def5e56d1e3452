#include "language/expressions/placelessness.hpp"

#include "base/spelling.hpp"

namespace xge {
namespace {

std::string objection(const Cast& cast, const Subject& subject, std::string_view owner,
                      std::string_view field) {
  const std::uint32_t family = subject.kin().family;
  if (family == none || !cast.families[family].isDriver()) return "";
  return fmt::format("{} is a {}, which is nowhere; did you mean '{}.body{}'?", inQuotes(owner),
                     cast.families[family].element->name, printable(owner), field);
}

}  // namespace

std::string objectionToPlacing(const Cast& cast, const Subject& subject, std::string_view name) {
  return objection(cast, subject, name, "");
}

std::string objectionToPlacing(const Cast& cast, const Reference& reference, std::string_view name) {
  if (reference.kind != Reference::Kind::property || reference.property < Source::mirrored ||
      reference.property > Source::crushed) {
    return "";
  }
  const std::size_t dot = name.rfind('.');
  return objection(cast, reference.owner, name.substr(0, dot), name.substr(dot));
}

}  // namespace xge
