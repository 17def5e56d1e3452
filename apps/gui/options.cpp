#include "options.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>

#include "base/spelling.hpp"
#include "editor/plain_text.hpp"
#include "xge/audio.hpp"
#include "xge/window.hpp"

namespace xge::gui {
namespace {

QStringList windowNames() {
  QStringList names{Options::qtWindow};
  for (const WindowBackend& backend : windowBackends()) names += fromUtf8(backend.name);
  return names;
}

QStringList parserNames() {
  QStringList names;
  for (const std::string_view name : xmlParserNames()) names += fromUtf8(name);
  return names;
}

QStringList audioNames() {
  QStringList names;
  for (const AudioBackend& backend : audioBackends()) names += fromUtf8(backend.name);
  return names;
}

std::string oneOf(const QStringList& names, const std::string& kind, const std::string& name) {
  if (names.contains(fromUtf8(lowerCase(name)))) return lowerCase(name);
  throw Error("this build has no " + kind + " named " + inQuotes(name) +
              "; it has: " + names.join(", ").toStdString());
}

QComboBox* addChoice(QFormLayout& form, const char* label, const char* name, const QStringList& choices,
                     const std::string& chosen) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->addItems(choices);
  box->setCurrentText(fromUtf8(chosen));
  form.addRow(label, box);
  return box;
}

}  // namespace

void nameSettings() {
  QCoreApplication::setOrganizationName("xge");
  QCoreApplication::setApplicationName("xgegui");
  QSettings::setDefaultFormat(QSettings::IniFormat);
}

Options rememberedOptions() {
  const QSettings settings;
  const auto choice = [&](const char* key, const QStringList& names) {
    const QString name = settings.value(key).toString();
    return (names.contains(name) ? name : names.front()).toStdString();
  };
  return {.window = choice("options/window", windowNames()),
          .wantsTwoWindows = settings.value("options/twoWindows").toBool(),
          .parser = choice("options/xml", parserNames()),
          .audio = choice("options/audio", audioNames())};
}

void remember(const Options& options) {
  QSettings settings;
  settings.setValue("options/window", fromUtf8(options.window));
  settings.setValue("options/twoWindows", options.wantsTwoWindows);
  settings.setValue("options/xml", fromUtf8(options.parser));
  settings.setValue("options/audio", fromUtf8(options.audio));
}

std::string windowNamed(const std::string& name) {
  const auto backend = findWindowBackend(name);
  return backend ? std::string(backend->name) : oneOf(windowNames(), "window library", name);
}

std::string parserNamed(const std::string& name) { return oneOf(parserNames(), "XML library", name); }

std::optional<Options> askForOptions(QWidget* parent, const Options& current) {
  QDialog dialog(parent);
  dialog.setWindowTitle("Options");
  auto* form = new QFormLayout(&dialog);
  QComboBox* window = addChoice(*form, "&Window library:", "window", windowNames(), current.window);
  auto* apart = new QCheckBox("The game has a window of its &own");
  apart->setObjectName("twoWindows");
  form->addRow("", apart);
  QComboBox* parser = addChoice(*form, "&XML library:", "parser", parserNames(), current.parser);
  QComboBox* audio = addChoice(*form, "&Audio library:", "audio", audioNames(), current.audio);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  form->addRow(buttons);

  const auto followWindow = [&] {
    apart->setEnabled(window->currentText() == Options::qtWindow);
    apart->setChecked(current.wantsTwoWindows || !apart->isEnabled());
  };
  followWindow();
  QObject::connect(window, &QComboBox::currentTextChanged, &dialog, followWindow);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return Options{.window = window->currentText().toStdString(),
                 .wantsTwoWindows = apart->isEnabled() ? apart->isChecked() : current.wantsTwoWindows,
                 .parser = parser->currentText().toStdString(),
                 .audio = audio->currentText().toStdString()};
}

}  // namespace xge::gui
