#include "data_model.hpp"

#include <QGuiApplication>
#include <QPalette>
#include <algorithm>

#include "base/numbers.hpp"
#include "base/spelling.hpp"
#include "editor/plain_text.hpp"

namespace xge::gui {

struct DataModel::Node {
  /// What its children are. The first four are lists of the items from `first`, perhaps in stretches.
  enum class Holds : std::uint8_t {
    globals,
    families,
    objects,
    states,
    gameFields,
    objectFields,
    stateFields,
    nothing
  };
  /// What its own row shows.
  enum class Shows : std::uint8_t { heading, stretch, item, field };

  Holds holds = Holds::nothing;
  Shows shows = Shows::heading;
  std::size_t first = 0, count = 0;
  std::size_t item = 0;  ///< Of its parent's list.
  const char* heading = "";
  Node* parent = nullptr;
  int row = 0;
  bool isOpen = false;
  std::vector<std::unique_ptr<Node>> children;
  std::vector<Field> fields;
  std::optional<std::uint64_t> revisionOfFields;

  bool isList() const { return holds <= Holds::states; }
  void add(Node child) {
    child.parent = this;
    child.row = static_cast<int>(children.size());
    children.push_back(std::make_unique<Node>(std::move(child)));
  }
};

DataModel::DataModel(Workbench& workbench) : workbench_(workbench) { reset(); }
DataModel::~DataModel() = default;

bool DataModel::isOutOfDate() const {
  return workbench_.session() == nullptr ? !root_->children.empty() : version_.lock() != now().version;
}

void DataModel::reset() {
  using enum Node::Holds;
  beginResetModel();
  root_ = std::make_unique<Node>(Node{.isOpen = true});
  if (workbench_.session() != nullptr) {
    version_ = now().version;
    root_->add({.holds = gameFields, .heading = "Game"});
    root_->add({.holds = globals, .count = globalCount(now()), .heading = "Variables"});
    root_->add({.holds = families, .count = familyCount(now()), .heading = "Objects"});
    root_->add({.holds = states, .count = now().version->game().states().size(), .heading = "States"});
  }
  endResetModel();
}

DataModel::Node& DataModel::nodeAt(const QModelIndex& index) const {
  return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *root_;
}

void DataModel::addItem(Node& list, std::size_t item) const {
  using enum Node::Holds;
  Node node{.shows = Node::Shows::item, .first = item, .item = item};
  if (list.holds == objects) node.holds = objectFields;
  if (list.holds == states) node.holds = stateFields;
  if (list.holds == families) {
    const FamilySpan span = familySpan(now(), item);
    node.holds = span.isSingle ? objectFields : objects;
    node.first = span.first;
    node.count = span.count;
  }
  list.add(std::move(node));
}

void DataModel::open(Node& node) const {
  if (node.isOpen || isOutOfDate()) return;
  node.isOpen = true;
  if (!node.isList()) {
    for (std::size_t count = fieldsOf(node).size(); count > 0; --count) {
      node.add({.shows = Node::Shows::field});
    }
    return;
  }
  std::size_t stride = 1;
  while (node.count > stride * mostChildren) stride *= 100;
  for (std::size_t item = node.first, end = node.first + node.count; item < end; item += stride) {
    if (stride == 1) {
      addItem(node, item);
    } else {
      node.add({.holds = node.holds,
                .shows = Node::Shows::stretch,
                .first = item,
                .count = std::min(stride, end - item)});
    }
  }
}

const std::vector<Field>& DataModel::fieldsOf(Node& node) const {
  const std::uint64_t revision = workbench_.session()->revision();
  if (std::exchange(node.revisionOfFields, revision) == revision) return node.fields;
  if (node.holds == Node::Holds::gameFields) node.fields = gameFields(now());
  if (node.holds == Node::Holds::objectFields) node.fields = objectFields(now(), node.first);
  if (node.holds == Node::Holds::stateFields) node.fields = stateFields(now(), node.first);
  return node.fields;
}

Field DataModel::itemField(const Node& node, std::size_t item) const {
  switch (node.holds) {
    case Node::Holds::globals: return globalField(now(), item);
    case Node::Holds::families: return familyField(now(), item);
    case Node::Holds::objects: return objectField(now(), item);
    default: return stateField(now(), item);
  }
}

Field DataModel::fieldAt(const QModelIndex& index) const {
  if (!index.isValid() || isOutOfDate()) return {};
  const Node& node = nodeAt(index);
  switch (node.shows) {
    case Node::Shows::heading: return {.name = node.heading};
    case Node::Shows::stretch:
      return {.name = itemField(node, node.first).name + " …",
              .text = "… " + itemField(node, node.first + node.count - 1).name};
    case Node::Shows::item: return itemField(*node.parent, node.item);
    default: return fieldsOf(*node.parent)[static_cast<std::size_t>(node.row)];
  }
}

std::optional<std::size_t> DataModel::objectAt(const QModelIndex& index) const {
  for (const Node* node = &nodeAt(index); node != nullptr && !isOutOfDate(); node = node->parent) {
    if (node->holds == Node::Holds::objectFields) return node->first;
  }
  return std::nullopt;
}

QModelIndex DataModel::indexOfObject(std::size_t object) const {
  if (isOutOfDate()) return {};
  Node* node = std::ranges::find(root_->children, Node::Holds::families, &Node::holds)->get();
  while (node->isList()) {
    open(*node);
    const std::size_t wanted = node->holds == Node::Holds::families ? familyOfObject(now(), object) : object;
    const auto startOf = [](const auto& child) {
      return child->shows == Node::Shows::item ? child->item : child->first;
    };
    node = std::prev(std::ranges::upper_bound(node->children, wanted, {}, startOf))->get();
  }
  return createIndex(node->row, 0, node);
}

QModelIndex DataModel::index(int row, int column, const QModelIndex& parent) const {
  if (!hasIndex(row, column, parent)) return {};
  return createIndex(row, column, nodeAt(parent).children[static_cast<std::size_t>(row)].get());
}

QModelIndex DataModel::parent(const QModelIndex& child) const {
  const Node* node = nodeAt(child).parent;
  return node == nullptr || node == root_.get() ? QModelIndex() : createIndex(node->row, 0, node);
}

int DataModel::rowCount(const QModelIndex& parent) const {
  if (parent.column() > 0) return 0;
  Node& node = nodeAt(parent);
  open(node);
  return static_cast<int>(node.children.size());
}

bool DataModel::hasChildren(const QModelIndex& parent) const {
  const Node& node = nodeAt(parent);
  if (parent.column() > 0) return false;
  if (node.isList()) return node.count > 0;
  return node.holds == Node::Holds::objectFields || rowCount(parent) > 0;
}

QVariant DataModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
  return role == Qt::DisplayRole ? QVariant(section == 0 ? "Name" : "Value") : QVariant();
}

