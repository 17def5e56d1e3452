#include "language/review/flow_graph.hpp"

#include <utility>

namespace xge {

FlowGraph::Node FlowGraph::addNodes(std::size_t count) {
  const auto first = static_cast<Node>(next_.size());
  next_.resize(next_.size() + count);
  return first;
}

void FlowGraph::spread(Node start, Marks& marks, std::vector<Node>& finished) const {
  if (marks[start]) return;
  marks[start] = true;
  std::vector<std::pair<Node, std::size_t>> path{{start, 0}};
  while (!path.empty()) {
    auto& [node, edge] = path.back();
    if (edge == next_[node].size()) {
      finished.push_back(node);
      path.pop_back();
    } else if (const Node next = next_[node][edge++]; !marks[next]) {
      marks[next] = true;
      path.emplace_back(next, 0);
    }
  }
}

FlowGraph::Marks FlowGraph::reachedFrom(const std::vector<Node>& starts) const {
  Marks marks(next_.size());
  std::vector<Node> finished;
  for (const Node start : starts) spread(start, marks, finished);
  return marks;
}

FlowGraph::Marks FlowGraph::sourcesBeyond(Marks reached) const {
  Marks seen = reached;
  std::vector<Node> finished;
  for (Node node = 0; node < next_.size(); ++node) spread(node, seen, finished);
  // Nothing that is left leads into the circle of the one that finished last.
  Marks sources(next_.size());
  for (std::vector<Node> unused; !finished.empty(); finished.pop_back()) {
    sources[finished.back()] = !reached[finished.back()];
    spread(finished.back(), reached, unused);
  }
  return sources;
}

FlowGraph FlowGraph::reversed(Node firstKept) const {
  FlowGraph graph;
  graph.addNodes(next_.size());
  for (Node from = 0; from < next_.size(); ++from) {
    for (const Node to : next_[from]) {
      if (to >= firstKept) graph.addEdge(to, from);
    }
  }
  return graph;
}

}  // namespace xge
