#include "chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <pugixml.hpp>
#include <sstream>

namespace xge::bench {
namespace {

constexpr double width = 960;
constexpr double margin = 16;
constexpr double lineHeight = 17;
constexpr double barsLeft = 240;
constexpr double barsRight = 560;
constexpr double firstLine = 84;

// The chart has its own background, as it cannot know the page's. The bars differ to colour-blind readers
// too.
constexpr const char* paper = "#f6f8fa";
constexpr const char* ink = "#1f2328";
constexpr const char* faintInk = "#59636e";
constexpr const char* gridColor = "#d1d9e0";
constexpr const char* aheadColor = "#2f7ed8";
constexpr const char* behindColor = "#e08a1e";

/// How many doublings better than its target a row is.
double leadOf(const Row& row) {
  return std::log2(*row.score / row.target->score) * (row.target->isCeiling ? -1 : 1);
}

std::vector<Section> withBarsOnly(std::vector<Section> sections) {
  for (Section& section : sections) {
    std::erase_if(section.rows, [](const Row& row) { return !row.score || !row.target; });
  }
  std::erase_if(sections, [](const Section& section) { return section.rows.empty(); });
  return sections;
}

std::string captionOf(const Row& row) {
  const std::string ratio = row.peer.empty() ? "" : fmt::format(", {}x {}", asFigure(*row.score), row.peer);
  return row.ours + ratio;
}

class Chart {
public:
  explicit Chart(const std::vector<Section>& sections) : svg_(document_.append_child("svg")) {
    double height = firstLine;
    for (const Section& section : sections) {
      height += lineHeight * (1.5 + static_cast<double>(section.rows.size()));
      for (const Row& row : section.rows) {
        leastLead_ = std::min(leastLead_, static_cast<int>(std::floor(leadOf(row))));
        mostLead_ = std::max(mostLead_, static_cast<int>(std::ceil(leadOf(row))));
      }
    }
    svg_.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
    svg_.append_attribute("viewBox") = fmt::format("0 0 {} {}", width, height).c_str();
    svg_.append_attribute("width") = width;
    svg_.append_attribute("font-family") = "Helvetica, Arial, sans-serif";
    svg_.append_attribute("font-size") = 12;
    addBox(0, 0, width, height, paper).append_attribute("rx") = 8;
    addHeader();
    double y = firstLine;
    for (const Section& section : sections) y = addSection(section, y) + lineHeight / 2;
  }

  std::string text() const {
    std::ostringstream out;
    document_.save(out, "", pugi::format_indent | pugi::format_no_declaration);
    return out.str();
  }

private:
  double xOf(double lead) const {
    return barsLeft + (barsRight - barsLeft) * (lead - leastLead_) / (mostLead_ - leastLead_);
  }

  pugi::xml_node add(const char* tag, double x, double y, const char* color) {
    pugi::xml_node node = svg_.append_child(tag);
    node.append_attribute("x").set_value(x, 5);
    node.append_attribute("y").set_value(y, 5);
    node.append_attribute("fill") = color;
    return node;
  }

  pugi::xml_node addBox(double x, double y, double across, double down, const char* color) {
    pugi::xml_node box = add("rect", x, y, color);
    box.append_attribute("width").set_value(across, 5);
    box.append_attribute("height").set_value(down, 5);
    return box;
  }

  pugi::xml_node addText(double x, double y, const std::string& words, const char* color,
                         const char* anchor = "start") {
    pugi::xml_node label = add("text", x, y, color);
    label.append_attribute("text-anchor") = anchor;
    label.text() = words.c_str();
    return label;
  }

  void addHeader() {
    addText(margin, 28, "XGE's speed as a multiple of its target, on one core", ink)
        .append_attribute("font-size") = 16;
    constexpr double y = firstLine - 24;
    for (int lead = leastLead_; lead <= mostLead_; ++lead) {
      const std::string label = fmt::format("{}{}", lead < 0 ? "1/" : "", std::exp2(std::abs(lead)));
      addText(xOf(lead), y, label, lead == 0 ? ink : faintInk, "middle");
    }
    addText(barsRight + margin, y, "measured", faintInk);
    addText(width - margin, y, "target", faintInk, "end");
  }

  /// Gives the line after its last.
  double addSection(const Section& section, double y) {
    addText(margin, y, section.heading, ink).append_attribute("font-weight") = "bold";
    const double top = y + 5;
    const double down = lineHeight * static_cast<double>(section.rows.size());
    for (int lead = leastLead_; lead <= mostLead_; ++lead) {
      addBox(xOf(lead) - 0.5, top, 1, down, lead == 0 ? ink : gridColor);
    }
    for (const Row& row : section.rows) {
      y += lineHeight;
      const double lead = leadOf(row);
      addText(barsLeft - margin, y, row.work, ink, "end");
      addBox(xOf(std::min(lead, 0.0)), y - 9, std::abs(xOf(lead) - xOf(0)), 11,
             lead < 0 ? behindColor : aheadColor);
      addText(barsRight + margin, y, captionOf(row), ink);
      addText(width - margin, y, row.target->text(), faintInk, "end");
    }
    return y + lineHeight;
  }

  pugi::xml_document document_;
  pugi::xml_node svg_;
  int leastLead_ = -1;
  int mostLead_ = 1;
};

}  // namespace

std::string chartOf(const std::vector<Section>& sections) { return Chart(withBarsOnly(sections)).text(); }

}  // namespace xge::bench
