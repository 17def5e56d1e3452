#pragma once

#include <QAbstractTableModel>
#include <map>
#include <memory>
#include <vector>

#include "studio/run_filter.hpp"
#include "studio/session.hpp"

namespace xge::gui {

/// One row for each run in a journal that passes a filter.
class LogModel : public QAbstractTableModel {
public:
  enum Column : std::uint8_t { frameColumn, ruleColumn, causeColumn, effectColumn, lineColumn, columns };

  struct Row {
    const Trace* trace = nullptr;
    const Run* run = nullptr;
    QString note;  ///< In place of a run.
  };

  /// With no session it is empty.
  void show(const Session* session, const RunFilter& filter);
  const Row& rowAt(int row) const { return rows_[static_cast<std::size_t>(row)]; }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
  }
  int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : columns; }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  QVariant data(const QModelIndex& index, int role) const override;

private:
  RunFilter filter_;
  std::map<std::shared_ptr<const Trace>, std::vector<const Run*>>
      passed_;  ///< So that each is filtered once.
  std::vector<Row> rows_;
};

}  // namespace xge::gui
