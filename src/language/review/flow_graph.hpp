#pragma once

#include <cstdint>
#include <vector>

namespace xge {

/// What can set off what. A chain can be as long as the game, so nothing here recurses.
class FlowGraph {
public:
  using Node = std::uint32_t;
  using Marks = std::vector<bool>;

  /// Gives the first of the new nodes.
  Node addNodes(std::size_t count);
  void addEdge(Node from, Node to) { next_[from].push_back(to); }

  Marks reachedFrom(const std::vector<Node>& starts) const;
  /// The fewest nodes that would have to be reached as well for all to be; of a circle, its lowest.
  Marks sourcesBeyond(Marks reached) const;
  /// With every edge turned round, and those into the nodes below `firstKept` left out.
  FlowGraph reversed(Node firstKept) const;

private:
  /// Marks all that is new from `start` on, and lists each after all that it leads to.
  void spread(Node start, Marks& marks, std::vector<Node>& finished) const;

  std::vector<std::vector<Node>> next_;
};

}  // namespace xge
