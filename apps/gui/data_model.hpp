#pragma once

#include <QAbstractItemModel>
#include <memory>

#include "studio/fields.hpp"
#include "workbench.hpp"

namespace xge::gui {

/// The game's data as a tree. A row is made only when its parent is opened, and read only when it is drawn. A
/// long list is split into stretches, so no row has many children.
class DataModel : public QAbstractItemModel {
public:
  static constexpr std::size_t mostChildren = 200;

  explicit DataModel(Workbench& workbench);
  ~DataModel() override;

  /// Its rows are those of one version, and are blank in any other until `reset` is called.
  bool isOutOfDate() const;
  void reset();

  Field fieldAt(const QModelIndex& index) const;
  /// That the row stands for, or belongs to.
  std::optional<std::size_t> objectAt(const QModelIndex& index) const;
  QModelIndex indexOfObject(std::size_t object) const;

  QModelIndex index(int row, int column, const QModelIndex& parent) const override;
  QModelIndex parent(const QModelIndex& child) const override;
  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
  bool hasChildren(const QModelIndex& parent) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
  struct Node;

  const Moment& now() const { return workbench_.session()->now(); }
  Node& nodeAt(const QModelIndex& index) const;
  void open(Node& node) const;
  void addItem(Node& list, std::size_t item) const;
  const std::vector<Field>& fieldsOf(Node& node) const;
  Field itemField(const Node& node, std::size_t item) const;

  Workbench& workbench_;
  std::weak_ptr<const Version> version_;
  std::unique_ptr<Node> root_;
};

}  // namespace xge::gui
