#include "xml/xml_encoding.hpp"

#include "base/spelling.hpp"

namespace xge {
namespace {

/// Empty if the declaration names no encoding.
std::string_view encodingIn(std::string_view declaration) {
  const std::size_t start = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (start == std::string_view::npos) return {};
  return declaration.substr(start + 1, declaration.find(declaration[start], start + 1) - start - 1);
}

}  // namespace

std::string declaredEncoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  // XML defines these two openings for UTF-16 that has no byte-order mark.
  if (bytes.starts_with("<\0"sv)) return "UTF-16LE";
  if (bytes.starts_with("\0<"sv)) return "UTF-16BE";
  if (!bytes.starts_with("<?xml")) return "UTF-8";

  const std::string_view name = encodingIn(bytes.substr(0, bytes.find('>')));
  // A declaration that reads byte by byte is not UTF-16; editors leave the name behind when they convert.
  if (name.empty() || lowerCase(name).starts_with("utf-16")) return "UTF-8";
  return std::string(name);
}

}  // namespace xge
