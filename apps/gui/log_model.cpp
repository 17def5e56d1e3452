#include "log_model.hpp"

#include <QGuiApplication>
#include <QPalette>
#include <algorithm>
#include <array>
#include <utility>

#include "editor/plain_text.hpp"

namespace xge::gui {
namespace {

constexpr int deepestShown = 4;

/// A tooltip has room to say more.
QString textOf(const LogModel::Row& row, int column, bool isTip) {
  const auto& [trace, run, note] = row;
  if (column == LogModel::frameColumn) return QString::number(trace->frame);
  if (run == nullptr) return column == LogModel::ruleColumn ? note : "";
  const RuleBook::Rule& rule = trace->version->rules().ofList(run->list);
  if (column == LogModel::ruleColumn) {
    return QString(qsizetype{2} * std::min(run->depth, deepestShown), ' ') + (run->depth > 0 ? "↳ " : "") +
           fromUtf8(rule.title);
  }
  if (column == LogModel::causeColumn) return fromUtf8(causeText(*trace, *run));
  if (column == LogModel::effectColumn) return fromUtf8(effectText(*trace, *run));
  const SourcePlace place = placeAt(trace->version->model(), rule.offset);
  if (!isTip) return QString::number(place.line);
  return QString("%1, line %2").arg(nameOf(std::filesystem::path(place.file)), QString::number(place.line));
}

}  // namespace

void LogModel::show(const Session* session, const RunFilter& filter) {
  beginResetModel();
  auto known = std::exchange(passed_, {});
  if (std::exchange(filter_, filter) != filter) known.clear();
  rows_.clear();
  const Trace* before = nullptr;
  static const Journal::Traces noTraces;
  for (const auto& trace : session == nullptr ? noTraces : session->journal().traces()) {
    auto entry = known.extract(trace);
    const auto& runs = passed_[trace] =
        entry ? std::move(entry.mapped()) : runsThatPass(*trace, before, filter);
    for (const Run* run : runs) rows_.push_back({trace.get(), run});
    const auto note = [&](const QString& text) { rows_.push_back({trace.get(), nullptr, text}); };
    if (trace->runsLeftOut > 0) note(QString("and %1 more, too many to list").arg(trace->runsLeftOut));
    for (const auto& [name, value] : session->history().editsOf(trace->frame)) {
      const QString text = fromUtf8("you set " + name + " to " + numberText(value));
      if (text.contains(fromUtf8(filter.words), Qt::CaseInsensitive)) note(text);
    }
    before = trace.get();
  }
  endResetModel();
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const {
  constexpr std::array titles{"Frame", "What ran", "For whom, and why", "What it did", "Line"};
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::TextAlignmentRole) return QVariant::fromValue(Qt::AlignLeft | Qt::AlignVCenter);
  return role == Qt::DisplayRole ? titles[static_cast<std::size_t>(section)] : QVariant();
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
  const Row& row = rowAt(index.row());
  if (role == Qt::DisplayRole) return textOf(row, index.column(), false);
  if (role == Qt::ToolTipRole) return plainTip(textOf(row, index.column(), true));
  if (role == Qt::ForegroundRole && index.column() == lineColumn) return QGuiApplication::palette().link();
  if (role == Qt::BackgroundRole && row.trace->frame == filter_.wholeFrame) {
    QColor tint = QGuiApplication::palette().highlight().color();
    tint.setAlpha(45);
    return tint;
  }
  return {};
}

}  // namespace xge::gui
