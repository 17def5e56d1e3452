#include "summary_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace xge::bench {
namespace {

template <typename... Cells>
void printCells(const Cells&... cells) {
  fmt::print("| {:<34} | {:>8} | {:<25} | {:>8} | {:>6} | {:>13} | {:>7} | {:>15} |\n", cells...);
  std::fflush(stdout);
}

}  // namespace

std::string Target::text() const { return fmt::format("{}{}{}", isCeiling ? "under " : "", score, unit); }

SummaryTable::SummaryTable() {
  printCells("work", "XGE", "peer", "the peer", "ratio", "target", "in play", "touches a frame");
  fmt::print("|{0:-<36}|{1:->10}|{0:-<27}|{1:->10}|{1:->8}|{1:->15}|{1:->9}|{1:->17}|\n", "", ":");
}

void SummaryTable::beginSection(std::string heading) {
  fmt::print("| **{}** |\n", heading);
  std::fflush(stdout);
  sections_.push_back({std::move(heading)});
}

void SummaryTable::add(Row row) {
  const bool hasRatio = row.score && !row.peer.empty();
  printCells(row.work, row.ours, row.peer, row.theirs, hasRatio ? asFigure(*row.score) + "x" : "",
             row.target ? row.target->text() : "",
             row.shareInPlay ? fmt::format("{:.1f}%", 100 * *row.shareInPlay) : "",
             row.touchesAFrame ? asFigure(*row.touchesAFrame) : "");
  sections_.back().rows.push_back(std::move(row));
}

void SummaryTable::addNote(std::string note) { notes_.push_back(std::move(note)); }

void SummaryTable::printNotes() const {
  for (const std::string& note : notes_) fmt::print("\n{}\n", note);
}

std::string asFigure(double value) {
  const double decimals = value <= 0 ? 0 : std::clamp(2 - std::floor(std::log10(value)), 0.0, 4.0);
  return fmt::format("{:.{}f}", value, static_cast<int>(decimals));
}

std::string asRate(double seconds) {
  return seconds <= 1e-6 ? asFigure(1e-6 / seconds) + " M/s" : asFigure(1e-3 / seconds) + " k/s";
}

std::string asTime(double seconds) {
  if (seconds < 1e-6) return asFigure(seconds * 1e9) + " ns";
  return seconds < 1e-3 ? asFigure(seconds * 1e6) + " µs" : asFigure(seconds * 1e3) + " ms";
}

Row raceRow(std::string work, double ourSeconds, std::string peer, double theirSeconds,
            std::string (*format)(double seconds), std::optional<Target> target) {
  Row row{.work = std::move(work), .ours = format(ourSeconds), .target = target};
  if (theirSeconds == 0) return row;
  row.peer = std::move(peer);
  row.theirs = format(theirSeconds);
  row.score = theirSeconds / ourSeconds;
  return row;
}

}  // namespace xge::bench
