#include <array>
#include <pugixml.hpp>
#include <sstream>
#include <vector>

#include "fuzz/fuzzer.hpp"

namespace xge::fuzz {
namespace {

using Node = pugi::xml_node;

struct Tree {
  explicit Tree(std::string_view text) {
    document.load_buffer(text.data(), text.size());
    gather(document);
  }

  /// Mostly one with this name, since others seldom fit where it stands.
  Node like(Node model, Random& random) const {
    std::vector<Node> namesakes;
    for (const Node node : nodes) {
      if (std::string_view(node.name()) == model.name()) namesakes.push_back(node);
    }
    return namesakes.empty() || random() % 16 == 0 ? anyOf(nodes, random) : anyOf(namesakes, random);
  }

  pugi::xml_document document;
  std::vector<Node> nodes;

private:
  void gather(Node parent) {
    for (const Node child : parent.children()) {
      if (child.type() != pugi::node_element) continue;
      nodes.push_back(child);
      gather(child);
    }
  }
};

Node anyChildOf(Node parent, Random& random) {
  const std::vector<Node> children(parent.begin(), parent.end());
  return children.empty() ? Node() : anyOf(children, random);
}

pugi::xml_attribute anyAttributeOf(Node node, Random& random) {
  const std::vector<pugi::xml_attribute> attributes(node.attributes_begin(), node.attributes_end());
  return attributes.empty() ? pugi::xml_attribute() : anyOf(attributes, random);
}

std::string changedValue(const std::string& value, const char* kindred, Random& random) {
  static constexpr std::array operators{" * ", " / ", " + ", " % "};
  switch (random() % 5) {
    case 0: return withBytesChanged(value);
    case 1: return value + anyOf(operators, random) + std::string(awkwardNumber(random));
    case 2: return std::string(awkwardNumber(random));
    default: return kindred;
  }
}

void changeText(Tree& tree, const Tree& donor, Random& random) {
  Node node = anyOf(tree.nodes, random);
  while (const Node child = anyChildOf(node, random)) {
    if (child.type() != pugi::node_element) break;
    node = child;
  }
  if (node.text().empty()) return;
  node.text().set(changedValue(node.text().get(), donor.like(node, random).text().get(), random).c_str());
}

void changeAttribute(Node node, Node kindred, Random& random) {
  const pugi::xml_attribute given = anyAttributeOf(kindred, random);
  if (!given) {
    node.remove_attribute(anyAttributeOf(node, random));
  } else if (pugi::xml_attribute own = node.attribute(given.name())) {
    own.set_value(changedValue(own.value(), given.value(), random).c_str());
  } else {
    node.append_copy(given);
  }
}

}  // namespace

std::string mutate(std::string_view input, std::string_view donorText, Random& random) {
  Tree tree(input);
  const Tree donor(donorText);
  if (tree.nodes.empty() || donor.nodes.empty() || random() % 64 == 0) {
    return withBytesChanged(std::string(input));
  }
  Node node = anyOf(tree.nodes, random);
  const Node kindred = donor.like(node, random);
  switch (random() % 8) {
    case 0: node.remove_child(anyChildOf(node, random)); break;
    case 1: node.append_copy(anyChildOf(kindred, random)); break;
    case 2: node.prepend_copy(anyChildOf(kindred, random)); break;
    case 3:
      node.parent().insert_copy_before(kindred, node);
      node.parent().remove_child(node);
      break;
    case 4: changeAttribute(node, kindred, random); break;
    default: changeText(tree, donor, random);
  }
  std::ostringstream text;
  tree.document.save(text, "", pugi::format_raw | pugi::format_no_declaration);
  return text.str();
}

}  // namespace xge::fuzz
