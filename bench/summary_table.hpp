#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xge::bench {

/// What the project aims at, for a row's `score`.
struct Target {
  double score = 0;
  bool isCeiling = false;
  std::string_view unit = "x";

  std::string text() const;
};

/// One piece of work, by us and by a peer. What is not known is left empty.
struct Row {
  std::string work;
  std::string ours;
  std::string peer;
  std::string theirs;
  std::optional<double> score;  ///< A ratio, unless the target has another unit.
  std::optional<Target> target;
  std::optional<double> shareInPlay;
  std::optional<double> touchesAFrame;
};

struct Section {
  std::string heading;
  std::vector<Row> rows;
};

/// Prints a Markdown table a row at a time, in columns that line up, and keeps the rows.
class SummaryTable {
public:
  SummaryTable();

  void beginSection(std::string heading);
  void add(Row row);
  /// For the lines under the table.
  void addNote(std::string note);
  void printNotes() const;

  const std::vector<Section>& sections() const { return sections_; }

private:
  std::vector<Section> sections_;
  std::vector<std::string> notes_;
};

// Three significant digits.
std::string asFigure(double value);
/// Such as "1.50 M/s", from the seconds that one takes.
std::string asRate(double seconds);
std::string asTime(double seconds);

/// A row whose score is how many times as fast as the peer we are. The peer is left out if it took 0 seconds.
Row raceRow(std::string work, double ourSeconds, std::string peer, double theirSeconds,
            std::string (*format)(double seconds), std::optional<Target> target);

}  // namespace xge::bench
