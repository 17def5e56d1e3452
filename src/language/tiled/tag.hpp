#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/vec2.hpp"
#include "xml/document.hpp"

namespace xge::tmx {

/// An element in one of Tiled's files. Whatever is wrong with it is thrown as an `Error` at its place.
class Tag {
public:
  /// The document's file name is its path from the game's folder.
  Tag(const Document& document, const Element& element) : document_(&document), element_(&element) {}

  const Element& element() const { return *element_; }
  const std::string& fileName() const { return document_->source.fileName(); }
  Tag root() const { return {*document_, document_->root}; }
  Tag inner(const Element& child) const { return {*document_, child}; }
  std::optional<Tag> child(std::string_view name) const;
  std::vector<Tag> children(std::string_view name) const;

  bool has(std::string_view attribute) const { return element_->attribute(attribute) != nullptr; }
  std::string_view text(std::string_view attribute, std::string_view otherwise = "") const;
  double number(std::string_view attribute, double otherwise = 0) const;
  Vec2 pair(std::string_view x, std::string_view y) const { return {number(x), number(y)}; }
  /// Without `otherwise`, the attribute must be there.
  std::uint32_t whole(std::string_view attribute, std::optional<std::uint32_t> otherwise = {}) const;
  /// A whole number from 1, which must be there.
  std::uint32_t length(std::string_view attribute) const;
  /// From the game's folder.
  std::string path(std::string_view attribute) const;
  std::string_view className() const;
  bool isVisible() const { return number("visible", 1) != 0; }

  Diagnostic diagnose(Severity severity, std::string message) const;

  template <typename... Arguments>
  [[noreturn]] void fail(fmt::format_string<Arguments...> message, Arguments&&... arguments) const {
    throw Error({diagnose(Severity::error, fmt::format(message, std::forward<Arguments>(arguments)...))});
  }
  /// For a feature of Tiled's that the engine lacks.
  [[noreturn]] void refuse(std::string_view feature, std::string_view remedy) const {
    fail("{} is not supported; in Tiled, {}", feature, remedy);
  }

private:
  const Document* document_;
  const Element* element_;
};

/// A number within the limit of coordinates.
std::optional<double> parseCoordinate(std::string_view text);

/// A path as `holder` writes it, from the game's folder. An absolute one stays so, for the assets to refuse.
std::string pathFrom(std::string_view holder, std::string_view written);

}  // namespace xge::tmx
