#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "xml/document.hpp"
#include "xml/outline.hpp"

namespace xge {

/// Makes the tree of elements from what a library reports, in file order.
class TreeBuilder {
public:
  TreeBuilder(std::span<const Outline::Place> places, Element& root) : places_(places), root_(root) {}

  void open(std::string name);
  void addAttribute(std::string name, std::string value);
  void addText(std::string_view text);
  void close();

  /// Whether every element of the outline has been opened and closed.
  bool complete() const { return opened_ == places_.size() && open_.empty(); }
  /// Where the library had got to.
  std::uint32_t lastOffset() const { return opened_ == 0 ? 0 : places_[opened_ - 1].offset; }

private:
  std::span<const Outline::Place> places_;
  Element& root_;
  std::vector<Element*> open_;
  std::size_t opened_ = 0;
};

/// The adapters, one for each library. Each may overwrite `Outline::markup`, and throws `Error` if its
/// library refuses it.
void parseWithXerces(std::string& markup, TreeBuilder& builder);
void parseWithTinyxml2(std::string& markup, TreeBuilder& builder);
void parseWithPugixml(std::string& markup, TreeBuilder& builder);
void parseWithRapidxml(std::string& markup, TreeBuilder& builder);

}  // namespace xge
