#include "editor/plain_text.hpp"

#include <QLabel>
#include <QStringDecoder>

namespace xge::gui {

QString fromUtf8(std::string_view text) {
  QStringDecoder decoder(QStringDecoder::Utf8,
                         QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless);
  return decoder(QByteArrayView(text.data(), static_cast<qsizetype>(text.size())));
}

QString nameOf(const std::filesystem::path& file) { return fromUtf8(file.filename().string()); }

QString plainTip(const QString& text) {
  return QString("<p style=\"white-space:pre-wrap\">%1</p>").arg(text.toHtmlEscaped());
}

QString plainTitle(QString text) { return text.replace("[*]", "[*][*]"); }

QLabel* plainLabel(QWidget* parent) {
  auto* label = new QLabel(parent);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  return label;
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred) {
  QMessageBox box(QMessageBox::Warning, "XGE", {}, buttons, parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(question);
  box.setDefaultButton(preferred);
  return static_cast<QMessageBox::StandardButton>(box.exec());
}

void tell(QWidget* parent, const QString& failure) { ask(parent, failure, QMessageBox::Ok, QMessageBox::Ok); }

}  // namespace xge::gui