QVariant DataModel::data(const QModelIndex& index, int role) const {
  const bool isName = index.column() == 0;
  if (role == Qt::DisplayRole || role == Qt::EditRole) {
    const Field field = fieldAt(index);
    return fromUtf8(isName ? field.name : field.text);
  }
  if (role == Qt::ToolTipRole) {
    const Field field = fieldAt(index);
    const QString text = fromUtf8(field.text.empty() ? field.name : field.name + ": " + field.text);
    return plainTip(field.canBeSet ? text + "\nDouble-click the value to change it." : text);
  }
  if (role == Qt::ForegroundRole) {
    const Field field = fieldAt(index);
    if (field.isIdle) return QGuiApplication::palette().placeholderText();
    if (field.canBeSet && !isName) return QGuiApplication::palette().link();
  }
  return {};
}

Qt::ItemFlags DataModel::flags(const QModelIndex& index) const {
  const Qt::ItemFlags usual = QAbstractItemModel::flags(index);
  return index.column() == 1 && fieldAt(index).canBeSet ? usual | Qt::ItemIsEditable : usual;
}

bool DataModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
  const Field field = fieldAt(index);
  const std::string typed = value.toString().trimmed().toStdString();
  if (!field.canBeSet) return false;
  return workbench_.act([&](Studio& studio) {
    const World& world = studio.session().now().world;
    const auto number = parseReal(typed);
    studio.session().set(field.expression, number ? *number : world.evaluate(world.compile(typed)));
  });
}

}  // namespace xge::gui
